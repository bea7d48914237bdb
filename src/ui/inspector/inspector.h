/* The inspector: a screen that steps through collision tests. Each call returns as it closes. */
#ifndef TR_UI_INSPECTOR_INSPECTOR_H
#define TR_UI_INSPECTOR_INSPECTOR_H

#include "core/game/history.h"
#include "teaching/explain/inspection.h"
#include "teaching/explain/source.h"

/*
 * Opens on history->entries[action_index], or if nothing was tested for that action, on the latest
 * before it for which something was. With no such action, as for -1, it says so. An action with
 * a fault (see tr_find_fault) opens at its cause.
 */
void ui_inspect(const tr_history *history, int32_t action_index);

/* One action that belongs to no game, opened at `page` of its whole story. `subject` goes in the
 * title. */
void ui_inspect_action(const tr_inspection *inspection, const char *subject, int32_t page);

/* Any trace, such as a bare ray's once tr_add_verdict has ended it. The scene needs only a map. */
void ui_inspect_trace(tr_scene scene, const tr_trace *trace, const char *subject);

/* A function of the game's, under that name. It does nothing if there is no such source. */
void ui_show_source(tr_source source, const char *function);

#endif
