/* A stable radix sort, a pass at a time. Unlike sort.h, it carries several arrays of any item size,
 * and the device can call it off. */
#pragma once

#include "parallel/survey.h"

enum {
    SP_MOST_DIGIT_BITS = 8,
    SP_MOST_CARRIED = 3
};

/* An array that the passes move to and fro. The last leaves it in `result`. */
typedef struct {
    void *from; /* where it lies now, which is only read; null for no array */
    void *result, *spare;
    size_t item_size; /* a power of two, up to 16 */
} sp_carried;

typedef struct {
    /* The items are those of the extent, which may be fewer than there is room for. The first pass
     * finds them where it says, and every pass leaves them at the start of its target. */
    sp_extent items;
    int passes, bits; /* still to do, and of each */
    int64_t slab_runs, slabs;
    int64_t *slab_starts; /* by digit and slab, if there are several */
    sp_indices table;     /* sp_digit_table_length() elements of this type */

    int low_bit;
    sp_indices keys;       /* their type and base: they are the first carried array */
    const uint8_t *digits; /* if not null, these stand in for the keys */
    sp_carried carried[SP_MOST_CARRIED];
    const int32_t *only_if; /* on the device; null for always */
} sp_digit_sort;

/* A sort of keys below `key_limit`, with no arrays yet. Its table has about `table_room` elements
 * at most. Too little room costs each pass a second count of the digits. */
SP_EXTERN sp_digit_sort sp_digit_sort_of(sp_extent items, int64_t key_limit, int64_t table_room);

static inline int64_t sp_digit_table_length(const sp_digit_sort *sort)
{
    return (sort->slab_runs << sort->bits) + 1;
}

/* Takes a spare for the array from scratch. Its `from` is then whichever of the two the first pass
 * does not write: put the items there, or point it to where they are. */
SP_EXTERN rocsparse_status sp_carry(sp_call *call, const sp_digit_sort *sort, void *result,
                                    size_t item_size, sp_carried *array);

/* Does the next pass. If it may be called off, the table must hold zeros. */
SP_EXTERN rocsparse_status sp_sort_by_digit(sp_call *call, sp_digit_sort *sort);
