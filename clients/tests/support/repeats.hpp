// Whether a computation gives the same bits on every run.
#pragma once

#include "support/fixture.hpp"

#include <cstring>
#include <dlfcn.h>

// Where the library computes with OpenMP, each run also gets another number of threads.
inline void expect_same_bits(const std::function<Numbers()> &compute)
{
    const auto get = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "omp_get_max_threads"));
    const auto set = reinterpret_cast<void (*)(int)>(dlsym(RTLD_DEFAULT, "omp_set_num_threads"));
    const int usual = get ? get() : 0;
    const Numbers first = compute();
    ASSERT_FALSE(first.empty());
    for (const int threads : {1, 3}) {
        if (set) set(threads);
        const Numbers again = compute();
        EXPECT_TRUE(again.size() == first.size() &&
                    std::memcmp(again.data(), first.data(), first.size() * sizeof(number)) == 0)
            << "with " << threads << " threads, if any";
    }
    if (set) set(usual);
}
