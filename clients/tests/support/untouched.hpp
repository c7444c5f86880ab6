// For positions past 32 bits: memory that a test touches only here and there.
#pragma once

#include "support/fixture.hpp"

#include <dlfcn.h>

// Null if the device has too little, or if a sanitizer would poison all of it.
inline void *untouched_memory(arena *memory, size_t bytes)
{
    void *all = nullptr;
    if (dlsym(RTLD_DEFAULT, "__asan_init")) return nullptr;
    if (hipMalloc(&all, bytes) != hipSuccess) {
        (void)hipGetLastError();
        return nullptr;
    }
    arena_adopt(memory, all, [](void *array) { must_hip(hipFree(array)); });
    return all;
}
