/* How the strided filter divides its rows, and what its count can leave for its fill.
 *
 * Rows are cut into pieces of one or two hundred slots, so that even 64 rows give a GPU enough
 * work. The fill must know what each piece keeps. It can count that again, or find it in a memo:
 * memory that the caller kept from the count, marked with a stamp that the fill checks on the
 * device. */
#pragma once

#include "core/types.h"

typedef struct {
    int64_t rows, row_length;
    int64_t per_row;
    int length; /* of each piece but the last */

    /* What each piece keeps, and after the scan what its row keeps before it. Piece p of row r is
     * at r * per_row + p. Null when a row is one piece. */
    int32_t *counts;
    uint64_t *stamp;
    uint64_t expected_stamp; /* 0 if there is no memo */
} sp_pieces;

/* The scratch that sp_cut_pieces and then one count or fill take. */
SP_EXTERN size_t sp_pieces_scratch_size(int64_t rows, int64_t row_length);

/* Takes the counts from sp_scratch. They are a memo if they come from a buffer that count and fill
 * are lent alike; `stamp` then identifies the job, and is otherwise 0. */
SP_EXTERN rocsparse_status sp_cut_pieces(sp_call *call, int64_t rows, int64_t row_length,
                                         uint64_t stamp, sp_pieces *pieces);

/* A stamp for the job that these arguments describe. Never 0. */
SP_EXTERN uint64_t sp_stamp(const uint64_t *arguments, int count);

/* Turns each row's counts into starts. A count (with row_counts) also writes each row's total and
 * stamps the memo; a fill (without) does nothing if the memo has the stamp. */
SP_EXTERN rocsparse_status sp_scan_pieces(sp_call *call, const sp_pieces *pieces,
                                          sp_indices row_counts);
