/* Reading flags, and checking their values. */
#include "cli/arguments.h"

#include <getopt.h>
#include <string.h>

#include "formats/action_text.h"
#include "formats/rule_text.h"
#include "platform/fresh_seed.h"
#include "text/escape.h"

const flag_info flag_table[] = {
    {"physics", "NAME", "exact (the default), or textbook with its faults"},
    {"rules", "NAME", "classic, or tactics with every rule on"},
    {"rule", "NAME=VALUE", "set one rule; may be repeated (see 'help rules')"},
    {"seed", "N", "fix all that is random (default: a fresh seed)"},
    {"p1", "LEVEL", "who plays player 1: human, easy, normal, hard or perfect"},
    {"p2", "LEVEL", "likewise player 2"},
    {"p3", "LEVEL", "likewise player 3"},
    {"p4", "LEVEL", "likewise player 4"},
    {"first", "PLAYER", "who moves first, from 1 to 4"},
    {"record", "FILE", "write the game to FILE, which must not exist yet"},
    {"practice", NULL, "preview shots, give hints, and undo without asking"},
    {"ascii", NULL, "draw with ASCII characters only"},
    {"json", NULL, "print JSON, one object a line"},
    {"explain", NULL, "print every collision test that was made"},
    {"verify", NULL, "check the whole file, and print the result"},
    {"angle", "A", "degrees anticlockwise from up: 90 is left, -90 right"},
    {"from", "X,Y", "where the ray starts (default: player 1's centre)"},
    {"method", "NAME", "exact (every wall), grid (cell by cell) or step"},
    {"step", "S", "the length of a step, for --method step"},
    {"grid", NULL, "make a grid map rather than a wall list"},
    {"games", "N", "how many games to play"},
    {"help", NULL, "show this help"},
    {"version", NULL, "show the version"},
    {NULL, NULL, NULL},
};

enum {
    FLAG_COUNT = TR_COUNT_OF(flag_table) - 1,
    MOST_GAMES = 1000000,

    /* What getopt_long returns: for a word that is no flag, and for row 0 of the table. */
    FOUND_WORD = 1,
    FOUND_FIRST_FLAG = 256,
};

_Static_assert(1 << (FLAG_COUNT - 1) == FLAG_VERSION, "each flag has a row in flag_table");

static bool read_games(tr_slice text, int32_t *count, tr_error *error)
{
    uint64_t value = 0;
    if (!tr_read_whole(text, &value) || value < 1 || value > MOST_GAMES) {
        return TR_FAIL(error, 0, _("'%s' will not do; give a whole number from 1 to %d"),
                       tr_excerpt(text).text, MOST_GAMES);
    }
    *count = (int32_t)value;
    return true;
}

static bool read_coordinate(tr_slice text, tr_length *coordinate)
{
    int64_t value = 0;
    if (!tr_read_decimal(tr_trim(text), 3, &value) || value < -TR_MAX_COORDINATE ||
        value > TR_MAX_COORDINATE) {
        return false;
    }
    *coordinate = (tr_length)value;
    return true;
}

static bool read_point(tr_slice text, tr_point *point, tr_error *error)
{
    tr_slice y = text;
    const tr_slice x = tr_take_until(&y, ',');
    /* A second comma could be a decimal one, in either number. */
    if (memchr(y.start, ',', y.length) != NULL || !read_coordinate(x, &point->x) ||
        !read_coordinate(y, &point->y)) {
        return TR_FAIL(error, 0, _("'%s' is not a point; give X,Y within 2000, such as 0.5,0.25"),
                       tr_excerpt(text).text);
    }
    return true;
}

static bool read_step(tr_slice text, double *step, tr_error *error)
{
    int64_t millionths = 0;
    if (!tr_read_decimal(text, 6, &millionths) || millionths <= 0 ||
        millionths > (int64_t)TR_MAX_COORDINATE * 1000) {
        return TR_FAIL(error, 0, _("'%s' is not a length; give a number from 0.000001 to 2000"),
                       tr_excerpt(text).text);
    }
    *step = (double)millionths / 1e6;
    return true;
}

static bool read_method(tr_slice text, cast_method *method, tr_error *error)
{
    static const char *const methods[] = {"exact", "grid", "step"};
    int choice = 0;
    const bool read = tr_read_choice(text, methods, TR_COUNT_OF(methods), &choice, error);
    *method = (cast_method)choice;
    return read;
}

static bool read_value(flag which, const char *value, arguments *line, tr_error *error)
{
    const tr_slice text = tr_slice_of(value);
    tr_options *options = &line->options;
    switch (which) {
    case FLAG_PHYSICS:
        return tr_read_physics(text, &options->physics, error);
    case FLAG_RULES:
        return tr_read_preset(text, options, error);
    case FLAG_METHOD:
        return read_method(text, &line->method, error);
    case FLAG_RULE:
        return tr_read_rule(text, &options->changes, error);
    case FLAG_SEED:
        return tr_read_seed(text, &options->seed, error);
    case FLAG_P1:
        return tr_read_level(text, &options->seats[0], error);
    case FLAG_P2:
        return tr_read_level(text, &options->seats[1], error);
    case FLAG_P3:
        return tr_read_level(text, &options->seats[2], error);
    case FLAG_P4:
        return tr_read_level(text, &options->seats[3], error);
    case FLAG_FIRST:
        return tr_read_player(text, &options->first_player, error);
    case FLAG_RECORD:
        line->record = value;
        return text.length > 0 || TR_FAIL(error, 0, _("the file's name is empty"));
    case FLAG_ANGLE:
        return tr_read_angle(text, &line->angle, error);
    case FLAG_FROM:
        return read_point(text, &line->from, error);
    case FLAG_STEP:
        return read_step(text, &line->step, error);
    case FLAG_GAMES:
        return read_games(text, &line->games, error);
    default:
        return true;
    }
}

static bool take_flag(int row, const char *value, arguments *line, tr_error *error)
{
    const flag which = (flag)(1 << row);
    tr_error cause;
    line->given |= (int)which;
    return value == NULL || read_value(which, value, line, &cause) ||
           TR_FAIL(error, 0, "--%s: %s", flag_table[row].name, cause.message);
}

static void take_word(const char *word, arguments *line)
{
    if (line->word_count < MOST_WORDS) {
        line->words[line->word_count++] = word;
    }
}

/* `row` is that of a flag that was given with or without a value wrongly, or else negative. */
static bool fail_on_flag(const char *typed, int row, tr_error *error)
{
    if (row >= 0 && flag_table[row].value != NULL) {
        return TR_FAIL(error, 0, _("--%s needs a value: --%s %s"), flag_table[row].name,
                       flag_table[row].name, flag_table[row].value);
    }
    if (row >= 0) {
        return TR_FAIL(error, 0, _("--%s takes no value"), flag_table[row].name);
    }
    const char *names[FLAG_COUNT];
    for (int i = 0; i < FLAG_COUNT; i++) {
        names[i] = flag_table[i].name;
    }
    tr_slice rest = tr_slice_of(typed + strspn(typed, "-"));
    const int nearest = tr_nearest_word(tr_take_until(&rest, '='), names, FLAG_COUNT);
    const tr_excerpted shown = tr_excerpt(tr_slice_of(typed));
    if (nearest >= 0) {
        return TR_FAIL(error, 0, _("there is no flag '%s' (did you mean --%s?)"), shown.text,
                       names[nearest]);
    }
    return TR_FAIL(error, 0, _("there is no flag '%s'"), shown.text);
}

bool read_arguments(int count, char **values, arguments *line, tr_error *error)
{
    struct option known[FLAG_COUNT + 1] = {{0}};
    for (int row = 0; row < FLAG_COUNT; row++) {
        known[row] = (struct option){
            flag_table[row].name, flag_table[row].value != NULL ? required_argument : no_argument,
            NULL, FOUND_FIRST_FLAG + row};
    }
    *line = (arguments){0};
    opterr = 0;
    for (;;) {
        const int at = optind;
        /* The dash has words returned in their place, so flags may stand before or after them. */
        const int found = getopt_long(count, values, "-h", known, NULL);
        if (found == -1) {
            break;
        }
        if (found == FOUND_WORD) {
            take_word(optarg, line);
        } else if (found == 'h') {
            line->given |= FLAG_HELP;
        } else if (found < FOUND_FIRST_FLAG) {
            return fail_on_flag(values[at], optopt - FOUND_FIRST_FLAG, error);
        } else if (!take_flag(found - FOUND_FIRST_FLAG, optarg, line, error)) {
            return false;
        }
    }
    for (int i = optind; i < count; i++) {
        take_word(values[i], line);
    }
    line->options.practice = has_flag(line, FLAG_PRACTICE);
    if (!has_flag(line, FLAG_SEED)) {
        line->options.seed = fresh_seed();
    }
    return true;
}
