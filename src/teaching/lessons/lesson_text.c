/* Reading a lesson: one keyword a line, and a map between `scene` and `end scene`. */
#include "teaching/lessons/lesson.h"

#include <stdlib.h>

#include "base/escape.h"
#include "base/utf8.h"
#include "core/formats/map_text.h"
#include "core/formats/rule_text.h"
#include "teaching/explain/marks.h"
#include "teaching/lessons/probe_text.h"
#include "teaching/lessons/task_text.h"

enum {
    LONGEST_TITLE = 80,
    LONGEST_SUMMARY = 200,

    /* A keyword's flags. */
    IN_PAGE = TR_OWN_FLAG,
    FROM_VERSION_2 = TR_OWN_FLAG << 1,
};

typedef struct {
    tr_lesson *lesson;
    tr_error *error;
    int32_t version;
    bool has_scene;    /* this page has said what its scene is */
    tr_text *passage;  /* the latest, which `show` adds to */
    bool in_paragraph; /* and more of the same keyword would go on with it */
    bool after_choice; /* a `reply` would be to the latest choice */
} lesson_reader;

static tr_lesson_page *current_page(const lesson_reader *reader)
{
    return &reader->lesson->pages[reader->lesson->page_count - 1];
}

static void add_words(tr_text *text, tr_slice words)
{
    for (bool first = true; tr_trim(words).length > 0; first = false) {
        tr_text_add(text, first ? "" : " ");
        tr_text_add_printable(text, tr_take_word(&words));
    }
}

/* What does not fit `size` is cut short. */
static bool set_label(lesson_reader *reader, tr_text *label, size_t size, tr_slice words)
{
    char cut[LONGEST_SUMMARY];
    tr_text_clear(label);
    add_words(label, words);
    tr_set_map_label(cut, size, tr_text_slice(label));
    tr_text_clear(label);
    tr_text_add(label, cut);
    return !label->failed || TR_OUT_OF_MEMORY(reader->error);
}

static bool check_length(lesson_reader *reader, const tr_text *text)
{
    if (text->length > TR_MAX_PASSAGE_BYTES) {
        return TR_FAIL(reader->error, 0,
                       _("this text runs past the limit of %d bytes; begin a new page"),
                       TR_MAX_PASSAGE_BYTES);
    }
    return !text->failed || TR_OUT_OF_MEMORY(reader->error);
}

static bool add_to_passage(lesson_reader *reader, tr_text *text, tr_slice words)
{
    if (text->length > 0) {
        tr_text_add(text, reader->in_paragraph && text == reader->passage ? " " : "\n");
    }
    add_words(text, words);
    reader->passage = text;
    reader->in_paragraph = true;
    return check_length(reader, text);
}

/* The values start with the space or tab after `show`. Version 1 keeps no further indentation. */
static bool add_shown_line(tr_keyword_reader *in, void *target)
{
    lesson_reader *reader = target;
    tr_slice line = reader->version == 1 ? tr_trim(in->values) : tr_skip(in->values, 1);
    tr_text *text = reader->passage;
    tr_text_add(text, text->length > 0 ? "\n" : "");
    do {
        tr_text_add(text, "\t");
        tr_text_add_printable(text, tr_take_until(&line, '\t'));
    } while (line.length > 0);
    reader->in_paragraph = false;
    return check_length(reader, text);
}

static bool add_choice(tr_keyword_reader *in, void *target)
{
    lesson_reader *reader = target;
    tr_lesson_page *page = current_page(reader);
    if (page->choice_count == TR_MAX_CHOICES) {
        return TR_FAIL(reader->error, 0, _("this is past the limit of %d choices for a page"),
                       TR_MAX_CHOICES);
    }
    tr_text *choice = &page->choices[page->choice_count++];
    add_words(choice, in->values);
    reader->after_choice = true;
    return check_length(reader, choice);
}

/* Begins the feedback on the answers that `text` names, or if it is empty, on the latest choice. */
static bool begin_reply(lesson_reader *reader, int32_t line, tr_slice text)
{
    tr_lesson_page *page = current_page(reader);
    if (page->reply_count == TR_MAX_REPLIES) {
        return TR_FAIL(reader->error, 0, _("this is past the limit of %d replies for a page"),
                       TR_MAX_REPLIES);
    }
    tr_lesson_reply *reply = &page->replies[page->reply_count++];
    *reply = (tr_lesson_reply){.line = line, .low = page->choice_count, .high = page->choice_count};
    reader->passage = &reply->text;
    reader->after_choice = false;
    if (text.length > 0 && (page->task.kind == TR_NO_TASK || page->task.kind == TR_WRITE)) {
        return TR_FAIL(reader->error, 0,
                       _("'wrong' belongs after 'predict', 'achieve' or 'answer'"));
    }
    return text.length == 0 || tr_read_wrong_answers(text, page->task.form, reply, reader->error);
}

static bool read_wrong(tr_keyword_reader *in, void *reader)
{
    return begin_reply(reader, in->line, in->values);
}

static bool add_to_reply(tr_keyword_reader *in, void *target)
{
    lesson_reader *reader = target;
    tr_lesson_page *page = current_page(reader);
    if (reader->after_choice && !begin_reply(reader, in->line, tr_slice_of(""))) {
        return false;
    }
    if (page->reply_count == 0) {
        return TR_FAIL(reader->error, 0, _("'reply' belongs after a 'choice' or a 'wrong' line"));
    }
    return add_to_passage(reader, &page->replies[page->reply_count - 1].text, in->values);
}

static bool add_sketch(tr_keyword_reader *in, void *target)
{
    lesson_reader *reader = target;
    tr_lesson_page *page = current_page(reader);
    if (page->sketch_count == TR_MAX_SKETCHES) {
        return TR_FAIL(reader->error, 0, _("this is past the limit of %d 'draw' lines for a page"),
                       TR_MAX_SKETCHES);
    }
    tr_sketch *sketch = &page->sketches[page->sketch_count++];
    tr_slice rest = in->values;
    if (!tr_read_sketch(tr_take_until(&rest, '"'), sketch, reader->error)) {
        return false;
    }
    add_words(&sketch->label, tr_take_until(&rest, '"'));
    if (sketch->label.length > TR_MAX_CAPTION_BYTES || tr_trim(rest).length > 0) {
        return TR_FAIL(reader->error, 0,
                       _("a label ends its line, in double quotes, and has at most %d bytes"),
                       TR_MAX_CAPTION_BYTES);
    }
    return !sketch->label.failed || TR_OUT_OF_MEMORY(reader->error);
}

/* A page keeps the scene and the physics of the one before, until it sets its own. */
static bool begin_page(tr_keyword_reader *in, void *target)
{
    lesson_reader *reader = target;
    tr_lesson *lesson = reader->lesson;
    if (lesson->page_count == TR_MAX_LESSON_PAGES) {
        return TR_FAIL(reader->error, 0, _("this is past the limit of %d pages; split the lesson"),
                       TR_MAX_LESSON_PAGES);
    }
    tr_lesson_page *page = &lesson->pages[lesson->page_count++];
    const bool is_first = page == lesson->pages;
    *page = (tr_lesson_page){.line = in->line,
                             .scene = is_first ? TR_NO_SCENE : page[-1].scene,
                             .physics = is_first ? TR_EXACT : page[-1].physics};
    reader->has_scene = reader->after_choice = false;
    reader->passage = &page->passages[TR_PASSAGE_TEXT];
    return set_label(reader, &page->heading, LONGEST_TITLE, in->values);
}

static bool ends_scene(tr_slice line)
{
    return tr_is_word(tr_take_word(&line), "end") && tr_is_word(tr_take_word(&line), "scene");
}

static bool read_scene(tr_keyword_reader *in, void *target)
{
    lesson_reader *reader = target;
    tr_lesson *lesson = reader->lesson;
    const bool is_none = tr_is_word(tr_trim(in->values), "none");
    if (tr_trim(in->values).length > 0 && !is_none) {
        return TR_FAIL(reader->error, 0,
                       _("'scene' stands alone; the map goes on the lines below"));
    }
    if (reader->has_scene) {
        return TR_FAIL(reader->error, 0, _("this page already has a scene; begin a new page"));
    }
    reader->has_scene = true;
    if (is_none) {
        current_page(reader)->scene = TR_NO_SCENE;
        return true;
    }
    const int32_t opening = in->line;
    tr_slice map = {in->unread.start, 0};
    do {
        map.length = (size_t)(in->unread.start - map.start);
        if (!tr_next_line(in)) {
            return TR_FAIL(reader->error, opening, _("this scene never ends; add 'end scene'"));
        }
    } while (!ends_scene(in->whole_line));
    if (!tr_read_map(map, &lesson->scenes[lesson->scene_count], reader->error)) {
        return tr_blame_line(reader->error, opening + reader->error->line);
    }
    current_page(reader)->scene = lesson->scene_count++;
    return true;
}

static bool read_physics(tr_keyword_reader *in, void *reader)
{
    return tr_read_physics(tr_trim(in->values), &current_page(reader)->physics, in->error);
}

static bool check_no_task(const tr_task *task, tr_error *error)
{
    return task->kind == TR_NO_TASK ||
           TR_FAIL(error, 0, _("this page already has a task; begin a new page"));
}

static bool check_no_probe(const tr_task *task, tr_error *error)
{
    return (!task->has_probe && task->kind != TR_ACHIEVE && task->kind != TR_WRITE) ||
           TR_FAIL(error, 0,
                   _("a page may have one 'try', and only with 'answer' or with no task"));
}

/* For a task that brings its own probe, or can have none. */
static bool read_task(tr_keyword_reader *in, tr_task *task,
                      bool (*read)(tr_slice, tr_task *, tr_error *))
{
    task->line = in->line;
    return check_no_task(task, in->error) && check_no_probe(task, in->error) &&
           read(in->values, task, in->error);
}

static bool read_predict(tr_keyword_reader *in, void *reader)
{
    return read_task(in, &current_page(reader)->task, tr_read_prediction);
}

static bool read_achieve(tr_keyword_reader *in, void *reader)
{
    return read_task(in, &current_page(reader)->task, tr_read_goal);
}

static bool read_write(tr_keyword_reader *in, void *reader)
{
    return read_task(in, &current_page(reader)->task, tr_read_exercise);
}

static bool read_answer(tr_keyword_reader *in, void *reader)
{
    tr_task *task = &current_page(reader)->task;
    task->line = in->line;
    return check_no_task(task, in->error) && tr_read_own_answer(in->values, task, in->error);
}

static bool read_try(tr_keyword_reader *in, void *reader)
{
    tr_task *task = &current_page(reader)->task;
    if (!check_no_probe(task, in->error)) {
        return false;
    }
    task->line = task->kind == TR_NO_TASK ? in->line : task->line;
    task->has_probe = true;
    return tr_read_probe(in->values, &task->probe, in->error);
}

static bool read_passage(tr_keyword_reader *in, void *reader)
{
    const int passage =
        tr_find_word(tr_slice_of(in->keyword->word), tr_passage_keywords, TR_PASSAGE_COUNT);
    return add_to_passage(reader, &current_page(reader)->passages[passage], in->values);
}

static bool read_title(tr_keyword_reader *in, void *target)
{
    lesson_reader *reader = target;
    return set_label(reader, &reader->lesson->title, LONGEST_TITLE, in->values);
}

static bool read_summary(tr_keyword_reader *in, void *target)
{
    lesson_reader *reader = target;
    return set_label(reader, &reader->lesson->summary, LONGEST_SUMMARY, in->values);
}

static const tr_keyword keywords[] = {
    {"title", read_title, TR_NEEDS_VALUE, 0},
    {"summary", read_summary, TR_NEEDS_VALUE, 0},
    {"page", begin_page, TR_NEEDS_VALUE, 0},
    {"scene", read_scene, IN_PAGE, 0},
    {"physics", read_physics, IN_PAGE | TR_NEEDS_VALUE, 0},
    {"say", read_passage, IN_PAGE | TR_NEEDS_VALUE, 0},
    {"show", add_shown_line, IN_PAGE, 0},
    {"draw", add_sketch, IN_PAGE | TR_NEEDS_VALUE | FROM_VERSION_2, 0},
    {"ask", read_passage, IN_PAGE | TR_NEEDS_VALUE, 0},
    {"predict", read_predict, IN_PAGE | TR_NEEDS_VALUE, 0},
    {"achieve", read_achieve, IN_PAGE | TR_NEEDS_VALUE, 0},
    {"choice", add_choice, IN_PAGE | TR_NEEDS_VALUE | FROM_VERSION_2, 0},
    {"answer", read_answer, IN_PAGE | TR_NEEDS_VALUE | FROM_VERSION_2, 0},
    {"try", read_try, IN_PAGE | TR_NEEDS_VALUE | FROM_VERSION_2, 0},
    {"wrong", read_wrong, IN_PAGE | TR_NEEDS_VALUE | FROM_VERSION_2, 0},
    {"reply", add_to_reply, IN_PAGE | TR_NEEDS_VALUE | FROM_VERSION_2, 0},
    {"write", read_write, IN_PAGE | TR_NEEDS_VALUE | FROM_VERSION_2, 0},
    {"hint", read_passage, IN_PAGE | TR_NEEDS_VALUE, 0},
    {"then", read_passage, IN_PAGE | TR_NEEDS_VALUE, 0},
};

static bool check_own_flags(const tr_keyword_reader *in, const lesson_reader *reader)
{
    tr_slice line = in->content;
    const tr_keyword *row = tr_find_keyword(in->table, tr_take_word(&line));
    if (row != NULL && (row->flags & IN_PAGE) != 0 && reader->lesson->page_count == 0) {
        return TR_FAIL(in->error, in->line,
                       _("'%s' belongs to a page; put 'page HEADING' before it"), row->word);
    }
    if (row != NULL && (row->flags & FROM_VERSION_2) != 0 && reader->version == 1) {
        return TR_FAIL(in->error, in->line,
                       _("'%s' is new in version 2; make the first line 'tank-royale lesson 2'"),
                       row->word);
    }
    return true;
}

static bool read_first_line(tr_keyword_reader *in, int32_t *version)
{
    while (in->content.length == 0 && tr_next_line(in)) {
    }
    tr_slice line = in->content;
    if (!tr_is_word(tr_take_file_kind(&line), "lesson")) {
        return TR_FAIL(in->error, in->content.length > 0 ? in->line : 0,
                       _("this is not a lesson; a lesson begins 'tank-royale lesson %d'"),
                       TR_LESSON_VERSION);
    }
    return tr_read_file_version(line, "lesson", TR_LESSON_VERSION, version, in->error) ||
           tr_blame_line(in->error, in->line);
}

static bool read_lines(lesson_reader *reader, tr_slice text)
{
    tr_error *error = reader->error;
    tr_keyword_table table = {.rows = keywords, .count = TR_COUNT_OF(keywords), .target = reader};
    tr_keyword_reader in = {
        .unread = text, .comments = TR_HASH_AT_LINE_START, .table = &table, .error = error};
    if (!read_first_line(&in, &reader->version)) {
        return false;
    }
    while (tr_next_line(&in)) {
        reader->in_paragraph = reader->in_paragraph && in.whole_line.length > 0;
        if (!check_own_flags(&in, reader) || !tr_read_keyword_line(&in)) {
            return false;
        }
    }
    if (reader->lesson->title.length == 0 || reader->lesson->page_count == 0) {
        return TR_FAIL(error, 0, _("a lesson needs a 'title' line and at least one 'page'"));
    }
    for (int32_t page = 0; page < reader->lesson->page_count; page++) {
        if (!tr_finish_lesson_page(&reader->lesson->pages[page], error)) {
            return false;
        }
    }
    return true;
}

tr_lesson *tr_read_lesson(tr_slice bytes, tr_error *error)
{
    if (bytes.length > TR_MAX_LESSON_BYTES) {
        tr_error_set(error, 0, _("this is past the limit of 1 MiB for a lesson; split it"));
        return NULL;
    }
    tr_text text = {0};
    lesson_reader reader = {.lesson = calloc(1, sizeof *reader.lesson), .error = error};
    bool read =
        reader.lesson != NULL ? tr_decode_text(bytes, &text, error) : TR_OUT_OF_MEMORY(error);
    read = read && read_lines(&reader, tr_text_slice(&text));
    tr_text_free(&text);
    if (!read) {
        tr_lesson_free(reader.lesson);
        return NULL;
    }
    return reader.lesson;
}
