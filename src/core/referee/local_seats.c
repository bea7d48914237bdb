/* A person's seat, a computer's seat, and a table's worth of them. */
#include "core/referee/local_seats.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_QUEUE = 16,
    ROUNDS_BETWEEN_OFFERS = 20,
};

typedef struct {
    tr_seat seat;
    tr_action queue[LONGEST_QUEUE];
    size_t count;
} person_seat;

static tr_reply poll_person(tr_seat *seat, const tr_question *question)
{
    person_seat *person = (person_seat *)seat;
    if (question->kind != TR_ASK_ACTION || person->count == 0) {
        return (tr_reply){.kind = TR_REPLY_WAIT};
    }
    const tr_reply reply = {.kind = TR_REPLY_ACTION, .action = person->queue[0]};
    person->count--;
    memmove(person->queue, person->queue + 1, person->count * sizeof *person->queue);
    return reply;
}

static void tell_person(tr_seat *seat, const tr_news *news)
{
    if (news->kind == TR_NEWS_START || news->kind == TR_NEWS_REWOUND) {
        ((person_seat *)seat)->count = 0;
    }
}

static bool submit_to_person(tr_seat *seat, tr_action action)
{
    person_seat *person = (person_seat *)seat;
    if (person->count == LONGEST_QUEUE) {
        return false;
    }
    person->queue[person->count++] = action;
    return true;
}

static void close_person(tr_seat *seat)
{
    free(seat);
}

/* A queue of submitted actions, which an undo empties. */
static tr_seat *new_person_seat(void)
{
    static const tr_seat_methods methods = {poll_person, tell_person, submit_to_person,
                                            close_person};
    person_seat *person = malloc(sizeof *person);
    if (person == NULL) {
        return NULL;
    }
    *person = (person_seat){.seat = {&methods}};
    return &person->seat;
}

typedef struct {
    tr_seat seat;
    tr_opponent *opponent;
    bool offers_draws;
} computer_seat;

/* It asks the history rather than remembering, so that undo and resume change nothing. */
static bool was_draw_declined_lately(const tr_match *match)
{
    const tr_history *history = &match->history;
    const int32_t since = history->now.turn - ROUNDS_BETWEEN_OFFERS * tr_count_players(&match->map);
    for (int32_t i = history->played - 1; i >= 0 && history->entries[i].turn > since; i--) {
        if (history->entries[i].result == TR_DECLINED) {
            return true;
        }
    }
    return false;
}

static tr_reply poll_computer(tr_seat *seat, const tr_question *question)
{
    if (question->kind != TR_ASK_ACTION) {
        return (tr_reply){.kind = TR_REPLY_WAIT};
    }
    const computer_seat *computer = (computer_seat *)seat;
    const tr_history *history = &question->match->history;
    tr_reply reply = {.kind = TR_REPLY_ACTION};
    if (history->now.draw_is_offered) {
        const bool accepts = tr_opponent_wants_draw(computer->opponent, history);
        reply.action.kind = accepts ? TR_OFFER_DRAW : TR_DECLINE;
    } else if (!tr_opponent_think(computer->opponent, history, &reply.action)) {
        reply =
            (tr_reply){.kind = TR_REPLY_BUSY, .percent = tr_opponent_progress(computer->opponent)};
    } else if (computer->offers_draws && !was_draw_declined_lately(question->match) &&
               tr_opponent_wants_draw(computer->opponent, history)) {
        reply.action = (tr_action){.kind = TR_OFFER_DRAW};
    }
    return reply;
}

static void close_computer(tr_seat *seat)
{
    tr_opponent_free(((computer_seat *)seat)->opponent);
    free(seat);
}

static const tr_seat_methods computer_methods = {.poll = poll_computer, .close = close_computer};

static tr_seat *new_computer_seat(const tr_setup *setup, tr_level level, bool offers_draws)
{
    computer_seat *computer = malloc(sizeof *computer);
    tr_opponent *opponent = computer != NULL ? tr_opponent_new(setup, level) : NULL;
    if (opponent == NULL) {
        free(computer);
        return NULL;
    }
    *computer = (computer_seat){{&computer_methods}, opponent, offers_draws};
    return &computer->seat;
}

const tr_opponent *tr_opponent_in(const tr_seat *seat)
{
    const bool is_computer = seat != NULL && seat->methods == &computer_methods;
    return is_computer ? ((const computer_seat *)seat)->opponent : NULL;
}

bool tr_fill_seats(tr_seat *seats[TR_MAX_PLAYERS], const tr_match *match, bool offers_draws,
                   tr_error *error)
{
    tr_seat *of_level[TR_LEVEL_COUNT] = {NULL};
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        const tr_level kind = match->seats[player];
        if (seats[player] != NULL || tr_team_size(&match->map, player) == 0) {
            continue;
        }
        if (kind == TR_BOT) {
            return TR_FAIL(error, 0,
                           _("player %d is a bot, and a record never starts a program; use "
                             "'tank-royale resume --p%d bot:FILE'"),
                           player + 1, player + 1);
        }
        if (kind == TR_REMOTE) {
            return TR_FAIL(error, 0,
                           _("player %d plays from another terminal; the host goes on with "
                             "'tank-royale host --resume', and a guest joins again"),
                           player + 1);
        }
        if (tr_is_computer(kind) && of_level[kind] == NULL) {
            of_level[kind] = new_computer_seat(&match->setup, kind, offers_draws);
        }
        seats[player] = kind == TR_HUMAN ? new_person_seat() : of_level[kind];
        if (seats[player] == NULL) {
            return TR_OUT_OF_MEMORY(error);
        }
    }
    return true;
}

void tr_close_seats(tr_seat *seats[TR_MAX_PLAYERS])
{
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        tr_seat *seat = seats[player];
        for (int other = player; other < TR_MAX_PLAYERS; other++) {
            seats[other] = seats[other] == seat ? NULL : seats[other];
        }
        if (seat != NULL) {
            seat->methods->close(seat);
        }
    }
}
