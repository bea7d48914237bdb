/* A case of an exercise, set up as a scene that the inspector can step through. */
#ifndef TR_TEACHING_CHECK_CASE_INSPECTION_H
#define TR_TEACHING_CHECK_CASE_INSPECTION_H

#include "teaching/check/call.h"
#include "teaching/explain/inspection.h"

/* Its parts point at each other, so it must stay where it is. */
typedef struct {
    tr_map map;
    tr_setup setup;
    tr_inspection *inspection;
    double scale;           /* an arena holds only so many thousandths, so a case may be scaled */
    tr_real_point moved_by; /* an arena has no negative coordinates, so a case may be moved */
} tr_inspected_case;

/* Whether the inspector has a test to show for that function. */
bool tr_can_inspect(tr_exercise_id id);

/* False if memory runs out. Either way, end with the free. */
bool tr_inspect_case(tr_inspected_case *inspected, const tr_call *call);
void tr_inspected_case_free(tr_inspected_case *inspected);

#endif
