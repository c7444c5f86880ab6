/* How a broken promise of rocsparse_ext_freeze is noticed. */
#pragma once

#include "objects/frozen.h"

/* Sets *digest to a hash of all the arrays of A, which is CSR, CSC or COO. Blocks. */
SP_EXTERN rocsparse_status sp_read_digest(sp_call *call, const sp_matrix *A, int64_t *digest);

/* ROCSPARSE_CHECK: refuses A if copies may stand for it, and its arrays have changed. */
SP_EXTERN rocsparse_status sp_check_promise(sp_call *call, const sp_frozen *frozen,
                                            const sp_matrix *A);
