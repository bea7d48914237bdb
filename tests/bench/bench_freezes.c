/*
 * The longest that the play screen answers no key, in CPU time: while a game is opened, a frame of
 * the aiming prompt is worked out and drawn, or an action is played.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/embedded.h"
#include "support/games.h"
#include "support/random_maps.h"
#include "support/stopwatch.h"
#include "ui/arena/sights.h"
#include "ui/screens/play/aim_picture.h"

enum {
    SIDE = TR_MAX_GRID_SIDE,
    USUAL_MILLISECONDS = 500,
    PILED_MILLISECONDS = 2000,
    AIMS = 8,
};

static void crowded_grid(tr_text *text, tr_random *random)
{
    add_random_grid(text, random, SIDE, 20);
    for (int32_t tank = 0; tank < TR_MAX_TANKS; tank++) {
        const int32_t player = tank / TR_MAX_TEAM;
        text->bytes[player / 2 * 255 * (SIDE + 1) + player % 2 * 240 + tank % TR_MAX_TEAM] =
            (char)('1' + player);
    }
}

static void scattered_walls(tr_text *text, tr_random *random)
{
    tr_text_add(text, "size 20 20\ntank 1 0.1 0.1\ntank 2 19.8 19.8\n");
    for (int wall = 0; wall < 2000; wall++) {
        const int x = 500 + tr_random_below(random, 18500);
        const int y = 500 + tr_random_below(random, 18500);
        const int width = 20 + tr_random_below(random, 400);
        tr_text_printf(text, "wall %de-3 %de-3 %de-3 %de-3\n", x, y, x + width, y + 440 - width);
    }
}

static void one_wall_repeated(tr_text *text, tr_random *random)
{
    (void)random;
    tr_text_add(text, "size 100 100\n");
    for (int wall = 0; wall < TR_MAX_WALLS; wall++) {
        tr_text_add(text, "wall 1 1 99 99\n");
    }
    for (int tank = 0; tank < TR_MAX_TANKS; tank++) {
        const int player = tank / TR_MAX_TEAM;
        tr_text_printf(text, "tank %d %de-1 %de-1\n", player + 1,
                       player % 2 * 979 + 1 + 2 * (tank % TR_MAX_TEAM), player / 2 * 996 + 1);
    }
}

/* One cell of the index holds most of the walls, and a burst reaches them all. */
static void village(tr_text *text, tr_random *random)
{
    tr_text_add(text, "size 1000 1000\ntank 1 0.1 0.1\ntank 2 3.6 3.6\n");
    for (int wall = 0; wall < TR_MAX_WALLS; wall++) {
        const int x = 500 + tr_random_below(random, 2900);
        const int y = 500 + tr_random_below(random, 2900);
        tr_text_printf(text, "wall %de-3 %de-3 %de-3 %de-3\n", x, y, x + 5, y + 5);
    }
}

/* On the maps below, a shot straight up runs along x = 500.5, and touches every wall. */
#define TANKS_BESIDE_A_PILE "size 1000 1000\ntank 1 500.45 0\ntank 2 0 0\n"

static void shared_face(tr_text *text, tr_random *random)
{
    (void)random;
    tr_text_add(text, TANKS_BESIDE_A_PILE);
    for (int wall = 0; wall < TR_MAX_WALLS; wall++) {
        tr_text_printf(text, "wall 500.5 %de-3 501 800 height=900\n", 20000 + wall);
    }
}

static void faces_on_both_sides(tr_text *text, tr_random *random)
{
    tr_text_add(text, TANKS_BESIDE_A_PILE);
    for (int wall = 0; wall < TR_MAX_WALLS; wall++) {
        const int stretch = tr_random_below(random, 20);
        const int y = 20000 + 100 * stretch + tr_random_below(random, 90);
        const int x = stretch % 2 == 0 ? 500400 : 500500;
        tr_text_printf(text, "wall %de-3 %de-3 %de-3 %de-3 height=900\n", x, y, x + 100, y + 5);
    }
}

/* Each wall makes a seam that is a little nearer than the last. */
static void receding_seam(tr_text *text, tr_random *random)
{
    (void)random;
    tr_text_add(text, TANKS_BESIDE_A_PILE);
    for (int wall = 1; wall < TR_MAX_WALLS; wall++) {
        tr_text_printf(text, "wall 500.5 %de-3 501 800 height=900\n", 90000 - wall);
    }
    tr_text_add(text, "wall 500 10 500.5 800 height=900\n");
}

static const struct {
    const char *title;
    void (*write)(tr_text *text, tr_random *random);
    int limit;
} maps[] = {
    {"256x256, 32 tanks", crowded_grid, USUAL_MILLISECONDS},
    {"2,000 scattered walls", scattered_walls, USUAL_MILLISECONDS},
    {"one wall 65,536 times, 32 tanks", one_wall_repeated, PILED_MILLISECONDS},
    {"65,536 tiny walls, packed", village, PILED_MILLISECONDS},
    {"65,536 walls that share a face", shared_face, PILED_MILLISECONDS},
    {"65,536 on both sides of a line", faces_on_both_sides, PILED_MILLISECONDS},
    {"65,536 walls along a seam", receding_seam, PILED_MILLISECONDS},
};

/* They fan out over a quarter turn from straight up; lobs are long and short by turns. */
static tr_action nth_aim(const tr_match *match, tr_action_kind kind, int n)
{
    const tr_length distance = n % 2 == 0 ? tr_share_of(&match->map, 300) : TR_UNIT / 5;
    return (tr_action){.kind = kind,
                       .angle = (360 - 90 * n / AIMS) * TR_DEGREE,
                       .distance = kind == TR_LOB ? distance : 0};
}

static double slowest_aiming_frame(const tr_match *match, tr_action_kind kind)
{
    board shown;
    board_init(&shown, match);
    double slowest = 0;
    for (int i = 0; i < AIMS; i++) {
        const aim aiming = {.shown = &shown, .action = nth_aim(match, kind, i)};
        const double start = cpu_seconds();
        canvas_begin(80, 24, (abilities){.glyphs = GLYPHS_ALL, .colours = 256});
        draw_aim(&aiming);
        slowest = fmax(slowest, cpu_seconds() - start);
    }
    board_free(&shown);
    return slowest;
}

static double slowest_action(const tr_match *match, tr_action_kind kind)
{
    double slowest = 0;
    for (int i = 0; i < AIMS; i++) {
        tr_state state = match->history.now;
        tr_outcome outcome;
        const double start = cpu_seconds();
        tr_apply(&state, nth_aim(match, kind, i), &outcome, NULL);
        slowest = fmax(slowest, cpu_seconds() - start);
    }
    return slowest;
}

static bool report(double seconds, int limit)
{
    const bool met = seconds * 1e3 <= limit;
    printf(" %8.0f ms%c", seconds * 1e3, met ? ' ' : '!');
    return met;
}

static bool measure(const char *title, const char *map_text, int limit)
{
    static const char *const presets[] = {"tactics", "brawl"};
    bool met = true;
    for (int preset = 0; preset < TR_COUNT_OF(presets); preset++) {
        const double start = cpu_seconds();
        tr_match *match = make_match(map_text, presets[preset]);
        printf("%-32s %-8s", title, presets[preset]);
        met &= report(cpu_seconds() - start, limit);
        met &= report(slowest_aiming_frame(match, TR_FIRE), limit);
        met &= report(slowest_aiming_frame(match, TR_LOB), limit);
        met &= report(slowest_action(match, TR_UP), limit);
        met &= report(slowest_action(match, TR_FIRE), limit);
        met &= report(slowest_action(match, TR_LOB), limit);
        printf("\n");
        tr_match_free(match);
    }
    return met;
}

int main(void)
{
    printf("%-41s %11s %12s %12s %12s %12s %12s\n", "map and rules", "open", "aim a shot",
           "aim a lob", "step", "shot", "lob");
    bool met = true;
    for (const tr_embedded *map = tr_embedded_maps; map->name != NULL; map++) {
        met &= measure(map->name, map->name, USUAL_MILLISECONDS);
    }
    for (int i = 0; i < TR_COUNT_OF(maps); i++) {
        tr_random random = tr_random_stream(3, (uint64_t)i);
        tr_text text = {0};
        maps[i].write(&text, &random);
        met &= measure(maps[i].title, tr_text_string(&text), maps[i].limit);
        tr_text_free(&text);
    }
    printf("Target: %d ms, or %d ms with 65,536 walls. %s\n", USUAL_MILLISECONDS,
           PILED_MILLISECONDS, met ? "All met." : "A ! marks a miss.");
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
