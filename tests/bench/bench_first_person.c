/*
 * A first-person frame at 160 x 50, in CPU time: turning by 5 degrees, casting the live ray,
 * drawing it all, and having curses write what changed.
 */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/games.h"
#include "support/random_maps.h"
#include "support/stopwatch.h"
#include "ui/base/display.h"
#include "ui/lab/parts.h"

/* Curses has a key_name of its own. */
#define key_name curses_key_name
#include <curses.h>

enum {
    COLUMNS = 160,
    ROWS = 50,
    FRAMES = 720,
    TARGET_MILLISECONDS = 5,
};

static int compare_times(const void *one, const void *other)
{
    const double a = *(const double *)one;
    const double b = *(const double *)other;
    return (a > b) - (a < b);
}

static bool measure(const char *name, const char *text)
{
    static double times[FRAMES];
    tr_map map = make_map(text);
    lab_state lab;
    if (!lab_open(&lab, &map, name, &(tr_options){0})) {
        return false;
    }
    lab.is_first_person = true;
    const painter picture = lab_picture(&lab);
    for (int frame = 0; frame < FRAMES; frame++) {
        const double start = cpu_seconds();
        explore(&lab, (keypress){.code = INPUT_LEFT});
        lab_refresh(&lab);
        display_begin_frame();
        picture.draw(picture.subject);
        display_show_frame(PALETTE_DARK);
        times[frame] = (cpu_seconds() - start) * 1000;
    }
    lab_close(&lab);
    tr_map_free(&map);
    qsort(times, FRAMES, sizeof *times, compare_times);
    const double slow = times[FRAMES * 99 / 100];
    printf("%-16s median %.2f ms, 99th percentile %.2f ms (target %d ms)\n", name,
           times[FRAMES / 2], slow, TARGET_MILLISECONDS);
    return slow < TARGET_MILLISECONDS;
}

int main(void)
{
    FILE *nowhere = fopen("/dev/null", "r+");
    unsetenv("NO_COLOR");
    if (nowhere == NULL || setlocale(LC_CTYPE, "C.UTF-8") == NULL ||
        newterm("xterm-256color", nowhere, nowhere) == NULL) {
        fputs("this needs the C.UTF-8 locale, and xterm-256color's description\n", stderr);
        return 1;
    }
    resize_term(ROWS, COLUMNS);
    display_open(false);

    tr_text grid = {0};
    tr_random random = tr_random_stream(1, 0);
    add_random_grid(&grid, &random, TR_MAX_GRID_SIDE, 20);
    grid.bytes[128 * (TR_MAX_GRID_SIDE + 1) + 128] = '1';
    grid.bytes[0] = '2';

    static const char *const names[] = {"classic", "courtyard", "citadel"};
    bool met = true;
    for (int i = 0; i < TR_COUNT_OF(names); i++) {
        met = measure(names[i], names[i]) && met;
    }
    met = measure("256 x 256 grid", tr_text_string(&grid)) && met;
    tr_text_free(&grid);
    endwin();
    return met ? 0 : 1;
}
