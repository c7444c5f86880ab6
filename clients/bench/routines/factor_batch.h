/* What the generic factorisations and their peer share. */
#pragma once

#include "bench/routines/solve.h"

/* The values, and the first values, are those of `count` equal matrices, back to back. */
typedef struct {
    factor_operands first;
    int64_t count;
} factor_batch;

factor_operands batch_member(const bench *b, const factor_batch *batch, int64_t member);

/* As time_factorisation, for all of them. */
timing time_factor_batch(const bench *b, const factor_batch *batch, void (*factorise)(void *),
                         void *job);
