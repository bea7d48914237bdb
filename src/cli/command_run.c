/* `run`: a game in plain text. */
#include "cli/commands.h"
#include "cli/new_game.h"
#include "cli/plain_game.h"
#include "cli/report.h"

static int record_and_play(const arguments *line, game_driver *game)
{
    tr_error error;
    if (line->record != NULL && !record_game(game, line->record, &error)) {
        return report_error(line->record, &error);
    }
    report_remark(chosen_map(line), "%s", game->referee.match->map.note);
    return play_plain_game(line, game);
}

static int run(const arguments *line)
{
    game_driver game = {.bots = line->bots};
    int status = start_match(line, &game.referee.match);
    if (status == STATUS_DONE) {
        report_rule_warnings(&game.referee.match->setup);
        status = seat_plain_game(&game);
    }
    status = status == STATUS_DONE ? record_and_play(line, &game) : status;
    close_game(&game);
    return status;
}

const command run_command = {
    .name = "run",
    .operand = "[MAP]",
    .summary = N_("a game without a screen, from standard input"),
    .details = N_("Reads one action a line, and prints a line for each. At a terminal it prompts.\n"
                  "\n"
                  "  up, down, left, right   step (or w, s, a, d)\n"
                  "  fire ANGLE              shoot (or q ANGLE): 0 is up, 90 left, -90 right\n"
                  "  lob ANGLE DISTANCE      lob a shell, with the lob rule\n"
                  "  tank N, end             choose a tank; end the turn\n"
                  "  resign, draw, decline   give up; offer or accept a draw; refuse one\n"
                  "  show, quit              draw the arena; stop (or x)\n"
                  "\n"
                  "For example: printf 'right\\nfire -45\\n' | tank-royale run --json\n"),
    .run = run,
};
