// run, for a kernel that gains from every byte of the nearest cache.
#pragma once

#include "device.hpp"

namespace sp::platform {

#if defined(__CUDACC__)
// Shared memory is carved out of that cache. Left to itself, the driver may take twice what the
// kernel's resident blocks need.
template <class Body>
hipError_t run_sparing_cache(hipStream_t stream, int64_t blocks, const Body &body,
                             int shared_bytes_per_unit)
{
    constexpr int reserved_per_block = 1024;
    constexpr int needed =
        Body::resident_blocks * (sizeof(typename Body::Shared) + reserved_per_block);
    cudaLaunchAttribute carveout{};
    carveout.id = cudaLaunchAttributePreferredSharedMemoryCarveout;
    carveout.val.sharedMemCarveout = std::min(100, 100 * needed / shared_bytes_per_unit + 1);
    const auto launch = [&](const void *kernel, dim3 grid, dim3 block, void **data) {
        const cudaLaunchConfig_t config{grid, block, 0, stream, &carveout, 1};
        return static_cast<hipError_t>(cudaLaunchKernelExC(&config, kernel, data));
    };
    return run_in_slices(blocks, OnThisCard<Body>{body}, launch);
}
#else
template <class Body>
hipError_t run_sparing_cache(hipStream_t stream, int64_t blocks, const Body &body,
                             int /*shared_bytes_per_unit*/)
{
    return run(stream, blocks, body);
}
#endif

} // namespace sp::platform
