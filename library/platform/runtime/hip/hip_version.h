/** \file
 *  \brief The HIP release that this runtime reports. Programs choose rocSPARSE's signatures by it.
 */
#ifndef ROCSPARSE_HIP_VERSION_H
#define ROCSPARSE_HIP_VERSION_H

#define HIP_VERSION_MAJOR 7
#define HIP_VERSION_MINOR 2
#define HIP_VERSION_PATCH 0
#define HIP_VERSION (HIP_VERSION_MAJOR * 10000000 + HIP_VERSION_MINOR * 100000 + HIP_VERSION_PATCH)

/** 1 in the `cuda` build, which defines it for itself and installs this file with that value. */
#ifndef ROCSPARSE_HIP_OVER_CUDA
#define ROCSPARSE_HIP_OVER_CUDA 0
#endif

#endif
