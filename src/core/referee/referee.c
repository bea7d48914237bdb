/* Asking the seats, enforcing the limits, playing what comes, and taking it back. */
#include "core/referee/referee.h"

#include <string.h>

enum {
    /* The most that a referee who `forgets` keeps, so that its history stops growing. */
    REMEMBERED_ACTIONS = 255
};

int32_t tr_rounds_after_ring(const tr_setup *setup, int32_t rounds)
{
    const int32_t ring = tr_rule_value(setup, TR_RULE_RING);
    return rounds + (ring > 0 ? ring + tr_rule_value(setup, TR_RULE_RING_ROUNDS) : 0);
}

static bool is_over(const tr_referee *referee)
{
    return referee->match->history.now.winner != TR_STILL_PLAYING;
}

static bool awaits_any_consent(const tr_referee *referee)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (referee->awaits_consent[player]) {
            return true;
        }
    }
    return false;
}

/* An action that changed the game, and so is worth an undo. */
static bool is_undoable(tr_result result)
{
    return !tr_changed_nothing(result) && result != TR_CHOSEN && result != TR_OFFERED &&
           result != TR_DECLINED;
}

static int32_t turn_of_last_undoable(const tr_history *history)
{
    int32_t index = history->played - 1;
    while (index >= 0 && !is_undoable(history->entries[index].result)) {
        index--;
    }
    return index >= 0 ? history->entries[index].turn : 0;
}

/* The turn of the last undoable action, even if that has since been undone. */
static int32_t latest_turn(const tr_match *match)
{
    return tr_max(match->undone_turn, turn_of_last_undoable(&match->history));
}

/* Moves the history, and brings the match's `undo_used` and `undone_turn` up to date. */
static void seek_with_undo_marks(tr_match *match, int32_t played)
{
    const int32_t latest = latest_turn(match);
    const int32_t people = tr_count_seats(match, TR_HUMAN) + tr_count_seats(match, TR_REMOTE);
    if (played < match->history.played && people < tr_count_players(&match->map)) {
        match->undo_used = true;
    }
    tr_history_seek(&match->history, played);
    const int32_t last = turn_of_last_undoable(&match->history);
    match->undone_turn = last > 0 && latest > last ? latest : 0;
}

static void tell_seats(tr_referee *referee, tr_news_kind kind, const tr_outcome *outcome)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        tr_seat *seat = referee->seats[player];
        referee->asked[player] = TR_ASK_NOTHING; /* any question was about an earlier state */
        if (seat != NULL && seat->methods->tell != NULL) {
            seat->methods->tell(seat, &(tr_news){kind, referee->match, player, outcome});
        }
    }
}

static void start_afresh(tr_referee *referee, tr_news_kind news)
{
    memset(referee->awaits_consent, 0, sizeof referee->awaits_consent);
    memset(referee->failures, 0, sizeof referee->failures);
    memset(referee->answers, 0, sizeof referee->answers);
    referee->attended_round = referee->match->history.now.round - 1;
    tell_seats(referee, news, NULL);
    if (is_over(referee)) {
        tell_seats(referee, TR_NEWS_END, NULL);
    }
}

void tr_referee_begin(tr_referee *referee)
{
    start_afresh(referee, TR_NEWS_START);
}

void tr_referee_rewind(tr_referee *referee, int32_t played)
{
    seek_with_undo_marks(referee->match, played);
    start_afresh(referee, TR_NEWS_REWOUND);
}

static void count_answer(tr_referee *referee, int32_t player, bool failed)
{
    referee->failures[player] = failed ? referee->failures[player] + 1 : 0;
    referee->answers[player]++;
}

bool tr_referee_play(tr_referee *referee, tr_action action, tr_outcome *outcome)
{
    tr_history *history = &referee->match->history;
    if (is_over(referee)) {
        tr_apply(&history->now, action, outcome, NULL);
        return true;
    }
    if (referee->forgets && history->played >= REMEMBERED_ACTIONS) {
        tr_history_forget(history);
    }
    if (!tr_history_play(history, action, outcome, NULL)) {
        return false;
    }
    count_answer(referee, outcome->player, tr_changed_nothing(outcome->result));
    if (history->now.turn != outcome->turn) {
        memset(referee->answers, 0, sizeof referee->answers);
    }
    if (outcome->result == TR_DECLINED || outcome->result == TR_OFFERED) {
        /* Someone else's endless offers must not make this player forfeit. */
        referee->answers[outcome->player] -= outcome->player != history->now.offered_by ? 1 : 0;
    }
    if (is_undoable(outcome->result)) {
        referee->match->undone_turn = 0;
    }
    memset(referee->awaits_consent, 0, sizeof referee->awaits_consent);
    tell_seats(referee, TR_NEWS_ACTION, outcome);
    if (is_over(referee)) {
        tell_seats(referee, TR_NEWS_END, NULL);
    }
    return true;
}

static tr_step play(tr_referee *referee, tr_action action, tr_outcome *outcome)
{
    return tr_referee_play(referee, action, outcome) ? TR_STEP_PLAYED : TR_STEP_FULL;
}

static bool gives_check(const tr_referee *referee, const tr_reply *reply)
{
    tr_state state = referee->match->history.now;
    tr_outcome outcome;
    tr_apply(&state, reply->action, &outcome, NULL);
    return (uint32_t)tr_state_hash(&state) == reply->check;
}

static tr_step take_action(tr_referee *referee, const tr_reply *reply, tr_outcome *outcome)
{
    if (referee->is_guest && !gives_check(referee, reply)) {
        return TR_STEP_DISPUTED;
    }
    return play(referee, reply->action, outcome);
}

static tr_step step_of(tr_undo_result result)
{
    return result == TR_UNDO_DONE      ? TR_STEP_REWOUND
           : result == TR_UNDO_REFUSED ? TR_STEP_UNDO_REFUSED
                                       : TR_STEP_BUSY;
}

static tr_undo_result ask_for_undo(tr_referee *referee, int32_t player, int32_t joined);

static tr_step take_request_to_undo(tr_referee *referee, int32_t player, int32_t joined)
{
    const tr_undo_result result = ask_for_undo(referee, player, joined);
    if (result == TR_UNDO_NOTHING) {
        tell_seats(referee, TR_NEWS_UNDO_REFUSED, NULL);
    }
    return step_of(result);
}

static tr_step follow_rewind(tr_referee *referee, int32_t played)
{
    if (played < 0 || played >= referee->match->history.played) {
        return TR_STEP_DISPUTED;
    }
    referee->undo_to = played;
    tr_referee_rewind(referee, played);
    return TR_STEP_REWOUND;
}

/* A reply to a question that was not asked is ignored. */
static tr_step take_reply(tr_referee *referee, const tr_question *question, const tr_reply *reply,
                          tr_outcome *outcome)
{
    switch (reply->kind) {
    case TR_REPLY_ACTION:
        return question->kind == TR_ASK_ACTION ? take_action(referee, reply, outcome)
                                               : TR_STEP_WAITING;
    case TR_REPLY_GARBLED:
        if (question->kind != TR_ASK_ACTION) {
            return TR_STEP_WAITING;
        }
        count_answer(referee, question->player, true);
        referee->asked[question->player] = TR_ASK_NOTHING;
        return TR_STEP_BUSY;
    case TR_REPLY_AGREE:
    case TR_REPLY_REFUSE:
        if (referee->is_guest && reply->kind == TR_REPLY_REFUSE) {
            referee->awaits_consent[question->player] = true;
            return step_of(tr_referee_consent(referee, question->player, false));
        }
        if (question->kind != TR_ASK_UNDO) {
            return TR_STEP_WAITING;
        }
        referee->spares_joined = referee->spares_joined || reply->is_for_last_only;
        return step_of(
            tr_referee_consent(referee, question->player, reply->kind == TR_REPLY_AGREE));
    case TR_REPLY_ASK_UNDO:
        return take_request_to_undo(referee, question->player, reply->joined);
    case TR_REPLY_REWIND:
        return referee->is_guest ? follow_rewind(referee, reply->undo_to) : TR_STEP_WAITING;
    case TR_REPLY_BUSY:
        referee->percent = reply->percent;
        return TR_STEP_BUSY;
    default:
        if (reply->milliseconds > 0 &&
            (referee->milliseconds == 0 || reply->milliseconds < referee->milliseconds)) {
            referee->milliseconds = reply->milliseconds;
        }
        return TR_STEP_WAITING;
    }
}

/* A guest's game goes on whenever the host's does, whatever is being asked here. */
static bool wants_action(const tr_referee *referee)
{
    return !is_over(referee) && !referee->is_held &&
           (referee->is_guest || !awaits_any_consent(referee));
}

static tr_step poll_seat(tr_referee *referee, int32_t player, tr_outcome *outcome)
{
    tr_question question = {.match = referee->match,
                            .player = player,
                            .undo_to = referee->undo_to,
                            .joined = referee->joined};
    if (referee->awaits_consent[player]) {
        question.kind = TR_ASK_UNDO;
    } else if (player == referee->match->history.now.player && wants_action(referee)) {
        question.kind = TR_ASK_ACTION;
    }
    if (question.kind != TR_ASK_NOTHING) {
        question.is_new = referee->asked[player] != question.kind;
        referee->asked[player] = question.kind;
    }
    tr_seat *seat = referee->seats[player];
    const tr_reply reply = seat->methods->poll(seat, &question);
    return take_reply(referee, &question, &reply, outcome);
}

/* TR_STEP_WAITING if no limit has been reached. */
static tr_step enforce_limits(tr_referee *referee, tr_outcome *outcome)
{
    const tr_history *history = &referee->match->history;
    const tr_limits *limits = &referee->limits;
    const int32_t player = history->now.player;
    const tr_level kind = referee->match->seats[player];
    if (limits->rounds > 0 &&
        (history->now.round > limits->rounds || history->played == TR_MAX_ACTIONS - 1)) {
        return play(referee, (tr_action){.kind = TR_LIMIT}, outcome);
    }
    if (kind == TR_BOT && (referee->failures[player] >= TR_MOST_FAILURES_IN_A_ROW ||
                           referee->answers[player] >= TR_MOST_ACTIONS_IN_A_TURN)) {
        return play(referee, (tr_action){.kind = TR_FORFEIT, .number = TR_FORFEIT_ILLEGAL},
                    outcome);
    }
    if (tr_is_person(kind)) {
        referee->attended_round = history->now.round;
    }
    const bool is_unattended =
        limits->unattended_rounds > 0 &&
        history->now.round > referee->attended_round + limits->unattended_rounds;
    return is_unattended ? TR_STEP_UNATTENDED : TR_STEP_WAITING;
}

tr_step tr_referee_poll(tr_referee *referee, tr_outcome *outcome)
{
    referee->milliseconds = 0;
    referee->percent = -1;
    tr_step step = wants_action(referee) && !referee->is_guest ? enforce_limits(referee, outcome)
                                                               : TR_STEP_WAITING;
    /* The mover comes last, so that a computer that always has an action shuts nobody out. */
    const int32_t mover = referee->match->history.now.player;
    for (int32_t i = 1; i <= TR_MAX_PLAYERS && step <= TR_STEP_BUSY; i++) {
        const int32_t player = (mover + i) % TR_MAX_PLAYERS;
        if (referee->seats[player] != NULL) {
            const tr_step own = poll_seat(referee, player, outcome);
            step = own != TR_STEP_WAITING ? own : step;
        }
    }
    return step == TR_STEP_WAITING && is_over(referee) ? TR_STEP_OVER : step;
}

bool tr_referee_wants_input(const tr_referee *referee)
{
    return !is_over(referee) && !awaits_any_consent(referee) &&
           referee->match->seats[referee->match->history.now.player] == TR_HUMAN;
}

bool tr_referee_submit(tr_referee *referee, int32_t player, tr_action action)
{
    tr_seat *seat = referee->seats[player];
    return seat != NULL && seat->methods->submit != NULL && seat->methods->submit(seat, action);
}

/* What an undo takes back, and who must agree to it */

static bool is_undoable_by(const tr_match *match, int32_t index, int32_t player)
{
    const tr_entry *entry = &match->history.entries[index];
    return is_undoable(entry->result) && !tr_is_ruling(entry->action.kind) &&
           (player == TR_ANYONE_HERE ? match->seats[entry->player] == TR_HUMAN
                                     : entry->player == player);
}

/* A step in the latest turn that showed nobody anything new. */
static bool is_harmless_step(const tr_match *match, int32_t index)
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

static tr_undo_result undo_if_agreed(tr_referee *referee)
{
    if (awaits_any_consent(referee) || referee->is_guest) {
        return TR_UNDO_ASKED;
    }
    referee->undo_to += referee->spares_joined ? referee->joined : 0;
    tr_referee_rewind(referee, referee->undo_to);
    return TR_UNDO_DONE;
}

/* -1 if there is none. */
static int32_t last_undoable_by(const tr_match *match, int32_t player)
{
    int32_t index = match->history.played - 1;
    while (index >= 0 && !is_undoable_by(match, index, player)) {
        index--;
    }
    return index;
}

/* For the player's last action, and up to `joined` that came just before it in the same turn. */
static tr_undo_result ask_for_undo(tr_referee *referee, int32_t player, int32_t joined)
{
    const tr_match *match = referee->match;
    const tr_entry *entries = match->history.entries;
    if (awaits_any_consent(referee)) {
        return TR_UNDO_ASKED;
    }
    const int32_t last = last_undoable_by(match, player);
    if (last < 0 || referee->forgets) {
        return TR_UNDO_NOTHING;
    }
    int32_t index = last;
    while (index > tr_max(0, last - joined) && entries[index - 1].turn == entries[last].turn &&
           is_undoable_by(match, index - 1, entries[last].player)) {
        index--;
    }
    referee->undo_to = index;
    referee->joined = last - index;
    referee->spares_joined = false;
    bool is_free = tr_count_seats(match, TR_REMOTE) == 0;
    for (int32_t i = index; i <= last && is_free; i++) {
        is_free = match->practice || is_harmless_step(match, i);
    }
    for (int32_t other = 0; other < TR_MAX_PLAYERS && !is_free; other++) {
        referee->awaits_consent[other] = other != match->history.entries[index].player &&
                                         tr_is_person(match->seats[other]) &&
                                         tr_team_size(&match->map, other) > 0;
    }
    return undo_if_agreed(referee);
}

tr_undo_result tr_referee_undo(tr_referee *referee, int32_t player)
{
    const int32_t last = last_undoable_by(referee->match, player);
    int32_t first = last;
    while (first > 0 && referee->match->history.entries[first].is_joined) {
        first--;
    }
    return ask_for_undo(referee, player, last - first);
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
    tell_seats(referee, TR_NEWS_UNDO_REFUSED, NULL);
    return TR_UNDO_REFUSED;
}

/* The history's count if there is none. */
static int32_t next_undoable_here(const tr_match *match, int32_t index)
{
    while (index < match->history.count && (!is_undoable_by(match, index, TR_ANYONE_HERE) ||
                                            match->history.entries[index].is_joined)) {
        index++;
    }
    return index;
}

tr_undo_result tr_referee_redo(tr_referee *referee)
{
    const tr_match *match = referee->match;
    const int32_t index = next_undoable_here(match, match->history.played);
    if (index == match->history.count || tr_count_seats(match, TR_REMOTE) > 0) {
        return TR_UNDO_NOTHING;
    }
    referee->undo_to = index;
    tr_referee_rewind(referee, next_undoable_here(match, index + 1));
    return TR_UNDO_DONE;
}
