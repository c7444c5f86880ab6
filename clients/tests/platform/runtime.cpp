// The HIP runtime, ours or ROCm's, as programs use it.
#include "support/fixture.hpp"

namespace {

using Runtime = Library;

TEST_F(Runtime, DescribesItsDevice)
{
    int count = 0;
    int warp = 0;
    hipDeviceProp_t properties;
    ASSERT_EQ(hipGetDeviceCount(&count), hipSuccess);
    ASSERT_EQ(hipGetDeviceProperties(&properties, 0), hipSuccess);
    ASSERT_EQ(hipDeviceGetAttribute(&warp, hipDeviceAttributeWarpSize, 0), hipSuccess);
    EXPECT_EQ(warp, properties.warpSize);
    EXPECT_TRUE(warp == 32 || warp == 64);
    EXPECT_GT(properties.totalGlobalMem, 0);

    EXPECT_EQ(hipSetDevice(count), hipErrorInvalidDevice);
    EXPECT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
    EXPECT_STREQ(hipGetErrorName(hipGetLastError()), "hipErrorInvalidDevice");
    EXPECT_EQ(hipGetLastError(), hipSuccess);
}

TEST_F(Runtime, CopiesInStreamOrderBetweenEvents)
{
    constexpr int count = 700001; // several pieces of a CPU's parallel copy
    hipStream_t stream = nullptr;
    hipEvent_t start = nullptr;
    hipEvent_t stop = nullptr;
    int32_t *first = nullptr;
    void *second = poisoned_indices(memory, i32, count);
    must_hip(hipDeviceSynchronize());
    must_hip(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    must_hip(hipEventCreate(&start));
    must_hip(hipEventCreate(&stop));
    must_hip(hipEventRecord(start, stream));
    must_hip(hipMallocAsync(reinterpret_cast<void **>(&first), count * sizeof *first, stream));
    must_hip(hipMemsetAsync(first, 1, count * sizeof *first, stream));
    must_hip(hipMemcpyAsync(second, first, count * sizeof *first, hipMemcpyDeviceToDevice, stream));
    must_hip(hipFreeAsync(first, stream));
    must_hip(hipEventRecord(stop, stream));
    must_hip(hipEventSynchronize(stop));

    float milliseconds = -1;
    EXPECT_EQ(hipEventElapsedTime(&milliseconds, start, stop), hipSuccess);
    EXPECT_GE(milliseconds, 0);
    EXPECT_EQ(download(i32, count, second), Integers(count, 0x01010101));
    must_hip(hipEventDestroy(start));
    must_hip(hipEventDestroy(stop));
    must_hip(hipStreamDestroy(stream));
}

TEST_F(Runtime, WaitingForACapturingStreamSpoilsTheCapture)
{
    hipStream_t stream = nullptr;
    hipGraph_t graph = nullptr;
    must_hip(hipStreamCreate(&stream));
    must_hip(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_EQ(hipStreamSynchronize(stream), hipErrorStreamCaptureUnsupported);
    EXPECT_EQ(hipStreamEndCapture(stream, &graph), hipErrorStreamCaptureInvalidated);
    static_cast<void>(hipGetLastError());
    must_hip(hipStreamDestroy(stream));
}

TEST_F(Runtime, FreeTakesPinnedMemory)
{
    void *pinned = nullptr;
    ASSERT_EQ(hipHostMalloc(&pinned, 64, 0), hipSuccess);
    EXPECT_EQ(hipFree(pinned), hipSuccess);
}

TEST_F(Runtime, CopiesLinesBetweenPitches)
{
    void *to = upload(i32, Integers(6, -1));
    void *from = upload(i32, {1, 2, 3, 4});
    ASSERT_EQ(hipMemcpy2D(to, 12, from, 8, 8, 2, hipMemcpyDeviceToDevice), hipSuccess);
    EXPECT_EQ(download(i32, 6, to), (Integers{1, 2, -1, 3, 4, -1}));
}

} // namespace
