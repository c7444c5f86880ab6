#include "bench/bench.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_help(void)
{
    puts("Times, and verifies, one routine of rookSPARSE.\n\n"
         "  rocsparse-bench -f csrmv -r d --file bcsstk28.mtx.gz -v 1 --stats\n"
         "  rocsparse-bench -f prune_csr2csr_by_percentage --percentage 90 --matrix fem --peer\n"
         "  rocsparse-bench --summary --file bcsstk28.mtx.gz\n\n"
         "Options, with their defaults:");
    print_options();
    puts("\nFunctions:");
    print_routines();
}

/* False if the result is wrong. */
static bool run_one(const options *set)
{
    arena memory = {0};
    bench b = run_routine(&memory, set, NULL);
    print_report(&b);
    const bool is_right = !b.fault;
    arena_close(&memory);
    return is_right;
}

/* Each line holds options, split at blanks, which go on top of the command line's. */
static bool run_jobs(const options *shared)
{
    const char *path = option_text(shared, "jobs");
    FILE *file = fopen(path, "r");
    if (!file) give_up("%s: %s", path, strerror(errno));
    bool all_are_right = true;
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, file) >= 0) {
        char *words[2 * MOST_OPTIONS];
        int count = 0;
        char *text = line + (strncmp(line, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
        for (char *word = strtok(text, " \t\r\n"); word && *word != '#';
             word = strtok(NULL, " \t\r\n")) {
            if (count == 2 * MOST_OPTIONS) give_up("%s has a line with too many words", path);
            words[count++] = word;
        }
        if (count == 0) continue;
        options set = *shared;
        parse_options(&set, count, words);
        all_are_right &= run_one(&set);
    }
    if (ferror(file)) give_up("%s: %s", path, strerror(errno));
    free(line);
    fclose(file);
    return all_are_right;
}

int main(int count, char **arguments)
{
    options set = {0};
    parse_options(&set, count - 1, arguments + 1);
    if (option_given(&set, "help")) {
        print_help();
        return EXIT_SUCCESS;
    }
    const int device = (int)option_integer(&set, "device");
    must_hip(hipSetDevice(device));
    print_device(device);
    if (option_given(&set, "peer")) printf("Copy bandwidth: %.0f GB/s\n", copy_bandwidth() / 1e9);

    bool (*run)(const options *) = option_given(&set, "jobs") ? run_jobs : run_one;
    if (option_given(&set, "summary")) run = run_summary;
    return run(&set) ? EXIT_SUCCESS : EXIT_FAILURE;
}
