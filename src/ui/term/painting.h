/* Shapes and sprites on the canvas. All positions and lengths are in its pixels. */
#ifndef TR_UI_TERM_PAINTING_H
#define TR_UI_TERM_PAINTING_H

#include "ui/term/canvas.h"

void dot_line(tr_real_point from, tr_real_point to, pen with);
void dot_circle(tr_real_point centre, double radius, pen with);

/* Just inside the box, so that all four sides fall on its own pixels. */
void dot_outline(tr_real_box box, pen with);

void paint_disc(tr_real_point centre, double radius, paint with);

/* For pictures that are worked out square by square. (x, y) is a square's top left pixel. */
rect visible_squares(rect pixels);
void paint_square(int x, int y, paint with);

/* From 0 to 1, and always the same for the same numbers: it draws on no game's randomness. */
double speckle(int a, int b);

/* A ragged ball of fire that cools, as `age` goes from 0 to 1, into a ring of smoke. */
void paint_fireball(tr_real_point centre, double radius, double age);

/*
 * A short, straight bar at any angle, which keeps out of any cell that has some wall. Where blocks
 * would be too coarse, characters lean its way.
 */
void paint_bar(tr_real_point from, tr_real_point to, double thickness, ink colour);

/* As a part's ink, this is the colour that the sprite is drawn in: DARKER(INK_OWN, 4). */
enum {
    INK_OWN = INK_KEEP
};

typedef struct {
    char letter;
    ink colour;
    material kind;
} sprite_part;

/* A picture in letters. A letter that is not among the parts, such as a space, is transparent. */
typedef struct {
    const char *const *rows; /* all of one length */
    int height;
    const sprite_part *parts; /* ended by {0} */
} sprite;

/* It is mirrored left to right, and then turned anticlockwise, as cannons are. */
typedef struct {
    ink colour;
    int quarter_turns; /* 0 to 3 */
    bool is_mirrored;
    int left, width; /* the letters to use of each row; a width of 0 is all of them */
} sprite_pose;

/* Stretched to fill the box. */
void paint_sprite(tr_real_box box, const sprite *picture, sprite_pose pose);

#endif
