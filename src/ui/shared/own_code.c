/* One file serves every game and screen of a run, so it is kept here. */
#include "ui/shared/own_code.h"

#include "system/os/clock.h"
#include "system/os/wait.h"
#include "system/runner/file_watch.h"
#include "system/runner/submission.h"
#include "teaching/check/game_calls.h"
#include "ui/inspector/code_page.h"
#include "ui/inspector/grade_panel.h"
#include "ui/widgets/dialogs.h"

enum {
    DIALOG_WIDTH = 76,
    MOST_KEYS_KEPT = 4, /* as many as can be unread; any more wait in the terminal */
    QUIET_MS = 250,     /* for which it may run with no word on the screen */
};

static struct {
    file_watch file;
    int loads;
    submission *code;
    bool is_usable, has_reported;
    tr_error error;
    painter behind;           /* with no `draw` until a screen is open */
    tr_exercise_bits ignored; /* until the file is saved again */
} own;

static bool is_written(int id)
{
    const tr_contents *contents = &submission_talk(own.code)->contents;
    return contents->functions[id] == TR_WRITTEN && tr_exercises[id].set == tr_set_of(contents);
}

static void draw_running(const void *subject)
{
    (void)subject;
    own.behind.draw(own.behind.subject);
    mouse_forget_frame();
    draw_footer(_("Your code is running…  {Esc} stop it"));
}

/* False if the player stops it. Other keys are read afterwards, in order. */
static bool answer_keys_while_running(void)
{
    keypress kept[MOST_KEYS_KEPT];
    int count = 0;
    while (own.behind.draw != NULL && count < MOST_KEYS_KEPT &&
           poll_submission(own.code) == SUBMISSION_BUSY) {
        const keypress key = wait_for_key((painter){draw_running, NULL}, QUIET_MS);
        if (closes_screen(key)) {
            own.has_reported = meaning_of(key) != CONTROL_BACK;
            if (own.has_reported) {
                unread_key(key);
            }
            return false;
        }
        if (key.code != INPUT_TIMEOUT && key.code != INPUT_WOKEN) {
            kept[count++] = key;
        }
    }
    while (count > 0) {
        unread_key(kept[--count]);
    }
    return true;
}

/* False, with the error set, unless it has answered. */
static bool wait_for_own_code(void)
{
    const int64_t quiet_until = milliseconds_now() + QUIET_MS;
    submission_state state = poll_submission(own.code);
    while (state == SUBMISSION_BUSY && wait_until(quiet_until) == WAIT_WOKEN) {
        state = poll_submission(own.code);
    }
    if (!answer_keys_while_running()) {
        close_submission(own.code);
        own.code = NULL;
        return TR_FAIL(&own.error, 0, _("you stopped it; save the file to have it asked again"));
    }
    state = wait_for_submission(own.code);
    own.error = *submission_error(own.code);
    return state == SUBMISSION_IDLE;
}

static bool load(void)
{
    close_submission(own.code);
    own.loads++;
    own.code = open_submission(own.file.path);
    own.ignored = 0;
    own.has_reported = false;
    if (own.code == NULL) {
        return TR_OUT_OF_MEMORY(&own.error);
    }
    if (!wait_for_own_code()) {
        return false;
    }
    bool any = false;
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        const tr_contents *contents = &submission_talk(own.code)->contents;
        any |= is_written(id);
        if (contents->functions[id] == TR_BROKEN) {
            return TR_FAIL(&own.error, contents->places[id].line,
                           _("%s cannot be run; 'tank-royale check' says why"),
                           tr_exercises[id].name);
        }
    }
    return any || TR_FAIL(&own.error, 0, _("none of the exercises is written in this file"));
}

bool use_own_code(const char *path, tr_error *error)
{
    own.file = watch_file(path);
    own.behind = (painter){0};
    own.is_usable = load();
    if (!own.is_usable) {
        *error = own.error;
        drop_own_code();
    }
    return own.file.path != NULL;
}

void drop_own_code(void)
{
    close_submission(own.code);
    own.code = NULL;
    own.file = (file_watch){0};
    own.is_usable = false;
}

const char *own_code_path(void)
{
    return own.file.path;
}

/* Waits for the answers. */
static const tr_conversation *ask_own_code(void *context, const tr_calls *calls)
{
    (void)context;
    if (!own.is_usable || calls->count == 0) {
        return NULL;
    }
    run_submission(own.code, calls->items, calls->count, 0);
    own.is_usable = wait_for_own_code();
    return own.is_usable ? submission_talk(own.code) : NULL;
}

tr_student_code refresh_own_code(painter behind)
{
    own.behind = behind;
    if (was_saved(&own.file)) {
        own.is_usable = load();
    }
    tr_student_code code = {.revision = own.loads, .ask = ask_own_code};
    for (int id = 0; own.is_usable && id < TR_EXERCISE_COUNT; id++) {
        code.written |= is_written(id) ? TR_EXERCISE_BIT(id) : 0;
    }
    return code;
}

typedef struct {
    painter behind;
    const tr_disagreement *wrong;
    bool in_game;
    pager *scroll;
} disagreement;

static void draw_disagreement(const void *subject)
{
    const disagreement *shown = subject;
    shown->behind.draw(shown->behind.subject);
    mouse_forget_frame();
    const bool is_scaled = shown->wrong->scale != 1;
    const int needed = grade_height(&shown->wrong->grade, DIALOG_WIDTH - 6) + 4 + is_scaled;
    const rect body = {0, 0, canvas_area().width, canvas_area().height - 1};
    rect room = draw_dialog(centred(body, DIALOG_WIDTH, tr_min(needed, body.height)), INK_BAD,
                            _("Your code disagrees"));
    if (is_scaled) {
        put_wrapped(&room, plain(INK_DIM), _("In this call, lengths are the map's times %.4g."),
                    shown->wrong->scale);
    }
    draw_grade(room, &shown->wrong->grade, shown->scroll);
    const char *const hints[] = {
        _("{inspect} step through it"),
        shown->in_game ? _("{Enter} play on  {Del} stop asking this function") : _("{Esc} back"),
        hidden_rows(shown->scroll) > 0 ? _("{↑↓} scroll") : NULL,
    };
    draw_footer_of(ANY_PLAYER, hints, TR_COUNT_OF(hints));
}

void show_disagreement(painter behind, const tr_disagreement *wrong, bool in_game)
{
    const tr_grade *grade = &wrong->grade;
    const disagreement shown = {behind, wrong, in_game, &(pager){0}};
    for (;;) {
        const keypress key = wait_for_key((painter){draw_disagreement, &shown}, NO_TIMEOUT);
        const control meaning = meaning_of(key);
        if (in_game && key.code == INPUT_DELETE) {
            own.ignored |= TR_EXERCISE_BIT(grade->id);
            return;
        }
        if (closes_screen(key) || meaning == CONTROL_CONFIRM) {
            return;
        }
        if (meaning == CONTROL_INSPECT) {
            ui_inspect_code(own.file.path, grade);
        }
        scroll_pager(shown.scroll, key);
    }
}

/* True if it showed one. */
static bool try_function(painter behind, tr_exercise_id id, const tr_state *before,
                         const tr_outcome *outcome)
{
    tr_calls calls = {0};
    tr_call_walls walls;
    tr_add_action_calls(&calls, &walls, id, before, outcome);
    tr_disagreement wrong;
    const bool shown =
        tr_find_disagreement(&wrong, &(tr_student_code){.ask = ask_own_code},
                             ask_own_code(NULL, &calls), tr_standing_walls(before->walls));
    if (shown) {
        show_disagreement(behind, &wrong, true);
    }
    tr_calls_free(&calls);
    return shown;
}

void check_own_code(painter behind, const tr_state *before, const tr_outcome *outcome)
{
    const tr_exercise_bits asked = refresh_own_code(behind).written;
    /* Helpers come first, so the first wrong answer is where the trouble begins. */
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        if ((asked & ~own.ignored & TR_EXERCISE_BIT(id)) != 0 &&
            try_function(behind, (tr_exercise_id)id, before, outcome)) {
            return;
        }
    }
    report_own_code_error(behind);
}

void report_own_code_error(painter behind)
{
    if (own.file.path != NULL && !own.is_usable && !own.has_reported) {
        own.has_reported = true;
        tell_error(behind, _("Your code is not being asked"), own.file.path, &own.error);
    }
}
