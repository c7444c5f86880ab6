/* For the test programs in C, which end at their first fault. */
#pragma once

#include <hip/hip_runtime_api.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Success is 0 in HIP, hipSPARSE and rocSPARSE alike. */
#define MUST(...) must_be_zero((int)(__VA_ARGS__), __LINE__)

#define ARRAY(type, ...) (const type[]){__VA_ARGS__}, sizeof((const type[]){__VA_ARGS__})
#define ON_DEVICE(type, ...) on_device(ARRAY(type, __VA_ARGS__))
/* Exactly: the programs use only numbers whose arithmetic does not round. */
#define EXPECT(array, type, ...) MUST(differs(array, ARRAY(type, __VA_ARGS__)))

static inline void must_be_zero(int result, int line)
{
    if (result == 0) return;
    fprintf(stderr, "line %d gave %d\n", line, result);
    exit(EXIT_FAILURE);
}

static inline void *new_buffer(size_t bytes)
{
    static void *reachable[64]; /* for the leak checker: all of it lasts until the end */
    static size_t count;
    MUST(count == sizeof reachable / sizeof *reachable);
    MUST(hipMalloc(&reachable[count], bytes));
    return reachable[count++];
}

static inline void *on_device(const void *array, size_t bytes)
{
    void *copy = new_buffer(bytes);
    MUST(hipMemcpy(copy, array, bytes, hipMemcpyHostToDevice));
    return copy;
}

static inline int differs(const void *array, const void *expected, size_t bytes)
{
    char found[256];
    MUST(bytes > sizeof found);
    MUST(hipMemcpy(found, array, bytes, hipMemcpyDeviceToHost));
    return memcmp(found, expected, bytes) != 0;
}
