/* The exit message is the terminal's. */
#include "ui/term/terminal.h"
