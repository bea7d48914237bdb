/* Consequences before commitment: the preview, threats, the pointer, and a turn that ends itself.
 */
#include <string.h>
#include <unistd.h>

#include "support/mouse.h"
#include "support/peers.h"
#include "support/screens.h"

#define RANGE "range.map"
#define BRAWL "play", RANGE, "--rules", "brawl", "--rule", "pickups=0"
#define SAYS_HIT "Hits P2: armour 6→5"

static int set_up(void **unused)
{
    screens_set_up(unused);
    write_scratch_file(RANGE, "size 1.35 1\n"
                              "wall 0.9 0.3 0.95 0.5\n"
                              "wall 0.6 0.75 0.7 0.85 solid=on\n"
                              "barrel 1.1 0.1\n"
                              "tank 1 0.2 0.45 height=0.1\n"
                              "tank 2 0.7 0.35 height=0.1\n");
    return 0;
}

#define AIDS_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, term_tear_down)

/* The cell of that point at 80x24, where the frame holds 54 x 20 cells. */
static screen_place cell_of(double x, double y)
{
    return (screen_place){1 + (int)(x * 40), 21 - (int)(y * 20)};
}

TEST(the_preview_tells_of_a_hit_but_not_of_a_rebound)
{
    terminal *term = START(BRAWL);
    term_press(term, "q259");
    term_check(term, term_shows(term, SAYS_HIT) && term_shows(term, "Throws it 3 steps"));
    term_press(term, "xq180");
    term_check(term, term_shows(term, "Rebounds") && !term_shows(term, "own"));

    term = START("play", YARD);
    term_press(term, "q270");
    term_check(term, !term_shows(term, "Destroys"));
}

TEST(a_forecast_of_damage_is_not_written_like_damage_done)
{
    terminal *term = START(BRAWL);
    term_press(term, "q259");
    term_check(term, term_shows(term, "♥6→5") && !term_shows(term, "♥6-1"));
    term_press(term, "\r");
    term_wait_for(term, "♥5-1");
    term_check(term, !term_shows(term, "♥6→5"));
}

TEST(threats_are_coloured_crosses_on_grey_ground)
{
    enum {
        FIRST_GREY = 232
    };
    terminal *term = START(BRAWL);
    term_check(term, !term_shows(term, "×"));
    term_press(term, "t");
    const screen_place place = term_find(term, "×");
    const screen_cell cross = term_cell(term, place.column, place.row);
    term_check(term, cross.fore < FIRST_GREY && cross.back >= FIRST_GREY);
}

TEST(the_legend_explains_the_dots_while_there_are_any)
{
    terminal *term = START(BRAWL);
    term_resize(term, 120, 36);
    term_wait_for(term, "• can still fire");
    term_press(term, "t");
    term_check(term, !term_shows(term, "can still fire"));
}

TEST(help_tells_of_steel_as_it_looks_and_of_a_turn_that_ends_itself)
{
    terminal *term = START(BRAWL);
    term_press(term, "?");
    term_check(term, term_shows(term, "as does a shot") && term_shows(term, "plate)"));
}

TEST(a_lob_that_is_too_long_has_no_forecast)
{
    terminal *term = START(BRAWL);
    term_press(term, "e\r9");
    term_check(term, term_shows(term, "Problem") && !term_shows(term, "Hits"));
    term_press(term, "\x7f"
                     "0.");
    term_check(term, !term_shows(term, "Problem") && term_shows(term, "Hits"));
}

TEST(without_aids_nothing_is_foretold_even_after_resuming)
{
    terminal *term = START(BRAWL);
    term_press(term, "t");
    term_check(term, term_shows(term, "can be hit"));
    term_close(term);

    term = START(BRAWL, "--no-aids", "--record", "game");
    term_press(term, "wsx");
    term_wait_for_exit(term);
    term = START("resume", "game");
    term_press(term, "t");
    term_check(term, term_shows(term, "Threats are shown") && !term_shows(term, "can be hit"));
    term_press(term, "q259");
    term_check(term, term_shows(term, SAYS_ANGLE) && !term_shows(term, "Hits"));
}

TEST(the_pointer_says_what_things_are_and_what_a_drive_costs)
{
    static const struct {
        double x, y;
        const char *words;
    } places[] = {
        {0.74, 0.42, "P2 · armour 6/6 · range 14 · 2 steps a move"},
        {0.92, 0.42, "Brick, which falls at 2 more shots"},
        {0.64, 0.82, "Steel, which never breaks · shots rebound off it"},
        {1.14, 0.17, "A barrel"},
        {0.26, 0.22, "costs 3 credits · no shot left"},
        {0.36, 0.52, "drive 2 steps · costs 1 credit · can still fire"},
        {1.6, 0.1, "Space end turn"},
    };
    terminal *term = START(BRAWL);
    for (int i = 0; i < TR_COUNT_OF(places); i++) {
        term_point(term, cell_of(places[i].x, places[i].y));
        term_wait_for(term, places[i].words);
    }
    assert_saved(term, "");
}

TEST(a_click_on_an_enemys_hidden_part_aims_at_what_shows)
{
    write_scratch_file("hidden.map", "size 1.35 1\nwall 0.6 0.3 0.65 0.4 solid=on\n"
                                     "tank 1 0.2 0.35 height=0.1\ntank 2 0.7 0.35 height=0.1\n");
    for (int has_aids = 0; has_aids < 2; has_aids++) {
        terminal *term = START("play", "hidden.map", "--rules", "brawl", "--rule", "barrels=0",
                               has_aids ? NULL : "--no-aids");
        term_click(term, cell_of(0.74, 0.37));
        term_click(term, cell_of(0.74, 0.37));
        term_press(term, PRESS_UNUSED);
        assert_int_equal(term_shows(term, "Shot P2."), has_aids);
        term_close(term);
    }
}

TEST(one_undo_takes_back_one_clicks_drive)
{
    terminal *term = START(BRAWL);
    term_press(term, "w");
    term_click(term, cell_of(0.41, 0.57));
    assert_saved(term, "up; right; right; right");
    term_press(term, "u");
    assert_saved(term, "up");
    term_press(term, "r");
    assert_saved(term, "up; right; right; right");
}

TEST(a_shot_that_leaves_nothing_ends_the_turn_and_is_undone_with_it)
{
    terminal *term = START(BRAWL);
    term_press(term, "q259\r" PRESS_UNUSED " ");
    assert_saved(term, "fire 259; end");
    term_check(term, term_shows(term, SAYS_TURN(2)));
    term_press(term, "u");
    term_check(term, term_shows(term, "fire 259; end"));
    term_press(term, "y");
    assert_saved(term, "");

    term = START(BRAWL, "--rule", "opening-handicap=0");
    term_press(term, "q259\r" PRESS_UNUSED);
    assert_saved(term, "fire 259");
}

TEST(a_slowed_tank_is_named_and_coordinates_are_for_students)
{
    terminal *term = START(BRAWL, "--rule", "standard-armour=2", "--rule", "lone-armour=0");
    term_press(term, "q259");
    term_check(term, !term_shows(term, "slowed"));
    term_press(term, "\r" PRESS_UNUSED);
    term_check(term, term_shows(term, "slowed"));

    term = START("play", YARD);
    term_settle(term);
    term_check(term, !term_shows(term, "(0.05, 0.20)"));
    term_wait_for(START("play", YARD, "--physics", "textbook"), "(0.05, 0.20)");
}

#define HOST "host", YARD, "--port", "0", "--rule", "credits=2", "--no-aids"

static void expect_on_both(terminal *host, terminal *guest, const char *text)
{
    term_wait_for(host, text);
    term_wait_for(guest, text);
}

TEST(a_guest_has_the_hosts_aids_and_a_shot_is_undone_with_the_end_that_it_forced)
{
    terminal *host = START(HOST);
    const host_details details = read_lobby(host);
    terminal *guest = START("join", details.where, details.codes[0], "--record", "guest");
    term_wait_for(guest, "You are Player 2");
    term_wait_for(host, SAYS_TURN(1));
    term_send(host, "q0\r");
    expect_on_both(host, guest, SAYS_TURN(2));
    term_send(guest, "t");
    term_wait_for(guest, "Threats are shown");
    term_send(guest, "q0\r");
    expect_on_both(host, guest, SAYS_TURN(1));

    terminal *const sides[] = {guest, host};
    for (int asker = 0; asker < 2; asker++) {
        term_send(sides[asker], "u");
        term_wait_for(sides[1 - asker], "\"fire 0; end\" would");
        term_send(sides[1 - asker], "y");
        expect_on_both(host, guest, asker == 0 ? SAYS_TURN(2) : SAYS_TURN(1));
    }
    assert_null(strstr(read_scratch_file("guest"), "fire"));
}

TEST(a_guest_that_agrees_only_to_the_last_action_loses_only_that)
{
    terminal *host = START(HOST);
    const host_details details = read_lobby(host);
    const int guest = join_by_hand(&details, 0);
    term_wait_for(host, SAYS_TURN(1));
    term_send(host, "q0\r");
    term_wait_for(host, SAYS_TURN(2));
    term_send(host, "u");
    assert_contains(next_line(guest), "fire 0");
    assert_contains(next_line(guest), "end");
    assert_string_equal(next_line(guest), "asks 1 1");
    put_text(guest, "agree 1\n");
    assert_string_equal(next_line(guest), "rewind 1");
    close(guest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AIDS_TEST(the_preview_tells_of_a_hit_but_not_of_a_rebound),
        AIDS_TEST(a_forecast_of_damage_is_not_written_like_damage_done),
        AIDS_TEST(threats_are_coloured_crosses_on_grey_ground),
        AIDS_TEST(the_legend_explains_the_dots_while_there_are_any),
        AIDS_TEST(help_tells_of_steel_as_it_looks_and_of_a_turn_that_ends_itself),
        AIDS_TEST(a_lob_that_is_too_long_has_no_forecast),
        AIDS_TEST(without_aids_nothing_is_foretold_even_after_resuming),
        AIDS_TEST(the_pointer_says_what_things_are_and_what_a_drive_costs),
        AIDS_TEST(a_click_on_an_enemys_hidden_part_aims_at_what_shows),
        AIDS_TEST(one_undo_takes_back_one_clicks_drive),
        AIDS_TEST(a_shot_that_leaves_nothing_ends_the_turn_and_is_undone_with_it),
        AIDS_TEST(a_slowed_tank_is_named_and_coordinates_are_for_students),
        AIDS_TEST(a_guest_has_the_hosts_aids_and_a_shot_is_undone_with_the_end_that_it_forced),
        AIDS_TEST(a_guest_that_agrees_only_to_the_last_action_loses_only_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
