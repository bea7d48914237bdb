/*
 * A bot is read only while its answer is awaited. So one that floods its output waits on its own
 * pipe while others play, and its actions count in the order written, however fast the machine is.
 */
#include "system/runner/bot_seat.h"

#include <signal.h>
#include <stdlib.h>

#include "base/escape.h"
#include "core/referee/referee.h"
#include "system/os/clock.h"
#include "system/os/wait.h"
#include "teaching/bots/protocol.h"
#include "teaching/explain/narrate.h"

enum {
    FIRST_ACTION_EXTRA_MS = 5000,
    /* If the game polls this late, as after a dialog or Ctrl-Z, the bot gets its time again. */
    LATE_LOOK_MS = 200,
    /* For a bot to act on the end message, or to finish its traceback. */
    EXIT_WAIT_MS = 250,
    SHORT_EXIT_WAIT_MS = 10,
    TAIL_LINES = 8,
};

typedef struct {
    tr_seat seat;
    bot_program *program;
    child *running;
    tr_error start_error; /* if it is not running */
    tr_briefing briefing;
    tr_bot_log log;
    int32_t turn;

    bool is_awaited, has_answer;
    tr_reply answer;
    bool has_answered, has_written, was_extended;
    int64_t deadline, closed_at, ended_at;

    tr_text tail[TAIL_LINES]; /* the last lines of its standard error, in a ring buffer */
    int64_t tail_count;
    tr_excerpted last_remark;
    tr_text last_failure; /* why its latest answer did nothing, or "" if it did something */
    tr_text advice;
} bot_seat;

static const tr_seat_methods bot_methods;

static void note(bot_seat *bot, tr_slice lines)
{
    while (lines.length > 0) {
        tr_add_to_log(&bot->log, (tr_log_line){bot->turn, true, tr_take_until(&lines, '\n')});
    }
}

static void send_and_free(bot_seat *bot, tr_text *message)
{
    /* A bot that never reads its input loses messages. That is no forfeit by itself. */
    if (bot->running != NULL) {
        send_to_child(bot->running, tr_text_slice(message));
    }
    tr_text_free(message);
}

static void take_errors(bot_seat *bot)
{
    for (tr_slice line; take_child_line(bot->running, CHILD_ERR, &line);) {
        tr_add_to_log(&bot->log, (tr_log_line){bot->turn, false, line});
        tr_text *kept = &bot->tail[bot->tail_count++ % TAIL_LINES];
        tr_text_clear(kept);
        line.length = line.length < TR_LOG_LINE_BYTES ? line.length : TR_LOG_LINE_BYTES;
        tr_text_add_slice(kept, line);
    }
}

/* Takes what has come, up to the next answer. */
static child_state take_output(bot_seat *bot)
{
    const child_state state = poll_child(bot->running);
    take_errors(bot);
    for (tr_slice line; !bot->has_answer && take_child_line(bot->running, CHILD_OUT, &line);) {
        tr_error error;
        const tr_bot_line kind = tr_read_bot_line(line, &bot->answer.action, &error);
        bot->has_written = true;
        bot->has_answer = kind != TR_BOT_SAYS_REMARK;
        bot->answer.kind = kind == TR_BOT_SAYS_ACTION ? TR_REPLY_ACTION : TR_REPLY_GARBLED;
        if (kind == TR_BOT_SAYS_REMARK) {
            bot->last_remark = tr_excerpt(line);
            tr_add_to_log(&bot->log, (tr_log_line){bot->turn, false, line});
        } else if (kind == TR_BOT_SAYS_NONSENSE) {
            tr_text_clear(&bot->last_failure);
            tr_text_printf(&bot->last_failure, _("The answer '%s' is refused: %s."),
                           tr_excerpt(line).text, error.message);
            note(bot, tr_text_slice(&bot->last_failure));
        }
    }
    return state;
}

static void add_last_errors(bot_seat *bot)
{
    if (bot->tail_count > 0) {
        tr_text_add(&bot->advice, _("The last lines of its error output were:\n"));
    }
    for (int64_t i = bot->tail_count > TAIL_LINES ? bot->tail_count - TAIL_LINES : 0;
         i < bot->tail_count; i++) {
        tr_text_add(&bot->advice, "    ");
        tr_text_add_printable(&bot->advice, tr_text_slice(&bot->tail[i % TAIL_LINES]));
        tr_text_add(&bot->advice, "\n");
    }
}

static void explain_crash(bot_seat *bot, child_state state)
{
    const char *name = bot->program->name.text;
    const int code = child_code(bot->running);
    if (state == CHILD_RUNNING) {
        tr_text_printf(&bot->advice, _("%s closed its output, so it cannot answer.\n"), name);
    } else if (state == CHILD_EXITED && code == 0) {
        tr_text_printf(&bot->advice,
                       _("%s ended before the game did. A bot must go on reading messages, in a "
                         "loop, until its input ends.\n"),
                       name);
    } else if (state == CHILD_EXITED) {
        tr_text_printf(&bot->advice, _("%s crashed, with exit status %d.\n"), name, code);
    } else if (code == SIGSEGV || code == SIGBUS) {
        tr_text_printf(&bot->advice,
                       _("%s crashed with a segmentation fault. Look for a null pointer, or an "
                         "index past the end of an array.\n"),
                       name);
    } else {
        tr_text_printf(&bot->advice, _("%s crashed, by signal %d.\n"), name, code);
    }
}

static void explain_timeout(bot_seat *bot)
{
    const tr_slice unfinished = child_untaken(bot->running, CHILD_OUT);
    tr_text_printf(&bot->advice, _("%s gave no action in time; the limit is %d ms (--bot-time).\n"),
                   bot->program->name.text, (int)bot->program->milliseconds);
    if (bot->has_written) {
        tr_text_add(&bot->advice,
                    _("It wrote lines, but none was an action such as 'up' or 'fire 30'.\n"));
        tr_text_printf(&bot->advice, _("The last was '%s'.\n"), bot->last_remark.text);
    } else if (unfinished.length > 0) {
        tr_text_printf(&bot->advice, _("It wrote '%s', but no newline after it.\n"),
                       tr_excerpt(unfinished).text);
    } else {
        tr_text_add(&bot->advice, _("It wrote nothing on standard output.\n"));
    }
    tr_text_add(&bot->advice,
                _("Answer each turn message with one line, and flush it: fflush(stdout) in C, "
                  "print(..., flush=True) in Python.\n"));
}

static void explain_illegal_play(bot_seat *bot)
{
    const char *name = bot->program->name.text;
    if (bot->last_failure.length > 0) {
        tr_text_printf(&bot->advice,
                       _("%s gave too many actions that were blocked or refused; the limit is %d "
                         "in a row. The last was this:\n"),
                       name, TR_MOST_FAILURES_IN_A_ROW);
        tr_text_printf(&bot->advice, "    %s\n", tr_text_string(&bot->last_failure));
    } else {
        tr_text_printf(&bot->advice,
                       _("%s gave %d actions without ending its turn; answer 'end' to end one.\n"),
                       name, TR_MOST_ACTIONS_IN_A_TURN);
    }
}

static void forfeit(bot_seat *bot, tr_forfeit_reason reason)
{
    bot->has_answer = true;
    bot->answer = (tr_reply){.kind = TR_REPLY_ACTION,
                             .action = {.kind = TR_FORFEIT, .number = (int32_t)reason}};
}

/* Returns how long to wait for, if there is still no answer. */
static int32_t look_for_answer(bot_seat *bot)
{
    const child_state state = take_output(bot);
    const int64_t now = milliseconds_now();
    if (bot->has_answer) {
        return 0;
    }
    if (child_closed(bot->running, CHILD_OUT)) {
        /* Its output closes a moment before its exit is known. */
        bot->closed_at = bot->closed_at > 0 ? bot->closed_at : now;
        if (state != CHILD_RUNNING || now >= bot->closed_at + EXIT_WAIT_MS) {
            explain_crash(bot, state);
            forfeit(bot, TR_FORFEIT_CRASH);
        }
        return EXIT_WAIT_MS;
    }
    if (bot->program->milliseconds == 0) {
        return 0;
    }
    if (now > bot->deadline + LATE_LOOK_MS && !bot->was_extended) {
        bot->deadline = now + bot->program->milliseconds;
        bot->was_extended = true;
    } else if (now >= bot->deadline) {
        explain_timeout(bot);
        forfeit(bot, TR_FORFEIT_TIMEOUT);
    }
    return (int32_t)(bot->deadline - now);
}

static void ask(bot_seat *bot, const tr_state *state)
{
    if (bot->running == NULL) {
        tr_text_printf(&bot->advice, _("%s could not be started: %s.\n"), bot->program->name.text,
                       bot->start_error.message);
        if (bot->start_error.line > 0) {
            tr_text_printf(&bot->advice, _("That is in line %d.\n"), (int)bot->start_error.line);
        }
        forfeit(bot, TR_FORFEIT_CRASH);
        return;
    }
    take_output(bot); /* whatever it printed after its last answer belongs to that turn */
    bot->turn = state->turn;
    tr_text message = {0};
    tr_write_turn_message(&message, &bot->briefing, state);
    send_and_free(bot, &message);
    bot->deadline = milliseconds_now() + bot->program->milliseconds +
                    (bot->has_answered ? 0 : FIRST_ACTION_EXTRA_MS);
    bot->is_awaited = true;
    bot->has_written = bot->has_written && !bot->has_answered;
    bot->was_extended = false;
}

static tr_reply poll_bot(tr_seat *seat, const tr_question *question)
{
    bot_seat *bot = (bot_seat *)seat;
    const tr_state *state = &question->match->history.now;
    const bool is_asked = question->kind == TR_ASK_ACTION;
    if (is_asked && state->draw_is_offered) {
        return (tr_reply){.kind = TR_REPLY_ACTION, .action.kind = TR_DECLINE};
    }
    if (is_asked && !bot->is_awaited) {
        ask(bot, state);
    }
    const int32_t milliseconds = bot->is_awaited && !bot->has_answer ? look_for_answer(bot) : 0;
    if (!is_asked || !bot->has_answer) {
        return (tr_reply){.kind = TR_REPLY_WAIT,
                          .milliseconds = bot->has_answer ? 0 : milliseconds};
    }
    bot->is_awaited = bot->has_answer = false;
    bot->has_answered = true;
    return bot->answer;
}

static void stop(bot_seat *bot)
{
    stop_child(bot->running);
    bot->running = NULL;
}

void let_bot_finish(tr_seat *seat)
{
    bot_seat *bot = (bot_seat *)seat;
    if (log_of_bot(seat) == NULL || bot->running == NULL || bot->ended_at == 0) {
        return;
    }
    const int64_t deadline =
        bot->ended_at + (bot->program->outlives_input ? SHORT_EXIT_WAIT_MS : EXIT_WAIT_MS);
    child_state state = CHILD_RUNNING;
    do {
        bot->has_answer = false;
        state = take_output(bot);
    } while (state == CHILD_RUNNING && milliseconds_now() < deadline &&
             wait_until(deadline) != WAIT_STOPPED);
    bot->program->outlives_input = state == CHILD_RUNNING && bot->has_answered;
    stop(bot);
}

/* Also after an undo, since the bot may remember the actions that were undone. */
static void start_afresh(bot_seat *bot, const tr_news *news)
{
    let_bot_finish(&bot->seat);
    stop(bot);
    const tr_state *state = &news->match->history.now;
    bot->turn = state->turn;
    bot->is_awaited = bot->has_answer = bot->has_answered = bot->has_written = false;
    bot->closed_at = bot->ended_at = bot->tail_count = 0;
    tr_text_clear(&bot->last_failure);
    tr_text_clear(&bot->advice);
    if (news->kind == TR_NEWS_START) {
        tr_bot_log_free(&bot->log);
    } else {
        note(bot, tr_slice_of(_("An action was undone or redone, so the bot starts again.")));
    }
    bot->running = start_bot(bot->program, &bot->start_error);
    tr_text message = {0};
    tr_write_start_message(&message, &bot->briefing, state, news->player,
                           bot->program->milliseconds);
    send_and_free(bot, &message);
}

static void note_own_action(bot_seat *bot, const tr_state *after, const tr_outcome *outcome)
{
    if (outcome->result == TR_FORFEITED) {
        if (outcome->action.number == TR_FORFEIT_ILLEGAL) {
            explain_illegal_play(bot);
        }
        /* The log has the traceback already, unless a flood has crowded it out. */
        const size_t without_tail = bot->advice.length;
        if (outcome->action.number == TR_FORFEIT_CRASH) {
            add_last_errors(bot);
        }
        const bool is_crowded = bot->log.lines_in_turn > TR_LOG_LINES_A_TURN;
        note(bot, (tr_slice){bot->advice.bytes, is_crowded ? bot->advice.length : without_tail});
        /* Only a bot that is still reading can use the end message. */
        if (outcome->action.number != TR_FORFEIT_ILLEGAL) {
            stop(bot);
        }
        return;
    }
    tr_text_clear(&bot->last_failure);
    if (tr_changed_nothing(outcome->result)) {
        tr_narrate(&bot->last_failure, after, outcome);
        note(bot, tr_text_slice(&bot->last_failure));
    }
}

static void tell_bot(tr_seat *seat, const tr_news *news)
{
    bot_seat *bot = (bot_seat *)seat;
    const tr_state *state = &news->match->history.now;
    if (news->kind == TR_NEWS_START || news->kind == TR_NEWS_REWOUND) {
        start_afresh(bot, news);
    } else if (news->kind == TR_NEWS_ACTION) {
        /* A bot that is out of the game is not asked again, so it needs no more events. */
        if (tr_is_in_game(state, news->player) || state->winner != TR_STILL_PLAYING) {
            tr_brief_on_action(&bot->briefing, state, news->outcome);
        }
        if (news->outcome->player == news->player) {
            note_own_action(bot, state, news->outcome);
        }
    } else if (news->kind == TR_NEWS_END && bot->running != NULL) {
        tr_text message = {0};
        tr_write_end_message(&message, &bot->briefing, state);
        send_and_free(bot, &message);
        end_child_input(bot->running);
        bot->is_awaited = false;
        bot->ended_at = milliseconds_now();
    }
}

static void close_bot(tr_seat *seat)
{
    bot_seat *bot = (bot_seat *)seat;
    let_bot_finish(seat);
    stop(bot);
    for (int i = 0; i < TAIL_LINES; i++) {
        tr_text_free(&bot->tail[i]);
    }
    tr_briefing_free(&bot->briefing);
    tr_bot_log_free(&bot->log);
    tr_text_free(&bot->last_failure);
    tr_text_free(&bot->advice);
    free(bot);
}

static const tr_seat_methods bot_methods = {.poll = poll_bot, .tell = tell_bot, .close = close_bot};

tr_seat *new_bot_seat(bot_program *program)
{
    bot_seat *bot = malloc(sizeof *bot);
    if (bot == NULL) {
        return NULL;
    }
    *bot = (bot_seat){.seat = {&bot_methods}, .program = program};
    return &bot->seat;
}

tr_bot_log *log_of_bot(tr_seat *seat)
{
    return seat != NULL && seat->methods == &bot_methods ? &((bot_seat *)seat)->log : NULL;
}

const char *forfeit_advice(const tr_seat *seat)
{
    const bool is_bot = seat != NULL && seat->methods == &bot_methods;
    return is_bot ? tr_text_string(&((const bot_seat *)seat)->advice) : "";
}

bool add_to_lineup(bot_lineup *bots, int32_t player, const char *path_or_command,
                   int32_t milliseconds, tr_name *name, tr_error *error)
{
    bot_program *bot = &bots->programs[player];
    bots->commands[player] = path_or_command;
    if (!find_bot(bot, path_or_command, error)) {
        return false;
    }
    bot->milliseconds = milliseconds;
    *name = bot->name = name->text[0] != '\0' ? *name : bot->name;
    const bool built = build_bot(bot);
    *error = bot->fault;
    return built;
}

void free_lineup(bot_lineup *bots)
{
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        if (bots->commands[player] != NULL) {
            free_bot(&bots->programs[player]);
        }
        bots->commands[player] = NULL;
    }
}

bool seat_bots(bot_lineup *bots, tr_seat *seats[TR_MAX_PLAYERS], const tr_match *match,
               tr_error *error)
{
    for (int player = 0; bots != NULL && player < TR_MAX_PLAYERS; player++) {
        if (match->seats[player] == TR_BOT && seats[player] == NULL &&
            bots->commands[player] != NULL) {
            seats[player] = new_bot_seat(&bots->programs[player]);
            if (seats[player] == NULL) {
                return TR_OUT_OF_MEMORY(error);
            }
        }
    }
    return true;
}
