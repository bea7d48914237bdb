/* The pace of play, each step as it is shown, and the questions that stop the game. */
#include "ui/screens/play/turns.h"

#include "core/computer/drive_range.h"
#include "core/formats/action_text.h"
#include "system/net/guest.h"
#include "system/os/clock.h"
#include "teaching/explain/labels.h"
#include "ui/board/board_drawing.h"
#include "ui/screens/play/bot_pane.h"
#include "ui/settings/settings.h"
#include "ui/shared/own_code.h"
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
    /* A Space this soon after a turn has ended by itself was meant to end that turn. */
    LATE_SPACE_MS = 800,
    MOST_ACTIONS_NAMED = 4,
};

/* Computers and bots wait for the pause. A guest cannot hold up the host's game. */
static bool waits_for_pause(const session *game)
{
    const tr_state *state = &game->match->history.now;
    return state->winner == TR_STILL_PLAYING && !game->driver->referee.is_guest &&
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

bool is_pausing(const session *game)
{
    return waits_for_pause(game) && milliseconds_now() < game->pause_ends;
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

static void show_action(session *game, const tr_state *before, const tr_outcome *outcome)
{
    game->has_notice = false;
    if (game->early_key.code != INPUT_NONE) {
        unread_key(game->early_key);
    }
    if (outcome->path_count > 0 && !game->shown.is_skipping &&
        !tr_is_person(game->match->seats[outcome->player])) {
        swing_cannon(game, outcome);
    }
    board_show_action(&game->shown, game->picture, outcome);
    check_own_code(game->picture, before, outcome);
    explain_bot_forfeit(game->picture, &game->driver->referee, outcome);
    tell_of_saving(game);
}

static const tr_entry *entry_in_question(const session *game)
{
    return &game->match->history.entries[game->driver->referee.undo_to];
}

/* With those that are joined to it, of which there are `joined` at least: "fire 30; end". */
static tr_phrase actions_in_question(const session *game, int32_t joined)
{
    const tr_history *history = &game->match->history;
    const tr_entry *first = entry_in_question(game);
    tr_phrase words = tr_phrase_of("%s", tr_write_action(first->action).text);
    for (int32_t i = 1;
         first + i < history->entries + history->count && (i <= joined || first[i].is_joined);
         i++) {
        if (i == MOST_ACTIONS_NAMED) {
            return tr_phrase_of("%s; …", words.text);
        }
        words = tr_phrase_of("%s; %s", words.text, tr_write_action(first[i].action).text);
    }
    return words;
}

static void show_undo_result(session *game, tr_undo_result result)
{
    if (result == TR_UNDO_DONE) {
        const tr_entry *entry = entry_in_question(game);
        const bool is_redo = game->match->history.played > game->driver->referee.undo_to;
        board_sync(&game->shown);
        board_say(&game->shown, INK_TEXT,
                  /* TRANSLATORS: a player's name, and an action as it is typed, such as fire 30. */
                  is_redo ? _("Redid %s's \"%s\".") : _("Took back %s's \"%s\"."),
                  tr_player_name(game->match, entry->player).text,
                  actions_in_question(game, 0).text);
        tell_of_saving(game);
    } else if (result == TR_UNDO_REFUSED) {
        board_say_only(&game->shown, _("The action stands."));
    } else if (result == TR_UNDO_ASKED) {
        board_say_only(&game->shown, _("The others are being asked about the undo."));
    } else {
        board_say_only(&game->shown, _("There is nothing to undo."));
    }
}

void show_step(session *game, tr_step step, const tr_state *before, const tr_outcome *outcome)
{
    switch (step) {
    case TR_STEP_PLAYED:
        show_action(game, before, outcome);
        break;
    case TR_STEP_REWOUND:
    case TR_STEP_UNDO_REFUSED:
        show_undo_result(game, step == TR_STEP_REWOUND ? TR_UNDO_DONE : TR_UNDO_REFUSED);
        break;
    case TR_STEP_FULL:
        tr_text_clear(&game->shown.message);
        board_say(&game->shown, INK_BAD, _("This game has as many actions as a record can hold."));
        game->paused = true;
        break;
    default:
        return;
    }
    restart_pause(game);
}

bool goes_straight_on(session *game, tr_step step)
{
    const int64_t now = milliseconds_now();
    const bool is_short_work = step == TR_STEP_BUSY && now - game->drawn_at <= UNNOTICED_MS;
    const bool is_typing_ahead =
        step <= TR_STEP_BUSY && game->early_key.code != INPUT_NONE && now < game->type_ahead_ends;
    if (is_short_work || is_typing_ahead) {
        return wait_until(step == TR_STEP_BUSY ? 0 : game->type_ahead_ends) != WAIT_STOPPED;
    }
    if (step == TR_STEP_BUSY) {
        board_say_thinking(&game->shown, game->driver->referee.percent);
    }
    return false;
}

/* A guest's question lapses when the host is lost or has gone on. One still open is put again. */
static bool has_question_lapsed(const void *subject)
{
    const game_driver *driver = ((const session *)subject)->driver;
    return driver->referee.is_guest &&
           (driver->link->state != LINK_UP || has_word_from_host(driver->link));
}

/* False if nobody here has to consent to an undo. */
static bool ask_about_undo(session *game)
{
    const uint32_t asked = players_asked_to_undo(game->driver);
    if (asked == 0 || has_question_lapsed(game)) {
        return false;
    }
    const int32_t first = first_player_in(asked);
    const tr_phrase owner = tr_player_name(game->match, entry_in_question(game)->player);
    const tr_phrase action = actions_in_question(game, game->driver->referee.joined);
    const char *title = C_("title", "Undo");
    const yes_or_no answer =
        asked == only_player(first)
            ? ask_until_moot(game->picture, has_question_lapsed, title,
                             _("%s's \"%s\" would be taken back.\n%s, do you agree?"), owner.text,
                             action.text, tr_player_name(game->match, first).text)
            : ask_until_moot(game->picture, has_question_lapsed, title,
                             _("%s's \"%s\" would be taken back.\nEveryone else, do you agree?"),
                             owner.text, action.text);
    if (answer != ANSWER_NONE) {
        show_undo_result(game, answer_undo(game->driver, answer == ANSWER_YES));
    }
    return true;
}

/* False if nobody here has an offer to answer. */
static bool ask_about_draw(session *game)
{
    const tr_state *state = &game->match->history.now;
    if (!state->draw_is_offered || !tr_referee_wants_input(&game->driver->referee) ||
        game->answered_at == game->match->history.played || has_question_lapsed(game)) {
        return false;
    }
    const yes_or_no answer = ask_until_moot(game->picture, has_question_lapsed, C_("title", "Draw"),
                                            _("%s offers a draw.\n%s, do you accept?"),
                                            tr_player_name(game->match, state->offered_by).text,
                                            tr_player_name(game->match, state->player).text);
    if (answer != ANSWER_NONE && stop_signal() == 0) {
        /* A guest's answer is played only when the host sends it back. */
        game->answered_at = game->driver->referee.is_guest ? game->match->history.played : 0;
        play_action(game->driver,
                    (tr_action){.kind = answer == ANSWER_YES ? TR_OFFER_DRAW : TR_DECLINE});
    }
    return true;
}

bool ask_open_question(session *game)
{
    return ask_about_undo(game) || ask_about_draw(game);
}

void play_joined(session *game, tr_action action)
{
    tr_history *history = &game->match->history;
    const int32_t index = history->played;
    play_action(game->driver, action);
    if (history->played > index) {
        history->entries[index].is_joined = true;
    }
}

void end_turn_if_spent(session *game)
{
    const tr_entry *last = last_entry(game);
    /* Another action would wipe a notice before it was read. */
    if (last == NULL || (last->result != TR_HIT && last->result != TR_MISS) || game->has_notice ||
        last->turn != game->shown.state.turn || !is_persons_turn(game) ||
        !tr_has_spent_turn(&game->shown.state)) {
        return;
    }
    play_joined(game, (tr_action){.kind = TR_END});
    game->hurried_at = milliseconds_now() + LATE_SPACE_MS;
}

void undo(session *game)
{
    const tr_undo_result result = undo_action(game->driver);
    if (!ask_about_undo(game)) {
        show_undo_result(game, result);
    }
}

void redo(session *game)
{
    if (redo_action(game->driver) == TR_UNDO_DONE) {
        show_undo_result(game, TR_UNDO_DONE);
    } else {
        board_say_only(&game->shown, game->driver->link != NULL ? _("Network games have no redo.")
                                                                : _("There is nothing to redo."));
    }
}
