#include "solve/analysis.h"

#include "solve/arrange.h"
#include "solve/survey.h"
#include "validate/input.h"

#include <string.h>

/* A plan's facts. */
typedef struct {
    /* Of the matrix, beyond what every plan knows. */
    const void *indices;
    rocsparse_format format;
    rocsparse_indextype offset_type, index_type;
    int32_t block_dim;

    sp_arrangement arrangement;
    int64_t task_count, input_count, missing_diagonal;
    int64_t pivot_count, analysed_sides, analysed_batch;
    int width;
    bool has_inputs, has_group_per_row;
} plan_facts;

_Static_assert(sizeof(plan_facts) <= sizeof((sp_plan *)0)->facts, "a plan has too few facts");

/* One of the system's arrays that the plan holds. */
typedef struct {
    void **array;
    size_t bytes;
} part;

enum {
    PARTS = 12
};

static plan_facts facts_of(const sp_plan *plan)
{
    plan_facts facts;
    memcpy(&facts, plan->facts, sizeof facts);
    return facts;
}

static void set_facts(sp_plan *plan, plan_facts facts)
{
    memcpy(plan->facts, &facts, sizeof facts);
}

static int variants_of(sp_plan_kind family)
{
    return sp_is_factorisation(family) ? 1 : SP_SOLVE_VARIANTS;
}

static sp_plan *variant_plan(sp_plans *plans, sp_plan_kind family, bool is_transposed,
                             rocsparse_fill_mode fill)
{
    return &plans->of[(int)family + 2 * is_transposed + (int)fill];
}

static sp_plan *plan_of(const sp_problem *problem)
{
    return variant_plan(problem->plans, problem->family,
                        problem->operation != rocsparse_operation_none, problem->A.properties.fill);
}

/* Whether the plan suits the problem, provided that the arrays hold the analysed pattern. */
static bool has_shape(const sp_problem *problem)
{
    const sp_matrix *A = &problem->A;
    const sp_plan *plan = plan_of(problem);
    const plan_facts facts = facts_of(plan);
    return plan->exists && plan->rows == A->rows && plan->nnz == A->nnz &&
           plan->base == A->properties.base && facts.format == A->format &&
           facts.offset_type == A->offset_type && facts.index_type == A->index_type &&
           facts.block_dim == sp_block_dim(A) && facts.pivot_count >= sp_batch_count(problem);
}

/* Other arrays are a hint that the pattern is another, which is worth a wait to find out. */
static bool has_arrays(const sp_problem *problem)
{
    const sp_plan *plan = plan_of(problem);
    const sp_fingerprint print = sp_arrays_to_hash(&problem->A, 0);
    return plan->offsets == print.arrays[0] && facts_of(plan).indices == print.arrays[1];
}

static void adopt_arrays(const sp_problem *problem)
{
    sp_plan *plan = plan_of(problem);
    const sp_fingerprint print = sp_arrays_to_hash(&problem->A, 0);
    plan_facts facts = facts_of(plan);
    plan->offsets = print.arrays[0];
    facts.indices = print.arrays[1];
    set_facts(plan, facts);
}

/* All of the system but what analysis makes. */
static sp_system outline(const sp_problem *problem)
{
    const sp_matrix *A = &problem->A;
    const bool is_transposed = problem->operation != rocsparse_operation_none;
    return (sp_system){
        .triangle = {.rows = (int32_t)A->rows,
                     .block_dim = (int32_t)sp_block_dim(A),
                     .is_upper =
                         (A->properties.fill == rocsparse_fill_mode_upper) != is_transposed},
        .capacity = A->nnz,
        .values = A->values,
        .type = A->value_type,
        .batch_count = sp_batch_count(problem),
        .values_stride = problem->values_stride,
        .has_row_major_blocks = (A->block_order == rocsparse_direction_row) != is_transposed,
        .is_conjugated = problem->operation == rocsparse_operation_conjugate_transpose,
        .has_unit_diagonal = A->properties.diagonal == rocsparse_diag_type_unit,
    };
}

static size_t bytes_of(sp_indices indices, bool exists, int64_t length)
{
    return exists ? (size_t)length * sp_index_size(indices.type) : 0;
}

static size_t padding_after(size_t bytes)
{
    return -bytes % SP_ALIGNMENT;
}

/* Lists the parts in their order in the plan, and returns its size. The pivots come first, and the
 * inputs last. */
static size_t list_parts(const sp_problem *problem, const plan_facts *facts, sp_system *S,
                         part parts[PARTS])
{
    const int64_t rows = problem->A.rows;
    const sp_arrangement *own = &facts->arrangement;
    sp_triangle *T = &S->triangle;
    sp_schedule *schedule = &S->schedule;
    const part list[PARTS] = {
        {(void **)&S->pivots, (size_t)facts->pivot_count * sizeof(sp_pivots)},
        {(void **)&schedule->is_stale, sizeof *schedule->is_stale},
        {(void **)&S->fingerprint.hashes,
         (size_t)sp_slice_count(&S->fingerprint) * sizeof(uint64_t)},
        {(void **)&schedule->tasks, (size_t)facts->task_count * sizeof(sp_task)},
        {(void **)&schedule->rows, (size_t)rows * sizeof(sp_scheduled_row)},
        {(void **)&schedule->left_lengths,
         sp_is_factorisation(problem->family) ? (size_t)rows * sizeof(int32_t) : 0},
        {&T->offsets.data, bytes_of(T->offsets, own->has_offsets, rows + 1)},
        {&T->columns.data, bytes_of(T->columns, own->has_columns, own->entries)},
        {&S->sources.data, bytes_of(S->sources, true, own->sources)},
        {&S->runs.data, bytes_of(S->runs, own->sources > own->entries, own->entries + 1)},
        {&schedule->input_starts.data, bytes_of(T->offsets, facts->has_inputs, rows)},
        {(void **)&schedule->inputs, (size_t)facts->input_count * sizeof(int32_t)},
    };
    size_t bytes = 0;
    for (int i = 0; i < PARTS; ++i) {
        parts[i] = list[i];
        bytes += list[i].bytes + padding_after(list[i].bytes);
    }
    return bytes;
}

/* What has no array is zeroed, and so is the padding, which a copy of the plan reads too. An array
 * that is in its place already is to be filled afterwards. */
static rocsparse_status copy_parts(sp_call *call, const part parts[PARTS], char *memory,
                                   size_t bytes)
{
    const bool is_small = bytes <= SP_SMALL_PLAN_BYTES;
    if (is_small) TRY_HIP(call, hipMemsetAsync(memory, 0, bytes, call->stream));
    for (const part *p = parts; p < parts + PARTS; ++p) {
        const size_t copied = *p->array ? p->bytes : 0;
        const size_t room = p->bytes + padding_after(p->bytes);
        if (copied > 0 && *p->array != memory) {
            TRY_HIP(call, hipMemcpyAsync(memory, *p->array, copied, hipMemcpyDeviceToDevice,
                                         call->stream));
        }
        if (!is_small && copied < room) {
            TRY_HIP(call, hipMemsetAsync(memory + copied, 0, room - copied, call->stream));
        }
        memory += room;
    }
    return rocsparse_status_success;
}

static bool takes_whole_blocks(const sp_problem *problem)
{
    return sp_is_factorisation(problem->family) && sp_block_dim(&problem->A) > 1;
}

static sp_workload workload_of(const sp_problem *problem)
{
    const sp_plan_kind family = problem->family;
    sp_workload workload = {
        .spans_whole_rows = family == SP_PLAN_CSRILU0 || family == SP_PLAN_BSRILU0,
        .is_independent = family == SP_PLAN_CSRITSV,
        .width = 1,
        .depth = SP_ENTRIES_PER_LANE,
    };
    /* A lane holds two entries of each pivot row. Those count only left of the diagonal for IC0,
     * and for ILU0 only right of it, which is about half of the whole row. */
    if (sp_is_factorisation(family) && !workload.spans_whole_rows) workload.depth = 2;
    while (workload.width < SP_WIDEST_SOLVE &&
           (int64_t)workload.width * SP_SIDES_PER_LANE < problem->right_sides) {
        workload.width *= 2;
    }
    if (workload.width >= SP_WIDE_SOLVE) workload.depth *= SP_WIDE_SOLVE;
    if (takes_whole_blocks(problem)) {
        workload.width = SP_TASK_LANES;
    } else if (sp_is_factorisation(family)) {
        workload.eliminations = sp_batch_count(problem);
    }
    /* A solve for few right-hand sides has a lane across them, and may get just one. */
    workload.lists_inputs =
        !sp_is_factorisation(family) && !workload.is_independent && workload.width == 1;
    return workload;
}

static rocsparse_status make_plan(sp_call *call, const sp_problem *problem)
{
    const sp_matrix A = problem->A;
    ENSURE(call, sp_unknowns(&A) <= INT32_MAX, invalid_size,
           "the system has %lld unknowns, and may have at most %d", (long long)sp_unknowns(&A),
           INT32_MAX);
    sp_system S = outline(problem);
    plan_facts facts = {
        .format = A.format,
        .offset_type = A.offset_type,
        .index_type = A.index_type,
        .block_dim = S.triangle.block_dim,
        .pivot_count = S.batch_count,
    };
    sp_survey survey;
    TRY(sp_survey_pattern(call, &A, &survey, &S.fingerprint));
    TRY(sp_arrange_by_rows(call, problem, survey, &facts.arrangement, &S));
    sp_plan *plan = plan_of(problem);
    TRY(sp_clear_plan(call, plan));

    sp_workload workload = workload_of(problem);
    workload.can_use_columns = !facts.arrangement.has_offsets && facts.block_dim == 1;
    sp_triangle steps = S.triangle;
    if (takes_whole_blocks(problem)) steps.block_dim = 1;
    const int32_t *positions = NULL;
    TRY(sp_make_schedule(call, &steps, workload, &S.schedule, &positions));
    facts.task_count = S.schedule.task_count;
    facts.input_count = S.schedule.input_count;
    facts.missing_diagonal = S.schedule.missing_diagonal;
    facts.width = workload.width;
    facts.has_group_per_row = S.schedule.has_group_per_row;
    facts.has_inputs = S.schedule.input_starts.data != NULL;

    part parts[PARTS];
    const size_t bytes = list_parts(problem, &facts, &S, parts);
    char *memory = sp_allocate(call, (int64_t)bytes, 1);
    if (!memory) return rocsparse_status_memory_error;
    const size_t input_bytes = parts[PARTS - 1].bytes;
    S.schedule.inputs = (int32_t *)(memory + bytes - padding_after(input_bytes) - input_bytes);
    TRY(copy_parts(call, parts, memory, bytes));
    TRY(sp_list_inputs(call, &steps, &S.schedule, positions));
    TRY(sp_set_plan(call, plan, &A, memory));
    set_facts(plan, facts);
    adopt_arrays(problem);
    return rocsparse_status_success;
}

static void note_latest_work(const sp_problem *problem)
{
    problem->plans->latest_pivots = (int)(plan_of(problem) - problem->plans->of);
    problem->plans->latest_batch = sp_batch_count(problem);
}

static sp_system open_plan(const sp_problem *problem)
{
    const sp_plan *plan = plan_of(problem);
    const plan_facts facts = facts_of(plan);
    sp_system S = outline(problem);
    sp_outline_arrangement(&problem->A, &facts.arrangement, &S);
    S.fingerprint = sp_arrays_to_hash(&problem->A, facts.arrangement.slots);
    S.schedule.task_count = facts.task_count;
    S.schedule.input_count = facts.input_count;
    S.schedule.input_starts.type = S.triangle.offsets.type;
    S.schedule.missing_diagonal = facts.missing_diagonal;
    S.schedule.has_group_per_row = facts.has_group_per_row;
    S.width = facts.width;
    S.analysed_sides = facts.analysed_sides;
    S.analysed_batch = facts.analysed_batch;

    part parts[PARTS];
    list_parts(problem, &facts, &S, parts);
    char *memory = plan->kept.memory;
    for (const part *p = parts; p < parts + PARTS; ++p) {
        if (p->bytes > 0) *p->array = memory;
        memory += p->bytes + padding_after(p->bytes);
    }
    note_latest_work(problem);
    return S;
}

static rocsparse_status analyse_anew(sp_call *call, const sp_problem *problem, sp_system *system)
{
    TRY(make_plan(call, problem));
    *system = open_plan(problem);
    system->is_checked = true;
    TRY(sp_restart(call, system, 0, NULL));
    /* The caller may go on to solve on another stream. */
    return sp_hip(call, hipStreamSynchronize(call->stream));
}

static rocsparse_status read_stale_mark(sp_call *call, const sp_system *system, int32_t *is_stale)
{
    return sp_read_back(call, is_stale, system->schedule.is_stale, sizeof *is_stale);
}

/* Sets is_checked if the pattern is the analysed one. Blocks. */
static rocsparse_status compare(sp_call *call, const sp_problem *problem, sp_system *system)
{
    int32_t is_stale = 0;
    TRY(sp_restart(call, system, 0, NULL));
    TRY(read_stale_mark(call, system, &is_stale));
    system->is_checked = !is_stale;
    if (system->is_checked) adopt_arrays(problem);
    return rocsparse_status_success;
}

rocsparse_status sp_analyse(sp_call *call, const sp_problem *problem,
                            rocsparse_analysis_policy policy)
{
    sp_plan *plan = plan_of(problem);
    if (sp_is_empty_problem(problem)) {
        note_latest_work(problem);
        return sp_clear_plan(call, plan);
    }
    sp_system system = {0};
    if (policy == rocsparse_analysis_policy_reuse && has_shape(problem) &&
        facts_of(plan).width == workload_of(problem).width) {
        system = open_plan(problem);
        TRY(compare(call, problem, &system));
    }
    if (!system.is_checked) {
        TRY(sp_clear_plan(call, plan));
        TRY(analyse_anew(call, problem, &system));
    }
    plan_facts facts = facts_of(plan);
    facts.analysed_sides = problem->right_sides;
    facts.analysed_batch = system.batch_count;
    set_facts(plan, facts);
    return rocsparse_status_success;
}

bool sp_has_analysis(const sp_problem *problem)
{
    for (int variant = 0; variant < variants_of(problem->family); ++variant) {
        if (problem->plans->of[(int)problem->family + variant].exists) return true;
    }
    return false;
}

rocsparse_status sp_check_system(sp_call *call, const sp_problem *problem, sp_system *system)
{
    if (system->is_checked || !sp_may_wait(call)) return rocsparse_status_success;
    TRY(compare(call, problem, system));
    return system->is_checked ? rocsparse_status_success : analyse_anew(call, problem, system);
}

rocsparse_status sp_find_unchecked_system(sp_call *call, const sp_problem *problem,
                                          sp_system *system)
{
    if (!has_shape(problem)) {
        ENSURE(call, sp_may_wait(call), invalid_value,
               "no analysis fits this matrix, triangle, operation and batch, and none can be made "
               "while the stream is being captured");
        return analyse_anew(call, problem, system);
    }
    *system = open_plan(problem);
    return has_arrays(problem) ? rocsparse_status_success : sp_check_system(call, problem, system);
}

rocsparse_status sp_find_system(sp_call *call, const sp_problem *problem, sp_system *system)
{
    TRY(sp_find_unchecked_system(call, problem, system));
    return sp_waits_for_free(call) ? sp_check_system(call, problem, system)
                                   : rocsparse_status_success;
}

rocsparse_status sp_heed_stale_mark(sp_call *call, const sp_problem *problem,
                                    const sp_system *system)
{
    int32_t is_stale = 0;
    TRY(read_stale_mark(call, system, &is_stale));
    if (!is_stale) return rocsparse_status_success;
    plan_of(problem)->offsets = NULL;
    const sp_matrix A = sp_first_matrix(problem);
    return sp_refuse_broken(call, &A, SP_ANY_ORDER);
}

rocsparse_status sp_clear_family(sp_call *call, sp_plans *plans, sp_plan_kind family)
{
    for (int variant = 0; variant < variants_of(family); ++variant) {
        TRY(sp_clear_plan(call, &plans->of[(int)family + variant]));
    }
    return rocsparse_status_success;
}

rocsparse_status sp_clear_triangle(sp_call *call, sp_plans *plans, sp_plan_kind family,
                                   rocsparse_fill_mode fill)
{
    TRY(sp_clear_plan(call, variant_plan(plans, family, false, fill)));
    return sp_clear_plan(call, variant_plan(plans, family, true, fill));
}
