/* Ranges through ROC-TX. It is loaded on first use, so that only profiled programs need it. */
#include "platform.h"

#include <dlfcn.h>
#include <pthread.h>

static pthread_once_t loaded = PTHREAD_ONCE_INIT;
static int (*push)(const char *);
static int (*pop)(void);

static void load(void)
{
    dlopen("libroctx64.so.4", RTLD_LAZY | RTLD_GLOBAL);
    /* The global scope, where a profiler's preloaded library comes first. */
    void *program = dlopen(NULL, RTLD_LAZY);
    *(void **)&push = dlsym(program, "roctxRangePushA");
    *(void **)&pop = dlsym(program, "roctxRangePop");
}

bool sp_platform_push_range(const char *name)
{
    pthread_once(&loaded, load);
    if (!push || !pop) return false;
    push(name);
    return true;
}

void sp_platform_pop_range(void)
{
    if (push && pop) pop();
}
