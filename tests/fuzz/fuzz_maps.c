/* Any bytes as a map. What loads is written and read back, drawn, and played on. */
#include "checks.h"

#include "core/formats/map_text.h"
#include "core/game/map_check.h"
#include "teaching/explain/picture.h"
#include "ui/arena/scene.h"

static void require_round_trip(const tr_map *map)
{
    tr_text text = {0};
    tr_map again;
    tr_error error;
    tr_write_map(&text, map);
    REQUIRE_WITH(tr_read_map(tr_text_slice(&text), &again, &error), error.message);
    require_same_map(map, &again);
    tr_map_free(&again);
    tr_text_free(&text);
}

static void draw(const tr_state *state, uint64_t choice)
{
    const abilities colourful = {GLYPHS_ALL, 256};
    const abilities bare = {GLYPHS_ASCII, 0};
    canvas_begin(44, 22, (choice & 1) != 0 ? colourful : bare);
    arena_scene picture = {
        .seen = view_of_map(canvas_area(), state->setup->map, (choice & 2) != 0, focus_of(state)),
        .shows = SHOW_FRAME | SHOW_LEGEND | SHOW_RING | SHOW_PIECES | SHOW_ARMOUR,
        .title = state->setup->map->name};
    picture.seen.state = state;
    draw_scene(&picture);
}

static void play_on(const tr_map *map, uint64_t choice, tr_slice input)
{
    const tr_options options = {.physics = choice % 8 == 0 ? TR_TEXTBOOK : TR_EXACT,
                                .has_preset = choice % 8 >= 1 && choice % 8 <= 3,
                                .preset = choice % 8 == 1 ? TR_TACTICS : TR_BRAWL,
                                .seed = choice};
    tr_error error;
    tr_match *match = tr_match_new(map, &options, &error);
    if (match == NULL) {
        require_good_error(&error, input);
        return;
    }
    play_at_random(match, choice, 16);
    /* These are slow, and would leave the reader little of the time. */
    if (choice / 8 % 4 == 0) {
        draw(&match->history.now, choice / 32);
        require_record_round_trip(match);
    }
    tr_match_free(match);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const tr_slice input = input_of(bytes, size);
    tr_map map;
    tr_error error;
    if (!tr_read_map(input, &map, &error)) {
        require_good_error(&error, input);
        return 0;
    }
    int32_t culprit = 0;
    REQUIRE_WITH(tr_check_tanks(&map, &culprit, &error), error.message);
    REQUIRE_WITH(tr_check_barrels(&map, &culprit, &error), error.message);
    require_printable(tr_slice_of(map.note));
    require_round_trip(&map);
    play_on(&map, hash_of(input), input);
    tr_map_free(&map);
    return 0;
}
