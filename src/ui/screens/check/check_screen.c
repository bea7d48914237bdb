/* A file's marks: the functions on the left, and the chosen one's case on the right. */
#include "system/runner/checking.h"
#include "teaching/check/grade_report.h"
#include "ui/screens/check/check.h"
#include "ui/widgets/dialogs.h"

enum {
    NAME_WIDTH = 15,
    WIDEST = 110,
};

static const char help[] =
    N_("# Check your code\n"
       "Keep this screen open beside your editor. The file is checked again whenever you save "
       "it.\n"
       "\n"
       "{↑↓} choose a function. For a wrong one you see the simplest call that fails, and {Enter} "
       "steps through that case in the inspector. For any other, {Enter} opens its lesson. {←→} "
       "scroll a long report.\n"
       "\n"
       "'tank-royale check FILE' prints the same, with each call in full and ready to paste.\n");

typedef struct {
    watched_check check;
    tr_grades grades;
    int ids[TR_EXERCISE_COUNT];
    int count, selected, scroll;
    int *rows_hidden; /* the painter notes how far the report can scroll */
} check_view;

static ink ink_of(tr_grade_verdict verdict)
{
    return verdict == TR_GRADE_RIGHT ? INK_GOOD : verdict == TR_GRADE_MISSING ? INK_DIM : INK_BAD;
}

static int verdict_width(void)
{
    int width = 0;
    for (int verdict = 0; verdict < TR_COUNT_OF(tr_verdict_codes); verdict++) {
        width = tr_max(width, text_width(tr_slice_of(tr_verdict_label((tr_grade_verdict)verdict))));
    }
    return tr_min(width, 8);
}

static void draw_functions(rect list, const check_view *shown)
{
    for (int i = 0; i < shown->count; i++) {
        const tr_grade *grade = &shown->grades.of[shown->ids[i]];
        const rect row = {list.x, list.y + i, list.width, 1};
        const style look = draw_list_row(row, i == shown->selected);
        canvas_text(row.x + 2, row.y, look, tr_exercises[grade->id].name);
        draw_fitted(row.x + 2 + NAME_WIDTH, row.y, verdict_width(),
                    i == shown->selected ? look : bold(ink_of(grade->verdict)),
                    tr_verdict_label(grade->verdict));
    }
    const int right = tr_grades_right(&shown->grades);
    const int total = tr_grades_total(&shown->grades);
    rect rest = {list.x + 2, list.y + shown->count + 1, list.width - 2,
                 list.height - shown->count - 1};
    tr_text words = {0};
    tr_text_printf(&words, _("%d of %d right"), right, total);
    const int used =
        draw_wrapped(rest, bold(right == total ? INK_GOOD : INK_TEXT), tr_text_string(&words));
    rest = without_top(rest, used);
    tr_text_clear(&words);
    tr_text_printf(&words, "%s\n\n",
                   shown->check.running != NULL ? _("Checking…") : _("Save to check again."));
    for (int i = 0; i < shown->grades.skipped_count; i++) {
        tr_write_trouble(&words, &shown->grades.skipped[i]);
        tr_text_add(&words, "\n");
    }
    draw_wrapped(rest, plain(INK_DIM), tr_text_string(&words));
    tr_text_free(&words);
}

static void draw_check(const void *subject)
{
    const check_view *shown = subject;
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
    *shown->rows_hidden = tr_max(0, draw_grade(report, grade, shown->scroll) - report.height);

    tr_text hints = {0};
    tr_text_printf(&hints, "%s  %s%s%s",
                   opens_inspector(grade) ? _("{↑↓} choose  {Enter} inspect this case")
                                          : _("{↑↓} choose  {Enter} open its lesson"),
                   *shown->rows_hidden > 0 ? _("{←→} scroll") : "",
                   *shown->rows_hidden > 0 ? "  " : "", _("{help} help  {Esc} back"));
    draw_footer(tr_text_string(&hints));
    tr_text_free(&hints);
}

/* It opens on the first function that needs work, and stays on one that still does. */
static void list_grades(check_view *shown)
{
    const tr_grades *grades = &shown->grades;
    const int before = shown->count > 0 ? shown->ids[shown->selected] : -1;
    shown->count = shown->selected = shown->scroll = 0;
    int best = -1;
    for (int id = 0; id < TR_EXERCISE_COUNT && grades->problem.message[0] == '\0'; id++) {
        const tr_grade_verdict verdict = grades->of[id].verdict;
        const int claim =
            2 * (verdict > TR_GRADE_RIGHT ? 2 : verdict == TR_GRADE_MISSING) + (id == before);
        if (tr_is_reported(grades, id)) {
            shown->selected = claim > best ? shown->count : shown->selected;
            best = tr_max(best, claim);
            shown->ids[shown->count++] = id;
        }
    }
}

void ui_check_file(const char *path)
{
    int rows_hidden = 0;
    check_view shown = {.rows_hidden = &rows_hidden};
    const painter picture = {draw_check, &shown};
    begin_watched_check(&shown.check, path, (tr_check_scope){0});
    for (;;) {
        if (poll_watched_check(&shown.check, &shown.grades)) {
            list_grades(&shown);
        }
        const keypress key = wait_for_key(picture, WATCH_POLL_MS);
        const control meaning = meaning_of(key);
        if (closes_screen(key)) {
            break;
        }
        if (meaning == CONTROL_HELP) {
            show_help(_("Check your code"), _(help));
        } else if (meaning == CONTROL_LEFT || meaning == CONTROL_RIGHT) {
            shown.scroll =
                tr_clamp(shown.scroll + (meaning == CONTROL_LEFT ? -4 : 4), 0, rows_hidden);
        } else if (shown.count > 0 && (meaning == CONTROL_CONFIRM || meaning == CONTROL_INSPECT)) {
            open_grade(picture, &shown.grades.of[shown.ids[shown.selected]]);
        } else if (shown.count > 0 && move_in_list(key, shown.count, &shown.selected)) {
            shown.scroll = 0;
        }
    }
    end_watched_check(&shown.check);
}
