/* The play screen: keys in, actions out. */
#include "ui/screens/play/play.h"

#include "teaching/explain/labels.h"
#include "ui/screens/play/advice.h"
#include "ui/screens/play/aiming.h"
#include "ui/screens/play/bot_pane.h"
#include "ui/screens/play/clicks.h"
#include "ui/screens/play/end_of_game.h"
#include "ui/screens/play/help.h"
#include "ui/screens/play/play_picture.h"
#include "ui/screens/play/remote.h"
#include "ui/screens/play/turns.h"
#include "ui/screens/play/undo.h"
#include "ui/ui.h"
#include "ui/widgets/dialogs.h"

enum {
    /* Presses this close together are one run of impatience. */
    DRUMMING_MS = 400,
};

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
        aim_and_fire(game, meaning == CONTROL_FIRE ? TR_FIRE : TR_LOB, NULL);
    } else if (meaning == CONTROL_NEXT_TANK && next != tr_active_tank(state)) {
        session_play(game, (tr_action){.kind = TR_CHOOSE,
                                       .number = tr_tank_number(&game->match->map, next)});
    } else if (meaning == CONTROL_END_TURN && tr_refusal_of(state, end) == TR_ALLOWED &&
               (!repeats_last_player(game, TR_END) || !is_held_down(key))) {
        session_play(game, end);
    }
}

/* Resigning is always asked about. So is an offer that could be accepted out of this person's
 * sight. */
static void declare(session *game, tr_action_kind kind)
{
    const tr_phrase name = tr_player_name(game->match, game->shown.state.player);
    if ((kind == TR_OFFER_DRAW && tr_count_seats(game->match, TR_HUMAN) > 1) ||
        ask_yes_or_no(game->picture, kind == TR_RESIGN ? _("Resign") : C_("title", "Draw"),
                      kind == TR_RESIGN ? _("%s, do you give up this game?")
                                        : _("%s, do you offer a draw?"),
                      name.text)) {
        session_play(game, (tr_action){.kind = kind});
    }
}

static void open_help(session *game)
{
    show_game_help(&game->match->setup.rules, game->shown.state.player);
}

static void open_inspector(session *game)
{
    take_board_key(&game->shown, game->picture, CONTROL_INSPECT);
}

/* The keys that work on anyone's turn, and after the end. */
static void take_common_key(session *game, control meaning)
{
    if (meaning == CONTROL_NONE) {
        return;
    }
    const bool advice = meaning == CONTROL_HINT || meaning == CONTROL_THREATS;
    if (advice && !game->match->practice) {
        tr_text_clear(&game->shown.message);
        board_say(&game->shown, INK_TEXT,
                  _("Hints and threats are for practice games and replays."));
    } else if (meaning == CONTROL_UNDO) {
        undo(game);
    } else if (meaning == CONTROL_REDO) {
        redo(game);
    } else if (meaning == CONTROL_HELP || meaning == CONTROL_INSPECT) {
        look_away(game, meaning == CONTROL_HELP ? open_help : open_inspector);
    } else if (meaning == CONTROL_VIEW) {
        show_bot_log(&game->referee);
    } else if (meaning == CONTROL_BACK) {
        tr_text_clear(&game->shown.message); /* it may be covering some of the panel */
    } else if (meaning == CONTROL_JUMP && can_skip_to_end(game)) {
        game->shown.is_skipping = !game->shown.is_skipping;
        game->paused = false;
    } else if (meaning == CONTROL_PHYSICS && tr_count_seats(game->match, TR_HUMAN) == 0) {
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
    if (meaning == CONTROL_RESIGN && offer_to_go_on_without(game)) {
        return;
    }
    if (key.code == INPUT_SPACE || key.code == INPUT_ENTER) {
        game->hurried_at = key.code == INPUT_SPACE ? key.arrived : game->hurried_at;
        end_pause(game);
    } else if ((meaning < PLAYER_CONTROL_COUNT || meaning == CONTROL_RESIGN ||
                meaning == CONTROL_OFFER_DRAW) &&
               person >= 0 && !game->paused) {
        keep_early_key(game, key);
    } else {
        take_common_key(game, meaning);
    }
}

/* False to leave. */
static bool take_key(session *game, keypress key)
{
    const control meaning = meaning_for_player(key, game->shown.state.player);
    if (key.code == INPUT_QUIT || meaning == CONTROL_LEAVE) {
        return false;
    }
    if (game->shown.state.winner != TR_STILL_PLAYING) {
        const end_response response = take_key_after_the_end(game, key);
        if (response == END_KEY_UNUSED) {
            take_common_key(game, meaning_of(key));
        }
        return response != END_LEAVE;
    }
    if (!is_persons_turn(game)) {
        take_key_on_anothers_turn(game, key);
    } else if (key.code == INPUT_CLICK || key.code == INPUT_RIGHT_CLICK) {
        take_click(game, key);
    } else if (meaning < PLAYER_CONTROL_COUNT) {
        take_players_key(game, meaning, key);
    } else if (meaning == CONTROL_RESIGN || meaning == CONTROL_OFFER_DRAW) {
        declare(game, meaning == CONTROL_RESIGN ? TR_RESIGN : TR_OFFER_DRAW);
    } else {
        take_common_key(game, meaning);
    }
    return true;
}

static void play_session(net_link *link, const tr_referee *referee, journal *log,
                         const char *notice)
{
    session game = {.link = link};
    game.picture = (painter){draw_game, &game};
    session_begin(&game, referee, log, notice);
    watch_link(&game);
    restart_pause(&game);
    for (bool staying = true; staying;) {
        const int timeout = run_referee(&game);
        review_if_over(&game);
        follow_link(&game);
        const keypress key = wait_for_key(game.picture, timeout);
        staying = key.code == INPUT_TIMEOUT || key.code == INPUT_WOKEN || take_key(&game, key);
    }
    stop_watching_link(&game);
    leave_match(&game);
}

void play_seated(const tr_referee *referee, journal *log, const char *notice)
{
    play_session(NULL, referee, log, notice);
}

void play_linked(net_link *link, const tr_referee *referee, journal *log)
{
    play_session(link, referee, log, "");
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
    if (seat_players((painter){draw_nothing, NULL}, &referee)) {
        play_seated(&referee, log, notice);
    } else {
        journal_close(log);
        tr_match_free(match);
    }
}

tr_match *match_on_map(const tr_map *map, const tr_options *options, tr_error *error)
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
    tr_match *match = match_on_map(map, options, &error);
    if (match == NULL) {
        tell_error(behind, _("No game"), NULL, &error);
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
        tell_error(behind, _("That game cannot go on"), path, &error);
        return;
    }
    ui_play(match, log, notice.message);
}
