/* The incomplete factorisations without fill-in. */
#pragma once

#include "solve/solve.h"

typedef enum {
    SP_LU,
    SP_CHOLESKY,
    SP_LDL /* only without blocks */
} sp_factor_method;

/* The method, and what it does about small pivots. */
typedef struct {
    sp_factor_method method;
    sp_scalar singular_tolerance; /* NaN finds no pivot singular */
    bool boosts;                  /* Cholesky's method never does */
    sp_scalar boost_tolerance, boost_value;
    void *diagonal; /* unless it is null, gets LDL's D: a real for each row of each matrix */
} sp_factor_settings;

/* For the problem's whole batch. */
SP_EXTERN size_t sp_factor_buffer_size(const sp_problem *problem);

/* Overwrites the values of the problem's matrices by their factors. Analysis is that of the solves,
 * on the lower triangle; LDL shares Cholesky's family. The buffer may have any size, or be null. */
SP_EXTERN rocsparse_status sp_factorise(sp_call *call, const sp_problem *problem,
                                        const sp_factor_settings *settings, void *buffer,
                                        size_t buffer_bytes);

/* The launchers. */

/* Overwrites the values of a system with 32-bit indices and no sources. `words` are zeros: a ticket
 * counter, and after it sp_signal_bytes for each matrix. */
SP_EXTERN rocsparse_status sp_eliminate(sp_call *call, const sp_system *system,
                                        const sp_factor_settings *settings, int64_t *words);

/* The same for CSR with a whole diagonal, whose schedule gives each row a whole group. */
SP_EXTERN rocsparse_status sp_eliminate_by_strips(sp_call *call, const sp_system *system,
                                                  const sp_factor_settings *settings,
                                                  int64_t *words);

/* Fills the settings' diagonal, if they have one, from such a system's factors. */
SP_EXTERN rocsparse_status sp_copy_pivots(sp_call *call, const sp_system *system,
                                          const sp_factor_settings *settings);

/* The last step of a factorisation whose pattern only the device has checked. If the plan proved
 * stale, does all the work without it, slowly. The values become NaN if it cannot. */
SP_EXTERN rocsparse_status sp_factorise_if_stale(sp_call *call, const sp_problem *problem,
                                                 const sp_system *system,
                                                 const sp_factor_settings *settings);
