/* Opening and closing the full-screen game. */
#include "ui/ui.h"

#include "system/os/wait.h"
#include "ui/term/display.h"
#include "ui/term/settings_file.h"
#include "ui/term/terminal.h"
#include "ui/widgets/screen.h"

enum {
    /* As a shell reports it. */
    STATUS_AFTER_SIGNAL = 128
};

bool ui_open(bool ascii, tr_error *error)
{
    if (!terminal_open(error)) {
        return false;
    }
    display_open(ascii);
    load_settings();
    set_window_title("Tank Royale");
    return true;
}

int ui_close(void)
{
    terminal_close();
    display_close();
    report_settings_problems();
    return stop_signal() != 0 ? STATUS_AFTER_SIGNAL + stop_signal() : 0;
}
