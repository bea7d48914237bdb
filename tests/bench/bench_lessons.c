/* Opening the longest lesson over a large map, and asking it for an answer. It exits 1 on a miss.
 */
#include <stdio.h>

#include "support/figures.h"
#include "support/stopwatch.h"
#include "support/terminal.h"
#include "teaching/lessons/lesson.h"

enum {
    WALLS = 6000,
    TARGET_MS = 200,
};

/* Specks fill the top of the arena. The only shots that hit go straight down, and are tried last.
 */
static const char *write_lesson(const char *fact)
{
    tr_text text = {0};
    tr_text_printf(&text, "tank-royale lesson 1\ntitle Heavy %s\n", fact);
    for (int page = 0; page < TR_MAX_LESSON_PAGES; page++) {
        tr_text_printf(&text, "page P\nask Fire?\nachieve %s by fire\n%s", fact,
                       page == 0 ? "scene\ntank 1 0.45 0.3\ntank 2 0.45 0\n" : "");
        for (int wall = 0; page == 0 && wall < WALLS; wall++) {
            const int x = wall % 100 * 10;
            const int y = 400 + wall / 100 * 10;
            tr_text_printf(&text, "wall 0.%03d 0.%03d 0.%03d 0.%03d\n", x, y, x + 3, y + 3);
        }
        tr_text_add(&text, page == 0 ? "end scene\n" : "");
    }
    write_scratch_file("heavy.txt", tr_text_string(&text));
    tr_text_free(&text);
    return "heavy.txt";
}

static bool report_time(const char *what, const char *fact, terminal *term, double began)
{
    const double taken = term_status(term).last_output - began;
    printf("%s, 64 pages of 'achieve %s' over %d walls: %.1f ms", what, fact, WALLS, taken);
    return report(taken <= TARGET_MS);
}

static bool measure(const char *fact)
{
    const char *path = write_lesson(fact);
    double began = wall_milliseconds();
    terminal *term = START("learn", path);
    term_wait_for(term, "page 1 of 64");
    bool met = report_time("the first frame", fact, term, began);

    began = wall_milliseconds();
    term_send(term, "h]");
    term_wait_for(term, "page 2 of 64");
    met = report_time("ask for the answer and turn the page", fact, term, began) && met;
    term_close(term);
    return met;
}

int main(void)
{
    enter_scratch_folder();
    const bool met = measure("hits");
    return measure("disagree") && met ? 0 : 1;
}
