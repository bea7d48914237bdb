/* The settings screen. Each change takes effect, and is saved, at once. */
#include <stdio.h>
#include <string.h>

#include "ui/arena/tank_sprite.h"
#include "ui/base/dialogs.h"
#include "ui/base/settings_file.h"
#include "ui/base/settings_text.h"
#include "ui/menus/screens.h"

enum {
    ROW_PALETTE,
    ROW_ANIMATION,
    ROW_LAYOUT,
    ROW_OWNER,
    ROW_KEY, /* and one more for each further control */

    LIST_WIDTH = 42,
    VALUE_COLUMN = 25,
};

typedef enum {
    PRESET_QWERTY,
    PRESET_AZERTY,
    PRESET_SPLIT_QWERTY,
    PRESET_SPLIT_AZERTY,
    PRESET_CUSTOM,
} key_preset;

static const char *const preset_names[] = {"QWERTY", "AZERTY", "QWERTY split", "AZERTY split",
                                           "custom"};

static const char help[] =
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
    "also edit.\n";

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

static void draw_row(rect place, const editor *page, int row)
{
    static const char *const labels[ROW_KEY] = {"Colours", "Animation", "Keyboard", "Keys for"};
    static const char *const owners[] = {"everyone", "player 1", "player 2", "player 3",
                                         "player 4"};
    const settings *now = settings_in_force();
    const bool selected = row == page->row;
    if (row < ROW_KEY) {
        const char *values[ROW_KEY] = {palette_names[now->scheme], animation_names[now->animation],
                                       preset_names[preset_in_force()], owners[page->owner + 1]};
        draw_setting(place, VALUE_COLUMN, labels[row], values[row], selected);
        return;
    }
    const control meaning = (control)(row - ROW_KEY);
    const bool shared =
        page->owner != ANY_PLAYER && now->keys.own[page->owner][meaning] == INPUT_NONE;
    const style look = draw_list_row(place, selected);
    canvas_text(place.x + 4, place.y, look, control_table[meaning].meaning);
    const int x =
        canvas_text(place.x + VALUE_COLUMN + 2, place.y, selected ? look : bold(INK_ACCENT),
                    selected && page->is_listening
                        ? "press a key"
                        : name_of_key(keymap_key(&now->keys, meaning, page->owner)).text);
    canvas_text(x, place.y, selected ? look : plain(INK_DIM),
                shared && !(selected && page->is_listening) ? " (shared)" : "");
}

static void draw_explanation(rect area, const editor *page)
{
    static const char *const explanations[] = {
        "Dark, light, or safe for the common kinds of colour blindness.",
        "How fast shells fly and the computer moves. Off shows each result at once.",
        "AZERTY steps with Z Q S D and fires with A. Split gives player 2 the arrows, L and K.",
        "Choose a player to give them keys of their own, which work only on their turn.",
        "Press Enter, then the new key. If it has another use, the two swap."};
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const tank_sprite sample = {
            .player = player, .class = TR_STANDARD, .colour = player_ink(player)};
        draw_tank_badge(area.x + 6 * player, area.y, &sample);
    }
    area = (rect){area.x, area.y + 2, area.width, area.height - 2};
    const int used =
        draw_wrapped(area, plain(INK_TEXT), explanations[tr_min(page->row, ROW_KEY)]) + 1;
    draw_wrapped((rect){area.x, area.y + used, area.width, area.height - used}, plain(INK_BAD),
                 page->problem.length > 0 ? tr_text_string(&page->problem) : settings_notice());
}

static void draw_editor(const void *subject)
{
    const editor *page = subject;
    const rect body = centred(body_area(), LEAST_COLUMNS - 2, body_area().height - 2);
    const rect list = {body.x, body.y, LIST_WIDTH, body.height};
    const int first = first_list_row(page->row, row_count(page), list.height);
    for (int row = first; row < tr_min(row_count(page), first + list.height); row++) {
        draw_row((rect){list.x, list.y + row - first, list.width, 1}, page, row);
    }
    draw_scroll_marks(list, first, row_count(page));
    draw_explanation(
        (rect){body.x + LIST_WIDTH + 3, body.y, body.width - LIST_WIDTH - 3, body.height}, page);
    draw_title("Settings", "");
    draw_footer(
        page->is_listening    ? "Press the new key  {Esc} cancel"
        : page->row < ROW_KEY ? "{↑↓} choose  {←→} change  {help} help  {Esc} back"
        : page->owner == ANY_PLAYER
            ? "{↑↓} choose  {Enter} rebind  {help} help  {Esc} back"
            : "{↑↓} choose  {Enter} rebind  {Delete} use the shared key  {help} help  {Esc} back");
}

static void save(editor *page)
{
    tr_error error;
    if (!save_settings(&error)) {
        add_error_text(&page->problem, "Not saved", &error);
    }
}

static int cycled(int value, int by, int count)
{
    return (value + by + count) % count;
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
    if (page->row == ROW_PALETTE) {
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
    } else if (key.code != INPUT_ESCAPE && key.code != INPUT_QUIT) {
        tr_text_printf(&page->problem, "%s is needed for something else. Choose another key.",
                       name_of_key(key.code).text);
    }
}

void change_settings(void)
{
    editor page = {.owner = ANY_PLAYER};
    const painter picture = {draw_editor, &page};
    for (keypress key; !closes_screen(key = wait_for_key(picture, NO_TIMEOUT));) {
        const control meaning = meaning_of(key);
        const bool on_key = page.row >= ROW_KEY;
        tr_text_clear(&page.problem);
        if (on_key && meaning == CONTROL_CONFIRM) {
            rebind(&page, picture);
        } else if (on_key && page.owner != ANY_PLAYER &&
                   (key.code == INPUT_DELETE || key.code == INPUT_BACKSPACE)) {
            keymap_share(&settings_in_force()->keys, (control)(page.row - ROW_KEY), page.owner);
            save(&page);
        } else if (!on_key && (meaning == CONTROL_LEFT || meaning == CONTROL_RIGHT ||
                               meaning == CONTROL_CONFIRM)) {
            change_value(&page, meaning == CONTROL_LEFT ? -1 : 1);
        } else if (meaning == CONTROL_HELP) {
            show_help("Settings", help);
        } else {
            move_in_list(key, row_count(&page), &page.row);
        }
    }
    tr_text_free(&page.problem);
}
