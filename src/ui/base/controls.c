/* The table of controls, and key maps. */
#include "ui/base/controls.h"

#include <string.h>
#include <wctype.h>

#include "text/escape.h"

const control_info control_table[CONTROL_COUNT] = {
    [CONTROL_UP] = {"up", 'w', "Step up"},
    [CONTROL_LEFT] = {"left", 'a', "Step left"},
    [CONTROL_DOWN] = {"down", 's', "Step down"},
    [CONTROL_RIGHT] = {"right", 'd', "Step right"},
    [CONTROL_FIRE] = {"fire", 'q', "Aim and fire"},
    [CONTROL_LOB] = {"lob", 'e', "Aim a lob"},
    [CONTROL_NEXT_TANK] = {"next-tank", INPUT_TAB, "Next tank"},
    [CONTROL_END_TURN] = {"end-turn", INPUT_SPACE, "End the turn"},
    [CONTROL_UNDO] = {"undo", 'u', "Undo"},
    [CONTROL_REDO] = {"redo", 'r', "Redo"},
    [CONTROL_INSPECT] = {"inspect", 'i', "Inspect"},
    [CONTROL_PHYSICS] = {"physics", 'p', "Other physics; pause"},
    [CONTROL_ZOOM] = {"zoom", 'z', "Zoom"},
    [CONTROL_HINT] = {"hint", 'h', "Hint"},
    [CONTROL_THREATS] = {"threats", 't', "Show threats"},
    [CONTROL_VIEW] = {"view", 'v', "First-person view"},
    [CONTROL_JUMP] = {"jump", 'j', "Jump"},
    [CONTROL_EARLIER] = {"earlier", '[', "Earlier"},
    [CONTROL_LATER] = {"later", ']', "Later"},
    [CONTROL_MORE] = {"more", '+', "Faster or larger"},
    [CONTROL_LESS] = {"less", '-', "Slower or smaller"},
    [CONTROL_PLAY_FROM_HERE] = {"play", 'g', "Play a game from here"},
    [CONTROL_MODE] = {"mode", 'm', "Next mode"},
    [CONTROL_BUILD] = {"build", 'b', "Build the map"},
    [CONTROL_SAVE] = {"save", 'f', "Save to a file"},
    [CONTROL_YES] = {"yes", 'y', "Yes"},
    [CONTROL_NO] = {"no", 'n', "No"},
    [CONTROL_HELP] = {"help", '?', "Help"},
    [CONTROL_LEAVE] = {"leave", 'x', "Leave"},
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
    return CONTROL_NONE;
}

static key_code folded(key_code code)
{
    if (code >= 'A' && code <= 'Z') {
        return code - 'A' + 'a';
    }
    return code > 127 && code < INPUT_UP ? (key_code)towlower((wint_t)code) : code;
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
    code = folded(code);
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

bool keymap_allows(const keymap *keys, int32_t player, key_code code)
{
    if (code == INPUT_NONE || code == INPUT_ENTER || code == INPUT_ESCAPE ||
        code >= INPUT_PASTE_BEGINS) {
        return false;
    }
    if (player != ANY_PLAYER) {
        const control shared = find(keys->shared, CONTROL_COUNT, folded(code));
        return shared < PLAYER_CONTROL_COUNT || shared == CONTROL_NONE;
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
    code = folded(code);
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

size_t encode_character(key_code code, char *bytes)
{
    static const uint32_t first_bits[] = {0, 0, 0xC0, 0xE0, 0xF0};
    uint32_t bits = (uint32_t)code;
    const size_t length = bits < 0x80 ? 1 : bits < 0x800 ? 2 : bits < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, bits >>= 6) {
        bytes[i] = (char)(0x80 | (bits & 0x3F));
    }
    bytes[0] = (char)(first_bits[length] | bits);
    return length;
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
    encode_character(code, name.text);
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
    return name.length == 0 && tr_is_printable(character) ? folded((key_code)character)
                                                          : INPUT_NONE;
}
