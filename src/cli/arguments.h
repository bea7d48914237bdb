/* The command line, read and checked. All commands share one set of flags. */
#ifndef TR_CLI_ARGUMENTS_H
#define TR_CLI_ARGUMENTS_H

#include <stddef.h>

#include "game/options.h"

typedef enum {
    FLAG_PHYSICS = 1 << 0,
    FLAG_RULES = 1 << 1,
    FLAG_RULE = 1 << 2,
    FLAG_SEED = 1 << 3,
    FLAG_P1 = 1 << 4,
    FLAG_P2 = 1 << 5,
    FLAG_P3 = 1 << 6,
    FLAG_P4 = 1 << 7,
    FLAG_FIRST = 1 << 8,
    FLAG_RECORD = 1 << 9,
    FLAG_PRACTICE = 1 << 10,
    FLAG_ASCII = 1 << 11,
    FLAG_JSON = 1 << 12,
    FLAG_EXPLAIN = 1 << 13,
    FLAG_VERIFY = 1 << 14,
    FLAG_ANGLE = 1 << 15,
    FLAG_FROM = 1 << 16,
    FLAG_METHOD = 1 << 17,
    FLAG_STEP = 1 << 18,
    FLAG_GRID = 1 << 19,
    FLAG_GAMES = 1 << 20,
    FLAG_HELP = 1 << 21,
    FLAG_VERSION = 1 << 22,

    RULE_FLAGS = FLAG_PHYSICS | FLAG_RULES | FLAG_RULE,
    SEAT_FLAGS = FLAG_P1 | FLAG_P2 | FLAG_P3 | FLAG_P4,
    GAME_FLAGS = RULE_FLAGS | SEAT_FLAGS | FLAG_SEED | FLAG_FIRST | FLAG_PRACTICE,
} flag;

typedef struct {
    const char *name;
    const char *value; /* what it takes, for the help; NULL if nothing */
    const char *meaning;
} flag_info;

/* Row N is the flag 1 << N. A NULL name ends the table. */
extern const flag_info flag_table[];

typedef enum {
    CAST_EXACT,
    CAST_GRID,
    CAST_STEP,
} cast_method;

enum {
    MOST_WORDS = 4
};

/* Whatever was not given is 0 or NULL, but for the seed, which is then a fresh one. */
typedef struct {
    const struct command *command;
    const char *operand; /* the MAP, RECORD or LESSON */
    int given;           /* flags */
    tr_options options;
    const char *record;
    tr_angle angle;
    tr_point from;
    cast_method method;
    double step; /* in the map's units; positive */
    int32_t games;

    const char *words[MOST_WORDS]; /* the first of those that are not flags */
    int word_count;
} arguments;

static inline bool has_flag(const arguments *line, int flags)
{
    return (line->given & flags) != 0;
}

/* Reads the flags and words, and leaves `command` and `operand` to the caller. */
bool read_arguments(int count, char **values, arguments *line, tr_error *error);

#endif
