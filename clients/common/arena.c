#define _DEFAULT_SOURCE /* for madvise */
#include "common/arena.h"

#include "common/room.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* AddressSanitizer's own zones catch reads too, and ours would only keep those from the array. */
#ifdef __SANITIZE_ADDRESS__
enum {
    GUARD_BYTES = 0
};
#else
enum {
    GUARD_BYTES = 256
};
#endif
enum {
    GUARD_PATTERN = 0xa5,
    LARGE_BYTES = 32 << 20
};

struct holding {
    struct holding *older;
    void *object;
    void (*release)(void *);
    size_t guarded_bytes; /* of a device array */
};

bool library_is_foreign;

void give_up(const char *format, ...)
{
    va_list details;
    va_start(details, format);
    fflush(stdout);
    fputs("error: ", stderr);
    vfprintf(stderr, format, details);
    fputc('\n', stderr);
    va_end(details);
    _Exit(EXIT_FAILURE);
}

static char job_name[4096];

void name_the_job(const char *name)
{
    snprintf(job_name, sizeof job_name, "%s%s", name ? name : "", name ? ": " : "");
}

bool device_is_host(void)
{
    int id = 0;
    hipDeviceProp_t device;
    must_hip(hipGetDevice(&id));
    must_hip(hipGetDeviceProperties(&device, id));
    return strcmp(device.gcnArchName, "host") == 0;
}

void must_hip(hipError_t error)
{
    if (error != hipSuccess) give_up("HIP error %d: %s", (int)error, hipGetErrorString(error));
}

void must(rocsparse_status status)
{
    if (status == rocsparse_status_success) return;
    if (library_is_foreign) give_up("it returns %s", rocsparse_get_status_name(status));
    const bool lacks_memory = status == rocsparse_status_memory_error;
    give_up("%s%s", lacks_memory ? job_name : "", rocsparse_ext_last_error());
}

void arena_adopt(arena *memory, void *object, void (*release)(void *))
{
    struct holding *holding = malloc(sizeof *holding);
    if (!holding) give_up("the host is out of memory");
    *holding = (struct holding){memory->newest, object, release, 0};
    memory->newest = holding;
}

/* Faulting in small pages, one at a time, would take longer than the work on a large array. */
static void map_pages(char *array, size_t bytes)
{
    const size_t page = 4096;
    const size_t lead = page - (uintptr_t)array % page;
    madvise(array + lead, bytes - lead, MADV_HUGEPAGE);
#pragma omp parallel for
    for (size_t i = 0; i < bytes; i += page) {
        ((volatile char *)array)[i] = 0;
    }
}

void *host_allocate(arena *memory, int64_t count, size_t item_size)
{
    const double bytes = (double)count * (double)item_size;
    const bool fits = bytes < LARGE_BYTES || bytes <= host_room();
    void *items = fits ? calloc(count > 0 ? (size_t)count : 1, item_size) : NULL;
    if (!items) give_up("%sthe host has no room for %.0f bytes", job_name, bytes);
    arena_adopt(memory, items, free);
    if (bytes >= LARGE_BYTES) map_pages(items, (size_t)count * item_size);
    return items;
}

static void free_on_device(void *array)
{
    must_hip(hipFree(array));
}

void *device_allocate(arena *memory, size_t bytes, unsigned char poison)
{
    if (bytes == 0) return NULL;
    void *whole = NULL;
    const bool fits = bytes < LARGE_BYTES || (double)bytes <= host_room() || !device_is_host();
    if (!fits || hipMalloc(&whole, GUARD_BYTES + bytes + GUARD_BYTES) != hipSuccess) {
        give_up("%sthe device has no room for %zu bytes", job_name, bytes);
    }
    arena_adopt(memory, whole, free_on_device);
    memory->newest->guarded_bytes = bytes;
    char *array = (char *)whole + GUARD_BYTES;
    must_hip(hipMemset(whole, GUARD_PATTERN, GUARD_BYTES));
    must_hip(hipMemset(array, poison, bytes));
    must_hip(hipMemset(array + bytes, GUARD_PATTERN, GUARD_BYTES));
    return array;
}

static bool guard_is_intact(const char *guard)
{
    unsigned char found[GUARD_BYTES + 1];
    memset(found, GUARD_PATTERN, sizeof found);
    must_hip(hipMemcpy(found, guard, GUARD_BYTES, hipMemcpyDeviceToHost));
    for (size_t i = 0; i < sizeof found; ++i) {
        if (found[i] != GUARD_PATTERN) return false;
    }
    return true;
}

bool guards_are_intact(const arena *memory)
{
    for (const struct holding *holding = memory->newest; holding; holding = holding->older) {
        if (holding->guarded_bytes == 0) continue;
        const char *before = holding->object;
        const char *after = before + GUARD_BYTES + holding->guarded_bytes;
        if (!guard_is_intact(before) || !guard_is_intact(after)) return false;
    }
    return true;
}

void free_device_arrays(arena *memory)
{
    for (struct holding **link = &memory->newest; *link;) {
        struct holding *holding = *link;
        if (holding->guarded_bytes == 0) {
            link = &holding->older;
            continue;
        }
        *link = holding->older;
        holding->release(holding->object);
        free(holding);
    }
}

void arena_close(arena *memory)
{
    while (memory->newest) {
        struct holding *holding = memory->newest;
        memory->newest = holding->older;
        holding->release(holding->object);
        free(holding);
    }
}

char *arena_text(arena *memory, const char *format, ...)
{
    va_list details;
    va_start(details, format);
    const int length = vsnprintf(NULL, 0, format, details);
    va_end(details);
    char *text = host_allocate(memory, length + 1, 1);
    va_start(details, format);
    vsnprintf(text, (size_t)length + 1, format, details);
    va_end(details);
    return text;
}
