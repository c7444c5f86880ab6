/* The routines and the peer's jobs, which register themselves before main. */
#include "bench/bench.h"
#include "bench/text.h"
#include "common/room.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name, *help;
    void (*run)(bench *);
} routine;

typedef struct {
    const char *job;
    void (*run)(bench *, const void *);
} peer_job;

enum {
    MOST_ROUTINES = 256
};
static routine routines[MOST_ROUTINES];
static peer_job peer_jobs[MOST_ROUTINES];
static size_t routine_count, peer_job_count;

void add_routine(const char *name, void (*run)(bench *), const char *help)
{
    if (routine_count == MOST_ROUTINES) give_up("raise MOST_ROUTINES");
    routines[routine_count++] = (routine){name, help, run};
}

void add_peer(const char *job, void (*run)(bench *, const void *))
{
    if (peer_job_count == MOST_ROUTINES) give_up("raise MOST_ROUTINES");
    peer_jobs[peer_job_count++] = (peer_job){job, run};
}

bool wants_peer(const options *set)
{
    return option_given(set, "peer") || option_given(set, "peer-library");
}

const char *peer_name(const options *set)
{
    if (peer_is_a_library(set)) return find_peer_library(set)->name;
    return peer_job_count > 0 ? PEER_NAME : NULL;
}

void require_peer(const options *set)
{
    if (peer_name(set)) return;
    if (peer_is_a_library(set)) give_up("%s", find_peer_library(set)->fault);
    give_up("--peer needs a build that found cuSPARSE or MKL; docs/bench.md says how");
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const routine *)left)->name, ((const routine *)right)->name);
}

void print_routines(void)
{
    qsort(routines, routine_count, sizeof *routines, compare_names);
    for (size_t i = 0; i < routine_count; ++i) {
        printf("  %-31s%s\n", routines[i].name, routines[i].help);
    }
}

static const routine *find_routine(const char *name)
{
    for (size_t i = 0; i < routine_count; ++i) {
        if (strcmp(routines[i].name, name) == 0) return &routines[i];
    }
    name_search search = {.typed = name};
    for (size_t i = 0; i < routine_count; ++i) {
        consider_name(&search, routines[i].name);
    }
    give_up("there is no function '%s'%s; --list lists them", name,
            suggestion(&(arena){0}, &search, ""));
}

void run_as(bench *b, const char *name)
{
    find_routine(name)->run(b);
}

bench run_part(arena *memory, const options *set, const host_csr *input)
{
    static const rocsparse_datatype precisions[] = {
        rocsparse_datatype_f32_r, rocsparse_datatype_f64_r, rocsparse_datatype_f32_c,
        rocsparse_datatype_f64_c};
    const routine *chosen = find_routine(option_text(set, "function"));
    if (wants_peer(set)) require_peer(set);
    check_block_shape(set);
    if (device_is_host()) limit_to_room(); /* for the library's own allocations */
    name_the_job(matrix_file_name(set));
    bench b = {
        .options = set,
        .memory = memory,
        .handle = new_handle(memory),
        .type = precisions[option_choice(set, "precision")],
        .verifies = option_integer(set, "verify") != 0,
        .input = input,
        .import = "rand",
    };
    chosen->run(&b);
    if (!library_is_foreign) must(rocsparse_ext_get_peak_scratch(b.handle, &b.pool_scratch));
    if (!guards_are_intact(memory)) expect_none(&b, "something wrote outside an array");
    return b;
}

bench run_routine(arena *memory, const options *set, const host_csr *input)
{
    bench b = run_part(memory, set, input);
    if (wants_peer(set) && peer_is_a_library(set)) race_peer_library(&b);
    return b;
}

void time_peer(bench *b, const char *job, const void *operands)
{
    if (peer_is_a_library(b->options)) return;
    const bool verifies = b->verifies;
    const char *note = b->note;
    b->verifies = option_integer(b->options, "verify") == 1;
    const int threads = use_timed_threads(b);
    for (size_t i = 0; i < peer_job_count && option_given(b->options, "peer"); ++i) {
        if (strcmp(peer_jobs[i].job, job) == 0) peer_jobs[i].run(b, operands);
    }
    use_threads(threads);
    b->verifies = verifies;
    b->note = note;
}

void expect_none(bench *b, const char *difference)
{
    if (!b->fault) b->fault = difference;
}

void add_note(bench *b, const char *note)
{
    if (!b->note) b->note = note;
}

void leave_unverified(bench *b, const char *why)
{
    add_note(b, why);
    b->verifies = false;
}

void expect_csr(bench *b, const host_csr *expected, const stored_matrix *result)
{
    b->output = download_csr(b->memory, result);
    expect_none(b, csr_difference(b->memory, expected, &b->output));
}
