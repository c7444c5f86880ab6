// spilu0, spic0 and spildlt0 behind one face.
#pragma once

#include "support/fixture.hpp"

enum class Method {
    ilu0,
    ic0,
    ildlt0
};

constexpr Method all_methods[] = {Method::ilu0, Method::ic0, Method::ildlt0};

inline std::string name_of(Method method)
{
    return method == Method::ilu0 ? "spilu0" : method == Method::ic0 ? "spic0" : "spildlt0";
}

// Calls the method's routine whose name ends in `end`. Enumerations are passed as numbers.
#define OF_METHOD(method, end, ...)                                            \
    ((method) == Method::ilu0  ? call_with(rocsparse_spilu0##end, __VA_ARGS__) \
     : (method) == Method::ic0 ? call_with(rocsparse_spic0##end, __VA_ARGS__)  \
                               : call_with(rocsparse_spildlt0##end, __VA_ARGS__))

constexpr int analysis_stage = rocsparse_spilu0_stage_analysis;
constexpr int compute_stage = rocsparse_spilu0_stage_compute;

// Owns a descriptor. Inputs go by spildlt0's numbers.
struct Factoriser {
    rocsparse_handle handle;
    Method method;
    void *descr = nullptr;

    Factoriser(rocsparse_handle library, Method chosen) : handle(library), method(chosen)
    {
        must(OF_METHOD(method, _descr_create, handle, static_cast<void *>(&descr), nullptr));
    }
    Factoriser(const Factoriser &) = delete;
    Factoriser &operator=(const Factoriser &) = delete;
    ~Factoriser() { EXPECT_OK(OF_METHOD(method, _descr_destroy, handle, descr, nullptr)); }

    rocsparse_status set(int which, const void *input, size_t size) const
    {
        return OF_METHOD(method, _set_input, handle, descr, which, input, size, nullptr);
    }

    // For an input that is copied.
    template <class T>
    rocsparse_status set(int which, T value) const
    {
        return set(which, &value, sizeof value);
    }

    rocsparse_status get(int which, void *output, size_t size) const
    {
        return OF_METHOD(method, _get_output, handle, descr, which, output, size, nullptr);
    }

    rocsparse_status size(rocsparse_spmat_descr A, int stage, size_t *bytes) const
    {
        return OF_METHOD(method, _buffer_size, handle, descr, A, A, stage, bytes, nullptr);
    }

    rocsparse_status run(rocsparse_spmat_descr A, int stage, size_t bytes, void *buffer) const
    {
        return OF_METHOD(method, , handle, descr, A, A, stage, bytes, buffer, nullptr);
    }
};
