/* Taking a lesson: going from page to page, and keeping progress. */
#include "system/store/lesson_progress.h"
#include "ui/screens/inspector/panel.h"
#include "ui/screens/lessons/lessons.h"
#include "ui/screens/lessons/page.h"
#include "ui/widgets/dialogs.h"

void show_lesson_help(void)
{
    static const char *const paragraphs[] = {
        N_("Each page sets a scene and asks you to predict something, or to do it. The game's own "
           "collision code then tries it, and marks your answer. The last page asks you to write "
           "a function, in your own editor, and checks it.\n"),
        N_("# Answering\n"
           "{yes} {no} yes or no; a digit for a choice\n"
           "{steps} or the arrows, for a step\n"
           "Type a number, an angle, or the x and y of a point, and press {Enter}. Two decimals "
           "are "
           "usually enough. A sum such as -1/2 or (0.5 - 0.2) / 0.866 will do. {Ctrl-U} clears "
           "it.\n"
           "{hint} a hint; again, the answer\n"),
        N_("# Marks\n"
           "✓ you found the answer\n"
           "? it may have been a guess: a second try at a choice, or one of many at a number\n"
           "○ the answer was revealed, by a hint or by the inspector\n"),
        N_("# Looking closer\n"
           "{inspect} after any answer: step through the tests that the engine made\n"
           "{play} after the right answer: move the page's shape about\n"
           "{zoom} zoom\n"),
        N_("# Getting about\n"
           "{earlier} {later} the page before or after; a lesson is done once all are answered\n"
           "{PgUp} {PgDn} scroll the text, if it does not fit"),
    };
    show_help_in_parts(_("Lessons"), paragraphs, TR_COUNT_OF(paragraphs));
}

void note_progress(open_lesson *taken, tr_page_event event, painter behind)
{
    tr_error error;
    tr_note_progress(taken->progress, taken->number, &page_of(taken)->task, event);
    if (!keep_progress(taken->progress, taken->lesson, &error) && !taken->could_not_save) {
        taken->could_not_save = true;
        tell_error(behind, _("Your progress was not saved"), NULL, &error);
    }
}

int32_t turn_page(const open_lesson *taken, keypress key)
{
    const control meaning = meaning_of(key);
    if (meaning == CONTROL_HELP) {
        show_lesson_help();
    }
    if (meaning == CONTROL_LATER || (meaning == CONTROL_EARLIER && taken->number > 0)) {
        return taken->number + (meaning == CONTROL_LATER ? 1 : -1);
    }
    return closes_screen(key) ? CLOSE_LESSON : STAY_ON_PAGE;
}

void ui_take_lesson(const tr_lesson *lesson, tr_progress *progress)
{
    open_lesson taken = {.lesson = lesson, .progress = progress};
    while (tr_pages_done(progress) < lesson->page_count &&
           tr_is_page_done(progress->states[taken.number])) {
        taken.number++;
    }
    while (taken.number != CLOSE_LESSON && taken.number < lesson->page_count) {
        taken.number =
            (page_of(&taken)->task.kind == TR_WRITE ? take_write_page : take_question_page)(&taken);
    }
}
