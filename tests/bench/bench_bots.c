/* What the referee adds to a bot's action, a class's tournament, and the manual's worked bot. */
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/json.h"
#include "support/bots.h"
#include "support/figures.h"
#include "support/program.h"
#include "support/stopwatch.h"

enum {
    CLASS_SIZE = 30
};

static double number_in(const program_run *run, const char *key)
{
    return tr_json_number(tr_json_member(tr_read_json(tr_slice_of(run->out)), key), -1);
}

/* Two bots fire at their own corners for 200 rounds. All the time counts, the bots' own too. */
static bool measure_action(void)
{
    write_scratch_file("quick.c",
                       "#include <stdio.h>\n#include <string.h>\n"
                       "int main(void) { static char line[1 << 16];\n"
                       "  while (fgets(line, sizeof line, stdin))\n"
                       "    if (line[9] == 't') { puts(\"fire 90\"); fflush(stdout); } }\n");
    double milliseconds[2];
    double actions[2];
    for (int i = 0; i < 2; i++) {
        const double start = wall_milliseconds();
        const program_run run = RUN("", "match", "--p1", "bot:quick.c", "--p2", "bot:quick.c",
                                    "--games", i == 0 ? "1" : "101", "--json");
        milliseconds[i] = wall_milliseconds() - start;
        actions[i] = 2 * number_in(&run, "rounds");
    }
    const double each = (milliseconds[1] - milliseconds[0]) / (actions[1] - actions[0]);
    printf("an action of a C bot, over %.0f: %.3f ms (target 0.2)", actions[1] - actions[0], each);
    return report(actions[1] == 101 * 400 && each <= 0.2);
}

static bool measure_class(void)
{
    for (int i = 0; i < CLASS_SIZE; i++) {
        char path[32];
        snprintf(path, sizeof path, "class/student-%02d.py", i + 1);
        write_starter_bot(path, "bot");
    }
    const double start = wall_milliseconds();
    const program_run run = RUN("", "tournament", "class", "--games", "2", "--jobs", "2", "--seed",
                                "1", "--json", "--out", "results");
    const double seconds = (wall_milliseconds() - start) / 1000;
    printf("%d Python starters, %.0f games: %.1f s (target 60)", CLASS_SIZE,
           number_in(&run, "games"), seconds);
    return report(run.status == 0 && seconds <= 60);
}

/* Of the largest of its processes. */
static long peak_memory(const char *games)
{
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        become_program(
            (const char *const[]){"tournament", "resigns", "easy", "--games", games, NULL});
    }
    int status = 1;
    struct rusage used = {0};
    wait4(child, &status, 0, &used);
    return status == 0 ? used.ru_maxrss : -1;
}

static bool measure_memory(void)
{
    write_answering_bot("resigns", "echo resign");
    const long few = peak_memory("100");
    const long many = peak_memory("4000");
    printf("memory after 4,000 games, against 100: %.2f times (target 1.1)",
           (double)many / (double)few);
    return report(few > 0 && many > 0 && many * 10 <= few * 11);
}

static bool measure_worked_bot(void)
{
    const char *hunter = TR_SOURCE_DIR "/docs/examples/hunter.py";
    const program_run run = RUN("", "tournament", hunter, "normal", "--games", "40", "--map",
                                "brickyard", "--map", "bunkers", "--map", "foundry", "--map",
                                "refinery", "--seed", "1", "--bot-time", "0", "--json");
    const tr_json results = tr_read_json(tr_slice_of(run.out));
    tr_json standings = tr_json_member(results, "standings");
    const tr_json best = tr_json_take(&standings);
    const bool is_hunter = tr_json_is(tr_json_member(best, "name"), "hunter");
    printf("hunter.py against normal, 40 games: won %.0f (target: a lead beyond chance)",
           tr_json_number(tr_json_member(best, is_hunter ? "wins" : "losses"), -1));
    return report(is_hunter && tr_json_member(results, "beyond_chance").kind == TR_JSON_TRUE);
}

int main(void)
{
    enter_scratch_folder();
    bool met = measure_memory();
    met = measure_action() && met;
    met = measure_class() && met;
    met = measure_worked_bot() && met;
    return met ? 0 : 1;
}
