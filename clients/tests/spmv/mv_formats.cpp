// The matrix-vector products of the block and sliced formats, and the typed ones of COO and ELL.
#include "support/cases.hpp"
#include "support/dense.hpp"

extern "C" {
#include "reference/formats.h"
}

#include <functional>
#include <string>
#include <vector>

namespace {

constexpr auto bsr = rocsparse_format_bsr;
constexpr auto rows_first = rocsparse_direction_row;
constexpr auto columns_first = rocsparse_direction_column;

struct Operands {
    stored_matrix A;
    rocsparse_mat_descr descr;
    void *alpha, *x, *beta, *y;
    int64_t x_size, y_size;
};

template <class Base>
class Formats : public Base {
protected:
    using Base::handle;
    using Base::memory;

    void expect_product(const Variant &v, const host_csr &original, matrix_layout layout,
                        rocsparse_operation operation,
                        const std::function<rocsparse_status(const Operands &)> &multiply)
    {
        const stored_matrix A = upload_matrix(memory, &original, layout);
        const host_csr H = as_seen(memory, original, A);
        const Dense x(memory, v.type, operation == plain ? H.cols : H.rows, 1, {});
        const Dense y(memory, v.type, operation == plain ? H.rows : H.cols, 1, {});
        ASSERT_OK(multiply({A, new_mat_descr(memory, v.base), this->scalar(v, 1.5), x.values,
                            this->scalar(v, -0.5), y.values, x.size, y.size}));
        EXPECT_SAME(product_difference(
            memory, uniform(v.type),
            reference_mm(memory, operation, 1.5, &H, x.host, -0.5, y.host, y.size), y.values))
            << "format " << layout.format << ", blocks " << layout.block_rows << " x "
            << layout.block_cols;
    }

    void expect_generic(const Variant &v, const host_csr &H, matrix_layout layout,
                        rocsparse_operation operation)
    {
        expect_product(v, H, layout, operation, [&](const Operands &o) {
            size_t size = 0;
            return rocsparse_spmv_ex(handle, operation, o.alpha, new_spmat_descr(memory, &o.A),
                                     new_dnvec_descr(memory, v.type, o.x_size, o.x), o.beta,
                                     new_dnvec_descr(memory, v.type, o.y_size, o.y), v.type,
                                     rocsparse_spmv_alg_default, rocsparse_spmv_stage_compute,
                                     &size, nullptr);
        });
    }
};

using MvFormats = Formats<Library>;
using MvFormatsOn = Formats<OnMatrices>;
RUN_ON_MATRICES(MvFormatsOn);

TEST_P(MvFormatsOn, BsrAndSlicedEllMatchTheReference)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = matrix(v.type);
        const auto operation = v.type == c32 ? conjugated : plain;
        expect_generic(v, A, awkward_layout(v, bsr), operation);
        expect_generic(v, A, awkward_layout(v, rocsparse_format_sell), operation);
    });
}

TEST_P(MvFormatsOn, TypedCooAndEllMatchTheReference)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr H = matrix(v.type);
        const auto operation = v.type == c32 ? conjugated : plain;
        expect_product(v, H, v.layout(rocsparse_format_coo), operation, [&](const Operands &o) {
            return TYPED(v.type, coomv, handle, operation, H.rows, H.cols, H.nnz, o.alpha, o.descr,
                         o.A.values, o.A.row_indices, o.A.col_indices, o.x, o.beta, o.y);
        });
        if (reference_longest_row(&H) * H.rows > 200000) return;
        expect_product(v, H, v.layout(rocsparse_format_ell), operation, [&](const Operands &o) {
            return TYPED(v.type, ellmv, handle, operation, H.rows, H.cols, o.alpha, o.descr,
                         o.A.values, o.A.col_indices, o.A.width, o.x, o.beta, o.y);
        });
    });
}

TEST_F(MvFormats, TheDeterministicModeServesEveryFormatAndOperation)
{
    ASSERT_OK(rocsparse_ext_set_deterministic(handle, 1));
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr drawn = random_matrix(memory, 41, 130, 9, 8);
        const host_csr H = rounded_csr(memory, v.type, &drawn);
        for (const auto format : every_format()) {
            expect_generic(v, H, awkward_layout(v, format), plain);
            expect_generic(v, H, awkward_layout(v, format),
                           v.type == c32 ? transposed : conjugated);
        }
    });
}

enum class Routine {
    gebsrmv,
    bsrmv,
    analysed_bsrmv,
    analysed_bsrmv_ex
};

struct Blocks {
    int rows, cols;
    Routine routine;
};

std::string name_of(const Blocks &blocks)
{
    const char *const routines[] = {"gebsrmv", "bsrmv", "analysed_bsrmv", "analysed_bsrmv_ex"};
    return joined({std::to_string(blocks.rows), "by", std::to_string(blocks.cols),
                   routines[static_cast<int>(blocks.routine)]});
}

std::vector<Blocks> shapes_of_blocks()
{
    return {
        {1, 1, Routine::analysed_bsrmv},
        {1, 7, Routine::gebsrmv},
        {6, 1, Routine::gebsrmv},
        {2, 2, Routine::analysed_bsrmv_ex},
        {2, 3, Routine::gebsrmv},
        {5, 5, Routine::bsrmv},
        {7, 7, Routine::analysed_bsrmv},
        {16, 16, Routine::analysed_bsrmv_ex},
        {33, 2, Routine::gebsrmv},
        {3, 35, Routine::gebsrmv},
        {40, 40, Routine::analysed_bsrmv_ex},
    };
}

using MvInBlocks = Formats<InCases<Blocks>>;
RUN_CASES(MvInBlocks, cases_of(shapes_of_blocks()));

TEST_P(MvInBlocks, EveryShapeOfBlock)
{
    const int rows = choice().rows;
    const int cols = choice().cols;
    const Routine routine = choice().routine;
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr drawn = random_matrix(memory, 75, 210, v.base == base_one ? 40 : 2, 8);
        const host_csr H = rounded_csr(memory, v.type, &drawn);
        const auto order = is_complex_type(v.type) ? columns_first : rows_first;
        const auto multiply = [&](const Operands &o) {
            const stored_matrix &A = o.A;
            if (routine == Routine::gebsrmv) {
                return TYPED(v.type, gebsrmv, handle, order, plain, A.rows, A.cols, A.nnz, o.alpha,
                             o.descr, A.values, A.offsets, A.col_indices, rows, cols, o.x, o.beta,
                             o.y);
            }
            rocsparse_mat_info info = routine == Routine::bsrmv ? nullptr : new_mat_info(memory);
            if (routine == Routine::analysed_bsrmv_ex) {
                EXPECT_OK(TYPED(v.type, bsrmv_ex_analysis, handle, order, plain, A.rows, A.cols,
                                A.nnz, o.descr, A.values, A.offsets, A.col_indices, rows, info));
                EXPECT_OK(TYPED(v.type, bsrmv_ex, handle, order, plain, A.rows, A.cols, A.nnz,
                                o.alpha, o.descr, A.values, A.offsets, A.col_indices, rows, info,
                                o.x, o.beta, o.y));
                return rocsparse_bsrmv_ex_clear(handle, info);
            }
            if (routine == Routine::analysed_bsrmv) {
                EXPECT_OK(TYPED(v.type, bsrmv_analysis, handle, order, plain, A.rows, A.cols, A.nnz,
                                o.descr, A.values, A.offsets, A.col_indices, rows, info));
            }
            return TYPED(v.type, bsrmv, handle, order, plain, A.rows, A.cols, A.nnz, o.alpha,
                         o.descr, A.values, A.offsets, A.col_indices, rows, info, o.x, o.beta, o.y);
        };
        expect_product(v, H, with_blocks(v.layout(bsr), rows, cols, order), plain, multiply);
    });
}

TEST_F(MvFormats, AMaskChoosesRowsAndEndsCutThemShort)
{
    const host_csr H =
        csr({{1, 2, 3, 4}, {5, 6, 7, 8}, {1, 1, 1, 1}, {1, 1, 1, 1}, {0, 0, 2, 0}, {0, 0, 0, 3}});
    for_variants(every_variant(Api::typed), [&](const Variant &v) {
        const stored_matrix A =
            upload_matrix(memory, &H, with_blocks(v.layout(bsr), 2, 2, columns_first));
        const auto product = [&](const Integers &mask, int64_t nnzb) {
            const auto size = static_cast<int64_t>(mask.size());
            void *y = upload(v.type, Numbers(6, 100));
            EXPECT_OK(TYPED(v.type, bsrxmv, handle, columns_first, plain, size, 3, 2, nnzb,
                            scalar(v, 1), new_mat_descr(memory, v.base), A.values,
                            upload_indices(memory, typed_int, v.base, size, mask.data()), A.offsets,
                            upload_indices(memory, typed_int, v.base, 3, Integers{1, 4, 5}.data()),
                            A.col_indices, 2, upload(v.type, {1, 10, 1, 10}), scalar(v, 2), y));
            return download(v.type, 6, y);
        };
        EXPECT_EQ(product({2, 0}, 5), (Numbers{221, 265, 100, 100, 202, 230}));
        EXPECT_EQ(product({}, 5), (Numbers{221, 265, 222, 222, 202, 230}));
        EXPECT_EQ(product({1}, 0), (Numbers{100, 100, 200, 200, 100, 100}));
    });
}

TEST_F(MvFormats, BadArguments)
{
    const auto refused = rocsparse_status_not_implemented;
    const auto bad_size = rocsparse_status_invalid_size;
    BadArguments(rocsparse_dcoomv).wants_general().sweep();
    BadArguments(rocsparse_sellmv).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_cbsrmv)
        .optional({"info"})
        .wants_general()
        .refuses("trans", transposed, refused)
        .refuses("block_dim", 0, bad_size)
        .sweep();
    BadArguments(rocsparse_zbsrmv_analysis)
        .wants_general()
        .refuses("trans", conjugated, refused)
        .sweep();
    BadArguments(rocsparse_bsrmv_clear).sweep();
    BadArguments(rocsparse_dbsrxmv)
        .with("block_dim", 2)
        .wants_general()
        .wants_sorted()
        .refuses("block_dim", 1, refused)
        .sweep();
    BadArguments(rocsparse_dgebsrmv)
        .wants_general()
        .wants_sorted()
        .refuses("trans", transposed, refused)
        .refuses("col_block_dim", 0, bad_size)
        .sweep();
}

} // namespace
