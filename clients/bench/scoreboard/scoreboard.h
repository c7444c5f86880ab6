/* The scoreboard, which holds the first board and the wide one. run.c runs the jobs, or combine.c
 * reads their results. rows.c arranges them by aims.c, figures.c judges them, and markdown.c and
 * json.c write them down. */
#pragma once

#include "bench/bench.h"
#include "bench/jobs.h"
#include "bench/text.h"

enum {
    MOST_JOBS = 4096
};

typedef enum {
    NOT_RUN,
    CRASHED, /* or gave up, or ran out of time */
    WRONG,
    UNVERIFIED,
    VERIFIED
} job_state;

/* Holds no pointers, since it outlives the process that wrote it. Times are in milliseconds. */
typedef struct {
    job_state state;
    double time, analysis, peer_time, peer_analysis, copy_share, seconds;
    size_t scratch;
    char fault[256], peer_fault[256];
    char legend[512], data[512];
} outcome;

typedef struct {
    const listed_job *listed;
    options set;
    const char *kind;            /* its options, but for those that choose the matrix */
    const char *matrix;          /* a name, or a shape */
    const struct wide_aim *wide; /* null on the first board */
    outcome *result;
} board_job;

/* What a row's figures are: the peer's time over ours, or our share of the copy bandwidth. */
typedef enum {
    RATIO,
    ANALYSIS_RATIO,
    RATIO_WITH_ANALYSIS,
    COPY_SHARE
} measure;

typedef struct {
    const char *table, *title;
    const char *kind; /* the options of the jobs that belong in the row */
    double target;    /* for the geometric mean on a GPU, against cuSPARSE; 0 for none */
    measure measure;
    const char *column; /* if not the job's matrix. Aims of one title then share a row. */
} aim;
extern const aim aims[]; /* up to one with no table */

/* A job joins a row of the wide board by giving its name as --row. */
typedef struct wide_aim {
    const char *name, *title;
    const char *kind; /* the options that its jobs share, and so that their labels leave out */
    double target;
} wide_aim;
extern const wide_aim wide_aims[]; /* up to one with no name */
#define WIDE_BOARD "The wide board"

typedef struct board_cell {
    const char *column;
    const board_job *job;
    struct board_cell *next;
} board_cell;

typedef struct board_row {
    aim aim;
    board_cell *cells;
    struct board_row *next;
} board_row;

typedef struct {
    arena memory;
    const char *command; /* a line for each run */
    const char *peer;
    bool peer_is_a_library;
    char date[16];
    const char *device;
    int multiprocessors;
    bool is_cpu;
    double bandwidth; /* of a large copy */
    int64_t shrink;
    board_job *jobs;
    int job_count;
    board_row *rows; /* those of the wide board come last */
} board;

/* `shared` has the options that the job need not give itself. It has no result yet. */
board_job new_board_job(arena *memory, const listed_job *listed, const options *shared);

/* Takes the jobs that the options ask for, with those of one matrix together. */
void choose_jobs(board *scores, const options *set);

void make_rows(board *scores);

bool is_wide_row(const board_row *row);

/* The least ratio that a case may have, on the first board or the wide one. */
double floor_of(bool is_wide);

typedef enum {
    NO_VERDICT, /* there is no target, or a job has not run */
    MET,
    MISSED /* by the mean, by a case under the floor, or by one with no right result */
} verdict;

typedef struct {
    measure measure;     /* the aim's, unless the peer has no time in the row */
    double mean, lowest; /* of the figures; 0 if there are none */
    const char *worst;   /* the column of the lowest */
    double target;       /* 0 if there is none for this measure and platform */
    verdict verdict;
    int figures, cells;
    int lost, under_floor; /* ratios under 1, and those of them under the floor */
} row_summary;
row_summary summarise(const board *scores, const board_row *row);

typedef struct {
    int rows, met, missed;
    int ratios, lost, under_floor;
} board_summary;
board_summary summarise_board(const board *scores, bool is_wide);

/* Each is 0 if the job has none, or no right result. */
double time_of(const outcome *result, measure by);
double figure_of(const outcome *result, measure by);

const char *state_name(job_state state);
const char *verdict_name(verdict said); /* null for none */

/* The content is a board. */
void write_markdown(FILE *out, const void *content);
void write_json(FILE *out, const void *content);

/* Writes both, under the name that --output gives. */
void save_board(const board *scores, const options *set);

/* Prints the tables and the count of results. False if one was wrong, or a job failed. */
bool conclude_board(const board *scores, const options *set);

/* The tables of the boards and their rows, without the list of jobs. */
void put_tables(FILE *out, const board *scores);
void put_job_heading(FILE *out);
void put_job_line(FILE *out, const board_job *job);
