/* The table of known mistakes, and matching a student's answers against it. */
#include "teaching/check/mistakes.h"

#include <string.h>

#define IN(name) TR_EXERCISE_BIT(TR_EX_##name)
#define ALL (TR_EXERCISE_BIT(TR_EXERCISE_COUNT) - 1)
#define WALLS (IN(IMPACT_FOUND) | IN(VALIDATE_COORD) | IN(VALIDATE_MOV) | IN(SHOOT))
#define EDGES (IN(OUT_OF_BOUNDS) | IN(VALIDATE_COORD) | IN(VALIDATE_MOV))
#define POINTS (IN(IMPACT_FOUND) | IN(VALIDATE_COORD) | IN(POINT_IN_BOX))
#define TRUTHS                                                                                     \
    (EDGES | IN(IMPACT_FOUND) | IN(POINT_IN_BOX) | IN(BOXES_OVERLAP) | IN(CIRCLE_BOX) |            \
     IN(TURNED_BOX))
#define ANGLES (IN(SHOOT_RAYS) | IN(SHOOT))
#define SLABS (IN(RAY_BOX) | IN(SWEEP_BOX))

/* Advice says what the answers do. How the student wrote that is unknown, so it can only ask. */
/* TRANSLATORS: advice names a mistake and never gives the solution. Text in `` is code. */
const tr_mistake tr_mistakes[] = {
    {"changes-arguments", TR_SLIP_CHANGES_ARGUMENTS, 0, ALL, 0,
     N_("It changes an argument, which its caller still needs.")},
    {"keeps-state", TR_SLIP_KEEPS_STATE, 0, ALL, 0,
     N_("It gets this call right when it is the first, but not after others. So it keeps state "
        "from one call to the next.")},
    {"print-not-return", TR_SLIP_PRINTS, 1, ALL, 0,
     N_("It prints something, and always returns None. A caller gets only what you `return`.")},
    {"no-return", TR_SLIP_NO_RETURN, 1, ALL, 0,
     N_("It always returns None. Does it ever come to a `return` with the answer?")},
    {"missing-return", TR_SLIP_ONE_RETURN, 1, TRUTHS, 0,
     N_("It returns one of the two answers, and None in place of the other. Every way through it "
        "needs a `return`.")},
    {"text-not-truth", TR_SLIP_TEXT, 1, TRUTHS, 0,
     N_("It returns text. Even \"False\" counts as true in an `if`.")},
    {"constant-answer", TR_SLIP_CONSTANT, 1, TRUTHS, 0,
     N_("It gives the same answer to every call.")},
    {"inverted", TR_SLIP_INVERTED, 1, TRUTHS, 0,
     N_("Every answer is the opposite of the right one. Read again which answer means what.")},
    {"swapped-pair", TR_SLIP_SWAPPED_PAIR, 1,
     IN(MOVE_TANK) | IN(GRID_WALK) | IN(REBOUND) | IN(PUSH_OUT), 0,
     N_("Your two numbers are right, but y comes before x.")},
    {"divides-by-zero", TR_SLIP_DIVIDES_BY_ZERO, 1, SLABS | IN(GRID_WALK), 0,
     N_("It divides by zero when dx or dy is 0. Such a ray never crosses that axis's lines, so it "
        "needs a case of its own.")},

    {"inclusive-edges", TR_SLIP_INCLUSIVE, 1, POINTS | IN(VALIDATE_MOV), 1,
     N_("Your answers count touching a wall as a collision. It is not one.")},
    {"inclusive-edges", TR_SLIP_INCLUSIVE, 5,
     SLABS | IN(SHOOT) | IN(BOXES_OVERLAP) | IN(CIRCLE_BOX) | IN(TURNED_BOX) | IN(CELLS_COVERED), 0,
     N_("Your answers count touching as colliding. It is not.")},
    {"some-edges-inclusive", TR_SLIP_SOME_INCLUSIVE, 14, POINTS | IN(BOXES_OVERLAP), 1,
     N_("Your answers count touching as colliding on some sides. It is not, on any side.")},
    {"or-for-and", TR_SLIP_OR_FOR_AND, 1, POINTS | IN(BOXES_OVERLAP), 1,
     N_("Your answers need only one axis to agree. To be level with a box is not to be in it: "
        "both axes must agree.")},
    {"one-axis", TR_SLIP_ONE_AXIS, 2, POINTS | IN(BOXES_OVERLAP), 1,
     N_("Your answers depend on only one of the two axes.")},
    {"swapped-axes", TR_SLIP_SWAPPED_AXES, 2, WALLS | IN(POINT_IN_BOX), 1,
     N_("Your answers match a mix-up of x and y: a number is compared with the other axis's "
        "edges.")},
    {"end-as-size", TR_SLIP_END_AS_SIZE, 1, POINTS | IN(BOXES_OVERLAP), 1,
     N_("Your answers take the high edges for a width and a height. They are positions.")},
    {"first-wall-only", TR_SLIP_FIRST_WALL, 1, WALLS | IN(FORMAT_COORD), 1,
     N_("Only the first wall counts in your answers. Is there a `return` inside the loop that "
        "belongs after it?")},
    {"last-wall-only", TR_SLIP_LAST_WALL, 1, WALLS | IN(FORMAT_COORD), 1,
     N_("Only the last wall counts in your answers. Does each turn of the loop overwrite what the "
        "one before found?")},
    {"skips-a-wall", TR_SLIP_SKIPS_A_WALL, 2, WALLS | IN(FORMAT_COORD), 1,
     N_("Your answers leave out the wall at one end of the list. Look at where the loop starts "
        "and stops.")},
    {"mixed-walls", TR_SLIP_MIXED_WALLS, 1, WALLS, 1,
     N_("Your answers pair one wall's x range with another's y range. Both must be of the same "
        "wall.")},
    {"edge-is-outside", TR_SLIP_EDGE_IS_OUT, 15, EDGES, 1,
     N_("Your answers put the arena's edge outside it. 0 and 1 are inside.")},
    {"and-for-or", TR_SLIP_AND_FOR_OR, 1, EDGES, 1,
     N_("Your answers call a point outside only if it is out on both axes. One is enough.")},
    {"missing-side", TR_SLIP_MISSING_SIDE, 14, EDGES | IN(SHOOT), 1,
     N_("Your answers test only some of the arena's four sides.")},
    {"ignores-walls", TR_SLIP_NO_WALLS, 1, WALLS, 0, N_("Your answers take no notice of walls.")},
    {"ignores-edges", TR_SLIP_NO_EDGES, 1, EDGES | IN(SHOOT), 0,
     N_("Your answers take no notice of the arena's edges.")},
    {"either-test", TR_SLIP_EITHER_TEST, 1, IN(VALIDATE_COORD), 1,
     N_("Your answers call a point free if it passes either test. It must pass both.")},

    {"missing-corners", TR_SLIP_MISSING_CORNERS, 14, IN(VALIDATE_MOV), 3,
     N_("Your answers test only some of the four corners. Any one of them can be in a wall "
        "alone.")},
    {"any-corner", TR_SLIP_ANY_CORNER, 1, IN(VALIDATE_MOV), 3,
     N_("Your answers allow a move if any corner is free. All four must be.")},
    {"swapped-size", TR_SLIP_SWAPPED_SIZE, 3, IN(FORMAT_COORD) | IN(VALIDATE_MOV) | IN(SHOOT), 0,
     N_("Your answers mix up the width and the height.")},
    {"wrong-tank", TR_SLIP_WRONG_TANK, 4, IN(VALIDATE_MOV) | IN(SHOOT), 0,
     N_("Your answers use the wrong tank's numbers. Either player may call, and tanks differ in "
        "size.")},
    {"old-position", TR_SLIP_OLD_POSITION, 1, IN(VALIDATE_MOV), 3,
     N_("Your answers test where the tank is, not where it is going.")},
    {"wrong-anchor", TR_SLIP_WRONG_ANCHOR, 4, IN(FORMAT_COORD) | IN(VALIDATE_MOV), 0,
     N_("Your answers place a box by the wrong point. (x, y) is its lower-left corner.")},
    {"other-tank-blocks", TR_SLIP_TANK_BLOCKS, 1, IN(VALIDATE_MOV), 3,
     N_("Your answers let the other tank block a move. This function is to ignore it.")},
    {"wrong-size", TR_SLIP_WRONG_SIZE, 2, IN(FORMAT_COORD), 1,
     N_("Your widths and heights are not how far it is from the low edge to the high one.")},
    {"no-rounding", TR_SLIP_NO_ROUNDING, 3, IN(MOVE_TANK), 2,
     N_("Your answers are not rounded. A computer's 0.1 + 0.2 is not quite 0.3, and such errors "
        "pile up.")},
    {"wrong-rounding", TR_SLIP_WRONG_ROUNDING, 10, IN(MOVE_TANK), 2,
     N_("Your answers are cut or rounded, but not to the nearest two decimals.")},
    {"wrong-keys", TR_SLIP_WRONG_KEYS, 11, IN(MOVE_TANK), 2,
     N_("A key moves your tank the wrong way. Here x runs right and y runs up.")},
    {"fixed-step", TR_SLIP_FIXED_STEP, 2, IN(MOVE_TANK), 2,
     N_("Your step is always the same length, whatever `units` is.")},
    {"clamps", TR_SLIP_CLAMPS, 1, IN(MOVE_TANK), 2,
     N_("Your answers stop at the arena's edge. Whether a move is allowed is for another function "
        "to say.")},

    {"degrees-as-radians", TR_SLIP_DEGREES, 2, ANGLES | IN(TURNED_BOX), 5,
     N_("Your answers mix up degrees and radians. The angle comes in degrees, and a sine or a "
        "cosine takes radians.")},
    {"clockwise", TR_SLIP_CLOCKWISE, 1, ANGLES | IN(TURNED_BOX), 5,
     N_("Your angles turn clockwise. Here they turn anticlockwise, so 90 is left.")},
    {"zero-is-not-up", TR_SLIP_WRONG_ZERO, 6, ANGLES, 5,
     N_("Your angle 0 does not point up. Look at which axis gets the sine and which the cosine, "
        "and at their signs.")},
    {"start-left-out", TR_SLIP_NO_START, 1, IN(SHOOT_RAYS), 5,
     N_("Your ray begins one step out. The start itself is its first point.")},
    {"short-ray", TR_SLIP_SHORT_RAY, 1, IN(SHOOT_RAYS), 5,
     N_("Your ray goes the right way, but has too few points to cross the arena.")},
    {"step-length", TR_SLIP_STEP_LENGTH, 1, IN(SHOOT_RAYS), 5,
     N_("Your ray goes the right way, but its steps are not 0.01 long.")},
    {"rounded-ray", TR_SLIP_ROUNDED_RAY, 4, IN(SHOOT_RAYS), 5,
     N_("Your points are rounded, which bends the ray: a step is too short for that.")},
    {"list-of-pairs", TR_SLIP_IN_PAIRS, 1, IN(SHOOT_RAYS), 5,
     N_("Your points are right, but come as one list of pairs. Two lists are wanted: the xs and "
        "the ys.")},
    {"angle-not-stored", TR_SLIP_ANGLE_NOT_STORED, 1, IN(SHOOT), 6,
     N_("Your shots are right, but the angle is not stored as that player's `tank_angle`.")},
    {"through-walls", TR_SLIP_THROUGH_WALLS, 1, IN(SHOOT), 6,
     N_("Your shots hit an enemy behind a wall. Whatever comes first along the ray ends it.")},
    {"wrong-start", TR_SLIP_WRONG_START, 6, IN(SHOOT), 6,
     N_("Your shots do not start at the middle of the roof.")},
    {"hits-itself", TR_SLIP_HITS_ITSELF, 1, IN(SHOOT), 6,
     N_("Your shots can hit the tank that fires them. Only the enemy is a target.")},
    {"never-hits", TR_SLIP_NEVER_HITS, 2, IN(SHOOT), 6, N_("Your shots never hit the enemy.")},
    {"wall-is-hit", TR_SLIP_WALL_IS_HIT, 2, IN(SHOOT), 6,
     N_("Your answers call it a hit when a wall stops the shot. Only the enemy counts.")},
    {"whole-ray", TR_SLIP_WHOLE_RAY, 1, IN(SHOOT), 6,
     N_("Your paths are the whole ray. They should end where the shot does.")},
    {"old-angle", TR_SLIP_OLD_ANGLE, 1, IN(SHOOT), 6,
     N_("Your shots follow the old `tank_angle`, not the angle that is passed in.")},

    {"corners-only", TR_SLIP_CORNERS_ONLY, 3, IN(BOXES_OVERLAP) | IN(CIRCLE_BOX), 0,
     N_("Your answers match a test of corners. Two shapes can overlap with no corner inside "
        "either.")},
    {"containment", TR_SLIP_CONTAINS, 2, IN(BOXES_OVERLAP), 0,
     N_("Your answers say whether one box is wholly inside the other. Sharing any area is "
        "enough.")},
    {"square-for-circle", TR_SLIP_SQUARE, 1, IN(CIRCLE_BOX), 0,
     N_("Your answers match the square around the circle, which reaches too far at its corners.")},
    {"centre-only", TR_SLIP_CENTRE_ONLY, 2, IN(CIRCLE_BOX), 0,
     N_("Your answers test only one shape's centre. Which point of the box is nearest?")},
    {"half-squared", TR_SLIP_HALF_SQUARED, 2, IN(CIRCLE_BOX), 0,
     N_("Your answers compare a squared length with one that is not squared.")},
    {"negative-direction", TR_SLIP_NO_SWAP, 1, SLABS, 7,
     N_("Your answers fail going left or down, where the high edge is met before the low one.")},
    {"box-behind", TR_SLIP_BEHIND, 3, SLABS, 7,
     N_("Your answers find a box that is behind the start. A ray goes only forwards.")},
    {"start-inside", TR_SLIP_FROM_INSIDE, 3, SLABS, 7,
     N_("Your answers are right but for a start inside the box, where the answer is 0.")},
    {"parallel", TR_SLIP_PARALLEL, 2, SLABS, 7,
     N_("Your answers fail when dx or dy is 0. Such a ray is between that axis's edges always, or "
        "never.")},
    {"distance-for-t", TR_SLIP_DISTANCE, 1, IN(RAY_BOX), 7,
     N_("Your answers are distances. t counts lengths of (dx, dy), which need not be 1 long.")},
    {"stops-at-one", TR_SLIP_STOPS_AT_ONE, 2, IN(RAY_BOX), 7,
     N_("Your ray ends at t = 1. A ray has no end.")},
    {"exit-for-entry", TR_SLIP_WRONG_END, 1, IN(RAY_BOX), 7,
     N_("Your answers are when the ray leaves the box, not when it enters.")},
    {"tunnelling", TR_SLIP_END_ONLY, 2, IN(SWEEP_BOX), 0,
     N_("Your answers look only at where the move ends, so a long move jumps through the box.")},
    {"past-the-move", TR_SLIP_PAST_THE_MOVE, 1, IN(SWEEP_BOX), 0,
     N_("Your answers find a box that the move does not reach.")},
    {"size-ignored", TR_SLIP_NOT_GROWN, 6, IN(SWEEP_BOX), 0,
     N_("Your answers follow one point of the moving box, and do not allow rightly for its size.")},
    {"truncates", TR_SLIP_TRUNCATES, 1, IN(GRID_WALK) | IN(CELLS_COVERED), 0,
     N_("Your answers round a negative number up. -0.5 is in cell -1.")},
    {"wrong-grid-line", TR_SLIP_UPPER_LINE, 2, IN(GRID_WALK), 0,
     N_("Your answers fail going left or down, where a cell is left by its low side.")},
    {"off-by-one", TR_SLIP_ONE_STEP_OFF, 2, IN(GRID_WALK), 0,
     N_("Your walk takes one step too many, or one too few.")},
    {"slides", TR_SLIP_SLIDES, 1, IN(REBOUND), 0,
     N_("Your answers slide along the face: the part that goes into it is removed, not "
        "reversed.")},
    {"straight-back", TR_SLIP_STRAIGHT_BACK, 1, IN(REBOUND), 0,
     N_("Your answers go straight back. The part along the face should stay as it is.")},
    {"pushes-in", TR_SLIP_PUSHES_IN, 2, IN(PUSH_OUT), 0,
     N_("Your pushes have the right length, but not always the right sign.")},
    {"both-axes", TR_SLIP_BOTH_AXES, 1, IN(PUSH_OUT), 0,
     N_("Your answers push along both axes. One is enough.")},
    {"always-pushes", TR_SLIP_ALWAYS_PUSHES, 1, IN(PUSH_OUT), 0,
     N_("Your answers move a box that does not overlap the other.")},
    {"two-axes", TR_SLIP_TWO_AXES, 2, IN(TURNED_BOX), 0,
     N_("Your answers find a gap along one box's sides, but never along the other's. Is each of "
        "the four axes right?")},

    /* Last, since a mistake that ignores the walls would match it too. */
    {"global-map", TR_SLIP_GLOBAL_MAP, 1, WALLS | IN(FORMAT_COORD), 0,
     N_("Your answers do not change with the walls that are passed in. Does it read a global map "
        "instead of its arguments?")},
    {NULL, TR_NO_SLIP, 0, 0, 0, NULL},
};

const tr_mistake *tr_mistake_of(tr_slip_kind slip)
{
    const tr_mistake *mistake = tr_mistakes;
    while (mistake->code != NULL && mistake->slip != slip) {
        mistake++;
    }
    return mistake;
}

static bool differ_only_in_walls(const tr_call *a, const tr_call *b)
{
    bool alike = a->numbers[0] == b->numbers[0] && a->numbers[1] == b->numbers[1];
    for (int i = 0; alike && i < 2 && tr_takes(a->id, 'T'); i++) {
        const tr_course_tank one = a->tanks[i];
        const tr_course_tank other = b->tanks[i];
        alike = a->player == b->player && one.x == other.x && one.y == other.y &&
                one.width == other.width && one.height == other.height;
    }
    return alike;
}

/* A global map: the answers ignore the walls that are passed, yet some report a wall. */
static bool reads_other_walls(const tr_call *calls, const tr_answer *answers, int count)
{
    bool sees_walls = false;
    bool should_change = calls[0].id == TR_EX_FORMAT_COORD;
    for (int i = 0; i < count; i++) {
        tr_call bare = calls[i];
        bare.wall_count = 0;
        const bool is_right = tr_is_right(&calls[i], &answers[i]);
        sees_walls |= !is_right && !tr_is_right(&bare, &answers[i]);
        for (int j = 0; j <= i; j++) {
            const bool is_twin = differ_only_in_walls(&calls[i], &calls[j]);
            if (!answers[i].is_proper ||
                (is_twin && strcmp(answers[i].shown, answers[j].shown) != 0)) {
                return false;
            }
            should_change |= is_twin && is_right != tr_is_right(&calls[j], &answers[j]);
        }
    }
    return sees_walls && should_change;
}

/* How many of dx and dy are 0, in a call that has them. */
static int zeros_in_direction(const tr_call *call)
{
    const double *direction = call->numbers + (call->id == TR_EX_SWEEP_BOX ? 4 : 2);
    const bool has_one = (TR_EXERCISE_BIT(call->id) & (SLABS | IN(GRID_WALK))) != 0;
    return has_one ? (direction[0] == 0) + (direction[1] == 0) : 0;
}

static bool explains(const tr_call *call, const tr_answer *answer, const tr_answer *first,
                     tr_slip slip)
{
    tr_answer mended = *answer;
    switch (slip.kind) {
    case TR_SLIP_PRINTS:
        return answer->is_none && first->printed;
    case TR_SLIP_NO_RETURN:
        return answer->is_none;
    case TR_SLIP_TEXT:
        return answer->is_text;
    case TR_SLIP_CONSTANT:
        return answer->is_proper && answer->truth == first->truth;
    case TR_SLIP_DIVIDES_BY_ZERO:
        return (zeros_in_direction(call) > 0 &&
                strstr(answer->trouble.text, "ZeroDivision") != NULL) ||
               tr_is_right(call, answer);
    case TR_SLIP_ALWAYS_PUSHES:
        mended.pair = (tr_real_point){0, 0};
        return tr_is_right(call, answer) || tr_is_right(call, &mended);
    case TR_SLIP_ONE_RETURN:
        return answer->is_none || tr_is_right(call, answer);
    case TR_SLIP_INVERTED:
        mended.truth = !answer->truth;
        return tr_is_right(call, &mended);
    case TR_SLIP_SWAPPED_PAIR:
        mended.pair = (tr_real_point){answer->pair.y, answer->pair.x};
        return tr_is_right(call, &mended);
    default:
        /* With no direction at all, one mistake gives all sorts of infinities. */
        return tr_agrees(call, answer, slip) ||
               (zeros_in_direction(call) == 2 && !answer->is_proper);
    }
}

/* Whether it gives None in place of every True, or of every False, and at no other time. */
static bool none_is_one_truth(const tr_call *calls, const tr_answer *answers, int count)
{
    bool fits[2] = {true, true};
    for (int i = 0; i < count; i++) {
        for (int truth = 0; truth < 2; truth++) {
            const tr_answer mended = {.is_proper = true, .truth = truth == answers[i].is_none};
            fits[truth] &= tr_is_right(&calls[i], &mended);
        }
    }
    return fits[0] || fits[1];
}

static bool matches(const tr_call *calls, const tr_answer *answers, int count, tr_slip slip)
{
    if (slip.kind == TR_SLIP_GLOBAL_MAP) {
        return reads_other_walls(calls, answers, count);
    }
    for (int i = 0; i < count; i++) {
        if (!explains(&calls[i], &answers[i], &answers[0], slip)) {
            return false;
        }
    }
    return slip.kind != TR_SLIP_ONE_RETURN || none_is_one_truth(calls, answers, count);
}

const tr_mistake *tr_find_mistake(const tr_call *calls, const tr_answer *answers, int count)
{
    for (const tr_mistake *mistake = tr_mistakes; mistake->code != NULL; mistake++) {
        const bool applies = (mistake->exercises & TR_EXERCISE_BIT(calls[0].id)) != 0;
        for (int form = 0; applies && form < mistake->forms; form++) {
            if (matches(calls, answers, count, (tr_slip){mistake->slip, form})) {
                return mistake;
            }
        }
    }
    return NULL;
}
