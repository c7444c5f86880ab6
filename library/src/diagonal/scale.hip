// Each value is multiplied by its column's factor, and then by its row's. CSC takes them the other
// way round.
#include "diagonal/diagonal.h"
#include "diagonal/tuning.hpp"
#include "parallel/pattern.hpp"
#include "parallel/visit_entries.hpp"

using namespace sp;

namespace {

template <class T>
struct ScaleEntries {
    const T *left, *right;
    T *values;
    Indices columns;
    int64_t cols;

    SP_DEVICE T load(int64_t entry) const
    {
        const T value = values[entry];
        if (!right) return value;
        // With no branch between the loads, so that those of all a lane's entries go out together.
        const int64_t column = columns[entry];
        const T factor = right[is_inside(column, cols) ? column : 0];
        return value * (is_inside(column, cols) ? factor : no_value<T>());
    }

    SP_DEVICE void visit(int64_t row, int64_t entry, T value) const
    {
        values[entry] = left ? left[row] * value : value;
    }
};

// For the other formats. Each group takes a run of positions.
template <class T>
struct ScalePlaces : Kernel<> {
    static constexpr int run = tuning::scale::positions_per_group;

    Pattern pattern;
    const T *left, *right;
    T *values;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const Group<> group;
        const int64_t first = (block.index * block.groups + group.index) * run;
        pattern.for_run(group, first, run, [&](int /*i*/, const Place &place) {
            T &value = values[place.position];
            if (pattern.holds(place)) {
                const T half_done = right ? value * right[place.column] : value;
                value = left ? left[place.row] * half_done : half_done;
            } else if (pattern.is_fault(place)) {
                value = no_value<T>();
            }
        });
    }
};

template <class T>
rocsparse_status scale(sp_call *call, const T *left, const sp_matrix &A, const T *right)
{
    auto *values = static_cast<T *>(A.values);
    if (A.format != rocsparse_format_csr) {
        using Work = ScalePlaces<T>;
        return launch(call, sp_divide_up(sp_value_count(&A), Work::run * Work::Block::groups),
                      Work{{}, A, left, right, values});
    }
    sp_tiles tiles;
    TRY(sp_find_tiles(call, &A, &tiles));
    return visit_entries(call, tiles,
                         ScaleEntries<T>{left, right, values, sp_col_indices(&A), A.cols});
}

} // namespace

rocsparse_status sp_scale_sides(sp_call *call, const void *left, const sp_matrix *A,
                                const void *right)
{
    if (A->nnz == 0 || A->rows == 0 || A->cols == 0 || (!left && !right))
        return rocsparse_status_success;
    const bool swaps = A->format == rocsparse_format_csc;
    return with_floating_type(A->value_type, [&](auto value) {
        using T = decltype(value);
        return scale(call, static_cast<const T *>(swaps ? right : left), sp_by_rows(A),
                     static_cast<const T *>(swaps ? left : right));
    });
}
