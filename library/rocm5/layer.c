#include "layer.h"

#include <dlfcn.h>

/* Tells the installer that this file is not ROCm's. */
__attribute__((used)) static const char maker[] = "rookSPARSE";

static void *current_library;

__attribute__((constructor)) static void find_current_library(void)
{
    current_library = dlopen("librocsparse.so.1", RTLD_LAZY | RTLD_NOLOAD);
}

void *look_up(void *_Atomic *known, const char *name)
{
    if (!*known) *known = dlsym(current_library, name);
    return *known;
}
