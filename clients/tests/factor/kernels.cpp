// The two kernels for CSR on a GPU. Small matrices have thin levels, and so go by strips. The
// kernel for wide levels also takes any matrix that lacks a diagonal entry.
#include "factor/batches.hpp"

#include <numeric>

namespace {

class FactorKernels : public Batching<Library> {
protected:
    // H, and a last row with no entries, on which nothing depends.
    host_csr with_empty_row(const host_csr &H)
    {
        host_csr larger = H;
        larger.rows = larger.cols = H.rows + 1;
        larger.offsets = static_cast<int64_t *>(host_allocate(memory, H.rows + 2, sizeof(int64_t)));
        *std::copy_n(H.offsets, H.rows + 1, larger.offsets) = H.nnz;
        return larger;
    }

    // The members of a batch differ by powers of 2.
    void check(rocsparse_datatype type, Method method, host_csr H, int count = 1)
    {
        SCOPED_TRACE(joined({type_name(type), name_of(method), counted(count, "members")}));
        std::vector<Numbers> members(count, Numbers(H.values, H.values + H.nnz));
        for (int member = 1; member < count; ++member) {
            for (number &value : members[member]) {
                value *= 1 << member;
            }
        }
        for (const host_csr &posed : {H, with_empty_row(H)}) {
            SCOPED_TRACE(posed.rows == H.rows ? "by strips" : "as for wide levels");
            const Batch B = pose(variant_of(Api::generic, type), method, posed, members);
            factorise(B);
            for (int member = 0; member < count; ++member) {
                H.values = members[member].data();
                expect_near(type, reference(method, H), factors(B, member),
                            8 * (6 + 2 * std::sqrt(static_cast<double>(H.rows))));
            }
        }
    }

    // A chain, in which those rows and their columns are nearly full.
    host_csr with_hubs(int64_t rows, const Integers &hubs, rocsparse_datatype type = f64)
    {
        std::vector<triplet> entries;
        for (int64_t i = 1; i < rows; ++i) {
            entries.push_back({i, i - 1, 1});
            for (const int64_t hub : hubs) {
                if (i % 16 != 0) entries.push_back({hub, i, 1});
            }
        }
        const auto count = static_cast<int64_t>(entries.size());
        return well_conditioned(
            memory, type, csr_from_triplets(memory, rows, rows, count, entries.data()), rows, true);
    }
};

TEST_F(FactorKernels, EveryTypeAndMethodAloneAndInABatch)
{
    for (const auto type : {f32, f64, c32, c64}) {
        const host_csr A = stencil_matrix(memory, 3, 3, 2, true, 1);
        for (const Method method : all_methods) {
            for (const int count : {1, 2}) {
                check(type, method, well_conditioned(memory, type, A, A.rows), count);
            }
        }
    }
}

// Rows with no match, with matches on the diagonal alone, and with many; in one chunk or several.
// The pivot rows of the widest band have one strip or two.
TEST_F(FactorKernels, StencilsAndBands)
{
    Integers distances(81);
    std::iota(distances.begin(), distances.end(), -40);
    for (const host_csr &A :
         {stencil_matrix(memory, 5, 4, 4, false, 1), stencil_matrix(memory, 4, 4, 4, true, 1),
          stencil_matrix(memory, 3, 3, 3, true, 3), band(memory, 100, distances),
          band(memory, 100, {-30, -9, -2, -1, 0, 7}),
          band(memory, 100, {-3, 0, 1, 2, 3, 4, 5, 6})}) {
        for (const Method method : {Method::ilu0, Method::ic0}) {
            check(f64, method, well_conditioned(memory, f64, A, 100));
        }
    }
}

// The hubs have more strips than one list holds, and are too long for short rows to walk. Those of
// the larger matrix do not fit in shared memory.
TEST_F(FactorKernels, LongRowsMeetShortOnes)
{
    for (const int64_t rows : {250, 400}) {
        for (const Method method : all_methods) {
            check(f64, method, with_hubs(rows, {1, rows / 3}));
        }
    }
}

// A row that waits for a value takes these bits for "not yet".
TEST_F(FactorKernels, ValuesWhoseBitsAreAllOnesAreNansLikeOthers)
{
    for (const auto &[type, rows] : {std::pair{f32, 20}, {c64, 20}, {f64, 300}}) {
        for (const Method method : all_methods) {
            const Batch B = pose({type}, method, with_hubs(rows, {1}, type));
            must_hip(hipMemset(B.A.values, 0xff, B.H.nnz * value_size(type)));
            const Numbers found = factorise(B);
            EXPECT_TRUE(std::all_of(found.begin(), found.end(), is_nan));
        }
    }
}

} // namespace
