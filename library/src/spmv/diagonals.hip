#include "spmv/diagonals.h"

#include "convert/entries.hpp"
#include "parallel/bundle.hpp"
#include "parallel/counts.h"
#include "spmv/mv_operands.hpp"
#include "spmv/tuning.hpp"

using namespace sp;
using namespace tuning::diagonals;

namespace {

enum {
    fact_cols,
    fact_slots
};

// A group merges the rows of a slice: each slot takes the next entry of those rows whose next entry
// is on the lowest diagonal. Without values, it only counts the slots of every step-th slice.
template <class T>
struct ListSlots : Kernel<> {
    static constexpr int per_lane = SP_SLICE_ROWS / Group<>::size;

    Indices offsets;
    EntryArrays<T> csr;
    sp_diagonals copy;
    int64_t count, step;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const Group<> group;
        const int64_t index = block.index * block.groups + group.index;
        if (index >= count) return;
        const int64_t first_row = index * step * SP_SLICE_ROWS + group.rank;
        int64_t entries[per_lane];
        int64_t ends[per_lane];
        for (int i = 0; i < per_lane; ++i) {
            entries[i] = offsets[smaller(first_row + i, copy.rows)];
            ends[i] = offsets[smaller(first_row + i + 1, copy.rows)];
        }
        const auto next_diagonal = [&](int i) {
            return entries[i] < ends[i]
                       ? static_cast<int32_t>(csr.columns[entries[i]] - first_row - i)
                       : INT32_MAX;
        };
        int64_t slots = 0;
        for (; slots <= most_slots; ++slots) {
            begin_round();
            int32_t lowest = INT32_MAX;
            for (int i = 0; i < per_lane; ++i) {
                lowest = smaller(lowest, next_diagonal(i));
            }
            lowest = -group.reduce(-lowest, Larger{});
            if (lowest == INT32_MAX) break;
            const int64_t slot = copy.values ? copy.starts[index] + slots : 0;
            uint32_t rows = 0;
            for (int i = 0; i < per_lane; ++i) {
                const bool has_entry = next_diagonal(i) == lowest;
                rows |= group.ballot(has_entry) << i;
                if (copy.values) {
                    static_cast<T *>(copy.values)[slot * SP_SLICE_ROWS + group.rank + i] =
                        has_entry ? csr.values[entries[i]] : T{};
                }
                entries[i] += has_entry ? 1 : 0;
            }
            if (copy.values && group.rank == 0) copy.slots[slot] = {lowest, rows};
        }
        // One slice with too many rules out the copy.
        if (!copy.values && group.rank == 0)
            copy.starts[index] = slots > most_slots ? offsets[copy.rows] : slots;
    }
};

// A lane for each row.
template <class T>
struct MultiplySlices : Kernel<> {
    static constexpr int together = slots_together<sizeof(T)>;
    static constexpr int resident_blocks = tuning::diagonals::resident_blocks<sizeof(T)>;

    MvOperands<T, T, T, AnyIndices> operands; // whose values are the copy's
    sp_diagonals copy;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const int64_t row = block.index * block.size + block.rank;
        if (row >= copy.rows) return;
        const int rank = block.rank % SP_SLICE_ROWS;
        const int64_t first = copy.starts[row / SP_SLICE_ROWS];
        int left = static_cast<int>(copy.starts[row / SP_SLICE_ROWS + 1] - first);
        const auto *slots = reinterpret_cast<const uint64_t *>(copy.slots + first);
        const T *values = operands.values + first * SP_SLICE_ROWS + rank;
        const T *x = operands.x.data + row;
        T sum{};
        SP_NO_UNROLL
        for (; left > 0; left -= together, slots += together, values += together * SP_SLICE_ROWS) {
            T own[together] = {};
            T inputs[together] = {};
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                if (i < left) own[i] = load_once(values + i * SP_SLICE_ROWS);
            }
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                const auto slot = bit_cast<sp_slot>(i < left ? slots[i] : 0);
                if (slot.rows >> rank & 1) inputs[i] = x[slot.diagonal];
            }
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                sum += conjugate_if(operands.conjugated, own[i]) * inputs[i];
            }
        }
        operands.prepare();
        operands.finish(row, sum);
    }
};

int64_t slices_of(int64_t rows)
{
    return sp_divide_up(rows, SP_SLICE_ROWS);
}

struct Layout {
    size_t slots, values, end;

    Layout(int64_t rows, int64_t slot_count, rocsparse_datatype type)
        : slots((slices_of(rows) + 1) * sizeof(int64_t)),
          values(sp_round_up(static_cast<int64_t>(slots + slot_count * sizeof(sp_slot)),
                             SP_ALIGNMENT)),
          end(values + slot_count * SP_SLICE_ROWS * sp_value_size(type))
    {
    }

    sp_diagonals in(void *memory, int64_t rows, int64_t cols) const
    {
        auto *bytes = static_cast<char *>(memory);
        return {rows, cols, static_cast<int64_t *>(memory),
                reinterpret_cast<sp_slot *>(bytes + slots), bytes + values};
    }
};

rocsparse_status list_slots(sp_call *call, const sp_matrix &A, const sp_diagonals &copy,
                            int64_t step)
{
    const int64_t count = sp_divide_up(slices_of(A.rows), step);
    return with_floating_size(A.value_type, [&](auto value) {
        using Work = ListSlots<decltype(value)>;
        return launch_light(call, sp_divide_up(count, Work::Block::groups),
                            Work{{}, sp_offsets(&A), A, copy, count, step});
    });
}

bool saves_bytes(const sp_matrix &A, int64_t slots)
{
    const size_t of_csr = A.nnz * (sp_value_size(A.value_type) + sp_index_size(A.index_type)) +
                          A.rows * sp_index_size(A.offset_type);
    return slots < A.nnz && 100 * Layout(A.rows, slots, A.value_type).end <= most_percent * of_csr;
}

} // namespace

rocsparse_status sp_keep_diagonals(sp_call *call, const sp_matrix *A, sp_plan *plan)
{
    const int64_t slices = slices_of(A->rows);
    if (!sp_is_floating(A->value_type) || larger(A->rows, A->cols) >= INT32_MAX ||
        (has_lanes && slices < least_slices_per_unit * sp_compute_units(call)))
        return rocsparse_status_success;
    auto *counts = scratch_for<int64_t>(call, slices);
    if (!counts) return rocsparse_status_memory_error;
    // A sample comes first, since the merge is slow where it is of no use.
    int64_t slots = 0;
    for (const int64_t step : {int64_t{sample_step}, int64_t{1}}) {
        const int64_t count = sp_divide_up(slices, step);
        TRY(list_slots(call, *A, {A->rows, A->cols, counts, nullptr, nullptr}, step));
        TRY(sp_read_sum(call, count, sp_int64s(counts), &slots));
        const int64_t guess = sp_capped_product(slots, slices / count);
        if (!saves_bytes(*A, step > 1 ? guess / 2 : slots)) return rocsparse_status_success;
    }
    const Layout layout(A->rows, slots, A->value_type);
    void *memory = sp_allocate(call, static_cast<int64_t>(layout.end), 1);
    if (!memory) return rocsparse_status_memory_error;
    const sp_diagonals copy = layout.in(memory, A->rows, A->cols);
    TRY(sp_prefix_sum(call, slices, sp_int64s(counts), sp_int64s(copy.starts)));
    TRY(list_slots(call, *A, copy, 1));
    TRY(sp_set_plan(call, plan, A, memory));
    plan->facts[fact_cols] = A->cols;
    plan->facts[fact_slots] = slots;
    return rocsparse_status_success;
}

sp_diagonals sp_kept_diagonals(const sp_plan *plan, rocsparse_datatype type)
{
    return Layout(plan->rows, plan->facts[fact_slots], type)
        .in(plan->kept.memory, plan->rows, plan->facts[fact_cols]);
}

rocsparse_status sp_diagonals_mv(sp_call *call, const sp_mv *product, const sp_plan *plan)
{
    const sp_diagonals copy = sp_kept_diagonals(plan, product->A.value_type);
    sp_mv with_copy = *product;
    with_copy.A.values = copy.values;
    if constexpr (!has_lanes)
        return sp_diagonals_mv_on_cpu(call, &with_copy, &copy, plan->facts[fact_slots]);
    return with_floating_type(product->A.value_type, [&](auto value) {
        using Work = MultiplySlices<decltype(value)>;
        return launch(call, sp_divide_up(copy.rows, Work::threads), Work{{}, with_copy, copy});
    });
}
