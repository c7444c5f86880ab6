/* Ranges through NVTX, which is only a header until a profiler attaches. */
#include "platform.h"

#include <nvtx3/nvToolsExt.h>

bool sp_platform_push_range(const char *name)
{
    nvtxRangePushA(name);
    return true;
}

void sp_platform_pop_range(void)
{
    nvtxRangePop();
}
