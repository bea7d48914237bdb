/*
 * A worker is sent a game's number down its socket, and sends back the result. A game depends
 * only on its number, so the number of workers changes nothing.
 */
#include "system/playing/tournament_workers.h"

#include <errno.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include "system/os/language.h"
#include "system/playing/driver.h"
#include "system/runner/bot_seat.h"
#include "system/store/map_files.h"

typedef struct {
    game_result result;
    tr_error error; /* "" if all went well */
} report;

static int32_t player_in_seat(const tr_map *map, int32_t seat)
{
    const int32_t first = tr_player_from(map, 0);
    return seat == 0 ? first : tr_player_from(map, first + 1);
}

static void read_result(const tr_match *match, game_result *result)
{
    const tr_history *history = &match->history;
    const tr_action last = history->entries[history->played - 1].action;
    const int32_t winner = history->now.winner;
    result->winner = winner < 0 ? -1 : winner == player_in_seat(&match->map, 0) ? 0 : 1;
    result->forfeit = last.kind == TR_FORFEIT ? last.number : TR_NO_FORFEIT;
}

static tr_match *set_up(const tournament *event, tr_fixture fixture, tr_error *error)
{
    tr_options options = event->options;
    options.seed += (uint64_t)fixture.leg;
    /* With fewer legs than maps, different pairings still use them all. */
    const int32_t index = (fixture.leg + fixture.pairing) % event->map_count;
    tr_map generated = {0};
    const char *name = tr_map_meant(event->map_names[index], options.preset);
    const bool is_random = tr_is_random_map(name);
    if (is_random && !load_map(name, options.seed, &generated, error)) {
        return NULL;
    }
    const tr_map *map = is_random ? &generated : &event->maps[index];
    options.first_player = player_in_seat(map, 0);
    for (int32_t seat = 0; seat < 2; seat++) {
        const entrant *player = &event->entrants.all[fixture.entrants[seat]];
        options.seats[player_in_seat(map, seat)] = player->kind;
        options.names[player_in_seat(map, seat)] = player->name;
    }
    tr_match *match = tr_match_new(map, &options, error);
    tr_map_free(&generated);
    return match;
}

/* The socket can be read during a game only if the tournament is being stopped. */
static bool play_out(game_driver *game, int socket, tr_error *error)
{
    const tr_step last = run_unattended(game, socket, NULL, NULL);
    if (last == TR_STEP_FULL) {
        return TR_OUT_OF_MEMORY(error);
    }
    return last == TR_STEP_OVER || TR_FAIL(error, 0, _("the tournament was stopped"));
}

static bool play_fixture(tournament *event, int64_t number, int socket, game_result *result,
                         tr_error *error)
{
    tr_match *match = set_up(event, result->fixture, error);
    if (match == NULL) {
        return false;
    }
    match->started = time(NULL);
    game_driver game = {.referee.match = match};
    game.referee.limits.rounds = tr_rounds_after_ring(&match->setup, TR_ROUNDS_FOR_A_DRAW);
    for (int32_t seat = 0; seat < 2; seat++) {
        entrant *player = &event->entrants.all[result->fixture.entrants[seat]];
        if (player->kind == TR_BOT) {
            game.referee.seats[player_in_seat(&match->map, seat)] = new_bot_seat(&player->bot);
        }
    }
    const bool played = seat_players(&game, error) && play_out(&game, socket, error) &&
                        check_machine(error) &&
                        keep_game(event, number, match, game.referee.seats, error);
    if (played) {
        read_result(match, result);
    }
    close_game(&game);
    return played;
}

static bool receive(int socket, void *bytes, size_t size)
{
    ssize_t length = 0;
    while ((length = recv(socket, bytes, size, MSG_WAITALL)) < 0 && errno == EINTR) {
    }
    return length == (ssize_t)size;
}

static _Noreturn void work(tournament *event, int socket)
{
    forget_all_waits();
    for (int64_t number = 0; receive(socket, &number, sizeof number);) {
        report told = {.result.fixture = tr_fixture_numbered(event->entrants.count, number)};
        tr_match *kept = load_kept_game(event, number);
        told.result.was_on_record = kept != NULL;
        if (kept != NULL) {
            read_result(kept, &told.result);
        } else if (play_fixture(event, number, socket, &told.result, &told.error)) {
            told.error.message[0] = '\0';
        }
        tr_match_free(kept);
        if (send(socket, &told, sizeof told, MSG_NOSIGNAL) < 0) {
            break;
        }
    }
    _exit(0);
}

typedef struct {
    subprocess process;
    bool is_busy;
} worker;

static void hand_out(worker *idle, int64_t *next, int64_t total)
{
    idle->is_busy = *next < total;
    if (idle->is_busy) {
        /* If the worker has died, reading from it says so. */
        (void)send(idle->process.socket, next, sizeof *next, MSG_NOSIGNAL);
        ++*next;
    }
}

static bool has_report(const worker *busy)
{
    char first = 0;
    if (recv(busy->process.socket, &first, 1, MSG_PEEK | MSG_DONTWAIT) >= 0 ||
        (errno != EAGAIN && errno != EINTR)) {
        return true;
    }
    wake_when_readable(busy->process.socket);
    return false;
}

static bool take_report(const worker *busy, report *told, tr_error *error)
{
    if (!receive(busy->process.socket, told, sizeof *told)) {
        return TR_FAIL(error, 0, _("a process that was playing games has been killed"));
    }
    *error = told->error;
    return error->message[0] == '\0';
}

bool play_tournament(tournament *event, void (*heard)(void *context, const game_result *result),
                     void *context, tr_error *error)
{
    const int64_t total = tr_count_fixtures(event->entrants.count, event->games_a_pair);
    worker workers[MOST_JOBS];
    int32_t count = 0;
    int64_t next = 0;
    for (; count < event->jobs && next < total && fork_subprocess(&workers[count].process, NULL, 0);
         count++) {
        if (workers[count].process.id == 0) {
            work(event, workers[count].process.socket);
        }
        hand_out(&workers[count], &next, total);
    }
    bool going =
        count > 0 || TR_FAIL(error, 0, _("no process can be started to play the games: %s"),
                             describe_errno(errno));
    for (int64_t done = 0; going && done < total;) {
        const int64_t before = done;
        for (int32_t i = 0; i < count && going; i++) {
            report told;
            if (workers[i].is_busy && has_report(&workers[i]) &&
                (going = take_report(&workers[i], &told, error))) {
                hand_out(&workers[i], &next, total);
                heard(context, &told.result);
                done++;
            }
        }
        if (going && wait_until(done > before ? 0 : NO_DEADLINE) == WAIT_STOPPED) {
            going = TR_FAIL(error, 0, _("the tournament was stopped"));
        }
    }
    for (int32_t i = 0; i < count; i++) {
        end_subprocess(&workers[i].process);
    }
    return going;
}
