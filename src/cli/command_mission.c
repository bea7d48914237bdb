/* `mission`: listing the missions, playing one, and proving a puzzle's par. */
#include <unistd.h>

#include "base/escape.h"
#include "base/json_writer.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "core/formats/action_text.h"
#include "core/formats/map_text.h"
#include "system/os/clock.h"
#include "system/store/missions.h"
#include "ui/ui.h"

enum {
    /* By the wall clock. An answer is due in 10 seconds, which must cover reading a large file. */
    LONGEST_SEARCH_MS = 6000
};

static void list_mission(tr_text *text, const tr_mission *mission, bool as_json)
{
    const int stars = best_stars(mission->name);
    if (!as_json) {
        tr_text_printf(text, "  %.*s%.*s  %-16s %s\n", stars, "***", TR_MOST_STARS - stars, "...",
                       mission->name, mission->map.name);
        return;
    }
    tr_json_begin_object(text, NULL);
    tr_json_put_string(text, "name", mission->name);
    tr_json_put_string(text, "kind", tr_mission_kind_names[mission->kind]);
    tr_json_put_int(text, "stars", stars);
    tr_json_end_object(text);
    tr_text_add(text, "\n");
}

static int print_list(bool as_json)
{
    tr_text text = {0};
    for (int i = 0; i < tr_built_in_mission_count(); i++) {
        tr_mission mission;
        tr_error error;
        if (!tr_load_built_in_mission(i, &mission, &error)) {
            tr_text_free(&text);
            return report_error(tr_built_in_mission_name(i), &error);
        }
        if (!as_json && tr_begins_chapter(i)) {
            tr_text_printf(&text, "%s\n", tr_chapter_of_mission(i));
        }
        list_mission(&text, &mission, as_json);
        tr_mission_free(&mission);
    }
    return print_and_free(&text);
}

typedef struct {
    progress_bar bar;
    int64_t deadline;
} watched_search;

static bool has_time_left(void *context, int32_t percent)
{
    watched_search *search = context;
    show_progress(&search->bar, percent);
    return milliseconds_now() < search->deadline;
}

static bool prove(tr_mission *puzzle, tr_proof *proof, tr_error *error)
{
    watched_search search = {begin_progress(_("Solving"), true),
                             milliseconds_now() + LONGEST_SEARCH_MS};
    const bool is_proved =
        tr_prove_puzzle(puzzle, (tr_patience){has_time_left, &search}, proof, error);
    end_progress(&search.bar);
    return is_proved;
}

static void write_json(tr_text *text, const tr_mission *puzzle, const tr_proof *proof)
{
    tr_text map = {0};
    tr_write_map(&map, &puzzle->map);
    text->failed = map.failed;
    tr_json_begin_object(text, NULL);
    tr_json_put_string(text, "name", tr_name_of_mission(puzzle));
    tr_json_put_int(text, "par", proof->par);
    tr_json_put_int(text, "credits", proof->credits);
    tr_json_put_string(text, "physics", tr_physics_names[puzzle->physics]);
    tr_json_begin_array(text, "solution");
    for (int32_t i = 0; i < proof->count; i++) {
        tr_json_put_string(text, NULL, tr_write_action(proof->actions[i]).text);
    }
    tr_json_end_array(text);
    tr_json_put_int(text, "window", proof->window);
    tr_json_put_slice(text, "map", tr_text_slice(&map));
    tr_json_end_object(text);
    tr_text_add(text, "\n");
    tr_text_free(&map);
}

static void write_sentences(tr_text *text, const tr_mission *puzzle, const tr_proof *proof)
{
    tr_text_add_printable(text, tr_slice_of(tr_name_of_mission(puzzle)));
    /* TRANSLATORS: follows a puzzle's name. The figures are credits. */
    tr_text_printf(text, _(": par %d, of %d to spend.\n"), (int)proof->par, (int)proof->credits);
    for (int32_t i = 0; i < proof->count; i++) {
        tr_text_printf(text, "  %s\n", tr_write_action(proof->actions[i]).text);
    }
    if (proof->window < TR_FAIR_WINDOW) {
        tr_text_add(text,
                    _("Note: this needs fine aim. An angle that is 1 degree out may fail.\n"));
    }
}

/* Playing a teacher's puzzle proves it first, since its stars go by its par. */
static int take_mission(const arguments *line, tr_mission *mission)
{
    const bool verifies = has_flag(line, FLAG_VERIFY);
    const bool proves = mission->kind == TR_PUZZLE && (verifies || mission->name[0] == '\0');
    tr_proof proof = {0};
    tr_error error;
    if (proves && !prove(mission, &proof, &error)) {
        return report_error(line->operand, &error);
    }
    if (verifies && !proves) {
        return report_failure(
            line->operand, _("this is a battle, and reads well; only a puzzle has a par to prove"));
    }
    if (verifies) {
        tr_text text = {0};
        (has_flag(line, FLAG_JSON) ? write_json : write_sentences)(&text, mission, &proof);
        return print_and_free(&text);
    }
    if (!ui_open(has_flag(line, FLAG_ASCII), &error)) {
        return report_error(NULL, &error);
    }
    ui_take_mission(mission, &proof);
    return ui_close();
}

/* NULL if the flags go together. */
static const char *misuse_in(const arguments *line)
{
    const tr_slice operand = tr_slice_of(line->operand != NULL ? line->operand : "");
    if (has_flag(line, FLAG_SEED) && !tr_is_word(operand, RANDOM_MISSION)) {
        return _("--seed goes only with 'mission random'");
    }
    if (line->operand == NULL && has_flag(line, FLAG_VERIFY)) {
        return _("--verify needs a puzzle to prove");
    }
    return line->operand != NULL && has_flag(line, FLAG_JSON) && !has_flag(line, FLAG_VERIFY)
               ? _("--json goes only with the list, or with --verify")
               : NULL;
}

static int run_mission(const arguments *line)
{
    tr_error error;
    if (misuse_in(line) != NULL) {
        return usage_error(line, "%s", misuse_in(line));
    }
    if (line->operand != NULL) {
        const uint64_t seed = has_flag(line, FLAG_SEED) ? line->options.seed : short_seed();
        tr_mission mission;
        if (!load_mission(line->operand, seed, &mission, &error)) {
            return report_error(line->operand, &error);
        }
        const int status = take_mission(line, &mission);
        tr_mission_free(&mission);
        return status;
    }
    if (has_flag(line, FLAG_JSON) || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return print_list(has_flag(line, FLAG_JSON));
    }
    if (!ui_open(has_flag(line, FLAG_ASCII), &error)) {
        return report_error(NULL, &error);
    }
    ui_missions();
    return ui_close();
}

const command mission_command = {
    .name = "mission",
    .operand = "[MISSION]",
    .summary = N_("puzzles with a proven par, and battles"),
    .details = N_("Lists the missions, or plays MISSION: a name from the list, daily, random, or\n"
                  "the path of a file. --verify proves a puzzle's par, and prints a solution.\n"
                  "\n"
                  "For example: tank-royale mission daily\n"),
    .run = run_mission,
};
