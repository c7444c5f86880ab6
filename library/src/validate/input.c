#include "validate/input.h"

#include "core/context.h"
#include "objects/descriptors.h"
#include "objects/hyb_mat.h"
#include "validate/faults.h"

#include <stdio.h>

/* One matrix under the check. Messages give rows and indices in its base, and entries from 0. */
typedef struct {
    sp_matrix P;
    const void *owner;
    const char *line;  /* what the caller calls a row of P */
    char of_batch[48]; /* empty unless there are several */
    sp_search search;
} suspect;

static bool describes(sp_argument argument, const void *array)
{
    if (argument.pointee != SP_TO_SPMAT || !sp_pointer_in(argument)) return false;
    const sp_matrix *A = &((rocsparse_const_spmat_descr)sp_pointer_in(argument))->view;
    return array == A->offsets || array == A->row_indices || array == A->col_indices;
}

static const char *name_of(const sp_call *call, const void *array, const void *owner)
{
    const char *name = "an input";
    for (int position = 0; position < call->routine->parameter_count; ++position) {
        const sp_argument argument = sp_argument_at(call, position);
        if (argument.kind != SP_POINTER) continue;
        if (sp_pointer_in(argument) == array) return argument.name;
        if (sp_pointer_in(argument) == owner || describes(argument, array)) name = argument.name;
    }
    return name;
}

#define REFUSE(call, s, array, why, ...)                                                        \
    sp_reject(call, rocsparse_status_invalid_value, name_of(call, array, (s)->owner), "%s" why, \
              (s)->of_batch, __VA_ARGS__)

/* Never from the caller's buffer, which may hold what an earlier stage has left. */
static rocsparse_status begin_search(sp_call *call, sp_search *search)
{
    search->worst = sp_allocate(call, 1, sizeof *search->worst);
    if (!search->worst) return rocsparse_status_memory_error;
    return sp_hip(call, hipMemsetAsync(search->worst, 0, sizeof *search->worst, call->stream));
}

static rocsparse_status check_offsets(sp_call *call, suspect *s, bool knows_nnz)
{
    sp_matrix *P = &s->P;
    const bool is_sliced = P->format == rocsparse_format_sell;
    const char *line = is_sliced ? "slice" : s->line;
    const long long base = P->properties.base;
    int64_t start = 0;
    int64_t end = 0;
    TRY(sp_read_index(call, sp_offsets(P), 0, &start));
    if (start != 0) {
        return REFUSE(call, s, P->offsets, "%s %lld starts at %lld, and not at the index base",
                      line, base, start + base);
    }
    sp_finding found;
    TRY(sp_find_offset_faults(call, P, NULL, s->search));
    TRY(sp_read_finding(call, s->search, &found));
    const int64_t last = found.fault ? found.place : sp_line_count(P);
    TRY(sp_read_index(call, sp_offsets(P), last, &end));
    if (found.fault) {
        TRY(sp_read_index(call, sp_offsets(P), last - 1, &start));
        return REFUSE(call, s, P->offsets, "%s %lld runs from %lld to %lld, which is %s", line,
                      last - 1 + base, start + base, end + base,
                      end < start ? "backwards" : "no multiple of the slice's height");
    }
    if (!knows_nnz) P->nnz = end;
    if (end <= sp_value_count(P)) {
        *(is_sliced ? &P->slots : &P->nnz) = end; /* the arrays may be longer */
        return rocsparse_status_success;
    }
    return REFUSE(call, s, P->offsets,
                  "%s %lld, the last, ends at %lld, but there are %lld entries", line,
                  last - 1 + base, end + base, (long long)sp_value_count(P));
}

/* Sets *row, from 0, to the one that holds the slot. */
static rocsparse_status find_row(sp_call *call, const sp_matrix *P, int64_t slot, int64_t *row)
{
    if (sp_is_coo(P)) return sp_read_index(call, sp_row_indices(P), slot * sp_index_stride(P), row);
    if (P->format == rocsparse_format_bell) {
        *row = slot / P->width;
        return rocsparse_status_success;
    }
    int64_t line = 0;
    for (int64_t end = sp_line_count(P); end - line > 1;) {
        const int64_t middle = line + (end - line) / 2;
        int64_t start = 0;
        TRY(sp_read_index(call, sp_offsets(P), middle, &start));
        *(start <= slot ? &line : &end) = middle;
    }
    /* ELL is one slice, and CSR has slices of one row. */
    int64_t height = P->format == rocsparse_format_sell ? P->slice_height : 1;
    if (P->format == rocsparse_format_ell) height = P->rows;
    *row = line * height + slot % height;
    return rocsparse_status_success;
}

static rocsparse_status check_indices(sp_call *call, const suspect *s)
{
    const sp_matrix *P = &s->P;
    sp_finding found;
    TRY(sp_find_index_faults(call, P, s->search));
    TRY(sp_read_finding(call, s->search, &found));
    if (!found.fault) return rocsparse_status_success;

    const long long base = P->properties.base;
    const long long entry = found.place;
    int64_t row = 0;
    int64_t index = 0;
    TRY(find_row(call, P, entry, &row));
    TRY(sp_read_index(call, sp_col_indices(P), entry * sp_index_stride(P), &index));
    switch (found.fault) {
    case SP_BAD_ROW:
        return REFUSE(call, s, sp_is_coo(P) ? P->row_indices : P->col_indices,
                      "entry %lld has the %sindex %lld, outside %lld to %lld", entry,
                      P->row_indices == P->col_indices ? "" : "row ", row + base, base,
                      P->rows - 1 + base);
    case SP_ROW_OUT_OF_ORDER:
        return REFUSE(call, s, P->row_indices, "entry %lld, in row %lld, follows a later row",
                      entry, row + base);
    default:
        return REFUSE(call, s, P->col_indices, "%s %lld has the index %lld, outside %lld to %lld",
                      s->line, row + base, index + base, base, P->cols - 1 + base);
    }
}

static rocsparse_status refuse_broken(sp_call *call, const sp_matrix *A, const void *owner,
                                      int needs)
{
    const bool has_indices = !(needs & SP_OFFSETS_ONLY);
    if (A->rows == 0 || (A->cols == 0 && has_indices) || !sp_may_wait(call)) {
        return rocsparse_status_success;
    }
    suspect s = {.P = sp_judged_pattern(A), .owner = owner};
    s.line = sp_has_blocks(A) ? "block row" : "row";
    if (A->format == rocsparse_format_csc || needs & SP_BY_COLUMNS) s.line = "column";
    sp_matrix *P = &s.P;
    P->properties = (sp_properties){.base = A->properties.base};
    s.search.ignored = 1U << SP_OUT_OF_ORDER | 1U << SP_DUPLICATE;
    if (!(needs & SP_ROWS_ASCEND)) s.search.ignored |= 1U << SP_ROW_OUT_OF_ORDER;
    TRY(begin_search(call, &s.search));

    const sp_matrix first = *P;
    const int64_t count = A->offsets_stride || A->entries_stride ? A->batch_count : 1;
    for (int64_t batch = 0; batch < count; ++batch) {
        *P = sp_batch_member(&first, batch);
        if (count > 1) snprintf(s.of_batch, sizeof s.of_batch, "in batch %lld, ", (long long)batch);
        if (P->offsets && sp_line_count(P) > 0) {
            TRY(check_offsets(call, &s, !(needs & SP_UNKNOWN_NNZ)));
        }
        if (has_indices && P->col_indices && sp_value_count(P) > 0) TRY(check_indices(call, &s));
    }
    return sp_release(call, s.search.worst);
}

rocsparse_status sp_refuse_broken(sp_call *call, const sp_matrix *A, int needs)
{
    return refuse_broken(call, A, A, needs);
}

rocsparse_status sp_arm_alarm(sp_call *call)
{
    if (call->alarm || !sp_may_wait(call)) return rocsparse_status_success;
    call->alarm = sp_allocate(call, 1, sizeof *call->alarm);
    if (!call->alarm) return rocsparse_status_memory_error;
    return sp_hip(call, hipMemsetAsync(call->alarm, 0, sizeof *call->alarm, call->stream));
}

rocsparse_status sp_hear_alarm(sp_call *call, bool *is_raised)
{
    int32_t *alarm = call->alarm;
    int32_t word = 0;
    call->alarm = NULL;
    if (alarm) {
        TRY(sp_read_back(call, &word, alarm, sizeof word));
        TRY(sp_release(call, alarm));
    }
    *is_raised = word != 0;
    return rocsparse_status_success;
}

rocsparse_status sp_answer_alarm(sp_call *call, const sp_matrix *A, int needs)
{
    bool is_raised = false;
    TRY(sp_hear_alarm(call, &is_raised));
    if (!is_raised) return rocsparse_status_success;
    TRY(sp_refuse_broken(call, A, needs));
    return sp_fail(call, rocsparse_status_invalid_value, "the matrix's pattern is broken");
}

rocsparse_status sp_check_input(sp_call *call, const sp_matrix *A, int needs)
{
    if (!call->context->checks_inputs) return rocsparse_status_success;
    return sp_refuse_broken(call, A, needs);
}

/* As the diagonal matrix that its indices spell. Typed routines are told no size. */
rocsparse_status sp_check_vector_input(sp_call *call, const sp_sparse_vector *x)
{
    if (!call->context->checks_inputs) return rocsparse_status_success;
    const int64_t size = x->size > 0 ? x->size : SP_INT_MAX;
    sp_matrix A = sp_coo(x->value_type, size, size, x->nnz, (sp_properties){.base = x->base}, NULL,
                         x->indices, x->indices);
    A.index_type = x->index_type;
    return refuse_broken(call, &A, x, SP_ANY_ORDER);
}

rocsparse_status sp_check_indices_input(sp_call *call, int64_t count, const rocsparse_int *indices,
                                        rocsparse_index_base base, int64_t size)
{
    const sp_sparse_vector x = {size, count, (void *)indices, .index_type = SP_INT_TYPE,
                                .base = base};
    return sp_check_vector_input(call, &x);
}

rocsparse_status sp_check_hyb_input(sp_call *call, rocsparse_hyb_mat hyb, rocsparse_mat_descr descr,
                                    int needs)
{
    if (!call->context->checks_inputs) return rocsparse_status_success;
    const sp_matrix E = sp_ell_part(hyb, hyb->value_type, descr->properties);
    const sp_matrix O = sp_coo_part(hyb, hyb->value_type, descr->properties);
    TRY(refuse_broken(call, &E, hyb, needs));
    return refuse_broken(call, &O, hyb, needs);
}

rocsparse_status sp_check_masked_input(sp_call *call, const sp_matrix *A, int64_t count,
                                       const rocsparse_int *mask, const rocsparse_int *ends)
{
    if (!call->context->checks_inputs || A->nnz == 0 || !sp_may_wait(call)) {
        return rocsparse_status_success;
    }
    suspect s = {.owner = A};
    sp_finding found;
    TRY(begin_search(call, &s.search));
    TRY(sp_find_masked_faults(call, A, count, mask, ends, s.search));
    TRY(sp_read_finding(call, s.search, &found));
    const long long base = A->properties.base;
    switch (found.fault) {
    case SP_NO_FAULT: return rocsparse_status_success;
    case SP_BAD_ROW:
        return REFUSE(call, &s, mask, "entry %lld is outside %lld to %lld", (long long)found.place,
                      base, A->rows - 1 + base);
    case SP_BAD_OFFSET:
        return REFUSE(call, &s, ends, "block row %lld does not run forwards within %lld to %lld",
                      found.place + base, base, A->nnz + base);
    default:
        return REFUSE(call, &s, A->col_indices, "block row %lld has an index outside %lld to %lld",
                      found.place + base, base, A->cols - 1 + base);
    }
}
