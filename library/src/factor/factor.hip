// The arithmetic of ILU0 and IC0. In a step, a negative entry stands for none, or for one whose
// pivot row has no pivot.
#include "factor/eliminate.hpp"
#include "factor/eliminate_blocks.hpp"
#include "parallel/dispatch.hpp"

namespace sp {
namespace {

// For each k < i in row i: l_ik = a_ik / u_kk, then a_ij -= l_ik * u_kj wherever both exist.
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

    template <class Matches>
    SP_DEVICE void step(const Share &share, T *row, int entry, T pivot, Matches for_matches) const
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

// For each j < i in row i: l_ij = (a_ij - sum of l_ik * conj(l_jk) over k < j) / l_jj.
// Then l_ii = sqrt(a_ii - sum of |l_ij|^2).
template <class T>
struct Ic {
    using Real = RealOf<T>;
    static constexpr bool uses_upper = false;

    double singular_square;
    sp_pivots *pivots;
    Real squares = 0; // of the row's steps so far, in its first lane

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

    template <class Matches>
    SP_DEVICE void step(const Share &share, T *row, int entry, T pivot, Matches for_matches)
    {
        const Group<> group;
        const Real inverse = 1 / (entry >= 0 ? real_part(pivot) : 1);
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

template <template <class> class Method>
rocsparse_status eliminate(sp_call *call, const sp_system &S, const sp_pivot_rules &rules,
                           int64_t *words)
{
    return with_floating_type(S.type, [&](auto value) {
        using T = decltype(value);
        const Factors<T> A(S);
        const Method<T> method(rules, S.pivots);
        auto *flags = reinterpret_cast<int32_t *>(words + SP_TICKET_WORDS);
        if (S.triangle.block_dim > 1) {
            const EliminateBlocks<T, Method<T>> work{
                {}, A, S.triangle.block_dim, S.has_row_major_blocks, flags, method};
            return run_in_order(call, S.schedule, 1, words, work);
        }
        const Mailboxes<T> mail(words + SP_TICKET_WORDS);
        flags = reinterpret_cast<int32_t *>(mail.boxes + S.triangle.rows);
        return run_in_order(call, S.schedule, 1, words,
                            Eliminate<T, Method<T>>{{}, A, mail, flags, method});
    });
}

} // namespace
} // namespace sp

rocsparse_status sp_eliminate(sp_call *call, const sp_system *system, bool is_cholesky,
                              const sp_pivot_rules *rules, int64_t *words)
{
    using namespace sp;
    return (is_cholesky ? eliminate<Ic> : eliminate<Ilu>)(call, *system, *rules, words);
}
