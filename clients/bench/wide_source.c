/* The wide board's matrices by name: RECIPE[:SIZE[:BLOCK]], as in cloud:2M or stencil27:16M:4. */
#include "bench/wide_source.h"

#include "bench/bench.h"
#include "common/generate.h"
#include "common/generate_wide.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char wide_matrix_names[] = "layers cloud clusters pruned blocks prolongation";

typedef struct {
    const char *text;
    const char *recipe;
    double size;  /* entries; for `pruned` a percentage, and for `blocks` their side */
    double block; /* the side of the block that stands for each entry */
} wide_name;

static bool is_recipe(const wide_name *name, const char *recipe)
{
    return strcmp(name->recipe, recipe) == 0;
}

/* Reads ":NUMBER" with an optional k or M, if the text goes on. NaN for anything else. */
static double next_figure(const char **text, double fallback)
{
    if (**text != ':') return fallback;
    char *end = NULL;
    const double figure = strtod(*text + 1, &end);
    const bool is_empty = end == *text + 1;
    const double unit = *end == 'M' ? 1e6 : *end == 'k' ? 1e3 : 1;
    *text = end + (unit > 1);
    return is_empty ? NAN : figure * unit;
}

static bool is_block_side(double side)
{
    return side >= 1 && side <= 1024 && side == floor(side);
}

static wide_name parse_name(arena *memory, const char *text)
{
    const char *rest = text + strcspn(text, ":");
    wide_name name = {text, .recipe = arena_text(memory, "%.*s", (int)(rest - text), text)};
    const char *form = "ENTRIES[:BLOCK], such as 2M or 500k:4";
    bool is_valid = false;
    if (is_recipe(&name, "pruned")) {
        form = "PERCENT, from 0 to 100";
        name.size = next_figure(&rest, 10);
        name.block = 1;
        is_valid = name.size >= 0 && name.size <= 100;
    } else if (is_recipe(&name, "blocks")) {
        form = "SIDE, from 1 to 1024";
        name.block = name.size = next_figure(&rest, 32);
        is_valid = is_block_side(name.block);
    } else {
        name.size = next_figure(&rest, 2e6);
        name.block = next_figure(&rest, 1);
        is_valid = name.size >= 1 && name.size <= 1e15 && is_block_side(name.block);
    }
    if (!is_valid || *rest) give_up("--matrix is '%s'; it must be %s:%s", text, name.recipe, form);
    return name;
}

static bool has_recipe(const options *set, const char *recipe)
{
    const char *text = option_text(set, "matrix");
    return strcspn(text, ":") == strlen(recipe) && strncmp(text, recipe, strlen(recipe)) == 0;
}

bool names_layers(const options *set)
{
    return has_recipe(set, "layers");
}

bool names_a_wide_matrix(const options *set)
{
    /* Without a size, these two are the first board's. */
    if (has_recipe(set, "grid3d") || has_recipe(set, "stencil27")) {
        return strchr(option_text(set, "matrix"), ':') != NULL;
    }
    return names_layers(set) || has_recipe(set, "cloud") || has_recipe(set, "clusters") ||
           has_recipe(set, "pruned") || has_recipe(set, "blocks") ||
           has_recipe(set, "prolongation");
}

/* How many `part`s come nearest to the wanted entries, once they have blocks. Gives up if the job
 * has no room for those. */
static int64_t count_of(const options *set, const wide_name *name, matrix_size part)
{
    const double area = name->block * name->block;
    const double wanted = name->size / (double)shrink_of(set) / area;
    const double count = fmax(1, round(wanted / fmax(1, part.entries)));
    require_room(set, name->text,
                 (matrix_size){count * part.rows * name->block, count * part.cols * name->block,
                               count * part.entries * area, 0, false});
    return llround(count);
}

static int64_t rows_of(const options *set, const wide_name *name, double usual_length)
{
    return count_of(set, name, (matrix_size){1, 1, usual_length, 0, false});
}

static host_csr cube_of(arena *memory, int64_t points, bool is_box)
{
    const int64_t n = llround(fmax(2, cbrt((double)points)));
    return stencil_matrix(memory, n, n, n, is_box, 1);
}

static host_csr prolongation_of(arena *memory, const options *set, const wide_name *name)
{
    /* Along each axis, two points in three have a neighbour in another aggregate. */
    const matrix_size row = {1, 1.0 / 27, pow(5.0 / 3, 3), 0, false};
    arena temporary = {0};
    const host_csr A = cube_of(&temporary, count_of(set, name, row), true);
    const host_csr P = prolongation_matrix(memory, &A);
    arena_close(&temporary);
    return P;
}

static host_csr layers_of(arena *memory, const options *set, const wide_name *name,
                          const host_csr *file)
{
    if (!file) give_up("--matrix %s needs a --file to make copies of", name->text);
    const matrix_size layer = {(double)file->rows, (double)file->cols,
                               (double)entries_in_layer(file), 0, false};
    return layered_matrix(memory, file, count_of(set, name, layer));
}

/* Before its entries become blocks. */
static host_csr pattern_of(arena *memory, const options *set, const wide_name *name,
                           const host_csr *file)
{
    if (is_recipe(name, "layers")) return layers_of(memory, set, name, file);
    if (is_recipe(name, "cloud")) return cloud_matrix(memory, rows_of(set, name, 14.8));
    if (is_recipe(name, "clusters")) return clusters_matrix(memory, rows_of(set, name, 50));
    if (is_recipe(name, "grid3d")) return cube_of(memory, rows_of(set, name, 7), false);
    if (is_recipe(name, "stencil27")) return cube_of(memory, rows_of(set, name, 26), true);
    if (is_recipe(name, "prolongation")) return prolongation_of(memory, set, name);
    const double scale = 1 / sqrt((double)shrink_of(set));
    if (is_recipe(name, "pruned")) {
        return pruned_matrix(memory, llround(fmax(1, 4096 * scale)), name->size / 100);
    }
    const int64_t eighth = llround(fmax(1, 8192 * scale / name->block / 8));
    return equal_rows_matrix(memory, 8 * eighth, eighth);
}

host_csr wide_matrix(arena *memory, const options *set, const host_csr *file)
{
    const wide_name name = parse_name(memory, option_text(set, "matrix"));
    if (name.block == 1) return pattern_of(memory, set, &name, file);
    arena temporary = {0};
    const host_csr pattern = pattern_of(&temporary, set, &name, file);
    const host_csr A = blocked_matrix(memory, &pattern, (int64_t)name.block);
    arena_close(&temporary);
    return A;
}
