/* Actions, and the numbers in them, as text: up, fire -45, lob 30 0.4, tank 2, end, resign. */
#ifndef TR_CORE_FORMATS_ACTION_TEXT_H
#define TR_CORE_FORMATS_ACTION_TEXT_H

#include "base/error.h"
#include "base/slice.h"
#include "core/game/action.h"

/* Errors from these four have no line. */
bool tr_read_angle(tr_slice text, tr_angle *angle, tr_error *error);
bool tr_read_distance(tr_slice text, tr_length *distance, tr_error *error);
bool tr_read_coordinate(tr_slice word, tr_length *coordinate, tr_error *error);
bool tr_read_action(tr_slice text, tr_action *action, tr_error *error);

/* As tr_read_action, but it also reads the referee's rulings: forfeit REASON, and limit. */
bool tr_read_recorded_action(tr_slice text, tr_action *action, tr_error *error);

extern const char *const tr_action_words[TR_LIMIT + 1];
extern const char *const tr_forfeit_names[TR_FORFEIT_REASON_COUNT];

typedef struct {
    char text[48];
} tr_action_text;

tr_action_text tr_write_action(tr_action action);

#endif
