/* The driver, under a front end that plays from a script and notes what it is told. */
#include <string.h>

#include "base/text.h"
#include "core/formats/action_text.h"
#include "support/games.h"
#include "support/program.h"
#include "support/testing.h"
#include "system/playing/driver.h"
#include "system/store/saved_games.h"

#define PATH "game.record"

static const char field[] = "size 2 2\ntank 1 0.5 1\ntank 2 1 1\n";

typedef struct {
    game_driver game;
    tr_slice script; /* actions, "undo", "redo" and "next", with ; between */
    tr_text heard;
} scripted;

static int32_t actions_on_disk(const game_driver *game)
{
    if (journal_path(game->log) == NULL) {
        return 0;
    }
    tr_error notice;
    tr_error error;
    tr_match *kept = load_record(journal_path(game->log), &notice, &error);
    if (kept == NULL) {
        fail_msg("%s", error.message);
        return 0;
    }
    const int32_t played = kept->history.played;
    tr_match_free(kept);
    return played;
}

static void note_enter(void *context, int32_t known)
{
    (void)known;
    scripted *run = context;
    tr_text_printf(&run->heard, "enter %d;", (int)run->game.referee.match->series.wins[0]);
}

static void note_leave(void *context)
{
    scripted *run = context;
    tr_text_printf(&run->heard, "leave %d;", (int)actions_on_disk(&run->game));
}

static void note_step(void *context, tr_step step, const tr_state *before,
                      const tr_outcome *outcome)
{
    scripted *run = context;
    if (step == TR_STEP_PLAYED) {
        assert_int_equal(before->turn, outcome->turn);
        tr_text_printf(&run->heard, "show %d;", (int)actions_on_disk(&run->game));
    }
}

static bool follow_script(void *context, tr_step step, int64_t deadline)
{
    scripted *run = context;
    assert_true(step == TR_STEP_WAITING || step == TR_STEP_OVER);
    assert_true(deadline == NO_DEADLINE);
    const tr_slice word = tr_trim(tr_take_until(&run->script, ';'));
    tr_action action;
    tr_error error;
    if (tr_is_word(word, "undo")) {
        assert_int_equal(undo_action(&run->game), TR_UNDO_DONE);
    } else if (tr_is_word(word, "redo")) {
        assert_int_equal(redo_action(&run->game), TR_UNDO_DONE);
    } else if (tr_is_word(word, "next")) {
        ask_for_next_game(&run->game);
    } else if (word.length > 0) {
        assert_true(tr_read_action(word, &action, &error));
        play_action(&run->game, action);
    }
    return word.length > 0;
}

static void assert_heard(const char *script, const char *expected)
{
    static const front_end noting = {
        .enter = note_enter, .leave = note_leave, .show = note_step, .wait = follow_script};
    enter_scratch_folder();
    tr_map map = make_map(field);
    tr_options options = make_options(NULL);
    options.series.first_to = 3;
    tr_error error;
    scripted run = {.game.referee.match = tr_match_new(&map, &options, &error),
                    .script = tr_slice_of(script)};
    tr_map_free(&map);
    assert_true(record_game(&run.game, PATH, &error) && seat_players(&run.game, &error));
    run_game(&run.game, &noting, &run);
    close_game(&run.game);
    assert_string_equal(tr_text_string(&run.heard), expected);
    tr_text_free(&run.heard);
}

TEST(an_action_is_on_disk_before_it_is_shown)
{
    assert_heard("up; down", "enter 0;show 1;show 2;leave 2;");
}

TEST(undo_and_redo_are_saved)
{
    assert_heard("up; down; undo", "enter 0;show 1;show 2;leave 1;");
    assert_heard("up; down; undo; redo", "enter 0;show 1;show 2;leave 2;");
}

TEST(the_next_game_has_the_score_and_a_record_of_its_own)
{
    assert_heard("up; up; fire 270; next; up",
                 "enter 0;show 1;show 2;show 3;leave 3;enter 1;show 1;leave 1;");
    assert_non_null(strstr(read_scratch_file(PATH), "fire"));
}

TEST(an_unattended_game_is_played_to_its_end)
{
    game_driver game = {.referee = {.match = make_match(field, NULL), .limits.rounds = 50}};
    game.referee.match->seats[0] = game.referee.match->seats[1] = TR_HARD;
    tr_error error;
    assert_true(seat_players(&game, &error));
    assert_int_equal(run_unattended(&game, NO_INPUT, NULL, NULL), TR_STEP_OVER);
    assert_int_equal(game.referee.match->history.now.winner, 0);
    close_game(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_is_on_disk_before_it_is_shown),
        cmocka_unit_test(undo_and_redo_are_saved),
        cmocka_unit_test(the_next_game_has_the_score_and_a_record_of_its_own),
        cmocka_unit_test(an_unattended_game_is_played_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
