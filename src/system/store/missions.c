/* After its heading, the file of stars has a line for each mission that was won: NAME STARS. */
#include "system/store/missions.h"

#include <string.h>
#include <time.h>

#include "core/formats/map_text.h"
#include "core/formats/rule_text.h"
#include "core/missions/par.h"
#include "system/os/clock.h"
#include "system/os/files.h"
#include "system/store/state_file.h"

#define DAILY_FORMAT DAILY_MISSION "-%Y-%m-%d"

static const state_file stars_file = {"mission-stars", "tank-royale mission-stars 1", NULL};

uint64_t short_seed(void)
{
    return fresh_seed() % 1000000;
}

mission_name name_of_daily_puzzle(void)
{
    const time_t now = time(NULL);
    struct tm date;
    mission_name name = {""};
    (void)strftime(name.text, sizeof name.text, DAILY_FORMAT, gmtime_r(&now, &date));
    return name;
}

/* A bare word that names no file was more likely meant for a built-in mission. */
static bool load_file(const char *path, tr_mission *mission, tr_error *error)
{
    tr_text bytes = {0};
    const bool is_found = read_file(path, TR_MAX_MAP_BYTES, &bytes, error);
    const bool is_read = is_found && tr_read_mission(tr_text_slice(&bytes), mission, error);
    tr_text_free(&bytes);
    if (!is_found && strpbrk(path, "./") == NULL) {
        tr_error_set(error, 0, _("there is no such mission; 'tank-royale mission' lists them"));
    }
    return is_read;
}

bool load_mission(const char *name, uint64_t seed, tr_mission *mission, tr_error *error)
{
    const int built_in = tr_find_built_in_mission(tr_slice_of(name));
    if (built_in != TR_NO_MISSION) {
        return tr_load_built_in_mission(built_in, mission, error);
    }
    const mission_name today = name_of_daily_puzzle();
    struct tm date = {0};
    const char *end =
        strptime(strcmp(name, DAILY_MISSION) == 0 ? today.text : name, DAILY_FORMAT, &date);
    if (end != NULL && *end == '\0') {
        const int day = date.tm_mday;
        (void)timegm(&date); /* which carries 31 February into March */
        if (date.tm_mday != day) {
            return TR_FAIL(error, 0, _("there is no such date"));
        }
        return tr_daily_puzzle(date.tm_year + 1900, date.tm_mon + 1, date.tm_mday, mission, error);
    }
    tr_slice digits = tr_slice_of(name);
    if (strcmp(name, RANDOM_MISSION) == 0 ||
        (tr_take_prefix(&digits, RANDOM_MISSION "-") && tr_read_seed(digits, &seed, error))) {
        return tr_random_puzzle(seed, mission, error);
    }
    return load_file(name, mission, error);
}

static int stars_in(tr_slice line)
{
    uint64_t stars = 0;
    tr_take_word(&line);
    return tr_read_whole(tr_take_word(&line), &stars) && stars <= TR_MOST_STARS ? (int)stars : 0;
}

int best_stars(const char *name)
{
    tr_text line = {0};
    const int stars =
        read_state_line(&stars_file, name, &line) ? stars_in(tr_text_slice(&line)) : 0;
    tr_text_free(&line);
    return stars;
}

typedef struct {
    const char *name;
    int stars;
} result;

static void write_best(tr_text *text, tr_slice old, const void *context)
{
    const result *won = context;
    tr_text_printf(text, "%s %d\n", won->name, (int)tr_max(won->stars, stars_in(old)));
}

bool keep_stars(const char *name, int stars, tr_error *error)
{
    return update_state_line(&stars_file, name, write_best, &(result){name, stars}, error);
}
