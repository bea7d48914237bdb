/* What the screens call players and tanks. A name is a user's text: never pass it as markup. */
#ifndef TR_UI_SCREENS_PLAY_LABELS_H
#define TR_UI_SCREENS_PLAY_LABELS_H

#include "core/game/match.h"
#include "teaching/explain/names.h"
#include "ui/term/palette.h"

/* The player's name, or else "Player 2". */
tr_phrase player_name(const tr_match *match, int32_t player);

/* The name, or else "P2", which is what the tank shows. */
tr_phrase short_player_name(const tr_match *match, int32_t player);

/* A player's only tank goes by the short name. One of a team goes by its label, such as "2₃". */
tr_phrase tank_label(const tr_match *match, int32_t tank);

/* "Practice", "First to 3", both, or "". */
tr_phrase match_label(const tr_match *match);

/* Who sits in a seat: "person", "hard", "bot". */
const char *seat_label(tr_level seat);

const char *class_label(tr_class class);
const char *crate_label(tr_crate_kind kind);

/* The colour of a player's first tank. */
ink side_ink(const tr_map *map, int32_t player);

#endif
