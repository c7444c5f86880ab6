// The arithmetic of ILU0, IC0 and incomplete LDL on CSR. A row takes one step for each entry left
// of its diagonal, in order. The entry names an earlier row, the pivot row, and the step combines
// the two where their columns match.
//
// A method provides:
//   uses_upper        whether pivot rows count right of their diagonal, or left of it
//   defers_division() whether its steps leave their entries to be divided by their pivots
//   begin()           called before each row
//   step(...)         a whole step, for eliminate.hpp. A negative entry stands for none. The whole
//                     group calls it, and it ends in a sync
//   take(...)         a step's part in one strip, for strips.hip. The whole group calls it. A
//                     lane that changes its own entry calls keep(what it is to hold, its result)
//   finish(d, place)  the final diagonal entry, for which it reports any pivot
#pragma once

#include "factor/pivot_rules.hpp"
#include "parallel/schedule.hpp"

namespace sp {

// A lane's entry of a strip, and the row's own entry in the same column, if there is one. Where the
// strip has the pivot, that is the first lane's, and `own` is then the entry of the step.
template <class T>
struct Term {
    bool exists;
    T own, theirs;
};

// For each k < i in row i: l_ik = a_ik / u_kk, then a_ij -= l_ik * u_kj wherever both exist.
template <class T>
struct Ilu {
    static constexpr bool uses_upper = true;

    PivotRules<T> rules;
    T strip_factor = 0; // of the present step

    Ilu(const sp_factor_settings &settings, sp_pivots *pivots) : rules(settings, pivots) {}

    SP_DEVICE bool defers_division() const { return false; }
    SP_DEVICE void begin() const {}

    template <class Matches>
    SP_DEVICE void step(const Share &share, T *row, int entry, T pivot, Matches for_matches) const
    {
        T factor = 0;
        if (entry >= 0) {
            factor = quotient(row[entry], pivot);
            for_matches([&](int match, T upper) { row[match] -= factor * upper; });
        }
        Group<>().sync();
        if (entry >= 0 && share.rank == 0) row[entry] = factor;
    }

    // The pivot is in a step's first strip.
    template <class Keep>
    SP_DEVICE void take(Term<T> term, bool has_pivot, int /*length*/, Keep keep)
    {
        const Group<> group;
        const bool leads = has_pivot && group.rank == 0;
        if (leads) strip_factor = quotient(term.own, as_divisor(term.theirs));
        if (has_pivot) strip_factor = group.shuffle(strip_factor, 0);
        const T result = leads ? strip_factor : term.own - strip_factor * term.theirs;
        if (term.exists) keep(result, result);
    }

    SP_DEVICE T finish(T diagonal, PivotPlace place) const { return rules.settle(diagonal, place); }
};

// IC0. For each j < i in row i: l_ij = (a_ij - sum of l_ik * conj(l_jk) over k < j) / l_jj.
// Then l_ii = sqrt(a_ii - sum of l_ij * conj(l_ij)).
//
// LDL is the same without the root, and with w_ik = l_ik * d_k for the first factor of each term.
// So its row holds w, which is l before the division, until the last step is done.
template <class T, bool MayBeLdl>
struct Ic {
    using Real = RealOf<T>;
    static constexpr bool uses_upper = false;

    PivotRules<T> rules;
    bool is_ldl;
    Real squares = 0; // of the row's steps so far, in its first lane
    T strip_sum = 0;  // this lane's, of the present step

    Ic(const sp_factor_settings &settings, sp_pivots *pivots)
        : rules(settings, pivots), is_ldl(settings.method == SP_LDL)
    {
    }

    SP_DEVICE bool defers_division() const { return MayBeLdl && is_ldl; }
    SP_DEVICE void begin() { squares = 0; }

    // A root is never so tiny or huge that it needs scaling.
    static SP_DEVICE Reciprocal<Real> reciprocal_of(Real pivot)
    {
        Reciprocal<Real> plain;
        plain.of_scaled = 1 / pivot;
        return MayBeLdl ? Reciprocal<Real>(pivot) : plain;
    }

    template <class Matches>
    SP_DEVICE void step(const Share &share, T *row, int entry, T pivot, Matches for_matches)
    {
        const Group<> group;
        const Reciprocal<Real> inverse = reciprocal_of(entry >= 0 ? real_part(pivot) : 1);
        T sum = 0;
        if (entry >= 0) {
            for_matches([&](int match, T lower) { sum += row[match] * conjugate_if(true, lower); });
        }
        sum = group.sum(sum, share.lanes);
        if (entry >= 0 && share.rank == 0) {
            const T rest = row[entry] - sum;
            const T factor = times_reciprocal(rest, inverse);
            const T kept = defers_division() ? rest : factor;
            row[entry] = kept;
            squares += real_part(kept * conjugate_if(true, factor));
        }
        group.sync();
    }

    // The pivot is in a step's last strip, and no other is longer.
    template <class Keep>
    SP_DEVICE void take(Term<T> term, bool has_pivot, int length, Keep keep)
    {
        const Group<> group;
        const bool leads = has_pivot && group.rank == 0;
        if (term.exists && !leads) strip_sum += term.own * conjugate_if(true, term.theirs);
        if (!has_pivot) return;
        SP_UNROLL
        for (int distance = group.size / 2; distance > 0; distance /= 2) {
            if (distance < length) strip_sum += group.shuffle(strip_sum, group.rank ^ distance);
        }
        if (leads) {
            const T rest = term.own - strip_sum;
            const T factor =
                times_reciprocal(rest, reciprocal_of(as_divisor(real_part(term.theirs))));
            const T kept = defers_division() ? rest : factor;
            keep(kept, factor);
            squares += real_part(kept * conjugate_if(true, factor));
        }
        strip_sum = 0;
    }

    SP_DEVICE T finish(T diagonal, PivotPlace place) const
    {
        return defers_division() ? rules.settle(real_part(diagonal) - squares, place)
                                 : rules.settle_root(diagonal - T(squares), place);
    }
};

template <class T>
using Cholesky = Ic<T, false>;

template <class T>
using CholeskyOrLdl = Ic<T, true>;

} // namespace sp
