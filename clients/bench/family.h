/* What a function's name tells before it runs: how its sizes shape a generated matrix, and how much
 * memory it needs at least. */
#pragma once

#include "bench/options.h"

/* Whether the options' function matches one of these shell patterns, which end with a null. */
bool function_matches(const options *set, const char *const *patterns);
#define FUNCTION_IS(set, ...) function_matches(set, (const char *const[]){__VA_ARGS__, NULL})

typedef enum {
    VECTOR_PRODUCT,
    DENSE_PRODUCT,
    SAMPLED_PRODUCT,
    SPARSE_PRODUCT,
    SOLVE_OF_ONE,
    SOLVE_OF_MANY,
    FACTORISATION,
    DENSE_CONVERSION,
    OTHER_FAMILY
} family;
family family_of(const options *set);

typedef struct {
    int64_t rows, cols;
} shape;

/* Of one block of A. The second gives up on an oblong one, unless the function takes it. */
shape block_shape(const options *set);
void check_block_shape(const options *set);

/* Of a random or banded matrix, as rocSPARSE's client reads -m, -n and -k for the function. */
shape generated_shape(const options *set);

/* Memory (footprint.c). */

typedef struct {
    double rows, cols, entries;
    double longest_row; /* 0 if that is not known yet */
    bool is_loaded;     /* so the matrix itself needs no more */
} matrix_size;

/* Gives up if the job cannot fit on the host or the device with such a matrix. */
void require_room(const options *set, const char *name, matrix_size size);
