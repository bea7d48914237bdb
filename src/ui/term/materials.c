/* The table of materials. */
#include "ui/term/materials.h"

const material_look material_looks[MATERIAL_COUNT] = {
    [MATERIAL_PLAIN] = {.height = HEIGHT_THING},
    [MATERIAL_FLOOR] = {.height = HEIGHT_GROUND},

    [MATERIAL_SHADE] = {.height = HEIGHT_GROUND},
    [MATERIAL_PLACE] = {HEIGHT_GROUND, .sign = L"·", .needs_shades = true},
    [MATERIAL_DEBRIS] = {.height = HEIGHT_GROUND},
    [MATERIAL_VISITED] = {HEIGHT_GROUND, .sign = L"·", .needs_shades = true},
    [MATERIAL_RING] = {HEIGHT_GROUND, .sign = L"~", .needs_shades = true},
    [MATERIAL_THREAT] = {HEIGHT_GROUND, L"×   ", L"░", .needs_shades = true},
    [MATERIAL_DISTANT_THREAT] = {HEIGHT_GROUND, L"·   ", L",", .needs_shades = true},

    [MATERIAL_BEYOND] = {HEIGHT_WALL, .sign = L"░", .behind = INK_BACKGROUND},
    [MATERIAL_WALL] = {HEIGHT_WALL, .sign = L"▓", .behind = FADED(INK_WALL, 12)},
    [MATERIAL_SPECKS] = {HEIGHT_WALL, .sign = L"░"},
    [MATERIAL_BRICK] = {HEIGHT_WALL, L"─┬─┴", L"#", .behind = FADED(INK_WALL, 12)},
    [MATERIAL_CRACKED] = {HEIGHT_WALL, L"╱╲╳╱", .sign = L"%"},
    [MATERIAL_STEEL] = {HEIGHT_WALL, L"· · ", L"X", .behind = FADED(INK_WALL, 8), .is_bold = true},

    [MATERIAL_CRATE] = {HEIGHT_THING, .sign = L"+", .is_reversed = true},
    [MATERIAL_BARREL] = {HEIGHT_THING, .sign = L"O", .is_reversed = true},
    [MATERIAL_GUN] = {.height = HEIGHT_GUN},
    [MATERIAL_FIRE] = {HEIGHT_THING, .sign = L"*", .is_bold = true},
    [MATERIAL_FLASH] = {HEIGHT_THING, .sign = L"@", .is_bold = true},
    [MATERIAL_TESTED] = {HEIGHT_THING, .sign = L"@"},
    [MATERIAL_MOVING] = {HEIGHT_THING, .sign = L"+"},
    [MATERIAL_CLASH] = {HEIGHT_THING, .sign = L"X"},
    [MATERIAL_BLOCKED] = {HEIGHT_THING, L"×", L"×", .is_reversed = true},

    [MATERIAL_LETTERING] = {HEIGHT_THING, .sign = L"█", .behind = INK_BACKGROUND, .is_bold = true},
    [MATERIAL_TRACK] = {HEIGHT_THING, .sign = L"=", .behind = INK_BACKGROUND},
    [MATERIAL_WHEEL] = {HEIGHT_THING, .sign = L"o", .behind = INK_BACKGROUND},

    [MATERIAL_LIT_WALL] = {HEIGHT_WALL, .needs_shades = true},
    [MATERIAL_LIT_FLOOR] = {HEIGHT_GROUND, .sign = L". ", .needs_shades = true},

    [MATERIAL_HULL + 0] = {HEIGHT_THING, .sign = L"1", .is_reversed = true},
    [MATERIAL_HULL + 1] = {HEIGHT_THING, .sign = L"2", .is_reversed = true},
    [MATERIAL_HULL + 2] = {HEIGHT_THING, .sign = L"3", .is_reversed = true},
    [MATERIAL_HULL + 3] = {HEIGHT_THING, .sign = L"4", .is_reversed = true},
};
