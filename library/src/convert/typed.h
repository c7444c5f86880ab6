/* Checks that the typed conversions share. */
#pragma once

#include "core/descriptors.h"
#include "core/require.h"

#define REQUIRE_SIZES(call, first, second) \
    do {                                   \
        REQUIRE_SIZE(call, first);         \
        REQUIRE_SIZE(call, second);        \
    } while (0)

#define REQUIRE_BLOCK(call, rows, cols) \
    do {                                \
        REQUIRE_POSITIVE(call, rows);   \
        REQUIRE_POSITIVE(call, cols);   \
    } while (0)

#define REQUIRE_DESCRIPTORS(call, source, target) \
    do {                                          \
        REQUIRE_GENERAL_SORTED(call, source);     \
        REQUIRE_GENERAL_SORTED(call, target);     \
    } while (0)
