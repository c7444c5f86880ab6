// Patterns as programs bring them: in any order, with duplicates and spare room, broken, or
// rewritten after the analysis.
#include "solve/solver.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace solving {
namespace {

struct Entry {
    int64_t row, column;
    Numbers values; // a row-major block, or one scalar
};

// A square matrix, whose entries are stored in this order as far as a format allows.
struct Listing {
    int64_t rows, dim;
    std::vector<Entry> entries;
};

Listing listing_of(const host_csr &H, int64_t dim)
{
    Listing list{H.rows / dim, dim, {}};
    for (int64_t row = 0; row < list.rows; ++row) {
        const int64_t *offsets = H.offsets + row * dim;
        for (int64_t first = 0; first < offsets[1] - offsets[0]; first += dim) {
            Entry entry{row, H.columns[offsets[0] + first] / dim, {}};
            for (int64_t i = 0; i < dim * dim; ++i) {
                entry.values.push_back(H.values[offsets[i / dim] + first + i % dim]);
            }
            list.entries.push_back(entry);
        }
    }
    return list;
}

Listing shuffled(Listing list)
{
    std::shuffle(list.entries.begin(), list.entries.end(), std::mt19937(1));
    return list;
}

// Each third entry, and each on the diagonal, becomes two halves in a row.
Listing split(const Listing &list)
{
    Listing result{list.rows, list.dim, {}};
    for (size_t i = 0; i < list.entries.size(); ++i) {
        Entry entry = list.entries[i];
        if (i % 3 == 0 || entry.row == entry.column) {
            for (number &value : entry.values) {
                value /= 2;
            }
            result.entries.push_back(entry);
        }
        result.entries.push_back(entry);
    }
    return result;
}

// Another pattern that fills the same arrays, and is as well conditioned.
Listing renumbered(Listing list)
{
    Integers numbers(list.rows);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::shuffle(numbers.begin(), numbers.end(), std::mt19937(2));
    for (Entry &entry : list.entries) {
        entry = {numbers[entry.row], numbers[entry.column], entry.values};
    }
    std::sort(list.entries.begin(), list.entries.end(), [](const Entry &a, const Entry &b) {
        return std::pair(a.row, a.column) < std::pair(b.row, b.column);
    });
    return list;
}

// The arrays of a listing, with zero-based indices.
struct Arrays {
    Integers offsets, row_indices, col_indices;
    Numbers values;
    int64_t width = 0;
};

constexpr int64_t padding = INT32_MIN; // of ELL, whatever the base

Arrays arrays_of(Listing list, rocsparse_format format)
{
    Arrays A;
    const bool is_csc = format == rocsparse_format_csc;
    const bool is_coo = format == rocsparse_format_coo || format == rocsparse_format_coo_aos;
    const auto line = [&](const Entry &entry) { return is_csc ? entry.column : entry.row; };
    Integers lengths(list.rows);
    for (const Entry &entry : list.entries) {
        A.width = std::max(A.width, ++lengths[line(entry)]);
    }
    if (format == rocsparse_format_ell) {
        A.col_indices.assign(A.width * list.rows, padding);
        A.values.assign(A.width * list.rows, not_a_number);
        for (const Entry &entry : list.entries) {
            const int64_t slot = (A.width - lengths[entry.row]--) * list.rows + entry.row;
            A.col_indices[slot] = entry.column;
            A.values[slot] = entry.values[0];
        }
        return A;
    }
    if (!is_coo) {
        std::stable_sort(list.entries.begin(), list.entries.end(),
                         [&](const Entry &a, const Entry &b) { return line(a) < line(b); });
        A.offsets = {0};
        std::partial_sum(lengths.begin(), lengths.end(), std::back_inserter(A.offsets));
    }
    for (const Entry &entry : list.entries) {
        if (is_coo || is_csc) A.row_indices.push_back(entry.row);
        if (format == rocsparse_format_coo_aos) A.row_indices.push_back(entry.column);
        if (format != rocsparse_format_coo_aos && !is_csc) A.col_indices.push_back(entry.column);
        A.values.insert(A.values.end(), entry.values.begin(), entry.values.end());
    }
    return A;
}

Integers &indices_of(Arrays &A)
{
    return A.col_indices.empty() ? A.row_indices : A.col_indices;
}

class SolvePatterns : public WithSolver<Library> {
protected:
    static int64_t dim_of(rocsparse_format format)
    {
        return format == rocsparse_format_bsr ? 2 : 1;
    }

    Listing listing(const Variant &v, rocsparse_format format)
    {
        return listing_of(small(v, static_cast<int>(dim_of(format))), dim_of(format));
    }

    host_csr matrix_of(const Listing &list)
    {
        std::vector<triplet> scalars;
        for (const Entry &entry : list.entries) {
            for (int64_t i = 0; i < list.dim * list.dim; ++i) {
                scalars.push_back({entry.row * list.dim + i / list.dim,
                                   entry.column * list.dim + i % list.dim, entry.values[i]});
            }
        }
        const int64_t rows = list.rows * list.dim;
        return csr_from_triplets(memory, rows, rows, static_cast<int64_t>(scalars.size()),
                                 scalars.data());
    }

    stored_matrix store(const Variant &v, rocsparse_format format, int64_t rows,
                        const Arrays &arrays)
    {
        const auto put = [&](rocsparse_indextype type, Integers indices) {
            for (int64_t &index : indices) {
                index = index == padding ? -1 : index + v.base;
            }
            return indices.empty() ? nullptr : upload(type, indices);
        };
        stored_matrix A{};
        A.layout = layout_of(v, format);
        A.rows = A.cols = rows;
        A.nnz = static_cast<int64_t>(arrays.values.size()) / dim_of(format) / dim_of(format);
        A.width = arrays.width;
        A.offsets = put(A.layout.offset_type, arrays.offsets);
        A.row_indices = put(A.layout.index_type, arrays.row_indices);
        A.col_indices = put(A.layout.index_type, arrays.col_indices);
        A.values = upload(v.type, arrays.values);
        return A;
    }

    void overwrite(const Variant &v, const stored_matrix &A, const Arrays &arrays)
    {
        const stored_matrix from = store(v, A.layout.format, A.rows, arrays);
        const auto copy = [](void *to, const void *source, size_t bytes) {
            if (bytes > 0) must_hip(hipMemcpy(to, source, bytes, hipMemcpyDeviceToDevice));
        };
        const auto size = [](rocsparse_indextype type) { return type == i64 ? 8 : 4; };
        copy(A.offsets, from.offsets, arrays.offsets.size() * size(A.layout.offset_type));
        copy(A.row_indices, from.row_indices, arrays.row_indices.size() * size(v.index_type));
        copy(A.col_indices, from.col_indices, arrays.col_indices.size() * size(v.index_type));
        copy(A.values, from.values, arrays.values.size() * value_size(v.type));
        must_hip(hipDeviceSynchronize());
    }

    // Each variant meets each format. Shapes and operands take turns.
    void for_cases(
        const std::function<void(const Variant &, rocsparse_format, Shape, Operands)> &body)
    {
        int turn = 0;
        for_variants(some_variants(Api::generic), [&](const Variant &v) {
            for (const auto format : formats) {
                const Shape s = shape(turn * 5 + turn / 12);
                const Operands operands = some_operands()[(turn + turn / 6) % 6];
                SCOPED_TRACE(
                    joined({name_of(format), name_of(s), counted(operands.sides, "sides")}));
                body(v, format, s, operands);
                ++turn;
            }
        });
    }

    void check(const Variant &v, const stored_matrix &stored, const host_csr &H, Shape s,
               Operands operands)
    {
        const auto A = describe(stored, s);
        Solver solver = solver_for(v, H.rows, operands);
        ASSERT_OK(analyse(solver, v, A, s.operation));
        ASSERT_OK(solver.solve(A));
        expect_solved(solver, v, triangle(H, s));
        EXPECT_EQ(solver.positions(), Integers(operands.members, -1));
    }

    // With as many sweeps as make Jacobi's method exact.
    rocsparse_status iterate(const Variant &v, rocsparse_spmat_descr A, Shape s, void *values,
                             rocsparse_int unknowns, rocsparse_spitsv_stage stage)
    {
        const auto x = new_dnvec_descr(memory, v.type, unknowns, values);
        return rocsparse_spitsv(handle, &unknowns, nullptr, nullptr, s.operation, scalar(v, alpha),
                                A, x, x, v.type, rocsparse_spitsv_alg_default, stage, nullptr,
                                nullptr);
    }

    Numbers spsv(rocsparse_spmat_descr A, const Numbers &b, bool analyses = true)
    {
        const auto size = static_cast<int64_t>(b.size());
        void *result = poisoned_values(memory, f64, size);
        const auto x = new_dnvec_descr(memory, f64, size, upload(f64, b));
        const auto y = new_dnvec_descr(memory, f64, size, result);
        for (const auto stage : {rocsparse_spsv_stage_preprocess, rocsparse_spsv_stage_compute}) {
            if (stage == rocsparse_spsv_stage_preprocess && !analyses) continue;
            EXPECT_OK(rocsparse_spsv(handle, plain, scalar({}, 1), A, x, y, f64,
                                     rocsparse_spsv_alg_default, stage, nullptr, nullptr));
        }
        return download(f64, size, result);
    }

    void expect_one_two_three(const Numbers &x, double factor = 1)
    {
        for (int i = 0; i < 3; ++i) {
            EXPECT_NEAR(x[i].real(), factor * (i + 1), 1e-15);
        }
    }
};

TEST_F(SolvePatterns, CooListedByColumn)
{
    const Arrays L{{}, {0, 1, 2, 1, 2, 2}, {0, 0, 0, 1, 1, 2}, {4, 1, 2, 5, 3, 9}};
    expect_one_two_three(
        spsv(describe(store({}, rocsparse_format_coo, 3, L), shape(0)), {4, 11, 35}));
}

TEST_F(SolvePatterns, RowsThatStartWithTheirDiagonal)
{
    const Arrays F{{0, 3, 6, 9}, {}, {0, 1, 2, 1, 0, 2, 2, 0, 1}, {4, 1, 2, 5, 1, 3, 9, 2, 3}};
    const auto A = describe(store({}, rocsparse_format_csr, 3, F), {plain, upper, non_unit});
    expect_one_two_three(spsv(A, {12, 19, 27}));
    const auto unsorted = rocsparse_storage_mode_unsorted;
    must(
        rocsparse_spmat_set_attribute(A, rocsparse_spmat_storage_mode, &unsorted, sizeof unsorted));
    expect_one_two_three(spsv(A, {12, 19, 27}));
}

TEST_F(SolvePatterns, EntriesInAnyOrder)
{
    for_cases([&](const Variant &v, rocsparse_format format, Shape s, Operands operands) {
        const Listing list = shuffled(listing(v, format));
        check(v, store(v, format, list.rows, arrays_of(list, format)), matrix_of(list), s,
              operands);
    });
}

TEST_F(SolvePatterns, DuplicatesAddUp)
{
    bool shuffles = false;
    for_cases([&](const Variant &v, rocsparse_format format, Shape s, Operands operands) {
        const Listing whole = listing(v, format);
        if (format == formats[0]) shuffles = !shuffles;
        const Listing list = shuffles ? shuffled(split(whole)) : split(whole);
        operands.members = shuffles ? 1 : 2;
        check(v, store(v, format, list.rows, arrays_of(list, format)), matrix_of(whole), s,
              operands);
    });
}

TEST_F(SolvePatterns, DuplicatesThatCancelAreAZeroPivot)
{
    Typed t(memory, handle, {}, csr({{1, 0}, {1, 1}}));
    t.A = store({}, rocsparse_format_csr, 2, {{0, 1, 3}, {}, {0, 1, 1}, {1, 2, -2}});
    ASSERT_OK(t.analyse());
    EXPECT_FALSE(is_finite(t.solved({1, 1})[1]));
    EXPECT_EQ(t.pivot(), 1);
}

TEST_F(SolvePatterns, TheOffsetsDecide)
{
    for_cases([&](const Variant &v, rocsparse_format format, Shape s, Operands operands) {
        const Listing list = listing(v, format);
        Arrays arrays = arrays_of(list, format);
        if (arrays.offsets.empty()) return;
        indices_of(arrays).insert(indices_of(arrays).end(), {0, -7, 1000000});
        arrays.values.resize(arrays.values.size() + 3 * list.dim * list.dim, not_a_number);
        check(v, store(v, format, list.rows, arrays), matrix_of(list), s, operands);
    });
}

// Each of these breaks a pattern.
std::vector<std::function<void(Arrays &, int64_t)>> faults(bool has_offsets)
{
    std::vector<std::function<void(Arrays &, int64_t)>> list = {
        [](Arrays &A, int64_t rows) { indices_of(A).back() = rows; },
        [](Arrays &A, int64_t) { indices_of(A)[indices_of(A).size() / 2] = -5; },
        [](Arrays &A, int64_t) {
            (A.row_indices.empty() ? A.col_indices : A.row_indices)[0] = INT32_MAX - 1;
        },
    };
    if (!has_offsets) return list;
    list.emplace_back([](Arrays &A, int64_t) { A.offsets[0] = -1; });
    list.emplace_back([](Arrays &A, int64_t) { ++A.offsets.back(); });
    list.emplace_back([](Arrays &A, int64_t) { A.offsets[4] = INT32_MAX - 1; });
    list.emplace_back([](Arrays &A, int64_t) { std::swap(A.offsets[2], A.offsets[3]); });
    return list;
}

// A GPU checks the slices in the middle of 32-bit arrays in another way than those at their ends.
TEST_F(SolvePatterns, OneFlawInTheMiddleOfLongArraysIsSeen)
{
    constexpr int64_t rows = 1100;
    Arrays sound{{0, 1}, {}, {0}, {4}};
    for (int64_t row = 1; row < rows; ++row) {
        sound.col_indices.insert(sound.col_indices.end(), {row - 1, row});
        sound.values.insert(sound.values.end(), {1, 3});
        sound.offsets.push_back(2 * row + 1);
    }
    for (const int64_t row : {512, 700, 1023}) {
        SCOPED_TRACE(row);
        Variant v{};
        v.base = row == 700 ? base_one : base_zero;
        Arrays unsorted = sound;
        std::swap(unsorted.col_indices[2 * row - 1], unsorted.col_indices[2 * row]);
        std::swap(unsorted.values[2 * row - 1], unsorted.values[2 * row]);
        const auto A = describe(store(v, rocsparse_format_csr, rows, unsorted), shape(0));
        EXPECT_EQ(spsv(A, Numbers(rows, 4)), Numbers(rows, 1));

        std::vector<Arrays> broken(5, sound);
        broken[0].col_indices[2 * row] = rows;
        broken[1].col_indices[2 * row - 1] = -1;
        broken[2].offsets[row] = -1;
        broken[3].offsets[row] = INT32_MAX - 1;
        broken[4].offsets[row] = sound.offsets[row + 1] + 1;
        for (const Arrays &arrays : broken) {
            const auto B = describe(store(v, rocsparse_format_csr, rows, arrays), shape(0));
            Solver solver = solver_for(v, rows, some_operands().front());
            EXPECT_STATUS(invalid_value, analyse(solver, v, B, plain));
        }
    }
}

TEST_F(SolvePatterns, TheAnalysisRefusesBrokenOnes)
{
    for_cases([&](const Variant &v, rocsparse_format format, Shape s, Operands operands) {
        const Listing list = listing(v, format);
        const Arrays sound = arrays_of(list, format);
        Solver solver = solver_for(v, list.rows * list.dim, operands);
        for (const auto &spoil : faults(!sound.offsets.empty())) {
            Arrays arrays = sound;
            spoil(arrays, list.rows);
            const auto A = describe(store(v, format, list.rows, arrays), s);
            EXPECT_STATUS(invalid_value, analyse(solver, v, A, s.operation));
        }
    });
}

TEST_F(SolvePatterns, TheWrongBaseIsRefusedByRow)
{
    Typed t(memory, handle, {f64, base_one}, csr({{1, 0}, {1, 1}}));
    must(rocsparse_set_mat_index_base(t.descr, base_zero));
    EXPECT_STATUS(invalid_value, t.analyse());
    EXPECT_NE(std::string(rocsparse_ext_last_error()).find("row 0"), std::string::npos);
}

// A captured solve has the device's own verdict alone, on a CPU too.
TEST_F(SolvePatterns, ARewrittenPatternIsSolvedAsItIsNow)
{
    for (const bool is_captured : {false, true}) {
        int turn = is_captured;
        for_cases([&](const Variant &v, rocsparse_format format, Shape s, Operands operands) {
            const Listing first = turn % 3 ? listing(v, format) : split(listing(v, format));
            const Listing second = turn % 2 ? shuffled(renumbered(first)) : renumbered(first);
            const bool is_diagonal = ++turn % 5 == 0;
            operands.members = turn % 4 ? 1 : 2;
            const host_csr H = matrix_of(second);
            const stored_matrix stored = store(v, format, first.rows, arrays_of(first, format));
            const auto A = describe(stored, s);
            Solver solver = solver_for(v, H.rows, operands);
            if (is_diagonal) solver.set(rocsparse_solve_mode_diagonal);
            ASSERT_OK(analyse(solver, v, A, s.operation));
            std::function<void()> solve = [&] { EXPECT_OK(solver.solve(A)); };
            if (is_captured) solve = capture(solve);
            overwrite(v, stored, arrays_of(second, format));
            for (int round = operands.is_in_place; round < 2; ++round) {
                solve();
                expect_solved(solver, v,
                              is_diagonal ? reference_diagonal(memory, &H, s.operation, false)
                                          : triangle(H, s),
                              operands.members - 1);
            }
            EXPECT_EQ(solver.positions(), Integers(operands.members, -1));
        });
    }
}

TEST_F(SolvePatterns, OneThatIsBrokenAfterwardsIsRefusedOrGivesNan)
{
    int turn = 0;
    for_cases([&](const Variant &v, rocsparse_format format, Shape s, Operands operands) {
        const Listing list = listing(v, format);
        Arrays arrays = arrays_of(list, format);
        const stored_matrix stored = store(v, format, list.rows, arrays);
        const auto A = describe(stored, s);
        Solver solver = solver_for(v, list.rows * list.dim, operands);
        ASSERT_OK(analyse(solver, v, A, s.operation));
        const auto replay = capture([&] { EXPECT_OK(solver.solve(A)); });
        const auto spoilers = faults(!arrays.offsets.empty());
        spoilers[turn++ % spoilers.size()](arrays, list.rows);
        overwrite(v, stored, arrays);
        replay();
        const Numbers x = download(v.type, solver.X.size(), solver.solution(0));
        EXPECT_FALSE(std::all_of(x.begin(), x.end(), is_finite));
        const rocsparse_status status = solver.solve(A);
        if (status != rocsparse_status_success) {
            EXPECT_STATUS(invalid_value, status);
        }
    });
}

TEST_F(SolvePatterns, JacobiTakesAnyOrderAndFollowsARewrite)
{
    int turn = 0;
    for_variants({variant_of(Api::generic, c32)}, [&](const Variant &v) {
        for (const auto format : formats) {
            const Shape s = shape(5 * turn++);
            const Listing first = shuffled(split(listing(v, format)));
            const stored_matrix stored = store(v, format, first.rows, arrays_of(first, format));
            const auto A = describe(stored, s);
            const auto rows = static_cast<int>(first.rows * first.dim);
            const number *b = random_values(memory, v.type, rows, 3);
            void *x = upload_values(memory, v.type, rows, b);
            ASSERT_OK(iterate(v, A, s, x, rows, rocsparse_spitsv_stage_preprocess));
            for (const Listing &list : {first, renumbered(first)}) {
                overwrite(v, stored, arrays_of(list, format));
                overwrite_values(v.type, rows, b, x);
                ASSERT_OK(iterate(v, A, s, x, rows, rocsparse_spitsv_stage_compute));
                expect_solution(v, triangle(matrix_of(list), s), b,
                                download(v.type, rows, x).data());
            }
        }
    });
}

// The arrays span several slices of the fingerprint, and one index changes.
TEST_F(SolvePatterns, AChangeAnywhereIsNoticed)
{
    const int64_t rows = 700;
    Listing list{rows, 1, {}};
    for (int64_t row = 0; row < rows; ++row) {
        if (row > 1) list.entries.push_back({row, 0, {1}});
        list.entries.push_back({row, row, {1}});
    }
    Numbers b(rows, 0);
    b[1] = 1;
    for (const auto format : {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo}) {
        const stored_matrix stored = store({}, format, rows, arrays_of(list, format));
        const auto A = describe(stored, shape(0));
        for (const int64_t row : {int64_t{2}, rows / 2, rows - 1}) {
            overwrite({}, stored, arrays_of(list, format));
            EXPECT_EQ(spsv(A, b), b);
            Listing changed = list;
            changed.entries[2 * row - 2].column = 1;
            overwrite({}, stored, arrays_of(changed, format));
            Numbers x = b;
            x[row] = -1;
            EXPECT_EQ(spsv(A, b, false), x);
        }
    }
}

TEST_F(SolvePatterns, PivotsAreThoseOfTheRewrittenPattern)
{
    const Arrays whole{{0, 1, 3}, {}, {0, 0, 1}, {1, 1, 1}};
    const Arrays lacking{{0, 2, 3}, {}, {0, 1, 0}, {1, 1, 1}};
    for (const bool lacks_first : {false, true}) {
        const auto stored = store({}, rocsparse_format_csr, 2, lacks_first ? lacking : whole);
        const auto A = describe(stored, shape(0));
        Solver solver = solver_for({}, 2, {});
        ASSERT_OK(analyse(solver, {}, A));
        overwrite({}, stored, lacks_first ? whole : lacking);
        ASSERT_OK(solver.solve(A));
        EXPECT_EQ(solver.positions(), Integers{lacks_first ? -1 : 1});
        EXPECT_EQ(solver.kinds(), Integers{lacks_first ? rocsparse_singularity_none
                                                       : rocsparse_singularity_symbolic});
    }
}

TEST_F(SolvePatterns, TheReusePolicyKeepsOnlyTheSamePattern)
{
    const Typed t(memory, handle, {}, csr({{2, 0, 0}, {1, 2, 0}, {1, 0, 2}}));
    const auto analyses = [&] {
        size_t scratch = 0;
        EXPECT_OK(rocsparse_ext_get_peak_scratch(handle, &scratch));
        EXPECT_OK(t.analyse(plain, reuse));
        EXPECT_OK(rocsparse_ext_get_peak_scratch(handle, &scratch));
        return scratch > 0;
    };
    EXPECT_TRUE(analyses());
    EXPECT_FALSE(analyses());
    overwrite({}, t.A, {{0, 1, 3, 5}, {}, {0, 0, 1, 1, 2}, {2, 1, 2, 1, 2}});
    EXPECT_TRUE(analyses());
    EXPECT_EQ(t.solved({2, 5, 8}), (Numbers{1, 2, 3}));
}

TEST_F(SolvePatterns, NewPointersNeedNoNewAnalysis)
{
    const auto format = rocsparse_format_csr;
    const auto A = generic({}, csr({{4, 0, 0}, {1, 5, 0}, {2, 3, 9}}), format, shape(0));
    const auto point_at = [&](const Arrays &arrays) {
        const stored_matrix other = store({}, format, 3, arrays);
        must(rocsparse_csr_set_pointers(A, other.offsets, other.col_indices, other.values));
    };
    expect_one_two_three(spsv(A, {4, 11, 35}));
    point_at({{0, 1, 3, 6}, {}, {0, 0, 1, 0, 1, 2}, {8, 2, 10, 4, 6, 18}});
    expect_one_two_three(spsv(A, {4, 11, 35}, false), 0.5);
    point_at({{0, 3, 4, 6}, {}, {0, 1, 2, 1, 1, 2}, {1, 7, 7, 1, 1, 1}});
    expect_one_two_three(spsv(A, {1, 2, 5}, false));
}

} // namespace
} // namespace solving
