#include "common/reader.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool read_any_format(reader *in, matrix_file *result)
{
    advance(in);
    for (const char *mark = "\xef\xbb\xbf"; *mark && in->next == (unsigned char)*mark; ++mark) {
        advance(in);
    }
    while (isspace(in->next)) {
        advance(in);
    }
    if (in->next == '%') return read_matrix_market(in, result);
    if (in->next == '#') return read_rocalution(in, result);
    if (isdigit(in->next)) return read_smtx(in, result);
    if (in->next == EOF) return reject(in, "the file is empty");
    return reject(
        in, "this is no Matrix Market, .smtx or rocALUTION file; text must be ASCII or UTF-8");
}

const char *read_matrix(arena *memory, const char *path, matrix_file *result)
{
    *result = (matrix_file){0};
    reader in = {.memory = memory, .path = path, .file = gzopen(path, "rb"), .line = 1};
    if (!in.file) return arena_text(memory, "%s: %s", path, strerror(errno));
    if (read_any_format(&in, result) && !in.error) {
        result->matrix = csr_from_triplets(memory, in.rows, in.cols, in.count, in.entries);
    }
    free(in.entries);
    gzclose(in.file);
    return in.error;
}
