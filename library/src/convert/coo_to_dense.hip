// COO to dense. Entries that strictly ascend, by row or by column, have no duplicates, and are just
// put in their places. If the device finds that they do neither, it goes over them again, and adds
// them up in the order in which they are stored.
#include "convert/bits.hpp"
#include "convert/dense.h"
#include "convert/entries.hpp"
#include "convert/tuning.hpp"
#include "parallel/alarm.hpp"
#include "parallel/phases.hpp"
#include "sort/order.h"

using namespace sp;

namespace {

enum Verdict {
    not_by_row,
    not_by_column,
    verdict_count
};

struct Position {
    int64_t row, column;
};

template <class T>
struct CooToDense {
    Indices row_indices;
    EntryArrays<T> coo;
    DenseArray<T> dense;
    int stride;
    int64_t nnz;

    SP_DEVICE Position position_of(int64_t entry) const
    {
        return {row_indices[entry * stride], coo.columns[entry * stride]};
    }

    SP_DEVICE bool holds(Position at) const
    {
        return is_inside(at.row, dense.rows) && is_inside(at.column, dense.cols);
    }

    // An entry outside the matrix counts as a spoilt one in the last row or column.
    SP_DEVICE T *element_of(int64_t entry) const
    {
        const Position at = position_of(entry);
        return &dense.at(is_inside(at.row, dense.rows) ? at.row : dense.rows - 1,
                         is_inside(at.column, dense.cols) ? at.column : dense.cols - 1);
    }

    SP_DEVICE T value_of(int64_t entry) const
    {
        return holds(position_of(entry)) ? coo.values[entry] : spoilt<T>();
    }
};

template <class T>
struct Scatter : Kernel<> {
    static constexpr int items = tuning::to_dense::coo_entries_per_block;

    CooToDense<T> job;
    int32_t *verdicts;
    Alarm alarm;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t end = smaller(job.nnz, (block.index + 1) * items);
        int found = 0; // a bit for each verdict
        for (int64_t entry = block.index * items + block.rank; entry < end; entry += block.size) {
            const Position before = job.position_of(larger<int64_t>(entry - 1, 0));
            const Position at = job.position_of(entry);
            const T value = job.coo.values[entry];
            if (entry > 0 && !precedes(before.row, before.column, at.row, at.column))
                found |= 1 << not_by_row;
            if (entry > 0 && !precedes(before.column, before.row, at.column, at.row))
                found |= 1 << not_by_column;
            if (job.holds(at)) {
                job.dense.at(at.row, at.column) = value;
            } else {
                found = 1 << not_by_row | 1 << not_by_column;
                alarm.raise();
            }
        }
        found = block.reduce(found, Either{});
        for (int i = block.rank; i < verdict_count; i += block.size) {
            if (found >> i & 1 && !load_relaxed(&verdicts[i])) store_relaxed(&verdicts[i], 1);
        }
    }

    struct Either {
        SP_DEVICE int operator()(int a, int b) const { return a | b; }
    };

    static SP_DEVICE bool precedes(int64_t major, int64_t minor, int64_t next_major,
                                   int64_t next_minor)
    {
        return major < next_major || (major == next_major && minor < next_minor);
    }
};

// In sorted order, the first entry of each element adds up its duplicates.
template <class T>
struct AddUpRun {
    CooToDense<T> job;
    Indices order;
    Adder<T> add;

    SP_DEVICE void operator()(int64_t place) const
    {
        T *const element = job.element_of(order[place]);
        if (place > 0 && job.element_of(order[place - 1]) == element) return;
        T sum = job.value_of(order[place]);
        for (++place; place < job.nnz && job.element_of(order[place]) == element; ++place) {
            sum = add(sum, job.value_of(order[place]));
        }
        *element = sum;
    }
};

// One thread of a CPU is done with this sooner than several would be with a sort.
template <class T>
struct AddUpInTurn {
    CooToDense<T> job;
    Adder<T> add;

    SP_DEVICE void operator()(int64_t /*only*/) const
    {
        for (int64_t entry = 0; entry < job.nnz; ++entry) {
            *job.element_of(entry) = add.nothing;
        }
        for (int64_t entry = 0; entry < job.nnz; ++entry) {
            T *const element = job.element_of(entry);
            *element = add(*element, job.value_of(entry));
        }
    }
};

// Of a column-major matrix.
template <class T>
struct Clear {
    DenseArray<T> dense;

    SP_DEVICE void operator()(int64_t i) const { dense.at(i % dense.rows, i / dense.rows) = T{}; }
};

template <class T>
rocsparse_status clear(sp_call *call, const sp_dense_matrix &D)
{
    const sp_dense_matrix by_column = D.order == rocsparse_order_row ? sp_transposed_dense(&D) : D;
    const int64_t count = D.rows * D.cols;
    if (!has_lanes || by_column.ld > by_column.rows)
        return for_each(call, count, Clear<T>{by_column});
    return sp_hip(call, hipMemsetAsync(D.values, 0, count * sizeof(T), call->stream));
}

template <class T>
rocsparse_status scatter(sp_call *call, const sp_matrix &A, const sp_dense_matrix &D)
{
    const CooToDense<T> job{sp_row_indices(&A), A, D, sp_index_stride(&A), A.nnz};
    sp_ordering ordering;
    TRY(sp_begin_ordering(call, &A, verdict_count, &ordering));
    TRY(launch(call, sp_divide_up(A.nnz, Scatter<T>::items),
               Scatter<T>{{}, job, ordering.verdicts, call}));
    const Condition must_add{ordering.verdicts, verdict_count};
    if constexpr (has_lanes) {
        TRY(sp_order_entries(call, &A, &ordering));
        return for_each_if(call, must_add, A.nnz, AddUpRun<T>{job, ordering.order, D.value_type});
    } else {
        return for_each_if(call, must_add, 1, AddUpInTurn<T>{job, D.value_type});
    }
}

} // namespace

rocsparse_status sp_coo_to_dense(sp_call *call, const sp_matrix *A, const sp_dense_matrix *D)
{
    return with_value_size(D->value_type, [&](auto value) {
        using T = decltype(value);
        TRY(clear<T>(call, *D));
        return A->nnz > 0 ? scatter<T>(call, *A, *D) : rocsparse_status_success;
    });
}
