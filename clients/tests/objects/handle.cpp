#include "support/bad_arguments.hpp"

#include <thread>

namespace {

using Handle = Library;

TEST_F(Handle, BadArguments)
{
    EXPECT_STATUS(invalid_handle, rocsparse_create_handle(nullptr));
    BadArguments(rocsparse_handle_create).optional({"stream"}).sweep();
    BadArguments(rocsparse_destroy_handle).sweep();
    BadArguments(rocsparse_set_stream).optional({"stream"}).sweep();
    BadArguments(rocsparse_get_stream).sweep();
    BadArguments(rocsparse_set_pointer_mode).sweep();
    BadArguments(rocsparse_get_pointer_mode).sweep();
    BadArguments(rocsparse_get_version).sweep();
    BadArguments(rocsparse_get_git_rev).sweep();
    BadArguments(rocsparse_ext_get_peak_scratch).sweep();
    EXPECT_STATUS(invalid_handle, rocsparse_ext_set_deterministic(nullptr, 1));
}

TEST_F(Handle, KeepsItsStreamAndPointerMode)
{
    hipStream_t stream = hipStreamPerThread;
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_device;
    ASSERT_OK(rocsparse_get_stream(handle, &stream));
    ASSERT_OK(rocsparse_get_pointer_mode(handle, &mode));
    EXPECT_EQ(stream, nullptr);
    EXPECT_EQ(mode, rocsparse_pointer_mode_host);

    ASSERT_OK(rocsparse_set_stream(handle, hipStreamPerThread));
    ASSERT_OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
    ASSERT_OK(rocsparse_get_stream(handle, &stream));
    ASSERT_OK(rocsparse_get_pointer_mode(handle, &mode));
    EXPECT_EQ(stream, hipStreamPerThread);
    EXPECT_EQ(mode, rocsparse_pointer_mode_device);
}

TEST_F(Handle, ReportsVersionAndRevision)
{
    int version = 0;
    std::string revision(13, '*');
    ASSERT_OK(rocsparse_get_version(handle, &version));
    ASSERT_OK(rocsparse_get_git_rev(handle, revision.data()));
    EXPECT_EQ(version, 500100);
    EXPECT_EQ(revision, std::string("rooksparse\0\0*", 13));
    const std::string commit = rocsparse_ext_get_revision();
    EXPECT_EQ(commit.find_first_not_of("0123456789abcdef"), std::string::npos);
}

TEST_F(Handle, EitherDestroyerTakesEitherKind)
{
    rocsparse_handle made = nullptr;
    hipStream_t stream = nullptr;
    ASSERT_OK(rocsparse_handle_create(&made, hipStreamPerThread, nullptr));
    ASSERT_OK(rocsparse_get_stream(made, &stream));
    EXPECT_EQ(stream, hipStreamPerThread);
    EXPECT_OK(rocsparse_destroy_handle(made));
    ASSERT_OK(rocsparse_create_handle(&made));
    EXPECT_OK(rocsparse_handle_destroy(made, nullptr));
    EXPECT_OK(rocsparse_handle_destroy(nullptr, nullptr));
}

TEST_F(Handle, StatusesHaveNamesAndDescriptions)
{
    EXPECT_STREQ(rocsparse_get_status_name(rocsparse_status_zero_pivot),
                 "rocsparse_status_zero_pivot");
    EXPECT_STREQ(rocsparse_get_status_description(rocsparse_status_zero_pivot),
                 "the matrix has a zero pivot");
    EXPECT_STREQ(rocsparse_get_status_name(static_cast<rocsparse_status>(15)),
                 "Unrecognized status code");
}

TEST_F(Handle, TheLastErrorNamesTheArgumentAndBelongsToItsThread)
{
    const char *message = "rocsparse_dcsrmv: nnz (argument 4) is -1; it must not be negative";
    EXPECT_STATUS(invalid_size,
                  rocsparse_dcsrmv(handle, plain, 1, 1, -1, nullptr, nullptr, nullptr, nullptr,
                                   nullptr, nullptr, nullptr, nullptr, nullptr));
    EXPECT_STREQ(rocsparse_ext_last_error(), message);
    std::thread([&] {
        EXPECT_STREQ(rocsparse_ext_last_error(), "");
        EXPECT_STATUS(invalid_pointer, rocsparse_get_version(handle, nullptr));
        EXPECT_STREQ(rocsparse_ext_last_error(),
                     "rocsparse_get_version: version (argument 1) is null; it must not be null");
    }).join();
    ASSERT_OK(rocsparse_set_stream(handle, nullptr));
    EXPECT_STREQ(rocsparse_ext_last_error(), message);
}

#ifndef __SANITIZE_ADDRESS__ // which ends the program at an allocation that cannot succeed
TEST_F(Handle, AHandledAllocationFailureLeavesNoTrace)
{
    void *huge = nullptr;
    ASSERT_EQ(hipMalloc(&huge, size_t{1} << 60), hipErrorOutOfMemory);
    rocsparse_handle fresh = new_handle(memory);
    void *offsets = poisoned_indices(memory, typed_int, 2);
    const double threshold = 1;
    rocsparse_int nnz = 0;
    EXPECT_OK(call_with(rocsparse_dprune_dense2csr_nnz, fresh, 1, 1, upload(f64, {2}), 1,
                        &threshold, new_mat_descr(memory, base_zero), offsets, &nnz, nullptr));
    EXPECT_EQ(nnz, 1);
    static_cast<void>(hipGetLastError());
}
#endif

} // namespace
