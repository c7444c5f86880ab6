/* Seeded shuffles, which are the same on every machine. */
#pragma once

#include "common/host_matrix.h"

/* Where a seeded shuffle of `count` items puts item i. */
int64_t shuffled_position(uint64_t seed, int64_t count, int64_t i);

/* A with the entries of each row shuffled. Shares its offsets. */
host_csr shuffled_rows(arena *memory, const host_csr *A, uint64_t seed);

/* A copy in which index i is at its shuffled position. */
int64_t *shuffled_indices(arena *memory, int64_t count, const int64_t *indices, uint64_t seed);

/* The numbers below `count`, shuffled. */
int64_t *shuffled_order(arena *memory, int64_t count, uint64_t seed);
