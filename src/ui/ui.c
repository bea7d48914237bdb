/* Opening and closing the full-screen game. */
#include "ui/ui.h"

#include "platform/wait.h"
#include "ui/base/display.h"
#include "ui/base/exit_message.h"
#include "ui/base/screen.h"
#include "ui/base/settings_file.h"
#include "ui/base/terminal.h"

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
    print_exit_message();
    return stop_signal() != 0 ? STATUS_AFTER_SIGNAL + stop_signal() : 0;
}
