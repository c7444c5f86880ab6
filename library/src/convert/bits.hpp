// Conversions move values as plain bits of the right size. This is the little that they must know
// of what the bits mean.
#pragma once

#include "parallel/values.hpp"

namespace sp {

// The bits of a value, or of each half of a double complex one, that are 0 in both +0 and -0.
inline uint64_t magnitude_bits(rocsparse_datatype type)
{
    switch (type) {
    case rocsparse_datatype_f16_r:
    case rocsparse_datatype_bf16_r: return INT16_MAX;
    case rocsparse_datatype_f32_r:
    case rocsparse_datatype_f32_c: return uint64_t{INT32_MAX} << 32 | INT32_MAX;
    case rocsparse_datatype_f64_r:
    case rocsparse_datatype_f64_c: return INT64_MAX;
    default: return UINT64_MAX;
    }
}

// -0 is no nonzero, and a NaN is one.
struct IsNonzero {
    uint64_t bits;

    SP_DEVICE void prepare() const {}
    SP_DEVICE bool keeps(Bytes16 value) const { return ((value.low | value.high) & bits) != 0; }
    template <class T>
    SP_DEVICE bool keeps(T value) const
    {
        return (value & static_cast<T>(bits)) != 0;
    }
};

// The low bits of the word, or the word twice.
template <class Bits>
SP_HOST_DEVICE Bits bits_from(uint64_t word)
{
    if constexpr (std::is_same_v<Bits, Bytes16>) {
        return {word, word};
    } else {
        return static_cast<Bits>(word);
    }
}

// What stands for a broken entry in a call that cannot refuse it: a NaN in every floating type.
template <class Bits>
SP_DEVICE Bits spoilt()
{
    return bits_from<Bits>(UINT64_MAX);
}

// Adds up duplicates, in their own type. Integers wrap.
template <class Bits>
struct Adder {
    rocsparse_datatype type;
    Bits nothing; // changes no value that it is added to: -0, if the type has one

    Adder(rocsparse_datatype value_type)
        : type(value_type), nothing(bits_from<Bits>(~magnitude_bits(value_type)))
    {
    }

    SP_DEVICE Bits operator()(Bits a, Bits b) const
    {
        if constexpr (sizeof(Bits) == 16) {
            return {add_as<double>(a.low, b.low), add_as<double>(a.high, b.high)};
        } else if constexpr (sizeof(Bits) == 8) {
            if (type == rocsparse_datatype_f64_r) return add_as<double>(a, b);
            return uint64_t{add_as<float>(uint32_t(a >> 32), uint32_t(b >> 32))} << 32 |
                   add_as<float>(uint32_t(a), uint32_t(b));
        } else if constexpr (sizeof(Bits) == 4) {
            return type == rocsparse_datatype_f32_r ? add_as<float>(a, b) : a + b;
        } else if constexpr (sizeof(Bits) == 2) {
            return type == rocsparse_datatype_f16_r ? add_narrow<Half>(a, b)
                                                    : add_narrow<Bfloat16>(a, b);
        } else {
            return static_cast<Bits>(a + b);
        }
    }

private:
    template <class Real, class Word>
    static SP_DEVICE Word add_as(Word a, Word b)
    {
        return bit_cast<Word>(bit_cast<Real>(a) + bit_cast<Real>(b));
    }

    template <class Narrow>
    static SP_DEVICE uint16_t add_narrow(uint16_t a, uint16_t b)
    {
        return convert<Narrow>(convert<float>(Narrow{a}) + convert<float>(Narrow{b})).bits;
    }
};

} // namespace sp
