/* A map: the arena, and what stands in it when a game begins. Players count from 0 in the code. */
#ifndef TR_CORE_GAME_MAP_H
#define TR_CORE_GAME_MAP_H

#include "core/collision/angle.h"
#include "core/collision/arena.h"
#include "core/game/rules.h"

enum {
    TR_MAX_PLAYERS = 4,
    TR_MAX_TEAM = 8,
    TR_MAX_TANKS = TR_MAX_PLAYERS * TR_MAX_TEAM,
    TR_MAX_WALLS = 65536,
    TR_MAX_SIDE = 1000 * TR_UNIT,
    TR_MAX_GRID_SIDE = 256,
    TR_MAX_ARMOUR = 99,
};

typedef enum {
    TR_USUAL_COLOUR, /* a plain wall, or a tank in its player's colour */
    TR_BLUE,
    TR_RED,
    TR_GREEN,
    TR_YELLOW,
    TR_CYAN,
    TR_MAGENTA,
    TR_ORANGE,
    TR_PURPLE,
    TR_BROWN,
    TR_GREY,
    TR_WHITE,
    TR_DARK_RED,
    TR_BRICK,
    TR_OLIVE,
    TR_TEAL,
    TR_COLOUR_COUNT,
} tr_colour;

typedef enum {
    TR_CRATE_SPEED,
    TR_CRATE_ARMOUR,
    TR_CRATE_RANGE,
    TR_CRATE_REPAIR,
    TR_CRATE_SHELLS,
    TR_CRATE_CREDITS,
    TR_CRATE_RANDOM, /* on a map only: the game picks one of the above */
    TR_CRATE_KIND_COUNT,
} tr_crate_kind;

extern const char *const tr_colour_names[TR_COLOUR_COUNT];
extern const char *const tr_crate_names[TR_CRATE_KIND_COUNT];

typedef struct {
    tr_length height; /* 0 leaves it to the rules */
    tr_colour colour;
    char letter; /* as a grid spelt it, else '\0' */
    bool solid;  /* it never breaks */
} tr_wall_style;

typedef struct {
    int32_t player;
    tr_box hull; /* whole hundredths, as is the step */
    tr_length step;
    tr_angle cannon;
    tr_length cannon_width, cannon_length;
    tr_colour colour;
    bool has_class;
    tr_class class;
    int32_t armour; /* 0 leaves it to the rules */
    int32_t range;  /* a share of the longer side, in thousandths; 0 leaves it to the rules */
} tr_tank_plan;

typedef struct {
    tr_crate_kind kind;
    tr_box box;
} tr_crate_plan;

/* Start from {0}, fill it in, call tr_map_finish, and end with tr_map_free. It may be moved. */
typedef struct {
    char name[96];         /* a user's text: UTF-8 perhaps, printable perhaps */
    char description[200]; /* likewise */
    char note[800];        /* what the reader decided or added, to tell the players; or "" */
    tr_length width, height;
    bool is_grid;     /* then each wall is one cell, 1 x 1, in reading order */
    bool is_imported; /* read from another program's file, which must not be saved over */
    tr_rule_changes rules;

    tr_box *walls;
    tr_wall_style *wall_styles;
    int32_t wall_count, wall_capacity, style_capacity;
    tr_crate_plan *crates;
    int32_t crate_count, crate_capacity;
    tr_tank_plan tanks[TR_MAX_TANKS];
    int32_t tank_count;
    tr_box barrels[TR_MAX_BARRELS]; /* each of a crate's size */
    int32_t barrel_count;

    tr_arena arena; /* made by tr_map_finish. In a game, walls may fall: see tr_standing_walls */
} tr_map;

/* The default tank with its lower-left corner at `position`, and the one for a grid's cell. */
tr_tank_plan tr_default_tank(int32_t player, tr_point position);
tr_tank_plan tr_grid_tank(int32_t player, tr_point cell_corner);

/* False if memory runs out. */
bool tr_map_add_wall(tr_map *map, tr_box box, tr_wall_style style);
bool tr_map_add_crate(tr_map *map, tr_crate_plan crate);

/* The box of a crate or a barrel: a square as wide as the first tank's shorter side. */
tr_box tr_crate_box(const tr_map *map, tr_point lower_left);

/* Indexes the walls. Call it again after any change to them. False if memory runs out. */
bool tr_map_finish(tr_map *map);

/* An unfinished copy, with the tanks and barrels but no walls or crates. */
tr_map tr_map_without_lists(const tr_map *map);

bool tr_map_copy(tr_map *copy, const tr_map *map);
void tr_map_free(tr_map *map);

int32_t tr_team_size(const tr_map *map, int32_t player);
int32_t tr_count_players(const tr_map *map); /* those that have a tank */

/* The first player who has a tank, going round from `player`. */
int32_t tr_player_from(const tr_map *map, int32_t player);

/* Which of its player's tanks this is, from 1, in the map's order; and back, or -1 if none. */
int32_t tr_tank_number(const tr_map *map, int32_t tank);
int32_t tr_tank_numbered(const tr_map *map, int32_t player, int32_t number);

/* The length of a share, in thousandths, of the longer side. At least 1. */
tr_length tr_share_of(const tr_map *map, int32_t share);

#endif
