/* A lesson: its pages, with their texts, scenes and tasks. */
#ifndef TR_TEACHING_LESSONS_LESSON_H
#define TR_TEACHING_LESSONS_LESSON_H

#include "base/text.h"
#include "core/collision/shapes.h"
#include "core/game/action.h"
#include "core/game/map.h"

enum {
    TR_LESSON_VERSION = 2,
    TR_MAX_LESSON_BYTES = 1 << 20,
    TR_MAX_LESSON_PAGES = 64,
    TR_MAX_PASSAGE_BYTES = 4000,
    TR_MAX_CHOICES = 9,
    TR_MAX_REPLIES = 16,
    TR_MAX_SKETCHES = 16,
    TR_MAX_DOT_STEPS = 200,
    TR_NO_SCENE = -1,
};

/* What the engine is given to do. */
typedef enum {
    TR_BY_POINT,
    TR_BY_STEP,
    TR_BY_FIRE,
    TR_BY_LOB,
    TR_BY_SHAPE,
} tr_means;

typedef struct {
    tr_means means;
    tr_point point;   /* for a point */
    tr_shape shape;   /* for a shape */
    tr_action action; /* for the others: the first player's */
} tr_probe;

/* What can be asked about the result. */
typedef enum {
    /* Yes or no. */
    TR_FACT_INSIDE,
    TR_FACT_MOVES,
    TR_FACT_ROUNDS,
    TR_FACT_HITS,      /* another player's tank */
    TR_FACT_BACKFIRES, /* hits one's own */
    TR_FACT_DISAGREE,
    TR_FACT_COLLIDES,
    /* Whole numbers. */
    TR_FACT_WALL,
    TR_FACT_CORNERS,
    TR_FACT_STEPS,
    TR_FACT_CELLS,
    TR_FACT_REBOUNDS,
    TR_FACT_TESTS,
    /* Measurements. */
    TR_FACT_X,
    TR_FACT_Y,
    TR_FACT_START_X,
    TR_FACT_START_Y,
    TR_FACT_DX,
    TR_FACT_DY,
    TR_FACT_DISTANCE,
    TR_FACT_TIME,
    TR_FACT_COUNT,
} tr_fact;

extern const char *const tr_fact_names[TR_FACT_COUNT];

static inline bool tr_is_yes_or_no(tr_fact fact)
{
    return fact < TR_FACT_WALL;
}

static inline bool tr_is_measurement(tr_fact fact)
{
    return fact >= TR_FACT_X;
}

typedef enum {
    TR_NO_TASK,
    TR_PREDICT, /* say what `fact` will be, of `probe` */
    TR_ACHIEVE, /* find a probe, by probe.means, that makes `fact` come out as `wanted` */
    TR_ANSWER,  /* give the author's own answer, which is `wanted` */
    TR_WRITE,   /* write `exercise`, for `check` */
} tr_task_kind;

/* How an answer is given. Each is held as a number: no is 0, yes is 1, and a step its kind. */
typedef enum {
    TR_AS_YES_OR_NO,
    TR_AS_STEP,
    TR_AS_CHOICE, /* from 1 */
    TR_AS_NUMBER,
    TR_AS_ANGLE,
    TR_AS_POINT, /* not held */
} tr_answer_form;

typedef struct {
    tr_task_kind kind;
    int32_t line;
    tr_answer_form form;
    tr_fact fact;
    bool has_probe; /* from `predict` or `try` */
    tr_probe probe;
    double wanted;
    tr_length tolerance;
    char exercise[48], ours[48]; /* names: of the student's function, and of the one to show */
} tr_task;

typedef enum {
    TR_PASSAGE_TEXT,
    TR_PASSAGE_QUESTION,
    TR_PASSAGE_HINT,
    TR_PASSAGE_AFTERWORD, /* after the right answer */
    TR_PASSAGE_COUNT,
} tr_passage;

extern const char *const tr_passage_keywords[TR_PASSAGE_COUNT];

/* Feedback on the wrong answers from `low` to `high`. */
typedef struct {
    int32_t line;
    double low, high;
    tr_text text; /* a passage */
} tr_lesson_reply;

/* The comments say how each reads a sketch's `at`. */
typedef enum {
    TR_SKETCH_POINT, /* these five: the point or the circle within it */
    TR_SKETCH_LABEL,
    TR_SKETCH_CIRCLE,
    TR_SKETCH_LENS,
    TR_SKETCH_ZOOM,
    TR_SKETCH_LINE, /* these four: from (x0, y0) to (x1, y1) */
    TR_SKETCH_GUIDE,
    TR_SKETCH_ARROW,
    TR_SKETCH_DOTS,
    TR_SKETCH_BOX,
    TR_SKETCH_X_SLAB, /* these two: x0 and y0 are the slab's two edges */
    TR_SKETCH_Y_SLAB,
    TR_SKETCH_SHADOWS, /* (x0, y0) is the axis */
    TR_SKETCH_GRID,
} tr_sketch_kind;

/* Something that a page adds to its scene's picture. Nothing collides with it. */
typedef struct {
    tr_sketch_kind kind;
    tr_box at;
    int32_t steps; /* between the first of its dots and the last */
    tr_text label;
} tr_sketch;

/*
 * All text is printable. In a passage each line is a paragraph; or, if it starts with a tab, what
 * follows is to be shown as it is, and may hold more tabs.
 */
typedef struct {
    int32_t line;
    tr_text heading;
    tr_text passages[TR_PASSAGE_COUNT];
    tr_text choices[TR_MAX_CHOICES];
    tr_lesson_reply replies[TR_MAX_REPLIES];
    tr_sketch sketches[TR_MAX_SKETCHES];
    int32_t choice_count, reply_count, sketch_count;
    int32_t scene; /* or TR_NO_SCENE */
    tr_physics physics;
    tr_task task;
} tr_lesson_page;

typedef struct {
    tr_text title, summary;
    tr_lesson_page pages[TR_MAX_LESSON_PAGES];
    tr_map scenes[TR_MAX_LESSON_PAGES];
    int32_t page_count, scene_count;
} tr_lesson;

/*
 * Reads a file's bytes; docs/reference/lesson-files.md has the format. NULL on an error; otherwise
 * the caller frees the lesson.
 */
tr_lesson *tr_read_lesson(tr_slice bytes, tr_error *error);
void tr_lesson_free(tr_lesson *lesson);

/* Calls `visit` on every text of the lesson. `page` is from 0, or -1 for the title and summary. */
typedef void tr_text_visitor(tr_text *text, int32_t page, const char *keyword, void *context);
void tr_visit_lesson_texts(tr_lesson *lesson, tr_text_visitor *visit, void *context);

/* Checks that a page's lines go together, and settles what depends on them all. */
bool tr_finish_lesson_page(tr_lesson_page *page, tr_error *error);

#endif
