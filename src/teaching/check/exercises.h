/* The functions that a student can write for `check`. Courses rely on their names. */
#ifndef TR_TEACHING_CHECK_EXERCISES_H
#define TR_TEACHING_CHECK_EXERCISES_H

#include "base/text.h"

/* Within a set, a function comes after those that it is likely to call. */
typedef enum {
    TR_EX_FORMAT_COORD,
    TR_EX_MOVE_TANK,
    TR_EX_SHOOT_RAYS,
    TR_EX_IMPACT_FOUND,
    TR_EX_OUT_OF_BOUNDS,
    TR_EX_VALIDATE_COORD,
    TR_EX_VALIDATE_MOV,
    TR_EX_SHOOT,
    TR_EX_POINT_IN_BOX,
    TR_EX_BOXES_OVERLAP,
    TR_EX_CIRCLE_BOX,
    TR_EX_RAY_BOX,
    TR_EX_SWEEP_BOX,
    TR_EX_GRID_WALK,
    TR_EX_REBOUND,
    TR_EX_PUSH_OUT,
    TR_EX_TURNED_BOX,
    TR_EX_CELLS_COVERED,
    TR_EXERCISE_COUNT,
} tr_exercise_id;

/* A set of exercises, as bits. */
typedef uint32_t tr_exercise_bits;
#define TR_EXERCISE_BIT(id) ((tr_exercise_bits)1 << (id))

typedef enum {
    TR_SET_OF_FILE, /* whichever the file defines more of */
    TR_COURSE_SET,
    TR_GEOMETRY_SET,
} tr_exercise_set;

/* "course" and "geometry", after an empty one. */
extern const char *const tr_set_names[3];

typedef enum {
    TR_IN_PYTHON,
    TR_IN_C,
} tr_code_language;

typedef enum {
    TR_GIVES_TRUTH,
    TR_GIVES_TIME, /* a number, or none */
    TR_GIVES_NUMBER,
    TR_GIVES_PAIR,
    TR_GIVES_SHAPES, /* a corner, a width and a height for each wall */
    TR_GIVES_RAY,    /* two lists */
    TR_GIVES_SHOT,   /* a truth and two lists */
} tr_answer_kind;

typedef struct {
    const char *name;
    tr_exercise_set set;
    bool is_extra; /* reported when present, and never counted */

    /*
     * A letter for each parameter: n a number, i a whole number, b a box, k a key, p a player,
     * T both tanks, X the walls' x ranges and Y their y ranges.
     */
    const char *kinds;
    const char *parameters; /* their names, with a space between */
    tr_answer_kind gives;
    int lesson;       /* the built-in lesson that teaches it, from 1 */
    const char *task; /* pass it through _ */
} tr_exercise;

extern const tr_exercise tr_exercises[TR_EXERCISE_COUNT];

/* Its tr_exercise_id, or -1. */
int tr_find_exercise(tr_slice name);

/* The tr_exercise_id whose name this is almost, but not quite; or -1. */
int tr_misspelt_exercise(tr_slice name);

/* Its first line: "def point_in_box(x, y, box):" or "bool point_in_box(double x, ...)". */
void tr_write_signature(tr_text *text, tr_exercise_id id, tr_code_language language);

/* A file to fill in. The course set is for Python alone. */
void tr_write_starter(tr_text *text, tr_exercise_set set, tr_code_language language);

#endif
