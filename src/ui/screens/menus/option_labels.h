/* The words on screen for a game's options. Flags and files use the English names instead. */
#ifndef TR_UI_SCREENS_MENUS_OPTION_LABELS_H
#define TR_UI_SCREENS_MENUS_OPTION_LABELS_H

#include "core/game/options.h"

const char *preset_label(tr_preset preset);
const char *physics_label(tr_physics physics);
const char *on_off_label(bool is_on);

/* A sentence or two on how a person or a level of the computer plays. */
const char *level_explanation(tr_level level);

#endif
