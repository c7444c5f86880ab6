// For a full Hermitian matrix IC0 is Cholesky's factorisation. rocSPARSE conjugates the other
// factor of each inner product, which would put 3 - 3i in the last row's second place.
#include "support/fixture.hpp"

namespace {

using HermitianIc0 = Library;

TEST_F(HermitianIc0, GivesTheFactorThatMadeTheMatrix)
{
    const std::vector<Numbers> L = {
        {2, 0, 0}, {number(1, 1), 1, 0}, {number(1, -1), number(3, 1), 2}};
    std::vector<Numbers> product(3, Numbers(3));
    for (int i = 0; i < 3; ++i) {
        for (int j = 0; j <= i; ++j) {
            for (int k = 0; k <= j; ++k) {
                product[i][j] += L[i][k] * std::conj(L[j][k]);
            }
        }
    }
    const host_csr lower = csr(product);
    const stored_matrix A = upload_matrix(memory, &lower, csr_layout(c64, base_zero));
    rocsparse_mat_descr descr = new_mat_descr(memory, base_zero);
    rocsparse_mat_info info = new_mat_info(memory);
    size_t size = 0;
    const auto policy = rocsparse_solve_policy_auto;
    ASSERT_OK(call_with(rocsparse_zcsric0_buffer_size, handle, 3, 6, descr, A.values, A.offsets,
                        A.col_indices, info, &size));
    void *buffer = poisoned_buffer(memory, size);
    ASSERT_OK(call_with(rocsparse_zcsric0_analysis, handle, 3, 6, descr, A.values, A.offsets,
                        A.col_indices, info, rocsparse_analysis_policy_force, policy, buffer));
    ASSERT_OK(call_with(rocsparse_zcsric0, handle, 3, 6, descr, A.values, A.offsets, A.col_indices,
                        info, policy, buffer));
    EXPECT_EQ(download(c64, 6, A.values),
              (Numbers{L[0][0], L[1][0], L[1][1], L[2][0], L[2][1], L[2][2]}));
}

} // namespace
