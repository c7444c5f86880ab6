// CSR to dense. Rows are taken to ascend strictly. If the device finds one that does not, it goes
// over the entries again, and adds them up in the order in which they are stored.
#include "convert/bits.hpp"
#include "convert/dense.h"
#include "convert/entries.hpp"
#include "convert/tuning.hpp"
#include "parallel/alarm.hpp"
#include "parallel/extent.hpp"
#include "parallel/phases.hpp"

using namespace sp;

namespace {

// Builds a patch of the dense matrix in shared memory, so that each value is written once. The
// searches for a patch's entries assume sorted rows. Where that fails, some entry turns up in the
// wrong patch, because the patches' ranges cover the row whatever its order.
template <class T, class Index>
struct FillPatch : Kernel<> {
    static constexpr int height = tuning::to_dense::height;
    static constexpr int width = tuning::to_dense::width<sizeof(T)>;
    static constexpr int patches = tuning::to_dense::patches;
    static constexpr int resident_blocks = tuning::to_dense::resident_blocks;
    struct Shared {
        T values[height][width + 1]; // the padding spreads a column over the banks
        int64_t bounds[patches + 1][height];
    };

    Extent offsets;
    EntryArrays<T> csr; // whose columns are of the type Index
    DenseArray<T> dense;
    int64_t patches_down;
    int32_t *must_add;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        const int64_t top = block.index % patches_down * height;
        const int64_t left = block.index / patches_down * patches * width;
        const auto rows = static_cast<int>(smaller<int64_t>(height, dense.rows - top));
        for (int i = block.rank; i < (patches + 1) * height; i += block.size) {
            if (i % height >= rows) continue;
            shared.bounds[i / height][i % height] =
                first_entry_from(top + i % height, left + i / height * width);
        }
        for_patch(block, rows, width, [&](int i, int j) { shared.values[i][j] = T{}; });
        for (int patch = 0; patch < patches && left + patch * width < dense.cols; ++patch) {
            fill(block, top, rows, left + patch * width, shared.bounds + patch, shared);
        }
    }

    // Leaves the patch clear again.
    SP_DEVICE void fill(Block block, int64_t top, int rows, int64_t left,
                        const int64_t (*bounds)[height], Shared &shared) const
    {
        const auto cols = static_cast<int>(smaller<int64_t>(width, dense.cols - left));
        constexpr int lanes = threads / height;
        block.sync();
        for (int i = block.rank / lanes; i < rows; i += block.size / lanes) {
            place(bounds[0][i], bounds[1][i], block.rank % lanes, lanes, left, cols,
                  shared.values[i]);
        }
        block.sync();
        T *const corner = &dense.at(top, left);
        for_patch(block, rows, cols, [&](int i, int j) {
            corner[i * dense.row_step + j * dense.col_step] = shared.values[i][j];
            shared.values[i][j] = T{};
        });
    }

    SP_DEVICE int64_t first_entry_from(int64_t row, int64_t column) const
    {
        const EntryRange own = offsets.entries().part(offsets[row], offsets[row + 1]);
        if (own.is_broken) store_relaxed(must_add, 1);
        if (column == 0) return own.begin;
        if (column >= dense.cols) return own.end;
        return search(own, static_cast<Index>(column + csr.columns.base));
    }

    // Each round waits for memory once, so a GPU probes several places in it.
    SP_DEVICE int64_t search(EntryRange row, Index wanted) const
    {
        constexpr int ways = tuning::to_dense::search_ways;
        int64_t first = row.begin;
        for (int64_t span = row.end - row.begin + 1; span > 1;) {
            span = (span + ways - 1) / ways;
            int passed = 0;
            SP_UNROLL
            for (int way = 1; way < ways; ++way) {
                const int64_t probe = smaller(first + way * span, row.end) - 1;
                passed += stored_columns()[probe] < wanted ? 1 : 0;
            }
            first = smaller(first + passed * span, row.end);
        }
        return first;
    }

    SP_DEVICE const Index *stored_columns() const
    {
        return static_cast<const Index *>(csr.columns.data);
    }

    SP_DEVICE void place(int64_t begin, int64_t end, int lane, int lanes, int64_t left, int cols,
                         T *row) const
    {
        constexpr int batch = tuning::to_dense::batch;
        const Index *columns = stored_columns() + begin;
        const T *from = csr.values + begin;
        const uint64_t stored_left = left + csr.columns.base;
        bool is_in_order = end - begin <= cols;
        const int count = is_in_order ? static_cast<int>(end - begin) : 0;
        for (int first = lane; first < count; first += batch * lanes) {
            Index own[batch];
            Index before[batch];
            T values[batch];
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const int entry = smaller(first + i * lanes, count - 1);
                own[i] = columns[entry];
                before[i] = entry > 0 ? columns[entry - 1] : -1;
                values[i] = from[entry];
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                if (first + i * lanes >= count) break;
                const uint64_t place = own[i] - stored_left;
                const bool fits = before[i] < own[i] && place < static_cast<uint64_t>(cols);
                if (fits) row[place] = values[i];
                is_in_order &= fits;
            }
        }
        if (!is_in_order && !load_relaxed(must_add)) store_relaxed(must_add, 1);
    }

    // Neighbouring lanes get neighbours in the dense matrix's memory.
    template <class Visit>
    SP_DEVICE void for_patch(Block block, int rows, int cols, Visit visit) const
    {
        const Group<> group;
        if (dense.col_step == 1) {
            for (int i = group.index; i < rows; i += block.groups) {
                for (int j = group.rank; j < cols; j += group.size) {
                    visit(i, j);
                }
            }
            return;
        }
        for (int i = group.rank; i < rows; i += group.size) {
            for (int j = group.index; j < cols; j += block.groups) {
                visit(i, j);
            }
        }
    }
};

// A group for each row. A broken row, or a column outside the matrix, spoils an element of the row.
template <class T>
struct AddUpRows : Kernel<> {
    Extent offsets;
    EntryArrays<T> csr;
    DenseArray<T> dense;
    Adder<T> add;
    int shares;
    const int32_t *is_needed;
    Alarm alarm;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        if (!*is_needed) return;
        const Group<> group;
        const int64_t rows_per_share = dense.rows / shares + 1;
        const int64_t end = smaller(dense.rows, (block.index + 1) * rows_per_share);
        for (int64_t row = block.index * rows_per_share + group.index; row < end;
             row += block.groups) {
            begin_round();
            const EntryRange own = offsets.entries().part(offsets[row], offsets[row + 1]);
            for (int64_t entry = own.begin + group.rank; entry < own.end; entry += group.size) {
                dense.at(row, nearest(csr.columns[entry])) = add.nothing;
            }
            for (int64_t first = own.begin; first < own.end; first += group.size) {
                add_entries(row, first + group.rank, own.end);
            }
            if (own.is_broken && group.rank == 0) {
                dense.at(row, 0) = spoilt<T>();
                alarm.raise();
            }
        }
    }

    SP_DEVICE int64_t nearest(int64_t column) const
    {
        return smaller(larger<int64_t>(column, 0), dense.cols - 1);
    }

    // Lanes with the same column take turns.
    SP_DEVICE void add_entries(int64_t row, int64_t entry, int64_t end) const
    {
        begin_round();
        const Group<> group;
        const int64_t given = csr.columns[smaller(entry, end - 1)];
        const int64_t column = nearest(given);
        const T value = given == column ? csr.values[smaller(entry, end - 1)] : spoilt<T>();
        if (given != column) alarm.raise();
        int turn = 0;
        for (int lane = 0; lane + 1 < group.size; ++lane) {
            turn += group.shuffle(column, lane) == column && lane < group.rank ? 1 : 0;
        }
        if (entry >= end) turn = -1;
        for (; group.ballot(turn >= 0); --turn) {
            group.sync();
            if (turn == 0) dense.at(row, column) = add(dense.at(row, column), value);
        }
    }
};

} // namespace

rocsparse_status sp_csr_to_dense(sp_call *call, const sp_matrix *A, const sp_dense_matrix *D)
{
    auto *must_add = scratch_for<int32_t>(call, 1);
    if (!must_add) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(must_add, 0, sizeof *must_add, call->stream));
    return with_value_size(D->value_type, [&](auto value) {
        using T = decltype(value);
        if constexpr (has_lanes) {
            TRY(with_index_type(A->index_type, [&](auto index) {
                using Fill = FillPatch<T, decltype(index)>;
                const int64_t down = sp_divide_up(D->rows, Fill::height);
                return launch(call, down * sp_divide_up(D->cols, Fill::patches * Fill::width),
                              Fill{{}, sp_extent_of(A), *A, *D, down, must_add});
            }));
        } else {
            TRY(sp_place_csr_on_cpu(call, A, D, must_add));
        }
        const int shares =
            shares_for(call, sp_divide_up(D->rows, Kernel<>::threads / SP_GROUP_LANES));
        return launch(
            call, shares,
            AddUpRows<T>{{}, sp_extent_of(A), *A, *D, D->value_type, shares, must_add, call});
    });
}
