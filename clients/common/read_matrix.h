/* Reads a matrix file of any format that docs/bench.md lists, compressed or in an archive. The
 * content tells the format, not the name. */
#pragma once

#include "common/host_matrix.h"

typedef struct {
    host_csr matrix; /* sorted, with symmetry expanded and duplicates added up */
    bool is_pattern; /* the file has no values, and the matrix has ones */
    bool is_complex;
} matrix_file;

/* Null on success, and else "path:line: cause". */
const char *read_matrix(arena *memory, const char *path, matrix_file *result);

/* The first half of that, which takes no memory for empty rows. Symmetry is expanded. */
typedef struct {
    int64_t rows, cols, count;
    triplet *entries;
    bool is_pattern, is_complex;
} matrix_entries;
const char *read_entries(arena *memory, const char *path, matrix_entries *result);
