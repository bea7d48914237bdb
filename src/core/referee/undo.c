/* What an undo takes back, and who must agree to it. */
#include "core/referee/undo.h"

#include <string.h>

static int32_t turn_of_last_deed(const tr_history *history)
{
    int32_t index = history->played - 1;
    while (index >= 0 && !tr_is_deed(history->entries[index].result)) {
        index--;
    }
    return index >= 0 ? history->entries[index].turn : 0;
}

/* The turn of the last deed, even if that has since been undone. */
static int32_t latest_turn(const tr_match *match)
{
    return tr_max(match->undone_turn, turn_of_last_deed(&match->history));
}

void tr_seek_with_undo_marks(tr_match *match, int32_t played)
{
    const int32_t latest = latest_turn(match);
    const int32_t people = tr_count_seats(match, TR_HUMAN) + tr_count_seats(match, TR_REMOTE);
    if (played < match->history.played && people < tr_count_players(&match->map)) {
        match->undo_used = true;
    }
    tr_history_seek(&match->history, played);
    const int32_t last = turn_of_last_deed(&match->history);
    match->undone_turn = last > 0 && latest > last ? latest : 0;
}

static bool is_deed_of(const tr_match *match, int32_t index, int32_t player)
{
    const tr_entry *entry = &match->history.entries[index];
    return tr_is_deed(entry->result) && !tr_is_ruling(entry->action.kind) &&
           (player == TR_ANYONE_HERE ? match->seats[entry->player] == TR_HUMAN
                                     : entry->player == player);
}

/* A step in the latest turn that showed nobody anything new. */
static bool is_slip(const tr_match *match, int32_t index)
{
    tr_state state = tr_history_state(&match->history, index);
    tr_outcome outcome;
    tr_apply(&state, match->history.entries[index].action, &outcome, NULL);
    for (int32_t i = 0; i < outcome.event_count; i++) {
        if (outcome.events[i].kind != TR_EVENT_CRATE_TAKEN) {
            return false;
        }
    }
    return outcome.turn == latest_turn(match) &&
           (outcome.result == TR_MOVED || outcome.result == TR_ENDED);
}

bool tr_referee_awaits_consent(const tr_referee *referee)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (referee->awaits_consent[player]) {
            return true;
        }
    }
    return false;
}

static tr_undo_result undo_if_agreed(tr_referee *referee)
{
    if (tr_referee_awaits_consent(referee) || referee->is_guest) {
        return TR_UNDO_ASKED;
    }
    tr_referee_rewind(referee, referee->undo_to);
    return TR_UNDO_DONE;
}

tr_undo_result tr_referee_undo(tr_referee *referee, int32_t player)
{
    const tr_match *match = referee->match;
    if (tr_referee_awaits_consent(referee)) {
        return TR_UNDO_ASKED;
    }
    int32_t index = match->history.played - 1;
    while (index >= 0 && !is_deed_of(match, index, player)) {
        index--;
    }
    if (index < 0 || referee->forgets) {
        return TR_UNDO_NOTHING;
    }
    referee->undo_to = index;
    const bool is_free =
        tr_count_seats(match, TR_REMOTE) == 0 && (match->practice || is_slip(match, index));
    for (int32_t other = 0; other < TR_MAX_PLAYERS && !is_free; other++) {
        referee->awaits_consent[other] = other != match->history.entries[index].player &&
                                         tr_is_person(match->seats[other]) &&
                                         tr_team_size(&match->map, other) > 0;
    }
    return undo_if_agreed(referee);
}

tr_undo_result tr_referee_consent(tr_referee *referee, int32_t player, bool agrees)
{
    if (!referee->awaits_consent[player]) {
        return TR_UNDO_NOTHING;
    }
    if (agrees) {
        referee->awaits_consent[player] = false;
        return undo_if_agreed(referee);
    }
    memset(referee->awaits_consent, 0, sizeof referee->awaits_consent);
    tr_tell_seats(referee, TR_NEWS_UNDO_REFUSED, NULL);
    return TR_UNDO_REFUSED;
}

/* The history's count if there is none. */
static int32_t next_deed_here(const tr_match *match, int32_t index)
{
    while (index < match->history.count && !is_deed_of(match, index, TR_ANYONE_HERE)) {
        index++;
    }
    return index;
}

tr_undo_result tr_referee_redo(tr_referee *referee)
{
    const tr_match *match = referee->match;
    const int32_t index = next_deed_here(match, match->history.played);
    if (index == match->history.count || tr_count_seats(match, TR_REMOTE) > 0) {
        return TR_UNDO_NOTHING;
    }
    referee->undo_to = index;
    tr_referee_rewind(referee, next_deed_here(match, index + 1));
    return TR_UNDO_DONE;
}
