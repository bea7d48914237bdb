/* Finding a mission by its name, and keeping the stars that were won. */
#ifndef TR_SYSTEM_STORE_MISSIONS_H
#define TR_SYSTEM_STORE_MISSIONS_H

#include "core/missions/mission.h"

#define DAILY_MISSION "daily"
#define RANDOM_MISSION "random"

/*
 * `name` is a built-in one, daily, daily-2030-01-31, random, random-SEED, or a path. Plain random
 * goes by `seed`. On an error there is nothing to free.
 */
bool load_mission(const char *name, uint64_t seed, tr_mission *mission, tr_error *error);

/* For a random puzzle: few enough digits to tell a friend. */
uint64_t short_seed(void);

/* The name that today's puzzle has, by the date in UTC. */
typedef struct {
    char text[48];
} mission_name;

mission_name name_of_daily_puzzle(void);

/* The most that were ever won in the mission of that name. */
int best_stars(const char *name);
bool keep_stars(const char *name, int stars, tr_error *error);

#endif
