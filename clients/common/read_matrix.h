/* Reads a matrix file: Matrix Market, DLMC's .smtx or rocALUTION's .csr, gzipped or not. The
 * content tells which, not the name. docs/bench.md has the details. */
#pragma once

#include "common/host_matrix.h"

typedef struct {
    host_csr matrix; /* sorted, with symmetry expanded and duplicates added up */
    bool is_pattern; /* the file has no values, and the matrix has ones */
    bool is_complex;
} matrix_file;

/* Null on success, and else "path:line: cause". */
const char *read_matrix(arena *memory, const char *path, matrix_file *result);
