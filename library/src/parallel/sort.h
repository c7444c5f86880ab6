/* A stable radix sort, and the permutations that go with it. */
#pragma once

#include "core/types.h"

/* Two arrays of 32- or 64-bit elements. Keys count as unsigned, as stored: bases are ignored. */
typedef struct {
    sp_indices keys, payload;
} sp_pairs;

/* How many bits the keys from 0 to `largest` need. At least 1. */
static inline int sp_bits_for(int64_t largest)
{
    return largest > 1 ? 64 - __builtin_clzll((unsigned long long)largest) : 1;
}

/* Sorts by the low `bits` of the keys. `spare` has the types of `pairs`. Overwrites both, and swaps
 * them if need be, so that *pairs ends up sorted. */
SP_EXTERN rocsparse_status sp_sort_pairs(sp_call *call, int64_t length, int bits, sp_pairs *pairs,
                                         sp_pairs *spare);

/* order[i] becomes the position of the key that is i-th smallest. Keys run from 0 to `largest`, and
 * are overwritten. Equal ones keep their order. */
SP_EXTERN rocsparse_status sp_order_by_key(sp_call *call, int64_t length, sp_indices keys,
                                           int64_t largest, sp_indices order);

/* Adds to *bytes the scratch that the sort takes for 32-bit payloads. */
SP_EXTERN rocsparse_status sp_add_sort_size(sp_call *call, int64_t length, int bits,
                                            rocsparse_indextype key_type, size_t *bytes);

/* indices[i] = i, plus the base. */
SP_EXTERN rocsparse_status sp_fill_identity(sp_call *call, int64_t length, sp_indices indices);

/* inverse[order[i]] = i. */
SP_EXTERN rocsparse_status sp_invert(sp_call *call, int64_t length, sp_indices order,
                                     sp_indices inverse);

/* The same, and sets *gap to the first index that `order` lacks, or to the length. Blocks. */
SP_EXTERN rocsparse_status sp_invert_and_find_gap(sp_call *call, int64_t length, sp_indices order,
                                                  sp_indices inverse, int64_t *gap);

/* The same in one pass, which tells only whether `order` holds each index once. Blocks. */
SP_EXTERN rocsparse_status sp_invert_and_check(sp_call *call, int64_t length, sp_indices order,
                                               sp_indices inverse, bool *is_permutation);
