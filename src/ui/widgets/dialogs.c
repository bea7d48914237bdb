/* Messages, questions and help. */
#include "ui/widgets/dialogs.h"

#include "base/escape.h"
#include "ui/widgets/yes_no.h"

enum {
    DIALOG_WIDTH = 56,
    HELP_WIDTH = 76,
};

typedef struct {
    painter behind;
    const char *title, *text;
    text_field *field;      /* or NULL */
    yes_no_prompt *answers; /* or NULL */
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
static bool run_dialog(dialog box, const char *format, va_list values)
{
    tr_text text = {0};
    tr_text_vprintf(&text, format, values);
    box.text = tr_text_string(&text);
    yes_or_no answer = ANSWER_NONE;
    while (answer == ANSWER_NONE) {
        answer = take_key(&box);
    }
    tr_text_free(&text);
    return answer == ANSWER_YES;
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
    const bool agreed =
        run_dialog((dialog){.behind = behind, .title = title, .answers = &prompt}, format, values);
    va_end(values);
    return agreed;
}

bool ask_for_text(painter behind, const char *title, text_field *field, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const bool given =
        run_dialog((dialog){.behind = behind, .title = title, .field = field}, format, values);
    va_end(values);
    return given;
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
    const char *title, *markup;
    int32_t player;
    int first_row;
} help_page;

static rect help_area(void)
{
    return centred(body_area(), HELP_WIDTH, body_area().height);
}

/* Returns the page's height. */
static int draw_help_text(const help_page *page, rect area, int first_row)
{
    const rect old = canvas_clip(area);
    tr_text line = {0};
    int rows = 0;
    for (tr_slice rest = tr_slice_of(page->markup); rest.length > 0;) {
        tr_text_clear(&line);
        tr_text_add_slice(&line, tr_take_until(&rest, '\n'));
        const char *text = tr_text_string(&line);
        const rect place = {area.x, area.y + rows - first_row, area.width, INT16_MAX};
        if (text[0] == '#' && text[1] == ' ') {
            draw_heading(place, text + 2);
            rows++;
        } else {
            rows += tr_max(1, draw_markup_for(page->player, place, plain(INK_TEXT), text));
        }
    }
    tr_text_free(&line);
    canvas_unclip(old);
    return rows;
}

static int last_first_row(const help_page *page)
{
    const int rows = draw_help_text(page, (rect){.width = HELP_WIDTH}, 0);
    return tr_max(0, rows - help_area().height);
}

static void draw_help(const void *subject)
{
    const help_page *page = subject;
    const int first = tr_min(page->first_row, last_first_row(page));
    const int rows = draw_help_text(page, help_area(), first);
    draw_title(_("Help"), page->title);
    draw_scroll_marks(inset(help_area(), -1, 0), first, rows);
    draw_footer(rows > help_area().height ? _("{↑↓} scroll  {Space} next page  {Esc} back")
                                          : _("{Esc} back"));
}

void show_help(const char *title, const char *markup)
{
    show_help_for(ANY_PLAYER, title, markup);
}

void show_help_for(int32_t player, const char *title, const char *markup)
{
    help_page page = {title, markup, player, 0};
    for (;;) {
        const keypress key = wait_for_key((painter){draw_help, &page}, NO_TIMEOUT);
        const control meaning = meaning_of(key);
        if (closes_screen(key) || meaning == CONTROL_HELP || meaning == CONTROL_CONFIRM) {
            return;
        }
        const int last = last_first_row(&page);
        if (meaning == CONTROL_UP || meaning == CONTROL_DOWN) {
            page.first_row = tr_min(page.first_row, last) + (meaning == CONTROL_UP ? -1 : 1);
        } else if (key.code == INPUT_WHEEL_UP || key.code == INPUT_WHEEL_DOWN) {
            page.first_row += key.code == INPUT_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
        } else if (key.code == INPUT_SPACE) {
            page.first_row += help_area().height - 1;
        } else {
            move_in_list(key, last + 1, &page.first_row);
        }
        page.first_row = tr_clamp(page.first_row, 0, last);
    }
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
