/*
 * Thousands of seeded random keys and resizes, starting from every screen. The program must not
 * crash or hang, and every game that it saves must load. TR_SEED and TR_KEYS make other runs.
 */
#include <signal.h>
#include <stdlib.h>

#include "core/game/random.h"
#include "support/screens.h"
#include "system/store/saved_games.h"

enum {
    KEYS_FOR_EACH_SCREEN = 300,
    KEYS_AT_A_TIME = 5,
};

/* No slash and no tilde, so that a file that is saved under a random name stays in the folder. */
static const char letters[] =
    "wasdwasdwasdqqqeeuriipzhtvjgmbfynclko?[]+-.,0123456789 \t\r\r\r\r\177";
static const char *const sequences[] = {
    PRESS_UP,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_DOWN,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    "\033[3~",
    "\033[Z",
    "\033[1;2C",
    "\033[1;2A",
    "\033[<0;9;9M",
    "q45\r",
    "e300\r0.3\r",
    "戦é",
    "\033[200~-0.5 x\033[201~",
    "\033\033[I",
    "x",
};

static uint64_t number_from(const char *variable, uint64_t usual)
{
    const char *text = getenv(variable);
    return text != NULL ? strtoull(text, NULL, 10) : usual;
}

static void send_random_key(terminal *term, tr_random *random)
{
    if (tr_random_below(random, 3) == 0) {
        term_send(term, sequences[tr_random_below(random, TR_COUNT_OF(sequences))]);
    } else {
        const int32_t at = tr_random_below(random, TR_COUNT_OF(letters) - 1);
        term_send_bytes(term, (tr_slice){&letters[at], 1});
    }
}

static void resize_at_random(terminal *term, tr_random *random)
{
    if (tr_random_below(random, 3) == 0) {
        term_resize(term, 2 + tr_random_below(random, 90), 1 + tr_random_below(random, 26));
        term_catch_up(term);
    }
    term_resize(term, 80 + tr_random_below(random, 1 + tr_random_below(random, 100)),
                22 + tr_random_below(random, 1 + tr_random_below(random, 40)));
}

static void assert_saved_games_load(terminal *term)
{
    name_list list = list_saved_games();
    for (int32_t i = 0; i < list.count; i++) {
        tr_error notice;
        tr_error error;
        tr_match *match = load_record(list.names[i], &notice, &error);
        if (match == NULL || notice.message[0] != '\0') {
            term_fail(term, "a saved game is damaged: %s",
                      (match == NULL ? error : notice).message);
        }
        tr_match_free(match);
    }
    name_list_free(&list);
}

/* Returns how many were sent, which is fewer if the keys made the program leave. */
static int send_random_keys(const screen *first, tr_random *random, int most)
{
    static const terminal_options kinds[] = {{0}, {0}, {.type = "linux"}, {.type = "vt100"}};
    terminal *term = open_screen(first, kinds[tr_random_below(random, TR_COUNT_OF(kinds))], NULL);
    int sent = 0;
    for (; sent < most && term_status(term).process.state != JOB_ENDED; sent += KEYS_AT_A_TIME) {
        if (tr_random_below(random, 6) == 0) {
            resize_at_random(term, random);
        }
        for (int i = 0; i < KEYS_AT_A_TIME; i++) {
            send_random_key(term, random);
        }
        term_catch_up(term);
    }
    term_send(term, PRESS_CTRL_C);
    const int status = term_wait_for_exit(term);
    term_check(term, status == 0 || status == 128 + SIGINT);
    assert_saved_games_load(term);
    term_close(term);
    return sent;
}

TEST(no_run_of_keys_breaks_any_screen)
{
    const int count = (int)number_from("TR_KEYS", KEYS_FOR_EACH_SCREEN);
    for (int i = 0; i < screen_count; i++) {
        tr_random random = tr_random_stream(number_from("TR_SEED", 1), (uint64_t)i);
        for (int sent = 0; sent < count;) {
            sent += send_random_keys(&screens[i], &random, count - sent);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(no_run_of_keys_breaks_any_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
