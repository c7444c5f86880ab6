/* What operations use to learn whether offsets are sound, and to give up on a broken pattern.
 *
 * They do not say what is broken. They return SP_BROKEN and leave no message, and their adapter
 * then searches its input for the fault (api/support/sound_input.h). */
#pragma once

#include "core/matrix.h"

#define SP_BROKEN rocsparse_status_invalid_value

/* Whether the call may wait, and loses nothing by it, as on a CPU. */
SP_EXTERN bool sp_waits_for_free(const sp_call *call);

/* Blocks, and gives SP_BROKEN if the call's alarm is raised. Does nothing unless that is armed. */
SP_EXTERN rocsparse_status sp_stop_at_alarm(sp_call *call);

/* The entries of a matrix, as far as the device knows them. Without offsets they fill the room. */
typedef struct {
    sp_indices offsets;
    int64_t lines, room;
} sp_extent;

/* The room of a matrix whose routine is not told its nnz. */
#define SP_ANY_ROOM (INT64_MAX / 4)

/* For CSR, BSR, sliced ELL or COO. An nnz of 0 beside offsets stands for an unknown one. */
static inline sp_extent sp_extent_of(const sp_matrix *A)
{
    sp_extent extent = {sp_offsets(A), A->rows, A->offsets && A->nnz == 0 ? SP_ANY_ROOM : A->nnz};
    if (A->format == rocsparse_format_sell) {
        extent.lines = sp_divide_up(A->rows, A->slice_height);
        extent.room = A->slots;
    }
    return extent;
}

static inline sp_extent sp_full_extent(int64_t length)
{
    const sp_extent extent = {sp_int32s(NULL, 0), 0, length};
    return extent;
}

typedef struct {
    int64_t longest; /* line, or SP_ENDLESS if the offsets are broken */
    int64_t first, last;
} sp_offset_survey;

#define SP_ENDLESS INT64_MAX

/* Fills a survey on the device, which holds zeros, for A with offsets and rows. They are broken,
 * and raise the alarm, if they descend, leave the arrays, or cut a slice that is not whole. */
SP_EXTERN rocsparse_status sp_measure_offsets(sp_call *call, const sp_matrix *A,
                                              sp_offset_survey *survey);

/* The same on the host. Blocks, and gives SP_BROKEN also if they do not start at the base. */
SP_EXTERN rocsparse_status sp_read_survey(sp_call *call, const sp_matrix *A,
                                          sp_offset_survey *survey);
