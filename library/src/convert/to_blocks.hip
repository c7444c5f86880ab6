// CSR to GEBSR or blocked ELL. All work is shared out by entry, so no row and no block is too
// large. Each block is found by its leader: the first of its entries in the order of CSR. That
// takes sorted rows, so a matrix that turns out to have others is replaced by a sorted copy.
#include "convert/bits.hpp"
#include "convert/block_shape.hpp"
#include "convert/blocks.h"
#include "convert/entries.hpp"
#include "parallel/bisect.hpp"
#include "parallel/counts.h"
#include "parallel/narrow.hpp"
#include "parallel/visit_entries.hpp"
#include "sort/sort.h"

using namespace sp;

namespace {

// Each is 0 unless the search for the leaders has met that.
struct Findings {
    int64_t bad_column;
    int64_t disorder;   // or a duplicate
    int64_t miscounted; // how far the first such block row is from the end
};

constexpr int finding_words = sizeof(Findings) / sizeof(int64_t);

SP_DEVICE void note(int64_t *finding)
{
    if (!load_relaxed(finding)) store_relaxed(finding, int64_t{1});
}

// Counts the leaders of each block row; given room, also lists their block columns in any order.
template <class Array>
struct FindLeaders {
    using Index = typename Array::Index;

    Array offsets, columns, block_offsets, block_columns;
    BlockShape shape;
    Index cols;
    int64_t *counts;
    Findings *findings;

    SP_DEVICE Index load(int64_t entry) const { return columns[static_cast<Index>(entry)]; }

    // Rows of one block are often alike, so try the same rank before searching.
    SP_DEVICE bool row_meets_block(Index row, Index left, Index rank) const
    {
        const Index begin = offsets[row];
        const Index end = offsets[row + 1];
        const Index right = left + static_cast<Index>(shape.cols);
        const auto is_in_block = [&](Index entry) {
            return entry < end && columns[entry] >= left && columns[entry] < right;
        };
        return is_in_block(begin + rank) ||
               is_in_block(first_at_least<Index>(columns, begin, end, left));
    }

    SP_DEVICE void visit(Index row, Index entry, Index column) const
    {
        // With no branch between the loads, so that they go out together.
        const Index begin = offsets[row];
        const Index above_begin = offsets[larger<Index>(row - 1, 0)];
        const Index previous = columns[entry - (entry > 0)];
        const Index rank = entry - begin;
        const Index before = rank > 0 ? previous : -1;
        const Index block_row = shape.rows.divide(row);
        const Index top = block_row * static_cast<Index>(shape.rows);
        const Index twin = above_begin + rank;
        const bool has_twin = (row > top) & (twin < begin);
        const Index twin_column = columns[has_twin ? twin : entry];
        if ((before >= column) | (column >= cols)) {
            if (!is_inside(column, cols)) return note(&findings->bad_column);
            note(&findings->disorder);
        }
        // In a matrix of whole blocks, this settles most rows.
        if (has_twin & (twin_column == column)) return;
        const Index block_column = shape.cols.divide(column);
        const Index left = block_column * static_cast<Index>(shape.cols);
        if (before >= left) return;
        for (Index above = row - 1; above >= top; --above) {
            if (row_meets_block(above, left, rank)) return;
        }
        if (!block_columns.data) {
            atomic_add(counts + block_row, int64_t{1});
            return;
        }
        const int64_t block = block_offsets[block_row] + atomic_add(counts + block_row, int64_t{1});
        if (block < block_offsets[block_row + 1])
            block_columns.set(static_cast<Index>(block), block_column);
    }
};

template <class T, class Array>
struct PlaceInBlock {
    using Index = typename Array::Index;
    struct Item {
        Index column;
        T value;
    };

    Array offsets, columns, block_offsets, block_columns;
    const T *values;
    T *block_values;
    BlockShape shape;
    int64_t ell_width; // if the values go to blocked ELL

    SP_DEVICE Item load(int64_t entry) const
    {
        return {columns[static_cast<Index>(entry)], values[entry]};
    }
    SP_DEVICE void visit(Index row, Index entry, Item item) const
    {
        place(row, entry - offsets[row], item);
    }

    // The row has at least `rank` other columns before this one.
    SP_DEVICE void place(Index row, Index rank, Item item) const
    {
        const Index block_row = shape.rows.divide(row);
        const Index block_column = shape.cols.divide(item.column);
        const Index first = block_offsets[block_row];
        const Index end = block_offsets[block_row + 1];
        // Even the fullest blocks cannot hold those in fewer than this.
        Index block = first + shape.cols.divide(rank);
        if (block < end && block_columns[block] != block_column) {
            block = first_at_least<Index>(block_columns, first, end, block_column);
        }
        if (block >= end) return;
        const Index i = row - block_row * static_cast<Index>(shape.rows);
        const Index j = item.column - block_column * static_cast<Index>(shape.cols);
        block_values[ell_width ? row * ell_width + (block - first) * shape.cols + j
                               : shape.position(block, i, j)] = item.value;
    }
};

// For sorted rows with duplicates. The first of them adds up the others.
template <class T>
struct AddInBlock : PlaceInBlock<T, AnyIndices> {
    using Item = typename PlaceInBlock<T, AnyIndices>::Item;

    Adder<T> add;

    SP_DEVICE void visit(int64_t row, int64_t entry, Item item) const
    {
        if (entry > this->offsets[row] && this->columns[entry - 1] == item.column) return;
        const int64_t end = this->offsets[row + 1];
        for (++entry; entry < end && this->columns[entry] == item.column; ++entry) {
            item.value = add(item.value, this->values[entry]);
        }
        this->place(row, 0, item);
    }
};

// Calls work(A's offsets), in the narrowest form that suits both matrices.
template <class Work>
rocsparse_status with_index_arrays(const sp_matrix &A, const sp_matrix &B, Work work)
{
    return is_narrow(A) && is_narrow(B) ? work(NarrowIndices(sp_offsets(&A)))
                                        : work(AnyIndices(sp_offsets(&A)));
}

struct Search {
    sp_matrix A; // the source, or a sorted copy
    sp_tiles tiles;
    int64_t *counts; // of each block row, and then the findings
    Findings found;
};

// Lists the blocks too if B has columns.
rocsparse_status find_leaders(sp_call *call, const sp_matrix &B, Search *search)
{
    const sp_matrix &A = search->A;
    int64_t *const counts = search->counts;
    auto *findings = reinterpret_cast<Findings *>(counts + B.rows);
    TRY_HIP(call,
            hipMemsetAsync(counts, 0, (B.rows + finding_words) * sizeof *counts, call->stream));
    return with_index_arrays(A, B, [&](auto offsets) {
        using Find = FindLeaders<decltype(offsets)>;
        const auto cols = static_cast<typename Find::Index>(A.cols);
        return visit_entries(call, search->tiles,
                             Find{offsets, sp_col_indices(&A), sp_offsets(&B), sp_col_indices(&B),
                                  B, cols, counts, findings});
    });
}

rocsparse_status compare_counts(sp_call *call, const sp_matrix &B, int64_t *counts)
{
    const Indices offsets(sp_offsets(&B));
    const int64_t rows = B.rows;
    auto *findings = reinterpret_cast<Findings *>(counts + rows);
    return for_each(call, rows, [=] SP_LAMBDA(int64_t row) {
        if (counts[row] == offsets[row + 1] - offsets[row]) return;
        if (rows - row > load_relaxed(&findings->miscounted))
            atomic_max(&findings->miscounted, rows - row);
    });
}

rocsparse_status sort_a_copy(sp_call *call, bool with_values, sp_matrix *A)
{
    const size_t value_size = sp_value_size(A->value_type);
    void *columns = sp_scratch(call, A->nnz, sp_index_size(A->index_type));
    void *values = with_values ? sp_scratch(call, A->nnz, value_size) : nullptr;
    if (!columns || (with_values && !values)) return rocsparse_status_memory_error;
    TRY(sp_sort_rows(call, A, columns, {with_values ? A->values : nullptr, values, value_size}));
    A->col_indices = columns;
    A->values = values;
    return rocsparse_status_success;
}

[[maybe_unused]] bool can_merge_rows(const sp_matrix &A, const sp_matrix &B)
{
    return A.nnz > 0 && A.index_type == B.index_type && B.block_rows <= SP_MOST_MERGED_ROWS;
}

// Blocks. In a fill, B's offsets say what to expect.
rocsparse_status search_blocks(sp_call *call, sp_filter_stage stage, const sp_matrix &B,
                               Search *search)
{
    search->counts = scratch_for<int64_t>(call, B.rows + finding_words);
    if (!search->counts) return rocsparse_status_memory_error;
    if constexpr (!has_lanes) {
        bool is_done = false;
        if (stage == SP_COUNT && can_merge_rows(search->A, B))
            TRY(sp_count_blocks_on_cpu(call, &search->A, &B, search->counts, &is_done));
        if (is_done) return rocsparse_status_success;
    }
    if (search->A.nnz > 0) TRY(sp_find_tiles(call, &search->A, &search->tiles));
    const auto attempt = [&] {
        TRY(find_leaders(call, B, search));
        if (stage == SP_FILL) TRY(compare_counts(call, B, search->counts));
        return sp_read_back(call, &search->found, search->counts + B.rows, sizeof(Findings));
    };
    TRY(attempt());
    if (search->found.bad_column) return SP_BROKEN;
    if (!search->found.disorder) return rocsparse_status_success;
    TRY(sort_a_copy(call, stage == SP_FILL, &search->A));
    return attempt();
}

template <class T>
rocsparse_status place_values(sp_call *call, const Search &search, const sp_matrix &B,
                              const sp_matrix &target)
{
    const sp_matrix &A = search.A;
    const auto placer = [&](auto offsets) {
        return PlaceInBlock<T, decltype(offsets)>{offsets,
                                                  sp_col_indices(&A),
                                                  sp_offsets(&B),
                                                  sp_col_indices(&B),
                                                  static_cast<const T *>(A.values),
                                                  static_cast<T *>(target.values),
                                                  B,
                                                  target.width};
    };
    if (search.found.disorder) {
        return visit_entries(call, search.tiles,
                             AddInBlock<T>{placer(AnyIndices(sp_offsets(&A))), A.value_type});
    }
    return with_index_arrays(
        A, B, [&](auto offsets) { return visit_entries(call, search.tiles, placer(offsets)); });
}

// An array of the target that is yet to be written serves as scratch.
rocsparse_status sort_block_columns(sp_call *call, const sp_matrix &B, const sp_matrix &target)
{
    if (target.format == rocsparse_format_bell) {
        const int64_t slots = sp_pattern_of_blocks(&target).nnz;
        sp_lend(call, target.col_indices, slots * sp_index_size(target.index_type));
    } else {
        sp_lend(call, target.values, sp_value_count(&target) * sp_value_size(target.value_type));
    }
    const rocsparse_status status = sp_sort_rows(call, &B, B.col_indices, {});
    sp_lend(call, nullptr, 0);
    return status;
}

rocsparse_status fill_ell_columns(sp_call *call, const sp_matrix &B, const sp_matrix &E)
{
    const sp_matrix pattern = sp_pattern_of_blocks(&E);
    const Indices offsets(sp_offsets(&B));
    const Indices from(sp_col_indices(&B));
    const Indices to(sp_col_indices(&E));
    const int64_t width = pattern.width;
    return for_each(call, pattern.nnz, [=] SP_LAMBDA(int64_t slot) {
        const int64_t block = offsets[slot / width] + slot % width;
        to.set(slot, block < offsets[slot / width + 1] ? from[block] : -1);
    });
}

} // namespace

rocsparse_status sp_count_blocks(sp_call *call, const sp_matrix *A, const sp_matrix *B)
{
    if (A->nnz == 0) return sp_fill_indices(call, B->rows + 1, sp_offsets(B), 0);
    sp_matrix counted = *B;
    counted.col_indices = nullptr;
    const int held = call->allocation_count;
    Search search{*A, {}, nullptr, {}};
    TRY(search_blocks(call, SP_COUNT, counted, &search));
    TRY(sp_checked_prefix_sum(call, B->rows, sp_int64s(search.counts), sp_offsets(B), A->nnz));
    return sp_release_since(call, held);
}

rocsparse_status sp_fill_blocks(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                                const sp_matrix *target)
{
    if constexpr (!has_lanes) {
        bool is_done = false;
        if (target->format == rocsparse_format_bsr && can_merge_rows(*A, *B))
            TRY(sp_fill_blocks_on_cpu(call, A, B, &is_done));
        if (is_done) return rocsparse_status_success;
    }
    Search search{*A, {}, nullptr, {}};
    if (A->nnz > 0 || B->nnz > 0) TRY(search_blocks(call, SP_FILL, *B, &search));
    ENSURE(call, search.found.miscounted == 0, invalid_value,
           "block row %lld has another number of blocks than the count found; count again",
           static_cast<long long>(B->rows - search.found.miscounted + B->properties.base));
    TRY(sort_block_columns(call, *B, *target));
    if (target->format == rocsparse_format_bell) TRY(fill_ell_columns(call, *B, *target));

    const int64_t values = sp_value_count(target);
    const bool is_full = values == A->nnz && !search.found.disorder;
    if (values > 0 && !is_full) {
        const size_t bytes = values * sp_value_size(B->value_type);
        TRY_HIP(call, hipMemsetAsync(target->values, 0, bytes, call->stream));
    }
    return with_value_size(A->value_type, [&](auto value) {
        return place_values<decltype(value)>(call, search, *B, *target);
    });
}
