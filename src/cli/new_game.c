/* Starting a game. A fault in the flags is bad usage, and one in the map is a bad file. */
#include "cli/new_game.h"

#include <time.h>

#include "cli/report.h"
#include "core/game/options.h"
#include "core/maps/map_warnings.h"
#include "core/referee/local_seats.h"
#include "system/store/map_files.h"
#include "teaching/explain/names.h"

const char *chosen_map(const arguments *line)
{
    if (line->operand == NULL) {
        return tr_map_for_preset(line->options.preset);
    }
    return tr_map_meant(line->operand, line->options.preset);
}

int check_rule_flags(const arguments *line)
{
    const tr_rules rules = tr_rules_for(&(tr_map){0}, &line->options);
    tr_error error;
    return tr_check_rules(&rules, &error) ? STATUS_DONE : usage_error(line, "%s", error.message);
}

static int check_players(const arguments *line, const tr_map *map)
{
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        if (tr_team_size(map, player) > 0) {
            continue;
        }
        if (line->options.seats[player] != TR_HUMAN) {
            return usage_error(line, _("--p%d: player %d has no tank on this map"), player + 1,
                               player + 1);
        }
        if (line->options.names[player].text[0] != '\0') {
            return usage_error(line, _("--name%d: player %d has no tank on this map"), player + 1,
                               player + 1);
        }
        if (has_flag(line, FLAG_FIRST) && line->options.first_player == player) {
            return usage_error(line, _("--first: player %d has no tank on this map"), player + 1);
        }
    }
    return STATUS_DONE;
}

static int start_on(const tr_map *map, const arguments *line, tr_match **match)
{
    if (tr_count_players(map) >= 2 && check_players(line, map) != STATUS_DONE) {
        return STATUS_BAD_USAGE;
    }
    tr_options options = line->options;
    options.first_player = tr_player_from(map, options.first_player);
    tr_error error;
    *match = tr_match_new(map, &options, &error);
    if (*match == NULL) {
        return report_error(chosen_map(line), &error);
    }
    (*match)->started = time(NULL);
    return STATUS_DONE;
}

static int load_and_start(const arguments *line, bool is_on_screen, tr_match **match)
{
    *match = NULL;
    if (check_rule_flags(line) != STATUS_DONE) {
        return STATUS_BAD_USAGE;
    }
    tr_map map;
    tr_error error;
    if (!load_map(chosen_map(line), line->options.seed, &map, &error)) {
        return report_error(chosen_map(line), &error);
    }
    arguments chosen = *line;
    if (is_on_screen) {
        tr_choose_intended_preset(&map, &chosen.options);
    }
    const int status = start_on(&map, &chosen, match);
    tr_map_free(&map);
    return status;
}

int start_match(const arguments *line, tr_match **match)
{
    return load_and_start(line, false, match);
}

int start_match_for_screen(const arguments *line, tr_match **match)
{
    return load_and_start(line, true, match);
}

int check_seat_flags(const arguments *line, const tr_match *match)
{
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        if (has_flag(line, flag_of_player(FLAG_P1, player)) &&
            line->options.seats[player] != match->seats[player]) {
            return usage_error(line, _("--p%d: in this game that seat is '%s', and it stays so"),
                               player + 1, tr_level_names[match->seats[player]]);
        }
    }
    return STATUS_DONE;
}

int report_game_over(const char *path, int32_t winner)
{
    return report_failure(
        path, _("this game is over (%s); 'replay' shows it, and can play on from any turn"),
        tr_name_result(winner).text);
}

void report_rule_warnings(const tr_setup *setup)
{
    tr_text warnings = {0};
    (void)tr_add_rule_warnings(&warnings, setup);
    for (tr_slice rest = tr_text_slice(&warnings); rest.length > 0;) {
        const tr_slice sentence = tr_take_until(&rest, '\n');
        report_remark(NULL, "%.*s", (int)sentence.length, sentence.start);
    }
    tr_text_free(&warnings);
}

void report_weaker_levels(tr_seat *const seats[TR_MAX_PLAYERS],
                          const tr_level asked[TR_MAX_PLAYERS])
{
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        const tr_opponent *opponent = tr_opponent_in(seats[player]);
        if (opponent != NULL && tr_opponent_level(opponent) != asked[player]) {
            report_remark(NULL, _("--p%d plays as hard: %s"), player + 1,
                          tr_opponent_excuse(opponent));
        }
    }
}
