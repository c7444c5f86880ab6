// For each k < i in row i: l_ik = a_ik / u_kk, then a_ij -= l_ik * u_kj wherever both exist.
#include "factor/eliminate.hpp"

namespace sp {
namespace {

template <class T>
struct Ilu {
    static constexpr bool uses_upper = true;

    double singular_tolerance;
    bool boosts;
    Scalar<double> boost_tolerance;
    Scalar<T> boost_value;
    sp_pivots *pivots;

    Ilu(const sp_pivot_rules &rules, sp_pivots *found)
        : singular_tolerance(rules.singular_tolerance), boosts(rules.boosts),
          boost_tolerance(rules.boost_tolerance), boost_value(rules.boost_value), pivots(found)
    {
    }

    SP_DEVICE void begin() const {}

    // A negative entry stands for none, or for one whose pivot row has no pivot.
    template <class Row, class Matches>
    SP_DEVICE void step(const Share &share, const Row &row, int entry, T pivot,
                        Matches for_matches) const
    {
        T factor = 0;
        if (entry >= 0) {
            factor = row[entry] / pivot;
            for_matches([&](int match, T upper) { row[match] -= factor * upper; });
        }
        Group<>().sync();
        if (entry >= 0 && share.rank == 0) row[entry] = factor;
    }

    SP_DEVICE T finish(T diagonal, int row)
    {
        const double size = magnitude(diagonal);
        if (boosts) return size <= boost_tolerance.fetch() ? boost_value.fetch() : diagonal;
        if (size <= singular_tolerance) atomic_min(&pivots->singular, row);
        if (diagonal == T(0)) atomic_min(&pivots->zero, row);
        return diagonal;
    }
};

} // namespace
} // namespace sp

rocsparse_status sp_ilu0(sp_call *call, const sp_system *system, const sp_pivot_rules *rules,
                         int64_t *words)
{
    return sp::eliminate<sp::Ilu>(call, *system, *rules, words);
}
