/* Keeping the exit message. */
#include "ui/term/exit_message.h"

#include <stdio.h>

#include "base/escape.h"

static tr_text message;

void set_exit_message(const char *line)
{
    tr_text_clear(&message);
    tr_text_add_printable(&message, tr_slice_of(line));
}

void print_exit_message(void)
{
    if (message.length > 0) {
        puts(tr_text_string(&message));
        fflush(stdout);
    }
    tr_text_free(&message);
}
