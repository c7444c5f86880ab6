/* The scoreboard as Markdown, in the form of docs/performance.md. */
#include "bench/scoreboard/scoreboard.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_ACROSS = 10 /* a table with more matrices lists them downwards */
};

/* Rows that share their columns: those of one heading on named matrices, or on shapes. */
typedef struct {
    const board_row *first, *end;
    int row_count, column_count;
    const char **columns;
} table;

static void put_cell(FILE *out, const char *text)
{
    fputc(' ', out);
    for (; *text; ++text) {
        if (*text == '|') fputc('\\', out);
        fputc(iscntrl((unsigned char)*text) ? ' ' : *text, out);
    }
    fputs(" |", out);
}

static void put_rule(FILE *out, int cells)
{
    for (int i = 0; i < cells; ++i) {
        fputs("|---", out);
    }
    fputs("|\n", out);
}

static const char *time_text(arena *memory, double time)
{
    return time > 0 ? arena_text(memory, time < 100 ? "%.3g" : "%.0f", time) : "";
}

static const char *figure_text(arena *memory, double figure, measure by)
{
    if (figure <= 0) return "";
    if (by == COPY_SHARE)
        return arena_text(memory, figure < 0.01 ? "%.1g%%" : "%.0f%%", 100 * figure);
    return arena_text(memory, figure < 10 ? "%.2f×" : "%.0f×", figure);
}

static const char *result_text(arena *memory, const outcome *result, measure by)
{
    if (result->state < UNVERIFIED) return state_name(result->state);
    const char *figure = figure_text(memory, figure_of(result, by), by);
    if (!*figure && *result->peer_fault) figure = "peer fails";
    return arena_text(memory, "%s%s%s%s%s", time_text(memory, time_of(result, by)),
                      *figure ? " (" : "", figure, *figure ? ")" : "",
                      result->state == UNVERIFIED ? "†" : "");
}

static const char *mean_text(arena *memory, row_summary summary)
{
    if (summary.figures == 0) return "";
    const char *mean =
        arena_text(memory, "**%s**", figure_text(memory, summary.mean, summary.measure));
    if (summary.figures == summary.cells) return mean;
    return arena_text(memory, "%s (%d of %d)", mean, summary.figures, summary.cells);
}

static const char *aim_text(arena *memory, row_summary summary)
{
    if (summary.target == 0) return "";
    const bool is_share = summary.measure == COPY_SHARE;
    return arena_text(memory, "%g%s%s", summary.target * (is_share ? 100 : 1), is_share ? "%" : "×",
                      summary.figures > 0 && summary.mean < summary.target ? ", missed" : "");
}

/* Line 0 and place 0 hold the headings, and the last two places the mean and the aim. */
static const char *text_at(arena *memory, const board *scores, const table *T, int line, int place)
{
    const int past = place - T->column_count;
    if (line == 0 && past > 0) return past == 1 ? "Mean" : "Aim";
    if (line == 0) return place == 0 ? "Job" : T->columns[place - 1];
    const board_row *row = T->first;
    while (--line > 0) {
        row = row->next;
    }
    if (place == 0) return row->aim.title;
    const row_summary summary = summarise(scores, row);
    if (past > 0) return past == 1 ? mean_text(memory, summary) : aim_text(memory, summary);
    for (const board_cell *cell = row->cells; cell; cell = cell->next) {
        if (strcmp(cell->column, T->columns[place - 1]) != 0) continue;
        return result_text(memory, cell->job->result, summary.measure);
    }
    return "";
}

static bool share_a_table(const board_row *a, const board_row *b)
{
    return strcmp(a->aim.table, b->aim.table) == 0 &&
           names_a_matrix(&a->cells->job->set) == names_a_matrix(&b->cells->job->set);
}

static table table_from(arena *memory, const board *scores, const board_row *first)
{
    table T = {first, first, .columns = host_allocate(memory, scores->job_count, sizeof(char *))};
    for (; T.end && share_a_table(first, T.end); T.end = T.end->next) {
        ++T.row_count;
        for (const board_cell *cell = T.end->cells; cell; cell = cell->next) {
            int place = 0;
            while (place < T.column_count && strcmp(T.columns[place], cell->column) != 0) {
                ++place;
            }
            if (place == T.column_count) T.columns[T.column_count++] = cell->column;
        }
    }
    return T;
}

static void put_table(FILE *out, arena *memory, const board *scores, const table *T)
{
    const bool is_turned = T->column_count > MOST_ACROSS && T->column_count > T->row_count;
    const int across = is_turned ? T->row_count + 1 : T->column_count + 3;
    const int down = is_turned ? T->column_count + 3 : T->row_count + 1;
    fputc('\n', out);
    for (int i = 0; i < down; ++i) {
        fputc('|', out);
        for (int j = 0; j < across; ++j) {
            put_cell(out, text_at(memory, scores, T, is_turned ? j : i, is_turned ? i : j));
        }
        fputc('\n', out);
        if (i == 0) put_rule(out, across);
    }
}

/* Its rows have few cases in common, so each case has a line. */
static void put_wide_cases(FILE *out, arena *memory, const board *scores, const board_row *first)
{
    fputs("\n| Job | Cases |\n", out);
    put_rule(out, 2);
    for (const board_row *row = first; row; row = row->next) {
        const measure by = summarise(scores, row).measure;
        const char *cases = "";
        for (const board_cell *cell = row->cells; cell; cell = cell->next) {
            cases = arena_text(memory, "%s%s`%s` %s", cases, *cases ? "; " : "", cell->column,
                               result_text(memory, cell->job->result, by));
        }
        fputc('|', out);
        put_cell(out, row->aim.title);
        put_cell(out, cases);
        fputc('\n', out);
    }
}

void put_tables(FILE *out, const board *scores)
{
    arena memory = {0};
    const char *heading = "";
    for (const board_row *row = scores->rows; row;) {
        if (strcmp(heading, row->aim.table) != 0) fprintf(out, "\n## %s\n", row->aim.table);
        heading = row->aim.table;
        if (row->cells->job->wide) {
            put_wide_cases(out, &memory, scores, row);
            break;
        }
        const table T = table_from(&memory, scores, row);
        put_table(out, &memory, scores, &T);
        row = T.end;
    }
    arena_close(&memory);
}

void put_job_heading(FILE *out)
{
    fputs("| Job | ms | Peer, ms | Ratio | Copy | Analysis, ms | Scratch, MiB | Result |\n", out);
    put_rule(out, 8);
}

void put_job_line(FILE *out, const board_job *job)
{
    arena memory = {0};
    const outcome *result = job->result;
    const char *const cells[] = {
        arena_text(&memory, "`%s`", job->listed->line),
        time_text(&memory, result->time),
        arena_text(&memory, "%s%s%s", time_text(&memory, result->peer_time),
                   result->peer_time > 0 && *result->peer_fault ? "; " : "", result->peer_fault),
        figure_text(&memory, figure_of(result, RATIO), RATIO),
        figure_text(&memory, figure_of(result, COPY_SHARE), COPY_SHARE),
        time_text(&memory, result->analysis),
        result->state >= WRONG ? arena_text(&memory, "%.1f", (double)result->scratch / (1 << 20))
                               : "",
        arena_text(&memory, "%s%s%s", state_name(result->state), *result->fault ? ": " : "",
                   result->fault),
    };
    fputc('|', out);
    for (size_t i = 0; i < sizeof cells / sizeof *cells; ++i) {
        put_cell(out, cells[i]);
    }
    fputc('\n', out);
    arena_close(&memory);
}

void write_markdown(FILE *out, const void *content)
{
    const board *scores = content;
    fprintf(out, "# Scoreboard\n\n%s with %d %s, on %s. A large copy moved %.0f GB/s.\n",
            scores->device.name, scores->device.multiProcessorCount,
            is_cpu(&scores->device) ? "threads" : "multiprocessors", scores->date,
            scores->bandwidth / 1e9);
    if (scores->shrink > 1) {
        fprintf(out, "Generated matrices have about 1/%lld of their entries.\n",
                (long long)scores->shrink);
    }
    fprintf(out, "\n    %s\n\nA cell gives our time in milliseconds, then ", scores->command);
    if (scores->peer) fprintf(out, "either %s's time over ours (×) or\n", scores->peer);
    fputs("our share of the copy bandwidth (%). Means are geometric. A result is verified unless "
          "it has a †.\n",
          out);
    put_tables(out, scores);
    fputs("\n## Every job\n\n", out);
    put_job_heading(out);
    for (int i = 0; i < scores->job_count; ++i) {
        put_job_line(out, &scores->jobs[i]);
    }
}
