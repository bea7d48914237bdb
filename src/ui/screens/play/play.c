/* The play screen as a front end of the driver: a frame out, and keys and clicks in. */
#include "ui/screens/play/play.h"

#include "core/referee/series.h"
#include "system/os/clock.h"
#include "teaching/explain/labels.h"
#include "ui/board/board.h"
#include "ui/board/board_drawing.h"
#include "ui/board/panel.h"
#include "ui/screens/play/aiming.h"
#include "ui/screens/play/bot_pane.h"
#include "ui/screens/play/end_of_game.h"
#include "ui/screens/play/mission.h"
#include "ui/screens/play/pointing.h"
#include "ui/screens/play/remote.h"
#include "ui/screens/play/tips.h"
#include "ui/screens/play/turns.h"
#include "ui/shared/game_help.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

enum {
    /* Presses this close together are one run of impatience. */
    REPEATED_PRESS_MS = 400,
};

/* The frame */

/* The most needed come first, since those that do not fit are left out. */
static void draw_game_footer(const session *game)
{
    const tr_match *match = game->match;
    const int32_t player = game->shown.state.player;
    const bool plays = next_person(game) >= 0;
    if (plays && game->shown.moving.outcome != NULL) {
        draw_animation_footer();
        return;
    }
    const bool has_people = tr_count_seats(match, TR_HUMAN) > 0;
    const bool misses_mover = waits_for_absent_guest(game, player);
    const bool can_redo =
        game->driver->link == NULL && match->history.played < match->history.count;
    const char *const hints[] = {
        has_people     ? NULL
        : game->paused ? _("{pause} go on")
                       : _("{pause} pause"),
        misses_mover ? _("{resign} stop waiting") : NULL,
        can_skip_to_end(game) ? _("{jump} skip to the end") : NULL,
        plays && tr_rule_value(&match->setup, TR_RULE_CREDITS) > 0 ? _("{end-turn} end turn")
                                                                   : NULL,
        plays && tr_team_size(&match->map, player) > 1 ? _("{next-tank} tank") : NULL,
        has_bot(&game->driver->referee) ? _("{view} bot's log") : NULL,
        has_people && !is_cut_off(game) ? _("{undo} undo") : NULL,
        can_redo ? _("{redo} redo") : NULL,
        match->practice               ? _("{hint} hint  {threats} threats")
        : plays && tr_has_aids(match) ? _("{threats} threats")
                                      : NULL,
        _("{help} help  {leave} leave  {inspect} inspect"),
        plays && !misses_mover ? _("{resign} resign  {draw} offer a draw") : NULL,
        _("{zoom} zoom"),
    };
    draw_footer_of(player, hints, TR_COUNT_OF(hints));
}

static void draw_game(const void *subject)
{
    const session *game = subject;
    const board *shown = &game->shown;
    if (game->attempt != NULL) {
        draw_mission(game);
        return;
    }
    const board_layout layout =
        draw_board(shown, game->paused ? _("Paused") : linked_label(game).text);
    if (game->ending.is_ready && shown->state.winner != TR_STILL_PLAYING) {
        draw_victory(layout.panel, game);
        return;
    }
    offer_arena_to_mouse(game, layout.seen.area);
    rect room = layout.panel;
    draw_standings(&room, shown, game->match->series.wins);
    if (next_person(game) >= 0) {
        draw_choices(&room, shown);
    }
    draw_bot_pane(&room, &game->driver->referee);
    draw_log(&room, layout.panel, shown, _("Esc hides this"));
    draw_game_footer(game);
    draw_pointed_at(shown);
    draw_tip(shown, is_cut_off(game) ? "" : current_tip(shown));
}

/* Keys */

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
    const bool hurrying =
        key.code == INPUT_SPACE && key.arrived - game->hurried_at < REPEATED_PRESS_MS;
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
            play_action(game->driver, (tr_action){.kind = way});
        }
    } else if (meaning == CONTROL_FIRE || meaning == CONTROL_LOB) {
        aim_and_fire(game, meaning == CONTROL_FIRE ? TR_FIRE : TR_LOB, NULL);
    } else if (meaning == CONTROL_NEXT_TANK && next != tr_active_tank(state)) {
        play_action(game->driver, (tr_action){.kind = TR_CHOOSE,
                                              .number = tr_tank_number(&game->match->map, next)});
    } else if (meaning == CONTROL_END_TURN && tr_refusal_of(state, end) == TR_ALLOWED &&
               (!repeats_last_player(game, TR_END) || !is_held_down(key))) {
        play_action(game->driver, end);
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
        play_action(game->driver, (tr_action){.kind = kind});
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
    if (meaning == CONTROL_HINT && !game->match->practice) {
        board_say_only(&game->shown, _("Hints are for practice games and replays."));
    } else if (meaning == CONTROL_THREATS && !game->match->practice && !tr_has_aids(game->match)) {
        board_say_only(&game->shown, _("Threats are shown in games with credits and aids, in "
                                       "practice games and in replays."));
    } else if (meaning == CONTROL_UNDO) {
        undo(game);
    } else if (meaning == CONTROL_REDO) {
        redo(game);
    } else if (meaning == CONTROL_HELP || meaning == CONTROL_INSPECT) {
        open_over_game(game, meaning == CONTROL_HELP ? open_help : open_inspector);
    } else if (meaning == CONTROL_VIEW) {
        show_bot_log(&game->driver->referee);
    } else if (meaning == CONTROL_BACK) {
        tr_text_clear(&game->shown.message); /* it may be covering some of the panel */
    } else if (meaning == CONTROL_JUMP && can_skip_to_end(game)) {
        game->shown.is_skipping = !game->shown.is_skipping;
        game->paused = false;
    } else if (meaning == CONTROL_PAUSE && tr_count_seats(game->match, TR_HUMAN) == 0) {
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
    if (key.code == INPUT_QUIT) {
        return false;
    }
    if (meaning == CONTROL_LEAVE) {
        return game->attempt != NULL && !may_leave_mission(game);
    }
    follow_pointer(&game->shown, key);
    if (key.code == INPUT_POINT) {
        return true;
    }
    const end_response taken = game->attempt != NULL ? take_mission_key(game, key) : END_KEY_UNUSED;
    if (taken != END_KEY_UNUSED) {
        return taken != END_LEAVE;
    }
    if (game->shown.state.winner != TR_STILL_PLAYING) {
        const end_response response =
            game->attempt != NULL ? taken : take_key_after_the_end(game, key);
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

/* The driver's front end */

static void enter_game(void *context, int32_t known)
{
    (void)known;
    session_begin(context);
    restart_pause(context);
}

static void leave_game(void *context)
{
    session_end(context);
}

static bool holds_game(void *context)
{
    const session *game = context;
    return game->driver->is_in_background ? game->paused : is_pausing(game);
}

static void show_change(void *context, tr_step step, const tr_state *before,
                        const tr_outcome *outcome)
{
    count_result(context);
    show_step(context, step, before, outcome);
}

static void hear_link(void *context)
{
    session *game = context;
    if (game->driver->is_in_background) {
        count_result(game);
    }
    /* The end screen may have the history at an earlier turn, and so would be misread. */
    if (game->driver->is_in_background || game->match->history.played == game->shown.played) {
        tell_link_news(game);
    }
}

static void explain_no_rematch(void *context, const tr_error *error)
{
    const session *game = context;
    tell_error(game->picture, _("No rematch"), NULL, error);
}

static int timeout_for(const session *game, int64_t deadline)
{
    if (game->driver->referee.is_held && game->pause_ends < deadline) {
        deadline = game->pause_ends;
    }
    const int64_t now = milliseconds_now();
    return deadline == NO_DEADLINE ? NO_TIMEOUT : deadline > now ? (int)(deadline - now) : 0;
}

static bool is_between_games(const tr_match *match)
{
    const int32_t winner = match->history.now.winner;
    bool is_between = winner != TR_STILL_PLAYING && tr_series_goes_on(&match->series, winner);
    /* A record cannot bring back a bot or a remote player. */
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        is_between = is_between && match->seats[player] < TR_LEVEL_COUNT;
    }
    return is_between;
}

static bool wait_for_players(void *context, tr_step step, int64_t deadline)
{
    session *game = context;
    if (goes_straight_on(game, step)) {
        return true;
    }
    tell_link_news(game);
    /* The referee must be polled again after either of these, which may have waited for long. */
    const bool has_asked =
        (step == TR_STEP_WAITING || step == TR_STEP_OVER) && ask_open_question(game);
    const bool has_reviewed = game->attempt != NULL ? review_mission(game) : review_if_over(game);
    const keypress key =
        wait_for_key(game->picture, has_asked || has_reviewed ? 0 : timeout_for(game, deadline));
    const bool stays = key.code == INPUT_TIMEOUT || key.code == INPUT_WOKEN || take_key(game, key);
    game->drawn_at = milliseconds_now();
    if (!stays && is_between_games(game->match)) {
        ask_for_next_game(game->driver); /* which saves it, for `resume` to find */
    }
    return stays;
}

static void run_session(session *game)
{
    static const front_end screen = {.enter = enter_game,
                                     .leave = leave_game,
                                     .holds = holds_game,
                                     .show = show_change,
                                     .wait = wait_for_players,
                                     .hear_link = hear_link,
                                     .fail = explain_no_rematch};
    game->picture = (painter){draw_game, game};
    run_game(game->driver, &screen, game);
    clear_link_news(game);
}

void play_screen(game_driver *driver, const char *notice, void (*watch_replay)(tr_match *match))
{
    run_session(&(session){.driver = driver, .watch_replay = watch_replay, .notice = notice});
}

bool mission_screen(tr_mission *mission, tr_proof *proof, bool has_next)
{
    tr_error error;
    game_driver driver = {.referee.match = tr_start_mission(mission, &error)};
    mission_attempt attempt = {.mission = mission, .proof = proof, .has_next = has_next};
    const bool is_puzzle = mission->kind == TR_PUZZLE;
    if (driver.referee.match != NULL && seat_players(&driver, &error)) {
        /* The pause is what makes a puzzle's enemies stand still. */
        run_session(&(session){.driver = &driver,
                               .attempt = &attempt,
                               .notice = is_puzzle ? "" : mission->brief,
                               .paused = is_puzzle});
    } else {
        tell_error(title_alone(_("Missions")), _("No game"), NULL, &error);
    }
    close_game(&driver);
    return attempt.wants_next;
}
