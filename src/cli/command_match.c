/* `match`: computer against computer, for many games, with the seats going round. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/new_game.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "computer/opponent.h"
#include "platform/journal.h"

enum {
    USUAL_GAMES = 10,
    ROUNDS_FOR_A_DRAW = 200,
};

/* Entrant N is the level given to --pN. It starts in player N's seat. */
typedef struct {
    const arguments *line;
    tr_match *match;
    int32_t players[TR_MAX_PLAYERS]; /* those that have a tank */
    int32_t player_count;
    tr_opponent *entrants[TR_MAX_PLAYERS];
    int32_t games, most_rounds;

    int32_t wins[TR_MAX_PLAYERS], draws, first_mover_wins;
    int64_t rounds;
} series;

static int enter_all(series *all)
{
    const tr_setup *setup = &all->match->setup;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const tr_level level = all->line->options.seats[player];
        if (tr_team_size(setup->map, player) == 0) {
            continue;
        }
        if (level == TR_HUMAN) {
            return usage_error(
                all->line,
                _("a match is between computers; give --p%d easy, normal, hard or perfect"),
                (int)player + 1);
        }
        tr_error error;
        all->players[all->player_count++] = player;
        all->entrants[player] = tr_opponent_new(setup, level);
        if (all->entrants[player] == NULL) {
            (void)TR_OUT_OF_MEMORY(&error);
            return report_error(NULL, &error);
        }
        if (tr_opponent_level(all->entrants[player]) != level) {
            tr_error_set(&error, 0, _("--p%d plays as hard: %s"), (int)player + 1,
                         tr_opponent_excuse(all->entrants[player]));
            report_notice(NULL, &error);
        }
    }
    return STATUS_DONE;
}

/* The first game goes to duel.rec, the second to duel-2.rec, and so on. */
static int save_game(const series *all, int32_t game)
{
    const char *path = all->line->record;
    const char *name = strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
    const char *dot = strrchr(name, '.');
    const char *ending = dot != NULL && dot != name ? dot : name + strlen(name);
    tr_text numbered = {0};
    tr_text_printf(&numbered, "%.*s-%d%s", (int)(ending - path), path, (int)game + 1, ending);
    path = game == 0 ? path : tr_text_string(&numbered);

    tr_error error;
    journal *log = journal_create(path, &error);
    const bool saved = log != NULL && journal_save(log, all->match, &error);
    const int status = saved ? STATUS_DONE : report_error(path, &error);
    journal_close(log);
    tr_text_free(&numbered);
    return status;
}

static int play_game(series *all, int32_t game, progress_bar *bar)
{
    tr_match *match = all->match;
    tr_error error;
    if (!tr_match_restart(match, all->line->options.seed + (uint64_t)game)) {
        (void)TR_OUT_OF_MEMORY(&error);
        return report_error(NULL, &error);
    }
    int32_t entrant_in[TR_MAX_PLAYERS] = {0};
    for (int32_t i = 0; i < all->player_count; i++) {
        const int32_t seat = all->players[(i + game) % all->player_count];
        entrant_in[seat] = all->players[i];
        match->seats[seat] = all->line->options.seats[all->players[i]];
    }
    const tr_state *now = &match->history.now;
    tr_outcome outcome;
    for (bool has_room = true;
         has_room && now->winner == TR_STILL_PLAYING && now->round <= all->most_rounds;) {
        tr_opponent *entrant = all->entrants[entrant_in[now->player]];
        show_progress(bar, (int32_t)((int64_t)game * 100 / all->games));
        has_room = tr_opponent_prepare(entrant) < 100 ||
                   tr_history_play(&match->history, tr_opponent_action(entrant, &match->history),
                                   &outcome, NULL);
    }
    *(now->winner >= 0 ? &all->wins[entrant_in[now->winner]] : &all->draws) += 1;
    all->first_mover_wins += now->winner == match->setup.first_player ? 1 : 0;
    all->rounds += tr_min(now->round, all->most_rounds);
    if (all->line->record == NULL) {
        return STATUS_DONE;
    }
    end_progress(bar);
    return save_game(all, game);
}

static void write_json(tr_text *text, const series *all)
{
    tr_text_add(text, "{");
    for (int32_t i = 0; i < all->player_count; i++) {
        tr_text_printf(text, "\"p%d\":%d,", (int)all->players[i] + 1,
                       (int)all->wins[all->players[i]]);
    }
    tr_text_printf(text,
                   "\"draws\":%d,\"games\":%d,\"first_mover_wins\":%d,\"rounds\":%" PRId64
                   ",\"round_limit\":%d,\"seed\":\"%" PRIu64 "\"}\n",
                   (int)all->draws, (int)all->games, (int)all->first_mover_wins, all->rounds,
                   (int)all->most_rounds, all->line->options.seed);
}

static void write_table(tr_text *text, const series *all)
{
    tr_text_printf(text, "%d %s, seats alternating, from seed %" PRIu64 ".\n", (int)all->games,
                   all->games == 1 ? "game" : "games", all->line->options.seed);
    for (int32_t i = 0; i < all->player_count; i++) {
        const int32_t entrant = all->players[i];
        tr_text_printf(text, "%7d  won by %s (--p%d)\n", (int)all->wins[entrant],
                       tr_level_names[all->line->options.seats[entrant]], (int)entrant + 1);
    }
    tr_text_printf(text,
                   "%7d  drawn (as is any game with no winner after %d rounds)\n"
                   "The side that moved first won %d. A game took %d rounds on average.\n",
                   (int)all->draws, (int)all->most_rounds, (int)all->first_mover_wins,
                   (int)((all->rounds + all->games / 2) / all->games));
}

static int play_all(series *all)
{
    const tr_setup *setup = &all->match->setup;
    const int32_t ring = tr_rule_value(setup, TR_RULE_RING);
    all->games = has_flag(all->line, FLAG_GAMES) ? all->line->games : USUAL_GAMES;
    all->most_rounds =
        ROUNDS_FOR_A_DRAW + (ring > 0 ? ring + tr_rule_value(setup, TR_RULE_RING_ROUNDS) : 0);

    int status = enter_all(all);
    progress_bar bar = begin_progress("Playing", false);
    for (int32_t game = 0; status == STATUS_DONE && game < all->games; game++) {
        status = play_game(all, game, &bar);
    }
    end_progress(&bar);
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
        status = play_all(&all);
    }
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        tr_opponent_free(all.entrants[player]);
    }
    tr_match_free(all.match);
    return status;
}

const command match_command = {
    .name = "match",
    .operand = "[MAP]",
    .summary = "computer against computer, seats alternating",
    .details = "Give a level for each player on the map. After each game they all move on one\n"
               "seat, and the seed goes up by one. Without --games there are 10. A game with no\n"
               "winner after 200 rounds (counted from when any ring has closed) is a draw.\n"
               "--record duel.rec writes the games to duel.rec, duel-2.rec and so on.\n"
               "\n"
               "For example: tank-royale match --p1 hard --p2 normal --games 100\n",
    .accepts = RULE_FLAGS | SEAT_FLAGS | FLAG_SEED | FLAG_FIRST | FLAG_GAMES | FLAG_RECORD |
               FLAG_ASCII | FLAG_JSON,
    .run = run_match,
};
