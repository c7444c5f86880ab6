// sparse_to_sparse between value types.
#include "convert/generic.hpp"

namespace {

constexpr auto f16 = rocsparse_datatype_f16_r;
constexpr auto bf16 = rocsparse_datatype_bf16_r;
constexpr auto i8 = rocsparse_datatype_i8_r;
constexpr auto u8 = rocsparse_datatype_u8_r;
constexpr auto int32 = rocsparse_datatype_i32_r;
constexpr auto uint32 = rocsparse_datatype_u32_r;

class Retyping : public Generic<Library> {
protected:
    rocsparse_status convert(const Numbers &values, rocsparse_datatype from, rocsparse_datatype to)
    {
        const host_csr A = csr({values});
        const stored_matrix S = upload_matrix(memory, &A, csr_layout(from, base_zero));
        stored_matrix T = blank_target(memory, A.rows, A.cols, csr_layout(to, base_one));
        auto *source = new_spmat_descr(memory, &S);
        auto *target = new_spmat_descr(memory, &T);
        const rocsparse_status status = run(source, target, analysis);
        if (status != rocsparse_status_success) return status;
        complete_target(memory, target, &T);
        EXPECT_OK(run(source, target, compute));
        found = download(to, T.nnz, T.values);
        return status;
    }

    Numbers found;
};

TEST_F(Retyping, TakesEveryPairThatLosesOnlyRounding)
{
    const std::vector<rocsparse_datatype> types{i8,   u8,  int32, uint32, f16,
                                                bf16, f32, f64,   c32,    c64};
    // A row for each source, and a letter for each target.
    const char *allowed[] = {"y-y-yyyyyy", "-yyyyyyyyy", "--y-yyyyyy", "---yyyyyyy", "----yyyyyy",
                             "----yyyyyy", "----yyyyyy", "----yyyyyy", "--------yy", "--------yy"};
    for (size_t from = 0; from < types.size(); ++from) {
        const bool is_unsigned = types[from] == u8 || types[from] == uint32;
        const Numbers values{3, is_unsigned ? 200.0 : -100.0,
                             is_complex_type(types[from]) ? number(1, -2) : 127};
        for (size_t to = 0; to < types.size(); ++to) {
            SCOPED_TRACE(name_of(types[from]) + " to " + name_of(types[to]));
            const rocsparse_status status = convert(values, types[from], types[to]);
            if (allowed[from][to] == 'y') {
                EXPECT_OK(status);
                EXPECT_EQ(found, values);
            } else {
                EXPECT_STATUS(type_mismatch, status);
            }
        }
    }
}

TEST_F(Retyping, RoundsOnce)
{
    // By way of the nearest float, the first two would become ties, and go to the even neighbour.
    ASSERT_OK(convert({1 + 0x1p-11 + 0x1p-40, -1 - 0x3p-11 + 0x1p-40, 1 + 0x1p-11, 65519.999999,
                       1e300, 1e-300, 0x1p-24},
                      f64, f16));
    EXPECT_EQ(found, (Numbers{1 + 0x1p-10, -1 - 0x1p-10, 1, 65504, infinity, 0, 0x1p-24}));
    ASSERT_OK(convert({1 + 0x1p-8 + 0x1p-40, -1e300, not_a_number}, f64, bf16));
    EXPECT_EQ(found[0], 1 + 0x1p-7);
    EXPECT_EQ(found[1], -infinity);
    EXPECT_TRUE(std::isnan(found[2].real()));
    ASSERT_OK(convert({4294967295.0}, uint32, f64));
    EXPECT_EQ(found, Numbers{4294967295.0});
}

TEST_F(Retyping, GoesWithEveryChangeOfFormatAndWidth)
{
    const std::pair<rocsparse_datatype, rocsparse_datatype> pairs[] = {
        {f64, f32}, {f16, f64}, {f32, c64}, {c64, c32}, {i8, bf16}};
    const host_csr pattern = random_matrix(memory, 24, 30, 4, 1);
    for (int route = 0; route < format_count * format_count; ++route) {
        const auto [from, to] = pairs[route % std::size(pairs)];
        const host_csr A = with_values(pattern, from);
        const matrix_layout source = seeded_layout(route / format_count, from, route);
        const bool shuffles = source.format == rocsparse_format_csr && route % 2 == 0;
        expect_conversion(A, source, seeded_layout(route % format_count, to, route + 100),
                          shuffles);
    }
}

} // namespace
