// ROCSPARSE_CHECK. Every stage of every routine first meets its input broken, and then sound.
#include "validate/checked_input.hpp"

namespace {

TEST_F(CheckedInput, Vectors)
{
    double result = 0;
    guards_vector(CALL(daxpyi, 4, &one, x, picks, y, base_one));
    guards_vector(CALL(ddoti, 4, x, picks, y, &result, base_one));
    guards_vector([&] {
        rocsparse_float_complex sum;
        return call_with(rocsparse_cdotci, handle, 4, static_cast<void *>(x), picks,
                         static_cast<void *>(y), &sum, base_one);
    });
    guards_vector(CALL(dgthr, 4, y, x, picks, base_one));
    guards_vector(CALL(dgthrz, 4, y, x, picks, base_one));
    guards_vector(CALL(dsctr, 4, x, picks, y, base_one));
    guards_vector(CALL(droti, 4, x, picks, y, &one, &one, base_one));
    guards_vector(CALL(dgemvi, plain, 4, 4, &one, val, 4, 4, x, picks, &one, y, base_one, buffer));
    guards_vector(CALL(inverse_permutation, 4, picks, out, base_one), "p");

    rocsparse_spvec_descr v = new_spvec_descr(memory, f64, typed_int, base_one, 4, 4, picks, x);
    guards_vector(CALL(axpby, &one, v, &one, Y), "x");
    guards_vector(CALL(gather, Y, v), "x");
    guards_vector(CALL(scatter, v, Y), "x");
    guards_vector(CALL(rot, &one, &one, v, Y), "x");
    guards_vector(CALL(spvv, plain, v, Y, &result, f64, &size, buffer), "x");
    refuses_with(picks, 5, CALL(gather, Y, v), "x", "entry 0 has the index 5, outside 1 to 4");
}

TEST_F(CheckedInput, Products)
{
    const auto any = Reads::any_order;
    guards(any, CALL(dcsrmv_analysis, plain, 4, 4, 10, descr, val, offsets, columns, info));
    guards(any,
           CALL(dcsrmv, plain, 4, 4, 10, &one, descr, val, offsets, columns, info, x, &one, y));
    guards(any,
           CALL(dbsrmv_analysis, by_row, plain, 4, 4, 10, descr, val, offsets, columns, 2, info));
    guards(any, CALL(dbsrmv, by_row, plain, 4, 4, 10, &one, descr, val, offsets, columns, 2, info,
                     x, &one, y));
    guards(any, CALL(dgebsrmv, by_row, plain, 4, 4, 10, &one, descr, val, offsets, columns, 2, 1, x,
                     &one, y));
    guards(any, CALL(dcsrmm, plain, plain, 4, 2, 4, 10, &one, descr, val, offsets, columns, x, 4,
                     &one, y, 4));
    guards(any, CALL(dbsrmm, by_row, plain, plain, 4, 2, 4, 10, &one, descr, val, offsets, columns,
                     2, x, 8, &one, y, 8));
    guards(any, CALL(dgemmi, plain, transposed, 2, 4, 4, 10, &one, x, 2, descr, val, offsets,
                     columns, &one, y, 2));
    for (const auto stage : {rocsparse_spmv_stage_preprocess, rocsparse_spmv_stage_compute}) {
        guards(any,
               CALL(spmv, plain, &one, A, X, &one, Y, f64, rocsparse_spmv_alg_default, stage, &size,
                    buffer),
               "mat");
    }
    rocsparse_spmv_descr settings = new_spmv_descr(memory);
    for (const auto stage : {rocsparse_v2_spmv_stage_analysis, rocsparse_v2_spmv_stage_compute}) {
        guards(any, CALL(v2_spmv, settings, &one, A, X, &one, Y, stage, size, buffer, nullptr),
               "mat");
    }
    for (const auto stage : {rocsparse_spmm_stage_preprocess, rocsparse_spmm_stage_compute}) {
        guards(any,
               CALL(spmm, plain, plain, &one, A, dense(), &one, dense(), f64,
                    rocsparse_spmm_alg_default, stage, &size, buffer),
               "mat_A");
    }
    for (const auto routine : {rocsparse_sddmm_preprocess, rocsparse_sddmm}) {
        guards(
            any,
            [&] {
                return routine(handle, plain, plain, &one, dense(), dense(), &one, A, f64,
                               rocsparse_sddmm_alg_default, buffer);
            },
            "mat_C");
    }
}

TEST_F(CheckedInput, MaskedProductJudgesOnlyWhatItReads)
{
    rocsparse_int *mask = indices({2, 4});
    rocsparse_int *ends = indices({3, 5, 9, 11});
    const Call call = CALL(dbsrxmv, by_row, plain, 2, 4, 4, 10, &one, descr, val, mask, offsets,
                           ends, columns, 2, x, &one, y);
    refuses_with(mask + 1, 5, call, "bsr_mask_ptr", "entry 1 is outside 1 to 4");
    refuses_with(ends + 3, 12, call, "bsr_end_ptr",
                 "block row 4 does not run forwards within 1 to 11");
    refuses_with(columns + 3, 5, call, "bsr_col_ind", "block row 2 has an index outside 1 to 4");
    exchange(columns, 99);
    exchange(columns + 4, 99);
    EXPECT_OK(call());
}

TEST_F(CheckedInput, CoordinatesAndEll)
{
    const Call multiply =
        CALL(dcoomv, plain, 4, 4, 10, &one, descr, val, rows, columns, x, &one, y);
    const Call compress = CALL(coo2csr, rows, 10, 4, out, base_one);
    for (const Call &call :
         {multiply, Call(CALL(dcoo2dense, 4, 4, 10, descr, val, rows, columns, y, 4)),
          Call(CALL(coosort_by_row, 4, 4, 10, rows, columns, nullptr, buffer))}) {
        refuses_with(rows + 2, 5, call, "coo_row_ind", "index 5, outside");
        refuses_with(columns + 2, 5, call, "coo_col_ind", "index 5, outside");
        EXPECT_OK(call());
    }
    refuses_with(rows + 9, 5, compress, "coo_row_ind", "entry 9 has the index 5, outside 1 to 4");
    EXPECT_OK(compress());
    exchange(rows + 5, 1);
    expect_refusal(compress, "coo_row_ind", "entry 5, in row 1, follows a later row");
    EXPECT_OK(multiply());

    rocsparse_int *ell = indices({1, 2, 3, 4, 2, -1, -1, -1});
    for (const Call &call :
         {Call(CALL(dellmv, plain, 4, 4, &one, descr, val, ell, 2, x, &one, y)),
          Call(CALL(ell2csr_nnz, 4, 4, descr, 2, ell, descr, out_offsets, &count)),
          Call(CALL(dell2csr, 4, 4, descr, 2, val, ell, descr, y, out_offsets, out))}) {
        refuses_with(ell + 6, 5, call, "ell_col_ind", "row 3 has the index 5, outside 1 to 4");
        EXPECT_OK(call());
    }
}

TEST_F(CheckedInput, HybInAnotherBase)
{
    rocsparse_hyb_mat hyb = new_hyb_mat(memory);
    guards(Reads::any_order, CALL(dcsr2hyb, 4, 4, descr, val, offsets, columns, hyb, 1,
                                  rocsparse_hyb_partition_user));
    must(rocsparse_set_mat_index_base(descr, base_zero));
    EXPECT_OK(rocsparse_dhybmv(handle, plain, &one, descr, hyb, x, &one, y));
    EXPECT_EQ(download(f64, 4, y), (Numbers{3, 4, 4, 3}));
    EXPECT_OK(rocsparse_dhyb2csr(handle, descr, hyb, y, out_offsets, out, buffer));
    EXPECT_EQ(download(typed_int, 5, out_offsets), (Integers{0, 2, 5, 8, 10}));
}

TEST_F(CheckedInput, Conversions)
{
    const auto any = Reads::any_order;
    guards(Reads::offsets, CALL(csr2coo, offsets, 10, 4, out, base_one));
    guards(Reads::offsets, CALL(csr2ell_width, 4, descr, offsets, descr, &count));
    guards(any, CALL(dcsr2ell, 4, descr, val, offsets, columns, descr, 3, y, out));
    guards(any, CALL(dcsr2csc, 4, 4, 10, val, offsets, columns, y, out, out_offsets, numeric,
                     base_one, buffer));
    guards(any, CALL(dgebsr2gebsc, 4, 4, 10, val, offsets, columns, 2, 1, y, out, out_offsets,
                     numeric, base_one, buffer));
    guards(any, CALL(dcsr2dense, 4, 4, descr, val, offsets, columns, y, 4));
    guards(any, CALL(dcsc2dense, 4, 4, descr, val, offsets, columns, y, 4), "", "column");
    guards(any, CALL(dbsr2csr, by_row, 4, 4, descr, val, offsets, columns, 2, descr, y, out_offsets,
                     out));
    guards(any, CALL(dbsrpad_value, 7, 4, 10, 2, 1, descr, val, offsets, columns));
    guards(Reads::any_order,
           CALL(csr2bsr_nnz, by_row, 4, 4, descr, offsets, columns, 2, descr, out_offsets, &count));
    guards(Reads::any_order, CALL(dcsr2bsr, by_row, 4, 4, descr, val, offsets, columns, 2, descr, y,
                                  out_offsets, out));
    guards(Reads::any_order, CALL(gebsr2gebsr_nnz, by_row, 4, 4, 10, descr, offsets, columns, 2, 1,
                                  descr, out_offsets, 1, 2, &count, buffer));
    guards(Reads::any_order, CALL(dgebsr2gebsr, by_row, 4, 4, 10, descr, val, offsets, columns, 2,
                                  1, descr, y, out_offsets, out, 1, 2, buffer));
    guards(any, CALL(csrsort, 4, 4, 10, descr, offsets, columns, nullptr, buffer));
    guards(any, CALL(cscsort, 4, 4, 10, descr, offsets, columns, nullptr, buffer), "", "column");
    guards(any,
           CALL(dcsrcolor, 4, 10, descr, val, offsets, columns, &one, &count, out, nullptr, info));
}

TEST_F(CheckedInput, GenericConversions)
{
    const host_csr M = csr({{1, 1, 0, 0}, {1, 1, 1, 0}, {0, 1, 1, 1}, {0, 0, 1, 1}});
    for (const auto format : {rocsparse_format_csc, rocsparse_format_bsr}) {
        matrix_layout layout = Variant{f64, base_one}.layout(format);
        layout.block_rows = layout.block_cols = 2;
        const stored_matrix target = upload_matrix(memory, &M, layout);
        rocsparse_spmat_descr B = new_spmat_descr(memory, &target);
        rocsparse_sparse_to_sparse_descr job = nullptr;
        must(rocsparse_create_sparse_to_sparse_descr(&job, A, B,
                                                     rocsparse_sparse_to_sparse_alg_default));
        for (const auto stage : {rocsparse_sparse_to_sparse_stage_analysis,
                                 rocsparse_sparse_to_sparse_stage_compute}) {
            guards(Reads::any_order, CALL(sparse_to_sparse, job, A, B, stage, 0, nullptr),
                   "source");
        }
        must(rocsparse_destroy_sparse_to_sparse_descr(job));
    }
    rocsparse_spmat_descr L = generic(out_offsets, 7, out);
    rocsparse_extract_descr job = nullptr;
    must(rocsparse_create_extract_descr(&job, A, L, rocsparse_extract_alg_default));
    for (const auto stage : {rocsparse_extract_stage_analysis, rocsparse_extract_stage_compute}) {
        guards(Reads::any_order, CALL(extract, job, A, L, stage, size, buffer), "source");
    }
    must(rocsparse_destroy_extract_descr(job));
}

TEST_F(CheckedInput, Pruning)
{
    const auto any = Reads::any_order;
    const double half = 0.5;
    rocsparse_int *counts = indices(Integers(4));
    guards(Reads::offsets, CALL(dnnz_compress, 4, descr, val, offsets, counts, &count, half));
    guards(any, CALL(dcsr2csr_compress, 4, 4, descr, val, offsets, columns, 10, counts, y,
                     out_offsets, out, half));
    guards(any, CALL(dprune_csr2csr_nnz, 4, 4, 10, descr, val, offsets, columns, &half, descr,
                     out_offsets, &count, buffer));
    const Call fill = CALL(dprune_csr2csr, 4, 4, 10, descr, val, offsets, columns, &half, descr, y,
                           out_offsets, out, buffer);
    guards(any, fill);
    refuses_with(out_offsets + 1, 0, fill, "csr_row_ptr_C", "row 1 runs from 1 to 0");
    guards(any, CALL(dprune_csr2csr_nnz_by_percentage, 4, 4, 10, descr, val, offsets, columns, 50,
                     descr, out_offsets, &count, info, buffer));
    guards(any, CALL(dprune_csr2csr_by_percentage, 4, 4, 10, descr, val, offsets, columns, 50,
                     descr, y, out_offsets, out, info, buffer));
}

// The matrix under test takes each operand's place in turn, beside a diagonal one.
TEST_F(CheckedInput, SumsAndSparseProducts)
{
    struct Operand {
        rocsparse_int nnz, *offsets, *columns;
        rocsparse_spmat_descr descr;
    };
    Operand diagonal{4, indices({1, 2, 3, 4, 5}), indices({1, 2, 3, 4}), nullptr};
    diagonal.descr = generic(diagonal.offsets, 4, diagonal.columns);
    for (int place = 0; place < 3; ++place) {
        Operand all[] = {diagonal, diagonal, diagonal};
        all[place] = {10, offsets, columns, A};
        const Operand a = all[0];
        const Operand b = all[1];
        const Operand d = all[2];
        const std::string name(1, "ABD"[place]);
        const auto any = Reads::any_order;
        must(rocsparse_dcsrgemm_buffer_size(
            handle, plain, plain, 4, 4, 4, &one, descr, a.nnz, a.offsets, a.columns, descr, b.nnz,
            b.offsets, b.columns, &one, descr, d.nnz, d.offsets, d.columns, info, &size));
        guards(any,
               CALL(csrgemm_nnz, plain, plain, 4, 4, 4, descr, a.nnz, a.offsets, a.columns, descr,
                    b.nnz, b.offsets, b.columns, descr, d.nnz, d.offsets, d.columns, descr,
                    out_offsets, &count, info, buffer),
               "_" + name);
        guards(any,
               CALL(csrgemm_symbolic, plain, plain, 4, 4, 4, descr, a.nnz, a.offsets, a.columns,
                    descr, b.nnz, b.offsets, b.columns, descr, d.nnz, d.offsets, d.columns, descr,
                    count, out_offsets, out, info, buffer),
               "_" + name);
        const Call values_only =
            CALL(dcsrgemm_numeric, plain, plain, 4, 4, 4, &one, descr, a.nnz, val, a.offsets,
                 a.columns, descr, b.nnz, val, b.offsets, b.columns, &one, descr, d.nnz, val,
                 d.offsets, d.columns, descr, count, y, out_offsets, out, info, buffer);
        guards(any, values_only, "_" + name);
        guards(any,
               CALL(dbsrgemm, by_row, plain, plain, 4, 4, 4, 2, &one, descr, a.nnz, val, a.offsets,
                    a.columns, descr, b.nnz, val, b.offsets, b.columns, &one, descr, d.nnz, val,
                    d.offsets, d.columns, descr, y, out_offsets, out, info, buffer),
               "_" + name);
        rocsparse_spmat_descr C = generic(out_offsets, 10, out);
        for (const auto stage : {rocsparse_spgemm_stage_nnz, rocsparse_spgemm_stage_compute}) {
            guards(any,
                   CALL(spgemm, plain, plain, &one, a.descr, b.descr, &one, d.descr, C, f64,
                        rocsparse_spgemm_alg_default, stage, &size, buffer),
                   name);
        }
        if (place == 2) continue;

        guards(Reads::any_order,
               CALL(csrgeam_nnz, 4, 4, descr, a.nnz, a.offsets, a.columns, descr, b.nnz, b.offsets,
                    b.columns, descr, out_offsets, &count),
               "_" + name);
        guards(Reads::any_order,
               CALL(dcsrgeam, 4, 4, &one, descr, a.nnz, val, a.offsets, a.columns, &one, descr,
                    b.nnz, val, b.offsets, b.columns, descr, y, out_offsets, out),
               "_" + name);
        // A descriptor takes each of these stages only once.
        const Call add_patterns = [&] {
            rocsparse_spgeam_descr sum = nullptr;
            must(rocsparse_create_spgeam_descr(&sum));
            rocsparse_status status = rocsparse_status_success;
            for (const auto stage : {rocsparse_spgeam_stage_symbolic_analysis,
                                     rocsparse_spgeam_stage_symbolic_compute}) {
                if (status != rocsparse_status_success) break;
                status =
                    rocsparse_spgeam(handle, sum, a.descr, b.descr, C, stage, 0, nullptr, nullptr);
            }
            must(rocsparse_destroy_spgeam_descr(sum));
            return status;
        };
        guards(any, add_patterns, "mat_" + name);
    }
}

TEST_F(CheckedInput, SkipsTheFactorsOfAProductWithNoColumns)
{
    exchange(columns, 0);
    must(rocsparse_dcsrgemm_buffer_size(handle, plain, plain, 4, 0, 4, &one, descr, 10, offsets,
                                        columns, descr, 0, nullptr, nullptr, nullptr, nullptr, 0,
                                        nullptr, nullptr, info, &size));
    EXPECT_OK(rocsparse_csrgemm_nnz(handle, plain, plain, 4, 0, 4, descr, 10, offsets, columns,
                                    descr, 0, nullptr, nullptr, nullptr, 0, nullptr, nullptr, descr,
                                    out_offsets, &count, info, buffer));
    EXPECT_EQ(download(typed_int, 5, out_offsets), Integers(5, 1));
}

TEST_F(CheckedInput, SolvesAndFactorisations)
{
    const auto any = Reads::any_order;
    count = 2;
    guards(any, CALL(dcsrsv_analysis, plain, 4, 10, descr, val, offsets, columns, info, force,
                     policy, buffer));
    guards(any, CALL(dcsrsv_solve, plain, 4, 10, &one, descr, val, offsets, columns, info, x, y,
                     policy, buffer));
    guards(any, CALL(dcsrsm_analysis, plain, plain, 4, 2, 10, &one, descr, val, offsets, columns, y,
                     4, info, force, policy, buffer));
    guards(any, CALL(dcsrsm_solve, plain, plain, 4, 2, 10, &one, descr, val, offsets, columns, y, 4,
                     info, policy, buffer));
    guards(any, CALL(dbsrsv_analysis, by_row, plain, 4, 10, descr, val, offsets, columns, 2, info,
                     force, policy, buffer));
    guards(any, CALL(dbsrsv_solve, by_row, plain, 4, 10, &one, descr, val, offsets, columns, 2,
                     info, x, y, policy, buffer));
    guards(any, CALL(dbsrsm_analysis, by_row, plain, plain, 4, 2, 10, descr, val, offsets, columns,
                     2, info, force, policy, buffer));
    guards(any, CALL(dbsrsm_solve, by_row, plain, plain, 4, 2, 10, &one, descr, val, offsets,
                     columns, 2, info, x, 8, y, 8, policy, buffer));
    guards(any, CALL(dcsritsv_analysis, plain, 4, 10, descr, val, offsets, columns, info, force,
                     policy, buffer));
    guards(any, CALL(dcsritsv_solve, &count, nullptr, nullptr, plain, 4, 10, &one, descr, val,
                     offsets, columns, info, x, y, policy, buffer));
    guards(any, CALL(dcsrilu0_analysis, 4, 10, descr, val, offsets, columns, info, force, policy,
                     buffer));
    guards(any, CALL(dcsrilu0, 4, 10, descr, values(), offsets, columns, info, policy, buffer));
    guards(any, CALL(dbsric0_analysis, by_row, 4, 10, descr, val, offsets, columns, 2, info, force,
                     policy, buffer));
    guards(any, CALL(dbsric0, by_row, 4, 10, descr, values(), offsets, columns, 2, info, policy,
                     buffer));

    const auto algorithm = rocsparse_itilu0_alg_default;
    guards(any, CALL(csritilu0_preprocess, algorithm, 0, 0, 4, 10, offsets, columns, base_one, f64,
                     size, buffer));
    count = 0;
    guards(any, CALL(dcsritilu0_compute, algorithm, 0, &count, 0, 4, 10, offsets, columns, val, y,
                     base_one, size, buffer));
}

TEST_F(CheckedInput, GenericSolves)
{
    for (const auto stage : {rocsparse_spsv_stage_preprocess, rocsparse_spsv_stage_compute}) {
        guards(
            Reads::any_order,
            CALL(spsv, plain, &one, A, X, Y, f64, rocsparse_spsv_alg_default, stage, &size, buffer),
            "mat");
    }
    for (const auto stage : {rocsparse_spsm_stage_preprocess, rocsparse_spsm_stage_compute}) {
        guards(Reads::any_order,
               CALL(spsm, plain, plain, &one, A, dense(), dense(), f64, rocsparse_spsm_alg_default,
                    stage, &size, buffer),
               "matA");
    }
    rocsparse_sptrsv_descr job = nullptr;
    must(rocsparse_create_sptrsv_descr(&job));
    must(rocsparse_sptrsv_set_input(handle, job, rocsparse_sptrsv_input_scalar_alpha, &one,
                                    sizeof(void *), nullptr));
    for (const auto stage : {rocsparse_sptrsv_stage_analysis, rocsparse_sptrsv_stage_compute}) {
        guards(Reads::any_order, CALL(sptrsv, job, A, X, Y, stage, size, buffer, nullptr), "A");
    }
    must(rocsparse_destroy_sptrsv_descr(job));
}

} // namespace
