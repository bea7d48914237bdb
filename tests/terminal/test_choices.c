/* Setting up a game, choosing a map, and the settings. */
#include "support/screens.h"

static void change_row(terminal *term, const char *label, const char *keys)
{
    select_row(term, label);
    term_press(term, keys);
}

static void leave(terminal *term)
{
    term_send(term, "xxxx");
    assert_int_equal(term_wait_for_exit(term), 0);
}

TEST(a_set_up_makes_that_game_and_is_remembered)
{
    terminal *term = START(NULL);
    open_entry(term, SAYS_SET_UP_ENTRY);
    open_entry(term, "Map");
    open_entry(term, "plains");
    change_row(term, "ricochet", PRESS_RIGHT PRESS_RIGHT PRESS_RIGHT);
    change_row(term, SAYS_PRACTICE, PRESS_RIGHT);
    change_row(term, "Player 2", PRESS_RIGHT);
    leave(term);

    term = START(NULL);
    open_entry(term, SAYS_SET_UP_ENTRY);
    open_entry(term, SAYS_START);
    term_press(term, "w");
    tr_match *match = latest_game();
    assert_string_equal(match->map.name, "Plains");
    assert_int_equal(tr_rule_value(&match->setup, TR_RULE_RICOCHET), 3);
    assert_true(match->practice && match->seats[1] == TR_EASY);
    tr_match_free(match);
}

TEST(a_remembered_set_up_that_is_damaged_or_has_lost_its_map_still_opens)
{
    write_scratch_file(STATE_PATH "/last-setup",
                       "map gone.map\nrule ring=-1\nseats \377\nfirst 4\n\033[2J");
    terminal *term = START(NULL);
    open_entry(term, SAYS_SET_UP_ENTRY);
    open_entry(term, SAYS_START);
    term_check(term, term_shows(term, SAYS_TURN(1)));
}

TEST(rules_that_do_not_go_together_are_explained_and_start_no_game)
{
    terminal *term = START(NULL);
    open_entry(term, SAYS_SET_UP_ENTRY);
    change_row(term, SAYS_RULES, PRESS_RIGHT);
    change_row(term, "Physics", PRESS_RIGHT);
    open_entry(term, SAYS_START);
    term_check(term, term_shows(term, "exact") && !term_shows(term, SAYS_TURN(1)));
}

TEST(a_maps_own_rule_comes_and_goes_with_it_in_the_set_up)
{
    terminal *term = START(NULL);
    open_entry(term, SAYS_SET_UP_ENTRY);
    open_entry(term, "Map");
    open_entry(term, "billiards");
    term_check(term, term_shows(term, "custom"));
    term_press(term, PRESS_ENTER);
    open_entry(term, "canyon");
    term_check(term, term_shows(term, "Canyon") && !term_shows(term, "custom"));
}

TEST(a_map_made_for_tactics_is_played_under_its_rules)
{
    terminal *term = START(NULL);
    open_entry(term, SAYS_MAPS_ENTRY);
    open_entry(term, "outpost");
    term_check(term, term_shows(term, "heavy") && term_shows(term, "Ring"));
    term_press(term, "x");
    open_entry(term, "platoon");
    term_check(term, term_shows(term, SAYS_TURN(1)) && !term_shows(term, "Ring"));
}

TEST(ones_own_maps_are_listed_and_a_bad_one_is_named)
{
    write_scratch_file(".local/share/tank-royale/maps/mine.map", read_scratch_file(YARD));
    write_scratch_file(".local/share/tank-royale/maps/broken.map", "size 1 1\nwall 0 0\n");
    terminal *term = START(NULL);
    open_entry(term, SAYS_MAPS_ENTRY);
    open_entry(term, "broken");
    term_check(term, term_shows(term, ":2:"));
    open_entry(term, "mine");
    term_check(term, term_shows(term, "Yard") && term_shows(term, SAYS_TURN(1)));
}

TEST(azerty_is_chosen_kept_and_shown)
{
    terminal *term = START(NULL);
    open_entry(term, SAYS_SETTINGS_ENTRY);
    change_row(term, SAYS_KEYBOARD, PRESS_RIGHT);
    leave(term);

    term = START("play", YARD);
    term_press(term, "zsdqa15\r" PRESS_UNUSED);
    assert_saved(term, "up; down; right; left; fire 15");
    term_check(term, term_shows(term, "zqsd") && !term_shows(term, "wasd"));
    term_press(term, "?");
    term_check(term, term_shows(term, "zqsd") && !term_shows(term, "wasd"));
}

TEST(a_key_is_rebound_on_the_screen_and_comments_in_the_file_stay)
{
    write_scratch_file(SETTINGS_FILE, "# mine\nanimation off\n");
    terminal *term = START(NULL);
    open_entry(term, SAYS_SETTINGS_ENTRY);
    open_entry(term, SAYS_FIRE_KEY);
    term_press(term, "O");
    leave(term);
    assert_contains(read_scratch_file(SETTINGS_FILE), "# mine");
    assert_contains(read_scratch_file(SETTINGS_FILE), "animation off");

    term = START("play", YARD);
    term_press(term, "q1\ro2\r");
    assert_saved(term, "fire 2");
}

TEST(a_players_own_keys_work_only_on_their_turn)
{
    write_scratch_file(SETTINGS_FILE, "key 1 up w\nkey 2 up Up\n");
    terminal *term = START("play", YARD);
    term_press(term, PRESS_UP "dw");
    assert_saved(term, "right");
    term_press(term, PRESS_UP "w");
    assert_saved(term, "right; up; up");
}

TEST(help_shows_the_keys_of_the_player_to_move)
{
    write_scratch_file(SETTINGS_FILE, "key 2 up 8\nkey 2 fire l\n");
    terminal *term = START("play", YARD, "--first", "2");
    term_press(term, "?");
    term_check(term, term_shows(term, "8asd") && term_shows(term, "l aims"));
}

TEST(a_players_own_key_can_be_typed_ahead_of_the_computer)
{
    write_scratch_file(SETTINGS_FILE, "key 1 fire l\n");
    terminal *term = START("play", "classic", "--p2", "easy");
    term_press(term, "wl");
    term_check(term, term_shows(term, SAYS_ANGLE));
}

TEST(giving_back_one_of_two_swapped_keys_leaves_both_working)
{
    write_scratch_file(SETTINGS_FILE, "key 1 fire w\n");
    terminal *term = START(NULL);
    open_entry(term, SAYS_SETTINGS_ENTRY);
    change_row(term, SAYS_KEYS_OWNER, PRESS_RIGHT);
    change_row(term, SAYS_FIRE_KEY, "\033[3~");
    term_press(term, "x" PRESS_HOME PRESS_ENTER "q5\rdw");
    assert_saved(term, "fire 5; right; up");
}

TEST(the_light_palette_takes_effect_at_once)
{
    terminal *term = START(NULL);
    open_entry(term, SAYS_SETTINGS_ENTRY);
    const int dark = term_cell(term, 0, 1).back;
    change_row(term, SAYS_COLOURS, PRESS_RIGHT);
    const int light = term_cell(term, 0, 1).back;
    term_check(term, light != dark);
    term = START(NULL);
    term_settle(term);
    term_check(term, term_cell(term, 0, 1).back == light);
}

TEST(a_bad_line_is_named_and_skipped)
{
    write_scratch_file(SETTINGS_FILE, "\xEF\xBB\xBF# keys\r\nkey dance k\r\nkey up k");
    terminal *term = START(NULL);
    term_wait_for(term, "settings:2:");
    term_press(term, PRESS_ENTER "k");
    assert_saved(term, "up");
    leave(term);
    assert_contains(term_output(term).start, SETTINGS_FILE ":2:");
}

TEST(settings_from_a_newer_version_are_not_written_over)
{
    const char *newer = "tank-royale settings 99\nsound on\n";
    write_scratch_file(SETTINGS_FILE, newer);
    terminal *term = START(NULL);
    open_entry(term, SAYS_SETTINGS_ENTRY);
    change_row(term, SAYS_COLOURS, PRESS_RIGHT);
    leave(term);
    assert_string_equal(read_scratch_file(SETTINGS_FILE), newer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(a_set_up_makes_that_game_and_is_remembered),
        SCREEN_TEST(a_remembered_set_up_that_is_damaged_or_has_lost_its_map_still_opens),
        SCREEN_TEST(rules_that_do_not_go_together_are_explained_and_start_no_game),
        SCREEN_TEST(a_maps_own_rule_comes_and_goes_with_it_in_the_set_up),
        SCREEN_TEST(a_map_made_for_tactics_is_played_under_its_rules),
        SCREEN_TEST(help_shows_the_keys_of_the_player_to_move),
        SCREEN_TEST(a_players_own_key_can_be_typed_ahead_of_the_computer),
        SCREEN_TEST(ones_own_maps_are_listed_and_a_bad_one_is_named),
        SCREEN_TEST(azerty_is_chosen_kept_and_shown),
        SCREEN_TEST(a_key_is_rebound_on_the_screen_and_comments_in_the_file_stay),
        SCREEN_TEST(a_players_own_keys_work_only_on_their_turn),
        SCREEN_TEST(giving_back_one_of_two_swapped_keys_leaves_both_working),
        SCREEN_TEST(the_light_palette_takes_effect_at_once),
        SCREEN_TEST(a_bad_line_is_named_and_skipped),
        SCREEN_TEST(settings_from_a_newer_version_are_not_written_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
