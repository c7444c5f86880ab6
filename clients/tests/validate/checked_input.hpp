// What the tests of ROCSPARSE_CHECK share.
#pragma once

#include "support/fixture.hpp"

#include <cstdlib>

using Call = std::function<rocsparse_status()>;
constexpr auto by_row = rocsparse_direction_row;
constexpr auto force = rocsparse_analysis_policy_force;
constexpr auto policy = rocsparse_solve_policy_auto;
constexpr auto numeric = rocsparse_action_numeric;

#define CALL(routine, ...) [&] { return rocsparse_##routine(handle, __VA_ARGS__); }

enum class Reads {
    offsets,
    any_order
};

// A tridiagonal matrix of order 4 in base one, with values enough for blocks of 2 x 2.
class CheckedInput : public Library {
protected:
    CheckedInput()
    {
        setenv("ROCSPARSE_CHECK", "1", 1);
        handle = new_handle(memory);
        unsetenv("ROCSPARSE_CHECK");
    }

    rocsparse_int *indices(const Integers &values)
    {
        return static_cast<rocsparse_int *>(upload(typed_int, values));
    }
    double *values(size_t count = 256)
    {
        return static_cast<double *>(upload(f64, Numbers(count, 1)));
    }

    template <class Index>
    static Index exchange(Index *element, int64_t index)
    {
        const auto value = static_cast<Index>(index);
        Index old = 0;
        EXPECT_EQ(hipMemcpy(&old, element, sizeof old, hipMemcpyDeviceToHost), hipSuccess);
        EXPECT_EQ(hipMemcpy(element, &value, sizeof value, hipMemcpyHostToDevice), hipSuccess);
        return old;
    }

    // `name` is all or part of the argument's name.
    static void expect_refusal(const Call &call, const std::string &name, const std::string &why)
    {
        EXPECT_STATUS(invalid_value, call());
        const std::string message = rocsparse_ext_last_error();
        const size_t subject = message.find(" (argument ");
        EXPECT_NE(subject, std::string::npos) << message;
        EXPECT_LT(message.find(name, message.find(':')), subject) << message;
        EXPECT_NE(message.find(why), std::string::npos) << message;
    }

    template <class Index>
    static void refuses_with(Index *element, int64_t value, const Call &call,
                             const std::string &name, const std::string &why)
    {
        const Index old = exchange(element, value);
        expect_refusal(call, name, why);
        exchange(element, old);
    }

    // A generic routine names its descriptor, and a typed one the array.
    void guards(Reads reads, const Call &call, const std::string &name = "",
                const std::string &line = "row")
    {
        refuses_with(offsets + 2, 2, call, name.empty() ? "_ptr" : name,
                     line + " 2 runs from 3 to 2");
        const std::string array = name.empty() ? "_ind" : name;
        if (reads != Reads::offsets) {
            refuses_with(columns + 6, 0, call, array, line + " 3 has the index 0, outside 1 to ");
            exchange(columns + 5, 3);
            exchange(columns + 6, 2);
            EXPECT_OK(call());
            exchange(columns + 5, 2);
            exchange(columns + 6, 3);
        }
        EXPECT_OK(call());
    }

    void guards_vector(const Call &call, const std::string &name = "x_ind")
    {
        refuses_with(picks + 1, 0, call, name, "entry 1 has the index 0, outside 1 to ");
        EXPECT_OK(call());
    }

    rocsparse_spmat_descr generic(rocsparse_int *row_offsets, rocsparse_int nnz,
                                  rocsparse_int *column_indices)
    {
        const stored_matrix stored{csr_layout(f64, base_one),
                                   4,
                                   4,
                                   nnz,
                                   0,
                                   0,
                                   row_offsets,
                                   nullptr,
                                   column_indices,
                                   values()};
        return new_spmat_descr(memory, &stored);
    }

    rocsparse_dnmat_descr dense()
    {
        return new_dnmat_descr(memory, f64, 4, 4, 4, rocsparse_order_column, values());
    }

    rocsparse_int *offsets = indices({1, 3, 6, 9, 11});
    rocsparse_int *rows = indices({1, 1, 2, 2, 2, 3, 3, 3, 4, 4});
    rocsparse_int *columns = indices({1, 2, 1, 2, 3, 2, 3, 4, 3, 4});
    rocsparse_int *picks = indices({3, 1, 4, 2});
    rocsparse_int *out_offsets = indices(Integers(16));
    rocsparse_int *out = indices(Integers(64));
    double *val = values();
    double *x = values();
    double *y = values();
    size_t size = 1 << 16;
    void *buffer = poisoned_buffer(memory, size);
    rocsparse_mat_descr descr = new_mat_descr(memory, base_one);
    rocsparse_mat_info info = new_mat_info(memory);
    rocsparse_spmat_descr A = generic(offsets, 10, columns);
    rocsparse_dnvec_descr X = new_dnvec_descr(memory, f64, 4, x);
    rocsparse_dnvec_descr Y = new_dnvec_descr(memory, f64, 4, y);
    const double one = 1;
    rocsparse_int count = 0;
};
