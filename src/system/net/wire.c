/* A message is a word and its fields. A table gives both, for the reader and the writer alike. */
#include "system/net/wire.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "core/formats/action_text.h"
#include "core/formats/record.h"
#include "core/formats/record_heading.h"

typedef enum {
    END,
    CODE,
    ACTION, /* one that a player may choose; it takes the rest of the line */
    RULING, /* likewise, or the referee's */
    OLDEST,
    NEWEST,
    RECORD_VERSION,
    RULES_VERSION,
    PLAYER,
    INDEX,
    CHECK,
    ABSENT,
    READY,
    LENGTH,
    JOINED, /* left out when it is 0 */
} field;

enum {
    MOST_FIELDS = 5,
    EVERY_PLAYER = (1 << TR_MAX_PLAYERS) - 1,
};

static const struct {
    size_t offset;
    uint32_t least, most;
} numbers[] = {
    [OLDEST] = {offsetof(tr_wire_message, oldest), 0, UINT32_MAX},
    [NEWEST] = {offsetof(tr_wire_message, newest), 0, UINT32_MAX},
    [RECORD_VERSION] = {offsetof(tr_wire_message, record_version), 0, UINT32_MAX},
    [RULES_VERSION] = {offsetof(tr_wire_message, rules_version), 0, UINT32_MAX},
    [PLAYER] = {offsetof(tr_wire_message, player), 1, TR_MAX_PLAYERS},
    [INDEX] = {offsetof(tr_wire_message, index), 0, TR_MAX_ACTIONS},
    [CHECK] = {offsetof(tr_wire_message, check), 0, UINT32_MAX},
    [ABSENT] = {offsetof(tr_wire_message, absent), 0, EVERY_PLAYER},
    [READY] = {offsetof(tr_wire_message, ready), 0, EVERY_PLAYER},
    [LENGTH] = {offsetof(tr_wire_message, length), 1, TR_MAX_RECORD_BYTES},
    [JOINED] = {offsetof(tr_wire_message, joined), 0, TR_MAX_ACTIONS},
};

/* The hello and the answers to it must never change: they are how two versions find out. */
static const struct {
    const char *word;
    field fields[MOST_FIELDS + 1];
} forms[TR_WIRE_UNKNOWN] = {
    [TR_WIRE_PING] = {"ping", {END}},
    [TR_WIRE_BYE] = {"bye", {END}},
    [TR_WIRE_HELLO] = {"tank-royale", {CODE, OLDEST, NEWEST, RECORD_VERSION, RULES_VERSION}},
    [TR_WIRE_ACT] = {"act", {INDEX, CHECK, ACTION}},
    [TR_WIRE_UNDO] = {"undo", {JOINED}},
    [TR_WIRE_AGREE] = {"agree", {INDEX}},
    [TR_WIRE_REFUSE] = {"refuse", {INDEX}},
    [TR_WIRE_AGAIN] = {"again", {END}},
    [TR_WIRE_WELCOME] = {"welcome", {NEWEST, PLAYER}},
    [TR_WIRE_WRONG_CODE] = {"wrong-code", {END}},
    [TR_WIRE_UPGRADE_GUEST] = {"upgrade-guest", {END}},
    [TR_WIRE_UPGRADE_HOST] = {"upgrade-host", {END}},
    [TR_WIRE_REPLACED] = {"replaced", {END}},
    [TR_WIRE_GAME] = {"game", {LENGTH}},
    [TR_WIRE_DID] = {"did", {INDEX, CHECK, RULING}},
    [TR_WIRE_NOT_NOW] = {"not-now", {INDEX}},
    [TR_WIRE_ASKS] = {"asks", {PLAYER, JOINED}},
    [TR_WIRE_REWIND] = {"rewind", {INDEX}},
    [TR_WIRE_STANDS] = {"stands", {END}},
    [TR_WIRE_PLAYERS] = {"players", {ABSENT, READY}},
};

void tr_write_wire(tr_text *text, const tr_wire_message *message)
{
    tr_text_add(text, forms[message->kind].word);
    for (const field *next = forms[message->kind].fields; *next != END; next++) {
        if (*next == CODE) {
            tr_text_printf(text, " %s", message->code.text);
        } else if (*next == ACTION || *next == RULING) {
            tr_text_printf(text, " %s", tr_write_action(message->action).text);
        } else if (*next != JOINED || message->joined > 0) {
            uint32_t number = 0;
            memcpy(&number, (const char *)message + numbers[*next].offset, sizeof number);
            tr_text_printf(text, " %" PRIu32, number);
        }
    }
    tr_text_add(text, "\n");
    if (message->kind == TR_WIRE_GAME) {
        tr_text_add_slice(text, message->record);
    }
}

static bool read_field(field which, tr_slice *rest, tr_wire_message *message)
{
    tr_error ignored;
    if (which == CODE) {
        return tr_read_code(tr_take_word(rest), &message->code, &ignored);
    }
    if (which == ACTION) {
        return tr_read_action(*rest, &message->action, &ignored);
    }
    if (which == RULING) {
        return tr_read_recorded_action(*rest, &message->action, &ignored);
    }
    uint64_t value = 0;
    if (!tr_read_whole(tr_take_word(rest), &value) || value < numbers[which].least ||
        value > numbers[which].most) {
        return which == JOINED;
    }
    const uint32_t number = (uint32_t)value;
    memcpy((char *)message + numbers[which].offset, &number, sizeof number);
    return true;
}

/* Words after the last field are a later version's, and are ignored. */
static bool read_line(tr_slice line, bool is_from_host, tr_wire_message *message)
{
    const tr_slice word = tr_take_word(&line);
    tr_wire_kind kind = 0;
    while (kind < TR_WIRE_UNKNOWN && !tr_is_word(word, forms[kind].word)) {
        kind++;
    }
    *message = (tr_wire_message){.kind = kind};
    if (kind == TR_WIRE_UNKNOWN) {
        return true;
    }
    bool is_sound = kind < TR_WIRE_HELLO || (kind >= TR_WIRE_WELCOME) == is_from_host;
    for (const field *next = forms[kind].fields; *next != END && is_sound; next++) {
        is_sound = read_field(*next, &line, message);
    }
    return is_sound;
}

static tr_wire_progress read_record(tr_wire_reader *reader, tr_slice *bytes,
                                    tr_wire_message *message)
{
    const size_t length = bytes->length < reader->record_left ? bytes->length : reader->record_left;
    tr_text_add_slice(&reader->record, (tr_slice){bytes->start, length});
    *bytes = tr_skip(*bytes, length);
    reader->record_left -= length;
    *message = (tr_wire_message){.kind = TR_WIRE_GAME,
                                 .length = (uint32_t)reader->record.length,
                                 .record = tr_text_slice(&reader->record)};
    return reader->record.failed     ? TR_WIRE_BROKEN
           : reader->record_left > 0 ? TR_WIRE_WANTS_MORE
                                     : TR_WIRE_GOT_MESSAGE;
}

tr_wire_progress tr_read_wire(tr_wire_reader *reader, tr_slice *bytes, tr_wire_message *message)
{
    if (reader->record_left > 0) {
        return read_record(reader, bytes, message);
    }
    tr_text_free(&reader->record);
    while (bytes->length > 0) {
        const char next = bytes->start[0];
        *bytes = tr_skip(*bytes, 1);
        if (next == '\n') {
            const tr_slice line = {reader->line, reader->length};
            reader->length = 0;
            if (!read_line(line, reader->reads_host, message)) {
                return TR_WIRE_BROKEN;
            }
            reader->record_left = message->length;
            return message->length > 0 ? read_record(reader, bytes, message) : TR_WIRE_GOT_MESSAGE;
        }
        if (next < ' ' || next > '~' || reader->length == sizeof reader->line) {
            return TR_WIRE_BROKEN;
        }
        reader->line[reader->length++] = next;
    }
    return TR_WIRE_WANTS_MORE;
}

tr_wire_message tr_wire_hello(const tr_code *code)
{
    return (tr_wire_message){.kind = TR_WIRE_HELLO,
                             .code = *code,
                             .oldest = TR_OLDEST_PROTOCOL,
                             .newest = TR_NEWEST_PROTOCOL,
                             .record_version = TR_RECORD_VERSION,
                             .rules_version = TR_RULES_VERSION};
}

/* A newer guest can play an older host's game, since every version reads all earlier records. */
tr_wire_message tr_answer_versions(const tr_wire_message *hello, int32_t rules_version)
{
    if (hello->oldest > TR_NEWEST_PROTOCOL) {
        return (tr_wire_message){.kind = TR_WIRE_UPGRADE_HOST};
    }
    if (hello->newest < TR_OLDEST_PROTOCOL || hello->record_version < TR_RECORD_VERSION ||
        hello->rules_version < (uint32_t)rules_version) {
        return (tr_wire_message){.kind = TR_WIRE_UPGRADE_GUEST};
    }
    return (tr_wire_message){.kind = TR_WIRE_WELCOME,
                             .newest = hello->newest < TR_NEWEST_PROTOCOL ? hello->newest
                                                                          : TR_NEWEST_PROTOCOL};
}
