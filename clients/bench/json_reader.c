#include "bench/json_reader.h"

#include "bench/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_DEPTH = 16
};

typedef struct {
    arena *memory;
    const char *path, *start, *at;
} reader;

static void require(const reader *r, bool holds, const char *expected)
{
    if (holds) return;
    give_up("%s: byte %td: this is not JSON: %s was expected", r->path, r->at - r->start, expected);
}

/* Passes blanks, and then the word if it comes next. */
static bool take(reader *r, const char *word)
{
    r->at += strspn(r->at, " \t\r\n");
    if (strncmp(r->at, word, strlen(word)) != 0) return false;
    r->at += strlen(word);
    return true;
}

/* After its backslash. put_json_text escapes nothing beyond ASCII. */
static char read_escape(reader *r)
{
    if (*r->at == '"' || *r->at == '\\') return *r->at++;
    const bool is_ascii = strncmp(r->at, "u00", 3) == 0 && strspn(r->at + 3, "01234567") >= 1 &&
                          strspn(r->at + 4, "0123456789abcdefABCDEF") >= 1;
    require(r, is_ascii, "an escape of the kind that this program writes");
    const char digits[] = {r->at[3], r->at[4], '\0'};
    r->at += 5;
    return (char)strtol(digits, NULL, 16);
}

/* After its opening quote. */
static const char *read_string(reader *r)
{
    const char *end = r->at;
    while (*end && *end != '"') {
        end += *end == '\\' && end[1] ? 2 : 1;
    }
    char *text = host_allocate(r->memory, end - r->at + 1, 1);
    for (char *next = text; *r->at != '"'; ++next) {
        require(r, *r->at && *r->at != '\n', "a closing quote");
        *next = *r->at++;
        if (*next == '\\') *next = read_escape(r);
    }
    ++r->at;
    return text;
}

// NOLINTBEGIN(misc-no-recursion): MOST_DEPTH bounds it
static json_value *read_value(reader *r, int depth);

/* After the opening bracket. */
static json_value *read_items(reader *r, const char *closing, int depth)
{
    require(r, depth < MOST_DEPTH, "less nesting");
    json_value *first = NULL;
    for (json_value **end = &first; !take(r, closing); end = &(*end)->next) {
        require(r, !first || take(r, ","), "a comma or a closing bracket");
        const char *name = NULL;
        if (*closing == '}') {
            require(r, take(r, "\""), "a member's name");
            name = read_string(r);
            require(r, take(r, ":"), "a colon");
        }
        *end = read_value(r, depth + 1);
        (*end)->name = name;
    }
    return first;
}

static json_value *read_value(reader *r, int depth)
{
    json_value *value = host_allocate(r->memory, 1, sizeof *value);
    if (take(r, "{")) {
        value->first = read_items(r, "}", depth);
    } else if (take(r, "[")) {
        value->first = read_items(r, "]", depth);
    } else if (take(r, "\"")) {
        value->text = read_string(r);
    } else if (take(r, "true")) {
        value->figure = 1;
    } else if (!take(r, "false") && !take(r, "null")) {
        char *end = NULL;
        value->figure = strtod(r->at, &end);
        require(r, end != r->at, "a value");
        r->at = end;
    }
    return value;
}
// NOLINTEND(misc-no-recursion)

const json_value *read_json(arena *memory, const char *path)
{
    const char *text = read_text_file(memory, path);
    reader r = {memory, path, text, text};
    const json_value *value = read_value(&r, 0);
    require(&r, take(&r, "") && !*r.at, "the end");
    return value;
}

const json_value *json_member(const json_value *object, const char *name)
{
    const json_value *member = object->first;
    while (member && (!member->name || strcmp(member->name, name) != 0)) {
        member = member->next;
    }
    return member;
}
