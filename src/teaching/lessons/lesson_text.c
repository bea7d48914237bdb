/* Reading a lesson: one keyword a line, and a map between `scene` and `end scene`. */
#include "teaching/lessons/lesson_text.h"

#include <stdlib.h>

#include "base/decode.h"
#include "base/escape.h"
#include "base/number.h"
#include "core/formats/map_spellings.h"
#include "teaching/lessons/probe_text.h"
#include "teaching/lessons/task_text.h"

typedef enum {
    /* In the order of tr_passage. */
    SAY,
    ASK,
    HINT,
    THEN,

    SHOW,
    PREDICT,
    ACHIEVE,
    SCENE,
    PHYSICS,
    /* From version 2. */
    CHOICE,
    ANSWER,
    WRONG,
    REPLY,
    TRY,
    DRAW,
    WRITE,
    /* These need no page before them. */
    PAGE,
    TITLE,
    SUMMARY,
    KEYWORD_COUNT,
} keyword;

static const char *const keywords[KEYWORD_COUNT] = {
    "say",    "ask",   "hint",  "then", "show", "predict", "achieve", "scene", "physics", "choice",
    "answer", "wrong", "reply", "try",  "draw", "write",   "page",    "title", "summary"};

enum {
    LONGEST_TITLE = 80,
    LONGEST_SUMMARY = 200,
};

typedef struct {
    tr_lesson *lesson;
    tr_error *error;
    tr_slice unread;
    int32_t line;
    uint64_t version;  /* 0 until the first line that counts has been read */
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

/* `line` starts with the space or tab after `show`. Version 1 dropped any further indentation. */
static bool add_shown_line(lesson_reader *reader, tr_slice line)
{
    tr_text *text = reader->passage;
    if (reader->version == 1 || line.length == 0) {
        line = tr_trim(line);
    } else {
        line = (tr_slice){line.start + 1, line.length - 1};
    }
    tr_text_add(text, text->length > 0 ? "\n" : "");
    do {
        tr_text_add(text, "\t");
        tr_text_add_printable(text, tr_take_until(&line, '\t'));
    } while (line.length > 0);
    reader->in_paragraph = false;
    return check_length(reader, text);
}

static bool add_choice(lesson_reader *reader, tr_slice words)
{
    tr_lesson_page *page = current_page(reader);
    if (page->choice_count == TR_MAX_CHOICES) {
        return TR_FAIL(reader->error, 0, _("this is past the limit of %d choices for a page"),
                       TR_MAX_CHOICES);
    }
    tr_text *choice = &page->choices[page->choice_count++];
    add_words(choice, words);
    reader->after_choice = true;
    return check_length(reader, choice);
}

/* Begins the feedback on the answers that `text` names, or if it is empty, on the latest choice. */
static bool begin_reply(lesson_reader *reader, tr_slice text)
{
    tr_lesson_page *page = current_page(reader);
    if (page->reply_count == TR_MAX_REPLIES) {
        return TR_FAIL(reader->error, 0, _("this is past the limit of %d replies for a page"),
                       TR_MAX_REPLIES);
    }
    tr_lesson_reply *reply = &page->replies[page->reply_count++];
    *reply = (tr_lesson_reply){
        .line = reader->line, .low = page->choice_count, .high = page->choice_count};
    reader->passage = &reply->text;
    reader->after_choice = false;
    if (text.length > 0 && (page->task.kind == TR_NO_TASK || page->task.kind == TR_WRITE)) {
        return TR_FAIL(reader->error, 0,
                       _("'wrong' belongs after 'predict', 'achieve' or 'answer'"));
    }
    return text.length == 0 || tr_read_wrong_answers(text, page->task.form, reply, reader->error);
}

static bool add_to_reply(lesson_reader *reader, tr_slice words)
{
    tr_lesson_page *page = current_page(reader);
    if (reader->after_choice && !begin_reply(reader, tr_slice_of(""))) {
        return false;
    }
    if (page->reply_count == 0) {
        return TR_FAIL(reader->error, 0, _("'reply' belongs after a 'choice' or a 'wrong' line"));
    }
    return add_to_passage(reader, &page->replies[page->reply_count - 1].text, words);
}

static bool add_sketch(lesson_reader *reader, tr_slice text)
{
    tr_lesson_page *page = current_page(reader);
    if (page->sketch_count == TR_MAX_SKETCHES) {
        return TR_FAIL(reader->error, 0, _("this is past the limit of %d 'draw' lines for a page"),
                       TR_MAX_SKETCHES);
    }
    return tr_read_sketch(text, &page->sketches[page->sketch_count++], reader->error);
}

/* A page keeps the scene and the physics of the one before, until it sets its own. */
static bool begin_page(lesson_reader *reader, tr_slice heading)
{
    tr_lesson *lesson = reader->lesson;
    if (lesson->page_count == TR_MAX_LESSON_PAGES) {
        return TR_FAIL(reader->error, 0, _("this is past the limit of %d pages; split the lesson"),
                       TR_MAX_LESSON_PAGES);
    }
    tr_lesson_page *page = &lesson->pages[lesson->page_count++];
    const bool is_first = page == lesson->pages;
    *page = (tr_lesson_page){.line = reader->line,
                             .scene = is_first ? TR_NO_SCENE : page[-1].scene,
                             .physics = is_first ? TR_EXACT : page[-1].physics};
    reader->has_scene = reader->after_choice = false;
    reader->passage = &page->passages[TR_PASSAGE_TEXT];
    return set_label(reader, &page->heading, LONGEST_TITLE, heading);
}

static bool ends_scene(tr_slice line)
{
    return tr_is_word(tr_take_word(&line), "end") && tr_is_word(tr_take_word(&line), "scene");
}

static bool read_scene(lesson_reader *reader, tr_slice rest)
{
    tr_lesson *lesson = reader->lesson;
    const bool is_none = tr_is_word(tr_trim(rest), "none");
    if (tr_trim(rest).length > 0 && !is_none) {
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
    const int32_t opening = reader->line;
    tr_slice map = {reader->unread.start, 0};
    do {
        if (reader->unread.length == 0) {
            return TR_FAIL(reader->error, opening, _("this scene never ends; add 'end scene'"));
        }
        map.length = (size_t)(reader->unread.start - map.start);
        reader->line++;
    } while (!ends_scene(tr_take_until(&reader->unread, '\n')));
    if (!tr_read_map(map, &lesson->scenes[lesson->scene_count], reader->error)) {
        return tr_blame_line(reader->error, opening + reader->error->line);
    }
    current_page(reader)->scene = lesson->scene_count++;
    return true;
}

static bool read_physics(lesson_reader *reader, tr_slice name)
{
    const int physics = tr_find_word(tr_trim(name), tr_physics_names, TR_PHYSICS_COUNT);
    if (physics < 0) {
        return TR_FAIL(reader->error, 0, _("there is no physics '%s'; use exact or textbook"),
                       tr_excerpt(tr_trim(name)).text);
    }
    current_page(reader)->physics = (tr_physics)physics;
    return true;
}

static bool read_task(lesson_reader *reader, keyword key, tr_slice text)
{
    tr_task *task = &current_page(reader)->task;
    if (key != TRY && task->kind != TR_NO_TASK) {
        return TR_FAIL(reader->error, 0, _("this page already has a task; begin a new page"));
    }
    if (key != ANSWER && (task->has_probe || task->kind == TR_ACHIEVE || task->kind == TR_WRITE)) {
        return TR_FAIL(reader->error, 0,
                       _("a page may have one 'try', and only with 'answer' or with no task"));
    }
    task->line = key != TRY || task->kind == TR_NO_TASK ? reader->line : task->line;
    switch (key) {
    case PREDICT:
        return tr_read_prediction(text, task, reader->error);
    case ACHIEVE:
        return tr_read_goal(text, task, reader->error);
    case ANSWER:
        return tr_read_own_answer(text, task, reader->error);
    case WRITE:
        return tr_read_exercise(text, task, reader->error);
    default:
        task->has_probe = true;
        return tr_read_probe(text, &task->probe, reader->error);
    }
}

static bool read_version(tr_slice line, uint64_t *version, tr_error *error)
{
    if (!tr_is_word(tr_take_word(&line), "tank-royale") ||
        !tr_is_word(tr_take_word(&line), "lesson") || !tr_read_whole(tr_trim(line), version) ||
        *version == 0) {
        return TR_FAIL(error, 0, _("this is not a lesson; a lesson begins 'tank-royale lesson %d'"),
                       TR_LESSON_VERSION);
    }
    if (*version > TR_LESSON_VERSION) {
        return TR_FAIL(error, 0,
                       _("this lesson is in version %s of the format, and the latest that this "
                         "program reads is %d; update Tank Royale"),
                       tr_excerpt(tr_trim(line)).text, TR_LESSON_VERSION);
    }
    return true;
}

static bool fail_on_keyword(tr_slice word, tr_error *error)
{
    const int nearest = tr_nearest_word(word, keywords, KEYWORD_COUNT);
    if (nearest >= 0) {
        return TR_FAIL(error, 0, _("'%s' is not a keyword; did you mean %s?"),
                       tr_excerpt(word).text, keywords[nearest]);
    }
    return TR_FAIL(error, 0,
                   _("'%s' is not a keyword; begin each line with title, summary, page, scene, "
                     "physics, say, show, draw, ask, predict, achieve, choice, answer, try, wrong, "
                     "reply, write, hint or then"),
                   tr_excerpt(word).text);
}

static bool read_keyword_line(lesson_reader *reader, tr_slice line)
{
    tr_lesson *lesson = reader->lesson;
    const tr_slice word = tr_take_word(&line);
    const int key = tr_find_word(word, keywords, KEYWORD_COUNT);
    if (key < 0) {
        return fail_on_keyword(word, reader->error);
    }
    if (key < PAGE && lesson->page_count == 0) {
        return TR_FAIL(reader->error, 0, _("'%s' belongs to a page; put 'page HEADING' before it"),
                       keywords[key]);
    }
    if (key >= CHOICE && key < PAGE && reader->version == 1) {
        return TR_FAIL(reader->error, 0,
                       _("'%s' is new in version 2; make the first line 'tank-royale lesson 2'"),
                       keywords[key]);
    }
    if (key != SCENE && key != SHOW && tr_trim(line).length == 0) {
        return TR_FAIL(reader->error, 0, _("'%s' needs something after it"), keywords[key]);
    }
    switch (key) {
    case TITLE:
        return set_label(reader, &lesson->title, LONGEST_TITLE, line);
    case SUMMARY:
        return set_label(reader, &lesson->summary, LONGEST_SUMMARY, line);
    case PAGE:
        return begin_page(reader, line);
    case SCENE:
        return read_scene(reader, line);
    case PHYSICS:
        return read_physics(reader, line);
    case PREDICT:
    case ACHIEVE:
    case ANSWER:
    case TRY:
    case WRITE:
        return read_task(reader, (keyword)key, line);
    case SHOW:
        return add_shown_line(reader, line);
    case DRAW:
        return add_sketch(reader, line);
    case CHOICE:
        return add_choice(reader, line);
    case WRONG:
        return begin_reply(reader, line);
    case REPLY:
        return add_to_reply(reader, line);
    default:
        return add_to_passage(reader, &current_page(reader)->passages[key], line);
    }
}

static bool read_lines(lesson_reader *reader)
{
    tr_error *error = reader->error;
    while (reader->unread.length > 0) {
        reader->line++;
        const tr_slice line = tr_trim(tr_take_until(&reader->unread, '\n'));
        if (line.length == 0) {
            reader->in_paragraph = false;
        } else if (line.start[0] != '#') {
            if (!(reader->version > 0 ? read_keyword_line(reader, line)
                                      : read_version(line, &reader->version, error))) {
                return tr_blame_line(error, error->line > 0 ? error->line : reader->line);
            }
        }
    }
    if (reader->version == 0) {
        return read_version(tr_slice_of(""), &reader->version, error);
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
    reader.unread = tr_text_slice(&text);
    read = read && read_lines(&reader);
    tr_text_free(&text);
    if (!read) {
        tr_lesson_free(reader.lesson);
        return NULL;
    }
    return reader.lesson;
}
