/* The process-wide switches for logging and debugging, as the bits of one word. */
#pragma once

#include <rocsparse/rocsparse-types.h>

#include <stdbool.h>

enum {
    SP_LOG_TRACE = rocsparse_layer_mode_log_trace,
    SP_LOG_BENCH = rocsparse_layer_mode_log_bench,
    SP_LOG_DEBUG = rocsparse_layer_mode_log_debug,
    SP_DEBUG = 1 << 3,
    SP_DEBUG_VERBOSE = 1 << 4,
    SP_DEBUG_ARGUMENTS = 1 << 5,
    SP_DEBUG_ARGUMENTS_VERBOSE = 1 << 6,
    SP_DEBUG_KERNEL_LAUNCH = 1 << 7,
    SP_DEBUG_FORCE_HOST_ASSERT = 1 << 8,
    SP_DEBUG_WARNINGS = 1 << 9,
    SP_ROCTX = 1 << 10
};

/* The first call reads the environment. */
unsigned sp_switches(void);

void sp_enable(unsigned bit);
void sp_disable(unsigned bit);

/* Whether the environment variable is 1. */
bool sp_variable_is_on(const char *name);
