/* Asking for the host's line, and waiting for its game. */
#include "system/net/guest.h"
#include "ui/screens/net/net_screens.h"
#include "ui/screens/play/play.h"
#include "ui/widgets/dialogs.h"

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

bool ui_join(net_link *link, const char *record_path, tr_error *error)
{
    tr_referee referee = {0};
    int32_t shared = 0;
    while ((referee.match = take_linked_game(link, NULL, &shared)) == NULL) {
        if (link->state == LINK_FAILED) {
            *error = link->failure;
            return false;
        }
        if (closes_screen(wait_for_key((painter){draw_joining, link}, NO_TIMEOUT))) {
            return true;
        }
    }
    journal *log = open_linked_journal(link, record_path, referee.match, error);
    if (log == NULL || !seat_link(link, &referee, true, error)) {
        journal_close(log);
        tr_match_free(referee.match);
        return false;
    }
    play_linked(link, &referee, log);
    return true;
}

static bool join_by_line(const char *line, tr_error *error)
{
    tr_endpoint where;
    tr_code code;
    net_link *link = tr_read_join_line(tr_slice_of(line), &where, &code, error)
                         ? open_guest(&where, &code, error)
                         : NULL;
    const bool joined = link != NULL && ui_join(link, NULL, error);
    close_link(link);
    return joined;
}

void ask_and_join(painter behind)
{
    text_field field = {{0}};
    tr_error error;
    bool is_given =
        ask_for_text(behind, _("Join a game"), &field,
                     _("Type or paste the line that the host's screen shows. The address "
                       "and the code are enough."));
    while (is_given && !join_by_line(field.text, &error)) {
        is_given = ask_again(behind, _("Join a game"), &field, &error);
    }
}
