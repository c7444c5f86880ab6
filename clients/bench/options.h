/* The command line. Options are looked up by their long names, which options.c lists. */
#pragma once

#include "common/arena.h"

enum {
    MOST_OPTIONS = 128
};

/* Starts as {0}: every option at its default. */
typedef struct {
    const char *given[MOST_OPTIONS];
} options;

/* Adds the arguments to what `set` already has. Gives up on any that is unknown or out of range. */
void parse_options(options *set, int count, char *const *arguments);

/* A null value takes the option out. */
void set_option(options *set, const char *name, const char *value);

/* Those of `top`, and the others from `bottom`. */
options options_over(const options *top, const options *bottom);

/* Those that differ from their defaults, in a fixed order and spelling. */
const char *options_text(arena *memory, const options *set);

/* Those that `base` does not give alike, each after a blank. */
const char *options_beyond(arena *memory, const options *set, const options *base);

/* One word for each that is given, as parse_options reads them. */
void put_option_words(arena *memory, const options *set, char **words);

void print_options(void);

bool option_given(const options *set, const char *name);
const char *option_text(const options *set, const char *name);
int64_t option_integer(const options *set, const char *name);
double option_real(const options *set, const char *name);

/* The position of the letter that was chosen, or the number. */
int option_choice(const options *set, const char *name);
