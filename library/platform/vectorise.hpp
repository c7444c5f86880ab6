// vectorise(work) calls work(). A CPU runs it as compiled for its widest vectors, so the loops in
// it should keep their sums in variables of their own.
#pragma once

#include "device.hpp"

#if __has_include("vectors.hpp") // only host has it
#include "vectors.hpp"

namespace sp::platform {

template <class Work>
void vectorise(const Work &work)
{
    with_vectors([&](auto /*bytes*/) { work(); });
}

} // namespace sp::platform
#else
namespace sp::platform {

template <class Work>
SP_DEVICE void vectorise(const Work &work)
{
    work();
}

} // namespace sp::platform
#endif
