/* Polling the referee, and showing each thing that it does. */
#include "ui/screens/play/turns.h"

#include "system/net/guest.h"
#include "system/os/clock.h"
#include "teaching/explain/labels.h"
#include "ui/screens/check/own_code.h"
#include "ui/screens/play/advice.h"
#include "ui/screens/play/board_drawing.h"
#include "ui/screens/play/bot_pane.h"
#include "ui/screens/play/remote.h"
#include "ui/screens/play/undo.h"
#include "ui/term/settings.h"
#include "ui/widgets/dialogs.h"

enum {
    COMPUTER_PAUSE_MS = 260,
    COMPUTER_STEP_MS = 90,
    COMPUTER_AIM_MS = 420,
    /* Time to read, before the computer's next action takes a message away. */
    HIT_PAUSE_MS = 1000,
    NOTICE_PAUSE_MS = 2500,
    /* Keys typed after an early one are left unread for this long, to keep their order. */
    TYPE_AHEAD_MS = 700,
};

int32_t next_person(const session *game)
{
    const tr_state *state = &game->shown.state;
    for (int32_t later = 0; later < TR_MAX_PLAYERS; later++) {
        const int32_t player = (state->player + later) % TR_MAX_PLAYERS;
        if (game->match->seats[player] == TR_HUMAN && tr_is_in_game(state, player)) {
            return player;
        }
    }
    return -1;
}

bool can_skip_to_end(const session *game)
{
    const tr_state *state = &game->shown.state;
    bool can = state->winner == TR_STILL_PLAYING && !game->referee.is_guest;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        can = can && !(tr_is_in_game(state, player) && tr_is_person(game->match->seats[player]));
    }
    return can;
}

/* Computers and bots wait for the pause. A guest cannot hold up the host's game. */
static bool waits_for_pause(const session *game)
{
    const tr_state *state = &game->match->history.now;
    return state->winner == TR_STILL_PLAYING && !game->referee.is_guest &&
           !tr_is_person(game->match->seats[state->player]);
}

static int length_of_pause(const session *game)
{
    if (game->shown.is_skipping) {
        return 0;
    }
    if (game->has_notice) {
        return NOTICE_PAUSE_MS;
    }
    const tr_entry *last = last_entry(game);
    const bool after_hit = last != NULL && (last->result == TR_HIT || last->result == TR_RAMMED);
    const bool is_driving =
        last != NULL && last->result == TR_MOVED && last->turn == game->shown.state.turn;
    /* Even with animation off, a game that is only watched must be slow enough to see. */
    return tr_max(animation_ms(after_hit    ? HIT_PAUSE_MS
                               : is_driving ? COMPUTER_STEP_MS
                                            : COMPUTER_PAUSE_MS),
                  next_person(game) >= 0 ? 0 : 4 * FRAME_MS);
}

void restart_pause(session *game)
{
    game->pause_ends = game->paused ? NO_DEADLINE : milliseconds_now() + length_of_pause(game);
    game->early_key.code = INPUT_NONE;
}

void end_pause(session *game)
{
    game->pause_ends = 0;
}

void keep_early_key(session *game, keypress key)
{
    end_pause(game);
    if (game->early_key.code == INPUT_NONE && waits_for_pause(game)) {
        game->early_key = key;
        game->type_ahead_ends = milliseconds_now() + TYPE_AHEAD_MS;
    }
}

typedef struct {
    session *game;
    int32_t tank;
    tr_angle from, by;
    double progress;
} cannon_swing;

static void draw_swing(const void *subject)
{
    const cannon_swing *swing = subject;
    /* It arrives early and rests, so that the aim can be seen. */
    const double share = swing->progress < 0.6 ? swing->progress / 0.6 : 1;
    swing->game->shown.state.tanks[swing->tank].cannon =
        swing->from + (tr_angle)(swing->by * share);
    swing->game->picture.draw(swing->game->picture.subject);
    if (next_person(swing->game) >= 0) {
        draw_animation_footer();
    }
}

static void swing_cannon(session *game, const tr_outcome *outcome)
{
    const tr_angle from = game->shown.state.tanks[outcome->tank].cannon;
    const tr_angle by =
        tr_reduced(outcome->action.angle - from + TR_FULL_TURN / 2) - TR_FULL_TURN / 2;
    cannon_swing swing = {game, outcome->tank, from, by, 0};
    animate((painter){draw_swing, &swing}, COMPUTER_AIM_MS, &swing.progress);
}

static void show_action(session *game, const tr_outcome *outcome)
{
    session_write(game);
    game->has_notice = false;
    if (game->early_key.code != INPUT_NONE) {
        unread_key(game->early_key);
    }
    if (outcome->path_count > 0 && !game->shown.is_skipping &&
        !tr_is_person(game->match->seats[outcome->player])) {
        swing_cannon(game, outcome);
    }
    const tr_state before = game->shown.state;
    board_show_action(&game->shown, game->picture, outcome);
    put_to_own_code(game->picture, &before, outcome);
    explain_bot_forfeit(game->picture, &game->referee, outcome);
    session_warn_if_unsaved(game);
}

static void halt(session *game, const char *reason)
{
    tr_text_clear(&game->shown.message);
    board_say(&game->shown, INK_BAD, "%s", reason);
    game->paused = true;
}

static void show_progress(session *game)
{
    tr_text_clear(&game->shown.message);
    if (game->referee.percent >= 0) {
        board_say(&game->shown, INK_DIM, _("Solving the map: %d%%"), (int)game->referee.percent);
    } else {
        board_say(&game->shown, INK_DIM, _("The computer is thinking."));
    }
}

/* Short work is finished without a word, and without giving way to keys. */
static tr_step poll_for_a_while(session *game, tr_outcome *outcome)
{
    const int64_t start = milliseconds_now();
    game->referee.is_held = waits_for_pause(game) && start < game->pause_ends;
    for (;;) {
        const tr_step step = tr_referee_poll(&game->referee, outcome);
        const int64_t now = milliseconds_now();
        const bool is_typing_ahead =
            game->early_key.code != INPUT_NONE && now < game->type_ahead_ends;
        if (step > TR_STEP_BUSY ||
            (!is_typing_ahead && (step != TR_STEP_BUSY || now - start > UNNOTICED_MS))) {
            return step;
        }
        if (wait_until(step == TR_STEP_BUSY ? 0 : game->type_ahead_ends) == WAIT_STOPPED) {
            return step;
        }
    }
}

static tr_step take_step(session *game)
{
    tr_outcome outcome;
    const tr_step step = poll_for_a_while(game, &outcome);
    switch (step) {
    case TR_STEP_PLAYED:
        show_action(game, &outcome);
        break;
    case TR_STEP_REWOUND:
    case TR_STEP_UNDO_REFUSED:
        show_undo_result(game, step == TR_STEP_REWOUND ? TR_UNDO_DONE : TR_UNDO_REFUSED);
        break;
    case TR_STEP_FULL:
        halt(game, _("This game has as many actions as a record can hold."));
        break;
    case TR_STEP_DISPUTED:
        fetch_game_again(game->link);
        break;
    case TR_STEP_BUSY:
        show_progress(game);
        return step;
    default:
        return step;
    }
    restart_pause(game);
    return step;
}

void session_play(session *game, tr_action action)
{
    tr_referee_submit(&game->referee, game->match->history.now.player, action);
    await_host(game);
    take_step(game);
}

/* False if nobody here has an offer to answer. */
static bool ask_about_draw(session *game)
{
    const tr_state *state = &game->match->history.now;
    if (!state->draw_is_offered || !tr_referee_wants_input(&game->referee) ||
        game->answered_at == game->match->history.played) {
        return false;
    }
    const bool accepts = ask_yes_or_no(game->picture, C_("title", "Draw"),
                                       _("%s offers a draw.\n%s, do you accept?"),
                                       tr_player_name(game->match, state->offered_by).text,
                                       tr_player_name(game->match, state->player).text);

    if (stop_signal() == 0) {
        /* A guest's answer is played only when the host sends it back. */
        game->answered_at = game->referee.is_guest ? game->match->history.played : 0;
        session_play(game, (tr_action){.kind = accepts ? TR_OFFER_DRAW : TR_DECLINE});
    }
    return true;
}

int run_referee(session *game)
{
    const tr_step step = take_step(game);
    if (step == TR_STEP_FULL) {
        return NO_TIMEOUT;
    }
    tell_link_news(game);
    if ((step != TR_STEP_WAITING && step != TR_STEP_OVER) || ask_for_consent(game) ||
        ask_about_draw(game)) {
        return 0;
    }
    const int for_seats =
        game->referee.milliseconds > 0 ? (int)game->referee.milliseconds : NO_TIMEOUT;
    if (!game->referee.is_held || game->pause_ends == NO_DEADLINE) {
        return for_seats;
    }
    const int for_pause = tr_max(0, (int32_t)(game->pause_ends - milliseconds_now()));
    return for_seats == NO_TIMEOUT ? for_pause : tr_min(for_seats, for_pause);
}
