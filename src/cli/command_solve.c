/* `solve`: who wins a map with perfect classic play, and from where. */
#include "base/json_writer.h"
#include "cli/commands.h"
#include "cli/new_game.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "core/computer/solver.h"
#include "teaching/explain/picture.h"

static void write_json(tr_text *text, tr_solution solution)
{
    tr_json_begin_object(text, NULL);
    tr_json_put_int(text, "positions", solution.positions);
    tr_json_put_int(text, "states", solution.states);
    tr_json_put_int(text, "wins", solution.wins);
    tr_json_put_int(text, "losses", solution.losses);
    tr_json_put_int(text, "draws", solution.draws);
    tr_json_put_int(text, "longest", solution.longest);
    tr_json_put_string(text, "start", tr_fate_name(solution.start.fate));
    tr_json_put_int(text, "start_actions", solution.start.actions);
    tr_json_end_object(text);
    tr_text_add(text, "\n");
}

static void write_share(tr_text *text, int32_t figure, const char *label)
{
    tr_text_printf(text, "%9d    %s\n", (int)figure, label);
}

static void write_sentences(tr_text *text, tr_solution solution, int player, int enemy)
{
    const tr_verdict start = solution.start;
    if (start.fate == TR_DRAWN) {
        tr_text_add(text,
                    _("With perfect play this map is a draw: neither player can force a win."));
    } else if (start.actions == 1) {
        tr_text_printf(text, _("Player %d, moving first, wins this map at once."), player);
    } else {
        tr_text_printf(text,
                       P_("With perfect play and player %d first, player %d wins in %d action.",
                          "With perfect play and player %d first, player %d wins in %d actions.",
                          start.actions),
                       player, start.fate == TR_WON ? player : enemy, (int)start.actions);
    }
    tr_text_add(text, "\n\n");
    /* TRANSLATORS: this and the next five are rows of a table, with the figures in a column. */
    tr_text_printf(text,
                   P_("%9d  position that player %d can drive to\n",
                      "%9d  positions that player %d can drive to\n", solution.positions),
                   (int)solution.positions, player);
    tr_text_printf(text,
                   P_("%9d  state, with player %d to move; of those:\n",
                      "%9d  states, with player %d to move; of those:\n", solution.states),
                   (int)solution.states, player);
    write_share(text, solution.wins, C_("states", "won"));
    write_share(text, solution.losses, C_("states", "lost"));
    write_share(text, solution.draws, C_("states", "drawn"));
    tr_text_printf(text,
                   P_("%9d  action in the longest forced win\n",
                      "%9d  actions in the longest forced win\n", solution.longest),
                   (int)solution.longest);
}

static const char *letter_for(tr_verdict verdict)
{
    if (verdict.fate == TR_WON) {
        return verdict.actions == 1 ? "W" : "w";
    }
    return verdict.fate == TR_LOST ? "L" : "o";
}

static void write_picture(tr_text *text, const tr_solver *solver, const tr_map *map, int32_t tank)
{
    tr_marks marks = {0};
    const tr_tank_plan *enemy = &map->tanks[1 - tank];
    const int32_t enemy_place = tr_place_of(tr_solver_graph(solver, 1 - tank), enemy->hull);
    const tr_step_graph *graph = tr_solver_graph(solver, tank);
    for (int32_t place = 0; place < graph->reachable.count; place++) {
        const tr_box hull = tr_hull_at(graph, place);
        if (!tr_overlap(hull, enemy->hull)) {
            tr_mark_point(&marks, TR_MARK_SAMPLE, tr_real_point_of(tr_centre(hull)));
            tr_label_mark(&marks, letter_for(tr_verdict_at(solver, tank, place, enemy_place)));
        }
    }
    tr_mark_tank(&marks, map, 1 - tank, enemy->hull, enemy->cannon);
    tr_text_printf(text,
                   _("\nPlayer %d to move, from each position, with player %d at its start:\n"),
                   (int)map->tanks[tank].player + 1, (int)enemy->player + 1);
    tr_write_picture(text, &(tr_drawing){.scene.map = map, .more = &marks});
    /* TRANSLATORS: o, W, w, L and # are marks in the picture, and stay as they are. */
    tr_text_add(text, _("o safe   W can hit at once   w can force a win   L must lose   # wall\n"
                        "Each mark is at the middle of the hull.\n"));
    tr_marks_free(&marks);
}

static int solve_and_print(const arguments *line, const tr_setup *setup)
{
    tr_error error;
    tr_solver *solver = tr_solver_new(setup, &error);
    if (solver == NULL) {
        return report_error(chosen_map(line), &error);
    }
    progress_bar bar = begin_progress(_("Solving"), true);
    while (!tr_solver_advance(solver)) {
        show_progress(&bar, tr_solver_progress(solver));
    }
    end_progress(&bar);

    tr_text text = {0};
    if (has_flag(line, FLAG_JSON)) {
        write_json(&text, tr_solution_of(solver));
    } else {
        const tr_tank_plan *plans = setup->map->tanks;
        const int32_t tank = plans[0].player < plans[1].player ? 0 : 1;
        write_sentences(&text, tr_solution_of(solver), (int)plans[tank].player + 1,
                        (int)plans[1 - tank].player + 1);
        write_picture(&text, solver, setup->map, tank);
    }
    tr_solver_free(solver);
    return print_and_free(&text);
}

static void tell_of_rules_set_aside(const arguments *line, const tr_map *map)
{
    const tr_rules own = tr_rules_for(map, &line->options);
    if (!tr_is_classic(&own)) {
        report_remark(chosen_map(line),
                      _("this map has rules of its own, but is solved under classic rules"));
    }
}

static int solve(const arguments *line)
{
    const tr_rules asked = tr_rules_for(&(tr_map){0}, &line->options);
    if (asked.physics != TR_EXACT || !tr_is_classic(&asked)) {
        return usage_error(line, _("only classic rules in exact physics can be solved"));
    }
    /* The preset overrides any rules of the map's own. */
    arguments classic = *line;
    classic.options.has_preset = true;
    tr_match *match = NULL;
    int status = start_match(&classic, &match);
    if (status == STATUS_DONE) {
        report_remark(chosen_map(line), "%s", match->map.note);
        tell_of_rules_set_aside(line, &match->map);
        status = solve_and_print(line, &match->setup);
    }
    tr_match_free(match);
    return status;
}

_Static_assert(TR_MAX_SOLVED_POSITIONS == 2000, "the help states the limit");

const command solve_command = {
    .name = "solve",
    .operand = "[MAP]",
    .summary = N_("the value of a map under perfect classic play"),
    .details = N_("Works backwards over every state of a one-against-one map, under classic rules\n"
                  "and exact physics. A shot may take any angle, and a miss serves as a pass.\n"
                  "The limit is 2,000 positions for each tank, which makes 4,000,000 states.\n"),
    .run = solve,
};
