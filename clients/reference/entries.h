/* Steps that several references share. A benchmark's matrices are large, so these and the
 * references give independent rows to different threads. No result depends on their number. */
#pragma once

#include "common/host_matrix.h"

/* The items 0 to count - 1, by key and then by number. Those of key k start at offsets[k]. */
typedef struct {
    int64_t *offsets, *items;
} grouping;
grouping group_by_key(arena *memory, int64_t count, const int64_t *keys, int64_t key_count);

typedef bool (*value_test)(const void *context, number value);

/* The entries of A, or the elements of D, that pass the test. */
host_csr entries_that(arena *memory, const host_csr *A, value_test passes, const void *context);
host_csr elements_that(arena *memory, const host_dense *D, value_test passes, const void *context);
