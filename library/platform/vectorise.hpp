// vectorise(work) calls work(). A CPU runs it as compiled for its widest vectors, so the loops in
// it should keep their sums in variables of their own.
#pragma once

#include "device.hpp"

#if defined(__CUDACC__) || defined(__HIP__)
namespace sp::platform {

template <class Work>
SP_DEVICE void vectorise(const Work &work)
{
    work();
}

} // namespace sp::platform
#else
#include "host/vectors.hpp"

namespace sp::platform {

template <class Work>
void vectorise(const Work &work)
{
    if (has_lanes) return work();
    with_vectors([&](auto /*bytes*/) { work(); });
}

} // namespace sp::platform
#endif
