// Values that are stored in one type and used in a wider one.
#pragma once

#include "parallel/dispatch.hpp"

namespace sp {

struct Half {
    uint16_t bits;
};

struct Bfloat16 {
    uint16_t bits;
};

// Rounds to the nearest value, where it must round.
template <class To, class From>
SP_DEVICE To convert(From value)
{
    if constexpr (std::is_same_v<To, From>) {
        return value;
    } else if constexpr (std::is_same_v<From, Half>) {
        return platform::half_to_float(value.bits);
    } else if constexpr (std::is_same_v<From, Bfloat16>) {
        return bit_cast<float>(uint32_t{value.bits} << 16);
    } else if constexpr (std::is_same_v<To, Half>) {
        return {platform::float_to_half(value)};
    } else if constexpr (std::is_same_v<To, Bfloat16>) {
        const auto bits = bit_cast<uint32_t>(value);
        const bool is_nan = (bits & 0x7fffffffU) > 0x7f800000U;
        return {static_cast<uint16_t>(is_nan ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16)};
    } else {
        return static_cast<To>(value);
    }
}

// An array of T, or of a type that widens to it, seen as T. As with Indices, the stored type costs
// a uniform branch instead of an instantiation.
template <class T>
struct Values {
    void *data;
    rocsparse_datatype type;

    Values(const void *array, rocsparse_datatype stored)
        : data(const_cast<void *>(array)), type(stored)
    {
    }

    SP_DEVICE T operator[](int64_t i) const
    {
        if constexpr (std::is_same_v<T, float>) {
            if (type == rocsparse_datatype_f32_r) return read<float>(i);
            if (type == rocsparse_datatype_f16_r) return read<Half>(i);
            return type == rocsparse_datatype_bf16_r ? read<Bfloat16>(i) : read<int8_t>(i);
        } else if constexpr (std::is_same_v<T, int32_t>) {
            return type == rocsparse_datatype_i8_r ? read<int8_t>(i) : read<T>(i);
        } else if constexpr (std::is_same_v<T, Complex<double>>) {
            if (type == rocsparse_datatype_f32_c) return read<Complex<float>>(i);
            return type == rocsparse_datatype_f64_r ? read<double>(i) : read<T>(i);
        } else {
            return type == rocsparse_datatype_f32_r ? read<float>(i) : read<T>(i);
        }
    }

    // For an array of T, or of a 16-bit type.
    SP_DEVICE void set(int64_t i, T value) const
    {
        if constexpr (std::is_same_v<T, float>) {
            if (type == rocsparse_datatype_f16_r) return write<Half>(i, value);
            if (type == rocsparse_datatype_bf16_r) return write<Bfloat16>(i, value);
        }
        write<T>(i, value);
    }

    // Sets element i to sum + beta * itself, where beta = 0 does not even read it.
    SP_DEVICE void update(int64_t i, T sum, T beta) const
    {
        set(i, beta == T(0) ? sum : sum + beta * (*this)[i]);
    }

private:
    template <class Stored>
    SP_DEVICE T read(int64_t i) const
    {
        return convert<T>(static_cast<const Stored *>(data)[i]);
    }

    template <class Stored>
    SP_DEVICE void write(int64_t i, T value) const
    {
        static_cast<Stored *>(data)[i] = convert<Stored>(value);
    }
};

// Calls work(T{}) with the type in which results of that type are added up.
template <class Work>
rocsparse_status with_sum_type(rocsparse_datatype type, Work work)
{
    if (type == rocsparse_datatype_i32_r) return work(int32_t{});
    return with_floating_type(sp_sum_type(type), work);
}

// Calls work(input, sum) for a dense input that is of the sum's type, or of 8 or 16 bits.
template <class Work>
rocsparse_status with_input_and_sum_type(rocsparse_datatype input, rocsparse_datatype sum,
                                         Work work)
{
    if (sum == rocsparse_datatype_i32_r) return work(int8_t{}, int32_t{});
    switch (input) {
    case rocsparse_datatype_i8_r: return work(int8_t{}, float{});
    case rocsparse_datatype_f16_r: return work(Half{}, float{});
    case rocsparse_datatype_bf16_r: return work(Bfloat16{}, float{});
    default: return with_floating_type(input, [&](auto value) { return work(value, value); });
    }
}

} // namespace sp
