/* The iterative ILU0. It has no plan: the caller's buffer carries the state between calls. */
#pragma once

#include "factor/sweeps.h"

/* What one iteration has measured. */
typedef struct {
    sp_norm_bits correction, residual;
} sp_itilu0_norms;

/* A CSR matrix of a typed routine, and the caller's buffer. */
typedef struct {
    sp_matrix A;
    bool is_synchronous; /* whether a sweep reads only what the sweep before it has written */
    void *buffer;
    size_t buffer_bytes;
} sp_itilu0_job;

/* What the analysis has found of a pattern, beside the lookups. */
typedef struct {
    int64_t entries; /* the last offset */
    int64_t fingerprint, is_unsorted;
} sp_itilu0_pattern;

/* Norms are measured only for stopping, printing or the history: the residual's, unless only the
 * correction's is asked for. */
typedef struct {
    rocsparse_int free_sweeps; /* before the measured sweep of each iteration */
    double tolerance;          /* relative to the norm of A */
    bool stops_early, prints, keeps_history;
    bool measures_correction, measures_residual;
} sp_itilu0_settings;

typedef struct {
    const sp_itilu0_norms *norms; /* on the device; null if the buffer holds no history */
    int64_t length;
    sp_norm_bits matrix_norm;
} sp_itilu0_history;

/* The buffer that the job needs, with room for a history of that many iterations. */
SP_EXTERN size_t sp_itilu0_buffer_size(const sp_itilu0_job *job, int64_t history_length);

/* For these four, the matrix has rows and the buffer has at least the size for no history. All but
 * the first wait for the stream. */

/* How many iterations of history the buffer has room for. */
SP_EXTERN int64_t sp_itilu0_history_capacity(const sp_itilu0_job *job);

/* Refuses broken offsets, bad or repeated indices, and a missing diagonal entry. */
SP_EXTERN rocsparse_status sp_itilu0_analyse(sp_call *call, const sp_itilu0_job *job,
                                             sp_itilu0_pattern *pattern);

/* Finds out whether the buffer holds the analysis of a matrix of these sizes. */
SP_EXTERN rocsparse_status sp_itilu0_find_analysis(sp_call *call, const sp_itilu0_job *job,
                                                   bool *exists, sp_itilu0_pattern *pattern);

/* Improves the guess in `factors`. *iterations, on the host, is the most to run, and becomes the
 * number that ran. Analyses again if the pattern has changed. */
SP_EXTERN rocsparse_status sp_itilu0_factorise(sp_call *call, const sp_itilu0_job *job,
                                               sp_itilu0_pattern pattern,
                                               const sp_itilu0_settings *settings, void *factors,
                                               rocsparse_int *iterations);

/* How much of any buffer sp_itilu0_find_history reads. */
SP_EXTERN size_t sp_itilu0_record_size(void);

/* Waits for the stream. */
SP_EXTERN rocsparse_status sp_itilu0_find_history(sp_call *call, void *buffer, size_t buffer_bytes,
                                                  sp_itilu0_history *history);

/* Writes all corrections and then all residuals to the host, as real numbers of the type's
 * precision, relative to the norm of A. Waits for the stream. */
SP_EXTERN rocsparse_status sp_itilu0_read_history(sp_call *call, const sp_itilu0_history *history,
                                                  rocsparse_datatype type, void *norms);
