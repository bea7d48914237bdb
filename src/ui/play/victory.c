/* The winner, the score and what to do next. */
#include "ui/play/victory.h"

#include <stdio.h>

#include "ui/base/big_text.h"
#include "ui/base/widgets.h"
#include "ui/play/board_drawing.h"
#include "ui/play/panel.h"

static void draw_big_line(rect *room, int size, ink colour, const char *text)
{
    const rect extent = big_text_size(text, size);
    const rect place = centred(take_rows(room, extent.height), extent.width, extent.height);
    draw_big_text(place.x, place.y, size, colour, text);
}

static void draw_winner(rect *room, const session *game)
{
    const int32_t winner = game->shown.state.winner;
    const bool roomy = room->width >= 38 && room->height >= 30;
    take_rows(room, room->height >= 22 ? 1 : 0);
    if (winner == TR_DRAW) {
        draw_big_line(room, 1, INK_TEXT, "DRAW");
        take_rows(room, 1);
        return;
    }
    const ink colour = side_ink(&game->match->map, winner);
    const char name[] = {'P', (char)('1' + winner), '\0'};
    draw_big_line(room, canvas_can_paint() && !roomy ? 1 : 2, colour, name);
    if (canvas_can_paint() || roomy) {
        take_rows(room, roomy ? 1 : 0);
        draw_big_line(room, roomy ? 2 : 1, colour, "WINS");
    }
    take_rows(room, 1);
}

void draw_victory(rect panel, const session *game)
{
    static const char *const choices[CHOICE_COUNT] = {"Rematch", "Watch the replay", "Leave"};
    const tr_match *match = game->match;
    rect room = panel;
    draw_winner(&room, game);

    int32_t score[TR_MAX_PLAYERS];
    session_score(game, score);
    draw_centred(take_rows(&room, 1), bold(INK_TEXT), score_in_words(&match->map, score).text);
    char words[40];
    snprintf(words, sizeof words, "Round %d%s", (int)game->shown.state.round,
             match->undo_used ? ", undo used" : "");
    draw_centred(take_rows(&room, 1), plain(INK_DIM), words);

    take_rows(&room, 1);
    for (int choice = 0; choice < CHOICE_COUNT; choice++) {
        const rect row = centred(take_rows(&room, 1), 20, 1);
        canvas_text(row.x + 2, row.y, draw_list_row(row, choice == game->choice), choices[choice]);
    }
    take_rows(&room, 1);
    draw_log(&room, room, &game->shown, "");
}
