/* What keys mean. Screens speak only of meanings, so that every key can be rebound. */
#ifndef TR_UI_TERM_CONTROLS_H
#define TR_UI_TERM_CONTROLS_H

#include "core/game/map.h"
#include "ui/term/key_codes.h"

typedef enum {
    /* The four steps are in the order of tr_action_kind. The arrows always mean them too. */
    CONTROL_UP,
    CONTROL_LEFT,
    CONTROL_DOWN,
    CONTROL_RIGHT,
    CONTROL_FIRE,
    CONTROL_LOB,
    CONTROL_NEXT_TANK,
    CONTROL_END_TURN,
    PLAYER_CONTROL_COUNT, /* a player may have keys of their own for those above */

    CONTROL_UNDO = PLAYER_CONTROL_COUNT,
    CONTROL_REDO,
    CONTROL_RESIGN,
    CONTROL_OFFER_DRAW,
    CONTROL_INSPECT,
    CONTROL_PHYSICS,
    CONTROL_PAUSE = CONTROL_PHYSICS, /* they share a key, since no screen has both */
    CONTROL_ZOOM,
    CONTROL_HINT,
    CONTROL_THREATS,
    CONTROL_VIEW,
    CONTROL_JUMP,
    CONTROL_EARLIER,
    CONTROL_LATER,
    CONTROL_MORE,
    CONTROL_LESS,
    CONTROL_PLAY_FROM_HERE,
    CONTROL_MODE,
    CONTROL_BUILD,
    CONTROL_SAVE,
    CONTROL_YES,
    CONTROL_NO,
    CONTROL_HELP,
    CONTROL_LEAVE,
    CONTROL_COUNT,

    /* These two cannot be rebound. */
    CONTROL_CONFIRM = CONTROL_COUNT, /* Enter */
    CONTROL_BACK,                    /* Esc */
    CONTROL_NONE,
} control;

typedef struct {
    const char *name; /* in the settings file, and between braces in marked-up text */
    key_code usual;
    const char *meaning; /* to pass through _ */
} control_info;

extern const control_info control_table[CONTROL_COUNT];

/* The control that marked-up text means by that name, or CONTROL_NONE. */
control control_named(tr_slice name);

enum {
    ANY_PLAYER = -1
};

typedef struct {
    key_code shared[CONTROL_COUNT];
    key_code own[TR_MAX_PLAYERS][PLAYER_CONTROL_COUNT]; /* INPUT_NONE: the shared key */
} keymap;

typedef enum {
    KEYS_QWERTY,
    KEYS_AZERTY,
    KEY_LAYOUT_COUNT,
} key_layout;

keymap keymap_for(key_layout layout);

/* On a player's turn, a key of their own takes the place of the shared one and of the arrow. */
control keymap_meaning(const keymap *keys, key_code code, int32_t player);
key_code keymap_key(const keymap *keys, control meaning, int32_t player);

/* Binds a key. The control that had it gets this one's old key, so that none is left without. */
void keymap_bind(keymap *keys, control meaning, int32_t player, key_code code);

/* Gives a player the shared key for a control again, likewise. */
void keymap_share(keymap *keys, control meaning, int32_t player);

/* No one may bind Enter, Esc or Ctrl-U; nor an arrow for all; nor, for one, undo and the like. */
bool keymap_allows(const keymap *keys, int32_t player, key_code code);

typedef struct {
    char text[32];
} key_name;

/* For files: "w", "Tab", "Up"; and back, in any letter case, giving INPUT_NONE for no such key. */
key_name name_of_key(key_code code);
key_code key_named(tr_slice name);

/* For the screen, in the user's language. */
key_name label_of_key(key_code code);

#endif
