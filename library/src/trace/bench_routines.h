/* Which function of rocsparse-bench repeats each routine, and by which flags.
 *
 * A line names the function and the precision, and then goes through the call's arguments in
 * order. A number or an enumeration is one fact, and a descriptor holds several. A fact is written
 * if it has a flag: the routine's own, or else a common one. So the entry {.name = "csrmv"} turns
 *
 *     rocsparse_dcsrmv(handle, trans, m, n, nnz, alpha, descr, ..., beta, y)
 *
 * into
 *
 *     rocsparse-bench -f csrmv -r d --transposeA T -m 2 -n 3 --entries 4 --alpha 2.5 --beta 0
 */
#pragma once

#include <rocsparse/rocsparse-types.h>

#include <stdbool.h>

/* What an argument can tell. */
typedef enum {
    SP_FACT_VALUE, /* of a number, an enumeration, or a scalar behind a pointer */

    /* Of a sparse matrix or vector. A rocsparse_mat_descr has the last five. */
    SP_FACT_FORMAT,
    SP_FACT_ROWS,    /* also of a dense matrix */
    SP_FACT_COLUMNS, /* also of a dense matrix */
    SP_FACT_ENTRIES,
    SP_FACT_VECTOR_ENTRIES,
    SP_FACT_BLOCK_DIM,
    SP_FACT_BLOCK_ORDER,
    SP_FACT_SLICE_HEIGHT,
    SP_FACT_BATCHES, /* also of a dense matrix */
    SP_FACT_INDEX_TYPES,
    SP_FACT_NARROW_TYPE, /* of values that no precision's letter stands for */
    SP_FACT_BASE,
    SP_FACT_MATRIX_TYPE,
    SP_FACT_FILL,
    SP_FACT_DIAGONAL,
    SP_FACT_STORAGE,

    /* Of a dense matrix. */
    SP_FACT_ORDER,
    SP_FACT_DEPTH, /* its columns, after the argument opA has been applied */

    SP_FACTS
} sp_fact;

typedef struct {
    const char *argument;
    sp_fact fact;
    const char *flag; /* null to leave the fact out */
} sp_bench_flag;

typedef struct {
    const char *argument;
    int value;
} sp_bench_stage;

enum {
    SP_FORMATS = rocsparse_format_sell + 1,
    SP_MOST_OWN_FLAGS = 8,
    SP_MOST_STAGES = 3,
    SP_MOST_NEEDS = 2
};

/* Only the name is needed. Each list ends at its first empty element. */
typedef struct {
    const char *name; /* with neither prefix nor precision */

    /* The bench's function, if it has another name. Where that goes by the format of the first
     * sparse matrix, a format that has none gets no line. */
    const char *function;
    const char *function_by_format[SP_FORMATS];
    const char *batched_by_format[SP_FORMATS]; /* if that matrix is a batch */
    bool is_batched;        /* by default, as those are, so that a count of 1 is written too */
    bool has_sizes_of_op_A; /* so -m and -k change places if A is transposed */

    const char *fixed_flags;                /* on every line */
    sp_bench_flag flags[SP_MOST_OWN_FLAGS]; /* in place of the common ones */

    /* A call that only prepares for another gets no line. */
    sp_bench_stage stages[SP_MOST_STAGES]; /* those that compute, if the routine has stages */
    const char *needs[SP_MOST_NEEDS];      /* arguments that are null in a call that prepares */
} sp_bench_routine;

/* Null if the bench cannot repeat the routine of that name. */
const sp_bench_routine *sp_find_bench_routine(const char *name);

/* Whether that function of the bench takes -m, -n and -k in blocks. */
bool sp_bench_counts_blocks(const char *function);

/* The routine's own flag for a fact of that argument, or null if it lists none. */
const sp_bench_flag *sp_find_own_flag(const sp_bench_routine *routine, const char *argument,
                                      sp_fact fact);

/* The common flags, or null: for an argument's value, and for a fact of a call's first sparse
 * matrix, sparse vector or rocsparse_mat_descr. */
const char *sp_common_flag_of_argument(const char *argument);
const char *sp_common_flag_of_fact(sp_fact fact);
