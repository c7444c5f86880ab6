/* How the filter for CSR shares out its work.
 *
 * Count one step for each entry and one for each row's end. Each group takes a run of equally many
 * steps, and finds its own way there (runs.hpp). So the host need not know how many entries there
 * are, and nothing is launched or cleared beforehand: on a small matrix, that is most of the time.
 */
#pragma once

#include "parallel/survey.h"

/* What a launch notes of each run, for the next. */
typedef struct {
    int64_t open_row, kept_in_open_row; /* which a later run finishes */
    union {
        int64_t kept; /* in a count: by the whole run, or -1 if it has met broken offsets */
        struct {
            int64_t begin, end;
        } entries; /* in a fill */
    };
} sp_run_note;

SP_EXTERN int64_t sp_number_of_runs(const sp_call *call, sp_extent extent);

/* The scratch of either stage. */
SP_EXTERN size_t sp_runs_size(const sp_call *call, const sp_matrix *A);

/* Ends a count, by adding the open rows to their counts. Sets *total to scratch that holds the sum
 * of all counts. If the offsets are broken, that is -1, and the alarm is raised. */
SP_EXTERN rocsparse_status sp_join_runs(sp_call *call, int64_t runs, const sp_run_note *notes,
                                        sp_indices counts, int64_t **total);
