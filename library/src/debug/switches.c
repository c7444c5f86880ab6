#include "debug/switches.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Switches that bring another with them. */
enum {
    VERBOSE = SP_DEBUG_VERBOSE | SP_DEBUG_ARGUMENTS_VERBOSE,
    ARGUMENTS = SP_DEBUG_ARGUMENTS | SP_DEBUG_ARGUMENTS_VERBOSE
};

static pthread_once_t environment_read = PTHREAD_ONCE_INIT;
static atomic_uint switches;

static bool variable_is(const char *name, const char *value)
{
    const char *text = getenv(name);
    return text && strcmp(text, value) == 0;
}

bool sp_variable_is_on(const char *name)
{
    return variable_is(name, "1");
}

static void read_environment(void)
{
    /* The narrower come later, so that their 0 overrides what a wider one brought. */
    static const struct {
        const char *name;
        unsigned bits;
    } variables[] = {
        {"ROCSPARSE_DEBUG", SP_DEBUG | VERBOSE | ARGUMENTS},
        {"ROCSPARSE_DEBUG_ARGUMENTS", ARGUMENTS},
        {"ROCSPARSE_DEBUG_VERBOSE", VERBOSE},
        {"ROCSPARSE_DEBUG_ARGUMENTS_VERBOSE", SP_DEBUG_ARGUMENTS_VERBOSE},
        {"ROCSPARSE_DEBUG_KERNEL_LAUNCH", SP_DEBUG_KERNEL_LAUNCH},
        {"ROCSPARSE_DEBUG_FORCE_HOST_ASSERT", SP_DEBUG_FORCE_HOST_ASSERT},
        {"ROCSPARSE_DEBUG_WARNINGS", SP_DEBUG_WARNINGS},
        {"ROCSPARSE_ROCTX", SP_RANGES},
    };
    const char *layer = getenv("ROCSPARSE_LAYER");
    unsigned bits =
        layer ? strtoul(layer, NULL, 0) & (SP_LOG_TRACE | SP_LOG_BENCH | SP_LOG_DEBUG) : 0;
    for (size_t i = 0; i < sizeof variables / sizeof *variables; ++i) {
        if (variable_is(variables[i].name, "1")) bits |= variables[i].bits;
        if (variable_is(variables[i].name, "0")) bits &= ~variables[i].bits;
    }
    switches = bits;
}

unsigned sp_switches(void)
{
    pthread_once(&environment_read, read_environment);
    return switches;
}

static void enable(unsigned bits)
{
    pthread_once(&environment_read, read_environment);
    switches |= bits;
}

static void disable(unsigned bits)
{
    pthread_once(&environment_read, read_environment);
    switches &= ~bits;
}

static int state(unsigned bit)
{
    return (sp_switches() & bit) != 0;
}

void rocsparse_enable_debug(void)
{
    enable(SP_DEBUG | VERBOSE | ARGUMENTS);
}

void rocsparse_disable_debug(void)
{
    disable(SP_DEBUG | ARGUMENTS);
}

int rocsparse_state_debug(void)
{
    return state(SP_DEBUG);
}

void rocsparse_enable_debug_verbose(void)
{
    enable(VERBOSE);
}

void rocsparse_disable_debug_verbose(void)
{
    disable(VERBOSE);
}

int rocsparse_state_debug_verbose(void)
{
    return state(SP_DEBUG_VERBOSE);
}

void rocsparse_enable_debug_arguments(void)
{
    enable(ARGUMENTS);
}

void rocsparse_disable_debug_arguments(void)
{
    disable(ARGUMENTS);
}

int rocsparse_state_debug_arguments(void)
{
    return state(SP_DEBUG_ARGUMENTS);
}

void rocsparse_enable_debug_arguments_verbose(void)
{
    enable(SP_DEBUG_ARGUMENTS_VERBOSE);
}

void rocsparse_disable_debug_arguments_verbose(void)
{
    disable(SP_DEBUG_ARGUMENTS_VERBOSE);
}

int rocsparse_state_debug_arguments_verbose(void)
{
    return state(SP_DEBUG_ARGUMENTS_VERBOSE);
}

void rocsparse_enable_debug_kernel_launch(void)
{
    enable(SP_DEBUG_KERNEL_LAUNCH);
}

void rocsparse_disable_debug_kernel_launch(void)
{
    disable(SP_DEBUG_KERNEL_LAUNCH);
}

int rocsparse_state_debug_kernel_launch(void)
{
    return state(SP_DEBUG_KERNEL_LAUNCH);
}

void rocsparse_enable_debug_force_host_assert(void)
{
    enable(SP_DEBUG_FORCE_HOST_ASSERT);
}

void rocsparse_disable_debug_force_host_assert(void)
{
    disable(SP_DEBUG_FORCE_HOST_ASSERT);
}

int rocsparse_state_debug_force_host_assert(void)
{
    return state(SP_DEBUG_FORCE_HOST_ASSERT);
}

void rocsparse_enable_debug_warnings(void)
{
    enable(SP_DEBUG_WARNINGS);
}

void rocsparse_disable_debug_warnings(void)
{
    disable(SP_DEBUG_WARNINGS);
}

void rocsparse_enable_roctx(void)
{
    enable(SP_RANGES);
}

void rocsparse_disable_roctx(void)
{
    disable(SP_RANGES);
}

int rocsparse_state_roctx(void)
{
    return state(SP_RANGES);
}
