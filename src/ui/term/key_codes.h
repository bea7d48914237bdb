/* Keys, and how they are told from the bytes that a terminal sends. */
#ifndef TR_UI_TERM_KEY_CODES_H
#define TR_UI_TERM_KEY_CODES_H

#include <stdint.h>

#include "base/slice.h"

/* A Unicode character, or one of these. */
typedef int32_t key_code;

enum {
    INPUT_NONE = 0, /* also a key that the game has no use for */
    INPUT_TAB = '\t',
    INPUT_ENTER = '\n',
    INPUT_CLEAR = 21, /* Ctrl-U */
    INPUT_ESCAPE = 27,
    INPUT_SPACE = ' ',
    INPUT_BACKSPACE = 127,

    INPUT_UP = 0x110000,
    INPUT_LEFT,
    INPUT_DOWN,
    INPUT_RIGHT,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_DELETE,
    INPUT_BACK_TAB,
    INPUT_PASTE_BEGINS,
    INPUT_PASTE_ENDS,

    /* The mouse: see mouse.h. */
    INPUT_CLICK,
    INPUT_RIGHT_CLICK,
    INPUT_DRAG,
    INPUT_RELEASE,
    INPUT_POINT,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_ROW, /* another row of a list was chosen */

    /* Not keys, but other reasons for a wait to end. */
    INPUT_TIMEOUT,
    INPUT_WOKEN, /* a child or a socket may be ready: see system/os/wait.h */
    INPUT_REDRAW,
    INPUT_QUIT,
};

static inline bool is_from_mouse(key_code code)
{
    return code >= INPUT_CLICK && code <= INPUT_ROW;
}

typedef struct {
    key_code code;
    bool shifted;  /* an arrow with Shift, Ctrl or Alt */
    size_t length; /* the bytes that it took, or 0 if more must come first */
    int x, y;      /* the cell of a mouse report */
} decoded_key;

/* The first key in `bytes`, which is not empty. An escape sequence is one key, known or not. */
decoded_key decode_key(tr_slice bytes);

/* The same key without Shift or Caps Lock, if it is a letter. */
key_code folded_key(key_code code);

/*
 * What a QWERTY keyboard has where `typed` lies, if its layout is not Latin; or INPUT_NONE. Layouts
 * share some characters, so `*layout`, which starts at 0, remembers that of the last letters.
 */
key_code qwerty_key_at(key_code typed, int *layout);

#endif
