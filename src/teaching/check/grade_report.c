/* The words of a student's report. */
#include "teaching/check/grade_report.h"

#include <string.h>

#include "base/escape.h"
#include "base/utf8.h"

enum {
    REPORT_WIDTH = 79
};

static const struct {
    int lesson;
    const char *kept, *cured;
} faults[TR_FAULT_COUNT] = {
    [TR_FAULT_CORNERS] = {4, N_("As in the textbook, a wall can slip between the four corners."),
                          N_("Better than asked: it finds a wall that slips between the corners.")},
    [TR_FAULT_SUMS] = {2, N_("As in the textbook, a rounding error can refuse a move."),
                       N_("Better than asked: a rounding error does not refuse a move.")},
    [TR_FAULT_JUMPS] = {6, N_("As in the textbook, a shot can step over a thin wall."),
                        N_("Better than asked: no wall is too thin to stop its shot.")},
    [TR_FAULT_ROOF] = {5, N_("As in the textbook, every shot leaves from the roof."),
                       N_("Better than asked: its shot leaves from the cannon's base.")},
};

const char *tr_verdict_label(tr_grade_verdict verdict)
{
    const char *const labels[] = {
        [TR_GRADE_MISSING] = C_("verdict on a function", "missing"),
        [TR_GRADE_RIGHT] = C_("verdict on a function", "right"),
        [TR_GRADE_WRONG] = C_("verdict on a function", "wrong"),
        [TR_GRADE_ERROR] = C_("verdict on a function", "error"),
        [TR_GRADE_TIMEOUT] = C_("verdict on a function", "timeout"),
    };
    return labels[verdict];
}

static void add_cause(tr_text *text, const tr_trouble *trouble)
{
    static const char wrong_types[] =
        N_("Its parameters or its result are not of the types asked for. To see "
           "those, run: tank-royale starter geometry-c");
    static const char needs_numpy[] =
        N_("numpy is not installed, and the checker's small stand-in for it cannot judge this. "
           "Install it (apt install python3-numpy, or pip install numpy), and check again.");
    static const char *const sentences[TR_TROUBLE_COUNT] = {
        [TR_TROUBLE_BRACES] = N_("This function has a { that is never closed."),
        [TR_TROUBLE_SIGNATURE] = wrong_types,
        [TR_TROUBLE_ENDLESS] = N_("It did not finish, and was stopped. Can every loop end?"),
        [TR_TROUBLE_MEMORY] = N_("It asked for too much memory."),
        [TR_TROUBLE_INPUT] = N_("It waits on input(). It should use only its arguments."),
        [TR_TROUBLE_EXIT] = N_("It ends the whole program instead of returning."),
        [TR_TROUBLE_NO_RETURN] = N_("The function ends here without returning a value."),
        [TR_TROUBLE_NUMPY] = needs_numpy,
        [TR_TROUBLE_CELL] = N_("This cell is not run as Python."),
        [TR_TROUBLE_REPLACED] = N_("A later definition replaces this one."),
    };
    if (trouble->kind == TR_TROUBLE_SYNTAX) {
        tr_text_printf(text, _("Python cannot read this: %s"), trouble->text);
    } else if (trouble->kind == TR_TROUBLE_COMPILE) {
        tr_text_printf(text, _("This does not compile: %s"), trouble->text);
    } else if (trouble->kind == TR_TROUBLE_WARNING) {
        tr_text_printf(text, _("The compiler warns: %s"), trouble->text);
    } else if (trouble->kind == TR_TROUBLE_MISSPELT) {
        /* TRANSLATORS: %s is a function's name. */
        tr_text_printf(text, _("If this is meant to be %s, give it exactly that name."),
                       trouble->text);
    } else if (trouble->kind == TR_TROUBLE_CRASH) {
        tr_text_printf(text, _("It crashed: %s"), trouble->text);
    } else {
        const char *sentence = sentences[trouble->kind];
        tr_text_add(text, sentence != NULL ? _(sentence) : trouble->text);
    }
}

void tr_write_trouble(tr_text *text, const tr_trouble *trouble)
{
    tr_text cause = {0};
    add_cause(&cause, trouble);
    if (trouble->cell > 0) {
        /* TRANSLATORS: %s is a sentence that says what went wrong there. */
        tr_text_printf(text, _("Cell %d, line %d: %s"), (int)trouble->cell, (int)trouble->line,
                       tr_text_string(&cause));
    } else if (trouble->line > 0) {
        tr_text_printf(text, _("Line %d: %s"), (int)trouble->line, tr_text_string(&cause));
    } else {
        tr_text_add(text, tr_text_string(&cause));
    }
    tr_text_free(&cause);
}

int tr_lesson_for(const tr_grade *grade)
{
    return grade->mistake != NULL && grade->mistake->lesson > 0 ? grade->mistake->lesson
                                                                : tr_exercises[grade->id].lesson;
}

static void add_with_lesson(tr_text *text, const char *sentences, int lesson)
{
    tr_text_printf(text, "%s ", sentences);
    tr_text_printf(text, _("See lesson %d."), lesson);
}

void tr_write_advice(tr_text *text, const tr_grade *grade)
{
    if (grade->mistake != NULL) {
        add_with_lesson(text, _(grade->mistake->advice), tr_lesson_for(grade));
    }
}

typedef struct {
    tr_text *text;
    const char *margin;
    int width;
    tr_text words; /* the paragraph being written */
} page;

static void end_paragraph(page *out)
{
    tr_text_add_paragraph(out->text, out->margin, out->width, tr_text_string(&out->words));
    tr_text_free(&out->words);
}

static void add_trouble(page *out, const tr_trouble *trouble)
{
    tr_write_trouble(&out->words, trouble);
    end_paragraph(out);
    if (trouble->source[0] != '\0') {
        tr_text_printf(out->text, "%s    %s\n", out->margin, trouble->source);
    }
    tr_write_beginners_words(&out->words, trouble);
    end_paragraph(out);
}

static int widest(const char *const *labels, int count)
{
    int width = 0;
    for (int i = 0; i < count; i++) {
        const int length = tr_count_characters(tr_slice_of(labels[i]));
        width = length > width ? length : width;
    }
    return width;
}

static void add_call(page *out, const tr_grade *grade)
{
    const char *const labels[] = {C_("of a function", "call"), C_("answer", "expected"),
                                  C_("answer", "got")};
    tr_text call = {0};
    tr_write_brief_call(&call, &grade->call, grade->language);
    const char *const values[] = {tr_text_string(&call), grade->expected, grade->got};
    for (int i = 0; i < 3 && values[i][0] != '\0'; i++) {
        tr_text_add(out->text, out->margin);
        tr_text_add_padded(out->text, labels[i], widest(labels, 3) + 2);
        tr_text_printf(out->text, "%s\n", values[i]);
    }
    tr_text_free(&call);
}

static void add_faults(page *out, const tr_grade *grade)
{
    for (unsigned fault = TR_NO_FAULT + 1; fault < TR_FAULT_COUNT; fault++) {
        if ((grade->faults_kept >> fault & 1U) != 0) {
            add_with_lesson(&out->words, _(faults[fault].kept), faults[fault].lesson);
        } else if ((grade->faults_cured >> fault & 1U) != 0) {
            tr_text_add(&out->words, _(faults[fault].cured));
        }
        end_paragraph(out);
    }
}

static void add_picture(page *out, const tr_grade *grade, const char *gap)
{
    if (grade->verdict == TR_GRADE_WRONG && grade->picture.grid.rows > 0) {
        tr_text_add(out->text, gap);
        tr_write_case_picture(out->text, &grade->picture, out->margin);
        tr_write_case_key(&out->words, &grade->picture);
        end_paragraph(out);
        tr_text_add(out->text, gap);
    }
}

/* It comes last, since it may fill several rows. */
static void add_call_to_paste(page *out, const tr_grade *grade)
{
    tr_text brief = {0};
    tr_text full = {0};
    tr_write_brief_call(&brief, &grade->call, grade->language);
    tr_write_call(&full, &grade->call, grade->language);
    if (strcmp(tr_text_string(&brief), tr_text_string(&full)) != 0) {
        tr_text_printf(out->text, "%s%s\n%s%s\n", out->margin, _("The call in full, to paste:"),
                       out->margin, tr_text_string(&full));
    }
    tr_text_free(&brief);
    tr_text_free(&full);
}

void tr_describe_grade(tr_text *text, const tr_grade *grade, const char *margin, int width)
{
    page out = {text, margin, width, {0}};
    if (grade->has_call) {
        add_call(&out, grade);
    }
    add_picture(&out, grade, "\n");
    tr_comment_on_grade(text, grade, margin, width);
    if (grade->has_call) {
        add_call_to_paste(&out, grade);
    }
}

void tr_comment_on_grade(tr_text *text, const tr_grade *grade, const char *margin, int width)
{
    page out = {text, margin, width, {0}};
    if (grade->trouble.kind != TR_NO_TROUBLE) {
        add_trouble(&out, &grade->trouble);
    }
    if (grade->mistake == NULL && grade->is_misshapen) {
        tr_text_add(&out.words, _(tr_exercises[grade->id].task));
    }
    tr_write_advice(&out.words, grade);
    end_paragraph(&out);
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        if ((grade->used_right_helpers & TR_EXERCISE_BIT(id)) != 0) {
            /* TRANSLATORS: %s is a function's name. */
            tr_text_printf(&out.words, _("Your %s is not right yet, so a right one stood in."),
                           tr_exercises[id].name);
            end_paragraph(&out);
        }
    }
    add_faults(&out, grade);
}

void tr_describe_file(tr_text *text, const tr_grades *grades, int width)
{
    page out = {text, "", width, {0}};
    if (grades->problem.line > 0) {
        tr_text_printf(&out.words, _("The file cannot be marked. Line %d: %s."),
                       (int)grades->problem.line, grades->problem.message);
    } else if (grades->problem.message[0] != '\0') {
        tr_text_printf(&out.words, _("The file cannot be marked: %s."), grades->problem.message);
    } else if (grades->skipped_count > 0) {
        tr_text_add(&out.words,
                    P_("This part of the file was left out:",
                       "These parts of the file were left out:", grades->skipped_count));
    }
    end_paragraph(&out);
    out.margin = "    ";
    for (int i = 0; i < grades->skipped_count; i++) {
        add_trouble(&out, &grades->skipped[i]);
    }
    out.margin = "";
    for (int i = 0; i < grades->warning_count; i++) {
        add_trouble(&out, &grades->warnings[i]);
    }
}

static void add_verdict_line(tr_text *text, const tr_grade *grade, bool in_colour)
{
    static const char *const colours[] = {"\033[2m", "\033[32m", "\033[1;31m", "\033[1;31m",
                                          "\033[1;33m"};
    const char *labels[TR_COUNT_OF(colours)];
    for (int verdict = 0; verdict < TR_COUNT_OF(labels); verdict++) {
        labels[verdict] = tr_verdict_label((tr_grade_verdict)verdict);
    }
    tr_text_add(text, in_colour ? colours[grade->verdict] : "");
    tr_text_add_padded(text, labels[grade->verdict], widest(labels, TR_COUNT_OF(labels)) + 2);
    tr_text_add(text, in_colour ? "\033[0m" : "");
    if (tr_exercises[grade->id].is_extra) {
        /* TRANSLATORS: %s is a function's name. */
        tr_text_printf(text, _("%s (extra)"), tr_exercises[grade->id].name);
    } else if (grade->verdict == TR_GRADE_RIGHT && grade->used_right_helpers) {
        tr_text_printf(text, _("%s (once its helpers are right)"), tr_exercises[grade->id].name);
    } else {
        tr_text_add(text, tr_exercises[grade->id].name);
    }
    tr_text_add(text, "\n");
}

static void leave_a_line(tr_text *text)
{
    tr_text_add(text, text->length > 1 && text->bytes[text->length - 2] == '\n' ? "" : "\n");
}

/* They come after the list, since they ask nothing of the student. */
static void add_all_faults(tr_text *text, const tr_grades *grades)
{
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        const tr_grade *grade = &grades->of[id];
        if (tr_is_reported(grades, id) && (grade->faults_kept | grade->faults_cured) != 0) {
            leave_a_line(text);
            tr_text_printf(text, _("Worth knowing about %s:"), tr_exercises[id].name);
            tr_text_add(text, "\n");
            add_faults(&(page){text, "    ", REPORT_WIDTH, {0}}, grade);
        }
    }
}

static void add_trace(tr_text *text, const tr_grade *grade)
{
    const size_t before = text->length;
    if (grade->trace != NULL) {
        tr_write_code_trace(text, grade->trace, "    ");
    }
    tr_text_add(text, text->length > before ? "\n" : "");
}

static void add_score(tr_text *text, const char *file, const tr_grades *grades)
{
    tr_text name = {0};
    tr_text_add_printable(&name, tr_slice_of(file));
    /* TRANSLATORS: %s is a file's name. */
    tr_text_printf(text, _("%s: %d of %d right."), tr_text_string(&name), tr_grades_right(grades),
                   tr_grades_total(grades));
    tr_text_free(&name);
}

void tr_write_grades(tr_text *text, const char *file, const tr_grades *grades, bool in_colour)
{
    const tr_grade *first_amiss = NULL;
    tr_describe_file(text, grades, REPORT_WIDTH);
    tr_text_add(text, grades->skipped_count + grades->warning_count > 0 ? "\n" : "");
    for (int id = 0; id < TR_EXERCISE_COUNT && grades->problem.message[0] == '\0'; id++) {
        const tr_grade *grade = &grades->of[id];
        if (tr_is_reported(grades, id)) {
            add_verdict_line(text, grade, in_colour);
            if (grade->verdict > TR_GRADE_RIGHT) {
                tr_describe_grade(text, grade, "    ", REPORT_WIDTH);
                tr_text_add(text, "\n");
            }
            add_trace(text, grade);
            const bool goes_first =
                first_amiss == NULL ||
                (first_amiss->verdict == TR_GRADE_MISSING && grade->verdict != TR_GRADE_MISSING);
            first_amiss = goes_first && grade->verdict != TR_GRADE_RIGHT ? grade : first_amiss;
        }
    }
    add_all_faults(text, grades);
    leave_a_line(text);
    add_score(text, file, grades);
    tr_text_add(text, "\n");
    if (first_amiss != NULL) {
        tr_text_printf(text, _("For help with %s, run: tank-royale learn %d"),
                       tr_exercises[first_amiss->id].name, tr_lesson_for(first_amiss));
        tr_text_add(text, "\n");
    }
    if (first_amiss != NULL && first_amiss->has_call && first_amiss->trace == NULL) {
        tr_text_printf(text, "%s\n", _("To see your lines run, with their values, add --trace."));
    }
}

/* On a terminal as wide as the report, where a longer line runs on. */
static int count_rows(tr_slice text)
{
    int rows = 0;
    while (text.length > 0) {
        rows += 1 + (tr_count_characters(tr_take_until(&text, '\n')) - 1) / (REPORT_WIDTH + 1);
    }
    return rows;
}

static void add_failure(tr_text *text, const tr_grade *grade, bool in_colour, bool with_picture)
{
    page out = {text, "    ", REPORT_WIDTH, {0}};
    add_verdict_line(text, grade, in_colour);
    if (grade->has_call) {
        add_call(&out, grade);
    }
    if (with_picture) {
        add_picture(&out, grade, "");
    }
    tr_comment_on_grade(text, grade, out.margin, out.width);
}

void tr_write_first_failure(tr_text *text, const char *file, const tr_grades *grades,
                            bool in_colour, int rows)
{
    const tr_grade *first = NULL;
    int others = 0;
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        if (tr_is_reported(grades, id) && grades->of[id].verdict > TR_GRADE_RIGHT) {
            others += first != NULL;
            first = first != NULL ? first : &grades->of[id];
        }
    }
    if (first == NULL) {
        tr_write_grades(text, file, grades, in_colour);
        return;
    }
    /* What is said of the file goes first, so that it is what scrolls away if anything must. */
    tr_describe_file(text, grades, REPORT_WIDTH);
    const size_t start = text->length;
    add_failure(text, first, in_colour, true);
    if (count_rows(tr_skip(tr_text_slice(text), start)) >= rows) {
        tr_text_shorten(text, start);
        add_failure(text, first, in_colour, false);
    }
    add_trace(text, first);
    add_score(text, file, grades);
    if (others > 0) {
        tr_text_add(text, " ");
        tr_text_printf(text, P_("%d more function fails.", "%d more functions fail.", others),
                       others);
    }
    tr_text_add(text, "\n");
}
