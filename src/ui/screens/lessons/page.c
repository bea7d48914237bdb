/* What every page of a lesson has: its title, its column of text, its help and its progress. */
#include "ui/screens/lessons/page.h"

#include "system/store/lesson_progress.h"
#include "ui/widgets/dialogs.h"

enum {
    CODE_INDENT = 2,
    WIDEST_TEXT = 104,
    MOST_SIGNS = 16,
};

/* A blank row follows each paragraph, unless lines to be shown as they are come next. */
void put_passage(rect *column, style look, const tr_text *passage)
{
    for (tr_slice rest = tr_text_slice(passage); rest.length > 0;) {
        const tr_slice line = tr_take_until(&rest, '\n');
        if (tr_starts_with(line, "\t")) {
            column->y +=
                draw_code_line(column->x + CODE_INDENT, column->y, column->width - CODE_INDENT,
                               plain(INK_SHELL), (tr_slice){line.start + 1, line.length - 1});
        } else {
            put_wrapped(column, look, "%.*s", (int)line.length, line.start);
        }
        column->y += tr_starts_with(rest, "\t") ? 0 : 1;
    }
}

rect wide_text_area(void)
{
    const rect body = body_area();
    return centred(body, tr_min(body.width - 2, WIDEST_TEXT), body.height);
}

int draw_page_signs(int x, int y, const tr_progress *progress, int32_t current)
{
    static const struct {
        uint32_t glyph;
        ink colour;
    } signs[TR_PAGE_STATE_COUNT] = {
        [TR_PAGE_OPEN] = {L'·', INK_DIM},          [TR_PAGE_READ] = {L'✓', INK_DIM},
        [TR_PAGE_FOUND] = {L'✓', INK_GOOD},        [TR_PAGE_GUESSED] = {'?', INK_SHELL},
        [TR_PAGE_REVEALED] = {L'○', INK_FIRE},     [TR_CODE_OPEN] = {L'·', INK_DIM},
        [TR_CODE_PASSED] = {L'✓', INK_GOOD},       [TR_CODE_REVEALED] = {L'○', INK_FIRE},
        [TR_CODE_PASSED_AFTER] = {L'○', INK_GOOD},
    };
    for (int32_t page = 0; page < progress->page_count; page++) {
        const tr_page_state state = progress->states[page];
        canvas_put(x++, y, page == current ? on(INK_ACCENT) : bold(signs[state].colour),
                   signs[state].glyph);
    }
    return x;
}

static void draw_lesson_title(const open_lesson *taken)
{
    const tr_lesson_page *page = page_of(taken);
    const tr_means means = page->task.probe.means;
    const int32_t count = taken->lesson->page_count;
    const char *physics = means == TR_BY_POINT || means == TR_BY_SHAPE ? ""
                          : page->physics == TR_EXACT                  ? _("exact physics")
                                                                       : _("textbook physics");
    const int end =
        title_printf(_("Lesson"), "%s · %s%s%s", tr_text_string(&taken->lesson->title),
                     tr_phrase_of(_("page %d of %d"), (int)taken->number + 1, (int)count).text,
                     physics[0] != '\0' ? " · " : "", physics);
    const int left = canvas_area().width - 1 - count;
    if (count <= MOST_SIGNS && end < left) {
        draw_page_signs(left, 0, taken->progress, taken->number);
    }
}

/* Every passage ends in a blank row, but the last needs none. */
static void put_trimmed(rect *column, const void *subject)
{
    const page_content *text = subject;
    text->put(column, text->subject);
    column->y--;
}

void draw_page_text(rect area, const open_lesson *taken, pager *scroll, page_content text)
{
    draw_lesson_title(taken);
    draw_fitted(area.x, area.y, area.width, bold(INK_ACCENT),
                tr_text_string(&page_of(taken)->heading));
    draw_pager(scroll, (rect){area.x, area.y + 2, area.width - 1, area.height - 2},
               (page_content){put_trimmed, &text});
}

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
