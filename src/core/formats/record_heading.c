/* Reading and writing a record's heading. */
#include "core/formats/record_heading.h"

#include <inttypes.h>
#include <time.h>

#include "base/escape.h"
#include "core/formats/map_text.h"
#include "core/formats/rule_text.h"
#include "core/game/random.h"

/* A comment, so that a program without aids can still read the record, or join the game. */
#define NO_AIDS "# aids off"

static const char *const no_yes[] = {"no", "yes"};

/* 2030-01-31T18:05:00Z; empty for a time that libc cannot hold. */
static tr_digits write_date(int64_t seconds)
{
    const time_t moment = (time_t)seconds;
    struct tm parts;
    tr_digits date = {""};
    if (gmtime_r(&moment, &parts) != NULL) {
        strftime(date.text, sizeof date.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    }
    return date;
}

bool tr_read_date(tr_slice text, int64_t *seconds, tr_error *error)
{
    const tr_excerpted shown = tr_excerpt(text);
    struct tm parts = {0};
    const char *time_of_day = strptime(shown.text, "%Y-%m-%d", &parts);
    const bool is_read = time_of_day != NULL && *time_of_day != '\0' &&
                         strptime(time_of_day + 1, "%H:%M:%S", &parts) != NULL;
    *seconds = is_read ? timegm(&parts) : -1;
    /* Writing it back catches the 31st of April, which timegm would take for the 1st of May. */
    return (*seconds >= 0 && tr_is_word(text, write_date(*seconds).text)) ||
           TR_FAIL(error, 0, _("'%s' is not a date; write one such as 2030-01-31T18:05:00Z"),
                   shown.text);
}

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
        tr_text_printf(text, "started %s\n", write_date(match->started).text);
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
    tr_text_add(text, match->no_aids ? NO_AIDS "\n" : "");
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

/* What a heading says, before the game is made of it. */
typedef struct {
    tr_options options;
    int64_t started;
    bool undo_used;
    int32_t line_of_seat[TR_MAX_PLAYERS], line_of_name[TR_MAX_PLAYERS];
    int32_t line_of_physics, line_of_first, line_of_map, line_of_actions; /* 0 until it is met */
    tr_text map;
} heading;

static bool read_first_line(tr_slice text, tr_error *error)
{
    const tr_slice kind = tr_take_file_kind(&text);
    if (tr_is_word(kind, "record")) {
        int32_t version = 0;
        return tr_read_file_version(text, "record", TR_RECORD_VERSION, &version, error);
    }
    if (tr_is_word(kind, "map")) {
        return TR_FAIL(error, 0, _("this is a map, not the record of a game; use 'play' with it"));
    }
    return TR_FAIL(error, 0,
                   _("this is not the record of a game; one begins 'tank-royale record %d'"),
                   TR_RECORD_VERSION);
}

static bool read_rules_version(tr_keyword_reader *reader, void *version)
{
    const tr_slice text = tr_trim(reader->values);
    uint64_t number = 0;
    if (!tr_read_whole(text, &number) || number == 0) {
        return TR_FAIL(reader->error, 0, _("'%s' is not a version of the rules; the latest is %d"),
                       tr_excerpt(text).text, TR_RULES_VERSION);
    }
    if (number > TR_RULES_VERSION) {
        return TR_FAIL(reader->error, 0,
                       _("this record needs version %s of the rules, which is newer "
                         "than this program's version %d; update Tank Royale"),
                       tr_excerpt(text).text, TR_RULES_VERSION);
    }
    *(int32_t *)version = (int32_t)number;
    return true;
}

static bool read_started(tr_keyword_reader *reader, void *seconds)
{
    return tr_read_date(tr_trim(reader->values), seconds, reader->error);
}

static bool read_physics(tr_keyword_reader *reader, void *target)
{
    heading *found = target;
    found->line_of_physics = reader->line;
    return tr_read_physics(tr_trim(reader->values), &found->options.physics, reader->error);
}

static bool read_first(tr_keyword_reader *reader, void *target)
{
    heading *found = target;
    found->line_of_first = reader->line;
    return tr_read_player(tr_trim(reader->values), &found->options.first_player, reader->error);
}

static bool read_seed(tr_keyword_reader *reader, void *seed)
{
    return tr_read_seed(tr_trim(reader->values), seed, reader->error);
}

static bool read_first_to(tr_keyword_reader *reader, void *wins)
{
    return tr_read_first_to(tr_trim(reader->values), wins, reader->error);
}

static bool read_rule(tr_keyword_reader *reader, void *changes)
{
    return tr_read_rule_line(reader->values, changes, reader->error);
}

/* Takes the player that a line is about. `lines` holds each one's earlier line of this kind. */
static bool take_player(tr_keyword_reader *reader, int32_t lines[TR_MAX_PLAYERS], int32_t *player)
{
    if (!tr_read_player(tr_take_word(&reader->values), player, reader->error)) {
        return false;
    }
    if (lines[*player] > 0) {
        return TR_FAIL(reader->error, 0,
                       _("'%s %d' was given already, on line %d; keep one of them"),
                       reader->keyword->word, (int)*player + 1, (int)lines[*player]);
    }
    lines[*player] = reader->line;
    return true;
}

static bool read_seat(tr_keyword_reader *reader, void *target)
{
    heading *found = target;
    int32_t player = 0;
    int kind = 0;
    if (!take_player(reader, found->line_of_seat, &player) ||
        !tr_read_choice(tr_trim(reader->values), tr_level_names, TR_SEAT_KIND_COUNT, &kind,
                        reader->error)) {
        return false;
    }
    found->options.seats[player] = (tr_level)kind;
    return true;
}

static bool read_name(tr_keyword_reader *reader, void *target)
{
    heading *found = target;
    int32_t player = 0;
    return take_player(reader, found->line_of_name, &player) &&
           tr_read_name(reader->values, &found->options.names[player], reader->error);
}

static bool read_yes_or_no(tr_keyword_reader *reader, void *answer)
{
    int choice = 0;
    const bool read = tr_read_choice(tr_trim(reader->values), no_yes, TR_COUNT_OF(no_yes), &choice,
                                     reader->error);
    *(bool *)answer = choice == 1;
    return read;
}

static bool read_score(tr_keyword_reader *reader, void *field)
{
    int32_t *wins = field;
    tr_slice rest = reader->values;
    for (int player = 0; player == 0 || tr_trim(rest).length > 0; player++) {
        uint64_t count = 0;
        if (player == TR_MAX_PLAYERS || !tr_read_whole(tr_take_word(&rest), &count) ||
            count > TR_MOST_WINS) {
            return TR_FAIL(
                reader->error, 0,
                _("'%s' is not a score; give each player's wins, from 0 to %d, such as 2 1"),
                tr_excerpt(tr_trim(reader->values)).text, TR_MOST_WINS);
        }
        wins[player] = (int32_t)count;
    }
    return true;
}

static bool begin_section(tr_keyword_reader *reader, void *line)
{
    *(int32_t *)line = reader->line;
    return reader->values.length == 0 ||
           TR_FAIL(reader->error, 0, _("'%s' must stand alone on its line, not '%s'"),
                   reader->keyword->word, tr_excerpt(tr_trim(reader->values)).text);
}

static const tr_keyword keywords[] = {
    {"rules-version", read_rules_version, TR_ONCE | TR_REQUIRED,
     offsetof(heading, options.rules_version)},
    {"physics", read_physics, TR_ONCE | TR_REQUIRED, 0},
    {"seed", read_seed, TR_ONCE | TR_REQUIRED, offsetof(heading, options.seed)},
    {"first", read_first, TR_ONCE | TR_REQUIRED, 0},
    {"map", begin_section, TR_ONCE | TR_REQUIRED, offsetof(heading, line_of_map)},
    {"started", read_started, TR_ONCE, offsetof(heading, started)},
    {"practice", read_yes_or_no, TR_ONCE, offsetof(heading, options.practice)},
    {"undo-used", read_yes_or_no, TR_ONCE, offsetof(heading, undo_used)},
    {"first-to", read_first_to, TR_ONCE, offsetof(heading, options.series.first_to)},
    {"new-maps", read_yes_or_no, TR_ONCE, offsetof(heading, options.series.new_maps)},
    {"score", read_score, TR_ONCE, offsetof(heading, options.series.wins)},
    {"player", read_seat, 0, 0},
    {"name", read_name, TR_FREE_TEXT, 0},
    {"rule", read_rule, 0, offsetof(heading, options.changes)},
    {"actions", begin_section, TR_ONCE, offsetof(heading, line_of_actions)},
};

/* The map's text gets a line for each of the record's, so that its errors can be placed there. */
static bool read_line(tr_keyword_reader *reader, heading *found)
{
    const tr_slice text = reader->whole_line;
    const bool is_of_map = tr_starts_with(text, "|");
    if (is_of_map && found->line_of_map == 0) {
        return TR_FAIL(reader->error, reader->line, _("the line 'map' must come before the map"));
    }
    if (is_of_map) {
        tr_text_add_slice(&found->map, tr_skip(text, tr_starts_with(text, "| ") ? 2 : 1));
    }
    tr_text_add(&found->map, found->line_of_map > 0 ? "\n" : "");
    found->options.no_aids = found->options.no_aids || tr_is_word(text, NO_AIDS);
    return is_of_map || tr_read_keyword_line(reader);
}

static bool read_lines(tr_keyword_reader *reader, heading *found)
{
    tr_error *error = reader->error;
    while (reader->content.length == 0) {
        if (!tr_next_line(reader)) {
            return TR_FAIL(error, 0, _("this file is empty, so no game is in it"));
        }
    }
    if (!read_first_line(reader->content, error)) {
        return tr_blame_line(error, reader->line);
    }
    while (found->line_of_actions == 0) {
        const bool is_whole = tr_holds(reader->unread, '\n');
        if (!tr_next_line(reader) || (!is_whole && !tr_is_word(reader->content, "actions"))) {
            return TR_FAIL(
                error, reader->line,
                _("this record is cut short before its line 'actions', so no game is in it"));
        }
        if (!read_line(reader, found)) {
            return false;
        }
    }
    return true;
}

/* The line at fault, when each is right by itself but together they make no game; or 0. */
static int32_t conflicting_line(const heading *found, const tr_map *map)
{
    const tr_rules rules = tr_rules_for(map, &found->options);
    tr_error ignored;
    if (!tr_check_rules(&rules, &ignored)) {
        return found->line_of_physics;
    }
    if (tr_count_players(map) < 2) {
        return found->line_of_map;
    }
    return tr_team_size(map, found->options.first_player) == 0 ? found->line_of_first : 0;
}

static tr_match *start_match(const heading *found, tr_error *error)
{
    tr_map map;
    if (found->map.failed) {
        (void)TR_OUT_OF_MEMORY(error);
        return NULL;
    }
    if (!tr_read_map(tr_text_slice(&found->map), &map, error)) {
        error->line += found->line_of_map;
        return NULL;
    }
    tr_match *match = tr_match_new(&map, &found->options, error);
    if (match != NULL) {
        match->started = found->started;
        match->undo_used = found->undo_used;
    } else {
        error->line = conflicting_line(found, &map);
    }
    tr_map_free(&map);
    return match;
}

/* A rule that a record leaves out is newer than the record, so new rules must do nothing at 0. */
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
    tr_keyword_table table = {.rows = keywords, .count = TR_COUNT_OF(keywords), .target = &found};
    tr_keyword_reader reader = {.unread = *rest, .table = &table, .error = error};
    tr_match *match = NULL;
    if (read_lines(&reader, &found)) {
        const char *missing = tr_missing_keyword(&table);
        turn_off_the_unmentioned(&found.options.changes);
        if (missing == NULL) {
            match = start_match(&found, error);
        } else {
            tr_error_set(error, reader.line, _("a line '%s' must come before the actions"),
                         missing);
        }
    }
    *rest = reader.unread;
    *line = reader.line;
    tr_text_free(&found.map);
    return match;
}
