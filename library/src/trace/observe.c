#include "trace/observe.h"

#include "core/failure.h"
#include "platform.h"
#include "trace/bench_line.h"
#include "trace/switches.h"

#include <rocsparse/auxiliary/handle.h>

#include <locale.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

static pthread_once_t logs_opened = PTHREAD_ONCE_INIT;
static FILE *trace_log, *bench_log, *debug_log;
static locale_t c_locale;

/* Appends, so that several logs or processes can share one file. */
static FILE *open_log(unsigned layer, const char *variable)
{
    const char *path = getenv(variable);
    if (!path || !(sp_switches() & layer)) return stderr;
    FILE *file = fopen(path, "ae");
    if (!file && (sp_switches() & SP_DEBUG_WARNINGS)) {
        fprintf(stderr, "rocsparse: warning: cannot open %s; using standard error\n", variable);
    }
    return file ? file : stderr;
}

static void open_logs(void)
{
    c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    trace_log = open_log(SP_LOG_TRACE, "ROCSPARSE_LOG_TRACE_PATH");
    bench_log = open_log(SP_LOG_BENCH, "ROCSPARSE_LOG_BENCH_PATH");
    debug_log = open_log(SP_LOG_DEBUG, "ROCSPARSE_LOG_DEBUG_PATH");
}

/* In one write, so that the lines of threads and processes never mix. */
static void write_line(FILE *log, const char *line)
{
    flockfile(log);
    fprintf(log, "%s\n", line);
    fflush(log);
    funlockfile(log);
}

static bool trace_line(const sp_call *call, sp_line *line)
{
    sp_append(line, "%s", call->function);
    for (int i = 0; i < call->routine->parameter_count; ++i) {
        char value[64];
        sp_print_argument(sp_argument_at(call, i), value, sizeof value);
        sp_append(line, ",%s=%s", call->routine->parameters[i].name, value);
    }
    return true;
}

/* In the C locale, where no number has a comma. */
static void log_call(FILE *log, const sp_call *call, bool (*describe)(const sp_call *, sp_line *))
{
    sp_line line = {.length = 0};
    const locale_t callers = uselocale(c_locale);
    if (describe(call, &line)) write_line(log, line.text);
    uselocale(callers);
}

static bool has_range(const sp_call *call)
{
    return (call->switches & SP_ROCTX) && call->routine->parameters[0].kind == SP_HANDLE;
}

static bool has_both(const sp_call *call, unsigned bit, unsigned other)
{
    return (call->switches & bit) && (call->switches & other);
}

void sp_observe_begin(const sp_call *call)
{
    static atomic_flag has_warned = ATOMIC_FLAG_INIT;
    pthread_once(&logs_opened, open_logs);
    if (call->switches & SP_LOG_TRACE) log_call(trace_log, call, trace_line);
    if (has_range(call) && !sp_platform_push_range(call->function) &&
        (call->switches & SP_DEBUG_WARNINGS) && !atomic_flag_test_and_set(&has_warned)) {
        write_line(stderr, "rocsparse: warning: ranges are on, but ROC-TX is not installed");
    }
}

static void report(const sp_call *call, const sp_failure *failure)
{
    char line[SP_MESSAGE_CAPACITY + 64];
    snprintf(line, sizeof line, "%s [%s]", failure->message,
             rocsparse_get_status_name(failure->status));
    const bool logs = call->switches & SP_LOG_DEBUG;
    const bool prints = *failure->argument
                            ? has_both(call, SP_DEBUG_ARGUMENTS, SP_DEBUG_ARGUMENTS_VERBOSE)
                            : has_both(call, SP_DEBUG, SP_DEBUG_VERBOSE);
    if (logs) write_line(debug_log, line);
    if (prints && !(logs && debug_log == stderr)) write_line(stderr, line);
}

void sp_observe_end(const sp_call *call, rocsparse_status status)
{
    if (has_range(call)) sp_platform_pop_range();
    if (status != rocsparse_status_success) {
        report(call, sp_last_failure());
    } else if (call->switches & SP_LOG_BENCH) {
        log_call(bench_log, call, sp_bench_line);
    }
}
