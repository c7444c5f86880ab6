#include "convert/values.h"

#include "parallel/values.hpp"

using namespace sp;

namespace {

// Of the two floats around the value, the one with an odd last bit, unless it is exact. To round
// that to 16 bits gives what rounding the value would; the nearest float might make a tie.
SP_DEVICE float rounded_to_odd(double value)
{
    const auto nearest = static_cast<float>(value);
    if (!(nearest < value || nearest > value)) return nearest;
    const uint32_t overshoot = magnitude(nearest) > magnitude(value) ? 1 : 0;
    return bit_cast<float>((bit_cast<uint32_t>(nearest) - overshoot) | 1U);
}

// A double holds every value of every real type, and each part of a complex one.
template <class To>
struct RetypeParts {
    const void *from;
    rocsparse_datatype type; // a real one
    To *to;
    bool adds_imaginary_zeros;

    SP_DEVICE void operator()(int64_t i) const
    {
        if (!adds_imaginary_zeros) {
            to[i] = rounded(read(i));
            return;
        }
        to[2 * i] = rounded(read(i));
        to[2 * i + 1] = To{};
    }

    SP_DEVICE double read(int64_t i) const
    {
        switch (type) {
        case rocsparse_datatype_f64_r: return static_cast<const double *>(from)[i];
        case rocsparse_datatype_f32_r: return static_cast<const float *>(from)[i];
        case rocsparse_datatype_f16_r: return convert<float>(static_cast<const Half *>(from)[i]);
        case rocsparse_datatype_bf16_r:
            return convert<float>(static_cast<const Bfloat16 *>(from)[i]);
        case rocsparse_datatype_i8_r: return static_cast<const int8_t *>(from)[i];
        case rocsparse_datatype_u8_r: return static_cast<const uint8_t *>(from)[i];
        case rocsparse_datatype_i32_r: return static_cast<const int32_t *>(from)[i];
        default: return static_cast<const uint32_t *>(from)[i];
        }
    }

    static SP_DEVICE To rounded(double value)
    {
        if constexpr (sizeof(To) == 2) {
            return convert<To>(rounded_to_odd(value));
        } else {
            return static_cast<To>(value);
        }
    }
};

template <class Work>
rocsparse_status with_part_type(rocsparse_datatype type, Work work)
{
    switch (sp_real_part_type(type)) {
    case rocsparse_datatype_f64_r: return work(double{});
    case rocsparse_datatype_f32_r: return work(float{});
    case rocsparse_datatype_f16_r: return work(Half{});
    case rocsparse_datatype_bf16_r: return work(Bfloat16{});
    default: return work(int32_t{}); // which only bytes become, so u32_r has the same bits
    }
}

template <class Real>
struct Conjugate {
    Real *parts;

    SP_DEVICE void operator()(int64_t i) const { parts[2 * i + 1] = -parts[2 * i + 1]; }
};

} // namespace

bool sp_can_retype(rocsparse_datatype from, rocsparse_datatype to)
{
    if (from == to || sp_is_complex(to)) return true;
    if (sp_is_floating(to) || sp_is_16_bit(to)) return !sp_is_complex(from);
    if (from == rocsparse_datatype_u8_r) return sp_value_size(to) > 1;
    return from == rocsparse_datatype_i8_r && to == rocsparse_datatype_i32_r;
}

rocsparse_status sp_retype_values(sp_call *call, int64_t count, rocsparse_datatype from_type,
                                  const void *from, rocsparse_datatype to_type, void *to)
{
    const int64_t parts = sp_is_complex(from_type) ? 2 * count : count;
    return with_part_type(to_type, [&](auto part) {
        using To = decltype(part);
        return for_each(call, parts,
                        RetypeParts<To>{from, sp_real_part_type(from_type), static_cast<To *>(to),
                                        sp_is_complex(to_type) && !sp_is_complex(from_type)});
    });
}

rocsparse_status sp_conjugate_values(sp_call *call, int64_t count, rocsparse_datatype type,
                                     void *values)
{
    if (!sp_is_complex(type)) return rocsparse_status_success;
    return with_real_type(sp_real_part_type(type), [&](auto part) {
        using Real = decltype(part);
        return for_each(call, count, Conjugate<Real>{static_cast<Real *>(values)});
    });
}
