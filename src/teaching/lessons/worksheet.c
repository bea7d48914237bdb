/* Each page of the lesson is a numbered section, with its picture beside its text. */
#include "teaching/lessons/quiz.h"

#include "teaching/explain/svg.h"
#include "teaching/lessons/answer_search.h"
#include "teaching/lessons/write_task.h"

enum {
    PICTURE_SIZE = 304,
    LINES_FOR_CODE = 12,
};

static const char style[] =
    "@page { margin: 16mm; }\n"
    "body { font: 10.5pt/1.4 sans-serif; color: #000; background: #fff; max-width: 180mm;"
    " margin: 0 auto; padding: 0 2mm; overflow-wrap: anywhere; }\n"
    "h1 { font-size: 18pt; margin: 6mm 0 1mm; }\n"
    "h2 { font-size: 12pt; margin: 0 0 2mm; break-after: avoid; }\n"
    "p, pre, ol { margin: 0 0 2mm; }\n"
    "pre { font: 9pt/1.35 monospace; margin-left: 4mm; white-space: pre-wrap; tab-size: 4; }\n"
    "section { border-top: 1px solid #000; margin-top: 4mm; padding-top: 3mm;"
    " break-inside: avoid; }\n"
    ".beside { display: flex; gap: 3mm; align-items: flex-start; }\n"
    ".beside > svg { flex: none; width: 66mm; height: auto; }\n"
    ".beside > div { flex: 1; min-width: 0; }\n"
    ".question { font-weight: bold; }\n"
    ".line { border-bottom: 1px solid #777; padding-top: 7mm; min-height: 1px; }\n"
    ".answer { border-left: 3px solid #000; padding-left: 3mm; }\n"
    ".answer > pre { font-size: 7.5pt; margin-left: 0; }\n"
    "@media screen and (max-width: 600px) { .beside { display: block; } }\n";

static void add_element(tr_text *text, const char *tag, const char *attributes, const char *words)
{
    tr_text_printf(text, "<%s%s>", tag, attributes);
    tr_text_add_xml(text, tr_slice_of(words));
    tr_text_printf(text, "</%s>\n", tag);
}

static void add_passage(tr_text *text, const tr_text *passage, const char *attributes)
{
    bool in_code = false;
    for (tr_slice rest = tr_text_slice(passage); rest.length > 0;) {
        tr_slice line = tr_take_until(&rest, '\n');
        if (tr_starts_with(line, "\t")) {
            /* A browser drops one newline after <pre>. */
            tr_text_add(text, in_code ? "\n" : "<pre>\n");
            tr_text_add_xml(text, (tr_slice){line.start + 1, line.length - 1});
            in_code = tr_starts_with(rest, "\t");
            tr_text_add(text, in_code ? "" : "</pre>\n");
        } else {
            tr_text_printf(text, "<p%s>", attributes);
            tr_text_add_xml(text, line);
            tr_text_add(text, "</p>\n");
        }
    }
}

static void add_write_page(tr_text *text, const tr_lesson_page *page, bool with_answers)
{
    tr_text passage = {0};
    tr_add_write_task(&passage, page);
    add_passage(text, &passage, "");
    tr_text_clear(&passage);
    if (with_answers) {
        tr_add_our_function(&passage, &page->task);
        tr_text_add(text, "<div class=\"answer\">\n");
        add_passage(text, &page->passages[TR_PASSAGE_AFTERWORD], "");
        add_passage(text, &passage, "");
        tr_text_add(text, "</div>\n");
    }
    for (int i = 0; !with_answers && i < LINES_FOR_CODE; i++) {
        tr_text_add(text, "<div class=\"line\"></div>\n");
    }
    text->failed = text->failed || passage.failed;
    tr_text_free(&passage);
}

static void add_question(tr_text *text, const tr_lesson_page *page)
{
    add_passage(text, &page->passages[TR_PASSAGE_TEXT], "");
    add_passage(text, &page->passages[TR_PASSAGE_QUESTION], " class=\"question\"");
    for (int32_t i = 0; i < page->choice_count; i++) {
        tr_text_add(text, i == 0 ? "<ol>\n" : "");
        add_element(text, "li", "", tr_text_string(&page->choices[i]));
        tr_text_add(text, i + 1 == page->choice_count ? "</ol>\n" : "");
    }
}

static void add_answer(tr_text *text, const tr_lesson_page *page, const char *answer,
                       const tr_attempt *attempt)
{
    const tr_phrase words = tr_answer_in_words(page->task.form, answer);
    const bool has_others = page->task.form == TR_AS_ANGLE || page->task.form == TR_AS_POINT;
    tr_text_add(text, "<div class=\"answer\">\n");
    add_element(
        text, "p", " class=\"question\"",
        tr_phrase_of(has_others ? _("One right answer: %s") : _("Answer: %s"), words.text).text);
    if (attempt->feedback.length > 0) {
        add_element(text, "p", "", tr_text_string(&attempt->feedback));
    }
    add_passage(text, &page->passages[TR_PASSAGE_AFTERWORD], "");
    tr_text_add(text, "</div>\n");
}

static bool add_page(tr_text *text, const tr_quiz *quiz, bool with_answers, tr_error *error)
{
    const tr_lesson_page *page = quiz->page;
    const bool has_task = page->task.kind != TR_NO_TASK;
    tr_phrase answer = {""};
    tr_attempt attempt = {0};
    if (with_answers && has_task &&
        !(tr_find_answer(quiz, &answer, error) &&
          tr_grade_answer(quiz, tr_slice_of(answer.text), &attempt, error))) {
        return false;
    }
    tr_text_add(text, "<div class=\"beside\">\n");
    if (quiz->scene.map != NULL) {
        const tr_drawing drawing = attempt.inspection != NULL ? tr_result_drawing(quiz, &attempt)
                                                              : tr_question_drawing(quiz);
        tr_write_svg(text, &drawing, PICTURE_SIZE, tr_text_slice(&page->heading), tr_slice_of(""));
    }
    tr_text_add(text, "<div>\n");
    add_question(text, page);
    if (has_task && with_answers) {
        add_answer(text, page, answer.text, &attempt);
    } else if (has_task) {
        add_element(text, "p", " class=\"line\"", _("Answer:"));
    }
    tr_text_add(text, "</div>\n</div>\n");
    tr_attempt_free(&attempt);
    return true;
}

static void add_opening(tr_text *text, const tr_lesson *lesson, bool with_answers,
                        const char *language)
{
    tr_text_printf(text,
                   "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width\">\n",
                   language);
    add_element(text, "title", "", tr_text_string(&lesson->title));
    tr_text_printf(text, "<style>\n%s</style>\n</head>\n<body>\n", style);
    add_element(text, "h1", "", tr_text_string(&lesson->title));
    add_element(text, "p", "", tr_text_string(&lesson->summary));
    add_element(text, "p", with_answers ? " class=\"question\"" : " class=\"line\"",
                with_answers ? _("This copy has the answers.") : C_("student", "Name:"));
}

bool tr_write_worksheet(tr_text *text, const tr_lesson *lesson, bool with_answers,
                        const char *language, tr_error *error)
{
    bool written = true;
    add_opening(text, lesson, with_answers, language);
    for (int32_t number = 0; written && number < lesson->page_count; number++) {
        const tr_lesson_page *page = &lesson->pages[number];
        tr_text_printf(text, "<section>\n<h2>%d. ", (int)number + 1);
        tr_text_add_xml(text, tr_text_slice(&page->heading));
        tr_text_add(text, "</h2>\n");
        if (page->task.kind == TR_WRITE) {
            add_write_page(text, page, with_answers);
        } else {
            tr_quiz quiz;
            written = tr_open_quiz(&quiz, lesson, number, error) &&
                      add_page(text, &quiz, with_answers, error);
            tr_close_quiz(&quiz);
        }
        tr_text_add(text, "</section>\n");
    }
    tr_text_add(text, "</body>\n</html>\n");
    return written;
}
