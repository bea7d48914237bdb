/*
 * The real program: how soon it draws, how much it sends, and what it costs at rest.
 *
 * It runs on an 80 x 24 pseudo-terminal, as xterm-256color, on the classic map. Times are by the
 * clock, and a first frame includes making the terminal. Every step must meet the target for bytes;
 * a blocked step, or long players' names, would send more. Wake-ups and memory need Linux's /proc.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/process_figures.h"
#include "support/screens.h"
#include "support/stopwatch.h"

enum {
    STARTS = 41,
    STEPS = 400,
    IDLE_MS = 3000,
};

typedef struct {
    double values[STEPS];
    int count;
} samples;

static int compare(const void *a, const void *b)
{
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static bool has_missed;

static void judge(double value, double target)
{
    has_missed = has_missed || value > target;
    printf("   target %g%s\n", target, value > target ? "   MISSED" : "");
}

static void report_one(const char *what, double value, double target)
{
    printf("%-32s %7.2f", what, value);
    judge(value, target);
}

/* A time is judged by its median, since one slow run says more of the machine than of the game. */
static void report(const char *what, samples *taken, double target, bool judges_most)
{
    qsort(taken->values, (size_t)taken->count, sizeof *taken->values, compare);
    const double median = taken->values[taken->count / 2];
    const double most = taken->values[taken->count - 1];
    printf("%-32s least %7.2f   median %7.2f   most %7.2f", what, taken->values[0], median, most);
    judge(judges_most ? most : median, target);
}

static void add(samples *taken, double value)
{
    taken->values[taken->count++] = value;
}

/* The time includes making the terminal, and starting the shell and the program. */
static void measure_start(const char *name, const char *command)
{
    samples wall = {0};
    samples cpu = {0};
    for (int i = 0; i < STARTS; i++) {
        const double began = wall_milliseconds();
        terminal *term = START(command);
        term_settle(term);
        add(&wall, term_status(term).last_output - began);
        add(&cpu, cpu_used(term));
        term_close(term);
    }
    printf("%s\n", name);
    report("  first frame, ms", &wall, 10, false);
    report("  first frame, ms of CPU", &cpu, 10, false);
}

/* Both tanks go each way on the classic map, and no key repeats the one before. */
static void measure_steps(terminal *term)
{
    samples wall = {0};
    samples cpu = {0};
    samples bytes = {0};
    for (int i = 0; i < STEPS; i++) {
        const double cpu_before = cpu_used(term);
        const size_t bytes_before = term_output(term).length;
        const double began = wall_milliseconds();
        term_press(term, (const char[]){"dawsadsw"[i % 8], '\0'});
        add(&wall, term_status(term).last_output - began);
        add(&cpu, cpu_used(term) - cpu_before);
        add(&bytes, (double)(term_output(term).length - bytes_before));
    }
    report("  a step, saved and drawn, ms", &wall, 2, false);
    report("  a step, ms of CPU", &cpu, 2, false);
    report("  a step, bytes", &bytes, 1000, true);
}

static void measure_escape(terminal *term)
{
    samples wall = {0};
    for (int i = 0; i < STARTS; i++) {
        term_press(term, "q");
        const double began = wall_milliseconds();
        term_press(term, PRESS_ESCAPE);
        add(&wall, term_status(term).last_output - began);
    }
    report("  Esc, ms", &wall, 100, false);
}

static void measure_shot(terminal *term)
{
    term_press(term, "q290");
    const double began = wall_milliseconds();
    term_press(term, PRESS_ENTER);
    report_one("  a shot, ms", term_status(term).last_output - began, 1000);
}

static void measure_rest(terminal *term)
{
    term_check(term, term_status(term).reports_mouse);
    const char *label = "\nvoluntary_ctxt_switches:";
    const double sleeps = process_figure(term, "status", label);
    term_pass_time(term, IDLE_MS);
    report_one("  wake-ups at rest, mouse on", process_figure(term, "status", label) - sleeps, 0);
    report_one("  most memory resident, MB", process_figure(term, "status", "VmHWM:") / 1024, 8);
    const double began = wall_milliseconds();
    term_hang_up(term);
    term_wait_for_exit(term);
    report_one("  exit after a hang-up, ms", wall_milliseconds() - began, 1000);
}

/* After SIGWINCH the game draws a frame and curses sends every cell of it. */
static void measure_whole_frames(const char *rules)
{
    terminal *term =
        START_WITH(((terminal_options){.columns = 160, .rows = 48}), "play", "--rules", rules);
    term_settle(term);
    samples cpu = {0};
    for (int i = 0; i < STARTS; i++) {
        const double before = cpu_used(term);
        const size_t sent = term_output(term).length;
        term_signal(term, SIGWINCH);
        while (term_output(term).length == sent) {
            term_pass_time(term, 1);
        }
        term_settle(term);
        add(&cpu, cpu_used(term) - before);
    }
    printf("tank-royale play --rules %s, at 160 x 48\n", rules);
    report("  a whole frame, ms of CPU", &cpu, 5, false);
    report_one("  most memory resident, MB", process_figure(term, "status", "VmHWM:") / 1024, 8);
    term_close(term);
}

/* A chain of barrels that ends in a kill. The game sleeps once after each frame. */
static void measure_animation(void)
{
    write_scratch_file("chain.map",
                       "size 1.35 1\nwall 0.1 0.8 1.25 0.9\nwall 0.1 0.1 1.25 0.2 solid=on\n"
                       "barrel 0.5 0.45\nbarrel 0.65 0.45\nbarrel 0.8 0.45\n"
                       "tank 1 0 0.45 width=0.1 height=0.1\n"
                       "tank 2 0.9 0.45 width=0.1 height=0.1 armour=1\n");
    terminal *term = START_WITH(((terminal_options){.columns = 160, .rows = 48}), "play",
                                "chain.map", "--rules", "brawl", "--seed", "1");
    term_press(term, "q270");
    const char *label = "\nvoluntary_ctxt_switches:";
    const double sleeps = process_figure(term, "status", label);
    const double cpu = cpu_used(term);
    const double began = wall_milliseconds();
    term_press(term, PRESS_ENTER);
    term_check(term, term_shows(term, SAYS_WINNER(1)));
    const double frames = process_figure(term, "status", label) - sleeps;
    printf("three barrels and a kill, at 160 x 48\n");
    report_one("  from frame to frame, ms", (term_status(term).last_output - began) / frames, 33.3);
    report_one("  a frame, ms of CPU", (cpu_used(term) - cpu) / frames, 8);
    term_close(term);
}

int main(void)
{
    measure_start("tank-royale", NULL);
    measure_start("tank-royale play", "play");
    terminal *term = START("play");
    term_settle(term);
    measure_steps(term);
    measure_escape(term);
    measure_shot(term);
    measure_rest(term);
    term_close(term);
    measure_whole_frames("classic");
    measure_whole_frames("brawl");
    measure_animation();
    return has_missed ? 1 : 0;
}
