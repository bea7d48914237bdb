/* The brief, the hints, trying again, the solution, and the stars. */
#include "ui/screens/play/mission.h"

#include "core/formats/action_text.h"
#include "system/store/missions.h"
#include "teaching/explain/inspection.h"
#include "ui/board/board_drawing.h"
#include "ui/board/panel.h"
#include "ui/inspector/inspector.h"
#include "ui/screens/play/pointing.h"
#include "ui/screens/play/turns.h"
#include "ui/shared/mission_words.h"
#include "ui/term/terminal.h"
#include "ui/widgets/dialogs.h"

enum {
    SOLUTION_STEP_MS = 450,
};

typedef enum {
    CHOICE_NEXT,
    CHOICE_RETRY,
    CHOICE_SOLUTION,
    CHOICE_LEAVE,
    CHOICE_COUNT,
} mission_choice;

static bool is_puzzle(const session *game)
{
    return shows_puzzle(&game->shown);
}

/* A lone tank that has fired can do nothing else that would win. */
static bool is_out_of_shots(const tr_state *state)
{
    return tr_team_size(state->setup->map, 0) == 1 &&
           state->tanks[tr_active_tank(state)].shots_this_turn > 0 &&
           tr_refusal_of(state, (tr_action){.kind = TR_FIRE}) != TR_ALLOWED &&
           tr_refusal_of(state, (tr_action){.kind = TR_LOB, .distance = 1}) != TR_ALLOWED;
}

static bool has_ended(const session *game)
{
    const tr_state *state = &game->shown.state;
    return state->winner != TR_STILL_PLAYING ||
           (is_puzzle(game) && (state->turn > 1 || is_out_of_shots(state)));
}

/* Drawing */

/* Those on offer, in order. Returns how many. */
static int list_choices(const session *game, mission_choice choices[CHOICE_COUNT])
{
    const bool is_offered[CHOICE_COUNT] = {game->attempt->has_next && game->attempt->stars > 0,
                                           true, is_puzzle(game), true};
    int count = 0;
    for (mission_choice choice = 0; choice < CHOICE_COUNT; choice++) {
        if (is_offered[choice]) {
            choices[count++] = choice;
        }
    }
    return count;
}

static void draw_choice(const void *subject, list_row row)
{
    /* TRANSLATORS: the choices after a mission, in 21 columns. */
    static const char *const labels[CHOICE_COUNT] = {N_("Next mission"), N_("Try again"),
                                                     N_("Watch the solution"), N_("Leave")};
    mission_choice choices[CHOICE_COUNT];
    list_choices(subject, choices);
    draw_fitted(row.area.x + 2, row.area.y, row.area.width - 2,
                draw_list_row(row.area, row.is_selected), _(labels[choices[row.index]]));
}

static const char *verdict_of(const session *game)
{
    const mission_attempt *attempt = game->attempt;
    if (attempt->stars == 0) {
        return attempt->shows_solution ? _("That is one way to make par. Now you.")
                                       : _("Mission failed.");
    }
    const int32_t over_par = tr_credits_spent(&game->match->history) - attempt->mission->par;
    if (!is_puzzle(game) || over_par == 0) {
        return is_puzzle(game) ? _("Par! Not a credit wasted.") : _("Mission complete.");
    }
    return over_par > 0 ? _("Won. It can be done with fewer credits.")
                        : _("Under par! Your aim was finer than the game's own search. "
                            "Congratulations!");
}

static void draw_ending(rect room, const session *game)
{
    const mission_attempt *attempt = game->attempt;
    take_rows(&room, 1);
    if (!attempt->shows_solution) {
        draw_centred(take_rows(&room, 2), bold(INK_ACCENT), stars_text(attempt->stars));
    }
    put_wrapped(&room, bold(INK_TEXT), "%s\n", verdict_of(game));
    take_rows(&room, 1);
    mission_choice choices[CHOICE_COUNT];
    const int count = list_choices(game, choices);
    draw_list(take_rows(&room, count),
              (list_view){count, attempt->choice, draw_choice, game, NULL});
    mouse_rows_are_buttons();
    take_rows(&room, 1);
    draw_log(&room, room, &game->shown, "");
    draw_footer(_("{↑↓} choose  {Enter} confirm  {redo} retry  {undo} undo  {inspect} inspect  "
                  "{leave} leave"));
}

void draw_mission(const session *game)
{
    const board *shown = &game->shown;
    const board_layout layout = draw_board(shown, mission_label(shown).text);
    const rect panel = layout.panel;
    if (game->attempt->is_reviewed && has_ended(game)) {
        draw_ending(panel, game);
        return;
    }
    offer_arena_to_mouse(game, layout.seen.area);
    rect room = panel;
    draw_standings(&room, shown, NULL);
    draw_choices(&room, shown);
    draw_log(&room, panel, shown, _("Esc hides this"));
    if (shown->moving.outcome != NULL) {
        draw_animation_footer();
        return;
    }
    const char *const hints[] = {
        is_puzzle(game) ? NULL : _("{end-turn} end turn"),
        tr_team_size(&game->match->map, 0) > 1 ? _("{next-tank} tank") : NULL,
        _("{redo} retry  {undo} undo  {hint} hint"),
        is_puzzle(game) ? _("{resign} solution") : NULL,
        _("{help} help  {leave} leave  {inspect} inspect"),
    };
    draw_footer_of(0, hints, TR_COUNT_OF(hints));
    draw_pointed_at(shown);
}

/* The end */

/* The line begins with the command that opens the same mission, so a friend can play it. */
static void leave_line_to_share(session *game)
{
    const mission_attempt *attempt = game->attempt;
    const tr_mission *mission = attempt->mission;
    const char *name = mission->name;
    tr_text line = {0};
    if (is_puzzle(game)) {
        tr_text_printf(
            &line, _("tank-royale mission %s: stars %d/3, credits %d, par %d, tries %d, hints %d"),
            name, attempt->stars, (int)tr_credits_spent(&game->match->history), (int)mission->par,
            attempt->retries + 1, attempt->hints);
    } else {
        tr_text_printf(&line, _("tank-royale mission %s: stars %d/3, armour %d, tries %d"), name,
                       attempt->stars, (int)tr_armour_left(&game->shown.state),
                       attempt->retries + 1);
    }
    set_exit_message(tr_text_string(&line));
    tr_text_free(&line);
    if (tr_find_built_in_mission(tr_slice_of(name)) < 0) {
        board_say_only(&game->shown, _("A line to share is printed when you leave the game."));
    }
}

/* Names the first action that only textbook physics lets succeed, and opens the inspector there. */
static void show_fault(session *game)
{
    const tr_history *history = &game->match->history;
    for (int32_t i = 0; i < history->played; i++) {
        const tr_state before = tr_history_state(history, i);
        const tr_entry *entry = &history->entries[i];
        const tr_fault fault = tr_find_fault(&before, entry->action);
        if (fault.found && !tr_changed_nothing(entry->result) && entry->result != TR_MISS) {
            tell(game->picture, _("You broke the physics"),
                 _("%s\nExact physics would not allow it. The inspector shows why."),
                 _(tr_cause_names[fault.cause].news));
            ui_inspect(history, i);
            return;
        }
    }
}

bool review_mission(session *game)
{
    mission_attempt *attempt = game->attempt;
    const bool is_news = has_ended(game) && !attempt->is_reviewed;
    attempt->is_reviewed = has_ended(game);
    if (!is_news) {
        return false;
    }
    attempt->choice = 0;
    attempt->stars =
        attempt->shows_solution ? 0 : tr_stars_earned(attempt->mission, &game->match->history);
    if (attempt->stars > attempt->best) {
        const bool is_first_win = attempt->best == 0;
        attempt->best = attempt->stars;
        /* One from a file has no name to keep stars under, or for a friend to open it by. */
        const char *name = attempt->mission->name;
        if (name[0] != '\0') {
            leave_line_to_share(game);
            tr_error error;
            if (!keep_stars(name, attempt->stars, &error)) {
                board_say(&game->shown, INK_BAD, _("The stars could not be saved: %s."),
                          error.message);
            }
        }
        if (is_first_win) {
            show_fault(game);
        }
    }
    return true;
}

/* The keys */

/* Going back counts as another try only if something was fired or rammed. */
static void count_try(session *game)
{
    const tr_history *history = &game->match->history;
    bool has_attacked = false;
    for (int32_t i = 0; i < history->played; i++) {
        const tr_result result = history->entries[i].result;
        has_attacked = has_attacked || result == TR_HIT || result == TR_MISS || result == TR_RAMMED;
    }
    game->attempt->retries += has_attacked && !game->attempt->shows_solution ? 1 : 0;
    game->attempt->shows_solution = false;
    game->attempt->is_reviewed = false;
}

static void retry(session *game)
{
    count_try(game);
    tr_referee_rewind(&game->driver->referee, 0);
    board_sync(&game->shown);
    restart_pause(game);
}

/* A built-in puzzle carries only its par, so that it opens at once. */
static bool find_solution(session *game)
{
    mission_attempt *attempt = game->attempt;
    tr_error error;
    if (attempt->proof->par == 0 &&
        !tr_prove_puzzle(attempt->mission, (tr_patience){0}, attempt->proof, &error)) {
        board_say_only(&game->shown, error.message);
        return false;
    }
    return true;
}

static void give_hint(session *game)
{
    mission_attempt *attempt = game->attempt;
    const char *idea = attempt->mission->hint;
    board_say_only(&game->shown, idea);
    const bool tells_action = is_puzzle(game) && (attempt->hints > 0 || idea[0] == '\0');
    if (tells_action && find_solution(game)) {
        /* TRANSLATORS: an action as it is typed, such as fire 30. */
        board_say(&game->shown, INK_TEXT, _("The first action is \"%s\"."),
                  tr_write_action(attempt->proof->actions[0]).text);
    }
    attempt->hints++;
}

static void show_solution(session *game)
{
    mission_attempt *attempt = game->attempt;
    if (!find_solution(game)) {
        return;
    }
    retry(game);
    attempt->hints++;
    attempt->shows_solution = true;
    tr_text actions = {0};
    for (int32_t i = 0; i < attempt->proof->count; i++) {
        double progress = 0;
        animate(game->picture, SOLUTION_STEP_MS, &progress);
        play_action(game->driver, attempt->proof->actions[i]);
        tr_text_printf(&actions, "%s%s", i > 0 ? ", " : "",
                       tr_write_action(attempt->proof->actions[i]).text);
    }
    board_say_only(&game->shown, tr_text_string(&actions));
    tr_text_free(&actions);
}

static end_response take_choice(session *game, keypress key)
{
    mission_choice choices[CHOICE_COUNT];
    const int count = list_choices(game, choices);
    const mission_choice choice = choices[game->attempt->choice];
    if (key.code == INPUT_ESCAPE) {
        return END_LEAVE;
    }
    if (key.code != INPUT_ENTER) {
        const bool is_used = move_in_list(key, count, &game->attempt->choice) ||
                             meaning_for_player(key, 0) < PLAYER_CONTROL_COUNT;
        return is_used ? END_KEY_USED : END_KEY_UNUSED;
    }
    if (is_held_down(key)) {
        return END_KEY_USED; /* It fired the last shot, and has not been let go. */
    }
    if (choice == CHOICE_NEXT || choice == CHOICE_LEAVE) {
        game->attempt->wants_next = choice == CHOICE_NEXT;
        return END_LEAVE;
    }
    (choice == CHOICE_RETRY ? retry : show_solution)(game);
    return END_KEY_USED;
}

/* A mission is not recorded, so `resume` could not bring a battle back. */
bool may_leave_mission(session *game)
{
    return is_puzzle(game) || has_ended(game) || game->match->history.played == 0 ||
           ask_yes_or_no(game->picture, _("Leave"),
                         _("A battle is not saved. Leave, and lose this one?"));
}

end_response take_mission_key(session *game, keypress key)
{
    const control meaning = meaning_for_player(key, 0);
    if (meaning == CONTROL_REDO) {
        retry(game);
    } else if (meaning == CONTROL_UNDO) {
        count_try(game);
        return END_KEY_UNUSED;
    } else if (meaning == CONTROL_HINT) {
        give_hint(game);
    } else if (meaning == CONTROL_HELP && is_puzzle(game)) {
        show_mission_help();
    } else if (meaning == CONTROL_RESIGN && is_puzzle(game)) {
        if (has_ended(game) ||
            ask_yes_or_no(game->picture, _("Give up"), _("Do you want to see the solution?"))) {
            show_solution(game);
        }
    } else if (has_ended(game)) {
        return take_choice(game, key);
    } else if (meaning != CONTROL_OFFER_DRAW) {
        return END_KEY_UNUSED;
    }
    return END_KEY_USED;
}
