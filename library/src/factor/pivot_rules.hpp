// What becomes of a pivot once it is computed: the boost, the report, and the division by it.
#pragma once

#include "factor/factor.h"
#include "parallel/numbers.hpp"

namespace sp {

// A zero pivot divides as a NaN. An infinity would leave zeros in the rows after the next, and
// those would look sound again.
template <class T>
SP_DEVICE T as_divisor(T pivot)
{
    return pivot == T(0) ? times_real(T(1), RealOf<T>(NAN)) : pivot;
}

// The pivots of IC0 and LDL are real, whatever the matrix.
template <class T>
SP_DEVICE T times_reciprocal(T dividend, const Reciprocal<RealOf<T>> &reciprocal)
{
    return times_real(times_real(dividend, reciprocal.scale), reciprocal.of_scaled);
}

// Where a pivot is reported.
struct PivotPlace {
    int member, row;
};

template <class T>
struct PivotRules {
    using Real = RealOf<T>;

    Scalar<double> singular_tolerance, boost_tolerance;
    Scalar<T> boost_value;
    bool boosts;
    sp_pivots *pivots;

    PivotRules(const sp_factor_settings &settings, sp_pivots *found)
        : singular_tolerance(settings.singular_tolerance),
          boost_tolerance(settings.boost_tolerance), boost_value(settings.boost_value),
          boosts(settings.boosts), pivots(found)
    {
    }

    // The entry that LU or LDL stores for that pivot.
    SP_DEVICE T settle(T pivot, PivotPlace place) const
    {
        const double size = magnitude(pivot);
        if (boosts) {
            if (size <= value_of(boost_tolerance)) pivot = boosted(pivot);
        } else if (size <= value_of(singular_tolerance)) {
            atomic_min(&pivots[place.member].singular, place.row);
        }
        if (pivot == T(0)) atomic_min(&pivots[place.member].zero, place.row);
        return pivot;
    }

    // The same for Cholesky's method, from the pivot's square. A negative one is singular.
    SP_DEVICE T settle_root(T square, PivotPlace place) const
    {
        const double root = ::sqrt(static_cast<double>(magnitude(square)));
        const double signed_root = real_part(square) < 0 ? -root : root;
        if (square == T(real_part(square)) && signed_root <= value_of(singular_tolerance)) {
            atomic_min(&pivots[place.member].singular, place.row);
        }
        if (square == T(0)) atomic_min(&pivots[place.member].zero, place.row);
        return static_cast<Real>(root);
    }

private:
    // Fetches into a copy, so that the kernel's argument takes no registers.
    template <class Value>
    static SP_DEVICE Value value_of(Scalar<Value> scalar)
    {
        return scalar.fetch();
    }

    // The boost's magnitude, with the pivot's sign or phase.
    SP_DEVICE T boosted(T pivot) const
    {
        const Real boost = magnitude(value_of(boost_value));
        if (pivot == T(0)) return boost;
        if constexpr (is_complex<T>) {
            const T scaled = times_real(pivot, SafeRange<T>::scale_for(pivot));
            const Real size = magnitude(scaled);
            return {boost * (scaled.x / size), boost * (scaled.y / size)};
        } else {
            return pivot < 0 ? -boost : boost;
        }
    }
};

} // namespace sp
