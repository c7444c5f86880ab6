#include "solve/analysis.h"

#include "solve/fingerprint.hpp"

using namespace sp;

namespace {

struct Restart : Kernel<> {
    static constexpr int64_t words_per_block = Block::size * tuning::restart::words_per_lane;

    sp_pivots *pivots;
    int64_t members, missing_diagonal;
    int64_t *words;
    int64_t count;
    Fingerprint print;
    int64_t checking_blocks; // which come first

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        if (block.index < checking_blocks) {
            const int64_t first = block.index * slices_per_block;
            return print.compare(first + Group<>().index, first + slices_per_block, block.groups);
        }
        const int64_t first = (block.index - checking_blocks) * words_per_block;
        const int64_t end = first + words_per_block;
        for (int64_t i = first + block.rank; i < smaller(end, count); i += block.size) {
            words[i] = 0;
        }
        for (int64_t i = first + block.rank; i < smaller(end, members); i += block.size) {
            pivots[i] = {missing_diagonal, missing_diagonal, missing_diagonal};
        }
    }
};

} // namespace

rocsparse_status sp_restart(sp_call *call, const sp_system *system, int64_t count, int64_t *words)
{
    const Fingerprint print(*system);
    const int64_t checking = system->is_checked ? 0 : sp_divide_up(print.slices, slices_per_block);
    const int64_t zeroing =
        sp_divide_up(larger(count, system->batch_count), Restart::words_per_block);
    const int64_t missing =
        system->has_unit_diagonal ? int64_t{SP_NO_ROW} : system->schedule.missing_diagonal;
    return launch(
        call, checking + zeroing,
        Restart{{}, system->pivots, system->batch_count, missing, words, count, print, checking});
}
