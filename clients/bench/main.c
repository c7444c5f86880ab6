#include "bench/bench.h"
#include "bench/jobs.h"
#include "bench/text.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static void print_help(void)
{
    puts("Times, and verifies, the routines of rookSPARSE.\n\n"
         "One routine, on a file or beside rocSPARSE, cuSPARSE or MKL:\n"
         "  rocsparse-bench -f csrmv -r d --file bcsstk28.mtx.gz -v 1 --stats\n"
         "  rocsparse-bench -f prune_csr2csr_by_percentage --percentage 90 --matrix fem --peer\n"
         "Prune, convert and multiply one matrix:\n"
         "  rocsparse-bench --summary --file bcsstk28.mtx.gz\n"
         "Three sizes in two precisions, into JSON:\n"
         "  rocsparse-bench -f csrmv --bench-x -m 1000 10000 100000 -r s d --bench-o sizes.json\n"
         "Replay what a program logged under ROCSPARSE_LAYER=2:\n"
         "  rocsparse-bench --jobs bench.log\n"
         "Every benchmark, or those of one routine:\n"
         "  rocsparse-bench --scoreboard\n"
         "  rocsparse-bench --scoreboard --only csr2csc\n"
         "The wide board, in two parts:\n"
         "  rocsparse-bench --scoreboard --part 3 --matrices-dir matrices --output a\n"
         "  rocsparse-bench --scoreboard --part 4 --matrices-dir matrices --output b\n"
         "  rocsparse-bench --combine a.json,b.json\n\n"
         "Options, with their defaults:");
    print_options();
    puts("\nFunctions:");
    print_routines();
}

/* False if the result is wrong. */
static bool run_one(const options *set)
{
    arena memory = {0};
    bench b = run_routine(&memory, set, NULL);
    print_report(&b);
    const bool is_right = !b.fault;
    arena_close(&memory);
    return is_right;
}

static bool run_jobs(const options *shared)
{
    arena memory = {0};
    const listed_job *first = read_jobs(&memory, shared);
    int64_t total = 0;
    for (const listed_job *job = first; job; job = job->next) {
        ++total;
    }
    bool all_are_right = true;
    int64_t done = 0;
    for (const listed_job *job = first; job; job = job->next) {
        show_progress(done++, total, job->line);
        const options set = options_over(&job->own, shared);
        all_are_right &= run_one(&set);
    }
    arena_close(&memory);
    return all_are_right;
}

static bool run(int count, char **arguments)
{
    if (count > 1 && strcmp(arguments[1], PEER_PROCESS_FLAG) == 0) {
        run_as_peer(count - 2, arguments + 2);
        return true;
    }
    if (is_sweep(count, arguments)) return run_sweep(count, arguments);
    options set = {0};
    parse_options(&set, count - 1, arguments + 1);
    if (option_given(&set, "version")) {
        arena memory = {0};
        printf("rocSPARSE version: %s\n", version_text(&memory));
        arena_close(&memory);
        return true;
    }
    if (option_given(&set, "help") || option_given(&set, "list")) {
        option_given(&set, "help") ? print_help() : print_routines();
        return true;
    }
    if (option_given(&set, "combine")) return combine_scoreboards(&set);
    if (option_given(&set, "scoreboard")) return run_scoreboard(&set, count, arguments);
    open_device(&set);
    if (option_given(&set, "summary")) return run_summary(&set);
    return option_given(&set, "jobs") ? run_jobs(&set) : run_one(&set);
}

int main(int count, char **arguments)
{
    /* The first file to be opened would take its place. */
    if (fcntl(fileno(stdout), F_GETFD) < 0) give_up("standard output is closed");
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on the size of files gets its message */
    const bool is_right = run(count, arguments);
    flush_output();
    return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
