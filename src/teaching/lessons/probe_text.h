/* What a lesson gives the engine to try, or adds to a picture. Errors from here have no line. */
#ifndef TR_TEACHING_LESSONS_PROBE_TEXT_H
#define TR_TEACHING_LESSONS_PROBE_TEXT_H

#include "teaching/lessons/lesson.h"

extern const char *const tr_means_names[TR_BY_SHAPE];

/* "up", "fire 30", "point 0.5 0.25", "circle 0.5 0.5 0.1" and so on. */
bool tr_read_probe(tr_slice text, tr_probe *probe, tr_error *error);

/* What a student types: "0.3 0.4", "(0.3, 0.4)" or "1/2, 1/4"; "up"; or "-45". */
bool tr_read_probe_by(tr_means means, tr_slice text, tr_probe *probe, tr_error *error);

/* What follows `draw`, up to any label. */
bool tr_read_sketch(tr_slice text, tr_sketch *sketch, tr_error *error);

/* The word that begins a shape's probe. */
const char *tr_shape_keyword(tr_shape_kind kind);

#endif
