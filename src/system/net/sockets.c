/* Plain TCP sockets, for IPv4 and IPv6. */
#include "system/net/sockets.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/number.h"
#include "system/os/language.h"
#include "system/os/wait.h"

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} socket_address;

static void turn_on(int socket, int level, int option)
{
    const int yes = 1;
    setsockopt(socket, level, option, &yes, sizeof yes);
}

/* Leaves errno alone. */
void close_socket(int socket)
{
    const int cause = errno;
    if (socket != NO_SOCKET) {
        stop_watching(socket);
        close(socket);
    }
    errno = cause;
}

static int prepared(int socket)
{
    if (socket >= FD_SETSIZE) {
        close(socket);
        errno = EMFILE;
        return NO_SOCKET;
    }
    if (socket != NO_SOCKET) {
        fcntl(socket, F_SETFL, O_NONBLOCK);
        fcntl(socket, F_SETFD, FD_CLOEXEC);
        turn_on(socket, IPPROTO_TCP, TCP_NODELAY); /* or an action could wait 40 ms for more */
#ifdef SO_NOSIGPIPE
        turn_on(socket, SOL_SOCKET, SO_NOSIGPIPE);
#endif
    }
    return socket;
}

static address_list resolve(const tr_endpoint *where, int flags)
{
    const struct addrinfo wanted = {.ai_flags = flags | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    struct addrinfo *first = NULL;
    address_list list = {0};
    if (getaddrinfo(where->address, tr_write_decimal(where->port, 0, 0).text, &wanted, &first) !=
        0) {
        return list;
    }
    for (const struct addrinfo *found = first; found != NULL && list.count < MOST_ADDRESSES;
         found = found->ai_next) {
        memcpy(&list.addresses[list.count], found->ai_addr, found->ai_addrlen);
        list.lengths[list.count++] = found->ai_addrlen;
    }
    freeaddrinfo(first);
    return list;
}

static socket_address address_of(int socket)
{
    socket_address own = {0};
    socklen_t length = sizeof own;
    getsockname(socket, &own.any, &length);
    return own;
}

static int listen_at_one(const address_list *list, int index)
{
    const int listener = prepared(socket(list->addresses[index].ss_family, SOCK_STREAM, 0));
    if (listener == NO_SOCKET) {
        return NO_SOCKET;
    }
    turn_on(listener, SOL_SOCKET, SO_REUSEADDR); /* so that a killed host gets its port again */
    if (list->addresses[index].ss_family == AF_INET6) {
        /* So that "::" takes IPv4 too. The BSDs start with this on, and OpenBSD keeps it so. */
        setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    }
    if (bind(listener, (const struct sockaddr *)&list->addresses[index], list->lengths[index]) !=
            0 ||
        listen(listener, SOMAXCONN) != 0) {
        close_socket(listener);
        return NO_SOCKET;
    }
    return listener;
}

static void explain_failure_to_listen(const tr_endpoint *where, int cause, tr_error *error)
{
    if (cause == EADDRINUSE) {
        tr_error_set(error, 0, _("port %d is in use; --port 0 takes a free one"), (int)where->port);
    } else if (cause == EADDRNOTAVAIL) {
        tr_error_set(error, 0,
                     _("'%s' is not an address of this machine; --listen 0.0.0.0 takes them all"),
                     where->address);
    } else {
        tr_error_set(error, 0, _("port %d cannot be opened: %s"), (int)where->port,
                     describe_errno(cause));
    }
    errno = cause;
}

int listen_at(tr_endpoint *where, tr_error *error)
{
    const address_list list = resolve(where, 0);
    int cause = EADDRNOTAVAIL;
    for (int i = 0; i < list.count && cause != EADDRINUSE; i++) {
        const int listener = listen_at_one(&list, i);
        if (listener != NO_SOCKET) {
            const socket_address own = address_of(listener);
            where->port = ntohs(own.any.sa_family == AF_INET ? own.v4.sin_port : own.v6.sin6_port);
            return listener;
        }
        cause = errno;
    }
    explain_failure_to_listen(where, cause, error);
    return NO_SOCKET;
}

int accept_from(int listener)
{
    return prepared(accept(listener, NULL, NULL));
}

static bool is_loopback(const socket_address *address)
{
    return address->any.sa_family == AF_INET
               ? ntohl(address->v4.sin_addr.s_addr) >> 24 == INADDR_LOOPBACK >> 24
               : memcmp(&address->v6.sin6_addr, &in6addr_loopback, sizeof in6addr_loopback) == 0;
}

bool is_private(int listener)
{
    const socket_address own = address_of(listener);
    return is_loopback(&own);
}

static bool takes_only_ipv6(int listener)
{
    int is_only = 0;
    socklen_t length = sizeof is_only;
    return getsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &is_only, &length) == 0 && is_only != 0;
}

/* False, with nothing written, if a guest could not use it as it stands. */
static bool write_address(const struct sockaddr *found, tr_endpoint *shown)
{
    socket_address own = {0};
    if (found->sa_family == AF_INET) {
        memcpy(&own.v4, found, sizeof own.v4);
        return inet_ntop(AF_INET, &own.v4.sin_addr, shown->address, sizeof shown->address) != NULL;
    }
    memcpy(&own.v6, found, sizeof own.v6);
    return !IN6_IS_ADDR_LINKLOCAL(&own.v6.sin6_addr) &&
           inet_ntop(AF_INET6, &own.v6.sin6_addr, shown->address, sizeof shown->address) != NULL;
}

tr_endpoint endpoint_for_guests(int listener, const tr_endpoint *listening)
{
    if (strcmp(listening->address, EVERY_NETWORK) != 0 && strcmp(listening->address, "::") != 0) {
        return *listening;
    }
    const int family = takes_only_ipv6(listener) ? AF_INET6 : AF_INET;
    tr_endpoint shown = family == AF_INET ? (tr_endpoint){THIS_MACHINE, listening->port}
                                          : (tr_endpoint){"::1", listening->port};
    struct ifaddrs *first = NULL;
    if (getifaddrs(&first) != 0) {
        return shown;
    }
    for (const struct ifaddrs *found = first; found != NULL; found = found->ifa_next) {
        const unsigned state = found->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK);
        if (found->ifa_addr != NULL && found->ifa_addr->sa_family == family &&
            state == IFF_RUNNING && write_address(found->ifa_addr, &shown)) {
            break;
        }
    }
    freeifaddrs(first);
    return shown;
}

static bool start_lookup(lookup *search, const tr_endpoint *where)
{
    *search = (lookup){.found = resolve(where, AI_NUMERICHOST)};
    if (search->found.count > 0 || !fork_subprocess(&search->helper, NULL, 0)) {
        return false;
    }
    if (search->helper.id == 0) {
        const address_list found = resolve(where, 0);
        _exit(write(search->helper.socket, &found, sizeof found) < 0);
    }
    fcntl(search->helper.socket, F_SETFL, O_NONBLOCK);
    search->is_running = true;
    return true;
}

bool look_up(lookup *search, const tr_endpoint *where)
{
    if (!search->is_running && !start_lookup(search, where)) {
        return true;
    }
    const ssize_t length = read(search->helper.socket, (char *)&search->found + search->received,
                                sizeof search->found - search->received);
    search->received += length > 0 ? (size_t)length : 0;
    const bool is_whole = search->received == sizeof search->found;
    if (!is_whole && (length > 0 || (length < 0 && (errno == EAGAIN || errno == EINTR)))) {
        wake_when_readable(search->helper.socket);
        return false;
    }
    search->found.count = is_whole ? search->found.count : 0;
    cancel_lookup(search);
    return true;
}

void cancel_lookup(lookup *search)
{
    if (search->is_running) {
        kill(search->helper.id, SIGKILL);
        end_subprocess(&search->helper);
        search->is_running = false;
    }
}

int start_connecting(const address_list *list, int index)
{
    const int own = prepared(socket(list->addresses[index].ss_family, SOCK_STREAM, 0));
    if (own != NO_SOCKET &&
        connect(own, (const struct sockaddr *)&list->addresses[index], list->lengths[index]) != 0 &&
        errno != EINPROGRESS) {
        close_socket(own);
        return NO_SOCKET;
    }
    return own;
}

int connection_status(int socket)
{
    struct pollfd watched = {.fd = socket, .events = POLLOUT};
    if (poll(&watched, 1, 0) <= 0) {
        wake_when_writable(socket);
        return EINPROGRESS;
    }
    int cause = 0;
    socklen_t length = sizeof cause;
    return getsockopt(socket, SOL_SOCKET, SO_ERROR, &cause, &length) == 0 ? cause : errno;
}
