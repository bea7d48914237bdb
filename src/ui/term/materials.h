/*
 * What a pixel stands for. Where colour alone cannot tell one thing from another, its material
 * does: brick is '#' and steel 'X'. To add a kind of thing, add a name here and a row to the table.
 */
#ifndef TR_UI_TERM_MATERIALS_H
#define TR_UI_TERM_MATERIALS_H

#include "ui/term/glyphs.h"
#include "ui/term/palette.h"

typedef enum {
    MATERIAL_PLAIN, /* a block of colour; without colours, reverse video */
    MATERIAL_FLOOR,

    MATERIAL_SHADE,  /* on the floor, and left out where there are few colours */
    MATERIAL_PLACE,  /* stands in for a shade there, and is left out elsewhere */
    MATERIAL_DEBRIS, /* shadows too; it is drawn only where there are pictures */
    MATERIAL_VISITED,
    MATERIAL_RING,
    MATERIAL_THREAT,
    MATERIAL_DISTANT_THREAT,

    MATERIAL_BEYOND, /* the arena's edge */
    MATERIAL_WALL,
    MATERIAL_SPECKS, /* of wall, too small to be seen one by one */
    MATERIAL_BRICK,
    MATERIAL_CRACKED,
    MATERIAL_STEEL,

    MATERIAL_CRATE,
    MATERIAL_BARREL,
    MATERIAL_GUN,
    MATERIAL_FIRE,
    MATERIAL_FLASH,
    MATERIAL_TESTED,
    MATERIAL_MOVING,
    MATERIAL_CLASH,
    MATERIAL_BLOCKED,

    /* Of the title. */
    MATERIAL_LETTERING,
    MATERIAL_TRACK,
    MATERIAL_WHEEL,

    /* In perspective. The ink's fade is how dimly they are lit. */
    MATERIAL_LIT_WALL,
    MATERIAL_LIT_FLOOR,

    MATERIAL_HULL, /* plus a player */
    MATERIAL_COUNT = MATERIAL_HULL + TR_MAX_PLAYERS,
} material;

static inline material hull_material(int32_t player)
{
    return (material)(MATERIAL_HULL + player);
}

/* Where more than two meet in a cell, the later of these wins. */
typedef enum {
    HEIGHT_GROUND,
    HEIGHT_WALL,
    HEIGHT_THING,
    HEIGHT_GUN,
} material_height;

/*
 * A pattern repeats along a row, and every other row is shifted by half of it.
 * A texture is laid over each cell that is all of the material; a sign takes the place of pixels.
 */
typedef struct {
    material_height height;
    const wchar_t *texture; /* a pattern, or NULL */
    const wchar_t *sign;    /* a pattern, or NULL for a block of colour */
    ink behind;             /* a sign's background among many colours; if 0, the floor */
    bool needs_shades;      /* eight colours cannot show it, so it is a sign there too */
    bool is_reversed;       /* the sign is on a block of the colour */
    bool is_bold;
} material_look;

extern const material_look material_looks[MATERIAL_COUNT];

/* Whether parts of a cell can have their own colours. */
static inline bool has_blocks(abilities can)
{
    return can.glyphs == GLYPHS_ALL && can.colours > 0;
}

static inline bool has_shades(abilities can)
{
    return can.colours >= 256;
}

static inline bool is_shown_as_sign(material kind, abilities can)
{
    return !has_blocks(can) || (material_looks[kind].needs_shades && !has_shades(can));
}

static inline bool is_left_out(material kind, abilities can)
{
    return kind == (has_shades(can) ? MATERIAL_PLACE : MATERIAL_SHADE);
}

#endif
