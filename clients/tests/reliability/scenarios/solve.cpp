// Triangular solves and incomplete factorisations.
#include "reliability/scene.hpp"

namespace {

constexpr auto csr = rocsparse_format_csr;
constexpr auto lower = rocsparse_fill_mode_lower;
constexpr auto upper = rocsparse_fill_mode_upper;
constexpr auto reuse = rocsparse_analysis_policy_reuse;
constexpr auto policy = rocsparse_solve_policy_auto;

rocsparse_datatype real_type(const Scene &s)
{
    return s.type == f32 || s.type == c32 ? f32 : f64;
}

// What each typed routine starts from.
struct System {
    System(Scene &s, int side, Role of_values, rocsparse_fill_mode fill = lower)
        : A(s.matrix(Shape::grid, s.layout(side ? rocsparse_format_bsr : csr, side), of_values)),
          order(A.layout.block_order), unknowns(A.rows * A.layout.block_rows),
          descr(s.mat_descr(fill)), info(new_mat_info(s.memory)), alpha(s.scalar(2)),
          bytes(s.on_host<size_t>()), pivot(s.result(sizeof(rocsparse_int)))
    {
    }

    stored_matrix A;
    rocsparse_direction order;
    int64_t unknowns;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    void *alpha;
    size_t *bytes;
    void *pivot;
};

#define SIZES(S) (S).A.rows, (S).A.nnz
#define MATRIX(S) (S).descr, ARRAYS((S).A)

void csrsv(Scene &s, rocsparse_operation op, rocsparse_fill_mode fill)
{
    const System S(s, 0, input, fill);
    void *x = s.values(S.unknowns);
    void *y = s.blank_values(S.unknowns);
    TYPED_STEP(capturable, csrsv_buffer_size, op, SIZES(S), MATRIX(S), S.info, S.bytes);
    void *buffer = s.buffer(*S.bytes);
    TYPED_STEP(blocking, csrsv_analysis, op, SIZES(S), MATRIX(S), S.info, reuse, policy, buffer);
    auto *copy = new_mat_info(s.memory);
    HANDLELESS_STEP(copy_mat_info, copy, S.info);
    STEP(blocking, csrsv_clear, S.descr, S.info);
    TYPED_STEP(capturable, csrsv_solve, op, SIZES(S), S.alpha, MATRIX(S), copy, x, y, policy,
               buffer);
    STEP(blocking, csrsv_zero_pivot, S.descr, copy, S.pivot);
    // The other operation has no analysis yet.
    TYPED_STEP(blocking, csrsv_solve, op == plain ? transposed : plain, SIZES(S), S.alpha,
               MATRIX(S), copy, x, y, policy, buffer);
}

void csrsm(Scene &s, rocsparse_operation op, int64_t count)
{
    const System S(s, 0, input);
    void *B = s.values(S.unknowns * count, changed);
    const int64_t m = S.unknowns, nnz = S.A.nnz, ld = op == plain ? m : count;
    TYPED_STEP(capturable, csrsm_buffer_size, op, op, m, count, nnz, S.alpha, MATRIX(S), B, ld,
               S.info, policy, S.bytes);
    void *buffer = s.buffer(*S.bytes);
    TYPED_STEP(blocking, csrsm_analysis, op, op, m, count, nnz, S.alpha, MATRIX(S), B, ld, S.info,
               reuse, policy, buffer);
    TYPED_STEP(capturable, csrsm_solve, op, op, m, count, nnz, S.alpha, MATRIX(S), B, ld, S.info,
               policy, buffer);
    STEP(blocking, csrsm_zero_pivot, S.info, S.pivot);
    STEP(blocking, csrsm_clear, S.info);
}

void bsrsv(Scene &s, rocsparse_operation op)
{
    const System S(s, 3, input);
    void *x = s.values(S.unknowns);
    void *y = s.blank_values(S.unknowns);
    TYPED_STEP(capturable, bsrsv_buffer_size, S.order, op, SIZES(S), MATRIX(S), 3, S.info, S.bytes);
    void *buffer = s.buffer(*S.bytes);
    TYPED_STEP(blocking, bsrsv_analysis, S.order, op, SIZES(S), MATRIX(S), 3, S.info, reuse, policy,
               buffer);
    TYPED_STEP(capturable, bsrsv_solve, S.order, op, SIZES(S), S.alpha, MATRIX(S), 3, S.info, x, y,
               policy, buffer);
    STEP(blocking, bsrsv_zero_pivot, S.info, S.pivot);
    STEP(blocking, bsrsv_clear, S.info);
}

void bsrsm(Scene &s)
{
    const System S(s, 2, input, upper);
    const int64_t count = 3, ld = S.unknowns;
    void *B = s.values(ld * count);
    void *X = s.blank_values(ld * count);
    TYPED_STEP(capturable, bsrsm_buffer_size, S.order, plain, plain, S.A.rows, count, S.A.nnz,
               MATRIX(S), 2, S.info, S.bytes);
    void *buffer = s.buffer(*S.bytes);
    TYPED_STEP(blocking, bsrsm_analysis, S.order, plain, plain, S.A.rows, count, S.A.nnz, MATRIX(S),
               2, S.info, reuse, policy, buffer);
    TYPED_STEP(capturable, bsrsm_solve, S.order, plain, plain, S.A.rows, count, S.A.nnz, S.alpha,
               MATRIX(S), 2, S.info, B, ld, X, ld, policy, buffer);
    STEP(blocking, bsrsm_zero_pivot, S.info, S.pivot);
    STEP(blocking, bsrsm_clear, S.info);
}

void csritsv(Scene &s, rocsparse_operation op)
{
    const System S(s, 0, input);
    void *x = s.values(S.unknowns);
    void *y = s.values(S.unknowns, changed);
    auto *iterations = s.on_host<rocsparse_int>(2);
    void *history = s.on_host<double>(0, 2);
    void *tolerance = new_scalar(s.memory, real_type(s), rocsparse_pointer_mode_host, 0);
    TYPED_STEP(blocking, csritsv_buffer_size, op, SIZES(S), MATRIX(S), S.info, S.bytes);
    void *buffer = s.buffer(*S.bytes);
    TYPED_STEP(blocking, csritsv_analysis, op, SIZES(S), MATRIX(S), S.info, reuse, policy, buffer);
    TYPED_STEP(blocking, csritsv_solve, iterations, tolerance, history, op, SIZES(S), S.alpha,
               MATRIX(S), S.info, x, y, policy, buffer);
    TYPED_STEP(blocking, csritsv_solve_ex, iterations, 1, nullptr, nullptr, op, SIZES(S), S.alpha,
               MATRIX(S), S.info, x, y, policy, buffer);
    STEP(blocking, csritsv_zero_pivot, S.descr, S.info, S.pivot);
    STEP(blocking, csritsv_clear, S.descr, S.info);
}

struct GenericSystem {
    GenericSystem(Scene &s, rocsparse_format format, bool will_freeze = false)
    {
        const stored_matrix stored =
            s.matrix(will_freeze ? Shape::band : Shape::grid, s.layout(format, 2));
        A = new_spmat_descr(s.memory, &stored);
        if (!will_freeze) A = s.constant(A);
        unknowns = stored.rows * stored.layout.block_rows;
        alpha = s.scalar(2);
        bytes = s.on_host<size_t>();
    }

    rocsparse_spmat_descr A;
    int64_t unknowns;
    void *alpha;
    size_t *bytes;
};

// The three routines that keep their analysis in the matrix number their stages alike.
void in_stages(Scene &s, const GenericSystem &S, Kind computing,
               const std::function<void(Kind, int, void *)> &stage)
{
    stage(computing, rocsparse_spsv_stage_buffer_size, nullptr);
    void *buffer = s.buffer(*S.bytes);
    stage(blocking, rocsparse_spsv_stage_preprocess, buffer);
    stage(computing, rocsparse_spsv_stage_compute, buffer);
}

void spsv(Scene &s, rocsparse_format format, bool freezes = false)
{
    const GenericSystem S(s, format, freezes);
    if (freezes) STEP(blocking, ext_freeze, S.A, 1);
    auto *x = s.dense_vector(S.unknowns, input);
    auto *y = s.dense_vector(S.unknowns, changed);
    in_stages(s, S, capturable, [&](Kind kind, int stage, void *buffer) {
        STEP(kind, spsv, plain, S.alpha, S.A, x, y, s.type, rocsparse_spsv_alg_default, stage,
             S.bytes, buffer);
    });
}

void spsm(Scene &s, rocsparse_order order, int64_t count)
{
    const GenericSystem S(s, csr);
    auto *B = s.dense_matrix(S.unknowns, count, order, input);
    auto *C = s.dense_matrix(S.unknowns, count, order, changed);
    in_stages(s, S, capturable, [&](Kind kind, int stage, void *buffer) {
        STEP(kind, spsm, plain, plain, S.alpha, S.A, B, C, s.type, rocsparse_spsm_alg_default,
             stage, S.bytes, buffer);
    });
}

void spitsv(Scene &s)
{
    const GenericSystem S(s, csr);
    auto *x = s.dense_vector(S.unknowns, input);
    auto *y = s.dense_vector(S.unknowns, changed);
    auto *iterations = s.on_host<rocsparse_int>(3);
    in_stages(s, S, blocking, [&](Kind kind, int stage, void *buffer) {
        STEP(kind, spitsv, iterations, nullptr, nullptr, plain, S.alpha, S.A, x, y, s.type,
             rocsparse_spitsv_alg_default, stage, S.bytes, buffer);
    });
}

// What sptrsv and sptrsm are asked for.
struct Request {
    int members = 1;
    rocsparse_solve_mode mode = rocsparse_solve_mode_triangular;
};

void sptrsv(Scene &s, Request request)
{
    const GenericSystem S(s, csr);
    const int64_t count = request.members * S.unknowns;
    auto *x = s.constant(new_dnvec_descr(s.memory, s.type, S.unknowns, s.values(S.unknowns)));
    auto *y = new_dnvec_descr(s.memory, s.type, S.unknowns, s.values(count, changed));
    void *pivot = s.result(sizeof(int64_t));
    void *kinds = s.result(request.members * sizeof(rocsparse_singularity));
    HANDLELESS_STEP(dnvec_set_strided_batch, y, request.members, S.unknowns);
    rocsparse_sptrsv_descr descr = nullptr;
    CREATE(sptrsv_descr, descr);
    STEP(blocking, sptrsv_set_input, descr, rocsparse_sptrsv_input_scalar_alpha, S.alpha,
         sizeof S.alpha, nullptr);
    STEP(blocking, sptrsv_set_input, descr, rocsparse_sptrsv_input_solve_mode, &request.mode,
         sizeof request.mode, nullptr);
    for (const auto stage : {rocsparse_sptrsv_stage_analysis, rocsparse_sptrsv_stage_compute}) {
        STEP(capturable, sptrsv_buffer_size, descr, S.A, x, y, stage, S.bytes, nullptr);
        void *buffer = s.buffer(*S.bytes);
        STEP(stage == rocsparse_sptrsv_stage_compute ? capturable : blocking, sptrsv, descr, S.A, x,
             y, stage, *S.bytes, buffer, nullptr);
    }
    STEP(blocking, sptrsv_get_output, descr, rocsparse_sptrsv_output_zero_pivot_position, pivot,
         sizeof(int64_t), nullptr);
    STEP(blocking, sptrsv_get_output, descr, rocsparse_sptrsv_output_singularity, kinds,
         sizeof(rocsparse_singularity), nullptr);
}

void sptrsv_descr(Scene &s)
{
    rocsparse_sptrsv_descr descr = nullptr;
    s.step("sptrsv_descr_create", handleless,
           [&] { return rocsparse_sptrsv_descr_create(s.handle, &descr, nullptr); });
    s.step("sptrsv_descr_destroy", handleless,
           [&] { return rocsparse_sptrsv_descr_destroy(s.handle, descr, nullptr); });
}

void sptrsm(Scene &s, Request request)
{
    const GenericSystem S(s, csr);
    const int64_t size = S.unknowns * 6;
    auto *X = s.dense_matrix(S.unknowns, 6, rocsparse_order_row, input);
    auto *Y = new_dnmat_descr(s.memory, s.type, S.unknowns, 6, S.unknowns, rocsparse_order_column,
                              s.values(request.members * size, changed));
    void *positions = s.result(request.members * sizeof(int64_t));
    HANDLELESS_STEP(dnmat_set_strided_batch, Y, request.members, size);
    rocsparse_sptrsm_descr descr = nullptr;
    CREATE(sptrsm_descr, descr);
    STEP(blocking, sptrsm_set_input, descr, rocsparse_sptrsm_input_scalar_alpha, S.alpha,
         sizeof S.alpha, nullptr);
    STEP(blocking, sptrsm_set_input, descr, rocsparse_sptrsm_input_solve_mode, &request.mode,
         sizeof request.mode, nullptr);
    for (const auto stage : {rocsparse_sptrsm_stage_analysis, rocsparse_sptrsm_stage_compute}) {
        STEP(capturable, sptrsm_buffer_size, descr, S.A, X, Y, stage, S.bytes, nullptr);
        void *buffer = s.buffer(*S.bytes);
        STEP(stage == rocsparse_sptrsm_stage_compute ? capturable : blocking, sptrsm, descr, S.A, X,
             Y, stage, *S.bytes, buffer, nullptr);
    }
    STEP(blocking, sptrsm_get_output, descr, rocsparse_sptrsm_output_singularity_position,
         positions, sizeof(int64_t), nullptr);
}

void csrilu0(Scene &s)
{
    const System S(s, 0, changed);
    void *least = s.scalar(0.25, real_type(s));
    void *least_as_double = s.scalar(0.25, f64);
    auto *tolerance = s.on_host<double>();
    TYPED_STEP(capturable, csrilu0_buffer_size, SIZES(S), MATRIX(S), S.info, S.bytes);
    void *buffer = s.buffer(*S.bytes);
    TYPED_STEP(blocking, csrilu0_analysis, SIZES(S), MATRIX(S), S.info, reuse, policy, buffer);
    STEP(blocking, csrilu0_set_tolerance, S.info, 0.5);
    STEP(blocking, csrilu0_get_tolerance, S.info, tolerance);
    if (s.type == f32)
        STEP(capturable, dscsrilu0_numeric_boost, S.info, 1, least_as_double, S.alpha);
    if (s.type == c32)
        STEP(capturable, dccsrilu0_numeric_boost, S.info, 1, least_as_double, S.alpha);
    TYPED_STEP(capturable, csrilu0_numeric_boost, S.info, 1, least, S.alpha);
    TYPED_STEP(capturable, csrilu0, SIZES(S), MATRIX(S), S.info, policy, buffer);
    STEP(blocking, csrilu0_zero_pivot, S.info, S.pivot);
    STEP(blocking, csrilu0_singular_pivot, S.info, S.pivot);
    STEP(blocking, csrilu0_clear, S.info);
}

void csric0(Scene &s)
{
    const System S(s, 0, changed);
    auto *tolerance = s.on_host<double>();
    TYPED_STEP(capturable, csric0_buffer_size, SIZES(S), MATRIX(S), S.info, S.bytes);
    void *buffer = s.buffer(*S.bytes);
    TYPED_STEP(blocking, csric0_analysis, SIZES(S), MATRIX(S), S.info, reuse, policy, buffer);
    STEP(blocking, csric0_set_tolerance, S.info, 0.5);
    STEP(blocking, csric0_get_tolerance, S.info, tolerance);
    TYPED_STEP(capturable, csric0, SIZES(S), MATRIX(S), S.info, policy, buffer);
    STEP(blocking, csric0_zero_pivot, S.info, S.pivot);
    STEP(blocking, csric0_singular_pivot, S.info, S.pivot);
    STEP(blocking, csric0_clear, S.info);
}

void bsrilu0(Scene &s, int side)
{
    const System S(s, side, changed);
    void *least = s.scalar(0.25, real_type(s));
    void *least_as_double = s.scalar(0.25, f64);
    TYPED_STEP(capturable, bsrilu0_buffer_size, S.order, SIZES(S), MATRIX(S), side, S.info,
               S.bytes);
    void *buffer = s.buffer(*S.bytes);
    TYPED_STEP(blocking, bsrilu0_analysis, S.order, SIZES(S), MATRIX(S), side, S.info, reuse,
               policy, buffer);
    if (s.type == f32)
        STEP(capturable, dsbsrilu0_numeric_boost, S.info, 1, least_as_double, S.alpha);
    if (s.type == c32)
        STEP(capturable, dcbsrilu0_numeric_boost, S.info, 1, least_as_double, S.alpha);
    TYPED_STEP(capturable, bsrilu0_numeric_boost, S.info, 1, least, S.alpha);
    TYPED_STEP(capturable, bsrilu0, S.order, SIZES(S), MATRIX(S), side, S.info, policy, buffer);
    STEP(blocking, bsrilu0_zero_pivot, S.info, S.pivot);
    STEP(blocking, bsrilu0_clear, S.info);
}

void bsric0(Scene &s, int side)
{
    const System S(s, side, changed);
    TYPED_STEP(capturable, bsric0_buffer_size, S.order, SIZES(S), MATRIX(S), side, S.info, S.bytes);
    void *buffer = s.buffer(*S.bytes);
    TYPED_STEP(blocking, bsric0_analysis, S.order, SIZES(S), MATRIX(S), side, S.info, reuse, policy,
               buffer);
    TYPED_STEP(capturable, bsric0, S.order, SIZES(S), MATRIX(S), side, S.info, policy, buffer);
    STEP(blocking, bsric0_zero_pivot, S.info, S.pivot);
    STEP(blocking, bsric0_clear, S.info);
}

void csritilu0(Scene &s, rocsparse_itilu0_alg alg)
{
    const stored_matrix A = s.matrix(Shape::grid, s.layout(csr));
    const int most = 2;
    const int options = rocsparse_itilu0_option_compute_nrm_correction |
                        rocsparse_itilu0_option_compute_nrm_residual |
                        rocsparse_itilu0_option_convergence_history;
    void *factors = s.array_of(Numbers(A.nnz), changed);
    auto *bytes = s.on_host<size_t>();
    auto *iterations = s.on_host<rocsparse_int>(most);
    void *history = s.on_host<double>(0, 2 * most);
    STEP(blocking, csritilu0_buffer_size, alg, options, most, A.rows, A.nnz, PATTERN(A), s.base,
         s.type, bytes);
    void *buffer = s.buffer(*bytes);
    STEP(blocking, csritilu0_preprocess, alg, options, most, A.rows, A.nnz, PATTERN(A), s.base,
         s.type, *bytes, buffer);
    TYPED_STEP(blocking, csritilu0_compute, alg, options, iterations, 0, A.rows, A.nnz, PATTERN(A),
               A.values, factors, s.base, *bytes, buffer);
    TYPED_STEP(blocking, csritilu0_compute_ex, alg, options, iterations, 1, 0, A.rows, A.nnz,
               PATTERN(A), A.values, factors, s.base, *bytes, buffer);
    TYPED_STEP(blocking, csritilu0_history, alg, iterations, history, *bytes, buffer);
}

const Scenarios added([] {
    for (const auto op : {plain, transposed}) {
        const std::string end = op == plain ? "" : "_transposed";
        add("csrsv_lower" + end, Api::typed, [=](Scene &s) { csrsv(s, op, lower); });
        add("csrsm" + end, Api::typed, [=](Scene &s) { csrsm(s, op, op == plain ? 3 : 35); });
        add("bsrsv" + end, Api::typed, [=](Scene &s) { bsrsv(s, op); });
        add("csritsv" + end, Api::typed, [=](Scene &s) { csritsv(s, op); });
    }
    add("csrsv_upper", Api::typed, [](Scene &s) { csrsv(s, plain, upper); });
    add("csrsm_two", Api::typed, [](Scene &s) { csrsm(s, transposed, 2); });
    add("bsrsm", Api::typed, bsrsm);
    for (const NamedFormat &format : all_formats()) {
        if (format.format == rocsparse_format_bell || format.format == rocsparse_format_sell)
            continue;
        add("spsv_" + format.name, Api::generic, [=](Scene &s) { spsv(s, format.format); });
    }
    add("spsm_rows", Api::generic, [](Scene &s) { spsm(s, rocsparse_order_row, 12); });
    add("spsm_columns", Api::generic, [](Scene &s) { spsm(s, rocsparse_order_column, 2); });
    add("frozen_spsv", Api::generic, [](Scene &s) { spsv(s, csr, true); });
    add("spitsv", Api::generic, spitsv);
    const std::pair<std::string, Request> requests[] = {
        {"", {}}, {"_batched", {2}}, {"_diagonal", {2, rocsparse_solve_mode_diagonal}}};
    for (const auto &[end, request] : requests) {
        add("sptrsv" + end, Api::generic, [asked = request](Scene &s) { sptrsv(s, asked); });
        add("sptrsm" + end, Api::generic, [asked = request](Scene &s) { sptrsm(s, asked); });
    }
    add("sptrsv_descr", Api::generic, sptrsv_descr);
    add("csrilu0", Api::typed, csrilu0);
    add("csric0", Api::typed, csric0);
    for (const int side : {3, 12}) {
        add("bsrilu0_" + std::to_string(side), Api::typed, [=](Scene &s) { bsrilu0(s, side); });
        add("bsric0_" + std::to_string(side), Api::typed, [=](Scene &s) { bsric0(s, side); });
    }
    add("csritilu0_sync", Api::typed,
        [](Scene &s) { csritilu0(s, rocsparse_itilu0_alg_sync_split); });
    add(
        "csritilu0_async", Api::typed,
        [](Scene &s) { csritilu0(s, rocsparse_itilu0_alg_async_inplace); }, Bits::only_on_request);
});

} // namespace
