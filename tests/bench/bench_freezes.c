/*
 * The longest that the play screen answers no key on the heaviest maps, in CPU time: while a game
 * is set up, a frame of the aiming prompt is worked out and drawn, or a lob is played.
 */
#include <stdio.h>
#include <stdlib.h>

#include "support/games.h"
#include "support/random_maps.h"
#include "support/stopwatch.h"
#include "ui/screens/play/aim_picture.h"
#include "ui/screens/play/sights.h"

enum {
    SIDE = TR_MAX_GRID_SIDE,
    TARGET_MILLISECONDS = 200,
    /* Tanks that all differ share no search, and miss the target. This keeps it from worsening. */
    UNSHARED_MILLISECONDS = 500,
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

static void open_plain(tr_text *text, tr_random *random)
{
    (void)random;
    tr_text_add(text, "size 1000 1000\n");
    for (int tank = 0; tank < TR_MAX_TANKS; tank++) {
        const int player = tank / TR_MAX_TEAM;
        tr_text_printf(text, "tank %d %d %d width=0.%02d\n", player + 1, 50 + player % 2 * 900,
                       150 + player / 2 * 600 + tank, 10 + tank);
    }
}

static void village(tr_text *text, tr_random *random)
{
    tr_text_add(text, "size 1000 1000\ntank 1 0.1 0.1\ntank 2 3.6 3.6\n");
    for (int wall = 0; wall < TR_MAX_WALLS; wall++) {
        const int x = 500 + tr_random_below(random, 2900);
        const int y = 500 + tr_random_below(random, 2900);
        tr_text_printf(text, "wall %de-3 %de-3 %de-3 %de-3\n", x, y, x + 5, y + 5);
    }
}

static const struct {
    const char *title;
    void (*write)(tr_text *text, tr_random *random);
    int set_up_limit;
} maps[] = {
    {"256x256, 32 tanks", crowded_grid, TARGET_MILLISECONDS},
    {"one wall 65,536 times, 32 tanks", one_wall_repeated, TARGET_MILLISECONDS},
    {"no wall, 32 sizes of tank", open_plain, UNSHARED_MILLISECONDS},
    {"65,536 crowded walls", village, TARGET_MILLISECONDS},
};

static double time_to_set_up(const tr_match *match)
{
    tr_setup setup;
    tr_error error;
    const double start = cpu_seconds();
    if (!tr_setup_init(&setup, &match->map, &match->setup.rules, 1, 0, &error)) {
        abort();
    }
    const double time = cpu_seconds() - start;
    tr_setup_free(&setup);
    return time;
}

/* They fan out over a quarter turn; lobs are long and short by turns. */
static tr_action nth_aim(const tr_match *match, tr_action_kind kind, int n)
{
    const tr_length distance = n % 2 == 0 ? tr_share_of(&match->map, 300) : TR_UNIT / 5;
    return (tr_action){.kind = kind,
                       .angle = (270 + 90 * n / AIMS) * TR_DEGREE,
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

static double slowest_lob(const tr_match *match)
{
    double slowest = 0;
    for (int i = 0; i < AIMS; i++) {
        tr_state state = match->history.now;
        tr_outcome outcome;
        const double start = cpu_seconds();
        tr_apply(&state, nth_aim(match, TR_LOB, i), &outcome, NULL);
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

int main(void)
{
    static const char *const presets[] = {"tactics", "brawl"};
    printf("%-41s %11s %12s %12s %12s\n", "map and rules", "set up", "aim a shot", "aim a lob",
           "lob");
    bool met = true;
    for (int i = 0; i < TR_COUNT_OF(maps); i++) {
        tr_random random = tr_random_stream(3, (uint64_t)i);
        tr_text text = {0};
        maps[i].write(&text, &random);
        for (int preset = 0; preset < TR_COUNT_OF(presets); preset++) {
            tr_match *match = make_match(tr_text_string(&text), presets[preset]);
            printf("%-32s %-8s", maps[i].title, presets[preset]);
            met &= report(time_to_set_up(match), maps[i].set_up_limit);
            met &= report(slowest_aiming_frame(match, TR_FIRE), TARGET_MILLISECONDS);
            met &= report(slowest_aiming_frame(match, TR_LOB), TARGET_MILLISECONDS);
            met &= report(slowest_lob(match), TARGET_MILLISECONDS);
            printf("\n");
            tr_match_free(match);
        }
        tr_text_free(&text);
    }
    printf("Target: %d ms, but %d ms to set up 32 sizes of tank. %s\n", TARGET_MILLISECONDS,
           UNSHARED_MILLISECONDS, met ? "All met." : "A ! marks a miss.");
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
