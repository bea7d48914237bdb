/* Shells in flight, bursts and trails. They only read outcomes. */
#ifndef TR_UI_ARENA_EFFECTS_H
#define TR_UI_ARENA_EFFECTS_H

#include "core/game/outcome.h"
#include "ui/arena/scene.h"

typedef struct {
    tr_real_point points[TR_MAX_PATH];
    int32_t count;
    bool lobbed;
    bool pushed; /* it threw a tank, which stood at `from` */
    tr_box from;
} trail;

typedef enum {
    PHASE_FLIGHT,
    PHASE_BURST,
    PHASE_BARREL,
    PHASE_DAMAGE, /* tanks are thrown back or blow up, and the armour that they lost floats up */
} effect_phase;

/* An action in the middle of being shown. */
typedef struct {
    const tr_outcome *outcome; /* NULL when nothing moves */
    effect_phase phase;
    double progress; /* of that phase, from 0 to 1 */
    int32_t event;   /* in PHASE_BARREL, the one that goes off */
} effect;

enum {
    BURST_MS = 300,
    BARREL_MS = 420,
    LONGEST_CHAIN_MS = 1500,
    DAMAGE_MS = 500,
    KILL_MS = 800,
};

int flight_ms(const tr_map *map, const tr_outcome *outcome);

bool destroys_a_tank(const tr_outcome *outcome);

/* Where the shell has got to. */
tr_real_point shell_position(const effect *moving);

/* Puts the tanks that are being thrown back where they have got to. */
void slide_pushed_tanks(tr_state *state, const effect *moving);

void add_effect(arena_scene *picture, const effect *moving);
void add_trail(arena_scene *picture, const trail *path, ink colour);

/* Rockets that burst all over `area`, in that colour and in gold. `progress` is from 0 to 1. */
void draw_fireworks(rect area, ink colour, double progress);

#endif
