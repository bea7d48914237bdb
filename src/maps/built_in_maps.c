/* Finding a built-in map by its name. */
#include "maps/built_in_maps.h"

#include "formats/embedded.h"
#include "formats/map_text.h"
#include "maps/generate.h"
#include "text/escape.h"

const char *tr_map_for_preset(tr_preset preset)
{
    return preset == TR_TACTICS ? TACTICS_MAP : CLASSIC_MAP;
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

bool tr_is_built_in_map(const char *name)
{
    return tr_is_word(tr_slice_of(name), RANDOM_MAP) || find_embedded(name) != NULL;
}

bool tr_load_built_in_map(const char *name, uint64_t seed, tr_map *map, tr_error *error)
{
    if (tr_is_word(tr_slice_of(name), RANDOM_MAP)) {
        return tr_generate_map(seed, TR_WALL_LIST_MAP, map, error);
    }
    const tr_embedded *found = find_embedded(name);
    if (found == NULL) {
        return TR_FAIL(error, 0,
                       _("there is no built-in map '%s'; 'tank-royale map list' names them"),
                       tr_excerpt(tr_slice_of(name)).text);
    }
    return tr_read_map(found->text, map, error);
}
