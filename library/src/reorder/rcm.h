/* The reverse Cuthill-McKee order. */
#pragma once

#include "core/matrix.h"

/* Of A + A', for a sound and square CSR pattern that has rows. Blocks. */
SP_EXTERN rocsparse_status sp_reverse_cuthill_mckee(sp_call *call, const sp_matrix *A,
                                                    sp_indices order);
