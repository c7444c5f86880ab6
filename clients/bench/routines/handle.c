#include "bench/bench.h"

enum {
    HANDLES = 100 /* for each timing, so that its events do not count */
};

static void create_and_destroy(void *unused)
{
    (void)unused;
    for (int i = 0; i < HANDLES; ++i) {
        rocsparse_handle handle = NULL;
        must(rocsparse_create_handle(&handle));
        must(rocsparse_destroy_handle(handle));
    }
}

static void run(bench *b)
{
    const timing all = time_calls(b, create_and_destroy, NULL);
    b->time = (timing){all.mean / HANDLES, all.median / HANDLES};
    add_measure(b, "usec", 1e3 * b->time.median);
    if (!b->verifies) return;
    rocsparse_handle handle = NULL;
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_device;
    must(rocsparse_create_handle(&handle));
    must(rocsparse_get_pointer_mode(handle, &mode));
    must(rocsparse_destroy_handle(handle));
    expect_none(b, mode == rocsparse_pointer_mode_host ? NULL : "a new handle is not in host mode");
}

BENCH_ROUTINE(create_handle, run, "create and destroy a handle, after the first")
