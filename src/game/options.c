/* From choices to rules. */
#include "game/options.h"

const char *const tr_level_names[TR_LEVEL_COUNT] = {"human", "easy", "normal", "hard", "perfect"};

tr_rules tr_rules_for(const tr_map *map, const tr_options *options)
{
    tr_rules rules = tr_rules_of(TR_CLASSIC, options->physics);
    tr_change_rules(&rules, &map->rules);
    const tr_rules preset = tr_rules_of(options->preset, options->physics);
    for (int rule = 0; options->has_preset && rule < TR_SWITCH_COUNT; rule++) {
        rules.value[rule] = preset.value[rule];
    }
    tr_change_rules(&rules, &options->changes);
    return rules;
}
