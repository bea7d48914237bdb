/*
 * convoy-scores has a line for each field: the field's hash, then the score.
 *
 * head-to-head has a line for each group of players: each one's wins and name, with tabs between.
 * A computer that has no name goes by its level, as "(hard)".
 *
 * linked-wins has a line for each game between terminals that is in that tally: the game's key,
 * then the winner.
 */
#include "system/store/scores.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "system/store/saved_games.h"
#include "system/store/state_file.h"

static const state_file convoy_scores = {"convoy-scores", "tank-royale convoy 1", NULL};

typedef struct {
    char field[sizeof "18446744073709551615"];
    int32_t score;
} field_score;

static field_score score_on(uint64_t field, int32_t score)
{
    field_score made = {.score = score};
    snprintf(made.field, sizeof made.field, "%" PRIu64, field);
    return made;
}

static int32_t read_score(tr_slice line)
{
    uint64_t score = 0;
    tr_take_word(&line);
    return tr_read_whole(tr_trim(line), &score) && score <= INT32_MAX ? (int32_t)score : 0;
}

static void write_best_score(tr_text *text, tr_slice old, const void *context)
{
    const field_score *latest = context;
    tr_text_printf(text, "%s %d\n", latest->field, (int)tr_max(latest->score, read_score(old)));
}

int32_t best_score(uint64_t field)
{
    const field_score key = score_on(field, 0);
    tr_text line = {0};
    read_state_line(&convoy_scores, key.field, &line);
    const int32_t best = read_score(tr_text_slice(&line));
    tr_text_free(&line);
    return best;
}

bool keep_score(uint64_t field, int32_t score, tr_error *error)
{
    const field_score latest = score_on(field, score);
    return score == 0 ||
           update_state_line(&convoy_scores, latest.field, write_best_score, &latest, error);
}

typedef struct {
    tr_name names[TR_MAX_PLAYERS]; /* "" for a player who has no tank */
    int32_t count;
    int32_t winner, counted; /* of the game at hand: who has won it, and who was said to have */
} player_group;

/* In any letter case; -1 if it is nobody's. */
static int32_t player_named(const player_group *group, tr_slice name)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS && name.length > 0; player++) {
        if (tr_is_word(name, group->names[player].text)) {
            return player;
        }
    }
    return -1;
}

static bool name_players(const tr_match *match, player_group *group)
{
    bool has_person = false;
    *group =
        (player_group){.count = tr_count_players(&match->map), .winner = match->history.now.winner};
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

/* False unless the line is of just these players. */
static bool read_wins(tr_slice line, const player_group *group, int32_t wins[TR_MAX_PLAYERS])
{
    int32_t count = 0;
    memset(wins, 0, TR_MAX_PLAYERS * sizeof *wins);
    for (; line.length > 0; count++) {
        uint64_t number = 0;
        const bool is_number = tr_read_whole(tr_trim(tr_take_until(&line, '\t')), &number);
        const int32_t player = player_named(group, tr_trim(tr_take_until(&line, '\t')));
        if (!is_number || number >= INT32_MAX || player < 0) {
            return false;
        }
        wins[player] = (int32_t)number;
    }
    return count == group->count;
}

static bool is_of_group(tr_slice line, const void *group)
{
    int32_t wins[TR_MAX_PLAYERS];
    return read_wins(line, group, wins);
}

static const state_file head_to_head = {"head-to-head", "tank-royale head-to-head 1", is_of_group};

static void write_wins(tr_text *text, tr_slice old, const void *context)
{
    const player_group *group = context;
    int32_t wins[TR_MAX_PLAYERS];
    read_wins(old, group, wins);
    if (group->counted >= 0 && wins[group->counted] > 0) {
        wins[group->counted]--;
    }
    if (group->winner >= 0) {
        wins[group->winner]++;
    }
    const char *separator = "";
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (group->names[player].text[0] != '\0') {
            tr_text_printf(text, "%s%d\t%s", separator, (int)wins[player],
                           group->names[player].text);
            separator = "\t";
        }
    }
    tr_text_add(text, "\n");
}

bool read_head_to_head(const tr_match *match, int32_t wins[TR_MAX_PLAYERS])
{
    player_group group;
    tr_text line = {0};
    const bool found = name_players(match, &group) && read_state_line(&head_to_head, &group, &line);
    read_wins(tr_text_slice(&line), &group, wins);
    tr_text_free(&line);
    return found;
}

static const state_file linked_wins = {"linked-wins", "tank-royale linked-wins 1", NULL};

typedef struct {
    game_key key;
    player_group *group;
} linked_game;

/* Reading and writing under one lock, so that of two terminals only the first counts the win. */
static void exchange_winner(tr_text *text, tr_slice old, const void *context)
{
    const linked_game *game = context;
    game->group->counted = tr_min(read_score(old), TR_MAX_PLAYERS) - 1;
    if (game->group->winner >= 0) {
        tr_text_printf(text, "%s %d\n", game->key.text, (int)game->group->winner + 1);
    }
}

bool update_head_to_head(const tr_match *match, int32_t counted, tr_error *error)
{
    player_group group;
    if (!name_players(match, &group)) {
        return true;
    }
    group.counted = counted;
    const linked_game game = {key_of_game(match), &group};
    if (tr_count_seats(match, TR_REMOTE) > 0 &&
        !update_state_line(&linked_wins, game.key.text, exchange_winner, &game, error)) {
        return false;
    }
    return group.winner == group.counted || (group.winner < 0 && group.counted < 0) ||
           update_state_line(&head_to_head, &group, write_wins, &group, error);
}
