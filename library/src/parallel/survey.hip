#include "parallel/survey.h"

#include "parallel/alarm.hpp"
#include "parallel/extent.hpp"
#include "parallel/tuning.hpp"
#include "vectorise.hpp"

using namespace sp;

namespace {

struct SurveyOffsets : Kernel<> {
    static constexpr int lines_per_block = tuning::tiles::checked_rows_per_block;

    Extent offsets;
    int64_t unit; // of a line's length
    sp_offset_survey *survey;
    Alarm alarm;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t first = block.index * lines_per_block;
        const int64_t end = smaller(first + lines_per_block, offsets.rows);
        int64_t longest = 0;
        platform::vectorise([&] {
            longest = offsets.is_wide ? longest_of<int64_t>(first + block.rank, end)
                                      : longest_of<int32_t>(first + block.rank, end);
        });
        for (int64_t line = first + block.rank; unit > 1 && line < end; line += block.size) {
            const EntryRange slice = offsets.of(line);
            if ((slice.end - slice.begin) % unit != 0) longest = SP_ENDLESS;
        }
        longest = block.reduce(longest, Larger{});
        if (block.rank > 0) return;
        if (block.index == 0) {
            survey->first = offsets[0];
            survey->last = offsets[offsets.rows];
            if (offsets.of_all().is_broken || offsets.are_withdrawn()) longest = SP_ENDLESS;
        }
        if (longest == SP_ENDLESS) alarm.raise();
        if (longest > load_relaxed(&survey->longest)) atomic_max(&survey->longest, longest);
    }

    // With no early exit, so that the loads go out together.
    template <class Stored>
    SP_DEVICE int64_t longest_of(int64_t first, int64_t end) const
    {
        constexpr int stride = Block::size;
        using Length = std::make_unsigned_t<Stored>;
        const auto *stored = static_cast<const Stored *>(offsets.data);
        Length longest = 0;
        int descents = 0;
        constexpr int batch = has_lanes ? lines_per_block / threads : 1;
        for (; first < end; first += batch * stride) {
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const int64_t line = i == 0 ? first : smaller(first + i * stride, end - 1);
                descents |= stored[line + 1] < stored[line] ? 1 : 0;
                longest =
                    larger<Length>(longest, static_cast<Length>(stored[line + 1]) - stored[line]);
            }
        }
        return descents ? SP_ENDLESS : static_cast<int64_t>(longest);
    }
};

} // namespace

bool sp_waits_for_free(const sp_call *call)
{
    return !has_lanes && sp_may_wait(call);
}

rocsparse_status sp_stop_at_alarm(sp_call *call)
{
    int32_t is_raised = 0;
    if (call->alarm) TRY(sp_read_back(call, &is_raised, call->alarm, sizeof is_raised));
    return is_raised ? SP_BROKEN : rocsparse_status_success;
}

rocsparse_status sp_measure_offsets(sp_call *call, const sp_matrix *A, sp_offset_survey *survey)
{
    const sp_extent extent = sp_extent_of(A);
    return launch(call, sp_divide_up(extent.lines, SurveyOffsets::lines_per_block),
                  SurveyOffsets{{}, extent, A->slice_height, survey, call});
}

rocsparse_status sp_read_survey(sp_call *call, const sp_matrix *A, sp_offset_survey *survey)
{
    sp_offset_survey *on_device = nullptr;
    TRY(allocate(call, 1, &on_device));
    TRY_HIP(call, hipMemsetAsync(on_device, 0, sizeof *on_device, call->stream));
    TRY(sp_measure_offsets(call, A, on_device));
    TRY(sp_read_back(call, survey, on_device, sizeof *survey));
    TRY(sp_release(call, on_device));
    const bool is_sound = survey->longest != SP_ENDLESS && survey->first == 0;
    return is_sound ? rocsparse_status_success : SP_BROKEN;
}
