// When ROCSPARSE_CHECK refuses a call, and what it then says.
#include "validate/checked_input.hpp"

namespace {

TEST_F(CheckedInput, NamesTheArgumentTheRowAndTheFault)
{
    const Call solve = CALL(dcsrsv_analysis, plain, 4, 10, descr, val, offsets, columns, info,
                            force, policy, buffer);
    refuses_with(offsets, 0, solve, "csr_row_ptr", "row 1 starts at 0, and not at the index base");
    refuses_with(offsets + 1, INT32_MIN, solve, "csr_row_ptr",
                 "row 1 runs from 1 to -2147483648, which is backwards");
    refuses_with(offsets + 4, 99, solve, "csr_row_ptr",
                 "row 4, the last, ends at 99, but there are 10 entries");
    refuses_with(columns + 9, 5, solve, "csr_col_ind", "row 4 has the index 5, outside 1 to 4");
    exchange(columns + 9, 7);
    refuses_with(columns, INT32_MAX, solve, "csr_col_ind", "row 1 has the index 2147483647");
}

TEST_F(CheckedInput, LeavesTheOutputAlone)
{
    refuses_with(
        columns, 5,
        CALL(dcsrmv, plain, 4, 4, 10, &one, descr, val, offsets, columns, info, x, &one, y),
        "csr_col_ind", "row 1");
    EXPECT_EQ(download(f64, 4, y), Numbers(4, 1));
}

TEST_F(CheckedInput, SkipsSizeQueriesCapturedCallsAndOtherHandles)
{
    exchange(columns + 9, 5); // x is long enough to be read there
    const Call multiply =
        CALL(dcsrmv, plain, 4, 4, 10, &one, descr, val, offsets, columns, nullptr, x, &one, y);
    EXPECT_STATUS(invalid_value, multiply());
    EXPECT_OK(rocsparse_dcsrsv_buffer_size(handle, plain, 4, 10, descr, val, offsets, columns, info,
                                           &size));
    EXPECT_OK(rocsparse_spmv(handle, plain, &one, A, X, &one, Y, f64, rocsparse_spmv_alg_default,
                             rocsparse_spmv_stage_buffer_size, &size, nullptr));
    capture([&] { EXPECT_OK(multiply()); })();
    EXPECT_EQ(download(f64, 4, y), (Numbers{3, 4, 4, 3}));
    handle = new_handle(memory);
    EXPECT_OK(multiply());
}

TEST_F(CheckedInput, FindsTheRowInEveryFormat)
{
    const host_csr M = csr({{1, 2, 0, 0}, {0, 3, 0, 0}, {0, 0, 4, 0}, {0, 0, 0, 5}});
    const struct {
        rocsparse_format format;
        int position;
        const char *why;
    } cases[] = {
        {rocsparse_format_coo, 3, "row 2 has the index 9, outside 0 to 3"},
        {rocsparse_format_coo_aos, 7, "row 2 has the index 9, outside 0 to 3"},
        {rocsparse_format_coo_aos, 6, "entry 3 has the row index 9, outside 0 to 3"},
        {rocsparse_format_csr, 2, "row 1 has the index 9"},
        {rocsparse_format_csc, 2, "column 1 has the index 9"},
        {rocsparse_format_ell, 4, "row 0 has the index 9"},
        {rocsparse_format_sell, 5, "row 3 has the index 9"},
        {rocsparse_format_bsr, 1, "block row 1 has the index 9, outside 0 to 1"},
        {rocsparse_format_bell, 1, "block row 1 has the index 9, outside 0 to 1"},
    };
    for (const auto &[format, position, why] : cases) {
        for (const auto index_type : {i32, i64}) {
            matrix_layout layout =
                Variant{f64, base_zero, {}, index_type, index_type}.layout(format);
            layout.block_rows = layout.block_cols = layout.slice_height = 2;
            const stored_matrix S = upload_matrix(memory, &M, layout);
            A = new_spmat_descr(memory, &S);
            const Call call = CALL(sparse_to_dense, A, dense(),
                                   rocsparse_sparse_to_dense_alg_default, &size, buffer);
            EXPECT_OK(call());
            void *array = S.col_indices ? S.col_indices : S.row_indices;
            if (index_type == i64) {
                refuses_with(static_cast<int64_t *>(array) + position, 9, call, "mat_A", why);
            } else {
                refuses_with(static_cast<int32_t *>(array) + position, 9, call, "mat_A", why);
            }
        }
    }
}

TEST_F(CheckedInput, NamesTheBatch)
{
    rocsparse_int *both = indices({1, 2, 1, 2, 3, 2, 3, 4, 3, 4, 1, 2, 1, 2, 3, 2, 3, 4, 3, 4});
    A = generic(offsets, 10, both);
    rocsparse_dnmat_descr C = dense();
    must(rocsparse_csr_set_strided_batch(A, 2, 0, 10));
    must(rocsparse_dnmat_set_strided_batch(C, 2, 16));
    const Call call = CALL(spmm, plain, plain, &one, A, dense(), &one, C, f64,
                           rocsparse_spmm_alg_default, rocsparse_spmm_stage_compute, &size, buffer);
    refuses_with(both + 12, 5, call, "mat_A", "in batch 1, row 2 has the index 5");
    EXPECT_OK(call());
}

} // namespace
