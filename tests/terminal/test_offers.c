/* Answering an offer of a draw on the play screen, and resuming without a seat. */
#include "support/screens.h"

#define SAYS_OFFER "offers a draw"

TEST(an_open_offer_is_put_to_the_other_person)
{
    RUN("draw\n", "run", "--record", "declined");
    RUN("draw\n", "run", "--record", "accepted");
    terminal *term = START("resume", "declined");
    term_wait_for(term, SAYS_OFFER);
    term_press(term, "n");
    term_press(term, "w");
    assert_saved(term, "draw; decline; up");

    term = START("resume", "accepted");
    term_wait_for(term, SAYS_OFFER);
    term_press(term, "y");
    term_wait_for(term, SAYS_REMATCH);
    assert_contains(read_scratch_file("accepted"), "-> drawn, draw ");
}

TEST(leaving_does_not_answer_an_offer)
{
    RUN("draw\n", "run", "--record", "open");
    const char *before = read_scratch_file("open");
    terminal *term = START("resume", "open");
    term_wait_for(term, SAYS_OFFER);
    term_send(term, PRESS_CTRL_C);
    term_wait_for_exit(term);
    assert_string_equal(read_scratch_file("open"), before);
}

TEST(a_record_alone_does_not_seat_a_bot)
{
    static const char record[] = "tank-royale record 2\nrules-version 2\nphysics exact\nseed 0\n"
                                 "first 1\nplayer 2 bot\nname 2 mine.py\nmap\n| 1.2\nactions\n";
    assert_int_equal(term_wait_for_exit(START("resume", write_scratch_file("bot", record))), 1);
    assert_string_equal(read_scratch_file("bot"), record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(an_open_offer_is_put_to_the_other_person),
        SCREEN_TEST(leaving_does_not_answer_an_offer),
        SCREEN_TEST(a_record_alone_does_not_seat_a_bot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
