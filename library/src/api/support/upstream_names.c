#include "api/support/upstream_names.h"

#include <stdbool.h>
#include <string.h>

/* Those that the test client of ROCm 7.2 asks for. */
static const struct {
    const char *routine, *in_header, *upstream;
} names[] = {
    {"bsrmm", "B", "dense_B"},
    {"bsrmm", "C", "dense_C"},
    {"bsrmv", "alpha", "alpha_device_host"},
    {"bsrmv", "beta", "beta_device_host"},
    {"bsrsv_solve", "alpha", "alpha_device_host"},
    {"bsrxmv", "alpha", "alpha_device_host"},
    {"bsrxmv", "beta", "beta_device_host"},
    {"coo2dense", "ld", "lda"},
    {"coomv", "alpha", "alpha_device_host"},
    {"coomv", "beta", "beta_device_host"},
    {"csc2dense", "ld", "lda"},
    {"csr2dense", "ld", "lda"},
    {"csritilu0_buffer_size", "csr_row_ptr", "ptr"},
    {"csritilu0_buffer_size", "csr_col_ind", "ind"},
    {"csritilu0_buffer_size", "idx_base", "base"},
    {"csritilu0_compute", "csr_row_ptr", "ptr"},
    {"csritilu0_compute", "csr_col_ind", "ind"},
    {"csritilu0_compute", "idx_base", "base"},
    {"csritilu0_compute", "csr_val", "val"},
    {"csritilu0_compute_ex", "csr_row_ptr", "ptr"},
    {"csritilu0_compute_ex", "csr_col_ind", "ind"},
    {"csritilu0_compute_ex", "idx_base", "base"},
    {"csritilu0_compute_ex", "csr_val", "val"},
    {"csritilu0_preprocess", "csr_row_ptr", "ptr"},
    {"csritilu0_preprocess", "csr_col_ind", "ind"},
    {"csritilu0_preprocess", "idx_base", "base"},
    {"csritsv_solve", "alpha", "alpha_device_host"},
    {"csritsv_solve_ex", "alpha", "alpha_device_host"},
    {"csrmm", "B", "dense_B"},
    {"csrmm", "C", "dense_C"},
    {"csrmv", "alpha", "alpha_device_host"},
    {"csrmv", "beta", "beta_device_host"},
    {"csrsv_solve", "alpha", "alpha_device_host"},
    {"dense2csc", "ld", "lda"},
    {"dense2csr", "ld", "lda"},
    {"ellmv", "alpha", "alpha_device_host"},
    {"ellmv", "beta", "beta_device_host"},
    {"gemvi", "alpha", "alpha_device_host"},
    {"gemvi", "beta", "beta_device_host"},
    {"hybmv", "alpha", "alpha_device_host"},
    {"hybmv", "beta", "beta_device_host"},
    {"sddmm", "opA", "trans_A"},
    {"sddmm", "opB", "trans_B"},
    {"sddmm_buffer_size", "opA", "trans_A"},
    {"sddmm_buffer_size", "opB", "trans_B"},
    {"sddmm_preprocess", "opA", "trans_A"},
    {"sddmm_preprocess", "opB", "trans_B"},
    {"sptrsm_get_output", "descr", "sptrsm_descr"},
    {"sptrsm_set_input", "descr", "sptrsm_descr"},
    {"sptrsv_buffer_size", "spmat_descr", "A"},
    {"sptrsv_get_output", "descr", "sptrsv_descr"},
    {"sptrsv_set_input", "descr", "sptrsv_descr"},
};

/* In any precision. */
static bool is_routine(const char *function, const char *routine)
{
    const char *name = strchr(function, '_') + 1;
    return strcmp(name, routine) == 0 || (strchr("sdcz", *name) && strcmp(name + 1, routine) == 0);
}

const char *sp_upstream_name(const char *function, const char *argument)
{
    for (size_t i = 0; i < sizeof names / sizeof *names; ++i) {
        if (strcmp(argument, names[i].in_header) == 0 && is_routine(function, names[i].routine)) {
            return names[i].upstream;
        }
    }
    return argument;
}
