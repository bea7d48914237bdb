/*
 * `run`: a game without curses. Standard output holds a line for each action; prompts and notices
 * go to standard error, so that a game may be typed and captured at once.
 */
#include <unistd.h>

#include "cli/commands.h"
#include "cli/commentary.h"
#include "cli/line_reader.h"
#include "cli/new_game.h"
#include "cli/report.h"
#include "computer/opponent.h"
#include "explain/picture.h"
#include "formats/action_text.h"
#include "platform/journal.h"

#define INPUT_NAME "<stdin>"

enum {
    GOING_ON = -1, /* where an exit status is returned: there is none yet */

    /* With no ring, careful computers could hide from one another for ever. */
    MOST_ROUNDS_UNATTENDED = 500,
};

typedef struct {
    const arguments *line;
    tr_match *match;
    tr_opponent *opponents[TR_MAX_PLAYERS];
    journal *log; /* NULL without --record */
    bool is_saved, has_warned;
    line_reader input;
    bool is_typed;
    int32_t last_attended_round;
} plain_game;

static void save(plain_game *game)
{
    tr_error error;
    game->is_saved = game->log == NULL || journal_save(game->log, game->match, &error);
    if (!game->is_saved && !game->has_warned) {
        tr_error notice;
        tr_error_set(&notice, 0, _("%s; the game goes on, but is not being saved"), error.message);
        report_notice(game->line->record, &notice);
        game->has_warned = true;
    }
}

/* It is saved before it is told, so whatever was seen can be resumed. */
static int play(plain_game *game, tr_action action)
{
    tr_history *history = &game->match->history;
    const tr_state before = history->now;
    tr_outcome outcome;
    if (!tr_history_play(history, action, &outcome, NULL)) {
        tr_error error;
        tr_error_set(&error, game->input.number, "%s",
                     history->played == TR_MAX_ACTIONS
                         ? "this game is too long; the limit is 1,000,000 actions"
                         : "there is not enough memory");
        return report_error(INPUT_NAME, &error);
    }
    save(game);
    const int status = print_commentary(game->line, &before, &outcome, &history->now);
    return status == STATUS_DONE && fflush(stdout) == 0 ? GOING_ON : STATUS_BAD_INPUT;
}

static void show(const plain_game *game)
{
    /* JSON stays pure, and the same as a replay's. */
    FILE *stream = has_flag(game->line, FLAG_JSON) ? stderr : stdout;
    tr_text text = {0};
    tr_show_state(&text, &game->match->history.now);
    fputs(tr_text_string(&text), stream);
    fflush(stream);
    tr_text_free(&text);
}

static void list_actions(const tr_setup *setup)
{
    fputs("Type an action, then Enter:\n"
          "  up, down, left, right   step (or w, s, a, d); a step into an enemy rams it\n"
          "  fire ANGLE              shoot (or q ANGLE): 0 is up, 90 left, 180 down, -90 right\n",
          stderr);
    if (tr_rule_value(setup, TR_RULE_LOB) > 0) {
        fputs("  lob ANGLE DISTANCE      lob a shell over the walls\n", stderr);
    }
    if (setup->map->tank_count > tr_count_players(setup->map)) {
        fputs("  tank N                  choose another of your tanks\n", stderr);
    }
    if (!tr_is_classic(&setup->rules)) {
        fputs("  end                     end the turn\n", stderr);
    }
    fputs("  show, help, quit        draw the arena; list these again; leave (or x)\n", stderr);
}

static void prompt(const tr_state *state)
{
    const tr_map *map = state->setup->map;
    fprintf(stderr, "Player %d", (int)state->player + 1);
    if (tr_team_size(map, state->player) > 1) {
        fprintf(stderr, ", tank %d", (int)tr_tank_number(map, tr_active_tank(state)));
    }
    if (tr_rule_value(state->setup, TR_RULE_CREDITS) > 0) {
        fprintf(stderr, ", credits %d", (int)state->credits[state->player]);
    }
    if (state->steps_left > 0 && state->moving_tank == tr_active_tank(state)) {
        fprintf(stderr, ", steps left %d", (int)state->steps_left);
    }
    fputs("> ", stderr);
}

static int reject(const plain_game *game, tr_error *error)
{
    if (game->is_typed && !ferror(stdin)) {
        fprintf(stderr, "%s.\n", error->message);
        return GOING_ON;
    }
    error->line = game->input.number;
    return report_error(INPUT_NAME, error);
}

static int obey_person(plain_game *game)
{
    if (game->is_typed) {
        prompt(&game->match->history.now);
    }
    tr_error error;
    const line_result result = read_line(&game->input, &error);
    if (result == GOT_NOTHING) {
        fputs(game->is_typed ? "\n" : "", stderr);
        return STATUS_DONE;
    }
    if (result == GOT_BAD_LINE) {
        return reject(game, &error);
    }
    const tr_slice text = tr_trim(tr_text_slice(&game->input.text));
    if (tr_is_word(text, "quit") || tr_is_word(text, "x")) {
        return STATUS_DONE;
    }
    if (tr_is_word(text, "show")) {
        show(game);
    } else if (game->is_typed && (tr_is_word(text, "help") || tr_is_word(text, "?"))) {
        list_actions(&game->match->setup);
    } else if (text.length > 0) {
        tr_action action;
        return tr_read_action(text, &action, &error) ? play(game, action) : reject(game, &error);
    }
    return GOING_ON;
}

static int take_action(plain_game *game)
{
    const tr_history *history = &game->match->history;
    tr_opponent *opponent = game->opponents[history->now.player];
    if (opponent == NULL) {
        game->last_attended_round = history->now.round;
        return obey_person(game);
    }
    if (tr_rule_value(&game->match->setup, TR_RULE_RING) == 0 &&
        history->now.round > game->last_attended_round + MOST_ROUNDS_UNATTENDED) {
        tr_error notice;
        tr_error_set(&notice, 0,
                     _("no computer has won in %d rounds, so the game is left unfinished"),
                     MOST_ROUNDS_UNATTENDED);
        report_notice(NULL, &notice);
        return STATUS_DONE;
    }
    return play(game, tr_opponent_action(opponent, history));
}

static bool seat_opponents(plain_game *game, tr_error *error)
{
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        const tr_level level = game->match->seats[player];
        if (level == TR_HUMAN) {
            continue;
        }
        game->opponents[player] = tr_opponent_new(&game->match->setup, level);
        if (game->opponents[player] == NULL) {
            return TR_OUT_OF_MEMORY(error);
        }
        const tr_level real = tr_opponent_level(game->opponents[player]);
        if (real != level) {
            tr_error notice;
            tr_error_set(&notice, 0, _("the solver does not apply here, so player %d plays as %s"),
                         player + 1, tr_level_names[real]);
            report_notice(NULL, &notice);
        }
    }
    return true;
}

static int play_to_the_end(plain_game *game)
{
    tr_error error;
    if (!seat_opponents(game, &error)) {
        return report_error(NULL, &error);
    }
    if (game->line->record != NULL) {
        game->log = journal_create(game->line->record, &error);
        if (game->log == NULL) {
            return report_error(game->line->record, &error);
        }
    }
    tr_error_set(&error, 0, "%s", game->match->map.note);
    report_notice(chosen_map(game->line), &error);
    save(game);
    if (game->is_typed) {
        show(game);
        list_actions(&game->match->setup);
    }
    int status = GOING_ON;
    while (status == GOING_ON) {
        status =
            game->match->history.now.winner == TR_STILL_PLAYING ? take_action(game) : STATUS_DONE;
    }
    return game->is_saved ? status : STATUS_BAD_INPUT;
}

static int run(const arguments *line)
{
    plain_game game = {.line = line, .input = {.stream = stdin}, .is_typed = isatty(STDIN_FILENO)};
    int status = start_match(line, &game.match);
    if (status == STATUS_DONE) {
        status = play_to_the_end(&game);
    }
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        tr_opponent_free(game.opponents[player]);
    }
    journal_close(game.log);
    tr_match_free(game.match);
    tr_text_free(&game.input.text);
    return status;
}

const command run_command = {
    .name = "run",
    .operand = "[MAP]",
    .summary = "a game without curses, from standard input",
    .details = "Reads one action a line, and prints a line for each. At a terminal it prompts.\n"
               "\n"
               "  up, down, left, right   step (or w, s, a, d)\n"
               "  fire ANGLE              shoot (or q ANGLE): 0 is up, 90 left, -90 right\n"
               "  lob ANGLE DISTANCE      lob a shell, with the lob rule\n"
               "  tank N, end             choose a tank; end the turn\n"
               "  show, quit              draw the arena; stop (or x)\n"
               "\n"
               "For example: printf 'right\\nfire -45\\n' | tank-royale run --json\n",
    .accepts = GAME_FLAGS | FLAG_RECORD | FLAG_ASCII | FLAG_JSON | FLAG_EXPLAIN,
    .run = run,
};
