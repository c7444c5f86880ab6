// CSR to dense on a CPU. Rows are taken to ascend strictly, as in to_dense.hip.
#include "convert/dense.h"
#include "convert/entries.hpp"
#include "convert/tuning.hpp"
#include "parallel/cpu/whole_rows.hpp"

using namespace sp;

namespace {

// Past the caches, so that no line is fetched only to be overwritten.
void stream_zeros(char *to, int64_t bytes)
{
    constexpr int line = SP_CPU_LINE_BYTES;
    const int64_t head = smaller<int64_t>(-reinterpret_cast<uintptr_t>(to) % line, bytes);
    const int64_t tail = bytes - (bytes - head) % line;
    const char zeros[16] = {};
    std::memset(to, 0, head);
    for (int64_t byte = head; byte < tail; byte += sizeof zeros) {
        platform::stream(to + byte, zeros);
    }
    std::memset(to + tail, 0, bytes - tail);
}

// Those rows of the dense matrix as it is stored, which for a column-major one are its columns.
template <class T>
void clear(const DenseArray<T> &dense, int64_t first, int64_t end, bool streams)
{
    const bool by_rows = dense.col_step == 1;
    const int64_t length = by_rows ? dense.cols : dense.rows;
    const int64_t step = by_rows ? dense.row_step : dense.col_step;
    const int64_t together = step == length ? end - first : 1;
    for (int64_t line = first; line < end; line += together) {
        auto *to = reinterpret_cast<char *>(dense.values + line * step);
        if (streams) {
            stream_zeros(to, together * length * sizeof(T));
        } else {
            std::memset(to, 0, together * length * sizeof(T));
        }
    }
    if (streams) platform::end_streaming();
}

// Returns whether the rows are tidy. On its own, since short rows cannot afford variables in
// memory.
template <class T, class Index, class Offset>
__attribute__((noinline)) bool place(const Offset *offsets, const Index *columns, const T *values,
                                     int64_t base, const DenseArray<T> dense, RowRange rows,
                                     int64_t last_entry)
{
    int64_t entry = offsets[rows.first] - base;
    for (int64_t row = rows.first; row < rows.end; ++row) {
        const int64_t end = offsets[row + 1] - base;
        if (end < entry || end > last_entry) return false;
        T *line = &dense.at(row, 0);
        for (int64_t before = -1; entry < end; ++entry) {
            const int64_t column = columns[entry] - base;
            if (column <= before || column >= dense.cols) return false;
            line[column * dense.col_step] = values[entry];
            before = column;
        }
    }
    return true;
}

template <class T, class Index>
rocsparse_status place_all(sp_call *call, const sp_matrix &A, const DenseArray<T> &dense,
                           int32_t *must_add)
{
    const int64_t size = sp_capped_product(dense.rows, dense.cols);
    const int workers = workers_for(size / 4);
    const bool by_rows = dense.col_step == 1;
    const bool streams =
        size > tuning::cpu_to_dense::most_cached_bytes / int{sizeof(T)} &&
        A.nnz < size / (tuning::cpu_to_dense::least_bytes_per_entry / int{sizeof(T)});
    const bool clears_first = streams || !by_rows;
    if (clears_first) {
        TRY(for_parts(call, workers, workers, by_rows ? dense.rows : dense.cols,
                      [=](int, int64_t first, int64_t end) { clear(dense, first, end, streams); }));
    }
    // Otherwise the entries of a band of rows arrive while its zeros are in the cache.
    const int64_t band = tuning::cpu_to_dense::band_bytes / int{sizeof(T)} / dense.cols + 1;
    const Extent offsets(sp_extent_of(&A));
    return for_parts(call, workers, workers, dense.rows, [=](int, int64_t row, int64_t end) {
        const EntryRange all = offsets.entries();
        for (; row < end; row += band) {
            const RowRange rows{row, smaller(row + band, end)};
            if (!clears_first) clear(dense, rows.first, rows.end, false);
            const auto place_band = [&](const auto *stored) {
                return place(stored, static_cast<const Index *>(A.col_indices),
                             static_cast<const T *>(A.values), offsets.base, dense, rows, all.end);
            };
            if (all.part(offsets[row], all.end).is_broken || !with_stored(offsets, place_band))
                store_relaxed(must_add, 1);
        }
    });
}

} // namespace

rocsparse_status sp_place_csr_on_cpu(sp_call *call, const sp_matrix *A, const sp_dense_matrix *D,
                                     int32_t *must_add)
{
    return with_value_size(D->value_type, [&](auto value) {
        return with_index_type(A->index_type, [&](auto index) {
            return place_all<decltype(value), decltype(index)>(call, *A, *D, must_add);
        });
    });
}
