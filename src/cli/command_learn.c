/* `learn`: the built-in lessons, or a teacher's own; on the screen, on paper, or as a report. */
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/report.h"
#include "system/os/files.h"
#include "system/store/lesson_progress.h"
#include "teaching/lessons/answer_search.h"
#include "teaching/lessons/quiz.h"
#include "ui/ui.h"

/* A bare word that names no file was more likely meant for a built-in lesson. */
static int fail_to_read(const char *path, const tr_error *error)
{
    if (strpbrk(path, "./") != NULL) {
        return report_error(path, error);
    }
    tr_text names = {0};
    for (int i = 0; i < tr_built_in_lesson_count(); i++) {
        tr_text_printf(&names, "%s%d %s", i == 0 ? "" : ", ", i + 1, tr_built_in_lesson_name(i));
    }
    tr_error fuller;
    tr_error_set(&fuller, 0, _("%s; the built-in lessons are %s"), error->message,
                 tr_text_string(&names));
    tr_text_free(&names);
    return report_error(path, &fuller);
}

static int learn_from(const arguments *line, const tr_lesson *lesson)
{
    const bool prints = has_flag(line, FLAG_VERIFY) || has_flag(line, FLAG_PRINT);
    tr_error error;
    tr_text text = {0};
    if (!tr_check_lesson(lesson, prints ? TR_CHECK_FULLY : TR_CHECK_BRIEFLY, &error) ||
        (has_flag(line, FLAG_PRINT) &&
         !tr_write_worksheet(
             &text, lesson, has_flag(line, FLAG_ANSWERS),
             /* TRANSLATORS: The code of your own language, for a web page: es, de. */
             C_("language code", "en"), &error))) {
        tr_text_free(&text);
        return report_error(line->operand, &error);
    }
    if (prints && !has_flag(line, FLAG_PRINT)) {
        tr_text_printf(&text,
                       P_("%s: %d page, and every task has an answer.\n",
                          "%s: %d pages, and every task has an answer.\n", lesson->page_count),
                       tr_text_string(&lesson->title), (int)lesson->page_count);
    }
    if (prints) {
        return print_and_free(&text);
    }
    if (!ui_open(has_flag(line, FLAG_ASCII), &error)) {
        return report_error(NULL, &error);
    }
    tr_progress progress = load_progress(lesson, NULL);
    ui_take_lesson(lesson, &progress);
    return ui_close();
}

static int learn_one(const arguments *line, int built_in)
{
    tr_error error;
    tr_text bytes = {0};
    if (built_in == TR_NO_LESSON &&
        !read_file(line->operand, TR_MAX_LESSON_BYTES, &bytes, &error)) {
        tr_text_free(&bytes);
        return fail_to_read(line->operand, &error);
    }
    tr_lesson *lesson = built_in != TR_NO_LESSON ? tr_load_built_in_lesson(built_in, &error)
                                                 : tr_read_lesson(tr_text_slice(&bytes), &error);
    const int status =
        lesson != NULL ? learn_from(line, lesson) : report_error(line->operand, &error);
    tr_text_free(&bytes);
    tr_lesson_free(lesson);
    return status;
}

/* A line for each: of the report, or else of the plain list. */
static void add_built_in_lessons(tr_text *text, const arguments *line)
{
    for (int i = 0; i < tr_built_in_lesson_count(); i++) {
        tr_error error;
        tr_lesson *lesson = tr_load_built_in_lesson(i, &error);
        if (lesson == NULL) {
            text->failed = true;
        } else if (has_flag(line, FLAG_REPORT)) {
            const tr_progress progress = load_progress(lesson, tr_built_in_lesson_name(i));
            tr_add_to_report(text, has_flag(line, FLAG_CSV), i + 1, &progress,
                             tr_text_slice(&lesson->title));
        } else {
            tr_text_printf(text, "%2d  %-12s %s\n", i + 1, tr_built_in_lesson_name(i),
                           tr_text_string(&lesson->title));
        }
        tr_lesson_free(lesson);
    }
}

static int print_report(const arguments *line)
{
    const bool csv = has_flag(line, FLAG_CSV);
    tr_text text = {0};
    tr_text kept = {0};
    tr_error error;
    if (!read_all_progress(&kept, &error)) {
        tr_text_free(&kept);
        return report_error(NULL, &error);
    }
    tr_begin_report(&text, csv);
    add_built_in_lessons(&text, line);
    for (tr_slice rest = tr_text_slice(&kept); rest.length > 0;) {
        tr_progress progress;
        tr_slice title;
        if (tr_read_progress(tr_take_until(&rest, '\n'), &progress, &title) &&
            tr_find_built_in_lesson(tr_slice_of(progress.key)) == TR_NO_LESSON) {
            tr_add_to_report(&text, csv, 0, &progress, title);
        }
    }
    tr_text_free(&kept);
    return print_and_free(&text);
}

/* NULL if the flags go together. */
static const char *misuse_in(const arguments *line)
{
    if (has_flag(line, FLAG_REPORT) &&
        (line->operand != NULL || has_flag(line, FLAG_VERIFY) || has_flag(line, FLAG_PRINT))) {
        return _("--report covers every lesson; give it alone, or with --csv");
    }
    if (has_flag(line, FLAG_CSV) && !has_flag(line, FLAG_REPORT)) {
        return _("--csv goes only with --report");
    }
    if (has_flag(line, FLAG_ANSWERS) && !has_flag(line, FLAG_PRINT)) {
        return _("--answers goes only with --print");
    }
    if (line->operand == NULL && has_flag(line, FLAG_PRINT)) {
        return _("--print needs a lesson to print");
    }
    return line->operand == NULL && has_flag(line, FLAG_VERIFY)
               ? _("--verify needs a lesson to check")
               : NULL;
}

static int learn(const arguments *line)
{
    const int built_in =
        line->operand != NULL ? tr_find_built_in_lesson(tr_slice_of(line->operand)) : TR_NO_LESSON;
    if (misuse_in(line) != NULL) {
        return usage_error(line, "%s", misuse_in(line));
    }
    if (has_flag(line, FLAG_REPORT)) {
        return print_report(line);
    }
    if (line->operand != NULL &&
        (built_in == TR_NO_LESSON || has_flag(line, FLAG_VERIFY) || has_flag(line, FLAG_PRINT))) {
        return learn_one(line, built_in);
    }
    if (line->operand == NULL && (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))) {
        tr_text text = {0};
        add_built_in_lessons(&text, line);
        return print_and_free(&text);
    }
    tr_error error;
    if (!ui_open(has_flag(line, FLAG_ASCII), &error)) {
        return report_error(NULL, &error);
    }
    ui_learn(built_in);
    return ui_close();
}

const command learn_command = {
    .name = "learn",
    .operand = "[LESSON]",
    .summary = N_("short lessons on collisions and ray casting"),
    .details =
        N_("Lists the lessons, or opens LESSON: a number, a name or the path of a teacher's\n"
           "own file. --verify only checks that lesson, and --print writes it as an HTML\n"
           "worksheet. --report prints your progress. Those three need no terminal.\n"
           "\n"
           "For example: tank-royale learn corners\n"),
    .run = learn,
};
