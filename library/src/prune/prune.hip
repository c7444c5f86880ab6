#include "prune/prune.h"

#include "parallel/dispatch.hpp"
#include "parallel/filter_rows.hpp"
#include "parallel/filter_strided.hpp"

using namespace sp;

namespace {

template <class T>
struct Above {
    using Real = RealOf<T>;

    Scalar<Real> threshold;
    Real floor;

    Above(const sp_cutoff &cutoff)
        : threshold(cutoff.threshold), floor(static_cast<Real>(cutoff.floor))
    {
    }

    SP_DEVICE void prepare() { threshold.value = larger(threshold.fetch(), floor); }
    SP_DEVICE bool keeps(T value) const { return magnitude(value) > threshold.value; }
};

template <class T>
struct Result {
    T *values;
    int32_t *columns;
    int base;

    Result(const sp_matrix &C)
        : values(static_cast<T *>(C.values)), columns(static_cast<int32_t *>(C.col_indices)),
          base(C.properties.base)
    {
    }

    SP_DEVICE void store(int64_t position, int32_t column, T value) const
    {
        values[position] = value;
        columns[position] = column + base;
    }
};

template <class T>
struct CsrSource : Above<T> {
    const T *values;
    const int32_t *columns;
    int base;
    Result<T> result;

    CsrSource(const sp_matrix &A, const sp_cutoff &cutoff, const sp_matrix &C)
        : Above<T>(cutoff), values(static_cast<const T *>(A.values)),
          columns(static_cast<const int32_t *>(A.col_indices)), base(A.properties.base), result(C)
    {
    }

    SP_DEVICE T value(int64_t entry) const { return load_once(values + entry); }
    SP_DEVICE int32_t rest(int64_t entry) const { return load_once(columns + entry); }
    SP_DEVICE void store(int64_t position, T value, int32_t column) const
    {
        result.store(position, column - base, value);
    }
};

template <class T>
struct DenseSource : Above<T> {
    const T *values;
    int64_t ld;
    Result<T> result;

    DenseSource(const sp_dense_matrix &A, const sp_cutoff &cutoff, const sp_matrix &C)
        : Above<T>(cutoff), values(static_cast<const T *>(A.values)), ld(A.ld), result(C)
    {
    }

    SP_DEVICE T value(int64_t row, int64_t column) const
    {
        return load_once(values + row + column * ld);
    }
    SP_DEVICE void store(int64_t position, int64_t /*row*/, int64_t column, T value) const
    {
        result.store(position, static_cast<int32_t>(column), value);
    }
};

} // namespace

rocsparse_status sp_count_csr_above(sp_call *call, const sp_matrix *A, sp_cutoff cutoff,
                                    sp_indices counts)
{
    sp_tiles tiles;
    TRY(sp_find_tiles(call, A, &tiles));
    sp_matrix values_only = *A;
    values_only.col_indices = nullptr;
    sp_stream_entries(&tiles, &values_only);
    return with_floating_type(A->value_type, [&](auto value) {
        return count_kept(call, tiles, CsrSource<decltype(value)>(*A, cutoff, {}), counts);
    });
}

rocsparse_status sp_fill_csr_above(sp_call *call, const sp_matrix *A, sp_cutoff cutoff,
                                   const sp_matrix *C)
{
    sp_tiles tiles;
    TRY(sp_find_tiles(call, A, &tiles));
    sp_stream_entries(&tiles, A);
    return with_floating_type(A->value_type, [&](auto value) {
        return fill_kept(call, tiles, CsrSource<decltype(value)>(*A, cutoff, *C), sp_offsets(C));
    });
}

rocsparse_status sp_count_dense_above(sp_call *call, const sp_dense_matrix *A,
                                      const sp_pieces *pieces, sp_cutoff cutoff, sp_indices counts)
{
    return with_real_type(A->value_type, [&](auto value) {
        return count_kept(call, *pieces, DenseSource<decltype(value)>(*A, cutoff, {}), counts);
    });
}

rocsparse_status sp_fill_dense_above(sp_call *call, const sp_dense_matrix *A,
                                     const sp_pieces *pieces, sp_cutoff cutoff, const sp_matrix *C)
{
    return with_real_type(A->value_type, [&](auto value) {
        return fill_kept(call, *pieces, DenseSource<decltype(value)>(*A, cutoff, *C),
                         sp_offsets(C));
    });
}
