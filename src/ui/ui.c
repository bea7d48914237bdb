/* Opening and closing the full-screen game. */
#include "ui/ui.h"

#include "system/os/language.h"
#include "system/os/wait.h"
#include "ui/settings/settings_file.h"
#include "ui/term/canvas.h"
#include "ui/term/terminal.h"
#include "ui/widgets/screen.h"

enum {
    /* As a shell reports it. */
    STATUS_AFTER_SIGNAL = 128
};

bool ui_open(bool ascii, tr_error *error)
{
    if (!terminal_open(ascii, error)) {
        return false;
    }
    if (terminal_glyphs() == GLYPHS_ASCII) {
        drop_accents();
    }
    load_settings();
    set_window_title("Tank Royale");
    return true;
}

int ui_close(void)
{
    terminal_close();
    canvas_free();
    report_settings_problems();
    return stop_signal() != 0 ? STATUS_AFTER_SIGNAL + stop_signal() : 0;
}
