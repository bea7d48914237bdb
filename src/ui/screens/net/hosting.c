/* The host's lobby: the lines to pass on, and who has come. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/referee/local_seats.h"
#include "system/net/host.h"
#include "system/net/sockets.h"
#include "teaching/explain/labels.h"
#include "ui/arena/tank_sprite.h"
#include "ui/screens/net/net_screens.h"
#include "ui/screens/play/play.h"
#include "ui/widgets/dialogs.h"

enum {
    LOBBY_WIDTH = 72
};

typedef struct {
    const net_link *link;
    const tr_match *match;
    bool is_saved;
    tr_error save_error;
} lobby;

/* Returns the rows that it takes, as the next two do. */
static int draw_seat(rect room, const lobby *hall, int32_t player)
{
    const bool is_here = !has_player(hall->link->absent, player);
    const int x =
        draw_fitted(room.x, room.y, room.width / 2, bold(side_ink(&hall->match->map, player)),
                    tr_player_name(hall->match, player).text);
    draw_fitted(x + 2, room.y, room.x + room.width - x - 2, plain(is_here ? INK_GOOD : INK_DIM),
                is_here ? _("has joined") : _("has not joined yet"));
    tr_text line = {0};
    add_join_line(&line, hall->link, player);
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

static int draw_lobby_text(rect area, const lobby *hall)
{
    const uint32_t guests = players_seated_as(hall->match, TR_REMOTE);
    rect room = area;
    room.y += draw_paragraph(room, INK_TEXT,
                             (guests & (guests - 1)) == 0
                                 ? _("Pass this line on. Your guest types it in another terminal.")
                                 : _("Pass each line on to its player, who types it in another "
                                     "terminal."));
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        room.y += has_player(guests, player) ? draw_seat(room, hall, player) : 0;
    }
    room.y += draw_paragraph(
        room, INK_DIM,
        is_open_to_network(hall->link)
            ? _("Anyone on your network who has the line can join. The link is not encrypted.")
            : _("Only people on this machine can join. To let in others, open the game to the "
                "network as you set it up, or add --listen 0.0.0.0 to the command."));
    if (!hall->is_saved) {
        tr_text warning = {0};
        tr_text_printf(&warning, _("The game goes on, but is not being saved: %s."),
                       hall->save_error.message);
        room.y += draw_paragraph(room, INK_BAD, tr_text_string(&warning));
        tr_text_free(&warning);
    }
    return room.y - area.y - 1;
}

static void draw_lobby(const void *subject)
{
    const lobby *hall = subject;
    const rect old = canvas_clip((rect){0});
    const int rows = draw_lobby_text((rect){0, 0, LOBBY_WIDTH, body_area().height}, hall);
    canvas_unclip(old);
    draw_lobby_text(centred(body_area(), LOBBY_WIDTH, tr_min(rows, body_area().height)), hall);
    draw_title(_("Waiting for guests"), hall->match->map.name);
    draw_footer(_("{Enter} start without waiting  {Esc} cancel"));
    /* With the mouse reported to the game, dragging would not select the line. */
    leave_mouse_to_terminal();
}

/* False if it was cancelled. */
static bool wait_for_guests(const lobby *hall)
{
    while (hall->link->awaited != 0) {
        const keypress key = wait_for_key((painter){draw_lobby, hall}, NO_TIMEOUT);
        if (closes_screen(key) || (meaning_of(key) == CONTROL_CONFIRM && !is_held_down(key))) {
            return !closes_screen(key);
        }
    }
    ring_bell();
    return true;
}

void ui_host(net_link *link, tr_referee *referee, journal *log)
{
    const bool is_new = journal_path(log) == NULL;
    lobby hall = {.link = link, .match = referee->match};
    hall.is_saved = save_linked_game(link, log, referee->match, &hall.save_error);
    if (wait_for_guests(&hall)) {
        play_linked(link, referee, log);
        return;
    }
    /* A game that never began leaves nothing behind, unless a signal cut the wait short. */
    if (is_new && journal_path(log) != NULL && stop_signal() == 0) {
        forget_invitation(journal_path(log));
        remove(journal_path(log));
    }
    tr_close_seats(referee->seats);
    journal_close(log);
    tr_match_free(referee->match);
}

/* Frees the match and the journal. Either is NULL if `error` is set already. */
static void host_match(painter behind, tr_match *match, journal *log, const invitation *wanted,
                       tr_error *error)
{
    tr_referee referee = {.match = match};
    net_link *link = log != NULL ? open_host(match, wanted, error) : NULL;
    if (link != NULL && seat_link(link, &referee, true, error)) {
        ui_host(link, &referee, log);
    } else {
        tell_error(behind, _("No game"), NULL, error);
        tr_close_seats(referee.seats);
        journal_close(log);
        tr_match_free(match);
    }
    close_link(link);
}

void host_map(painter behind, const tr_map *map, const tr_options *options, bool is_on_network)
{
    tr_error error;
    tr_match *match = match_on_map(map, options, &error);
    journal *log = NULL;
    if (match != NULL && players_seated_as(match, TR_REMOTE) == 0) {
        tr_error_set(&error, 0, _("no seat is left for a guest; set a player to 'remote'"));
    } else if (match != NULL) {
        match->started = time(NULL);
        log = journal_create(NULL, &error);
    }
    invitation wanted = usual_invitation();
    if (is_on_network) {
        wanted.listening = (tr_endpoint){EVERY_NETWORK, USUAL_PORT};
    }
    host_match(behind, match, log, &wanted, &error);
}

bool offer_hosted_game(painter behind)
{
    char *path = find_hosted_game();
    const bool goes_on =
        path != NULL && ask_yes_or_no(behind, _("Host a game"),
                                      _("Go on with the unfinished game that you were hosting? "
                                        "Its guests join with the same lines as before."));
    if (goes_on) {
        invitation wanted = usual_invitation();
        recall_invitation(path, &wanted);
        tr_match *match = NULL;
        tr_error notice;
        tr_error error;
        journal *log = journal_resume(path, &match, &notice, &error);
        host_match(behind, match, log, &wanted, &error);
    }
    free(path);
    return goes_on;
}
