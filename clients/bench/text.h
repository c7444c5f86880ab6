/* Text for people and for programs. */
#pragma once

#include "common/arena.h"

#include <stdio.h>

/* The words, with blanks between them, and quoted where a shell would need it. */
const char *joined(arena *memory, int count, char *const *words);

/* Copies as much as fits. Null counts as empty. */
void keep_text(char *to, size_t size, const char *text);

/* Finds the name that a mistyped one is nearest to. Starts as {typed}. */
typedef struct {
    const char *typed, *nearest;
    size_t distance;
} name_search;
void consider_name(name_search *search, const char *name);

/* " (did you mean PREFIXname?)", or nothing if no name was near. */
const char *suggestion(arena *memory, const name_search *search, const char *prefix);

void put_json_text(FILE *out, const char *text);

/* Each writes `"name": value` and then `after`. Null text, and a number that was not measured and
 * so is not above 0, become null. */
void put_json_member(FILE *out, const char *name, const char *text, const char *after);
void put_json_figure(FILE *out, const char *name, double value, const char *after);

/* All of it, but for a byte-order mark. */
const char *read_text_file(arena *memory, const char *path);

/* Whoever reads the path sees the old content or all of the new. */
void replace_file(const char *path, void (*write)(FILE *, const void *), const void *content);

/* Gives up if anything that was printed could not be written. */
void flush_output(void);

/* On a clock that never goes back. */
double seconds_now(void);

/* Call before each of `total` runs. Reports on standard error, at most every few seconds. */
void show_progress(int64_t done, int64_t total, const char *next);
