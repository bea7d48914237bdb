/*
 * A host and a guest on two 80 x 24 terminals, on loopback: delay, bytes, rest and a dead link.
 *
 * A delay runs from the key on one terminal to the end of the frame on the other, by the clock, and
 * is judged by its median.
 */
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "support/figures.h"
#include "support/games.h"
#include "support/peers.h"
#include "support/process_figures.h"
#include "support/screens.h"
#include "support/stopwatch.h"

enum {
    STEPS = 200, /* for each side */
    REJOIN_MS = 1000,
    REST_MS = 12000,
    MOST_MICROSECONDS = 5000,
    MOST_BYTES = 199,
    MOST_MS_TO_NOTICE = 10000,
    HEADER_BYTES = 52, /* of IPv4 and TCP, with timestamps */
};

static bool report_delays(const char *what, int32_t microseconds[STEPS])
{
    const int32_t median = percentile(microseconds, STEPS, 50);
    printf("%-34s median %5.2f ms   99%% %5.2f ms   target 5", what, median / 1e3,
           percentile(microseconds, STEPS, 99) / 1e3);
    return report(median <= MOST_MICROSECONDS);
}

/* From the key on one terminal to the last byte of the frame on the other. */
static bool measure_steps(terminal *const sides[2])
{
    int32_t delays[2][STEPS];
    for (int i = 0; i < 2 * STEPS; i++) {
        terminal *own = sides[i % 2];
        terminal *other = sides[1 - i % 2];
        const char *next_turn = i % 2 == 0 ? SAYS_TURN(2) : SAYS_TURN(1);
        const double began = wall_milliseconds();
        term_send(own, (const char[]){"wasdawds"[i % 8], '\0'});
        term_wait_for(other, next_turn);
        delays[i % 2][i / 2] = (int32_t)(1e3 * (term_status(other).last_output - began));
        term_wait_for(own, next_turn);
    }
    const bool met = report_delays("a host's step, on the guest", delays[0]);
    return report_delays("a guest's step, on the host", delays[1]) && met;
}

static void measure_rest(terminal *term)
{
    const char *label = "\nvoluntary_ctxt_switches:";
    const double sleeps = process_figure(term, "status", label);
    const double cpu = cpu_used(term);
    term_pass_time(term, REST_MS);
    printf("%-34s %.0f wake-ups, %.1f ms of CPU\n", "12 s at rest",
           process_figure(term, "status", label) - sleeps, cpu_used(term) - cpu);
}

/* A stopped program keeps its socket open and says nothing, as if a cable had been pulled. */
static bool measure_silence(const char *what, terminal *silent, terminal *other)
{
    term_signal(silent, SIGSTOP);
    const double began = wall_milliseconds();
    term_wait_for(other, "is lost");
    const double took = term_status(other).last_output - began;
    term_wait_for_stop(silent);
    term_foreground(silent);
    term_wait_until_gone(other, "is lost");
    term_pass_time(silent, REJOIN_MS);
    term_wait_until_gone(silent, "is lost");
    printf("%-34s %.1f s   target 10", what, took / 1e3);
    return report(took <= MOST_MS_TO_NOTICE);
}

/* A guest's action crosses twice: to the host, and back with its check. */
static bool measure_bytes(const char *action)
{
    peer host = PEER("", "host", "--json", "--port", "0", "--first", "2", "--seed", "1");
    const host_details details = read_host_details(&host);
    const int guest = join_by_hand(&details, 0);
    tr_match *seen = make_match("classic", "seed=1 first=2");
    const size_t sent = act_by_hand(guest, seen, action);
    const char *answer = next_line(guest);
    assert_contains(answer, "did ");
    const size_t bytes = sent + strlen(answer) + 1;
    const size_t with_headers = bytes + 2 * (size_t)HEADER_BYTES;
    close(guest);
    kill_peer(&host);
    tr_match_free(seen);
    printf("%-34s %zu bytes both ways, %zu with headers   target under 200", action, bytes,
           with_headers);
    return report(with_headers <= MOST_BYTES);
}

int main(void)
{
    terminal *sides[2] = {START("host", "--port", "0")};
    const host_details details = read_lobby(sides[0]);
    sides[1] = START("join", details.where, details.codes[0]);
    term_wait_for(sides[0], SAYS_TURN(1));
    term_wait_for(sides[1], SAYS_TURN(1));
    bool met = measure_steps(sides);
    met = measure_silence("a silent guest is missed in", sides[1], sides[0]) && met;
    met = measure_silence("a silent host is missed in", sides[0], sides[1]) && met;
    measure_rest(sides[0]);
    term_close(sides[0]);
    term_close(sides[1]);
    met = measure_bytes("down") && met;
    return measure_bytes("lob -123.456 1999.999") && met ? 0 : 1;
}
