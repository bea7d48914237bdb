/* Any bytes as another program's map. What is imported can be played, and written as our own. */
#include "checks.h"

#include "core/formats/map_text.h"
#include "core/game/map_check.h"
#include "core/maps/import/import.h"
#include "system/store/map_files.h"

static void require_sound(bool opened, tr_map *map, const tr_error *error, tr_slice input)
{
    require_printable(tr_slice_of(map->note));
    if (!opened) {
        require_good_error(error, input);
        return;
    }
    tr_text text = {0};
    tr_map again;
    tr_error fault;
    int32_t culprit = 0;
    REQUIRE(!map->is_imported || (tr_count_players(map) >= 2 && map->note[0] != '\0'));
    REQUIRE_WITH(tr_check_tanks(map, &culprit, &fault), fault.message);
    tr_write_map(&text, map);
    REQUIRE_WITH(tr_open_map(tr_text_slice(&text), TR_FOR_A_GAME, zlib_inflater, &again, &fault),
                 fault.message);
    REQUIRE(!again.is_imported);
    require_same_map(map, &again);
    tr_map_free(&again);
    tr_map_free(map);
    tr_text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const tr_import_options choices[] = {
        {0}, {.wall = "0,5#"}, {.floor = "1 46"}, {.wall = "#", .floor = ".", .layer = "2"}};
    const tr_slice input = input_of(bytes, size);
    tr_map map;
    tr_error error;
    require_sound(tr_open_map(input, TR_FOR_A_GAME, zlib_inflater, &map, &error), &map, &error,
                  input);
    const tr_import_options *options = &choices[hash_of(input) % (uint64_t)TR_COUNT_OF(choices)];
    require_sound(tr_import_map(input, options, &map, &error), &map, &error, input);
    return 0;
}
