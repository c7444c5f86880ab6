/* The device memory that a handle keeps between calls, so that a repeated call neither allocates
 * nor waits. It is a set of blocks from hipMalloc. HIP's own pools are no help: ROCm has none
 * before 6.2, and those of 7.2 die in hipDeviceReset and can lose data.
 *
 * A block is given back while work on it is still queued. So it is taken again only for the same
 * stream, whose order protects it, and freed only by hipFree, which waits for the device. A block
 * that a captured call has used belongs to that graph, and outlives the handle if the graph does.
 */
#pragma once

#include "core/call.h"

/* It starts as zeros. */
typedef struct sp_workspace {
    struct sp_workspace *next, **link; /* among all that have had a block; link points here */
    sp_block *idle; /* from the last one used; other threads take them when memory runs out */
    sp_block *captured;
    size_t most_idle_bytes; /* 0 until the device has been asked */
} sp_workspace;

/* At least that many bytes, which are not 0. A call with no handle gets a new block on the current
 * device. */
SP_EXTERN rocsparse_status sp_take_block(sp_call *call, size_t bytes, sp_allocation *taken);

/* In stream order. A call with no handle frees the block, and so waits for the device. */
SP_EXTERN rocsparse_status sp_give_back_block(sp_call *call, sp_block *block);

/* The device that holds the block. */
SP_EXTERN int sp_device_of(const sp_block *block);

/* Frees the idle blocks of all handles on that device, and says whether there were any. */
SP_EXTERN bool sp_free_idle_blocks(sp_call *call, int device);

/* Frees what the handle holds beyond 1/32 of the device's memory. That waits for the device. */
SP_EXTERN rocsparse_status sp_trim_workspace(sp_call *call);

/* Frees all that no graph needs. */
SP_EXTERN rocsparse_status sp_close_workspace(sp_call *call);
