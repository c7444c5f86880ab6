// For kernels that move items of any kind, and know only their size.
#pragma once

#include "parallel/dispatch.hpp"

namespace sp {

// Calls work(item) with a type of that size, a power of two up to 16.
template <class Work>
rocsparse_status with_item_size(size_t size, Work work)
{
    switch (size) {
    case 1: return work(uint8_t{});
    case 2: return work(uint16_t{});
    case 4: return work(uint32_t{});
    case 8: return work(uint64_t{});
    default: return work(Bytes16{});
    }
}

} // namespace sp
