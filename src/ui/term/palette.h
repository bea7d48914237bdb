/* Colours, named by what they are for. Nothing may be told by colour alone. */
#ifndef TR_UI_TERM_PALETTE_H
#define TR_UI_TERM_PALETTE_H

#include "core/game/map.h"

/* One of the names below, perhaps in another shade. Only terminals of many colours show shades. */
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
    INK_FLAME, /* redder */
    INK_WALL,
    INK_BRICK,
    INK_STEEL,
    INK_BARREL,
    INK_WOOD,
    INK_TREAD,
    INK_FIRST_AID,
    INK_GOLD, /* these three are the same on a light page, for use within pictures */
    INK_WHITE,
    INK_SOOT,
    INK_TILE, /* and these lie on the floor */
    INK_RUT,
    INK_SCORCH,
    INK_SHADOW,
    INK_THREAT,                               /* not red, which is the ring's */
    INK_PLAYER,                               /* plus a player */
    INK_OF_MAP = INK_PLAYER + TR_MAX_PLAYERS, /* plus a tr_colour */
    INK_COUNT = INK_OF_MAP + TR_COLOUR_COUNT,
};

/* An ink's bits: 8 for its name, 4 for sixteenths of the way, and 2 for what they go towards. */
enum {
    MOST_SIXTEENTHS = 15,
    TOWARDS_BLACK = 1 << 12,
    TOWARDS_WHITE = 2 << 12,
    WASHED = 3 << 12,
};

/* For tables: sixteenths of the way to the floor's colour, to black or to white. */
#define FADED(name, sixteenths) ((name) | (sixteenths) << 8)
#define DARKER(name, sixteenths) (FADED(name, sixteenths) | TOWARDS_BLACK)
#define LIGHTER(name, sixteenths) (FADED(name, sixteenths) | TOWARDS_WHITE)

static inline ink player_ink(int32_t player)
{
    return (ink)(INK_PLAYER + player);
}

static inline ink map_ink(tr_colour colour)
{
    return (ink)(INK_OF_MAP + (int)colour);
}

static inline ink unshaded(ink colour)
{
    return colour & 0xFF;
}

static inline int sixteenths_of(ink colour)
{
    return colour >> 8 & MOST_SIXTEENTHS;
}

/* `sixteenths` of the way to the floor's colour. */
static inline ink faded(ink base, int sixteenths)
{
    return (ink)FADED(unshaded(base), tr_clamp(sixteenths, 0, MOST_SIXTEENTHS));
}

/* The faintest colour of that hue: for ground that must not be taken for a wall. */
static inline ink washed(ink base)
{
    return (ink)(unshaded(base) | WASHED);
}

bool is_grey(ink colour);

typedef enum {
    PALETTE_DARK,
    PALETTE_LIGHT,
    PALETTE_COLOUR_BLIND,
    PALETTE_COUNT,
} palette;

/* The terminal's number for an ink, among 8 or 256 `colours`; among more, it is 0xRRGGBB. */
int32_t colour_number(palette scheme, ink colour, int colours);

/* What INK_CONTRAST comes to on that background. */
int32_t contrasting_number(palette scheme, ink background, int colours);

/* Of 8 colours, plain blue and red are too dark to read on black. */
bool is_dim_on_black(int32_t fore, int32_t back);

#endif
