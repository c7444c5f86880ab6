/* The one body of spilu0, spic0 and spildlt0, whose descriptors are all an sp_factoriser. */
#pragma once

#include "factor/factor.h"
#include "objects/descriptors.h"
#include "solve/pivots.h"

/* What sets one of the three apart. */
typedef struct {
    sp_factor_method method;
    const char *descr_name, *new_descr_name;
    const sp_enumeration *algorithms;
} sp_factor_routine;

typedef struct sp_factoriser sp_factoriser;

/* `descr` is the address of the caller's descriptor. */
rocsparse_status sp_create_factoriser(sp_call *call, const sp_factor_routine *routine,
                                      void **descr);

/* It may be null. */
rocsparse_status sp_destroy_factoriser(sp_call *call, sp_factoriser *factoriser);

/* The inputs of the other two have the numbers of spildlt0's. */
rocsparse_status sp_set_factoriser_input(sp_call *call, const sp_factor_routine *routine,
                                         sp_factoriser *factoriser, rocsparse_spildlt0_input which,
                                         const void *input, size_t input_size_in_bytes);

rocsparse_status sp_get_factoriser_output(sp_call *call, const sp_factor_routine *routine,
                                          const sp_factoriser *factoriser, bool wants_position,
                                          void *output, size_t output_size_in_bytes);

rocsparse_status sp_size_factoriser_stage(sp_call *call, const sp_factor_routine *routine,
                                          sp_factoriser *factoriser, rocsparse_const_spmat_descr A,
                                          rocsparse_const_spmat_descr P, bool is_analysis,
                                          size_t *p_buffer_size_in_bytes);

rocsparse_status sp_run_factoriser_stage(sp_call *call, const sp_factor_routine *routine,
                                         sp_factoriser *factoriser, rocsparse_const_spmat_descr A,
                                         rocsparse_spmat_descr P, bool is_analysis,
                                         size_t buffer_size_in_bytes, void *buffer);
