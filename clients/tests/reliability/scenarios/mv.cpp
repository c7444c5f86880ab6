#include "reliability/scenarios/products.hpp"

namespace {

struct Vectors {
    void *alpha, *x, *beta, *y;
};

Vectors vectors_for(Scene &s, const Operand &A)
{
    return {s.scalar(2), s.values(A.cols), s.scalar(-1), s.values(A.rows, changed)};
}

void csrmv(Scene &s, rocsparse_operation op, rocsparse_matrix_type matrix_type)
{
    const Shape shape = matrix_type == rocsparse_matrix_type_general ? Shape::uneven : Shape::grid;
    host_csr whole = s.host_matrix(shape);
    if (shape == Shape::grid) {
        std::vector<triplet> lower;
        for (int64_t row = 0; row < whole.rows; ++row) {
            for (int64_t k = whole.offsets[row]; k < whole.offsets[row + 1]; ++k) {
                if (whole.columns[k] <= row)
                    lower.push_back({row, whole.columns[k], whole.values[k]});
            }
        }
        whole = csr_from_triplets(s.memory, whole.rows, whole.cols, lower.size(), lower.data());
    }
    const stored_matrix A = s.matrix(whole, s.layout(rocsparse_format_csr));
    const Vectors v =
        vectors_for(s, op == plain ? Operand{A, A.rows, A.cols} : Operand{A, A.cols, A.rows});
    auto *descr = s.mat_descr(rocsparse_fill_mode_lower, matrix_type);
    auto *info = new_mat_info(s.memory);
    const auto multiply = [&](rocsparse_mat_info with) {
        TYPED_STEP(capturable, csrmv, op, A.rows, A.cols, A.nnz, v.alpha, descr, ARRAYS(A), with,
                   v.x, v.beta, v.y);
    };
    multiply(nullptr);
    TYPED_STEP(blocking, csrmv_analysis, op, A.rows, A.cols, A.nnz, descr, ARRAYS(A), info);
    multiply(info);
    STEP(blocking, csrmv_clear, info);
}

void coomv(Scene &s, rocsparse_operation op)
{
    const Operand M = operand(s, Shape::uneven, s.layout(rocsparse_format_coo), op);
    const stored_matrix &A = M.stored;
    const Vectors v = vectors_for(s, M);
    auto *descr = s.mat_descr();
    TYPED_STEP(capturable, coomv, op, A.rows, A.cols, A.nnz, v.alpha, descr, A.values,
               A.row_indices, A.col_indices, v.x, v.beta, v.y);
}

void ellmv(Scene &s, rocsparse_operation op)
{
    const Operand M = operand(s, Shape::even, s.layout(rocsparse_format_ell), op);
    const stored_matrix &A = M.stored;
    const Vectors v = vectors_for(s, M);
    auto *descr = s.mat_descr();
    TYPED_STEP(capturable, ellmv, op, A.rows, A.cols, v.alpha, descr, A.values, A.col_indices,
               A.width, v.x, v.beta, v.y);
}

void hybmv(Scene &s, rocsparse_operation op)
{
    const Operand M = operand(s, Shape::uneven, s.layout(rocsparse_format_csr), op);
    const stored_matrix &A = M.stored;
    const Vectors v = vectors_for(s, M);
    auto *descr = s.mat_descr();
    auto *hyb = new_hyb_mat(s.memory);
    TYPED_STEP(blocking, csr2hyb, A.rows, A.cols, descr, ARRAYS(A), hyb, 0,
               rocsparse_hyb_partition_auto);
    hyb = s.constant(hyb);
    TYPED_STEP(capturable, hybmv, op, v.alpha, descr, hyb, v.x, v.beta, v.y);
}

void bsrmv(Scene &s, int side)
{
    const Operand M = operand(s, Shape::even, s.layout(rocsparse_format_bsr, side), plain);
    const stored_matrix &A = M.stored;
    const auto order = A.layout.block_order;
    const Vectors v = vectors_for(s, M);
    auto *descr = s.mat_descr();
    auto *info = new_mat_info(s.memory);
    TYPED_STEP(blocking, bsrmv_analysis, order, plain, A.rows, A.cols, A.nnz, descr, ARRAYS(A),
               side, info);
    TYPED_STEP(capturable, bsrmv, order, plain, A.rows, A.cols, A.nnz, v.alpha, descr, ARRAYS(A),
               side, info, v.x, v.beta, v.y);
    STEP(blocking, bsrmv_clear, info);
    TYPED_STEP(blocking, bsrmv_ex_analysis, order, plain, A.rows, A.cols, A.nnz, descr, ARRAYS(A),
               side, info);
    TYPED_STEP(capturable, bsrmv_ex, order, plain, A.rows, A.cols, A.nnz, v.alpha, descr, ARRAYS(A),
               side, info, v.x, v.beta, v.y);
    STEP(blocking, bsrmv_ex_clear, info);
    if (side == 1) return;
    void *mask = s.indices({0, 2});
    auto *ends = static_cast<rocsparse_int *>(A.offsets) + 1;
    TYPED_STEP(capturable, bsrxmv, order, plain, 2, A.rows, A.cols, A.nnz, v.alpha, descr, A.values,
               mask, A.offsets, ends, A.col_indices, side, v.x, v.beta, v.y);
}

void gebsrmv(Scene &s)
{
    const Operand M = operand(s, Shape::even, s.layout(rocsparse_format_bsr, 2, 5), plain);
    const stored_matrix &A = M.stored;
    const Vectors v = vectors_for(s, M);
    auto *descr = s.mat_descr();
    TYPED_STEP(capturable, gebsrmv, A.layout.block_order, plain, A.rows, A.cols, A.nnz, v.alpha,
               descr, ARRAYS(A), 2, 5, v.x, v.beta, v.y);
}

struct GenericOperands {
    GenericOperands(Scene &s, const NamedFormat &format, rocsparse_operation op, Precisions types)
    {
        const Operand M = operand(s, format.shape, s.layout(format.format, 3), op, types.matrix);
        A = s.constant(new_spmat_descr(s.memory, &M.stored));
        x = s.dense_vector(M.cols, input, types.operand);
        y = s.dense_vector(M.rows, changed, types.result);
        alpha = s.scalar(2, types.compute);
        beta = s.scalar(-1, types.compute);
    }

    rocsparse_spmat_descr A;
    rocsparse_dnvec_descr x, y;
    void *alpha, *beta;
    const rocsparse_spmv_alg alg = rocsparse_spmv_alg_default;
};

void spmv(Scene &s, const NamedFormat &format, rocsparse_operation op, Precisions types)
{
    const GenericOperands g(s, format, op, types);
    auto *bytes = s.on_host<size_t>();
    void *buffer = nullptr;
    const auto stage = [&](Kind kind, rocsparse_spmv_stage which) {
        STEP(kind, spmv, op, g.alpha, g.A, g.x, g.beta, g.y, types.compute, g.alg, which, bytes,
             buffer);
    };
    stage(capturable, rocsparse_spmv_stage_buffer_size);
    buffer = s.buffer(*bytes);
    stage(blocking, rocsparse_spmv_stage_preprocess);
    stage(capturable, rocsparse_spmv_stage_compute);
}

// Freezing changes the descriptor, so threads share only the arrays.
void frozen_spmv(Scene &s, Shape shape, rocsparse_operation op)
{
    const Operand M = operand(s, shape, s.layout(rocsparse_format_csr), op);
    auto *A = new_spmat_descr(s.memory, &M.stored);
    auto *x = s.dense_vector(M.cols, input);
    auto *y = s.dense_vector(M.rows, changed);
    void *alpha = s.scalar(2);
    auto *bytes = s.on_host<size_t>();
    STEP(blocking, ext_freeze, A, 1);
    for (const auto stage : {rocsparse_spmv_stage_preprocess, rocsparse_spmv_stage_compute}) {
        STEP(stage == rocsparse_spmv_stage_compute ? capturable : blocking, spmv, op, alpha, A, x,
             alpha, y, s.type, rocsparse_spmv_alg_default, stage, bytes, nullptr);
    }
}

void other_spmvs(Scene &s)
{
    const GenericOperands g(s, all_formats()[0], plain, uniform.in(s));
    auto *bytes = s.on_host<size_t>();
    STEP(capturable, spmv_ex, plain, g.alpha, g.A, g.x, g.beta, g.y, s.type, g.alg,
         rocsparse_spmv_stage_compute, bytes, nullptr);
    rocsparse_spmv_descr descr = nullptr;
    CREATE(spmv_descr, descr);
    STEP(blocking, spmv_set_input, descr, rocsparse_spmv_input_compute_datatype, &s.type,
         sizeof s.type, nullptr);
    for (const auto stage : {rocsparse_v2_spmv_stage_analysis, rocsparse_v2_spmv_stage_compute}) {
        STEP(capturable, v2_spmv_buffer_size, descr, g.A, g.x, g.y, stage, bytes, nullptr);
        void *buffer = s.buffer(*bytes);
        STEP(stage == rocsparse_v2_spmv_stage_compute ? capturable : blocking, v2_spmv, descr,
             g.alpha, g.A, g.x, g.beta, g.y, stage, *bytes, buffer, nullptr);
    }
}

void residual(Scene &s, const NamedFormat &format)
{
    const Operand M = operand(s, format.shape, s.layout(format.format, 3), plain);
    auto *A = s.constant(new_spmat_descr(s.memory, &M.stored));
    auto *x = s.dense_vector(M.cols, input);
    auto *y = s.dense_vector(M.rows, changed);
    rocsparse_const_dnvec_descr z = s.dense_vector(M.rows, input);
    void *alpha = s.scalar(-1);
    auto *gamma = new_dnvec_descr(s.memory, s.type, 1, s.scalar(2));
    rocsparse_spmv_descr descr = nullptr;
    CREATE(spmv_descr, descr);
    for (const auto type :
         {rocsparse_spmv_input_scalar_datatype, rocsparse_spmv_input_compute_datatype}) {
        STEP(blocking, spmv_set_input, descr, type, &s.type, sizeof s.type, nullptr);
    }
    STEP(blocking, spmv_set_extra, descr, 1, gamma, &z, nullptr);
    STEP(capturable, v2_spmv, descr, alpha, A, x, alpha, y, rocsparse_v2_spmv_stage_compute, 0,
         nullptr, nullptr);
    STEP(blocking, spmv_clear_extra, descr, nullptr);
}

void add_spmv(const NamedFormat &format, rocsparse_operation op, Precisions types)
{
    add(
        "spmv_" + format.name + suffix(op) + types.name(), Api::generic,
        [=](Scene &s) { spmv(s, format, op, types.in(s)); }, bits_of(format.format, op));
}

const Scenarios added([] {
    const Bits on_request = Bits::same_on_request;
    for (const auto op : {plain, conjugated}) {
        add(
            "csrmv" + suffix(op), Api::typed,
            [=](Scene &s) { csrmv(s, op, rocsparse_matrix_type_general); },
            bits_of(rocsparse_format_csr, op));
        add(
            "coomv" + suffix(op), Api::typed, [=](Scene &s) { coomv(s, op); }, on_request);
        add(
            "ellmv" + suffix(op), Api::typed, [=](Scene &s) { ellmv(s, op); }, on_request);
        add(
            "hybmv" + suffix(op), Api::typed, [=](Scene &s) { hybmv(s, op); }, on_request);
        for (const NamedFormat &format : all_formats()) {
            add_spmv(format, op, uniform);
        }
    }
    for (const Precisions types : mixed_precisions) {
        add_spmv(all_formats()[0], plain, types);
        for (const NamedFormat &format : all_formats()) {
            for (const auto op : {plain, transposed}) {
                add_extra("spmv_" + format.name + suffix(op) + types.name(),
                          [=](Scene &s) { spmv(s, format, op, types); });
            }
        }
    }
    add_spmv(all_formats()[0], transposed, mixed_precisions[2]);
    add(
        "csrmv_symmetric", Api::typed,
        [](Scene &s) { csrmv(s, plain, rocsparse_matrix_type_symmetric); }, on_request);
    for (const int side : {1, 2, 3, 10}) {
        add("bsrmv_" + std::to_string(side), Api::typed, [=](Scene &s) { bsrmv(s, side); });
    }
    for (const NamedFormat &format : {all_formats()[0], all_formats()[1]}) {
        add(
            "residual_" + format.name, Api::generic, [=](Scene &s) { residual(s, format); },
            bits_of(format.format, plain));
    }
    add("frozen_spmv_band", Api::generic, [](Scene &s) { frozen_spmv(s, Shape::band, plain); });
    add("frozen_spmv_t", Api::generic, [](Scene &s) { frozen_spmv(s, Shape::uneven, transposed); });
    add("gebsrmv", Api::typed, gebsrmv);
    add("other_spmvs", Api::generic, other_spmvs);
});

} // namespace
