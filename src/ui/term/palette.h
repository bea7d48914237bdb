/* Colours, named by what they are for. Nothing may be told by colour alone. */
#ifndef TR_UI_TERM_PALETTE_H
#define TR_UI_TERM_PALETTE_H

#include "core/game/map.h"

/* One of the names below, perhaps faded. */
typedef uint16_t ink;

enum {
    INK_KEEP, /* as a background: whatever is there */
    INK_BACKGROUND,
    INK_FLOOR,
    INK_RAISED, /* the background of bars and dialogs */
    INK_TEXT,
    INK_DIM,
    INK_LINE,     /* frames and rules */
    INK_CONTRAST, /* black or white, whichever shows on the background */
    INK_ACCENT,   /* keys, and what is selected */
    INK_GOOD,
    INK_BAD,
    INK_SHELL,
    INK_FIRE,
    INK_WALL,
    INK_BRICK,
    INK_STEEL,
    INK_BARREL,
    INK_PLAYER,                               /* plus a player */
    INK_OF_MAP = INK_PLAYER + TR_MAX_PLAYERS, /* plus a tr_colour */
    INK_COUNT = INK_OF_MAP + TR_COLOUR_COUNT,

    MOST_FADED = 15,
    WASHED,
};

static inline ink player_ink(int32_t player)
{
    return (ink)(INK_PLAYER + player);
}

static inline ink map_ink(tr_colour colour)
{
    return (ink)(INK_OF_MAP + (int)colour);
}

/* `sixteenths` of the way to the floor's colour. Only terminals of 256 colours show it. */
static inline ink faded(ink base, int sixteenths)
{
    return (ink)((base & 0xFF) | tr_clamp(sixteenths, 0, MOST_FADED) << 8);
}

/* The faintest colour of that hue: for ground that must not be taken for a wall. */
static inline ink washed(ink base)
{
    return (ink)((base & 0xFF) | WASHED << 8);
}

typedef enum {
    PALETTE_DARK,
    PALETTE_LIGHT,
    PALETTE_COLOUR_BLIND,
    PALETTE_COUNT,
} palette;

/* The terminal's number for an ink, among 256 colours or else among 8. */
uint8_t colour_number(palette scheme, ink colour, bool of_256);

/* 0xRRGGBB, for a terminal that takes any colour. */
int32_t colour_rgb(palette scheme, ink colour);

/* Of 8 colours, plain blue and red are too dark to read on black. */
bool is_dim_on_black(int32_t fore, int32_t back);

enum {
    BLACK_OF_256 = 16,
    WHITE_OF_256 = 231,
};

/* What INK_CONTRAST comes to on that background. */
uint8_t contrasting_number(palette scheme, ink background, bool of_256);

#endif
