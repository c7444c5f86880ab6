// Two ways to one result. Where columns are short and entries lie near the diagonal, atomic
// counters deal the entries out to their columns, and a sort of each column undoes their disorder.
// Otherwise all is sorted by column.
#include "convert/transpose.h"

#include "convert/coo.h"
#include "convert/copy.h"
#include "convert/entries.hpp"
#include "convert/waiting.h"
#include "core/scratch.h"
#include "parallel/counts.h"
#include "parallel/sort.h"
#include "sort/short_rows.hpp"

using namespace sp;

namespace {

// Below this, the wait to learn whether the columns are short costs more than it can save.
constexpr int64_t fewest_to_deal = 1 << 16;

// Dealing pays while the sorts of the columns are cheap, and its scattered writes meet in the
// cache.
constexpr int64_t longest_mean_column = 16;
constexpr int64_t farthest_from_diagonal = 1 << 16;

struct alignas(8) Origin {
    uint32_t entry, row;
};

// Gives each entry some rank in its column, and gives up at a long column or scattered entries.
struct CountColumns : Kernel<> {
    static constexpr int run = 8;
    static constexpr int items = run * threads;

    Indices columns;
    int64_t nnz, cols;
    int32_t *counts, *gives_up;
    uint8_t *ranks;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t end = smaller(nnz, (block.index + 1) * items);
        const Group<> group;
        const int64_t sample = smaller(block.index * items + block.rank, end - 1);
        const int64_t distance = columns[sample] - sample * cols / nnz;
        const bool is_far = larger(distance, -distance) > farthest_from_diagonal;
        if (count_bits(group.ballot(is_far)) > group.size / 2) store_relaxed(gives_up, 1);
        for (int64_t first = block.index * items + block.rank; first < end;
             first += run * block.size) {
            if (load_relaxed(gives_up)) return;
            int32_t found[run];
            SP_UNROLL
            for (int i = 0; i < run; ++i) {
                found[i] = static_cast<int32_t>(columns[smaller(first + i * block.size, end - 1)]);
            }
            SP_UNROLL
            for (int i = 0; i < run; ++i) {
                if (first + i * block.size < end) found[i] = atomic_add(counts + found[i], 1);
            }
            SP_UNROLL
            for (int i = 0; i < run; ++i) {
                if (first + i * block.size >= end) break;
                ranks[first + i * block.size] = static_cast<uint8_t>(found[i]);
                if (found[i] == longest_short_row) store_relaxed(gives_up, 1);
            }
        }
    }
};

struct Deal {
    Indices columns, offsets;
    const uint8_t *ranks;
    Origin *origins;

    SP_DEVICE void prepare() const {}
    SP_DEVICE int32_t load(int64_t entry) const
    {
        return static_cast<int32_t>(offsets[columns[entry]] + ranks[entry]);
    }
    SP_DEVICE void visit(int64_t row, int64_t entry, int32_t position) const
    {
        origins[position] = {static_cast<uint32_t>(entry), static_cast<uint32_t>(row)};
    }
};

template <class T>
struct Writer {
    EntryArrays<T> from, to;
    Indices sources;

    SP_DEVICE void write(int64_t position, int64_t entry, int64_t row, T value) const
    {
        to.set(position, row, value);
        if (sources.data) sources.set(position, entry);
    }
};

template <class T>
struct WriteDealt : Writer<T> {
    struct Item {
        uint32_t key, row;
        T value;
    };

    const Origin *origins;

    SP_DEVICE Item load(int64_t position) const
    {
        const Origin origin = origins[position];
        return {origin.entry, origin.row, this->from.value(origin.entry)};
    }
    SP_DEVICE void store(int64_t position, Item item) const
    {
        this->write(position, item.key, item.row, item.value);
    }
};

// A lane takes several entries, so that their gathers overlap.
template <class T>
struct WriteSorted : Kernel<> {
    static constexpr int run = 4;
    static constexpr int items = run * threads;

    Writer<T> writer;
    Indices order, rows;
    int64_t nnz;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t end = smaller(nnz, (block.index + 1) * items);
        for (int64_t first = block.index * items + block.rank; first < end;
             first += run * block.size) {
            int64_t entries[run];
            int64_t own_rows[run];
            T values[run];
            SP_UNROLL
            for (int i = 0; i < run; ++i) {
                entries[i] = order[first + i * block.size < end ? first + i * block.size : first];
            }
            SP_UNROLL
            for (int i = 0; i < run; ++i) {
                own_rows[i] = rows[entries[i]];
                values[i] = writer.from.value(entries[i]);
            }
            SP_UNROLL
            for (int i = 0; i < run; ++i) {
                if (first + i * block.size >= end) break;
                writer.write(first + i * block.size, entries[i], own_rows[i], values[i]);
            }
        }
    }
};

rocsparse_status try_dealing(sp_call *call, const sp_matrix &A, const sp_matrix &T,
                             sp_indices sources, bool *is_done)
{
    // The counts share the result's offsets, and the ranks its indices.
    auto *counts = static_cast<int32_t *>(T.offsets);
    auto *ranks = static_cast<uint8_t *>(T.col_indices);
    if (T.offset_type != rocsparse_indextype_i32) {
        counts = static_cast<int32_t *>(sp_scratch(call, A.cols + 1, sizeof *counts));
        if (!counts) return rocsparse_status_memory_error;
    }
    int32_t gives_up = 0;
    TRY_HIP(call, hipMemsetAsync(counts, 0, (A.cols + 1) * sizeof *counts, call->stream));
    TRY(launch(
        call, sp_divide_up(A.nnz, CountColumns::items),
        CountColumns{{}, sp_col_indices(&A), A.nnz, A.cols, counts, counts + A.cols, ranks}));
    TRY(sp_read_back(call, &gives_up, counts + A.cols, sizeof gives_up));
    if (gives_up) return rocsparse_status_success;

    *is_done = true;
    auto *origins = static_cast<Origin *>(sp_scratch(call, A.nnz, sizeof(Origin)));
    if (!origins) return rocsparse_status_memory_error;
    sp_tiles tiles;
    TRY(sp_prefix_sum(call, A.cols, sp_int32s(counts, 0), sp_offsets(&T)));
    TRY(sp_find_tiles(call, &A, nullptr, &tiles));
    TRY(visit_entries(call, tiles, Deal{sp_col_indices(&A), sp_offsets(&T), ranks, origins}));
    return with_value_size(A.value_type, [&](auto value) {
        return sort_short_rows(call, T, WriteDealt<decltype(value)>{{A, T, sources}, origins});
    });
}

// Room for a position for each entry: in an array of the result if that is big enough.
rocsparse_status borrow(sp_call *call, int64_t nnz, void *array, size_t item_size, sp_indices *room)
{
    *room = sp_indices_of(array, sp_type_for(nnz), 0);
    if (array && item_size >= sp_index_size(room->type)) return rocsparse_status_success;
    return sp_scratch_indices(call, nnz, room->type, room);
}

rocsparse_status sort_by_column(sp_call *call, const sp_matrix &A, const sp_matrix &T,
                                sp_indices sources)
{
    sp_pairs unsorted{sp_col_indices(&A), {}};
    sp_pairs sorted{};
    const bool order_fits_in_place = T.index_type == sp_type_for(A.nnz);
    TRY(borrow(call, A.nnz, T.values, sp_value_size(T.value_type), &unsorted.payload));
    TRY(borrow(call, A.nnz, order_fits_in_place ? T.col_indices : nullptr,
               sp_index_size(T.index_type), &sorted.payload));
    TRY(sp_scratch_indices(call, A.nnz, A.index_type, &sorted.keys));
    sorted.keys.base = unsorted.keys.base;
    TRY(sp_fill_identity(call, A.nnz, unsorted.payload));
    TRY(sp_sort_pairs(call, A.nnz, sp_bits_for(A.cols - 1 + sorted.keys.base), unsorted, sorted));
    TRY(sp_rows_to_offsets(call, A.cols, A.nnz, sorted.keys, sp_offsets(&T)));

    sp_indices rows = sp_row_indices(&A);
    if (A.offsets) {
        rows = sorted.keys;
        if (A.rows > sp_index_limit(rows.type)) {
            TRY(sp_scratch_indices(call, A.nnz, rocsparse_indextype_i64, &rows));
        }
        TRY(sp_offsets_to_rows(call, A.rows, A.nnz, sp_offsets(&A), rows));
    }
    return with_value_size(A.value_type, [&](auto value) {
        using Write = WriteSorted<decltype(value)>;
        return launch(call, sp_divide_up(A.nnz, Write::items),
                      Write{{}, {A, T, sources}, sorted.payload, rows, A.nnz});
    });
}

rocsparse_status transpose(sp_call *call, sp_matrix A, sp_matrix T, sp_indices sources)
{
    if (A.nnz == 0 || A.rows == 0 || A.cols == 0) {
        return sp_fill_indices(call, A.cols + 1, sp_offsets(&T), 0);
    }
    if (!T.values) A.values = nullptr;
    T.nnz = A.nnz;
    bool is_done = false;
    if (A.offsets && A.nnz >= fewest_to_deal && larger(A.nnz, larger(A.rows, A.cols)) < INT32_MAX &&
        A.nnz <= A.cols * longest_mean_column && sp_may_wait(call)) {
        TRY(try_dealing(call, A, T, sources, &is_done));
    }
    return is_done ? rocsparse_status_success : sort_by_column(call, A, T, sources);
}

} // namespace

rocsparse_status sp_transpose(sp_call *call, const sp_matrix *A, const sp_matrix *T)
{
    return transpose(call, *A, *T, sp_int32s(nullptr, 0));
}

rocsparse_status sp_transpose_pattern(sp_call *call, const sp_matrix *A, sp_indices offsets,
                                      sp_indices indices, sp_indices sources)
{
    sp_matrix T = sp_row_structure(A->cols, A->nnz, offsets);
    T.col_indices = indices.data;
    T.index_type = indices.type;
    TRY(transpose(call, *A, T, sources));
    if (indices.base == offsets.base) return rocsparse_status_success;
    return sp_copy_indices(call, A->nnz, sp_col_indices(&T), 1, indices, 1);
}

rocsparse_status sp_transpose_size(sp_call *call, int64_t rows, int64_t cols, int64_t nnz,
                                   size_t *bytes)
{
    *bytes = sp_scratch_size(nnz, sizeof(int32_t)) +
             sp_scratch_size(sp_tile_count(rows, nnz) + 1, sizeof(sp_cut));
    return sp_add_sort_size(call, nnz, sp_bits_for(cols), rocsparse_indextype_i32, false, bytes);
}
