/* Drawn with a carriage return alone, so that it suits any terminal. */
#include "cli/progress.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/message.h"
#include "system/os/clock.h"

enum {
    BAR_WIDTH = 30,
    DRAWN_EVERY_MS = 200,
    LOGGED_EVERY_MS = 1000,
};

static void wait_again(progress_bar *bar)
{
    bar->next_due = milliseconds_now() + (bar->on_terminal ? DRAWN_EVERY_MS : LOGGED_EVERY_MS);
}

progress_bar begin_progress(const char *label, bool also_logged)
{
    progress_bar bar = {label, isatty(STDERR_FILENO) != 0, also_logged, false, 0};
    wait_again(&bar);
    return bar;
}

void show_progress(progress_bar *bar, int32_t percent)
{
    if (milliseconds_now() < bar->next_due) {
        return;
    }
    wait_again(bar);
    if (bar->on_terminal) {
        char filled[BAR_WIDTH + 1] = {0};
        memset(filled, '#', (size_t)(BAR_WIDTH * percent / 100));
        fprintf(stderr, "\r%s [%-*s] %3d%%", bar->label, BAR_WIDTH, filled, (int)percent);
        bar->shown = true;
    } else if (bar->also_logged) {
        /* TRANSLATORS: %s says what is being done, such as "Solving". */
        fprintf(stderr, _("%s: %d%%\n"), bar->label, (int)percent);
    }
}

void end_progress(progress_bar *bar)
{
    if (bar->shown) {
        fprintf(stderr, "\r%*s\r", (int)(strlen(bar->label) + strlen(" [] 100%")) + BAR_WIDTH, "");
        bar->shown = false;
    }
}
