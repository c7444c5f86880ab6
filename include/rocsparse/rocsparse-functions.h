/** \file
 *  \brief The operations, and the rules that they share.
 *
 *  These rules hold for every routine, and its documentation does not repeat them.
 *
 *  \par Precisions
 *  The letter after `rocsparse_` gives the value type: s float, d double, c and z complex. A
 *  family is described once, at its double-precision member.
 *
 *  \par Memory
 *  - Arrays are in device memory, and their lengths count elements. One may be null when its
 *    length is zero. Keep arrays and buffers alive until the queued work is done.
 *  - "By pointer mode" marks a scalar or a scalar result that is on the host or on the device, as
 *    rocsparse_set_pointer_mode() says. Buffer sizes are always on the host.
 *  - Scratch that the caller's buffer does not hold comes from a workspace that the handle keeps,
 *    so a repeated call seldom allocates. A captured graph keeps its own scratch: see
 *    rocsparse_destroy_handle().
 *
 *  \par The stream
 *  Work is queued on the handle's stream. Each routine says one of these, and when it applies:
 *  - "Does not use the stream": it queues nothing.
 *  - "Does not wait, and can be captured in a graph": it queues its work and returns. Analyse
 *    before the capture, and keep that analysis while the graph is in use.
 *  - "Waits for the stream": it needs a result on the host. Capture such a routine only if it says
 *    that it can be captured.
 *  - "Waits for the device": it frees or copies device memory that any stream may be using.
 *
 *  Beyond that, a call waits for the device when the workspace frees memory, as it does with what
 *  lies idle beyond 1/32 of the device's. ROCSPARSE_CHECK and ROCSPARSE_DEBUG_KERNEL_LAUNCH make
 *  calls wait too, except during a capture.
 *
 *  \par Statuses
 *  A routine lists only the statuses that are particular to it. rocsparse_ext_last_error() gives
 *  the cause of any failure, and names the argument.
 *  - rocsparse_status_invalid_handle: the handle is null.
 *  - rocsparse_status_invalid_pointer: another pointer is null.
 *  - rocsparse_status_invalid_size: a size is negative, or that of a block or slice is 0.
 *  - rocsparse_status_invalid_value: a value is outside its enumeration or range.
 *  - rocsparse_status_not_implemented: an option is not supported, such as 16-bit indices.
 *  - rocsparse_status_memory_error: an allocation failed, on the device or on the host.
 *  - rocsparse_status_arch_mismatch: the library was not built for the device.
 *  - rocsparse_status_internal_error: a launch, copy, fill or wait failed. */
#ifndef ROCSPARSE_FUNCTIONS_H
#define ROCSPARSE_FUNCTIONS_H

/* scripts/generate-entries keeps this list. */
#include "functions/banded.h"
#include "functions/bsr.h"
#include "functions/bsrmv.h"
#include "functions/bsrsv.h"
#include "functions/check.h"
#include "functions/compress.h"
#include "functions/coo.h"
#include "functions/coomv.h"
#include "functions/copy.h"
#include "functions/csrcolor.h"
#include "functions/csrgeam.h"
#include "functions/csrgemm.h"
#include "functions/csritilu0.h"
#include "functions/csritsv.h"
#include "functions/csrmv.h"
#include "functions/csrsv.h"
#include "functions/dense_conversion.h"
#include "functions/ell.h"
#include "functions/ellmv.h"
#include "functions/extract.h"
#include "functions/gemvi.h"
#include "functions/generic_factor.h"
#include "functions/generic_vector.h"
#include "functions/hyb.h"
#include "functions/hybmv.h"
#include "functions/ic0.h"
#include "functions/ilu0.h"
#include "functions/level1.h"
#include "functions/prune_csr.h"
#include "functions/prune_dense.h"
#include "functions/sddmm.h"
#include "functions/sort.h"
#include "functions/sparse_to_sparse.h"
#include "functions/spgeam.h"
#include "functions/spgemm.h"
#include "functions/spmm.h"
#include "functions/spmv.h"
#include "functions/spsort.h"
#include "functions/spsv.h"
#include "functions/sptrsm.h"
#include "functions/sptrsv.h"
#include "functions/transpose.h"
#include "functions/typed_mm.h"

#endif
