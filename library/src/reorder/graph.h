/* A square CSR pattern as an undirected graph, with a vertex for each row. */
#pragma once

#include "core/matrix.h"

/* Sets *graph to the sorted pattern of A + A', in scratch. A has entries. Blocks. */
SP_EXTERN rocsparse_status sp_symmetrise(sp_call *call, const sp_matrix *A, sp_matrix *graph);

/* Labels each vertex of a graph that has edges with the first vertex of its component. Blocks. */
SP_EXTERN rocsparse_status sp_label_components(sp_call *call, const sp_matrix *graph,
                                               int64_t *labels);

/* A breadth-first search from one root in each component. All its arrays are on the device. */
typedef struct {
    sp_matrix graph; /* with base 0 */
    /* The roots, and then the other vertices in the order in which a serial search meets them. */
    sp_indices queue;
    int64_t roots;
    /* For each vertex, the place in the queue of the one that met it; -1 for a root. */
    int64_t *parents;
} sp_search_tree;

/* The queue holds its roots. Blocks. */
SP_EXTERN rocsparse_status sp_search_breadth_first(sp_call *call, const sp_search_tree *tree);

/* What that calls where there are no lanes, once all parents but the roots' are SP_UNMET. */
SP_EXTERN rocsparse_status sp_search_on_cpu(sp_call *call, const sp_search_tree *tree);

#define SP_UNMET INT64_MAX
