/** \file
 *  \brief Debug switches, and the details of a rejected argument.
 *
 *  A switch holds for the whole process. It starts on if its environment variable is 1, and a
 *  `state` function returns 1 or 0. Messages go to standard error. */
#ifndef ROCSPARSE_AUXILIARY_DEBUG_H
#define ROCSPARSE_AUXILIARY_DEBUG_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** ROCSPARSE_DEBUG: reports every failure that is no argument's fault, while
 *  rocsparse_state_debug_verbose() is on too. Enabling it enables the argument and verbose
 *  switches as well, and disabling it disables the argument switch. */
/**@{*/
ROCSPARSE_EXPORT void rocsparse_enable_debug(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug(void);
ROCSPARSE_EXPORT int rocsparse_state_debug(void);
/**@}*/

/** ROCSPARSE_DEBUG_VERBOSE: lets the debug switch print. It sets the arguments' verbose switch
 *  too. */
/**@{*/
ROCSPARSE_EXPORT void rocsparse_enable_debug_verbose(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_verbose(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_verbose(void);
/**@}*/

/** ROCSPARSE_DEBUG_ARGUMENTS: reports every rejected argument, while
 *  rocsparse_state_debug_arguments_verbose() is on too. It sets that switch as well. */
/**@{*/
ROCSPARSE_EXPORT void rocsparse_enable_debug_arguments(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_arguments(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_arguments(void);
/**@}*/

/** ROCSPARSE_DEBUG_ARGUMENTS_VERBOSE: lets the argument switch print. */
/**@{*/
ROCSPARSE_EXPORT void rocsparse_enable_debug_arguments_verbose(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_arguments_verbose(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_arguments_verbose(void);
/**@}*/

/** ROCSPARSE_DEBUG_KERNEL_LAUNCH: waits for each kernel, except during a capture, so that a fault
 *  on the device fails the call that caused it. */
/**@{*/
ROCSPARSE_EXPORT void rocsparse_enable_debug_kernel_launch(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_kernel_launch(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_kernel_launch(void);
/**@}*/

/** ROCSPARSE_DEBUG_FORCE_HOST_ASSERT: only keeps its state, since every check on the host runs in
 *  every build. */
/**@{*/
ROCSPARSE_EXPORT void rocsparse_enable_debug_force_host_assert(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_force_host_assert(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_force_host_assert(void);
/**@}*/

/** ROCSPARSE_DEBUG_WARNINGS: reports a log file that cannot be opened, and profiler ranges that
 *  have no library to go to. */
/**@{*/
ROCSPARSE_EXPORT void rocsparse_enable_debug_warnings(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_warnings(void);
/**@}*/

/** Creates an argument descriptor: a view of the calling thread's last failure. It works whether
 *  or not any switch is on. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_create(void **argdescr);

/** Frees an argument descriptor, which may be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_free(void *argdescr);

/** The rejected argument's name, or "" if the failure was no argument's fault. Every text stays
 *  valid until the thread's next failure. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_name(const void *argdescr,
                                                              const char **res);

/** The rejected argument's position from 0, or -1. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_index(const void *argdescr, int *res);

/** The status that the failed call returned. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_status(const void *argdescr,
                                                                rocsparse_status *res);

/** The same text as rocsparse_ext_last_error(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_msg(const void *argdescr,
                                                             const char **res);

/** The public function that failed. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_function_name(const void *argdescr,
                                                                       const char **res);

/** The line of the library's source that rejected the argument, or 0. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_function_line(const void *argdescr,
                                                                       int *res);

/** The process, and the thread as `pthread_self` names it, that created the descriptor. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_pid(const void *argdescr, int64_t *res);
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_tid(const void *argdescr, int64_t *res);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
