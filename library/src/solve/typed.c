#include "solve/typed.h"

#include "check/input.h"
#include "core/require.h"

static rocsparse_status check_descr(sp_call *call, sp_plan_kind family, rocsparse_mat_descr descr)
{
    REQUIRE_POINTER(call, descr);
    if (family != SP_PLAN_CSRITSV || descr->properties.type != rocsparse_matrix_type_triangular) {
        REQUIRE_GENERAL(call, descr);
    }
    REQUIRE_SORTED(call, descr);
    return rocsparse_status_success;
}

static sp_problem problem_of(sp_plan_kind family, rocsparse_operation trans, sp_matrix A,
                             rocsparse_mat_info info)
{
    if (sp_is_factorisation(family)) {
        A.properties.fill = rocsparse_fill_mode_lower;
        A.properties.diagonal = rocsparse_diag_type_non_unit;
    }
    return (sp_problem){A, trans, 1, &info->plans, family};
}

rocsparse_status sp_take_csr_problem(sp_call *call, sp_plan_kind family, rocsparse_datatype type,
                                     rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
                                     rocsparse_mat_descr descr, const void *csr_val,
                                     const rocsparse_int *csr_row_ptr,
                                     const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                     sp_problem *problem)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, nnz);
    TRY(check_descr(call, family, descr));
    const sp_matrix A =
        sp_csr(type, m, m, m ? nnz : 0, descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_CSR(call, m, A.nnz, csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_POINTER(call, info);
    *problem = problem_of(family, trans, A, info);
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
    REQUIRE(call, trans,
            family != SP_PLAN_BSRSV || trans != rocsparse_operation_conjugate_transpose,
            not_implemented, "only a plain transpose is supported");
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nnzb);
    TRY(check_descr(call, family, descr));
    const sp_matrix A =
        sp_csr(type, mb, mb, mb ? nnzb : 0, descr->properties, bsr_val, bsr_row_ptr, bsr_col_ind);
    REQUIRE_CSR(call, mb, A.nnz, bsr_val, bsr_row_ptr, bsr_col_ind);
    REQUIRE_POSITIVE(call, block_dim);
    REQUIRE(call, block_dim, (int64_t)mb * block_dim <= INT32_MAX, invalid_size,
            "mb * block_dim must fit a rocsparse_int");
    REQUIRE_POINTER(call, info);
    *problem = problem_of(family, trans, sp_with_blocks(A, dir, block_dim, block_dim), info);
    return rocsparse_status_success;
}

rocsparse_status sp_typed_analysis(sp_call *call, const sp_problem *problem,
                                   rocsparse_analysis_policy analysis, const void *temp_buffer)
{
    REQUIRE_ARRAY(call, temp_buffer, problem->A.rows * problem->right_sides);
    TRY(sp_check_input(call, &problem->A, SP_SORTED));
    return sp_analyse(call, problem, analysis);
}

rocsparse_status sp_typed_clear(sp_call *call, rocsparse_mat_info info, sp_plan_kind family)
{
    REQUIRE_POINTER(call, info);
    return sp_clear_family(call, &info->plans, family, NULL);
}

rocsparse_status sp_typed_clear_triangle(sp_call *call, rocsparse_mat_descr descr,
                                         rocsparse_mat_info info, sp_plan_kind family)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, info);
    return sp_clear_family(call, &info->plans, family, &descr->properties.fill);
}

rocsparse_status sp_typed_pivot(sp_call *call, rocsparse_mat_info info, sp_plan_kind family,
                                bool is_singular, rocsparse_int *position)
{
    REQUIRE_POINTER(call, info);
    REQUIRE_POINTER(call, position);
    const sp_plan *own = sp_is_factorisation(family) ? &info->plans.of[family] : NULL;
    bool exists = false;
    TRY(sp_return_pivot(call, &info->plans, own, is_singular, sp_int32s(position, 0), &exists));
    if (!exists || is_singular) return rocsparse_status_success;
    return sp_fail(call, rocsparse_status_zero_pivot, "a diagonal entry is missing or zero");
}

rocsparse_status sp_take_vectors(sp_call *call, const sp_problem *problem, const void *alpha,
                                 const void *x, void *y, const void *temp_buffer,
                                 sp_equation *equation)
{
    REQUIRE_POINTER(call, alpha);
    REQUIRE_ARRAY(call, x, problem->A.rows);
    REQUIRE_ARRAY(call, y, problem->A.rows);
    REQUIRE_ARRAY(call, temp_buffer, problem->A.rows);
    TRY(sp_check_input(call, &problem->A, SP_SORTED));
    *equation = (sp_equation){alpha, problem->A.value_type, sp_one_side(x), sp_one_side(y), false};
    return rocsparse_status_success;
}

rocsparse_status sp_take_sides(sp_call *call, const sp_problem *problem, rocsparse_operation trans,
                               const void *values, const char *name, rocsparse_int ld,
                               const char *ld_name, sp_sides *sides)
{
    const int64_t unknowns = sp_unknowns(&problem->A);
    const bool is_empty = unknowns == 0 || problem->right_sides == 0;
    const bool is_row_major = trans != rocsparse_operation_none;
    const long long least = is_empty ? 0 : is_row_major ? problem->right_sides : unknowns;
    REQUIRE_NAMED(call, name, values || is_empty, invalid_pointer,
                  "only an empty array may be null");
    REQUIRE_NAMED(call, ld_name, ld >= least, invalid_size, "it must be at least %lld", least);
    *sides = (sp_sides){(void *)values, ld, is_row_major};
    return rocsparse_status_success;
}
