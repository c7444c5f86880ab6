/* How conversions and sorts refuse a broken input. Their operations only notice that it is broken
 * (parallel/survey.h), and these find the row. `needs` are those of validate/input.h. */
#pragma once

#include "parallel/survey.h"
#include "validate/input.h"

/* For a stage that waits: refuses broken offsets, and cuts A's arrays down to what they span. */
rocsparse_status sp_take_offsets(sp_call *call, sp_matrix *A, int needs);

/* For a stage that does not: arms the alarm all the same, where waiting for it costs nothing. */
rocsparse_status sp_listen_if_free(sp_call *call, const sp_matrix *A);

/* Passes on the status of an operation. If that is SP_BROKEN, says where A is broken. */
rocsparse_status sp_name_fault(sp_call *call, rocsparse_status status, const sp_matrix *A,
                               int needs);

/* The same, and then refuses A if the operation has raised the alarm. Blocks if that is armed. */
rocsparse_status sp_conclude(sp_call *call, rocsparse_status status, const sp_matrix *A, int needs);

/* The same for a fill stage, whose alarm may also mean that the input has changed since the count.
 * A is null for an input that cannot be broken. */
rocsparse_status sp_conclude_fill(sp_call *call, rocsparse_status status, const sp_matrix *A);
