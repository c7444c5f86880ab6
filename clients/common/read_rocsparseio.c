/* The binary format of rocSPARSE's clients and of rocALUTION: a signature, and then objects, of
 * which the first is read. An object has a name, 64-bit fields and arrays. A sparse object's array
 * starts with the size and the number of its elements. */
#include "common/reader.h"

#include <string.h>

enum {
    NAME_BYTES = 512
};

typedef enum {
    VECTOR,
    DENSE,
    CSX,
    GEBSX,
    COO,
    DIA,
    ELL,
    HYB,
    MODIFIED_CSR
} object_kind;

/* By their codes. */
typedef struct {
    rocsparse_datatype type;
    size_t size;
} element;
enum {
    INT32,
    INT64
};
static const element elements[] = {
    {rocsparse_datatype_i32_r, 4}, {rocsparse_datatype_i32_r, 8}, {rocsparse_datatype_f32_r, 4},
    {rocsparse_datatype_f64_r, 8}, {rocsparse_datatype_f32_c, 8}, {rocsparse_datatype_f64_c, 16},
    {rocsparse_datatype_i8_r, 1},  {rocsparse_datatype_f16_r, 2}, {rocsparse_datatype_bf16_r, 2},
};

/* Fields. After an error each is `least`, so a header is read to its end and checked once. */

static int64_t field(reader *in, const char *what, int64_t least, int64_t most)
{
    int64_t value = 0;
    return read_binary(in, what, sizeof value, least, most, &value) ? value : least;
}

static void read_shape(reader *in)
{
    in->matrix.rows = field(in, "the row count", 0, LARGEST_DIMENSION);
    in->matrix.cols = field(in, "the column count", 0, LARGEST_DIMENSION);
}

static int64_t index_code(reader *in)
{
    return field(in, "the code of an index type", INT32, INT64);
}

static int64_t value_code(reader *in)
{
    const int64_t code =
        field(in, "the code of the value type", 0, sizeof elements / sizeof *elements - 1);
    in->matrix.is_complex |= is_complex_type(elements[code].type);
    return code;
}

/* Arrays. The state of a source is the code of its elements. */

static bool read_index(reader *in, void *code, const char *what, int64_t least, int64_t most,
                       int64_t *value)
{
    return read_binary(in, what, elements[*(const int64_t *)code].size, least, most, value);
}

static bool read_value(reader *in, void *code, number *value)
{
    const element *kind = &elements[*(const int64_t *)code];
    union {
        int64_t integer;
        number largest;
    } bytes;
    if (!read_bytes(in, "a value", &bytes, kind->size)) return false;
    if (kind == &elements[INT64]) {
        *value = (double)bytes.integer;
    } else {
        unpack_values(kind->type, 1, &bytes, value);
    }
    return true;
}

static number_source elements_of(int64_t *code)
{
    return (number_source){read_index, read_value, code};
}

static bool start_array(reader *in, int64_t code, int64_t count)
{
    const int64_t size = (int64_t)elements[code].size;
    field(in, "the size of an array's elements", size, size);
    field(in, "the length of an array", count, count);
    return !in->error;
}

static bool read_list(reader *in, integer_list *list, const char *what, int64_t code, int64_t count,
                      int64_t least, int64_t most)
{
    list->count = 0;
    if (!start_array(in, code, count)) return false;
    for (int64_t i = 0; i < count; ++i) {
        int64_t index = 0;
        if (!read_index(in, &code, what, least, most, &index)) return false;
        if (!append_integer(in, list, index)) return false;
    }
    return true;
}

/* Objects. */

static bool read_dense(reader *in, bool is_by_column, int64_t code)
{
    const int64_t rows = in->matrix.rows;
    const int64_t cols = in->matrix.cols;
    for (int64_t i = 0; i < rows * cols && !in->error; ++i) {
        number value = 0;
        if (!read_value(in, &code, &value) || value == 0) continue;
        add_entry(in, is_by_column ? i % rows : i / cols, is_by_column ? i / rows : i % cols,
                  value);
    }
    return !in->error;
}

static bool read_compressed(reader *in, object_kind kind)
{
    compressed_form form = {.block_rows = 1, .block_cols = 1};
    form.is_by_column = field(in, "the direction", 0, 1);
    if (kind == GEBSX) form.is_by_column_in_block = field(in, "the direction in a block", 0, 1);
    read_shape(in);
    matrix_entries *A = &in->matrix;
    const int64_t lines = form.is_by_column ? A->cols : A->rows;
    if (kind == MODIFIED_CSR) {
        if (A->rows != A->cols) return reject(in, "a matrix in modified CSR must be square");
        form.leading_diagonal = lines;
    }
    form.count = field(in, "the entry count", form.leading_diagonal, MOST_ENTRIES);
    if (kind == GEBSX) {
        form.block_rows = field(in, "a block's row count", 1, LARGEST_DIMENSION);
        form.block_cols = field(in, "a block's column count", 1, LARGEST_DIMENSION);
        A->rows *= form.block_rows;
        A->cols *= form.block_cols;
    }
    const int64_t area = form.block_rows * form.block_cols;
    if (A->rows > LARGEST_DIMENSION || A->cols > LARGEST_DIMENSION ||
        form.count > MOST_ENTRIES / area) {
        return reject(in, "the blocks make over %d rows or columns, or over %lld entries",
                      LARGEST_DIMENSION, MOST_ENTRIES);
    }
    int64_t offsets = index_code(in);
    int64_t indices = index_code(in);
    int64_t values = value_code(in);
    form.base = field(in, "the index base", 0, 1);
    return start_array(in, offsets, lines + 1) && read_offsets(in, &form, elements_of(&offsets)) &&
           start_array(in, indices, form.count) && read_indices(in, &form, elements_of(&indices)) &&
           start_array(in, values, form.count * area) &&
           read_values(in, &form, elements_of(&values));
}

/* The fields of a COO or an ELL part. */
typedef struct {
    int64_t count; /* of entries, or of the slots of a row */
    int64_t rows, columns, values, base;
} part;

static part read_part(reader *in, object_kind kind)
{
    part P = {0};
    P.count = kind == COO ? field(in, "the entry count", 0, MOST_ENTRIES)
                          : field(in, "the width", 0, 2LL * LARGEST_DIMENSION);
    if (kind == COO) P.rows = index_code(in);
    P.columns = index_code(in);
    P.values = value_code(in);
    P.base = field(in, "the index base", 0, 1);
    return P;
}

static bool read_coo(reader *in, part P)
{
    const matrix_entries *A = &in->matrix;
    if (!read_list(in, &in->offsets, "a row", P.rows, P.count, P.base, A->rows - 1 + P.base) ||
        !read_list(in, &in->indices, "a column", P.columns, P.count, P.base,
                   A->cols - 1 + P.base) ||
        !start_array(in, P.values, P.count)) {
        return false;
    }
    for (int64_t i = 0; i < P.count && !in->error; ++i) {
        number value = 0;
        if (!read_value(in, &P.values, &value)) break;
        add_entry(in, in->offsets.items[i] - P.base, in->indices.items[i] - P.base, value);
    }
    return !in->error;
}

/* Slot by slot. Padding has a column below the base. */
static bool read_ell(reader *in, part P)
{
    const matrix_entries *A = &in->matrix;
    const int64_t slots = A->rows * P.count;
    if (!read_list(in, &in->indices, "a column", P.columns, slots, -1, A->cols - 1 + P.base) ||
        !start_array(in, P.values, slots)) {
        return false;
    }
    for (int64_t i = 0; i < slots && !in->error; ++i) {
        number value = 0;
        if (!read_value(in, &P.values, &value) || in->indices.items[i] < P.base) continue;
        add_entry(in, i % A->rows, in->indices.items[i] - P.base, value);
    }
    return !in->error;
}

/* Diagonal by diagonal, each with a value for every row. Zeros fill the gaps, and are not kept. */
static bool read_dia(reader *in, part P)
{
    const matrix_entries *A = &in->matrix;
    if (A->rows > A->cols) {
        return reject(in, "DIA has too few values for a matrix with more rows than columns");
    }
    if (!read_list(in, &in->offsets, "a diagonal", P.columns, P.count, -A->rows, A->cols) ||
        !start_array(in, P.values, A->rows * P.count)) {
        return false;
    }
    for (int64_t i = 0; i < A->rows * P.count && !in->error; ++i) {
        number value = 0;
        const int64_t column = i % A->rows + in->offsets.items[i / A->rows];
        if (!read_value(in, &P.values, &value) || value == 0) continue;
        if (column >= 0 && column < A->cols) add_entry(in, i % A->rows, column, value);
    }
    return !in->error;
}

static bool read_object(reader *in, object_kind kind)
{
    if (kind == CSX || kind == GEBSX || kind == MODIFIED_CSR) return read_compressed(in, kind);
    const bool is_by_column = kind == DENSE && field(in, "the order", 0, 1);
    read_shape(in);
    if (kind == DENSE) return read_dense(in, is_by_column, value_code(in));
    if (kind == DIA) return read_dia(in, read_part(in, DIA));
    if (kind == ELL) return read_ell(in, read_part(in, ELL));
    const part coo = read_part(in, COO);
    if (kind == COO) return read_coo(in, coo);
    const part ell = read_part(in, ELL);
    return read_coo(in, coo) && read_ell(in, ell);
}

bool read_rocsparseio(reader *in)
{
    static const char signature[16] = "ROCSPARSEIO.1";
    char name[NAME_BYTES];
    if (!read_bytes(in, "the signature", name, sizeof signature)) return false;
    if (strncmp(name, signature, sizeof signature) != 0) {
        return reject(in, "the signature is '%.16s'; it must be '%s'", name, signature);
    }
    int64_t kind = 0;
    if (!read_bytes(in, "an object's name", name, sizeof name) ||
        !read_bytes(in, "its kind", &kind, sizeof kind)) {
        return false;
    }
    if (kind > VECTOR && kind <= MODIFIED_CSR) return read_object(in, (object_kind)kind);
    /* A vector starts with its kind, and has its name later. */
    if (memcmp(name, &(int64_t){VECTOR}, sizeof kind) == 0) {
        return reject(in, "the first object is a dense vector, not a matrix");
    }
    return reject(in, "the kind of object is %lld; it must be from 1 to 8", (long long)kind);
}
