#include "common/room.h"

#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* The number after `key`, on the first line that starts so. */
static double figure_in(const char *folder, const char *name, const char *key, double otherwise)
{
    char text[2 * PATH_MAX];
    snprintf(text, sizeof text, "%s/%s", folder, name);
    FILE *file = fopen(text, "re");
    if (!file) return otherwise;
    double figure = otherwise;
    while (fgets(text, sizeof text, file)) {
        if (strncmp(text, key, strlen(key)) != 0) continue;
        char *end = NULL;
        const double found = strtod(text + strlen(key), &end);
        if (end != text + strlen(key)) figure = found;
        break;
    }
    fclose(file);
    return figure;
}

static double room_under_limit(int resource, const char *usage)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return INFINITY;
    return (double)limit.rlim_cur - 1024 * figure_in("/proc/self", "status", usage, 0);
}

typedef struct {
    const char *mark; /* that comes before the group's path in /proc/self/cgroup */
    const char *mount, *limit, *usage;
    const char *active_cache, *inactive_cache; /* count as used, but give way */
} cgroup_version;

static const cgroup_version versions[] = {
    {"0::", "", "memory.max", "memory.current", "active_file ", "inactive_file "},
    {":memory:", "/memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_active_file ",
     "total_inactive_file "},
};

/* The limit of each group above holds too. A container sees only the last of them. */
static double room_from_group(const char *root, const cgroup_version *version, char *group)
{
    double room = INFINITY;
    for (char *end = group + strcspn(group, "\n"); end; end = strrchr(group, '/')) {
        *end = '\0';
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%s/sys/fs/cgroup%s%s", root, version->mount, group);
        room = fmin(room, figure_in(folder, version->limit, "", INFINITY) -
                              figure_in(folder, version->usage, "", 0) +
                              figure_in(folder, "memory.stat", version->active_cache, 0) +
                              figure_in(folder, "memory.stat", version->inactive_cache, 0));
    }
    return room;
}

double room_in_cgroups(const char *root)
{
    char line[PATH_MAX / 2];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "re");
    if (!file) return INFINITY;
    double room = INFINITY;
    while (fgets(line, sizeof line, file)) {
        for (size_t i = 0; i < sizeof versions / sizeof *versions; ++i) {
            char *mark = strstr(line, versions[i].mark);
            if (!mark) continue;
            room = fmin(room, room_from_group(root, &versions[i], mark + strlen(versions[i].mark)));
        }
    }
    fclose(file);
    return room;
}

double host_room(void)
{
    const double machine = 1024 * figure_in("/proc", "meminfo", "MemAvailable:", INFINITY);
    const double process =
        fmin(room_under_limit(RLIMIT_AS, "VmSize:"), room_under_limit(RLIMIT_DATA, "VmData:"));
    return fmax(0, fmin(fmin(machine, process), room_in_cgroups("")));
}

void limit_to_room(void)
{
    static struct rlimit given;
    static bool is_known;
    if (!is_known && getrlimit(RLIMIT_DATA, &given) != 0) return;
    is_known = true;
    setrlimit(RLIMIT_DATA, &given);
    /* The threads' stacks count against the limit, but are hardly touched. */
    const double stacks = (double)sysconf(_SC_NPROCESSORS_ONLN) * (16 << 20);
    const double most =
        1024 * figure_in("/proc/self", "status", "VmData:", INFINITY) + host_room() + stacks;
    if (most < (double)given.rlim_cur)
        setrlimit(RLIMIT_DATA, &(struct rlimit){(rlim_t)most, given.rlim_max});
}
