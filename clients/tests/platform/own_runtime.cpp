// What our HIP runtime promises beyond the part that every supported ROCm has.
#include "support/fixture.hpp"

#ifdef ROCSPARSE_HIP_OVER_CUDA // only ours defines it, as 0 or 1

#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_deprecated.h>
#include <hip/hip_fp16.h>
#include <hip/narrow_floats.h>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cmath>
#include <cstring>
#include <thread>

namespace {

using OwnRuntime = Library;

// A failure must be returned, and be the last error too.
#define EXPECT_FAILURE(error, ...)           \
    do {                                     \
        EXPECT_EQ(__VA_ARGS__, error);       \
        EXPECT_EQ(hipGetLastError(), error); \
    } while (0)

int attribute(hipDeviceAttribute_t name)
{
    int value = -1;
    must_hip(hipDeviceGetAttribute(&value, name, 0));
    return value;
}

hipPointerAttribute_t attributes_of(const void *pointer)
{
    hipPointerAttribute_t found;
    must_hip(hipPointerGetAttributes(&found, pointer));
    return found;
}

TEST_F(OwnRuntime, EveryQueryDescribesTheSameDevice)
{
    hipDeviceProp_t now;
    hipDeviceProp_tR0000 old;
    char name[256];
    size_t total = 0;
    size_t heap = 0;
    int major = -1;
    int minor = -1;
    must_hip(hipInit(0));
    must_hip(hipGetDeviceProperties(&now, 0));
    must_hip(hipGetDevicePropertiesR0000(&old, 0));
    must_hip(hipDeviceGetName(name, sizeof name, 0));
    must_hip(hipDeviceTotalMem(&total, 0));
    must_hip(hipDeviceGetLimit(&heap, hipLimitMallocHeapSize));
    must_hip(hipDeviceComputeCapability(&major, &minor, 0));

    EXPECT_STREQ(now.name, name);
    EXPECT_STREQ(old.name, name);
    EXPECT_STREQ(old.gcnArchName, now.gcnArchName);
    EXPECT_EQ(now.totalGlobalMem, total);
    EXPECT_EQ(old.totalGlobalMem, total);
    EXPECT_GT(heap, total / 2);
    EXPECT_EQ(now.major * 10 + now.minor, major * 10 + minor);
    EXPECT_EQ(old.warpSize, 32);
    EXPECT_EQ(old.maxThreadsDim[1], 1024);
    EXPECT_EQ(now.maxGridSize[0], INT_MAX);
    EXPECT_EQ(now.sharedMemPerBlock, attribute(hipDeviceAttributeMaxSharedMemoryPerBlock));
    EXPECT_EQ(old.multiProcessorCount, attribute(hipDeviceAttributeMultiprocessorCount));
    EXPECT_EQ(attribute(hipDeviceAttributeImageSupport), 0);

    int count = 0;
    must_hip(hipGetDeviceCount(&count));
    EXPECT_FAILURE(hipErrorInvalidValue, hipInit(1));
    EXPECT_FAILURE(hipErrorInvalidValue, hipGetDeviceProperties(nullptr, 0));
    EXPECT_FAILURE(hipErrorInvalidDevice, hipGetDeviceProperties(&now, count));
    EXPECT_FAILURE(hipErrorInvalidDevice, hipDeviceGet(&major, count));
}

TEST_F(OwnRuntime, TellsEachKindOfMemoryFromTheOthers)
{
    char *device = nullptr;
    char *pinned = nullptr;
    char *managed = nullptr;
    must_hip(hipMalloc(&device, 1000));
    must_hip(hipHostMalloc(&pinned, 1000, hipHostMallocMapped | hipHostMallocCoherent));
    must_hip(hipMallocManaged(&managed, 1000));
    for (const int offset : {0, 999}) {
        EXPECT_EQ(attributes_of(device + offset).type, hipMemoryTypeDevice);
        EXPECT_EQ(attributes_of(device + offset).devicePointer, device + offset);
        EXPECT_EQ(attributes_of(device + offset).hostPointer, nullptr);
        EXPECT_EQ(attributes_of(pinned + offset).type, hipMemoryTypeHost);
        EXPECT_EQ(attributes_of(pinned + offset).hostPointer, pinned + offset);
        EXPECT_EQ(attributes_of(managed + offset).type, hipMemoryTypeManaged);
        EXPECT_EQ(attributes_of(managed + offset).isManaged, 1);
    }
    unsigned answer = 0;
    EXPECT_EQ(attributes_of(&answer).type, hipMemoryTypeUnregistered);
    must_hip(hipHostGetFlags(&answer, pinned));
    EXPECT_TRUE(answer & hipHostMallocMapped);
    must_hip(hipPointerGetAttribute(&answer, HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, device));
    EXPECT_EQ(answer, hipMemoryTypeDevice);
    must_hip(hipMemAdvise(managed, 1000, hipMemAdviseSetReadMostly, 0));
    must_hip(hipMemPrefetchAsync(managed, 1000, hipCpuDeviceId));

    EXPECT_FAILURE(hipErrorInvalidValue, hipFree(device + 8));
    for (char *block : {device, pinned, managed}) {
        must_hip(hipFree(block));
    }
}

TEST_F(OwnRuntime, RegistersTheProgramsMemory)
{
    std::vector<int32_t> own(5000, 7);
    void *mapped = nullptr;
    EXPECT_FAILURE(hipErrorInvalidValue, hipHostGetDevicePointer(&mapped, own.data(), 0));
    must_hip(hipHostRegister(own.data(), 20000, hipHostRegisterMapped));
    EXPECT_EQ(attributes_of(&own[4999]).type, hipMemoryTypeHost);
    EXPECT_FAILURE(hipErrorHostMemoryAlreadyRegistered, hipHostRegister(own.data(), 20000, 0));
    must_hip(hipHostGetDevicePointer(&mapped, own.data(), 0));
    ASSERT_OK(
        rocsparse_create_identity_permutation(handle, 3, static_cast<rocsparse_int *>(mapped)));
    must_hip(hipDeviceSynchronize());
    EXPECT_EQ(reinterpret_cast<rocsparse_int *>(own.data())[2], 2);

    must_hip(hipHostUnregister(own.data()));
    EXPECT_EQ(attributes_of(own.data()).type, hipMemoryTypeUnregistered);
    EXPECT_FAILURE(hipErrorHostMemoryNotRegistered, hipHostUnregister(own.data()));
}

TEST_F(OwnRuntime, CopiesByEveryName)
{
    const int32_t given[] = {1, 2, 3, 4};
    int32_t back[4] = {};
    auto *first = static_cast<int32_t *>(upload(i32, Integers(4, -1)));
    auto *second = static_cast<int32_t *>(upload(i32, Integers(4, -1)));
    must_hip(hipMemcpyHtoD(first, given, 8));
    must_hip(hipMemcpyHtoDAsync(first + 2, given + 2, 8, nullptr));
    must_hip(hipMemcpyDtoD(second, first + 3, 4));
    must_hip(hipMemcpyDtoDAsync(second + 1, first + 2, 4, nullptr));
    must_hip(hipMemcpyPeer(second + 2, 0, first + 1, 0, 4));
    must_hip(hipMemcpy(second + 3, first, 4, hipMemcpyDeviceToHost)); // the pointers decide
    must_hip(hipMemcpyDtoHAsync(back, second, 4, nullptr));
    must_hip(hipMemcpyDtoH(back + 1, second + 1, 4));
    must_hip(hipMemcpyWithStream(back + 2, second + 2, 8, hipMemcpyDefault, nullptr));
    EXPECT_EQ(Integers(back, back + 4), (Integers{4, 3, 2, 1}));
    EXPECT_FAILURE(hipErrorInvalidMemcpyDirection,
                   hipMemcpy(first, given, 4, static_cast<hipMemcpyKind>(7)));
}

TEST_F(OwnRuntime, FillsWordsAndLines)
{
    auto *words = static_cast<int32_t *>(upload(i32, Integers(8, -1)));
    must_hip(hipMemsetD32(words, 0x01020304, 2));
    must_hip(hipMemsetD16(words + 2, 0x0506, 2));
    must_hip(hipMemsetD8(words + 3, 0x07, 4));
    must_hip(hipMemset2D(words + 4, 8, 0, 4, 2));
    EXPECT_EQ(download(i32, 8, words),
              (Integers{0x01020304, 0x01020304, 0x05060506, 0x07070707, 0, -1, 0, -1}));
}

TEST_F(OwnRuntime, CapturesALargeCopyOfLines)
{
    constexpr int width = 1001; // so that a CPU's pieces end inside lines
    constexpr int height = 700;
    Integers packed(width * height);
    Integers expected((width + 1) * height, -1);
    for (int i = 0; i < width * height; ++i) {
        packed[i] = expected[i + i / width] = i;
    }
    void *from = upload(i32, packed);
    void *to = upload(i32, Integers(expected.size(), -1));
    const auto launch = capture([&] {
        hipStream_t stream = nullptr;
        ASSERT_OK(rocsparse_get_stream(handle, &stream));
        must_hip(hipMemcpy2DAsync(to, 4 * (width + 1), from, 4 * width, 4 * width, height,
                                  hipMemcpyDeviceToDevice, stream));
    });
    EXPECT_EQ(download(i32, 1, to), Integers{-1});
    launch();
    EXPECT_TRUE(download(i32, expected.size(), to) == expected);
}

TEST_F(OwnRuntime, TakesBothNamedStreams)
{
    for (hipStream_t stream : {hipStreamLegacy, hipStreamPerThread}) {
        const Variant variant;
        auto *offsets =
            static_cast<rocsparse_int *>(poisoned_indices(memory, variant.index_type, 3));
        auto *rows = static_cast<rocsparse_int *>(upload(variant.index_type, {0, 1, 1}));
        hipEvent_t done = nullptr;
        int calls = 0;
        const hipStreamCallback_t count = [](hipStream_t, hipError_t, void *to) {
            ++*static_cast<int *>(to);
        };
        must_hip(hipDeviceSynchronize());
        ASSERT_OK(rocsparse_set_stream(handle, stream));
        ASSERT_OK(rocsparse_coo2csr(handle, rows, 3, 2, offsets, base_zero));
        must_hip(hipEventCreateWithFlags(&done, hipEventDisableTiming | hipEventReleaseToDevice));
        must_hip(hipEventRecord(done, stream));
        must_hip(hipStreamAddCallback(stream, count, &calls, 0));
        must_hip(hipStreamSynchronize(stream));
        EXPECT_EQ(calls, 1);
        EXPECT_EQ(hipEventQuery(done), hipSuccess);
        EXPECT_EQ(download(variant.index_type, 3, offsets), (Integers{0, 1, 3}));
        EXPECT_FAILURE(hipErrorInvalidHandle, hipStreamDestroy(stream));
        must_hip(hipEventDestroy(done));
    }
    EXPECT_FAILURE(hipErrorStreamCaptureUnsupported,
                   hipStreamBeginCapture(hipStreamLegacy, hipStreamCaptureModeGlobal));
    ASSERT_OK(rocsparse_set_stream(handle, nullptr));
}

TEST_F(OwnRuntime, KeepsTheSettingsOfStreamsAndPools)
{
    hipStream_t stream = nullptr;
    int least = 1;
    int greatest = 1;
    int priority = 1;
    unsigned flags = 0;
    must_hip(hipDeviceGetStreamPriorityRange(&least, &greatest));
    must_hip(hipStreamCreateWithPriority(&stream, hipStreamNonBlocking, greatest));
    must_hip(hipStreamGetPriority(stream, &priority));
    must_hip(hipStreamGetFlags(stream, &flags));
    EXPECT_EQ(priority, greatest);
    EXPECT_EQ(flags, hipStreamNonBlocking);

    hipMemPoolProps properties = {};
    properties.allocType = hipMemAllocationTypePinned;
    properties.location = {hipMemLocationTypeDevice, 0};
    hipMemPool_t pool = nullptr;
    uint64_t threshold = 1 << 20;
    int *block = nullptr;
    must_hip(hipMemPoolCreate(&pool, &properties));
    must_hip(hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &threshold));
    threshold = 0;
    must_hip(hipMemPoolGetAttribute(pool, hipMemPoolAttrReleaseThreshold, &threshold));
    EXPECT_EQ(threshold, 1 << 20);
    must_hip(hipMallocFromPoolAsync(&block, 64, pool, stream));
    must_hip(hipFreeAsync(block, stream));
    must_hip(hipStreamSynchronize(stream));
    must_hip(hipMemPoolDestroy(pool));
    must_hip(hipStreamDestroy(stream));
}

TEST_F(OwnRuntime, LeavesAPendingErrorAlone)
{
    void *pinned = nullptr;
    hipDeviceProp_t properties;
    ASSERT_EQ(hipSetDevice(-1), hipErrorInvalidDevice);
    must_hip(hipHostMalloc(&pinned, 64));
    must_hip(hipGetDeviceProperties(&properties, 0));
    attributes_of(&properties);
    must_hip(hipFree(pinned));
    EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
}

// Each tie between two neighbours goes to the even one, and all else to the nearer.
TEST_F(OwnRuntime, RoundsToEverySixteenBitNumber)
{
    for (const auto &[fraction, infinite] : {std::pair{10, 0x7c00}, {7, 0x7f80}}) {
        int wrong = 0;
        for (int bits = 0; bits + 1 < infinite; ++bits) {
            const double value = rocsparse_hip_widen(bits, fraction);
            const double tie = (value + rocsparse_hip_widen(bits + 1, fraction)) / 2;
            wrong += rocsparse_hip_narrow(-value, fraction) != (bits | 0x8000);
            wrong += rocsparse_hip_narrow(tie, fraction) != bits + bits % 2;
            wrong += rocsparse_hip_narrow(std::nextafter(tie, 0), fraction) != bits;
            wrong += rocsparse_hip_narrow(std::nextafter(tie, infinity), fraction) != bits + 1;
        }
        EXPECT_EQ(wrong, 0);
        EXPECT_EQ(rocsparse_hip_narrow(1e300, fraction), infinite);
        EXPECT_EQ(rocsparse_hip_widen(infinite, fraction), infinity);
        EXPECT_TRUE(std::isnan(
            rocsparse_hip_widen(rocsparse_hip_narrow(not_a_number, fraction), fraction)));
    }
    EXPECT_EQ(__half_raw(__float2half(-2.5F)).x, 0xc100);
    EXPECT_EQ(__half2float(__float2half(65519.F)), 65504.F);
    EXPECT_EQ(__half2float(__float2half(65520.F)), infinity);
    EXPECT_EQ(__half2float(__half_raw{1}), 0x1p-24F);
    EXPECT_EQ(hip_bfloat16(-2.5F).data, 0xc020);
    EXPECT_EQ(__bfloat162float(__float2bfloat16(257.F)), 256.F);
}

#if !ROCSPARSE_HIP_OVER_CUDA && !defined(__SANITIZE_ADDRESS__)

// The exit status of a child that runs the function. The alarm ends one that hangs.
int in_child(const std::function<bool()> &succeeds)
{
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        _exit(succeeds() ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

bool allocates()
{
    void *block = nullptr;
    return hipMalloc(&block, 64) == hipSuccess && hipFree(block) == hipSuccess;
}

TEST_F(OwnRuntime, AllocatesInTheChildOfABusyProcess)
{
    std::atomic<bool> is_over = false;
    std::thread other([&] {
        while (!is_over) {
            allocates();
        }
    });
    int status = 0;
    for (int round = 0; round < 30 && status == 0; ++round) {
        status = in_child(allocates);
    }
    is_over = true;
    other.join();
    EXPECT_EQ(status, 0);
}

TEST_F(OwnRuntime, HasNoMoreMemoryThanTheProcessMay)
{
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        const auto is_capped = [=] {
            const rlimit cap = {1 << 28, 1 << 28};
            size_t room = 0;
            size_t total = 0;
            return setrlimit(resource, &cap) == 0 && hipMemGetInfo(&room, &total) == hipSuccess &&
                   total == cap.rlim_cur && room < total;
        };
        EXPECT_EQ(in_child(is_capped), 0);
    }
}

#endif

} // namespace

#endif
