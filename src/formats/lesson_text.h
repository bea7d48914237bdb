/* Lessons as text. The format is described in docs/lessons.md. A lesson holds no answers. */
#ifndef TR_FORMATS_LESSON_TEXT_H
#define TR_FORMATS_LESSON_TEXT_H

#include "game/action.h"
#include "game/map.h"
#include "text/text.h"

enum {
    TR_LESSON_VERSION = 1,
    TR_MAX_LESSON_BYTES = 1 << 20,
    TR_MAX_LESSON_PAGES = 64,
    TR_MAX_PASSAGE_BYTES = 4000,
};

/* What the engine is given to do. */
typedef enum {
    TR_BY_POINT,
    TR_BY_STEP,
    TR_BY_FIRE,
    TR_BY_LOB,
    TR_MEANS_COUNT,
} tr_means;

typedef struct {
    tr_means means;
    tr_point point;   /* for a point */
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
    /* Whole numbers. */
    TR_FACT_WALL,
    TR_FACT_CORNERS,
    TR_FACT_STEPS,
    TR_FACT_CELLS,
    TR_FACT_REBOUNDS,
    /* Measurements. */
    TR_FACT_X,
    TR_FACT_Y,
    TR_FACT_START_X,
    TR_FACT_START_Y,
    TR_FACT_DX,
    TR_FACT_DY,
    TR_FACT_DISTANCE,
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
} tr_task_kind;

typedef struct {
    tr_task_kind kind;
    int32_t line;
    tr_fact fact;
    tr_probe probe;
    bool wanted;
    tr_length tolerance; /* of a measurement */
} tr_task;

typedef enum {
    TR_PASSAGE_TEXT,
    TR_PASSAGE_QUESTION,
    TR_PASSAGE_HINT,  /* after a wrong answer */
    TR_PASSAGE_MORAL, /* after the right one */
    TR_PASSAGE_COUNT,
} tr_passage;

typedef struct {
    int32_t line;
    char heading[80];
    /* Printable. Each line is a paragraph, or if it starts with a tab, to be shown as it is. */
    tr_text passages[TR_PASSAGE_COUNT];
    int32_t scene;
    tr_physics physics;
    tr_task task;
} tr_lesson_page;

typedef struct {
    char title[80], summary[200]; /* printable */
    tr_lesson_page pages[TR_MAX_LESSON_PAGES];
    tr_map scenes[TR_MAX_LESSON_PAGES];
    int32_t page_count, scene_count;
} tr_lesson;

/* Reads a file's bytes. NULL on an error; else end with tr_lesson_free. */
tr_lesson *tr_read_lesson(tr_slice bytes, tr_error *error);
void tr_lesson_free(tr_lesson *lesson);

#endif
