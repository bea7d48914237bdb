/* A small pixel font. */
#include "ui/widgets/big_text.h"

#include "base/catalogue.h"
#include "teaching/explain/names.h"
#include "ui/term/painting.h"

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
    {'B', {"### ", "#  #", "### ", "#  #", "### "}},
    {'C', {" ###", "#   ", "#   ", "#   ", " ###"}},
    {'D', {"### ", "#  #", "#  #", "#  #", "### "}},
    {'E', {"###", "#  ", "## ", "#  ", "###"}},
    {'F', {"###", "#  ", "## ", "#  ", "#  "}},
    {'G', {" ###", "#   ", "# ##", "#  #", " ###"}},
    {'H', {"#  #", "#  #", "####", "#  #", "#  #"}},
    {'I', {"###", " # ", " # ", " # ", "###"}},
    {'J', {"  #", "  #", "  #", "# #", " # "}},
    {'K', {"#  #", "# # ", "##  ", "# # ", "#  #"}},
    {'L', {"#  ", "#  ", "#  ", "#  ", "###"}},
    {'M', {"#   #", "## ##", "# # #", "#   #", "#   #"}},
    {'N', {"#  #", "## #", "# ##", "#  #", "#  #"}},
    {'O', {" ## ", "#  #", "#  #", "#  #", " ## "}},
    {'P', {"### ", "#  #", "### ", "#   ", "#   "}},
    {'Q', {" ## ", "#  #", "#  #", "# # ", " # #"}},
    {'R', {"### ", "#  #", "### ", "# # ", "#  #"}},
    {'S', {" ###", "#   ", " ## ", "   #", "### "}},
    {'T', {"###", " # ", " # ", " # ", " # "}},
    {'U', {"#  #", "#  #", "#  #", "#  #", " ## "}},
    {'V', {"#   #", "#   #", "#   #", " # # ", "  #  "}},
    {'W', {"#   #", "#   #", "# # #", "# # #", " # # "}},
    {'X', {"# #", "# #", " # ", "# #", "# #"}},
    {'Y', {"# #", "# #", " # ", " # ", " # "}},
    {'Z', {"####", "   #", " ## ", "#   ", "####"}},
    {'0', {"###", "# #", "# #", "# #", "###"}},
    {'1', {" # ", "## ", " # ", " # ", "###"}},
    {'2', {"### ", "   #", " ## ", "#   ", "####"}},
    {'3', {"### ", "   #", " ## ", "   #", "### "}},
    {'4', {"#  #", "#  #", "####", "   #", "   #"}},
    {'5', {"####", "#   ", "### ", "   #", "### "}},
    {'6', {" ## ", "#   ", "### ", "#  #", " ## "}},
    {'7', {"####", "   #", "  # ", " #  ", " #  "}},
    {'8', {" ## ", "#  #", " ## ", "#  #", " ## "}},
    {'9', {" ## ", "#  #", " ###", "   #", " ## "}},
    {'!', {"#", "#", "#", " ", "#"}},
    {'-', {"  ", "  ", "##", "  ", "  "}},
    {'.', {" ", " ", " ", " ", "#"}},
    {':', {" ", "#", " ", "#", " "}},
    {'?', {"## ", "  #", " # ", "   ", " # "}},
    {'\'', {"#", "#", " ", " ", " "}},
};

static const big_letter *letter_for(char letter)
{
    const int capital = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
    for (int i = 0; i < TR_COUNT_OF(font); i++) {
        if (font[i].letter == capital) {
            return &font[i];
        }
    }
    return &font[0];
}

static int width_of(const big_letter *letter)
{
    return (int)tr_slice_of(letter->rows[0]).length;
}

/* The height of a square of the font, in the canvas's pixels: a whole number of grains. */
static int square_height(int size)
{
    const int least = canvas_grain().height;
    return (size * CELL_WIDTH + least - 1) / least * least;
}

/* What is cut off would be wider than any window. */
static tr_phrase spelt_in_ascii(const char *text)
{
    tr_text letters = {0};
    tr_text_add_without_accents(&letters, tr_slice_of(text));
    const tr_phrase spelt = tr_phrase_of("%s", tr_text_string(&letters));
    tr_text_free(&letters);
    return spelt;
}

bool big_text_can_show(const char *text)
{
    const tr_phrase letters = spelt_in_ascii(text);
    bool has_all = true;
    for (size_t i = 0; letters.text[i] != '\0'; i++) {
        has_all = has_all && (letters.text[i] == ' ' || letter_for(letters.text[i]) != &font[0]);
    }
    return has_all;
}

rect big_text_size(const char *text, int size)
{
    const tr_phrase letters = spelt_in_ascii(text);
    int width = -1;
    for (size_t i = 0; letters.text[i] != '\0'; i++) {
        width += width_of(letter_for(letters.text[i])) + 1;
    }
    return (rect){0, 0, width * size,
                  (HEIGHT * square_height(size) + CELL_HEIGHT - 1) / CELL_HEIGHT};
}

tr_real_box big_squares(int x, int y, int size, int count)
{
    return (tr_real_box){x * CELL_WIDTH, y * CELL_HEIGHT, (x + count * size) * CELL_WIDTH,
                         y * CELL_HEIGHT + HEIGHT * square_height(size)};
}

void draw_big_text(int x, int y, int size, ink colour, const char *text)
{
    static const sprite_part parts[] = {{'#', INK_OWN, MATERIAL_LETTERING}, {0}};
    const tr_phrase letters = spelt_in_ascii(text);
    for (size_t i = 0; letters.text[i] != '\0'; i++) {
        const big_letter *letter = letter_for(letters.text[i]);
        paint_sprite(big_squares(x, y, size, width_of(letter)),
                     &(sprite){letter->rows, HEIGHT, parts}, (sprite_pose){.colour = colour});
        x += (width_of(letter) + 1) * size;
    }
}
