/* The board, the panel and the footer of a game, while it goes on and after it. */
#include "ui/screens/play/play_picture.h"

#include "ui/screens/play/board_drawing.h"
#include "ui/screens/play/bot_pane.h"
#include "ui/screens/play/end_of_game.h"
#include "ui/screens/play/panel.h"
#include "ui/screens/play/remote.h"
#include "ui/screens/play/tips.h"
#include "ui/widgets/widgets.h"

static void add_hint(tr_text *hints, bool applies, const char *hint)
{
    if (applies) {
        tr_text_printf(hints, "%s%s", hints->length > 0 ? "  " : "", hint);
    }
}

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
    tr_text hints = {0};
    add_hint(&hints, tr_count_seats(match, TR_HUMAN) == 0,
             game->paused ? _("{physics} go on") : _("{physics} pause"));
    const bool misses_mover = game->driver->link != NULL && !game->driver->link->is_guest &&
                              has_player(game->driver->link->absent, player);
    add_hint(&hints, misses_mover, _("{resign} stop waiting"));
    add_hint(&hints, can_skip_to_end(game), _("{jump} skip to the end"));
    add_hint(&hints, plays && tr_rule_value(&match->setup, TR_RULE_CREDITS) > 0,
             _("{end-turn} end turn"));
    add_hint(&hints, plays && tr_team_size(&match->map, player) > 1, _("{next-tank} tank"));
    add_hint(&hints, has_bot(&game->driver->referee), _("{view} bot's log"));
    add_hint(&hints, tr_count_seats(match, TR_HUMAN) > 0, _("{undo} undo"));
    add_hint(&hints, game->driver->link == NULL && match->history.played < match->history.count,
             _("{redo} redo"));
    add_hint(&hints, match->practice, _("{hint} hint  {threats} threats"));
    add_hint(&hints, true, _("{help} help  {leave} leave  {inspect} inspect"));
    add_hint(&hints, plays && !misses_mover, _("{resign} resign  {draw} offer a draw"));
    add_hint(&hints, true, _("{zoom} zoom"));
    draw_footer_for(player, tr_text_string(&hints));
    tr_text_free(&hints);
}

void draw_game(const void *subject)
{
    const session *game = subject;
    const board *shown = &game->shown;
    const board_layout layout =
        draw_board(shown, game->paused ? _("Paused") : linked_label(game).text);
    if (game->ending.is_ready && shown->state.winner != TR_STILL_PLAYING) {
        draw_victory(layout.panel, game);
        return;
    }
    mouse_area(layout.seen.area);
    rect room = layout.panel;
    draw_standings(&room, shown, game->match->series.wins);
    if (next_person(game) >= 0) {
        draw_choices(&room, shown);
    }
    draw_bot_pane(&room, &game->driver->referee);
    draw_log(&room, layout.panel, shown, _("Esc hides this"));
    draw_game_footer(game);
    draw_tip(shown, current_tip(shown));
}
