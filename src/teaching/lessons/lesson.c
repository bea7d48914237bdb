/* Checking, visiting and freeing a lesson's pages. */
#include "teaching/lessons/lesson.h"

#include <stdlib.h>

const char *const tr_fact_names[TR_FACT_COUNT] = {
    "inside", "moves",   "rounds",  "hits",  "backfires", "disagree", "collides",
    "wall",   "corners", "steps",   "cells", "rebounds",  "tests",    "x",
    "y",      "start-x", "start-y", "dx",    "dy",        "distance", "time"};

const char *const tr_passage_keywords[TR_PASSAGE_COUNT] = {"say", "ask", "hint", "then"};

static bool finish_choices(tr_lesson_page *page, tr_error *error)
{
    tr_task *task = &page->task;
    if (task->kind != TR_ANSWER || task->form != TR_AS_NUMBER ||
        task->wanted != floor(task->wanted) || task->wanted < 1 ||
        task->wanted > page->choice_count) {
        return TR_FAIL(
            error, task->kind == TR_NO_TASK ? page->line : task->line,
            _("this page has choices; say which is right, with 'answer 1' to 'answer %d'"),
            (int)page->choice_count);
    }
    task->form = TR_AS_CHOICE;
    task->tolerance = 0;
    return true;
}

bool tr_finish_lesson_page(tr_lesson_page *page, tr_error *error)
{
    const tr_task *task = &page->task;
    const bool has_task = task->kind != TR_NO_TASK;
    if (task->kind == TR_WRITE) {
        page->scene = TR_NO_SCENE;
    }
    if (page->scene == TR_NO_SCENE &&
        (task->has_probe || task->kind == TR_ACHIEVE || page->sketch_count > 0)) {
        return TR_FAIL(error, page->line,
                       _("this page has no scene; put a map between 'scene' and 'end scene'"));
    }
    const bool is_turned = task->has_probe && task->probe.means == TR_BY_SHAPE &&
                           task->probe.shape.kind == TR_SHAPE_TURNED;
    for (int32_t i = 0; i < page->sketch_count; i++) {
        if (page->sketches[i].kind == TR_SKETCH_SHADOWS && !is_turned) {
            return TR_FAIL(error, page->line,
                           _("'draw shadows' needs a 'turned' probe on its page"));
        }
    }
    if (has_task && task->kind != TR_WRITE && page->passages[TR_PASSAGE_QUESTION].length == 0) {
        return TR_FAIL(error, task->line, _("this task has no question; add an 'ask' line"));
    }
    if (page->choice_count > 0 && !finish_choices(page, error)) {
        return false;
    }
    for (int passage = TR_PASSAGE_QUESTION; !has_task && passage < TR_PASSAGE_COUNT; passage++) {
        if (page->passages[passage].length > 0) {
            return TR_FAIL(
                error, page->line,
                _("this page has '%s' but no task; add 'predict', 'achieve' or 'answer'"),
                tr_passage_keywords[passage]);
        }
    }
    for (int32_t i = 0; i < page->reply_count; i++) {
        if (page->replies[i].text.length == 0) {
            return TR_FAIL(error, page->replies[i].line,
                           _("'wrong' needs a 'reply' line after it"));
        }
    }
    return true;
}

void tr_visit_lesson_texts(tr_lesson *lesson, tr_text_visitor *visit, void *context)
{
    visit(&lesson->title, -1, "title", context);
    visit(&lesson->summary, -1, "summary", context);
    for (int32_t number = 0; number < lesson->page_count; number++) {
        tr_lesson_page *page = &lesson->pages[number];
        visit(&page->heading, number, "page", context);
        for (int passage = 0; passage < TR_PASSAGE_COUNT; passage++) {
            visit(&page->passages[passage], number, tr_passage_keywords[passage], context);
        }
        for (int32_t i = 0; i < page->choice_count; i++) {
            visit(&page->choices[i], number, "choice", context);
        }
        for (int32_t i = 0; i < page->sketch_count; i++) {
            visit(&page->sketches[i].label, number, "draw", context);
        }
        for (int32_t i = 0; i < page->reply_count; i++) {
            visit(&page->replies[i].text, number, "reply", context);
        }
    }
}

static void free_text(tr_text *text, int32_t page, const char *word, void *context)
{
    (void)page;
    (void)word;
    (void)context;
    tr_text_free(text);
}

void tr_lesson_free(tr_lesson *lesson)
{
    if (lesson == NULL) {
        return;
    }
    tr_visit_lesson_texts(lesson, free_text, NULL);
    for (int32_t scene = 0; scene < lesson->scene_count; scene++) {
        tr_map_free(&lesson->scenes[scene]);
    }
    free(lesson);
}
