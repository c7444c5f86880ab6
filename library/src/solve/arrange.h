/* The pattern of op(A) by rows that strictly ascend, and the values that go with it. */
#pragma once

#include "solve/survey.h"

/* Which of a system's arrays are its own, and not the caller's. */
typedef struct {
    bool has_offsets, has_columns;
    int64_t slots;   /* of the caller's arrays, as the survey found them */
    int64_t entries; /* that are left without padding and duplicates */
    int64_t sources; /* 0 if each entry's position is its own */
} sp_arrangement;

/* Sets the system's offsets, columns, sources and runs, in scratch where the caller's will not do.
 * Refuses duplicates for a factorisation. */
SP_EXTERN rocsparse_status sp_arrange_by_rows(sp_call *call, const sp_problem *problem,
                                              sp_survey survey, sp_arrangement *arrangement,
                                              sp_system *system);

/* Sets their types and bases, and the addresses of those that are the caller's. */
SP_EXTERN void sp_outline_arrangement(const sp_matrix *A, const sp_arrangement *arrangement,
                                      sp_system *system);

/* The way of sp_arrange_by_rows for entries in any order. It needs the outline, and sets the
 * arrangement's entries and sources. *repeating_row is the first with a duplicate, if there is any.
 * Blocks. */
SP_EXTERN rocsparse_status sp_arrange_by_sorting(sp_call *call, const sp_problem *problem,
                                                 sp_arrangement *arrangement, sp_system *system,
                                                 int64_t *repeating_row);

/* Makes *sorted the same system without sources. If it has any, its values are copied to scratch,
 * and duplicates are added up on the way. The two may be one object. */
SP_EXTERN rocsparse_status sp_gather_values(sp_call *call, const sp_system *system,
                                            sp_system *sorted);

/* Copies them back, for a system without duplicates. */
SP_EXTERN rocsparse_status sp_scatter_values(sp_call *call, const sp_system *sorted,
                                             const sp_system *system);

/* Kernels of the solves follow sources, but not runs. */
static inline rocsparse_status sp_add_up_duplicates(sp_call *call, sp_system *system)
{
    return system->runs.data ? sp_gather_values(call, system, system) : rocsparse_status_success;
}
