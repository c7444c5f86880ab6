/* Runs the scoreboard's jobs in a worker process. If a job ends the worker, a new one goes on with
 * the next. Jobs run one at a time, so nothing disturbs a timing; the references use all cores. */
#define _DEFAULT_SOURCE /* for MAP_ANONYMOUS */
#include "bench/scoreboard/scoreboard.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* In memory that the workers share with their parent. */
typedef struct {
    double start, bandwidth;
    int running; /* the job's number, or -1 between jobs */
    int crashed; /* the job that ended the last worker, or -1 */
    outcome results[MOST_JOBS];
} ledger;

static const char *peer_of(const options *set)
{
    if (!option_given(set, "no-peer")) return peer_name(set);
    if (wants_peer(set)) give_up("--no-peer cannot go with --peer or --peer-library");
    return NULL;
}

static void run_job(const board_job *job, const ledger *shared)
{
    const double start = seconds_now();
    options set = job->set;
    if (peer_of(&set)) set_option(&set, "peer", "1");
    if (!option_given(&set, "verify")) set_option(&set, "verify", "2");
    if (option_given(&set, "verify-until") &&
        start - shared->start >= option_real(&set, "verify-until")) {
        set_option(&set, "verify", "0");
    }
    arena memory = {0};
    bench b = run_routine(&memory, &set, NULL);
    outcome result = {
        .state = b.verifies ? VERIFIED : UNVERIFIED,
        .time = b.time.median,
        .analysis = b.analysis.median,
        .peer_time = b.peer_time.median,
        .peer_analysis = b.peer_analysis.median,
        .copy_share = copy_share(&b, shared->bandwidth),
        .scratch = b.buffer_size + b.pool_scratch,
    };
    if (b.fault) result.state = WRONG;
    keep_text(result.fault, sizeof result.fault, b.fault);
    if (result.peer_time == 0 || peer_is_a_library(&set)) {
        keep_text(result.peer_fault, sizeof result.peer_fault, b.peer_fault);
    }
    keep_text(result.legend, sizeof result.legend, columns_line(&memory, &b, true));
    keep_text(result.data, sizeof result.data, columns_line(&memory, &b, false));
    arena_close(&memory);
    result.seconds = seconds_now() - start;
    *job->result = result;
}

void save_board(const board *scores, const options *set)
{
    arena memory = {0};
    const char *stem = option_text(set, "output");
    replace_file(arena_text(&memory, "%s.json", stem), write_json, scores);
    replace_file(arena_text(&memory, "%s.md", stem), write_markdown, scores);
    arena_close(&memory);
}

static void announce(const board *scores, const ledger *shared, int position)
{
    printf("%3d/%d %4.0f s ", position + 1, scores->job_count, seconds_now() - shared->start);
    put_job_line(stdout, &scores->jobs[position]);
    flush_output();
}

bool conclude_board(const board *scores, const options *set)
{
    int counts[VERIFIED + 1] = {0};
    double seconds = 0;
    for (int i = 0; i < scores->job_count; ++i) {
        ++counts[scores->jobs[i].result->state];
        seconds += scores->jobs[i].result->seconds;
    }
    put_tables(stdout, scores);
    const char *stem = option_text(set, "output");
    printf("\n%d verified, %d unverified, %d wrong and %d failed, in %.0f s. Wrote %s.md and "
           "%s.json\n",
           counts[VERIFIED], counts[UNVERIFIED], counts[WRONG], counts[CRASHED], seconds, stem,
           stem);
    return counts[WRONG] + counts[CRASHED] == 0;
}

static bool work(const options *set, const char *command, ledger *shared)
{
    open_device(set);
    const hipDeviceProp_t device = device_in_use();
    board scores = {.command = command,
                    .peer = peer_of(set),
                    .peer_is_a_library = peer_is_a_library(set),
                    .device = device.name,
                    .multiprocessors = device.multiProcessorCount,
                    .is_cpu = is_cpu(&device),
                    .shrink = shrink_of(set)};
    strftime(scores.date, sizeof scores.date, "%F", gmtime(&(time_t){time(NULL)}));
    choose_jobs(&scores, set);
    make_rows(&scores);
    for (int i = 0; i < scores.job_count; ++i) {
        scores.jobs[i].result = &shared->results[i];
    }
    if (shared->crashed < 0) shared->bandwidth = copy_bandwidth();
    scores.bandwidth = shared->bandwidth;
    save_board(&scores, set);
    if (shared->crashed < 0) {
        put_job_heading(stdout);
    } else {
        announce(&scores, shared, shared->crashed);
    }
    for (int i = shared->crashed + 1; i < scores.job_count; ++i) {
        shared->running = i;
        alarm((unsigned)option_integer(&scores.jobs[i].set, "job-limit"));
        run_job(&scores.jobs[i], shared);
        alarm(0);
        shared->running = -1;
        announce(&scores, shared, i);
        save_board(&scores, set);
    }
    const bool all_are_right = conclude_board(&scores, set);
    arena_close(&scores.memory);
    return all_are_right;
}

static const char *cause_of(int status)
{
    if (!WIFSIGNALED(status)) return "it stopped with an error message";
    return WTERMSIG(status) == SIGALRM ? "it ran past --job-limit" : strsignal(WTERMSIG(status));
}

/* This process starts neither the device nor threads, which would not survive a fork. */
bool run_scoreboard(const options *set, int count, char **arguments)
{
    ledger *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) give_up("the host is out of memory");
    shared->start = seconds_now();
    shared->crashed = -1;
    while (true) {
        shared->running = -1;
        const pid_t worker = fork();
        if (worker == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            arena memory = {0};
            const char *flags = joined(&memory, count - 1, arguments + 1);
            const bool is_right =
                work(set, arena_text(&memory, "rocsparse-bench %s", flags), shared);
            arena_close(&memory);
            return is_right;
        }
        int status = 0;
        if (worker < 0 || waitpid(worker, &status, 0) < 0) {
            give_up("cannot run a worker: %s", strerror(errno));
        }
        if (shared->running < 0) return WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS;
        shared->crashed = shared->running;
        outcome *result = &shared->results[shared->crashed];
        result->state = CRASHED;
        keep_text(result->fault, sizeof result->fault, cause_of(status));
    }
}
