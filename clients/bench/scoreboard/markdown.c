/* The scoreboard as Markdown, in the form of docs/performance.md. */
#include "bench/scoreboard/scoreboard.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_ACROSS = 10,   /* a table with more matrices lists them downwards */
    VERDICT_COLUMNS = 3 /* the mean, the worst case and the aim */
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

/* A line of cells, which end with a null. */
static void put_line(FILE *out, const char *const *cells)
{
    fputc('|', out);
    for (; *cells; ++cells) {
        put_cell(out, *cells);
    }
    fputc('\n', out);
}
#define PUT_LINE(out, ...) put_line(out, (const char *const[]){__VA_ARGS__, NULL})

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
    const char *said = verdict_name(summary.verdict);
    return arena_text(memory, "%g%s%s%s", summary.target * (is_share ? 100 : 1),
                      is_share ? "%" : "×", said ? ", " : "", said ? said : "");
}

/* Line 0 and place 0 hold the headings, and the last places the verdict. */
static const char *text_at(arena *memory, const board *scores, const table *T, int line, int place)
{
    static const char *const headings[VERDICT_COLUMNS] = {"Mean", "Worst", "Aim"};
    const int past = place - T->column_count;
    if (line == 0 && past > 0) return headings[past - 1];
    if (line == 0) return place == 0 ? "Job" : T->columns[place - 1];
    const board_row *row = T->first;
    while (--line > 0) {
        row = row->next;
    }
    if (place == 0) return row->aim.title;
    const row_summary summary = summarise(scores, row);
    if (past == 1) return mean_text(memory, summary);
    if (past == 2) return figure_text(memory, summary.lowest, summary.measure);
    if (past == 3) return aim_text(memory, summary);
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
    const int places = 1 + T->column_count + VERDICT_COLUMNS;
    const int across = is_turned ? T->row_count + 1 : places;
    const int down = is_turned ? places : T->row_count + 1;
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

static void put_wide_verdicts(FILE *out, arena *memory, const board *scores, const board_row *first)
{
    fputs("\n| Job | Cases | Lost | Mean | Worst | Aim |\n", out);
    put_rule(out, 6);
    for (const board_row *row = first; row; row = row->next) {
        const row_summary summary = summarise(scores, row);
        const char *lowest = figure_text(memory, summary.lowest, summary.measure);
        PUT_LINE(out, row->aim.title, arena_text(memory, "%d", summary.cells),
                 summary.measure == COPY_SHARE ? "" : arena_text(memory, "%d", summary.lost),
                 mean_text(memory, summary),
                 summary.worst ? arena_text(memory, "%s, `%s`", lowest, summary.worst) : "",
                 aim_text(memory, summary));
    }
}

/* These rows have few cases in common, so each lists its own. */
static void put_wide_cases(FILE *out, arena *memory, const board *scores, const board_row *first)
{
    fputs("\n| Job | Each case |\n", out);
    put_rule(out, 2);
    for (const board_row *row = first; row; row = row->next) {
        const measure by = summarise(scores, row).measure;
        const char *cases = "";
        for (const board_cell *cell = row->cells; cell; cell = cell->next) {
            cases = arena_text(memory, "%s%s`%s` %s", cases, *cases ? "<br>" : "", cell->column,
                               result_text(memory, cell->job->result, by));
        }
        PUT_LINE(out, row->aim.title, cases);
    }
}

static void put_totals(FILE *out, arena *memory, const board *scores)
{
    fputs("\n| Board | Aims met | Cases against the peer | Lost (under 1×) | Under its floor |\n",
          out);
    put_rule(out, 5);
    for (int is_wide = 0; is_wide < 2; ++is_wide) {
        const board_summary total = summarise_board(scores, is_wide);
        if (total.rows == 0) continue;
        PUT_LINE(out, is_wide ? "Wide" : "First",
                 arena_text(memory, "%d of %d", total.met, total.met + total.missed),
                 arena_text(memory, "%d", total.ratios), arena_text(memory, "%d", total.lost),
                 arena_text(memory, "%d under %g×", total.under_floor, floor_of(is_wide)));
    }
}

void put_tables(FILE *out, const board *scores)
{
    arena memory = {0};
    if (scores->peer) put_totals(out, &memory, scores);
    const char *heading = "";
    const board_row *row = scores->rows;
    while (row && !is_wide_row(row)) {
        if (strcmp(heading, row->aim.table) != 0) fprintf(out, "\n## %s\n", row->aim.table);
        heading = row->aim.table;
        const table T = table_from(&memory, scores, row);
        put_table(out, &memory, scores, &T);
        row = T.end;
    }
    if (row) {
        fprintf(out, "\n## %s\n", row->aim.table);
        put_wide_verdicts(out, &memory, scores, row);
        put_wide_cases(out, &memory, scores, row);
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
        NULL,
    };
    put_line(out, cells);
    arena_close(&memory);
}

void write_markdown(FILE *out, const void *content)
{
    const board *scores = content;
    fprintf(out, "# Scoreboard\n\n%s with %d %s, on %s. A large copy moved %.0f GB/s.\n",
            scores->device, scores->multiprocessors, scores->is_cpu ? "threads" : "multiprocessors",
            scores->date, scores->bandwidth / 1e9);
    if (scores->shrink > 1) {
        fprintf(out, "Generated matrices have about 1/%lld of their entries.\n",
                (long long)scores->shrink);
    }
    fputs("\n    ", out);
    for (const char *c = scores->command; *c; ++c) {
        *c == '\n' ? fputs("\n    ", out) : fputc(*c, out);
    }
    fputs("\n\nA cell gives our time in milliseconds, then ", out);
    if (scores->peer) fprintf(out, "either %s's time over ours (×) or\n", scores->peer);
    fputs("our share of the copy bandwidth (%). Means are geometric. A result is verified unless "
          "it has a †.\nAn aim is met if the mean reaches it, and no case is under the board's "
          "floor.\n",
          out);
    put_tables(out, scores);
    fputs("\n## Every job\n\n", out);
    put_job_heading(out);
    for (int i = 0; i < scores->job_count; ++i) {
        put_job_line(out, &scores->jobs[i]);
    }
}
