/* Lines, words and numbers. */
#include "common/reader.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool skip_byte(reader *in, int expected)
{
    if (!has_more_bytes(in) || in->buffer[in->taken] != expected) return false;
    ++in->taken;
    return true;
}

void advance(reader *in)
{
    if (in->error) return;
    const bool starts_line = in->next == '\n';
    int next = has_more_bytes(in) ? in->buffer[in->taken++] : EOF;
    if (next == '\r') {
        skip_byte(in, '\n');
        next = '\n';
    }
    /* Text pasted from a web page has no-break spaces. */
    if (next == 0xc2 && skip_byte(in, 0xa0)) next = ' ';
    in->next = in->error ? EOF : next;
    if (in->next != EOF && starts_line) ++in->line;
}

static bool ends_line(int c)
{
    return c == '\n' || c == EOF;
}

bool at_line_end(reader *in)
{
    while (isblank(in->next)) {
        advance(in);
    }
    return ends_line(in->next) || in->next == '%';
}

void skip_line(reader *in)
{
    while (!ends_line(in->next)) {
        advance(in);
    }
    advance(in);
}

bool next_line(reader *in)
{
    while (at_line_end(in)) {
        if (in->next == EOF) return false;
        skip_line(in);
    }
    return true;
}

bool read_word(reader *in, const char *what)
{
    if (at_line_end(in)) {
        return reject(in, "the %s ends where %s should be", in->next == EOF ? "file" : "line",
                      what);
    }
    int length = 0;
    for (; !ends_line(in->next) && !isblank(in->next); advance(in)) {
        if (length == LONGEST_WORD)
            return reject(in, "%s is over %d characters long", what, LONGEST_WORD);
        in->word[length++] = (char)(in->next ? in->next : '?');
    }
    in->word[length] = '\0';
    return !in->error;
}

static bool parse_real(const char *word, double *value)
{
    char text[LONGEST_WORD + 1];
    size_t length = 0;
    for (; word[length]; ++length) {
        const bool is_fortran_exponent = tolower((unsigned char)word[length]) == 'd';
        text[length] = (char)(is_fortran_exponent ? 'e' : word[length]);
    }
    text[length] = '\0';
    char *end = NULL;
    errno = 0;
    *value = strtod(text, &end);
    return length > 0 && *end == '\0' && !strpbrk(text, "xX");
}

bool word_as_real(reader *in, const char *what, double *value)
{
    if (!parse_real(in->word, value))
        return reject(in, "%s is '%s', which is no number", what, in->word);
    if (errno == ERANGE && isinf(*value))
        return reject(in, "%s is %s, too large for a double", what, in->word);
    return true;
}

/* Some programs write every number as a real, so 3.0 and 3e0 count as 3. */
bool word_as_integer(reader *in, const char *what, int64_t least, int64_t most, int64_t *value)
{
    double real = 0;
    if (!parse_real(in->word, &real) || real != floor(real)) {
        return reject(in, "%s is '%s', which is no whole number", what, in->word);
    }
    if (real < (double)least || real > (double)most) {
        return reject(in, "%s is %s; it must be from %lld to %lld", what, in->word,
                      (long long)least, (long long)most);
    }
    *value = (int64_t)real;
    return true;
}

bool read_real(reader *in, const char *what, double *value)
{
    return read_word(in, what) && word_as_real(in, what, value);
}

bool read_integer(reader *in, const char *what, int64_t least, int64_t most, int64_t *value)
{
    return read_word(in, what) && word_as_integer(in, what, least, most, value);
}

bool finish_line(reader *in)
{
    if (at_line_end(in)) return !in->error;
    return read_word(in, "a word") &&
           reject(in, "the line goes on with '%s' where it should end", in->word);
}
