/* The play screen: keys in, actions out. */
#include "ui/play/play.h"

#include "game/random.h"
#include "platform/clock.h"
#include "ui/base/dialogs.h"
#include "ui/base/settings.h"
#include "ui/play/advice.h"
#include "ui/play/aiming.h"
#include "ui/play/board_drawing.h"
#include "ui/play/help.h"
#include "ui/play/panel.h"
#include "ui/play/replay.h"
#include "ui/play/undo.h"
#include "ui/play/victory.h"
#include "ui/ui.h"

enum {
    COMPUTER_PAUSE_MS = 260,
    COMPUTER_AIM_MS = 420,
    /* Time to read, before the computer's next action takes a message away. */
    HIT_PAUSE_MS = 1000,
    NOTICE_PAUSE_MS = 2500,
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
    draw_crate_legend(&room, shown);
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

/* NULL before the first action. */
static const tr_entry *last_entry(const session *game)
{
    const tr_history *history = &game->match->history;
    return history->played > 0 ? &history->entries[history->played - 1] : NULL;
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
}

typedef struct {
    session *game;
    tr_angle from, by;
    double progress;
} cannon_swing;

static void draw_swing(const void *subject)
{
    const cannon_swing *swing = subject;
    session turned = *swing->game;
    tr_state *state = &turned.shown.state;
    /* It arrives early and rests, so that the aim can be seen. */
    const double share = swing->progress < 0.6 ? swing->progress / 0.6 : 1;
    state->tanks[tr_active_tank(state)].cannon = swing->from + (tr_angle)(swing->by * share);
    draw_game(&turned);
}

/* The person who will move next, or -1 if none is left in the game. */
static int32_t next_person(const session *game)
{
    const tr_state *state = &game->shown.state;
    for (int32_t later = 0; later < TR_MAX_PLAYERS; later++) {
        const int32_t player = (state->player + later) % TR_MAX_PLAYERS;
        if (game->match->seats[player] == TR_HUMAN && tr_next_tank(state, player, 0) >= 0) {
            return player;
        }
    }
    return -1;
}

static control meaning_while_waiting(const session *game, keypress key)
{
    const int32_t person = next_person(game);
    return meaning_for_player(key, person >= 0 ? person : ANY_PLAYER);
}

/* Solving a large map takes seconds. False if a key that cannot wait came first, and is kept. */
static bool wait_for_solver(session *game, tr_opponent *opponent)
{
    const int64_t start = milliseconds_now();
    bool patient = true;
    for (int32_t done = 0; patient && (done = tr_opponent_prepare(opponent)) < 100;) {
        if (milliseconds_now() - start > UNNOTICED_MS) {
            const keypress key = show_solving(&game->shown, game->picture, done);
            patient = key.code == INPUT_TIMEOUT ||
                      meaning_while_waiting(game, key) < PLAYER_CONTROL_COUNT;
        }
    }
    return patient;
}

static void play_computer(session *game)
{
    const tr_state *state = &game->shown.state;
    tr_opponent *opponent = game->opponents[game->match->seats[state->player]];
    if (!wait_for_solver(game, opponent)) {
        return;
    }
    const tr_action action = tr_opponent_action(opponent, &game->match->history);
    if (action.kind == TR_FIRE || action.kind == TR_LOB) {
        const tr_angle from = state->tanks[tr_active_tank(state)].cannon;
        const tr_angle by = tr_reduced(action.angle - from + TR_FULL_TURN / 2) - TR_FULL_TURN / 2;
        cannon_swing swing = {game, from, by, 0};
        animate((painter){draw_swing, &swing}, COMPUTER_AIM_MS, &swing.progress);
    }
    session_play(game, action);
}

static void take_key_on_computers_turn(session *game, keypress key)
{
    const control meaning = meaning_while_waiting(game, key);
    if (key.code == INPUT_TIMEOUT || key.code == INPUT_SPACE || key.code == INPUT_ENTER) {
        game->hurried_at = key.code == INPUT_SPACE ? key.arrived : game->hurried_at;
        play_computer(game);
    } else if (meaning < PLAYER_CONTROL_COUNT && next_person(game) >= 0 && !game->paused) {
        /* It hurries the computer along, and counts when the person's turn comes. */
        unread_key(key);
        play_computer(game);
    } else {
        take_common_key(game, meaning);
    }
}

static void start_rematch(session *game)
{
    tr_options options = tr_match_options(game->match);
    options.seed = tr_mix(options.seed + 1);
    options.first_player = tr_player_from(&game->match->map, options.first_player + 1);
    tr_error error;
    tr_match *match = tr_match_new(&game->match->map, &options, &error);
    if (match == NULL) {
        tell_error(game->picture, "No rematch", NULL, &error);
        return;
    }
    session_score(game, game->earlier_wins);
    session_end(game);
    session_begin(game, match, NULL, "");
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

static int time_to_wait(const session *game)
{
    if (game->shown.state.winner != TR_STILL_PLAYING || is_persons_turn(game) || game->paused) {
        return NO_TIMEOUT;
    }
    if (game->has_notice) {
        return NOTICE_PAUSE_MS;
    }
    const tr_entry *last = last_entry(game);
    const bool after_hit = last != NULL && (last->result == TR_HIT || last->result == TR_RAMMED);
    /* Even with animation off, a game that is only watched must be slow enough to see. */
    return tr_max(animation_ms(after_hit ? HIT_PAUSE_MS : COMPUTER_PAUSE_MS),
                  next_person(game) >= 0 ? 0 : 4 * FRAME_MS);
}

void ui_play(tr_match *match, journal *log, const char *notice)
{
    session game = {0};
    game.picture = (painter){draw_game, &game};
    session_begin(&game, match, log, notice);
    if (log == NULL && match->history.played > 0) {
        session_save(&game);
    }
    for (bool staying = true; staying;) {
        const keypress key = wait_for_key(game.picture, time_to_wait(&game));
        const control meaning = meaning_for_player(key, game.shown.state.player);
        if (key.code == INPUT_QUIT || meaning == CONTROL_LEAVE) {
            staying = false;
        } else if (game.shown.state.winner != TR_STILL_PLAYING) {
            staying = take_key_after_the_end(&game, key);
        } else if (!is_persons_turn(&game)) {
            take_key_on_computers_turn(&game, key);
        } else if (meaning < PLAYER_CONTROL_COUNT) {
            take_players_key(&game, meaning, key);
        } else {
            take_common_key(&game, meaning);
        }
    }
    session_end(&game);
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
