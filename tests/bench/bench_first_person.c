/*
 * A first-person frame at 160 x 50, in CPU time: turning by 5 degrees, casting the live ray,
 * drawing it all, and writing what changed.
 */
#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "support/games.h"
#include "support/random_maps.h"
#include "support/stopwatch.h"
#include "ui/screens/lab/actions.h"
#include "ui/screens/lab/lab.h"
#include "ui/term/display.h"
#include "ui/term/terminal.h"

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

static bool measure(FILE *report, const char *name, const char *text)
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
    fprintf(report, "%-16s median %.2f ms, 99th percentile %.2f ms (target %d ms)\n", name,
            times[FRAMES / 2], slow, TARGET_MILLISECONDS);
    return slow < TARGET_MILLISECONDS;
}

/* A pseudo-terminal gives the display its size. Nobody reads it, so frames then go to /dev/null. */
static bool open_display(void)
{
    const struct winsize size = {.ws_row = ROWS, .ws_col = COLUMNS};
    const int window = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name =
        window >= 0 && grantpt(window) == 0 && unlockpt(window) == 0 ? ptsname(window) : NULL;
    const int terminal = name != NULL ? open(name, O_RDWR | O_NOCTTY) : -1;
    const int nowhere = open("/dev/null", O_WRONLY);
    tr_error error;
    unsetenv("NO_COLOR");
    setenv("TERM", "xterm-256color", 1);
    if (terminal < 0 || nowhere < 0 || setlocale(LC_CTYPE, "C.UTF-8") == NULL ||
        ioctl(terminal, TIOCSWINSZ, &size) != 0 || dup2(terminal, STDIN_FILENO) < 0 ||
        dup2(terminal, STDOUT_FILENO) < 0 || !terminal_open(false, &error) ||
        dup2(nowhere, STDOUT_FILENO) < 0) {
        return false;
    }
    display_begin_frame();
    return canvas_area().width == COLUMNS && canvas_area().height == ROWS;
}

int main(void)
{
    const int output = dup(STDOUT_FILENO);
    FILE *report = output >= 0 ? fdopen(output, "w") : NULL;
    if (report == NULL || !open_display()) {
        fputs("this needs a pseudo-terminal, the C.UTF-8 locale and xterm-256color\n", stderr);
        return 1;
    }

    tr_text grid = {0};
    tr_random random = tr_random_stream(1, 0);
    add_random_grid(&grid, &random, TR_MAX_GRID_SIDE, 20);
    grid.bytes[128 * (TR_MAX_GRID_SIDE + 1) + 128] = '1';
    grid.bytes[0] = '2';

    static const char *const names[] = {"classic", "courtyard", "citadel"};
    bool met = true;
    for (int i = 0; i < TR_COUNT_OF(names); i++) {
        met = measure(report, names[i], names[i]) && met;
    }
    met = measure(report, "256 x 256 grid", tr_text_string(&grid)) && met;
    tr_text_free(&grid);
    canvas_free();
    terminal_close();
    fclose(report);
    return met ? 0 : 1;
}
