#include "prune/prune.h"

#include "convert/entries.hpp"
#include "parallel/count_kept.hpp"
#include "parallel/fill_kept.hpp"
#include "parallel/filter_pieces.hpp"

using namespace sp;

namespace {

// A NaN is within no threshold, and so stays.
template <class T>
struct Above {
    Scalar<RealOf<T>> threshold;

    Above(const sp_scalar &limit) : threshold(limit) {}

    SP_DEVICE void prepare() { threshold.fetch(); }
    SP_DEVICE bool keeps(T value) const
    {
        if constexpr (is_complex<T> && !has_lanes) {
            // The square root is slow, and matters only near the threshold or at the extremes.
            const double square = double{value.x} * value.x + double{value.y} * value.y;
            const double limit = double{threshold.value} * threshold.value;
            if (__builtin_expect(magnitude(square - limit) > 1e-6 * limit + 1e-60 && square < 1e60,
                                 1))
                return square > limit;
        }
        return !(magnitude(value) <= threshold.value);
    }
};

// Only typed routines prune, so the width needs no branch.
struct Columns {
    rocsparse_int *data;
    int base;

    explicit Columns(const sp_matrix &A)
        : data(static_cast<rocsparse_int *>(A.col_indices)), base(A.properties.base)
    {
    }
};

template <class T>
struct CsrEntries : Above<T> {
    const T *values;
    Columns columns;
    T *result_values;
    Columns result_columns;

    CsrEntries(const sp_matrix &A, const sp_scalar &limit, const sp_matrix &C)
        : Above<T>(limit), values(static_cast<const T *>(A.values)), columns(A),
          result_values(static_cast<T *>(C.values)), result_columns(C)
    {
    }

    SP_DEVICE T value(int64_t entry) const { return load_once(values + entry); }
    SP_DEVICE rocsparse_int rest(int64_t entry) const { return load_once(columns.data + entry); }
    SP_DEVICE void store(int64_t position, T value, rocsparse_int column) const
    {
        result_values[position] = value;
        result_columns.data[position] = column - columns.base + result_columns.base;
    }
};

} // namespace

rocsparse_status sp_count_csr_above(sp_call *call, const sp_matrix *A, sp_scalar threshold,
                                    bool waits, sp_indices counts, int64_t **total)
{
    return with_floating_type(A->value_type, [&](auto value) {
        const CsrEntries<decltype(value)> source(*A, threshold, {});
        return count_kept(call, *A, waits, source, counts, total);
    });
}

rocsparse_status sp_fill_csr_above(sp_call *call, const sp_matrix *A, sp_scalar threshold,
                                   const sp_matrix *C)
{
    return with_floating_type(A->value_type, [&](auto value) {
        const CsrEntries<decltype(value)> source(*A, threshold, *C);
        return fill_kept(call, *A, source, *C);
    });
}

rocsparse_status sp_filter_dense_above(sp_call *call, sp_filter_stage stage,
                                       const sp_dense_matrix *A, const sp_pieces *pieces,
                                       sp_scalar threshold, const sp_matrix *C)
{
    return with_real_type(A->value_type, [&](auto value) {
        using T = decltype(value);
        const DenseEntries<T, Above<T>> source(threshold, *A, *C);
        return filter(call, stage, *pieces, source, sp_filter_result(stage, C), *C);
    });
}
