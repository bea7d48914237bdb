/*
 * The flags, and what a command line comes to. The help, the man page, the completions and the
 * manual's table are all made from flag_table. A new flag needs a name here and a row there.
 */
#ifndef TR_CLI_FLAGS_H
#define TR_CLI_FLAGS_H

#include "base/catalogue.h"
#include "core/game/options.h"
#include "system/net/join_line.h"
#include "system/runner/bot_seat.h"
#include "teaching/check/exercises.h"

/* In the order that the help lists them. Those of the four players stay together. */
typedef enum {
    FLAG_PHYSICS,
    FLAG_RULES,
    FLAG_RULE,
    FLAG_SEED,
    FLAG_P1,
    FLAG_P2,
    FLAG_P3,
    FLAG_P4,
    FLAG_BOT_TIME,
    FLAG_NAME1,
    FLAG_NAME2,
    FLAG_NAME3,
    FLAG_NAME4,
    FLAG_FIRST,
    FLAG_FIRST_TO,
    FLAG_NEW_MAPS,
    FLAG_PRACTICE,
    FLAG_NO_AIDS,
    FLAG_RECORD,

    FLAG_LISTEN,
    FLAG_PORT,
    FLAG_RESUME,

    FLAG_GAMES,
    FLAG_MAP,
    FLAG_JOBS,
    FLAG_OUT,

    FLAG_ANGLE,
    FLAG_FROM,
    FLAG_METHOD,
    FLAG_STEP,

    FLAG_GRID,
    FLAG_WALL,
    FLAG_FLOOR,
    FLAG_LAYER,

    FLAG_CODE,
    FLAG_WATCH,
    FLAG_TRACE,
    FLAG_SET,
    FLAG_ONLY,
    FLAG_GRADESCOPE,
    FLAG_PRINT,
    FLAG_ANSWERS,
    FLAG_REPORT,

    FLAG_VERIFY,
    FLAG_EXPLAIN,
    FLAG_SVG,
    FLAG_TURN,
    FLAG_JSON,
    FLAG_CSV,
    FLAG_ASCII,
    FLAG_LANG,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT,
} flag;

typedef enum {
    CAST_EXACT,
    CAST_GRID,
    CAST_STEP,
} cast_method;

/* Whatever was not given is 0 or NULL, but for the seed, which is then a fresh one. */
typedef struct {
    const char **words; /* those that are not flags */
    int word_count;
    const char *command;         /* its name, as in "map check"; "" for the menu, or for none */
    const char *operand;         /* the MAP, RECORD or LESSON */
    const char *const *operands; /* it and those after it, for a command that takes several */
    int operand_count;

    const char *typed[FLAG_COUNT]; /* each flag's last value; "" if it takes none */
    int32_t numbers[FLAG_COUNT];   /* the same, for those that take a whole number */
    const char **maps;             /* every --map */
    int map_count;
    tr_options options;
    bot_lineup *bots; /* those of --p1 to --p4, while the command runs */
    const char *record;
    tr_endpoint listening; /* only its address */
    tr_angle angle;
    tr_point from;
    cast_method method;
    double step; /* in the map's units; positive */
    tr_exercise_set set;
    const tr_exercise *only;
    tr_language language;
} arguments;

static inline bool has_flag(const arguments *line, flag which)
{
    return line->typed[which] != NULL;
}

/* NULL if it was not given. */
static inline const char *flag_value(const arguments *line, flag which)
{
    return line->typed[which];
}

static inline int32_t flag_number(const arguments *line, flag which, int32_t usual)
{
    return has_flag(line, which) ? line->numbers[which] : usual;
}

/* The second player's FLAG_P1 is FLAG_P2, and likewise for FLAG_NAME1. */
static inline flag flag_of_player(flag first, int32_t player)
{
    return (flag)((int32_t)first + player);
}

/* For a number whose limits only the command knows. If it was not given, `*number` stays. */
bool read_flag_number(const arguments *line, flag which, int32_t least, int32_t most,
                      int32_t *number, tr_error *error);

/* What a flag's parser is handed. */
typedef struct {
    flag which;
    tr_slice text;
    arguments *line;
    tr_error *error;
} flag_reading;

typedef struct {
    const char *name;
    const char *value;    /* what it takes, as the help shows it; NULL if nothing */
    const char *commands; /* those that take it, as in "play, map check, menu"; NULL if all */
    const char *meaning;  /* for the help, in at most 56 columns; to pass through _ */
    const char *details;  /* further sentences for the man page and the manual, or NULL */

    bool (*read)(flag_reading given); /* NULL if any text will do */
    const char *const *choices;       /* to offer; the parser may take others too */
    int choice_count;
    int32_t least, most; /* for a whole number */

    bool is_needed;        /* its commands cannot do without it */
    bool is_for_new_games; /* it cannot change a game that has begun */
    bool is_in_overview;   /* `tank-royale --help` lists it */
    bool may_be_shortened; /* only those of version 1, or --js could change its meaning */
} flag_info;

extern const flag_info flag_table[FLAG_COUNT];

/* `command` is a name as `arguments` has it. */
bool command_takes(const char *command, flag which);

/* Notes a flag and reads its value, which is NULL if it takes none, and is not copied. */
bool take_flag(arguments *line, flag which, const char *value, tr_error *error);

#endif
