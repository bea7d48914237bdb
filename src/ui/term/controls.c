/* The table of controls, and key maps. */
#include "ui/term/controls.h"

#include <stdio.h>
#include <string.h>

#include "base/escape.h"

/* TRANSLATORS: what a key does, on the settings screen, in at most 26 columns. */
const control_info control_table[CONTROL_COUNT] = {
    [CONTROL_UP] = {"up", 'w', N_("Step up")},
    [CONTROL_LEFT] = {"left", 'a', N_("Step left")},
    [CONTROL_DOWN] = {"down", 's', N_("Step down")},
    [CONTROL_RIGHT] = {"right", 'd', N_("Step right")},
    [CONTROL_FIRE] = {"fire", 'q', N_("Aim and fire")},
    [CONTROL_LOB] = {"lob", 'e', N_("Aim a lob")},
    [CONTROL_NEXT_TANK] = {"next-tank", INPUT_TAB, N_("Next tank")},
    [CONTROL_END_TURN] = {"end-turn", INPUT_SPACE, N_("End the turn")},
    [CONTROL_UNDO] = {"undo", 'u', N_("Undo")},
    [CONTROL_REDO] = {"redo", 'r', N_("Redo")},
    [CONTROL_RESIGN] = {"resign", 'c', N_("Resign")},
    [CONTROL_OFFER_DRAW] = {"draw", 'o', N_("Offer a draw")},
    [CONTROL_INSPECT] = {"inspect", 'i', N_("Inspect")},
    [CONTROL_PHYSICS] = {"physics", 'p', N_("Other physics; pause")},
    [CONTROL_ZOOM] = {"zoom", 'z', N_("Zoom")},
    [CONTROL_HINT] = {"hint", 'h', N_("Hint")},
    [CONTROL_THREATS] = {"threats", 't', N_("Show threats")},
    [CONTROL_VIEW] = {"view", 'v', N_("First-person view")},
    [CONTROL_JUMP] = {"jump", 'j', N_("Jump")},
    [CONTROL_EARLIER] = {"earlier", '[', N_("Earlier")},
    [CONTROL_LATER] = {"later", ']', N_("Later")},
    [CONTROL_MORE] = {"more", '+', N_("Faster or larger")},
    [CONTROL_LESS] = {"less", '-', N_("Slower or smaller")},
    [CONTROL_PLAY_FROM_HERE] = {"play", 'g', N_("Play a game from here")},
    [CONTROL_MODE] = {"mode", 'm', N_("Next mode")},
    [CONTROL_BUILD] = {"build", 'b', N_("Build the map")},
    [CONTROL_SAVE] = {"save", 'f', N_("Save to a file")},
    [CONTROL_YES] = {"yes", 'y', N_("Yes")},
    [CONTROL_NO] = {"no", 'n', N_("No")},
    [CONTROL_HELP] = {"help", '?', N_("Help")},
    [CONTROL_LEAVE] = {"leave", 'x', N_("Leave")},
};

static const struct {
    key_code code;
    const char *name;
} named_keys[] = {
    {INPUT_TAB, "Tab"},      {INPUT_SPACE, "Space"},    {INPUT_BACKSPACE, "Backspace"},
    {INPUT_UP, "Up"},        {INPUT_LEFT, "Left"},      {INPUT_DOWN, "Down"},
    {INPUT_RIGHT, "Right"},  {INPUT_HOME, "Home"},      {INPUT_END, "End"},
    {INPUT_PAGE_UP, "PgUp"}, {INPUT_PAGE_DOWN, "PgDn"}, {INPUT_DELETE, "Delete"},
    {INPUT_ENTER, "Enter"},  {INPUT_ESCAPE, "Esc"},     {INPUT_BACK_TAB, "Shift-Tab"},
    {'#', "Hash"},
};

control control_named(tr_slice name)
{
    for (int i = 0; i < CONTROL_COUNT; i++) {
        if (tr_is_word(name, control_table[i].name)) {
            return (control)i;
        }
    }
    return tr_is_word(name, "pause") ? CONTROL_PAUSE : CONTROL_NONE;
}

static bool is_arrow(key_code code)
{
    return code >= INPUT_UP && code <= INPUT_RIGHT;
}

keymap keymap_for(key_layout layout)
{
    keymap keys = {{0}, {{0}}};
    for (int i = 0; i < CONTROL_COUNT; i++) {
        keys.shared[i] = control_table[i].usual;
    }
    if (layout == KEYS_AZERTY) {
        keymap_bind(&keys, CONTROL_UP, ANY_PLAYER, 'z');
        keymap_bind(&keys, CONTROL_LEFT, ANY_PLAYER, 'q');
        /* Square brackets need AltGr there. */
        keymap_bind(&keys, CONTROL_EARLIER, ANY_PLAYER, '(');
        keymap_bind(&keys, CONTROL_LATER, ANY_PLAYER, ')');
    }
    return keys;
}

static control find(const key_code *codes, int count, key_code code)
{
    for (int i = 0; i < count && code != INPUT_NONE; i++) {
        if (codes[i] == code) {
            return (control)i;
        }
    }
    return CONTROL_NONE;
}

control keymap_meaning(const keymap *keys, key_code code, int32_t player)
{
    if (code == INPUT_ENTER || code == INPUT_ESCAPE) {
        return code == INPUT_ENTER ? CONTROL_CONFIRM : CONTROL_BACK;
    }
    code = folded_key(code);
    control meaning =
        is_arrow(code) ? (control)(code - INPUT_UP) : find(keys->shared, CONTROL_COUNT, code);
    if (meaning == CONTROL_NONE && code == '=') {
        meaning = find(keys->shared, CONTROL_COUNT, '+'); /* the same key without Shift */
    }
    if (player == ANY_PLAYER) {
        return meaning;
    }
    const control own = find(keys->own[player], PLAYER_CONTROL_COUNT, code);
    const bool replaced =
        meaning < PLAYER_CONTROL_COUNT && keys->own[player][meaning] != INPUT_NONE;
    return own != CONTROL_NONE || replaced ? own : meaning;
}

key_code keymap_key(const keymap *keys, control meaning, int32_t player)
{
    const bool has_own = player != ANY_PLAYER && meaning < PLAYER_CONTROL_COUNT &&
                         keys->own[player][meaning] != INPUT_NONE;
    return has_own ? keys->own[player][meaning] : keys->shared[meaning];
}

/* These two are newer than some settings files, whose keys must mean what they did. */
static bool gives_way(control meaning)
{
    return meaning == CONTROL_RESIGN || meaning == CONTROL_OFFER_DRAW;
}

static key_code unused_key(const keymap *keys)
{
    for (key_code code = '!';; code++) {
        /* Digits and the signs before them are for numbers, and capitals are never told apart. */
        bool is_used =
            (code > '&' && code < 'a') || keymap_meaning(keys, code, ANY_PLAYER) != CONTROL_NONE;
        for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
            is_used = is_used || keymap_meaning(keys, code, player) != CONTROL_NONE;
        }
        if (!is_used) {
            return code;
        }
    }
}

bool keymap_allows(const keymap *keys, int32_t player, key_code code)
{
    if (code == INPUT_NONE || code == INPUT_ENTER || code == INPUT_ESCAPE || code == INPUT_CLEAR ||
        code >= INPUT_PASTE_BEGINS) {
        return false;
    }
    if (player != ANY_PLAYER) {
        const control shared = find(keys->shared, CONTROL_COUNT, folded_key(code));
        return shared < PLAYER_CONTROL_COUNT || shared == CONTROL_NONE || gives_way(shared);
    }
    return !is_arrow(code);
}

/* An own key that hides another control's is given up for the shared one, which may clash too. */
static void drop_clashes(keymap *keys, int32_t player)
{
    for (int i = 0; i < CONTROL_COUNT; i++) {
        const control hider =
            find(keys->own[player], PLAYER_CONTROL_COUNT, keymap_key(keys, (control)i, player));
        if (hider != CONTROL_NONE && hider != (control)i) {
            keys->own[player][hider] = INPUT_NONE;
            i = -1;
        }
    }
}

void keymap_bind(keymap *keys, control meaning, int32_t player, key_code code)
{
    code = folded_key(code);
    const control holder = find(keys->shared, CONTROL_COUNT, code);
    if (gives_way(holder) && !gives_way(meaning)) {
        keys->shared[holder] = unused_key(keys);
    }
    const key_code old = keymap_key(keys, meaning, player);
    key_code *codes = player == ANY_PLAYER ? keys->shared : keys->own[player];
    const int count = player == ANY_PLAYER ? CONTROL_COUNT : PLAYER_CONTROL_COUNT;
    for (int i = 0; i < count; i++) {
        if (keymap_key(keys, (control)i, player) == code) {
            codes[i] = old;
        }
    }
    codes[meaning] = code;
    for (int32_t other = 0; other < TR_MAX_PLAYERS; other++) {
        drop_clashes(keys, other);
    }
}

void keymap_share(keymap *keys, control meaning, int32_t player)
{
    keymap_bind(keys, meaning, player, keys->shared[meaning]);
    keys->own[player][meaning] = INPUT_NONE;
}

key_name name_of_key(key_code code)
{
    key_name name = {{0}};
    for (int i = 0; i < TR_COUNT_OF(named_keys); i++) {
        if (named_keys[i].code == code) {
            memcpy(name.text, named_keys[i].name, strlen(named_keys[i].name));
            return name;
        }
    }
    tr_encode_character((uint32_t)code, name.text);
    return name;
}

static const char *translated_key_name(key_code code)
{
    switch (code) {
    case INPUT_ENTER:
        /* TRANSLATORS: the keys' names are shown in every footer, so keep them short. */
        return C_("key", "Enter");
    case INPUT_SPACE:
        return C_("key", "Space");
    case INPUT_BACKSPACE:
        return C_("key", "Backspace");
    case INPUT_DELETE:
        return C_("key", "Delete");
    case INPUT_HOME:
        return C_("key", "Home");
    case INPUT_END:
        return C_("key", "End");
    case INPUT_PAGE_UP:
        return C_("key", "PgUp");
    case INPUT_PAGE_DOWN:
        return C_("key", "PgDn");
    case INPUT_BACK_TAB:
        return C_("key", "Shift-Tab");
    default:
        return NULL;
    }
}

key_name label_of_key(key_code code)
{
    static const char *const arrows[] = {"↑", "←", "↓", "→"};
    const char *label = is_arrow(code) ? arrows[code - INPUT_UP] : translated_key_name(code);
    key_name name = name_of_key(code);
    if (label != NULL) {
        snprintf(name.text, sizeof name.text, "%s", label);
    }
    return name;
}

key_code key_named(tr_slice name)
{
    for (int i = 0; i < TR_COUNT_OF(named_keys); i++) {
        if (tr_is_word(name, named_keys[i].name)) {
            return named_keys[i].code;
        }
    }
    const uint32_t character = name.length > 0 ? tr_take_character(&name) : TR_NOT_UTF8;
    return name.length == 0 && tr_is_printable(character) ? folded_key((key_code)character)
                                                          : INPUT_NONE;
}
