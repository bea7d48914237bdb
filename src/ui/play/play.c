/* The play screen: keys in, actions out. */
#include "ui/play/play.h"

#include "game/random.h"
#include "referee/local_seats.h"
#include "ui/base/dialogs.h"
#include "ui/play/advice.h"
#include "ui/play/aiming.h"
#include "ui/play/board_drawing.h"
#include "ui/play/help.h"
#include "ui/play/panel.h"
#include "ui/play/replay.h"
#include "ui/play/turns.h"
#include "ui/play/undo.h"
#include "ui/play/victory.h"
#include "ui/ui.h"

enum {
    /* Presses this close together are one run of impatience. */
    DRUMMING_MS = 400,
};

static void draw_game_footer(const session *game)
{
    const tr_match *match = game->match;
    const bool watched = count_people(match) == 0;
    const bool team = tr_team_size(&match->map, game->shown.state.player) > 1;
    const bool has_credits = tr_rule_value(&match->setup, TR_RULE_CREDITS) > 0;
    tr_text keys = {0};
    if (watched) {
        tr_text_add(&keys, game->paused ? "{physics} go on  " : "{physics} pause  ");
    } else {
        tr_text_add(&keys, has_credits ? "{end-turn} end turn  " : "");
        tr_text_add(&keys, team ? "{next-tank} tank  " : "");
        tr_text_add(&keys, "{undo} undo  ");
        tr_text_add(&keys, match->practice && has_credits ? "" : "{redo} redo  ");
    }
    tr_text_add(&keys, match->practice ? "{hint} hint  {threats} threats  " : "");
    tr_text_add(&keys, "{inspect} inspect  {help} help  {leave} leave  {zoom} zoom");
    draw_footer_for(game->shown.state.player, tr_text_string(&keys));
    tr_text_free(&keys);
}

static void draw_game(const void *subject)
{
    const session *game = subject;
    const board *shown = &game->shown;
    const char *label = game->paused ? "Paused" : game->match->practice ? "Practice" : "";
    const board_layout layout = draw_board(shown, label);
    if (shown->state.winner != TR_STILL_PLAYING) {
        draw_victory(layout.panel, game);
        draw_footer(
            count_people(game->match) > 0
                ? "{↑↓} choose  {Enter} confirm  {undo} undo  {inspect} inspect  {help} help  "
                  "{leave} leave"
                : "{↑↓} choose  {Enter} confirm  {inspect} inspect  {help} help  {leave} leave");
        return;
    }
    rect room = layout.panel;
    draw_standings(&room, shown, game->earlier_wins);
    if (count_people(game->match) > 0) {
        draw_choices(&room, shown);
    }
    draw_log(&room, layout.panel, shown, "Esc hides this");
    draw_game_footer(game);
}

/* A shot that would be refused whatever its aim is refused before any aiming. */
static void aim_and_fire(session *game, tr_action_kind kind)
{
    tr_action action = {.kind = kind, .distance = kind == TR_LOB ? 1 : 0};
    if (tr_refusal_of(&game->shown.state, action) != TR_ALLOWED) {
        tr_state copy = game->shown.state;
        tr_outcome outcome;
        tr_apply(&copy, action, &outcome, NULL);
        board_sync(&game->shown);
        board_tell_of(&game->shown, &outcome);
    } else if (ask_for_aim(&game->shown, game->earlier_wins, &action)) {
        session_play(game, action);
    }
}

/* True if the same key has just made another player's step, and may not have been let go. */
static bool repeats_last_player(const session *game, tr_action_kind way)
{
    const tr_entry *last = last_entry(game);
    return last != NULL && last->action.kind == way && last->turn != game->shown.state.turn &&
           game->match->seats[last->player] == TR_HUMAN;
}

/* Space hurries the computer, and one press too many must not end the person's turn unplayed. */
static bool is_still_hurrying(session *game, keypress key)
{
    const bool hurrying = key.code == INPUT_SPACE && key.arrived - game->hurried_at < DRUMMING_MS;
    game->hurried_at = hurrying ? key.arrived : 0;
    return hurrying;
}

static void take_players_key(session *game, control meaning, keypress key)
{
    if (is_still_hurrying(game, key)) {
        return;
    }
    const tr_state *state = &game->shown.state;
    const int32_t next = tr_next_tank(state, state->player, tr_active_tank(state));
    const tr_action end = {.kind = TR_END};
    if (meaning <= CONTROL_RIGHT) {
        const tr_action_kind way = (tr_action_kind)meaning;
        if (!repeats_last_player(game, way) || !is_held_down(key)) {
            session_play(game, (tr_action){.kind = way});
        }
    } else if (meaning == CONTROL_FIRE || meaning == CONTROL_LOB) {
        aim_and_fire(game, meaning == CONTROL_FIRE ? TR_FIRE : TR_LOB);
    } else if (meaning == CONTROL_NEXT_TANK && next != tr_active_tank(state)) {
        session_play(game, (tr_action){.kind = TR_CHOOSE,
                                       .number = tr_tank_number(&game->match->map, next)});
    } else if (meaning == CONTROL_END_TURN && tr_refusal_of(state, end) == TR_ALLOWED &&
               (!repeats_last_player(game, TR_END) || !is_held_down(key))) {
        session_play(game, end);
    }
}

/* The keys that work on anyone's turn, and after the end. */
static void take_common_key(session *game, control meaning)
{
    const bool advice = meaning == CONTROL_HINT || meaning == CONTROL_THREATS;
    if (advice && !game->match->practice) {
        tr_text_clear(&game->shown.message);
        board_say(&game->shown, INK_TEXT,
                  _("Hints and threats are for practice games and replays."));
    } else if (meaning == CONTROL_UNDO) {
        undo(game);
    } else if (meaning == CONTROL_REDO) {
        redo(game);
    } else if (meaning == CONTROL_HELP) {
        show_game_help(&game->match->setup.rules, game->shown.state.player);
    } else if (meaning == CONTROL_BACK) {
        tr_text_clear(&game->shown.message); /* it may be covering some of the panel */
    } else if (meaning == CONTROL_PHYSICS && count_people(game->match) == 0) {
        game->paused = !game->paused;
    } else {
        take_board_key(&game->shown, game->picture, meaning);
    }
    restart_pause(game);
}

static void take_key_on_anothers_turn(session *game, keypress key)
{
    const int32_t person = next_person(game);
    const control meaning = meaning_for_player(key, person >= 0 ? person : ANY_PLAYER);
    if (key.code == INPUT_SPACE || key.code == INPUT_ENTER) {
        game->hurried_at = key.code == INPUT_SPACE ? key.arrived : game->hurried_at;
        end_pause(game);
    } else if (meaning < PLAYER_CONTROL_COUNT && person >= 0 && !game->paused) {
        keep_early_key(game, key);
    } else {
        take_common_key(game, meaning);
    }
}

/* If it cannot, it says why, and closes the seats. */
static bool fill_seats(painter behind, tr_referee *referee)
{
    tr_error error;
    if (tr_fill_seats(referee->seats, referee->match, true, &error)) {
        return true;
    }
    tr_close_seats(referee->seats);
    tell_error(behind, _("That game cannot go on"), NULL, &error);
    return false;
}

static void start_rematch(session *game)
{
    tr_options options = tr_match_options(game->match);
    options.rules_version = TR_RULES_VERSION;
    options.seed = tr_mix(options.seed + 1);
    options.first_player = tr_player_from(&game->match->map, options.first_player + 1);
    tr_error error;
    tr_match *match = tr_match_new(&game->match->map, &options, &error);
    if (match == NULL) {
        tell_error(game->picture, "No rematch", NULL, &error);
        return;
    }
    tr_referee referee = {.match = match};
    if (!fill_seats(game->picture, &referee)) {
        tr_match_free(match);
        return;
    }
    session_score(game, game->earlier_wins);
    session_end(game);
    session_begin(game, &referee, NULL, "");
    restart_pause(game);
}

/* False to leave. */
static bool take_key_after_the_end(session *game, keypress key)
{
    if (key.code == INPUT_ENTER && is_held_down(key)) {
        return true; /* It fired the winning shot, and has not been let go. */
    }
    if (key.code == INPUT_ENTER && game->choice == CHOICE_REMATCH) {
        start_rematch(game);
    } else if (key.code == INPUT_ENTER && game->choice == CHOICE_REPLAY) {
        watch_replay(game->match, "");
    } else if (key.code == INPUT_ENTER || key.code == INPUT_ESCAPE) {
        return false;
    } else if (!move_in_list(key, CHOICE_COUNT, &game->choice)) {
        take_common_key(game, meaning_of(key));
    }
    return true;
}

void play_seated(const tr_referee *referee, journal *log, const char *notice)
{
    session game = {0};
    game.picture = (painter){draw_game, &game};
    session_begin(&game, referee, log, notice);
    if (log == NULL && game.match->history.played > 0) {
        session_save(&game);
    }
    restart_pause(&game);
    for (bool staying = true; staying;) {
        const keypress key = wait_for_key(game.picture, run_referee(&game));
        if (key.code == INPUT_TIMEOUT || key.code == INPUT_WOKEN) {
            continue;
        }
        const control meaning = meaning_for_player(key, game.shown.state.player);
        if (key.code == INPUT_QUIT || meaning == CONTROL_LEAVE) {
            staying = false;
        } else if (game.shown.state.winner != TR_STILL_PLAYING) {
            staying = take_key_after_the_end(&game, key);
        } else if (!is_persons_turn(&game)) {
            take_key_on_anothers_turn(&game, key);
        } else if (meaning < PLAYER_CONTROL_COUNT) {
            take_players_key(&game, meaning, key);
        } else {
            take_common_key(&game, meaning);
        }
    }
    session_end(&game);
}

static void draw_nothing(const void *subject)
{
    (void)subject;
}

void ui_play(tr_match *match, journal *log, const char *notice)
{
    /* In a new game that branches from an old one, the people here take the empty seats. */
    for (int32_t player = 0; player < TR_MAX_PLAYERS && log == NULL; player++) {
        match->seats[player] =
            tr_is_computer(match->seats[player]) ? match->seats[player] : TR_HUMAN;
    }
    tr_referee referee = {.match = match};
    if (fill_seats((painter){draw_nothing, NULL}, &referee)) {
        play_seated(&referee, log, notice);
    } else {
        journal_close(log);
        tr_match_free(match);
    }
}

void play_map(painter behind, const tr_map *map, const tr_options *options)
{
    tr_error error;
    tr_options seated = *options;
    seated.first_player = tr_player_from(map, options->first_player);
    tr_match *match = tr_match_new(map, &seated, &error);
    if (match == NULL) {
        tell_error(behind, "No game", NULL, &error);
        return;
    }
    ui_play(match, NULL, "");
}

void play_record(painter behind, const char *path)
{
    tr_match *match = NULL;
    tr_error notice = {0};
    tr_error error;
    journal *log = journal_resume(path, &match, &notice, &error);
    if (log == NULL) {
        tell_error(behind, "That game cannot go on", path, &error);
        return;
    }
    ui_play(match, log, notice.message);
}
