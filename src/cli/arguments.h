/* The command line, read and checked. All commands share one set of flags. */
#ifndef TR_CLI_ARGUMENTS_H
#define TR_CLI_ARGUMENTS_H

#include <stddef.h>

#include "core/game/options.h"

/* One flag, or a set of them. There are too many for an enum, which is an int. */
typedef uint64_t flag_set;

#define FLAG_IN_ROW(row) ((flag_set)1 << (row))

#define FLAG_PHYSICS FLAG_IN_ROW(0)
#define FLAG_RULES FLAG_IN_ROW(1)
#define FLAG_RULE FLAG_IN_ROW(2)
#define FLAG_SEED FLAG_IN_ROW(3)
#define FLAG_P1 FLAG_IN_ROW(4)
#define FLAG_P2 FLAG_IN_ROW(5)
#define FLAG_P3 FLAG_IN_ROW(6)
#define FLAG_P4 FLAG_IN_ROW(7)
#define FLAG_FIRST FLAG_IN_ROW(8)
#define FLAG_RECORD FLAG_IN_ROW(9)
#define FLAG_PRACTICE FLAG_IN_ROW(10)
#define FLAG_ASCII FLAG_IN_ROW(11)
#define FLAG_JSON FLAG_IN_ROW(12)
#define FLAG_EXPLAIN FLAG_IN_ROW(13)
#define FLAG_VERIFY FLAG_IN_ROW(14)
#define FLAG_ANGLE FLAG_IN_ROW(15)
#define FLAG_FROM FLAG_IN_ROW(16)
#define FLAG_METHOD FLAG_IN_ROW(17)
#define FLAG_STEP FLAG_IN_ROW(18)
#define FLAG_GRID FLAG_IN_ROW(19)
#define FLAG_GAMES FLAG_IN_ROW(20)
#define FLAG_HELP FLAG_IN_ROW(21)
#define FLAG_VERSION FLAG_IN_ROW(22)
#define FLAG_NAME1 FLAG_IN_ROW(23)
#define FLAG_NAME2 FLAG_IN_ROW(24)
#define FLAG_NAME3 FLAG_IN_ROW(25)
#define FLAG_NAME4 FLAG_IN_ROW(26)
#define FLAG_FIRST_TO FLAG_IN_ROW(27)
#define FLAG_LANG FLAG_IN_ROW(28)
#define FLAG_CSV FLAG_IN_ROW(29)
#define FLAG_WATCH FLAG_IN_ROW(30)
#define FLAG_SET FLAG_IN_ROW(31)
#define FLAG_GRADESCOPE FLAG_IN_ROW(32)
#define FLAG_CODE FLAG_IN_ROW(33)
#define FLAG_SVG FLAG_IN_ROW(34)
#define FLAG_TURN FLAG_IN_ROW(35)
#define FLAG_PRINT FLAG_IN_ROW(36)
#define FLAG_ANSWERS FLAG_IN_ROW(37)
#define FLAG_REPORT FLAG_IN_ROW(38)
#define FLAG_BOT_TIME FLAG_IN_ROW(39)
#define FLAG_MAP FLAG_IN_ROW(40)
#define FLAG_JOBS FLAG_IN_ROW(41)
#define FLAG_OUT FLAG_IN_ROW(42)
#define FLAG_WALL FLAG_IN_ROW(43)
#define FLAG_FLOOR FLAG_IN_ROW(44)
#define FLAG_LAYER FLAG_IN_ROW(45)
#define FLAG_LISTEN FLAG_IN_ROW(46)
#define FLAG_PORT FLAG_IN_ROW(47)
#define FLAG_RESUME FLAG_IN_ROW(48)
#define FLAG_ONLY FLAG_IN_ROW(49)
#define FLAG_NEW_MAPS FLAG_IN_ROW(50)

#define RULE_FLAGS (FLAG_PHYSICS | FLAG_RULES | FLAG_RULE)
#define SEAT_FLAGS (FLAG_P1 | FLAG_P2 | FLAG_P3 | FLAG_P4)
#define NAME_FLAGS (FLAG_NAME1 | FLAG_NAME2 | FLAG_NAME3 | FLAG_NAME4)
#define SERIES_FLAGS (FLAG_FIRST_TO | FLAG_NEW_MAPS)
#define GAME_FLAGS (RULE_FLAGS | SEAT_FLAGS | NAME_FLAGS | FLAG_SEED | FLAG_FIRST | FLAG_PRACTICE)

typedef struct {
    flag_set flag;
    const char *name;
    const char *value; /* what it takes, for the help; NULL if nothing */
    const char *meaning;
} flag_info;

/* A NULL name ends the table. */
extern const flag_info flag_table[];

typedef enum {
    CAST_EXACT,
    CAST_GRID,
    CAST_STEP,
} cast_method;

typedef struct {
    flag_set flag;
    const char *value;
} flag_setting;

/* Whatever was not given is 0 or NULL, but for the seed, which is then a fresh one. */
typedef struct {
    const struct command *command;
    const char *operand;         /* the MAP, RECORD or LESSON */
    const char *const *operands; /* it and those after it, for a command that takes several */
    int operand_count;
    flag_set given;
    tr_options options;
    const char *record;
    tr_angle angle;
    tr_point from;
    cast_method method;
    double step; /* in the map's units; positive */
    int32_t games;

    const char **words; /* those that are not flags */
    int word_count;
    flag_setting *settings; /* each flag that has a value, as it was typed */
    int setting_count;
} arguments;

static inline bool has_flag(const arguments *line, flag_set flags)
{
    return (line->given & flags) != 0;
}

/* Reads the flags and words, and leaves the command and its operands to the caller, who frees. */
bool read_arguments(int count, char **values, arguments *line, tr_error *error);
void free_arguments(arguments *line);

/* The value last given to a flag, or NULL. */
const char *flag_value(const arguments *line, flag_set flag);

/* Reads it as a whole number within limits. A flag that was not given leaves `*number` alone. */
bool read_flag_number(const arguments *line, flag_set flag, int32_t least, int32_t most,
                      int32_t *number, tr_error *error);

#endif
