/* Shells in flight, bursts and trails. They only read outcomes. */
#ifndef TR_UI_PLAY_EFFECTS_H
#define TR_UI_PLAY_EFFECTS_H

#include "ui/play/board.h"

enum {
    BURST_MS = 300,
    DAMAGE_MS = 450,
};

/* With the burst, under a second. */
int flight_ms(const tr_map *map, const tr_outcome *outcome);
bool is_a_hit(const tr_event *event);
bool has_burst(const tr_outcome *outcome);

/* Where the shell has got to. */
tr_real_point shell_position(const effect *moving);

void draw_effect(const view *seen, const tr_setup *setup, const effect *moving);
void draw_trail(const view *seen, const trail *path, ink colour);

#endif
