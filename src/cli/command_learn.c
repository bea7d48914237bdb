/* `learn`: the built-in lessons, or a teacher's own. */
#include <string.h>

#include "cli/commands.h"
#include "cli/report.h"
#include "course/quiz.h"
#include "formats/embedded.h"
#include "platform/files.h"
#include "text/number.h"
#include "ui/lessons/lessons.h"
#include "ui/ui.h"

static int built_in_lesson(const char *operand)
{
    const tr_slice wanted = tr_slice_of(operand);
    uint64_t number = 0;
    const bool is_number = tr_read_whole(wanted, &number);
    for (int i = 0; tr_embedded_lessons[i].name != NULL; i++) {
        if (is_number ? number == (uint64_t)i + 1 : tr_is_word(wanted, built_in_lesson_name(i))) {
            return i;
        }
    }
    return NO_LESSON;
}

/* A bare word that names no file was more likely meant for a built-in lesson. */
static int fail_to_read(const char *path, const tr_error *error)
{
    if (strpbrk(path, "./") != NULL) {
        return report_error(path, error);
    }
    tr_text names = {0};
    for (int i = 0; tr_embedded_lessons[i].name != NULL; i++) {
        tr_text_printf(&names, "%s%d %s", i == 0 ? "" : ", ", i + 1, built_in_lesson_name(i));
    }
    tr_error fuller;
    tr_error_set(&fuller, 0, _("%s; the built-in lessons are %s"), error->message,
                 tr_text_string(&names));
    tr_text_free(&names);
    return report_error(path, &fuller);
}

static int learn_from(const arguments *line, const tr_lesson *lesson)
{
    tr_error error;
    if (!tr_check_lesson(lesson, &error)) {
        return report_error(line->operand, &error);
    }
    if (has_flag(line, FLAG_VERIFY)) {
        tr_text text = {0};
        tr_text_printf(&text, "%s: %d page%s, and the engine can answer every task.\n",
                       lesson->title, (int)lesson->page_count, lesson->page_count == 1 ? "" : "s");
        return print_and_free(&text);
    }
    if (!ui_open(has_flag(line, FLAG_ASCII), &error)) {
        return report_error(NULL, &error);
    }
    ui_take_lesson(lesson, &(lesson_progress){0});
    return ui_close();
}

static int learn_from_bytes(const arguments *line, tr_slice bytes)
{
    tr_error error;
    tr_lesson *lesson = tr_read_lesson(bytes, &error);
    const int status =
        lesson != NULL ? learn_from(line, lesson) : report_error(line->operand, &error);
    tr_lesson_free(lesson);
    return status;
}

static int learn(const arguments *line)
{
    tr_error error;
    const int built_in = line->operand != NULL ? built_in_lesson(line->operand) : NO_LESSON;
    if (line->operand != NULL && built_in == NO_LESSON) {
        tr_text bytes = {0};
        const int status = read_file(line->operand, TR_MAX_LESSON_BYTES, &bytes, &error)
                               ? learn_from_bytes(line, tr_text_slice(&bytes))
                               : fail_to_read(line->operand, &error);
        tr_text_free(&bytes);
        return status;
    }
    if (has_flag(line, FLAG_VERIFY)) {
        return built_in != NO_LESSON ? learn_from_bytes(line, tr_embedded_lessons[built_in].text)
                                     : usage_error(line, _("--verify needs a lesson to check"));
    }
    if (!ui_open(has_flag(line, FLAG_ASCII), &error)) {
        return report_error(NULL, &error);
    }
    ui_learn(built_in);
    return ui_close();
}

const command learn_command = {
    .name = "learn",
    .operand = "[LESSON]",
    .summary = "short lessons on collisions and ray casting",
    .details = "Lists the lessons, or opens LESSON: a number, a name or the path of a teacher's\n"
               "own file. With --verify it only checks that lesson, and needs no terminal.\n"
               "\n"
               "For example: tank-royale learn corners\n",
    .accepts = FLAG_VERIFY | FLAG_ASCII,
    .run = learn,
};
