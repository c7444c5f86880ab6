/* The generic factorisations. They differ in the names of their types, and in their method. */
#include "api/generated/generic_factor.h"

#include "api/support/factoriser.h"
#include "core/generated/enumerations.h"

static const sp_factor_routine spilu0 = {SP_LU, "spilu0_descr", "p_spilu0_descr",
                                         &sp_enum_spilu0_alg};

rocsparse_status sp_spilu0_descr_create(sp_call *call, rocsparse_spilu0_descr *p_spilu0_descr)
{
    return sp_create_factoriser(call, &spilu0, (void **)p_spilu0_descr);
}

rocsparse_status sp_spilu0_descr_destroy(sp_call *call, rocsparse_spilu0_descr spilu0_descr)
{
    return sp_destroy_factoriser(call, (sp_factoriser *)spilu0_descr);
}

rocsparse_status sp_spilu0_set_input(sp_call *call, rocsparse_spilu0_descr spilu0_descr,
                                     rocsparse_spilu0_input spilu0_input, const void *input,
                                     size_t input_size_in_bytes)
{
    return sp_set_factoriser_input(call, &spilu0, (sp_factoriser *)spilu0_descr,
                                   (rocsparse_spildlt0_input)spilu0_input, input,
                                   input_size_in_bytes);
}

rocsparse_status sp_spilu0_get_output(sp_call *call, rocsparse_spilu0_descr spilu0_descr,
                                      rocsparse_spilu0_output spilu0_output, void *output,
                                      size_t output_size_in_bytes)
{
    const bool wants_position = spilu0_output == rocsparse_spilu0_output_singularity_position;
    return sp_get_factoriser_output(call, &spilu0, (sp_factoriser *)spilu0_descr, wants_position,
                                    output, output_size_in_bytes);
}

rocsparse_status sp_spilu0_buffer_size(sp_call *call, rocsparse_spilu0_descr spilu0_descr,
                                       rocsparse_const_spmat_descr A, rocsparse_const_spmat_descr P,
                                       rocsparse_spilu0_stage spilu0_stage,
                                       size_t *p_buffer_size_in_bytes)
{
    const bool is_analysis = spilu0_stage == rocsparse_spilu0_stage_analysis;
    return sp_size_factoriser_stage(call, &spilu0, (sp_factoriser *)spilu0_descr, A, P, is_analysis,
                                    p_buffer_size_in_bytes);
}

rocsparse_status sp_spilu0(sp_call *call, rocsparse_spilu0_descr spilu0_descr,
                           rocsparse_const_spmat_descr A, rocsparse_spmat_descr P,
                           rocsparse_spilu0_stage spilu0_stage, size_t buffer_size_in_bytes,
                           void *buffer)
{
    const bool is_analysis = spilu0_stage == rocsparse_spilu0_stage_analysis;
    return sp_run_factoriser_stage(call, &spilu0, (sp_factoriser *)spilu0_descr, A, P, is_analysis,
                                   buffer_size_in_bytes, buffer);
}

static const sp_factor_routine spic0 = {SP_CHOLESKY, "spic0_descr", "p_spic0_descr",
                                        &sp_enum_spic0_alg};

rocsparse_status sp_spic0_descr_create(sp_call *call, rocsparse_spic0_descr *p_spic0_descr)
{
    return sp_create_factoriser(call, &spic0, (void **)p_spic0_descr);
}

rocsparse_status sp_spic0_descr_destroy(sp_call *call, rocsparse_spic0_descr spic0_descr)
{
    return sp_destroy_factoriser(call, (sp_factoriser *)spic0_descr);
}

rocsparse_status sp_spic0_set_input(sp_call *call, rocsparse_spic0_descr spic0_descr,
                                    rocsparse_spic0_input spic0_input, const void *input,
                                    size_t input_size_in_bytes)
{
    return sp_set_factoriser_input(call, &spic0, (sp_factoriser *)spic0_descr,
                                   (rocsparse_spildlt0_input)spic0_input, input,
                                   input_size_in_bytes);
}

rocsparse_status sp_spic0_get_output(sp_call *call, rocsparse_spic0_descr spic0_descr,
                                     rocsparse_spic0_output spic0_output, void *output,
                                     size_t output_size_in_bytes)
{
    const bool wants_position = spic0_output == rocsparse_spic0_output_singularity_position;
    return sp_get_factoriser_output(call, &spic0, (sp_factoriser *)spic0_descr, wants_position,
                                    output, output_size_in_bytes);
}

rocsparse_status sp_spic0_buffer_size(sp_call *call, rocsparse_spic0_descr spic0_descr,
                                      rocsparse_const_spmat_descr A, rocsparse_const_spmat_descr P,
                                      rocsparse_spic0_stage spic0_stage,
                                      size_t *p_buffer_size_in_bytes)
{
    const bool is_analysis = spic0_stage == rocsparse_spic0_stage_analysis;
    return sp_size_factoriser_stage(call, &spic0, (sp_factoriser *)spic0_descr, A, P, is_analysis,
                                    p_buffer_size_in_bytes);
}

rocsparse_status sp_spic0(sp_call *call, rocsparse_spic0_descr spic0_descr,
                          rocsparse_const_spmat_descr A, rocsparse_spmat_descr P,
                          rocsparse_spic0_stage spic0_stage, size_t buffer_size_in_bytes,
                          void *buffer)
{
    const bool is_analysis = spic0_stage == rocsparse_spic0_stage_analysis;
    return sp_run_factoriser_stage(call, &spic0, (sp_factoriser *)spic0_descr, A, P, is_analysis,
                                   buffer_size_in_bytes, buffer);
}

static const sp_factor_routine spildlt0 = {SP_LDL, "spildlt0_descr", "p_spildlt0_descr",
                                           &sp_enum_spildlt0_alg};

rocsparse_status sp_spildlt0_descr_create(sp_call *call, rocsparse_spildlt0_descr *p_spildlt0_descr)
{
    return sp_create_factoriser(call, &spildlt0, (void **)p_spildlt0_descr);
}

rocsparse_status sp_spildlt0_descr_destroy(sp_call *call, rocsparse_spildlt0_descr spildlt0_descr)
{
    return sp_destroy_factoriser(call, (sp_factoriser *)spildlt0_descr);
}

rocsparse_status sp_spildlt0_set_input(sp_call *call, rocsparse_spildlt0_descr spildlt0_descr,
                                       rocsparse_spildlt0_input spildlt0_input, const void *input,
                                       size_t input_size_in_bytes)
{
    return sp_set_factoriser_input(call, &spildlt0, (sp_factoriser *)spildlt0_descr, spildlt0_input,
                                   input, input_size_in_bytes);
}

rocsparse_status sp_spildlt0_get_output(sp_call *call, rocsparse_spildlt0_descr spildlt0_descr,
                                        rocsparse_spildlt0_output spildlt0_output, void *output,
                                        size_t output_size_in_bytes)
{
    const bool wants_position = spildlt0_output == rocsparse_spildlt0_output_singularity_position;
    return sp_get_factoriser_output(call, &spildlt0, (sp_factoriser *)spildlt0_descr,
                                    wants_position, output, output_size_in_bytes);
}

rocsparse_status sp_spildlt0_buffer_size(sp_call *call, rocsparse_spildlt0_descr spildlt0_descr,
                                         rocsparse_const_spmat_descr A,
                                         rocsparse_const_spmat_descr P,
                                         rocsparse_spildlt0_stage spildlt0_stage,
                                         size_t *p_buffer_size_in_bytes)
{
    const bool is_analysis = spildlt0_stage == rocsparse_spildlt0_stage_analysis;
    return sp_size_factoriser_stage(call, &spildlt0, (sp_factoriser *)spildlt0_descr, A, P,
                                    is_analysis, p_buffer_size_in_bytes);
}

rocsparse_status sp_spildlt0(sp_call *call, rocsparse_spildlt0_descr spildlt0_descr,
                             rocsparse_const_spmat_descr A, rocsparse_spmat_descr P,
                             rocsparse_spildlt0_stage spildlt0_stage, size_t buffer_size_in_bytes,
                             void *buffer)
{
    const bool is_analysis = spildlt0_stage == rocsparse_spildlt0_stage_analysis;
    return sp_run_factoriser_stage(call, &spildlt0, (sp_factoriser *)spildlt0_descr, A, P,
                                   is_analysis, buffer_size_in_bytes, buffer);
}
