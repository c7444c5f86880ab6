#include "solve/sides.hpp"

namespace sp {
namespace {

template <class T>
struct Sweep : Kernel<> {
    Entries<T> A;
    Sides<T> sides;
    const T *previous;
    int64_t *residual;

    SP_DEVICE void operator()(const Share &share, Shared & /*shared*/)
    {
        const Group<> group;
        const TriangleRow row = A.row_of(share);
        T sum = 0;
        for (int n = share.rank; n < row.count; n += share.lanes) {
            sum += A.value(row.line, row.entry(n)) * previous[A.column(row.line, row.entry(n))];
        }
        sum = group.sum(sum, share.lanes);

        // Magnitudes order like their bits, and a NaN comes above them all.
        int64_t bits = 0;
        if (share.has_row && share.rank == 0) {
            const T pivot = A.pivot(row);
            const T next = quotient(sides.scaled(sides.given(row.index, 0)) - sum, pivot);
            sides.unknown(row.index, 0) = next;
            // Written so, the residual of a fixed point is exactly 0, even for an infinite pivot.
            const T change = next - previous[row.index];
            const double size = change == T(0) ? 0 : magnitude(change * pivot);
            bits = bit_cast<int64_t>(size) & INT64_MAX;
        }
        if (!residual) return;
        bits = group.reduce(bits, Larger{});
        if (group.rank == 0 && bits > load_relaxed(residual)) atomic_max(residual, bits);
    }
};

} // namespace
} // namespace sp

rocsparse_status sp_jacobi_sweep(sp_call *call, const sp_system *system,
                                 const sp_equation *equation, const void *previous,
                                 int64_t *residual)
{
    return sp::with_floating_type(system->type, [&](auto value) {
        using T = decltype(value);
        const sp::Sweep<T> sweep{{},
                                 sp::Entries<T>(*system),
                                 sp::Sides<T>(call, *equation),
                                 static_cast<const T *>(previous),
                                 residual};
        return sp::run_in_order(call, system->schedule, 1, nullptr, sweep);
    });
}
