/* Any bytes from a host, and from a guest; and as a join line. What is read is written back. */
#include "checks.h"

#include <string.h>

#include "system/net/wire.h"

/* Writes out every message in `input`, which arrives `piece` bytes at a time. */
static tr_wire_progress transcribe(tr_slice input, bool reads_host, size_t piece, tr_text *said)
{
    tr_wire_reader reader = {.reads_host = reads_host};
    tr_wire_progress progress = TR_WIRE_WANTS_MORE;
    while (input.length > 0 && progress != TR_WIRE_BROKEN) {
        const size_t length = input.length < piece ? input.length : piece;
        tr_slice bytes = {input.start, length};
        tr_wire_message message;
        progress = tr_read_wire(&reader, &bytes, &message);
        REQUIRE(bytes.length < length && (progress != TR_WIRE_WANTS_MORE || bytes.length == 0));
        input = tr_skip(input, length - bytes.length);
        if (progress == TR_WIRE_GOT_MESSAGE && message.kind != TR_WIRE_UNKNOWN) {
            REQUIRE(reads_host || (message.kind < TR_WIRE_WELCOME && reader.record.length == 0));
            REQUIRE(reads_host || !tr_is_ruling(message.action.kind));
            REQUIRE(message.player <= TR_MAX_PLAYERS && message.index <= TR_MAX_ACTIONS);
            tr_write_wire(said, &message);
        }
    }
    tr_text_free(&reader.record);
    return progress;
}

static void check_stream(tr_slice input, bool reads_host)
{
    tr_text whole = {0};
    tr_text in_pieces = {0};
    tr_text again = {0};
    const tr_wire_progress end = transcribe(input, reads_host, SIZE_MAX, &whole);
    REQUIRE(transcribe(input, reads_host, 1 + hash_of(input) % 7, &in_pieces) == end);
    require_same_text(&whole, &in_pieces);
    REQUIRE(transcribe(tr_text_slice(&whole), reads_host, SIZE_MAX, &again) != TR_WIRE_BROKEN);
    require_same_text(&whole, &again);
    tr_text_free(&whole);
    tr_text_free(&in_pieces);
    tr_text_free(&again);
}

static void check_join_line(tr_slice input)
{
    tr_endpoint where;
    tr_code code;
    tr_error error;
    if (!tr_read_join_line(input, &where, &code, &error)) {
        require_good_error(&error, input);
        return;
    }
    tr_text line = {0};
    tr_write_join_line(&line, &where, &code);
    require_printable(tr_text_slice(&line));
    tr_endpoint same_where;
    tr_code same_code;
    REQUIRE_WITH(tr_read_join_line(tr_text_slice(&line), &same_where, &same_code, &error),
                 error.message);
    REQUIRE(strcmp(where.address, same_where.address) == 0 && where.port == same_where.port &&
            tr_is_same_code(&code, &same_code));
    tr_text_free(&line);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    check_stream(input_of(bytes, size), true);
    check_stream(input_of(bytes, size), false);
    check_join_line(input_of(bytes, size));
    return 0;
}
