/* Host and device memory that is freed all at once, and giving up with a message. */
#pragma once

#include <hip/hip_runtime_api.h>
#include <rocsparse/rocsparse.h>

#include <stdbool.h>

/* Starts as {0}. */
typedef struct {
    struct holding *newest;
} arena;

/* Zeroed, and never null. Running out of memory ends the program with a message. */
void *host_allocate(arena *memory, int64_t count, size_t item_size);

/* Filled with `poison` and set between guard zones. Null for zero bytes, as from hipMalloc. */
void *device_allocate(arena *memory, size_t bytes, unsigned char poison);

/* Puts the name, or nothing if it is null, before those messages from now on. */
void name_the_job(const char *name);

/* Whether the device's memory is the host's. */
bool device_is_host(void);

/* Has arena_close call release(object). */
void arena_adopt(arena *memory, void *object, void (*release)(void *));

/* Whether nothing has written just before or after any device array. */
bool guards_are_intact(const arena *memory);

/* Frees those arrays ahead of the rest. */
void free_device_arrays(arena *memory);

/* Frees everything, newest first. The arena can be used again. */
void arena_close(arena *memory);

/* Formats like printf. */
char *arena_text(arena *memory, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Prints "error: " and the message, and exits with status 1. */
void give_up(const char *format, ...) __attribute__((noreturn, format(printf, 1, 2)));

/* Set where another library stands in for rookSPARSE, so that nothing calls rocsparse_ext_*. */
extern bool library_is_foreign;

/* Each gives up unless the call succeeded. */
void must_hip(hipError_t error);
void must(rocsparse_status status);
