/* The one place where the host's runtime and kernels start threads. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/* Calls work(data) on each thread of an OpenMP team, all in the caller's floating-point
 * modes. The work shares itself out by `#pragma omp for` or by thread number. Unlike a bare
 * `#pragma omp parallel`, this works in the child of a fork, and makes do with fewer threads when
 * the process has no room for all. */
__attribute__((visibility("default"))) void hipExtRunTeam(void (*work)(const void *data),
                                                          const void *data);

#ifdef __cplusplus
}
#endif
