/* The table of rules. Retune the usual values freely: records carry their own. */
#include "game/rules.h"

const char *const tr_physics_names[TR_PHYSICS_COUNT] = {"exact", "textbook"};
const char *const tr_preset_names[TR_PRESET_COUNT] = {"classic", "tactics"};
const char *const tr_class_names[TR_CLASS_COUNT] = {"scout", "standard", "heavy", "artillery"};

/* In the order of tr_rule. */
const tr_rule_info tr_rule_table[TR_RULE_COUNT] = {
    {"credits", TR_WHOLE, 0, 20, 4, "Credits gained each turn, to spend on moves and shots."},
    {"classes", TR_ON_OFF, 0, 1, 1, "Tanks differ in armour, speed and range."},
    {"pickups", TR_WHOLE, 0, 16, 3, "Crates on the map at a time. Drive over one to take it."},
    {"ricochet", TR_WHOLE, 0, TR_MAX_REBOUNDS, 2, "Times that a shot rebounds from walls."},
    {"lob", TR_WHOLE, 0, 20, 2, "Shells, for each tank, that can be lobbed over walls."},
    {"ring", TR_WHOLE, 0, 1000, 30, "The round after which the safe area starts to shrink."},

    {"move-cost", TR_WHOLE, 1, 20, 1, "Credits for a move."},
    {"shot-cost", TR_WHOLE, 1, 20, 2, "Credits for a tank's first shot in a turn."},
    {"ram-cost", TR_WHOLE, 1, 20, 2, "Credits for a ram."},
    {"lob-cost", TR_WHOLE, 1, 20, 3, "Credits for a lob."},
    {"blast-radius", TR_SHARE, 1, 500, 50, "How far a lob's burst reaches."},
    {"wall-height", TR_SHARE, 1, 1000, 50, "The height of a wall that has none of its own."},
    {"ring-rounds", TR_WHOLE, 1, 1000, 20, "Rounds in which the safe area shrinks to nothing."},
    {"crate-delay", TR_WHOLE, 1, 100, 4, "Turns until a taken crate comes back."},
    {"crate-range", TR_SHARE, 1, 1000, 200, "Range in a range crate."},
    {"crate-shells", TR_WHOLE, 1, 20, 2, "Shells in a shells crate."},
    {"crate-credits", TR_WHOLE, 1, 20, 3, "Credits in a credits crate."},
    {"lone-armour", TR_WHOLE, 0, 20, 5, "Extra armour for a lone tank of no stated class."},

    {"scout-armour", TR_WHOLE, 1, 9, 2, "Hits that a scout takes."},
    {"scout-speed", TR_WHOLE, 1, 9, 3, "Steps in a scout's move."},
    {"scout-range", TR_SHARE, 1, 10000, 350, "How far a scout shoots."},
    {"standard-armour", TR_WHOLE, 1, 9, 3, "Hits that a standard tank takes."},
    {"standard-speed", TR_WHOLE, 1, 9, 2, "Steps in a standard tank's move."},
    {"standard-range", TR_SHARE, 1, 10000, 500, "How far a standard tank shoots."},
    {"heavy-armour", TR_WHOLE, 1, 9, 5, "Hits that a heavy tank takes."},
    {"heavy-speed", TR_WHOLE, 1, 9, 1, "Steps in a heavy tank's move."},
    {"heavy-range", TR_SHARE, 1, 10000, 450, "How far a heavy tank shoots."},
    {"artillery-armour", TR_WHOLE, 1, 9, 2, "Hits that artillery takes."},
    {"artillery-speed", TR_WHOLE, 1, 9, 1, "Steps in artillery's move."},
    {"artillery-range", TR_SHARE, 1, 10000, 750, "How far artillery shoots."},
};

tr_rules tr_rules_of(tr_preset preset, tr_physics physics)
{
    tr_rules rules = {.version = TR_RULES_VERSION, .physics = physics};
    for (int rule = preset == TR_CLASSIC ? TR_SWITCH_COUNT : 0; rule < TR_RULE_COUNT; rule++) {
        rules.value[rule] = tr_rule_table[rule].usual;
    }
    return rules;
}

void tr_change_rules(tr_rules *rules, const tr_rule_changes *changes)
{
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        if (changes->given[rule]) {
            rules->value[rule] = changes->value[rule];
        }
    }
}

bool tr_check_rules(const tr_rules *rules, tr_error *error)
{
    const bool ricochet = rules->value[TR_RULE_RICOCHET] > 0;
    const bool lob = rules->value[TR_RULE_LOB] > 0;
    if (rules->physics == TR_EXACT || (!ricochet && !lob)) {
        return true;
    }
    if (ricochet && lob) {
        return TR_FAIL(
            error, 0,
            _("ricochet and lob need exact physics; use that, or set ricochet=0 and lob=0"));
    }
    const char *name = ricochet ? "ricochet" : "lob";
    return TR_FAIL(error, 0, _("%s needs exact physics; use that, or set %s=0"), name, name);
}

bool tr_is_classic(const tr_rules *rules)
{
    for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
        if (rules->value[rule] != 0) {
            return false;
        }
    }
    return true;
}
