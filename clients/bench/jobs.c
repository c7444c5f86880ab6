#include "bench/jobs.h"

#include "bench/text.h"

#include <string.h>

enum {
    MOST_WORDS = 2 * MOST_OPTIONS
};

static bool names_the_program(const char *word)
{
    const char *slash = strrchr(word, '/');
    return strcmp(slash ? slash + 1 : word, "rocsparse-bench") == 0;
}

static int split(arena *memory, const char *line, char **words)
{
    int count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(arena_text(memory, "%s", line), " \t\r", &rest);
         word && *word != '#'; word = strtok_r(NULL, " \t\r", &rest)) {
        if (count == MOST_WORDS) give_up("a job has too many words: %s", line);
        if (count > 0 || !names_the_program(word)) words[count++] = word;
    }
    return count;
}

void parse_line(arena *memory, options *set, const char *line)
{
    char *words[MOST_WORDS];
    parse_options(set, split(memory, line, words), words);
}

listed_job *read_jobs(arena *memory, const options *set)
{
    const char *text = option_given(set, "jobs") ? read_text_file(memory, option_text(set, "jobs"))
                                                 : built_in_jobs;
    listed_job *first = NULL;
    listed_job **end = &first;
    char *rest = NULL;
    for (char *line = strtok_r(arena_text(memory, "%s", text), "\r\n", &rest); line;
         line = strtok_r(NULL, "\r\n", &rest)) {
        char *words[MOST_WORDS];
        const int count = split(memory, line, words);
        if (count == 0) continue;
        *end = host_allocate(memory, 1, sizeof **end);
        (*end)->line = joined(memory, count, words);
        parse_options(&(*end)->own, count, words);
        end = &(*end)->next;
    }
    return first;
}
