/* A mission: a map with a few more lines, which player 1 has to win. */
#ifndef TR_CORE_MISSIONS_MISSION_H
#define TR_CORE_MISSIONS_MISSION_H

#include "base/slice.h"
#include "core/game/match.h"

enum {
    TR_MISSION_VERSION = 1,
    TR_MOST_STARS = 3,
    TR_MISSION_TEXT_BYTES = 600,
    TR_NO_MISSION = -1,
};

typedef enum {
    TR_PUZZLE, /* one turn, against tanks that stand still */
    TR_BATTLE, /* a brawl against the computer */
    TR_MISSION_KIND_COUNT,
} tr_mission_kind;

extern const char *const tr_mission_kind_names[TR_MISSION_KIND_COUNT];

/* End with tr_mission_free. It may be moved. */
typedef struct {
    char name[48]; /* one word; "" for a file's */
    tr_map map;    /* its name is the mission's title */
    char brief[TR_MISSION_TEXT_BYTES], hint[TR_MISSION_TEXT_BYTES];
    tr_mission_kind kind;
    tr_physics physics;
    tr_level opponent;
    int32_t par;      /* a puzzle's, in credits; 0 until it is known */
    int32_t par_line; /* where the file states it, or 0 */
} tr_mission;

/* On an error there is nothing to free. */
bool tr_read_mission(tr_slice bytes, tr_mission *mission, tr_error *error);
void tr_mission_free(tr_mission *mission);

/* Its name, or else its title. */
const char *tr_name_of_mission(const tr_mission *mission);

/* The same game every time. NULL on an error; else end with tr_match_free. */
tr_match *tr_start_mission(const tr_mission *mission, tr_error *error);

/* What the actions played so far have cost. */
int32_t tr_credits_spent(const tr_history *history);

/* Of player 1's tanks together. */
int32_t tr_armour_left(const tr_state *state);

/* For the game as it stands: 0 unless it is won. */
int tr_stars_earned(const tr_mission *mission, const tr_history *history);

/* The armour that a battle which starts with `armour` must end with, for two or three stars. */
int32_t tr_armour_for_stars(int32_t armour, int stars);

/* The built-in missions, in rising order. They are loaded in the language in use. */
int tr_built_in_mission_count(void);
const char *tr_built_in_mission_name(int index);
const char *tr_chapter_of_mission(int index);
bool tr_begins_chapter(int index);
int tr_find_built_in_mission(tr_slice name); /* or TR_NO_MISSION */
bool tr_load_built_in_mission(int index, tr_mission *mission, tr_error *error);

#endif
