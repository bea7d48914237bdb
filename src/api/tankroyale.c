/* The public interface: a thin skin over the core, so that the core's own types may change. */
#include "tankroyale/tankroyale.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/collision/cast.h"
#include "core/formats/action_text.h"
#include "core/formats/map_text.h"
#include "core/formats/rule_text.h"
#include "core/maps/built_in_maps.h"
#include "core/maps/import/import.h"
#include "core/referee/referee.h"
#include "teaching/explain/narrate.h"

enum {
    FIRST_ON_THE_MAP = -1
};

/* Its referee forgets old actions, so a simulation may play any number of them. */
struct tr_game {
    tr_referee referee;
    tr_text sentence;
};

static const tr_state *state_of(const tr_game *game)
{
    return &game->referee.match->history.now;
}

const char *tr_version(void)
{
    return TR_PROGRAM_VERSION;
}

/* A message that is too long loses its last clauses, or failing that, its last words. */
static int length_that_fits(const char *message, int most)
{
    if ((int)strlen(message) <= most) {
        return (int)strlen(message);
    }
    for (const char *mark = "; "; *mark != '\0'; mark++) {
        for (int length = most; length > 0; length--) {
            if (message[length] == *mark) {
                return length;
            }
        }
    }
    return 0;
}

static bool fail_with(const tr_error *error, tr_problem *problem)
{
    if (problem != NULL) {
        problem->line = (int)error->line;
        snprintf(problem->message, sizeof problem->message, "%.*s",
                 length_that_fits(error->message, (int)sizeof problem->message - 1),
                 error->message);
    }
    return false;
}

static bool is_given(const void *argument, const char *name, tr_error *error)
{
    /* TRANSLATORS: %s is the name of a C function's parameter. */
    return argument != NULL || TR_FAIL(error, 0, _("the argument '%s' is NULL"), name);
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
    *options = (tr_options){.first_player = FIRST_ON_THE_MAP};
    for (tr_slice rest = tr_trim(tr_slice_of(text != NULL ? text : "")); rest.length > 0;) {
        if (!read_option(tr_take_word(&rest), options, error)) {
            return false;
        }
    }
    return true;
}

/* Frees the map. */
static tr_game *start_on(tr_map *map, tr_options *options, tr_problem *problem)
{
    if (options->first_player == FIRST_ON_THE_MAP) {
        options->first_player = tr_player_from(map, 0);
    }
    tr_error error;
    tr_match *match = tr_match_new(map, options, &error);
    tr_map_free(map);
    tr_game *game = match != NULL ? malloc(sizeof *game) : NULL;
    if (game == NULL) {
        if (match != NULL) {
            (void)TR_OUT_OF_MEMORY(&error);
        }
        tr_match_free(match);
        fail_with(&error, problem);
        return NULL;
    }
    *game = (tr_game){.referee = {.match = match, .forgets = true}};
    tr_referee_begin(&game->referee);
    return game;
}

tr_game *tr_game_from_name(const char *name, const char *options, tr_problem *problem)
{
    tr_options chosen;
    tr_map map;
    tr_error error;
    if (is_given(name, "name", &error) && read_options(options, &chosen, &error) &&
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
    } else if (is_given(text, "text", &error) && read_options(options, &chosen, &error) &&
               tr_open_map((tr_slice){text, length}, TR_FOR_A_GAME, NULL, &map, &error)) {
        return start_on(&map, &chosen, problem);
    }
    fail_with(&error, problem);
    return NULL;
}

void tr_game_free(tr_game *game)
{
    if (game != NULL) {
        tr_text_free(&game->sentence);
        tr_match_free(game->referee.match);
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
    if (!is_given(game, "game", &error) || !is_given(action, "action", &error) ||
        !tr_read_action(tr_without_comment(without_line_end(action)), &read, &error)) {
        return fail_with(&error, problem);
    }
    tr_history *history = &game->referee.match->history;
    const bool was_over = history->now.winner != TR_STILL_PLAYING;
    tr_outcome outcome;
    if (!tr_referee_play(&game->referee, read, &outcome)) {
        (void)TR_OUT_OF_MEMORY(&error);
        return fail_with(&error, problem);
    }
    if (result != NULL) {
        tr_text_clear(&game->sentence);
        tr_narrate(&game->sentence, &history->now, &outcome);
        if (game->sentence.failed) {
            tr_text_free(&game->sentence);
            tr_referee_rewind(&game->referee, history->played - (was_over ? 0 : 1));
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
    return true;
}

int tr_game_player(const tr_game *game)
{
    return game != NULL ? (int)state_of(game)->player + 1 : 0;
}

int tr_game_winner(const tr_game *game)
{
    if (game == NULL) {
        return TR_GAME_MISSING;
    }
    const int32_t winner = state_of(game)->winner;
    if (winner == TR_STILL_PLAYING) {
        return TR_GAME_GOES_ON;
    }
    return winner == TR_DRAW ? TR_GAME_DRAWN : (int)winner + 1;
}

bool tr_game_get_tank(const tr_game *game, int index, tr_game_tank *tank)
{
    if (game == NULL || tank == NULL || index < 0 || index >= tr_tank_count(state_of(game))) {
        return false;
    }
    const tr_tank *own = &state_of(game)->tanks[index];
    *tank = (tr_game_tank){.player = (int)tr_player_of(state_of(game), index) + 1,
                           .number = (int)tr_tank_number(&game->referee.match->map, index),
                           .x = tr_in_units(own->hull.x0),
                           .y = tr_in_units(own->hull.y0),
                           .width = tr_in_units(own->hull.x1 - own->hull.x0),
                           .height = tr_in_units(own->hull.y1 - own->hull.y0),
                           .cannon = (double)tr_reduced(own->cannon) / TR_DEGREE,
                           .armour = (int)own->armour};
    return true;
}

bool tr_game_get_wall(const tr_game *game, int index, tr_game_wall *wall)
{
    const tr_arena *arena = game != NULL ? tr_standing_walls(state_of(game)->walls) : NULL;
    if (arena == NULL || wall == NULL || index < 0 || index >= arena->wall_count) {
        return false;
    }
    const tr_real_box box = tr_real_box_of(arena->walls[index]);
    *wall = (tr_game_wall){(int)tr_wall_number(arena, index) + 1,
                           box.x0,
                           box.y0,
                           box.x1,
                           box.y1,
                           tr_is_solid(&game->referee.match->map, arena, index)};
    return true;
}

bool tr_game_get_barrel(const tr_game *game, int index, tr_game_barrel *barrel)
{
    if (game == NULL || barrel == NULL || index < 0 || index >= state_of(game)->barrel_count) {
        return false;
    }
    const tr_box box = tr_barrel_box(state_of(game), index);
    *barrel = (tr_game_barrel){tr_in_units(box.x0), tr_in_units(box.y0),
                               tr_in_units(box.x1 - box.x0), !tr_has_barrel(state_of(game), index)};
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
    if (!is_given(game, "game", &error) || !is_given(end, "end", &error)) {
        return fail_with(&error, problem);
    }
    const tr_arena *arena = tr_standing_walls(state_of(game)->walls);
    if (!aim(arena, (tr_real_point){x, y}, angle, &ray, &error)) {
        return fail_with(&error, problem);
    }
    const tr_hit hit = tr_cast(arena, &ray, NULL);
    const tr_real_point point = tr_real_point_at(&ray, hit.time);
    *end = (tr_game_ray_end){
        point.x, point.y, tr_distance_at(&ray, hit.time),
        hit.obstacle.kind == TR_WALL ? (int)tr_wall_number(arena, hit.obstacle.index) + 1 : 0};
    return true;
}
