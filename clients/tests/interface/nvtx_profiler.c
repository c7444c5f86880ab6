/* Attaches to NVTX as a profiler does, and prints each range as <name>. */
#include <nvtx3/nvToolsExt.h>

#include <stdio.h>

int InitializeInjectionNvtx2(NvtxGetExportTableFunc_t get_table);

static int push(const char *name)
{
    return printf("<%s", name);
}

static int pop(void)
{
    return puts(">");
}

int InitializeInjectionNvtx2(NvtxGetExportTableFunc_t get_table)
{
    const NvtxExportTableCallbacks *callbacks = get_table(NVTX_ETID_CALLBACKS);
    NvtxFunctionTable functions = NULL;
    unsigned count = 0;
    if (!callbacks->GetModuleFunctionTable(NVTX_CB_MODULE_CORE, &functions, &count)) return 0;
    *functions[NVTX_CBID_CORE_RangePushA] = (NvtxFunctionPointer)push;
    *functions[NVTX_CBID_CORE_RangePop] = (NvtxFunctionPointer)pop;
    return 1;
}
