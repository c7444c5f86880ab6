// A lane adds up each element of C in the order of B's row, which gives rocSPARSE's bits: its tests
// allow this routine no other rounding. Neighbouring lanes walk down the same columns of A and C.
#include "spmm/mm.h"

#include "parallel/checked_offsets.hpp"
#include "parallel/dispatch.hpp"
#include "parallel/kernel.hpp"

using namespace sp;

namespace {

template <class T>
struct SumElement {
    Scalar<T> alpha, beta;
    Indices offsets, columns;
    const T *a, *b;
    T *c;
    int64_t rows, lda, ldc, nnz;

    SP_DEVICE void operator()(int64_t element)
    {
        const int64_t i = element % rows;
        const int64_t j = element / rows;
        T sum{};
        if (alpha.fetch() != T(0) && nnz > 0) {
            const EntryRange range = entries_between(offsets[j], offsets[j + 1], nnz);
            if (range.is_broken) sum = no_value<T>();
            for (int64_t entry = range.begin; entry < range.end; ++entry) {
                sum = std::fma(a[columns[entry] * lda + i], b[entry], sum);
            }
        }
        sum = fused_product(alpha.value, sum);
        T &result = c[j * ldc + i];
        result = beta.fetch() == T(0) ? sum : std::fma(beta.value, result, sum);
    }
};

} // namespace

rocsparse_status sp_dense_times_csr(sp_call *call, sp_scalar alpha, const sp_dense_matrix *A,
                                    const sp_matrix *B, sp_scalar beta, const sp_dense_matrix *C)
{
    if (sp_known_to_be(alpha, 0) && sp_known_to_be(beta, 1)) return rocsparse_status_success;
    return with_floating_type(B->value_type, [&](auto value) {
        using T = decltype(value);
        return for_each(call, C->rows * C->cols,
                        SumElement<T>{alpha, beta, sp_offsets(B), sp_col_indices(B),
                                      static_cast<const T *>(A->values),
                                      static_cast<const T *>(B->values),
                                      static_cast<T *>(C->values), C->rows, A->ld, C->ld, B->nnz});
    });
}
