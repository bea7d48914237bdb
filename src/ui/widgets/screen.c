/* Showing and waiting. */
#include "ui/widgets/screen.h"

#include <string.h>

#include "base/escape.h"
#include "system/os/clock.h"
#include "ui/settings/settings.h"
#include "ui/term/display.h"
#include "ui/term/terminal.h"
#include "ui/widgets/text.h"

/* There is one window, and this outlasts each screen that is shown in it. */
static struct {
    tr_text title, alert;
    ink alert_ink;
    keypress last_key;
    bool has_field, leaves_mouse; /* as the last frame's painter said */
} window;

void set_window_title(const char *title)
{
    tr_text_clear(&window.title);
    tr_text_add_printable(&window.title, tr_slice_of(title));
}

void ring_bell(void)
{
    if (setting_in_force(SETTING_BELL) && !terminal_is_gone()) {
        terminal_ring();
    }
}

bool set_alert(ink colour, const char *text)
{
    const bool is_change = strcmp(text, tr_text_string(&window.alert)) != 0;
    tr_text_clear(&window.alert);
    tr_text_add(&window.alert, text);
    window.alert_ink = colour;
    return is_change;
}

/* It stands above the footer, whose keys may be what the reader needs next. */
static void draw_alert(void)
{
    const rect all = canvas_area();
    const int rows =
        window.alert.length > 0 ? wrapped_height(all.width - 2, window.alert.bytes) : 0;
    const rect band = {0, all.height - 1 - rows, all.width, rows};
    canvas_fill(band, on(window.alert_ink), ' ');
    draw_wrapped(inset(band, 1, 0), on(window.alert_ink), tr_text_string(&window.alert));
}

void leave_mouse_to_terminal(void)
{
    window.leaves_mouse = true;
}

static void draw_too_small(void)
{
    const rect area = canvas_area();
    tr_text text = {0};
    tr_text_printf(
        &text,
        _("Window too small: %dx%d.\nTank Royale needs %dx%d, and is best at 80x24 or more."),
        area.width, area.height, LEAST_COLUMNS, LEAST_ROWS);
    const char *words = tr_text_string(&text);
    const int width = tr_min(area.width, 40);
    draw_wrapped(centred(area, width, tr_min(area.height, wrapped_height(width, words))),
                 plain(INK_TEXT), words);
    tr_text_free(&text);
}

void note_text_field(void)
{
    window.has_field = true;
}

static bool has_meaning(keypress key)
{
    for (int32_t player = ANY_PLAYER; player < TR_MAX_PLAYERS; player++) {
        if (meaning_for_player(key, player) != CONTROL_NONE) {
            return true;
        }
    }
    return false;
}

/* On a keyboard of another alphabet, the game would otherwise seem dead. */
static void explain_foreign_key(void)
{
    if (window.has_field || window.last_key.code < 128 || window.last_key.code >= INPUT_UP ||
        has_meaning(window.last_key)) {
        return;
    }
    const rect row = {0, canvas_area().height - 1, canvas_area().width, 1};
    canvas_fill(row, on(INK_ACCENT), ' ');
    mouse_key(row, INPUT_NONE);
    /* TRANSLATORS: one row of 78 columns. The argument is a letter. */
    fitted_printf(inset(row, 1, 0), on(INK_ACCENT),
                  _("The key %s has no meaning here. The arrows, Enter and Esc always work."),
                  name_of_key(window.last_key.code).text);
}

bool show(painter picture)
{
    if (terminal_is_gone()) {
        return false;
    }
    display_begin_frame();
    mouse_forget_frame();
    window.has_field = window.leaves_mouse = false;
    const bool fits = canvas_area().width >= LEAST_COLUMNS && canvas_area().height >= LEAST_ROWS;
    if (fits) {
        picture.draw(picture.subject);
        draw_alert();
        explain_foreign_key();
    } else {
        draw_too_small();
    }

    const mouse_reports reports = mouse_wants_pointing() ? MOUSE_POINTING : MOUSE_BUTTONS;
    terminal_report_mouse(setting_in_force(SETTING_MOUSE) && !window.leaves_mouse ? reports
                                                                                  : MOUSE_OFF);
    terminal_show_cursor(setting_in_force(SETTING_CURSOR));
    terminal_set_title(tr_text_string(&window.title));
    display_show_frame((palette)setting_in_force(SETTING_PALETTE));
    return fits;
}

typedef enum {
    KEYS_ONLY,
    KEYS_AND_WAKE_UPS,
    PASTES_TOO,
} wait_kind;

/* INPUT_NONE for a mouse report that means nothing here. */
static keypress read_for_frame(int timeout_ms, wait_kind kind)
{
    const keypress key = kind == KEYS_ONLY ? read_key(timeout_ms) : read_key_or_wake(timeout_ms);
    if (is_from_mouse(key.code) && (key.pasted || !setting_in_force(SETTING_MOUSE))) {
        return (keypress){.code = INPUT_NONE};
    }
    /* Moving the mouse must not cut an animation short, though a click or the wheel does. */
    if (kind == KEYS_ONLY && is_from_mouse(key.code)) {
        const bool moves =
            key.code == INPUT_POINT || key.code == INPUT_DRAG || key.code == INPUT_RELEASE;
        return moves ? (keypress){.code = INPUT_NONE} : key;
    }
    return mouse_interpret(key);
}

static keypress wait_for(painter picture, int timeout_ms, wait_kind kind)
{
    const bool takes_pastes = kind == PASTES_TOO;
    const int64_t deadline = milliseconds_now() + timeout_ms;
    /* A frame for each character would make a long paste take seconds. */
    bool fits = (takes_pastes && is_mid_paste()) || show(picture);
    for (;;) {
        /* Nothing moves on, and no key counts, while the game cannot be seen. */
        const int64_t left = deadline - milliseconds_now();
        const int limit = timeout_ms < 0 || !fits ? NO_TIMEOUT : (int)(left > 0 ? left : 0);
        const keypress key = read_for_frame(limit, fits ? kind : KEYS_ONLY);
        const bool is_character = key.code >= ' ' && key.code < INPUT_UP;
        if (key.code == INPUT_NONE) {
            if (limit == 0) {
                return (keypress){.code = INPUT_TIMEOUT};
            }
        } else if (key.code == INPUT_REDRAW) {
            fits = show(picture);
        } else if (key.code == INPUT_QUIT ||
                   (fits && (!key.pasted || (takes_pastes && is_character)))) {
            if (key.code < INPUT_TIMEOUT) {
                window.last_key = key;
            }
            return key;
        } else if (!fits && meaning_of(key) == CONTROL_LEAVE) {
            terminal_quit();
        }
    }
}

keypress wait_for_key(painter picture, int timeout_ms)
{
    return wait_for(picture, timeout_ms, KEYS_AND_WAKE_UPS);
}

keypress wait_for_text(painter picture, int timeout_ms)
{
    return wait_for(picture, timeout_ms, PASTES_TOO);
}

bool animate(painter picture, int usual_ms, double *progress)
{
    const int length = animation_ms(usual_ms);
    const int64_t start = milliseconds_now();
    keypress key = {.code = INPUT_TIMEOUT};
    for (int64_t gone = 0; gone < length && key.code == INPUT_TIMEOUT;) {
        *progress = (double)gone / length;
        key = wait_for(picture, FRAME_MS, KEYS_ONLY);
        gone = milliseconds_now() - start;
    }
    if (key.code != INPUT_SPACE && key.code != INPUT_ENTER && !is_from_mouse(key.code)) {
        unread_key(key);
    }
    *progress = 1;
    return key.code == INPUT_TIMEOUT;
}

control meaning_of(keypress key)
{
    return meaning_for_player(key, ANY_PLAYER);
}

control meaning_for_player(keypress key, int32_t player)
{
    if (key.pasted) {
        return CONTROL_NONE;
    }
    const keymap *keys = &settings_in_force()->keys;
    const control meaning = keymap_meaning(keys, key.code, player);
    return meaning != CONTROL_NONE ? meaning : keymap_meaning(keys, key.qwerty, player);
}

bool closes_screen(keypress key)
{
    const control meaning = meaning_of(key);
    return key.code == INPUT_QUIT || meaning == CONTROL_BACK || meaning == CONTROL_LEAVE;
}
