#include "bench/routines/product.h"

#include <string.h>

rocsparse_datatype input_type(const bench *b)
{
    if (!option_given(b->options, "datatype")) return b->type;
    const char *name = option_text(b->options, "datatype");
    if (b->type != rocsparse_datatype_f32_r) give_up("--datatype needs --precision s");
    if (strcmp(name, "f16") == 0) return rocsparse_datatype_f16_r;
    if (strcmp(name, "bf16") == 0) return rocsparse_datatype_bf16_r;
    if (strcmp(name, "i8") == 0) return rocsparse_datatype_i8_r;
    give_up("--datatype is '%s'; it must be f16, bf16 or i8", name);
}

rocsparse_datatype result_type(const bench *b)
{
    if (!option_given(b->options, "narrow-result")) return b->type;
    if (value_size(input_type(b)) != 2) give_up("--narrow-result needs --datatype f16 or bf16");
    return input_type(b);
}

void allow_for_result(const bench *b, rocsparse_datatype type, rounded_vector *expected)
{
    if (type == b->type) return;
    const double scale = epsilon_of(b->type) / epsilon_of(type);
    const double least_normal = type == rocsparse_datatype_f16_r ? 0x1p-14 : 0x1p-126;
#pragma omp parallel for if (expected->size > PARALLEL_COUNT)
    for (int64_t i = 0; i < expected->size; ++i) {
        expected->leeway[i] =
            scale * expected->leeway[i] + number_magnitude(expected->values[i]) + least_normal;
    }
}

stored_matrix upload_input(bench *b, rocsparse_format format, rocsparse_datatype type)
{
    matrix_layout layout = bench_layout(b, format, "indexbaseA");
    layout.value_type = type;
    layout.slice_height = option_integer(b->options, "slicesize");
    if (type != b->type && b->verifies) {
        host_csr *narrow = host_allocate(b->memory, 1, sizeof *narrow);
        *narrow = rounded_csr(b->memory, type, bench_matrix(b));
        b->input = narrow;
    }
    return bench_upload(b, layout);
}

/* The values repeat, so that gigabytes of them take no time to make. */
static void *random_array(bench *b, rocsparse_datatype type, int64_t count)
{
    const int64_t period = count < 100003 ? count : 100003;
    const size_t size = value_size(type);
    char *array = poisoned_values(b->memory, type, count);
    overwrite_values(type, period, random_values(b->memory, type, period, (uint64_t)count), array);
    for (int64_t done = period; done < count; done *= 2) {
        const size_t more = (size_t)(count - done < done ? count - done : done);
        must_hip(
            hipMemcpy(array + (size_t)done * size, array, more * size, hipMemcpyDeviceToDevice));
    }
    return array;
}

dense_operand new_dense_operand(bench *b, rocsparse_datatype type, rocsparse_operation operation,
                                const char *order, int64_t rows, int64_t cols, int64_t batch_count)
{
    const bool is_plain = operation == rocsparse_operation_none;
    dense_operand A = {
        .type = type,
        .operation = operation,
        .order = (rocsparse_order)option_integer(b->options,
                                                 option_given(b->options, order) ? order : "order"),
        .rows = is_plain ? rows : cols,
        .cols = is_plain ? cols : rows,
        .batch_count = batch_count,
    };
    A.ld = A.order == rocsparse_order_row ? A.cols : A.rows;
    const int64_t count = batch_count * dense_size(&A);
    A.values = random_array(b, type, count);
    A.host = view_of(operation, A.order, rows, cols, A.ld,
                     b->verifies ? download_values(b->memory, type, count, A.values) : NULL);
    return A;
}

rocsparse_dnmat_descr dense_descr(bench *b, const dense_operand *A)
{
    rocsparse_dnmat_descr descr =
        new_dnmat_descr(b->memory, A->type, A->rows, A->cols, A->ld, A->order, A->values);
    must(rocsparse_dnmat_set_strided_batch(descr, (rocsparse_int)A->batch_count, dense_size(A)));
    return descr;
}

int64_t dense_size(const dense_operand *A)
{
    return A->rows * A->cols;
}

double dense_bytes(const dense_operand *A)
{
    return (double)(A->batch_count * dense_size(A)) * (double)value_size(A->type);
}

const char *result_difference(bench *b, const product_result *result, void (*multiply)(void *),
                              void *job)
{
    if (!b->verifies) return NULL;
    const int64_t size = result->expected.size;
    overwrite_values(result->type, size, result->first, result->values);
    multiply(job);
    return rounded_difference(b->memory, result->type, &result->expected,
                              download_values(b->memory, result->type, size, result->values));
}

number scalar_value(bench *b, const void *scalar)
{
    return *download_values(b->memory, b->type, 1, scalar);
}

void add_scalars(bench *b)
{
    add_real(b, "alpha", option_real(b->options, "alpha"));
    add_real(b, "beta", option_real(b->options, "beta"));
}
