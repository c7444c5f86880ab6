#define _GNU_SOURCE /* for fegetmode */
#include "team.h"

#include <omp.h>

#include <ctype.h>
#include <fenv.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/single_threaded.h>

typedef struct {
    void (*work)(const void *data);
    const void *data;
    int threads;
    femode_t modes; /* of floating point, such as its rounding */
} team_job;

/* As OpenMP reads OMP_STACKSIZE: a number, in kilobytes unless a letter follows. 0 if unset. */
static size_t stack_bytes(void)
{
    const char *setting = getenv("OMP_STACKSIZE");
    char *unit = NULL;
    const size_t count = setting ? strtoull(setting, &unit, 10) : 0;
    while (count && isspace((unsigned char)*unit)) {
        ++unit;
    }
    switch (count ? toupper((unsigned char)*unit) : 'B') {
    case 'B': return count;
    case 'M': return count << 20;
    case 'G': return count << 30;
    default: return count << 10;
    }
}

static void *wait_at_gate(void *gate)
{
    pthread_mutex_lock(gate);
    pthread_mutex_unlock(gate);
    return NULL;
}

/* How many of that many more threads can live at once. */
static int room_for_threads(int wanted)
{
    pthread_t *threads = malloc((size_t)wanted * sizeof *threads);
    pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    if (stack_bytes()) pthread_attr_setstacksize(&attributes, stack_bytes());
    int made = 0;
    pthread_mutex_lock(&gate);
    while (threads && made < wanted &&
           pthread_create(&threads[made], &attributes, wait_at_gate, &gate) == 0) {
        ++made;
    }
    pthread_mutex_unlock(&gate);
    for (int i = 0; i < made; ++i) {
        pthread_join(threads[i], NULL);
    }
    pthread_attr_destroy(&attributes);
    free(threads);
    return made;
}

/* OpenMP ends the process if it cannot start a thread, so a team grows only after a trial. If that
 * falls short, it takes half of the room, and leaves the rest to the program. */
static int affordable_threads(int wanted)
{
    static _Thread_local int most_wanted = 1;
    static _Thread_local int afforded = 1;
    if (wanted > most_wanted) {
        const int room = room_for_threads(wanted - afforded);
        afforded = afforded + room == wanted ? wanted : afforded + room / 2;
        most_wanted = wanted;
    }
    return wanted < afforded ? wanted : afforded;
}

static void lead_team(const team_job *job)
{
#pragma omp parallel num_threads(affordable_threads(job->threads))
    {
        /* The threads may be the program's too, so they get their own modes back. */
        femode_t own;
        fegetmode(&own);
        fesetmode(&job->modes);
        job->work(job->data);
        fesetmode(&own);
    }
}

/* In the child of a fork, OpenMP believes that the forking thread still has its team, and would
 * wait for it for ever. So that thread hands its jobs to a new one, its deputy. Waking that takes
 * longer than a small job, so the child of a process without threads is spared it. */
static _Thread_local bool may_have_team;
static _Thread_local bool has_lost_team;
static struct {
    bool exists;
    sem_t start, finish;
    const team_job *job;
} deputy;

static void prepare_for_fork(void)
{
    may_have_team = !__libc_single_threaded;
}

static void note_fork(void)
{
    if (may_have_team) has_lost_team = true;
    deputy.exists = false;
}

__attribute__((constructor)) static void watch_for_forks(void)
{
    pthread_atfork(prepare_for_fork, NULL, note_fork);
}

static void await(sem_t *signal)
{
    while (sem_wait(signal) != 0)
        continue; /* a signal handler has run */
}

static void *deputise(void *unused)
{
    (void)unused;
    for (;;) {
        await(&deputy.start);
        lead_team(deputy.job);
        sem_post(&deputy.finish);
    }
    return NULL;
}

static bool find_deputy(void)
{
    if (deputy.exists) return true;
    sem_init(&deputy.start, 0, 0);
    sem_init(&deputy.finish, 0, 0);
    pthread_t thread;
    deputy.exists = pthread_create(&thread, NULL, deputise, NULL) == 0;
    if (deputy.exists) pthread_detach(thread);
    return deputy.exists;
}

void hipExtRunTeam(void (*work)(const void *data), const void *data)
{
    const bool may_nest = omp_get_active_level() < omp_get_max_active_levels();
    team_job job = {.work = work, .data = data, .threads = may_nest ? omp_get_max_threads() : 1};
    fegetmode(&job.modes);
    if (has_lost_team && job.threads > 1 && find_deputy()) {
        deputy.job = &job;
        sem_post(&deputy.start);
        await(&deputy.finish);
        return;
    }
    if (has_lost_team) job.threads = 1;
    lead_team(&job);
}
