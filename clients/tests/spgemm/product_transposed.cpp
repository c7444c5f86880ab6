// Transposed factors.
#include "spgemm/product.hpp"

extern "C" {
#include "common/target.h"
}

namespace {

class TransposedProduct : public SparseProduct {
protected:
    // The matrix of which A is op(it).
    stored_matrix store_inverse(rocsparse_operation operation, const host_csr &A,
                                const matrix_layout &layout)
    {
        if (operation == plain) return store(A, layout);
        const host_csr T = reference_transpose(memory, &A);
        for (int64_t entry = 0; operation == conjugated && entry < T.nnz; ++entry) {
            T.values[entry] = std::conj(T.values[entry]);
        }
        return store(layout.format == rocsparse_format_csr ? shuffled(T) : T, layout);
    }

    // Transposes the stored factors, and leaves the product that they stand for.
    Problem turned(Problem P, rocsparse_operation trans_A, const host_csr &A,
                   rocsparse_operation trans_B, const host_csr &B)
    {
        P.A = store_inverse(P.trans_A = trans_A, A, P.A.layout);
        P.B = store_inverse(P.trans_B = trans_B, B, P.B.layout);
        P.C = poisoned_csr(memory, P.C.rows, P.C.cols, P.C.layout);
        return P;
    }
};

TEST_F(TransposedProduct, ConjugatesAWorkedCase)
{
    const host_csr A = csr({{number(0, 1), 2}, {0, 3}, {1, 0}});
    Problem P = problem({c64}, 1, A, A);
    P.trans_A = conjugated;
    P.C = poisoned_csr(memory, 2, 2, P.C.layout);
    generic(P);
    expect_exact(csr({{2, number(0, -2)}, {number(0, 2), 13}}), entries(P.C));
}

TEST_F(TransposedProduct, AgreesForEveryOperationAndStage)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = scattered(v, 30, 48, 5, 1);
        const host_csr B = scattered(v, 48, 21, 4, 2);
        const host_csr D = scattered(v, 30, 21, 2, 3);
        for (const matrix_layout &layout :
             {v.layout(), block_layout(v, by_row, 3), block_layout(v, by_column, 3)}) {
            const Problem given = problem(v, 2, A, B, -1, &D, layout);
            const rounded_matrix expected = reference(given);
            for (const auto &[trans_A, trans_B] :
                 {std::pair{transposed, plain}, {plain, conjugated}, {conjugated, transposed}}) {
                Problem P = turned(given, trans_A, A, trans_B, B);
                generic(P);
                expect_near(expected, P.C);
                poison_entries(memory, &P.C, P.C.nnz);
                ASSERT_OK(stage(P, symbolic_stage));
                ASSERT_OK(stage(P, numeric_stage));
                expect_near(expected, P.C);
            }
        }
    });
}

TEST_F(TransposedProduct, TakesCsc)
{
    const Variant v{c64};
    const matrix_layout layout = v.layout(rocsparse_format_csc);
    const host_csr A = csr({{number(0, 1), 2, 0}, {0, 3, 1}});
    const host_csr B = csr({{1}, {number(1, 1)}, {4}});
    const host_csr product = csr({{number(2, 3)}, {number(7, 3)}});
    const stored_matrix expected = store(product, layout);
    for (const auto &[trans_A, trans_B] : {std::pair{conjugated, plain}, {plain, transposed}}) {
        Problem P{v,
                  1,
                  {},
                  store_inverse(trans_A, A, layout),
                  store_inverse(trans_B, B, layout),
                  {},
                  blank_target(memory, 2, 1, layout),
                  trans_A,
                  trans_B};
        auto *C = new_spmat_descr(memory, &P.C);
        ASSERT_OK(stage(P, C, C, nnz_stage));
        complete_target(memory, C, &P.C);
        ASSERT_OK(stage(P, C, C, compute_stage));
        EXPECT_SAME(stored_difference(memory, &expected, &P.C));
    }
}

TEST_F(TransposedProduct, HasTheTransposedShapeEvenWithoutEntries)
{
    const host_csr A = new_csr(memory, 3, 2, 0);
    Problem P = problem({}, 1, A, csr({{1}, {2}, {3}}));
    P.trans_A = transposed;
    EXPECT_STATUS(invalid_size, stage(P, nnz_stage));
    P.C = poisoned_csr(memory, 2, 1, P.C.layout);
    generic(P);
    expect_exact(new_csr(memory, 2, 1, 0), entries(P.C));
}

TEST_F(TransposedProduct, ABrokenFactorIsRefusedOrSpoilsTheProduct)
{
    const host_csr square = scattered({}, 40, 40, 3, 1);
    // It selects neither the last row of the second factor nor one near the fault.
    host_csr picks_first = new_csr(memory, 1, 40, 1);
    picks_first.offsets[1] = 1;
    picks_first.values[0] = 1;
    for (const bool is_first : {true, false}) {
        Problem sound = problem({}, 1, is_first ? square : picks_first, square);
        (is_first ? sound.trans_A : sound.trans_B) = transposed;
        generic(sound);
        ASSERT_GT(sound.C.nnz, 0);
        for (const stored_matrix &broken : broken_copies(square, Variant{}.layout(), 20)) {
            Problem P = sound;
            (is_first ? P.A : P.B) = broken;
            for (const auto later : {numeric_stage, compute_stage}) {
                ASSERT_OK(stage(sound, compute_stage));
                ASSERT_OK(stage(P, later));
                expect_spoilt(P.C);
            }
            P.C = poisoned_csr(memory, P.C.rows, P.C.cols, P.C.layout);
            EXPECT_STATUS(invalid_value, stage(P, nnz_stage));
            EXPECT_NE(std::string(rocsparse_ext_last_error()).find("row "), std::string::npos);
        }
    }
}

} // namespace
