/* Asking the adviser, and wording its answers. */
#include "ui/board/advice.h"

#include "base/number.h"
#include "system/os/clock.h"
#include "teaching/explain/labels.h"
#include "ui/inspector/inspector.h"

/* Shows one frame of the progress. Returns a key that is waiting, and leaves it so. */
static keypress show_progress(board *shown, painter picture, int32_t percent_solved)
{
    board_say_thinking(shown, percent_solved < 100 ? percent_solved : -1);
    const keypress key = wait_for_key(picture, 0);
    unread_key(key);
    tr_text_clear(&shown->message);
    return key;
}

bool prepare_advice(board *shown)
{
    bool ready = has_adviser(shown);
    while (ready && tr_adviser_prepare(shown->adviser) < 100) {
        ready = !is_key_waiting();
    }
    return ready;
}

/* False if a key came first, and is kept. */
static bool think_of_hint(board *shown, painter picture)
{
    const int64_t start = milliseconds_now();
    bool patient = has_adviser(shown);
    while (patient) {
        const int32_t solved = tr_adviser_prepare(shown->adviser);
        if (solved == 100 && tr_think_of_hint(shown->adviser, &shown->match->history)) {
            return true;
        }
        patient = milliseconds_now() - start <= UNNOTICED_MS ||
                  show_progress(shown, picture, solved).code == INPUT_TIMEOUT;
    }
    return false;
}

static tr_phrase hint_in_words(const tr_hint *hint)
{
    static const char *const steps[] = {[TR_UP] = N_("Hint: step up."),
                                        [TR_LEFT] = N_("Hint: step left."),
                                        [TR_DOWN] = N_("Hint: step down."),
                                        [TR_RIGHT] = N_("Hint: step right.")};
    const tr_action action = hint->action;
    const tr_digits angle = tr_write_decimal(action.angle, 2, 0);
    switch (action.kind) {
    case TR_FIRE:
        return tr_phrase_of(hint->is_pass ? _("Hint: stay put, by firing a miss at %s.")
                                          : _("Hint: fire at %s."),
                            angle.text);
    case TR_LOB:
        return tr_phrase_of(_("Hint: lob at %s, for a distance of %s."), angle.text,
                            tr_write_decimal(action.distance, 3, 0).text);
    case TR_CHOOSE:
        return tr_phrase_of(_("Hint: choose tank %d."), (int)action.number);
    case TR_END:
        return tr_phrase_of("%s", _("Hint: end the turn."));
    default:
        return tr_phrase_of("%s", tr_is_step(action.kind) ? _(steps[action.kind])
                                                          : _("Hint: answer the offer of a draw."));
    }
}

static void give_hint(board *shown, painter picture)
{
    tr_text_clear(&shown->message);
    if (shown->state.winner != TR_STILL_PLAYING) {
        board_say(shown, INK_DIM, _("The game is over, so there is nothing to hint at."));
        return;
    }
    if (!think_of_hint(shown, picture)) {
        return;
    }
    const tr_hint hint = tr_hint_for(shown->adviser, &shown->match->history);
    const int actions = (int)hint.verdict.actions;
    board_say(shown, INK_GOOD, "%s", hint_in_words(&hint).text);
    if (!hint.solved) {
        board_say(shown, INK_GOOD, _("That is what the hard computer would do."));
    } else if (hint.verdict.fate == TR_DRAWN) {
        board_say(shown, INK_GOOD, _("With best play this is a draw."));
    } else if (actions == 1) {
        board_say(shown, INK_GOOD, _("That wins at once."));
    } else {
        board_say(shown, INK_GOOD,
                  hint.verdict.fate == TR_WON
                      ? P_("With best play, %s wins in %d action.",
                           "With best play, %s wins in %d actions.", actions)
                      : P_("With best play, %s loses in %d action.",
                           "With best play, %s loses in %d actions.", actions),
                  tr_player_name(shown->match, shown->state.player).text, actions);
    }
}

static void toggle_threats(board *shown)
{
    shown->shows_threats = !shown->shows_threats;
    refresh_threats(shown);
    tr_text_clear(&shown->message);
    if (shown->shows_threats) {
        board_say(shown, INK_TEXT,
                  _("If this tank ends with its middle in the shade, it can be hit."));
        if (tr_rule_value(shown->state.setup, TR_RULE_CREDITS) > 0) {
            board_say(shown, INK_TEXT, _("Fainter: if the enemy drives first."));
        }
    }
}

void take_board_key(board *shown, painter picture, control meaning)
{
    if (meaning == CONTROL_ZOOM) {
        shown->zoomed = !shown->zoomed;
    } else if (meaning == CONTROL_HINT) {
        give_hint(shown, picture);
    } else if (meaning == CONTROL_THREATS) {
        toggle_threats(shown);
    } else if (meaning == CONTROL_INSPECT && shown->played == 0) {
        board_say_only(shown, _("There is no action to inspect yet."));
    } else if (meaning == CONTROL_INSPECT) {
        ui_inspect(&shown->match->history, shown->played - 1);
    }
}
