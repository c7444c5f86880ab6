// The bad-argument sweep. A routine joins in one line:
//
//     BadArguments(rocsparse_dcsrmv).optional({"info"}).wants_sorted().sweep();
//
// Its signature gives the good arguments: real objects, sizes of 1, and pointers that crash when
// used. Each in turn is then spoilt, and the call must give that type's status and blame it.
// Arguments go by their names in the public headers, and any other name fails the test.
#pragma once

#include "support/fixture.hpp"
#include "support/parameter_names.hpp"

#include <cstring>
#include <functional>
#include <type_traits>
#include <utility>
#include <vector>

class BadArguments {
public:
    template <class... Parameters>
    explicit BadArguments(rocsparse_status (*routine)(Parameters...))
        : declaration(declaration_at(reinterpret_cast<const void *>(routine)))
    {
        (add(Parameters{}), ...);
        call = [routine](const std::vector<Bytes> &values) {
            return invoke(routine, values, std::index_sequence_for<Parameters...>{});
        };
    }
    BadArguments(const BadArguments &) = delete;
    BadArguments &operator=(const BadArguments &) = delete;
    ~BadArguments();

    // Replaces a good argument. It must have the parameter's own type, or be a pointer or an int.
    template <class T>
    BadArguments &with(const char *name, T value)
    {
        arguments.at(position_of(name)).good = bytes_of(value);
        return *this;
    }

    // These arguments are not spoilt.
    BadArguments &optional(const std::vector<const char *> &names);

    // With this value there, the call must give the status.
    template <class T>
    BadArguments &refuses(const char *name, T value, rocsparse_status status)
    {
        expect_refusal(position_of(name), bytes_of(value), status);
        return *this;
    }

    // Each mat_descr is refused if it says unsorted, or if it is not general.
    BadArguments &wants_sorted();
    BadArguments &wants_general();

    void sweep();

private:
    struct Bytes {
        unsigned char data[16];
    };
    struct Argument {
        Bytes good, bad;
        rocsparse_status status; // success for one that cannot be spoilt
        bool is_mat_descr;
    };

    template <class T>
    static Bytes bytes_of(T value)
    {
        Bytes bytes{};
        std::memcpy(bytes.data, &value, sizeof(T)); // NOLINT(bugprone-sizeof-expression)
        return bytes;
    }

    // So a literal serves as a rocsparse_int of either width: the low bytes come first.
    static Bytes bytes_of(int value) { return bytes_of(int64_t{value}); }

    template <class T>
    static T value_of(const Bytes &bytes)
    {
        T value;
        std::memcpy(&value, bytes.data, sizeof(T)); // NOLINT(bugprone-sizeof-expression)
        return value;
    }

    template <class... Parameters, size_t... Positions>
    static rocsparse_status invoke(rocsparse_status (*routine)(Parameters...),
                                   const std::vector<Bytes> &values,
                                   std::index_sequence<Positions...> /*all*/)
    {
        return routine(value_of<Parameters>(values[Positions])...);
    }

    template <class T>
    void add(T /*type*/)
    {
        if constexpr (std::is_pointer_v<T>) {
            add_pointer(object_for(T{}), std::is_same_v<T, rocsparse_handle>,
                        std::is_same_v<T, rocsparse_error *>);
            arguments.back().is_mat_descr = std::is_same_v<T, rocsparse_mat_descr>;
        } else if constexpr (std::is_enum_v<T>) {
            add_value(bytes_of(first_enumerator(T{})), bytes_of(-1),
                      rocsparse_status_invalid_value);
        } else if constexpr (std::is_integral_v<T> && std::is_signed_v<T>) {
            add_value(bytes_of(T{1}), bytes_of(T{-1}), rocsparse_status_invalid_size);
        } else {
            add_value(bytes_of(T(1)), {}, rocsparse_status_success);
        }
    }

    // Zero is no member of some enumerations. For the stages that start at 1, use with().
    static int first_enumerator(int /*any*/) { return 0; }
    static int first_enumerator(rocsparse_operation /*type*/) { return plain; }
    static int first_enumerator(rocsparse_datatype /*type*/) { return f64; }
    static int first_enumerator(rocsparse_indextype /*type*/) { return i32; }

    // Generic operands are 1 x 1, of doubles, and CSR.
    static const void *object_for(const void *any);
    const void *object_for(rocsparse_handle type);
    const void *object_for(rocsparse_mat_descr type);
    const void *object_for(rocsparse_mat_info type);
    const void *object_for(rocsparse_hyb_mat type);
    const void *object_for(rocsparse_spmv_descr type);
    const void *object_for(rocsparse_const_spmat_descr type);
    const void *object_for(rocsparse_const_spvec_descr type);
    const void *object_for(rocsparse_const_dnmat_descr type);
    const void *object_for(rocsparse_const_dnvec_descr type);

    int position_of(const char *name) const;
    void add_pointer(const void *good, bool is_handle, bool is_error);
    void add_value(Bytes good, Bytes bad, rocsparse_status status);
    void expect_refusal(int position, Bytes value, rocsparse_status status);
    void expect_descr_refusal(const std::function<void(rocsparse_mat_descr)> &spoil,
                              rocsparse_status status);

    Declaration declaration;
    arena memory{};
    std::vector<Argument> arguments;
    std::function<rocsparse_status(const std::vector<Bytes> &)> call;
};

// A pointer that is not null, and crashes whoever uses it.
void *dummy_pointer();
