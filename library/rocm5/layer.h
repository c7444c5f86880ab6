/* librocsparse.so.0, for programs built against ROCm 5. It holds the functions whose signatures
 * or meanings have changed since, and those that had an automatic stage. The loader finds every
 * other function in librocsparse.so.1, on which this library depends. */
#pragma once

#include <rocsparse/rocsparse.h>

#include <stdbool.h>

/* Exports a function under a name that the header has given another signature. */
#define EXPORT_AS(function, name)                                               \
    ROCSPARSE_EXPORT extern __typeof__(function) exported_##name __asm__(#name) \
        __attribute__((alias(#function)))

/* For size queries whose buffer must not be null. */
enum {
    LEAST_BUFFER = 4
};

void *look_up(void *_Atomic *known, const char *name);

/* The function of librocsparse.so.1. By its own name, it would be this library's. */
#define CURRENT(function)                                   \
    __extension__({                                         \
        static void *_Atomic known;                         \
        (__typeof__(function) *)look_up(&known, #function); \
    })
