/* The only file that uses ncurses, whose headers define words such as `lines` as macros. */
#include "ui/term/terminal_type.h"

#include <curses.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/escape.h"

typedef struct {
    char text[80];
} type_name;

static terminal_type loaded;
static char *commands[TERMINAL_COMMAND_COUNT];

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static terminal_family family_of(const char *name)
{
    if (starts_with(name, "vt") && !starts_with(name, "vte")) {
        return FAMILY_HARDWARE;
    }
    return starts_with(name, "linux") ? FAMILY_LINUX_CONSOLE : FAMILY_XTERM;
}

/* Older versions of ncurses take a name that is not const. */
static bool load_description(const char *name)
{
    type_name copy;
    int status = 0;
    return snprintf(copy.text, sizeof copy.text, "%s", name) < (int)sizeof copy.text &&
           setupterm(copy.text, STDOUT_FILENO, &status) == OK;
}

/* A terminal too new to be known has 256 colours, and most such imitate xterm. */
static bool load_nearest(const char *name, type_name *nearest)
{
    const int stem = (int)strcspn(name, "-.");
    const bool is_hardware = family_of(name) == FAMILY_HARDWARE;
    const struct {
        int stem;
        const char *ending;
    } tries[] = {{stem, "-256color"},
                 {stem, ""},
                 {0, is_hardware ? "vt220" : "xterm-256color"},
                 {0, is_hardware ? "vt102" : "xterm"},
                 {0, "vt100"}};
    for (int i = 0; i < TR_COUNT_OF(tries); i++) {
        snprintf(nearest->text, sizeof nearest->text, "%.*s%s", tries[i].stem, name,
                 tries[i].ending);
        if (nearest->text[0] != '\0' && load_description(nearest->text)) {
            return true;
        }
    }
    return false;
}

static void read_description(const char *name)
{
    char *const found[TERMINAL_COMMAND_COUNT] = {
        [DO_ENTER_SCREEN] = enter_ca_mode,
        [DO_LEAVE_SCREEN] = exit_ca_mode,
        [DO_HIDE_CURSOR] = cursor_invisible,
        [DO_SHOW_CURSOR] = cursor_normal,
        [DO_RING] = bell,
        [DO_CLEAR] = clear_screen,
        [DO_ERASE_TO_EDGE] = clr_eol,
        [DO_PLAIN] = exit_attribute_mode,
        [DO_BOLD] = enter_bold_mode,
        [DO_REVERSE] = enter_reverse_mode,
        [DO_DEFAULT_COLOURS] = orig_pair,
        [DO_HOME] = cursor_home,
        [DO_LEFT_ONE] = cursor_left,
        [DO_RIGHT_ONE] = cursor_right,
        [DO_UP_ONE] = cursor_up,
        [DO_DOWN_ONE] = cursor_down,
        [DO_LEFT] = parm_left_cursor,
        [DO_RIGHT] = parm_right_cursor,
        [DO_UP] = parm_up_cursor,
        [DO_DOWN] = parm_down_cursor,
        [DO_ERASE] = erase_chars,
        [DO_FOREGROUND] = set_a_foreground,
        [DO_BACKGROUND] = set_a_background,
        [DO_MOVE] = cursor_address,
    };
    memcpy(commands, found, sizeof commands);
    const bool has_colours = set_a_foreground != NULL && set_a_background != NULL;
    loaded =
        (terminal_type){.family = family_of(name),
                        .colour_count = has_colours ? max_colors : 0,
                        .usual_columns = columns > 0 ? columns : 80,
                        .usual_rows = lines > 0 ? lines : 24,
                        .erases_in_colour = back_color_erase != 0,
                        .last_cell_scrolls = auto_right_margin != 0 && eat_newline_glitch == 0};
}

static bool refuse(const char *name, tr_error *error)
{
    return TR_FAIL(error, 0,
                   _("the terminal type '%s' (TERM) cannot show a screen; 'tank-royale run' plays "
                     "the same game in plain text"),
                   tr_excerpt(tr_slice_of(name)).text);
}

bool load_terminal_type(tr_error *error)
{
    const char *name = getenv("TERM");
    if (name == NULL || name[0] == '\0' || strcmp(name, "unknown") == 0 ||
        starts_with(name, "dumb")) {
        return refuse(name != NULL ? name : "", error);
    }
    type_name nearest = {""};
    if (!load_description(name) && !load_nearest(name, &nearest)) {
        return refuse(name, error);
    }
    if (cursor_address == NULL || clear_screen == NULL) {
        unload_terminal_type();
        return refuse(name, error);
    }
    if (nearest.text[0] != '\0') {
        fprintf(stderr,
                _("This machine does not know the terminal type '%s', so the game treats it as "
                  "'%s'.\n"),
                tr_excerpt(tr_slice_of(name)).text, nearest.text);
    }
    read_description(name);
    return true;
}

void unload_terminal_type(void)
{
    memset(commands, 0, sizeof commands);
    del_curterm(cur_term);
}

const terminal_type *this_terminal(void)
{
    return &loaded;
}

/* Leaves out delays such as $<5>, which only a slow serial line needs. */
static sequence without_delays(const char *text)
{
    sequence result = {""};
    for (size_t length = 0; text != NULL && *text != '\0' && length + 1 < sizeof result.text;) {
        const char *end = starts_with(text, "$<") ? strchr(text, '>') : NULL;
        if (end != NULL) {
            text = end + 1;
        } else {
            result.text[length++] = *text++;
        }
    }
    return result;
}

sequence sequence_for(terminal_command command)
{
    return without_delays(commands[command]);
}

sequence sequence_with(terminal_command command, int first, int second)
{
    /* Some versions of tparm always take nine numbers. */
    return without_delays(
        commands[command] == NULL
            ? NULL
            : tparm(commands[command], (long)first, (long)second, 0L, 0L, 0L, 0L, 0L, 0L, 0L));
}
