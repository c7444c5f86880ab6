/* The plain serial assembly. */
#pragma once

#include "reference/combine.h"

/* Triplets with a negative index are left out. */
rounded_matrix reference_assembly(arena *memory, int64_t rows, int64_t cols, int64_t count,
                                  const triplet *triplets);
