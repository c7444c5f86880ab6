// y = beta * y
#include "multiply/mv.h"
#include "parallel/dispatch.hpp"

using namespace sp;

namespace {

template <class T>
struct Scale {
    Scalar<T> beta;
    T *y;

    SP_DEVICE void operator()(int64_t i) { y[i] = plus_scaled(T(0), beta.fetch(), y[i]); }
};

} // namespace

rocsparse_status sp_scale_vector(sp_call *call, rocsparse_datatype type, int64_t size,
                                 sp_scalar beta, void *y)
{
    if (size == 0 || sp_known_to_be(beta, 1)) return rocsparse_status_success;
    if (sp_known_to_be(beta, 0)) {
        return sp_hip(call, hipMemsetAsync(y, 0, size * sp_value_size(type), call->stream));
    }
    return with_floating_type(type, [&](auto value) {
        using T = decltype(value);
        return for_each(call, size, Scale<T>{beta, static_cast<T *>(y)});
    });
}
