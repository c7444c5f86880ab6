/* The tuned numbers of the solves that C needs too. tuning.hpp has the others. */
#pragma once

/* Tuned on an H100. */
enum {
    /* The entries that a lane of a solve holds at once. */
    SP_ENTRIES_PER_LANE = 4,
    /* With many right-hand sides, a lane takes this many of them. */
    SP_SIDES_PER_LANE = 4,
    /* The most lanes that a row has across them. */
    SP_WIDEST_SOLVE = 8,
    /* From this many lanes across, rows fill the device without sharing out their entries as well,
     * and so each lane takes that many times as many. */
    SP_WIDE_SOLVE = 4
};

/* analysis.c. Reasoned. */
enum {
    /* A plan of up to this many bytes is zeroed in one go, and a larger one only between its
     * parts. */
    SP_SMALL_PLAN_BYTES = 1 << 24
};
