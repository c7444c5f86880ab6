/* Errors and bytes. */
#include "common/reader.h"

#include <archive.h>

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

bool reject(reader *in, const char *cause, ...)
{
    in->next = EOF;
    if (in->error) return false;
    char text[2 * LONGEST_WORD];
    va_list details;
    va_start(details, cause);
    vsnprintf(text, sizeof text, cause, details);
    va_end(details);
    /* The cause may quote the file, whose bytes must not reach a terminal as commands. */
    for (char *c = text; *c; ++c) {
        if (!isprint((unsigned char)*c)) *c = '?';
    }
    in->error = in->line > 0 ? arena_text(in->memory, "%s:%lld: %s", in->path, in->line, text)
                             : arena_text(in->memory, "%s: %s", in->path, text);
    return false;
}

bool has_more_bytes(reader *in)
{
    if (in->taken < in->filled) return true;
    if (in->error) return false;
    in->passed += (long long)in->filled;
    in->taken = 0;
    const la_ssize_t count = archive_read_data(in->source, in->buffer, BUFFER_BYTES);
    in->filled = count > 0 ? (size_t)count : 0;
    if (count < 0) return reject_packing(in, in->source);
    return count > 0;
}

bool reject_packing(reader *in, struct archive *source)
{
    const char *cause = archive_error_string(source);
    return reject(in, "the packed data is cut short or damaged%s%s", cause ? ": " : "",
                  cause ? cause : "");
}

bool bytes_start_with(reader *in, const char *text)
{
    return has_more_bytes(in) && in->filled - in->taken >= strlen(text) &&
           memcmp(in->buffer + in->taken, text, strlen(text)) == 0;
}

static long long position_in_file(const reader *in)
{
    return in->passed + (long long)in->taken;
}

bool read_bytes(reader *in, const char *what, void *to, size_t count)
{
    for (size_t done = 0; done < count; ++done) {
        if (!has_more_bytes(in)) {
            return reject(in, "the file ends at byte %lld, where %s should be",
                          position_in_file(in), what);
        }
        ((unsigned char *)to)[done] = in->buffer[in->taken++];
    }
    return true;
}

bool read_binary(reader *in, const char *what, size_t size, int64_t least, int64_t most,
                 int64_t *value)
{
    int32_t narrow = 0;
    if (!read_bytes(in, what, size == sizeof narrow ? (void *)&narrow : value, size)) return false;
    if (size == sizeof narrow) *value = narrow;
    if (*value >= least && *value <= most) return true;
    return reject(in, "%s, at byte %lld, is %lld; it must be from %lld to %lld", what,
                  position_in_file(in) - (long long)size, (long long)*value, (long long)least,
                  (long long)most);
}
