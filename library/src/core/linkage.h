/* Lets the kernels' C++ include the C headers. */
#pragma once

#ifdef __cplusplus
#define SP_EXTERN extern "C"
#else
#define SP_EXTERN extern
#endif
