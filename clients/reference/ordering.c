#include "reference/ordering.h"

#include "reference/coloring.h"
#include "reference/formats.h"

#include <stdlib.h>

static host_csr with_rows(arena *memory, const host_csr *A, const int64_t *rows)
{
    if (!rows) return *A;
    const host_csr B = new_csr(memory, A->rows, A->cols, A->nnz);
    int64_t next = 0;
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t entry = A->offsets[rows[row]]; entry < A->offsets[rows[row] + 1]; ++entry) {
            B.columns[next] = A->columns[entry];
            B.values[next++] = A->values[entry];
        }
        B.offsets[row + 1] = next;
    }
    return B;
}

host_csr reference_permuted(arena *memory, const host_csr *A, const int64_t *rows,
                            const int64_t *cols)
{
    host_csr B = with_rows(memory, A, rows);
    B = reference_transpose(memory, &B);
    B = with_rows(memory, &B, cols);
    return reference_transpose(memory, &B);
}

int64_t reference_bandwidth(const host_csr *A)
{
    int64_t width = 0;
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            const int64_t distance = llabs(A->columns[entry] - row);
            if (distance > width) width = distance;
        }
    }
    return width;
}

typedef struct {
    int64_t degree, vertex;
} ranked;

static int compare_ranked(const void *left, const void *right)
{
    const ranked *a = left, *b = right;
    return a->degree != b->degree ? compare_indices(&a->degree, &b->degree)
                                  : compare_indices(&a->vertex, &b->vertex);
}

static ranked rank_of(const host_csr *G, int64_t vertex)
{
    return (ranked){G->offsets[vertex + 1] - G->offsets[vertex], vertex};
}

/* Fills the queue with the root's component, and returns its size. Places count from 1, and are 0
 * for a vertex that has none. */
static int64_t search(const host_csr *G, int64_t root, ranked *queue, int64_t *places)
{
    int64_t size = 0;
    queue[size++] = rank_of(G, root);
    places[root] = 1;
    for (int64_t head = 0; head < size; ++head) {
        const int64_t vertex = queue[head].vertex, first = size;
        for (int64_t entry = G->offsets[vertex]; entry < G->offsets[vertex + 1]; ++entry) {
            if (!places[G->columns[entry]]) queue[size++] = rank_of(G, G->columns[entry]);
        }
        qsort(queue + first, (size_t)(size - first), sizeof *queue, compare_ranked);
        for (int64_t i = first; i < size; ++i) {
            places[queue[i].vertex] = i + 1;
        }
    }
    return size;
}

static int64_t width_of(const host_csr *G, int64_t size, const ranked *queue, const int64_t *places)
{
    int64_t width = 0;
    for (int64_t i = 0; i < size; ++i) {
        const int64_t vertex = queue[i].vertex;
        for (int64_t entry = G->offsets[vertex]; entry < G->offsets[vertex + 1]; ++entry) {
            const int64_t distance = places[G->columns[entry]] - places[vertex];
            if (distance > width) width = distance;
        }
    }
    return width;
}

static int64_t hub_of(int64_t size, const ranked *queue)
{
    const ranked *hub = queue;
    for (int64_t i = 1; i < size; ++i) {
        if (compare_ranked(&queue[i], hub) > 0) hub = &queue[i];
    }
    return hub->vertex;
}

int64_t *reference_rcm(arena *memory, const host_csr *A)
{
    const host_csr G = symmetric_graph(memory, A);
    int64_t *order = host_allocate(memory, G.rows, sizeof *order);
    int64_t *places = host_allocate(memory, G.rows, sizeof *places);
    ranked *queue = host_allocate(memory, G.rows, sizeof *queue);
    ranked *starts = host_allocate(memory, G.rows, sizeof *starts);
    for (int64_t vertex = 0; vertex < G.rows; ++vertex) {
        starts[vertex] = rank_of(&G, vertex);
        order[vertex] = vertex;
    }
    if (A->nnz == 0) return order;
    qsort(starts, (size_t)G.rows, sizeof *starts, compare_ranked);
    int64_t left = G.rows;
    for (int64_t start = 0; start < G.rows; ++start) {
        int64_t root = starts[start].vertex, size = 0, narrowest = INT64_MAX;
        if (places[root]) continue;
        for (int attempt = 0; attempt < 4; ++attempt) {
            if (attempt == 3) root = hub_of(size, queue);
            for (int64_t i = 0; i < size; ++i) {
                places[queue[i].vertex] = 0;
            }
            size = search(&G, root, queue, places);
            root = queue[size - 1].vertex;
            const int64_t width = width_of(&G, size, queue, places);
            if (width >= narrowest) continue;
            narrowest = width;
            for (int64_t i = 0; i < size; ++i) {
                order[left - 1 - i] = queue[i].vertex;
            }
        }
        left -= size;
    }
    return order;
}
