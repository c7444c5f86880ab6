#include "api/generated/csritilu0.h"

#include "api/support/require.h"
#include "factor/itilu0.h"
#include "validate/input.h"

/* What every stage but the history checks. The job has neither values nor a buffer yet. */
static rocsparse_status take_job(sp_call *call, rocsparse_itilu0_alg alg, rocsparse_int option,
                                 rocsparse_int m, rocsparse_int nnz,
                                 const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                 rocsparse_index_base idx_base, rocsparse_datatype datatype,
                                 sp_itilu0_job *job)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, nnz);
    REQUIRE(call, option, option >= 0, invalid_value, "it must not be negative");
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    REQUIRE_ARRAY(call, csr_col_ind, nnz);
    REQUIRE(call, datatype, sp_is_floating(datatype), not_implemented,
            "it must be real or complex, in single or double precision");
    REQUIRE(call, nnz, nnz > 0 || m == 0, zero_pivot, "so the diagonal is missing");
    const sp_properties properties = {.base = idx_base};
    *job = (sp_itilu0_job){
        .A = sp_csr(datatype, m, m, nnz, properties, NULL, csr_row_ptr, csr_col_ind),
        .is_synchronous =
            alg == rocsparse_itilu0_alg_sync_split || alg == rocsparse_itilu0_alg_sync_split_fusion,
    };
    return rocsparse_status_success;
}

static rocsparse_status take_buffer(sp_call *call, size_t buffer_size, void *buffer,
                                    sp_itilu0_job *job)
{
    REQUIRE_POINTER(call, buffer);
    const size_t least = sp_itilu0_buffer_size(job, 0);
    REQUIRE(call, buffer_size, buffer_size >= least, invalid_size, "%zu bytes are needed", least);
    job->buffer = buffer;
    job->buffer_bytes = buffer_size;
    return rocsparse_status_success;
}

rocsparse_status sp_csritilu0_buffer_size(sp_call *call, rocsparse_itilu0_alg alg,
                                          rocsparse_int option, rocsparse_int nmaxiter,
                                          rocsparse_int m, rocsparse_int nnz,
                                          const rocsparse_int *csr_row_ptr,
                                          const rocsparse_int *csr_col_ind,
                                          rocsparse_index_base idx_base,
                                          rocsparse_datatype datatype, size_t *buffer_size)
{
    REQUIRE_POINTER(call, buffer_size);
    REQUIRE(call, nmaxiter, nmaxiter >= 0, invalid_value, "it must not be negative");
    sp_itilu0_job job;
    TRY(take_job(call, alg, option, m, nnz, csr_row_ptr, csr_col_ind, idx_base, datatype, &job));
    const bool keeps_history = option & rocsparse_itilu0_option_convergence_history;
    *buffer_size = m == 0 ? 0 : sp_itilu0_buffer_size(&job, keeps_history ? nmaxiter : 0);
    return rocsparse_status_success;
}

rocsparse_status sp_csritilu0_preprocess(sp_call *call, rocsparse_itilu0_alg alg,
                                         rocsparse_int option, rocsparse_int nmaxiter,
                                         rocsparse_int m, rocsparse_int nnz,
                                         const rocsparse_int *csr_row_ptr,
                                         const rocsparse_int *csr_col_ind,
                                         rocsparse_index_base idx_base, rocsparse_datatype datatype,
                                         size_t buffer_size, void *buffer)
{
    REQUIRE(call, nmaxiter, nmaxiter >= 0, invalid_value, "it must not be negative");
    sp_itilu0_job job;
    TRY(take_job(call, alg, option, m, nnz, csr_row_ptr, csr_col_ind, idx_base, datatype, &job));
    if (m == 0) return rocsparse_status_success;
    TRY(take_buffer(call, buffer_size, buffer, &job));
    sp_itilu0_pattern pattern;
    return sp_itilu0_analyse(call, &job, &pattern);
}

static sp_itilu0_settings settings_of(rocsparse_int option, rocsparse_int nfreeiter,
                                      double tolerance)
{
    return (sp_itilu0_settings){
        .free_sweeps = nfreeiter,
        .tolerance = tolerance,
        .stops_early = option & rocsparse_itilu0_option_stopping_criteria,
        .prints = option & rocsparse_itilu0_option_verbose,
        .keeps_history = option & rocsparse_itilu0_option_convergence_history,
        .measures_correction = option & rocsparse_itilu0_option_compute_nrm_correction,
        .measures_residual = option & rocsparse_itilu0_option_compute_nrm_residual,
    };
}

rocsparse_status sp_csritilu0_compute_ex(sp_call *call, rocsparse_datatype type,
                                         rocsparse_itilu0_alg alg, rocsparse_int option,
                                         rocsparse_int *nmaxiter, rocsparse_int nfreeiter,
                                         const void *tol, rocsparse_int m, rocsparse_int nnz,
                                         const rocsparse_int *csr_row_ptr,
                                         const rocsparse_int *csr_col_ind, const void *csr_val,
                                         void *ilu0, rocsparse_index_base idx_base,
                                         size_t buffer_size, void *buffer)
{
    const sp_itilu0_settings settings = settings_of(option, nfreeiter, sp_load_real(type, tol));
    REQUIRE_POINTER(call, nmaxiter);
    REQUIRE(call, tol, settings.tolerance >= 0, invalid_value, "it must be at least 0");
    REQUIRE_SIZE(call, nfreeiter);
    sp_itilu0_job job;
    TRY(take_job(call, alg, option, m, nnz, csr_row_ptr, csr_col_ind, idx_base, type, &job));
    REQUIRE_ARRAY(call, csr_val, nnz);
    REQUIRE_ARRAY(call, ilu0, nnz);
    REQUIRE_ARRAY(call, buffer, m);
    REQUIRE(call, nmaxiter, *nmaxiter >= 0, invalid_value, "it points to a negative count");
    if (m == 0) {
        *nmaxiter = 0;
        return rocsparse_status_success;
    }
    REQUIRE_OTHER(call, ilu0, csr_val);
    job.A.values = (void *)csr_val;
    TRY(take_buffer(call, buffer_size, buffer, &job));
    REQUIRE(call, buffer_size,
            !settings.keeps_history || *nmaxiter <= sp_itilu0_history_capacity(&job), invalid_size,
            "it has no room for a history of %lld iterations", (long long)*nmaxiter);

    TRY(sp_check_input(call, &job.A, SP_ANY_ORDER));
    bool is_analysed = false;
    sp_itilu0_pattern pattern;
    TRY(sp_itilu0_find_analysis(call, &job, &is_analysed, &pattern));
    REQUIRE(call, buffer, is_analysed, invalid_pointer,
            "csritilu0_preprocess has not analysed this matrix in it");
    return sp_itilu0_factorise(call, &job, pattern, &settings, ilu0, nmaxiter);
}

rocsparse_status sp_csritilu0_compute(sp_call *call, rocsparse_datatype type,
                                      rocsparse_itilu0_alg alg, rocsparse_int option,
                                      rocsparse_int *nmaxiter, const void *tol, rocsparse_int m,
                                      rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
                                      const rocsparse_int *csr_col_ind, const void *csr_val,
                                      void *ilu0, rocsparse_index_base idx_base, size_t buffer_size,
                                      void *buffer)
{
    const rocsparse_int nfreeiter = 0;
    return sp_csritilu0_compute_ex(call, type, alg, option, nmaxiter, nfreeiter, tol, m, nnz,
                                   csr_row_ptr, csr_col_ind, csr_val, ilu0, idx_base, buffer_size,
                                   buffer);
}

rocsparse_status sp_csritilu0_history(sp_call *call, rocsparse_datatype type,
                                      rocsparse_itilu0_alg alg, rocsparse_int *niter, void *data,
                                      size_t buffer_size, void *buffer)
{
    REQUIRE_POINTER(call, niter);
    REQUIRE_ARRAY(call, data, buffer_size);
    REQUIRE_ARRAY(call, buffer, buffer_size);
    if (buffer_size == 0) { /* that of a matrix with no rows */
        *niter = 0;
        return rocsparse_status_success;
    }
    REQUIRE(call, buffer_size, buffer_size >= sp_itilu0_record_size(), invalid_size,
            "it is not what the size query gave");
    sp_itilu0_history history;
    TRY(sp_itilu0_find_history(call, buffer, buffer_size, &history));
    REQUIRE(call, buffer, history.norms, invalid_pointer,
            "no computation has left a history in it");
    TRY(sp_itilu0_read_history(call, &history, type, data));
    *niter = (rocsparse_int)history.length;
    return rocsparse_status_success;
}
