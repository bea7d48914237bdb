/*
 * The largest and most awkward maps within the limits, through the real program: loading one,
 * checking it, and starting a tactics game on it. Times are CPU times, start-up included.
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/formats/map_text.h"
#include "support/program.h"
#include "support/random_maps.h"

enum {
    SIDE = TR_MAX_GRID_SIDE,
    GRID_LOAD_MILLISECONDS = 500,
    MOST_MILLISECONDS = 2000,
    MOST_MEGABYTES = 200,
};

typedef struct {
    double milliseconds, megabytes;
    bool succeeded;
} usage;

static void set_cell(tr_text *grid, int32_t column, int32_t row, char mark)
{
    grid->bytes[row * (SIDE + 1) + column] = mark;
}

static void scattered_grid(tr_text *text, tr_random *random)
{
    add_random_grid(text, random, SIDE, 20);
    set_cell(text, 3, 3, '1');
    set_cell(text, 250, 250, '2');
}

static void crowded_grid(tr_text *text, tr_random *random)
{
    add_random_grid(text, random, SIDE, 20);
    for (int32_t tank = 0; tank < TR_MAX_TANKS; tank++) {
        const int32_t player = tank / TR_MAX_TEAM;
        set_cell(text, player % 2 * 240 + tank % TR_MAX_TEAM, player / 2 * 255,
                 (char)('1' + player));
    }
}

/* Every cell must be tried as a hiding place for the opponent, and none is one. */
static void lone_tank_in_a_yard(tr_text *text, tr_random *random)
{
    add_random_grid(text, random, SIDE, 0);
    for (int32_t i = 0; i < SIDE; i++) {
        set_cell(text, i, 0, 'A');
        set_cell(text, i, SIDE - 1, 'A');
        set_cell(text, 0, i, 'A');
        set_cell(text, SIDE - 1, i, 'A');
    }
    set_cell(text, 1, 1, '#');
}

static void lone_tank_in_a_maze(tr_text *text, tr_random *random)
{
    add_random_grid(text, random, SIDE, 0);
    for (int32_t row = 1; row < SIDE; row += 2) {
        for (int32_t column = 0; column < SIDE - 1; column++) {
            set_cell(text, column + row / 2 % 2, row, 'A');
        }
    }
    set_cell(text, 0, 0, '#');
}

/* Each of its own size, so that no two can share a search. The walls keep x from 100 to 900. */
static void add_every_tank(tr_text *text)
{
    tr_text_add(text, "size 1000 1000\n");
    for (int tank = 0; tank < TR_MAX_TANKS; tank++) {
        const int player = tank / TR_MAX_TEAM;
        tr_text_printf(text, "tank %d %d %d width=0.%02d\n", player + 1, 50 + player % 2 * 900,
                       150 + player / 2 * 600 + tank, 10 + tank);
    }
}

static void open_plain(tr_text *text, tr_random *random)
{
    (void)random;
    add_every_tank(text);
}

static void add_walls(tr_text *text, tr_random *random, int32_t longest)
{
    add_every_tank(text);
    for (int32_t wall = 0; wall < TR_MAX_WALLS; wall++) {
        const int x = 100 + tr_random_below(random, 801 - longest);
        const int y = tr_random_below(random, 1001 - longest);
        const int width = 1 + tr_random_below(random, longest);
        tr_text_printf(text, "wall %d %d %d %d\n", x, y, x + width,
                       y + 1 + tr_random_below(random, longest));
    }
}

static void small_walls(tr_text *text, tr_random *random)
{
    add_walls(text, random, 1);
}

static void huge_walls(tr_text *text, tr_random *random)
{
    add_walls(text, random, 700);
}

static void hairline_walls(tr_text *text, tr_random *random)
{
    (void)random;
    add_every_tank(text);
    for (int wall = 0; wall < TR_MAX_WALLS; wall++) {
        tr_text_printf(text, "wall 100 %de-2 900 %d1e-3\n", wall + 1, wall + 1);
    }
}

/* A shot straight up slides along every one of them. */
static void walls_sharing_a_face(tr_text *text, tr_random *random)
{
    tr_text_add(text, "size 1000 1000\ntank 1 500.06 1\ntank 2 500.06 999\nwall 1 990 999 991\n");
    for (int32_t wall = 1; wall < TR_MAX_WALLS; wall++) {
        tr_text_printf(text, "wall 500.11 %de-3 501 900\n", 2000 + tr_random_below(random, 800000));
    }
}

static void crates_everywhere(tr_text *text, tr_random *random)
{
    add_every_tank(text);
    for (int32_t crate = 0; crate < SIDE * SIDE; crate++) {
        tr_text_printf(text, "crate random %d 1\n", (int)tr_random_below(random, 1000));
    }
}

static void coordinate_lists(tr_text *text, tr_random *random)
{
    for (int axis = 0; axis < 2; axis++) {
        tr_text_printf(text, "obstacles_%c = [\n", "xy"[axis]);
        for (int32_t wall = 0; wall < TR_MAX_WALLS; wall++) {
            const int from = 300 + tr_random_below(random, 600);
            tr_text_printf(text, "    [0.%d, 0.%d],\n", from,
                           from + 1 + tr_random_below(random, 99));
        }
        tr_text_add(text, "]\n");
    }
}

static void blank_lines(tr_text *text, tr_random *random)
{
    (void)random;
    tr_text_add(text, "1.A.2\n");
    while (text->length < TR_MAX_MAP_BYTES) {
        tr_text_add(text, "\r");
    }
}

static const struct {
    const char *title;
    void (*write)(tr_text *text, tr_random *random);
    bool is_largest_grid;
} maps[] = {
    {"256x256, 20% solid", scattered_grid, true},
    {"256x256, 32 tanks", crowded_grid, true},
    {"256x256 maze, one tank", lone_tank_in_a_maze, true},
    {"256x256 yard, one tank", lone_tank_in_a_yard, true},
    {"1000x1000, no wall", open_plain, false},
    {"65,536 small walls", small_walls, false},
    {"65,536 huge walls", huge_walls, false},
    {"65,536 hairline walls", hairline_walls, false},
    {"65,536 walls, one face", walls_sharing_a_face, false},
    {"65,536 crates", crates_everywhere, false},
    {"65,536 coordinate pairs", coordinate_lists, false},
    {"4 MiB of blank lines", blank_lines, false},
};

/* The words follow the program's name. Standard input is the file "actions". */
static usage measure(const char *first, const char *second, const char *third, const char *fourth,
                     const char *fifth)
{
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("actions", O_RDONLY), STDIN_FILENO);
        dup2(open("output", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        setrlimit(RLIMIT_CPU, &(struct rlimit){20, 20});
        execl(TR_PROGRAM, "tank-royale", first, second, third, fourth, fifth, (char *)NULL);
        _exit(127);
    }
    int status = 1;
    struct rusage used = {0};
    wait4(child, &status, 0, &used);
#ifdef __APPLE__
    used.ru_maxrss /= 1024;
#endif
    return (usage){(double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
                       (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3,
                   (double)used.ru_maxrss / 1024, status == 0};
}

static bool report(usage used, double most_milliseconds)
{
    const bool met =
        used.succeeded && used.milliseconds < most_milliseconds && used.megabytes < MOST_MEGABYTES;
    printf(" %6.0f ms %3.0f MB%c", used.milliseconds, used.megabytes, met ? ' ' : '!');
    return met;
}

int main(void)
{
    write_scratch_file("actions", "fire 0\nend\nfire -90\nend\n");
    printf("%-24s %16s %17s %17s %17s\n", "map", "load and cast", "map check", "with tactics",
           "run tactics");
    bool met = true;
    for (int i = 0; i < TR_COUNT_OF(maps); i++) {
        tr_random random = tr_random_stream(3, (uint64_t)i);
        tr_text text = {0};
        maps[i].write(&text, &random);
        write_scratch_bytes("map", tr_text_slice(&text));
        tr_text_free(&text);
        printf("%-24s", maps[i].title);
        met &= report(measure("cast", "map", "--angle=10", NULL, NULL),
                      maps[i].is_largest_grid ? GRID_LOAD_MILLISECONDS : MOST_MILLISECONDS);
        met &= report(measure("map", "check", "map", NULL, NULL), MOST_MILLISECONDS);
        met &= report(measure("map", "check", "map", "--rules=tactics", NULL), MOST_MILLISECONDS);
        met &=
            report(measure("run", "map", "--rules=tactics", "--seed=1", NULL), MOST_MILLISECONDS);
        printf("\n");
        fflush(stdout);
    }
    printf("Targets: a 256x256 grid loads in %d ms; nothing takes %d ms or %d MB. %s\n",
           GRID_LOAD_MILLISECONDS, MOST_MILLISECONDS, MOST_MEGABYTES,
           met ? "All met." : "A ! marks a miss or a failure.");
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
