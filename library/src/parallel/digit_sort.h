/* A stable radix sort, a pass at a time. Unlike sort.h, it carries several arrays of any item size,
 * and the device can call it off. */
#pragma once

#include "parallel/survey.h"

enum {
    SP_MOST_DIGIT_BITS = 8, /* of a digit that must fit a byte */
    SP_MOST_CARRIED = 2
};

/* What the first pass takes as an array's items. It makes up the last two kinds, as indices. */
typedef enum {
    SP_STORED_ITEMS,
    SP_ITEM_LINES, /* of the extent's offsets */
    SP_ITEM_POSITIONS
} sp_item_origin;

/* An array that the passes move to and fro. The last leaves it in `result`. */
typedef struct {
    void *from; /* where it lies now, which is only read; null for no array */
    void *result, *spare;
    size_t item_size; /* a power of two, up to 16 */
    sp_item_origin origin;
    int base; /* of items that are made up */
} sp_carried;

/* What the launches of a sort tell each other, on the device. */
typedef struct {
    int64_t *digit_counts; /* by pass and digit */
    int64_t *slab_counts;  /* the same for the slabs so far, in two copies that take turns */
    int32_t *is_broken;
    sp_indices first_lines; /* by run, if an array wants the lines */
    int32_t *tickets;       /* by tag */
    uint32_t *table;        /* by run of a slab, and digit */
} sp_digit_tally;

typedef struct {
    /* The items are those of the extent, which may be fewer than there is room for. The first pass
     * finds them where it says, and every pass leaves them at the start of its target. */
    sp_extent items;
    int64_t key_limit;
    int passes, bits_left; /* still to do */
    int widest;            /* of the digits, in bits */
    int64_t slab_runs;

    sp_carried keys;
    int key_base;
    const uint8_t *digits; /* if not null, these stand in for the keys */
    sp_carried carried[SP_MOST_CARRIED];
    const int32_t *only_if; /* on the device; null for always */

    /* Unless its data is null, the last pass writes no keys, but the key_limit + 1 offsets at which
     * they start. The last is -1 if the extent or a key is broken. */
    sp_indices key_offsets;

    sp_digit_tally tally;
    int low_bit, passes_done;
    int64_t launches;
} sp_digit_sort;

/* A sort of keys below `key_limit`, with no arrays yet. Its table has about `table_room` elements
 * at most. Too little room costs each pass more launches. */
SP_EXTERN sp_digit_sort sp_digit_sort_of(sp_extent items, int64_t key_limit, int64_t table_room,
                                         bool has_byte_digits);

/* Takes a spare for the array from scratch. Its `from` is then whichever of the two the first pass
 * does not write: put the items there, or point it to where they are. */
SP_EXTERN rocsparse_status sp_carry(sp_call *call, const sp_digit_sort *sort, void *result,
                                    size_t item_size, sp_carried *array);

/* The scratch that sp_count_digits takes. */
SP_EXTERN size_t sp_digit_tally_size(const sp_digit_sort *sort);

/* Comes before the passes, and must see the keys that they will. Raises the alarm if one is not
 * below the limit, or if the extent's offsets do not ascend from their base. */
SP_EXTERN rocsparse_status sp_count_digits(sp_call *call, sp_digit_sort *sort, sp_indices keys,
                                           int stride);

/* Does the next pass. */
SP_EXTERN rocsparse_status sp_sort_by_digit(sp_call *call, sp_digit_sort *sort);
