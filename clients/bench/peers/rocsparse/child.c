#define _GNU_SOURCE /* for dlinfo and dl_iterate_phdr */
#include "bench/peers/rocsparse/peer.h"

#include <dlfcn.h>
#include <link.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

static trial_file *map_trial_file(void)
{
    struct stat file;
    void *mapped = MAP_FAILED;
    if (fstat(STDIN_FILENO, &file) == 0 && (size_t)file.st_size >= offsetof(trial_file, values)) {
        mapped =
            mmap(NULL, (size_t)file.st_size, PROT_READ | PROT_WRITE, MAP_SHARED, STDIN_FILENO, 0);
    }
    if (mapped == MAP_FAILED) give_up("%s is for this program's own use", PEER_PROCESS_FLAG);
    return mapped;
}

/* The loader takes a preloaded library for the one that we are linked to only if it has our soname.
 * Otherwise it loads ours as well, which would then race itself. */
static void *library_in_place_of_ours(const char *path)
{
    if (IS_STATIC) give_up("this program holds a static library, which no other can replace");
    void *library = dlopen("librocsparse.so.1", RTLD_LAZY | RTLD_NOLOAD);
    struct link_map *loaded = NULL;
    if (library && dlinfo(library, RTLD_DI_LINKMAP, &loaded) == 0 &&
        strcmp(loaded->l_name, path) == 0) {
        return library;
    }
    if (!dlopen(path, RTLD_LAZY)) give_up("%s", dlerror());
    give_up("it does not load as librocsparse.so.1, as the rocSPARSE of ROCm 6 or later does");
}

/* The memory and the events of one runtime mean nothing to another. */
static int refuse_second_runtime(struct dl_phdr_info *object, size_t size, void *data)
{
    (void)size;
    const char **first = data;
    if (!strstr(object->dlpi_name, "/libamdhip64.so")) return 0;
    if (*first) {
        give_up("it is for another ROCm: it needs %s, and this program %s", object->dlpi_name,
                *first);
    }
    *first = object->dlpi_name;
    return 0;
}

void run_as_peer(int count, char **arguments)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (count < 1) give_up("%s is for this program's own use", PEER_PROCESS_FLAG);
    trial_file *file = map_trial_file();
    trial *result = &file->result;
    options set = {0};
    parse_options(&set, count - 1, arguments + 1);
    alarm((unsigned)option_integer(&set, "job-limit"));

    void *library = library_in_place_of_ours(arguments[0]);
    result->is_rooksparse = dlsym(library, "rocsparse_ext_last_error") != NULL;
    library_is_foreign = true;
    dl_iterate_phdr(refuse_second_runtime, &(const char *){NULL});
    result->was_loaded = true;
    must_hip(hipSetDevice((int)option_integer(&set, "device")));

    int64_t *offsets = (int64_t *)(file->values + file->nnz);
    const host_csr A = {file->rows,  file->cols, file->nnz, offsets, offsets + file->rows + 1,
                        file->values};
    arena memory = {0};
    const bench b = run_routine(&memory, &set, file->has_matrix ? &A : NULL);
    /* A library need not notice that a kernel did not start, and would then seem very fast. */
    must_hip(hipGetLastError());
    must(rocsparse_get_version(b.handle, &result->version));
    result->time = b.time;
    result->analysis = b.analysis;
    if (b.fault) snprintf(result->fault, sizeof result->fault, "%s", b.fault);
    result->state = b.fault ? WRONG : TIMED;
    arena_close(&memory);
}
