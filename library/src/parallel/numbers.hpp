// Arithmetic that reads the same for real and complex values, and typed forms of scalars and
// indices.
#pragma once

#include "core/types.h"
#include "parallel/kernel.hpp"

#include <cfloat>
#include <cmath>
#include <type_traits>

namespace sp {

template <class Real>
using Complex = rocsparse_complex_num<Real>;

template <class T>
struct RealPart {
    using Real = T;
};

template <class T>
struct RealPart<Complex<T>> {
    using Real = T;
};

template <class T>
using RealOf = typename RealPart<T>::Real;

template <class T>
constexpr bool is_complex = !std::is_same_v<T, RealOf<T>>;

template <class To, class From>
SP_HOST_DEVICE To bit_cast(From from)
{
    static_assert(sizeof(To) == sizeof(From));
    To to;
    __builtin_memcpy(&to, &from, sizeof to);
    return to;
}

template <class T>
SP_HOST_DEVICE T conjugate_if(bool wanted, T value)
{
    if constexpr (is_complex<T>) value.y = wanted ? -value.y : value.y;
    return value;
}

SP_DEVICE float magnitude(float value)
{
    return ::fabsf(value);
}

SP_DEVICE double magnitude(double value)
{
    return ::fabs(value);
}

// The square root is exact where hypot need not be, as for 3 + 4i; hypot is for the extremes.
template <class Real>
SP_DEVICE Real magnitude(Complex<Real> value)
{
    const double x = value.x;
    const double y = value.y;
    const double square = x * x + y * y;
    const bool is_safe = square > 1e-290 && square < 1e290;
    return static_cast<Real>(is_safe ? ::sqrt(square) : ::hypot(x, y));
}

template <class T>
SP_DEVICE RealOf<T> real_part(T value)
{
    if constexpr (is_complex<T>) {
        return value.x;
    } else {
        return value;
    }
}

// Within a factor of 1.5 of the magnitude, but cheaper, and it never overflows.
template <class T>
SP_DEVICE RealOf<T> largest_part(T value)
{
    if constexpr (is_complex<T>) {
        return larger(magnitude(value.x), magnitude(value.y));
    } else {
        return magnitude(value);
    }
}

// Each part by itself, so that an infinite one does not make a NaN of the other.
template <class T>
SP_DEVICE T times_real(T value, RealOf<T> factor)
{
    if constexpr (is_complex<T>) {
        return {value.x * factor, value.y * factor};
    } else {
        return value * factor;
    }
}

// The values whose reciprocals are safe, and how to move the others among them without rounding.
template <class T>
struct SafeRange {
    using Real = RealOf<T>;
    static constexpr Real most = static_cast<Real>(sizeof(Real) == 4 ? 0x1p60 : 0x1p500);
    static constexpr Real least = 1 / most;

    static SP_DEVICE bool excludes(T value)
    {
        const Real size = largest_part(value);
        return __builtin_expect(size < least || size > most, false);
    }

    // A power of 2. It leaves a tiny value below 1 and a huge one above, so a dividend that is
    // scaled with it overflows or underflows only if the quotient does.
    static SP_DEVICE Real scale_for(T value)
    {
        const Real size = largest_part(value);
        return size < least ? +most : size > most ? +least : Real(1);
    }

    static SP_DEVICE Real inverse_of(Real scale)
    {
        return scale > 1 ? +least : scale < 1 ? +most : Real(1);
    }

    // One infinite part is enough to make a quotient 0, and two would make it NaN.
    static SP_DEVICE T scaled_divisor(T divisor, Real scale)
    {
        if constexpr (is_complex<T>) {
            if (magnitude(divisor.x) == Real(INFINITY)) return divisor.x;
        }
        return times_real(divisor, scale);
    }
};

// dividend / divisor, right to a few roundings however tiny or huge they are. It is 0 for an
// infinite divisor, and not finite for a zero one.
template <class T>
SP_DEVICE T quotient(T dividend, T divisor)
{
    if constexpr (is_complex<T>) {
        using Range = SafeRange<T>;
        RealOf<T> correction = 1;
        if (Range::excludes(dividend) || Range::excludes(divisor)) {
            const RealOf<T> above = Range::scale_for(dividend);
            const RealOf<T> below = Range::scale_for(divisor);
            dividend = times_real(dividend, above);
            divisor = Range::scaled_divisor(divisor, below);
            correction = below * Range::inverse_of(above);
        }
        return times_real(dividend / divisor, correction);
    } else {
        return dividend / divisor;
    }
}

// The same for a divisor that is known early, or that serves many dividends. A plain 1 / divisor
// would overflow for a tiny one, and lose bits for a huge one.
template <class T>
struct Reciprocal {
    RealOf<T> scale = 1; // and another only for such divisors
    T of_scaled;

    Reciprocal() = default;

    SP_DEVICE explicit Reciprocal(T divisor)
    {
        if (SafeRange<T>::excludes(divisor)) {
            scale = SafeRange<T>::scale_for(divisor);
            divisor = SafeRange<T>::scaled_divisor(divisor, scale);
        }
        of_scaled = T(1) / divisor;
    }

    SP_DEVICE T times(T dividend) const { return times_real(dividend, scale) * of_scaled; }
};

// A product whose roundings do not depend on what a compiler chooses to fuse, for routines whose
// results programs compare with std::fma to the last bits.
template <class T>
SP_DEVICE T fused_product(T a, T b)
{
    return a * b;
}

template <class Real>
SP_DEVICE Complex<Real> fused_product(Complex<Real> a, Complex<Real> b)
{
    return {std::fma(a.x, b.x, -(a.y * b.y)), std::fma(a.y, b.x, a.x * b.y)};
}

// A load of data that is not needed again, which should not push other data out of the caches.
template <class T>
SP_DEVICE T load_once(const T *from)
{
    if constexpr (std::is_arithmetic_v<T>) {
        return platform::load_once(from);
    } else {
        return *from;
    }
}

// Returns the earlier value. The two parts of a complex one are added separately.
template <class T>
SP_DEVICE T atomic_add(T *to, T value)
{
    if constexpr (is_complex<T>) {
        return {platform::atomic_add(&to->x, value.x), platform::atomic_add(&to->y, value.y)};
    } else {
        return platform::atomic_add(to, value);
    }
}

// The same for a block's shared memory.
template <class T>
SP_DEVICE T shared_add(T *to, T value)
{
    if constexpr (is_complex<T>) {
        return {platform::shared_add(&to->x, value.x), platform::shared_add(&to->y, value.y)};
    } else {
        return platform::shared_add(to, value);
    }
}

// A scalar argument as a T. A kernel calls fetch() once, and then uses `value`.
template <class T>
struct Scalar {
    T value;
    const void *device;
    rocsparse_datatype type;

    Scalar(const sp_scalar &scalar)
        : value(from_parts(scalar.real, scalar.imaginary)), device(scalar.device), type(scalar.type)
    {
    }

    SP_DEVICE T fetch()
    {
        if (!device) return value;
        if (type == rocsparse_datatype_f64_r || type == rocsparse_datatype_f64_c) {
            value = read<double>(type == rocsparse_datatype_f64_c);
        } else if (type == rocsparse_datatype_i32_r) {
            value = read<int32_t>(false);
        } else {
            value = read<float>(type == rocsparse_datatype_f32_c);
        }
        device = nullptr;
        return value;
    }

private:
    template <class Part>
    static SP_HOST_DEVICE T from_parts(Part real, [[maybe_unused]] Part imaginary)
    {
        if constexpr (is_complex<T>) {
            return {static_cast<RealOf<T>>(real), static_cast<RealOf<T>>(imaginary)};
        } else {
            return static_cast<T>(real);
        }
    }

    template <class Part>
    SP_DEVICE T read(bool has_imaginary) const
    {
        const auto *parts = static_cast<const Part *>(device);
        return from_parts<Part>(parts[0], has_imaginary ? parts[1] : 0);
    }
};

// sum + beta * y, where beta = 0 does not even read y, so that a NaN there does not survive.
template <class T>
SP_DEVICE T plus_scaled(T sum, T beta, const T &y)
{
    return beta == T(0) ? sum : sum + beta * y;
}

// Offsets or indices of either width, seen as zero-based. The width costs a uniform branch instead
// of an instantiation; only arrays that a hot loop reads for every entry deserve a template.
struct Indices {
    void *data;
    bool is_wide;
    int base;

    Indices(const sp_indices &indices)
        : data(indices.data), is_wide(indices.type == rocsparse_indextype_i64), base(indices.base)
    {
    }

    rocsparse_indextype type() const
    {
        return is_wide ? rocsparse_indextype_i64 : rocsparse_indextype_i32;
    }

    SP_DEVICE int64_t operator[](int64_t i) const
    {
        return (is_wide ? static_cast<const int64_t *>(data)[i]
                        : static_cast<const int32_t *>(data)[i]) -
               base;
    }

    // With its base, and with no branch. For indices that fit 32 bits, whatever their width.
    SP_DEVICE uint32_t stored_low_half(int64_t i) const
    {
        return static_cast<const uint32_t *>(data)[i << (is_wide ? 1 : 0)];
    }

    SP_DEVICE void set(int64_t i, int64_t value) const
    {
        if (is_wide) {
            static_cast<int64_t *>(data)[i] = value + base;
        } else {
            static_cast<int32_t *>(data)[i] = static_cast<int32_t>(value + base);
        }
    }
};

// The least b for which 2^b is not less than the count.
SP_HOST_DEVICE constexpr int bits_to_number(int64_t count)
{
    int bits = 0;
    while (int64_t{1} << bits < count) {
        ++bits;
    }
    return bits;
}

// One comparison, since a negative index becomes a huge unsigned one.
SP_DEVICE bool is_inside(int64_t index, int64_t size)
{
    return static_cast<uint64_t>(index) < static_cast<uint64_t>(size);
}

} // namespace sp
