/* The table of rules. Retune the usual values freely: records carry their own. */
#include "core/game/rules.h"

#include "base/text.h"

const char *const tr_physics_names[TR_PHYSICS_COUNT] = {"exact", "textbook"};
const char *const tr_preset_names[TR_PRESET_COUNT] = {"classic", "tactics", "brawl"};
const char *const tr_class_names[TR_CLASS_COUNT] = {"scout", "standard", "heavy", "artillery"};

/* In the order of tr_rule. */
const tr_rule_info tr_rule_table[TR_RULE_COUNT] = {
    {"credits", TR_WHOLE, 0, 20, 4, N_("Credits gained each turn, to spend on moves and shots.")},
    {"classes", TR_ON_OFF, 0, 1, 1, N_("Tanks differ in armour, speed and range.")},
    {"pickups", TR_WHOLE, 0, 16, 3, N_("Crates on the map at a time. Drive over one to take it.")},
    {"ricochet", TR_WHOLE, 0, TR_MAX_REBOUNDS, 2, N_("Times that a shot rebounds from walls.")},
    {"lob", TR_WHOLE, 0, 20, 2, N_("Shells, for each tank, that can be lobbed over walls.")},
    {"ring", TR_WHOLE, 0, 1000, 30, N_("The round after which the safe area starts to shrink.")},
    {"cover", TR_WHOLE, 0, 9, 2, N_("Strikes that bring down a square of wall.")},
    {"knockback", TR_WHOLE, 0, 9, 2, N_("Steps that a shot or a ram throws a tank.")},
    {"barrels", TR_WHOLE, 0, TR_MAX_BARRELS, 2,
     N_("Barrels that burst, if the map has none of its own.")},
    {"retreat", TR_WHOLE, 0, 9, 1, N_("Moves that a tank may still make after firing.")},
    {"bank-bonus", TR_WHOLE, 0, 9, 1, N_("Extra armour that a shot takes after a rebound.")},
    {"opening-handicap", TR_WHOLE, 0, 20, 1, N_("Credits that the first mover forgoes on turn 1.")},

    {"move-cost", TR_WHOLE, 1, 20, 1, N_("Credits for a move.")},
    {"shot-cost", TR_WHOLE, 1, 20, 2, N_("Credits for a tank's first shot in a turn.")},
    {"ram-cost", TR_WHOLE, 1, 20, 2, N_("Credits for a ram.")},
    {"lob-cost", TR_WHOLE, 1, 20, 3, N_("Credits for a lob.")},
    {"blast-radius", TR_SHARE, 1, 500, 50, N_("How far a lob's burst reaches.")},
    {"wall-height", TR_SHARE, 1, 1000, 50, N_("The height of a wall that has none of its own.")},
    {"ring-rounds", TR_WHOLE, 1, 1000, 20, N_("Rounds in which the safe area shrinks to nothing.")},
    {"crate-delay", TR_WHOLE, 1, 100, 4, N_("Turns until a taken crate comes back.")},
    {"crate-range", TR_SHARE, 1, 1000, 200, N_("Range in a range crate.")},
    {"crate-shells", TR_WHOLE, 1, 20, 2, N_("Shells in a shells crate.")},
    {"crate-credits", TR_WHOLE, 1, 20, 3, N_("Credits in a credits crate.")},
    {"crate-repair", TR_WHOLE, 0, 20, 0, N_("Armour in a repair crate; 0 repairs in full.")},
    {"lone-armour", TR_WHOLE, 0, 20, 5, N_("Extra armour for a lone tank of no stated class.")},
    {"burst-strikes", TR_WHOLE, 0, 9, 2,
     N_("Strikes on each square of wall that a burst reaches.")},
    {"barrel-radius", TR_SHARE, 1, 500, 120, N_("How far a barrel's burst reaches.")},
    {"barrel-damage", TR_WHOLE, 1, 9, 2, N_("Armour that a barrel's burst takes.")},
    {"retreat-cost", TR_WHOLE, 1, 20, 2, N_("Credits for a move after firing.")},

    {"scout-armour", TR_WHOLE, 1, 9, 2, N_("Hits that a scout takes.")},
    {"scout-speed", TR_WHOLE, 1, 9, 3, N_("Steps in a scout's move.")},
    {"scout-range", TR_SHARE, 1, 10000, 350, N_("How far a scout shoots.")},
    {"standard-armour", TR_WHOLE, 1, 9, 3, N_("Hits that a standard tank takes.")},
    {"standard-speed", TR_WHOLE, 1, 9, 2, N_("Steps in a standard tank's move.")},
    {"standard-range", TR_SHARE, 1, 10000, 500, N_("How far a standard tank shoots.")},
    {"heavy-armour", TR_WHOLE, 1, 9, 5, N_("Hits that a heavy tank takes.")},
    {"heavy-speed", TR_WHOLE, 1, 9, 1, N_("Steps in a heavy tank's move.")},
    {"heavy-range", TR_SHARE, 1, 10000, 450, N_("How far a heavy tank shoots.")},
    {"artillery-armour", TR_WHOLE, 1, 9, 2, N_("Hits that artillery takes.")},
    {"artillery-speed", TR_WHOLE, 1, 9, 1, N_("Steps in artillery's move.")},
    {"artillery-range", TR_SHARE, 1, 10000, 750, N_("How far artillery shoots.")},
};

/* Where brawl differs from every switch being on, at the usual values. */
static const struct {
    int rule;
    int32_t value;
} brawl_values[] = {
    {TR_RULE_PICKUPS, 2},       {TR_RULE_RICOCHET, 1},
    {TR_RULE_LOB, 1},           {TR_RULE_RING, 4},
    {TR_RULE_KNOCKBACK, 3},     {TR_RULE_RING_ROUNDS, 10},
    {TR_RULE_RAM_COST, 3},      {TR_RULE_LOB_COST, 2},
    {TR_RULE_CRATE_CREDITS, 2}, {TR_RULE_CRATE_REPAIR, 2},
    {TR_RULE_LONE_ARMOUR, 3},   {TR_RULE_FIRST_CLASS_VALUE + 3 * TR_STANDARD + TR_CLASS_RANGE, 540},
};

tr_rules tr_rules_of(tr_preset preset, tr_physics physics)
{
    static const int switches_on[TR_PRESET_COUNT] = {
        [TR_CLASSIC] = 0, [TR_TACTICS] = TR_RULE_COVER, [TR_BRAWL] = TR_SWITCH_COUNT};
    tr_rules rules = {.version = TR_RULES_VERSION, .physics = physics};
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        const bool is_off = rule >= switches_on[preset] && rule < TR_SWITCH_COUNT;
        rules.value[rule] = is_off ? 0 : tr_rule_table[rule].usual;
    }
    for (int i = 0; preset == TR_BRAWL && i < TR_COUNT_OF(brawl_values); i++) {
        rules.value[brawl_values[i].rule] = brawl_values[i].value;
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

bool tr_needs_exact_physics(tr_rule rule)
{
    return rule == TR_RULE_RICOCHET || rule == TR_RULE_LOB || rule == TR_RULE_COVER ||
           rule == TR_RULE_KNOCKBACK || rule == TR_RULE_BARRELS;
}

bool tr_check_rules(const tr_rules *rules, tr_error *error)
{
    tr_text names = {0};
    tr_text settings = {0};
    int count = 0;
    for (int rule = 0; rules->physics != TR_EXACT && rule < TR_SWITCH_COUNT; rule++) {
        if (rules->value[rule] > 0 && tr_needs_exact_physics((tr_rule)rule)) {
            const char *comma = count++ > 0 ? ", " : "";
            tr_text_printf(&names, "%s%s", comma, tr_rule_table[rule].name);
            tr_text_printf(&settings, "%s%s=0", comma, tr_rule_table[rule].name);
        }
    }
    if (count > 0) {
        /* TRANSLATORS: a list of rules' names, then the same list with "=0" after each. */
        tr_error_set(error, 0,
                     P_("%s needs exact physics; use that, or set %s",
                        "%s need exact physics; use that, or set %s", count),
                     tr_text_string(&names), tr_text_string(&settings));
    }
    tr_text_free(&names);
    tr_text_free(&settings);
    return count == 0;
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

bool tr_has_brawl_rules(const tr_rules *rules)
{
    for (int rule = TR_RULE_COVER; rule <= TR_RULE_BANK_BONUS; rule++) {
        if (rules->value[rule] != 0) {
            return true;
        }
    }
    return false;
}
