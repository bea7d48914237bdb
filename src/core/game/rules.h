/* The switches and values that a game is played by. A record stores every one of them. */
#ifndef TR_CORE_GAME_RULES_H
#define TR_CORE_GAME_RULES_H

#include "base/error.h"

enum {
    /* Raise this, and keep the old behaviour, if the same values would play out differently. */
    TR_RULES_VERSION = 2,
    TR_MAX_REBOUNDS = 8,
    TR_MAX_BARRELS = 32,
};

typedef enum {
    TR_EXACT,
    TR_TEXTBOOK,
    TR_PHYSICS_COUNT,
} tr_physics;

typedef enum {
    TR_CLASSIC,
    TR_TACTICS,
    TR_BRAWL,
    TR_PRESET_COUNT,
} tr_preset;

typedef enum {
    TR_SCOUT,
    TR_STANDARD,
    TR_HEAVY,
    TR_ARTILLERY,
    TR_CLASS_COUNT,
} tr_class;

extern const char *const tr_physics_names[TR_PHYSICS_COUNT];
extern const char *const tr_preset_names[TR_PRESET_COUNT];
extern const char *const tr_class_names[TR_CLASS_COUNT];

typedef enum {
    /* Switches: 0 is off. */
    TR_RULE_CREDITS,
    TR_RULE_CLASSES,
    TR_RULE_PICKUPS,
    TR_RULE_RICOCHET,
    TR_RULE_LOB,
    TR_RULE_RING,
    TR_RULE_COVER, /* from here on, those that tactics leaves off */
    TR_RULE_KNOCKBACK,
    TR_RULE_BARRELS,
    TR_RULE_RETREAT,
    TR_RULE_BANK_BONUS,
    TR_RULE_OPENING_HANDICAP,
    TR_SWITCH_COUNT,

    /* Values that the switches use. */
    TR_RULE_MOVE_COST = TR_SWITCH_COUNT,
    TR_RULE_SHOT_COST,
    TR_RULE_RAM_COST,
    TR_RULE_LOB_COST,
    TR_RULE_BLAST_RADIUS,
    TR_RULE_WALL_HEIGHT,
    TR_RULE_RING_ROUNDS,
    TR_RULE_CRATE_DELAY,
    TR_RULE_CRATE_RANGE,
    TR_RULE_CRATE_SHELLS,
    TR_RULE_CRATE_CREDITS,
    TR_RULE_CRATE_REPAIR,
    TR_RULE_LONE_ARMOUR,
    TR_RULE_BURST_STRIKES,
    TR_RULE_BARREL_RADIUS,
    TR_RULE_BARREL_DAMAGE,
    TR_RULE_RETREAT_COST,
    TR_RULE_FIRST_CLASS_VALUE, /* see tr_class_rule */
    TR_RULE_COUNT = TR_RULE_FIRST_CLASS_VALUE + 3 * TR_CLASS_COUNT,
} tr_rule;

typedef enum {
    TR_CLASS_ARMOUR,
    TR_CLASS_SPEED,
    TR_CLASS_RANGE,
} tr_class_value;

static inline tr_rule tr_class_rule(tr_class class, tr_class_value value)
{
    return (tr_rule)(TR_RULE_FIRST_CLASS_VALUE + 3 * (int)class + (int)value);
}

typedef enum {
    TR_ON_OFF,
    TR_WHOLE,
    TR_SHARE, /* of the arena's longer side, held in thousandths */
} tr_rule_type;

typedef struct {
    const char *name;
    tr_rule_type type;
    int32_t least, most;
    int32_t usual;       /* for a switch, what `on` means */
    const char *meaning; /* pass it through _ to show it */
} tr_rule_info;

extern const tr_rule_info tr_rule_table[TR_RULE_COUNT];

typedef struct {
    int32_t version; /* from 1 to TR_RULES_VERSION; only old records have an older one */
    tr_physics physics;
    int32_t value[TR_RULE_COUNT];
} tr_rules;

/* Some values, as a map or the command line sets them. {0} changes nothing. */
typedef struct {
    bool given[TR_RULE_COUNT];
    int32_t value[TR_RULE_COUNT];
} tr_rule_changes;

tr_rules tr_rules_of(tr_preset preset, tr_physics physics);
void tr_change_rules(tr_rules *rules, const tr_rule_changes *changes);

bool tr_needs_exact_physics(tr_rule rule);

/* False if the switches do not go with the physics. */
bool tr_check_rules(const tr_rules *rules, tr_error *error);

/* True if every switch is off. */
bool tr_is_classic(const tr_rules *rules);

/* True if any of cover, knockback, barrels, retreat and the bank bonus is on. */
bool tr_has_brawl_rules(const tr_rules *rules);

#endif
