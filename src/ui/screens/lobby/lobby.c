/* For a host, the lines to pass on and who has come. For a guest, the call to the host. */
#include "ui/screens/lobby/lobby.h"

#include <stdio.h>

#include "system/net/guest.h"
#include "system/net/host.h"
#include "teaching/explain/labels.h"
#include "ui/arena/tank_sprite.h"
#include "ui/widgets/dialogs.h"

enum {
    LOBBY_WIDTH = 72
};

/* Returns the rows that it takes, as the next two do. */
static int draw_seat(rect room, const game_driver *game, int32_t player)
{
    const bool is_here = !has_player(game->link->absent, player);
    const int x = draw_fitted(room.x, room.y, room.width / 2,
                              bold(side_ink(&game->referee.match->map, player)),
                              tr_player_name(game->referee.match, player).text);
    draw_fitted(x + 2, room.y, room.x + room.width - x - 2, plain(is_here ? INK_GOOD : INK_DIM),
                is_here ? _("has joined") : _("has not joined yet"));
    tr_text line = {0};
    add_join_line(&line, game->link, player);
    const int rows =
        draw_wrapped((rect){room.x + 2, room.y + 1, room.width - 2, room.height},
                     is_here ? plain(INK_DIM) : bold(INK_ACCENT), tr_text_string(&line));
    tr_text_free(&line);
    return rows + 2;
}

static int draw_paragraph(rect room, ink colour, const char *text)
{
    return draw_wrapped(room, plain(colour), text) + 1;
}

static int draw_lobby_text(rect area, const game_driver *game)
{
    const uint32_t guests = players_seated_as(game->referee.match, TR_REMOTE);
    rect room = area;
    room.y += draw_paragraph(room, INK_TEXT,
                             (guests & (guests - 1)) == 0
                                 ? _("Pass this line on. Your guest types it in another terminal.")
                                 : _("Pass each line on to its player, who types it in another "
                                     "terminal."));
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        room.y += has_player(guests, player) ? draw_seat(room, game, player) : 0;
    }
    room.y += draw_paragraph(
        room, INK_DIM,
        is_open_to_network(game->link)
            ? _("Anyone on your network who has the line can join. The link is not encrypted.")
            : _("Only people on this machine can join. To let in others, open the game to the "
                "network as you set it up, or add --listen 0.0.0.0 to the command."));
    if (game->is_unsaved) {
        room.y += 1 + wrapped_printf(room, plain(INK_BAD),
                                     _("The game goes on, but is not being saved: %s."),
                                     game->save_error.message);
    }
    return room.y - area.y - 1;
}

static void draw_lobby(const void *subject)
{
    const game_driver *game = subject;
    const rect old = canvas_clip((rect){0});
    const int rows = draw_lobby_text((rect){0, 0, LOBBY_WIDTH, body_area().height}, game);
    canvas_unclip(old);
    draw_lobby_text(centred(body_area(), LOBBY_WIDTH, tr_min(rows, body_area().height)), game);
    draw_title(_("Waiting for guests"), game->referee.match->map.name);
    draw_footer(_("{Enter} start without waiting  {Esc} cancel"));
    /* With the mouse reported to the game, dragging would not select the line. */
    leave_mouse_to_terminal();
}

/* False if it was cancelled. */
static bool show_lobby(const game_driver *game)
{
    while (game->link->awaited != 0) {
        const keypress key = wait_for_key((painter){draw_lobby, game}, NO_TIMEOUT);
        if (closes_screen(key) || (meaning_of(key) == CONTROL_CONFIRM && !is_held_down(key))) {
            return !closes_screen(key);
        }
    }
    ring_bell();
    return true;
}

bool wait_for_guests(game_driver *game)
{
    const bool is_new = journal_path(game->log) == NULL;
    save_game(game);
    const bool begins = show_lobby(game);
    /* A game that never began leaves nothing behind, unless a signal cut the wait short. */
    if (!begins && is_new && journal_path(game->log) != NULL && stop_signal() == 0) {
        forget_invitation(journal_path(game->log));
        remove(journal_path(game->log));
    }
    return begins;
}

static void draw_joining(const void *subject)
{
    tr_text line = {0};
    add_own_join_line(&line, subject);
    const rect middle = centred(body_area(), body_area().width, 3);
    draw_centred((rect){0, middle.y, middle.width, 1}, bold(INK_TEXT), _("Calling the host…"));
    draw_centred((rect){0, middle.y + 2, middle.width, 1}, plain(INK_DIM), tr_text_string(&line));
    draw_title(_("Join a game"), "");
    draw_footer(_("{Esc} cancel"));
    tr_text_free(&line);
}

bool wait_for_host(game_driver *game, const char *record_path, tr_error *error)
{
    while (receive_game(game, record_path, error)) {
        if (game->referee.match != NULL ||
            closes_screen(wait_for_key((painter){draw_joining, game->link}, NO_TIMEOUT))) {
            return true;
        }
    }
    return false;
}
