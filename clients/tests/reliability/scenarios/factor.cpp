// The generic factorisations.
#include "factor/generic.hpp"
#include "reliability/scene.hpp"

namespace {

// A step of the method's routine whose name ends in `end`.
#define METHOD_STEP(kind, end, ...)      \
    s.step(name_of(method) + #end, kind, \
           [&] { return OF_METHOD(method, end, s.handle, __VA_ARGS__); })

// The members after the first have twice its values, four times, and so on.
stored_matrix batch_of(Scene &s, const matrix_layout &layout, int members, int64_t &stride)
{
    const host_csr H = s.host_matrix(Shape::grid);
    if (members == 1) return s.matrix(H, layout, changed);
    stored_matrix A = s.matrix(H, layout);
    stride = A.nnz * layout.block_rows * layout.block_cols;
    const number *first = download_values(s.memory, s.type, stride, A.values);
    Numbers all;
    for (int64_t i = 0; i < members * stride; ++i) {
        all.push_back(first[i % stride] * static_cast<double>(1 << i / stride));
    }
    A.values = s.array_of(all, changed);
    return A;
}

void factorise(Scene &s, Method method, int side, int members)
{
    const matrix_layout layout =
        s.layout(side > 1 ? rocsparse_format_bsr : rocsparse_format_csr, side);
    int64_t stride = 0;
    const stored_matrix stored = batch_of(s, layout, members, stride);
    auto *A = new_spmat_descr(s.memory, &stored);
    must(rocsparse_csr_set_strided_batch(A, members, 0, stride));
    auto *bytes = s.on_host<size_t>();
    void *tolerance = s.scalar(0.25, f64);
    void *boost = s.scalar(2);
    const auto real = s.type == f32 || s.type == c32 ? f32 : f64;
    void *positions = s.result(members * sizeof(int64_t));

    void *descr = nullptr;
    METHOD_STEP(handleless, _descr_create, static_cast<void *>(&descr), nullptr);
    s.finally([=, handle = s.handle] {
        return OF_METHOD(method, _descr_destroy, handle, descr, nullptr);
    });
    const auto set = [&](int which, const void *input, size_t size) {
        METHOD_STEP(capturable, _set_input, descr, which, input, size, nullptr);
    };
    const auto policy = rocsparse_analysis_policy_force;
    const int32_t boosts = 1;
    set(rocsparse_spildlt0_input_analysis_policy, &policy, sizeof policy);
    set(rocsparse_spildlt0_input_compute_datatype, &s.type, sizeof s.type);
    set(rocsparse_spildlt0_input_singularity_tolerance, tolerance, sizeof(double));
    set(rocsparse_spildlt0_input_boost_enable, &boosts, sizeof boosts);
    set(rocsparse_spildlt0_input_boost_tolerance, tolerance, sizeof(double));
    set(rocsparse_spildlt0_input_boost_value, boost, sizeof boost);
    if (method == Method::ildlt0) {
        void *diagonal = s.values(members * stored.rows, output, real);
        set(rocsparse_spildlt0_input_diag, &diagonal, sizeof diagonal);
    }
    for (const int stage : {analysis_stage, compute_stage}) {
        METHOD_STEP(capturable, _buffer_size, descr, A, A, stage, bytes, nullptr);
        void *buffer = s.buffer(*bytes);
        // Like a step without a handle, the analysis cannot be repeated.
        METHOD_STEP(stage == compute_stage ? capturable : once, , descr, A, A, stage, *bytes,
                    buffer, nullptr);
    }
    METHOD_STEP(blocking, _get_output, descr, rocsparse_spilu0_output_singularity_position,
                positions, sizeof(int64_t), nullptr);
}

const Scenarios added([] {
    for (const Method method : all_methods) {
        const std::string name = name_of(method);
        add(name, Api::generic, [=](Scene &s) { factorise(s, method, 1, 1); });
        const int side = method == Method::ildlt0 ? 1 : 3;
        add(name + "_batch", Api::generic, [=](Scene &s) { factorise(s, method, side, 2); });
    }
});

} // namespace
