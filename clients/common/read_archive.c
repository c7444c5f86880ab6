/* Gets at the matrix in a file that may be compressed, and may be an archive. To libarchive a plain
 * file is an archive of one member. It does not check gzip's sums, so zlib takes off that layer. */
#include "common/reader.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <ctype.h>
#include <errno.h>
#include <fnmatch.h>
#include <string.h>

typedef struct member {
    const char *path;
    const char *stem; /* its name, without folders and endings */
    bool has_matrix_ending, is_named_as_its_folder;
    struct member *next;
} member;

typedef struct {
    reader *in;
    const char *path;
    gzFile file;
    struct archive *archive;
    void *file_bytes, *member_bytes;
    member *members; /* the last one first */
    const member *chosen;
} package;

static la_ssize_t take_from_file(struct archive *unused, void *data, const void **bytes)
{
    (void)unused;
    const package *p = data;
    *bytes = p->file_bytes;
    const int count = gzread(p->file, p->file_bytes, BUFFER_BYTES);
    /* zlib 1.3.2 reports a stream that is cut short along with its last data, and then forgets. */
    int code = Z_OK;
    gzerror(p->file, &code);
    if (code == Z_OK) return count;
    if (code == Z_ERRNO) reject(p->in, "%s", strerror(errno));
    reject(p->in, "the compressed data is %s", code == Z_BUF_ERROR ? "cut short" : "damaged");
    return ARCHIVE_FATAL;
}

static la_ssize_t take_from_member(struct archive *unused, void *data, const void **bytes)
{
    (void)unused;
    const package *p = data;
    *bytes = p->member_bytes;
    const la_ssize_t count = archive_read_data(p->archive, p->member_bytes, BUFFER_BYTES);
    if (count < 0) reject_packing(p->in, p->archive);
    return count;
}

static struct archive *open_layer(package *p, archive_read_callback *take)
{
    struct archive *layer = archive_read_new();
    if (!layer) give_up("the host is out of memory");
    archive_read_support_filter_gzip(layer);
    archive_read_support_filter_bzip2(layer);
    archive_read_support_filter_xz(layer);
    archive_read_support_filter_zstd(layer);
    archive_read_support_format_raw(layer);
    archive_read_support_format_empty(layer);
    if (take == take_from_file) {
        archive_read_support_format_tar(layer);
        archive_read_support_format_zip_streamable(layer);
    }
    if (archive_read_open(layer, p, NULL, take, NULL) != ARCHIVE_OK) reject_packing(p->in, layer);
    return layer;
}

/* Null at the end, or after an error. */
static struct archive_entry *next_entry(reader *in, struct archive *layer)
{
    struct archive_entry *entry = NULL;
    const int status = in->error ? ARCHIVE_EOF : archive_read_next_header(layer, &entry);
    if (status == ARCHIVE_OK || status == ARCHIVE_WARN) return entry;
    if (status != ARCHIVE_EOF) reject_packing(in, layer);
    return NULL;
}

/* Reads on to the end, since only there does a sum show that the data was whole. */
static void read_layer(reader *in, struct archive *layer)
{
    in->source = layer;
    read_any_format(in);
    in->line = 0;
    do {
        in->taken = in->filled;
    } while (has_more_bytes(in));
}

/* Takes the ending off the name, if it is one of these. */
static bool cut_ending(char *name, const char *const *endings)
{
    char *dot = strrchr(name, '.');
    char ending[16] = "";
    for (size_t i = 0; dot && dot[i] && i + 1 < sizeof ending; ++i) {
        ending[i] = (char)tolower((unsigned char)dot[i]);
    }
    for (; dot && *endings; ++endings) {
        if (fnmatch(*endings, ending, 0) != 0) continue;
        *dot = '\0';
        return true;
    }
    return false;
}

static member describe(arena *memory, const char *path)
{
    static const char *const packings[] = {".gz", ".bz2", ".xz", ".zst", NULL};
    static const char *const archives[] = {".tar", ".tgz", ".zip", NULL};
    static const char *const matrices[] = {".mtx",         ".mm", ".smtx", ".bsmtx",
                                           ".csr",         ".rb", ".hb",   ".[rcpiq][surhz][ae]",
                                           ".rocsparseio", NULL};
    char *shown = arena_text(memory, "%s", path);
    for (char *c = shown; *c; ++c) {
        if (!isprint((unsigned char)*c)) *c = '?';
    }
    char *folder = arena_text(memory, "/%s", shown);
    char *name = strrchr(folder, '/');
    *name++ = '\0';
    cut_ending(name, packings);
    const bool is_matrix = !cut_ending(name, archives) && cut_ending(name, matrices);
    const char *slash = strrchr(folder, '/');
    return (member){shown, name, is_matrix, is_matrix && slash && strcmp(slash + 1, name) == 0,
                    NULL};
}

static void read_member(package *p, const member *which)
{
    reader *in = p->in;
    in->path = arena_text(in->memory, "%s(%s)", p->path, which->path);
    struct archive *layer = open_layer(p, take_from_member);
    if (next_entry(in, layer)) {
        read_layer(in, layer);
    } else {
        reject(in, "the file is empty");
    }
    archive_read_free(layer);
    in->path = p->path;
    p->chosen = which;
}

static bool reject_choice(reader *in, const member *one, const member *other)
{
    return reject(in, "the archive has several matrices, such as %s and %s; unpack the one to use",
                  one->path, other->path);
}

/* The SuiteSparse collection names the matrix as its folder, so that one is read as it comes. Any
 * other must be wanted. */
static void visit(package *p, struct archive_entry *entry, const member *wanted)
{
    const char *path = archive_entry_pathname(entry);
    if (!path || archive_entry_filetype(entry) != AE_IFREG) return;
    member *found = host_allocate(p->in->memory, 1, sizeof *found);
    *found = describe(p->in->memory, path);
    if (found->stem[0] == '.') return; /* such as the attributes that macOS adds */
    found->next = p->members;
    p->members = found;
    if (wanted ? strcmp(found->path, wanted->path) != 0 : !found->is_named_as_its_folder) return;
    if (!p->chosen) {
        read_member(p, found);
    } else if (strcmp(found->stem, p->chosen->stem) != 0) {
        reject_choice(p->in, p->chosen, found);
    }
}

/* Goes through the file once. False if it is no archive. */
static bool read_through(package *p, const member *wanted)
{
    reader *in = p->in;
    p->archive = open_layer(p, take_from_file);
    struct archive_entry *entry = next_entry(in, p->archive);
    const int format = archive_format(p->archive);
    const bool is_archive = format != ARCHIVE_FORMAT_RAW && format != ARCHIVE_FORMAT_EMPTY;
    if (format == ARCHIVE_FORMAT_EMPTY) {
        in->line = 1;
        reject(in, "the file is empty");
    }
    if (entry && !is_archive) read_layer(in, p->archive);
    for (; entry && is_archive; entry = next_entry(in, p->archive)) {
        visit(p, entry, wanted);
    }
    archive_read_free(p->archive);
    for (const void *bytes = NULL; !in->error && take_from_file(NULL, p, &bytes) > 0;) {
    }
    return is_archive;
}

/* Whether `part` is named as the collection names a matrix's right-hand sides or coordinates. */
static bool belongs_to(const member *part, const member *whole)
{
    const size_t length = strlen(whole->stem);
    return strncmp(part->stem, whole->stem, length) == 0 && part->stem[length] == '_';
}

/* The only file, the one named as the archive, or the one that the other matrices belong to. */
static const member *choose_member(const package *p)
{
    if (p->members && !p->members->next) return p->members;
    const member whole = describe(p->in->memory, p->path);
    const member *shortest = NULL;
    for (const member *m = p->members; m; m = m->next) {
        if (!m->has_matrix_ending) continue;
        if (strcmp(m->stem, whole.stem) == 0) return m;
        if (!shortest || strlen(m->stem) <= strlen(shortest->stem)) shortest = m;
    }
    if (!shortest) reject(p->in, "the archive has no file with a matrix's ending, such as .mtx");
    for (const member *m = p->members; m && shortest; m = m->next) {
        if (!m->has_matrix_ending || m == shortest || belongs_to(m, shortest)) continue;
        reject_choice(p->in, shortest, m);
        return NULL;
    }
    return shortest;
}

void read_file(reader *in, int descriptor)
{
    package p = {in, in->path, gzdopen(descriptor, "rb"),
                 .file_bytes = host_allocate(in->memory, BUFFER_BYTES, 1),
                 .member_bytes = host_allocate(in->memory, BUFFER_BYTES, 1)};
    if (!p.file) give_up("the host is out of memory");
    const bool must_choose = read_through(&p, NULL) && !p.chosen && !in->error;
    const member *wanted = must_choose ? choose_member(&p) : NULL;
    if (wanted && gzrewind(p.file) != 0) {
        reject(in, "to find %s, the archive must be read twice, which a pipe cannot", wanted->path);
    } else if (wanted) {
        read_through(&p, wanted);
        if (!p.chosen) reject(in, "the archive changed while it was read");
    }
    gzclose(p.file);
}
