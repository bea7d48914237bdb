/* Rules as text: NAME=VALUE, the same in flags, maps and records. */
#ifndef TR_FORMATS_RULE_TEXT_H
#define TR_FORMATS_RULE_TEXT_H

#include "game/rules.h"
#include "text/number.h"

/* Adds one NAME=VALUE to `changes`. An error lists what is allowed, and has no line. */
bool tr_read_rule(tr_slice text, tr_rule_changes *changes, tr_error *error);

/* The VALUE, as tr_read_rule reads it. */
tr_digits tr_write_rule_value(tr_rule rule, int32_t value);

/* All 64 bits. An error has no line. */
bool tr_read_seed(tr_slice text, uint64_t *seed, tr_error *error);

#endif
