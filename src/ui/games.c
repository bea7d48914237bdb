/* Setting games up for the driver, and leading from one screen of a game to another. */
#include "ui/games.h"

#include <stdlib.h>
#include <time.h>

#include "core/maps/brawl_choice.h"
#include "system/net/guest.h"
#include "system/net/host.h"
#include "system/net/sockets.h"
#include "system/store/map_files.h"
#include "system/store/state_file.h"
#include "ui/screens/lobby/lobby.h"
#include "ui/screens/play/play.h"
#include "ui/screens/replay/replay.h"
#include "ui/widgets/dialogs.h"

/* `match` is NULL if `error` is set already. */
static bool start_game(game_driver *game, tr_match *match, tr_error *error)
{
    *game = (game_driver){.referee.match = match, .offers_draws = true};
    if (match == NULL) {
        return false;
    }
    match->started = time(NULL);
    return record_game(game, NULL, error);
}

/* Likewise, and it tells of an error. The people here take the seats of bots and remote players. */
static bool start_game_here(game_driver *game, tr_match *match, painter behind, tr_error *error)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS && match != NULL; player++) {
        match->seats[player] =
            tr_is_computer(match->seats[player]) ? match->seats[player] : TR_HUMAN;
    }
    const bool started = start_game(game, match, error) && seat_players(game, error);
    if (!started) {
        tell_error(behind, _("No game"), NULL, error);
    }
    return started;
}

/* It frees the match. */
static void play_new_game(painter behind, tr_match *match, const char *notice, tr_error *error)
{
    game_driver game;
    if (start_game_here(&game, match, behind, error)) {
        ui_play(&game, notice);
    }
    close_game(&game);
}

static void play_branch(painter behind, tr_match *branch)
{
    tr_error error;
    play_new_game(behind, branch, _("Playing on, as a new game."), &error);
}

static void watch_replay(tr_match *match)
{
    replay_screen(match, "", play_branch);
}

void ui_play(game_driver *game, const char *notice)
{
    play_screen(game, notice, watch_replay);
}

void ui_host(game_driver *game)
{
    if (wait_for_guests(game)) {
        ui_play(game, "");
    }
}

bool ui_join(game_driver *game, const char *record_path, tr_error *error)
{
    const bool is_well = wait_for_host(game, record_path, error);
    if (is_well && game->referee.match != NULL) {
        ui_play(game, "");
    }
    return is_well;
}

void ui_replay(tr_match *match, const char *notice)
{
    replay_screen(match, notice, play_branch);
    tr_match_free(match);
}

/* Without the options that are for players whom the map lacks. NULL on an error. */
static tr_match *match_on_map(const tr_map *map, const tr_options *options, tr_error *error)
{
    tr_options seated = *options;
    seated.first_player = tr_player_from(map, options->first_player);
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        seated.names[player] =
            tr_team_size(map, player) > 0 ? options->names[player] : (tr_name){{0}};
    }
    return tr_match_new(map, &seated, error);
}

void play_map(painter behind, const tr_map *map, const tr_options *options)
{
    tr_error error;
    play_new_game(behind, match_on_map(map, options, &error), "", &error);
}

static const state_file last_brawl = {"last-brawl", "tank-royale last-brawl 1", NULL};

/* This is only a convenience, so whatever cannot be read or written is passed over. */
static tr_phrase recall_brawl(const char *key)
{
    tr_text line = {0};
    read_state_line(&last_brawl, key, &line);
    tr_slice rest = tr_text_slice(&line);
    tr_take_word(&rest);
    rest = tr_trim(rest);
    const tr_phrase value = tr_phrase_of("%.*s", (int)rest.length, rest.start);
    tr_text_free(&line);
    return value;
}

static void remember_brawl(const char *key, const char *value)
{
    tr_error ignored;
    set_state_line(&last_brawl, key, tr_phrase_of("%s %s\n", key, value).text, &ignored);
}

tr_level last_brawl_opponent(void)
{
    const tr_phrase name = recall_brawl("opponent");
    return (tr_level)tr_max(TR_HUMAN,
                            tr_find_word(tr_slice_of(name.text), tr_level_names, TR_LEVEL_COUNT));
}

void play_fresh_brawl(painter behind, const tr_options *options)
{
    const char *name = tr_next_brawl_map(recall_brawl("map").text, options->seed);
    tr_map map;
    tr_error error;
    if (!load_map(name, 0, &map, &error)) {
        tell_error(behind, _("No game"), name, &error);
        return;
    }
    tr_options even = *options;
    even.seed = tr_even_seed(&map, options);
    game_driver game;
    if (start_game_here(&game, match_on_map(&map, &even, &error), behind, &error)) {
        game.varies_brawls = true;
        ui_play(&game, "");
        remember_brawl("map", game.referee.match->map.name);
        remember_brawl("opponent", tr_level_names[game.referee.match->seats[1]]);
    }
    close_game(&game);
    tr_map_free(&map);
}

void play_record(painter behind, const char *path)
{
    game_driver game = {.offers_draws = true};
    tr_error notice = {0};
    tr_error error;
    const bool is_read = resume_game(&game, path, &notice, &error);
    if (is_read && seat_players(&game, &error)) {
        ui_play(&game, notice.message);
    } else {
        tell_error(behind, _("That game cannot go on"), is_read ? NULL : path, &error);
    }
    close_game(&game);
}

static bool host_game(game_driver *game, const invitation *wanted, tr_error *error)
{
    if (players_seated_as(game->referee.match, TR_REMOTE) == 0) {
        return TR_FAIL(error, 0, _("no seat is left for a guest; set a player to 'remote'"));
    }
    game->link = open_host(game->referee.match, wanted, error);
    if (game->link == NULL || !seat_players(game, error)) {
        return false;
    }
    ui_host(game);
    return true;
}

void host_map(painter behind, const tr_map *map, const tr_options *options, bool is_on_network)
{
    invitation wanted = usual_invitation();
    if (is_on_network) {
        wanted.listening = (tr_endpoint){EVERY_NETWORK, USUAL_PORT};
    }
    game_driver game;
    tr_error error;
    if (!start_game(&game, match_on_map(map, options, &error), &error) ||
        !host_game(&game, &wanted, &error)) {
        tell_error(behind, _("No game"), NULL, &error);
    }
    close_game(&game);
}

bool offer_hosted_game(painter behind)
{
    char *path = find_hosted_game();
    const bool goes_on =
        path != NULL && ask_yes_or_no(behind, _("Host a game"),
                                      _("Go on with the unfinished game that you were hosting? "
                                        "Its guests join with the same lines as before."));
    if (goes_on) {
        invitation wanted = usual_invitation();
        recall_invitation(path, &wanted);
        game_driver game = {.offers_draws = true};
        tr_error notice;
        tr_error error;
        if (!resume_game(&game, path, &notice, &error) || !host_game(&game, &wanted, &error)) {
            tell_error(behind, _("No game"), NULL, &error);
        }
        close_game(&game);
    }
    free(path);
    return goes_on;
}

static bool join_by_line(const char *line, tr_error *error)
{
    tr_endpoint where;
    tr_code code;
    if (!tr_read_join_line(tr_slice_of(line), &where, &code, error)) {
        return false;
    }
    game_driver game = {.link = open_guest(&where, &code, error)};
    const bool joined = game.link != NULL && ui_join(&game, NULL, error);
    close_game(&game);
    return joined;
}

void ask_and_join(painter behind)
{
    text_field field = {{0}};
    tr_error error;
    bool is_given =
        ask_for_text(behind, _("Join a game"), &field,
                     _("Type or paste the line that the host's screen shows. The address "
                       "and the code are enough."));
    while (is_given && !join_by_line(field.text, &error)) {
        is_given = ask_again(behind, _("Join a game"), &field, &error);
    }
}
