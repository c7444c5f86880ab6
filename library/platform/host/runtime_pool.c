/* HIP's memory pools on a CPU. All draw on the heap, which has policies of its own, so a pool only
 * remembers its settings. */
#include "runtime/backend.h"

struct ihipMemPoolHandle_t {
    int reuse[hipMemPoolAttrReleaseThreshold]; /* by the attributes before that one */
    uint64_t release_threshold;
};

static struct ihipMemPoolHandle_t default_pool = {.reuse = {1, 1, 1, 1}};

hipError_t hipMemPoolCreate(hipMemPool_t *pool, const hipMemPoolProps *properties)
{
    if (!pool || !properties) return runtime_report(hipErrorInvalidValue);
    *pool = malloc(sizeof **pool);
    if (!*pool) return runtime_report(hipErrorOutOfMemory);
    **pool = (struct ihipMemPoolHandle_t){.reuse = {1, 1, 1, 1}};
    return hipSuccess;
}

hipError_t hipMemPoolDestroy(hipMemPool_t pool)
{
    if (!pool || pool == &default_pool) return runtime_report(hipErrorInvalidValue);
    free(pool);
    return hipSuccess;
}

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *pool, int device)
{
    if (!pool) return runtime_report(hipErrorInvalidValue);
    if (device != 0) return runtime_report(hipErrorInvalidDevice);
    *pool = &default_pool;
    return hipSuccess;
}

static hipError_t check_setting(hipMemPool_t pool, hipMemPoolAttr attribute, const void *value)
{
    const bool is_known = attribute >= hipMemPoolReuseFollowEventDependencies &&
                          attribute <= hipMemPoolAttrUsedMemHigh;
    if (!pool || !value || !is_known) return runtime_report(hipErrorInvalidValue);
    /* The heap does not count by pool. */
    return runtime_report(attribute > hipMemPoolAttrReleaseThreshold ? hipErrorNotSupported
                                                                     : hipSuccess);
}

hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value)
{
    const hipError_t error = check_setting(pool, attribute, value);
    if (error) return error;
    if (attribute == hipMemPoolAttrReleaseThreshold) {
        *(uint64_t *)value = pool->release_threshold;
    } else {
        *(int *)value = pool->reuse[attribute];
    }
    return hipSuccess;
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value)
{
    const hipError_t error = check_setting(pool, attribute, value);
    if (error) return error;
    if (attribute == hipMemPoolAttrReleaseThreshold) {
        pool->release_threshold = *(uint64_t *)value;
    } else {
        pool->reuse[attribute] = *(int *)value;
    }
    return hipSuccess;
}

hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t bytes_to_keep)
{
    (void)bytes_to_keep;
    return runtime_report(pool ? hipSuccess : hipErrorInvalidValue);
}

hipError_t hipMallocFromPoolAsync(void **memory, size_t bytes, hipMemPool_t pool,
                                  hipStream_t stream)
{
    if (!pool) return runtime_report(hipErrorInvalidValue);
    return hipMallocAsync(memory, bytes, stream);
}
