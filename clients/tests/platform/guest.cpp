// The library is a guest in its process: it leaves the program's state alone, and lives by the
// program's limits.
#include "support/on_cpu.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cfenv>
#include <fstream>
#include <numeric>
#include <thread>

namespace {

// y = 0.1 x for x of threes, in plain host memory, and large enough for threads.
class Scaling {
public:
    Scaling()
    {
        std::iota(indices.begin(), indices.end(), 0);
        must(rocsparse_create_mat_descr(&descr));
    }
    Scaling(const Scaling &) = delete;
    Scaling &operator=(const Scaling &) = delete;
    ~Scaling() { must(rocsparse_destroy_mat_descr(descr)); }

    // Whether the call succeeds, and each element is that number.
    bool gives(double expected, rocsparse_operation op = plain)
    {
        const double one = 1;
        const double zero = 0;
        std::fill(y.begin(), y.end(), not_a_number);
        rocsparse_handle handle = nullptr;
        must(rocsparse_create_handle(&handle));
        const rocsparse_status status =
            rocsparse_dcsrmv(handle, op, rows, rows, rows, &one, descr, values.data(),
                             indices.data(), indices.data(), nullptr, x.data(), &zero, y.data());
        must(rocsparse_destroy_handle(handle));
        return status == rocsparse_status_success &&
               std::count(y.begin(), y.end(), expected) == rows;
    }

private:
    static constexpr int rows = 400000;
    std::vector<rocsparse_int> indices = std::vector<rocsparse_int>(rows + 1);
    std::vector<double> values = std::vector<double>(rows, 0.1);
    std::vector<double> x = std::vector<double>(rows, 3);
    std::vector<double> y = std::vector<double>(rows);
    rocsparse_mat_descr descr = nullptr;
};

constexpr double rounded_up = 0x1.3333333333334p-2; // which is the nearest, too
constexpr double rounded_down = 0x1.3333333333333p-2;

bool holds_in_child(const std::function<bool()> &check)
{
    const pid_t child = fork();
    if (child == 0) {
        alarm(60); // ends a hang
        _exit(check() ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status == 0;
}

// A number of /proc/self/status.
int64_t own_status(const std::string &field)
{
    std::ifstream status("/proc/self/status");
    int64_t value = 0;
    for (std::string word; status >> word;) {
        if (word == field + ":") status >> value;
    }
    return value;
}

using GuestOnCpu = OnCpu<Library>;

TEST_F(GuestOnCpu, GoesOnWithThreadsAfterAFork)
{
    Scaling product;
    ASSERT_TRUE(product.gives(rounded_up));
    EXPECT_TRUE(holds_in_child([&] {
        const std::string from(8 << 20, 'x');
        std::string to(from.size(), ' ');
        must_hip(hipMemcpy(to.data(), from.data(), from.size(), hipMemcpyDefault));
        return to == from && product.gives(rounded_up) && product.gives(rounded_up, transposed) &&
               own_status("Threads") >= 5 &&
               holds_in_child([&] { return product.gives(rounded_up); });
    }));
    EXPECT_TRUE(product.gives(rounded_up));
}

TEST_F(GuestOnCpu, StartsOnlyItsTeamInTheChildOfAProcessWithoutThreads)
{
    if (is_sanitized()) GTEST_SKIP() << "a sanitizer may have a thread of its own";
    const auto leads_its_team = [] {
        use_threads(3);
        return Scaling().gives(rounded_up) && own_status("Threads") == 3 &&
               holds_in_child([] { return Scaling().gives(rounded_up); });
    };
    testing::FLAGS_gtest_death_test_style = "threadsafe"; // which starts the program afresh
    EXPECT_EXIT(_exit(holds_in_child(leads_its_team) ? 0 : 1), testing::ExitedWithCode(0), "");
}

TEST_F(GuestOnCpu, MakesDoWithoutRoomForThreads)
{
    if (is_sanitized()) GTEST_SKIP() << "a sanitizer needs its address space";
    Scaling product;
    for (const int megabytes : {4, 60}) {
        EXPECT_TRUE(holds_in_child([&] {
            const rlim_t bytes = (own_status("VmSize") << 10) + (megabytes << 20);
            const rlimit limit{bytes, bytes};
            use_threads(200);
            return setrlimit(RLIMIT_AS, &limit) == 0 && product.gives(rounded_up);
        })) << megabytes;
    }
}

TEST_F(GuestOnCpu, RoundsAsItsCallerDoesOnEveryThread)
{
    Scaling product;
    ASSERT_TRUE(product.gives(rounded_up));
    std::fesetround(FE_DOWNWARD);
    const bool follows = product.gives(rounded_down);
    std::fesetround(FE_TONEAREST);
    EXPECT_TRUE(follows);
    EXPECT_TRUE(product.gives(rounded_up));
}

class GuestOnStream : public Library, public testing::WithParamInterface<hipStream_t> {};

INSTANTIATE_TEST_SUITE_P(Implicit, GuestOnStream, testing::Values(nullptr, hipStreamPerThread),
                         [](const auto &info) { return info.param ? "per_thread" : "null"; });

TEST_P(GuestOnStream, LeavesThePendingErrorAlone)
{
    ASSERT_OK(rocsparse_set_stream(handle, GetParam()));
    // Sorting COO and counting rows take the platform's sort and scan.
    const host_csr H = random_matrix(memory, 40000, 40000, 3, 1);
    const stored_matrix A = upload_matrix(memory, &H, Variant{}.layout(rocsparse_format_coo));
    const stored_matrix R = upload_matrix(memory, &H, Variant{}.layout());
    auto *descr = new_mat_descr(memory, base_zero);
    void *offsets = poisoned_indices(memory, typed_int, H.rows + 1);
    size_t bytes = 0;
    ASSERT_OK(call_with(rocsparse_coosort_buffer_size, handle, A.rows, A.cols, A.nnz, A.row_indices,
                        A.col_indices, &bytes));
    void *buffer = poisoned_buffer(memory, bytes);
    rocsparse_int count = 0;

    ASSERT_EQ(hipSetDevice(1 << 20), hipErrorInvalidDevice);
    int device = 0;
    must_hip(hipGetDevice(&device));
    if (hipPeekAtLastError() == hipSuccess) GTEST_SKIP() << "this HIP forgets an error at once";
    EXPECT_OK(call_with(rocsparse_coosort_by_column, handle, A.rows, A.cols, A.nnz, A.row_indices,
                        A.col_indices, nullptr, buffer));
    EXPECT_OK(call_with(rocsparse_csrgeam_nnz, handle, R.rows, R.cols, descr, R.nnz, R.offsets,
                        R.col_indices, descr, R.nnz, R.offsets, R.col_indices, descr, offsets,
                        &count));
    EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
    EXPECT_EQ(count, H.nnz);
    const Integers columns = download(typed_int, A.nnz, A.col_indices);
    EXPECT_TRUE(std::is_sorted(columns.begin(), columns.end()));
}

using Guest = Library;

TEST_F(Guest, LeavesThePendingErrorAloneInACaptureOfTheThreadsOwnStream)
{
    const host_csr H = random_matrix(memory, 4000, 4000, 3, 1);
    const stored_matrix A = upload_matrix(memory, &H, Variant{}.layout());
    auto *descr = new_mat_descr(memory, base_zero);
    void *offsets = poisoned_indices(memory, typed_int, H.rows + 1);
    rocsparse_int *count = poisoned_count(use({f64, base_zero, rocsparse_pointer_mode_device}));
    ASSERT_OK(rocsparse_set_stream(handle, hipStreamPerThread));

    ASSERT_EQ(hipSetDevice(1 << 20), hipErrorInvalidDevice);
    hipGraph_t graph = nullptr;
    must_hip(hipStreamBeginCapture(hipStreamPerThread, hipStreamCaptureModeGlobal));
    const hipError_t pending = hipPeekAtLastError(); // an old HIP has forgotten it
    EXPECT_OK(call_with(rocsparse_csrgeam_nnz, handle, A.rows, A.cols, descr, A.nnz, A.offsets,
                        A.col_indices, descr, A.nnz, A.offsets, A.col_indices, descr, offsets,
                        count));
    must_hip(hipStreamEndCapture(hipStreamPerThread, &graph));
    EXPECT_EQ(hipGetLastError(), pending);

    hipGraphExec_t executable = nullptr;
    must_hip(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
    must_hip(hipGraphLaunch(executable, hipStreamPerThread));
    must_hip(hipStreamSynchronize(hipStreamPerThread));
    must_hip(hipGraphExecDestroy(executable));
    must_hip(hipGraphDestroy(graph));
    EXPECT_EQ(count_at(count), H.nnz);
}

TEST_F(GuestOnCpu, AnalysesWhileOtherThreadsNeverStopMultiplying)
{
    const host_csr H = random_matrix(memory, 20000, 20000, 5, 1);
    const stored_matrix stored = upload_matrix(memory, &H, Variant{}.layout());
    auto *A = new_spmat_descr(memory, &stored);
    auto *x = new_dnvec_descr(memory, f64, H.cols, upload(f64, Numbers(H.cols, 1)));
    const auto new_result = [&] {
        return new_dnvec_descr(memory, f64, H.rows, poisoned_values(memory, f64, H.rows));
    };
    const auto spmv = [&](rocsparse_handle own, rocsparse_dnvec_descr y,
                          rocsparse_spmv_stage stage) {
        const double one = 1;
        const double zero = 0;
        size_t bytes = 0;
        return rocsparse_spmv(own, plain, &one, A, x, &zero, y, f64, rocsparse_spmv_alg_default,
                              stage, &bytes, nullptr);
    };

    // The others give up after far more products than a fair wait takes.
    constexpr int patience = 20000;
    std::atomic<int> products = 0;
    std::atomic<bool> is_analysed = false;
    std::vector<std::thread> others(8);
    for (std::thread &other : others) {
        other = std::thread([&, own = new_handle(memory), y = new_result()] {
            use_threads(1);
            for (; !is_analysed && products < patience; ++products) {
                must(spmv(own, y, rocsparse_spmv_stage_compute));
            }
        });
    }
    auto *y = new_result();
    while (products < 100)
        std::this_thread::yield();
    EXPECT_OK(spmv(handle, y, rocsparse_spmv_stage_preprocess));
    EXPECT_LT(products, patience);
    is_analysed = true;
    for (std::thread &other : others) {
        other.join();
    }
}

} // namespace
