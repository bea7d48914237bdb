/* Reading the facts that a lesson asks for from what the engine did. */
#ifndef TR_TEACHING_LESSONS_FACTS_H
#define TR_TEACHING_LESSONS_FACTS_H

#include "teaching/explain/inspection.h"
#include "teaching/lessons/lesson.h"

/* NAN if what was inspected has no such fact. */
double tr_fact_of(tr_fact fact, const tr_inspection *inspection);

/* The page of `story` that bears most on the fact. */
int32_t tr_page_about(tr_fact fact, const tr_story *story);

#endif
