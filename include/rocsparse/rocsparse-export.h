/** \file
 *  \brief Linkage of the public functions and types. */
#ifndef ROCSPARSE_EXPORT_H
#define ROCSPARSE_EXPORT_H

#ifdef ROCSPARSE_STATIC_DEFINE
#define ROCSPARSE_EXPORT
#else
#define ROCSPARSE_EXPORT __attribute__((visibility("default")))
#endif

#if defined(__HIPCC__) || defined(__CUDACC__)
#define ROCSPARSE_HOST_DEVICE __attribute__((host)) __attribute__((device))
#else
#define ROCSPARSE_HOST_DEVICE
#endif

#endif
