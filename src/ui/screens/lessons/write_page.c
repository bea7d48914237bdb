/* A page that asks for a function: the student writes it in a file, and `check` marks it here. */
#include <stdio.h>

#include "system/os/files.h"
#include "system/os/paths.h"
#include "system/runner/checking.h"
#include "teaching/check/grade_report.h"
#include "teaching/lessons/write_task.h"
#include "ui/inspector/code_page.h"
#include "ui/screens/lessons/page.h"
#include "ui/widgets/dialogs.h"

enum {
    RESULT_WIDTH = 74
};

typedef struct {
    open_lesson *taken;
    const tr_exercise *exercise;
    text_field *file;
    watched_check check;
    tr_text task, ours;
    tr_text verdict, details; /* of the last check */
    tr_grade grade;
    bool has_passed, shows_hint, shows_ours;
    pager *scroll;
} write_page;

/* What comes of a check or of asking for help goes first, where it is seen at once. */
static void put_page(rect *column, const void *subject)
{
    const write_page *page = subject;
    const tr_text *passages = page_of(page->taken)->passages;
    if (page->verdict.length > 0) {
        put_wrapped(column, bold(page->has_passed ? INK_GOOD : INK_FIRE), "%s",
                    tr_text_string(&page->verdict));
        for (tr_slice rest = tr_text_slice(&page->details); rest.length > 0;) {
            column->y += draw_code_line(column->x, column->y, column->width, plain(INK_TEXT),
                                        tr_take_until(&rest, '\n'));
        }
        column->y++;
    }
    if (page->shows_hint && !page->has_passed && !page->shows_ours) {
        put_passage(column, plain(INK_ACCENT), &passages[TR_PASSAGE_HINT]);
    }
    if (page->has_passed || page->shows_ours) {
        put_passage(column, plain(INK_TEXT), &passages[TR_PASSAGE_AFTERWORD]);
        put_passage(column, plain(INK_TEXT), &page->ours);
    }
    if (!page->has_passed) {
        put_passage(column, plain(INK_TEXT), &page->task);
    }
}

static bool has_hint_to_give(const write_page *page)
{
    return !page->shows_hint && page_of(page->taken)->passages[TR_PASSAGE_HINT].length > 0;
}

static void draw_write_page(const void *subject)
{
    const write_page *page = subject;
    rect area = wide_text_area();
    const bool is_last = page->taken->number + 1 == page->taken->lesson->page_count;
    const bool may_help = !page->has_passed && !page->shows_ours;
    const rect status = {area.x, area.y + area.height - 1, area.width - 1, 1};
    area.height -= 2;
    draw_page_text(area, page->taken, page->scroll, (page_content){put_page, page});
    const int end = fitted_printf(status, bold(INK_TEXT),
                                  page->check.running != NULL ? _("Checking %s ...")
                                  : page->check.file.fingerprint != 0
                                      ? _("%s is checked again each time that you save it.")
                                      : _("Write it in %s, with your own editor."),
                                  page->file->text);
    rest_cursor(end, status.y);
    const char *const hints[] = {
        !page->has_passed ? _("{Enter} check")
        : is_last         ? _("{Enter} finish")
                          : _("{Enter} next page"),
        can_trace(&page->grade) ? _("{inspect} step through it") : NULL,
        hidden_rows(page->scroll) > 0 ? _("{↑↓} scroll") : NULL,
        _("{Tab} other file"),
        !may_help                ? NULL
        : has_hint_to_give(page) ? _("{hint} hint")
        : page->ours.length > 0  ? _("{hint} show ours")
                                 : NULL,
        _("{earlier}{later} page"),
        _("{Esc} back"),
        _("{help} help"),
    };
    draw_footer_of(ANY_PLAYER, hints, TR_COUNT_OF(hints));
}

static void take_grades(write_page *page, const tr_grades *grades)
{
    const tr_grade *grade = &grades->of[page->exercise - tr_exercises];
    const char *name = page->exercise->name;
    page->grade = *grade;
    page->has_passed = grades->problem.message[0] == '\0' && grade->verdict == TR_GRADE_RIGHT;
    page->scroll->first_row = 0;
    tr_text_clear(&page->verdict);
    tr_text_clear(&page->details);
    if (grades->problem.message[0] != '\0') {
        add_error_text(&page->verdict, page->file->text, &grades->problem);
        return;
    }
    tr_text_printf(&page->verdict,
                   page->has_passed ? _("✓ Your %s passes.")
                   : grade->verdict == TR_GRADE_MISSING
                       ? _("✗ You have not written %s in this file yet.")
                       : _("✗ Your %s does not pass yet."),
                   name);
    tr_describe_file(&page->details, grades, RESULT_WIDTH);
    if (grade->verdict != TR_GRADE_MISSING) {
        tr_describe_grade(&page->details, grade, "", RESULT_WIDTH);
        note_progress(page->taken, page->has_passed ? TR_GAVE_RIGHT : TR_GAVE_WRONG,
                      (painter){draw_write_page, page});
    }
}

/* Checks the file; or if there is none, offers to make one to fill in. */
static void check_or_create(write_page *page)
{
    const painter behind = {draw_write_page, page};
    const char *path = page->file->text;
    const bool in_c = has_ending(path, ".c") && page->exercise->set == TR_GEOMETRY_SET;
    const tr_check_scope scope = {page->exercise->set, .only = page->exercise};
    if (is_file(path) || (!in_c && !has_ending(path, ".py"))) {
        begin_watched_check(&page->check, path, scope);
        return;
    }

    tr_error error;
    if (ask_yes_or_no(behind, _("A file for your code"),
                      _("There is no %s yet. Make it now, with the functions ready to fill in?"),
                      path)) {
        if (write_starter_file(path, page->exercise->set, in_c ? TR_IN_C : TR_IN_PYTHON, &error)) {
            end_watched_check(&page->check);
            page->check = (watched_check){watch_file(path), scope, NULL};
            tell(behind, _("A file for your code"),
                 _("Open %s in your editor, fill in %s, and save it."), path, page->exercise->name);
        } else {
            tell_error(behind, _("The file was not made"), path, &error);
        }
    }
}

static void choose_file(write_page *page)
{
    text_field name = *page->file;
    const char *question =
        page->exercise->set == TR_GEOMETRY_SET
            ? _("Which file is your code in? Its name ends in .py, .ipynb or .c.")
            : _("Which file is your code in? Its name ends in .py or .ipynb.");
    if (ask_for_path((painter){draw_write_page, page}, _("A file for your code"), &name, "%s",
                     question) &&
        name.text[0] != '\0') {
        *page->file = name;
        page->grade = (tr_grade){0};
        end_watched_check(&page->check);
        check_or_create(page);
    }
}

static void give_help(write_page *page)
{
    const painter behind = {draw_write_page, page};
    page->scroll->first_row = 0;
    if (has_hint_to_give(page)) {
        page->shows_hint = true;
    } else if (page->ours.length > 0 && ask_yes_or_no(behind, _("Show our function?"),
                                                      _("The page will be marked as revealed."))) {
        page->shows_ours = true;
        note_progress(page->taken, TR_WAS_TOLD, behind);
    }
}

static int32_t run_write_page(write_page *page)
{
    for (;;) {
        tr_grades grades;
        if (poll_watched_check(&page->check, &grades)) {
            take_grades(page, &grades);
        }
        const int timeout = page->check.file.path != NULL ? WATCH_POLL_MS : NO_TIMEOUT;
        const keypress key = wait_for_key((painter){draw_write_page, page}, timeout);
        const control meaning = meaning_of(key);
        const int32_t next = meaning == CONTROL_CONFIRM && page->has_passed
                                 ? page->taken->number + 1
                                 : turn_page(page->taken, key);
        if (next != STAY_ON_PAGE) {
            return next;
        }
        scroll_pager(page->scroll, key);
        if (meaning == CONTROL_CONFIRM) {
            check_or_create(page);
        } else if (meaning == CONTROL_INSPECT && can_trace(&page->grade)) {
            ui_inspect_code(page->file->text, &page->grade);
        } else if (key.code == INPUT_TAB) {
            choose_file(page);
        } else if (meaning == CONTROL_HINT && !page->has_passed && !page->shows_ours) {
            give_help(page);
        }
    }
}

int32_t take_write_page(open_lesson *taken)
{
    const tr_lesson_page *plan = page_of(taken);
    tr_error error;
    if (!tr_check_write_task(&plan->task, &error)) {
        tell_error(title_alone(_("Lesson")), _("This page cannot be shown"), NULL, &error);
        return CLOSE_LESSON;
    }
    write_page page = {
        .taken = taken, .scroll = &(pager){0}, .exercise = tr_exercise_of(&plan->task)};
    const tr_exercise_set set = page.exercise->set;
    page.file = &taken->files->of_set[set];
    if (page.file->text[0] == '\0') {
        const bool in_c =
            set == TR_GEOMETRY_SET && !is_file("geometry.py") && is_file("geometry.c");
        snprintf(page.file->text, sizeof page.file->text, "%s.%s", tr_set_names[set],
                 in_c ? "c" : "py");
    }
    tr_add_write_task(&page.task, plan);
    tr_add_our_function(&page.ours, &plan->task);
    const int32_t next = run_write_page(&page);
    end_watched_check(&page.check);
    tr_text_free(&page.task);
    tr_text_free(&page.ours);
    tr_text_free(&page.verdict);
    tr_text_free(&page.details);
    return next;
}
