// What every test starts from. Tests are not templates: as in the library, the type is data.
#pragma once

#include <gtest/gtest.h>
#include <hip/hip_runtime_api.h>
#include <rocsparse/rocsparse.h>

extern "C" {
#include "common/compare.h"
#include "common/generate.h"
#include "common/stored_matrix.h"
}

#include <algorithm>
#include <functional>
#include <limits>
#include <ostream>
#include <string>
#include <type_traits>
#include <vector>

using Numbers = std::vector<number>;
using Integers = std::vector<int64_t>;

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr auto f32 = rocsparse_datatype_f32_r;
constexpr auto f64 = rocsparse_datatype_f64_r;
constexpr auto c32 = rocsparse_datatype_f32_c;
constexpr auto c64 = rocsparse_datatype_f64_c;
constexpr auto i32 = rocsparse_indextype_i32;
constexpr auto i64 = rocsparse_indextype_i64;
constexpr auto typed_int = TYPED_INT; // one of those two: what typed routines take
constexpr auto base_zero = rocsparse_index_base_zero;
constexpr auto base_one = rocsparse_index_base_one;
constexpr auto plain = rocsparse_operation_none;
constexpr auto transposed = rocsparse_operation_transpose;
constexpr auto conjugated = rocsparse_operation_conjugate_transpose;

testing::AssertionResult has_status(rocsparse_status found, rocsparse_status expected);
testing::AssertionResult is_no_difference(const char *difference);

#define EXPECT_STATUS(status, ...) EXPECT_TRUE(has_status(__VA_ARGS__, rocsparse_status_##status))
#define ASSERT_OK(...) ASSERT_TRUE(has_status(__VA_ARGS__, rocsparse_status_success))
#define EXPECT_OK(...) EXPECT_STATUS(success, __VA_ARGS__)
// Takes the result of a comparison from common/compare.h.
#define EXPECT_SAME(...) EXPECT_TRUE(is_no_difference(__VA_ARGS__))

// One way to hand a problem to the library.
struct Variant {
    rocsparse_datatype type = f64;
    rocsparse_index_base base = base_zero;
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_host;
    rocsparse_indextype offset_type = typed_int, index_type = typed_int;

    bool suits_typed_routines() const
    {
        return offset_type == typed_int && index_type == typed_int;
    }
    matrix_layout layout(rocsparse_format format = rocsparse_format_csr) const;
};

std::ostream &operator<<(std::ostream &out, const Variant &variant);

enum class Api {
    typed,
    typed_real,
    generic
};

// Every combination: for small problems.
std::vector<Variant> every_variant(Api api);

// A few, which between them have each type, base, mode and index width.
std::vector<Variant> some_variants(Api api);

// Owns a handle and all memory, and checks the guard zones at the end.
class Library : public testing::Test {
protected:
    Library();
    ~Library() override;

    // Runs the body once for each variant, with its pointer mode set. Frees what the body
    // allocated.
    void for_variants(const std::vector<Variant> &variants,
                      const std::function<void(const Variant &)> &body);

    // Sets the variant's pointer mode for the rest of the test, and returns the variant.
    Variant use(const Variant &variant);

    // The nonzeros of a matrix written row by row.
    host_csr csr(const std::vector<Numbers> &rows);

    Numbers random_numbers(const Variant &v, int64_t size, uint64_t seed);
    void *upload(rocsparse_datatype type, const Numbers &values);
    void *upload(rocsparse_indextype type, const Integers &indices);
    Numbers download(rocsparse_datatype type, int64_t count, const void *array);
    Integers download(rocsparse_indextype type, int64_t count, const void *array);

    // In the memory that the variant's pointer mode asks for.
    void *scalar(const Variant &variant, number value);
    rocsparse_int *poisoned_count(const Variant &variant);
    int64_t count_at(const rocsparse_int *count);

    // Captures the calls on a stream of its own. The result launches the graph and waits for it.
    std::function<void()> capture(const std::function<void()> &calls);

    arena *memory = &whole_test;
    rocsparse_handle handle;

private:
    arena whole_test{};
};

// Runs a suite's TEST_Ps on matrices of every awkward shape (matrices.cpp), and on each file in the
// folder that ROCSPARSE_TEST_MATRICES names.
class OnMatrices : public Library, public testing::WithParamInterface<std::string> {
protected:
    // Rounded to the type, and owned by the present arena.
    host_csr matrix(rocsparse_datatype type);
};

std::vector<std::string> matrix_cases();
std::string case_name(const testing::TestParamInfo<std::string> &info);

#define RUN_ON_MATRICES(suite) \
    INSTANTIATE_TEST_SUITE_P(, suite, testing::ValuesIn(matrix_cases()), case_name)

// Converts an argument of TYPED to what the routine takes: any pointer, or a number by value.
template <class Parameter, class Argument>
Parameter as_parameter(Argument argument)
{
    if constexpr (!std::is_same_v<Argument, number>) {
        return static_cast<Parameter>(argument);
    } else if constexpr (std::is_floating_point_v<Parameter>) {
        return static_cast<Parameter>(argument.real());
    } else {
        return Parameter(rocsparse_double_complex(argument));
    }
}

template <class... Parameters, class... Arguments>
rocsparse_status call_with(rocsparse_status (*routine)(Parameters...), Arguments... arguments)
{
    return routine(as_parameter<Parameters>(arguments)...);
}

// Calls the routine of the value type.
#define REAL_TYPED(type, routine, ...)                            \
    ((type) == f32 ? call_with(rocsparse_s##routine, __VA_ARGS__) \
                   : call_with(rocsparse_d##routine, __VA_ARGS__))
#define TYPED(type, routine, ...)                                   \
    ((type) == c32   ? call_with(rocsparse_c##routine, __VA_ARGS__) \
     : (type) == c64 ? call_with(rocsparse_z##routine, __VA_ARGS__) \
                     : REAL_TYPED(type, routine, __VA_ARGS__))
