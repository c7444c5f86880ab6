// X = alpha * B / diagonal(A), with a lane for each row.
#include "parallel/bisect.hpp"
#include "solve/sides.hpp"

using namespace sp;

namespace {

template <class T>
struct DivideRow {
    Entries<T> matrices;
    Indices offsets;
    OrderedSides<T> sides;
    int64_t unknowns, right_sides;
    bool is_absolute;
    const int32_t *is_stale;

    SP_DEVICE void operator()(int64_t i)
    {
        if (*is_stale) return;
        const int64_t member = i / unknowns;
        const auto index = static_cast<int>(i - member * unknowns);
        Entries<T> A = matrices;
        A.select(member);
        const int block_row = A.block_of(index);
        const int within = index - block_row * A.side();
        const int64_t end = offsets[block_row + 1];
        const int64_t block = first_at_least(A.columns, offsets[block_row], end, block_row);
        const bool exists = block < end && A.columns[block] == block_row;
        const T pivot = A.pivot({index, {block, within}, 0, 0, 0, exists ? within : -1});
        const T divisor = is_absolute ? T(magnitude(pivot)) : pivot;
        sides.alpha.fetch();
        for (int64_t column = 0; column < right_sides; ++column) {
            Sides<T> side = sides.side(member, column);
            side.unknown(index, 0) = quotient(side.scaled(side.given(index, 0)), divisor);
        }
    }
};

} // namespace

rocsparse_status sp_solve_diagonal(sp_call *call, const sp_system *system,
                                   const sp_equation *equation, int64_t right_sides)
{
    TRY(sp_restart(call, system, 0, nullptr));
    const int64_t unknowns = sp_unknowns_of(system);
    return with_floating_type(system->type, [&](auto value) {
        using T = decltype(value);
        return for_each(call, system->batch_count * unknowns,
                        DivideRow<T>{Entries<T>(*system), system->triangle.offsets,
                                     OrderedSides<T>(call, *equation), unknowns, right_sides,
                                     equation->is_absolute, system->schedule.is_stale});
    });
}
