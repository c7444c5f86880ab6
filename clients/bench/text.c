#include "bench/text.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static const char *quoted(arena *memory, const char *word)
{
    const char *c = word;
    while (isalnum((unsigned char)*c) || (*c && strchr("-_./=+,:%@", *c))) {
        ++c;
    }
    if (*word && !*c) return word;
    const char *text = "'";
    for (c = word; strchr(c, '\''); c = strchr(c, '\'') + 1) {
        text = arena_text(memory, "%s%.*s'\\''", text, (int)strcspn(c, "'"), c);
    }
    return arena_text(memory, "%s%s'", text, c);
}

const char *joined(arena *memory, int count, char *const *words)
{
    const char *text = "";
    for (int i = 0; i < count; ++i) {
        text = arena_text(memory, "%s%s%s", text, i > 0 ? " " : "", quoted(memory, words[i]));
    }
    return text;
}

void keep_text(char *to, size_t size, const char *text)
{
    snprintf(to, size, "%s", text ? text : "");
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Counts insertions, deletions, replacements and swaps of neighbours, whatever the letter case. */
static size_t edit_distance(const char *a, const char *b)
{
    arena memory = {0};
    const size_t width = strlen(b) + 1;
    const size_t cells = (strlen(a) + 1) * width;
    size_t *table = host_allocate(&memory, (int64_t)cells, sizeof *table);
    for (size_t at = 0; at < cells; ++at) {
        const size_t i = at / width;
        const size_t j = at % width;
        table[at] = i + j;
        if (i == 0 || j == 0) continue;
        const bool differ = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
        table[at] =
            smaller(table[at - width - 1] + differ, smaller(table[at - width], table[at - 1]) + 1);
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
            table[at] = smaller(table[at], table[at - 2 * width - 2] + 1);
        }
    }
    const size_t distance = table[cells - 1];
    arena_close(&memory);
    return distance;
}

void consider_name(name_search *search, const char *name)
{
    const size_t distance = edit_distance(search->typed, name);
    const bool is_near = 3 * distance <= strlen(search->typed);
    if (!is_near || (search->nearest && search->distance <= distance)) return;
    search->nearest = name;
    search->distance = distance;
}

const char *suggestion(arena *memory, const name_search *search, const char *prefix)
{
    if (!search->nearest) return "";
    return arena_text(memory, " (did you mean %s%s?)", prefix, search->nearest);
}

void put_json_text(FILE *out, const char *text)
{
    fputc('"', out);
    for (const unsigned char *c = (const unsigned char *)text; *c; ++c) {
        if (*c == '"' || *c == '\\') fputc('\\', out);
        fprintf(out, *c < ' ' ? "\\u%04x" : "%c", *c);
    }
    fputc('"', out);
}

void put_json_member(FILE *out, const char *name, const char *text, const char *after)
{
    put_json_text(out, name);
    fputs(text ? ": " : ": null", out);
    if (text) put_json_text(out, text);
    fputs(after, out);
}

void put_json_figure(FILE *out, const char *name, double value, const char *after)
{
    if (value > 0 && isfinite(value)) {
        fprintf(out, "\"%s\": %.6g%s", name, value, after);
    } else {
        put_json_member(out, name, NULL, after);
    }
}

const char *read_text_file(arena *memory, const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) give_up("%s: %s", path, strerror(errno));
    char *text = NULL;
    size_t capacity = 0;
    const bool is_empty = getdelim(&text, &capacity, '\0', file) < 0;
    if (ferror(file)) give_up("%s: %s", path, strerror(errno));
    if (!feof(file)) give_up("%s is not ASCII or UTF-8 text", path);
    fclose(file);
    arena_adopt(memory, text, free);
    if (is_empty) return "";
    return text + (strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
}

void replace_file(const char *path, void (*write)(FILE *, const void *), const void *content)
{
    arena memory = {0};
    /* Renaming would replace a link or a device, such as /dev/null, instead of writing to it. */
    struct stat old;
    const bool is_special = lstat(path, &old) == 0 && !S_ISREG(old.st_mode);
    const char *draft = is_special ? path : arena_text(&memory, "%s.part", path);
    FILE *out = fopen(draft, "w");
    if (!out) give_up("%s: %s", path, strerror(errno));
    write(out, content);
    if (ferror(out) || fclose(out) != 0 || (!is_special && rename(draft, path) != 0)) {
        const int cause = errno;
        if (!is_special) remove(draft);
        give_up("%s: %s", path, strerror(cause));
    }
    arena_close(&memory);
}

void flush_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout)) return;
    give_up("cannot write to standard output: %s", strerror(errno));
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void show_progress(int64_t done, int64_t total, const char *next)
{
    static double start;
    static double shown;
    const double now = seconds_now();
    if (done == 0) start = shown = now;
    if (now - shown < 3) return;
    shown = now;
    fprintf(stderr, "[%lld/%lld, about %.0f s left] %s\n", (long long)done + 1, (long long)total,
            (now - start) / (double)done * (double)(total - done), next);
}
