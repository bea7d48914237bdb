/* Reading and writing a record's heading. */
#include "core/formats/record_heading.h"

#include <inttypes.h>

#include "base/date.h"
#include "base/escape.h"
#include "core/formats/action_text.h"
#include "core/formats/map_text.h"
#include "core/formats/rule_text.h"
#include "core/game/random.h"

typedef enum {
    /* A record must have each of these. */
    RULES_VERSION,
    PHYSICS,
    SEED,
    FIRST,
    MAP,
    REQUIRED_COUNT,

    STARTED = REQUIRED_COUNT,
    PRACTICE,
    UNDO_USED,
    FIRST_TO,
    NEW_MAPS,
    SCORE,
    PLAYER,
    NAME,
    RULE,
    ACTIONS,
    KEYWORD_COUNT,
} keyword;

static const char *const keywords[KEYWORD_COUNT] = {
    "rules-version", "physics",  "seed",  "first",  "map",  "started", "practice", "undo-used",
    "first-to",      "new-maps", "score", "player", "name", "rule",    "actions"};
static const char *const no_yes[] = {"no", "yes"};

static void write_map(tr_text *text, const tr_map *map)
{
    tr_text plain = {0};
    tr_write_map(&plain, map);
    tr_text_add(text, "\nmap\n");
    for (tr_slice rest = tr_text_slice(&plain); rest.length > 0;) {
        tr_text_add(text, "| ");
        tr_text_add_slice(text, tr_take_until(&rest, '\n'));
        tr_text_add(text, "\n");
    }
    text->failed = text->failed || plain.failed;
    tr_text_free(&plain);
}

static void write_series(tr_text *text, const tr_series *series)
{
    const int32_t *wins = series->wins;
    if (series->first_to > 0) {
        tr_text_printf(text, "first-to %d\n", (int)series->first_to);
    }
    tr_text_add(text, series->new_maps ? "new-maps yes\n" : "");
    if (tr_has_score(series)) {
        tr_text_printf(text, "score %d %d %d %d\n", (int)wins[0], (int)wins[1], (int)wins[2],
                       (int)wins[3]);
    }
}

void tr_write_heading(tr_text *text, const tr_match *match)
{
    const tr_setup *setup = &match->setup;
    tr_text_printf(text, "tank-royale record %d\nrules-version %d\n", TR_RECORD_VERSION,
                   (int)setup->rules.version);
    if (match->started > 0) {
        tr_text_printf(text, "started %s\n", tr_write_date(match->started).text);
    }
    tr_text_printf(text, "physics %s\nseed %" PRIu64 "\n", tr_physics_names[setup->rules.physics],
                   setup->seed);
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        if (tr_team_size(&match->map, player) > 0) {
            tr_text_printf(text, "player %d %s\n", player + 1,
                           tr_level_names[match->seats[player]]);
        }
        if (match->names[player].text[0] != '\0') {
            tr_text_printf(text, "name %d %s\n", player + 1, match->names[player].text);
        }
    }
    tr_text_printf(text, "first %d\npractice %s\nundo-used %s\n", (int)setup->first_player + 1,
                   no_yes[match->practice], no_yes[match->undo_used]);
    write_series(text, &match->series);
    tr_text_add(text, "\n");
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        tr_text_printf(text, "rule %s=%s\n", tr_rule_table[rule].name,
                       tr_write_rule_value((tr_rule)rule, setup->rules.value[rule]).text);
    }
    write_map(text, &match->map);
    tr_text_add(text, "\nactions\n");
}

uint64_t tr_heading_hash(const tr_match *match)
{
    uint64_t hash = tr_mix((uint64_t)match->started * 4 + match->practice * 2U + match->undo_used);
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        hash = tr_mix(hash + match->seats[player]);
        for (const char *at = match->names[player].text; *at != '\0'; at++) {
            hash = tr_mix(hash + (unsigned char)*at);
        }
    }
    return hash;
}

typedef struct {
    tr_options options;
    int64_t started;
    bool undo_used;
    tr_text map;
    int32_t line_of[KEYWORD_COUNT]; /* 0 until it is met */
    int32_t line_of_seat[TR_MAX_PLAYERS], line_of_name[TR_MAX_PLAYERS];
} heading;

static bool read_version(tr_slice text, bool is_of_format, int32_t *version, tr_error *error)
{
    const int latest = is_of_format ? TR_RECORD_VERSION : TR_RULES_VERSION;
    uint64_t number = 0;
    if (!tr_read_whole(text, &number) || number == 0) {
        return TR_FAIL(error, 0,
                       is_of_format ? _("'%s' is not a version of the format; the latest is %d")
                                    : _("'%s' is not a version of the rules; the latest is %d"),
                       tr_excerpt(text).text, latest);
    }
    if (number > (uint64_t)latest) {
        return TR_FAIL(error, 0,
                       is_of_format ? _("this record needs version %s of the format, which is "
                                        "newer than this program's version %d; update Tank Royale")
                                    : _("this record needs version %s of the rules, which is newer "
                                        "than this program's version %d; update Tank Royale"),
                       tr_excerpt(text).text, latest);
    }
    *version = (int32_t)number;
    return true;
}

static bool read_first_line(tr_slice text, tr_error *error)
{
    const bool is_ours = tr_is_word(tr_take_word(&text), "tank-royale");
    const tr_slice kind = tr_take_word(&text);
    if (is_ours && tr_is_word(kind, "record")) {
        int32_t version = 0;
        return read_version(tr_trim(text), true, &version, error);
    }
    if (is_ours && tr_is_word(kind, "map")) {
        return TR_FAIL(error, 0, _("this is a map, not the record of a game; use 'play' with it"));
    }
    return TR_FAIL(error, 0,
                   _("this is not the record of a game; one begins 'tank-royale record %d'"),
                   TR_RECORD_VERSION);
}

static bool read_seat_or_name(keyword which, tr_slice text, heading *found, tr_error *error)
{
    int32_t player = 0;
    if (!tr_read_player(tr_take_word(&text), &player, error)) {
        return false;
    }
    int32_t *line = which == NAME ? &found->line_of_name[player] : &found->line_of_seat[player];
    if (*line > 0) {
        return TR_FAIL(error, 0, _("'%s %d' was given already, on line %d; keep one of them"),
                       keywords[which], (int)player + 1, (int)*line);
    }
    *line = found->line_of[which];
    if (which == NAME) {
        return tr_read_name(text, &found->options.names[player], error);
    }
    int kind = 0;
    const bool read =
        tr_read_choice(tr_trim(text), tr_level_names, TR_SEAT_KIND_COUNT, &kind, error);
    found->options.seats[player] = (tr_level)kind;
    return read;
}

static bool read_yes_or_no(tr_slice text, bool *answer, tr_error *error)
{
    int choice = 0;
    const bool read = tr_read_choice(text, no_yes, TR_COUNT_OF(no_yes), &choice, error);
    *answer = choice == 1;
    return read;
}

static bool read_score(tr_slice text, int32_t wins[TR_MAX_PLAYERS], tr_error *error)
{
    tr_slice rest = text;
    for (int player = 0; player == 0 || tr_trim(rest).length > 0; player++) {
        uint64_t count = 0;
        if (player == TR_MAX_PLAYERS || !tr_read_whole(tr_take_word(&rest), &count) ||
            count > TR_MOST_WINS) {
            return TR_FAIL(
                error, 0,
                _("'%s' is not a score; give each player's wins, from 0 to %d, such as 2 1"),
                tr_excerpt(text).text, TR_MOST_WINS);
        }
        wins[player] = (int32_t)count;
    }
    return true;
}

static bool read_value(keyword which, tr_slice text, heading *found, tr_error *error)
{
    switch (which) {
    case RULES_VERSION:
        return read_version(text, false, &found->options.rules_version, error);
    case PHYSICS:
        return tr_read_physics(text, &found->options.physics, error);
    case SEED:
        return tr_read_seed(text, &found->options.seed, error);
    case FIRST:
        return tr_read_player(text, &found->options.first_player, error);
    case STARTED:
        return tr_read_date(text, &found->started) ||
               TR_FAIL(error, 0, _("'%s' is not a date; write one such as 2030-01-31T18:05:00Z"),
                       tr_excerpt(text).text);
    case PRACTICE:
        return read_yes_or_no(text, &found->options.practice, error);
    case UNDO_USED:
        return read_yes_or_no(text, &found->undo_used, error);
    case FIRST_TO:
        return tr_read_first_to(text, &found->options.series.first_to, error);
    case NEW_MAPS:
        return read_yes_or_no(text, &found->options.series.new_maps, error);
    case SCORE:
        return read_score(text, found->options.series.wins, error);
    case PLAYER:
    case NAME:
        return read_seat_or_name(which, text, found, error);
    case RULE:
        return tr_read_rule_line(text, &found->options.changes, error);
    default:
        return text.length == 0 ||
               TR_FAIL(error, 0, _("'%s' must stand alone on its line, not '%s'"), keywords[which],
                       tr_excerpt(text).text);
    }
}

static bool read_setting(tr_slice text, int32_t line, heading *found, tr_error *error)
{
    int which = 0;
    if (!tr_is_word(tr_take_word(&(tr_slice){text.start, text.length}), keywords[NAME])) {
        text = tr_without_comment(text); /* in a name, # is a character like any other */
    }
    if (!tr_read_choice(tr_take_word(&text), keywords, KEYWORD_COUNT, &which, error)) {
        return false;
    }
    if (found->line_of[which] > 0 && which != PLAYER && which != NAME && which != RULE) {
        return TR_FAIL(error, 0, _("'%s' was given already, on line %d; keep one of them"),
                       keywords[which], (int)found->line_of[which]);
    }
    found->line_of[which] = line;
    return read_value((keyword)which, tr_trim(text), found, error);
}

/* Once the map has begun, each line of the record adds one to it, so that errors find theirs. */
static bool read_line(tr_slice text, int32_t line, heading *found, tr_error *error)
{
    const bool map_has_begun = found->line_of[MAP] > 0;
    const bool is_of_map = text.length > 0 && text.start[0] == '|';
    if (is_of_map) {
        const size_t margin = text.length > 1 && text.start[1] == ' ' ? 2 : 1;
        tr_text_add_slice(&found->map, (tr_slice){text.start + margin, text.length - margin});
    }
    tr_text_add(&found->map, map_has_begun ? "\n" : "");
    if (is_of_map) {
        return map_has_begun || TR_FAIL(error, 0, _("the line 'map' must come before the map"));
    }
    return tr_without_comment(text).length == 0 || read_setting(text, line, found, error);
}

static bool read_lines(tr_slice *rest, int32_t *line, heading *found, tr_error *error)
{
    bool has_begun = false;
    while (found->line_of[ACTIONS] == 0) {
        const size_t left = rest->length;
        const tr_slice whole = tr_take_until(rest, '\n');
        const tr_slice content = tr_without_comment(whole);
        if (has_begun && whole.length == left && !tr_is_word(content, keywords[ACTIONS])) {
            return TR_FAIL(
                error, *line + (left > 0),
                _("this record is cut short before its line 'actions', so no game is in it"));
        }
        if (left == 0) {
            return TR_FAIL(error, 0, _("this file is empty, so no game is in it"));
        }
        ++*line;
        if (has_begun ? !read_line(tr_trim(whole), *line, found, error)
                      : content.length > 0 && !read_first_line(content, error)) {
            error->line = *line;
            return false;
        }
        has_begun = has_begun || content.length > 0;
    }
    for (int which = 0; which < REQUIRED_COUNT; which++) {
        if (found->line_of[which] == 0) {
            return TR_FAIL(error, *line, _("a line '%s' must come before the actions"),
                           keywords[which]);
        }
    }
    return true;
}

/* The line at fault, when each is right by itself but together they make no game; or 0. */
static int32_t line_at_odds(const heading *found, const tr_map *map)
{
    const tr_rules rules = tr_rules_for(map, &found->options);
    tr_error ignored;
    if (!tr_check_rules(&rules, &ignored)) {
        return found->line_of[PHYSICS];
    }
    if (tr_count_players(map) < 2) {
        return found->line_of[MAP];
    }
    return tr_team_size(map, found->options.first_player) == 0 ? found->line_of[FIRST] : 0;
}

static tr_match *start_match(const heading *found, tr_error *error)
{
    tr_map map;
    if (found->map.failed) {
        (void)TR_OUT_OF_MEMORY(error);
        return NULL;
    }
    if (!tr_read_map(tr_text_slice(&found->map), &map, error)) {
        error->line += found->line_of[MAP];
        return NULL;
    }
    tr_match *match = tr_match_new(&map, &found->options, error);
    if (match != NULL) {
        match->started = found->started;
        match->undo_used = found->undo_used;
    } else {
        error->line = line_at_odds(found, &map);
    }
    tr_map_free(&map);
    return match;
}

/* They are newer than the record. So a switch or a value that is added must do nothing at 0. */
static void turn_off_the_unmentioned(tr_rule_changes *changes)
{
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        if (!changes->given[rule] && tr_rule_table[rule].least == 0) {
            changes->given[rule] = true;
            changes->value[rule] = 0;
        }
    }
}

tr_match *tr_read_heading(tr_slice *rest, int32_t *line, tr_error *error)
{
    heading found = {0};
    tr_match *match = NULL;
    if (read_lines(rest, line, &found, error)) {
        turn_off_the_unmentioned(&found.options.changes);
        match = start_match(&found, error);
    }
    tr_text_free(&found.map);
    return match;
}
