// The test for a nonzero, by its bits: -0 is none, and a NaN is one.
#pragma once

#include "parallel/dispatch.hpp"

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

} // namespace sp
