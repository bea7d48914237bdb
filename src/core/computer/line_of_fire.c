/* Finding lines of fire, and caching them. */
#include "core/computer/line_of_fire.h"

#include <stdlib.h>
#include <string.h>

#include "core/computer/aim.h"
#include "core/computer/ray_fan.h"
#include "core/game/random.h"
#include "core/game/rules/burst.h"
#include "core/game/rules/lob.h"
#include "core/game/shot.h"

enum {
    MEMO_SIZE = 1 << 18,
    MOST_FANS = 512,
    FAN_SLOTS = 2 * MOST_FANS,

    /* The work of a cast besides testing its walls, and about how many casts each answer takes. */
    WORK_OF_A_CAST = 8,
    CASTS_FOR_A_SIGHT = 6,
    CASTS_FOR_A_BANK = 24, /* many answers share one fan */
    CASTS_FOR_A_STEPPED_RAY = 16,

    /* More than a caller runs over by, unless each cast tests thousands of walls. */
    MOST_OVERRUN = 2000000,

    TEXTBOOK_MARKS = 4, /* along each side of the target */
    LOB_TRIES = 3,
};

typedef struct {
    uint64_t key;
    tr_line line;
    int32_t work;
} memo;

struct tr_line_cache {
    const tr_setup *setup;
    int64_t work_left;
    tr_state trial;       /* for trying shots: tank 0 shoots at tank 1, and there are no others */
    tr_setup trial_setup; /* in which walls take no further damage */
    memo memos[MEMO_SIZE];

    struct {
        uint64_t key;
        const tr_ray_fan *fan;
    } fan_slots[FAN_SLOTS];
    tr_ray_fan fans[MOST_FANS];
    int32_t fan_count;
};

tr_line_cache *tr_line_cache_new(const tr_setup *setup)
{
    tr_line_cache *lines = calloc(1, sizeof *lines);
    if (lines != NULL) {
        lines->setup = setup;
        lines->trial_setup = *setup;
        lines->trial_setup.rules.value[TR_RULE_COVER] = 0;
        lines->trial.setup = &lines->trial_setup;
        lines->work_left = INT64_MAX;
    }
    return lines;
}

void tr_line_cache_free(tr_line_cache *lines)
{
    free(lines);
}

void tr_use_walls_of(tr_line_cache *lines, const tr_state *state)
{
    lines->trial.walls = state->walls;
}

void tr_count_work(tr_line_cache *lines, int32_t work)
{
    lines->work_left -= work;
}

void tr_allow_work(tr_line_cache *lines, int64_t work)
{
    lines->work_left = work;
}

int64_t tr_work_left(const tr_line_cache *lines)
{
    return lines->work_left;
}

bool tr_is_out_of_work(const tr_line_cache *lines)
{
    return lines->work_left <= 0;
}

static uint64_t key_of(uint64_t key, tr_box box)
{
    key = tr_mix(key ^ ((uint64_t)(uint32_t)box.x0 << 32 | (uint32_t)box.y0));
    return tr_mix(key ^ ((uint64_t)(uint32_t)box.x1 << 32 | (uint32_t)box.y1));
}

/* A ray across `region` visits about one row's worth of its cells. */
static int32_t work_of_cast(const tr_arena *arena, tr_box region)
{
    const tr_length across = tr_min(region.x1 - region.x0, region.y1 - region.y0);
    const int32_t rows = arena->wall_count <= TR_FEW_WALLS ? 1 : 1 + across / arena->cell_size;
    return WORK_OF_A_CAST + tr_cost_near(arena, region) / rows;
}

/* The line, if the shot that it stands for gets to `target` past the walls. */
static tr_line exact_line(const tr_arena *arena, tr_box hull, tr_box target, tr_angle angle)
{
    const tr_ray ray = tr_aim_ray(hull, angle, NULL);
    const tr_crossing crossing = tr_slab_test(&ray, target);
    if (crossing.contact != TR_PIERCES || crossing.enter >= tr_cast(arena, &ray, NULL).time) {
        return (tr_line){0};
    }
    return (tr_line){true, false, angle, tr_length_flown(&ray, crossing.enter) + 1};
}

static memo find_exact(const tr_line_cache *lines, tr_box hull, tr_box target)
{
    const tr_arena *arena = tr_standing_walls(lines->trial.walls);
    memo found = {.line = exact_line(arena, hull, target, tr_angle_towards(hull, target)),
                  .work = work_of_cast(arena, tr_bounding_box(hull, target))};
    found.line.obvious = found.line.exists;
    if (!found.line.exists) {
        const tr_sight sight = {.arena = arena, .hull = hull, .target = target};
        const int32_t most_casts = MOST_OVERRUN / found.work;
        int64_t casts_left = most_casts;
        tr_angle angle = 0;
        if (tr_find_shot_within(&sight, &casts_left, &angle)) {
            found.line = exact_line(arena, hull, target, angle);
        }
        found.work *= tr_max(CASTS_FOR_A_SIGHT, most_casts - (int32_t)casts_left);
    }
    return found;
}

/* One exact cast, which under textbook physics stands in for the far slower stepped ray. */
static memo find_obvious(const tr_line_cache *lines, tr_box hull, tr_box target)
{
    const tr_arena *arena = tr_standing_walls(lines->trial.walls);
    const tr_box from =
        lines->setup->rules.physics == TR_EXACT ? hull : tr_box_at(tr_muzzle(hull, 0), 0, 0);
    memo found = {.line = exact_line(arena, from, target, tr_angle_towards(from, target)),
                  .work = work_of_cast(arena, tr_bounding_box(hull, target))};
    found.line.obvious = found.line.exists;
    return found;
}

static bool hits_in_trial(tr_line_cache *lines, tr_box hull, tr_box target, tr_action action)
{
    tr_tank *tanks = lines->trial.tanks;
    tanks[0] = (tr_tank){.hull = hull, .armour = 1};
    tanks[1] = (tr_tank){.hull = target, .armour = 1};
    tr_outcome outcome;
    outcome.action = action;
    outcome.tank = outcome.path_count = outcome.event_count = 0;
    outcome.player = outcome.broken_count = outcome.struck.count = 0;
    if (action.kind == TR_LOB) {
        tr_lob(&lines->trial, &outcome, NULL);
    } else {
        tr_fire(&lines->trial, &outcome, NULL);
    }
    return tanks[0].armour == 1 && tanks[1].armour == 0;
}

/* The middle of the target, then marks along its two diagonals, a little inside its corners. */
static tr_point mark_on(tr_box target, int32_t mark)
{
    if (mark == 0) {
        return tr_centre(target);
    }
    const tr_box core = tr_grown(target, -tr_min(target.x1 - target.x0, target.y1 - target.y0) / 8);
    const int32_t along = (mark - 1) % TEXTBOOK_MARKS;
    const int32_t up = mark <= TEXTBOOK_MARKS ? along : TEXTBOOK_MARKS - 1 - along;
    return (tr_point){core.x0 + (core.x1 - core.x0) * along / (TEXTBOOK_MARKS - 1),
                      core.y0 + (core.y1 - core.y0) * up / (TEXTBOOK_MARKS - 1)};
}

static memo find_textbook(tr_line_cache *lines, tr_box hull, tr_box target)
{
    const tr_arena *arena = tr_standing_walls(lines->trial.walls);
    const tr_point roof = tr_muzzle(hull, 0);
    memo found = {0};
    for (int32_t mark = 0;
         mark <= 2 * TEXTBOOK_MARKS && !found.line.exists && found.work < MOST_OVERRUN; mark++) {
        const tr_vector to = tr_vector_between(roof, mark_on(target, mark));
        const tr_action shot = {.kind = TR_FIRE, .angle = tr_bearing(to)};
        found.work += CASTS_FOR_A_STEPPED_RAY * work_of_cast(arena, hull);
        found.line = (tr_line){hits_in_trial(lines, hull, target, shot), mark == 0, shot.angle,
                               tr_length_of(to)};
    }
    return found;
}

/* A longer lob is higher over a wall before the target, so try the far side of it as well. */
static memo find_lob(tr_line_cache *lines, tr_box hull, tr_box target)
{
    const tr_angle angle = tr_angle_towards(hull, target);
    const tr_length middle =
        tr_length_of(tr_vector_between(tr_muzzle(hull, angle), tr_centre(target)));
    const tr_length slack =
        tr_min(target.x1 - target.x0, target.y1 - target.y0) / 2 + tr_shell_radius(lines->setup);
    memo found = {0};
    for (int32_t tries = 0; tries < LOB_TRIES && !found.line.exists; tries++) {
        const tr_length distance = tr_min(middle + slack * tries / LOB_TRIES, TR_MAX_COORDINATE);
        found.work += 2 * (WORK_OF_A_CAST + tr_cost_near(tr_standing_walls(lines->trial.walls),
                                                         tr_bounding_box(hull, target)));
        const tr_action lob = {.kind = TR_LOB, .angle = angle, .distance = tr_max(1, distance)};
        found.line = (tr_line){hits_in_trial(lines, hull, target, lob), false, angle, lob.distance};
    }
    return found;
}

static const tr_ray_fan *fan_from(tr_line_cache *lines, tr_box hull)
{
    if (lines->fan_count == MOST_FANS) {
        memset(lines->fan_slots, 0, sizeof lines->fan_slots);
        lines->fan_count = 0;
    }
    const uint64_t key = key_of(tr_walls_stamp(lines->trial.walls), hull);
    uint64_t slot = key % FAN_SLOTS;
    while (lines->fan_slots[slot].fan != NULL && lines->fan_slots[slot].key != key) {
        slot = (slot + 1) % FAN_SLOTS;
    }
    if (lines->fan_slots[slot].fan == NULL) {
        tr_ray_fan *fan = &lines->fans[lines->fan_count++];
        tr_cast_ray_fan(fan, lines->setup, tr_standing_walls(lines->trial.walls), hull);
        lines->fan_slots[slot].key = key;
        lines->fan_slots[slot].fan = fan;
    }
    return lines->fan_slots[slot].fan;
}

static memo find_bank(tr_line_cache *lines, tr_box hull, tr_box target)
{
    const tr_arena *arena = tr_standing_walls(lines->trial.walls);
    memo found = {.work = CASTS_FOR_A_BANK * work_of_cast(arena, tr_bounding_box(hull, target))};
    const tr_segment *segment =
        tr_segment_through(fan_from(lines, hull), target, &found.line.length);
    found.line.exists = segment != NULL;
    found.line.angle = segment != NULL ? segment->angle : 0;
    return found;
}

static memo find_line(tr_line_cache *lines, tr_flight flight, tr_box hull, tr_box target)
{
    if (flight == TR_OBVIOUS) {
        return find_obvious(lines, hull, target);
    }
    if (flight == TR_STRAIGHT) {
        return lines->setup->rules.physics == TR_EXACT ? find_exact(lines, hull, target)
                                                       : find_textbook(lines, hull, target);
    }
    return flight == TR_BANKED ? find_bank(lines, hull, target) : find_lob(lines, hull, target);
}

tr_line tr_line_of_fire(tr_line_cache *lines, tr_flight flight, const tr_tank *firer, tr_box hull,
                        tr_box target)
{
    const tr_length range = firer->range == TR_UNLIMITED_RANGE ? INT32_MAX : firer->range;
    lines->work_left--;
    if ((flight == TR_BANKED && tr_rule_value(lines->setup, TR_RULE_RICOCHET) == 0) ||
        (flight == TR_LOBBED && firer->shells == 0) || tr_gap_between(hull, target) >= range ||
        tr_overlap(hull, target) || lines->work_left < -MOST_OVERRUN) {
        return (tr_line){0};
    }
    const uint64_t key = key_of(
        key_of(tr_walls_stamp(lines->trial.walls) + tr_mix((uint64_t)flight + 1), hull), target);
    memo *known = &lines->memos[key % MEMO_SIZE];
    if (known->key != key) {
        *known = find_line(lines, flight, hull, target);
        known->key = key;
    }
    lines->work_left -= known->work;
    return known->line.exists && known->line.length <= range ? known->line : (tr_line){0};
}
