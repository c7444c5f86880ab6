/** \file
 *  \brief The operations.
 *
 *  These rules hold for every routine, and its documentation does not repeat them.
 *
 *  - The letter after `rocsparse_` gives the value type: s float, d double, c and z complex.
 *  - Arrays are in device memory. One may be null when its length is zero.
 *  - Scalars passed by pointer, and scalar results, are where the handle's pointer mode says.
 *    Buffer sizes are always on the host.
 *  - Work is queued on the handle's stream. A call blocks only to hand a result to the host,
 *    or where its documentation says so.
 *  - A null handle gives rocsparse_status_invalid_handle, another null pointer
 *    rocsparse_status_invalid_pointer, a negative size rocsparse_status_invalid_size, a value
 *    outside its enumeration or range rocsparse_status_invalid_value, and an unsupported option
 *    rocsparse_status_not_implemented. rocsparse_ext_last_error() names the argument. */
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
#include "functions/spsv.h"
#include "functions/transpose.h"
#include "functions/typed_mm.h"

#endif
