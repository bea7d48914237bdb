/* Messages, questions and help. */
#include "ui/widgets/dialogs.h"

#include <stdio.h>

#include "base/escape.h"
#include "system/os/paths.h"
#include "ui/settings/settings.h"
#include "ui/widgets/pager.h"

yes_no_prompt new_yes_no_prompt(void)
{
    /* TRANSLATORS: in lower case. The first letters of "yes" and "no" are the keys that answer. */
    return (yes_no_prompt){C_("answer", "yes"), C_("answer", "no"), false};
}

static key_code initial_of(const char *word)
{
    tr_slice letters = tr_slice_of(word);
    return letters.length > 0 ? folded_key((key_code)tr_take_character(&letters)) : INPUT_NONE;
}

static bool is_step_key(key_code code)
{
    for (int32_t player = ANY_PLAYER; player < TR_MAX_PLAYERS; player++) {
        if (keymap_meaning(&settings_in_force()->keys, code, player) <= CONTROL_RIGHT) {
            return true;
        }
    }
    return false;
}

/* A key that the user has chosen takes the place of the word's first letter. */
static key_code key_for(control meaning, const char *word)
{
    const bool is_rebound = key_in_force(meaning, ANY_PLAYER) != control_table[meaning].usual;
    return is_rebound ? key_in_force(meaning, ANY_PLAYER) : initial_of(word);
}

static yes_or_no answer_with(yes_or_no answer, const char *word, keypress key)
{
    /* Someone who types all of "ja" does not mean its a for a step. */
    if (folded_key(key.code) == initial_of(word)) {
        skip_rest_of_word(word);
    }
    return answer;
}

yes_or_no take_answer(yes_no_prompt *prompt, keypress key)
{
    const key_code code = folded_key(key.code);
    const control meaning = meaning_of(key);
    if (code >= INPUT_TIMEOUT || key.pasted) {
        return ANSWER_NONE;
    }
    if (meaning == CONTROL_NO ||
        (meaning != CONTROL_YES && code == key_for(CONTROL_NO, prompt->no))) {
        prompt->awaits_enter = false;
        return answer_with(ANSWER_NO, prompt->no, key);
    }
    const bool is_initial = code == key_for(CONTROL_YES, prompt->yes);
    if (meaning == CONTROL_YES || (is_initial && !is_step_key(code)) ||
        (prompt->awaits_enter && code == INPUT_ENTER)) {
        prompt->awaits_enter = false;
        return answer_with(ANSWER_YES, prompt->yes, key);
    }
    /* The rest of the word may be typed first, with its accent or without. */
    const bool is_letter = code > ' ' && code < INPUT_UP && code != INPUT_BACKSPACE;
    prompt->awaits_enter = is_initial || (prompt->awaits_enter && is_letter && !is_step_key(code));
    return ANSWER_NONE;
}

static int draw_answer(int x, int y, control meaning, const char *word, bool is_begun)
{
    const key_code code = key_for(meaning, word);
    const style key_look = is_begun ? on(INK_ACCENT) : bold(INK_ACCENT);
    int end = canvas_text(x, y, key_look, label_of_key(code).text);
    if (meaning == CONTROL_YES && is_step_key(code)) {
        end = canvas_printf(end, y, key_look, " %s", label_of_key(INPUT_ENTER).text);
    }
    end = canvas_printf(end, y, is_begun ? key_look : plain(INK_TEXT), " %s", word);
    mouse_key((rect){x, y, end - x, 1}, key_in_force(meaning, ANY_PLAYER));
    return end;
}

void draw_answers(rect row, const yes_no_prompt *prompt)
{
    const rect old = canvas_clip(row);
    const int end = draw_answer(row.x, row.y, CONTROL_YES, prompt->yes, prompt->awaits_enter);
    draw_answer(end + 3, row.y, CONTROL_NO, prompt->no, false);
    canvas_unclip(old);
}

enum {
    DIALOG_WIDTH = 56,
    HELP_WIDTH = 76,
};

typedef struct {
    painter behind;
    const char *title, *text;
    text_field *field;                    /* or NULL */
    yes_no_prompt *answers;               /* or NULL */
    bool (*is_moot)(const void *subject); /* or NULL */
} dialog;

rect draw_dialog(rect area, ink colour, const char *title)
{
    canvas_fill(area, on(INK_RAISED), ' ');
    draw_frame(area, FRAME_SINGLE, colour, title);
    mouse_key(area, INPUT_NONE);
    rest_cursor(area.x + 3, area.y + 2);
    return inset(area, 3, 2);
}

static void draw_question(const void *subject)
{
    const dialog *box = subject;
    box->behind.draw(box->behind.subject);
    mouse_forget_frame();
    const int below = box->field != NULL ? 4 : 2;
    const int text_rows =
        tr_min(wrapped_height(DIALOG_WIDTH - 6, box->text), canvas_area().height - below - 4);
    const rect room = draw_dialog(centred(canvas_area(), DIALOG_WIDTH, text_rows + below + 4),
                                  INK_ACCENT, box->title);
    draw_wrapped((rect){room.x, room.y, room.width, text_rows}, plain(INK_TEXT), box->text);
    if (box->field != NULL) {
        draw_field((rect){room.x, room.y + text_rows + 1, room.width, 1}, box->field);
    }
    const rect last_row = {room.x, room.y + room.height - 1, room.width, 1};
    if (box->answers != NULL) {
        draw_answers(last_row, box->answers);
    } else {
        draw_hints(last_row,
                   box->field != NULL ? _("{Enter} confirm  {Esc} cancel") : _("{Enter} go on"));
    }
}

/* Whether the next key accepts the dialog, cancels it, or leaves it open. */
static yes_or_no take_key(const dialog *box)
{
    const painter picture = {draw_question, box};
    if (box->field != NULL) {
        const keypress key = wait_for_text(picture, NO_TIMEOUT);
        edit_field(box->field, key);
        return key.code == INPUT_ENTER                              ? ANSWER_YES
               : key.code == INPUT_ESCAPE || key.code == INPUT_QUIT ? ANSWER_NO
                                                                    : ANSWER_NONE;
    }
    const keypress key = wait_for_key(picture, NO_TIMEOUT);
    const bool goes_on = key.code == INPUT_ENTER || key.code == INPUT_SPACE;
    const yes_or_no answer = box->answers != NULL ? take_answer(box->answers, key)
                             : goes_on            ? ANSWER_YES
                                                  : ANSWER_NONE;
    return answer == ANSWER_NONE && closes_screen(key) ? ANSWER_NO : answer;
}

TR_PRINTF(2, 0)
static yes_or_no run_dialog(dialog box, const char *format, va_list values)
{
    tr_text text = {0};
    tr_text_vprintf(&text, format, values);
    box.text = tr_text_string(&text);
    yes_or_no answer = ANSWER_NONE;
    while (answer == ANSWER_NONE && (box.is_moot == NULL || !box.is_moot(box.behind.subject))) {
        answer = take_key(&box);
    }
    tr_text_free(&text);
    return answer;
}

void tell(painter behind, const char *title, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    run_dialog((dialog){.behind = behind, .title = title}, format, values);
    va_end(values);
}

bool ask_yes_or_no(painter behind, const char *title, const char *format, ...)
{
    yes_no_prompt prompt = new_yes_no_prompt();
    va_list values;
    va_start(values, format);
    const yes_or_no answer =
        run_dialog((dialog){.behind = behind, .title = title, .answers = &prompt}, format, values);
    va_end(values);
    return answer == ANSWER_YES;
}

yes_or_no ask_until_moot(painter behind, bool (*is_moot)(const void *subject), const char *title,
                         const char *format, ...)
{
    yes_no_prompt prompt = new_yes_no_prompt();
    const dialog box = {.behind = behind, .title = title, .answers = &prompt, .is_moot = is_moot};
    va_list values;
    va_start(values, format);
    const yes_or_no answer = run_dialog(box, format, values);
    va_end(values);
    return answer;
}

bool ask_for_text(painter behind, const char *title, text_field *field, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const yes_or_no answer =
        run_dialog((dialog){.behind = behind, .title = title, .field = field}, format, values);
    va_end(values);
    return answer == ANSWER_YES;
}

/* False, with nothing changed, if it would not fit: a path cut short would be some other file's. */
static bool expand_path(text_field *field)
{
    tr_text path = {0};
    add_expanded_path(&path, tr_trim(tr_slice_of(field->text)));
    const bool fits = !path.failed && path.length < sizeof field->text;
    if (fits) {
        snprintf(field->text, sizeof field->text, "%s", tr_text_string(&path));
    }
    tr_text_free(&path);
    return fits;
}

bool ask_for_path(painter behind, const char *title, text_field *field, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    bool is_given = run_dialog((dialog){.behind = behind, .title = title, .field = field}, format,
                               values) == ANSWER_YES;
    va_end(values);
    while (is_given && !expand_path(field)) {
        is_given = ask_for_text(behind, title, field, _("That path is too long. Type another."));
    }
    return is_given;
}

bool ask_again(painter behind, const char *title, text_field *field, const tr_error *error)
{
    return ask_for_text(behind, title, field, _("Problem: %s."), error->message);
}

void add_error_text(tr_text *text, const char *where, const tr_error *error)
{
    if (where == NULL) {
        /* TRANSLATORS: the argument is an error message, which starts in lower case. */
        tr_text_printf(text, _("Problem: %s."), error->message);
        return;
    }
    tr_text_add_printable(text, tr_slice_of(where));
    if (error->line > 0) {
        tr_text_printf(text, ":%d", (int)error->line);
    }
    tr_text_printf(text, ": %s.", error->message);
}

void tell_error(painter behind, const char *title, const char *where, const tr_error *error)
{
    tr_text text = {0};
    add_error_text(&text, where, error);
    tell(behind, title, "%s", tr_text_string(&text));
    tr_text_free(&text);
}

typedef struct {
    const char *markup;
    int32_t player;
} help_text;

static void put_help(rect *room, const void *subject)
{
    const help_text *help = subject;
    tr_text line = {0};
    for (tr_slice rest = tr_slice_of(help->markup); rest.length > 0;) {
        tr_text_clear(&line);
        tr_text_add_slice(&line, tr_take_until(&rest, '\n'));
        const char *text = tr_text_string(&line);
        if (text[0] == '#' && text[1] == ' ') {
            draw_heading(take_rows(room, 1), text + 2);
        } else {
            take_rows(room, tr_max(1, draw_markup_for(help->player, *room, plain(INK_TEXT), text)));
        }
    }
    tr_text_free(&line);
}

void show_help(const char *title, const char *markup)
{
    show_help_for(ANY_PLAYER, title, markup);
}

void show_help_for(int32_t player, const char *title, const char *markup)
{
    const help_text help = {markup, player};
    show_page(_("Help"), title, HELP_WIDTH, (page_content){put_help, &help}, CONTROL_HELP);
}

void show_help_in_parts(const char *title, const char *const *parts, int count)
{
    tr_text help = {0};
    for (int i = 0; i < count; i++) {
        tr_text_printf(&help, "%s%s", i > 0 ? "\n" : "", _(parts[i]));
    }
    show_help(title, tr_text_string(&help));
    tr_text_free(&help);
}

static void draw_title_alone(const void *title)
{
    draw_title(title, "");
}

painter title_alone(const char *title)
{
    return (painter){draw_title_alone, title};
}
