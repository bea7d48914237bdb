/* The settings screen. Each change takes effect, and is saved, at once. */
#include <string.h>

#include "system/os/language.h"
#include "ui/arena/tank_sprite.h"
#include "ui/screens/menus/menus.h"
#include "ui/settings/settings.h"
#include "ui/settings/settings_file.h"
#include "ui/widgets/dialogs.h"

/* The rows of setting_table come first. */
enum {
    ROW_LAYOUT = SETTING_COUNT,
    ROW_OWNER,
    ROW_KEY, /* and one more for each further control */

    VALUE_WIDTH = 21,
    WIDEST_LABELS = 31,
};

typedef enum {
    PRESET_QWERTY,
    PRESET_AZERTY,
    PRESET_SPLIT_QWERTY,
    PRESET_SPLIT_AZERTY,
    PRESET_CUSTOM,
} key_preset;

static const char help[] = N_(
    "# Settings\n"
    "{↑↓} choose a row and {←→} change it. On a key's row, press {Enter} and then the new key. If "
    "that key had another use, the two swap.\n"
    "\n"
    "# Keys of one's own\n"
    "Set \"Keys for\" to a player to give them keys that work only on their turn. {Delete} gives a "
    "key back to the shared one.\n"
    "\n"
    "# The file\n"
    "All this is kept in ~/.config/tank-royale/settings (or under $XDG_CONFIG_HOME), which you may "
    "also edit.\n");

typedef struct {
    int row;
    int32_t owner; /* of the keys listed */
    bool is_listening;
    keymap custom; /* so that leafing through the presets loses nothing */
    bool has_custom;
    tr_text problem;
} editor;

static keymap keys_of(key_preset preset)
{
    keymap keys = keymap_for(preset % 2 == 0 ? KEYS_QWERTY : KEYS_AZERTY);
    if (preset >= PRESET_SPLIT_QWERTY) {
        static const key_code right_hand[] = {INPUT_UP,    INPUT_LEFT, INPUT_DOWN,
                                              INPUT_RIGHT, 'l',        'k'};
        for (int i = 0; i < TR_COUNT_OF(right_hand); i++) {
            keys.own[0][i] = keys.shared[i];
            keys.own[1][i] = right_hand[i];
        }
    }
    return keys;
}

static key_preset preset_in_force(void)
{
    int preset = 0;
    for (; preset < PRESET_CUSTOM; preset++) {
        const keymap keys = keys_of((key_preset)preset);
        if (memcmp(&keys, &settings_in_force()->keys, sizeof keys) == 0) {
            break;
        }
    }
    return (key_preset)preset;
}

static int row_count(const editor *page)
{
    return ROW_KEY + (page->owner == ANY_PLAYER ? CONTROL_COUNT : PLAYER_CONTROL_COUNT);
}

static form_row describe_key(const editor *page, int row)
{
    const control meaning = (control)(row - ROW_KEY);
    const keymap *keys = &settings_in_force()->keys;
    const key_name name = label_of_key(keymap_key(keys, meaning, page->owner));
    form_row described = {tr_phrase_of("  %s", _(control_table[meaning].meaning)),
                          tr_phrase_of("%s", name.text),
                          _("Press Enter, then the new key. If it has another use, the two swap."),
                          .value_look = bold(INK_ACCENT)};
    if (row == page->row && page->is_listening) {
        described.value = tr_phrase_of(_("press a key"));
    } else if (page->owner != ANY_PLAYER && keys->own[page->owner][meaning] == INPUT_NONE) {
        /* TRANSLATORS: a key that all the players use. */
        described.value = tr_phrase_of(_("%s (shared)"), name.text);
        described.value_look = plain(INK_DIM);
    }
    return described;
}

static form_row describe_row(const void *subject, int row)
{
    const editor *page = subject;
    if (row < SETTING_COUNT) {
        const setting_id id = (setting_id)row;
        return form_row_of(_(setting_table[id].label), choice_label(id, setting_in_force(id)),
                           _(setting_table[id].explanation));
    }
    if (row == ROW_LAYOUT) {
        const char *const presets[] = {"QWERTY", "AZERTY", _("QWERTY split"), _("AZERTY split"),
                                       C_("keyboard", "custom")};
        return form_row_of(_("Keyboard"), presets[preset_in_force()],
                           _("AZERTY steps with Z Q S D and fires with A. Split gives player 2 the "
                             "arrows, L and K."));
    }
    if (row == ROW_OWNER) {
        const tr_phrase player = tr_phrase_of(C_("keys for", "player %d"), (int)page->owner + 1);
        return form_row_of(
            _("Keys for"), page->owner == ANY_PLAYER ? C_("keys for", "everyone") : player.text,
            _("Choose a player to give them keys of their own, which work only on their turn."));
    }
    return describe_key(page, row);
}

static form_view form_of(const editor *page)
{
    return (form_view){row_count(page), page->row, describe_row, page};
}

static void draw_explanation(rect area, const editor *page)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const tank_sprite sample = {
            .player = player, .class = TR_STANDARD, .colour = player_ink(player)};
        draw_tank_badge(area.x + 6 * player, area.y, &sample);
    }
    area = without_top(area, 2);
    const int used =
        draw_wrapped(area, plain(INK_TEXT), describe_row(page, page->row).explanation) + 1;
    draw_wrapped(without_top(area, used), plain(INK_BAD),
                 page->problem.length > 0 ? tr_text_string(&page->problem) : settings_notice());
}

static void draw_editor(const void *subject)
{
    const editor *page = subject;
    const rect body = centred(body_area(), LEAST_COLUMNS - 2, body_area().height - 2);
    /* It is measured with every key listed, so that it stays put as the owner changes. */
    const int column = value_column(form_of(&(editor){.owner = ANY_PLAYER}), WIDEST_LABELS);
    const rect list = {body.x, body.y, column + VALUE_WIDTH, body.height};
    draw_form(list, column, form_of(page));
    draw_explanation(
        (rect){body.x + list.width + 3, body.y, body.width - list.width - 3, body.height}, page);
    draw_title(_("Settings"), "");
    draw_footer(page->is_listening    ? _("Press the new key  {Esc} cancel")
                : page->row < ROW_KEY ? _("{↑↓} choose  {←→} change  {help} help  {Esc} back")
                : page->owner == ANY_PLAYER
                    ? _("{↑↓} choose  {Enter} rebind  {help} help  {Esc} back")
                    : _("{↑↓} choose  {Enter} rebind  {Delete} use the shared key  {help} help  "
                        "{Esc} back"));
}

static void save(editor *page)
{
    tr_error error;
    if (!save_settings(&error)) {
        tr_text_printf(&page->problem, _("Not saved: %s."), error.message);
    }
}

static void change_preset(editor *page, int by)
{
    const key_preset old = preset_in_force();
    if (old == PRESET_CUSTOM) {
        page->custom = settings_in_force()->keys;
        page->has_custom = true;
    }
    const int next = cycled((int)old, by, PRESET_CUSTOM + (page->has_custom ? 1 : 0));
    settings_in_force()->keys = next == PRESET_CUSTOM ? page->custom : keys_of((key_preset)next);
}

static void change_value(editor *page, int by)
{
    settings *now = settings_in_force();
    if (page->row == ROW_OWNER) {
        page->owner = cycled(page->owner + 1, by, TR_MAX_PLAYERS + 1) - 1;
        return;
    }
    if (page->row == ROW_LAYOUT) {
        change_preset(page, by);
    } else {
        now->values[page->row] =
            cycled(now->values[page->row], by, setting_table[page->row].choice_count);
    }
    if (page->row == SETTING_LANGUAGE) {
        use_language(language_of_settings(*now));
    }
    save(page);
}

static void rebind(editor *page, painter picture)
{
    keymap *keys = &settings_in_force()->keys;
    page->is_listening = true;
    const keypress key = wait_for_key(picture, NO_TIMEOUT);
    page->is_listening = false;
    if (keymap_allows(keys, page->owner, key.code)) {
        keymap_bind(keys, (control)(page->row - ROW_KEY), page->owner, key.code);
        save(page);
    } else if (key.code != INPUT_ESCAPE && key.code < INPUT_PASTE_BEGINS) {
        tr_text_printf(&page->problem, _("%s is needed for something else. Choose another key."),
                       label_of_key(key.code).text);
    }
}

void change_settings(void)
{
    editor page = {.owner = ANY_PLAYER};
    const painter picture = {draw_editor, &page};
    for (keypress key; !closes_screen(key = wait_for_key(picture, NO_TIMEOUT));) {
        const control meaning = meaning_of(key);
        const bool on_key = page.row >= ROW_KEY;
        const int by =
            meaning == CONTROL_CONFIRM ? 1 : move_in_form(key, row_count(&page), &page.row);
        tr_text_clear(&page.problem);
        if (on_key && meaning == CONTROL_CONFIRM) {
            rebind(&page, picture);
        } else if (on_key && page.owner != ANY_PLAYER &&
                   (key.code == INPUT_DELETE || key.code == INPUT_BACKSPACE)) {
            keymap_share(&settings_in_force()->keys, (control)(page.row - ROW_KEY), page.owner);
            save(&page);
        } else if (!on_key && by != 0) {
            change_value(&page, by);
        } else if (meaning == CONTROL_HELP) {
            show_help(_("Settings"), _(help));
        }
    }
    tr_text_free(&page.problem);
}
