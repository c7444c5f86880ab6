/** \file
 *  \brief bfloat16: the upper 16 bits of a float. */
#ifndef ROCSPARSE_BFLOAT16_H
#define ROCSPARSE_BFLOAT16_H

#include "rocsparse-export.h"

#include <stdint.h>

#if !defined(__cplusplus) || __cplusplus < 201402L

/** The element type of rocsparse_datatype_bf16_r. */
typedef struct {
    uint16_t data; /**< The bits. */
} rocsparse_bfloat16;

#else

/** The element type of rocsparse_datatype_bf16_r. It converts to float for arithmetic,
 *  comparison and printing, and back by rounding to the nearest, ties to even. */
struct rocsparse_bfloat16 {
    uint16_t data;

    rocsparse_bfloat16() = default;
    ROCSPARSE_HOST_DEVICE rocsparse_bfloat16(float value)
    {
        uint32_t bits = 0;
        __builtin_memcpy(&bits, &value, sizeof bits);
        const bool is_nan = (bits & 0x7fffffffU) > 0x7f800000U;
        /* Rounding could turn a NaN into an infinity, so a NaN gets its quiet bit instead. */
        bits = is_nan ? bits | 0x400000U : bits + 0x7fffU + (bits >> 16 & 1U);
        data = static_cast<uint16_t>(bits >> 16);
    }
    ROCSPARSE_HOST_DEVICE operator float() const
    {
        const uint32_t bits = static_cast<uint32_t>(data) << 16;
        float value = 0;
        __builtin_memcpy(&value, &bits, sizeof value);
        return value;
    }

    ROCSPARSE_HOST_DEVICE rocsparse_bfloat16 &operator+=(float b) { return *this = *this + b; }
    ROCSPARSE_HOST_DEVICE rocsparse_bfloat16 &operator-=(float b) { return *this = *this - b; }
    ROCSPARSE_HOST_DEVICE rocsparse_bfloat16 &operator*=(float b) { return *this = *this * b; }
    ROCSPARSE_HOST_DEVICE rocsparse_bfloat16 &operator/=(float b) { return *this = *this / b; }
};

#endif
#endif
