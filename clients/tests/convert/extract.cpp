#include "convert/generic.hpp"

namespace {

using ::name_of; // which the overload below would hide

template <class Base>
class Extracting : public Generic<Base> {
protected:
    using Base::handle;
    using Base::memory;
    using Generic<Base>::expect_stored;

    stored_matrix extract(const host_csr &A, matrix_layout from, matrix_layout to,
                          rocsparse_fill_mode fill, rocsparse_diag_type diagonal)
    {
        SCOPED_TRACE(description_of(from) + " to " + description_of(to));
        const stored_matrix S = upload_matrix(memory, &A, from);
        stored_matrix T = blank_target(memory, A.rows, A.cols, to);
        rocsparse_spmat_descr source = new_spmat_descr(memory, &S);
        rocsparse_spmat_descr target = new_spmat_descr(memory, &T);
        set(target, rocsparse_spmat_fill_mode, fill);
        set(target, rocsparse_spmat_diag_type, diagonal);
        rocsparse_extract_descr descr = nullptr;
        must(rocsparse_create_extract_descr(&descr, source, target, rocsparse_extract_alg_default));
        const auto run_stage = [&](rocsparse_extract_stage stage) {
            size_t size = 0;
            must(rocsparse_extract_buffer_size(handle, descr, source, target, stage, &size));
            void *buffer = poisoned_buffer(memory, size);
            this->capture([&] {
                EXPECT_OK(rocsparse_extract(handle, descr, source, target, stage, size, buffer));
            })();
        };
        EXPECT_STATUS(invalid_value, rocsparse_extract_nnz(handle, descr, &T.nnz));
        run_stage(rocsparse_extract_stage_analysis);
        must(rocsparse_extract_nnz(handle, descr, &T.nnz));
        must_hip(hipDeviceSynchronize());
        must(rocsparse_spmat_set_nnz(target, T.nnz));
        complete_target(memory, target, &T);
        run_stage(rocsparse_extract_stage_compute);
        must(rocsparse_destroy_extract_descr(descr));
        expect_stored(reference_extract(memory, &A, fill, diagonal), T);
        return T;
    }
};

using Extract = Extracting<Library>;

TEST_F(Extract, BadArgumentsAreFoundWithoutALookAtAnyDescriptor)
{
    void *dummy = dummy_pointer();
    BadArguments(rocsparse_create_extract_descr)
        .with("source", dummy)
        .with("target", dummy)
        .sweep();
    BadArguments(rocsparse_extract_buffer_size).with("source", dummy).with("target", dummy).sweep();
    BadArguments(rocsparse_extract).with("source", dummy).with("target", dummy).sweep();
    BadArguments(rocsparse_extract_nnz).sweep();
}

TEST_F(Extract, HandWorked)
{
    const host_csr A = csr({{1, 0, 2}, {0, 0, 3}, {0, 4, 0}});
    const matrix_layout layout = Variant{}.layout();
    const stored_matrix U =
        extract(A, layout, layout, rocsparse_fill_mode_upper, rocsparse_diag_type_unit);
    EXPECT_EQ(download(f64, U.nnz, U.values), (Numbers{2, 3}));
}

TEST_F(Extract, ValuesOfEverySizeInSplitRows)
{
    const host_csr split = matrix_with_row_lengths(memory, 3, 2500, Integers{9, 2400, 5}.data(), 1);
    for (const auto type : type_of_each_size) {
        const matrix_layout layout = Variant{type}.layout();
        extract(with_values(split, type), layout, layout, rocsparse_fill_mode_upper,
                rocsparse_diag_type_unit);
    }
}

TEST_F(Extract, KeepsDuplicatesAndTheOrderOfRows)
{
    host_csr A = csr({{1, 2, 3}, {4, 5, 6}, {7, 8, 9}});
    const Integers columns{2, 0, 0, 1, 2, 0, 1, 1, 0};
    std::copy(columns.begin(), columns.end(), A.columns);
    const matrix_layout layout = Variant{}.layout();
    const stored_matrix L =
        extract(A, layout, layout, rocsparse_fill_mode_lower, rocsparse_diag_type_non_unit);
    EXPECT_EQ(download(f64, L.nnz, L.values), (Numbers{2, 3, 4, 6, 7, 8, 9}));
}

struct Triangle {
    rocsparse_format format;
    rocsparse_fill_mode fill;
    rocsparse_diag_type diagonal;
    uint64_t seed; // of the bases and index types
};

std::string name_of(const Triangle &triangle)
{
    return joined({name_of(triangle.format), name_of(triangle.fill), name_of(triangle.diagonal)});
}

std::vector<Triangle> each_triangle(rocsparse_format with_diagonal, rocsparse_format without)
{
    return {{with_diagonal, rocsparse_fill_mode_lower, rocsparse_diag_type_non_unit, 0},
            {with_diagonal, rocsparse_fill_mode_upper, rocsparse_diag_type_non_unit, 1},
            {without, rocsparse_fill_mode_lower, rocsparse_diag_type_unit, 2},
            {without, rocsparse_fill_mode_upper, rocsparse_diag_type_unit, 3}};
}

std::vector<Pairing<Triangle>> triangles_of_matrices()
{
    return {
        {{"no_rows", "no_columns", "no_entries", "one_column", "one_huge_row", "mostly_empty",
          "exactly_one_tile", "fullest_tile", "wide_rows", "blocks", "power_law"},
         each_triangle(rocsparse_format_csc, rocsparse_format_csr)},
        {{"one_entry", "barely_split", "stencil"},
         each_triangle(rocsparse_format_csr, rocsparse_format_csc)},
    };
}

using ExtractOn = Extracting<InCases<Triangle>>;
RUN_CASES(ExtractOn, cases_on_matrices(triangles_of_matrices()));

TEST_P(ExtractOn, ExtractsEachTriangle)
{
    const auto [format, fill, diagonal, seed] = choice();
    extract(matrix(f32), seeded_layout(format, f32, seed), seeded_layout(format, f32, seed + 4),
            fill, diagonal);
}

} // namespace
