/* Rules (NAME=VALUE) and other options as text, the same in flags, maps and records. */
#ifndef TR_CORE_FORMATS_RULE_TEXT_H
#define TR_CORE_FORMATS_RULE_TEXT_H

#include "base/keywords.h"
#include "base/number.h"
#include "core/game/options.h"

/* Adds one NAME=VALUE to `changes`. An error lists what is allowed, and has no line. */
bool tr_read_rule(tr_slice text, tr_rule_changes *changes, tr_error *error);

/* The same for a line of a file, which may not contradict an earlier one as a flag may. */
bool tr_read_rule_line(tr_slice text, tr_rule_changes *changes, tr_error *error);

/* The VALUE, as tr_read_rule reads it. */
tr_digits tr_write_rule_value(tr_rule rule, int32_t value);

/* Errors from these have no line. A player is written from 1, and read from 0. */
bool tr_read_player(tr_slice text, int32_t *player, tr_error *error);
bool tr_read_seed(tr_slice text, uint64_t *seed, tr_error *error);
bool tr_read_physics(tr_slice text, tr_physics *physics, tr_error *error);
bool tr_read_level(tr_slice text, tr_level *seat, tr_error *error);
bool tr_read_first_to(tr_slice text, int32_t *wins, tr_error *error);
bool tr_read_name(tr_slice text, tr_name *name, tr_error *error);
bool tr_read_preset(tr_slice text, tr_options *options, tr_error *error);

#endif
