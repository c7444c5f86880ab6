/* C = the entries of a CSR matrix but those with |a| <= real(tolerance). A has rows. */
#pragma once

#include "core/matrix.h"

/* Writes how many each row keeps, and gives the caller their sum. Blocks. */
rocsparse_status sp_compress_count(sp_call *call, const sp_matrix *A, sp_scalar tolerance,
                                   sp_indices counts, sp_indices total);

/* Given C's offsets, writes its columns and values. */
rocsparse_status sp_compress_fill(sp_call *call, const sp_matrix *A, sp_scalar tolerance,
                                  const sp_matrix *C);
