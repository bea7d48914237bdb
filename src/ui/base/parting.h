/* A line to print once the terminal is the user's again. */
#ifndef TR_UI_BASE_PARTING_H
#define TR_UI_BASE_PARTING_H

/* Replaces any earlier one; "" is none. It may hold a user's text. */
void set_parting_line(const char *line);

void print_parting_line(void);

#endif
