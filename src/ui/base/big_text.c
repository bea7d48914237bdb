/* A small pixel font. */
#include "ui/base/big_text.h"

enum {
    HEIGHT = 5
};

typedef struct {
    char letter;
    const char *rows[HEIGHT];
} big_letter;

static const big_letter font[] = {
    {' ', {" ", " ", " ", " ", " "}},
    {'A', {" ## ", "#  #", "####", "#  #", "#  #"}},
    {'D', {"### ", "#  #", "#  #", "#  #", "### "}},
    {'E', {"###", "#  ", "## ", "#  ", "###"}},
    {'I', {"###", " # ", " # ", " # ", "###"}},
    {'K', {"#  #", "# # ", "##  ", "# # ", "#  #"}},
    {'L', {"#  ", "#  ", "#  ", "#  ", "###"}},
    {'N', {"#  #", "## #", "# ##", "#  #", "#  #"}},
    {'O', {" ## ", "#  #", "#  #", "#  #", " ## "}},
    {'P', {"### ", "#  #", "### ", "#   ", "#   "}},
    {'R', {"### ", "#  #", "### ", "# # ", "#  #"}},
    {'S', {" ###", "#   ", " ## ", "   #", "### "}},
    {'T', {"###", " # ", " # ", " # ", " # "}},
    {'W', {"#   #", "#   #", "# # #", "# # #", " # # "}},
    {'Y', {"# #", "# #", " # ", " # ", " # "}},
    {'1', {" # ", "## ", " # ", " # ", "###"}},
    {'2', {"### ", "   #", " ## ", "#   ", "####"}},
    {'3', {"### ", "   #", " ## ", "   #", "### "}},
    {'4', {"#  #", "#  #", "####", "   #", "   #"}},
};

static const big_letter *letter_for(char letter)
{
    for (int i = 0; i < TR_COUNT_OF(font); i++) {
        if (font[i].letter == letter) {
            return &font[i];
        }
    }
    return &font[0];
}

static int width_of(const big_letter *letter)
{
    return (int)tr_slice_of(letter->rows[0]).length;
}

/* Without half blocks a pixel takes a whole row. */
static int half_rows(int size)
{
    return canvas_can_paint() ? size : (size + 1) / 2 * 2;
}

rect big_text_size(const char *text, int size)
{
    int width = -1;
    for (; *text != '\0'; text++) {
        width += width_of(letter_for(*text)) + 1;
    }
    return (rect){0, 0, width * size, (HEIGHT * half_rows(size) + 1) / 2};
}

void draw_big_text(int x, int y, int size, ink colour, const char *text)
{
    const int tall = half_rows(size);
    for (; *text != '\0'; text++) {
        const big_letter *letter = letter_for(*text);
        const int width = width_of(letter);
        for (int at = 0; at < HEIGHT * width; at++) {
            const int column = x + at % width * size;
            const int half_row = 2 * y + at / width * tall;
            if (letter->rows[at / width][at % width] == ' ') {
                continue;
            }
            if (canvas_can_paint()) {
                canvas_paint((rect){2 * column, half_row, 2 * size, tall}, colour);
            } else {
                canvas_fill((rect){column, half_row / 2, size, tall / 2}, bold(colour), L'█');
            }
        }
        x += (width + 1) * size;
    }
}
