#include "api/support/triangular.h"

#include "api/support/require.h"
#include "validate/input.h"

rocsparse_status sp_take_csr_problem(sp_call *call, sp_plan_kind family, rocsparse_datatype type,
                                     rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
                                     rocsparse_mat_descr descr, const void *csr_val,
                                     const rocsparse_int *csr_row_ptr,
                                     const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                     sp_problem *problem)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, nnz);
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, info);
    const bool takes_triangular = family == SP_PLAN_CSRSV || family == SP_PLAN_CSRITSV;
    if (!takes_triangular || descr->properties.type != rocsparse_matrix_type_triangular) {
        REQUIRE_GENERAL(call, descr);
    }
    REQUIRE_SORTED(call, descr);
    const rocsparse_int entries = m > 0 ? nnz : 0;
    REQUIRE_CSR(call, m, entries, csr_val, csr_row_ptr, csr_col_ind);
    *problem = (sp_problem){
        .A = sp_csr(type, m, m, entries, descr->properties, csr_val, csr_row_ptr, csr_col_ind),
        .operation = trans,
        .right_sides = 1,
        .plans = &info->plans,
        .family = family,
    };
    return rocsparse_status_success;
}

rocsparse_status sp_take_bsr_problem(sp_call *call, sp_plan_kind family, rocsparse_datatype type,
                                     rocsparse_direction dir, rocsparse_operation trans,
                                     rocsparse_int mb, rocsparse_int nnzb,
                                     rocsparse_mat_descr descr, const void *bsr_val,
                                     const rocsparse_int *bsr_row_ptr,
                                     const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                     rocsparse_mat_info info, sp_problem *problem)
{
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nnzb);
    REQUIRE_BLOCK_DIM(call, block_dim);
    REQUIRE_POINTER(call, info);
    REQUIRE_GENERAL_SORTED(call, descr);
    const rocsparse_int blocks = mb > 0 ? nnzb : 0;
    REQUIRE_CSR(call, mb, blocks, bsr_val, bsr_row_ptr, bsr_col_ind);
    REQUIRE(call, block_dim, mb <= INT32_MAX / block_dim, invalid_size,
            "mb * block_dim must be below 2^31");
    const sp_matrix A =
        sp_csr(type, mb, mb, blocks, descr->properties, bsr_val, bsr_row_ptr, bsr_col_ind);
    *problem = (sp_problem){
        .A = sp_with_blocks(A, dir, block_dim, block_dim),
        .operation = trans,
        .right_sides = 1,
        .plans = &info->plans,
        .family = family,
    };
    return rocsparse_status_success;
}

rocsparse_status sp_take_vector_equation(sp_call *call, const sp_problem *problem,
                                         const void *alpha, const void *x, void *y,
                                         sp_equation *equation)
{
    REQUIRE_POINTER(call, alpha);
    REQUIRE_ARRAY(call, x, problem->A.rows);
    REQUIRE_ARRAY(call, y, problem->A.rows);
    *equation = (sp_equation){
        .alpha = alpha,
        .alpha_type = problem->A.value_type,
        .B = sp_one_side(x),
        .X = sp_one_side(y),
    };
    return rocsparse_status_success;
}

rocsparse_status sp_require_sides(sp_call *call, const sp_problem *problem, sp_sides sides,
                                  const char *name, const char *ld_name)
{
    const bool is_empty = sp_is_empty_problem(problem);
    const int64_t line_length =
        sides.is_row_major ? problem->right_sides : sp_unknowns(&problem->A);
    const long long least = is_empty ? 0 : line_length;
    REQUIRE_NAMED_ARRAY(call, name, sides.values, !is_empty);
    REQUIRE_NAMED(call, ld_name, sides.ld >= least, invalid_size, "it must be at least %lld",
                  least);
    return rocsparse_status_success;
}

rocsparse_status sp_require_analysis(sp_call *call, const sp_problem *problem, const char *name)
{
    REQUIRE_NAMED(call, name, sp_is_empty_problem(problem) || sp_has_analysis(problem),
                  invalid_pointer, "it has not been through this routine's analysis");
    return rocsparse_status_success;
}

rocsparse_status sp_require_iteration_count(sp_call *call, const rocsparse_int *host_nmaxiter)
{
    REQUIRE(call, host_nmaxiter, *host_nmaxiter >= 0, invalid_size,
            "it points to %lld, which is negative", (long long)*host_nmaxiter);
    return rocsparse_status_success;
}

rocsparse_status sp_check_and_analyse(sp_call *call, const sp_problem *problem,
                                      rocsparse_analysis_policy analysis, const void *temp_buffer)
{
    REQUIRE_ARRAY(call, temp_buffer, problem->A.rows && problem->right_sides);
    TRY(sp_check_input(call, &problem->A, SP_ANY_ORDER));
    return sp_analyse(call, problem, analysis);
}

rocsparse_status sp_require_ready(sp_call *call, const sp_problem *problem, const void *temp_buffer)
{
    REQUIRE_ARRAY(call, temp_buffer, problem->A.rows && problem->right_sides);
    TRY(sp_check_input(call, &problem->A, SP_ANY_ORDER));
    return sp_require_analysis(call, problem, "info");
}

static rocsparse_status reply_pivot(sp_call *call, sp_plan_kind family, rocsparse_mat_info info,
                                    bool is_singular, rocsparse_int *position, bool *exists)
{
    REQUIRE_POINTER(call, info);
    REQUIRE_POINTER(call, position);
    const sp_plan *own = sp_is_factorisation(family) ? &info->plans.of[family] : NULL;
    return sp_return_pivot(call, &info->plans, own, is_singular, sp_ints(position, 0), exists);
}

rocsparse_status sp_reply_zero_pivot(sp_call *call, sp_plan_kind family, rocsparse_mat_info info,
                                     rocsparse_int *position)
{
    bool exists = false;
    TRY(reply_pivot(call, family, info, false, position, &exists));
    ENSURE(call, !exists, zero_pivot, "a diagonal entry is missing or zero");
    return rocsparse_status_success;
}

rocsparse_status sp_reply_singular_pivot(sp_call *call, sp_plan_kind family,
                                         rocsparse_mat_info info, rocsparse_int *position)
{
    bool exists = false;
    return reply_pivot(call, family, info, true, position, &exists);
}

rocsparse_status sp_reply_singularity(sp_call *call, const sp_plans *plans,
                                      sp_singularity_output output, void *data, size_t size,
                                      const char *size_name)
{
    const bool is_kind = output == SP_SINGULARITY_KIND;
    const char *type = is_kind ? "rocsparse_singularity" : "int64_t";
    REQUIRE_NAMED(call, size_name, size > 0, invalid_size, "it must be sizeof(%s)", type);
    REQUIRE_NAMED(call, size_name,
                  size == (is_kind ? sizeof(rocsparse_singularity) : sizeof(int64_t)),
                  invalid_value, "it must be sizeof(%s)", type);
    return sp_return_singularities(call, plans, output, data);
}
