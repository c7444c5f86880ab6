/** \file
 *  \brief Complex numbers: plain structs in C, and the same bytes with operators in C++. */
#ifndef ROCSPARSE_COMPLEX_TYPES_H
#define ROCSPARSE_COMPLEX_TYPES_H

#include "rocsparse-export.h"

#if !defined(__cplusplus) || __cplusplus < 201402L

/** x + iy in single precision. */
typedef struct {
    float x; /**< The real part. */
    float y; /**< The imaginary part. */
} rocsparse_float_complex;

/** x + iy in double precision. */
typedef struct {
    double x; /**< The real part. */
    double y; /**< The imaginary part. */
} rocsparse_double_complex;

#else

/* Programs include C headers inside extern "C", where a template may not stand. */
extern "C++" {

#include <cmath>
#include <complex>
#include <ostream>

/** x + iy, usable in host and device code. */
template <typename T>
class rocsparse_complex_num {
    using Complex = rocsparse_complex_num;

public:
    using value_type = T;
    T x, y;

    rocsparse_complex_num() = default;
    ROCSPARSE_HOST_DEVICE constexpr rocsparse_complex_num(T re, T im = 0) : x(re), y(im) {}
    template <typename U>
    ROCSPARSE_HOST_DEVICE constexpr rocsparse_complex_num(rocsparse_complex_num<U> z)
        : x(static_cast<T>(z.x)), y(static_cast<T>(z.y))
    {
    }
    constexpr rocsparse_complex_num(const std::complex<T> &z) : x(z.real()), y(z.imag()) {}
    constexpr operator std::complex<T>() const { return {x, y}; }
    ROCSPARSE_HOST_DEVICE constexpr explicit operator bool() const { return x != 0 || y != 0; }

    ROCSPARSE_HOST_DEVICE constexpr T real() const { return x; }
    ROCSPARSE_HOST_DEVICE constexpr T imag() const { return y; }
    ROCSPARSE_HOST_DEVICE void real(T re) { x = re; }
    ROCSPARSE_HOST_DEVICE void imag(T im) { y = im; }

    ROCSPARSE_HOST_DEVICE Complex operator+() const { return *this; }
    ROCSPARSE_HOST_DEVICE Complex operator-() const { return {-x, -y}; }
    ROCSPARSE_HOST_DEVICE Complex &operator+=(Complex z) { return *this = *this + z; }
    ROCSPARSE_HOST_DEVICE Complex &operator-=(Complex z) { return *this = *this - z; }
    ROCSPARSE_HOST_DEVICE Complex &operator*=(Complex z) { return *this = *this * z; }
    ROCSPARSE_HOST_DEVICE Complex &operator/=(Complex z) { return *this = *this / z; }

    friend ROCSPARSE_HOST_DEVICE Complex operator+(Complex a, Complex b)
    {
        return {a.x + b.x, a.y + b.y};
    }
    friend ROCSPARSE_HOST_DEVICE Complex operator-(Complex a, Complex b)
    {
        return {a.x - b.x, a.y - b.y};
    }
    friend ROCSPARSE_HOST_DEVICE Complex operator*(Complex a, Complex b)
    {
        return {a.x * b.x - a.y * b.y, a.y * b.x + a.x * b.y};
    }
    /* Smith's method: b's squared modulus, which may overflow, is never formed.
     * No friend's body names T, which makes clang 14 and 15 crash. */
    friend ROCSPARSE_HOST_DEVICE Complex operator/(Complex a, Complex b)
    {
        if ((b.x < 0 ? -b.x : b.x) < (b.y < 0 ? -b.y : b.y)) {
            a = {a.y, -a.x};
            b = {b.y, -b.x};
        }
        const auto ratio = b.y / b.x;
        const auto scale = b.x + b.y * ratio;
        return {(a.x + a.y * ratio) / scale, (a.y - a.x * ratio) / scale};
    }
    friend ROCSPARSE_HOST_DEVICE bool operator==(Complex a, Complex b)
    {
        return a.x == b.x && a.y == b.y;
    }
    friend ROCSPARSE_HOST_DEVICE bool operator!=(Complex a, Complex b) { return !(a == b); }
    friend std::ostream &operator<<(std::ostream &out, Complex z)
    {
        return out << std::complex<decltype(z.x)>(z.x, z.y);
    }
};

/* Where the precisions differ, the left operand's decides. */
#define ROCSPARSE_MIXED_OPERATOR(sign)                                   \
    template <typename T, typename U>                                    \
    ROCSPARSE_HOST_DEVICE auto operator sign(rocsparse_complex_num<T> a, \
                                             rocsparse_complex_num<U> b) \
    {                                                                    \
        return a sign rocsparse_complex_num<T>(b);                       \
    }
ROCSPARSE_MIXED_OPERATOR(+)
ROCSPARSE_MIXED_OPERATOR(-)
ROCSPARSE_MIXED_OPERATOR(*)
ROCSPARSE_MIXED_OPERATOR(/)
ROCSPARSE_MIXED_OPERATOR(==)
ROCSPARSE_MIXED_OPERATOR(!=)
#undef ROCSPARSE_MIXED_OPERATOR

using rocsparse_float_complex = rocsparse_complex_num<float>;
using rocsparse_double_complex = rocsparse_complex_num<double>;

/* Programs written for rocSPARSE call these with the std:: prefix. */
namespace std { // NOLINT(cert-dcl58-cpp)

template <typename T>
ROCSPARSE_HOST_DEVICE T real(const rocsparse_complex_num<T> &z)
{
    return z.x;
}

template <typename T>
ROCSPARSE_HOST_DEVICE T imag(const rocsparse_complex_num<T> &z)
{
    return z.y;
}

template <typename T>
ROCSPARSE_HOST_DEVICE rocsparse_complex_num<T> conj(const rocsparse_complex_num<T> &z)
{
    return {z.x, -z.y};
}

template <typename T>
ROCSPARSE_HOST_DEVICE T norm(const rocsparse_complex_num<T> &z)
{
    return z.x * z.x + z.y * z.y;
}

template <typename T>
ROCSPARSE_HOST_DEVICE T abs(const rocsparse_complex_num<T> &z)
{
    return static_cast<T>(::hypot(static_cast<double>(z.x), static_cast<double>(z.y)));
}

/* Each part is rounded twice, in the order that rocSPARSE's is. */
template <typename T>
ROCSPARSE_HOST_DEVICE rocsparse_complex_num<T> fma(rocsparse_complex_num<T> a,
                                                   rocsparse_complex_num<T> b,
                                                   rocsparse_complex_num<T> c)
{
    return {fma(-a.y, b.y, fma(a.x, b.x, c.x)), fma(a.x, b.y, fma(a.y, b.x, c.y))};
}

} // namespace std
}

#endif
#endif
