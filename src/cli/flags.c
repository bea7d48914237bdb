/* The table of flags, and their parsers. */
#include "cli/flags.h"

#include <string.h>

#include "base/escape.h"
#include "base/keywords.h"
#include "core/formats/action_text.h"
#include "core/formats/rule_text.h"
#include "system/playing/tournament.h"
#include "system/runner/bot_program.h"

enum {
    MOST_GAMES = 1000000,
    MOST_BOT_MILLISECONDS = 24 * 60 * 60 * 1000,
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

static bool read_count(flag_reading given)
{
    const flag_info *info = &flag_table[given.which];
    return read_number(given.text, info->least, info->most, &given.line->numbers[given.which],
                       given.error);
}

static bool read_choice(flag_reading given, int *choice)
{
    const flag_info *info = &flag_table[given.which];
    return tr_read_choice(given.text, info->choices, info->choice_count, choice, given.error);
}

static bool read_path(flag_reading given)
{
    return given.text.length > 0 || TR_FAIL(given.error, 0, _("the file's name is empty"));
}

static bool read_physics(flag_reading given)
{
    return tr_read_physics(given.text, &given.line->options.physics, given.error);
}

static bool read_preset(flag_reading given)
{
    return tr_read_preset(given.text, &given.line->options, given.error);
}

static bool read_rule(flag_reading given)
{
    return tr_read_rule(given.text, &given.line->options.changes, given.error);
}

static bool read_seed(flag_reading given)
{
    return tr_read_seed(given.text, &given.line->options.seed, given.error);
}

/* A bot's file is found and built later, once the whole line is known to be sound. */
static bool read_seat(flag_reading given)
{
    const tr_slice text = given.text;
    tr_level *seat = &given.line->options.seats[given.which - FLAG_P1];
    if (tr_starts_with(text, BOT_PREFIX)) {
        *seat = TR_BOT;
        return true;
    }
    if (tr_is_word(text, tr_level_names[TR_REMOTE])) {
        *seat = TR_REMOTE;
        return true;
    }
    if (memchr(text.start, '.', text.length) != NULL) {
        return TR_FAIL(given.error, 0, _("if '%s' is a bot, write bot: before it"),
                       tr_excerpt(text).text);
    }
    return tr_read_level(text, seat, given.error);
}

static bool read_name(flag_reading given)
{
    return tr_read_name(given.text, &given.line->options.names[given.which - FLAG_NAME1],
                        given.error);
}

static bool read_first(flag_reading given)
{
    return tr_read_player(given.text, &given.line->options.first_player, given.error);
}

static bool read_first_to(flag_reading given)
{
    return tr_read_first_to(given.text, &given.line->options.series.first_to, given.error);
}

static bool read_address(flag_reading given)
{
    return tr_read_address(given.text, &given.line->listening, given.error);
}

static bool read_map(flag_reading given)
{
    given.line->maps[given.line->map_count++] = given.text.start;
    return true;
}

static bool read_angle(flag_reading given)
{
    return tr_read_angle(given.text, &given.line->angle, given.error);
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

static bool read_point(flag_reading given)
{
    tr_slice y = given.text;
    const tr_slice x = tr_take_until(&y, ',');
    /* A second comma could be a decimal one, in either number. */
    if (memchr(y.start, ',', y.length) != NULL || !read_coordinate(x, &given.line->from.x) ||
        !read_coordinate(y, &given.line->from.y)) {
        return TR_FAIL(given.error, 0,
                       _("'%s' is not a point; give X,Y within 2000, such as 0.5,0.25"),
                       tr_excerpt(given.text).text);
    }
    return true;
}

static bool read_method(flag_reading given)
{
    int choice = 0;
    const bool is_read = read_choice(given, &choice);
    given.line->method = (cast_method)choice;
    return is_read;
}

static bool read_step(flag_reading given)
{
    int64_t millionths = 0;
    if (!tr_read_decimal(given.text, 6, &millionths) || millionths <= 0 ||
        millionths > (int64_t)TR_MAX_COORDINATE * 1000) {
        return TR_FAIL(given.error, 0,
                       _("'%s' is not a length; give a number from 0.000001 to 2000"),
                       tr_excerpt(given.text).text);
    }
    given.line->step = (double)millionths / 1e6;
    return true;
}

static bool read_set(flag_reading given)
{
    int choice = 0;
    const bool is_read = read_choice(given, &choice);
    given.line->set = (tr_exercise_set)(TR_COURSE_SET + choice);
    return is_read;
}

static bool read_exercise(flag_reading given)
{
    const int id = tr_find_exercise(given.text);
    if (id < 0) {
        return TR_FAIL(given.error, 0, _("there is no exercise '%s'; the starter files list them"),
                       tr_excerpt(given.text).text);
    }
    given.line->only = &tr_exercises[id];
    return true;
}

/* A locale such as es_MX will do too. What is neither gets the error that lists the choices. */
static bool read_language(flag_reading given)
{
    int choice = 0;
    return tr_language_of_locale(given.text, &given.line->language) || read_choice(given, &choice);
}

static const char *const players[] = {"1", "2", "3", "4"};
static const char *const match_lengths[] = {"1", "3", "5"};
static const char *const addresses[] = {"127.0.0.1", "0.0.0.0"};
static const char *const methods[] = {
    [CAST_EXACT] = "exact", [CAST_GRID] = "grid", [CAST_STEP] = "step"};

#define CHOICES(words) .choices = (words), .choice_count = TR_COUNT_OF(words)

#define NEW_GAME_COMMANDS "menu, play, run, host, lab"
#define SEAT_COMMANDS NEW_GAME_COMMANDS ", resume, match"
#define RULE_COMMANDS "map check, solve, match, tournament"

/* clang-format off */
/* TRANSLATORS: each flag's meaning has 56 columns. */
const flag_info flag_table[FLAG_COUNT] = {
    [FLAG_PHYSICS] = {"physics", "NAME", NEW_GAME_COMMANDS ", " RULE_COMMANDS,
        .meaning = N_("exact (the default), or textbook with its faults"),
        .details = "Exact physics uses integers. Textbook physics tests four corners and steps "
                   "along a ray, in doubles.",
        .read = read_physics, .choices = tr_physics_names, .choice_count = TR_PHYSICS_COUNT,
        .is_for_new_games = true, .is_in_overview = true, .may_be_shortened = true},
    [FLAG_RULES] = {
        "rules", "NAME", NEW_GAME_COMMANDS ", " RULE_COMMANDS ", map show, map generate",
        .meaning = N_("classic, brawl or tactics"),
        .details = "They are a duel that one hit wins; a short fight among barrels and walls that "
                   "break; and a longer game of teams, tank classes and crates. The flag "
                   "overrules the map.",
        .read = read_preset, .choices = tr_preset_names, .choice_count = TR_PRESET_COUNT,
        .is_for_new_games = true, .is_in_overview = true, .may_be_shortened = true},
    [FLAG_RULE] = {"rule", "NAME=VALUE", NEW_GAME_COMMANDS ", " RULE_COMMANDS,
        .meaning = N_("set one rule; may be repeated (see 'help rules')"),
        .details = "It overrules both the map and --rules.",
        .read = read_rule,
        .is_for_new_games = true, .is_in_overview = true, .may_be_shortened = true},
    [FLAG_SEED] = {
        "seed", "N", NEW_GAME_COMMANDS ", " RULE_COMMANDS ", convoy, mission, "
        "cast, map show, map generate, "
        "check",
        .meaning = N_("fix all that is random (default: fresh, but 0 in check)"),
        .details = "That is crates, barrels, the computer's choices and the random map. N has up "
                   "to 64 bits. For check it chooses the cases.",
        .read = read_seed,
        .is_for_new_games = true, .is_in_overview = true, .may_be_shortened = true},
    [FLAG_P1] = {"p1", "WHO", SEAT_COMMANDS,
        .meaning = N_("player 1: human, easy, normal, hard, perfect or bot:FILE"),
        .details = "Likewise for players 2 to 4. A host may also give a seat to a guest, as "
                   "remote.",
        .read = read_seat, .choices = tr_level_names, .choice_count = TR_LEVEL_COUNT,
        .is_in_overview = true, .may_be_shortened = true},
    [FLAG_P2] = {"p2", "WHO", SEAT_COMMANDS,
        .meaning = N_("likewise player 2"),
        .read = read_seat, .choices = tr_level_names, .choice_count = TR_LEVEL_COUNT,
        .is_in_overview = true, .may_be_shortened = true},
    [FLAG_P3] = {"p3", "WHO", SEAT_COMMANDS,
        .meaning = N_("likewise player 3"),
        .read = read_seat, .choices = tr_level_names, .choice_count = TR_LEVEL_COUNT,
        .is_in_overview = true, .may_be_shortened = true},
    [FLAG_P4] = {"p4", "WHO", SEAT_COMMANDS,
        .meaning = N_("likewise player 4"),
        .read = read_seat, .choices = tr_level_names, .choice_count = TR_LEVEL_COUNT,
        .is_in_overview = true, .may_be_shortened = true},
    [FLAG_BOT_TIME] = {"bot-time", "MS", "play, run, resume, host, match, tournament",
        .meaning = N_("milliseconds for a bot's action; 0 is no limit"),
        .details = "The default is 1000.",
        .read = read_count, .least = 0, .most = MOST_BOT_MILLISECONDS},
    [FLAG_NAME1] = {"name1", "NAME", NEW_GAME_COMMANDS ", match",
        .meaning = N_("what to call player 1"),
        .details = "Likewise for players 2 to 4. A name has up to 32 characters, and the "
                   "record keeps it.",
        .read = read_name,
        .is_for_new_games = true, .is_in_overview = true},
    [FLAG_NAME2] = {"name2", "NAME", NEW_GAME_COMMANDS ", match",
        .meaning = N_("likewise player 2"),
        .read = read_name,
        .is_for_new_games = true, .is_in_overview = true},
    [FLAG_NAME3] = {"name3", "NAME", NEW_GAME_COMMANDS ", match",
        .meaning = N_("likewise player 3"),
        .read = read_name,
        .is_for_new_games = true, .is_in_overview = true},
    [FLAG_NAME4] = {"name4", "NAME", NEW_GAME_COMMANDS ", match",
        .meaning = N_("likewise player 4"),
        .read = read_name,
        .is_for_new_games = true, .is_in_overview = true},
    [FLAG_FIRST] = {"first", "PLAYER", NEW_GAME_COMMANDS ", match",
        .meaning = N_("who moves first, from 1 to 4"),
        .read = read_first, CHOICES(players),
        .is_for_new_games = true, .is_in_overview = true, .may_be_shortened = true},
    [FLAG_FIRST_TO] = {"first-to", "N", "menu, play, host",
        .meaning = N_("play a match: the first to win 1, 3 or 5 games"),
        .read = read_first_to, CHOICES(match_lengths),
        .is_for_new_games = true},
    [FLAG_NEW_MAPS] = {"new-maps", NULL, "menu, play, host",
        .meaning = N_("play each game after the first on another map"),
        .is_for_new_games = true},
    [FLAG_PRACTICE] = {"practice", NULL, NEW_GAME_COMMANDS,
        .meaning = N_("preview shots, give hints, and undo without asking"),
        .is_for_new_games = true, .is_in_overview = true, .may_be_shortened = true},
    [FLAG_NO_AIDS] = {"no-aids", NULL, "menu, play, host",
        .meaning = N_("give nobody a preview of shots, or of threats"),
        .is_for_new_games = true},
    [FLAG_RECORD] = {"record", "FILE", "play, run, host, join, match",
        .meaning = N_("write the game to FILE, which must not exist yet"),
        .read = read_path,
        .is_for_new_games = true, .is_in_overview = true, .may_be_shortened = true},
    [FLAG_LISTEN] = {"listen", "ADDRESS", "host",
        .meaning = N_("where to listen (default: on this machine alone)"),
        .details = "The address 0.0.0.0 opens the game to the network.",
        .read = read_address, CHOICES(addresses)},
    [FLAG_PORT] = {"port", "N", "host",
        .meaning = N_("the port to listen on; 0 takes a free one"),
        .details = "The default is 7265, or a free one if that is taken.",
        .read = read_count, .least = 0, .most = TR_LAST_PORT},
    [FLAG_RESUME] = {"resume", NULL, "host",
        .meaning = N_("go on with the last unfinished game that was hosted"),
        .details = "It keeps its port and its codes."},
    [FLAG_GAMES] = {"games", "N", "match, tournament",
        .meaning = N_("how many games to play"),
        .details = "In a tournament, each pair plays that many.",
        .read = read_count, .least = 1, .most = MOST_GAMES,
        .may_be_shortened = true},
    [FLAG_MAP] = {"map", "MAP", "tournament",
        .meaning = N_("a map to play on; may be repeated"),
        .read = read_map},
    [FLAG_JOBS] = {"jobs", "N", "tournament",
        .meaning = N_("games to play at a time (default: one for each core)"),
        .read = read_count, .least = 1, .most = MOST_JOBS},
    [FLAG_OUT] = {"out", "FOLDER", "check, tournament",
        .meaning = N_("write the results to files in that folder"),
        .details = "A tournament that was interrupted goes on from them.",
        .read = read_path},
    [FLAG_ANGLE] = {"angle", "A", "cast",
        .meaning = N_("degrees anticlockwise from up: 90 is left, -90 right"),
        .read = read_angle,
        .is_needed = true, .may_be_shortened = true},
    [FLAG_FROM] = {"from", "X,Y", "cast",
        .meaning = N_("where the ray starts (default: player 1's centre)"),
        .read = read_point,
        .may_be_shortened = true},
    [FLAG_METHOD] = {"method", "NAME", "cast",
        .meaning = N_("exact (every wall), grid (cell by cell) or step"),
        .read = read_method, CHOICES(methods),
        .may_be_shortened = true},
    [FLAG_STEP] = {"step", "S", "cast",
        .meaning = N_("the length of a step, for --method step"),
        .read = read_step,
        .may_be_shortened = true},
    [FLAG_GRID] = {"grid", NULL, "map generate",
        .meaning = N_("make a grid map rather than a wall list"),
        .may_be_shortened = true},
    [FLAG_WALL] = {"wall", "CHARS", "map import",
        .meaning = N_("the cells that are walls")},
    [FLAG_FLOOR] = {"floor", "CHARS", "map import",
        .meaning = N_("the cells that are floor")},
    [FLAG_LAYER] = {"layer", "NAME", "map import",
        .meaning = N_("the layer, level or array to take")},
    [FLAG_CODE] = {"code", "FILE", "play, lab",
        .meaning = N_("put each step and shot to the functions in FILE too"),
        .read = read_path},
    [FLAG_WATCH] = {"watch", NULL, "check",
        .meaning = N_("check the file again whenever it is saved")},
    [FLAG_TRACE] = {"trace", NULL, "check",
        .meaning = N_("show each line as it runs, with its values")},
    [FLAG_SET] = {"set", "NAME", "check",
        .meaning = N_("the exercises to mark: course or geometry"),
        .read = read_set, .choices = &tr_set_names[TR_COURSE_SET], .choice_count = 2},
    [FLAG_ONLY] = {"only", "FUNCTION", "check",
        .meaning = N_("check just that function"),
        .read = read_exercise},
    [FLAG_GRADESCOPE] = {"gradescope", "FILE", "check",
        .meaning = N_("write the marks to FILE, as Gradescope's results.json"),
        .read = read_path},
    [FLAG_PRINT] = {"print", NULL, "learn",
        .meaning = N_("print a worksheet, as HTML")},
    [FLAG_ANSWERS] = {"answers", NULL, "learn",
        .meaning = N_("put the answers on the worksheet")},
    [FLAG_REPORT] = {"report", NULL, "learn",
        .meaning = N_("print the progress made in each lesson")},
    [FLAG_VERIFY] = {"verify", NULL, "replay, mission, learn",
        .meaning = N_("check the whole file, and print the result"),
        .details = "A record is played again, to name the first action whose check differs. A "
                   "lesson must read, and each of its tasks must have an answer.",
        .may_be_shortened = true},
    [FLAG_EXPLAIN] = {"explain", NULL, "run, replay",
        .meaning = N_("print every collision test that was made"),
        .may_be_shortened = true},
    [FLAG_SVG] = {"svg", NULL, "replay, map show",
        .meaning = N_("print a picture, as SVG")},
    [FLAG_TURN] = {"turn", "N", "replay",
        .meaning = N_("the turn to draw, with --svg"),
        .details = "The default is the last."},
    [FLAG_JSON] = {
        "json", NULL, "run, host, join, replay, check, mission, "
        "cast, map show, solve, match, tournament",
        .meaning = N_("print JSON, one object a line"),
        .is_in_overview = true, .may_be_shortened = true},
    [FLAG_CSV] = {"csv", NULL, "learn, check, tournament",
        .meaning = N_("print CSV, for a spreadsheet")},
    [FLAG_ASCII] = {"ascii", NULL,
        NEW_GAME_COMMANDS ", resume, join, replay, learn, convoy, map show, solve, match, "
                          "mission, tournament",
        .meaning = N_("draw with ASCII characters only"),
        .is_in_overview = true, .may_be_shortened = true},
    [FLAG_LANG] = {"lang", "LANGUAGE", NULL,
        .meaning = N_("en (English), es (Spanish) or de (German)"),
        .read = read_language, .choices = tr_language_codes, .choice_count = TR_LANGUAGE_COUNT,
        .is_in_overview = true},
    [FLAG_HELP] = {"help", NULL, NULL,
        .meaning = N_("show this help"),
        .is_in_overview = true, .may_be_shortened = true},
    [FLAG_VERSION] = {"version", NULL, NULL,
        .meaning = N_("show the version"),
        .is_in_overview = true, .may_be_shortened = true},
};
/* clang-format on */

bool command_takes(const char *command, flag which)
{
    if (flag_table[which].commands == NULL) {
        return true;
    }
    for (tr_slice rest = tr_slice_of(flag_table[which].commands); rest.length > 0;) {
        if (tr_is_word(tr_trim(tr_take_until(&rest, ',')), command[0] != '\0' ? command : "menu")) {
            return true;
        }
    }
    return false;
}

static bool blame_flag(flag which, const tr_error *cause, tr_error *error)
{
    return TR_FAIL(error, 0, "--%s: %s", flag_table[which].name, cause->message);
}

bool take_flag(arguments *line, flag which, const char *value, tr_error *error)
{
    line->typed[which] = value != NULL ? value : "";
    tr_error cause;
    const flag_reading given = {which, tr_slice_of(line->typed[which]), line, &cause};
    return flag_table[which].read == NULL || flag_table[which].read(given) ||
           blame_flag(which, &cause, error);
}

bool read_flag_number(const arguments *line, flag which, int32_t least, int32_t most,
                      int32_t *number, tr_error *error)
{
    tr_error cause;
    return !has_flag(line, which) ||
           read_number(tr_slice_of(flag_value(line, which)), least, most, number, &cause) ||
           blame_flag(which, &cause, error);
}
