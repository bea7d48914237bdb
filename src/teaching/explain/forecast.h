/* What an action would do, in sentences short enough for the panel. */
#ifndef TR_TEACHING_EXPLAIN_FORECAST_H
#define TR_TEACHING_EXPLAIN_FORECAST_H

#include "base/text.h"
#include "core/game/match.h"

/*
 * Appends a line for each thing that the shot or lob of `preview` would do in `state`, with what
 * matters most first. It knows only what the preview holds: see tr_preview_first_leg.
 */
void tr_tell_forecast(tr_text *text, const tr_match *match, const tr_state *state,
                      const tr_outcome *preview);

#endif
