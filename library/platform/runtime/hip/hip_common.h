/** \file
 *  \brief Lets code that is marked for kernels compile without a GPU compiler. */
#ifndef ROCSPARSE_HIP_COMMON_H
#define ROCSPARSE_HIP_COMMON_H

#include "hip_version.h"

#if ROCSPARSE_HIP_OVER_CUDA && __has_include(<crt/host_defines.h>)
#include <vector_types.h> /* CUDA's own definitions, which a later CUDA header would repeat */
#endif

#ifndef __host__
#define __host__
#endif
#ifndef __device__
#define __device__
#endif
#ifndef __forceinline__
#define __forceinline__ inline
#endif

#endif
