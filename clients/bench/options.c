#include "bench/options.h"

#include "bench/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    SWITCH,
    TEXT,
    INTEGER,
    REAL,
    LETTER
} option_kind;

typedef struct {
    const char *name;
    char letter; /* of the short form */
    option_kind kind;
    const char *fallback;
    const char *help;
    int64_t least, most; /* for INTEGER */
    const char *letters; /* for LETTER */
} option;

#define FROM_TO(low, high) .least = (low), .most = (high)
#define FROM(low) FROM_TO(low, INT32_MAX)

// clang-format off
static const option table[] = {
    {"help", 'h', SWITCH, "0", .help = "print this help"},
    {"version", 0, SWITCH, "0", .help = "print the version"},
    {"list", 0, SWITCH, "0", .help = "print the functions"},
    {"function", 'f', TEXT, "csrmv", .help = "the routine to run"},
    {"summary", 0, SWITCH, "0", .help = "run the main job instead, and print one table"},
    {"jobs", 0, TEXT, "", .help = "run each line of this file, as further options"},
    {"precision", 'r', LETTER, "s", "the value type", .letters = "sdcz"},
    {"indextype", 0, LETTER, "s", "32 bits, 64 bits, or 64-bit offsets only", .letters = "sdm"},
    {"iters", 'i', INTEGER, "10", "timed samples, after two calls to warm up", FROM_TO(1, 1000000)},
    {"iters_inner", 0, INTEGER, "50", "calls in each; if not given, fewer of slow ones", FROM(1)},
    {"sample-ms", 0, REAL, "10", .help = "then, as few calls as fill this time"},
    {"verify", 'v', INTEGER, "0", "1: check every result; 2: all but the peer's", FROM_TO(0, 2)},
    {"device", 'd', INTEGER, "0", "the device to use", FROM(0)},
    {"threads", 0, INTEGER, "", "the CPU threads of timed calls, if not all", FROM_TO(1, 4096)},
    {"peer", 0, SWITCH, "0", .help = "also time rocSPARSE, cuSPARSE or MKL, and print the ratio"},
    {"peer-library", 0, TEXT, "", .help = "the same with this librocsparse.so.1, or this ROCm's"},
    {"copy-size", 0, INTEGER, "512", "the MiB copied to measure the bandwidth", FROM(1)},
    {"stats", 0, SWITCH, "0", .help = "also print the entries per row and per column"},

    {"scoreboard", 0, SWITCH, "0", .help = "run, verify and compare all benchmarks, or --jobs"},
    {"no-peer", 0, SWITCH, "0", .help = "leave the peer out of that"},
    {"part", 0, TEXT, "", .help = "just these parts: 1,2 are the first board, and 3,4 the wide"},
    {"only", 0, TEXT, "", .help = "just the jobs that match this regular expression"},
    {"row", 0, TEXT, "", .help = "in a job: its row of the wide board"},
    {"output", 0, TEXT, "scoreboard", .help = "write this path, with .md and .json"},
    {"combine", 0, TEXT, "", .help = "run nothing, but join these results: a.json,b.json"},
    {"job-limit", 0, INTEGER, "600", "end a job after this many seconds", FROM(1)},
    {"verify-until", 0, REAL, "", .help = "verify no job that starts after this many seconds"},

    {"bench-x", 0, SWITCH, "0", .help = "sweep: options take many values; the next is the x axis"},
    {"bench-n", 0, INTEGER, "1", "the runs of each case", FROM_TO(1, 100000)},
    {"bench-o", 0, TEXT, "a.json", .help = "the JSON file to write"},
    {"bench-std", 0, SWITCH, "0", .help = "also print each run's columns"},
    {"bench-no-rawdata", 0, SWITCH, "0", .help = "leave the columns out of the JSON"},

    {"file", 0, TEXT, "", .help = "a matrix file of any known format, or its archive"},
    {"mtx", 0, TEXT, "", .help = "a Matrix Market file"},
    {"smtx", 0, TEXT, "", .help = "a DLMC file"},
    {"bsmtx", 0, TEXT, "", .help = "a DLMC file of blocks"},
    {"rocsparseio", 0, TEXT, "", .help = "a rocsparseio file"},
    {"rocalution", 0, TEXT, "", .help = "a rocALUTION file"},
    {"matrices-dir", 0, TEXT, "", .help = "the folder in which relative file names start"},
    {"matrix", 0, TEXT, "", .help = "a benchmark matrix, such as fem or cloud:2M"},
    {"shrink", 0, INTEGER, "", "divide its entries by this (4 on a CPU, else 1)", FROM(1)},
    {"permute", 0, SWITCH, "0", .help = "renumber the rows and columns at random"},
    {"reorder", 0, TEXT, "", .help = "then renumber them in this order: rcm"},
    {"dimx", 0, INTEGER, "0", "a Laplacian's grid: 5 points in 2D, 27 in 3D", FROM_TO(0, 1 << 20)},
    {"dimy", 0, INTEGER, "0", "its second side", FROM_TO(0, 1 << 20)},
    {"dimz", 0, INTEGER, "0", "its third side, if any", FROM_TO(0, 1 << 14)},
    {"diag_ll", 0, INTEGER, "0", "a banded matrix's lowest diagonal", FROM_TO(-INT32_MAX, 0)},
    {"diag_l", 0, INTEGER, "0", "its lower diagonal", FROM_TO(-INT32_MAX, 0)},
    {"diag_u", 0, INTEGER, "0", "its upper diagonal", FROM(0)},
    {"diag_uu", 0, INTEGER, "0", "its highest diagonal", FROM(0)},
    {"sizem", 'm', INTEGER, "128", "rows of a random, banded or dense matrix", FROM(0)},
    {"sizen", 'n', INTEGER, "128", "its columns", FROM(0)},
    {"sizek", 'k', INTEGER, "128", "the inner dimension of a product", FROM(0)},
    {"sizennz", 'z', INTEGER, "32", "entries of a sparse vector", FROM(0)},
    {"entries", 0, INTEGER, "", "those of a random matrix, spread evenly", FROM_TO(0, INT64_MAX)},
    {"denseld", 0, INTEGER, "", "a dense matrix's leading dimension (its rows)", FROM(0)},

    {"alpha", 0, REAL, "1", .help = "the scalar alpha; compress's tolerance"},
    {"beta", 0, REAL, "0", .help = "the scalar beta"},
    {"threshold", 0, REAL, "1", .help = "prune magnitudes up to this"},
    {"percentage", 0, REAL, "50", .help = "prune this share of the entries"},
    {"transposeA", 0, LETTER, "N", "none, transpose or conjugate transpose", .letters = "NTC"},
    {"transposeB", 0, LETTER, "N", "the same for B", .letters = "NTC"},
    {"indexbaseA", 0, INTEGER, "0", "the index base of A", FROM_TO(0, 1)},
    {"indexbaseB", 0, INTEGER, "0", "that of B, or of a conversion's result", FROM_TO(0, 1)},
    {"indexbaseC", 0, INTEGER, "0", "that of C", FROM_TO(0, 1)},
    {"indexbaseD", 0, INTEGER, "0", "that of D", FROM_TO(0, 1)},
    {"matrix_type", 0, INTEGER, "0", "general, symmetric, hermitian, triangular", FROM_TO(0, 3)},
    {"uplo", 0, LETTER, "L", "the triangle in use", .letters = "LU"},
    {"diag", 0, LETTER, "N", "a non-unit or a unit diagonal", .letters = "NU"},
    {"storage", 0, INTEGER, "0", "sorted or unsorted", FROM_TO(0, 1)},
    {"apolicy", 0, LETTER, "R", "reuse an analysis, or force a new one", .letters = "RF"},
    {"action", 0, INTEGER, "0", "numeric or symbolic", FROM_TO(0, 1)},
    {"no-stage-analysis", 0, SWITCH, "0", .help = "skip the analysis where it is optional"},
    {"freeze", 0, SWITCH, "0", .help = "freeze the matrix before SpMV's or a solve's analysis"},
    {"nfreeiter", 0, INTEGER, "20", "an iteration's sweeps between convergence tests", FROM(0)},
    {"nmaxiter", 0, INTEGER, "1000", "its most sweeps", FROM(0)},
    {"hybpart", 0, INTEGER, "0", "HYB's width: auto, user or max", FROM_TO(0, 2)},
    {"hybellwidth", 0, INTEGER, "0", "the user's width", FROM(0)},

    {"format", 0, INTEGER, "2", "COO, COO AoS, CSR, CSC, ELL, BELL, BSR or SELL", FROM_TO(0, 7)},
    {"formatA", 0, INTEGER, "0", "the format of A, or of a source", FROM_TO(0, 7)},
    {"formatB", 0, INTEGER, "0", "that of B, or of a target", FROM_TO(0, 7)},
    {"formatC", 0, INTEGER, "0", "that of C", FROM_TO(0, 7)},
    {"slicesize", 0, INTEGER, "2", "the rows in a slice of SELL", FROM(1)},
    {"blockdim", 0, INTEGER, "2", "the side of a square block", FROM_TO(1, 4096)},
    {"row-blockdimA", 0, INTEGER, "2", "the rows of a block of A", FROM_TO(1, 4096)},
    {"col-blockdimA", 0, INTEGER, "2", "its columns", FROM_TO(1, 4096)},
    {"row-blockdimB", 0, INTEGER, "2", "the rows of a block of B", FROM_TO(1, 4096)},
    {"col-blockdimB", 0, INTEGER, "2", "its columns", FROM_TO(1, 4096)},
    {"direction", 0, INTEGER, "0", "by row or by column inside a block", FROM_TO(0, 1)},
    {"order", 0, INTEGER, "1", "a row-major or a column-major dense matrix", FROM_TO(0, 1)},
    {"orderB", 0, INTEGER, "1", "the same for B alone", FROM_TO(0, 1)},
    {"orderC", 0, INTEGER, "1", "the same for C alone", FROM_TO(0, 1)},
    {"batch_count", 0, INTEGER, "128", "the systems or matrices in a batch", FROM(1)},
    {"batch_count_A", 0, INTEGER, "1", "those of A alone", FROM(1)},
    {"batch_count_B", 0, INTEGER, "1", "those of B alone", FROM(1)},
    {"batch_count_C", 0, INTEGER, "1", "those of C alone", FROM(1)},
    {"batch_stride", 0, INTEGER, "", "the distance between them (the least)", FROM(0)},
    {"pad_A", 0, INTEGER, "0", "spsort: unused elements between the source's matrices", FROM(0)},
    {"pad_B", 0, INTEGER, "0", "the same for the target", FROM(0)},
    {"offsets-batch-stride-zero-A", 0, SWITCH, "0", .help = "spsort: the source shares offsets"},
    {"offsets-batch-stride-zero-B", 0, SWITCH, "0", .help = "the same for the target"},
    {"datatype", 0, TEXT, "", .help = "a narrower type for the inputs: f16, bf16 or i8"},
    {"narrow-result", 0, SWITCH, "0", .help = "the result of SpMV or SpMM has that type too"},
    {"galerkin", 0, TEXT, "", .help = "multiply by a grid's prolongation: AP, or PtAP"},

    {"spmv_alg", 0, INTEGER, "0", "a rocsparse_spmv_alg", FROM_TO(0, 9)},
    {"spmm_alg", 0, INTEGER, "0", "a rocsparse_spmm_alg", FROM_TO(0, 9)},
    {"sddmm_alg", 0, INTEGER, "0", "a rocsparse_sddmm_alg", FROM_TO(0, 1)},
    {"spsort_alg", 0, INTEGER, "0", "a rocsparse_spsort_alg", FROM_TO(0, 1)},
    {"itilu0_alg", 0, INTEGER, "0", "a rocsparse_itilu0_alg", FROM_TO(0, 4)},
    {"gtsv_interleaved_alg", 0, INTEGER, "0", "a rocsparse_gtsv_interleaved_alg", FROM_TO(0, 3)},
};

static const struct {
    const char *name, *meant;
} other_names[] = {
    {"sparsity-pattern-statistics", "stats"},
    {"sell_slice_size", "slicesize"},
};
// clang-format on

enum {
    OPTION_COUNT = sizeof table / sizeof *table
};
_Static_assert((int)OPTION_COUNT <= (int)MOST_OPTIONS, "raise MOST_OPTIONS");

static int position_of(const char *name, size_t length)
{
    for (size_t i = 0; i < sizeof other_names / sizeof *other_names; ++i) {
        if (strncmp(other_names[i].name, name, length) != 0 || other_names[i].name[length])
            continue;
        name = other_names[i].meant;
        length = strlen(name);
    }
    for (int i = 0; i < OPTION_COUNT; ++i) {
        if (strncmp(table[i].name, name, length) == 0 && !table[i].name[length]) return i;
    }
    arena memory = {0};
    name_search search = {.typed = arena_text(&memory, "%.*s", (int)length, name)};
    for (int i = 0; i < OPTION_COUNT; ++i) {
        consider_name(&search, table[i].name);
    }
    give_up("there is no option --%s%s; --help lists them", search.typed,
            suggestion(&memory, &search, "--"));
}

static void check_value(const option *known, const char *value)
{
    char *end = NULL;
    if (known->kind == INTEGER) {
        const long long integer = strtoll(value, &end, 10);
        if (*value && !*end && integer >= known->least && integer <= known->most) return;
        give_up("--%s is '%s'; it must be a whole number from %lld to %lld", known->name, value,
                (long long)known->least, (long long)known->most);
    }
    if (known->kind == REAL && (!isfinite(strtod(value, &end)) || !*value || *end)) {
        give_up("--%s is '%s'; it must be a finite number", known->name, value);
    }
    if (known->kind == LETTER && (strlen(value) != 1 || !strchr(known->letters, *value))) {
        give_up("--%s is '%s'; it must be one of the letters %s", known->name, value,
                known->letters);
    }
}

void set_option(options *set, const char *name, const char *value)
{
    const int position = position_of(name, strlen(name));
    if (value) check_value(&table[position], value);
    set->given[position] = value;
}

options options_over(const options *top, const options *bottom)
{
    options both = *bottom;
    for (int i = 0; i < OPTION_COUNT; ++i) {
        if (top->given[i]) both.given[i] = top->given[i];
    }
    return both;
}

static const char *with_option(arena *memory, const char *text, const option *known,
                               const char *value)
{
    text = known->letter ? arena_text(memory, "%s -%c", text, known->letter)
                         : arena_text(memory, "%s --%s", text, known->name);
    return known->kind == SWITCH ? text : arena_text(memory, "%s %s", text, value);
}

const char *options_text(arena *memory, const options *set)
{
    const char *text = arena_text(memory, "-f %s", option_text(set, "function"));
    for (int i = 0; i < OPTION_COUNT; ++i) {
        const option *known = &table[i];
        const char *value = set->given[i];
        if (!value || known->letter == 'f' || strcmp(value, known->fallback) == 0) continue;
        text = with_option(memory, text, known, value);
    }
    return text;
}

const char *options_beyond(arena *memory, const options *set, const options *base)
{
    const char *text = "";
    for (int i = 0; i < OPTION_COUNT; ++i) {
        const char *value = set->given[i];
        if (!value || (base->given[i] && strcmp(value, base->given[i]) == 0)) continue;
        text = with_option(memory, text, &table[i], value);
    }
    return text;
}

void put_option_words(arena *memory, const options *set, char **words)
{
    for (int i = 0; i < OPTION_COUNT; ++i) {
        if (!set->given[i]) continue;
        *words++ = table[i].kind == SWITCH
                       ? arena_text(memory, "--%s", table[i].name)
                       : arena_text(memory, "--%s=%s", table[i].name, set->given[i]);
    }
}

static const option *option_for(const char *argument)
{
    if (strncmp(argument, "--", 2) == 0)
        return &table[position_of(argument + 2, strcspn(argument + 2, "="))];
    for (int i = 0; i < OPTION_COUNT; ++i) {
        const char form[] = {'-', table[i].letter, '\0'};
        if (table[i].letter && strcmp(argument, form) == 0) return &table[i];
    }
    give_up("'%s' is no option; --help lists them", argument);
}

void parse_options(options *set, int count, char *const *arguments)
{
    for (int i = 0; i < count; ++i) {
        const option *known = option_for(arguments[i]);
        const char *equals = strchr(arguments[i], '=');
        if (known->kind == SWITCH) {
            if (equals) give_up("--%s takes no value", known->name);
            set_option(set, known->name, "1");
        } else if (equals) {
            set_option(set, known->name, equals + 1);
        } else {
            if (++i == count) give_up("--%s needs a value", known->name);
            set_option(set, known->name, arguments[i]);
        }
    }
}

void print_options(void)
{
    for (const option *known = table; known < table + OPTION_COUNT; ++known) {
        printf(known->letter ? "  -%c, " : "      ", known->letter);
        printf("--%-21s %s", known->name, known->help);
        if (known->kind == LETTER) printf(": one of %s", known->letters);
        if (known->kind != SWITCH && *known->fallback) printf(" (%s)", known->fallback);
        putchar('\n');
    }
    for (size_t i = 0; i < sizeof other_names / sizeof *other_names; ++i) {
        printf("      --%-21s the same as --%s\n", other_names[i].name, other_names[i].meant);
    }
}

bool option_given(const options *set, const char *name)
{
    return set->given[position_of(name, strlen(name))] != NULL;
}

const char *option_text(const options *set, const char *name)
{
    const int position = position_of(name, strlen(name));
    return set->given[position] ? set->given[position] : table[position].fallback;
}

int64_t option_integer(const options *set, const char *name)
{
    return strtoll(option_text(set, name), NULL, 10);
}

double option_real(const options *set, const char *name)
{
    return strtod(option_text(set, name), NULL);
}

int option_choice(const options *set, const char *name)
{
    const char *letters = table[position_of(name, strlen(name))].letters;
    if (!letters) return (int)option_integer(set, name);
    return (int)strcspn(letters, option_text(set, name));
}
