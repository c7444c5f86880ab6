/* The incomplete factorisations without fill-in. */
#pragma once

#include "core/descriptors.h"
#include "solve/solve.h"

/* Overwrite the values of a system with 32-bit indices. `words` are zeros: a ticket counter, and
 * after it sp_signal_bytes. */
SP_EXTERN rocsparse_status sp_ilu0(sp_call *call, const sp_system *system,
                                   const sp_pivot_rules *rules, int64_t *words);
SP_EXTERN rocsparse_status sp_ic0(sp_call *call, const sp_system *system,
                                  const sp_pivot_rules *rules, int64_t *words);

typedef rocsparse_status sp_factorisation(sp_call *, const sp_system *, const sp_pivot_rules *,
                                          int64_t *);

/* The rest of a body, after the matrix. */
SP_EXTERN rocsparse_status sp_factorise(sp_call *call, const sp_problem *problem,
                                        sp_factorisation *method, rocsparse_mat_info info,
                                        void *temp_buffer);
