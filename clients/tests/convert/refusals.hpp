// For the tests that hand the conversions and sorts arrays of their own, and broken ones.
#pragma once

#include "support/on_cpu.hpp"

#include <cstring>
#include <string>

// On a CPU, even a stage that a GPU runs without waiting can refuse, unless it is being captured.
inline bool waits_for_free()
{
    return runs_cpu_kernels();
}

inline void expect_refusal(rocsparse_status status, const std::string &words)
{
    EXPECT_STATUS(invalid_value, status);
    const std::string message = rocsparse_ext_last_error();
    EXPECT_NE(message.find(words), std::string::npos) << message;
}

inline void expect_refusal_if_free(rocsparse_status status, const std::string &words)
{
    if (waits_for_free()) return expect_refusal(status, words);
    EXPECT_OK(status);
}

// A matrix whose arrays a test writes by hand.
inline stored_matrix sized(const matrix_layout &layout, int64_t rows, int64_t cols, int64_t nnz)
{
    stored_matrix A{};
    A.layout = layout;
    A.rows = rows;
    A.cols = cols;
    A.nnz = nnz;
    return A;
}
