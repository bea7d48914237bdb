/* The winner, the score, each player's figures, the best shot, and what to do next. */
#include "ui/screens/play/end_of_game.h"

#include "core/referee/series.h"
#include "system/store/scores.h"
#include "teaching/explain/labels.h"
#include "ui/arena/sprites.h"
#include "ui/arena/tank_sprite.h"
#include "ui/board/board_drawing.h"
#include "ui/board/panel.h"
#include "ui/settings/settings.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

typedef enum {
    CHOICE_NEXT_LEVEL,
    CHOICE_NEXT_GAME,
    CHOICE_REPLAY,
    CHOICE_BEST_SHOT,
    CHOICE_LEAVE,
    CHOICE_COUNT,
} victory_choice;

typedef enum {
    FIGURE_NAME,
    FIGURE_ACCURACY,
    FIGURE_DAMAGE,
    FIGURE_BANK_SHOTS,
    FIGURE_TALLY,
    FIGURE_COUNT,
} figure;

enum {
    LABEL_WIDTH = 12,
    WIDEST_COLUMN = 10,
    SMALL_CUP_ROWS = 4,
    LARGE_CUP_ROWS = 6,
    /* The score, the figures, the choices, the gaps between them, and a little of the log. */
    ROWS_BELOW_WINNER = 17,
};

/* Those on offer, in order. Returns how many. */
static int list_victory_choices(const session *game, victory_choice choices[CHOICE_COUNT])
{
    const bool has_next_level = game->driver->link == NULL && tr_beaten_level(game->match) >= 0;
    int count = 0;
    for (victory_choice choice = 0; choice < CHOICE_COUNT; choice++) {
        if ((choice != CHOICE_BEST_SHOT || game->ending.figures.best_shot >= 0) &&
            (choice != CHOICE_NEXT_LEVEL || has_next_level)) {
            choices[count++] = choice;
        }
    }
    return count;
}

/* As large as fits in `rows`. False if it does not fit at all. */
static bool draw_big_line(rect *room, int rows, ink colour, const char *text)
{
    for (int size = 2; size > 0 && big_text_can_show(text); size--) {
        const rect extent = big_text_size(text, size);
        if (extent.width <= room->width && extent.height <= rows) {
            take_rows(room, extent.height < rows ? 1 : 0);
            const rect place = centred(take_rows(room, extent.height), extent.width, extent.height);
            draw_big_text(place.x, place.y, size, colour, text);
            take_rows(room, extent.height + 2 < rows ? 1 : 0);
            return true;
        }
    }
    return false;
}

static bool wins_match(const session *game)
{
    const tr_series *series = &game->match->series;
    return series->first_to > 1 && tr_series_winner(series, game->shown.state.winner) >= 0;
}

/* A square picture, `rows` high, in the middle of `room`. */
static bool draw_cup(rect room, int rows, const session *game)
{
    return paint_subject(
        pixels_of(centred(room, 2 * rows, rows)), SPRITE_CUP, 0,
        (sprite_pose){.colour = side_ink(&game->match->map, game->shown.state.winner)});
}

/* The banner says it too, so this gives way to a message. */
static void draw_winner(rect *room, const session *game)
{
    const int32_t winner = game->shown.state.winner;
    const int message_rows = wrapped_height(room->width, tr_text_string(&game->shown.message));
    int rows = room->height - ROWS_BELOW_WINNER - tr_max(0, message_rows - 2);
    if (winner == TR_DRAW) {
        draw_big_line(room, rows, INK_TEXT, C_("title", "Draw"));
        return;
    }
    const ink colour = side_ink(&game->match->map, winner);
    const int cup_rows = rows >= LARGE_CUP_ROWS * 3 / 2 ? LARGE_CUP_ROWS : SMALL_CUP_ROWS;
    if (wins_match(game) && rows >= cup_rows &&
        draw_cup((rect){room->x, room->y, room->width, cup_rows}, cup_rows, game)) {
        take_rows(room, cup_rows);
        rows -= cup_rows;
    }
    if (!draw_big_line(room, rows, colour, tr_short_player_name(game->match, winner).text)) {
        draw_big_line(room, rows, colour, tr_phrase_of("P%d", (int)winner + 1).text);
    }
}

static tr_phrase value_of(const session *game, figure which, int32_t player, int width)
{
    const tr_shooting *own = &game->ending.figures.players[player];
    const tr_phrase name = tr_short_player_name(game->match, player);
    const int percent = (int)lround(100.0 * own->hits / tr_max(1, own->shots));
    switch (which) {
    case FIGURE_NAME:
        return width >= 4 || string_width(name.text) <= width
                   ? name
                   : tr_phrase_of("P%d", (int)player + 1);
    case FIGURE_ACCURACY:
        return own->shots == 0
                   ? tr_phrase_of("-")
                   : tr_phrase_of(width >= (percent < 100 ? 3 : 4) ? "%d%%" : "%d", percent);
    case FIGURE_DAMAGE:
        return tr_phrase_of("%d", (int)own->damage);
    case FIGURE_BANK_SHOTS:
        return tr_phrase_of("%d", (int)own->bank_shots);
    default:
        return tr_phrase_of("%d", (int)game->ending.tally[player]);
    }
}

static void draw_figure(rect row, const session *game, figure which)
{
    /* TRANSLATORS: rows of a table, in 12 columns. The last is all the wins against these players.
     */
    static const char *const labels[FIGURE_COUNT] = {NULL, N_("Accuracy"), N_("Damage"),
                                                     N_("Bank shots"), N_("Head to head")};
    const tr_map *map = &game->match->map;
    const int count = tr_count_players(map);
    const int width = tr_clamp((row.width - LABEL_WIDTH) / count, 3, WIDEST_COLUMN);
    rect cell = {row.x + row.width - count * width, row.y, width, 1};
    if (which != FIGURE_NAME) {
        draw_fitted(row.x, row.y, cell.x - row.x, plain(INK_DIM), _(labels[which]));
    }
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (tr_team_size(map, player) > 0) {
            const int gap = which == FIGURE_NAME ? 1 : 0;
            draw_right_aligned((rect){cell.x + gap, cell.y, width - gap, 1},
                               (style){side_ink(map, player), INK_KEEP, which == FIGURE_NAME},
                               value_of(game, which, player, width - 1).text);
            cell.x += width;
        }
    }
}

static void draw_score(rect *room, const session *game)
{
    const tr_match *match = game->match;
    int32_t score[TR_MAX_PLAYERS];
    tr_series_score(&match->series, game->shown.state.winner, score);
    draw_centred(take_rows(room, 1), bold(INK_TEXT), score_in_words(&match->map, score).text);
    draw_centred(take_rows(room, 1), plain(INK_DIM),
                 tr_phrase_of(match->undo_used ? _("Round %d, undo used") : _("Round %d"),
                              (int)game->shown.state.round)
                     .text);
}

static tr_phrase label_of(const session *game, victory_choice choice)
{
    if (choice == CHOICE_NEXT_LEVEL) {
        const tr_level beaten = game->match->seats[tr_beaten_level(game->match)];
        /* TRANSLATORS: in 21 columns; %s is the computer's next level. */
        return tr_phrase_of(_("Take on %s"), tr_seat_label(beaten + 1));
    }
    const tr_series *series = &game->match->series;
    const bool goes_on = tr_series_goes_on(series, game->shown.state.winner);
    /* TRANSLATORS: the choices after a game, in 21 columns. */
    const char *labels[CHOICE_COUNT] = {
        [CHOICE_NEXT_GAME] = goes_on || game->driver->varies_brawls ? _("Next game") : _("Rematch"),
        _("Watch the replay"),
        _("Watch the best shot"),
        _("Leave")};
    return tr_phrase_of("%s", labels[choice]);
}

/* Returns the room that is left. */
static rect draw_outcome(rect panel, const session *game)
{
    rect room = panel;
    draw_winner(&room, game);
    draw_score(&room, game);
    const bool has_rebounds = tr_rule_value(&game->match->setup, TR_RULE_RICOCHET) > 0;
    for (figure which = 0; which < FIGURE_COUNT; which++) {
        if ((which != FIGURE_BANK_SHOTS || has_rebounds) &&
            (which != FIGURE_TALLY || game->ending.has_tally)) {
            draw_figure(take_rows(&room, 1), game, which);
        }
    }
    take_rows(&room, 1);
    return room;
}

/* For an animation, when a key would not do what the choices say. */
static void draw_victory_without_choices(rect panel, const session *game)
{
    rect room = draw_outcome(panel, game);
    draw_log(&room, room, &game->shown, "");
    draw_animation_footer();
}

static void draw_choice(const void *subject, list_row row)
{
    victory_choice choices[CHOICE_COUNT];
    list_victory_choices(subject, choices);
    draw_fitted(row.area.x + 2, row.area.y, row.area.width - 2,
                draw_list_row(row.area, row.is_selected),
                label_of(subject, choices[row.index]).text);
}

void draw_victory(rect panel, const session *game)
{
    rect room = draw_outcome(panel, game);
    victory_choice choices[CHOICE_COUNT];
    const int count = list_victory_choices(game, choices);
    draw_list(take_rows(&room, count),
              (list_view){count, game->ending.choice, draw_choice, game, NULL});
    mouse_rows_are_buttons();
    take_rows(&room, room.height > 6 ? 1 : 0);
    draw_log(&room, room, &game->shown, "");
    draw_footer(
        tr_count_seats(game->match, TR_HUMAN) > 0
            ? _("{↑↓} choose  {Enter} confirm  {undo} undo  {inspect} inspect  {help} help  "
                "{leave} leave")
            : _("{↑↓} choose  {Enter} confirm  {inspect} inspect  {help} help  {leave} leave"));
}

/* The best shot, and the keys */

enum {
    /* Time to take in the result, and then the scene before and after the best shot. */
    RESULT_MS = 1400,
    SCENE_MS = 800,
    CELEBRATION_MS = 2600,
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

typedef struct {
    const session *game;
    double progress;
} celebration;

/* Fireworks, and a cup that rises into the middle of the arena. */
static void draw_celebration(const void *subject)
{
    const celebration *party = subject;
    const session *game = party->game;
    const board_layout layout = draw_board(&game->shown, tr_match_label(game->match).text);
    rect stage = layout.seen.area;
    draw_fireworks(stage, side_ink(&game->match->map, game->shown.state.winner), party->progress);
    const rect old = canvas_clip(stage);
    stage.y += (int)(stage.height * pow(fmax(0, 1 - 4 * party->progress), 2));
    draw_cup(stage, LARGE_CUP_ROWS * tr_max(1, stage.height / 18), game);
    canvas_unclip(old);
    draw_victory_without_choices(layout.panel, game);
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

bool review_if_over(session *game)
{
    const int32_t winner = game->shown.state.winner;
    if (winner == TR_STILL_PLAYING || game->ending.is_ready) {
        game->ending.is_ready = winner != TR_STILL_PLAYING;
        return false;
    }
    recap *ending = &game->ending;
    *ending = (recap){.is_ready = true, .figures = tr_statistics_of(&game->match->history)};
    ending->has_tally = read_head_to_head(game->match, ending->tally);
    celebration party = {.game = game};
    if (wins_match(game) &&
        !animate((painter){draw_celebration, &party}, CELEBRATION_MS, &party.progress)) {
        return true;
    }
    /* If the last shot was the best, it has only just been seen. */
    const int32_t best = ending->figures.best_shot;
    double progress = 0;
    if (best >= 0 && best < game->match->history.played - 1 && animation_ms(RESULT_MS) > 0 &&
        animate((painter){draw_result, game}, RESULT_MS, &progress)) {
        show_best_shot(game);
    }
    return true;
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
    case CHOICE_NEXT_LEVEL:
        ask_for_next_level(game->driver);
        return END_KEY_USED;
    case CHOICE_NEXT_GAME:
        ask_for_next_game(game->driver);
        return END_KEY_USED;
    case CHOICE_REPLAY:
        game->watch_replay(game->match);
        return END_KEY_USED;
    case CHOICE_BEST_SHOT:
        show_best_shot(game);
        return END_KEY_USED;
    default:
        return END_LEAVE;
    }
}
