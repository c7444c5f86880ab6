// For each j < i in row i: l_ij = (a_ij - sum of l_ik * conj(l_jk) over k < j) / l_jj.
// Then l_ii = sqrt(a_ii - sum of |l_ij|^2).
#include "factor/eliminate.hpp"

namespace sp {
namespace {

template <class T>
struct Ic {
    using Real = RealOf<T>;
    static constexpr bool uses_upper = false;

    double singular_square;
    sp_pivots *pivots;
    Real squares = 0; // of the row so far, in its first lane

    Ic(const sp_pivot_rules &rules, sp_pivots *found)
        : singular_square(rules.singular_tolerance * rules.singular_tolerance), pivots(found)
    {
    }

    static SP_DEVICE Real real_part(T value)
    {
        if constexpr (is_complex<T>) {
            return value.x;
        } else {
            return value;
        }
    }

    SP_DEVICE void begin() { squares = 0; }

    // A negative entry stands for none, or for one whose pivot row has no pivot.
    template <class Row, class Matches>
    SP_DEVICE void step(const Share &share, const Row &row, int entry, T pivot, Matches for_matches)
    {
        const Group<> group;
        const Real inverse = 1 / real_part(pivot);
        T sum = 0;
        if (entry >= 0) {
            for_matches([&](int match, T lower) { sum += row[match] * conjugate_if(true, lower); });
        }
        sum = group.sum(sum, share.lanes);
        if (entry >= 0 && share.rank == 0) {
            const T factor = (row[entry] - sum) * T(inverse);
            row[entry] = factor;
            squares += real_part(factor * conjugate_if(true, factor));
        }
        group.sync();
    }

    SP_DEVICE T finish(T diagonal, int row) const
    {
        const T square = diagonal - T(squares);
        const bool is_real = square == T(real_part(square));
        if (is_real && real_part(square) <= singular_square) atomic_min(&pivots->singular, row);
        if (square == T(0)) atomic_min(&pivots->zero, row);
        return static_cast<Real>(::sqrt(static_cast<double>(magnitude(square))));
    }
};

} // namespace
} // namespace sp

rocsparse_status sp_ic0(sp_call *call, const sp_system *system, const sp_pivot_rules *rules,
                        int64_t *words)
{
    return sp::eliminate<sp::Ic>(call, *system, *rules, words);
}
