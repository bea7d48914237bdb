/* Remembering the set-up screen's choices, in the state folder. */
#ifndef TR_UI_SCREENS_MENUS_LAST_SETUP_H
#define TR_UI_SCREENS_MENUS_LAST_SETUP_H

#include "core/game/options.h"
#include "ui/screens/menus/map_picker.h"

/* It is only a convenience, so whatever cannot be read or written is passed over. */
void recall_setup(map_choice *map, tr_options *options);
void remember_setup(const map_choice *map, const tr_options *options);

#endif
