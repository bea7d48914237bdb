/* Looking the host up, and trying each of its addresses in turn. */
#include "system/net/dialler.h"

#include <errno.h>

#include "system/os/clock.h"
#include "system/os/language.h"
#include "system/os/wait.h"

enum {
    CONNECT_MS = 5000
};

static void explain_failure(const dialler *phone, tr_error *error)
{
    tr_text where = {0};
    tr_write_endpoint(&where, &phone->host);
    if (phone->search.found.count == 0) {
        tr_error_set(error, 0, _("no machine called '%s' can be found"), phone->host.address);
    } else if (phone->cause == ECONNREFUSED) {
        tr_error_set(error, 0,
                     _("no game is being hosted at %s; a host on another machine needs --listen"),
                     tr_text_string(&where));
    } else if (phone->cause == ETIMEDOUT) {
        tr_error_set(error, 0, _("there is no answer from %s; a firewall may be in the way"),
                     tr_text_string(&where));
    } else {
        tr_error_set(error, 0, _("%s cannot be reached: %s"), tr_text_string(&where),
                     describe_errno(phone->cause));
    }
    tr_text_free(&where);
}

dial_result poll_dialler(dialler *phone, tr_error *error)
{
    if (!phone->is_resolved && !look_up(&phone->search, &phone->host)) {
        phone->deadline = NO_DEADLINE; /* the system's look-up has a limit of its own */
        return DIAL_RINGING;
    }
    phone->is_resolved = true;
    for (; phone->tried < phone->search.found.count; phone->tried++) {
        if (!phone->is_connecting) {
            phone->socket = start_connecting(&phone->search.found, phone->tried);
            phone->deadline = milliseconds_now() + CONNECT_MS;
        }
        const int status = phone->socket == NO_SOCKET ? errno : connection_status(phone->socket);
        phone->is_connecting = status == EINPROGRESS && milliseconds_now() < phone->deadline;
        if (phone->is_connecting) {
            return DIAL_RINGING;
        }
        if (status == 0) {
            phone->tried = 0;
            return DIAL_CONNECTED;
        }
        phone->cause = status == EINPROGRESS ? ETIMEDOUT : status;
        close_socket(phone->socket);
    }
    phone->tried = 0;
    explain_failure(phone, error);
    return DIAL_FAILED;
}

void hang_up(dialler *phone)
{
    cancel_lookup(&phone->search);
    if (phone->is_connecting) {
        close_socket(phone->socket);
        phone->is_connecting = false;
    }
}
