/* What would spoil a game on a map. */
#ifndef TR_CORE_MAPS_MAP_WARNINGS_H
#define TR_CORE_MAPS_MAP_WARNINGS_H

#include "base/text.h"
#include "core/game/setup.h"

typedef enum {
    TR_QUICK_CHECK, /* for a screen that must keep up with keys: no solver, and less effort */
    TR_FULL_CHECK   /* for `map check` */
} tr_check_effort;

/*
 * Appends a line to `warnings` for each fault, and one to `skipped` for each check that the map was
 * too large for. The two may be the same text. Returns how many lines. The work is bounded.
 */
int32_t tr_add_map_warnings(tr_text *warnings, tr_text *skipped, const tr_setup *setup,
                            tr_check_effort effort);

/* Only those of the warnings that come from the rules alone. It is instant. */
int32_t tr_add_rule_warnings(tr_text *warnings, const tr_setup *setup);

#endif
