/* These return no status, so they need no call record and no forwarder. */
#include "trace/switches.h"

#include <rocsparse/rocsparse-roctx.h>

void rocsparse_enable_roctx(void)
{
    sp_enable(SP_ROCTX);
}

void rocsparse_disable_roctx(void)
{
    sp_disable(SP_ROCTX);
}

int rocsparse_state_roctx(void)
{
    return (sp_switches() & SP_ROCTX) != 0;
}
