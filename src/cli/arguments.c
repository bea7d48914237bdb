/* Reading flags, and checking their values. */
#include "cli/arguments.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "base/keywords.h"
#include "core/formats/action_text.h"
#include "core/formats/rule_text.h"
#include "system/os/clock.h"
#include "system/runner/bot_program.h"

enum {
    MOST_FLAGS = 64,
    MOST_GAMES = 1000000,

    /* The flags of version 1 may be shortened. Later ones may not, or --js could change meaning. */
    FLAGS_WITH_PREFIXES = 23,

    /* What getopt_long returns: for a word that is no flag, and for row 0 of the table. */
    FOUND_WORD = 1,
    FOUND_FIRST_FLAG = 256,
};

static bool read_number(tr_slice text, int32_t least, int32_t most, int32_t *number,
                        tr_error *error)
{
    uint64_t value = 0;
    if (!tr_read_whole(text, &value) || value < (uint64_t)least || value > (uint64_t)most) {
        return TR_FAIL(error, 0, _("'%s' will not do; give a whole number from %d to %d"),
                       tr_excerpt(text).text, (int)least, (int)most);
    }
    *number = (int32_t)value;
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

/* What follows "bot:" is read by cli/bot_flags.c. */
static bool read_seat(tr_slice text, tr_level *seat, tr_error *error)
{
    *seat = TR_BOT;
    if (tr_starts_with(text, BOT_PREFIX)) {
        return true;
    }
    if (tr_is_word(text, tr_level_names[TR_REMOTE])) {
        *seat = TR_REMOTE;
        return true;
    }
    if (memchr(text.start, '.', text.length) != NULL) {
        return TR_FAIL(error, 0, _("if '%s' is a bot, write bot: before it"),
                       tr_excerpt(text).text);
    }
    return tr_read_level(text, seat, error);
}

static bool read_path(tr_slice text, tr_error *error)
{
    return text.length > 0 || TR_FAIL(error, 0, _("the file's name is empty"));
}

static bool read_value(flag_set which, const char *value, arguments *line, tr_error *error)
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
        return read_seat(text, &options->seats[0], error);
    case FLAG_P2:
        return read_seat(text, &options->seats[1], error);
    case FLAG_P3:
        return read_seat(text, &options->seats[2], error);
    case FLAG_P4:
        return read_seat(text, &options->seats[3], error);
    case FLAG_NAME1:
        return tr_read_name(text, &options->names[0], error);
    case FLAG_NAME2:
        return tr_read_name(text, &options->names[1], error);
    case FLAG_NAME3:
        return tr_read_name(text, &options->names[2], error);
    case FLAG_NAME4:
        return tr_read_name(text, &options->names[3], error);
    case FLAG_FIRST_TO:
        return tr_read_first_to(text, &options->series.first_to, error);
    case FLAG_FIRST:
        return tr_read_player(text, &options->first_player, error);
    case FLAG_RECORD:
        line->record = value;
        return read_path(text, error);
    case FLAG_GRADESCOPE:
    case FLAG_CODE:
    case FLAG_OUT:
        return read_path(text, error);
    case FLAG_ANGLE:
        return tr_read_angle(text, &line->angle, error);
    case FLAG_FROM:
        return read_point(text, &line->from, error);
    case FLAG_STEP:
        return read_step(text, &line->step, error);
    case FLAG_GAMES:
        return read_number(text, 1, MOST_GAMES, &line->games, error);
    default:
        return true;
    }
}

static bool blame_flag(const flag_info *info, const tr_error *cause, tr_error *error)
{
    return TR_FAIL(error, 0, "--%s: %s", info->name, cause->message);
}

static bool take_flag(const flag_info *info, const char *value, arguments *line, tr_error *error)
{
    line->given |= info->flag;
    if (value == NULL) {
        return true;
    }
    line->settings[line->setting_count++] = (flag_setting){info->flag, value};
    tr_error cause;
    return read_value(info->flag, value, line, &cause) || blame_flag(info, &cause, error);
}

/* "rule" for --rule=lob=1. */
static tr_slice name_in(const char *typed)
{
    tr_slice rest = tr_slice_of(typed + strspn(typed, "-"));
    return tr_take_until(&rest, '=');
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
    const char *names[MOST_FLAGS];
    int count = 0;
    for (; flag_table[count].name != NULL; count++) {
        names[count] = flag_table[count].name;
    }
    const int nearest = tr_nearest_word(name_in(typed), names, count);
    char guess[64];
    snprintf(guess, sizeof guess, "--%s", nearest >= 0 ? names[nearest] : "");
    return TR_FAIL(error, 0, _("there is no flag '%s'%s"), tr_excerpt(tr_slice_of(typed)).text,
                   tr_suggest(nearest >= 0 ? guess : NULL).text);
}

/* Fills `known` with the flags that `typed` may stand for, and the empty row that ends them. */
static void list_known_flags(const char *typed, struct option known[MOST_FLAGS + 1])
{
    const tr_slice name = name_in(typed);
    for (int row = 0; flag_table[row].name != NULL; row++) {
        const flag_info *info = &flag_table[row];
        if (row < FLAGS_WITH_PREFIXES || tr_is_word(name, info->name)) {
            *known++ =
                (struct option){info->name, info->value != NULL ? required_argument : no_argument,
                                NULL, FOUND_FIRST_FLAG + row};
        }
    }
    *known = (struct option){0};
}

bool read_arguments(int count, char **values, arguments *line, tr_error *error)
{
    *line = (arguments){.words = calloc((size_t)count + 1, sizeof *line->words),
                        .settings = calloc((size_t)count + 1, sizeof *line->settings)};
    if (line->words == NULL || line->settings == NULL) {
        return TR_OUT_OF_MEMORY(error);
    }
    opterr = 0;
    while (optind < count) {
        const int at = optind;
        struct option known[MOST_FLAGS + 1];
        list_known_flags(values[at], known);
        /* The dash has words returned in their place, so flags may stand before or after them. */
        const int found = getopt_long(count, values, "-h", known, NULL);
        if (found == -1) {
            break;
        }
        if (found == FOUND_WORD) {
            line->words[line->word_count++] = optarg;
        } else if (found == 'h') {
            line->given |= FLAG_HELP;
        } else if (found < FOUND_FIRST_FLAG) {
            return fail_on_flag(values[at], optopt - FOUND_FIRST_FLAG, error);
        } else if (!take_flag(&flag_table[found - FOUND_FIRST_FLAG], optarg, line, error)) {
            return false;
        }
    }
    for (int i = optind; i < count; i++) {
        line->words[line->word_count++] = values[i];
    }
    line->options.series.new_maps = has_flag(line, FLAG_NEW_MAPS);
    line->options.practice = has_flag(line, FLAG_PRACTICE);
    if (!has_flag(line, FLAG_SEED)) {
        line->options.seed = fresh_seed();
    }
    return true;
}

void free_arguments(arguments *line)
{
    free(line->words);
    free(line->settings);
}

const char *flag_value(const arguments *line, flag_set flag)
{
    for (int i = line->setting_count - 1; i >= 0; i--) {
        if (line->settings[i].flag == flag) {
            return line->settings[i].value;
        }
    }
    return NULL;
}

bool read_flag_number(const arguments *line, flag_set flag, int32_t least, int32_t most,
                      int32_t *number, tr_error *error)
{
    const flag_info *info = flag_table;
    while (info->flag != flag) {
        info++;
    }
    const char *value = flag_value(line, flag);
    tr_error cause;
    return value == NULL || read_number(tr_slice_of(value), least, most, number, &cause) ||
           blame_flag(info, &cause, error);
}
