#include "spmv/planned_coo.h"

#include "convert/coo.h"
#include "core/context.h"
#include "core/shape.h"
#include "parallel/checked_offsets.hpp"
#include "parallel/narrow.hpp"
#include "parallel/reduce.hpp"
#include "parallel/values.hpp"
#include "spmv/strips.h"
#include "spmv/tuning.hpp"
#include "vectorise.hpp"

using namespace sp;

namespace {

enum {
    fact_row_indices = SP_PRODUCT_FACTS,
    fact_cuts_size
};

// The plan's memory holds the cuts, and then the offsets.
sp_matrix with_offsets_in(sp_matrix A, void *memory, size_t cuts_size)
{
    A.format = rocsparse_format_csr;
    A.offsets = static_cast<char *>(memory) + cuts_size;
    A.offset_type = sp_type_for(A.nnz + 1);
    A.offsets_stride = 0;
    A.row_indices = nullptr;
    return A;
}

bool shares_rows(const sp_matrix *A)
{
    return A->batch_count <= 1 || A->entries_stride == 0;
}

// From the least grave to the most.
enum : int64_t {
    in_order,
    out_of_order,
    out_of_range
};

struct JudgeEntry {
    Indices row_indices, col_indices;
    int64_t rows, cols;
    int stride;

    SP_DEVICE int64_t operator()(int64_t entry) const
    {
        const int64_t row = row_indices[entry * stride];
        const int64_t column = col_indices[entry * stride];
        const int64_t before = row_indices[larger<int64_t>(entry - 1, 0) * stride];
        if (!is_inside(row, rows) || !is_inside(column, cols)) return out_of_range;
        return row < before ? out_of_order : in_order;
    }
};

// Each entry must lie between the offsets of the row that it names.
template <class Array>
struct CheckRows : Kernel<> {
    using Index = typename Array::Index;
    static constexpr int entries_per_block = tuning::planned_coo::entries_per_block;
    static constexpr int together = entries_per_block / threads;
    static constexpr int resident_blocks = tuning::planned_coo::resident_blocks<sizeof(Index)>;

    Array row_indices, offsets;
    Index rows, nnz;
    int index_size;

    // A block spends half its time on the offsets, so it starts the loads of a later one.
    SP_DEVICE void fetch_ahead(int64_t first) const
    {
        const int64_t begin = smaller<int64_t>(first + tuning::planned_coo::prefetch_lead, nnz);
        const int64_t end = smaller<int64_t>(begin + entries_per_block, nnz);
        const auto *bytes = reinterpret_cast<const char *>(row_indices.data);
        platform::prefetch(bytes + begin * index_size, bytes + end * index_size);
    }

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const auto first = static_cast<Index>(block.index * entries_per_block);
        const Index end = smaller<Index>(nnz, first + entries_per_block);
        bool has_fault = false;
        if constexpr (has_lanes) {
            has_fault = entries_stray(block, first, end);
        } else {
            platform::vectorise([&] { has_fault = rows_stray(first, end); });
        }
        if (has_fault) offsets.set(rows, CheckedOffsets::withdrawn);
    }

    // If the indices ascend, it is enough that each row starts where they reach it.
    SP_DEVICE bool rows_stray(Index first, Index end) const
    {
        int faults = 0;
        for (Index entry = first + 1; entry < end; ++entry) {
            faults |= row_indices[entry] < row_indices[entry - 1] ? 1 : 0;
        }
        const Index low = row_indices[first];
        const Index high = row_indices[end - 1];
        if (faults || low < 0 || high >= rows || first < offsets[low] || end > offsets[high + 1])
            return true;
        for (Index row = low + 1; row <= high; ++row) {
            const Index start = offsets[row];
            if (start <= first || start >= end) return true;
            faults |= (row_indices[start - 1] >= row ? 1 : 0) | (row_indices[start] < row ? 1 : 0);
        }
        return faults != 0;
    }

    SP_DEVICE bool entries_stray(Block block, Index first, Index end) const
    {
        if (block.rank == 0) fetch_ahead(first);
        int faults = 0;
        for (Index start = first + block.rank; start < end; start += together * block.size) {
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                const Index entry = smaller<Index>(start + i * block.size, end - 1);
                const Index named = row_indices[entry];
                const Index row = is_inside(named, rows) ? named : 0;
                faults |= (row != named ? 1 : 0) | (entry < offsets[row] ? 1 : 0) |
                          (entry >= offsets[row + 1] ? 1 : 0);
            }
        }
        return faults != 0;
    }
};

template <class Array>
rocsparse_status check_rows(sp_call *call, const sp_matrix *A, const sp_matrix *view)
{
    using Work = CheckRows<Array>;
    using Index = typename Array::Index;
    return launch(call, sp_divide_up(A->nnz, Work::entries_per_block),
                  Work{{},
                       sp_row_indices(A),
                       sp_offsets(view),
                       static_cast<Index>(A->rows),
                       static_cast<Index>(A->nnz),
                       static_cast<int>(sp_index_size(A->index_type))});
}

// The typed form of sp_coo_product.
template <class T>
struct CooTerms {
    Indices row_indices, col_indices;
    Values<T> values, inputs;
    sp_strided B, C;
    Scalar<T> alpha;
    bool conjugated;

    CooTerms(const sp_coo_product &product)
        : row_indices(sp_row_indices(&product.A)), col_indices(sp_col_indices(&product.A)),
          values(product.A.values, product.A.value_type), inputs(product.B.values, product.B.type),
          B(product.B), C(product.C), alpha(product.alpha), conjugated(product.conjugated)
    {
    }

    // Adds the entry's term to column j of that member of the batch.
    SP_DEVICE void add(int64_t entry, int64_t batch, int64_t j)
    {
        T *result = static_cast<T *>(C.values) + batch * C.batch_stride + j * C.col_stride;
        const int64_t row = row_indices[entry];
        const int64_t column = col_indices[entry];
        if (is_inside(row, C.rows) && is_inside(column, B.rows)) {
            const T input =
                inputs[batch * B.batch_stride + j * B.col_stride + column * B.row_stride];
            atomic_add(result + row * C.row_stride,
                       alpha.fetch() * (conjugate_if(conjugated, values[entry]) * input));
        } else {
            atomic_add(result, no_value<T>());
        }
    }
};

// Few blocks, since it mostly has nothing to do. A lane takes one column of C and a share of the
// entries. To keep the order of each sum, a share is of the rows instead, and all read every entry.
template <class T>
struct AddIfWithdrawn : Kernel<> {
    CheckedOffsets offsets;
    CooTerms<T> terms;
    int64_t blocks, shares; // the second is a power of two
    bool keeps_order;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        if (!offsets.are_withdrawn()) return;
        const sp_strided &C = terms.C;
        const int64_t width = C.cols * C.batch_count;
        for (int64_t job = block.index * block.size + block.rank; job < shares * width;
             job += blocks * block.size) {
            add_share(job / width, job % width / C.cols, job % C.cols);
        }
    }

    SP_DEVICE void add_share(int64_t share, int64_t batch, int64_t j)
    {
        for (int64_t i = keeps_order ? 0 : share; i < offsets.nnz; i += keeps_order ? 1 : shares) {
            if (!keeps_order || (terms.row_indices[i] & (shares - 1)) == share)
                terms.add(i, batch, j);
        }
    }
};

// A group for each strip.
template <class T>
struct AddStrays : Kernel<> {
    sp_strays strays;
    CooTerms<T> terms;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Group<> group;
        const int64_t strip = block.index * block.groups + group.index;
        if (strip >= strays.count || !strays.is_stray[strip]) return;
        const int64_t end = strays.cuts[strip + 1].entry;
        for (int64_t i = strays.cuts[strip].entry + group.rank; i < end; i += group.size) {
            terms.add(i, 0, 0);
        }
    }
};

} // namespace

rocsparse_status sp_plan_coo(sp_call *call, const sp_matrix *A, sp_plan *plan, bool *is_broken)
{
    *is_broken = false;
    TRY(sp_clear_plan(call, plan));
    if (sp_has_no_entries(A) || !shares_rows(A)) return rocsparse_status_success;
    const JudgeEntry judge{sp_row_indices(A), sp_col_indices(A), A->rows, A->cols,
                           sp_index_stride(A)};
    int64_t gravest = in_order;
    TRY(read_largest(call, A->nnz, judge, &gravest));
    *is_broken = gravest == out_of_range;
    if (gravest != in_order || A->format != rocsparse_format_coo || A->rows >= A->nnz)
        return rocsparse_status_success;

    const size_t cuts_size = sp_product_plan_size(call, A);
    const size_t bytes = cuts_size + (A->rows + 1) * sp_index_size(sp_type_for(A->nnz + 1));
    void *memory = sp_allocate(call, static_cast<int64_t>(bytes), 1);
    if (!memory) return rocsparse_status_memory_error;
    const sp_matrix view = with_offsets_in(*A, memory, cuts_size);
    TRY(sp_rows_to_offsets(call, A->rows, A->nnz, sp_row_indices(A), sp_offsets(&view)));
    TRY(sp_plan_product(call, &view, plan, memory, is_broken));
    plan->facts[fact_cuts_size] = static_cast<int64_t>(cuts_size);
    plan->facts[fact_row_indices] = reinterpret_cast<intptr_t>(A->row_indices);
    return rocsparse_status_success;
}

bool sp_suits_entries(const sp_matrix *A)
{
    return !has_lanes && A->nnz / A->rows < tuning::planned_coo::least_cpu_row;
}

sp_matrix sp_planned_view(const sp_matrix *A, const sp_plan *plan)
{
    const bool has_offsets =
        A->format == rocsparse_format_coo && plan && plan->exists &&
        plan->facts[fact_row_indices] == reinterpret_cast<intptr_t>(A->row_indices) &&
        plan->rows == A->rows && plan->nnz == A->nnz && shares_rows(A);
    return has_offsets ? with_offsets_in(*A, plan->kept.memory, plan->facts[fact_cuts_size]) : *A;
}

rocsparse_status sp_take_planned_view(sp_call *call, const sp_matrix *A, const sp_plan *plan,
                                      sp_matrix *view)
{
    *view = sp_planned_view(A, plan);
    if (view->format == A->format) return rocsparse_status_success;
    return is_narrow(*view) ? check_rows<NarrowIndices>(call, A, view)
                            : check_rows<AnyIndices>(call, A, view);
}

rocsparse_status sp_add_if_withdrawn(sp_call *call, const sp_matrix *view,
                                     const sp_coo_product *product)
{
    const sp_matrix &A = product->A;
    const sp_strided &C = product->C;
    if (!sp_is_coo(&A) || sp_is_coo(view)) return rocsparse_status_success;
    const int64_t blocks = has_lanes ? sp_compute_units(call) : 1;
    int64_t shares = 1;
    while (2 * shares * C.cols * C.batch_count <= blocks * Kernel<>::Block::size) {
        shares *= 2;
    }
    return with_sum_type(C.type, [&](auto sum) {
        using Work = AddIfWithdrawn<decltype(sum)>;
        const CheckedOffsets offsets(sp_offsets(view), view->rows, view->nnz);
        return launch(call, blocks,
                      Work{{}, offsets, *product, blocks, shares, call->context->is_deterministic});
    });
}

rocsparse_status sp_add_strays(sp_call *call, const sp_strays *strays,
                               const sp_coo_product *product)
{
    return with_sum_type(product->C.type, [&](auto sum) {
        using Work = AddStrays<decltype(sum)>;
        return launch(call, sp_divide_up(strays->count, Work::Block::groups),
                      Work{{}, *strays, *product});
    });
}
