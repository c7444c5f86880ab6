#include "spgemm/product.h"

#include "parallel/counts.h"

static bool is_empty(const sp_product *P)
{
    return P->C.rows == 0 || P->C.cols == 0 || (!sp_multiplies(P) && P->D.nnz == 0);
}

sp_inputs sp_inputs_of_product(const sp_product *P)
{
    if (is_empty(P)) return (sp_inputs){0};
    return sp_multiplies(P) ? (sp_inputs){{&P->A, &P->B, &P->D}} : (sp_inputs){{&P->D}};
}

int64_t sp_product_bound(const sp_product *P)
{
    if (is_empty(P)) return 0;
    return P->C.rows > INT64_MAX / P->C.cols ? INT64_MAX : P->C.rows * P->C.cols;
}

size_t sp_product_buffer_size(const sp_product *P)
{
    if (is_empty(P) || !sp_multiplies(P)) return 0;
    const size_t index_size = sp_index_size(P->C.index_type);
    return sp_scratch_size(P->C.rows, index_size) + sp_scratch_size(P->C.rows, 2 * index_size) +
           sp_scratch_size(SP_TIER_COUNTERS + 1, sizeof(int64_t));
}

/* The alarm lies after the counters, so that the first pass clears them all at once. */
static rocsparse_status clear_counters(sp_call *call, sp_product_pass *pass)
{
    size_t words = SP_TIER_COUNTERS;
    if (!pass->counters) {
        pass->counters = sp_scratch(call, (int64_t)++words, sizeof(int64_t));
        if (!pass->counters) return rocsparse_status_memory_error;
        call->alarm = (int32_t *)(pass->counters + SP_TIER_COUNTERS);
    }
    return sp_hip(call, hipMemsetAsync(pass->counters, 0, words * sizeof(int64_t), call->stream));
}

static rocsparse_status run(sp_call *call, const sp_product *P, sp_product_pass *pass)
{
    TRY(clear_counters(call, pass));
    TRY(sp_merge_product_rows(call, P, pass));
    if (pass->counts.data || pass->writes_columns) {
        TRY(sp_take_rows_by_runs(call, P, pass));
        TRY(sp_find_product_pattern(call, P, pass));
    }
    return pass->writes_values ? sp_fill_product_values(call, P, pass) : rocsparse_status_success;
}

rocsparse_status sp_product_offsets(sp_call *call, const sp_product *P)
{
    const sp_matrix *C = &P->C;
    if (is_empty(P)) return sp_fill_indices(call, C->rows + 1, sp_offsets(C), 0);
    sp_product_pass pass = {0};
    TRY(sp_scratch_indices(call, C->rows, C->index_type, &pass.counts));
    TRY(run(call, P, &pass));
    /* The terms have met only those rows of B that A selects. */
    if (sp_multiplies(P)) TRY(sp_watch_offsets(call, &P->B));
    if (P->D.nnz > 0 && P->D.offsets == C->offsets && sp_count_waits(call)) {
        /* A refusal must come before D's offsets are overwritten. */
        int64_t unused = 0;
        TRY(sp_read_count(call, sp_inputs_of_product(P), pass.counts, 0, &unused));
    }
    return sp_checked_prefix_sum(call, C->rows, pass.counts, sp_offsets(C), sp_product_bound(P));
}

/* Gives C the room that its arrays are known to have. */
static sp_product with_room(sp_product P)
{
    P.C.nnz = sp_is_in_place(&P) ? P.D.nnz : INT64_MAX;
    return P;
}

static bool shares_columns(const sp_product *P)
{
    return P->D.nnz > 0 && P->D.col_indices == P->C.col_indices;
}

static rocsparse_status write_columns(sp_call *call, sp_product P, sp_product_pass *pass)
{
    if (shares_columns(&P)) {
        if (P.D.values != P.C.values) return rocsparse_status_success;
        /* D is C, whose columns may have been attached unwritten since the count. A row that the
         * product fills alone is written from it. Any other had entries of D, so it is right. */
        const sp_product whole = P;
        P.D.nnz = 0;
        if (is_empty(&P)) return rocsparse_status_success;
        TRY(sp_scratch_indices(call, P.C.rows, P.C.index_type, &pass->counts));
        TRY(run(call, &P, pass));
        pass->wanted = pass->counts;
        pass->counts.data = NULL;
        TRY(sp_keep_rows_of_D(call, &whole, pass->wanted));
    }
    pass->writes_columns = true;
    return run(call, &P, pass);
}

rocsparse_status sp_product_columns(sp_call *call, const sp_product *P)
{
    if (is_empty(P)) return rocsparse_status_success;
    sp_product bounded = with_room(*P);
    sp_product_pass pass = {0};
    TRY(write_columns(call, bounded, &pass));
    if (shares_columns(P)) return rocsparse_status_success;
    bounded.C.values = NULL;
    return sp_spoil_if_alarmed(call, &bounded.C);
}

static bool has_blocks(const sp_product *P)
{
    return P->C.block_rows > 1;
}

/* `owns_columns` says that this stage writes them. */
static rocsparse_status write_values(sp_call *call, sp_product P, sp_product_pass pass,
                                     bool owns_columns)
{
    pass.writes_values = true;
    if (!has_blocks(&P)) {
        TRY(run(call, &P, &pass));
    } else {
        if (!pass.counters) TRY(clear_counters(call, &pass));
        TRY(sp_fill_product_values(call, &P, &pass));
    }
    if (!owns_columns) P.C.col_indices = NULL;
    return sp_spoil_if_alarmed(call, &P.C);
}

rocsparse_status sp_product_values(sp_call *call, const sp_product *P)
{
    return write_values(call, with_room(*P), (sp_product_pass){0}, false);
}

rocsparse_status sp_product_entries(sp_call *call, const sp_product *P)
{
    const sp_product bounded = with_room(*P);
    const bool takes_one_pass = !has_blocks(P) && !sp_is_in_place(P);
    if (takes_one_pass)
        return write_values(call, bounded, (sp_product_pass){.writes_columns = true}, true);

    /* The second pass reuses the scratch of the first. */
    sp_product_pass first = {0};
    TRY(write_columns(call, bounded, &first));
    const sp_product_pass second = {.lists = first.lists, .counters = first.counters};
    return write_values(call, bounded, second, !shares_columns(P));
}
