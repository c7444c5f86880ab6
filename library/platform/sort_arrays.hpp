// The arrays of a sort job, with their types.
#pragma once

#include "platform.h"

#include <cstdint>

// Calls sort(keys, spare_keys, payload, spare_payload).
template <class Sort>
auto with_sort_arrays(const sp_platform_sort_job &job, Sort sort)
{
    const auto with_types = [&](auto key, auto item) {
        using Key = decltype(key);
        using Item = decltype(item);
        return sort(static_cast<Key *>(job.keys[0]), static_cast<Key *>(job.keys[1]),
                    static_cast<Item *>(job.payload[0]), static_cast<Item *>(job.payload[1]));
    };
    const auto with_key = [&](auto key) {
        return job.payload_is_wide ? with_types(key, uint64_t{}) : with_types(key, uint32_t{});
    };
    return job.keys_are_wide ? with_key(uint64_t{}) : with_key(uint32_t{});
}
