/* The end screen's keys. It is drawn in victory.c. */
#include "ui/screens/play/end_of_game.h"

#include "core/referee/series.h"
#include "system/store/scores.h"
#include "ui/screens/play/board_drawing.h"
#include "ui/screens/play/replay.h"
#include "ui/screens/play/turns.h"
#include "ui/screens/play/victory.h"
#include "ui/term/settings.h"
#include "ui/widgets/dialogs.h"

enum {
    /* Time to take in the result, and then the scene before and after the best shot. */
    RESULT_MS = 1400,
    SCENE_MS = 800,
};

typedef struct {
    const session *game;
    board shown;
    tr_phrase caption;
} flashback;

static void draw_flashback(const void *subject)
{
    const flashback *past = subject;
    const board_layout layout = draw_board(&past->shown, "");
    draw_banner(&past->game->shown, past->caption.text);
    draw_victory_without_choices(layout.panel, past->game);
}

static void draw_result(const void *subject)
{
    const session *game = subject;
    draw_victory_without_choices(draw_board(&game->shown, tr_match_label(game->match).text).panel,
                                 game);
}

static void show_best_shot(session *game)
{
    tr_history *history = &game->match->history;
    const int32_t end = history->played;
    const int32_t index = game->ending.figures.best_shot;
    tr_outcome shot;
    recall_outcome(history, index, &shot);
    tr_history_seek(history, index);
    flashback past = {.game = game};
    past.caption =
        tr_phrase_of(_("The best shot: %s, in round %d"),
                     tr_player_name(game->match, shot.player).text, (int)history->now.round);
    board_init(&past.shown, game->match);
    tr_drive_range_free(&past.shown.range);
    const painter picture = {draw_flashback, &past};
    double progress = 0;
    if (animate(picture, SCENE_MS, &progress)) {
        tr_history_seek(history, index + 1);
        const bool was_watched = board_show_action(&past.shown, picture, &shot);
        tr_drive_range_free(&past.shown.range);
        /* With animation off, the picture after the shot stays until a key is pressed. */
        if (animation_ms(SCENE_MS) == 0) {
            wait_for_key(picture, NO_TIMEOUT);
        } else if (was_watched) {
            animate(picture, SCENE_MS, &progress);
        }
    }
    board_free(&past.shown);
    tr_history_seek(history, end);
}

void review_if_over(session *game)
{
    const int32_t winner = game->shown.state.winner;
    if (winner == TR_STILL_PLAYING || game->ending.is_ready) {
        game->ending.is_ready = winner != TR_STILL_PLAYING;
        return;
    }
    recap *ending = &game->ending;
    *ending = (recap){.is_ready = true, .figures = tr_statistics_of(&game->match->history)};
    ending->has_tally = read_head_to_head(game->match, ending->tally);
    if (winner >= 0) {
        ending->tally[winner]++;
    }
    /* If the last shot was the best, it has only just been seen. */
    const int32_t best = ending->figures.best_shot;
    double progress = 0;
    if (best >= 0 && best < game->match->history.played - 1 && animation_ms(RESULT_MS) > 0 &&
        animate((painter){draw_result, game}, RESULT_MS, &progress)) {
        show_best_shot(game);
    }
}

static void start_next_game(session *game)
{
    tr_error error;
    tr_referee referee = {.match = tr_next_game(game->match, &error)};
    if (referee.match == NULL) {
        tell_error(game->picture, _("No rematch"), NULL, &error);
    } else if (seat_players(game->picture, &referee)) {
        session_end(game);
        session_begin(game, &referee, NULL, "");
        restart_pause(game);
    } else {
        tr_match_free(referee.match);
    }
}

end_response take_key_after_the_end(session *game, keypress key)
{
    victory_choice choices[CHOICE_COUNT];
    const int count = list_victory_choices(game, choices);
    if (key.code == INPUT_ESCAPE) {
        return END_LEAVE;
    }
    if (key.code != INPUT_ENTER) {
        return move_in_list(key, count, &game->ending.choice) ? END_KEY_USED : END_KEY_UNUSED;
    }
    if (is_held_down(key)) {
        return END_KEY_USED; /* It fired the winning shot, and has not been let go. */
    }
    switch (choices[game->ending.choice]) {
    case CHOICE_NEXT_GAME:
        if (game->link != NULL) {
            agree_to_next_game(game->link, game->match);
        } else {
            start_next_game(game);
        }
        return END_KEY_USED;
    case CHOICE_REPLAY:
        watch_replay(game->match, "");
        return END_KEY_USED;
    case CHOICE_BEST_SHOT:
        show_best_shot(game);
        return END_KEY_USED;
    default:
        return END_LEAVE;
    }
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

void leave_match(session *game)
{
    if (is_between_games(game->match)) {
        start_next_game(game);
    }
    session_end(game);
}
