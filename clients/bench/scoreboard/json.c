/* The scoreboard as JSON. docs/bench.md describes the members. */
#include "bench/scoreboard/scoreboard.h"

static const char *board_name(bool is_wide)
{
    return is_wide ? "wide" : "first";
}

static void put_boards(FILE *out, const board *scores)
{
    const char *before = "\n  {";
    for (int is_wide = 0; is_wide < 2; ++is_wide) {
        const board_summary total = summarise_board(scores, is_wide);
        if (total.rows == 0) continue;
        fputs(before, out);
        put_json_member(out, "name", board_name(is_wide), ", ");
        put_json_figure(out, "floor", floor_of(is_wide), ", ");
        fprintf(out, "\"met\": %d, \"missed\": %d, ", total.met, total.missed);
        fprintf(out, "\"ratios\": %d, \"lost\": %d, \"under_floor\": %d}", total.ratios, total.lost,
                total.under_floor);
        before = ",\n  {";
    }
}

static void put_row(FILE *out, const board *scores, const board_row *row)
{
    const row_summary summary = summarise(scores, row);
    put_json_member(out, "board", board_name(is_wide_row(row)), ", ");
    put_json_member(out, "table", row->aim.table, ", ");
    put_json_member(out, "title", row->aim.title, ", ");
    put_json_member(out, "measure", summary.measure == COPY_SHARE ? "copy_share" : "ratio", ", ");
    put_json_figure(out, "mean", summary.mean, ", ");
    put_json_figure(out, "lowest", summary.lowest, ", ");
    put_json_member(out, "worst", summary.worst, ", ");
    fprintf(out, "\"lost\": %d, ", summary.lost);
    put_json_figure(out, "aim", summary.target, ", ");
    put_json_member(out, "verdict", verdict_name(summary.verdict), ", \"cells\": [");
    for (const board_cell *cell = row->cells; cell; cell = cell->next) {
        fputs("\n    {", out);
        put_json_member(out, "column", cell->column, ", ");
        put_json_figure(out, "ms", time_of(cell->job->result, summary.measure), ", ");
        put_json_figure(out, "figure", figure_of(cell->job->result, summary.measure), ", ");
        fprintf(out, "\"job\": %d}%s", (int)(cell->job - scores->jobs), cell->next ? "," : "]}");
    }
}

static void put_job(FILE *out, const board_job *job)
{
    const outcome *result = job->result;
    put_json_member(out, "options", job->listed->line, ", ");
    put_json_member(out, "matrix", job->matrix, ", ");
    put_json_member(out, "state", state_name(result->state), ", ");
    put_json_member(out, "fault", *result->fault ? result->fault : NULL, ",\n   ");
    put_json_figure(out, "ms", result->time, ", ");
    put_json_figure(out, "peer_ms", result->peer_time, ", ");
    put_json_figure(out, "ratio", figure_of(result, RATIO), ", ");
    put_json_figure(out, "copy_share", figure_of(result, COPY_SHARE), ", ");
    fprintf(out, "\"scratch_bytes\": %zu,\n   ", result->scratch);
    put_json_figure(out, "analysis_ms", result->analysis, ", ");
    put_json_figure(out, "peer_analysis_ms", result->peer_analysis, ", ");
    put_json_member(out, "peer_fault", *result->peer_fault ? result->peer_fault : NULL, ", ");
    put_json_figure(out, "seconds", result->seconds, ",\n   ");
    put_json_member(out, "raw_legend", result->legend, ", ");
    put_json_member(out, "raw_data", result->data, "}");
}

void write_json(FILE *out, const void *content)
{
    const board *scores = content;
    fputs("{\n", out);
    put_json_member(out, "command", scores->command, ",\n");
    put_json_member(out, "date", scores->date, ",\n");
    put_json_member(out, "device", scores->device, ",\n");
    put_json_figure(out, "multiprocessors", scores->multiprocessors, ",\n");
    fprintf(out, "\"is_cpu\": %s,\n", scores->is_cpu ? "true" : "false");
    put_json_member(out, "peer", scores->peer, ",\n");
    fprintf(out, "\"peer_is_a_library\": %s,\n", scores->peer_is_a_library ? "true" : "false");
    put_json_figure(out, "shrink", (double)scores->shrink, ",\n");
    put_json_figure(out, "copy_gb_per_s", scores->bandwidth / 1e9, ",\n\"boards\": [");
    put_boards(out, scores);
    fputs("],\n\"rows\": [", out);
    for (const board_row *row = scores->rows; row; row = row->next) {
        fputs(row == scores->rows ? "\n  {" : ",\n  {", out);
        put_row(out, scores, row);
    }
    fputs("],\n\"jobs\": [", out);
    for (int i = 0; i < scores->job_count; ++i) {
        fputs(i == 0 ? "\n  {" : ",\n  {", out);
        put_job(out, &scores->jobs[i]);
    }
    fputs("]\n}\n", out);
}
