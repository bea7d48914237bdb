/*
 * Tank Royale's rules and collision logic, for your own programs.
 *
 * Lengths are in the map's units, with x running right and y up from the arena's lower left.
 * Angles are degrees anticlockwise from straight up: 0 up, 90 left, 180 down, -90 right.
 * Players are numbered from 1.
 *
 * A NULL that a comment does not allow is a failure like any other, and never a crash.
 *
 * Nothing here reads a file or a clock, prints or exits, and games share nothing, so different
 * threads may use different games. What this header declares will keep working in later versions.
 */
#ifndef TANKROYALE_TANKROYALE_H
#define TANKROYALE_TANKROYALE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, such as "2.0.0". */
const char *tr_version(void);

/* Why a call failed. Wherever one is asked for, NULL will do. */
typedef struct tr_problem {
    int line;          /* of the map's text, from 1; or 0 if no one line is at fault */
    char message[400]; /* what is wrong, and what would be right */
} tr_problem;

typedef struct tr_game tr_game;

/*
 * Starts a game on a built-in map: "classic", or any other that `tank-royale map list` names.
 * Returns NULL on failure; otherwise end with tr_game_free.
 *
 * `options` is NULL, or NAME=VALUE words separated by spaces, as in "physics=textbook first=2":
 *
 *     physics   exact (the default) or textbook
 *     rules     classic, tactics or brawl (the default is the map's own)
 *     seed      from 0 (the default) to 2^64 - 1
 *     first     the player who moves first (the default is the lowest that has a tank)
 *
 * or any rule that `tank-royale help rules` lists, such as ricochet=2.
 */
tr_game *tr_game_from_name(const char *name, const char *options, tr_problem *problem);

/*
 * The same for the `length` bytes of a map file, in any of its spellings or of a kind that
 * `tank-royale map import` reads unaided. They are not kept.
 */
tr_game *tr_game_from_text(const char *text, size_t length, const char *options,
                           tr_problem *problem);

/* `game` may be NULL. */
void tr_game_free(tr_game *game);

typedef struct tr_game_result {
    int turn;   /* from 1, counting all players' turns */
    int player; /* who acted */

    /* "moved", "blocked", "rammed", "hit", "miss", "chosen", "ended", "refused", "resigned",
     * "offered", "drawn" or "declined". */
    const char *word;

    /* After a shot, where it ended. Otherwise the lower-left corner of the tank that acted. */
    double x, y;

    /* What happened, in plain words. It is valid until this game is next played or freed. */
    const char *sentence;
} tr_game_result;

/*
 * Plays an action for the player whose turn it is: "up", "down", "left", "right", "fire ANGLE",
 * "lob ANGLE DISTANCE", "tank N", "end", "resign", "draw" or "decline". `result` may be NULL. After
 * "draw" each other player in turn answers with "draw" or "decline".
 *
 * Returns false, and changes nothing, if the text is no action or memory runs out. An action that
 * is blocked, or that the rules refuse (as they do any after the game's end), is no failure: the
 * result says so, nothing changes, and the same player goes again.
 */
bool tr_game_play(tr_game *game, const char *action, tr_game_result *result, tr_problem *problem);

/* Whose turn it is, or who must answer an offer; once the game is over, who acted last. 0 for NULL.
 */
int tr_game_player(const tr_game *game);

enum {
    TR_GAME_MISSING = -2, /* the game is NULL */
    TR_GAME_GOES_ON = -1,
    TR_GAME_DRAWN = 0
};

/* The player who won, or one of the three above. */
int tr_game_winner(const tr_game *game);

typedef struct tr_game_tank {
    int player;
    int number;  /* among its player's tanks, from 1: the N of "tank N" */
    double x, y; /* the hull's lower-left corner */
    double width, height;
    double cannon; /* from 0 up to 360 */
    int armour;    /* the hits that it can still take; 0 once destroyed */
} tr_game_tank;

/* Describes a tank, counting from 0 in the map's order. Returns false if there is no such one. */
bool tr_game_get_tank(const tr_game *game, int index, tr_game_tank *tank);

typedef struct tr_game_wall {
    int number; /* from 1, in the map's order; the pieces of a broken wall share it */
    double x0, y0, x1, y1;
    bool solid; /* it never breaks */
} tr_game_wall;

/* Describes a wall, or a piece of one, that stands now, counting from 0. False past the last. */
bool tr_game_get_wall(const tr_game *game, int index, tr_game_wall *wall);

typedef struct tr_game_barrel {
    double x, y; /* its lower-left corner */
    double side;
    bool gone; /* it has gone off */
} tr_game_barrel;

/* Describes one of the barrels that the game began with, counting from 0. False past the last. */
bool tr_game_get_barrel(const tr_game *game, int index, tr_game_barrel *barrel);

typedef struct tr_game_ray_end {
    double x, y;
    double distance;
    int wall; /* from 1, in the map's order; or 0 for the arena's edge */
} tr_game_ray_end;

/*
 * Casts a ray against the walls that stand, by exact physics whatever the game's own. Tanks and
 * barrels are not in its way. It may slide along a face or graze a lone corner, but not pass
 * between walls that touch. The start is rounded to 0.001, and the angle to 0.01 degree.
 *
 * Returns false if the start is outside the arena or inside a wall, or the angle is not from
 * -3600 to 3600.
 */
bool tr_game_cast(const tr_game *game, double x, double y, double angle, tr_game_ray_end *end,
                  tr_problem *problem);

#ifdef __cplusplus
}
#endif

#endif
