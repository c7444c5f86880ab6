// Neighbouring values of any type in a CPU's vectors. A complex one takes two elements.
#pragma once

#include "parallel/multiply_add.hpp"
#include "parallel/parts.hpp"
#include "parallel/values.hpp"

#include <algorithm>
#include <utility>

namespace sp {

// That many bytes of values of type T. Unlike a bare vector, it can be passed to a function that is
// compiled for any instructions.
template <class T, int Bytes>
struct Vector {
    using Real = RealOf<T>;
    static constexpr int size = Bytes / sizeof(T);
    static constexpr int reals = Bytes / sizeof(Real);
    using Reals [[gnu::vector_size(Bytes), gnu::aligned(sizeof(Real))]] = Real;

    Reals of;

    // From values of type T or of a narrower one, in code that with_vectors gives `Widest` bytes.
    template <int Widest, class X>
    static Vector load(const X *from)
    {
        Vector loaded;
        if constexpr (std::is_same_v<X, T>) {
            std::memcpy(&loaded.of, from, Bytes);
        } else {
            Real widened[reals];
            if constexpr (Widest == 16) {
                std::transform(from, from + reals, widened, convert<Real, X>);
            } else if constexpr (std::is_same_v<X, Half>) {
                platform::Widening<reals>::halves(from, widened);
            } else if constexpr (std::is_same_v<X, Bfloat16>) {
                platform::Widening<reals>::bfloats(from, widened);
            } else {
                int32_t integers[reals];
                platform::Widening<reals>::bytes(from, integers);
                std::copy_n(integers, reals, widened);
            }
            std::memcpy(&loaded.of, widened, Bytes);
        }
        return loaded;
    }

    void store(T *to) const { std::memcpy(static_cast<void *>(to), &of, Bytes); }

    // The parts of each complex value, exchanged.
    Vector swapped() const { return swapped(std::make_index_sequence<reals>{}); }

    // Each complex value times i.
    Vector turned() const { return turned(std::make_index_sequence<reals>{}); }

    Vector times(T factor) const
    {
        if constexpr (is_complex<T>) {
            return {factor.x * of + factor.y * turned().of};
        } else {
            return {factor * of};
        }
    }

    // Adds factor * other, fused where the CPU can, but for double complex.
    template <int Widest>
    void add_product(T factor, const Vector &other)
    {
        if constexpr (std::is_floating_point_v<T> && Widest > 16) {
            add_fused(factor, other);
        } else if constexpr (!is_complex<T>) {
            of += factor * other.of;
        } else if constexpr (sizeof(Real) == 8) {
            of += other.times(factor).of;
        } else if constexpr (Widest > 16) {
            add_fused_complex(factor, other, std::make_index_sequence<reals>{});
        } else {
            for (int i = 0; i < reals; i += 2) {
                const T sum =
                    multiply_add(factor, T{other.of[i], other.of[i + 1]}, T{of[i], of[i + 1]});
                of[i] = sum.x;
                of[i + 1] = sum.y;
            }
        }
    }

private:
    template <class Factor>
    void add_fused(Factor factor, const Vector &other)
    {
        using Bare [[gnu::vector_size(Bytes)]] = Real; // which is aligned
        const Bare others = other.of;
        Bare sums = of;
        platform::Fusing<Bytes>::add(factor, others, sums);
        of = sums;
    }

    template <size_t... I>
    void add_fused_complex(T factor, const Vector &other, std::index_sequence<I...> /*indices*/)
    {
        const Vector real_parts{__builtin_shufflevector(other.of, other.of, (I & ~1)...)};
        const Vector imaginary_parts{__builtin_shufflevector(other.of, other.of, (I | 1)...)};
        add_fused(bit_cast<uint64_t>(factor), real_parts);
        add_fused(bit_cast<uint64_t>(T{-factor.y, factor.x}), imaginary_parts);
    }

    template <size_t... I>
    Vector swapped(std::index_sequence<I...> /*indices*/) const
    {
        return {__builtin_shufflevector(of, of, (I ^ 1)...)};
    }

    template <size_t... I>
    Vector turned(std::index_sequence<I...> /*indices*/) const
    {
        return {swapped().of * Reals{Real(I % 2 ? 1 : -1)...}};
    }
};

// convert<T>(value), in code that with_vectors gives that many bytes.
template <class T, int Widest, class X>
T widen(X value)
{
    if constexpr (std::is_same_v<X, Half> && Widest > 16) {
        return platform::half_by_instruction(value.bits);
    } else {
        return convert<T>(value);
    }
}

} // namespace sp
