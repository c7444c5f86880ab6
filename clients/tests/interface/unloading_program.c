/* Loads the library that its argument names, uses it with threads, and unloads it while those are
 * still about. Links to nothing of ours. */
#include <rocsparse/rocsparse.h>

#include <hip/hip_runtime_api.h>

#include <dlfcn.h>
#include <stdio.h>
#include <threads.h>

#define LOAD(library, function)                     \
    __typeof__(function) *loaded_##function = NULL; \
    *(void **)&loaded_##function = dlsym(library, #function)

static int count_in(void *library)
{
    LOAD(library, rocsparse_create_handle);
    LOAD(library, rocsparse_create_identity_permutation);
    LOAD(library, rocsparse_destroy_handle);
    LOAD(library, hipMalloc);
    LOAD(library, hipMemcpy);
    LOAD(library, hipFree);
    const rocsparse_int count = 1 << 20;
    rocsparse_handle handle = NULL;
    void *numbers = NULL;
    rocsparse_int last = 0;
    return loaded_rocsparse_create_handle(&handle) ||
           loaded_hipMalloc(&numbers, count * sizeof last) ||
           loaded_rocsparse_create_identity_permutation(handle, count, numbers) ||
           loaded_hipMemcpy(&last, (rocsparse_int *)numbers + count - 1, sizeof last,
                            hipMemcpyDeviceToHost) ||
           loaded_hipFree(numbers) || loaded_rocsparse_destroy_handle(handle) || last != count - 1;
}

int main(int argc, char **argv)
{
    for (int round = 0; round < 3 && argc == 2; ++round) {
        void *library = dlopen(argv[1], RTLD_NOW);
        if (!library || count_in(library) || dlclose(library)) {
            fprintf(stderr, "round %d has failed: %s\n", round, library ? "a call" : dlerror());
            return 1;
        }
        thrd_sleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
    }
    return argc != 2;
}
