// The typed conversions, on unsorted, repeated, padded, broken and rewritten input.
#include "convert/hard_cases.hpp"

extern "C" {
#include "common/conversions.h"
}

namespace {

class HardTyped : public HardCases {
protected:
    conversion prepare(const std::string &name, const host_csr &A, const Variant &v = {})
    {
        const conversion_kind *kind = conversion_kinds;
        while (name != kind->name) {
            ++kind;
        }
        matrix_layout from = v.layout();
        matrix_layout to = from;
        from.block_rows = to.block_cols = 2;
        from.block_cols = to.block_rows = 3;
        return prepare_conversion(memory, handle, kind, &A, from, to, A.rows);
    }

    Elements result_of(const conversion &c)
    {
        const stored_matrix &S = c.from;
        if (c.kind->way == SPARSE_TO_DENSE)
            return elements_of(S.layout.value_type, c.ld, S.rows, S.cols, c.to.values);
        if (std::string(c.kind->name) != "gebsr2gebsc") return elements_of(c.to);
        Elements untransposed;
        for (const auto &[at, value] : elements_of(c.to)) {
            untransposed[{at.second, at.first}] = value;
        }
        return untransposed;
    }

    void expect_right(conversion c)
    {
        SCOPED_TRACE(c.kind->name);
        ASSERT_OK(c.kind->fill(&c));
        EXPECT_TRUE(result_of(c) == elements_of(c.from));
    }

    int64_t last_offset(const stored_matrix &A)
    {
        return download(typed_int, lengths_of_arrays(&A).offsets, A.offsets).back();
    }
};

TEST_F(HardTyped, DuplicatesAddUpInTheDenseMatrix)
{
    host_csr A = csr({{1, 2}, {0, 5}});
    A.columns[1] = 0;
    for (const char *name : {"csr2dense", "csc2dense", "coo2dense"}) {
        conversion c = prepare(name, A);
        capture([&] { EXPECT_OK(c.kind->fill(&c)); })();
        EXPECT_EQ(download(f64, 4, c.to.values), (Numbers{3, 0, 0, 5})) << name;
    }
}

// Any other order of these terms gives another sum.
TEST_F(HardTyped, DuplicatesAddUpInTheOrderOfStorage)
{
    host_csr A = new_csr(memory, 1, 80, 80);
    A.offsets[1] = A.nnz;
    for (int entry = 0; entry < A.nnz; ++entry) {
        A.columns[entry] = entry % 2 ? 79 - entry : 3;
        A.values[entry] = entry % 2 ? 0 : entry == 0 ? 0x1p60 : entry == 76 ? -0x1p60 : 1;
    }
    for (const char *name : {"csr2dense", "coo2dense", "csr2bsr"}) {
        conversion c = prepare(name, A);
        ASSERT_OK(c.kind->fill(&c));
        EXPECT_TRUE(result_of(c) == (Elements{{{0, 3}, 1}})) << name;
    }
}

TEST_F(HardTyped, UnsortedRowsAndDuplicates)
{
    const host_csr plain = whole(random_matrix(memory, 41, 300, 20, 1));
    const host_csr repeated = with_duplicates(plain);
    for (const Variant &v :
         {Variant{f32, base_one}, {c64, base_zero, rocsparse_pointer_mode_device}}) {
        use(v);
        for (const host_csr &A :
             {repeated, shuffled_rows(memory, v.base ? &plain : &repeated, 1)}) {
            for (const char *name :
                 {"csr2coo", "coo2csr", "csr2csc", "csr2ell", "ell2csr", "csr2bsr", "csr2gebsr",
                  "csr2dense", "csc2dense", "coo2dense"}) {
                expect_right(prepare(name, A, v));
            }
        }
    }
}

TEST_F(HardTyped, UnsortedAndRepeatedBlocks)
{
    const host_csr repeated = with_duplicates(random_matrix(memory, 7, 9, 3, 1));
    const host_csr blocks = shuffled_rows(memory, &repeated, 1);
    for (const char *name : {"bsr2csr", "gebsr2csr", "gebsr2gebsc", "gebsr2gebsr"}) {
        const int64_t width = name == std::string("bsr2csr") ? 2 : 3;
        const host_csr shape = new_csr(memory, 7 * 2, 9 * width, 0);
        conversion c = prepare(name, shape);
        c.from = as_given(blocks, c.from.layout);
        must(c.kind->find_size ? c.kind->find_size(&c) : rocsparse_status_success);
        c.buffer = poisoned_buffer(memory, c.buffer_size);
        c.to.nnz = c.from.nnz * (c.kind->to == rocsparse_format_bsr ? 1 : 2 * width);
        if (c.kind->count) {
            ASSERT_OK(c.kind->count(&c));
            c.to.nnz = count_at(c.total);
        }
        allocate_entries(memory, &c.to);
        expect_right(c);
    }
}

// A symmetric pattern, another, and one with more columns than entries go three ways on a GPU.
TEST_F(HardTyped, TheOffsetsDecide)
{
    for (const host_csr &A : {whole(stencil_matrix(memory, 6, 6, 1, false, 1)),
                              whole(random_matrix(memory, 36, 300, 20, 1)),
                              whole(random_matrix(memory, 6, 9000, 2, 1))}) {
        for (const char *name : {"csr2csc", "gebsr2gebsc", "gebsr2gebsr"}) {
            conversion c = prepare(name, A, {f32, base_one});
            pad(c.from, 4200);
            if (c.kind->count) {
                ASSERT_OK(c.kind->count(&c));
                EXPECT_EQ(count_at(c.total), c.to.nnz);
            } else {
                pad(c.to, 4200);
            }
            must(c.kind->find_size(&c));
            c.buffer = poisoned_buffer(memory, c.buffer_size);
            expect_right(c);
        }
    }
}

TEST_F(HardTyped, StagesThatDoNotWaitTakeAFirstOffsetAboveTheBase)
{
    const host_csr A = whole(stencil_matrix(memory, 6, 6, 1, false, 1));
    for (const char *name :
         {"csr2csc", "gebsr2gebsc", "csr2ell", "bsr2csr", "csr2dense", "csc2dense"}) {
        conversion c = prepare(name, A);
        replace(c.from, c.from.offsets, lengths_of_arrays(&c.from).offsets, 0, 2);
        expect_right(c);
    }
}

TEST_F(HardTyped, CountsRefuseWhatIsBroken)
{
    const host_csr A = whole(random_matrix(memory, 18, 18, 4, 1));
    for (const auto mode : {rocsparse_pointer_mode_host, rocsparse_pointer_mode_device}) {
        for (const char *name : {"csr2bsr", "csr2gebsr", "gebsr2gebsr"}) {
            SCOPED_TRACE(name);
            const conversion sound = prepare(name, A, use({f64, base_one, mode}));
            const auto expect_refused = [&](bool in_offsets, int64_t position, int64_t index,
                                            const char *words) {
                conversion c = sound;
                replace(c.from, in_offsets ? c.from.offsets : c.from.col_indices,
                        in_offsets ? c.from.rows + 1 : c.from.nnz, position, index);
                expect_refusal(c.kind->fill(&c), words);
                c.to.offsets = poisoned_indices(memory, typed_int, c.to.rows + 1);
                expect_refusal(c.kind->count(&c), words);
            };
            expect_refused(true, 0, 1, "row 1 starts at 2");
            expect_refused(true, 0, -1, "row 1 starts at 0");
            expect_refused(true, 2, 1 << 20, "row 3 runs from");
            expect_refused(false, 0, sound.from.cols, "row 1 has the index");
            expect_refused(false, 0, -1, "row 1 has the index 0");
            expect_refused(false, 0, INT32_MAX - 1, "row 1 has the index");
            if (sound.kind->from == rocsparse_format_bsr)
                expect_refused(true, sound.from.rows, 1 << 20, "the last, ends at");
        }
        conversion c = prepare("csr2ell", A, {f64, base_one, mode});
        replace(c.from, c.from.offsets, A.rows + 1, 2, 1 << 20);
        if (mode == rocsparse_pointer_mode_host || waits_for_free())
            expect_refusal(c.kind->count(&c), "row 3 runs from");
        capture([&] { EXPECT_OK(c.kind->count(&c)); })();
        EXPECT_EQ(count_at(c.total), -1);
    }
}

// What cannot be refused is in plain sight: a NaN, or a last offset of -1.
TEST_F(HardTyped, OtherStagesRefuseOrSpoil)
{
    const host_csr A = whole(random_matrix(memory, 18, 18, 4, 1));
    for (const std::string name :
         {"csr2csc", "gebsr2gebsc", "csr2ell", "bsr2csr", "csr2dense", "csc2dense", "coo2dense"}) {
        for (const bool in_offsets : {false, true}) {
            SCOPED_TRACE(name + (in_offsets ? ", offsets" : ", indices"));
            conversion c = prepare(name, A, {f64, base_one});
            stored_matrix &S = c.from;
            if (in_offsets && !S.offsets) continue;
            if (in_offsets) replace(S, S.offsets, S.rows + 1, 0, -1);
            if (!in_offsets)
                replace(S, S.col_indices ? S.col_indices : S.row_indices, S.nnz, 1, -1);
            expect_refusal_if_free(c.kind->fill(&c), in_offsets ? "starts at 0" : "index 0");
            const int64_t count =
                c.kind->way == SPARSE_TO_DENSE ? 18 * 18 : lengths_of_arrays(&c.to).values;
            overwrite_values(f64, count, Numbers(count).data(), c.to.values);
            capture([&] { EXPECT_OK(c.kind->fill(&c)); })();
            EXPECT_TRUE(has_nan(f64, count, c.to.values) ||
                        (c.to.offsets && last_offset(c.to) == -1));
        }
    }
}

TEST_F(HardTyped, WildOffsetsLeadNowhereOutsideTheArrays)
{
    const host_csr A = whole(stencil_matrix(memory, 6, 6, 1, false, 1));
    for (const char *name :
         {"csr2coo", "csr2csc", "gebsr2gebsc", "csr2ell", "bsr2csr", "csr2dense"}) {
        for (const int64_t wild : {-(1 << 30), 1, 1 << 30}) {
            SCOPED_TRACE(name);
            conversion c = prepare(name, A);
            replace(c.from, c.from.offsets, c.from.rows + 1, 5, wild);
            expect_refusal_if_free(c.kind->fill(&c), "runs from");
        }
    }
}

TEST_F(HardTyped, RowsOfCooThatDoNotAscendGiveNoOffsets)
{
    Integers long_rows(200, 1);
    long_rows.back() = 2;
    for (const Integers &rows :
         {Integers{0, 1, 2, 1, 2, 2}, {1, 0}, {0, 1, 3}, {-1, 0, 1, 2}, {0, 0, 1, 3}, long_rows}) {
        const int64_t m = rows == long_rows ? 2 : 3;
        void *given = upload(typed_int, rows);
        void *offsets = poisoned_indices(memory, typed_int, m + 1);
        const auto convert = [&] {
            return call_with(rocsparse_coo2csr, handle, given, rows.size(), m, offsets, base_zero);
        };
        expect_refusal_if_free(convert(), "entry ");
        capture([&] { EXPECT_OK(convert()); })();
        EXPECT_EQ(download(typed_int, m + 1, offsets).back(), -1);
    }
}

TEST_F(HardTyped, APatternRewrittenAfterTheCount)
{
    const host_csr before = csr({{1, 2, 0, 0, 0, 0}, {3, 0, 0, 0, 0, 0}, {0, 4, 0, 0, 0, 0}});
    const host_csr after = csr({{1, 0, 2, 0, 0, 3}, {0, 0, 0, 0, 0, 0}, {0, 4, 0, 0, 0, 0}});
    for (const std::string name : {"csr2bsr", "csr2gebsr", "gebsr2gebsr", "csr2ell", "ell2csr",
                                   "dense2csr", "dense2csc", "dense2coo"}) {
        for (const bool shrinks : {false, true}) {
            SCOPED_TRACE(name);
            conversion c = prepare(name, shrinks ? after : before);
            c.from = prepare(name, shrinks ? before : after).from;
            if (c.kind->to == rocsparse_format_bsr) {
                const rocsparse_status status = c.kind->fill(&c);
                expect_refusal(status, "block row 0 has another number");
            } else if (name == "csr2ell" && shrinks) {
                expect_right(c);
            } else {
                const int64_t count = lengths_of_arrays(&c.to).values;
                overwrite_values(f64, count, Numbers(count).data(), c.to.values);
                expect_refusal_if_free(c.kind->fill(&c),
                                       name == "csr2ell" ? "row 0 has more" : "count again");
                EXPECT_TRUE(has_nan(f64, count, c.to.values));
            }
        }
    }
}

TEST_F(HardTyped, ARepeatedDiagonalBlockIsPaddedOnce)
{
    void *values = upload(f64, Numbers(16, 1));
    ASSERT_OK(TYPED(f64, bsrpad_value, handle, 1, 1, 4, 2, number(7),
                    new_mat_descr(memory, base_zero), values, upload(typed_int, {0, 3}),
                    upload(typed_int, {0, 0, 0, 0})));
    EXPECT_EQ(download(f64, 16, values), (Numbers{1, 1, 1, 7, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 1}));
}

} // namespace
