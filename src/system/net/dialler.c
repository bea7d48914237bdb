/* Looking the host up, and trying each of its addresses in turn. */
#include "system/net/dialler.h"

#include <errno.h>

#include "system/os/clock.h"
#include "system/os/language.h"
#include "system/os/wait.h"

enum {
    CONNECT_MS = 5000
};

static void explain_failure(const dialler *dial, tr_error *error)
{
    tr_text where = {0};
    tr_write_endpoint(&where, &dial->host);
    if (dial->search.found.count == 0) {
        tr_error_set(error, 0, _("no machine called '%s' can be found"), dial->host.address);
    } else if (dial->cause == ECONNREFUSED) {
        tr_error_set(error, 0,
                     _("no game is being hosted at %s; a host on another machine needs --listen"),
                     tr_text_string(&where));
    } else if (dial->cause == ETIMEDOUT) {
        tr_error_set(error, 0, _("there is no answer from %s; a firewall may be in the way"),
                     tr_text_string(&where));
    } else {
        tr_error_set(error, 0, _("%s cannot be reached: %s"), tr_text_string(&where),
                     describe_errno(dial->cause));
    }
    tr_text_free(&where);
}

dial_result poll_dialler(dialler *dial, tr_error *error)
{
    if (!dial->is_resolved && !look_up(&dial->search, &dial->host)) {
        dial->deadline = NO_DEADLINE; /* the system's look-up has a limit of its own */
        return DIAL_PENDING;
    }
    dial->is_resolved = true;
    for (; dial->tried < dial->search.found.count; dial->tried++) {
        if (!dial->is_connecting) {
            dial->socket = start_connecting(&dial->search.found, dial->tried);
            dial->deadline = milliseconds_now() + CONNECT_MS;
        }
        const int status = dial->socket == NO_SOCKET ? errno : connection_status(dial->socket);
        dial->is_connecting = status == EINPROGRESS && milliseconds_now() < dial->deadline;
        if (dial->is_connecting) {
            return DIAL_PENDING;
        }
        if (status == 0) {
            dial->tried = 0;
            return DIAL_CONNECTED;
        }
        dial->cause = status == EINPROGRESS ? ETIMEDOUT : status;
        close_socket(dial->socket);
    }
    dial->tried = 0;
    explain_failure(dial, error);
    return DIAL_FAILED;
}

void stop_dialling(dialler *dial)
{
    cancel_lookup(&dial->search);
    if (dial->is_connecting) {
        close_socket(dial->socket);
        dial->is_connecting = false;
    }
}
