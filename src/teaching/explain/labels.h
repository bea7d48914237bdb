/* What the screens call players, tanks and options. A name is a user's text, never markup. */
#ifndef TR_TEACHING_EXPLAIN_LABELS_H
#define TR_TEACHING_EXPLAIN_LABELS_H

#include "core/game/match.h"
#include "teaching/explain/names.h"

/* The player's name, or else "Player 2". */
tr_phrase tr_player_name(const tr_match *match, int32_t player);

/* The name, or else "P2", which is what the tank shows. */
tr_phrase tr_short_player_name(const tr_match *match, int32_t player);

/* A player's only tank goes by the short name. One of a team goes by its label, such as "2₃". */
tr_phrase tr_tank_label(const tr_match *match, int32_t tank);

/* "Practice", "First to 3", both, or "". */
tr_phrase tr_match_label(const tr_match *match);

/* Who sits in a seat: "person", "hard", "bot". */
const char *tr_seat_label(tr_level seat);

const char *tr_class_label(tr_class class);
const char *tr_crate_label(tr_crate_kind kind);

const char *tr_preset_label(tr_preset preset);
const char *tr_physics_label(tr_physics physics);
const char *tr_on_off_label(bool is_on);

/* A sentence or two on how a person or a level of the computer plays. */
const char *tr_level_explanation(tr_level level);

#endif
