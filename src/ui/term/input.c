/* Buffering bytes, and the places where their timing matters. */
#include "ui/term/input.h"

#include <string.h>

#include "base/escape.h"
#include "system/os/clock.h"
#include "ui/term/terminal.h"

enum {
    /* Esc alone is the Esc key once no more has come for 40 ms, some of them inside curses. */
    ESCAPE_WAIT_MS = 40 - KEY_WAIT_MS,
    /* A sequence that has clearly begun, or a paste, may be slow in coming over a network. */
    SEQUENCE_WAIT_MS = 500,
    /* Keyboards repeat more slowly than the first, and more quickly than the second. */
    TOGETHER_MS = 8,
    REPEAT_MS = 100,
    /* The letters of one word come within this of each other. */
    TYPING_MS = 500,
    MOST_UNREAD = 4,
};

/* What has come from the program's one terminal, and no screen has taken yet. */
static struct {
    char buffer[4096];
    size_t buffered;
    int64_t last_arrival, last_taken;
    int layout; /* for qwerty_key_at */
    tr_slice rest_of_word;
    int64_t last_letter;
    bool in_paste;
    bool woken; /* and no wait has said so yet */
    keypress unread[MOST_UNREAD];
    int unread_count;
} keyboard;

static keypress take(decoded_key decoded)
{
    keyboard.buffered -= decoded.length;
    memmove(keyboard.buffer, keyboard.buffer + decoded.length, keyboard.buffered);
    if (decoded.code == INPUT_PASTE_BEGINS || decoded.code == INPUT_PASTE_ENDS) {
        keyboard.in_paste = decoded.code == INPUT_PASTE_BEGINS;
        decoded.code = keyboard.in_paste ? INPUT_NONE : INPUT_REDRAW;
    }
    keyboard.last_taken = milliseconds_now();
    return (keypress){.code = decoded.code,
                      .qwerty = keyboard.in_paste ? INPUT_NONE
                                                  : qwerty_key_at(decoded.code, &keyboard.layout),
                      .shifted = decoded.shifted,
                      .pasted = keyboard.in_paste,
                      .arrived = keyboard.last_arrival,
                      .x = decoded.x,
                      .y = decoded.y};
}

static terminal_event read_more(int timeout_ms)
{
    size_t count = sizeof keyboard.buffer - keyboard.buffered;
    const terminal_event event =
        terminal_read(timeout_ms, keyboard.buffer + keyboard.buffered, &count);
    if (event == TERMINAL_BYTES) {
        /* A paste whose end was lost must not swallow all later keys. */
        keyboard.in_paste =
            keyboard.in_paste && milliseconds_now() - keyboard.last_taken < SEQUENCE_WAIT_MS;
        keyboard.last_arrival = milliseconds_now();
        keyboard.buffered += count;
    }
    return event;
}

/* A frame for each cell that the pointer crosses would leave the picture trailing behind it. */
static bool is_overtaken(keypress key)
{
    return (key.code == INPUT_POINT || key.code == INPUT_DRAG) && keyboard.buffered > 0 &&
           decode_key((tr_slice){keyboard.buffer, keyboard.buffered}).code == key.code;
}

void skip_rest_of_word(const char *word)
{
    keyboard.rest_of_word = tr_slice_of(word);
    tr_take_character(&keyboard.rest_of_word);
    keyboard.last_letter = keyboard.last_arrival;
}

static bool continues_word(keypress key)
{
    const bool continues =
        keyboard.rest_of_word.length > 0 && key.arrived - keyboard.last_letter < TYPING_MS &&
        folded_key(key.code) == (key_code)tr_take_character(&keyboard.rest_of_word);
    keyboard.rest_of_word.length = continues ? keyboard.rest_of_word.length : 0;
    keyboard.last_letter = key.arrived;
    return continues;
}

/* One step towards a key. INPUT_NONE means: call again. */
static keypress advance(int timeout_ms)
{
    if (keyboard.buffered > 0) {
        const decoded_key decoded = decode_key((tr_slice){keyboard.buffer, keyboard.buffered});
        if (decoded.length > 0) {
            const keypress key = take(decoded);
            return continues_word(key) || is_overtaken(key) ? (keypress){.code = INPUT_NONE} : key;
        }
        if (sizeof keyboard.buffer - keyboard.buffered < LONGEST_KEY) {
            /* Drop the middle of a very long sequence, and look on for its end. */
            keyboard.buffer[2] = keyboard.buffer[keyboard.buffered - 1];
            keyboard.buffered = 3;
        }
        const bool has_begun =
            keyboard.buffered > 2 || (keyboard.buffered == 2 && keyboard.buffer[1] == '[');
        const int patience = has_begun || keyboard.in_paste ? SEQUENCE_WAIT_MS : ESCAPE_WAIT_MS;
        const int64_t left = keyboard.last_arrival + patience - milliseconds_now();
        timeout_ms = (int)(left > 0 ? left : 0);
    }
    switch (read_more(timeout_ms)) {
    case TERMINAL_BYTES:
        return (keypress){.code = INPUT_NONE};
    case TERMINAL_WOKEN:
        keyboard.woken = true;
        return (keypress){.code = INPUT_NONE};
    case TERMINAL_REDRAW:
        keyboard.woken = true; /* one wait may bring both, as when a move came during Ctrl-Z */
        return (keypress){.code = INPUT_REDRAW};
    case TERMINAL_GONE:
        return (keypress){.code = INPUT_QUIT};
    default:
        break;
    }
    if (keyboard.buffered == 0) {
        return (keypress){.code = INPUT_TIMEOUT};
    }
    const bool escape = keyboard.buffer[0] == INPUT_ESCAPE &&
                        (keyboard.buffered == 1 || keyboard.buffer[1] == INPUT_ESCAPE);
    return take((decoded_key){.code = escape ? INPUT_ESCAPE : INPUT_NONE,
                              .length = escape ? 1 : keyboard.buffered});
}

static keypress next_key(int timeout_ms, bool wakes)
{
    if (terminal_is_gone()) {
        return (keypress){.code = INPUT_QUIT};
    }
    if (keyboard.unread_count > 0) {
        return keyboard.unread[--keyboard.unread_count];
    }
    const int64_t deadline = milliseconds_now() + timeout_ms;
    keypress key = {.code = INPUT_NONE};
    while (key.code == INPUT_NONE) {
        if (wakes && keyboard.woken && keyboard.buffered == 0) {
            keyboard.woken = false;
            return (keypress){.code = INPUT_WOKEN};
        }
        const int64_t left = deadline - milliseconds_now();
        key = advance(timeout_ms < 0 ? -1 : (int)(left > 0 ? left : 0));
    }
    return key;
}

keypress read_key(int timeout_ms)
{
    return next_key(timeout_ms, false);
}

keypress read_key_or_wake(int timeout_ms)
{
    return next_key(timeout_ms, true);
}

bool is_mid_paste(void)
{
    return keyboard.in_paste && keyboard.buffered > 0;
}

void unread_key(keypress key)
{
    if (keyboard.unread_count < MOST_UNREAD && key.code != INPUT_TIMEOUT) {
        keyboard.unread[keyboard.unread_count++] = key;
    }
}

bool is_held_down(keypress key)
{
    keypress next = read_key(REPEAT_MS);
    const bool held = next.code == key.code && next.arrived - key.arrived >= TOGETHER_MS;
    while (held && next.code == key.code) {
        next = read_key(REPEAT_MS + REPEAT_MS / 2);
    }
    unread_key(next);
    return held;
}
