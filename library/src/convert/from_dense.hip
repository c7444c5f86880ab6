#include "convert/dense.h"
#include "convert/entries.hpp"
#include "parallel/counts.h"
#include "parallel/filter_strided.hpp"

using namespace sp;

namespace {

// The bits of a value, or of each half of a double complex one, that are 0 in both +0 and -0.
uint64_t magnitude_bits(rocsparse_datatype type)
{
    switch (type) {
    case rocsparse_datatype_f16_r:
    case rocsparse_datatype_bf16_r: return INT16_MAX;
    case rocsparse_datatype_f32_r:
    case rocsparse_datatype_f32_c: return uint64_t{INT32_MAX} << 32 | INT32_MAX;
    case rocsparse_datatype_f64_r:
    case rocsparse_datatype_f64_c: return INT64_MAX;
    default: return UINT64_MAX;
    }
}

template <class T>
struct Nonzeros {
    DenseArray<T> dense;
    uint64_t bits;
    EntryArrays<T> result;
    Indices result_rows;
    int stride;

    Nonzeros(const sp_dense_matrix &D, const sp_matrix &A)
        : dense(D), bits(magnitude_bits(D.value_type)), result(A), result_rows(sp_row_indices(&A)),
          stride(sp_index_stride(&A))
    {
    }

    SP_DEVICE void prepare() const {}
    SP_DEVICE T value(int64_t row, int64_t column) const { return dense.at(row, column); }
    SP_DEVICE bool keeps(T value) const
    {
        if constexpr (std::is_same_v<T, Bytes16>) {
            return ((value.low | value.high) & bits) != 0;
        } else {
            return (value & static_cast<T>(bits)) != 0;
        }
    }
    SP_DEVICE void store(int64_t position, int64_t row, int64_t column, T value) const
    {
        result.values[position] = value;
        result.columns.set(position * stride, column);
        if (result_rows.data) result_rows.set(position * stride, row);
    }
};

// The filter for contiguous rows: a group walks along each of a row's `parts`. It writes what it
// keeps from starts[part] on, or, with no starts, counts it.
template <class T>
struct FilterAlongRows : Kernel<> {
    static constexpr int batch = 8;
    static constexpr int parts_per_block = threads / 32;

    Nonzeros<T> source;
    int64_t parts;
    Indices counts, starts;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t end = smaller(source.dense.rows * parts, (block.index + 1) * parts_per_block);
        for (int64_t part = block.index * parts_per_block + Group<>().index; part < end;
             part += block.groups) {
            walk(part);
        }
    }

    SP_DEVICE void walk(int64_t part) const
    {
        const Group<> group;
        const int64_t row = part / parts;
        const int64_t length = (source.dense.cols + parts - 1) / parts;
        const int64_t end = smaller(source.dense.cols, (part % parts + 1) * length);
        int64_t position = starts.data ? starts[part] : 0;
        for (int64_t first = part % parts * length; first < end; first += batch * group.size) {
            T values[batch];
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                values[i] =
                    source.value(row, smaller(first + i * group.size + group.rank, end - 1));
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const int64_t column = first + i * group.size + group.rank;
                const bool keeps = column < end && source.keeps(values[i]);
                const uint32_t votes = group.ballot(keeps);
                if (keeps && starts.data) {
                    source.store(position + group.count_before(votes), row, column, values[i]);
                }
                position += count_bits(votes);
            }
        }
        if (!starts.data && group.rank == 0) counts.set(part, position);
    }
};

// Rows shorter than a group are better served by a lane each.
bool walks_along_rows(const sp_dense_matrix &D)
{
    return D.order == rocsparse_order_row && D.cols >= 32;
}

// Few long rows are cut, so that there are enough groups to fill a device.
int64_t parts_per_row(const sp_dense_matrix &D)
{
    return larger<int64_t>(smaller(D.cols / 1024, 4096 / D.rows), 1);
}

rocsparse_status filter_along_rows(sp_call *call, const sp_dense_matrix &D, const sp_matrix &A,
                                   sp_indices counts, sp_indices starts)
{
    return with_value_size(D.value_type, [&](auto value) {
        using Filter = FilterAlongRows<decltype(value)>;
        const int64_t parts = parts_per_row(D);
        return launch(call, sp_divide_up(D.rows * parts, Filter::parts_per_block),
                      Filter{{}, {D, A}, parts, counts, starts});
    });
}

rocsparse_status find_part_starts(sp_call *call, const sp_dense_matrix &D, sp_indices *starts)
{
    const int64_t parts = D.rows * parts_per_row(D);
    *starts =
        sp_indices_of(sp_scratch(call, parts + 1, sizeof(int64_t)), rocsparse_indextype_i64, 0);
    if (!starts->data) return rocsparse_status_memory_error;
    TRY(filter_along_rows(call, D, {}, *starts, {}));
    return sp_prefix_sum(call, parts, *starts, *starts);
}

} // namespace

rocsparse_status sp_count_nonzeros(sp_call *call, const sp_dense_matrix *D, uint64_t stamp,
                                   sp_indices counts)
{
    if (D->rows == 0 || D->cols == 0) return sp_fill_indices(call, D->rows, counts, 0);
    if (!walks_along_rows(*D)) {
        sp_pieces pieces;
        TRY(sp_cut_pieces(call, D->rows, D->cols, stamp, &pieces));
        return with_value_size(D->value_type, [&](auto value) {
            return count_kept(call, pieces, Nonzeros<decltype(value)>(*D, {}), counts);
        });
    }
    const int64_t parts = parts_per_row(*D);
    if (parts == 1) return filter_along_rows(call, *D, {}, counts, {});
    sp_indices found;
    TRY(find_part_starts(call, *D, &found));
    const Indices starts(found);
    const Indices lengths(counts);
    return for_each(call, D->rows, [=] SP_LAMBDA(int64_t row) {
        lengths.set(row, starts[(row + 1) * parts] - starts[row * parts]);
    });
}

rocsparse_status sp_gather_nonzeros(sp_call *call, const sp_dense_matrix *D, uint64_t stamp,
                                    const sp_matrix *A)
{
    if (D->rows == 0 || D->cols == 0 || !A->values) return rocsparse_status_success;
    if (!walks_along_rows(*D)) {
        sp_pieces pieces;
        TRY(sp_cut_pieces(call, D->rows, D->cols, stamp, &pieces));
        return with_value_size(D->value_type, [&](auto value) {
            return fill_kept(call, pieces, Nonzeros<decltype(value)>(*D, *A), sp_offsets(A));
        });
    }
    sp_indices starts = sp_offsets(A);
    if (parts_per_row(*D) > 1) TRY(find_part_starts(call, *D, &starts));
    return filter_along_rows(call, *D, *A, {}, starts);
}
