// The results of spsv, spsm and spitsv.
#include "solve/solving.hpp"

#include <vector>

namespace solving {
namespace {

using solving::name_of;

struct GenericVector {
    rocsparse_datatype type;
    rocsparse_format format;
    Shape shape;
};

std::string name_of(const GenericVector &choice)
{
    return joined({name_of(choice.type), name_of(choice.format), name_of(choice.shape)});
}

// Each type meets each format. Steps of seven lead through all twelve shapes.
std::vector<GenericVector> generic_vectors()
{
    std::vector<GenericVector> choices;
    int turn = 1;
    for (const auto type : types) {
        for (const auto format : formats) {
            choices.push_back({type, format, shape(7 * turn++)});
        }
    }
    return choices;
}

using SolveGenericVector = Solving<InCases<GenericVector>>;
RUN_CASES(SolveGenericVector, cases_of(generic_vectors()));

TEST_P(SolveGenericVector, ExactlyAndByJacobi)
{
    const Variant v = use(variant_of(Api::generic, choice().type));
    const Shape s = choice().shape;
    const host_csr H = small(v, 2);
    const number *b = random_values(memory, v.type, H.rows, 3);
    const auto A = generic(v, H, choice().format, s);
    void *values = upload_values(memory, v.type, H.rows, b);
    const auto x = new_dnvec_descr(memory, v.type, H.rows, values);
    run_stages([&](int stage, size_t *size, void *work) {
        return rocsparse_spsv(handle, s.operation, scalar(v, alpha), A, x, x, v.type,
                              rocsparse_spsv_alg_default, static_cast<rocsparse_spsv_stage>(stage),
                              size, work);
    });
    expect_solution(v, triangle(H, s), b, download(v.type, H.rows, values).data());

    overwrite_values(v.type, H.rows, b, values);
    const double zero = 0;
    rocsparse_int sweeps = 100;
    run_stages([&](int stage, size_t *size, void *work) {
        return rocsparse_spitsv(handle, &sweeps, &zero, nullptr, s.operation, scalar(v, alpha), A,
                                x, x, v.type, rocsparse_spitsv_alg_default,
                                static_cast<rocsparse_spitsv_stage>(stage), size, work);
    });
    EXPECT_LE(sweeps, H.rows + 1);
    expect_solution(v, triangle(H, s), b, download(v.type, H.rows, values).data());
}

struct GenericMatrix {
    rocsparse_datatype type;
    rocsparse_format format;
    Shape shape;
    int sides;
    rocsparse_operation trans_B;
    rocsparse_order order_B, order_X;
};

std::string name_of(const GenericMatrix &choice)
{
    return joined({name_of(choice.type), name_of(choice.format), name_of(choice.shape),
                   counted(choice.sides, "sides"), "B", name_of(choice.trans_B),
                   name_of(choice.order_B), "X", name_of(choice.order_X)});
}

// Each type meets the twelve ways to lay out B and X. Formats, shapes and widths take turns.
std::vector<GenericMatrix> generic_matrices()
{
    std::vector<GenericMatrix> choices;
    int turn = 0;
    for (const auto type : types) {
        for (const auto order_X : {column_major, row_major}) {
            for (int i = 0; i < 6; ++i, ++turn) {
                choices.push_back({type, formats[(turn + turn / 6) % 6],
                                   shape(7 * turn + turn / 12), turn % 7 ? 3 : 1, operations[i % 3],
                                   i % 2 ? row_major : column_major, order_X});
            }
        }
    }
    return choices;
}

using SolveGenericMatrix = Solving<InCases<GenericMatrix>>;
RUN_CASES(SolveGenericMatrix, cases_of(generic_matrices()));

TEST_P(SolveGenericMatrix, InEveryOrder)
{
    const GenericMatrix &c = choice();
    const Variant v = use(variant_of(Api::generic, c.type));
    const Shape s = c.shape;
    const host_csr H = small(v, 2);
    const bool flips = c.trans_B != plain;
    const Sides B{H.rows, c.sides, (c.order_B == row_major) != flips};
    const Sides X{H.rows, B.cols, c.order_X == row_major};
    const number *b = random_values(memory, v.type, B.size(), 3);
    const number *before = random_values(memory, v.type, X.size(), 4);
    void *result = upload_values(memory, v.type, X.size(), before);
    const auto A = generic(v, H, c.format, s);
    const auto from =
        new_dnmat_descr(memory, v.type, flips ? B.cols : B.rows, flips ? B.rows : B.cols, B.ld,
                        c.order_B, upload_values(memory, v.type, B.size(), b));
    const auto to = new_dnmat_descr(memory, v.type, X.rows, X.cols, X.ld, c.order_X, result);
    run_stages([&](int stage, size_t *size, void *work) {
        return rocsparse_spsm(handle, s.operation, c.trans_B, scalar(v, alpha), A, from, to, v.type,
                              rocsparse_spsm_alg_default, static_cast<rocsparse_spsm_stage>(stage),
                              size, work);
    });
    expect_solutions(v, triangle(H, s), B, b, c.trans_B == conjugated, X, before, result);
}

} // namespace
} // namespace solving
