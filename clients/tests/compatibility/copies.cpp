// A copy replaces a new object or one of the same sizes, and leaves any other as it is.
#include "support/fixture.hpp"

namespace {

class Copies : public Library {
protected:
    stored_matrix stored(const std::vector<Numbers> &rows)
    {
        const host_csr A = csr(rows);
        return upload_matrix(memory, &A, csr_layout(f64, base_zero));
    }

    rocsparse_mat_info analysed(const stored_matrix &A)
    {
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

    rocsparse_mat_descr descr = new_mat_descr(memory, base_zero);
    void *x = upload(f64, {1, 1});
    void *y = upload(f64, {0, 0});
};

TEST_F(Copies, OfAnInfo)
{
    const stored_matrix A = stored({{4, 5}, {0, 6}});
    EXPECT_STATUS(invalid_pointer,
                  rocsparse_copy_mat_info(analysed(stored({{1, 2, 3, 4}})), analysed(A)));
    rocsparse_mat_info info = analysed(stored({{1, 0}, {2, 3}}));
    ASSERT_OK(rocsparse_copy_mat_info(info, analysed(A)));
    ASSERT_OK(call_with(rocsparse_dcsrmv, handle, plain, 2, 2, 3, scalar({}, 1), descr, A.values,
                        A.offsets, A.col_indices, info, x, scalar({}, 0), y));
    EXPECT_EQ(download(f64, 2, y), (Numbers{9, 6}));
}

TEST_F(Copies, OfHyb)
{
    rocsparse_hyb_mat hyb = converted({{1, 0}, {2, 3}});
    ASSERT_OK(rocsparse_copy_hyb_mat(hyb, converted({{4, 5}, {0, 6}})));
    EXPECT_STATUS(invalid_pointer, rocsparse_copy_hyb_mat(hyb, converted({{1, 2, 3, 4}})));
    ASSERT_OK(
        call_with(rocsparse_dhybmv, handle, plain, scalar({}, 1), descr, hyb, x, scalar({}, 0), y));
    EXPECT_EQ(download(f64, 2, y), (Numbers{9, 6}));
}

} // namespace
