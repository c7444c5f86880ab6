/* One pass of a stable radix sort. Unlike sort.h, it carries several arrays of any item size, and
 * the device can call it off. */
#pragma once

#include "core/types.h"

enum {
    SP_MOST_DIGIT_BITS = 8,
    SP_MOST_CARRIED = 3
};

typedef struct {
    const void *from; /* null for none */
    void *to;
    size_t item_size; /* a power of two, up to 16 */
} sp_carried;

typedef struct {
    int64_t length;
    sp_indices keys; /* they move only if they are among the carried */
    int low_bit, bits;
    sp_carried carried[SP_MOST_CARRIED];
    sp_indices table;       /* sp_digit_table_length() + 1 elements that can hold `length` */
    const int32_t *only_if; /* on the device; null for always */
} sp_digit_sort;

SP_EXTERN int64_t sp_digit_table_length(int64_t length, int bits);

/* If it may be called off, the table must hold zeros. */
SP_EXTERN rocsparse_status sp_sort_by_digit(sp_call *call, const sp_digit_sort *pass);
