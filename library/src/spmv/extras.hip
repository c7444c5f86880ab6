#include "spmv/extras.hpp"

#include "core/context.h"
#include "dense/scale.h"
#include "parallel/values.hpp"

using namespace sp;

namespace {

template <class T>
struct ScaleWithExtras {
    Scalar<T> beta;
    Extras<T> extras;
    Values<T> y;

    SP_DEVICE void operator()(int64_t i) { y.update(i, extras[i], beta.fetch()); }
};

} // namespace

rocsparse_status sp_copy_extras(sp_call *call, rocsparse_datatype type, int64_t count,
                                const void *gammas, const void *const *vectors, sp_extras *extras,
                                void **memory)
{
    const size_t gamma_size = sp_value_size(type);
    *memory = sp_allocate(call, count + 1, gamma_size + sizeof *vectors);
    if (!*memory) return rocsparse_status_memory_error;

    // An even number of gammas leaves the addresses after them aligned.
    char *addresses = static_cast<char *>(*memory) + (count + count % 2) * gamma_size;
    const bool is_on_host = call->context->pointer_mode == rocsparse_pointer_mode_host;
    TRY_HIP(call, hipMemcpyAsync(*memory, gammas, count * gamma_size,
                                 is_on_host ? hipMemcpyHostToDevice : hipMemcpyDeviceToDevice,
                                 call->stream));
    const hipError_t copied = hipMemcpyAsync(addresses, vectors, count * sizeof *vectors,
                                             hipMemcpyHostToDevice, call->stream);
    // Even after a failure, since the caller is free to change what is being copied.
    TRY_HIP(call, hipStreamSynchronize(call->stream));
    *extras = {count, *memory, reinterpret_cast<const void *const *>(addresses), vectors[0]};
    return sp_hip(call, copied);
}

rocsparse_status sp_scale_with_extras(sp_call *call, rocsparse_datatype type, int64_t size,
                                      sp_scalar beta, sp_extras extras, void *y)
{
    if (extras.count == 0) return sp_scale_vector(call, type, size, beta, y);
    return with_sum_type(type, [&](auto sum) {
        return for_each(call, size, ScaleWithExtras<decltype(sum)>{beta, extras, {y, type}});
    });
}
