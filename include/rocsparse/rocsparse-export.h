/** \file
 *  \brief Linkage of the public functions and types. */
#ifndef ROCSPARSE_EXPORT_H
#define ROCSPARSE_EXPORT_H

/** \def ROCSPARSE_EXPORT
 *  Marks a function that the library exports. */
#ifdef ROCSPARSE_STATIC_DEFINE
#define ROCSPARSE_EXPORT
#else
#define ROCSPARSE_EXPORT __attribute__((visibility("default")))
#endif

/** \def ROCSPARSE_HOST_DEVICE
 *  Marks an inline function that device code may call too. */
#if defined(__HIPCC__) || defined(__CUDACC__)
#define ROCSPARSE_HOST_DEVICE __attribute__((host)) __attribute__((device))
#else
#define ROCSPARSE_HOST_DEVICE
#endif

#endif
