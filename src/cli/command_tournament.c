/* `tournament`: a round robin of bots and levels. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/json_writer.h"
#include "base/number.h"
#include "cli/commands.h"
#include "cli/new_game.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "system/os/wait.h"
#include "system/playing/tournament_workers.h"
#include "system/store/map_files.h"
#include "teaching/bots/standings.h"
#include "teaching/bots/tables.h"

typedef struct {
    tr_standings standings;
    progress_bar bar;
    int64_t done, on_record, total;
} tally;

static int add_map(tournament *event, const arguments *line, const char *name)
{
    if (event->map_count == MOST_TOURNAMENT_MAPS) {
        return usage_error(line, _("there are too many maps; the limit is %d"),
                           MOST_TOURNAMENT_MAPS);
    }
    tr_error error;
    tr_map *map = &event->maps[event->map_count];
    if (!load_map(tr_map_meant(name, event->options.preset), event->options.seed, map, &error)) {
        return report_error(name, &error);
    }
    event->map_names[event->map_count++] = name;
    report_import(name, map);
    if (tr_count_players(map) != 2) {
        return report_failure(name,
                              _("a tournament needs a map for two players, and this is for %d"),
                              (int)tr_count_players(map));
    }
    const tr_rules rules = tr_rules_for(map, &event->options);
    return tr_check_rules(&rules, &error) ? STATUS_DONE : usage_error(line, "%s", error.message);
}

static int load_maps(tournament *event, const arguments *line)
{
    int status = STATUS_DONE;
    for (int i = 0; i < line->map_count && status == STATUS_DONE; i++) {
        status = add_map(event, line, line->maps[i]);
    }
    const arguments with_no_map = {.options = event->options};
    return has_flag(line, FLAG_MAP) ? status : add_map(event, line, chosen_map(&with_no_map));
}

static void choose_counts(tournament *event, const arguments *line)
{
    const int32_t cores = tr_clamp((int32_t)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_JOBS);
    event->jobs = flag_number(line, FLAG_JOBS, cores);
    event->games_a_pair = flag_number(line, FLAG_GAMES, 2 * event->map_count);
    if (event->games_a_pair % 2 != 0) {
        report_remark(NULL, _("games come in twos, with the seats swapped, so each pair plays %d"),
                      (int)++event->games_a_pair);
    }
}

static int find_entrants(entrant_list *list, const arguments *line)
{
    tr_error error;
    for (int i = 0; i < line->operand_count; i++) {
        if (!add_entrants(list, line->operands[i], &error)) {
            return report_error(line->operands[i], &error);
        }
        for (tr_slice rest = tr_text_slice(&list->skipped); rest.length > 0;) {
            const tr_slice name = tr_take_until(&rest, '\n');
            report_remark(line->operands[i],
                          _("'%.*s' is left out, since it is not clearly one bot"),
                          (int)name.length, name.start);
        }
        tr_text_clear(&list->skipped);
    }
    return list->count >= 2 ? STATUS_DONE
                            : usage_error(line, _("a tournament needs at least two entrants"));
}

static int build_bots(entrant_list *list, const arguments *line)
{
    const int32_t milliseconds = flag_number(line, FLAG_BOT_TIME, USUAL_BOT_MILLISECONDS);
    for (int32_t i = 0; i < list->count && stop_signal() == 0; i++) {
        bot_program *bot = &list->all[i].bot;
        bot->milliseconds = milliseconds;
        if (list->all[i].kind == TR_BOT && !build_bot(bot)) {
            tr_error error;
            if (!check_machine(&error)) {
                return report_error(NULL, &error);
            }
            report_notice(list->all[i].file, &bot->fault);
        }
    }
    use_real_python(list);
    return stop_signal() == 0 ? STATUS_DONE : STATUS_BAD_INPUT;
}

static void count_game(void *context, const game_result *result)
{
    tally *count = context;
    tr_add_result(&count->standings, result->fixture, result->winner, result->forfeit);
    count->on_record += result->was_on_record ? 1 : 0;
    show_progress(&count->bar, (int32_t)(++count->done * 100 / count->total));
}

static int print_results(const tournament *event, const tally *count, const arguments *line)
{
    tr_text text = {0};
    const tr_digits games = tr_write_decimal(count->total, 0, 0);
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, event->options.seed);
    if (has_flag(line, FLAG_JSON)) {
        tr_json_begin_object(&text, NULL);
        tr_write_standings_members(&text, &count->standings);
        tr_json_put_digits(&text, "games", games);
        tr_json_put_string(&text, "seed", seed);
        tr_json_end_object(&text);
        tr_text_add(&text, "\n");
    } else if (has_flag(line, FLAG_CSV)) {
        tr_write_standings_csv(&text, &count->standings);
    } else {
        tr_text_printf(&text, _("%s games, %d for each pair, from seed %s.\n\n"), games.text,
                       (int)event->games_a_pair, seed);
        tr_write_standings(&text, &count->standings);
    }
    return print_and_free(&text);
}

static void tell_where_to_look(const tournament *event, const tally *count)
{
    if (count->on_record > 0) {
        report_remark(event->folder,
                      P_("%s game was on record here, and was not played again",
                         "%s games were on record here, and were not played again",
                         count->on_record),
                      tr_write_decimal(count->on_record, 0, 0).text);
    }
    bool any_forfeit = false;
    for (int32_t i = 0; i < count->standings.count; i++) {
        any_forfeit = any_forfeit || tr_count_forfeits(&count->standings.entrants[i]) > 0;
    }
    if (any_forfeit) {
        report_remark(event->folder, "%s",
                      event->folder != NULL
                          ? _("the files in logs/ say why each game was forfeited")
                          : _("to see why a bot forfeited, add --out FOLDER"));
    }
}

static int play_all(tournament *event, tally *count, const arguments *line)
{
    tr_error error;
    count->total = tr_count_fixtures(event->entrants.count, event->games_a_pair);
    if (!tr_standings_init(&count->standings, event->entrants.count)) {
        return report_no_memory();
    }
    for (int32_t i = 0; i < event->entrants.count; i++) {
        count->standings.entrants[i].name = event->entrants.all[i].name;
    }
    count->bar = begin_progress(_("Playing"), false);
    const bool played = play_tournament(event, count_game, count, &error);
    end_progress(&count->bar);
    if (!played && stop_signal() != 0 && event->folder != NULL) {
        tr_error_set(&error, 0, _("the tournament was stopped; the same command goes on with it"));
    }
    if (!played || !(tr_rate(&count->standings) || TR_OUT_OF_MEMORY(&error))) {
        return report_error(event->folder, &error);
    }
    const int status = print_results(event, count, line);
    tell_where_to_look(event, count);
    if (event->folder != NULL && !keep_standings(event, &count->standings, &error)) {
        return report_error(event->folder, &error);
    }
    return status;
}

static int prepare(tournament *event, const arguments *line)
{
    if (has_flag(line, FLAG_JSON) && has_flag(line, FLAG_CSV)) {
        return usage_error(line, _("give --json or --csv, not both"));
    }
    event->folder = flag_value(line, FLAG_OUT);
    event->options = line->options;
    event->options.preset = line->options.has_preset ? line->options.preset : TR_BRAWL;
    event->options.has_preset = true;
    catch_stop_signals();
    int status = load_maps(event, line);
    if (status == STATUS_DONE) {
        choose_counts(event, line);
    }
    status = status == STATUS_DONE ? find_entrants(&event->entrants, line) : status;
    status = status == STATUS_DONE ? build_bots(&event->entrants, line) : status;
    tr_error error;
    if (status == STATUS_DONE && event->folder != NULL &&
        !open_tournament_folder(event, !has_flag(line, FLAG_SEED), &error)) {
        return report_error(event->folder, &error);
    }
    return status;
}

static int run_tournament(const arguments *line)
{
    tournament *event = calloc(1, sizeof *event);
    if (event == NULL) {
        return report_no_memory();
    }
    tally count = {0};
    int status = prepare(event, line);
    if (status == STATUS_DONE) {
        status = play_all(event, &count, line);
    }
    tr_standings_free(&count.standings);
    free_entrants(&event->entrants);
    for (int32_t i = 0; i < event->map_count; i++) {
        tr_map_free(&event->maps[i]);
    }
    free(event);
    return status;
}

const command tournament_command = {
    .name = "tournament",
    .operand = "ENTRANT...",
    .summary = N_("a round robin of bots and levels, with ratings"),
    .details =
        N_("An ENTRANT is a level, bot:FILE, or a folder of bots. Each two of them play\n"
           "--games games (default: 2 for each map), with the seats swapped after each.\n"
           "The rules are brawl unless --rules says otherwise. With --out, the same command\n"
           "goes on after an interruption. Bots run with your rights.\n"
           "\n"
           "For example: tank-royale tournament class/ normal --games 10 --out results\n"),
    .run = run_tournament,
};
