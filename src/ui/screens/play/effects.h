/* Shells in flight, bursts and trails. They only read outcomes. */
#ifndef TR_UI_SCREENS_PLAY_EFFECTS_H
#define TR_UI_SCREENS_PLAY_EFFECTS_H

#include "ui/screens/play/board.h"

enum {
    BURST_MS = 300,
    BARREL_MS = 420,
    LONGEST_CHAIN_MS = 1500,
    DAMAGE_MS = 500,
};

int flight_ms(const tr_map *map, const tr_outcome *outcome);

/* Where the shell has got to. */
tr_real_point shell_position(const effect *moving);

/* Puts the tanks that are being thrown back where they have got to. */
void slide_pushed_tanks(tr_state *state, const effect *moving);

void draw_effect(const view *seen, const effect *moving);
void draw_trail(const view *seen, const trail *path, ink colour);

#endif
