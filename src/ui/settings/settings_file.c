/* Reading and writing the settings file, a line at a time. */
#include "ui/settings/settings_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/keywords.h"
#include "base/number.h"
#include "base/utf8.h"
#include "system/os/files.h"

#define FILE_NAME "settings"

static const char *const layout_names[KEY_LAYOUT_COUNT] = {"qwerty", "azerty"};

typedef struct {
    settings chosen;
    keymap given; /* only the keys that lines have named, to catch one named twice */
    bool is_newer;
} settings_reader;

/* key [PLAYER] CONTROL KEY */
static bool read_binding(tr_keyword_reader *in, void *target)
{
    settings_reader *state = target;
    tr_error *error = in->error;
    tr_slice rest = in->values;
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
    if (!tr_read_choice(word, names, count, &meaning, error)) {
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

static bool read_layout(tr_keyword_reader *in, void *target)
{
    settings_reader *state = target;
    int choice = 0;
    if (!tr_read_choice(tr_trim(in->values), layout_names, KEY_LAYOUT_COUNT, &choice, in->error)) {
        return false;
    }
    state->chosen.keys = keymap_for((key_layout)choice);
    state->given = (keymap){{0}, {{0}}};
    return true;
}

/* The keyword table begins with the settings, so a row's place in it is a setting_id. */
static bool read_value(tr_keyword_reader *in, void *target)
{
    settings_reader *state = target;
    const setting_id id = (setting_id)(in->keyword - in->table->rows);
    const char *words[MOST_CHOICES];
    const int count = setting_table[id].choice_count;
    for (int value = 0; value < count; value++) {
        words[value] = choice_word(id, value);
    }
    const tr_slice word = tr_trim(in->values);
    const bool is_american = id == SETTING_PALETTE && tr_is_word(word, "color-blind");
    return tr_read_choice(is_american ? tr_slice_of("colour-blind") : word, words, count,
                          &state->chosen.values[id], in->error);
}

static bool read_version(tr_keyword_reader *in, void *target)
{
    settings_reader *state = target;
    tr_slice rest = in->values;
    if (!tr_is_word(tr_take_word(&rest), "settings")) {
        return TR_FAIL(in->error, 0, _("'%s' is not a version; write 'tank-royale %s %d'"),
                       tr_excerpt(tr_trim(in->values)).text, "settings", SETTINGS_VERSION);
    }
    uint64_t number = 0;
    state->is_newer = tr_read_whole(tr_trim(rest), &number) && number > SETTINGS_VERSION;
    int32_t version = 0;
    return tr_read_file_version(rest, "settings", SETTINGS_VERSION, &version, in->error);
}

/* A bad line is kept as a comment, so that it cannot come to mean something beside the new ones. */
static void keep_users_part(tr_text *kept, const tr_keyword_reader *in, bool is_bad)
{
    const tr_slice comment = tr_trim(tr_skip(in->whole_line, in->content.length));
    if (is_bad || comment.length > 0) {
        tr_text_add(kept, is_bad ? "# skipped: " : "");
        tr_text_add_slice(kept, is_bad ? in->whole_line : comment);
        tr_text_add(kept, "\n");
    }
}

/* As read_settings, and it appends the comments and the bad lines to `kept`, unless that is NULL.
 */
static bool read_lines(tr_slice bytes, const char *name, settings *chosen, tr_text *problems,
                       tr_text *kept)
{
    tr_keyword rows[] = {
        [SETTING_COUNT] = {"layout", read_layout, 0, 0},
        {"key", read_binding, 0, 0},
        {"tank-royale", read_version, 0, 0},
    };
    for (int id = 0; id < SETTING_COUNT; id++) {
        rows[id] = (tr_keyword){.word = setting_table[id].keyword, .read = read_value};
    }
    settings_reader state = {.chosen = usual_settings()};
    tr_keyword_table table = {.rows = rows, .count = TR_COUNT_OF(rows), .target = &state};
    tr_text text = {0};
    tr_error error = {0};
    bool readable = tr_decode_text(bytes, &text, &error);
    if (!readable && problems != NULL) {
        tr_text_printf(problems, "%s:1: %s\n", name, error.message);
    }
    tr_keyword_reader in = {.unread = tr_text_slice(&text), .table = &table, .error = &error};
    while (readable && tr_next_line(&in)) {
        const bool is_bad = !tr_read_keyword_line(&in);
        if (is_bad && problems != NULL) {
            tr_text_printf(problems, "%s:%d: %s\n", name, (int)error.line, error.message);
        }
        if (kept != NULL) {
            keep_users_part(kept, &in, is_bad);
        }
        readable = !state.is_newer;
    }
    tr_text_free(&text);
    *chosen = readable ? state.chosen : usual_settings();
    return readable;
}

bool read_settings(tr_slice bytes, const char *name, settings *chosen, tr_text *problems)
{
    return read_lines(bytes, name, chosen, problems, NULL);
}

void write_settings(tr_text *text, const settings *chosen, tr_slice old_bytes)
{
    tr_text_printf(text, "tank-royale settings %d\n", SETTINGS_VERSION);
    settings old;
    read_lines(old_bytes, "", &old, NULL, text);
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

static tr_text problems, notice;

/* No file is as good as an empty one. */
static bool read_old_file(const char *path, tr_text *bytes, tr_error *error)
{
    return path == NULL || access(path, F_OK) != 0 ||
           read_file(path, MAX_SETTINGS_BYTES, bytes, error);
}

static settings read_settings_file(tr_text *faults)
{
    char *path = user_path(CONFIG_FOLDER, FILE_NAME);
    tr_text bytes = {0};
    tr_error error;
    settings chosen = usual_settings();
    if (read_old_file(path, &bytes, &error)) {
        read_settings(tr_text_slice(&bytes), FILE_NAME, &chosen, faults);
    } else if (faults != NULL) {
        tr_text_printf(faults, FILE_NAME ": %s\n", error.message);
    }
    tr_text_free(&bytes);
    free(path);
    return chosen;
}

settings peek_at_settings(void)
{
    return read_settings_file(NULL);
}

void load_settings(void)
{
    *settings_in_force() = read_settings_file(&problems);
    tr_slice rest = tr_text_slice(&problems);
    const tr_slice first = tr_take_until(&rest, '\n');
    if (first.length > 0) {
        tr_text_printf(&notice,
                       rest.length > 0 ? _("Some settings were skipped. The first: %.*s")
                                       : _("A setting was skipped: %.*s"),
                       (int)first.length, first.start);
    }
}

const char *settings_notice(void)
{
    return tr_text_string(&notice);
}

void report_settings_problems(void)
{
    char *folder = user_path(CONFIG_FOLDER, NULL);
    tr_text shown = {0};
    tr_text_add_printable(&shown, tr_slice_of(folder != NULL ? folder : ""));
    for (tr_slice rest = tr_text_slice(&problems); rest.length > 0;) {
        const tr_slice line = tr_take_until(&rest, '\n');
        fprintf(stderr, "%s/%.*s\n", tr_text_string(&shown), (int)line.length, line.start);
    }
    tr_text_free(&shown);
    tr_text_free(&problems);
    tr_text_free(&notice);
    free(folder);
}

static bool may_replace(tr_slice old_bytes, tr_error *error)
{
    settings unused;
    return read_settings(old_bytes, FILE_NAME, &unused, NULL) ||
           TR_FAIL(error, 0,
                   _("the settings file is not one that this version can read, so it stays"));
}

bool save_settings(tr_error *error)
{
    char *path = user_path(CONFIG_FOLDER, FILE_NAME);
    tr_text old = {0};
    tr_text text = {0};
    bool saved = read_old_file(path, &old, error) && may_replace(tr_text_slice(&old), error);
    if (saved) {
        write_settings(&text, settings_in_force(), tr_text_slice(&old));
        saved = text.failed
                    ? TR_OUT_OF_MEMORY(error)
                    : write_user_file(CONFIG_FOLDER, FILE_NAME, tr_text_slice(&text), error);
    }
    if (saved) {
        tr_text_clear(&notice);
        tr_text_clear(&problems);
    }
    tr_text_free(&text);
    tr_text_free(&old);
    free(path);
    return saved;
}
