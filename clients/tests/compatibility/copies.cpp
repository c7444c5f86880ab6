// As in rocSPARSE, a copy may go over an object of the same sizes, but not over one of others.
#include "support/fixture.hpp"

namespace {

class Copies : public Library {
protected:
    stored_matrix stored(const std::vector<Numbers> &rows)
    {
        const host_csr A = csr(rows);
        return upload_matrix(memory, &A, csr_layout(f64, base_zero));
    }

    rocsparse_mat_info analysed(const std::vector<Numbers> &rows)
    {
        const stored_matrix A = stored(rows);
        rocsparse_mat_info info = new_mat_info(memory);
        EXPECT_OK(call_with(rocsparse_dcsrmv_analysis, handle, plain, A.rows, A.cols, A.nnz, descr,
                            A.values, A.offsets, A.col_indices, info));
        return info;
    }

    rocsparse_hyb_mat converted(const std::vector<Numbers> &rows)
    {
        const stored_matrix A = stored(rows);
        rocsparse_hyb_mat hyb = new_hyb_mat(memory);
        EXPECT_OK(call_with(rocsparse_dcsr2hyb, handle, A.rows, A.cols, descr, A.values, A.offsets,
                            A.col_indices, hyb, 0, rocsparse_hyb_partition_auto));
        return hyb;
    }

    Numbers row_sums(rocsparse_hyb_mat hyb)
    {
        void *y = upload(f64, Numbers(2));
        EXPECT_OK(call_with(rocsparse_dhybmv, handle, plain, scalar({}, 1), descr, hyb,
                            upload(f64, Numbers(2, 1)), scalar({}, 0), y));
        return download(f64, 2, y);
    }

    rocsparse_mat_descr descr = new_mat_descr(memory, base_zero);
};

TEST_F(Copies, OfAnInfo)
{
    rocsparse_mat_info info = analysed({{1, 0}, {2, 3}});
    EXPECT_STATUS(invalid_pointer, rocsparse_copy_mat_info(info, analysed({{1, 2, 3}})));
    EXPECT_STATUS(invalid_pointer, rocsparse_copy_mat_info(info, analysed({{1, 0}, {0, 3}})));
    EXPECT_OK(rocsparse_copy_mat_info(info, analysed({{4, 5}, {0, 6}})));
}

TEST_F(Copies, OfHyb)
{
    rocsparse_hyb_mat hyb = converted({{1, 0}, {2, 3}});
    EXPECT_STATUS(invalid_pointer, rocsparse_copy_hyb_mat(hyb, converted({{1, 2, 3}})));
    EXPECT_EQ(row_sums(hyb), (Numbers{1, 5}));
    EXPECT_OK(rocsparse_copy_hyb_mat(hyb, converted({{4, 5}, {0, 6}})));
    EXPECT_EQ(row_sums(hyb), (Numbers{9, 6}));
}

} // namespace
