/* The typed conversions behind one interface, so that tests and benchmarks can loop over them. */
#pragma once

#include "common/target.h"

typedef struct conversion conversion;

typedef enum {
    SPARSE_TO_SPARSE,
    DENSE_TO_SPARSE,
    SPARSE_TO_DENSE
} conversion_way;

typedef struct {
    const char *name;
    conversion_way way;
    rocsparse_format from, to; /* a dense side has the other side's */
    bool has_square_blocks, has_one_base;
    /* The first two may be null. */
    rocsparse_status (*find_size)(conversion *);
    rocsparse_status (*count)(conversion *);
    rocsparse_status (*fill)(conversion *);
} conversion_kind;

/* Ends with one that has no name. */
extern const conversion_kind conversion_kinds[];

struct conversion {
    const conversion_kind *kind;
    rocsparse_handle handle;
    stored_matrix from, to; /* a dense side has only its shape and values */
    int64_t ld;
    rocsparse_mat_descr from_descr, to_descr;
    rocsparse_action action;
    rocsparse_int *total; /* follows the pointer mode */
    void *buffer;         /* for a dense source, the counts */
    size_t buffer_size;
};

/* Uploads A, counts, and gives the target poisoned arrays: all that comes before the fill. The kind
 * overrides the layouts where it has no choice. */
conversion prepare_conversion(arena *memory, rocsparse_handle handle, const conversion_kind *kind,
                              const host_csr *A, matrix_layout from, matrix_layout to, int64_t ld);

/* Its last step: gives a sparse target poisoned arrays, of the size that the count has found. */
void allocate_target(arena *memory, conversion *c);

/* Compares the target with what the references make of A. */
const char *conversion_difference(arena *memory, const conversion *c, const host_csr *A);
