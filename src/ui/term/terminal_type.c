/* Finding a description, before curses starts and takes over the screen. */
#include "ui/term/terminal_type.h"

#include <curses.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/escape.h"

static bool starts_with(const char *text, const char *start)
{
    return text != NULL && tr_starts_with(tr_slice_of(text), start);
}

static bool is_hardware(const char *name)
{
    return starts_with(name, "vt") && !starts_with(name, "vte");
}

/* Loads the type whose name is the first `length` bytes of `stem`, then `ending`. */
static bool load(terminal_type *type, const char *stem, int length, const char *ending)
{
    int status = 0;
    const int needed = snprintf(type->name, sizeof type->name, "%.*s%s", length, stem, ending);
    return needed > 0 && needed < (int)sizeof type->name &&
           setupterm(type->name, STDOUT_FILENO, &status) == OK;
}

/* A terminal too new to be known has 256 colours, and most such imitate xterm. */
static bool load_nearest(terminal_type *type, const char *name)
{
    const int stem = (int)strcspn(name, "-.");
    return load(type, name, stem, "-256color") || load(type, name, stem, "") ||
           load(type, name, 0, is_hardware(name) ? "vt220" : "xterm-256color") ||
           load(type, name, 0, is_hardware(name) ? "vt102" : "xterm") ||
           load(type, name, 0, "vt100");
}

/*
 * Few descriptions mention pastes (BE) or titles (XT), but a terminal that has xterm's mouse has
 * those too, or passes over them. The Linux console's description claims a mouse for gpm's sake.
 */
static void read_description(terminal_type *type, const char *name)
{
    const bool is_console = starts_with(name, "linux");
    const bool imitates_xterm = starts_with(key_mouse, "\033[");
    const char *start_pastes = tigetstr("BE");
    type->glyphs = is_hardware(name) ? GLYPHS_ASCII : is_console ? GLYPHS_CONSOLE : GLYPHS_ALL;
    type->has_mouse = imitates_xterm && !is_console;
    type->marks_pastes = imitates_xterm || (start_pastes != NULL && (intptr_t)start_pastes != -1);
    type->has_title = type->has_mouse || tigetflag("XT") > 0;
}

static bool refuse(const char *name, tr_error *error)
{
    return TR_FAIL(error, 0,
                   _("the terminal type '%s' (TERM) cannot show a screen; 'tank-royale run' plays "
                     "the same game in plain text"),
                   tr_excerpt(tr_slice_of(name)).text);
}

bool find_terminal_type(terminal_type *type, tr_error *error)
{
    const char *name = getenv("TERM");
    if (name == NULL || name[0] == '\0' || strcmp(name, "unknown") == 0 ||
        starts_with(name, "dumb")) {
        return refuse(name != NULL ? name : "", error);
    }
    const bool is_known = load(type, "", 0, name);
    if (!is_known && !load_nearest(type, name)) {
        return refuse(name, error);
    }
    const bool shows_a_screen = cursor_address != NULL && clear_screen != NULL;
    read_description(type, name);
    del_curterm(cur_term);
    if (!shows_a_screen) {
        return refuse(name, error);
    }
    if (!is_known) {
        fprintf(stderr,
                _("This machine does not know the terminal type '%s', so the game treats it as "
                  "'%s'.\n"),
                tr_excerpt(tr_slice_of(name)).text, type->name);
    }
    return true;
}
