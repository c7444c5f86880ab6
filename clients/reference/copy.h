/* The plain serial scaled copy. */
#pragma once

#include "reference/mm.h"

/* Sets the elements of Y, which lie within `values`, to alpha * X. The rest stay as they are. */
void reference_copy(number alpha, dense_view X, dense_view Y, rounded_vector values);

/* A copy of those numbers with no leeway, for the function above to change. */
rounded_vector exact_vector(arena *memory, int64_t size, const number *values);

/* alpha * x */
rounded_vector reference_scaled(arena *memory, number alpha, int64_t size, const number *x);
