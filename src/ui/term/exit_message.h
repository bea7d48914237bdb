/* A line to print once the terminal is the user's again. */
#ifndef TR_UI_TERM_EXIT_MESSAGE_H
#define TR_UI_TERM_EXIT_MESSAGE_H

/* Replaces any earlier one; "" is none. It may hold a user's text. */
void set_exit_message(const char *line);

void print_exit_message(void);

#endif
