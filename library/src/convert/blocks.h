/* Between CSR and GEBSR, or blocked ELL. On the way to blocks, CSR has sound offsets and its nnz.
 * Its rows may be in any order, duplicates add up, and a column outside it gives SP_BROKEN. */
#pragma once

#include "core/matrix.h"

/* Writes the offsets of B, which gives the size of the blocks and has room for all of A.
 * Blocks. */
SP_EXTERN rocsparse_status sp_count_blocks(sp_call *call, const sp_matrix *A, const sp_matrix *B);

/* Given B's offsets and nnz, writes its columns, and the values to `target`. That is B itself, or a
 * blocked ELL matrix with blocks like B's, which gets its columns too. Blocks, and refuses offsets
 * that are not those of A's blocks. */
SP_EXTERN rocsparse_status sp_fill_blocks(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                                          const sp_matrix *target);

/* Writes all of A, with an entry for each value of B. Needs no nnz. What is broken in B raises the
 * alarm, and is broken in A. */
SP_EXTERN rocsparse_status sp_expand_blocks(sp_call *call, const sp_matrix *B, const sp_matrix *A);

/* Sets the diagonal from `first_row` on to *value, which is on the host. */
SP_EXTERN rocsparse_status sp_pad_diagonal(sp_call *call, const sp_matrix *B, int64_t first_row,
                                           const void *value);

/* The buffer that the next two can use, for blocks of that height. */
size_t sp_to_bsr_size(const sp_matrix *A, int64_t block_rows);

/* The stages of a conversion from CSR or BSR to B, whose shape covers A. The first writes B's
 * offsets, and gives the caller the number of blocks. The second needs B's nnz. */
rocsparse_status sp_to_bsr_count(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                                 void *buffer, sp_indices total);
rocsparse_status sp_to_bsr_fill(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                                void *buffer);

/* sp_expand_blocks, unless A's offsets cannot hold the result. */
rocsparse_status sp_checked_expand_blocks(sp_call *call, const sp_matrix *B, const sp_matrix *A);

/* What the first three call where there are no lanes. Two of them block, and are done only if A's
 * rows ascend strictly and B's offsets are those of its blocks. Both matrices have one index type.
 */
enum {
    SP_MOST_MERGED_ROWS = 128 /* of a block */
};

SP_EXTERN rocsparse_status sp_count_blocks_on_cpu(sp_call *call, const sp_matrix *A,
                                                  const sp_matrix *B, int64_t *counts,
                                                  bool *is_done);
SP_EXTERN rocsparse_status sp_fill_blocks_on_cpu(sp_call *call, const sp_matrix *A,
                                                 const sp_matrix *B, bool *is_done);

/* `guess` stands for the number of B's values, if that is not known. */
SP_EXTERN rocsparse_status sp_expand_blocks_on_cpu(sp_call *call, const sp_matrix *B,
                                                   const sp_matrix *A, double guess);

/* The offsets alone of sp_expand_blocks. */
SP_EXTERN rocsparse_status sp_expand_offsets(sp_call *call, const sp_matrix *B, const sp_matrix *A);
