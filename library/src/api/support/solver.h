/* What sptrsv and sptrsm share: a descriptor that holds their settings and plans. */
#pragma once

#include "api/support/solve_job.h"

typedef struct {
    int algorithm;
    rocsparse_operation operation, dense_operation;
    rocsparse_datatype scalar_type, compute_type; /* 0 until they are set */
    const void *alpha;
    rocsparse_analysis_policy policy;
    rocsparse_solve_mode mode;
    rocsparse_diagonal_modifier modifier;
    sp_plans plans;
} sp_solver;

sp_solver sp_default_solver(void);

static inline rocsparse_datatype sp_solver_compute_type(const sp_solver *solver,
                                                        rocsparse_const_spmat_descr A)
{
    return solver->compute_type ? solver->compute_type : A->view.value_type;
}

/* Gives the job the solver's plans, and the settings that its operands do not depend on. */
void sp_apply_solver(sp_solver *solver, sp_solve_job *job);

/* The analysis, or else the compute stage, which alone needs alpha. `name` is the argument that
 * holds the solver. A buffer that is too small goes unused. */
rocsparse_status sp_run_solver_stage(sp_call *call, const sp_solver *solver, const char *name,
                                     rocsparse_const_spmat_descr A, sp_solve_job *job,
                                     bool is_analysis, size_t buffer_bytes, void *buffer);

/* All of the query for the zero pivot's position, once the pointers are checked. */
rocsparse_status sp_reply_solver_pivot(sp_call *call, const sp_solver *solver, void *data,
                                       size_t data_size_in_bytes);
