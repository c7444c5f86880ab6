/* From job lines to the scoreboard's jobs and rows. */
#include "bench/scoreboard/scoreboard.h"

#include <regex.h>
#include <string.h>

/* Without those that say what to run on, or how to measure. */
static options work_of(options own)
{
    static const char *const others[] = {"iters",  "iters_inner", "sample-ms",  "verify", "row",
                                         "shrink", "matrix",      "file",       "mtx",    "smtx",
                                         "bsmtx",  "rocalution",  "rocsparseio"};
    for (size_t i = 0; i < sizeof others / sizeof *others; ++i) {
        set_option(&own, others[i], NULL);
    }
    return own;
}

static const char *kind_of(arena *memory, options own)
{
    const options work = work_of(own);
    return arena_text(memory, "%s%s", options_text(memory, &work),
                      matrix_file_name(&own) ? ", from files" : "");
}

/* Null for a job of the first board. */
static const wide_aim *wide_aim_of(const options *own)
{
    if (!option_given(own, "row")) return NULL;
    name_search search = {.typed = option_text(own, "row")};
    for (const wide_aim *goal = wide_aims; goal->name; ++goal) {
        if (strcmp(goal->name, search.typed) == 0) return goal;
        consider_name(&search, goal->name);
    }
    give_up("the wide board has no row '%s'%s", search.typed, suggestion(&(arena){0}, &search, ""));
}

static void shrink_option(arena *memory, options *set, const char *name, int64_t shrink)
{
    const long long size = (option_integer(set, name) + shrink - 1) / shrink;
    if (option_given(set, name)) set_option(set, name, arena_text(memory, "%lld", size));
}

/* A job without a named matrix shrinks too, along its longest side. Returns its shape. */
static const char *shrink_shape(arena *memory, options *set)
{
    const char *second = option_given(set, "batch_count") ? "batch_count" : "sizen";
    const bool is_tall = option_integer(set, "sizem") >= option_integer(set, second);
    shrink_option(memory, set, is_tall ? "sizem" : second, shrink_of(set));
    if (option_given(set, "sizennz")) {
        shrink_option(memory, set, "sizennz", shrink_of(set));
        shrink_option(memory, set, "sizek", shrink_of(set));
    }
    return arena_text(memory, "%s × %s", option_text(set, "sizem"), option_text(set, second));
}

board_job new_board_job(arena *memory, const listed_job *listed, const options *shared)
{
    options own = listed->own;
    board_job job = {listed, .set = options_over(&own, shared)};
    job.wide = wide_aim_of(&own);
    if (job.wide) {
        /* Many of these take microseconds, so an event between each two calls would blur them. */
        options queued = {0};
        parse_line(memory, &queued, "--sample-ms 1 --iters 7");
        job.set = options_over(&job.set, &queued);
    }
    if (names_a_matrix(&job.set)) {
        job.matrix = matrix_name(memory, &job.set);
    } else {
        job.matrix = shrink_shape(memory, &job.set);
        set_option(&own, "sizem", NULL);
        set_option(&own, "sizen", NULL);
        set_option(&own, "batch_count", NULL);
    }
    job.kind = kind_of(memory, own);
    return job;
}

/* On each board, the solves, factorisations and sparse products are a part of their own. */
static int part_of(const options *own)
{
    const family kind = family_of(own);
    const bool is_second = kind == SOLVE_OF_ONE || kind == SOLVE_OF_MANY || kind == FACTORISATION ||
                           kind == SPARSE_PRODUCT;
    return 1 + is_second + (option_given(own, "row") ? 2 : 0);
}

void choose_jobs(board *scores, const options *set)
{
    const char *parts = option_given(set, "part") ? option_text(set, "part") : "1,2,3,4";
    if (parts[strspn(parts, "1234,")]) {
        give_up("--part is '%s'; it must list some of 1,2,3,4", parts);
    }
    regex_t only;
    if (regcomp(&only, option_given(set, "only") ? option_text(set, "only") : ".", REG_EXTENDED)) {
        give_up("--only is '%s', which is no regular expression", option_text(set, "only"));
    }
    const listed_job *first = read_jobs(&scores->memory, set);
    int total = 0;
    for (const listed_job *listed = first; listed; listed = listed->next) {
        ++total;
    }
    scores->jobs = host_allocate(&scores->memory, total, sizeof *scores->jobs);
    const bool has_files = option_given(set, "jobs") || option_given(set, "matrices-dir");
    for (const listed_job *listed = first; listed; listed = listed->next) {
        if (regexec(&only, listed->line, 0, NULL, 0) != 0) continue;
        if (!strchr(parts, '0' + part_of(&listed->own))) continue;
        if (!has_files && matrix_file_name(&listed->own)) continue;
        /* Right after the last job of its matrix, so that each matrix is made once. */
        const board_job job = new_board_job(&scores->memory, listed, set);
        int place = scores->job_count;
        for (int i = 0; i < scores->job_count; ++i) {
            if (strcmp(scores->jobs[i].matrix, job.matrix) == 0) place = i + 1;
        }
        memmove(&scores->jobs[place + 1], &scores->jobs[place],
                (size_t)(scores->job_count++ - place) * sizeof job);
        scores->jobs[place] = job;
    }
    regfree(&only);
    if (scores->job_count == 0) give_up("the scoreboard has no job to run");
    if (scores->job_count > MOST_JOBS) give_up("the scoreboard takes at most %d jobs", MOST_JOBS);
}

static void add_cell(board *scores, const aim *goal, const board_job *job)
{
    board_row **row = &scores->rows;
    while (*row && (strcmp((*row)->aim.title, goal->title) != 0 ||
                    strcmp((*row)->aim.table, goal->table) != 0)) {
        row = &(*row)->next;
    }
    if (!*row) {
        *row = host_allocate(&scores->memory, 1, sizeof **row);
        (*row)->aim = *goal;
    }
    board_cell **cell = &(*row)->cells;
    while (*cell) {
        cell = &(*cell)->next;
    }
    *cell = host_allocate(&scores->memory, 1, sizeof **cell);
    **cell = (board_cell){goal->column ? goal->column : job->matrix, job, NULL};
}

/* The job's matrix, and what else sets it apart from the others in its row. */
static const char *label_of(arena *memory, const board_job *job)
{
    options shared = {0};
    parse_line(memory, &shared, job->wide->kind);
    const options work = work_of(job->listed->own);
    return arena_text(memory, "%s%s", job->matrix, options_beyond(memory, &work, &shared));
}

static void add_wide_rows(board *scores)
{
    for (const wide_aim *goal = wide_aims; goal->name; ++goal) {
        for (int i = 0; i < scores->job_count; ++i) {
            const board_job *job = &scores->jobs[i];
            if (job->wide != goal) continue;
            const char *label = label_of(&scores->memory, job);
            add_cell(scores,
                     &(aim){WIDE_BOARD, goal->title, goal->kind, goal->target, RATIO, label}, job);
        }
    }
}

void make_rows(board *scores)
{
    arena *memory = &scores->memory;
    bool *has_row = host_allocate(memory, scores->job_count, sizeof *has_row);
    for (const aim *goal = aims; goal->table; ++goal) {
        options own = {0};
        parse_line(memory, &own, goal->kind);
        const char *kind = kind_of(memory, own);
        for (int i = 0; i < scores->job_count; ++i) {
            if (scores->jobs[i].wide || strcmp(scores->jobs[i].kind, kind) != 0) continue;
            add_cell(scores, goal, &scores->jobs[i]);
            has_row[i] = true;
        }
    }
    for (int i = 0; i < scores->job_count; ++i) {
        const board_job *job = &scores->jobs[i];
        if (has_row[i] || job->wide) continue;
        add_cell(scores, &(aim){"Other jobs", .title = arena_text(memory, "`%s`", job->kind)}, job);
    }
    add_wide_rows(scores);
}

bool is_wide_row(const board_row *row)
{
    return row->cells->job->wide != NULL;
}
