/* `match`: computer against computer, for many games, with the seats going round. */
#include <inttypes.h>
#include <stdio.h>

#include "base/json_writer.h"
#include "cli/commands.h"
#include "cli/new_game.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "core/formats/action_text.h"
#include "core/maps/built_in_maps.h"
#include "core/referee/local_seats.h"
#include "system/os/paths.h"
#include "system/playing/driver.h"
#include "teaching/bots/tables.h"

enum {
    USUAL_GAMES = 10
};

/* Entrant N is the level given to --pN. It starts in player N's seat. */
typedef struct {
    const arguments *line;
    tr_match *match;
    int32_t players[TR_MAX_PLAYERS]; /* those that have a tank */
    int32_t player_count;
    tr_seat *entrants[TR_MAX_PLAYERS];
    int32_t games, most_rounds;
    progress_bar bar;
    int32_t percent; /* of the games */

    int32_t wins[TR_MAX_PLAYERS], draws, first_mover_wins;
    int64_t rounds;
    int32_t forfeits[TR_MAX_PLAYERS][TR_FORFEIT_REASON_COUNT];
    tr_text forfeit_list; /* for the JSON */
} series;

static const char *const side_keys[TR_MAX_PLAYERS] = {"p1", "p2", "p3", "p4"};

static int list_players(series *all)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (tr_team_size(&all->match->map, player) == 0) {
            continue;
        }
        if (all->line->options.seats[player] == TR_HUMAN) {
            return usage_error(all->line,
                               _("a match is between computers; give --p%d easy, normal, hard, "
                                 "perfect or bot:FILE"),
                               (int)player + 1);
        }
        all->players[all->player_count++] = player;
    }
    return STATUS_DONE;
}

/* On one map the entrants stay, with all that they have worked out about it. */
static int set_up_game(series *all, int32_t game)
{
    arguments line = *all->line;
    line.options.seed += (uint64_t)game;
    tr_error error;
    if (game > 0 && tr_is_random_map(chosen_map(&line))) {
        tr_close_seats(all->entrants);
        tr_match_free(all->match);
        const int status = start_match(&line, &all->match);
        if (status != STATUS_DONE) {
            return status;
        }
    } else if (!tr_match_restart(all->match, line.options.seed)) {
        return report_no_memory();
    }
    if (!seat_bots(line.bots, all->entrants, all->match, &error) ||
        !tr_fill_seats(all->entrants, all->match, false, &error)) {
        return report_error(NULL, &error);
    }
    if (game == 0) {
        report_weaker_levels(all->entrants, line.options.seats);
    }
    return STATUS_DONE;
}

/* The first game goes to duel.rec, the second to duel-2.rec, and so on. */
static int keep_record(const series *all, int32_t game, game_driver *played)
{
    const char *path = all->line->record;
    const char *ending = ending_of(path);
    tr_text numbered = {0};
    tr_text_printf(&numbered, "%.*s-%d%s", (int)(ending - path), path, (int)game + 1, ending);
    path = game == 0 ? path : tr_text_string(&numbered);

    const bool saved = record_game(played, path, &played->save_error) && save_game(played);
    const int status = saved ? STATUS_DONE : report_error(path, &played->save_error);
    journal_close(played->log);
    tr_text_free(&numbered);
    return status;
}

static void show_games_played(void *context)
{
    series *all = context;
    show_progress(&all->bar, all->percent);
}

static int play_to_the_end(series *all, game_driver *played)
{
    const tr_step last = run_unattended(played, NO_INPUT, show_games_played, all);
    if (last == TR_STEP_FULL) {
        return report_no_memory();
    }
    tr_error error;
    if (!check_machine(&error)) {
        return report_error(NULL, &error);
    }
    return last == TR_STEP_OVER ? STATUS_DONE : STATUS_BAD_INPUT;
}

/* A bot's first forfeit for each reason is explained. */
static void count_forfeits(series *all, const int32_t entrant_in[TR_MAX_PLAYERS])
{
    const tr_history *history = &all->match->history;
    for (const tr_entry *entry = history->entries; entry < history->entries + history->played;
         entry++) {
        if (entry->result != TR_FORFEITED) {
            continue;
        }
        const int32_t entrant = entrant_in[entry->player];
        tr_json_begin_object(&all->forfeit_list, NULL);
        tr_json_put_string(&all->forfeit_list, "side", side_keys[entrant]);
        tr_json_put_string(&all->forfeit_list, "reason", tr_forfeit_names[entry->action.number]);
        tr_json_end_object(&all->forfeit_list);
        if (all->forfeits[entrant][entry->action.number]++ == 0) {
            end_progress(&all->bar);
            fputs(forfeit_advice(all->entrants[entrant]), stderr);
        }
    }
}

static int play_game(series *all, int32_t game)
{
    int status = set_up_game(all, game);
    if (status != STATUS_DONE) {
        return status;
    }
    tr_match *match = all->match;
    /* It is never closed, since the match and the seats go on to the next game. */
    game_driver played = {.referee = {.match = match, .limits.rounds = all->most_rounds}};
    int32_t entrant_in[TR_MAX_PLAYERS] = {0};
    for (int32_t i = 0; i < all->player_count; i++) {
        const int32_t player = all->players[(i + game) % all->player_count];
        const int32_t entrant = all->players[i];
        entrant_in[player] = entrant;
        played.referee.seats[player] = all->entrants[entrant];
        match->seats[player] = all->line->options.seats[entrant];
        match->names[player] = all->line->options.names[entrant];
    }
    all->percent = (int32_t)((int64_t)game * 100 / all->games);
    status = play_to_the_end(all, &played);
    if (status != STATUS_DONE) {
        return status;
    }
    const tr_state *now = &match->history.now;
    *(now->winner >= 0 ? &all->wins[entrant_in[now->winner]] : &all->draws) += 1;
    count_forfeits(all, entrant_in);
    all->first_mover_wins += now->winner == match->setup.first_player ? 1 : 0;
    all->rounds += tr_min(now->round, all->most_rounds);
    if (all->line->record == NULL) {
        return STATUS_DONE;
    }
    end_progress(&all->bar);
    return keep_record(all, game, &played);
}

static void write_json(tr_text *text, const series *all)
{
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, all->line->options.seed);
    tr_json_begin_object(text, NULL);
    for (int32_t i = 0; i < all->player_count; i++) {
        tr_json_put_int(text, side_keys[all->players[i]], all->wins[all->players[i]]);
    }
    tr_json_put_int(text, "draws", all->draws);
    tr_json_put_int(text, "games", all->games);
    tr_json_put_int(text, "first_mover_wins", all->first_mover_wins);
    tr_json_put_int(text, "rounds", all->rounds);
    tr_json_put_int(text, "round_limit", all->most_rounds);
    tr_json_put_string(text, "seed", seed);
    tr_json_begin_array(text, "forfeits");
    tr_json_put_written(text, NULL, tr_text_slice(&all->forfeit_list));
    tr_json_end_array(text);
    tr_json_end_object(text);
    tr_text_add(text, "\n");
}

static void write_table(tr_text *text, const series *all)
{
    const tr_options *options = &all->line->options;
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, options->seed);
    tr_text_printf(text,
                   P_("%d game, seats alternating, from seed %s.\n",
                      "%d games, seats alternating, from seed %s.\n", all->games),
                   (int)all->games, seed);
    for (int32_t i = 0; i < all->player_count; i++) {
        const int32_t entrant = all->players[i];
        const char *name = options->names[entrant].text;
        /* TRANSLATORS: A number of games, then a level or a name. */
        tr_text_printf(
            text, P_("%7d  won by %s (--p%d)\n", "%7d  won by %s (--p%d)\n", all->wins[entrant]),
            (int)all->wins[entrant],
            name[0] != '\0' ? name : tr_level_names[options->seats[entrant]], (int)entrant + 1);
    }
    const int average = (int)((all->rounds + all->games / 2) / all->games);
    tr_text_printf(text,
                   P_("%7d  drawn (as is any game with no winner after %d rounds)\n",
                      "%7d  drawn (as is any game with no winner after %d rounds)\n", all->draws),
                   (int)all->draws, (int)all->most_rounds);
    for (int32_t i = 0; i < all->player_count; i++) {
        tr_write_forfeits(text, options->names[all->players[i]].text,
                          all->forfeits[all->players[i]]);
    }
    tr_text_printf(text, _("The side that moved first won %d."), (int)all->first_mover_wins);
    tr_text_add(text, " ");
    tr_text_printf(
        text, P_("A game took %d round on average.", "A game took %d rounds on average.", average),
        average);
    tr_text_add(text, "\n");
}

static int play_all(series *all)
{
    all->games = flag_number(all->line, FLAG_GAMES, USUAL_GAMES);
    all->most_rounds = tr_rounds_after_ring(&all->match->setup, TR_ROUNDS_FOR_A_DRAW);
    int status = list_players(all);
    catch_stop_signals();
    all->bar = begin_progress(_("Playing"), false);
    for (int32_t game = 0; status == STATUS_DONE && game < all->games; game++) {
        status = play_game(all, game);
    }
    end_progress(&all->bar);
    if (status != STATUS_DONE) {
        return status;
    }
    tr_text text = {0};
    (has_flag(all->line, FLAG_JSON) ? write_json : write_table)(&text, all);
    return print_and_free(&text);
}

static int run_match(const arguments *line)
{
    series all = {.line = line};
    int status = start_match(line, &all.match);
    if (status == STATUS_DONE) {
        report_import(chosen_map(line), &all.match->map);
        report_rule_warnings(&all.match->setup);
        status = play_all(&all);
    }
    tr_close_seats(all.entrants);
    tr_match_free(all.match);
    tr_text_free(&all.forfeit_list);
    return status;
}

const command match_command = {
    .name = "match",
    .operand = "[MAP]",
    .summary = N_("computer against computer, seats alternating"),
    .details =
        N_("Give a level or a bot for each player. After each game they all move on one\n"
           "seat, and the seed goes up by one. Without --games there are 10. A game with no\n"
           "winner after 200 rounds (counted from when any ring has closed) is a draw.\n"
           "On the map random, each game has the map of its own seed.\n"
           "--record duel.rec writes the games to duel.rec, duel-2.rec and so on.\n"
           "\n"
           "For example: tank-royale match --p1 hard --p2 normal --games 100\n"),
    .run = run_match,
};
