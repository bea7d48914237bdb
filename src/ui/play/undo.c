/* What an undo takes back, and when it must be asked for. */
#include "ui/play/undo.h"

#include <stdio.h>

#include "formats/action_text.h"
#include "ui/base/dialogs.h"

static bool is_persons_deed(const tr_match *match, int32_t index)
{
    const tr_entry *entry = &match->history.entries[index];
    return !tr_changed_nothing(entry->result) && entry->result != TR_CHOSEN &&
           match->seats[entry->player] == TR_HUMAN;
}

/* A step in the latest turn that showed nobody anything new. */
static bool is_a_slip(const session *game, int32_t index)
{
    tr_outcome outcome;
    recall_outcome(&game->match->history, index, &outcome);
    for (int32_t i = 0; i < outcome.event_count; i++) {
        if (outcome.events[i].kind != TR_EVENT_CRATE_TAKEN) {
            return false;
        }
    }
    return outcome.turn == game->latest_turn &&
           (outcome.result == TR_MOVED || outcome.result == TR_ENDED);
}

static bool opponent_agrees(const session *game, const tr_entry *entry)
{
    const tr_match *match = game->match;
    int32_t opponent = entry->player;
    do {
        opponent = (opponent + 1) % TR_MAX_PLAYERS;
    } while (match->seats[opponent] != TR_HUMAN || tr_team_size(&match->map, opponent) == 0);
    char whom[32] = "Everyone else";
    if (count_people(match) == 2) {
        snprintf(whom, sizeof whom, "Player %d", (int)opponent + 1);
    }
    char question[200];
    snprintf(question, sizeof question,
             "Player %d's \"%s\" would be taken back.\n%s, do you agree?", (int)entry->player + 1,
             tr_write_action(entry->action).text, whom);
    return ask_yes_or_no(game->picture, "Undo", question);
}

static void go_to(session *game, int32_t played, const char *verb, const tr_entry *entry)
{
    tr_history_seek(&game->match->history, played);
    board_sync(&game->shown);
    board_say(&game->shown, INK_TEXT, _("%s player %d's \"%s\"."), verb, (int)entry->player + 1,
              tr_write_action(entry->action).text);
    session_save(game);
}

static void decline(session *game, const char *reason)
{
    tr_text_clear(&game->shown.message);
    board_say(&game->shown, INK_TEXT, "%s", reason);
}

void undo(session *game)
{
    tr_match *match = game->match;
    int32_t index = match->history.played - 1;
    while (index >= 0 && !is_persons_deed(match, index)) {
        index--;
    }
    if (index < 0) {
        decline(game, "There is nothing to undo.");
        return;
    }
    const tr_entry *entry = &match->history.entries[index];
    if (!match->practice && count_people(match) > 1 && !is_a_slip(game, index) &&
        !opponent_agrees(game, entry)) {
        decline(game, "The action stands.");
        return;
    }
    match->undo_used = match->undo_used || count_people(match) < tr_count_players(&match->map);
    go_to(game, index, "Took back", entry);
}

void redo(session *game)
{
    const tr_history *history = &game->match->history;
    int32_t index = history->played;
    while (index < history->count && !is_persons_deed(game->match, index)) {
        index++;
    }
    if (index == history->count) {
        decline(game, "There is nothing to redo.");
        return;
    }
    int32_t end = index + 1;
    while (end < history->count && !is_persons_deed(game->match, end)) {
        end++;
    }
    go_to(game, end, "Redid", &history->entries[index]);
}
