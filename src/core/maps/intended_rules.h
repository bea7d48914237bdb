/* The rules that a map was made for. */
#ifndef TR_CORE_MAPS_INTENDED_RULES_H
#define TR_CORE_MAPS_INTENDED_RULES_H

#include "core/game/options.h"

/* Makes the brawl preset the map's own rules, so that it plays as a brawl with no flag. */
void tr_give_brawl_rules(tr_map *map);

/*
 * For games on a screen: chooses tactics for a map that gives its tanks classes and has no switches
 * of its own, unless the options already name a preset, or a physics that tactics cannot use.
 */
void tr_choose_intended_preset(const tr_map *map, tr_options *options);

#endif
