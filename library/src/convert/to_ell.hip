#include "convert/ell.h"

#include "convert/bits.hpp"
#include "convert/entries.hpp"
#include "convert/tuning.hpp"
#include "core/context.h"
#include "parallel/extent.hpp"
#include "parallel/for_each_entry.hpp"
#include "parallel/reduce.hpp"

using namespace sp;

namespace {

// A lane takes a few slots of one row: enough to use the sectors that it reads, while its
// neighbours, on the next rows, write beside it.
template <class T, class From, class To>
struct FillEll : Kernel<> {
    using Column = std::make_unsigned_t<From>; // so that a negative one is outside too
    static constexpr int run = tuning::to_ell::run;

    Extent offsets;
    EntryArrays<T> csr, ell; // whose columns are of the types From and To
    int64_t rows, width, runs_per_row;
    Column cols;
    int64_t longest; // that a row may be
    Alarm alarm;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t first_row = block.index / runs_per_row * threads;
        const int64_t first_slot = block.index % runs_per_row * run;
        for (int turn = 0; turn < threads / block.size; ++turn) {
            const int64_t row = first_row + turn * block.size + block.rank;
            if (row >= rows) return;
            const int64_t from = offsets[row];
            const int64_t to = offsets[row + 1];
            const EntryRange own = offsets.entries().part(from, to);
            const bool is_broken = own.is_broken || own.end - own.begin > longest;
            const int64_t first_entry = own.begin + first_slot;
            const auto present =
                static_cast<int>(larger<int64_t>(smaller<int64_t>(own.end - first_entry, run), 0));
            const auto slots = static_cast<int>(smaller<int64_t>(width - first_slot, run));
            const int64_t position = first_slot * rows + row;
            const bool are_inside = copy(first_entry, present, position, slots);
            if (are_inside && !(is_broken && first_slot == 0)) continue;
            ell.set(position, 0, spoilt<T>());
            alarm.raise();
        }
    }

    // Returns whether the columns are inside the matrix.
    SP_DEVICE bool copy(int64_t entry, int present, int64_t position, int slots) const
    {
        const From *from = static_cast<const From *>(csr.columns.data);
        From columns[run];
        T values[run];
        SP_UNROLL
        for (int i = 0; i < run; ++i) {
            columns[i] = i < present ? from[entry + i] : 0;
            values[i] = i < present ? csr.value(entry + i) : T{};
        }
        bool are_inside = true;
        SP_UNROLL
        for (int i = 0; i < run; ++i, position += rows) {
            const Column column = static_cast<Column>(columns[i]) - csr.columns.base;
            are_inside &= i >= present || column < cols;
            if (i >= slots) continue;
            const auto stored = static_cast<std::make_unsigned_t<To>>(column) + ell.columns.base;
            static_cast<To *>(ell.columns.data)[position] =
                i < present ? static_cast<To>(stored) : -1;
            if (ell.values) ell.values[position] = values[i];
        }
        return are_inside;
    }
};

template <class T>
struct FillSlot {
    Indices offsets;
    EntryArrays<T> csr, sell;
    int64_t rows, cols, height;
    Alarm alarm;

    SP_DEVICE void operator()(int64_t slice, int64_t slot, int64_t rank) const
    {
        const int64_t row = slice * height + rank % height;
        const int64_t entry = offsets[smaller(row, rows)] + rank / height;
        if (row < rows && entry < offsets[row + 1]) {
            const int64_t column = csr.columns[entry];
            sell.set(slot, column, csr.value(entry));
            if (!is_inside(column, cols)) alarm.raise();
        } else {
            sell.set(slot, sell.padding(), T{});
        }
    }
};

} // namespace

rocsparse_status sp_fill_ell(sp_call *call, const sp_matrix *A, const sp_matrix *E,
                             sp_ell_share share)
{
    const int64_t longest = share == SP_WHOLE_ROWS ? E->width : INT64_MAX;
    return with_value_size(A->value_type, [&](auto value) {
        return with_index_type(A->index_type, [&](auto from) {
            return with_index_type(E->index_type, [&](auto to) {
                using Fill = FillEll<decltype(value), decltype(from), decltype(to)>;
                const int64_t runs = sp_divide_up(E->width, Fill::run);
                const auto cols = static_cast<typename Fill::Column>(
                    smaller<uint64_t>(A->cols, uint64_t{1} + sp_index_limit(A->index_type)));
                return launch(
                    call, sp_divide_up(A->rows, Fill::threads) * runs,
                    Fill{
                        {}, sp_extent_of(A), *A, *E, A->rows, E->width, runs, cols, longest, call});
            });
        });
    });
}

rocsparse_status sp_require_width(sp_call *call, const sp_matrix *A, int64_t width)
{
    const Indices offsets(sp_offsets(A));
    const int64_t rows = A->rows;
    const auto rank_if_long = [=] SP_LAMBDA(int64_t row) {
        return offsets[row + 1] - offsets[row] > width ? rows - row : 0;
    };
    int64_t rank = 0;
    TRY(read_largest(call, rows, rank_if_long, &rank));
    ENSURE(call, rank == 0, invalid_value, "row %lld has more entries than the width, %lld",
           static_cast<long long>(rows - rank + A->properties.base), static_cast<long long>(width));
    return rocsparse_status_success;
}

rocsparse_status sp_return_ell_width(sp_call *call, const sp_matrix *A, sp_indices width)
{
    if (A->rows == 0) return sp_return_value(call, width, 0);
    const bool is_for_host = call->context->pointer_mode == rocsparse_pointer_mode_host;
    if (is_for_host ? sp_may_wait(call) : sp_waits_for_free(call)) {
        sp_offset_survey found;
        TRY(sp_read_survey(call, A, &found));
        return sp_return_value(call, width, found.longest);
    }
    auto *survey = scratch_for<sp_offset_survey>(call, 1);
    if (!survey) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(survey, 0, sizeof *survey, call->stream));
    TRY(sp_measure_offsets(call, A, survey));
    const Indices to(is_for_host ? sp_int64s(&survey->longest) : width);
    TRY(for_each(call, 1, [=] SP_LAMBDA(int64_t) {
        to.set(0, survey->longest == SP_ENDLESS ? -1 : survey->longest);
    }));
    return is_for_host ? sp_return_index(call, width, sp_int64s(&survey->longest), 0)
                       : rocsparse_status_success;
}

rocsparse_status sp_count_slots(sp_call *call, const sp_matrix *A, int64_t height, int64_t *slots)
{
    const size_t bytes = sp_divide_up(A->rows, height) * sizeof *slots;
    const Indices offsets(sp_offsets(A));
    TRY_HIP(call, hipMemsetAsync(slots, 0, bytes, call->stream));
    return for_each(call, A->rows, [=] SP_LAMBDA(int64_t row) {
        atomic_max(slots + row / height, (offsets[row + 1] - offsets[row]) * height);
    });
}

rocsparse_status sp_fill_sell(sp_call *call, const sp_matrix *A, const sp_matrix *S)
{
    const RowsOfEntries slices{sp_offsets(S), sp_divide_up(S->rows, S->slice_height), 1};
    return with_value_size(A->value_type, [&](auto value) {
        return for_each_entry(call, slices, static_cast<double>(S->slots),
                              FillSlot<decltype(value)>{sp_offsets(A), *A, *S, A->rows, A->cols,
                                                        S->slice_height, call});
    });
}
