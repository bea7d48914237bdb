/* An inspection in writing: what --explain prints. */
#ifndef TR_TEACHING_EXPLAIN_REPORT_H
#define TR_TEACHING_EXPLAIN_REPORT_H

#include "base/text.h"
#include "teaching/explain/inspection.h"

/*
 * Appends indented lines, numbered as the inspector numbers them. A test that found nothing takes
 * one line, and the middle of a long run of those is left out.
 */
void tr_write_inspection(tr_text *text, const tr_inspection *inspection);

/* Appends one JSON object, on one line, with nothing left out. See docs/collision.md. */
void tr_write_inspection_json(tr_text *text, const tr_inspection *inspection);

#endif
