/** \file
 *  \brief Debug switches, and the details of a rejected argument.
 *
 *  A switch holds for the whole process. It starts on if the environment variable of its name is 1.
 *  Messages go to standard error. Nothing here uses a stream. */
#ifndef ROCSPARSE_AUXILIARY_DEBUG_H
#define ROCSPARSE_AUXILIARY_DEBUG_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Turns on ROCSPARSE_DEBUG, which reports every failure that is no argument's fault, while
 *  rocsparse_state_debug_verbose() is on too. The argument and verbose switches come on with it. */
ROCSPARSE_EXPORT void rocsparse_enable_debug(void);

/** Turns off the debug switch, and the argument switch with it. See rocsparse_enable_debug(). */
ROCSPARSE_EXPORT void rocsparse_disable_debug(void);

/** 1 if the debug switch is on, or else 0. See rocsparse_enable_debug(). */
ROCSPARSE_EXPORT int rocsparse_state_debug(void);

/** Turns on ROCSPARSE_DEBUG_VERBOSE, which lets the debug switch print. The arguments' verbose
 *  switch comes on with it. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_verbose(void);

/** Turns off the verbose switch, and that of the arguments with it. See
 *  rocsparse_enable_debug_verbose(). */
ROCSPARSE_EXPORT void rocsparse_disable_debug_verbose(void);

/** 1 if the verbose switch is on, or else 0. See rocsparse_enable_debug_verbose(). */
ROCSPARSE_EXPORT int rocsparse_state_debug_verbose(void);

/** Turns on ROCSPARSE_DEBUG_ARGUMENTS, which reports every rejected argument, while
 *  rocsparse_state_debug_arguments_verbose() is on too. That switch comes on with it. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_arguments(void);

/** Turns off the argument switch, and its verbose switch with it. See
 *  rocsparse_enable_debug_arguments(). */
ROCSPARSE_EXPORT void rocsparse_disable_debug_arguments(void);

/** 1 if the argument switch is on, or else 0. See rocsparse_enable_debug_arguments(). */
ROCSPARSE_EXPORT int rocsparse_state_debug_arguments(void);

/** Turns on ROCSPARSE_DEBUG_ARGUMENTS_VERBOSE, which lets the argument switch print. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_arguments_verbose(void);

/** Turns off the arguments' verbose switch. See rocsparse_enable_debug_arguments_verbose(). */
ROCSPARSE_EXPORT void rocsparse_disable_debug_arguments_verbose(void);

/** 1 if the arguments' verbose switch is on, or else 0. See
 *  rocsparse_enable_debug_arguments_verbose(). */
ROCSPARSE_EXPORT int rocsparse_state_debug_arguments_verbose(void);

/** Turns on ROCSPARSE_DEBUG_KERNEL_LAUNCH, which makes calls wait for each kernel, except during a
 *  capture, so that a fault on the device fails the call that caused it. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_kernel_launch(void);

/** Turns off the launch switch. See rocsparse_enable_debug_kernel_launch(). */
ROCSPARSE_EXPORT void rocsparse_disable_debug_kernel_launch(void);

/** 1 if the launch switch is on, or else 0. See rocsparse_enable_debug_kernel_launch(). */
ROCSPARSE_EXPORT int rocsparse_state_debug_kernel_launch(void);

/** Turns on ROCSPARSE_DEBUG_FORCE_HOST_ASSERT, which only keeps its state, since every check on the
 *  host runs in every build. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_force_host_assert(void);

/** Turns off the assert switch. See rocsparse_enable_debug_force_host_assert(). */
ROCSPARSE_EXPORT void rocsparse_disable_debug_force_host_assert(void);

/** 1 if the assert switch is on, or else 0. See rocsparse_enable_debug_force_host_assert(). */
ROCSPARSE_EXPORT int rocsparse_state_debug_force_host_assert(void);

/** Turns on ROCSPARSE_DEBUG_WARNINGS, which reports a log file that cannot be opened, and profiler
 *  ranges that have no library to go to. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_warnings(void);

/** Turns off the warnings. See rocsparse_enable_debug_warnings(). */
ROCSPARSE_EXPORT void rocsparse_disable_debug_warnings(void);

/** Creates an argument descriptor: a view of the calling thread's last failure. It works whether or
 *  not any switch is on.
 *
 *  \param[out] argdescr The new descriptor, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_create(void **argdescr);

/** Frees an argument descriptor.
 *
 *  \param[in] argdescr The descriptor, or null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_free(void *argdescr);

/** Gets the name of the rejected argument.
 *
 *  It is the one that rocSPARSE gives, which for a few arguments is not the header's: `lda` for
 *  the `ld` of rocsparse_dcsr2dense(), for example. The message always has the header's.
 *
 *  \param[in] argdescr A descriptor from rocsparse_argdescr_create().
 *  \param[out] res The name, on the host, or "" if the failure was no argument's fault. The text
 *      stays valid until the thread's next failure. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_name(const void *argdescr,
                                                              const char **res);

/** Gets the position of the rejected argument.
 *
 *  \param[in] argdescr A descriptor from rocsparse_argdescr_create().
 *  \param[out] res The position from 0, or -1, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_index(const void *argdescr, int *res);

/** Gets the status that the failed call returned.
 *
 *  \param[in] argdescr A descriptor from rocsparse_argdescr_create().
 *  \param[out] res The status, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_status(const void *argdescr,
                                                                rocsparse_status *res);

/** Gets the message of the failure.
 *
 *  \param[in] argdescr A descriptor from rocsparse_argdescr_create().
 *  \param[out] res The same text as rocsparse_ext_last_error(), on the host. The text stays valid
 *      until the thread's next failure. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_msg(const void *argdescr,
                                                             const char **res);

/** Gets the public function that failed.
 *
 *  \param[in] argdescr A descriptor from rocsparse_argdescr_create().
 *  \param[out] res Its name, on the host. The text stays valid until the thread's next failure. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_function_name(const void *argdescr,
                                                                       const char **res);

/** Gets the line of the library's source that rejected the argument.
 *
 *  \param[in] argdescr A descriptor from rocsparse_argdescr_create().
 *  \param[out] res The line, or 0, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_function_line(const void *argdescr,
                                                                       int *res);

/** Gets the process that created the descriptor.
 *
 *  \param[in] argdescr A descriptor from rocsparse_argdescr_create().
 *  \param[out] res Its id, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_pid(const void *argdescr, int64_t *res);

/** Gets the thread that created the descriptor.
 *
 *  \param[in] argdescr A descriptor from rocsparse_argdescr_create().
 *  \param[out] res The thread as `pthread_self` names it, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_tid(const void *argdescr, int64_t *res);

#ifdef __cplusplus
}
#endif

#endif
