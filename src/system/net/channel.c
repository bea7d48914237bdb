/* Reading and writing a non-blocking socket. */
#include "system/net/channel.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/formats/record.h"
#include "system/os/clock.h"
#include "system/os/wait.h"

#ifndef MSG_NOSIGNAL
#define MSG_NOSIGNAL 0 /* such a system has SO_NOSIGPIPE, which sockets.c sets */
#endif

enum {
    READS_AT_A_TIME = 16,
    MOST_QUEUED_BYTES = TR_MAX_RECORD_BYTES + (1 << 20),
};

void open_channel(channel *line, int socket, bool reads_host)
{
    const int64_t now = milliseconds_now();
    *line = (channel){.is_open = true,
                      .socket = socket,
                      .reader.reads_host = reads_host,
                      .reads_left = READS_AT_A_TIME,
                      .heard_at = now,
                      .spoke_at = now};
}

static bool would_block(void)
{
    return errno == EAGAIN || errno == EINTR;
}

/* After a failure the rest is dropped. The reader reports it, after all earlier messages. */
static void write_outbox(channel *line)
{
    while (line->sent < line->outbox.length && !line->outbox.failed) {
        const ssize_t length = send(line->socket, line->outbox.bytes + line->sent,
                                    line->outbox.length - line->sent, MSG_NOSIGNAL);
        if (length < 0 && would_block()) {
            wake_when_writable(line->socket);
            return;
        }
        line->sent = length > 0 ? line->sent + (size_t)length : line->outbox.length;
    }
    if (!line->outbox.failed) {
        tr_text_free(&line->outbox);
        line->sent = 0;
    }
}

void close_channel(channel *line)
{
    if (line->is_open) {
        write_outbox(line);
        stop_watching(line->socket);
        close(line->socket);
        tr_text_free(&line->outbox);
        tr_text_free(&line->reader.record);
        line->is_open = false;
    }
}

/* Closing a socket that has unread bytes resets it, and the other side may lose our last words. */
void say_goodbye(channel *line, int64_t deadline)
{
    if (stop_signal() == 0) {
        send_message(line, (tr_wire_message){.kind = TR_WIRE_BYE});
    }
    while (line->is_open) {
        write_outbox(line);
        if (line->outbox.length == 0) {
            shutdown(line->socket, SHUT_WR);
        }
        const ssize_t length = read(line->socket, line->block, sizeof line->block);
        if (length == 0 || (length < 0 && !would_block()) || milliseconds_now() >= deadline ||
            wait_for_input(line->socket, deadline) == WAIT_STOPPED) {
            close_channel(line);
        }
    }
}

void send_message(channel *line, tr_wire_message message)
{
    if (line->is_open && !line->outbox.failed) {
        tr_write_wire(&line->outbox, &message);
        line->outbox.failed = line->outbox.failed || line->outbox.length > MOST_QUEUED_BYTES;
        line->spoke_at = milliseconds_now();
    }
}

channel_event receive_message(channel *line, tr_wire_message *message)
{
    while (!line->outbox.failed) {
        if (line->taken < line->filled) {
            tr_slice bytes = {line->block + line->taken, line->filled - line->taken};
            const tr_wire_progress progress = tr_read_wire(&line->reader, &bytes, message);
            line->taken = line->filled - bytes.length;
            if (progress != TR_WIRE_WANTS_MORE) {
                return progress == TR_WIRE_BROKEN ? CHANNEL_GARBLED : CHANNEL_MESSAGE;
            }
        }
        if (line->reads_left == 0) {
            return CHANNEL_QUIET;
        }
        line->reads_left--;
        const ssize_t length = read(line->socket, line->block, sizeof line->block);
        if (length <= 0) {
            const bool is_alive =
                length < 0 && would_block() && milliseconds_now() < line->heard_at + SILENCE_MS;
            return is_alive ? CHANNEL_QUIET : CHANNEL_LOST;
        }
        line->taken = 0;
        line->filled = (size_t)length;
        line->heard_at = milliseconds_now();
    }
    return CHANNEL_LOST;
}

int64_t flush_channel(channel *line)
{
    if (milliseconds_now() >= line->spoke_at + PING_MS) {
        send_message(line, (tr_wire_message){.kind = TR_WIRE_PING});
    }
    write_outbox(line);
    return line->outbox.failed ? NO_DEADLINE : line->spoke_at + PING_MS;
}

int64_t watch_channel(channel *line)
{
    line->reads_left = READS_AT_A_TIME;
    wake_when_readable(line->socket);
    return line->heard_at + SILENCE_MS;
}
