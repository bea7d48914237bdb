/* Keeping strangers from the game, without keeping guests from it. */
#include "system/net/door.h"

#include "system/net/sockets.h"
#include "system/os/clock.h"
#include "system/os/wait.h"

enum {
    /* After a wrong code no other is checked for this long, so more connections guess no faster. */
    GUESS_GAP_MS = 100,
    REFUSAL_DELAY_MS = 1000,
};

_Static_assert(MOST_CALLERS *GUESS_GAP_MS < SILENCE_MS, "a guest at the back must not give up");

static int64_t dismissal_time(const caller *one)
{
    return one->stage == CALLER_IN_LINE
               ? NO_DEADLINE
               : one->since + (one->stage == CALLER_SILENT ? SILENCE_MS : REFUSAL_DELAY_MS);
}

static void dismiss(caller *one)
{
    if (one->stage == CALLER_REFUSED) {
        send_message(&one->line, (tr_wire_message){.kind = TR_WIRE_WRONG_CODE});
    }
    close_channel(&one->line);
}

/* Whatever is not a hello, such as a browser's request, is closed without a word. */
static void tend_caller(caller *one)
{
    if (one->stage == CALLER_SILENT) {
        const channel_event event = receive_message(&one->line, &one->hello);
        if (event == CHANNEL_QUIET) {
            watch_channel(&one->line);
        } else if (event == CHANNEL_MESSAGE && one->hello.kind == TR_WIRE_HELLO) {
            one->stage = CALLER_IN_LINE;
            one->since = milliseconds_now();
        } else {
            close_channel(&one->line);
        }
    }
    if (milliseconds_now() >= dismissal_time(one)) {
        dismiss(one);
    }
}

/* The index of the one that has been at that stage longest, or -1. */
static int longest_at(const door *front, caller_stage stage)
{
    int found = -1;
    for (int i = 0; i < MOST_CALLERS; i++) {
        const caller *one = &front->callers[i];
        if (one->line.is_open && one->stage == stage &&
            (found < 0 || one->since < front->callers[found].since)) {
            found = i;
        }
    }
    return found;
}

/* A free place, or else that of the caller who will be missed least. -1 if all are in line. */
static int find_place(const door *front)
{
    for (int i = 0; i < MOST_CALLERS; i++) {
        if (!front->callers[i].line.is_open) {
            return i;
        }
    }
    const int refused = longest_at(front, CALLER_REFUSED);
    return refused >= 0 ? refused : longest_at(front, CALLER_SILENT);
}

void tend_door(door *front)
{
    for (int i = 0; i < MOST_CALLERS; i++) {
        if (front->callers[i].line.is_open) {
            tend_caller(&front->callers[i]);
        }
    }
    /* Only some at a time, so that each is read again before it can lose its place. */
    for (int count = 0; count < MOST_CALLERS / 4; count++) {
        const int place = find_place(front);
        if (place < 0) {
            return; /* the system's own queue holds the rest, in order */
        }
        const int socket = accept_from(front->listener);
        if (socket == NO_SOCKET) {
            break;
        }
        caller *one = &front->callers[place];
        dismiss(one);
        *one = (caller){.stage = CALLER_SILENT, .since = milliseconds_now()};
        open_channel(&one->line, socket, false);
        tend_caller(one);
    }
    wake_when_readable(front->listener);
}

int32_t admit_caller(door *front, const tr_code codes[TR_MAX_PLAYERS], caller **admitted)
{
    const int first = longest_at(front, CALLER_IN_LINE);
    const int64_t now = milliseconds_now();
    if (first < 0 || now < front->next_check) {
        return -1;
    }
    *admitted = &front->callers[first];
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (tr_is_same_code(&(*admitted)->hello.code, &codes[player])) {
            return player;
        }
    }
    (*admitted)->stage = CALLER_REFUSED;
    (*admitted)->since = now;
    front->next_check = now + GUESS_GAP_MS;
    return -1;
}

int64_t door_deadline(const door *front)
{
    int64_t deadline = NO_DEADLINE;
    for (int i = 0; i < MOST_CALLERS; i++) {
        const caller *one = &front->callers[i];
        if (one->line.is_open) {
            deadline = earlier(deadline, one->stage == CALLER_IN_LINE ? front->next_check
                                                                      : dismissal_time(one));
        }
    }
    return deadline;
}

void close_door(door *front)
{
    for (int i = 0; i < MOST_CALLERS; i++) {
        close_channel(&front->callers[i].line);
    }
    close_socket(front->listener);
}
