/* Stands in for ROC-TX, and prints each range as <name>. */
#include <stdio.h>

int roctxRangePushA(const char *name);
int roctxRangePop(void);

int roctxRangePushA(const char *name)
{
    return printf("<%s", name);
}

int roctxRangePop(void)
{
    return puts(">");
}
