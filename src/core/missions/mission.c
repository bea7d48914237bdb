/* Reading a mission, starting it, and giving stars for it. */
#include "core/missions/mission.h"

#include <stdio.h>
#include <string.h>

#include "base/embedded.h"
#include "base/escape.h"
#include "core/formats/map_text.h"
#include "core/formats/rule_text.h"

const char *const tr_mission_kind_names[TR_MISSION_KIND_COUNT] = {"puzzle", "battle"};

/* Reading */

static bool read_version(tr_keyword_reader *reader, void *field)
{
    (void)field;
    int32_t version = 0;
    if (!tr_is_word(tr_take_word(&reader->values), "mission")) {
        return TR_FAIL(reader->error, 0, _("a mission begins with 'tank-royale mission 1'"));
    }
    return tr_read_file_version(reader->values, "mission", TR_MISSION_VERSION, &version,
                                reader->error);
}

static bool read_title(tr_keyword_reader *reader, void *field)
{
    tr_map *map = field;
    tr_set_map_label(map->name, sizeof map->name, tr_trim(reader->values));
    return true;
}

static bool read_sentences(tr_keyword_reader *reader, void *field)
{
    const tr_slice text = tr_trim(reader->values);
    if (text.length >= TR_MISSION_TEXT_BYTES) {
        return TR_FAIL(reader->error, 0, _("this text is too long; the limit is %d bytes"),
                       TR_MISSION_TEXT_BYTES - 1);
    }
    tr_set_map_label(field, TR_MISSION_TEXT_BYTES, text);
    return true;
}

static bool read_kind(tr_keyword_reader *reader, void *field)
{
    int kind = 0;
    const bool is_read = tr_read_choice(tr_trim(reader->values), tr_mission_kind_names,
                                        TR_MISSION_KIND_COUNT, &kind, reader->error);
    *(tr_mission_kind *)field = (tr_mission_kind)kind;
    return is_read;
}

static bool read_physics(tr_keyword_reader *reader, void *field)
{
    return tr_read_physics(tr_trim(reader->values), field, reader->error);
}

static bool read_opponent(tr_keyword_reader *reader, void *field)
{
    int above_easy = 0;
    const bool is_read = tr_read_choice(tr_trim(reader->values), &tr_level_names[TR_EASY],
                                        TR_HARD - TR_EASY + 1, &above_easy, reader->error);
    *(tr_level *)field = (tr_level)(TR_EASY + above_easy);
    return is_read;
}

static bool read_par(tr_keyword_reader *reader, void *field)
{
    tr_mission *mission = field;
    const tr_slice text = tr_trim(reader->values);
    uint64_t par = 0;
    if (!tr_read_whole(text, &par) || par < 1 || par > 99) {
        return TR_FAIL(reader->error, 0, _("'%s' will not do; give a whole number from %d to %d"),
                       tr_excerpt(text).text, 1, 99);
    }
    mission->par = (int32_t)par;
    mission->par_line = reader->line;
    return true;
}

enum {
    VALUE = TR_ONCE | TR_NEEDS_VALUE,
    TEXT = VALUE | TR_FREE_TEXT,
};

static const tr_keyword keywords[] = {
    {"tank-royale", read_version, TR_ONCE, 0},
    {"title", read_title, TEXT | TR_REQUIRED, offsetof(tr_mission, map)},
    {"brief", read_sentences, TEXT | TR_REQUIRED, offsetof(tr_mission, brief)},
    {"hint", read_sentences, TEXT, offsetof(tr_mission, hint)},
    {"kind", read_kind, VALUE, offsetof(tr_mission, kind)},
    {"physics", read_physics, VALUE, offsetof(tr_mission, physics)},
    {"opponent", read_opponent, VALUE, offsetof(tr_mission, opponent)},
    {"par", read_par, VALUE, 0},
};

static bool check_lines(const tr_keyword_table *table, tr_error *error)
{
    if (table->line_of[0] == 0) {
        return TR_FAIL(error, 1, _("a mission begins with 'tank-royale mission 1'"));
    }
    const char *missing = tr_missing_keyword(table);
    return missing == NULL || TR_FAIL(error, 0, _("a mission needs a '%s' line"), missing);
}

/* A par holds only if the puzzle is the same whatever the seed. */
static bool check_puzzle(const tr_state *first, tr_error *error)
{
    const tr_map *map = first->setup->map;
    if (first->credits[0] == 0) {
        return TR_FAIL(error, 0, _("a puzzle needs credits; add a line such as 'rule credits=6'"));
    }
    if (first->crates_drawn > 0 || first->barrel_count > map->barrel_count) {
        return TR_FAIL(error, 0,
                       _("a puzzle leaves nothing to chance; place each barrel and crate yourself, "
                         "and give each crate its kind"));
    }
    return true;
}

static bool check_game(const tr_mission *mission, tr_error *error)
{
    tr_match *match = tr_start_mission(mission, error);
    const bool is_sound =
        match != NULL && (mission->kind == TR_BATTLE || check_puzzle(&match->history.now, error));
    tr_match_free(match);
    return is_sound;
}

bool tr_read_mission(tr_slice bytes, tr_mission *mission, tr_error *error)
{
    *mission = (tr_mission){.opponent = TR_NORMAL};
    tr_keyword_table table = {.rows = keywords, .count = TR_COUNT_OF(keywords), .target = mission};
    if (!tr_read_map_with(bytes, &table, &mission->map, error)) {
        return false;
    }
    if (mission->kind == TR_BATTLE) {
        tr_give_brawl_rules(&mission->map);
    }
    if (!check_lines(&table, error) || !check_game(mission, error)) {
        tr_mission_free(mission);
        return false;
    }
    return true;
}

void tr_mission_free(tr_mission *mission)
{
    tr_map_free(&mission->map);
}

const char *tr_name_of_mission(const tr_mission *mission)
{
    return mission->name[0] != '\0' ? mission->name : mission->map.name;
}

/* Playing */

tr_match *tr_start_mission(const tr_mission *mission, tr_error *error)
{
    tr_options options = {.physics = mission->physics};
    for (int32_t player = 1; player < TR_MAX_PLAYERS; player++) {
        options.seats[player] = mission->opponent;
    }
    return tr_match_new(&mission->map, &options, error);
}

/* A crate may give credits, so what is left does not show it. */
int32_t tr_credits_spent(const tr_history *history)
{
    tr_state state = tr_history_state(history, 0);
    int32_t spent = 0;
    for (int32_t i = 0; i < history->played; i++) {
        tr_outcome outcome;
        tr_apply(&state, history->entries[i].action, &outcome, NULL);
        spent += tr_changed_nothing(outcome.result) ? 0 : outcome.cost;
    }
    return spent;
}

int32_t tr_armour_left(const tr_state *state)
{
    int32_t armour = 0;
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        armour += tr_player_of(state, tank) == 0 ? state->tanks[tank].armour : 0;
    }
    return armour;
}

/* More than a third, and more than two thirds. */
int32_t tr_armour_for_stars(int32_t armour, int stars)
{
    return armour * (stars - 1) / TR_MOST_STARS + 1;
}

int tr_stars_earned(const tr_mission *mission, const tr_history *history)
{
    if (history->now.winner != 0) {
        return 0;
    }
    if (mission->kind == TR_PUZZLE) {
        const int32_t over_par = tr_credits_spent(history) - mission->par;
        return tr_clamp(TR_MOST_STARS - over_par, 1, TR_MOST_STARS);
    }
    const tr_state first = tr_history_state(history, 0);
    int stars = TR_MOST_STARS;
    while (tr_armour_left(&history->now) < tr_armour_for_stars(tr_armour_left(&first), stars)) {
        stars--;
    }
    return stars;
}

/* The built-in ones. A file such as 23-fuse.mission is the third of the second chapter. */

int tr_built_in_mission_count(void)
{
    int count = 0;
    while (tr_embedded_missions[count].name != NULL) {
        count++;
    }
    return count;
}

const char *tr_built_in_mission_name(int index)
{
    return strchr(tr_embedded_missions[index].name, '-') + 1;
}

const char *tr_chapter_of_mission(int index)
{
    /* TRANSLATORS: chapters of missions, in 20 columns. */
    static const char *const chapters[] = {N_("Angles"), N_("Chain reactions"),
                                           N_("Break the physics"), N_("Battles")};
    return _(chapters[tr_embedded_missions[index].name[0] - '1']);
}

bool tr_begins_chapter(int index)
{
    return index == 0 ||
           tr_embedded_missions[index].name[0] != tr_embedded_missions[index - 1].name[0];
}

int tr_find_built_in_mission(tr_slice name)
{
    for (int i = 0; tr_embedded_missions[i].name != NULL; i++) {
        if (tr_is_word(name, tr_built_in_mission_name(i))) {
            return i;
        }
    }
    return TR_NO_MISSION;
}

static void translate(char *text, size_t size)
{
    const char *translated = _(text);
    if (translated != text) {
        tr_set_map_label(text, size, tr_slice_of(translated));
    }
}

bool tr_load_built_in_mission(int index, tr_mission *mission, tr_error *error)
{
    if (!tr_read_mission(tr_embedded_missions[index].text, mission, error)) {
        return false;
    }
    snprintf(mission->name, sizeof mission->name, "%s", tr_built_in_mission_name(index));
    translate(mission->map.name, sizeof mission->map.name);
    translate(mission->brief, sizeof mission->brief);
    translate(mission->hint, sizeof mission->hint);
    return true;
}
