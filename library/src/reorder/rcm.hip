// Cuthill and McKee's order is that of a breadth-first search which meets neighbours by ascending
// degree. So the vertices are renumbered by degree first, and then any sorted row will do.
//
// All components are searched at once, from several roots in turn, and each keeps the first of its
// narrowest orders. The roots are its vertex of least degree; twice the last vertex of the search
// before, which finds the far ends of a mesh; and its vertex of highest degree, for a graph of
// hubs.
#include "reorder/rcm.h"

#include "convert/formats.h"
#include "parallel/counts.h"
#include "parallel/numbers.hpp"
#include "parallel/sort.h"
#include "reorder/graph.h"
#include "reorder/permute.h"

#include <initializer_list>

using namespace sp;

namespace {

constexpr int searches = 4;

SP_DEVICE void raise_to(int64_t *most, int64_t value)
{
    if (value > load_relaxed(most)) atomic_max(most, value);
}

// Sets *graph to that of A + A', in the numbering by degree.
rocsparse_status renumber_by_degree(sp_call *call, const sp_matrix &A, sp_renumbering *by_degree,
                                    sp_matrix *graph)
{
    const rocsparse_indextype type = sp_type_for(A.rows);
    sp_matrix given;
    sp_indices keys;
    TRY(sp_symmetrise(call, &A, &given));
    TRY(sp_scratch_indices(call, A.rows, type, &by_degree->old_of_new));
    TRY(sp_scratch_indices(call, A.rows, type, &keys));
    const Indices offsets = sp_offsets(&given);
    const Indices degrees = keys;
    TRY(for_each(call, A.rows, [=] SP_LAMBDA(int64_t vertex) {
        degrees.set(vertex, offsets[vertex + 1] - offsets[vertex]);
    }));
    TRY(sp_order_by_key(call, A.rows, keys, A.rows, by_degree->old_of_new));
    by_degree->new_of_old = keys;
    TRY(sp_invert(call, A.rows, by_degree->old_of_new, by_degree->new_of_old));

    *graph = given;
    graph->properties.base = rocsparse_index_base_zero;
    graph->offsets = graph->col_indices = nullptr;
    TRY(sp_provide_offsets(call, graph, A.rows));
    TRY(sp_provide_entries(call, graph, given.nnz, 0));
    const int held = call->allocation_count;
    TRY(sp_permute_matrix(call, &given, *by_degree, *by_degree, graph));
    return sp_release_since(call, held);
}

// Numbers the components by their first vertices, which become the tree's roots. Blocks.
rocsparse_status number_components(sp_call *call, sp_search_tree *tree, Indices components)
{
    const int held = call->allocation_count;
    const int64_t vertices = tree->graph.rows;
    int64_t *labels = tree->parents; // which no search has needed yet
    sp_indices counts;
    TRY(sp_label_components(call, &tree->graph, labels));
    TRY(sp_scratch_indices(call, vertices + 1, components.type(), &counts));
    const Indices numbers = counts;
    const Indices queue = tree->queue;
    TRY(for_each(call, vertices, [=] SP_LAMBDA(int64_t vertex) {
        numbers.set(vertex, labels[vertex] == vertex ? 1 : 0);
    }));
    TRY(sp_prefix_sum(call, vertices, counts, counts));
    TRY(for_each(call, vertices, [=] SP_LAMBDA(int64_t vertex) {
        components.set(vertex, numbers[labels[vertex]]);
        if (labels[vertex] == vertex) queue.set(numbers[vertex], vertex);
    }));
    TRY(sp_read_index(call, counts, vertices, &tree->roots));
    return sp_release_since(call, held);
}

// A search's order, with the components one after another. Each keeps its ranks in every search.
struct Ranking {
    sp_indices places; // in the queue, of each rank
    sp_indices ranks;  // of each place
};

rocsparse_status rank_by_component(sp_call *call, const sp_search_tree &tree, Indices components,
                                   const Ranking &ranking)
{
    const int64_t vertices = tree.graph.rows;
    const Indices keys = ranking.ranks;
    const Indices queue = tree.queue;
    if (tree.roots == 1) {
        TRY(sp_fill_identity(call, vertices, ranking.places));
    } else {
        TRY(for_each(call, vertices,
                     [=] SP_LAMBDA(int64_t place) { keys.set(place, components[queue[place]]); }));
        TRY(sp_order_by_key(call, vertices, ranking.ranks, tree.roots - 1, ranking.places));
    }
    return sp_invert(call, vertices, ranking.places, ranking.ranks);
}

// For each component: its bandwidth in this search, the least in any earlier one, and its last
// vertex.
struct Scores {
    int64_t *widths, *least_widths, *last_vertices;
};

// A vertex's parent is the first of its neighbours, so those pairs give the bandwidth.
rocsparse_status measure_widths(sp_call *call, const sp_search_tree &tree, Indices components,
                                Indices ranks, int64_t *widths)
{
    const Indices queue = tree.queue;
    const int64_t *parents = tree.parents;
    TRY(sp_fill_indices(call, tree.roots, sp_int64s(widths), 0));
    return for_each(call, tree.graph.rows, [=] SP_LAMBDA(int64_t place) {
        const int64_t vertex = queue[place];
        if (parents[vertex] < 0) return;
        raise_to(&widths[components[vertex]], ranks[place] - ranks[parents[vertex]]);
    });
}

// Writes the components that have become narrower to the order, and sets the next roots.
rocsparse_status keep_narrower(sp_call *call, const sp_search_tree &tree, Indices components,
                               Indices places, Scores scores, Indices old_of_new, Indices order)
{
    const Indices queue = tree.queue;
    const int64_t last = tree.graph.rows - 1;
    TRY(for_each(call, last + 1, [=] SP_LAMBDA(int64_t rank) {
        const int64_t vertex = queue[places[rank]];
        const int64_t own = components[vertex];
        if (scores.widths[own] < scores.least_widths[own])
            order.set(last - rank, old_of_new[vertex]);
        if (rank == last || components[queue[places[rank + 1]]] != own)
            scores.last_vertices[own] = vertex;
    }));
    return for_each(call, tree.roots, [=] SP_LAMBDA(int64_t own) {
        scores.least_widths[own] = smaller(scores.least_widths[own], scores.widths[own]);
        queue.set(own, scores.last_vertices[own]);
    });
}

rocsparse_status start_at_hubs(sp_call *call, const sp_search_tree &tree, Indices components,
                               int64_t *hubs)
{
    const Indices queue = tree.queue;
    const int64_t last = tree.graph.rows - 1;
    TRY(sp_fill_indices(call, tree.roots, sp_int64s(hubs), 0));
    TRY(for_each(call, last + 1, [=] SP_LAMBDA(int64_t i) {
        raise_to(&hubs[components[last - i]], last - i); // backwards, so that few have to
    }));
    return for_each(call, tree.roots, [=] SP_LAMBDA(int64_t own) { queue.set(own, hubs[own]); });
}

} // namespace

rocsparse_status sp_reverse_cuthill_mckee(sp_call *call, const sp_matrix *A, sp_indices order)
{
    const int64_t vertices = A->rows;
    if (A->nnz == 0) return sp_fill_identity(call, vertices, order);
    sp_search_tree tree{};
    sp_renumbering by_degree;
    sp_indices components;
    Ranking ranking{};
    TRY(renumber_by_degree(call, *A, &by_degree, &tree.graph));
    for (sp_indices *array : {&tree.queue, &components, &ranking.places, &ranking.ranks}) {
        TRY(sp_scratch_indices(call, vertices, sp_type_for(vertices), array));
    }
    TRY(allocate(call, vertices, &tree.parents));
    TRY(number_components(call, &tree, components));

    Scores scores{};
    for (int64_t **array : {&scores.widths, &scores.least_widths, &scores.last_vertices}) {
        TRY(allocate(call, tree.roots, array));
    }
    TRY(sp_fill_indices(call, tree.roots, sp_int64s(scores.least_widths), vertices));
    for (int search = 0; search < searches; ++search) {
        if (search == searches - 1)
            TRY(start_at_hubs(call, tree, components, scores.last_vertices));
        TRY(sp_search_breadth_first(call, &tree));
        TRY(rank_by_component(call, tree, components, ranking));
        TRY(measure_widths(call, tree, components, ranking.ranks, scores.widths));
        TRY(keep_narrower(call, tree, components, ranking.places, scores, by_degree.old_of_new,
                          order));
    }
    return rocsparse_status_success;
}
