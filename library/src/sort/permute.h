/* Moving the arrays of a batch by one permutation. */
#pragma once

#include "core/types.h"

/* An array of `length` items for each of `count` matrices. The strides count items, and `from` may
 * have one of 0. */
typedef struct {
    const void *from;
    void *to;
    size_t item_size;
    int64_t length, count;
    int64_t from_stride, to_stride;
} sp_move;

/* Item i of each target becomes item order[i] of its source. If the two start at one address, that
 * takes scratch for all the items. */
SP_EXTERN rocsparse_status sp_permute(sp_call *call, sp_move move, sp_indices order);

/* The same with no change of order. */
SP_EXTERN rocsparse_status sp_copy_items(sp_call *call, sp_move move);

/* For indices. Sets *member to the last whose source differs from the first, or to 0. Blocks. */
SP_EXTERN rocsparse_status sp_find_unlike_source(sp_call *call, sp_move move, int64_t *member);
