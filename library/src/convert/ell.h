/* Between CSR and the formats that pad their rows: ELL, sliced or not, and blocks. */
#pragma once

#include "parallel/counts.h"

typedef enum {
    SP_WHOLE_ROWS,
    SP_STARTS_OF_ROWS /* the rest goes elsewhere */
} sp_ell_share;

/* Fills E with the entries of A, which needs no nnz, and with padding. A row that is broken, or too
 * long to be whole, raises the alarm and gets a spoilt entry. */
SP_EXTERN rocsparse_status sp_fill_ell(sp_call *call, const sp_matrix *A, const sp_matrix *E,
                                       sp_ell_share share);

/* Refuses A if a row does not fit the width. Blocks. */
SP_EXTERN rocsparse_status sp_require_width(sp_call *call, const sp_matrix *A, int64_t width);

/* The slots that each slice of `height` rows of A needs. */
SP_EXTERN rocsparse_status sp_count_slots(sp_call *call, const sp_matrix *A, int64_t height,
                                          int64_t *slots);

/* Takes the offsets of S as given. */
SP_EXTERN rocsparse_status sp_fill_sell(sp_call *call, const sp_matrix *A, const sp_matrix *S);

/* The filter that keeps what lies inside C, of any kind of ELL or of BSR. A column past the end is
 * padding only in plain ELL, and elsewhere raises the alarm. */
SP_EXTERN rocsparse_status sp_filter_padded(sp_call *call, sp_filter_stage stage,
                                            const sp_matrix *A, const sp_matrix *C);

/* Its fill for plain ELL, if the rows of C have room for more. */
SP_EXTERN rocsparse_status sp_fill_starts_of_rows(sp_call *call, const sp_matrix *E,
                                                  const sp_matrix *C);

/* The width that ELL needs to hold A. The first gives it to the caller, where the pointer mode
 * says; broken offsets give SP_BROKEN if it waits, and else -1. The second, for sound offsets,
 * reads it to the host, and blocks. */
SP_EXTERN rocsparse_status sp_return_ell_width(sp_call *call, const sp_matrix *A, sp_indices width);
rocsparse_status sp_read_ell_width(sp_call *call, const sp_matrix *A, int64_t *width);

/* Sets the width and the nnz of an ELL matrix, blocked or not. */
rocsparse_status sp_set_ell_width(sp_call *call, sp_matrix *E, int64_t width);

/* Writes the offsets of the CSR matrix C for E's entries, and gives the caller their number. */
rocsparse_status sp_count_ell_entries(sp_call *call, const sp_matrix *E, const sp_matrix *C,
                                      sp_indices total);
