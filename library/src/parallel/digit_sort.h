/* A stable radix sort, a pass at a time. Unlike sort.h, it carries several arrays of any item size,
 * and the device can call it off. */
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
    int passes, bits; /* still to do, and of each */
    int64_t slab_runs, slabs;
    int64_t *slab_starts; /* by digit and slab, if there are several */
    sp_indices table;     /* sp_digit_table_length() elements of this type */

    int low_bit;
    sp_indices keys;       /* they move only if they are among the carried */
    const uint8_t *digits; /* if not null, these stand in for the keys */
    sp_carried carried[SP_MOST_CARRIED];
    const int32_t *only_if; /* on the device; null for always */
} sp_digit_sort;

/* A sort of keys below `key_limit`, with no arrays yet. Its table has about `table_room` elements
 * at most. Too little room costs each pass a second count of the digits. */
SP_EXTERN sp_digit_sort sp_digit_sort_of(int64_t length, int64_t key_limit, int64_t table_room);

static inline int64_t sp_digit_table_length(const sp_digit_sort *sort)
{
    return (sort->slab_runs << sort->bits) + 1;
}

/* Does the next pass. If it may be called off, the table must hold zeros. */
SP_EXTERN rocsparse_status sp_sort_by_digit(sp_call *call, sp_digit_sort *sort);
