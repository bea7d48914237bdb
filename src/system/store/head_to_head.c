/*
 * After its heading, the file has a line for each group of players: each one's wins and name, with
 * tabs between. A computer that has no name goes by its level, as "(hard)".
 */
#include "system/store/head_to_head.h"

#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "system/store/state_files.h"

#define FILE_NAME "head-to-head"
#define HEADING "tank-royale head-to-head 1"

typedef struct {
    tr_name names[TR_MAX_PLAYERS]; /* "" for a player who has no tank */
    int32_t wins[TR_MAX_PLAYERS];
} tally;

/* In any letter case; -1 if it is nobody's. */
static int32_t player_named(const tally *group, tr_slice name)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS && name.length > 0; player++) {
        if (tr_is_word(name, group->names[player].text)) {
            return player;
        }
    }
    return -1;
}

static bool name_players(const tr_match *match, tally *group)
{
    bool has_person = false;
    *group = (tally){0};
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        tr_name name = match->names[player];
        if (tr_team_size(&match->map, player) == 0) {
            continue;
        }
        if (name.text[0] == '\0' && tr_is_computer(match->seats[player])) {
            snprintf(name.text, sizeof name.text, "(%s)", tr_level_names[match->seats[player]]);
        }
        if (name.text[0] == '\0' || player_named(group, tr_slice_of(name.text)) >= 0) {
            return false;
        }
        group->names[player] = name;
        has_person = has_person || tr_is_person(match->seats[player]);
    }
    return has_person && !match->practice;
}

/* False, changing nothing, unless the line is of just these players. */
static bool read_line(tr_slice line, const tr_match *match, tally *group)
{
    int32_t wins[TR_MAX_PLAYERS] = {0};
    int32_t count = 0;
    for (; line.length > 0; count++) {
        uint64_t number = 0;
        const bool is_number = tr_read_whole(tr_trim(tr_take_until(&line, '\t')), &number);
        const int32_t player = player_named(group, tr_trim(tr_take_until(&line, '\t')));
        if (!is_number || number >= INT32_MAX || player < 0) {
            return false;
        }
        wins[player] = (int32_t)number;
    }
    if (count != tr_count_players(&match->map)) {
        return false;
    }
    memcpy(group->wins, wins, sizeof wins);
    return true;
}

/* Finds the group's wins, and appends every other line to `others`. */
static bool read_tallies(const tr_match *match, tally *group, tr_text *others, tr_error *error)
{
    tr_text text = {0};
    const bool read = read_state_file(FILE_NAME, HEADING, &text, error);
    for (tr_slice rest = tr_text_slice(&text); read && rest.length > 0;) {
        const tr_slice line = tr_take_until(&rest, '\n');
        if (!read_line(line, match, group)) {
            tr_text_add_slice(others, line);
            tr_text_add(others, "\n");
        }
    }
    tr_text_free(&text);
    return read;
}

bool read_head_to_head(const tr_match *match, int32_t wins[TR_MAX_PLAYERS])
{
    tally group;
    tr_text others = {0};
    tr_error ignored;
    const bool found =
        name_players(match, &group) && read_tallies(match, &group, &others, &ignored);
    memcpy(wins, group.wins, sizeof group.wins);
    tr_text_free(&others);
    return found;
}

bool add_to_head_to_head(const tr_match *match, tr_error *error)
{
    const int32_t winner = match->history.now.winner;
    tally group;
    if (winner < 0 || !name_players(match, &group)) {
        return true;
    }
    tr_text text = {0};
    tr_text_add(&text, HEADING "\n");
    const bool read = read_tallies(match, &group, &text, error);
    group.wins[winner]++;
    const char *separator = "";
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (group.names[player].text[0] != '\0') {
            tr_text_printf(&text, "%s%d\t%s", separator, (int)group.wins[player],
                           group.names[player].text);
            separator = "\t";
        }
    }
    tr_text_add(&text, "\n");
    const bool kept = read && write_state_file(FILE_NAME, HEADING, &text, error);
    tr_text_free(&text);
    return kept;
}
