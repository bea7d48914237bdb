/* The stream of keys. Screens read it through wait_for_key, in screen.h. */
#ifndef TR_UI_TERM_INPUT_H
#define TR_UI_TERM_INPUT_H

#include "ui/term/key_codes.h"

typedef struct {
    int64_t arrived; /* by milliseconds_now */
    key_code code;
    key_code qwerty; /* what QWERTY has in its place, if the layout is not Latin */
    int x, y;        /* the cell that the mouse was on */
    int rows;        /* for INPUT_ROW: how far below the selected row, or if negative, above */
    bool shifted;
    bool pasted; /* only a text field takes any notice of such a key */
} keypress;

/* The next key, or INPUT_TIMEOUT, INPUT_REDRAW or INPUT_QUIT. A negative timeout is none. */
keypress read_key(int timeout_ms);

/* The same, or INPUT_WOKEN. A wake-up that came during read_key is given now. */
keypress read_key_or_wake(int timeout_ms);

/* Whether more of a paste is waiting. Its end is read as INPUT_REDRAW. */
bool is_mid_paste(void);

/* After reading `word`'s first letter, drops the rest if it follows. `word` is not copied. */
void skip_rest_of_word(const char *word);

/* Makes `key` the next one read. */
void unread_key(keypress key);

/*
 * Whether `key`, just read, is the keyboard repeating itself. It waits a tenth of a second to
 * see, and if so, uses up the repeats.
 */
bool is_held_down(keypress key);

#endif
