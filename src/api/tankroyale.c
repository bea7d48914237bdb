/* The public interface: a thin skin over the core, so that the core's own types may change. */
#include "tankroyale/tankroyale.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "explain/narrate.h"
#include "formats/action_text.h"
#include "formats/map_text.h"
#include "formats/rule_text.h"
#include "game/apply.h"
#include "game/options.h"
#include "geometry/cast.h"
#include "maps/built_in_maps.h"

/* It keeps no history, so a simulation may play any number of actions. */
struct tr_game {
    tr_map map;
    tr_setup setup;
    tr_state state;
    tr_text sentence;
};

const char *tr_version(void)
{
    return TR_PROGRAM_VERSION;
}

static bool fail_with(const tr_error *error, tr_problem *problem)
{
    if (problem != NULL) {
        problem->line = (int)error->line;
        snprintf(problem->message, sizeof problem->message, "%.*s",
                 (int)sizeof problem->message - 1, error->message);
    }
    return false;
}

static bool read_option(tr_slice word, tr_options *options, tr_error *error)
{
    tr_slice value = word;
    const tr_slice name = tr_take_until(&value, '=');
    if (tr_is_word(name, "physics")) {
        return tr_read_physics(value, &options->physics, error);
    }
    if (tr_is_word(name, "rules")) {
        return tr_read_preset(value, options, error);
    }
    if (tr_is_word(name, "seed")) {
        return tr_read_seed(value, &options->seed, error);
    }
    if (tr_is_word(name, "first")) {
        return tr_read_player(value, &options->first_player, error);
    }
    return tr_read_rule(word, &options->changes, error);
}

static bool read_options(const char *text, tr_options *options, tr_error *error)
{
    *options = (tr_options){0};
    for (tr_slice rest = tr_trim(tr_slice_of(text != NULL ? text : "")); rest.length > 0;) {
        if (!read_option(tr_take_word(&rest), options, error)) {
            return false;
        }
    }
    return true;
}

/* Takes the map over, and frees it on failure. */
static tr_game *start_on(tr_map *map, const tr_options *options, tr_problem *problem)
{
    tr_error error;
    tr_game *game = calloc(1, sizeof *game);
    if (game == NULL) {
        (void)TR_OUT_OF_MEMORY(&error);
        fail_with(&error, problem);
        tr_map_free(map);
        return NULL;
    }
    game->map = *map;
    const tr_rules rules = tr_rules_for(map, options);
    if (!tr_setup_init(&game->setup, &game->map, &rules, options->seed, options->first_player,
                       &error)) {
        fail_with(&error, problem);
        tr_game_free(game);
        return NULL;
    }
    game->state = tr_first_state(&game->setup);
    return game;
}

tr_game *tr_game_from_name(const char *name, const char *options, tr_problem *problem)
{
    tr_options chosen;
    tr_map map;
    tr_error error;
    if (read_options(options, &chosen, &error) &&
        tr_load_built_in_map(name, chosen.seed, &map, &error)) {
        return start_on(&map, &chosen, problem);
    }
    fail_with(&error, problem);
    return NULL;
}

tr_game *tr_game_from_text(const char *text, size_t length, const char *options,
                           tr_problem *problem)
{
    tr_options chosen;
    tr_map map;
    tr_error error;
    if (length > TR_MAX_MAP_BYTES) {
        tr_error_set(&error, 0, _("this map is too large; the limit is 4 MiB"));
    } else if (read_options(options, &chosen, &error) &&
               tr_read_map((tr_slice){text, length}, &map, &error)) {
        return start_on(&map, &chosen, problem);
    }
    fail_with(&error, problem);
    return NULL;
}

void tr_game_free(tr_game *game)
{
    if (game != NULL) {
        tr_text_free(&game->sentence);
        tr_setup_free(&game->setup);
        tr_map_free(&game->map);
        free(game);
    }
}

/* So that a line from fgets will do. */
static tr_slice without_line_end(const char *line)
{
    tr_slice text = tr_slice_of(line);
    while (text.length > 0 && (line[text.length - 1] == '\n' || line[text.length - 1] == '\r')) {
        text.length--;
    }
    return text;
}

bool tr_game_play(tr_game *game, const char *action, tr_game_result *result, tr_problem *problem)
{
    tr_action read;
    tr_error error;
    if (!tr_read_action(tr_without_comment(without_line_end(action)), &read, &error)) {
        return fail_with(&error, problem);
    }
    tr_state after = game->state;
    tr_outcome outcome;
    tr_apply(&after, read, &outcome, NULL);
    if (result != NULL) {
        tr_text_clear(&game->sentence);
        tr_narrate(&game->sentence, &after, &outcome);
        if (game->sentence.failed) {
            (void)TR_OUT_OF_MEMORY(&error);
            return fail_with(&error, problem);
        }
        *result = (tr_game_result){.turn = (int)outcome.turn,
                                   .player = (int)outcome.player + 1,
                                   .word = tr_result_names[outcome.result],
                                   .x = outcome.end.x,
                                   .y = outcome.end.y,
                                   .sentence = tr_text_string(&game->sentence)};
    }
    game->state = after;
    return true;
}

int tr_game_player(const tr_game *game)
{
    return (int)game->state.player + 1;
}

int tr_game_winner(const tr_game *game)
{
    const int32_t winner = game->state.winner;
    if (winner == TR_STILL_PLAYING) {
        return TR_GAME_GOES_ON;
    }
    return winner == TR_DRAW ? TR_GAME_DRAWN : (int)winner + 1;
}

bool tr_game_get_tank(const tr_game *game, int index, tr_game_tank *tank)
{
    if (index < 0 || index >= game->map.tank_count) {
        return false;
    }
    const tr_tank *own = &game->state.tanks[index];
    *tank = (tr_game_tank){.player = (int)tr_player_of(&game->state, index) + 1,
                           .number = (int)tr_tank_number(&game->map, index),
                           .x = tr_in_units(own->hull.x0),
                           .y = tr_in_units(own->hull.y0),
                           .width = tr_in_units(own->hull.x1 - own->hull.x0),
                           .height = tr_in_units(own->hull.y1 - own->hull.y0),
                           .cannon = (double)tr_reduced(own->cannon) / TR_DEGREE,
                           .armour = (int)own->armour};
    return true;
}

/* False if it is not a number, or comes to more than `most` either way. */
static bool scale(double value, int32_t factor, int32_t most, int32_t *scaled)
{
    const double rounded = round(value * factor);
    const bool fits = fabs(rounded) <= most;
    *scaled = fits ? (int32_t)rounded : 0;
    return fits;
}

static bool aim(const tr_arena *arena, tr_real_point start, double degrees, tr_ray *ray,
                tr_error *error)
{
    tr_point from;
    tr_angle angle;
    if (!scale(degrees, TR_DEGREE, TR_MAX_ANGLE, &angle)) {
        return TR_FAIL(error, 0, _("the angle must be from -3600 to 3600"));
    }
    if (!scale(start.x, TR_UNIT, TR_MAX_COORDINATE, &from.x) ||
        !scale(start.y, TR_UNIT, TR_MAX_COORDINATE, &from.y) ||
        !tr_inside_or_on(from, arena->bounds)) {
        return TR_FAIL(error, 0, _("the start is outside the arena; keep it from (0, 0) to %s"),
                       tr_name_real_point(tr_real_point_of(tr_corner(arena->bounds, 3))).text);
    }
    *ray = tr_ray_from(from, tr_direction(angle));
    return !tr_is_walled_in(arena, from) ||
           TR_FAIL(error, 0, _("the start is inside a wall; put it on the floor"));
}

bool tr_game_cast(const tr_game *game, double x, double y, double angle, tr_game_ray_end *end,
                  tr_problem *problem)
{
    tr_ray ray;
    tr_error error;
    if (!aim(&game->map.arena, (tr_real_point){x, y}, angle, &ray, &error)) {
        return fail_with(&error, problem);
    }
    const tr_hit hit = tr_cast(&game->map.arena, &ray, NULL);
    const tr_real_point point = tr_real_point_at(&ray, hit.time);
    *end = (tr_game_ray_end){point.x, point.y, tr_distance_at(&ray, hit.time),
                             hit.obstacle.kind == TR_WALL ? (int)hit.obstacle.index + 1 : 0};
    return true;
}
