/* The drives that one tank can afford, and what each is worth before any attack or danger. */
#ifndef TR_CORE_COMPUTER_DRIVES_H
#define TR_CORE_COMPUTER_DRIVES_H

#include "core/computer/evaluation.h"

enum {
    TR_MOST_DRIVES = 200,
    TR_MOST_STEPS = 32, /* in one drive */
};

typedef struct {
    tr_evaluator *evaluator;
    const tr_state *state;
    const tr_unit *unit;
    const tr_tank *tank;
    const int32_t *distances; /* tr_find_route's */
    int32_t budget;           /* in credits */
    int32_t move_cost, free_steps, speed;
    tr_path_node nodes[TR_MOST_DRIVES]; /* nearest first; the first is to stay put */
    int32_t count;
} tr_drives;

/* The end of a drive. */
typedef struct {
    int32_t node, place;
    tr_box hull;
    int32_t drive_cost; /* in credits */
    int32_t gain;       /* if it cost nothing, and were safe from fire */
} tr_arrival;

/* `state` is the evaluator's, or follows from it. After a shot, the drives are retreats. */
void tr_find_drives(tr_drives *drives, tr_evaluator *evaluator, const tr_state *state,
                    const tr_unit *unit, const int32_t *distances);

tr_arrival tr_arrive(const tr_drives *drives, int32_t node);

int32_t tr_worth_of_spending(const tr_drives *drives, int32_t credits);

#endif
