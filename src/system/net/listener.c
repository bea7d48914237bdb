/* Accepting connections and checking their codes, so that a flood cannot shut a guest out. */
#include "system/net/listener.h"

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
static int longest_at(const net_listener *listening, caller_stage stage)
{
    int found = -1;
    for (int i = 0; i < MOST_CALLERS; i++) {
        const caller *one = &listening->callers[i];
        if (one->line.is_open && one->stage == stage &&
            (found < 0 || one->since < listening->callers[found].since)) {
            found = i;
        }
    }
    return found;
}

/* A free place, or else that of the caller who will be missed least. -1 if all are in line. */
static int find_place(const net_listener *listening)
{
    for (int i = 0; i < MOST_CALLERS; i++) {
        if (!listening->callers[i].line.is_open) {
            return i;
        }
    }
    const int refused = longest_at(listening, CALLER_REFUSED);
    return refused >= 0 ? refused : longest_at(listening, CALLER_SILENT);
}

void tend_listener(net_listener *listening)
{
    for (int i = 0; i < MOST_CALLERS; i++) {
        if (listening->callers[i].line.is_open) {
            tend_caller(&listening->callers[i]);
        }
    }
    /* Only some at a time, so that each is read again before it can lose its place. */
    for (int count = 0; count < MOST_CALLERS / 4; count++) {
        const int place = find_place(listening);
        if (place < 0) {
            return; /* the system's own queue holds the rest, in order */
        }
        const int socket = accept_from(listening->socket);
        if (socket == NO_SOCKET) {
            break;
        }
        caller *one = &listening->callers[place];
        dismiss(one);
        *one = (caller){.stage = CALLER_SILENT, .since = milliseconds_now()};
        open_channel(&one->line, socket, false);
        tend_caller(one);
    }
    wake_when_readable(listening->socket);
}

int32_t admit_caller(net_listener *listening, const tr_code codes[TR_MAX_PLAYERS],
                     caller **admitted)
{
    const int first = longest_at(listening, CALLER_IN_LINE);
    const int64_t now = milliseconds_now();
    if (first < 0 || now < listening->next_check) {
        return -1;
    }
    *admitted = &listening->callers[first];
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (tr_is_same_code(&(*admitted)->hello.code, &codes[player])) {
            return player;
        }
    }
    (*admitted)->stage = CALLER_REFUSED;
    (*admitted)->since = now;
    listening->next_check = now + GUESS_GAP_MS;
    return -1;
}

int64_t listener_deadline(const net_listener *listening)
{
    int64_t deadline = NO_DEADLINE;
    for (int i = 0; i < MOST_CALLERS; i++) {
        const caller *one = &listening->callers[i];
        if (one->line.is_open) {
            deadline = earlier(deadline, one->stage == CALLER_IN_LINE ? listening->next_check
                                                                      : dismissal_time(one));
        }
    }
    return deadline;
}

void close_listener(net_listener *listening)
{
    for (int i = 0; i < MOST_CALLERS; i++) {
        close_channel(&listening->callers[i].line);
    }
    close_socket(listening->socket);
}
