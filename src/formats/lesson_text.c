/* Reading a lesson: one keyword a line, and a map between `scene` and `end scene`. */
#include "formats/lesson_text.h"

#include <stdlib.h>

#include "formats/map_spellings.h"
#include "formats/task_text.h"
#include "text/decode.h"
#include "text/escape.h"
#include "text/number.h"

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
    /* These need no page before them. */
    PAGE,
    TITLE,
    SUMMARY,
    KEYWORD_COUNT,
} keyword;

static const char *const keywords[KEYWORD_COUNT] = {"say",     "ask",     "hint",    "then",
                                                    "show",    "predict", "achieve", "scene",
                                                    "physics", "page",    "title",   "summary"};

typedef struct {
    tr_lesson *lesson;
    tr_error *error;
    tr_slice unread;
    int32_t line;
    bool begun;         /* a line that counts has been read */
    bool has_scene;     /* this page has one of its own */
    tr_passage passage; /* the latest, which `show` adds to */
    bool in_paragraph;  /* and more of the same keyword would go on with it */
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

static bool set_label(lesson_reader *reader, char *label, size_t size, tr_slice words)
{
    tr_text text = {0};
    add_words(&text, words);
    tr_set_map_label(label, size, tr_text_slice(&text));
    const bool failed = text.failed;
    tr_text_free(&text);
    return !failed || TR_OUT_OF_MEMORY(reader->error);
}

static bool add_to_passage(lesson_reader *reader, keyword key, tr_slice words)
{
    const tr_passage passage = key == SHOW ? reader->passage : (tr_passage)key;
    tr_text *text = &current_page(reader)->passages[passage];
    const bool goes_on = key != SHOW && reader->in_paragraph && passage == reader->passage;
    if (text->length > 0) {
        tr_text_add(text, goes_on ? " " : "\n");
    }
    if (key == SHOW) {
        tr_text_add(text, "\t");
        tr_text_add_printable(text, tr_trim(words));
    } else {
        add_words(text, words);
    }
    reader->passage = passage;
    reader->in_paragraph = key != SHOW;
    if (text->length > TR_MAX_PASSAGE_BYTES) {
        return TR_FAIL(reader->error, 0,
                       _("this text runs past the limit of %d bytes; begin a new page"),
                       TR_MAX_PASSAGE_BYTES);
    }
    return !text->failed || TR_OUT_OF_MEMORY(reader->error);
}

static bool check_page(const tr_lesson_page *page, tr_error *error)
{
    const bool has_task = page->task.kind != TR_NO_TASK;
    if (page->scene < 0) {
        return TR_FAIL(error, page->line,
                       _("this page has no scene; put a map between 'scene' and 'end scene'"));
    }
    if (has_task && page->passages[TR_PASSAGE_QUESTION].length == 0) {
        return TR_FAIL(error, page->task.line, _("this task has no question; add an 'ask' line"));
    }
    for (int passage = TR_PASSAGE_QUESTION; !has_task && passage < TR_PASSAGE_COUNT; passage++) {
        if (page->passages[passage].length > 0) {
            return TR_FAIL(error, page->line,
                           _("this page has '%s' but no task; add 'predict' or 'achieve'"),
                           keywords[passage]);
        }
    }
    return true;
}

/* A page keeps the scene and the physics of the one before, until it sets its own. */
static bool begin_page(lesson_reader *reader, tr_slice heading)
{
    tr_lesson *lesson = reader->lesson;
    if (lesson->page_count == TR_MAX_LESSON_PAGES) {
        return TR_FAIL(reader->error, 0, _("this is past the limit of %d pages; split the lesson"),
                       TR_MAX_LESSON_PAGES);
    }
    const tr_physics physics = lesson->page_count > 0 ? current_page(reader)->physics : TR_EXACT;
    tr_lesson_page *page = &lesson->pages[lesson->page_count++];
    *page = (tr_lesson_page){
        .line = reader->line, .scene = lesson->scene_count - 1, .physics = physics};
    reader->has_scene = false;
    reader->passage = TR_PASSAGE_TEXT;
    return set_label(reader, page->heading, sizeof page->heading, heading);
}

static bool ends_scene(tr_slice line)
{
    return tr_is_word(tr_take_word(&line), "end") && tr_is_word(tr_take_word(&line), "scene");
}

static bool read_scene(lesson_reader *reader, tr_slice rest)
{
    tr_lesson *lesson = reader->lesson;
    if (tr_trim(rest).length > 0) {
        return TR_FAIL(reader->error, 0,
                       _("'scene' stands alone; the map goes on the lines below"));
    }
    if (reader->has_scene) {
        return TR_FAIL(reader->error, 0, _("this page already has a scene; begin a new page"));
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
    reader->has_scene = true;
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
    if (task->kind != TR_NO_TASK) {
        return TR_FAIL(reader->error, 0, _("this page already has a task; begin a new page"));
    }
    const bool read = key == PREDICT ? tr_read_prediction(text, task, reader->error)
                                     : tr_read_goal(text, task, reader->error);
    task->line = reader->line;
    return read;
}

static bool read_version(tr_slice line, tr_error *error)
{
    uint64_t version = 0;
    if (!tr_is_word(tr_take_word(&line), "tank-royale") ||
        !tr_is_word(tr_take_word(&line), "lesson") || !tr_read_whole(tr_trim(line), &version) ||
        version == 0) {
        return TR_FAIL(error, 0, _("this is not a lesson; a lesson begins 'tank-royale lesson %d'"),
                       TR_LESSON_VERSION);
    }
    if (version > TR_LESSON_VERSION) {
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
                     "physics, say, show, ask, predict, achieve, hint or then"),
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
    if (key != SCENE && tr_trim(line).length == 0) {
        return TR_FAIL(reader->error, 0, _("'%s' needs something after it"), keywords[key]);
    }
    switch (key) {
    case TITLE:
        return set_label(reader, lesson->title, sizeof lesson->title, line);
    case SUMMARY:
        return set_label(reader, lesson->summary, sizeof lesson->summary, line);
    case PAGE:
        return begin_page(reader, line);
    case SCENE:
        return read_scene(reader, line);
    case PHYSICS:
        return read_physics(reader, line);
    case PREDICT:
    case ACHIEVE:
        return read_task(reader, (keyword)key, line);
    default:
        return add_to_passage(reader, (keyword)key, line);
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
            if (!(reader->begun ? read_keyword_line(reader, line) : read_version(line, error))) {
                return tr_blame_line(error, error->line > 0 ? error->line : reader->line);
            }
            reader->begun = true;
        }
    }
    if (!reader->begun) {
        return read_version(tr_slice_of(""), error);
    }
    if (reader->lesson->title[0] == '\0' || reader->lesson->page_count == 0) {
        return TR_FAIL(error, 0, _("a lesson needs a 'title' line and at least one 'page'"));
    }
    for (int32_t page = 0; page < reader->lesson->page_count; page++) {
        if (!check_page(&reader->lesson->pages[page], error)) {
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

void tr_lesson_free(tr_lesson *lesson)
{
    if (lesson == NULL) {
        return;
    }
    for (int32_t page = 0; page < lesson->page_count; page++) {
        for (int passage = 0; passage < TR_PASSAGE_COUNT; passage++) {
            tr_text_free(&lesson->pages[page].passages[passage]);
        }
    }
    for (int32_t scene = 0; scene < lesson->scene_count; scene++) {
        tr_map_free(&lesson->scenes[scene]);
    }
    free(lesson);
}
