/* The settings screen. Each change takes effect, and is saved, at once. */
#include <string.h>

#include "system/os/language.h"
#include "ui/arena/tank_sprite.h"
#include "ui/screens/menus/menus.h"
#include "ui/screens/menus/option_labels.h"
#include "ui/term/settings.h"
#include "ui/term/settings_file.h"
#include "ui/widgets/dialogs.h"

enum {
    ROW_LANGUAGE,
    ROW_PALETTE,
    ROW_ANIMATION,
    ROW_MOUSE,
    ROW_BELL,
    ROW_CURSOR,
    ROW_LAYOUT,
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

/* TRANSLATORS: a setting's name has room for 28 columns, and its value for 17. */
static const struct {
    const char *label, *explanation;
} rows[ROW_KEY + 1] = {
    [ROW_LANGUAGE] = {N_("Language"), N_("Automatic follows the language of your system.")},
    [ROW_PALETTE] = {N_("Colours"),
                     N_("Dark, light, or safe for the common kinds of colour blindness.")},
    [ROW_ANIMATION] =
        {N_("Animation"),
         N_("How fast shells fly and the computer moves. Off shows each result at once.")},
    [ROW_MOUSE] = {N_("Mouse"), N_("Click, drag and scroll. Nothing needs the mouse. While it is "
                                   "on, most terminals select text with Shift held down.")},
    [ROW_BELL] = {N_("Bell on hits"), N_("Ring the terminal's bell when a tank is hit.")},
    [ROW_CURSOR] = {N_("Show the cursor"),
                    N_("The cursor rests on the chosen line, the prompt or the tank to move. Some "
                       "screen readers follow it only while it is shown.")},
    [ROW_LAYOUT] = {N_("Keyboard"), N_("AZERTY steps with Z Q S D and fires with A. Split gives "
                                       "player 2 the arrows, L and K.")},
    [ROW_OWNER] =
        {N_("Keys for"),
         N_("Choose a player to give them keys of their own, which work only on their turn.")},
    [ROW_KEY] = {NULL, N_("Press Enter, then the new key. If it has another use, the two swap.")},
};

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

/* NULL for a row that is not on or off. */
static bool *switch_on_row(int row)
{
    settings *now = settings_in_force();
    return row == ROW_MOUSE    ? &now->mouse
           : row == ROW_BELL   ? &now->bell
           : row == ROW_CURSOR ? &now->cursor
                               : NULL;
}

static void add_value(tr_text *text, const editor *page, int row)
{
    const settings *now = settings_in_force();
    const char *const palettes[PALETTE_COUNT] = {C_("colours", "dark"), C_("colours", "light"),
                                                 C_("colours", "colour-blind")};
    const char *const speeds[ANIMATION_SPEED_COUNT] = {
        C_("animation", "off"), C_("animation", "fast"), C_("animation", "normal"),
        C_("animation", "slow")};
    const char *const presets[] = {"QWERTY", "AZERTY", _("QWERTY split"), _("AZERTY split"),
                                   C_("keyboard", "custom")};
    const bool *is_on = switch_on_row(row);
    if (is_on != NULL) {
        tr_text_add(text, on_off_label(*is_on));
    } else if (row == ROW_LANGUAGE) {
        tr_text_add(text, now->has_language ? tr_language_names[now->language]
                                            : C_("language", "automatic"));
    } else if (row == ROW_PALETTE) {
        tr_text_add(text, palettes[now->scheme]);
    } else if (row == ROW_ANIMATION) {
        tr_text_add(text, speeds[now->animation]);
    } else if (row == ROW_LAYOUT) {
        tr_text_add(text, presets[preset_in_force()]);
    } else if (page->owner == ANY_PLAYER) {
        tr_text_add(text, C_("keys for", "everyone"));
    } else {
        tr_text_printf(text, C_("keys for", "player %d"), (int)page->owner + 1);
    }
}

static form_row describe_key(const editor *page, int row)
{
    const control meaning = (control)(row - ROW_KEY);
    const keymap *keys = &settings_in_force()->keys;
    const key_name name = label_of_key(keymap_key(keys, meaning, page->owner));
    form_row described = {tr_phrase_of("  %s", _(control_table[meaning].meaning)),
                          tr_phrase_of("%s", name.text), _(rows[ROW_KEY].explanation),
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
    if (row >= ROW_KEY) {
        return describe_key(subject, row);
    }
    tr_text value = {0};
    add_value(&value, subject, row);
    const form_row described =
        form_row_of(_(rows[row].label), tr_text_string(&value), _(rows[row].explanation));
    tr_text_free(&value);
    return described;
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

static void change_language(settings *now, int by)
{
    const int next =
        cycled(now->has_language ? (int)now->language + 1 : 0, by, TR_LANGUAGE_COUNT + 1);
    now->has_language = next > 0;
    now->language = (tr_language)tr_max(0, next - 1);
    use_language(language_of_settings(*now));
}

static void change_value(editor *page, int by)
{
    settings *now = settings_in_force();
    if (page->row == ROW_OWNER) {
        page->owner = cycled(page->owner + 1, by, TR_MAX_PLAYERS + 1) - 1;
        return;
    }
    bool *is_on = switch_on_row(page->row);
    if (is_on != NULL) {
        *is_on = !*is_on;
    } else if (page->row == ROW_LANGUAGE) {
        change_language(now, by);
    } else if (page->row == ROW_PALETTE) {
        now->scheme = (palette)cycled((int)now->scheme, by, PALETTE_COUNT);
    } else if (page->row == ROW_ANIMATION) {
        now->animation = (animation_speed)cycled((int)now->animation, by, ANIMATION_SPEED_COUNT);
    } else {
        change_preset(page, by);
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
