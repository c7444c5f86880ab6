/* Reads back the JSON that this program writes. */
#pragma once

#include "common/arena.h"

typedef struct json_value {
    const char *name;                /* of a member */
    const char *text;                /* of a string, and otherwise null */
    double figure;                   /* of a number; 1 for true, and otherwise 0 */
    struct json_value *first, *next; /* the items of an array or an object */
} json_value;

/* Gives up, with the place, on a file that is not JSON. */
const json_value *read_json(arena *memory, const char *path);

/* Null if the object has none of that name. */
const json_value *json_member(const json_value *object, const char *name);
