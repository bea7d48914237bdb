/* The checks that several targets share. */
#include "checks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "core/formats/record.h"
#include "core/game/random.h"
#include "teaching/explain/narrate.h"

void give_up(const char *file, int line, const char *condition, const char *detail)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n%s\n", file, line, condition, detail);
    abort();
}

uint64_t hash_of(tr_slice bytes)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < bytes.length; i++) {
        hash = hash * 31 + (unsigned char)bytes.start[i];
    }
    return tr_mix(hash);
}

void require_printable(tr_slice text)
{
    for (tr_slice rest = text; rest.length > 0;) {
        const tr_slice from_here = rest;
        const uint32_t character = tr_take_character(&rest);
        REQUIRE_WITH(character == '\n' || tr_is_printable(character), tr_excerpt(from_here).text);
    }
}

void require_good_error(const tr_error *error, tr_slice input)
{
    const size_t length = strlen(error->message);
    REQUIRE(length > 0 && strchr(error->message, '\n') == NULL);
    const bool was_cut_short = length == sizeof error->message - 1;
    REQUIRE_WITH(!was_cut_short, error->message);
    require_printable(tr_slice_of(error->message));
    int32_t lines = 1;
    for (size_t i = 0; i < input.length; i++) {
        lines += input.start[i] == '\n' || input.start[i] == '\r' ? 1 : 0;
    }
    REQUIRE_WITH(error->line >= 0 && error->line <= lines, error->message);
}

void require_same_text(const tr_text *a, const tr_text *b)
{
    if (strcmp(tr_text_string(a), tr_text_string(b)) != 0) {
        fprintf(stderr, "%s\ndiffers from\n%s\n", tr_text_string(a), tr_text_string(b));
        abort();
    }
}

static bool same_box(tr_box a, tr_box b)
{
    return a.x0 == b.x0 && a.y0 == b.y0 && a.x1 == b.x1 && a.y1 == b.y1;
}

static void require_same_tank(const tr_tank_plan *a, const tr_tank_plan *b)
{
    REQUIRE(a->player == b->player && same_box(a->hull, b->hull) && a->step == b->step);
    REQUIRE(a->cannon == b->cannon && a->colour == b->colour);
    REQUIRE(a->cannon_width == b->cannon_width && a->cannon_length == b->cannon_length);
    REQUIRE(a->has_class == b->has_class && (!a->has_class || a->class == b->class));
    REQUIRE(a->armour == b->armour && a->range == b->range);
}

void require_same_map(const tr_map *a, const tr_map *b)
{
    REQUIRE_WITH(strcmp(a->name, b->name) == 0, b->name);
    REQUIRE_WITH(strcmp(a->description, b->description) == 0, b->description);
    REQUIRE(a->width == b->width && a->height == b->height && a->is_grid == b->is_grid);
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        REQUIRE(a->rules.given[rule] == b->rules.given[rule]);
        REQUIRE(!a->rules.given[rule] || a->rules.value[rule] == b->rules.value[rule]);
    }
    REQUIRE(a->wall_count == b->wall_count && a->crate_count == b->crate_count &&
            a->tank_count == b->tank_count);
    for (int32_t i = 0; i < a->wall_count; i++) {
        REQUIRE(same_box(a->walls[i], b->walls[i]));
        REQUIRE(a->wall_styles[i].height == b->wall_styles[i].height &&
                a->wall_styles[i].colour == b->wall_styles[i].colour &&
                a->wall_styles[i].solid == b->wall_styles[i].solid);
    }
    REQUIRE(a->barrel_count == b->barrel_count);
    for (int32_t i = 0; i < a->barrel_count; i++) {
        REQUIRE(same_box(a->barrels[i], b->barrels[i]));
    }
    for (int32_t i = 0; i < a->crate_count; i++) {
        REQUIRE(a->crates[i].kind == b->crates[i].kind &&
                same_box(a->crates[i].box, b->crates[i].box));
    }
    for (int32_t i = 0; i < a->tank_count; i++) {
        require_same_tank(&a->tanks[i], &b->tanks[i]);
    }
}

/* Against every wall, so as not to lean on the index that the game itself uses. */
static void require_clear_hull(const tr_state *state, int32_t tank)
{
    const tr_map *map = state->setup->map;
    const tr_box hull = state->tanks[tank].hull;
    for (int32_t other = 0; other < map->tank_count; other++) {
        REQUIRE(other == tank || !tr_is_alive(state, other) ||
                !tr_overlap(hull, state->tanks[other].hull));
    }
    if (state->setup->rules.physics == TR_EXACT) {
        REQUIRE(hull.x0 >= 0 && hull.y0 >= 0 && hull.x1 <= map->width && hull.y1 <= map->height);
        const tr_arena *arena = tr_standing_walls(state->walls);
        for (int32_t wall = 0; wall < arena->wall_count; wall++) {
            REQUIRE(!tr_overlap(hull, arena->walls[wall]));
        }
    }
    REQUIRE(tr_barrel_in(state, hull) < 0);
}

/* Each piece is part of its own wall, and no breakable one is left in a square that has fallen. */
static void require_sound_remains(const tr_state *state, const tr_outcome *outcome)
{
    const tr_map *map = state->setup->map;
    const tr_arena *arena = tr_standing_walls(state->walls);
    const tr_square_list struck = outcome->struck;
    for (int32_t i = 0; i < arena->wall_count; i++) {
        const tr_box piece = arena->walls[i];
        REQUIRE(same_box(piece, tr_intersection(piece, map->walls[tr_wall_number(arena, i)])));
        for (int32_t k = 0; k < struck.count && !tr_is_solid(map, arena, i); k++) {
            REQUIRE(!tr_has_fallen(state->setup, struck.squares[k]) ||
                    !tr_overlap(piece, tr_square_box(map, struck.squares[k])));
        }
    }
}

void play_checked(tr_match *match, tr_action action)
{
    const tr_state *state = &match->history.now;
    if (state->winner != TR_STILL_PLAYING) {
        return;
    }
    const uint64_t before = tr_state_hash(state);
    tr_outcome outcome;
    REQUIRE(tr_history_play(&match->history, action, &outcome, NULL));
    REQUIRE(!tr_changed_nothing(outcome.result) || tr_state_hash(state) == before);
    REQUIRE(state->winner != TR_STILL_PLAYING || tr_is_alive(state, tr_active_tank(state)));
    if (outcome.result == TR_MOVED && tr_is_alive(state, outcome.tank)) {
        require_clear_hull(state, outcome.tank);
    }
    for (int32_t i = 0; i < outcome.event_count; i++) {
        if (outcome.events[i].kind == TR_EVENT_PUSHED) {
            require_clear_hull(state, outcome.events[i].tank);
        }
    }
    if (outcome.broken_count > 0) {
        require_sound_remains(state, &outcome);
    }
    tr_text words = {0};
    tr_narrate(&words, state, &outcome);
    tr_write_outcome_members(&words, state, &outcome);
    REQUIRE_WITH(strstr(tr_text_string(&words), "nan") == NULL, tr_text_string(&words));
    tr_text_free(&words);
}

void play_at_random(tr_match *match, uint64_t seed, int count)
{
    tr_random random = tr_random_stream(seed, 0);
    for (int i = 0; i < count; i++) {
        tr_action action = {.kind = (tr_action_kind)tr_random_below(&random, TR_END + 1)};
        if (action.kind == TR_FIRE || action.kind == TR_LOB) {
            /* Multiples of 45 degrees are the ones that meet corners and seams. */
            action.angle = tr_random_below(&random, 2) == 0 ? 4500 * tr_random_below(&random, 8)
                                                            : tr_random_below(&random, 36000);
        }
        if (action.kind == TR_LOB) {
            action.distance = tr_share_of(&match->map, tr_random_below(&random, 500));
        } else if (action.kind == TR_CHOOSE) {
            action.number = 1 + tr_random_below(&random, 3);
        }
        play_checked(match, action);
    }
}

void require_record_round_trip(const tr_match *match)
{
    tr_text first = {0};
    tr_text second = {0};
    tr_error notice;
    tr_error error;
    tr_write_record(&first, match);
    tr_match *again = tr_read_record(tr_text_slice(&first), NULL, &notice, &error);
    REQUIRE_WITH(again != NULL, error.message);
    REQUIRE_WITH(notice.message[0] == '\0', notice.message);
    REQUIRE(again->history.played == match->history.played);
    REQUIRE(tr_state_hash(&again->history.now) == tr_state_hash(&match->history.now));
    tr_write_record(&second, again);
    require_same_text(&first, &second);
    tr_match_free(again);
    tr_text_free(&first);
    tr_text_free(&second);
}
