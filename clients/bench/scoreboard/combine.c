/* Joins the JSON files of several runs into one scoreboard. It needs no device. */
#include "bench/json_reader.h"
#include "bench/scoreboard/scoreboard.h"

#include <string.h>

/* An object in one of those files. */
typedef struct {
    const char *path;
    const json_value *object;
} record;

static const json_value *member_of(record from, const char *name)
{
    const json_value *member = json_member(from.object, name);
    if (member) return member;
    give_up("%s is not from --scoreboard: it lacks the member \"%s\"", from.path, name);
}

static double figure_in(record from, const char *name)
{
    return member_of(from, name)->figure;
}

/* Empty for null. */
static const char *text_in(record from, const char *name)
{
    const char *text = member_of(from, name)->text;
    return text ? text : "";
}

static job_state state_in(record from)
{
    const char *name = text_in(from, "state");
    for (job_state state = NOT_RUN; state <= VERIFIED; ++state) {
        if (strcmp(state_name(state), name) == 0) return state;
    }
    give_up("%s is not from --scoreboard: no job has the state \"%s\"", from.path, name);
}

static outcome outcome_in(record from)
{
    outcome result = {
        .state = state_in(from),
        .time = figure_in(from, "ms"),
        .analysis = figure_in(from, "analysis_ms"),
        .peer_time = figure_in(from, "peer_ms"),
        .peer_analysis = figure_in(from, "peer_analysis_ms"),
        .copy_share = figure_in(from, "copy_share"),
        .seconds = figure_in(from, "seconds"),
        .scratch = (size_t)figure_in(from, "scratch_bytes"),
    };
    keep_text(result.fault, sizeof result.fault, text_in(from, "fault"));
    keep_text(result.peer_fault, sizeof result.peer_fault, text_in(from, "peer_fault"));
    keep_text(result.legend, sizeof result.legend, text_in(from, "raw_legend"));
    keep_text(result.data, sizeof result.data, text_in(from, "raw_data"));
    return result;
}

/* It replaces an earlier result of the same job, unless it did not run. */
static void add_job(board *scores, record from, const options *shared)
{
    const char *line = text_in(from, "options");
    const char *matrix = text_in(from, "matrix");
    const outcome result = outcome_in(from);
    for (int i = 0; i < scores->job_count; ++i) {
        const board_job *job = &scores->jobs[i];
        if (strcmp(job->listed->line, line) != 0 || strcmp(job->matrix, matrix) != 0) continue;
        if (result.state != NOT_RUN) *job->result = result;
        return;
    }
    if (scores->job_count == MOST_JOBS) give_up("the scoreboard takes at most %d jobs", MOST_JOBS);
    listed_job *listed = host_allocate(&scores->memory, 1, sizeof *listed);
    listed->line = line;
    parse_line(&scores->memory, &listed->own, line);
    board_job *job = &scores->jobs[scores->job_count++];
    *job = new_board_job(&scores->memory, listed, shared);
    job->matrix = matrix;
    job->result = host_allocate(&scores->memory, 1, sizeof *job->result);
    *job->result = result;
}

static void take_setting(board *scores, record run)
{
    scores->device = text_in(run, "device");
    scores->multiprocessors = (int)figure_in(run, "multiprocessors");
    scores->is_cpu = figure_in(run, "is_cpu") != 0;
    scores->peer = member_of(run, "peer")->text;
    scores->peer_is_a_library = figure_in(run, "peer_is_a_library") != 0;
    scores->shrink = (int64_t)figure_in(run, "shrink");
    scores->bandwidth = 1e9 * figure_in(run, "copy_gb_per_s");
}

static const char *setting_text(arena *memory, const board *scores)
{
    return arena_text(memory, "%s (%d multiprocessors), with %s and --shrink %lld", scores->device,
                      scores->multiprocessors, scores->peer ? scores->peer : "no peer",
                      (long long)scores->shrink);
}

static void add_run(board *scores, const char *path)
{
    arena *memory = &scores->memory;
    const record run = {path, read_json(memory, path)};
    const char *earlier = scores->command ? setting_text(memory, scores) : NULL;
    take_setting(scores, run);
    if (earlier && strcmp(earlier, setting_text(memory, scores)) != 0) {
        give_up("%s is from %s, but the files before it are from %s", path,
                setting_text(memory, scores), earlier);
    }
    const char *command = text_in(run, "command");
    scores->command = earlier ? arena_text(memory, "%s\n%s", scores->command, command) : command;
    keep_text(scores->date, sizeof scores->date, text_in(run, "date"));

    options shared = {0};
    set_option(&shared, "shrink", arena_text(memory, "%lld", (long long)scores->shrink));
    for (const json_value *job = member_of(run, "jobs")->first; job; job = job->next) {
        add_job(scores, (record){path, job}, &shared);
    }
}

bool combine_scoreboards(const options *set)
{
    board scores = {0};
    scores.jobs = host_allocate(&scores.memory, MOST_JOBS, sizeof *scores.jobs);
    char *paths = arena_text(&scores.memory, "%s", option_text(set, "combine"));
    char *rest = NULL;
    for (const char *path = strtok_r(paths, ",", &rest); path; path = strtok_r(NULL, ",", &rest)) {
        add_run(&scores, path);
    }
    if (scores.job_count == 0) give_up("--combine needs JSON files with jobs, as in a.json,b.json");
    make_rows(&scores);
    save_board(&scores, set);
    const bool all_are_right = conclude_board(&scores, set);
    arena_close(&scores.memory);
    return all_are_right;
}
