/* From outcomes to figures, and from those to verdicts. */
#include "bench/scoreboard/scoreboard.h"

#include <math.h>

static double counted(double time, double analysis, measure by)
{
    if (by == ANALYSIS_RATIO) return analysis;
    return by == RATIO_WITH_ANALYSIS ? time + analysis : time;
}

double time_of(const outcome *result, measure by)
{
    return result->state >= UNVERIFIED ? counted(result->time, result->analysis, by) : 0;
}

double figure_of(const outcome *result, measure by)
{
    const double time = time_of(result, by);
    if (time <= 0) return 0;
    if (by == COPY_SHARE) return result->copy_share;
    return result->peer_time > 0 ? counted(result->peer_time, result->peer_analysis, by) / time : 0;
}

double floor_of(bool is_wide)
{
    return is_wide ? 0.95 : 0.9;
}

/* Only the measure and the target. */
static row_summary aim_in_force(const board *scores, const board_row *row)
{
    row_summary summary = {.measure = row->aim.measure, .target = row->aim.target};
    bool has_peer = false;
    for (const board_cell *cell = row->cells; cell; cell = cell->next) {
        has_peer |= cell->job->result->peer_time > 0 || *cell->job->result->peer_fault;
    }
    if (summary.measure == RATIO && !has_peer) summary.measure = COPY_SHARE;
    /* The aims are a GPU's. On a CPU the aim is to match the peer. */
    if (scores->is_cpu) summary.target = summary.measure == RATIO;
    if (summary.measure != COPY_SHARE ? !has_peer : row->aim.measure != COPY_SHARE)
        summary.target = 0;
    /* Their ratios are to cuSPARSE. Another rocSPARSE has every routine, and is to be matched. */
    if (scores->peer_is_a_library && has_peer) {
        if (summary.measure == COPY_SHARE) summary.measure = RATIO;
        summary.target = 1;
    }
    return summary;
}

static verdict verdict_on(const board_row *row, const row_summary *summary)
{
    bool is_missed = summary->under_floor > 0;
    bool is_complete = true;
    for (const board_cell *cell = row->cells; cell; cell = cell->next) {
        const job_state state = cell->job->result->state;
        is_missed |= state == CRASHED || state == WRONG;
        is_complete &= state != NOT_RUN;
    }
    if (summary->target == 0) return NO_VERDICT;
    if (is_missed) return MISSED;
    if (!is_complete || summary->figures == 0) return NO_VERDICT;
    return summary->mean >= summary->target ? MET : MISSED;
}

row_summary summarise(const board *scores, const board_row *row)
{
    row_summary summary = aim_in_force(scores, row);
    double logarithms = 0;
    for (const board_cell *cell = row->cells; cell; cell = cell->next) {
        const double figure = figure_of(cell->job->result, summary.measure);
        ++summary.cells;
        if (figure <= 0) continue;
        if (summary.figures++ == 0 || figure < summary.lowest) {
            summary.lowest = figure;
            summary.worst = cell->column;
        }
        logarithms += log(figure);
        if (summary.measure == COPY_SHARE) continue;
        summary.lost += figure < 1;
        summary.under_floor += figure < floor_of(is_wide_row(row));
    }
    if (summary.figures > 0) summary.mean = exp(logarithms / summary.figures);
    summary.verdict = verdict_on(row, &summary);
    return summary;
}

board_summary summarise_board(const board *scores, bool is_wide)
{
    board_summary total = {0};
    for (const board_row *row = scores->rows; row; row = row->next) {
        if (is_wide_row(row) != is_wide) continue;
        const row_summary summary = summarise(scores, row);
        ++total.rows;
        total.met += summary.verdict == MET;
        total.missed += summary.verdict == MISSED;
        if (summary.measure != COPY_SHARE) total.ratios += summary.figures;
        total.lost += summary.lost;
        total.under_floor += summary.under_floor;
    }
    return total;
}

const char *state_name(job_state state)
{
    static const char *const names[] = {"not run", "failed", "wrong", "unverified", "verified"};
    return names[state];
}

const char *verdict_name(verdict said)
{
    static const char *const names[] = {NULL, "met", "missed"};
    return names[said];
}
