/* rocSPARSE's sweeps: options take several values, and every combination runs. */
#include "bench/bench.h"
#include "bench/text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* An option as it was typed, and the values after it. */
typedef struct {
    char *flag, **values;
    int count;
} axis;

typedef struct {
    options set;
    const char *command, *legend, *data;
    double *times, *flops, *bandwidths; /* one for each run */
} sample;

typedef struct {
    arena memory;
    const char *program, *command;
    options own; /* the --bench-* options */
    axis *axes;  /* the x axis, which changes fastest, is the first */
    int axis_count;
    int x_place; /* among the options as they were typed, from 1 */
    sample *samples;
    int64_t sample_count, done, runs;
} sweep;

enum {
    MOST_SAMPLES = 100000
};

static bool is_own(const char *argument)
{
    return strncmp(argument, "--bench-", 8) == 0;
}

static bool is_flag(const char *argument)
{
    return argument[0] == '-' && !isdigit((unsigned char)argument[1]) && argument[1] != '.';
}

bool is_sweep(int count, char *const *arguments)
{
    for (int i = 1; i < count; ++i) {
        if (is_own(arguments[i])) return true;
    }
    return false;
}

static void find_axes(sweep *s, int count, char **arguments)
{
    s->axes = host_allocate(&s->memory, count, sizeof *s->axes);
    s->axis_count = 1;
    s->sample_count = 1;
    for (int i = 1; i < count;) {
        axis found = {arguments[i], &arguments[i + 1], 0};
        while (i + 1 + found.count < count && !is_flag(found.values[found.count])) {
            ++found.count;
        }
        const bool is_x = strcmp(arguments[i - 1], "--bench-x") == 0;
        if (is_own(found.flag)) {
            parse_options(&s->own, 1 + found.count, &arguments[i]);
        } else {
            if (is_x && s->axes[0].flag) give_up("a sweep has only one --bench-x");
            if (is_x) s->x_place = s->axis_count;
            s->axes[is_x ? 0 : s->axis_count++] = found;
            s->sample_count *= found.count > 0 ? found.count : 1;
        }
        if (s->sample_count > MOST_SAMPLES) give_up("a sweep has at most %d cases", MOST_SAMPLES);
        i += 1 + found.count;
    }
    if (s->axes[0].count == 0) {
        give_up("a sweep needs --bench-x before an option and its values: --bench-x -m 100 1000");
    }
}

/* Takes this axis's digit off the number of a sample. Null for a switch. */
static char *next_value(const axis *along, int64_t *serial)
{
    if (along->count == 0) return NULL;
    char *value = along->values[*serial % along->count];
    *serial /= along->count;
    return value;
}

static sample new_sample(sweep *s, int64_t serial)
{
    sample made = {.command = s->program};
    /* The x axis takes the first digit, but keeps its place in the command. */
    char *x_value = next_value(s->axes, &serial);
    for (int place = 1; place <= s->axis_count; ++place) {
        const axis *along = &s->axes[place == s->x_place ? 0 : place - (place > s->x_place)];
        char *words[] = {along->flag, along == s->axes ? x_value : next_value(along, &serial)};
        const int count = words[1] ? 2 : 1;
        parse_options(&made.set, count, words);
        made.command =
            arena_text(&s->memory, "%s %s", made.command, joined(&s->memory, count, words));
    }
    static const char *const modes[] = {"help", "version",    "list",   "summary",
                                        "jobs", "scoreboard", "combine"};
    for (size_t i = 0; i < sizeof modes / sizeof *modes; ++i) {
        if (option_given(&made.set, modes[i])) give_up("a sweep cannot have --%s", modes[i]);
    }
    made.times = host_allocate(&s->memory, 3 * s->runs, sizeof *made.times);
    made.flops = made.times + s->runs;
    made.bandwidths = made.flops + s->runs;
    return made;
}

/* The JSON has these three as members, and not among the raw data. */
static void drop_rates_and_time(bench *b)
{
    int kept = 0;
    for (int i = 0; i < b->column_count; ++i) {
        const char *name = b->columns[i].name;
        if (strcmp(name, "GFlop/s") != 0 && strcmp(name, "GB/s") != 0 &&
            strcmp(name, "msec") != 0) {
            b->columns[kept++] = b->columns[i];
        }
    }
    b->column_count = kept;
}

/* False if the result is wrong. */
static bool measure(sweep *s, sample *at, int64_t run)
{
    arena memory = {0};
    must_hip(hipSetDevice((int)option_integer(&at->set, "device")));
    bench b = run_routine(&memory, &at->set, NULL);
    add_last_columns(&b);
    if (option_given(&s->own, "bench-std")) print_columns(&b);
    print_faults(&b);
    at->times[run] = b.time.median;
    at->flops[run] = b.time.median > 0 ? b.flops / b.time.median / 1e6 : 0;
    at->bandwidths[run] = b.time.median > 0 ? b.bytes / b.time.median / 1e6 : 0;
    if (run == 0) {
        drop_rates_and_time(&b);
        at->legend = arena_text(&s->memory, " %s", columns_line(&memory, &b, true));
        at->data = arena_text(&s->memory, " %s", columns_line(&memory, &b, false));
    }
    const bool is_right = !b.fault;
    arena_close(&memory);
    return is_right;
}

static int compare_figures(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

/* The median, and the two figures that bound it with 95% confidence, whatever the distribution. */
static void put_median(FILE *out, const char *name, double *figures, int64_t count)
{
    qsort(figures, (size_t)count, sizeof *figures, compare_figures);
    const int64_t outside = (int64_t)fmax(0, ((double)count - 1.96 * sqrt((double)count) - 1) / 2);
    fprintf(out, "\"%s\": [\"%g\", \"%g\", \"%g\"]", name,
            (figures[(count - 1) / 2] + figures[count / 2]) / 2, figures[outside],
            figures[count - 1 - outside]);
}

static void put_sample(FILE *out, const sweep *s, const sample *at)
{
    put_json_member(out, "cmdline", at->command, ",\n   \"timing\": {");
    put_median(out, "time", at->times, s->runs);
    fputs(", ", out);
    put_median(out, "flops", at->flops, s->runs);
    fputs(", ", out);
    put_median(out, "bandwidth", at->bandwidths, s->runs);
    if (!option_given(&s->own, "bench-no-rawdata")) {
        fputs(",\n    ", out);
        put_json_member(out, "raw_legend", at->legend, ",\n    ");
        put_json_member(out, "raw_data", at->data, "");
    }
    fputs("}}", out);
}

/* Names a curve by the values of the other axes, as "r=s,n=8". */
static const char *curve_title(arena *memory, const sweep *s, int64_t curve)
{
    const char *title = "";
    for (const axis *along = s->axes + 1; along < s->axes + s->axis_count; ++along) {
        const char *value = next_value(along, &curve);
        if (along->count < 2) continue;
        title = arena_text(memory, "%s%s%s=%s", title, *title ? "," : "",
                           along->flag + strspn(along->flag, "-"), value);
    }
    return title;
}

static void put_setting(FILE *out, arena *memory, const sweep *s)
{
    const hipDeviceProp_t device = device_in_use();
    char date[64];
    strftime(date, sizeof date, "%c", localtime(&(time_t){time(NULL)}));
    put_json_member(out, "date", date, ",\n");
    put_json_member(out, "rocSPARSE version", version_text(memory), ",\n\"config gpu\": {");
    fprintf(out, "\"memory\": \"%zu\", \"clockrate\": \"%d\", \"capability\": \"%d.%d\",\n  ",
            device.totalGlobalMem >> 20, device.clockRate / 1000, device.major, device.minor);
    fprintf(out, "\"dimension\": \"%d\", \"shared memory\": \"%zu\", ", device.maxGridSize[0],
            device.sharedMemPerBlock >> 10);
    fprintf(out, "\"max thread per block\": \"%d\",\n  \"wavefront size\": \"%d\", ",
            device.maxThreadsPerBlock, device.warpSize);
    put_json_member(out, "name", device.name, "},\n");
    put_json_member(out, "cmdline", s->command, ",\n");
}

static void write_sweep(FILE *out, const void *content)
{
    const sweep *s = content;
    const axis *x = s->axes;
    arena memory = {0};
    fputs("{\n", out);
    put_setting(out, &memory, s);
    for (int i = 0; i < x->count; ++i) {
        fputs(i == 0 ? "\"xargs\": [" : ", ", out);
        put_json_text(out, x->values[i]);
    }
    for (int64_t curve = 0; curve < s->sample_count / x->count; ++curve) {
        fputs(curve == 0 ? "],\n\"yargs\": [" : ", ", out);
        put_json_text(out, curve_title(&memory, s, curve));
    }
    fputs("],\n\"results\": [", out);
    for (int64_t i = 0; i < s->done; ++i) {
        fputs(i == 0 ? "\n  {" : ",\n  {", out);
        put_sample(out, s, &s->samples[i]);
    }
    fputs("]\n}\n", out);
    arena_close(&memory);
}

bool run_sweep(int count, char **arguments)
{
    sweep s = {.program = arguments[0]};
    s.command = joined(&s.memory, count, arguments);
    find_axes(&s, count, arguments);
    s.runs = option_integer(&s.own, "bench-n");
    s.samples = host_allocate(&s.memory, s.sample_count, sizeof *s.samples);
    for (int64_t i = 0; i < s.sample_count; ++i) {
        s.samples[i] = new_sample(&s, i);
    }
    open_device(&s.samples[0].set);

    const char *path = option_text(&s.own, "bench-o");
    bool all_are_right = true;
    for (replace_file(path, write_sweep, &s); s.done < s.sample_count;) {
        for (int64_t run = 0; run < s.runs; ++run) {
            show_progress(s.done * s.runs + run, s.sample_count * s.runs,
                          s.samples[s.done].command);
            all_are_right &= measure(&s, &s.samples[s.done], run);
        }
        ++s.done;
        replace_file(path, write_sweep, &s);
    }
    printf("Wrote %lld cases to %s\n", (long long)s.sample_count, path);
    arena_close(&s.memory);
    return all_are_right;
}
