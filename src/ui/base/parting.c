/* Keeping the parting line. */
#include "ui/base/parting.h"

#include <stdio.h>

#include "text/escape.h"

static tr_text parting;

void set_parting_line(const char *line)
{
    tr_text_clear(&parting);
    tr_text_add_printable(&parting, tr_slice_of(line));
}

void print_parting_line(void)
{
    if (parting.length > 0) {
        puts(tr_text_string(&parting));
        fflush(stdout);
    }
    tr_text_free(&parting);
}
