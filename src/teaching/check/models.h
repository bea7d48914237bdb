/*
 * Models of the exercises: the right one, and one for each slip, or known way of going wrong. A
 * student has made a slip if all their answers agree with its model. Their source is never read.
 */
#ifndef TR_TEACHING_CHECK_MODELS_H
#define TR_TEACHING_CHECK_MODELS_H

#include "teaching/check/call.h"

/* mistakes.c says what each one means. */
typedef enum {
    TR_NO_SLIP,
    TR_SLIP_AS_TEXTBOOK, /* right, and with all of the textbook's faults */

    /* These show in the answers as a whole, and need no model. */
    TR_SLIP_PRINTS,
    TR_SLIP_NO_RETURN,
    TR_SLIP_ONE_RETURN,
    TR_SLIP_TEXT,
    TR_SLIP_CONSTANT,
    TR_SLIP_INVERTED,
    TR_SLIP_SWAPPED_PAIR,
    TR_SLIP_GLOBAL_MAP,
    TR_SLIP_DIVIDES_BY_ZERO,
    TR_SLIP_ALWAYS_PUSHES,

    /* These show in one call. */
    TR_SLIP_CHANGES_ARGUMENTS,
    TR_SLIP_KEEPS_STATE,

    TR_SLIP_INCLUSIVE,
    TR_SLIP_SOME_INCLUSIVE,
    TR_SLIP_OR_FOR_AND,
    TR_SLIP_ONE_AXIS,
    TR_SLIP_SWAPPED_AXES,
    TR_SLIP_END_AS_SIZE,
    TR_SLIP_FIRST_WALL,
    TR_SLIP_LAST_WALL,
    TR_SLIP_SKIPS_A_WALL,
    TR_SLIP_MIXED_WALLS,
    TR_SLIP_EDGE_IS_OUT,
    TR_SLIP_AND_FOR_OR,
    TR_SLIP_MISSING_SIDE,
    TR_SLIP_NO_WALLS,
    TR_SLIP_NO_EDGES,
    TR_SLIP_EITHER_TEST,
    TR_SLIP_MISSING_CORNERS,
    TR_SLIP_ANY_CORNER,
    TR_SLIP_SWAPPED_SIZE,
    TR_SLIP_WRONG_TANK,
    TR_SLIP_OLD_POSITION,
    TR_SLIP_WRONG_ANCHOR,
    TR_SLIP_TANK_BLOCKS,
    TR_SLIP_NO_ROUNDING,
    TR_SLIP_WRONG_ROUNDING,
    TR_SLIP_WRONG_KEYS,
    TR_SLIP_FIXED_STEP,
    TR_SLIP_CLAMPS,
    TR_SLIP_WRONG_SIZE,

    TR_SLIP_DEGREES,
    TR_SLIP_CLOCKWISE,
    TR_SLIP_WRONG_ZERO,
    TR_SLIP_STEP_LENGTH,
    TR_SLIP_SHORT_RAY,
    TR_SLIP_NO_START,
    TR_SLIP_ROUNDED_RAY,
    TR_SLIP_IN_PAIRS,
    TR_SLIP_THROUGH_WALLS,
    TR_SLIP_WRONG_START,
    TR_SLIP_HITS_ITSELF,
    TR_SLIP_NEVER_HITS,
    TR_SLIP_WALL_IS_HIT,
    TR_SLIP_WHOLE_RAY,
    TR_SLIP_ANGLE_NOT_STORED,
    TR_SLIP_OLD_ANGLE,

    TR_SLIP_CORNERS_ONLY,
    TR_SLIP_CONTAINS,
    TR_SLIP_SQUARE,
    TR_SLIP_CENTRE_ONLY,
    TR_SLIP_HALF_SQUARED,
    TR_SLIP_NO_SWAP,
    TR_SLIP_BEHIND,
    TR_SLIP_FROM_INSIDE,
    TR_SLIP_PARALLEL,
    TR_SLIP_DISTANCE,
    TR_SLIP_STOPS_AT_ONE,
    TR_SLIP_WRONG_END,
    TR_SLIP_END_ONLY,
    TR_SLIP_PAST_THE_MOVE,
    TR_SLIP_NOT_GROWN,
    TR_SLIP_TRUNCATES,
    TR_SLIP_UPPER_LINE,
    TR_SLIP_ONE_STEP_OFF,
    TR_SLIP_SLIDES,
    TR_SLIP_STRAIGHT_BACK,
    TR_SLIP_PUSHES_IN,
    TR_SLIP_BOTH_AXES,
    TR_SLIP_TWO_AXES,
} tr_slip_kind;

/* Some slips come in several forms, such as which corners were left out. */
typedef struct {
    tr_slip_kind kind;
    int form;
} tr_slip;

/* Whether a program with that slip, or for TR_NO_SLIP any right program, could give `given`. */
bool tr_agrees(const tr_call *call, const tr_answer *given, tr_slip slip);

/* It must also have left its arguments alone. */
bool tr_is_right(const tr_call *call, const tr_answer *given);

/* The textbook's answer. End with tr_answer_free. False if memory runs out. */
bool tr_right_answer(const tr_call *call, tr_answer *answer);

/* Those three are in judge.c, which chooses among these, from model_*.c. */
bool tr_model_inside(double x, double y, tr_real_box box, tr_slip slip);
bool tr_model_outside(double x, double y, tr_slip slip);
bool tr_model_in_walls(double x, double y, const tr_call *call, tr_slip slip);
tr_answer tr_model_course(const tr_call *call, tr_slip slip);
tr_answer tr_model_geometry(const tr_call *call, tr_slip slip);
bool tr_ray_agrees(const tr_call *call, const tr_answer *given, tr_slip slip);
bool tr_shot_agrees(const tr_call *call, const tr_answer *given, tr_slip slip);
bool tr_right_path(const tr_call *call, tr_answer *answer);

/* For a call of validate_mov: whether programs that are right, but for any slip in placing the
 * tank, may give either answer. */
bool tr_right_answers_differ(const tr_call *call, tr_slip slip);

#endif
