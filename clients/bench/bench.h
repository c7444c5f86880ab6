/* What a routine of rocsparse-bench works with. A routine is one file in routines/: it builds its
 * operands, has its calls timed, verifies them if asked, and names its columns. */
#pragma once

#include "bench/family.h"
#include "common/compare.h"
#include "common/statistics.h"

typedef struct {
    double mean, median; /* in milliseconds; 0 if not measured */
} timing;

/* An option that names an algorithm, and values for it of one digit each. */
typedef struct {
    const char *option, *digits;
} algorithm_choice;

enum {
    MOST_COLUMNS = 64
};

typedef struct {
    const char *name, *value;
} report_column;

typedef struct {
    const options *options;
    arena *memory;
    rocsparse_handle handle;
    rocsparse_datatype type;
    bool verifies;
    bool is_typed; /* the routine takes its indices as rocsparse_ints */

    const host_csr *input; /* the matrix, once it is loaded or if an earlier step gave it */
    const char *import;    /* where it came from */
    bool has_statistics;
    matrix_statistics statistics;

    /* For the routine to set. */
    bool counts_flops; /* adds the column "GFlop/s" */
    double flops;
    double bytes;                     /* that the job must move at least */
    size_t buffer_size;               /* that the library asked for */
    bool shows_analysis;              /* adds the column "analysis_msec" */
    host_csr output;                  /* the matrix that it made, if it verified one */
    algorithm_choice peer_algorithms; /* for another rocSPARSE to try, if there are several */

    timing time, analysis, peer_time, peer_analysis;
    size_t pool_scratch;
    const char *fault;      /* what verification found */
    const char *note;       /* about the result, such as where it broke down */
    const char *peer_fault; /* why the peer, or one of its algorithms, has no time */

    int column_count;
    report_column columns[MOST_COLUMNS];
} bench;

/* Registers `run` as the routine of that name, or as the peer's version of a job. */
#define BENCH_ROUTINE(name, run, help)                             \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        add_routine(#name, run, help);                             \
    }
#define BENCH_PEER(job, run)                                      \
    __attribute__((constructor)) static void register_##job(void) \
    {                                                             \
        add_peer(#job, run);                                      \
    }

void add_routine(const char *name, void (*run)(bench *), const char *help);
void add_peer(const char *job, void (*run)(bench *, const void *operands));
void print_routines(void);

/* Whether the options ask for a race. */
bool wants_peer(const options *set);

/* Null if there is no peer; require_peer then gives up with the reason. */
const char *peer_name(const options *set);
void require_peer(const options *set);

/* Runs the routine that the options name. `input`, if not null, replaces the matrix that they name.
 */
bench run_routine(arena *memory, const options *set, const host_csr *input);

/* The same for one step of a routine. A peer library does not race it, since it runs the whole. */
bench run_part(arena *memory, const options *set, const host_csr *input);

/* For a routine that is another name for that one. */
void run_as(bench *b, const char *name);

/* Another librocsparse.so.1 as the peer (peers/rocsparse). */

/* True on amd, and anywhere under --peer-library. A peer that is linked in then rests. */
bool peer_is_a_library(const options *set);

typedef struct {
    const char *path, *name; /* null if there is none that works here */
    const char *fault;       /* and then why */
} peer_library;
const peer_library *find_peer_library(const options *set);

/* Runs b's routine on that library, and sets the peer's times. Frees b's device arrays first. */
void race_peer_library(bench *b);

/* The main function of the peer's process, with the arguments that follow this flag. */
#define PEER_PROCESS_FLAG "--as-peer"
void run_as_peer(int count, char **arguments);

/* Operands, as the options describe them (operands.c). */

/* Rounded to the value type. With a matrix type other than general, only the triangle in use. */
const host_csr *bench_matrix(bench *b);
host_dense bench_dense_matrix(bench *b);

/* `base` names the option that gives the index base. Typed routines need bench_csr_layout, which
 * gives this and all later layouts the width of rocsparse_int. */
matrix_layout bench_layout(const bench *b, rocsparse_format format, const char *base);
matrix_layout bench_csr_layout(bench *b, const char *base);

/* That of --formatA, or of --format if only that is given. */
rocsparse_format bench_format(const bench *b);

/* The same where the default, COO, does not suit. */
rocsparse_format bench_format_or_csr(const bench *b);

/* Puts bench_matrix on the device. Under --stats, also calls add_statistics. */
stored_matrix bench_upload(bench *b, matrix_layout layout);

/* Has the report show the statistics of A, unless it has another matrix's already. */
void add_statistics(bench *b, const stored_matrix *A);

rocsparse_mat_descr bench_mat_descr(bench *b, const char *base);
rocsparse_spmat_descr bench_spmat_descr(bench *b, const stored_matrix *A);

/* Under --freeze, makes that promise anew, so that the next analysis makes its copies. */
void freeze_if_asked(const bench *b, rocsparse_spmat_descr descr);

rocsparse_operation bench_operation(const bench *b, const char *name);

/* The option's value as a host scalar of the value type. */
void *bench_scalar(bench *b, const char *name);

void require_real_type(const bench *b);
void require_square(const host_csr *A, const char *who);

/* For the functions of rocsparse-ext.h, which a peer library lacks. */
void require_own_library(void);

/* The matrix that the options name, before rounding. It is kept until they name another. */
typedef struct {
    host_csr matrix;
    const char *import;
    bool is_pattern, is_complex;
} matrix_source;
const matrix_source *load_matrix(const options *set);

/* Whether they give a file or the name of a benchmark matrix. */
bool names_a_matrix(const options *set);

/* Whether they leave the matrix to be drawn at random, and one that is drawn so. */
bool is_random_matrix(const options *set);
host_csr drawn_matrix(arena *memory, int64_t rows, int64_t cols, uint64_t seed);

/* That file as it was given, or null; and the short name of either. */
const char *matrix_file_name(const options *set);
const char *matrix_name(arena *memory, const options *set);

/* What the entries of a benchmark matrix are divided by. */
int64_t shrink_of(const options *set);

/* Measuring (timing.c). */

/* Of the interface, and then the revision. */
const char *version_text(arena *memory);

/* Selects the device and prints the banner. */
void open_device(const options *set);
hipDeviceProp_t device_in_use(void);
bool is_cpu(const hipDeviceProp_t *device);

/* Gives OpenMP that many threads, unless that is 0, or those of --threads. Each returns how many it
 * had. */
int use_threads(int count);
int use_timed_threads(const bench *b);

/* Calls step(job) twice, then times --iters samples, each the mean of several calls. */
timing time_calls(const bench *b, void (*step)(void *), void *job);

/* The most calls in a sample: --iters_inner. Where there are many jobs, it is 1 unless that or
 * --sample-ms is given. */
int64_t most_inner_calls(const options *set);

/* The same as time_calls for an analysis that stays with a descriptor. AMD's library skips or
 * refuses a second one, so a peer library's is run once and has no time. */
timing time_analysis(const bench *b, void (*analyse)(void *), void *job);

/* Under --peer, runs a linked peer's version of the job, if this build has one. */
void time_peer(bench *b, const char *job, const void *operands);

/* For a peer: keeps the faster of its algorithms. True if this one is that. */
bool offer_peer_time(bench *b, timing time);

/* Bytes read plus bytes written each second by a large copy on the device. */
double copy_bandwidth(void);

/* The routine's bytes a second, over that. */
double copy_share(const bench *b, double bandwidth);

/* Records a difference that a comparison found, if it found one. */
void expect_none(bench *b, const char *difference);

/* Keeps the first. */
void add_note(bench *b, const char *note);

/* For a result that is neither right nor wrong, such as that of an iteration that was cut short. */
void leave_unverified(bench *b, const char *why);

/* Downloads the result, compares it, and makes it the routine's output. */
void expect_csr(bench *b, const host_csr *expected, const stored_matrix *result);

/* Output (report.c). */

void add_text(bench *b, const char *name, const char *value);
void add_integer(bench *b, const char *name, int64_t value);
void add_real(bench *b, const char *name, double value);
void add_measure(bench *b, const char *name, double value);
void add_operation(bench *b, const char *name, rocsparse_operation operation);
const char *column_value(const bench *b, const char *name);

/* With two decimals, or as many as four significant digits need. */
const char *measure_text(arena *memory, double value);

/* Into rocSPARSE's order, with the columns that it has and that the options tell (columns.c). */
void arrange_columns(bench *b);

/* With blanks between them: the columns' names, or their values. */
const char *columns_line(arena *memory, const bench *b, bool of_names);

/* print_report is these three in turn. */
void add_last_columns(bench *b);
void print_columns(const bench *b);
void print_faults(const bench *b);
void print_report(bench *b);

/* The main job, a sweep and the scoreboard. Each is false if a result was wrong. */
bool run_summary(const options *set);
bool is_sweep(int count, char *const *arguments);
bool run_sweep(int count, char **arguments);
bool run_scoreboard(const options *set, int count, char **arguments);
bool combine_scoreboards(const options *set);

/* Calls the routine of the value type, whose pointer arguments are then void pointers. */
#define REAL_TYPED(type, routine, ...)                                          \
    must((type) == rocsparse_datatype_f32_r ? rocsparse_s##routine(__VA_ARGS__) \
                                            : rocsparse_d##routine(__VA_ARGS__))
#define TYPED(type, routine, ...)                                                 \
    must((type) == rocsparse_datatype_f32_r   ? rocsparse_s##routine(__VA_ARGS__) \
         : (type) == rocsparse_datatype_f64_r ? rocsparse_d##routine(__VA_ARGS__) \
         : (type) == rocsparse_datatype_f32_c ? rocsparse_c##routine(__VA_ARGS__) \
                                              : rocsparse_z##routine(__VA_ARGS__))
