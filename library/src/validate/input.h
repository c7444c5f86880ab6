/* The refusal of a broken sparse input, with a message that names the row. These read the arrays
 * and block, so they come after a body's argument checks, and never in a size query. They do
 * nothing while the stream is captured. */
#pragma once

#include "core/matrix.h"

/* What a routine needs beyond offsets and indices that stay in bounds, and what it cannot tell. */
enum {
    SP_ANY_ORDER = 0,
    SP_ROWS_ASCEND = 1,  /* of COO */
    SP_UNKNOWN_NNZ = 2,  /* the offsets alone know it */
    SP_OFFSETS_ONLY = 4, /* the indices are not given, or are yet to be written */
    SP_BY_COLUMNS = 8,   /* the view is the transpose of the caller's CSC */
    SP_RESULT_OFFSETS = SP_UNKNOWN_NNZ | SP_OFFSETS_ONLY
};

/* Searches all of A for a fault. Blames the argument that is, or describes, the faulty array. */
SP_EXTERN rocsparse_status sp_refuse_broken(sp_call *call, const sp_matrix *A, int needs);

/* A stage that waits anyway notices faults for less. It arms the call's alarm, runs kernels that
 * raise it (parallel/alarm.hpp), and then hears it. That blocks, and is due only once. */
SP_EXTERN rocsparse_status sp_arm_alarm(sp_call *call);
SP_EXTERN rocsparse_status sp_hear_alarm(sp_call *call, bool *is_raised);

/* Hears the alarm, and if it is raised, refuses A for the fault that a search then finds. */
SP_EXTERN rocsparse_status sp_answer_alarm(sp_call *call, const sp_matrix *A, int needs);

/* ROCSPARSE_CHECK. The rest do nothing unless the handle checks inputs. */

rocsparse_status sp_check_input(sp_call *call, const sp_matrix *A, int needs);
rocsparse_status sp_check_vector_input(sp_call *call, const sp_sparse_vector *x);
rocsparse_status sp_check_hyb_input(sp_call *call, rocsparse_hyb_mat hyb, rocsparse_mat_descr descr,
                                    int needs);

/* For indices that must be below `size`, and are a typed routine's argument. */
rocsparse_status sp_check_indices_input(sp_call *call, int64_t count, const rocsparse_int *indices,
                                        rocsparse_index_base base, int64_t size);

/* For bsrxmv, which reads only the rows of the mask, and those only up to their ends. */
rocsparse_status sp_check_masked_input(sp_call *call, const sp_matrix *A, int64_t count,
                                       const rocsparse_int *mask, const rocsparse_int *ends);
