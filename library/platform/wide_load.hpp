// load_once for 16 aligned bytes, in one instruction.
#pragma once

#include "device.hpp"

namespace sp::platform {

#if defined(__CUDACC__)
using FourWords = uint4;
#else
using FourWords = uint32_t __attribute__((vector_size(16), may_alias));
#endif

SP_DEVICE void load_four_words_once(uint32_t *to, const void *from)
{
    const FourWords words = load_once(static_cast<const FourWords *>(from));
    __builtin_memcpy(to, &words, sizeof words);
}

} // namespace sp::platform
