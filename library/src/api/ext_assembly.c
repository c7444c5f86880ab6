/* The assembly of rocsparse-ext.h. */
#include "api/generated/ext.h"
#include "api/support/dense_vectors.h"
#include "api/support/require.h"
#include "api/support/spmat_format.h"
#include "assembly/assembly.h"
#include "convert/copy.h"
#include "parallel/counts.h"

#include <stdlib.h>

struct _rocsparse_ext_assembly_descr {
    sp_assembly assembly; /* of CSC, as the CSR matrix that its arrays spell */
    rocsparse_format format;
    bool is_analysed, has_written_pattern;
};

rocsparse_status sp_ext_create_assembly_descr(sp_call *call, rocsparse_ext_assembly_descr *descr)
{
    const struct _rocsparse_ext_assembly_descr fresh = {0};
    return SP_NEW(call, descr, &fresh);
}

rocsparse_status sp_ext_destroy_assembly_descr(sp_call *call, rocsparse_ext_assembly_descr descr)
{
    if (!descr) return rocsparse_status_success;
    const rocsparse_status status = sp_clear_assembly(call, &descr->assembly);
    free(descr);
    return status;
}

static rocsparse_status check_target(sp_call *call, rocsparse_ext_assembly_descr descr,
                                     rocsparse_const_spmat_descr A)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, A);
    TRY(sp_require_no_batch(call));
    REQUIRE(call, A, sp_is_compressed(&A->view), not_implemented, "its format must be CSR or CSC");
    return sp_require_index_types(call, &A->view, "A");
}

static rocsparse_status refuse_strays(sp_call *call, const sp_matrix *triplets)
{
    int64_t first = 0;
    int64_t row = 0;
    int64_t column = 0;
    TRY(sp_find_stray_triplet(call, triplets, &first));
    if (first == triplets->nnz) return rocsparse_status_success;
    TRY(sp_read_index(call, sp_row_indices(triplets), first, &row));
    TRY(sp_read_index(call, sp_col_indices(triplets), first, &column));
    const bool is_row = row < 0 || row >= triplets->rows;
    const long long base = triplets->properties.base;
    return sp_reject(call, rocsparse_status_invalid_value, is_row ? "rows" : "cols",
                     "entry %lld has the index %lld, outside %lld to %lld", (long long)first,
                     (is_row ? row : column) + base, base,
                     (is_row ? triplets->rows : triplets->cols) - 1 + base);
}

rocsparse_status sp_ext_assembly_analysis(sp_call *call, rocsparse_ext_assembly_descr descr,
                                          int64_t count, const void *rows, const void *cols,
                                          rocsparse_spmat_descr A)
{
    REQUIRE_SIZE(call, count);
    REQUIRE_ARRAY(call, rows, count);
    REQUIRE_ARRAY(call, cols, count);
    TRY(check_target(call, descr, A));
    ENSURE(call, sp_may_wait(call), not_implemented, "it cannot be captured in a graph");
    sp_matrix *C = &A->view;
    sp_matrix triplets =
        sp_coo(SP_NO_VALUES, C->rows, C->cols, count, C->properties, NULL, rows, cols);
    triplets.index_type = C->index_type;
    TRY(refuse_strays(call, &triplets));
    if (C->format == rocsparse_format_csc) triplets = sp_transposed(&triplets);

    struct _rocsparse_ext_assembly_descr other = {.format = C->format, .is_analysed = true};
    TRY(sp_analyse_assembly(call, &triplets, &other.assembly));
    const rocsparse_status status = sp_require_room(call, C, other.assembly.pattern.nnz);
    if (status == rocsparse_status_success) {
        const struct _rocsparse_ext_assembly_descr earlier = *descr;
        *descr = other;
        other = earlier;
        sp_thaw(A);
        C->nnz = descr->assembly.pattern.nnz;
    }
    return sp_first_failure(status, sp_clear_assembly(call, &other.assembly));
}

static rocsparse_status check_fit(sp_call *call, rocsparse_ext_assembly_descr descr,
                                  rocsparse_const_spmat_descr A)
{
    TRY(check_target(call, descr, A));
    REQUIRE(call, descr, descr->is_analysed, invalid_value,
            "it has not been through rocsparse_ext_assembly_analysis");
    REQUIRE(call, A, A->view.format == descr->format, invalid_value,
            "the analysis was for another format");
    const sp_matrix *pattern = &descr->assembly.pattern;
    const sp_matrix C = sp_by_rows(&A->view);
    REQUIRE(call, A, C.rows == pattern->rows && C.cols == pattern->cols && C.nnz == pattern->nnz,
            invalid_size, "it must have the analysed shape, and %lld entries",
            (long long)pattern->nnz);
    return rocsparse_status_success;
}

rocsparse_status sp_ext_assemble_pattern(sp_call *call, rocsparse_ext_assembly_descr descr,
                                         rocsparse_spmat_descr A)
{
    TRY(check_fit(call, descr, A));
    TRY(sp_require_arrays(call, &A->view, "A", false));
    const sp_matrix *pattern = &descr->assembly.pattern;
    const sp_matrix C = sp_by_rows(&A->view);
    TRY(sp_require_room(call, &C, C.nnz));
    sp_note_new_pattern(A);
    TRY(sp_copy_indices(call, C.rows + 1, sp_offsets(pattern), 1, sp_offsets(&C), 1));
    TRY(sp_copy_indices(call, C.nnz, sp_col_indices(pattern), 1, sp_col_indices(&C), 1));
    descr->has_written_pattern = true;
    return rocsparse_status_success;
}

rocsparse_status sp_ext_assemble(sp_call *call, rocsparse_ext_assembly_descr descr,
                                 rocsparse_const_dnvec_descr values, rocsparse_spmat_descr A)
{
    REQUIRE_POINTER(call, values);
    TRY(check_fit(call, descr, A));
    REQUIRE(call, descr, descr->has_written_pattern, invalid_value,
            "it has not been through rocsparse_ext_assemble_pattern since its analysis");
    REQUIRE_COMPLETE(call, A);
    const rocsparse_datatype type = A->view.value_type;
    TRY(sp_require_floating(call, "A", type));
    TRY(sp_require_vector(call, "values", &values->view, type, descr->assembly.runs.cols));
    sp_thaw(A);
    return sp_assemble_values(call, &descr->assembly, type, values->view.values, A->view.values);
}
