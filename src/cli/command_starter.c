/* `starter`: a file for a student to fill in. */
#include "base/escape.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "teaching/bots/protocol.h"
#include "teaching/check/exercises.h"

static void write_course(tr_text *text)
{
    tr_write_starter(text, TR_COURSE_SET, TR_IN_PYTHON);
}

static void write_geometry(tr_text *text)
{
    tr_write_starter(text, TR_GEOMETRY_SET, TR_IN_PYTHON);
}

static void write_geometry_in_c(tr_text *text)
{
    tr_write_starter(text, TR_GEOMETRY_SET, TR_IN_C);
}

static const struct {
    const char *name;
    void (*write)(tr_text *text);
} starters[] = {
    {"course", write_course},     {"geometry", write_geometry}, {"geometry-c", write_geometry_in_c},
    {"bot", tr_write_python_bot}, {"bot-c", tr_write_c_bot},
};

static int starter(const arguments *line)
{
    const tr_slice wanted = tr_slice_of(line->operand);
    tr_text text = {0};
    for (int i = 0; i < TR_COUNT_OF(starters); i++) {
        if (tr_is_word(wanted, starters[i].name)) {
            starters[i].write(&text);
            return print_and_free(&text);
        }
    }
    for (int i = 0; i < TR_COUNT_OF(starters); i++) {
        tr_text_printf(&text, "%s%s", i == 0 ? "" : ", ", starters[i].name);
    }
    const int status = usage_error(line, _("there is no starter '%s'; the starters are: %s"),
                                   tr_excerpt(wanted).text, tr_text_string(&text));
    tr_text_free(&text);
    return status;
}

const command starter_command = {
    .name = "starter",
    .operand = "NAME",
    .summary = N_("print a file of exercises, or a bot, to start from"),
    .details = N_("NAME is one of:\n"
                  "  course      the functions of a tank game, in Python\n"
                  "  geometry    the general collision tests, in Python\n"
                  "  geometry-c  the same, in C\n"
                  "  bot         a program that drives a tank, in Python\n"
                  "  bot-c       the same, in C\n"
                  "\n"
                  "For example: tank-royale starter geometry > mine.py\n"),
    .run = starter,
};
