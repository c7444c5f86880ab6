/* The values of --matrix that name a recipe of the wide board, with its size. */
#pragma once

#include "bench/options.h"
#include "common/host_matrix.h"

bool names_a_wide_matrix(const options *set);

/* Whether that is the one recipe that starts from a file. */
bool names_layers(const options *set);

/* `file` is the matrix of that file, or null. Gives up on a bad size. */
host_csr wide_matrix(arena *memory, const options *set, const host_csr *file);

/* Those that the first board lacks, for messages. */
extern const char wide_matrix_names[];
