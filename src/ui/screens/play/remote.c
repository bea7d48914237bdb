/* Keeping the people here told about the other terminals, whichever screen they are on. */
#include "ui/screens/play/remote.h"

#include "core/referee/local_seats.h"
#include "core/referee/series.h"
#include "system/net/guest.h"
#include "system/net/host.h"
#include "system/os/clock.h"
#include "teaching/explain/labels.h"
#include "ui/screens/play/turns.h"
#include "ui/term/terminal.h"
#include "ui/widgets/dialogs.h"

enum {
    /* On a slower link than this, the screen goes on, and the action shows when it arrives. */
    ECHO_MS = 600,
};

static int32_t first_of(uint32_t players)
{
    int32_t player = 0;
    while (!has_player(players, player)) {
        player++;
    }
    return player;
}

static uint32_t people_here(const session *game)
{
    return players_seated_as(game->match, TR_HUMAN);
}

/* Those who are missed: while the game goes on, a player who is out of it is not. */
static uint32_t missing_players(const session *game)
{
    const tr_state *now = &game->match->history.now;
    uint32_t missing = game->link->absent & players_seated_as(game->match, TR_REMOTE);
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
    const net_link *link = game->link;
    const uint32_t gone = link->is_guest ? link->absent : link->departed;
    if (is_finished(game->match) && link->state == LINK_HOST_LEFT) {
        tr_text_add(text, _("The host has left."));
    } else if (is_finished(game->match) && link->state == LINK_UP && gone != 0) {
        tr_text_printf(text, _("%s has left."), tr_player_name(game->match, first_of(gone)).text);
    }
}

static void add_absence(tr_text *text, const session *game, uint32_t missing)
{
    const net_link *link = game->link;
    const int32_t mover = game->match->history.now.player;
    const int32_t player = has_player(missing, mover) ? mover : first_of(missing);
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
    const net_link *link = game->link;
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
    const uint32_t ready = game->link->ready;
    if ((people_here(game) & ready) != 0 && (others & ~ready) != 0) {
        tr_text_printf(text, _("Waiting for %s to be ready for another game."),
                       tr_player_name(match, first_of(others & ~ready)).text);
    } else if ((others & ready) != 0) {
        tr_text_printf(text,
                       tr_series_goes_on(&match->series, match->history.now.winner)
                           ? _("%s is ready for the next game.")
                           : _("%s asks for a rematch."),
                       tr_player_name(match, first_of(others & ready)).text);
    }
}

static bool is_needed_here(const session *game)
{
    const uint32_t here = people_here(game);
    bool is_needed = tr_referee_wants_input(&game->referee) ||
                     (game->link->ready != 0 && (game->link->ready & here) != here);
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        is_needed = is_needed || (game->referee.awaits_consent[player] && has_player(here, player));
    }
    return is_needed;
}

void tell_link_news(session *game)
{
    if (game->link == NULL) {
        return;
    }
    link_watch *watch = &game->watch;
    const bool is_over = game->match->history.now.winner != TR_STILL_PLAYING;
    /* A game that came with a new link can be taken up only on the play screen. */
    const bool is_needed = is_needed_here(game) || (watch->is_away && game->link->is_guest &&
                                                    has_game_from_host(game->link));
    tr_text alert = {0};
    add_farewell(&alert, game);
    const bool has_farewell = alert.length > 0;
    if (!has_farewell) {
        add_trouble(&alert, game);
    }
    const bool has_trouble = !has_farewell && alert.length > 0;
    if (alert.length == 0 && watch->is_away && (is_needed || is_over != watch->was_over)) {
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
    set_window_title(has_trouble && (!is_needed || game->link->state != LINK_UP)
                         ? _("Not connected - Tank Royale")
                     : is_needed ? _("Your turn - Tank Royale")
                                 : "Tank Royale");
    if ((is_needed && !watch->was_needed) || (has_trouble && !watch->had_trouble)) {
        ring_bell();
    }
    watch->was_needed = is_needed;
    watch->had_trouble = has_trouble;
}

/* One step of the referee, unseen. Returns when the next is due, if no socket or child stirs. */
static int64_t play_unseen(session *game)
{
    tr_outcome outcome;
    game->referee.is_held = game->paused;
    const tr_step step = tr_referee_poll(&game->referee, &outcome);
    if (step == TR_STEP_PLAYED || step == TR_STEP_REWOUND) {
        session_write(game);
        game->watch.has_moved_on = true;
    } else if (step == TR_STEP_DISPUTED) {
        fetch_game_again(game->link);
    }
    const bool is_at_rest = step == TR_STEP_WAITING || step >= TR_STEP_OVER;
    const int32_t pause = is_at_rest ? game->referee.milliseconds : 1;
    return pause > 0 ? milliseconds_now() + pause : NO_DEADLINE;
}

static void on_news(void *context)
{
    session *game = context;
    if (game->watch.is_away) {
        set_timer(&game->watch.task, play_unseen(game));
    }
    /* The end screen may have the history at an earlier turn, and so would be misread. */
    if (game->watch.is_away || game->match->history.played == game->shown.played) {
        tell_link_news(game);
    }
}

void watch_link(session *game)
{
    if (game->link != NULL) {
        game->watch = (link_watch){.task = {.run = on_news, .context = game, .is_eager = true}};
        game->link->listener = &game->watch.task;
    }
}

void stop_watching_link(session *game)
{
    if (game->link != NULL) {
        game->link->listener = NULL;
        cancel_timer(&game->watch.task);
        set_alert(INK_ACCENT, "");
        set_window_title("Tank Royale");
        terminal_set_title("Tank Royale"); /* now, since there may be no further frame */
    }
}

static void take_up(session *game, tr_match *match, bool is_same_game)
{
    tr_error error;
    tr_referee referee = {.match = match};
    journal *log = is_same_game ? game->log : open_linked_journal(game->link, NULL, match, &error);
    if (log == NULL || !seat_link(game->link, &referee, true, &error)) {
        tell_error(game->picture, _("No rematch"), NULL, &error);
        tr_close_seats(referee.seats);
        journal_close(is_same_game ? NULL : log);
        tr_match_free(match);
        return;
    }
    /* Ending a session can wait for a bot, and news must not find it half ended. */
    game->link->listener = NULL;
    cancel_timer(&game->watch.task);
    game->log = is_same_game ? NULL : game->log;
    session_end(game);
    session_begin(game, &referee, log, "");
    game->link->listener = &game->watch.task;
    restart_pause(game);
    wake_the_wait();
}

void follow_link(session *game)
{
    if (game->link == NULL) {
        return;
    }
    int32_t shared = 0;
    tr_match *match = take_linked_game(game->link, game->match, &shared);
    if (match != NULL) {
        take_up(game, match, shared >= 0);
    }
    tell_link_news(game);
}

void look_away(session *game, void (*open)(session *game))
{
    /* The other screen gets a copy, since the game's own history may change under it. */
    tr_error error;
    tr_match *copy = game->link != NULL
                         ? tr_match_branch(game->match, game->match->history.played, &error)
                         : NULL;
    if (copy == NULL) {
        open(game);
        return;
    }
    link_watch *watch = &game->watch;
    game->shown.match = copy;
    watch->is_away = !is_needed_here(game);
    watch->was_over = game->match->history.now.winner != TR_STILL_PLAYING;
    watch->has_moved_on = false;
    set_timer(&watch->task, 0);
    open(game);
    watch->is_away = false;
    game->shown.match = game->match;
    tr_match_free(copy);
    if (watch->has_moved_on) {
        board_sync(&game->shown);
        session_warn_if_unsaved(game);
    }
}

void await_host(const session *game)
{
    const net_link *link = game->link;
    const int64_t deadline = milliseconds_now() + ECHO_MS;
    while (link != NULL && link->is_acting && link->state == LINK_UP && !has_word_from_host(link) &&
           wait_until(deadline) == WAIT_WOKEN) {
    }
}

bool offer_to_go_on_without(session *game)
{
    const int32_t player = game->match->history.now.player;
    if (game->link == NULL || game->link->is_guest || !has_player(game->link->absent, player)) {
        return false;
    }
    if (ask_yes_or_no(game->picture, C_("title", "Forfeit"),
                      _("%s is not connected. Stop waiting, so that they forfeit?"),
                      tr_player_name(game->match, player).text)) {
        give_up_on_guest(game->link, player);
    }
    return true;
}

tr_phrase linked_label(const session *game)
{
    const tr_phrase label = tr_match_label(game->match);
    if (game->link == NULL || tr_count_seats(game->match, TR_HUMAN) != 1) {
        return label;
    }
    const tr_phrase own =
        game->link->is_acting
            ? tr_phrase_of(_("Waiting for the host…"))
            /* TRANSLATORS: %s is a player's name, or "Player 2". */
            : tr_phrase_of(_("You are %s"),
                           tr_player_name(game->match, first_of(people_here(game))).text);
    return tr_phrase_of("%s%s%s", own.text, label.text[0] != '\0' ? " · " : "", label.text);
}
