/* Accepting connections. Each code is checked as it comes, so wrong ones hold up no right one. */
#include "system/net/listener.h"

#include "system/net/sockets.h"
#include "system/os/clock.h"
#include "system/os/wait.h"

enum {
    REFUSAL_DELAY_MS = 1000
};

static int64_t dismissal_time(const caller *one)
{
    return one->since + (one->is_refused ? REFUSAL_DELAY_MS : SILENCE_MS);
}

static void dismiss(caller *one)
{
    if (one->is_refused) {
        send_message(&one->line, (tr_wire_message){.kind = TR_WIRE_WRONG_CODE});
    }
    close_channel(&one->line);
}

/* Whatever is not a hello, such as a browser's request, is closed without a word. */
static void tend_caller(const net_listener *listening, caller *one)
{
    if (!one->is_refused) {
        tr_wire_message hello;
        const channel_event event = receive_message(&one->line, &hello);
        if (event == CHANNEL_QUIET) {
            watch_channel(&one->line);
        } else if (event == CHANNEL_MESSAGE && hello.kind == TR_WIRE_HELLO) {
            one->is_refused = !listening->admit(listening->context, &hello, &one->line);
            one->since = milliseconds_now();
        } else {
            close_channel(&one->line);
        }
    }
    if (milliseconds_now() >= dismissal_time(one)) {
        dismiss(one);
    }
}

/* A free place, or else that of the caller who will be missed least: refused, and longest here. */
static caller *find_place(net_listener *listening)
{
    caller *found = &listening->callers[0];
    for (int i = 0; i < MOST_CALLERS; i++) {
        caller *one = &listening->callers[i];
        if (!one->line.is_open) {
            return one;
        }
        if (one->is_refused == found->is_refused ? one->since < found->since : one->is_refused) {
            found = one;
        }
    }
    return found;
}

int64_t tend_listener(net_listener *listening)
{
    for (int i = 0; i < MOST_CALLERS; i++) {
        if (listening->callers[i].line.is_open) {
            tend_caller(listening, &listening->callers[i]);
        }
    }
    /* Only some at a time, so that each is read again before it can lose its place. */
    for (int count = 0; count < MOST_CALLERS / 4; count++) {
        const int socket = accept_from(listening->socket);
        if (socket == NO_SOCKET) {
            break;
        }
        caller *one = find_place(listening);
        dismiss(one);
        *one = (caller){.since = milliseconds_now()};
        open_channel(&one->line, socket, false);
        tend_caller(listening, one);
    }
    wake_when_readable(listening->socket);
    int64_t due = NO_DEADLINE;
    for (int i = 0; i < MOST_CALLERS; i++) {
        if (listening->callers[i].line.is_open) {
            due = earlier(due, dismissal_time(&listening->callers[i]));
        }
    }
    return due;
}

void close_listener(net_listener *listening)
{
    for (int i = 0; i < MOST_CALLERS; i++) {
        close_channel(&listening->callers[i].line);
    }
    close_socket(listening->socket);
}
