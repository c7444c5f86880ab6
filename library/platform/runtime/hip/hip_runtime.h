/** \file
 *  \brief HIP's runtime for machines without ROCm. There is no kernel language here: under nvcc,
 *  kernels are CUDA's. */
#ifndef ROCSPARSE_HIP_RUNTIME_H
#define ROCSPARSE_HIP_RUNTIME_H

#include "hip_runtime_api.h"

/* HIP's header brings these in, and programs rely on it. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef __host__
#define __host__
#endif
#ifndef __device__
#define __device__
#endif

#endif
