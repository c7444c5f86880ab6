/* Between CSR and the formats that pad their rows: ELL, sliced or not, and blocks. */
#pragma once

#include "parallel/counts.h"

/* Fills E with the first E->width entries of each row of A, and with padding. */
SP_EXTERN rocsparse_status sp_fill_ell(sp_call *call, const sp_matrix *A, const sp_matrix *E);

/* The slots that each slice of `height` rows of A needs. */
SP_EXTERN rocsparse_status sp_count_slots(sp_call *call, const sp_matrix *A, int64_t height,
                                          int64_t *slots);

/* Takes the offsets of S as given. */
SP_EXTERN rocsparse_status sp_fill_sell(sp_call *call, const sp_matrix *A, const sp_matrix *S);

/* The filter that keeps what lies inside C, of any kind of ELL or of BSR. The fill writes at the
 * start of C's rows, which may be longer. */
SP_EXTERN rocsparse_status sp_filter_padded(sp_call *call, sp_filter_stage stage,
                                            const sp_matrix *A, const sp_matrix *C);

/* The width that ELL needs to hold A. The first gives it to the caller, where the pointer mode
 * says. The second reads it to the host, and blocks. */
rocsparse_status sp_return_ell_width(sp_call *call, const sp_matrix *A, sp_indices width);
rocsparse_status sp_read_ell_width(sp_call *call, const sp_matrix *A, int64_t *width);

/* Sets the width and the nnz of an ELL matrix, blocked or not. */
rocsparse_status sp_set_ell_width(sp_call *call, sp_matrix *E, int64_t width);

/* Writes the offsets of the CSR matrix C for E's entries, and gives the caller their number. */
rocsparse_status sp_count_ell_entries(sp_call *call, const sp_matrix *E, const sp_matrix *C,
                                      sp_indices total);
