// Sorts, permutations and checks.
#include "reliability/scene.hpp"

extern "C" {
#include "common/shuffle.h"
}

namespace {

stored_matrix shuffled(Scene &s, rocsparse_format format, Shape shape, Role of_indices)
{
    const host_csr sorted = s.host_matrix(shape);
    return s.matrix(shuffled_rows(s.memory, &sorted, 3), s.layout(format), input, of_indices);
}

void *identity(Scene &s, int64_t count)
{
    void *order = s.blank_indices(count);
    STEP(capturable, create_identity_permutation, count, order);
    return order;
}

void csrsort(Scene &s, bool is_csc)
{
    const stored_matrix A = shuffled(s, rocsparse_format_csr, Shape::uneven, changed);
    auto *descr = s.mat_descr();
    auto *bytes = s.on_host<size_t>();
    if (is_csc) {
        STEP(capturable, cscsort_buffer_size, A.cols, A.rows, A.nnz, PATTERN(A), bytes);
        void *buffer = s.buffer(*bytes);
        STEP(capturable, cscsort, A.cols, A.rows, A.nnz, descr, PATTERN(A), nullptr, buffer);
        return;
    }
    void *order = identity(s, A.nnz);
    STEP(capturable, csrsort_buffer_size, A.rows, A.cols, A.nnz, PATTERN(A), bytes);
    void *buffer = s.buffer(*bytes);
    STEP(capturable, csrsort, A.rows, A.cols, A.nnz, descr, PATTERN(A), order, buffer);
    void *inverse = s.blank_indices(A.nnz);
    STEP(capturable, inverse_permutation, A.nnz, order, inverse, base_zero);
    STEP(capturable, set_identity_permutation, A.nnz, order, typed_int);
}

void coosort(Scene &s, Shape shape)
{
    const stored_matrix A = shuffled(s, rocsparse_format_coo, shape, changed);
    void *order = identity(s, A.nnz);
    auto *bytes = s.on_host<size_t>();
    STEP(capturable, coosort_buffer_size, A.rows, A.cols, A.nnz, A.row_indices, A.col_indices,
         bytes);
    void *buffer = s.buffer(*bytes);
    STEP(blocking, coosort_by_column, A.rows, A.cols, A.nnz, A.row_indices, A.col_indices, order,
         buffer);
    STEP(blocking, coosort_by_row, A.rows, A.cols, A.nnz, A.row_indices, A.col_indices, nullptr,
         buffer);
}

void spsort(Scene &s, rocsparse_format format, bool is_in_place)
{
    const host_csr sorted = s.host_matrix(Shape::uneven);
    const Role role = is_in_place ? changed : input;
    const stored_matrix A =
        s.matrix(shuffled_rows(s.memory, &sorted, 3), s.layout(format), role, role);
    auto *source = new_spmat_descr(s.memory, &A);
    auto *target = source;
    if (!is_in_place) {
        stored_matrix B = s.target(A.rows, A.cols, A.layout);
        s.allocate(B, A.nnz);
        target = new_spmat_descr(s.memory, &B);
        source = s.constant(source);
    }
    rocsparse_spsort_descr descr = nullptr;
    s.step("spsort_descr_create", handleless,
           [&] { return rocsparse_spsort_descr_create(s.handle, &descr, nullptr); });
    s.finally([descr, &s] { return rocsparse_spsort_descr_destroy(s.handle, descr, nullptr); });
    const auto alg = rocsparse_spsort_alg_default;
    const auto direction = is_in_place ? rocsparse_direction_column : rocsparse_direction_row;
    STEP(capturable, spsort_set_input, descr, rocsparse_spsort_input_alg, &alg, sizeof alg,
         nullptr);
    STEP(capturable, spsort_set_input, descr, rocsparse_spsort_input_direction, &direction,
         sizeof direction, nullptr);
    // A second analysis is refused, so it is no step that a sweep could repeat.
    s.step("spsort", once, [&] {
        return rocsparse_spsort(s.handle, descr, source, target, rocsparse_spsort_stage_analysis, 0,
                                nullptr, nullptr);
    });
    const auto compute = rocsparse_spsort_stage_compute;
    auto *bytes = s.on_host<size_t>();
    STEP(capturable, spsort_buffer_size, descr, source, target, compute, bytes, nullptr);
    void *buffer = s.buffer(*bytes);
    STEP(format == rocsparse_format_coo ? blocking : capturable, spsort, descr, source, target,
         compute, *bytes, buffer, nullptr);
}

// The size query and the check, of a matrix that these arguments give.
#define CHECK(format, ...)                                                                         \
    TYPED_STEP(blocking, check_matrix_##format##_buffer_size, __VA_ARGS__, s.base, general, lower, \
               mode, bytes);                                                                       \
    buffer = s.buffer(*bytes);                                                                     \
    TYPED_STEP(blocking, check_matrix_##format, __VA_ARGS__, s.base, general, lower, mode,         \
               finding, buffer)

void typed_checks(Scene &s, rocsparse_storage_mode mode)
{
    const auto general = rocsparse_matrix_type_general;
    const auto lower = rocsparse_fill_mode_lower;
    auto *bytes = s.on_host<size_t>();
    auto *finding = s.on_host(rocsparse_data_status_nan);
    void *buffer = nullptr;
    const stored_matrix R = shuffled(s, rocsparse_format_csr, Shape::uneven, input);
    const stored_matrix C = s.matrix(Shape::even, s.layout(rocsparse_format_coo));
    const stored_matrix E = s.matrix(Shape::even, s.layout(rocsparse_format_ell));
    const stored_matrix B = s.matrix(Shape::grid, s.layout(rocsparse_format_bsr, 2, 3));
    CHECK(csr, R.rows, R.cols, R.nnz, ARRAYS(R));
    CHECK(csc, R.cols, R.rows, R.nnz, ARRAYS(R));
    CHECK(coo, C.rows, C.cols, C.nnz, C.values, C.row_indices, C.col_indices);
    CHECK(ell, E.rows, E.cols, E.width, E.values, E.col_indices);
    CHECK(gebsr, B.layout.block_order, B.rows, B.cols, B.nnz, 2, 3, ARRAYS(B));
    CHECK(gebsc, B.layout.block_order, B.cols, B.rows, B.nnz, 3, 2, ARRAYS(B));
}

void check_spmat(Scene &s, const NamedFormat &format)
{
    const stored_matrix stored = s.matrix(format.shape, s.layout(format.format, 3));
    auto *A = s.constant(new_spmat_descr(s.memory, &stored));
    auto *bytes = s.on_host<size_t>();
    auto *finding = s.on_host(rocsparse_data_status_nan);
    STEP(blocking, check_spmat, A, finding, rocsparse_check_spmat_stage_buffer_size, bytes,
         nullptr);
    void *buffer = s.buffer(*bytes);
    STEP(blocking, check_spmat, A, finding, rocsparse_check_spmat_stage_compute, bytes, buffer);
}

const Scenarios added([] {
    add("csrsort", Api::typed_real, [](Scene &s) { csrsort(s, false); });
    add("cscsort", Api::typed_real, [](Scene &s) { csrsort(s, true); });
    add("coosort", Api::typed_real, [](Scene &s) { coosort(s, Shape::uneven); });
    add("coosort_wide_keys", Api::typed_real, [](Scene &s) { coosort(s, Shape::scattered); });
    add("spsort_csr", Api::generic, [](Scene &s) { spsort(s, rocsparse_format_csr, false); });
    add("spsort_csr_in_place", Api::generic,
        [](Scene &s) { spsort(s, rocsparse_format_csr, true); });
    add("spsort_csc", Api::generic, [](Scene &s) { spsort(s, rocsparse_format_csc, false); });
    add("spsort_coo", Api::generic, [](Scene &s) { spsort(s, rocsparse_format_coo, false); });
    add("spsort_coo_in_place", Api::generic,
        [](Scene &s) { spsort(s, rocsparse_format_coo, true); });
    add("checks_sorted", Api::typed,
        [](Scene &s) { typed_checks(s, rocsparse_storage_mode_sorted); });
    add("checks_unsorted", Api::typed,
        [](Scene &s) { typed_checks(s, rocsparse_storage_mode_unsorted); });
    for (const NamedFormat &format : all_formats()) {
        add("check_spmat_" + format.name, Api::generic, [=](Scene &s) { check_spmat(s, format); });
    }
});

} // namespace
