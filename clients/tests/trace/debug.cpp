// The switches as functions. clients/tests/interface/check-logs tries their variables.
#include "support/fixture.hpp"

#include <pthread.h>
#include <unistd.h>

#include <thread>

namespace {

class Debug : public Library {
protected:
    ~Debug() override
    {
        rocsparse_disable_debug();
        rocsparse_disable_debug_verbose();
        rocsparse_disable_debug_kernel_launch();
    }

    // What a rejected argument, and a failure that blames none, print.
    std::string printed()
    {
        testing::internal::CaptureStderr();
        EXPECT_STATUS(invalid_pointer, rocsparse_get_version(handle, nullptr));
        EXPECT_STATUS(invalid_size, mismatched_product());
        return testing::internal::GetCapturedStderr();
    }

    rocsparse_status mismatched_product()
    {
        const host_csr A = csr({{1}});
        const stored_matrix stored = upload_matrix(memory, &A, Variant{}.layout());
        rocsparse_dnmat_descr B =
            new_dnmat_descr(memory, f64, 2, 1, 2, rocsparse_order_column, upload(f64, {1, 1}));
        const double one = 1;
        size_t bytes = 0;
        return rocsparse_spmm(handle, plain, plain, &one, new_spmat_descr(memory, &stored), B, &one,
                              B, f64, rocsparse_spmm_alg_default, rocsparse_spmm_stage_buffer_size,
                              &bytes, nullptr);
    }
};

std::vector<int> states()
{
    return {rocsparse_state_debug(),
            rocsparse_state_debug_verbose(),
            rocsparse_state_debug_arguments(),
            rocsparse_state_debug_arguments_verbose(),
            rocsparse_state_debug_kernel_launch(),
            rocsparse_state_debug_force_host_assert(),
            rocsparse_state_roctx()};
}

TEST_F(Debug, EachSwitchMovesItselfAndThoseItBrings)
{
    const std::pair<void (*)(), std::vector<int>> steps[] = {
        {rocsparse_enable_debug, {1, 1, 1, 1, 0, 0, 0}},
        {rocsparse_disable_debug, {0, 1, 0, 0, 0, 0, 0}},
        {rocsparse_enable_debug_arguments, {0, 1, 1, 1, 0, 0, 0}},
        {rocsparse_disable_debug_verbose, {0, 0, 1, 0, 0, 0, 0}},
        {rocsparse_enable_debug_verbose, {0, 1, 1, 1, 0, 0, 0}},
        {rocsparse_disable_debug_arguments_verbose, {0, 1, 1, 0, 0, 0, 0}},
        {rocsparse_enable_debug_arguments_verbose, {0, 1, 1, 1, 0, 0, 0}},
        {rocsparse_disable_debug_arguments, {0, 1, 0, 0, 0, 0, 0}},
        {rocsparse_enable_debug_kernel_launch, {0, 1, 0, 0, 1, 0, 0}},
        {rocsparse_enable_debug_force_host_assert, {0, 1, 0, 0, 1, 1, 0}},
        {rocsparse_enable_roctx, {0, 1, 0, 0, 1, 1, 1}},
        {rocsparse_enable_debug_warnings, {0, 1, 0, 0, 1, 1, 1}},
        {rocsparse_disable_debug_warnings, {0, 1, 0, 0, 1, 1, 1}},
        {rocsparse_disable_debug_kernel_launch, {0, 1, 0, 0, 0, 1, 1}},
        {rocsparse_disable_debug_force_host_assert, {0, 1, 0, 0, 0, 0, 1}},
        {rocsparse_disable_roctx, {0, 1, 0, 0, 0, 0, 0}},
    };
    for (const auto &step : steps) {
        step.first();
        EXPECT_EQ(states(), step.second) << "step " << &step - steps;
    }
}

TEST_F(Debug, FailuresArePrintedOnlyWhileVerbose)
{
    const std::string argument = "rocsparse_get_version: version (argument 1) is null; it must not "
                                 "be null [rocsparse_status_invalid_pointer]\n";
    const std::string other = "rocsparse_spmm: op(A) is 1 x 1 and op(B) is 2 x 1, but C is 2 x 1 "
                              "[rocsparse_status_invalid_size]\n";
    rocsparse_disable_debug();
    EXPECT_EQ(printed(), "");
    rocsparse_enable_debug_arguments();
    EXPECT_EQ(printed(), argument);
    rocsparse_enable_debug();
    EXPECT_EQ(printed(), argument + other);
    rocsparse_disable_debug_arguments_verbose();
    EXPECT_EQ(printed(), other);
    rocsparse_disable_debug_verbose();
    EXPECT_EQ(printed(), "");
}

TEST_F(Debug, KernelLaunchWaitsButStillAllowsACapture)
{
    rocsparse_enable_debug_kernel_launch();
    const int n = 1 << 20;
    auto *p = static_cast<rocsparse_int *>(poisoned_indices(memory, typed_int, n));
    ASSERT_OK(rocsparse_create_identity_permutation(handle, n, p));
    EXPECT_EQ(hipStreamQuery(nullptr), hipSuccess);

    capture([&] { EXPECT_OK(rocsparse_create_identity_permutation(handle, 2, p + 1)); })();
    EXPECT_EQ(download(typed_int, 4, p), (Integers{0, 0, 1, 3}));
}

TEST_F(Debug, AnArgumentDescriptorHasRocsparsesNameAndTheMessageHasTheHeaders)
{
    void *argdescr = nullptr;
    const char *name = nullptr;
    ASSERT_OK(rocsparse_argdescr_create(&argdescr));
    rocsparse_mat_descr descr = new_mat_descr(memory, base_zero);
    EXPECT_STATUS(invalid_size, rocsparse_scsr2dense(handle, 0, 0, descr, nullptr, nullptr, nullptr,
                                                     nullptr, -1));
    EXPECT_OK(rocsparse_argdescr_get_name(argdescr, &name));
    EXPECT_STREQ(name, "lda");
    EXPECT_NE(std::string(rocsparse_ext_last_error()).find(": ld (argument 8)"), std::string::npos);

    // Another routine's argument of that name keeps it.
    rocsparse_int count = 0;
    EXPECT_STATUS(invalid_size, rocsparse_snnz(handle, rocsparse_direction_row, 0, 0, descr,
                                               nullptr, -1, nullptr, &count));
    EXPECT_OK(rocsparse_argdescr_get_name(argdescr, &name));
    EXPECT_STREQ(name, "ld");
    EXPECT_OK(rocsparse_argdescr_free(argdescr));
}

TEST_F(Debug, AnArgumentDescriptorShowsTheThreadsLastFailure)
{
    void *descr = nullptr;
    const char *text = nullptr;
    int integer = 0;
    int64_t id = 0;
    rocsparse_status status = rocsparse_status_success;
    ASSERT_OK(rocsparse_argdescr_create(&descr));
    EXPECT_STATUS(invalid_size, rocsparse_create_identity_permutation(handle, -1, nullptr));
    std::thread([&] { rocsparse_get_version(nullptr, nullptr); }).join();

    EXPECT_OK(rocsparse_argdescr_get_name(descr, &text));
    EXPECT_STREQ(text, "n");
    EXPECT_OK(rocsparse_argdescr_get_function_name(descr, &text));
    EXPECT_STREQ(text, "rocsparse_create_identity_permutation");
    EXPECT_OK(rocsparse_argdescr_get_msg(descr, &text));
    EXPECT_STREQ(
        text,
        "rocsparse_create_identity_permutation: n (argument 1) is -1; it must not be negative");
    EXPECT_OK(rocsparse_argdescr_get_index(descr, &integer));
    EXPECT_EQ(integer, 1);
    EXPECT_OK(rocsparse_argdescr_get_function_line(descr, &integer));
    EXPECT_GT(integer, 1);
    EXPECT_OK(rocsparse_argdescr_get_status(descr, &status));
    EXPECT_EQ(status, rocsparse_status_invalid_size);
    EXPECT_OK(rocsparse_argdescr_get_pid(descr, &id));
    EXPECT_EQ(id, getpid());
    EXPECT_OK(rocsparse_argdescr_get_tid(descr, &id));
    EXPECT_EQ(id, static_cast<int64_t>(pthread_self()));

    EXPECT_STATUS(invalid_size, mismatched_product());
    EXPECT_OK(rocsparse_argdescr_get_name(descr, &text));
    EXPECT_STREQ(text, "");
    EXPECT_OK(rocsparse_argdescr_get_index(descr, &integer));
    EXPECT_EQ(integer, -1);

    EXPECT_STATUS(invalid_pointer, rocsparse_argdescr_create(nullptr));
    EXPECT_STATUS(invalid_pointer, rocsparse_argdescr_get_name(nullptr, &text));
    EXPECT_STATUS(invalid_pointer, rocsparse_argdescr_get_index(descr, nullptr));
    EXPECT_OK(rocsparse_argdescr_free(descr));
    EXPECT_OK(rocsparse_argdescr_free(nullptr));
}

} // namespace
