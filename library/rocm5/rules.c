/* Where ROCm 5 judged arguments otherwise than later versions do. These rules touch some hundreds
 * of functions, so librocsparse.so.1 asks for them in each call, and none needs a wrapper. */
#include "api/support/rocm5_rules.h"
#include "layer.h"

#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* One of these may be null only if the other is too. ROCm 5 refused that at once, where later
 * versions first read the offsets to see whether there are entries. */
static const struct {
    const char *routine, *values, *columns;
} pairs[] = {
    {"bsr2csr", "bsr_val", "bsr_col_ind"},
    {"bsr2csr", "csr_val", "csr_col_ind"},
    {"bsrgeam", "bsr_val_C", "bsr_col_ind_C"},
    {"bsrgemm", "bsr_val_C", "bsr_col_ind_C"},
    {"csr2bsr", "bsr_val", "bsr_col_ind"},
    {"csr2bsr", "csr_val", "csr_col_ind"},
    {"csr2csr_compress", "csr_val_C", "csr_col_ind_C"},
    {"csr2gebsr", "bsr_val", "bsr_col_ind"},
    {"csr2gebsr", "csr_val", "csr_col_ind"},
    {"csr2gebsr_buffer_size", "csr_val", "csr_col_ind"},
    {"csrgeam", "csr_val_C", "csr_col_ind_C"},
    {"csrgemm", "csr_val_C", "csr_col_ind_C"},
    {"gebsr2csr", "bsr_val", "bsr_col_ind"},
    {"gebsr2csr", "csr_val", "csr_col_ind"},
    {"prune_csr2csr", "csr_val_C", "csr_col_ind_C"},
    {"prune_csr2csr_buffer_size", "csr_val_C", "csr_col_ind_C"},
    {"prune_csr2csr_by_percentage", "csr_val_C", "csr_col_ind_C"},
    {"prune_csr2csr_by_percentage_buffer_size", "csr_val_C", "csr_col_ind_C"},
    {"prune_dense2csr", "csr_val", "csr_col_ind"},
    {"prune_dense2csr_buffer_size", "csr_val", "csr_col_ind"},
    {"prune_dense2csr_by_percentage", "csr_val", "csr_col_ind"},
    {"prune_dense2csr_by_percentage_buffer_size", "csr_val", "csr_col_ind"},
};

/* These always wanted a buffer, so their size query must not give 0. */
static const struct {
    const char *routine, *size_query;
} buffers[] = {
    {"bsrgemm", "bsrgemm_buffer_size"},
    {"csr2gebsr", "csr2gebsr_buffer_size"},
    {"csr2gebsr_nnz", "csr2gebsr_buffer_size"},
    {"csrgemm", "csrgemm_buffer_size"},
    {"csrgemm_numeric", "csrgemm_buffer_size"},
    {"csrgemm_symbolic", "csrgemm_buffer_size"},
    {"gemvi", "gemvi_buffer_size"},
    {"gtsv_no_pivot", "gtsv_no_pivot_buffer_size"},
    {"gtsv_no_pivot_strided_batch", "gtsv_no_pivot_strided_batch_buffer_size"},
    {"prune_csr2csr", "prune_csr2csr_buffer_size"},
    {"prune_csr2csr_nnz", "prune_csr2csr_buffer_size"},
    {"prune_dense2csr", "prune_dense2csr_buffer_size"},
    {"prune_dense2csr_nnz", "prune_dense2csr_buffer_size"},
};

/* These took only a general matrix. */
static const char *const general_only[] = {"csrsv_analysis", "csrsv_buffer_size", "csrsv_solve"};

/* These returned from an empty problem before they looked at its arrays and other sizes. */
static const char *const quick_to_return[] = {
    "bsrmm", "bsrmv_ex", "bsrsm_analysis", "bsrsm_buffer_size", "bsrsm_solve", "bsrxmv",
    "ellmv", "gebsrmv",  "gemmi",
};

/* The arguments of which a 0 makes a problem empty. */
static const char *const dimensions[] = {"m", "n", "mb", "nb", "kb", "nrhs", "size_of_mask"};

static const sp_refusal no_refusal = {rocsparse_status_success, NULL, NULL};

static bool is_routine(const sp_call *call, const char *name)
{
    return strcmp(call->routine->name, name) == 0;
}

static bool is_among(const char *name, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; ++i) {
        if (strcmp(name, names[i]) == 0) return true;
    }
    return false;
}

/* Null if the routine has no such argument. */
static const void *address_of(const sp_call *call, const char *name)
{
    for (int position = 0; position < call->routine->parameter_count; ++position) {
        if (strcmp(call->routine->parameters[position].name, name) == 0) {
            return call->arguments[position];
        }
    }
    return NULL;
}

static void *pointer_called(const sp_call *call, const char *name)
{
    void *const *address = address_of(call, name);
    return address ? *address : NULL;
}

/* False if the routine has no such argument. */
static bool is_null(const sp_call *call, const char *name)
{
    return address_of(call, name) && !pointer_called(call, name);
}

typedef enum {
    HAS_WORK,
    IS_EMPTY,
    IS_EMPTY_WITH_ELL_WIDTH,
    HAS_NEGATIVE_SIZE
} problem_kind;

static problem_kind kind_of_problem(const sp_call *call)
{
    bool is_empty = false;
    for (int position = 0; position < call->routine->parameter_count; ++position) {
        const sp_parameter *parameter = &call->routine->parameters[position];
        if (parameter->kind != SP_INT32) continue;
        const int32_t size = *(const int32_t *)call->arguments[position];
        if (size < 0) return HAS_NEGATIVE_SIZE;
        if (size == 0 && is_among(parameter->name, dimensions, COUNT(dimensions))) is_empty = true;
    }
    if (!is_empty) return HAS_WORK;
    const int32_t *width = address_of(call, "ell_width");
    return width && *width > 0 ? IS_EMPTY_WITH_ELL_WIDTH : IS_EMPTY;
}

/* For a problem that has work. */
static sp_refusal find_refusal(const sp_call *call)
{
    for (size_t i = 0; i < COUNT(pairs); ++i) {
        if (!is_routine(call, pairs[i].routine)) continue;
        const bool has_values = pointer_called(call, pairs[i].values);
        const bool has_columns = pointer_called(call, pairs[i].columns);
        if (has_values == has_columns) continue;
        return (sp_refusal){rocsparse_status_invalid_pointer,
                            has_values ? pairs[i].columns : pairs[i].values,
                            "in ROCm 5, values and columns may be null only together"};
    }
    /* A call without its matrix is left to the adapter, which blames a wrong size first. */
    const bool lacks_matrix = is_null(call, "A") || is_null(call, "d");
    for (size_t i = 0; i < COUNT(buffers) && !lacks_matrix; ++i) {
        if (!is_routine(call, buffers[i].routine) || pointer_called(call, "temp_buffer")) continue;
        return (sp_refusal){rocsparse_status_invalid_pointer, "temp_buffer",
                            "in ROCm 5, it must not be null"};
    }
    if (is_among(call->routine->name, general_only, COUNT(general_only))) {
        rocsparse_mat_descr descr = pointer_called(call, "descr");
        if (descr && rocsparse_get_mat_type(descr) != rocsparse_matrix_type_general) {
            return (sp_refusal){rocsparse_status_not_implemented, "descr",
                                "in ROCm 5, its matrix type must be general"};
        }
    }
    if (is_routine(call, "hybmv") && !(pointer_called(call, "x") && pointer_called(call, "y"))) {
        return (sp_refusal){rocsparse_status_invalid_pointer, pointer_called(call, "x") ? "y" : "x",
                            "in ROCm 5, it must not be null"};
    }
    return no_refusal;
}

static sp_refusal begin(const sp_call *call)
{
    const problem_kind kind = kind_of_problem(call);
    if (kind == HAS_WORK) return find_refusal(call);
    if (kind == IS_EMPTY_WITH_ELL_WIDTH && is_routine(call, "ellmv")) {
        return (sp_refusal){rocsparse_status_invalid_size, "ell_width",
                            "in ROCm 5, it must be 0 if the matrix is empty"};
    }
    return no_refusal;
}

static bool would_have_returned_early(const sp_call *call)
{
    if (is_routine(call, "gemvi_buffer_size")) return pointer_called(call, "buffer_size");
    return is_among(call->routine->name, quick_to_return, COUNT(quick_to_return)) &&
           kind_of_problem(call) == IS_EMPTY;
}

static bool has_bad_percentage(const sp_call *call)
{
    const void *address = address_of(call, "percentage");
    if (!address) return false;
    const double percentage = call->precision == rocsparse_datatype_f32_r
                                  ? *(const float *)address
                                  : *(const double *)address;
    return percentage < 0 || percentage > 100;
}

static rocsparse_status end(const sp_call *call, rocsparse_status status)
{
    switch (status) {
    case rocsparse_status_success:
        for (size_t i = 0; i < COUNT(buffers); ++i) {
            if (!is_routine(call, buffers[i].size_query)) continue;
            size_t *size = pointer_called(call, "buffer_size");
            if (size && *size < LEAST_BUFFER) *size = LEAST_BUFFER;
        }
        return status;
    case rocsparse_status_requires_sorted_storage: /* which ROCm 5 did not have */
        return rocsparse_status_not_implemented;
    case rocsparse_status_invalid_value:
        return has_bad_percentage(call) ? rocsparse_status_invalid_size : status;
    case rocsparse_status_invalid_pointer:
    case rocsparse_status_invalid_size: {
        if (!would_have_returned_early(call)) return status;
        size_t *size = pointer_called(call, "buffer_size");
        if (size) *size = LEAST_BUFFER;
        return rocsparse_status_success;
    }
    default: return status;
    }
}

const sp_rocm5_rules rocsparse_rocm5_rules = {begin, end};
