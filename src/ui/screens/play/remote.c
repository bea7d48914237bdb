/* Keeping the people here told about the other terminals, whichever screen they are on. */
#include "ui/screens/play/remote.h"

#include "core/referee/series.h"
#include "system/net/guest.h"
#include "system/net/host.h"
#include "teaching/explain/labels.h"
#include "ui/term/terminal.h"
#include "ui/widgets/dialogs.h"

static uint32_t people_here(const session *game)
{
    return players_seated_as(game->match, TR_HUMAN);
}

/* Those who are missed: while the game goes on, a player who is out of it is not. */
static uint32_t missing_players(const session *game)
{
    const tr_state *now = &game->match->history.now;
    uint32_t missing = game->driver->link->absent & players_seated_as(game->match, TR_REMOTE);
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (now->winner == TR_STILL_PLAYING && !tr_is_in_game(now, player)) {
            missing &= ~only_player(player);
        }
    }
    return missing;
}

static bool is_finished(const tr_match *match)
{
    const int32_t winner = match->history.now.winner;
    return winner != TR_STILL_PLAYING && !tr_series_goes_on(&match->series, winner);
}

/* Once there is nothing left to play, leaving is no trouble. */
static void add_farewell(tr_text *text, const session *game)
{
    const net_link *link = game->driver->link;
    const uint32_t gone = link->is_guest ? link->absent : link->departed;
    if (is_finished(game->match) && link->state == LINK_HOST_LEFT) {
        tr_text_add(text, _("The host has left."));
    } else if (is_finished(game->match) && link->state == LINK_UP && gone != 0) {
        tr_text_printf(text, _("%s has left."),
                       tr_player_name(game->match, first_player_in(gone)).text);
    }
}

static void add_absence(tr_text *text, const session *game, uint32_t missing)
{
    const net_link *link = game->driver->link;
    const int32_t mover = game->match->history.now.player;
    const int32_t player = has_player(missing, mover) ? mover : first_player_in(missing);
    const tr_phrase name = tr_player_name(game->match, player);
    if (link->is_guest) {
        tr_text_printf(text, _("%s is not connected. The game waits for them."), name.text);
        return;
    }
    /* TRANSLATORS: one row of 78 columns, with a player's name. The line is shown below it. */
    tr_text_printf(text,
                   has_player(link->awaited, player) ? _("%s has not joined yet. This line joins:")
                   : has_player(link->departed, player)
                       ? _("%s has left. This line joins again:")
                       : _("The link to %s is lost. They may be back soon, or can type:"),
                   name.text);
    tr_text_add(text, "\n");
    add_join_line(text, link, player);
}

/* Nothing, if every link is up. */
static void add_trouble(tr_text *text, const session *game)
{
    const net_link *link = game->driver->link;
    if (link->state == LINK_FAILED) {
        add_error_text(text, NULL, &link->failure);
    } else if (link->state == LINK_LOST) {
        tr_text_add(text, _("The link to the host is lost. Trying to join again…"));
    } else if (link->state == LINK_HOST_LEFT) {
        tr_text_add(text, _("The host has left. The game goes on here if they come back."));
    } else if (missing_players(game) != 0) {
        add_absence(text, game, missing_players(game));
    }
}

static void add_offer_of_next_game(tr_text *text, const session *game)
{
    const tr_match *match = game->match;
    const uint32_t others = players_seated_as(match, TR_REMOTE);
    const uint32_t ready = game->driver->link->ready;
    if ((people_here(game) & ready) != 0 && (others & ~ready) != 0) {
        tr_text_printf(text, _("Waiting for %s to be ready for another game."),
                       tr_player_name(match, first_player_in(others & ~ready)).text);
    } else if ((others & ready) != 0) {
        tr_text_printf(text,
                       tr_series_goes_on(&match->series, match->history.now.winner)
                           ? _("%s is ready for the next game.")
                           : _("%s asks for a rematch."),
                       tr_player_name(match, first_player_in(others & ready)).text);
    }
}

static bool is_needed_here(const session *game)
{
    const uint32_t here = people_here(game);
    return is_persons_turn(game) || players_asked_to_undo(game->driver) != 0 ||
           (game->driver->link->ready != 0 && (game->driver->link->ready & here) != here);
}

void tell_link_news(session *game)
{
    if (game->driver->link == NULL) {
        return;
    }
    link_news *told = &game->told;
    const bool is_covered = game->driver->is_in_background;
    const bool is_over = game->match->history.now.winner != TR_STILL_PLAYING;
    /* A game that came with a new link can be taken up only on the play screen. */
    const bool is_needed = is_needed_here(game) || (is_covered && game->driver->link->is_guest &&
                                                    has_game_from_host(game->driver->link));
    tr_text alert = {0};
    add_farewell(&alert, game);
    const bool has_farewell = alert.length > 0;
    if (!has_farewell) {
        add_trouble(&alert, game);
    }
    const bool has_trouble = !has_farewell && alert.length > 0;
    if (alert.length == 0 && is_covered && (is_needed || is_over != told->was_over)) {
        tr_text_add(&alert, is_needed ? _("The game is waiting for you. Esc goes back to it.")
                                      : _("The game is over. Esc goes back to it."));
    } else if (alert.length == 0 && is_over) {
        add_offer_of_next_game(&alert, game);
    }
    if (set_alert(has_trouble ? INK_BAD : INK_ACCENT, tr_text_string(&alert))) {
        wake_the_wait();
    }
    tr_text_free(&alert);
    /* TRANSLATORS: the title of the terminal's window. */
    set_window_title(has_trouble && (!is_needed || game->driver->link->state != LINK_UP)
                         ? _("Not connected - Tank Royale")
                     : is_needed ? _("Your turn - Tank Royale")
                                 : "Tank Royale");
    if ((is_needed && !told->was_needed) || (has_trouble && !told->had_trouble)) {
        ring_bell();
    }
    told->was_needed = is_needed;
    told->had_trouble = has_trouble;
}

void clear_link_news(const session *game)
{
    if (game->driver->link != NULL) {
        set_alert(INK_ACCENT, "");
        set_window_title("Tank Royale");
        terminal_set_title("Tank Royale"); /* now, since there may be no further frame */
    }
}

void open_over_game(session *game, void (*open)(session *game))
{
    /* The other screen gets a copy, since the game's own history may change under it. */
    tr_error error;
    tr_match *copy = game->driver->link != NULL && !is_needed_here(game)
                         ? tr_match_branch(game->match, game->match->history.played, &error)
                         : NULL;
    if (copy == NULL) {
        open(game);
        return;
    }
    game->shown.match = copy;
    game->told.was_over = game->match->history.now.winner != TR_STILL_PLAYING;
    move_to_background(game->driver);
    open(game);
    const bool has_changed = move_to_foreground(game->driver);
    game->shown.match = game->match;
    tr_match_free(copy);
    if (has_changed) {
        board_sync(&game->shown);
        tell_of_saving(game);
    }
}

bool waits_for_absent_guest(const session *game, int32_t player)
{
    const net_link *link = game->driver->link;
    return link != NULL && !link->is_guest && has_player(link->absent, player);
}

bool offer_to_go_on_without(session *game)
{
    const int32_t player = game->match->history.now.player;
    if (!waits_for_absent_guest(game, player)) {
        return false;
    }
    if (ask_yes_or_no(game->picture, C_("title", "Forfeit"),
                      _("%s is not connected. Stop waiting, so that they forfeit?"),
                      tr_player_name(game->match, player).text)) {
        give_up_on_guest(game->driver->link, player);
    }
    return true;
}

tr_phrase linked_label(const session *game)
{
    const tr_phrase label = tr_match_label(game->match);
    if (game->driver->link == NULL || tr_count_seats(game->match, TR_HUMAN) != 1) {
        return label;
    }
    const tr_phrase own =
        game->driver->link->is_acting
            ? tr_phrase_of(_("Waiting for the host…"))
            /* TRANSLATORS: %s is a player's name, or "Player 2". */
            : tr_phrase_of(_("You are %s"),
                           tr_player_name(game->match, first_player_in(people_here(game))).text);
    return tr_phrase_of("%s%s%s", own.text, label.text[0] != '\0' ? " · " : "", label.text);
}
