/* Reading and writing settings, a line at a time. */
#include "ui/term/settings_text.h"

#include <string.h>

#include "base/decode.h"
#include "base/escape.h"
#include "base/number.h"

static const char *const switch_names[] = {"off", "on"};
static const char *const palette_names[PALETTE_COUNT] = {"dark", "light", "colour-blind"};
static const char *const animation_names[ANIMATION_SPEED_COUNT] = {"off", "fast", "normal", "slow"};
static const char *const layout_names[KEY_LAYOUT_COUNT] = {"qwerty", "azerty"};

typedef struct {
    settings chosen;
    keymap given; /* only the keys that lines have named, to catch one named twice */
} reader;

static bool read_choice(tr_slice word, const char *const *names, int count, int *choice,
                        tr_error *error)
{
    *choice = tr_find_word(word, names, count);
    if (*choice >= 0) {
        return true;
    }
    const int nearest = tr_nearest_word(word, names, count);
    if (nearest >= 0) {
        return TR_FAIL(error, 0, _("'%s' is unknown here; did you mean %s?"), tr_excerpt(word).text,
                       names[nearest]);
    }
    tr_text allowed = {0};
    for (int i = 0; i < count; i++) {
        tr_text_printf(&allowed, "%s%s", i == 0 ? "" : ", ", names[i]);
    }
    tr_error_set(error, 0, _("'%s' is unknown here; write one of these: %s"), tr_excerpt(word).text,
                 tr_text_string(&allowed));
    tr_text_free(&allowed);
    return false;
}

/* key [PLAYER] CONTROL KEY */
static bool read_binding(reader *state, tr_slice rest, tr_error *error)
{
    tr_slice word = tr_take_word(&rest);
    int32_t player = ANY_PLAYER;
    if (word.length == 1 && word.start[0] >= '1' && word.start[0] < '1' + TR_MAX_PLAYERS) {
        player = word.start[0] - '1';
        word = tr_take_word(&rest);
    }
    const char *names[CONTROL_COUNT];
    const int count = player == ANY_PLAYER ? CONTROL_COUNT : PLAYER_CONTROL_COUNT;
    for (int i = 0; i < count; i++) {
        names[i] = control_table[i].name;
    }
    int meaning = 0;
    if (!read_choice(word, names, count, &meaning, error)) {
        return false;
    }
    const key_code code = key_named(tr_trim(rest));
    if (code == INPUT_NONE || code == INPUT_ENTER || code == INPUT_ESCAPE) {
        return TR_FAIL(
            error, 0,
            _("'%s' cannot be the key for %s; write one character, or a name such as Tab"),
            tr_excerpt(tr_trim(rest)).text, names[meaning]);
    }
    if (!keymap_allows(&state->chosen.keys, player, code)) {
        return TR_FAIL(error, 0,
                       _("%s is needed for something else, so it cannot be the key for %s"),
                       name_of_key(code).text, names[meaning]);
    }
    key_code *given = player == ANY_PLAYER ? state->given.shared : state->given.own[player];
    for (int i = 0; i < count; i++) {
        if (given[i] == code && i != meaning) {
            return TR_FAIL(error, 0, _("%s is already the key for %s; choose another"),
                           name_of_key(code).text, names[i]);
        }
    }
    given[meaning] = code;
    keymap_bind(&state->chosen.keys, (control)meaning, player, code);
    return true;
}

static bool read_palette(reader *state, tr_slice word, tr_error *error)
{
    int choice = PALETTE_COLOUR_BLIND;
    if (!tr_is_word(word, "color-blind") &&
        !read_choice(word, palette_names, PALETTE_COUNT, &choice, error)) {
        return false;
    }
    state->chosen.scheme = (palette)choice;
    return true;
}

static bool read_animation(reader *state, tr_slice word, tr_error *error)
{
    int choice = 0;
    if (!read_choice(word, animation_names, ANIMATION_SPEED_COUNT, &choice, error)) {
        return false;
    }
    state->chosen.animation = (animation_speed)choice;
    return true;
}

static bool read_layout(reader *state, tr_slice word, tr_error *error)
{
    int choice = 0;
    if (!read_choice(word, layout_names, KEY_LAYOUT_COUNT, &choice, error)) {
        return false;
    }
    state->chosen.keys = keymap_for((key_layout)choice);
    state->given = (keymap){{0}, {{0}}};
    return true;
}

static bool read_language(reader *state, tr_slice word, tr_error *error)
{
    const char *names[TR_LANGUAGE_COUNT + 1] = {[TR_LANGUAGE_COUNT] = "auto"};
    memcpy(names, tr_language_codes, sizeof tr_language_codes);
    int choice = 0;
    if (!read_choice(word, names, TR_COUNT_OF(names), &choice, error)) {
        return false;
    }
    state->chosen.has_language = choice < TR_LANGUAGE_COUNT;
    state->chosen.language = choice < TR_LANGUAGE_COUNT ? (tr_language)choice : TR_ENGLISH;
    return true;
}

static bool read_switch(bool *value, tr_slice word, tr_error *error)
{
    int choice = 0;
    if (!read_choice(word, switch_names, TR_COUNT_OF(switch_names), &choice, error)) {
        return false;
    }
    *value = choice == 1;
    return true;
}

static bool read_line(reader *state, tr_slice rest, tr_error *error)
{
    enum {
        PALETTE,
        ANIMATION,
        MOUSE,
        BELL,
        CURSOR,
        LANGUAGE,
        LAYOUT,
        KEY
    };
    static const char *const keywords[] = {"palette", "animation", "mouse",  "bell",
                                           "cursor",  "language",  "layout", "key"};
    int keyword = 0;
    if (!read_choice(tr_take_word(&rest), keywords, TR_COUNT_OF(keywords), &keyword, error)) {
        return false;
    }
    rest = tr_trim(rest);
    switch (keyword) {
    case PALETTE:
        return read_palette(state, rest, error);
    case ANIMATION:
        return read_animation(state, rest, error);
    case MOUSE:
        return read_switch(&state->chosen.mouse, rest, error);
    case BELL:
        return read_switch(&state->chosen.bell, rest, error);
    case CURSOR:
        return read_switch(&state->chosen.cursor, rest, error);
    case LANGUAGE:
        return read_language(state, rest, error);
    case LAYOUT:
        return read_layout(state, rest, error);
    default:
        return read_binding(state, rest, error);
    }
}

static tr_slice without_comment(tr_slice line)
{
    return tr_trim(tr_take_until(&line, '#'));
}

/* The version that a "tank-royale settings N" line gives, or 0 for any other line. */
static uint64_t version_on(tr_slice line)
{
    uint64_t version = 0;
    const bool heading = tr_is_word(tr_take_word(&line), "tank-royale") &&
                         tr_is_word(tr_take_word(&line), "settings") &&
                         tr_read_whole(tr_trim(line), &version);
    return heading ? version : 0;
}

bool read_settings(tr_slice bytes, const char *name, settings *chosen, tr_text *problems)
{
    reader state = {.chosen = usual_settings()};
    tr_text text = {0};
    tr_error error = {0};
    bool readable = tr_decode_text(bytes, &text, &error);
    int number = 1;
    for (tr_slice rest = tr_text_slice(&text); readable && rest.length > 0; number++) {
        const tr_slice line = without_comment(tr_take_until(&rest, '\n'));
        if (version_on(line) > SETTINGS_VERSION) {
            readable =
                TR_FAIL(&error, number, _("these settings are from a newer version of the game"));
        } else if (line.length > 0 && version_on(line) == 0 && !read_line(&state, line, &error)) {
            tr_text_printf(problems, "%s:%d: %s\n", name, number, error.message);
        }
    }
    if (!readable) {
        tr_text_printf(problems, "%s:%d: %s\n", name, tr_max(1, error.line), error.message);
    }
    tr_text_free(&text);
    *chosen = readable ? state.chosen : usual_settings();
    return readable;
}

static void keep_users_lines(tr_text *text, tr_slice old_bytes)
{
    reader state = {.chosen = usual_settings()};
    tr_text old = {0};
    tr_error error;
    const bool readable = tr_decode_text(old_bytes, &old, &error);
    for (tr_slice rest = tr_text_slice(&old); readable && rest.length > 0;) {
        const tr_slice whole = tr_trim(tr_take_until(&rest, '\n'));
        const tr_slice line = without_comment(whole);
        const bool bad =
            line.length > 0 && version_on(line) == 0 && !read_line(&state, line, &error);
        const tr_slice comment =
            tr_trim((tr_slice){whole.start + line.length, whole.length - line.length});
        if (bad || comment.length > 0) {
            /* As a comment, so that it cannot come to mean something beside the new lines. */
            tr_text_add(text, bad ? "# skipped: " : "");
            tr_text_add_slice(text, bad ? whole : comment);
            tr_text_add(text, "\n");
        }
    }
    tr_text_free(&old);
}

void write_settings(tr_text *text, const settings *chosen, tr_slice old_bytes)
{
    tr_text_printf(text, "tank-royale settings %d\n", SETTINGS_VERSION);
    keep_users_lines(text, old_bytes);
    tr_text_printf(text, "palette %s\nanimation %s\n", palette_names[chosen->scheme],
                   animation_names[chosen->animation]);
    tr_text_printf(text, "mouse %s\nbell %s\ncursor %s\n", switch_names[chosen->mouse],
                   switch_names[chosen->bell], switch_names[chosen->cursor]);
    tr_text_printf(text, "language %s\n",
                   chosen->has_language ? tr_language_codes[chosen->language] : "auto");
    for (int i = 0; i < CONTROL_COUNT; i++) {
        tr_text_printf(text, "key %s %s\n", control_table[i].name,
                       name_of_key(chosen->keys.shared[i]).text);
    }
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        for (int i = 0; i < PLAYER_CONTROL_COUNT; i++) {
            if (chosen->keys.own[player][i] != INPUT_NONE) {
                tr_text_printf(text, "key %d %s %s\n", player + 1, control_table[i].name,
                               name_of_key(chosen->keys.own[player][i]).text);
            }
        }
    }
}
