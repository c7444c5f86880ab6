#include "reliability/scenarios/products.hpp"

namespace {

constexpr auto by_rows = rocsparse_order_row;
constexpr auto by_columns = rocsparse_order_column;
constexpr int64_t few = 3;

struct Panels {
    void *alpha, *B, *beta, *C;
};

Panels panels_for(Scene &s, const Operand &A)
{
    return {s.scalar(2), s.values(A.cols * few), s.scalar(-1), s.values(A.rows * few, changed)};
}

void csrmm(Scene &s, rocsparse_operation op)
{
    const Operand M = operand(s, Shape::uneven, s.layout(rocsparse_format_csr), op);
    const stored_matrix &A = M.stored;
    const Panels p = panels_for(s, M);
    auto *descr = s.mat_descr();
    TYPED_STEP(capturable, csrmm, op, plain, A.rows, few, A.cols, A.nnz, p.alpha, descr, ARRAYS(A),
               p.B, M.cols, p.beta, p.C, M.rows);
}

void bsrmm(Scene &s)
{
    const Operand M = operand(s, Shape::even, s.layout(rocsparse_format_bsr, 3), plain);
    const stored_matrix &A = M.stored;
    const auto order = A.layout.block_order;
    const Panels p = panels_for(s, M);
    auto *descr = s.mat_descr();
    TYPED_STEP(capturable, bsrmm, order, plain, plain, A.rows, few, A.cols, A.nnz, p.alpha, descr,
               ARRAYS(A), 3, p.B, M.cols, p.beta, p.C, M.rows);
    TYPED_STEP(capturable, gebsrmm, order, plain, transposed, A.rows, few, A.cols, A.nnz, p.alpha,
               descr, ARRAYS(A), 3, 3, p.B, few, p.beta, p.C, M.rows);
}

void gemmi(Scene &s)
{
    const Operand M = operand(s, Shape::uneven, s.layout(rocsparse_format_csr), plain);
    const stored_matrix &A = M.stored;
    const Panels p = panels_for(s, M);
    auto *descr = s.mat_descr();
    TYPED_STEP(capturable, gemmi, plain, transposed, few, A.rows, A.cols, A.nnz, p.alpha, p.B, few,
               descr, ARRAYS(A), p.beta, p.C, few);
}

struct Product {
    NamedFormat format;
    rocsparse_operation op = plain;
    rocsparse_order order = by_rows;
    int64_t width = 8;
    Precisions types = uniform;
    int batches = 1;
};

rocsparse_dnmat_descr batch_of(Scene &s, const Product &P, int64_t rows, Role role,
                               rocsparse_datatype type)
{
    const int64_t ld = P.order == by_rows ? P.width : rows;
    void *values = s.values(rows * P.width * P.batches, role, type);
    auto *descr = new_dnmat_descr(s.memory, type, rows, P.width, ld, P.order, values);
    must(rocsparse_dnmat_set_strided_batch(descr, P.batches, rows * P.width));
    return role == input ? s.constant(descr) : descr;
}

void spmm(Scene &s, const Product &P)
{
    const Precisions types = P.types.in(s);
    const Operand M = operand(s, P.format.shape, s.layout(P.format.format, 3), P.op, types.matrix);
    auto *A = s.constant(new_spmat_descr(s.memory, &M.stored));
    auto *B = batch_of(s, P, M.cols, input, types.operand);
    auto *C = batch_of(s, P, M.rows, changed, types.result);
    void *alpha = s.scalar(2, types.compute);
    void *beta = s.scalar(-1, types.compute);
    auto *bytes = s.on_host<size_t>();
    void *buffer = nullptr;
    const auto stage = [&](Kind kind, rocsparse_spmm_stage which) {
        STEP(kind, spmm, P.op, plain, alpha, A, B, beta, C, types.compute,
             rocsparse_spmm_alg_default, which, bytes, buffer);
    };
    stage(capturable, rocsparse_spmm_stage_buffer_size);
    buffer = s.buffer(*bytes);
    stage(blocking, rocsparse_spmm_stage_preprocess);
    stage(capturable, rocsparse_spmm_stage_compute);
}

void sddmm(Scene &s, const Product &P)
{
    const Precisions types = P.types.in(s);
    const Operand M =
        operand(s, P.format.shape, s.layout(P.format.format, 3), plain, types.result, changed);
    auto *A = s.dense_matrix(M.rows, P.width, P.order, input, types.operand);
    auto *B = s.dense_matrix(M.cols, P.width, P.order, input, types.operand);
    auto *C = new_spmat_descr(s.memory, &M.stored);
    void *alpha = s.scalar(2, types.compute);
    void *beta = s.scalar(-1, types.compute);
    const auto alg = rocsparse_sddmm_alg_default;
    auto *bytes = s.on_host<size_t>();
    STEP(capturable, sddmm_buffer_size, plain, transposed, alpha, A, B, beta, C, types.compute, alg,
         bytes);
    void *buffer = s.buffer(*bytes);
    STEP(capturable, sddmm_preprocess, plain, transposed, alpha, A, B, beta, C, types.compute, alg,
         buffer);
    STEP(capturable, sddmm, plain, transposed, alpha, A, B, beta, C, types.compute, alg, buffer);
}

// The members share A, and have a short row each.
void sddmm_batch(Scene &s)
{
    const int64_t size = 40, depth = 5;
    auto *A = s.dense_matrix(1, depth, by_rows, input);
    auto *B =
        new_dnmat_descr(s.memory, s.type, depth, size, size, by_rows, s.values(2 * depth * size));
    must(rocsparse_dnmat_set_strided_batch(B, 2, depth * size));
    stored_matrix S{};
    S.layout = s.layout(rocsparse_format_coo);
    S.rows = 1;
    S.cols = size;
    S.nnz = 2;
    S.row_indices = s.indices({0, 0, 0, 0});
    S.col_indices = s.indices({1, 7, 3, 39});
    S.values = s.values(4, changed);
    auto *C = new_spmat_descr(s.memory, &S);
    must(rocsparse_coo_set_strided_batch(C, 2, 2));
    void *alpha = s.scalar(2);
    STEP(capturable, sddmm, plain, plain, alpha, A, B, alpha, C, s.type,
         rocsparse_sddmm_alg_default, nullptr);
}

std::string name_of(const Product &P)
{
    return P.format.name + suffix(P.op) + (P.order == by_rows ? "_rows_" : "_columns_") +
           std::to_string(P.width) + P.types.name() + (P.batches > 1 ? "_batched" : "");
}

void add_spmm(const Product &P)
{
    add(
        "spmm_" + name_of(P), Api::generic, [=](Scene &s) { spmm(s, P); },
        bits_of(P.format.format, P.op));
}

void add_sddmm(const Product &P)
{
    add("sddmm_" + name_of(P), Api::generic, [=](Scene &s) { sddmm(s, P); });
}

const Scenarios added([] {
    const NamedFormat csr = all_formats()[0];
    const NamedFormat ell = {"ell", rocsparse_format_ell, Shape::even};
    const NamedFormat full_csr = {"full_csr", rocsparse_format_csr, Shape::even};
    for (const NamedFormat &format : all_formats()) {
        add_spmm({format});
        if (format.format != rocsparse_format_bell) add_spmm({format, conjugated, by_columns, few});
        add_sddmm({format});
    }
    add_spmm({full_csr, plain, by_rows, 40});
    add_spmm({csr, plain, by_rows, 32});
    add_spmm({csr, plain, by_rows, 35});
    add_spmm({full_csr, transposed, by_rows, 36});
    add_spmm({csr, plain, by_columns, few, uniform, 2});
    add("sddmm_batched", Api::generic, sddmm_batch);
    add_sddmm({full_csr, plain, by_columns, 37});
    for (const Precisions types : mixed_precisions) {
        add_spmm({csr, plain, by_columns, few, types});
        for (const Product &P : {Product{ell, plain, by_rows, 16, types},
                                 {csr, plain, by_rows, 64, types},
                                 {ell, plain, by_rows, 64, types},
                                 {csr, transposed, by_rows, 16, types}}) {
            add_extra("spmm_" + name_of(P), [=](Scene &s) { spmm(s, P); });
        }
        if (value_size(types.matrix) == 2) add_sddmm({csr, plain, by_rows, 8, types});
    }
    for (const auto op : {plain, transposed}) {
        add(
            "csrmm" + suffix(op), Api::typed, [=](Scene &s) { csrmm(s, op); },
            bits_of(rocsparse_format_csr, op));
    }
    add("bsrmm", Api::typed, bsrmm);
    add("gemmi", Api::typed, gemmi);
});

} // namespace
