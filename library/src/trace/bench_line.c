/* Reads the facts of a call, and writes each that bench_routines.c has a flag for. */
#include "trace/bench_line.h"

#include "core/context.h"
#include "core/generated/enumerations.h"
#include "objects/descriptors.h"
#include "objects/hyb_mat.h"
#include "trace/bench_routines.h"
#include "trace/switches.h"

#include <math.h>
#include <string.h>

typedef struct {
    const char *function; /* that noted them */
    rocsparse_operation operation;
    rocsparse_datatype scalar_type; /* SP_UNTYPED if unknown */
} settings;

static _Thread_local settings noted;

void sp_note_settings(const sp_call *call, rocsparse_operation operation,
                      rocsparse_datatype scalar_type)
{
    if (call->switches & SP_LOG_BENCH) noted = (settings){call->function, operation, scalar_type};
}

/* Finding arguments. */

/* Of an integer or an enumeration that the routine may lack. */
static int64_t integer_or(const sp_call *call, const char *name, int64_t otherwise)
{
    const int position = sp_position_of(call, name);
    return position < 0 ? otherwise : sp_integer_in(sp_argument_at(call, position));
}

/* The position of the first descriptor of that kind, or -1. */
static int first_of(const sp_call *call, sp_pointee pointee)
{
    for (int position = 0; position < call->routine->parameter_count; ++position) {
        if (call->routine->parameters[position].pointee == pointee) return position;
    }
    return -1;
}

static const void *pointer_at(const sp_call *call, int position)
{
    return position < 0 ? NULL : sp_pointer_in(sp_argument_at(call, position));
}

/* Writing one fact. */

typedef struct {
    const sp_call *call;
    const sp_bench_routine *routine;
    rocsparse_datatype scalar_type; /* of those that are passed by pointer */
    sp_line *line;
    bool is_batched;            /* the function is, by default */
    bool is_turned;             /* -m and -k change places */
    int64_t row_unit, col_unit; /* that -m, and -n and -k, count */

    /* The argument at hand. */
    const char *argument;
    bool has_common_facts;

    /* What the line says so far; -1 for a flag that it lacks. */
    int64_t m, n, z;
} writer;

static const char *flag_of(const writer *w, sp_fact fact)
{
    const sp_bench_flag *own = sp_find_own_flag(w->routine, w->argument, fact);
    if (own) return own->flag;
    if (fact == SP_FACT_VALUE) return sp_common_flag_of_argument(w->argument);
    return w->has_common_facts ? sp_common_flag_of_fact(fact) : NULL;
}

static void put_number(writer *w, sp_fact fact, int64_t number)
{
    const char *flag = flag_of(w, fact);
    if (!flag || number < 0) return;
    const bool is_m = strcmp(flag, "-m") == 0;
    const bool is_k = strcmp(flag, "-k") == 0;
    if (is_m || is_k || strcmp(flag, "-n") == 0) {
        const int64_t unit = is_m ? w->row_unit : w->col_unit;
        if (unit > 1) number = (number + unit - 1) / unit;
    }
    if (w->is_turned && (is_m || is_k)) flag = is_m ? "-k" : "-m";
    sp_append(w->line, " %s %lld", flag, (long long)number);
    if (strcmp(flag, "-m") == 0) w->m = number;
    if (strcmp(flag, "-n") == 0) w->n = number;
    if (strcmp(flag, "-z") == 0) w->z = number;
}

/* Most choices are 0 by default, and a line is easier to read without those. */
static void put_choice(writer *w, sp_fact fact, int64_t choice)
{
    if (choice > 0) put_number(w, fact, choice);
}

/* For a choice that the bench takes as a letter. */
static void put_letter(writer *w, sp_fact fact, const char *letters, int64_t choice)
{
    const char *flag = flag_of(w, fact);
    if (flag && choice > 0) sp_append(w->line, " %s %c", flag, letters[choice]);
}

static void put_operation(writer *w, int64_t operation)
{
    put_letter(w, SP_FACT_VALUE, "NTC", operation - rocsparse_operation_none);
}

/* Of a complex number, the real part. */
static void put_scalar(writer *w, rocsparse_datatype type, const void *address)
{
    const char *flag = flag_of(w, SP_FACT_VALUE);
    if (!flag || !address || !(sp_is_floating(type) || type == rocsparse_datatype_i32_r)) return;
    const double value = sp_host_scalar(type, address).real;
    if (isfinite(value)) sp_append(w->line, " %s %.9g", flag, value);
}

/* The facts of each kind of argument. */

static void put_properties(writer *w, sp_properties properties)
{
    put_choice(w, SP_FACT_BASE, properties.base);
    put_choice(w, SP_FACT_MATRIX_TYPE, properties.type);
    put_letter(w, SP_FACT_FILL, "LU", properties.fill);
    put_letter(w, SP_FACT_DIAGONAL, "NU", properties.diagonal);
    put_choice(w, SP_FACT_STORAGE, properties.storage);
}

/* The bench calls i8_r i8, and so on. */
static void put_narrow_type(writer *w, rocsparse_datatype type)
{
    const char *flag = flag_of(w, SP_FACT_NARROW_TYPE);
    if (!flag || sp_value_size(type) >= sizeof(float)) return;
    const char *name = sp_type_name(type);
    sp_append(w->line, " %s %.*s", flag, (int)strcspn(name, "_"), name);
}

static void put_sparse_matrix(writer *w, const sp_matrix *A)
{
    const bool is_bell = A->format == rocsparse_format_bell;
    const bool has_wide_indices = A->index_type == rocsparse_indextype_i64;
    const bool has_wide_offsets = A->offset_type == rocsparse_indextype_i64;
    put_number(w, SP_FACT_FORMAT, A->format);
    put_number(w, SP_FACT_ROWS, sp_scalar_rows(A));
    put_number(w, SP_FACT_COLUMNS, sp_scalar_cols(A));
    put_number(w, SP_FACT_ENTRIES, is_bell ? A->nnz / (A->block_rows * A->block_cols) : A->nnz);
    if (sp_has_blocks(A)) put_number(w, SP_FACT_BLOCK_DIM, A->block_rows);
    if (A->format == rocsparse_format_sell) put_number(w, SP_FACT_SLICE_HEIGHT, A->slice_height);
    if (A->batch_count > 1 || w->is_batched) put_number(w, SP_FACT_BATCHES, A->batch_count);
    put_choice(w, SP_FACT_BLOCK_ORDER, A->block_order);
    put_letter(w, SP_FACT_INDEX_TYPES, "smd", has_wide_indices ? 2 : has_wide_offsets);
    put_narrow_type(w, A->value_type);
    put_properties(w, A->properties);
}

static void put_sparse_vector(writer *w, const sp_sparse_vector *x)
{
    put_number(w, SP_FACT_ROWS, x->size);
    put_number(w, SP_FACT_VECTOR_ENTRIES, x->nnz);
    put_letter(w, SP_FACT_INDEX_TYPES, "sd", x->index_type == rocsparse_indextype_i64);
}

static void put_dense_matrix(writer *w, const sp_dense_matrix *A)
{
    const bool is_plain = integer_or(w->call, "opA", 0) == rocsparse_operation_none;
    put_number(w, SP_FACT_ROWS, A->rows);
    put_number(w, SP_FACT_COLUMNS, A->cols);
    put_number(w, SP_FACT_DEPTH, is_plain ? A->cols : A->rows);
    put_number(w, SP_FACT_ORDER, A->order);
    if (A->batch_count > 1 || w->is_batched) put_number(w, SP_FACT_BATCHES, A->batch_count);
}

/* A routine that fills it has been told its shape already. */
static void put_hyb(writer *w, const struct _rocsparse_hyb_mat *A)
{
    if (w->m < 0) put_number(w, SP_FACT_ROWS, A->m);
    if (w->n < 0) put_number(w, SP_FACT_COLUMNS, A->n);
    put_number(w, SP_FACT_ENTRIES, A->ell_nnz - A->padding + A->coo_nnz);
}

static void put_pointer(writer *w, sp_pointee pointee, const void *pointer)
{
    if (!pointer) return;
    switch (pointee) {
    case SP_PLAIN:
        if (w->call->context->pointer_mode == rocsparse_pointer_mode_host) {
            put_scalar(w, w->scalar_type, pointer);
        }
        break;
    case SP_TO_MAT_DESCR:
        put_properties(w, ((const struct _rocsparse_mat_descr *)pointer)->properties);
        break;
    case SP_TO_HYB_MAT: put_hyb(w, pointer); break;
    case SP_TO_SPMAT: put_sparse_matrix(w, &((rocsparse_const_spmat_descr)pointer)->view); break;
    case SP_TO_SPVEC: put_sparse_vector(w, &((rocsparse_const_spvec_descr)pointer)->view); break;
    case SP_TO_DNMAT: put_dense_matrix(w, &((rocsparse_const_dnmat_descr)pointer)->view); break;
    case SP_TO_DNVEC: break;
    }
}

static void put_enumerator(writer *w, const sp_enumeration *enumeration, int64_t value)
{
    if (enumeration == &sp_enum_operation) {
        put_operation(w, value);
    } else if (enumeration == &sp_enum_fill_mode) {
        put_letter(w, SP_FACT_VALUE, "LU", value);
    } else if (enumeration == &sp_enum_action) { /* the bench counts the other way */
        put_choice(w, SP_FACT_VALUE, value == rocsparse_action_symbolic);
    } else {
        put_choice(w, SP_FACT_VALUE, value);
    }
}

/* What makes rows and columns of a routine's blocks, and entries of its width. */
static int64_t unit_of(const sp_call *call, const char *size)
{
    const int64_t side = integer_or(call, "block_dim", 1);
    if (strcmp(size, "mb") == 0) {
        return integer_or(call, "row_block_dim", integer_or(call, "row_block_dim_A", side));
    }
    if (strcmp(size, "nb") == 0 || strcmp(size, "kb") == 0) {
        return integer_or(call, "col_block_dim", integer_or(call, "col_block_dim_A", side));
    }
    return strcmp(size, "ell_width") == 0 ? integer_or(call, "m", 0) : 1;
}

static void put_argument(writer *w, int position)
{
    const sp_argument argument = sp_argument_at(w->call, position);
    w->argument = argument.name;
    w->has_common_facts =
        argument.pointee != SP_TO_DNMAT && position == first_of(w->call, argument.pointee);
    switch (argument.kind) {
    case SP_POINTER: put_pointer(w, argument.pointee, sp_pointer_in(argument)); break;
    case SP_ENUM: put_enumerator(w, argument.enumeration, sp_integer_in(argument)); break;
    case SP_INT32:
    case SP_INT64:
        put_number(w, SP_FACT_VALUE, sp_integer_in(argument) * unit_of(w->call, argument.name));
        break;
    case SP_FLOAT:
    case SP_FLOAT_COMPLEX: put_scalar(w, rocsparse_datatype_f32_r, argument.address); break;
    case SP_DOUBLE:
    case SP_DOUBLE_COMPLEX: put_scalar(w, rocsparse_datatype_f64_r, argument.address); break;
    default: break;
    }
}

/* The whole line. */

static bool only_prepares(const sp_call *call, const sp_bench_routine *routine)
{
    for (int i = 0; i < SP_MOST_NEEDS && routine->needs[i]; ++i) {
        if (!pointer_at(call, sp_position_of(call, routine->needs[i]))) return true;
    }
    const sp_bench_stage *stages = routine->stages;
    for (int i = 0; i < SP_MOST_STAGES && stages[i].argument; ++i) {
        if (integer_or(call, stages[i].argument, -1) == stages[i].value) return false;
    }
    return stages[0].argument != NULL;
}

static const char *batched_function_for(const sp_bench_routine *routine,
                                        rocsparse_const_spmat_descr A)
{
    return A && A->view.batch_count > 1 ? routine->batched_by_format[A->view.format] : NULL;
}

/* Null if the bench has none for A's format. */
static const char *function_for(const sp_bench_routine *routine, rocsparse_const_spmat_descr A)
{
    if (batched_function_for(routine, A)) return batched_function_for(routine, A);
    bool goes_by_format = false;
    for (int format = 0; format < SP_FORMATS; ++format) {
        if (routine->function_by_format[format]) goes_by_format = true;
    }
    if (goes_by_format) return A ? routine->function_by_format[A->view.format] : NULL;
    return routine->function ? routine->function : routine->name;
}

static rocsparse_datatype compute_type_of(const sp_call *call, rocsparse_const_spmat_descr A,
                                          rocsparse_const_spvec_descr x)
{
    rocsparse_datatype type = call->precision;
    const rocsparse_const_dnmat_descr X = pointer_at(call, first_of(call, SP_TO_DNMAT));
    if (X) type = X->view.value_type;
    if (x) type = x->view.value_type;
    if (A) type = A->view.value_type;
    return (rocsparse_datatype)integer_or(call, "compute_type", type);
}

static void put_precision(sp_line *line, rocsparse_datatype type)
{
    switch (type) {
    case rocsparse_datatype_f32_r: sp_append(line, " -r s"); break;
    case rocsparse_datatype_f64_r: sp_append(line, " -r d"); break;
    case rocsparse_datatype_f32_c: sp_append(line, " -r c"); break;
    case rocsparse_datatype_f64_c: sp_append(line, " -r z"); break;
    default: break;
    }
}

/* A vector with no length is as short as it can be, and a routine that is told only one side gets
 * a square matrix. */
static void complete_shape(const writer *w, bool is_vector)
{
    if (w->m < 0 && w->z >= 0) sp_append(w->line, " -m %lld", (long long)w->z);
    if (w->m >= 0 && w->n < 0 && !is_vector) sp_append(w->line, " -n %lld", (long long)w->m);
}

bool sp_bench_line(const sp_call *call, sp_line *line)
{
    const sp_bench_routine *routine = sp_find_bench_routine(call->routine->name);
    if (!routine || only_prepares(call, routine)) return false;
    const rocsparse_const_spmat_descr A = pointer_at(call, first_of(call, SP_TO_SPMAT));
    const rocsparse_const_spvec_descr x = pointer_at(call, first_of(call, SP_TO_SPVEC));
    const char *function = function_for(routine, A);
    if (!function) return false;

    const rocsparse_datatype type = compute_type_of(call, A, x);
    sp_append(line, "rocsparse-bench -f %s", function);
    if (routine->fixed_flags) sp_append(line, " %s", routine->fixed_flags);
    put_precision(line, type);

    /* The note is this call's only if it came from this function. */
    const settings set = noted.function == call->function ? noted : (settings){0};
    const bool has_own_scalars = A && sp_position_of(call, "compute_type") < 0;
    writer w = {.call = call,
                .routine = routine,
                .scalar_type = has_own_scalars ? set.scalar_type : type,
                .line = line,
                .argument = "trans", /* for which the noted operation stands */
                .m = -1,
                .n = -1,
                .z = -1};
    w.is_batched = routine->is_batched || batched_function_for(routine, A);
    w.is_turned =
        routine->has_sizes_of_op_A && integer_or(call, "trans_A", 0) != rocsparse_operation_none;
    if (sp_bench_counts_blocks(function)) {
        w.row_unit = A ? A->view.block_rows : unit_of(call, "mb");
        w.col_unit = A ? A->view.block_cols : unit_of(call, "nb");
    }
    put_operation(&w, set.operation);
    for (int position = 0; position < call->routine->parameter_count; ++position) {
        put_argument(&w, position);
    }
    complete_shape(&w, x != NULL);
    return true;
}
