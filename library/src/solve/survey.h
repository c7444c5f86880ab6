/* The first look at a pattern: whether it is sound and in order, and its fingerprint. */
#pragma once

#include "solve/system.h"

typedef struct {
    int64_t slots;  /* of the arrays that are in use; offsets may leave some over */
    bool is_sorted; /* by rows that strictly ascend. ELL never counts as such */
} sp_survey;

/* Refuses broken offsets and indices, and a batch whose offsets differ. The hashes are scratch. A
 * is square, and has rows. Blocks. */
SP_EXTERN rocsparse_status sp_survey_pattern(sp_call *call, const sp_matrix *A, sp_survey *survey,
                                             sp_fingerprint *fingerprint);

/* All of a fingerprint but its hashes. */
SP_EXTERN sp_fingerprint sp_arrays_to_hash(const sp_matrix *A, int64_t slots);

SP_EXTERN int64_t sp_slice_count(const sp_fingerprint *fingerprint);
