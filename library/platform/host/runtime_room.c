/* How much memory the process may have: the machine's, unless a resource limit or a control group
 * allows less. */
#include "runtime/backend.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The number in the first line that has the format, which holds one %zu. */
static size_t read_number(const char *path, const char *format, size_t otherwise)
{
    size_t number = otherwise;
    char line[256];
    FILE *file = fopen(path, "re");
    while (file && fgets(line, sizeof line, file)) {
        if (sscanf(line, format, &number) == 1) break;
    }
    if (file) fclose(file);
    return number;
}

/* The least limit of a group and those above it. A container may see only the upper ones. */
static size_t limit_of_group(const char *mount, char *group, const char *setting)
{
    size_t limit = SIZE_MAX;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        char path[PATH_MAX + 128];
        *end = '\0';
        snprintf(path, sizeof path, "%s%s/%s", mount, group, setting);
        limit = least(limit, read_number(path, "%zu", SIZE_MAX));
    }
    return limit;
}

static size_t read_group_limit(void)
{
    size_t limit = SIZE_MAX;
    char line[PATH_MAX];
    FILE *file = fopen("/proc/self/cgroup", "re");
    while (file && fgets(line, sizeof line, file)) {
        line[strcspn(line, "\n")] = '\0';
        char *group = strchr(line, '/');
        if (!group) continue;
        if (strncmp(line, "0::", 3) == 0) {
            limit = least(limit, limit_of_group("/sys/fs/cgroup", group, "memory.max"));
        } else if (strstr(line, ":memory:")) { /* version 1 */
            limit = least(limit,
                          limit_of_group("/sys/fs/cgroup/memory", group, "memory.limit_in_bytes"));
        }
    }
    if (file) fclose(file);
    return limit;
}

static size_t group_limit(void)
{
    static atomic_size_t known;
    if (!known) known = read_group_limit();
    return known;
}

static size_t resource_limit(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? (size_t)limit.rlim_cur : SIZE_MAX;
}

/* Costs a few system calls. Asking for the free bytes also reads files. */
hipError_t hipMemGetInfo(size_t *free_bytes, size_t *total_bytes)
{
    const struct {
        size_t bytes;
        const char *use; /* the line of /proc/self/status that counts against it */
    } limits[] = {
        {resource_limit(RLIMIT_AS), "VmSize: %zu"},
        {resource_limit(RLIMIT_DATA), "VmData: %zu"},
        {group_limit(), "RssAnon: %zu"},
    };
    struct sysinfo system;
    if (sysinfo(&system) != 0) return runtime_report(hipErrorUnknown);
    const size_t machine = (size_t)system.totalram * system.mem_unit;

    size_t total = machine;
    size_t room = (size_t)system.freeram * system.mem_unit;
    if (free_bytes) room = read_number("/proc/meminfo", "MemAvailable: %zu", room / 1024) * 1024;
    for (size_t i = 0; i < sizeof limits / sizeof *limits; ++i) {
        total = least(total, limits[i].bytes);
        if (!free_bytes || limits[i].bytes > SIZE_MAX / 4) continue; /* that is no limit */
        const size_t used = read_number("/proc/self/status", limits[i].use, 0) * 1024;
        room = least(room, limits[i].bytes - least(used, limits[i].bytes));
    }
    if (free_bytes) *free_bytes = least(room, total);
    if (total_bytes) *total_bytes = total;
    return hipSuccess;
}
