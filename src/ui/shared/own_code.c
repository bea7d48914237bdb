/* One file serves every game and screen of a run, so it is kept here. */
#include "ui/shared/own_code.h"

#include "system/runner/file_watch.h"
#include "system/runner/submission.h"
#include "teaching/check/game_calls.h"
#include "ui/shared/grade_panel.h"
#include "ui/widgets/dialogs.h"

enum {
    DIALOG_WIDTH = 66
};

static struct {
    file_watch file;
    int loads;
    submission *code;
    bool is_usable, has_reported;
    tr_error error;
    tr_exercise_bits ignored; /* until the file is saved again */
} own;

static bool is_written(int id)
{
    const tr_contents *contents = &submission_talk(own.code)->contents;
    return contents->functions[id] == TR_WRITTEN && tr_exercises[id].set == tr_set_of(contents);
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
    if (wait_for_submission(own.code) != SUBMISSION_IDLE) {
        own.error = *submission_error(own.code);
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
    own.is_usable = wait_for_submission(own.code) == SUBMISSION_IDLE;
    own.error = *submission_error(own.code);
    return own.is_usable ? submission_talk(own.code) : NULL;
}

tr_student_code refresh_own_code(void)
{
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
    const tr_grade *grade;
    bool in_game;
    pager *scroll;
} disagreement;

static void draw_disagreement(const void *subject)
{
    const disagreement *shown = subject;
    shown->behind.draw(shown->behind.subject);
    mouse_forget_frame();
    const int needed = grade_height(shown->grade, DIALOG_WIDTH - 6) + 4;
    const rect body = {0, 0, canvas_area().width, canvas_area().height - 1};
    const rect room = draw_dialog(centred(body, DIALOG_WIDTH, tr_min(needed, body.height)), INK_BAD,
                                  _("Your code disagrees"));
    draw_grade(room, shown->grade, shown->scroll);
    const char *const hints[] = {
        shown->in_game ? _("{Enter} play on  {Del} stop asking this function") : _("{Esc} back"),
        hidden_rows(shown->scroll) > 0 ? _("{↑↓} scroll") : NULL,
    };
    draw_footer_of(ANY_PLAYER, hints, TR_COUNT_OF(hints));
}

void show_disagreement(painter behind, const tr_grade *grade, bool in_game)
{
    const disagreement shown = {behind, grade, in_game, &(pager){0}};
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
    const tr_conversation *talk = ask_own_code(NULL, &calls);
    bool shown = false;
    for (int i = 0; talk != NULL && i < talk->answer_count && !shown; i++) {
        shown = !tr_is_right(&calls.items[i], &talk->answers[i]);
        if (shown) {
            tr_grade grade;
            tr_grade_call(&grade, &calls.items[i], &talk->answers[i], talk->contents.language);
            show_disagreement(behind, &grade, true);
        }
    }
    tr_calls_free(&calls);
    return shown;
}

void check_own_code(painter behind, const tr_state *before, const tr_outcome *outcome)
{
    const tr_exercise_bits asked = refresh_own_code().written;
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
