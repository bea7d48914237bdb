/*
 * Putting a game's own steps and shots to a student's functions, for --code.
 *
 * The course set's arena is 1 x 1, so another map is scaled to fit it. The geometry set is given
 * whole thousandths, so that shapes that touch do so exactly.
 */
#ifndef TR_TEACHING_CHECK_GAME_CALLS_H
#define TR_TEACHING_CHECK_GAME_CALLS_H

#include "core/game/outcome.h"
#include "teaching/check/call.h"

enum {
    TR_MOST_CALL_WALLS = 24
};

/* The walls that calls borrow: all of a small map's, or else those nearest to what happens. */
typedef struct {
    tr_real_box boxes[TR_MOST_CALL_WALLS + 1];
    int count;
} tr_call_walls;

/* Appends that function's calls for an action played from `before`. There may be none. */
void tr_add_action_calls(tr_calls *calls, tr_call_walls *walls, tr_exercise_id id,
                         const tr_state *before, const tr_outcome *outcome);

/* Those that say whether a hull may stand there, for a function that tests a tank, box or point. */
void tr_add_place_calls(tr_calls *calls, tr_call_walls *walls, tr_exercise_id id,
                        const tr_arena *arena, tr_box hull);

typedef struct {
    int32_t player;
    tr_box hull, enemy;
    tr_real_point start, end; /* by the game's own physics */
    tr_angle angle;
} tr_asked_shot;

void tr_add_shot_calls(tr_calls *calls, tr_call_walls *walls, tr_exercise_id id,
                       const tr_arena *arena, const tr_asked_shot *shot);

#endif
