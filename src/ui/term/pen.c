/* What the terminal was last told, so that nothing is said twice. */
#include "ui/term/pen.h"

#include <string.h>

#include "base/escape.h"
#include "ui/term/controls.h"
#include "ui/term/terminal.h"
#include "ui/term/terminal_type.h"

enum {
    NOWHERE = -1,
    /* Erasing leaves the cursor behind, and moving it on costs about this much. */
    BYTES_TO_SKIP = 5,
    /* More single moves than this are longer than one jump. */
    FEW_MOVES = 3,
};

static const pen plain_pen = {NO_COLOUR, NO_COLOUR, false, false};
static pen in_hand;
static int cursor_x, cursor_y;

static bool is_style_sequence(const char *text, size_t length)
{
    return length > 3 && text[0] == '\033' && text[1] == '[' && text[length - 1] == 'm' &&
           strspn(text + 2, "0123456789;:") == length - 3;
}

static void append(sequence *whole, const char *part)
{
    const size_t length = strlen(whole->text);
    if (length + strlen(part) < sizeof whole->text) {
        memcpy(whole->text + length, part, strlen(part) + 1);
    }
}

/* ESC[1m and ESC[31m make ESC[1;31m. */
static void append_style(sequence *whole, const char *part)
{
    const size_t length = strlen(whole->text);
    if (is_style_sequence(whole->text, length) && is_style_sequence(part, strlen(part))) {
        whole->text[length - 1] = ';';
        part += 2;
    }
    append(whole, part);
}

bool pen_suits(pen wanted)
{
    const bool is_blank = wanted.fore == NO_COLOUR && wanted.back != NO_COLOUR;
    return wanted.back == in_hand.back && wanted.reverse == in_hand.reverse &&
           (is_blank || (wanted.fore == in_hand.fore && wanted.bold == in_hand.bold));
}

pen pen_in_hand(void)
{
    return in_hand;
}

/* Terminfo can end bold only by ending the colours too, but colour terminals have a way. */
static void end_attributes(sequence *change)
{
    if (in_hand.back != NO_COLOUR && !in_hand.reverse &&
        strcmp(sequence_for(DO_BOLD).text, "\033[1m") == 0) {
        append(change, "\033[22m");
        in_hand.bold = false;
    } else {
        terminal_send(sequence_for(DO_PLAIN).text);
        in_hand = plain_pen;
    }
}

void pen_take(pen wanted)
{
    if (wanted.fore == NO_COLOUR && wanted.back != NO_COLOUR) {
        wanted.fore = in_hand.fore;
        wanted.bold = in_hand.bold;
    }
    sequence change = {""};
    if ((in_hand.bold && !wanted.bold) || (in_hand.reverse && !wanted.reverse)) {
        end_attributes(&change);
    }
    if (wanted.bold && !in_hand.bold) {
        append_style(&change, sequence_for(DO_BOLD).text);
    }
    if (wanted.reverse && !in_hand.reverse) {
        append_style(&change, sequence_for(DO_REVERSE).text);
    }
    if (wanted.fore != in_hand.fore) {
        append_style(&change, sequence_with(DO_FOREGROUND, wanted.fore, 0).text);
    }
    if (wanted.back != in_hand.back) {
        append_style(&change, sequence_with(DO_BACKGROUND, wanted.back, 0).text);
    }
    terminal_send(change.text);
    in_hand = wanted;
}

int32_t pen_clear_screen(int32_t back)
{
    terminal_send(sequence_for(DO_PLAIN).text);
    in_hand = plain_pen;
    if (this_terminal()->erases_in_colour) {
        pen_take((pen){NO_COLOUR, back, false, false});
    }
    terminal_send(sequence_for(DO_CLEAR).text);
    cursor_x = cursor_y = 0;
    return in_hand.back;
}

int pen_column_on(int y)
{
    return y == cursor_y ? cursor_x : NOWHERE;
}

/* "" stands for no way at all. */
static sequence shorter(sequence a, sequence b)
{
    return a.text[0] == '\0' || (b.text[0] != '\0' && strlen(b.text) < strlen(a.text)) ? b : a;
}

/* Appends the shorter way to go that far. False if the terminal has neither. */
static bool append_moves(sequence *whole, terminal_command by_one, terminal_command by_many,
                         int count)
{
    if (count == 0) {
        return true;
    }
    sequence singly = {""};
    for (int i = 0; i < count && count <= FEW_MOVES; i++) {
        append(&singly, sequence_for(by_one).text);
    }
    const sequence way = shorter(singly, sequence_with(by_many, count, 0));
    append(whole, way.text);
    return way.text[0] != '\0';
}

static sequence relative_move(int right, int down)
{
    sequence way = {""};
    const bool found = (down < 0 ? append_moves(&way, DO_UP_ONE, DO_UP, -down)
                                 : append_moves(&way, DO_DOWN_ONE, DO_DOWN, down)) &&
                       (right < 0 ? append_moves(&way, DO_LEFT_ONE, DO_LEFT, -right)
                                  : append_moves(&way, DO_RIGHT_ONE, DO_RIGHT, right));
    return found ? way : (sequence){""};
}

void pen_move(int x, int y)
{
    if (x == cursor_x && y == cursor_y) {
        return;
    }
    sequence way = sequence_with(DO_MOVE, y, x);
    if (x == 0 && y == 0) {
        way = shorter(way, sequence_for(DO_HOME));
    } else if (cursor_y != NOWHERE) {
        way = shorter(way, relative_move(x - cursor_x, y - cursor_y));
    }
    terminal_send(way.text);
    cursor_x = x;
    cursor_y = y;
}

void pen_write(uint32_t glyph, int width)
{
    char bytes[5] = "";
    tr_encode_character(glyph, bytes);
    terminal_send(bytes);
    cursor_x += width;
    cursor_y = width == 0 ? NOWHERE : cursor_y;
}

bool pen_erase(int count, bool to_edge)
{
    const int fewest = to_edge ? 1 : BYTES_TO_SKIP;
    if (count <= fewest || in_hand.reverse ||
        (in_hand.back != NO_COLOUR && !this_terminal()->erases_in_colour)) {
        return false;
    }
    const sequence erase =
        to_edge ? sequence_for(DO_ERASE_TO_EDGE) : sequence_with(DO_ERASE, count, 0);
    const bool is_shorter = erase.text[0] != '\0' && (int)strlen(erase.text) + fewest <= count;
    if (is_shorter) {
        terminal_send(erase.text);
    }
    return is_shorter;
}
