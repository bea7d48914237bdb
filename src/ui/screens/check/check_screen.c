/* A file's marks: the functions on the left, and the chosen one's case on the right. */
#include "ui/inspector/code_page.h"
#include "ui/inspector/grade_panel.h"
#include "ui/screens/check/check.h"
#include "ui/widgets/dialogs.h"

enum {
    NAME_WIDTH = 15,
    WIDEST = 110,
    SCROLL_ROWS = 4,
};

static const char help[] =
    N_("# Check your code\n"
       "Keep this screen open beside your editor. The file is checked again whenever you save "
       "it.\n"
       "\n"
       "{↑↓} choose a function. For a wrong one you see the simplest call that fails, and {Enter} "
       "steps through your lines on that call. For any other, {Enter} opens its lesson, and "
       "{inspect} steps through a right one. {←→} "
       "scroll a long report.\n"
       "\n"
       "'tank-royale check FILE' prints the same, with each call in full and ready to paste.\n");

static ink ink_of(tr_grade_verdict verdict)
{
    return verdict == TR_GRADE_RIGHT ? INK_GOOD : verdict == TR_GRADE_MISSING ? INK_DIM : INK_BAD;
}

static int verdict_width(void)
{
    int width = 0;
    for (int verdict = 0; verdict < TR_COUNT_OF(tr_verdict_codes); verdict++) {
        width = tr_max(width, string_width(tr_verdict_label((tr_grade_verdict)verdict)));
    }
    return tr_min(width, 8);
}

static void draw_function(const void *subject, list_row row)
{
    const check_view *shown = subject;
    const tr_grade *grade = &shown->grades.of[shown->ids[row.index]];
    const style look = draw_list_row(row.area, row.is_selected);
    canvas_text(row.area.x + 2, row.area.y, look, tr_exercises[grade->id].name);
    draw_fitted(row.area.x + 2 + NAME_WIDTH, row.area.y, verdict_width(),
                row.is_selected ? look : bold(ink_of(grade->verdict)),
                tr_verdict_label(grade->verdict));
}

static void draw_functions(rect room, const check_view *shown)
{
    draw_list(take_rows(&room, shown->count),
              (list_view){shown->count, shown->selected, draw_function, shown, NULL});
    const int right = tr_grades_right(&shown->grades);
    const int total = tr_grades_total(&shown->grades);
    rect rest = {room.x + 2, room.y + 1, room.width - 2, room.height - 1};
    put_wrapped(&rest, bold(right == total ? INK_GOOD : INK_TEXT), _("%d of %d right"), right,
                total);
    tr_text words = {0};
    tr_text_printf(&words, "%s\n\n",
                   shown->check.running != NULL ? _("Checking…") : _("Save to check again."));
    for (int i = 0; i < shown->grades.skipped_count; i++) {
        tr_write_trouble(&words, &shown->grades.skipped[i]);
        tr_text_add(&words, "\n");
    }
    draw_wrapped(rest, plain(INK_DIM), tr_text_string(&words));
    tr_text_free(&words);
}

typedef struct {
    const check_view *view;
    pager *report;
} check_picture;

static void draw_check(const void *subject)
{
    const check_picture *picture = subject;
    const check_view *shown = picture->view;
    const rect body = centred(body_area(), tr_min(body_area().width, WIDEST), body_area().height);
    draw_title(_("Check your code"), shown->check.file.path);
    if (shown->count == 0) {
        tr_text words = {0};
        tr_describe_file(&words, &shown->grades, INT32_MAX);
        draw_wrapped(inset(body, 2, 1), plain(words.length > 0 ? INK_BAD : INK_DIM),
                     words.length > 0 ? tr_text_string(&words) : _("Checking…"));
        tr_text_free(&words);
        draw_footer(_("{help} help  {Esc} back"));
        return;
    }
    const int left = 2 + NAME_WIDTH + verdict_width();
    const tr_grade *grade = &shown->grades.of[shown->ids[shown->selected]];
    const rect report = {body.x + left + 2, body.y + 1, body.width - left - 2, body.height - 1};
    draw_functions((rect){body.x, body.y + 1, left, body.height - 1}, shown);
    draw_grade(report, grade, picture->report);
    const char *const hints[] = {
        grade->has_call ? _("{↑↓} choose  {Enter} step through it")
                        : _("{↑↓} choose  {Enter} open its lesson"),
        !grade->has_call && can_trace(grade) ? _("{inspect} step through it") : NULL,
        hidden_rows(picture->report) > 0 ? _("{←→} scroll") : NULL,
        _("{help} help  {Esc} back"),
    };
    draw_footer_of(ANY_PLAYER, hints, TR_COUNT_OF(hints));
}

/* It opens on the first function that needs work, and stays on one that still does. */
static void list_grades(check_view *shown)
{
    const tr_grades *grades = &shown->grades;
    const int before = shown->count > 0 ? shown->ids[shown->selected] : -1;
    shown->count = shown->selected = 0;
    int best = -1;
    for (int id = 0; id < TR_EXERCISE_COUNT && grades->problem.message[0] == '\0'; id++) {
        const tr_grade_verdict verdict = grades->of[id].verdict;
        const int urgency =
            2 * (verdict > TR_GRADE_RIGHT ? 2 : verdict == TR_GRADE_MISSING) + (id == before);
        if (tr_is_reported(grades, id)) {
            shown->selected = urgency > best ? shown->count : shown->selected;
            best = tr_max(best, urgency);
            shown->ids[shown->count++] = id;
        }
    }
}

void open_check(check_view *shown, const char *path)
{
    *shown = (check_view){0};
    begin_watched_check(&shown->check, path, (tr_check_scope){0});
}

bool run_check(check_view *shown, int *lesson)
{
    pager report = {0};
    const painter picture = {draw_check, &(check_picture){shown, &report}};
    for (;;) {
        if (poll_watched_check(&shown->check, &shown->grades)) {
            list_grades(shown);
            report.first_row = 0;
        }
        const keypress key = wait_for_key(picture, WATCH_POLL_MS);
        const control meaning = meaning_of(key);
        if (closes_screen(key)) {
            return false;
        }
        if (meaning == CONTROL_HELP) {
            show_help(_("Check your code"), _(help));
        } else if (meaning == CONTROL_LEFT || meaning == CONTROL_RIGHT) {
            scroll_by(&report, meaning == CONTROL_LEFT ? -SCROLL_ROWS : SCROLL_ROWS);
        } else if (shown->count > 0 && (meaning == CONTROL_CONFIRM || meaning == CONTROL_INSPECT)) {
            const tr_grade *grade = &shown->grades.of[shown->ids[shown->selected]];
            if (meaning == CONTROL_INSPECT ? !can_trace(grade) : !grade->has_call) {
                *lesson = tr_lesson_for(grade) - 1;
                return true;
            }
            ui_inspect_code(shown->check.file.path, grade);
        } else if (move_in_list(key, shown->count, &shown->selected)) {
            report.first_row = 0;
        } else {
            scroll_pager(&report, key);
        }
    }
}

void close_check(check_view *shown)
{
    end_watched_check(&shown->check);
}
