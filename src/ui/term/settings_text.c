/* Reading and writing settings, a line at a time. */
#include "ui/term/settings_text.h"

#include "base/decode.h"
#include "base/escape.h"
#include "base/number.h"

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

static bool read_value(reader *state, setting_id id, tr_slice word, tr_error *error)
{
    const char *words[MOST_CHOICES];
    const int count = setting_table[id].choice_count;
    for (int value = 0; value < count; value++) {
        words[value] = choice_word(id, value);
    }
    int value = 0;
    const bool is_american = id == SETTING_PALETTE && tr_is_word(word, "color-blind");
    if (!read_choice(is_american ? tr_slice_of("colour-blind") : word, words, count, &value,
                     error)) {
        return false;
    }
    state->chosen.values[id] = value;
    return true;
}

static bool read_line(reader *state, tr_slice rest, tr_error *error)
{
    enum {
        LAYOUT = SETTING_COUNT,
        KEY
    };
    const char *keywords[] = {[LAYOUT] = "layout", [KEY] = "key"};
    for (int id = 0; id < SETTING_COUNT; id++) {
        keywords[id] = setting_table[id].keyword;
    }
    int keyword = 0;
    if (!read_choice(tr_take_word(&rest), keywords, TR_COUNT_OF(keywords), &keyword, error)) {
        return false;
    }
    rest = tr_trim(rest);
    return keyword == KEY      ? read_binding(state, rest, error)
           : keyword == LAYOUT ? read_layout(state, rest, error)
                               : read_value(state, (setting_id)keyword, rest, error);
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
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        tr_text_printf(text, "%s %s\n", setting_table[id].keyword,
                       choice_word(id, chosen->values[id]));
    }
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
