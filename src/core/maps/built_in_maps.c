/* Finding a built-in map by its name. */
#include "core/maps/built_in_maps.h"

#include "base/embedded.h"
#include "base/escape.h"
#include "core/formats/map_text.h"
#include "core/game/options.h"
#include "core/maps/generate.h"

const char *tr_map_for_preset(tr_preset preset)
{
    static const char *const names[TR_PRESET_COUNT] = {
        [TR_CLASSIC] = CLASSIC_MAP, [TR_TACTICS] = TACTICS_MAP, [TR_BRAWL] = BRAWL_MAP};
    return names[preset];
}

const char *tr_map_meant(const char *name, tr_preset preset)
{
    return preset == TR_BRAWL && tr_is_random_map(name) ? RANDOM_BRAWL_MAP : name;
}

static const tr_embedded *find_embedded(const char *name)
{
    for (const tr_embedded *map = tr_embedded_maps; map->name != NULL; map++) {
        if (tr_is_word(tr_slice_of(name), map->name)) {
            return map;
        }
    }
    return NULL;
}

bool tr_is_random_map(const char *name)
{
    return tr_is_word(tr_slice_of(name), RANDOM_MAP) ||
           tr_is_word(tr_slice_of(name), RANDOM_BRAWL_MAP);
}

bool tr_is_built_in_map(const char *name)
{
    return tr_is_random_map(name) || find_embedded(name) != NULL;
}

bool tr_load_built_in_map(const char *name, uint64_t seed, tr_map *map, tr_error *error)
{
    if (tr_is_random_map(name)) {
        const bool is_plain = tr_is_word(tr_slice_of(name), RANDOM_MAP);
        return tr_generate_map(seed, is_plain ? TR_WALL_LIST_MAP : TR_BRAWL_MAP, map, error);
    }
    const tr_embedded *found = find_embedded(name);
    if (found == NULL) {
        return TR_FAIL(error, 0,
                       _("there is no built-in map '%s'; 'tank-royale map list' names them"),
                       tr_excerpt(tr_slice_of(name)).text);
    }
    if (!tr_read_map(found->text, map, error)) {
        return false;
    }
    /* Of the built-in maps, those for brawls are the ones with barrels. */
    if (map->barrel_count > 0) {
        tr_give_brawl_rules(map);
    }
    return true;
}
