// The life of the memory that a handle keeps: across streams, graphs and a reset of the device.
#include "reliability/watch.hpp"
#include "support/fixture.hpp"
#include "support/run.hpp"

#include <hip/hip_version.h>

#include <algorithm>
#include <numeric>

namespace {

// y = 2 x, by a transposed product in the deterministic mode, which takes scratch on any platform.
class Doubling {
public:
    Doubling(arena *owner, int size) : memory(owner), rows(size)
    {
        Integers counting(rows + 1);
        std::iota(counting.begin(), counting.end(), 0);
        const Numbers x(counting.begin(), counting.end());
        indices = upload_indices(memory, typed_int, 0, rows + 1, counting.data());
        values = upload_values(memory, f64, rows, Numbers(rows, 2).data());
        input = upload_values(memory, f64, rows, x.data());
        output = poisoned_values(memory, f64, rows);
        must_hip(hipDeviceSynchronize());
    }

    rocsparse_status run(rocsparse_handle handle) const
    {
        const double one = 1;
        const double zero = 0;
        must(rocsparse_ext_set_deterministic(handle, 1));
        return call_with(rocsparse_dcsrmv, handle, transposed, rows, rows, rows, &one, descr,
                         values, indices, indices, nullptr, input, &zero, output);
    }

    // Spoils the result for the next run, too.
    bool is_right() const
    {
        must_hip(hipDeviceSynchronize());
        const number *y = download_values(memory, f64, rows, output);
        must_hip(hipMemset(output, 0xff, rows * sizeof(double)));
        must_hip(hipDeviceSynchronize());
        int row = 0;
        return std::all_of(y, y + rows, [&](number value) { return value == 2.0 * row++; });
    }

private:
    arena *memory;
    int rows;
    rocsparse_mat_descr descr = new_mat_descr(memory, base_zero);
    void *indices, *values, *input, *output;
};

class Workspace : public Library {
protected:
    hipStream_t new_stream()
    {
        hipStream_t stream = nullptr;
        must_hip(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
        arena_adopt(memory, stream,
                    [](void *made) { must_hip(hipStreamDestroy(static_cast<hipStream_t>(made))); });
        return stream;
    }

    hipGraphExec_t graph_of_two_runs(rocsparse_handle user, hipStream_t stream)
    {
        hipGraph_t graph = nullptr;
        hipGraphExec_t executable = nullptr;
        must(rocsparse_set_stream(user, stream));
        must_hip(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
        EXPECT_OK(product.run(user));
        EXPECT_OK(product.run(user));
        must_hip(hipStreamEndCapture(stream, &graph));
        must_hip(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
        must_hip(hipGraphDestroy(graph));
        return executable;
    }

    const Doubling product{memory, 300};
};

// Before 6.2, HIP cannot tell the library when a graph is gone.
bool runtime_reports_graphs()
{
    return HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR >= 602;
}

TEST_F(Workspace, IsNotSharedBetweenStreams)
{
    if (is_simulated()) GTEST_SKIP() << "simt never reuses memory";
    const std::vector<hipStream_t> streams = {new_stream(), new_stream()};
    const Watch watch;
    Integers allocations;
    for (int turn = 0; turn < 4; ++turn) {
        ASSERT_OK(rocsparse_set_stream(handle, streams[turn % 2]));
        ASSERT_OK(product.run(handle));
        EXPECT_TRUE(product.is_right());
        allocations.push_back(watch.device_allocations);
    }
    const int64_t each = allocations[0];
    ASSERT_GT(each, 0);
    EXPECT_EQ(allocations, (Integers{each, 2 * each, 2 * each, 2 * each}));
}

TEST_F(Workspace, StaysSmallHoweverManyStreamsItMeets)
{
    const Doubling tiny(memory, 1);
    const Watch watch;
    for (int turn = 0; turn < 300; ++turn) {
        ASSERT_OK(rocsparse_set_stream(handle, new_stream()));
        ASSERT_OK(tiny.run(handle));
    }
    EXPECT_TRUE(tiny.is_right());
    EXPECT_GE(watch.device_allocations, 300);
    EXPECT_LE(watch.device_memory.size(), 256);
}

TEST_F(Workspace, IsGivenUpWhenTheDeviceIsFull)
{
    Watch watch;
    ASSERT_OK(product.run(handle));
    EXPECT_TRUE(product.is_right());
    ASSERT_GT(watch.device_allocations, 0);
    watch.most_device_blocks = watch.device_memory.size();
    ASSERT_OK(rocsparse_set_stream(handle, new_stream()));
    ASSERT_OK(product.run(handle));
    EXPECT_TRUE(product.is_right());
    EXPECT_EQ(watch.device_allocations, 2 * *watch.most_device_blocks);
}

TEST_F(Workspace, IsGivenUpForAnotherHandle)
{
    Watch watch;
    ASSERT_OK(product.run(handle));
    EXPECT_TRUE(product.is_right());
    ASSERT_GT(watch.device_allocations, 0);
    watch.most_device_blocks = watch.device_memory.size();
    ASSERT_OK(product.run(new_handle(memory)));
    EXPECT_TRUE(product.is_right());
}

// Two graphs may run at once, and beside the stream that captured them.
TEST_F(Workspace, GivesEachGraphMemoryOfItsOwn)
{
    hipStream_t stream = new_stream();
    ASSERT_OK(rocsparse_set_stream(handle, stream));
    ASSERT_OK(product.run(handle));
    const Watch watch;
    hipGraphExec_t first = graph_of_two_runs(handle, stream);
    const size_t each = watch.device_memory.size();
    EXPECT_GT(each, 0);
    hipGraphExec_t second = graph_of_two_runs(handle, stream);
    EXPECT_EQ(watch.device_memory.size(), 2 * each);
    for (hipGraphExec_t graph : {first, second}) {
        must_hip(hipGraphLaunch(graph, stream));
        EXPECT_TRUE(product.is_right());
        must_hip(hipGraphExecDestroy(graph));
    }
}

TEST_F(Workspace, LeavesAGraphItsMemoryUntilTheGraphIsGone)
{
    if (!runtime_reports_graphs()) GTEST_SKIP() << "this HIP needs the handle to outlive the graph";
    hipStream_t stream = new_stream();
    const Watch watch;
    rocsparse_handle brief = nullptr;
    ASSERT_OK(rocsparse_create_handle(&brief));
    hipGraphExec_t graph = graph_of_two_runs(brief, stream);
    const std::set<void *> captured = watch.device_memory;
    ASSERT_FALSE(captured.empty());
    ASSERT_OK(rocsparse_destroy_handle(brief));
    EXPECT_EQ(watch.device_memory, captured);

    must_hip(hipGraphLaunch(graph, stream));
    EXPECT_TRUE(product.is_right());
    must_hip(hipGraphExecDestroy(graph));
    free_memory_of_lost_graphs(watch);
    EXPECT_TRUE(watch.allocations.empty());
}

// After a reset the program's arrays may lie where the handle's memory did.
bool works_across_a_reset()
{
    rocsparse_handle handle = nullptr;
    rocsparse_handle unused_after = nullptr;
    must(rocsparse_create_handle(&handle));
    must(rocsparse_create_handle(&unused_after));
    arena before{};
    const Doubling first(&before, 300);
    must(first.run(handle));
    must(first.run(unused_after));
    const bool was_right = first.is_right();
    arena_close(&before);
    must_hip(hipDeviceReset());

    arena after{};
    const std::vector<Doubling> products = {{&after, 300}, {&after, 300}, {&after, 300}};
    must(rocsparse_destroy_handle(unused_after));
    bool is_right = was_right;
    for (const Doubling &product : products) {
        must(product.run(handle));
        is_right &= product.is_right();
        must(product.run(new_handle(&after)));
        is_right &= product.is_right();
    }
    must(rocsparse_destroy_handle(handle));
    is_right &= guards_are_intact(&after) && hipGetLastError() == hipSuccess;
    arena_close(&after);
    return is_right;
}

// In a process of its own, since a reset would take other tests' memory.
TEST(WorkspaceAlone, OutlivesAResetOfTheDevice)
{
    testing::FLAGS_gtest_death_test_style = "threadsafe";
    EXPECT_EXIT(std::_Exit(works_across_a_reset() ? 0 : 1), testing::ExitedWithCode(0), "");
}

} // namespace
