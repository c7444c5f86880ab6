/* Job files. Each line holds the options of one run, split at blanks, and # starts a comment. A
 * line may begin with the program's name, as those that the library logs do. */
#pragma once

#include "bench/options.h"

typedef struct listed_job {
    const char *line; /* its options */
    options own;
    struct listed_job *next;
} listed_job;

/* Those of the file that --jobs names, or else those of jobs/, which the build puts in. */
listed_job *read_jobs(arena *memory, const options *set);

/* Adds the options of a line. */
void parse_line(arena *memory, options *set, const char *line);

extern const char built_in_jobs[];
