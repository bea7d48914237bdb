/*
 * The palettes. The game paints its own background, so it reads the same in any terminal's theme.
 * The colour-blind one keeps away from red against green, after Okabe and Ito.
 */
#include "ui/term/palette.h"

#include <stdlib.h>

enum {
    BLACK,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE
};

static const struct {
    uint32_t rgb[PALETTE_COUNT];
    uint8_t of_8;
} inks[INK_COUNT] = {
    [INK_BACKGROUND] = {{0x121212, 0xFFFFFF, 0x121212}, BLACK},
    [INK_FLOOR] = {{0x1C1C1C, 0xEEEEEE, 0x1C1C1C}, BLACK},
    [INK_RAISED] = {{0x303030, 0xDADADA, 0x303030}, BLACK},
    [INK_TEXT] = {{0xE4E4E4, 0x1C1C1C, 0xE4E4E4}, WHITE},
    [INK_DIM] = {{0x9E9E9E, 0x585858, 0x9E9E9E}, WHITE},
    [INK_LINE] = {{0x6C6C6C, 0x8A8A8A, 0x6C6C6C}, WHITE},
    [INK_ACCENT] = {{0xFFD75F, 0x875F00, 0xFFFF87}, YELLOW},
    [INK_GOOD] = {{0x87D787, 0x008700, 0x5FD7D7}, GREEN},
    [INK_BAD] = {{0xFF8787, 0xD70000, 0xFF87D7}, RED},
    [INK_SHELL] = {{0xFFFFD7, 0x000000, 0xFFFFFF}, WHITE},
    [INK_FIRE] = {{0xFFAF00, 0xD75F00, 0xFFFF5F}, YELLOW},
    [INK_FLAME] = {{0xFF5F00, 0xD70000, 0xD75F00}, RED},
    [INK_WALL] = {{0x808080, 0x8A8A8A, 0x808080}, WHITE},
    [INK_BRICK] = {{0xAF5F00, 0xD7875F, 0x875F00}, YELLOW},
    [INK_STEEL] = {{0xA8A8A8, 0x8A8A8A, 0xA8A8A8}, WHITE},
    [INK_BARREL] = {{0xD70000, 0xD70000, 0xD70000}, CYAN},
    [INK_WOOD] = {{0xD7AF5F, 0xD7AF5F, 0xD7AF87}, GREEN},
    [INK_TREAD] = {{0x4E4E4E, 0x3A3A3A, 0x4E4E4E}, WHITE},
    [INK_FIRST_AID] = {{0x00AF00, 0x00AF00, 0x00AF87}, GREEN},
    [INK_GOLD] = {{0xFFD700, 0xFFD700, 0xFFFF00}, YELLOW},
    [INK_WHITE] = {{0xFFFFFF, 0xFFFFFF, 0xFFFFFF}, WHITE},
    [INK_SOOT] = {{0x121212, 0x262626, 0x121212}, BLACK},
    [INK_TILE] = {{0x262626, 0xE4E4E4, 0x262626}, BLACK},
    [INK_RUT] = {{0x303030, 0xD0D0D0, 0x303030}, BLACK},
    [INK_SCORCH] = {{0x080808, 0xBCBCBC, 0x080808}, BLACK},
    [INK_SHADOW] = {{0x080808, 0xC6C6C6, 0x080808}, BLACK},
    [INK_THREAT] = {{0xD75FAF, 0x9E2F87, 0xD75FAF}, MAGENTA},
    [INK_PLAYER + 0] = {{0x00AFFF, 0x005FD7, 0x5FAFFF}, BLUE},
    [INK_PLAYER + 1] = {{0xFF5F5F, 0xD70000, 0xFF8700}, RED},
    [INK_PLAYER + 2] = {{0x5FD75F, 0x008700, 0xEEEEEE}, GREEN},
    [INK_PLAYER + 3] = {{0xD787FF, 0x8700AF, 0xD75FAF}, MAGENTA},
    [INK_OF_MAP + TR_USUAL_COLOUR] = {{0x808080, 0x8A8A8A, 0x808080}, WHITE},
    [INK_OF_MAP + TR_BLUE] = {{0x5F87D7, 0x5F87D7, 0x5F87D7}, BLUE},
    [INK_OF_MAP + TR_RED] = {{0xD75F5F, 0xD75F5F, 0xD75F00}, RED},
    [INK_OF_MAP + TR_GREEN] = {{0x5F875F, 0x5FAF5F, 0x00AF87}, GREEN},
    [INK_OF_MAP + TR_YELLOW] = {{0xD7AF5F, 0xD7AF00, 0xD7D75F}, YELLOW},
    [INK_OF_MAP + TR_CYAN] = {{0x5FD7D7, 0x00AFAF, 0x5FD7D7}, CYAN},
    [INK_OF_MAP + TR_MAGENTA] = {{0xD75FAF, 0xD75FAF, 0xD75FAF}, MAGENTA},
    [INK_OF_MAP + TR_ORANGE] = {{0xD78700, 0xFF8700, 0xD7AF00}, YELLOW},
    [INK_OF_MAP + TR_PURPLE] = {{0x875FAF, 0x875FAF, 0x875FAF}, MAGENTA},
    [INK_OF_MAP + TR_BROWN] = {{0xAF875F, 0xAF875F, 0xAF875F}, YELLOW},
    [INK_OF_MAP + TR_GREY] = {{0x9E9E9E, 0x767676, 0x9E9E9E}, WHITE},
    [INK_OF_MAP + TR_WHITE] = {{0xD0D0D0, 0xB2B2B2, 0xD0D0D0}, WHITE},
    [INK_OF_MAP + TR_DARK_RED] = {{0x870000, 0x870000, 0xAF0000}, RED},
    [INK_OF_MAP + TR_BRICK] = {{0xAF5F5F, 0xAF5F5F, 0xAF5F5F}, RED},
    [INK_OF_MAP + TR_OLIVE] = {{0x878700, 0x878700, 0x87875F}, GREEN},
    [INK_OF_MAP + TR_TEAL] = {{0x008787, 0x008787, 0x008787}, CYAN},
};

typedef struct {
    int part[3];
} rgb;

/* Fading far enough would lose the hue, since 256 colours have few that are faint. */
static rgb wash(palette scheme, rgb colour)
{
    const bool light = scheme == PALETTE_LIGHT;
    const int most = tr_max(colour.part[0], tr_max(colour.part[1], colour.part[2]));
    const bool grey = colour.part[0] == most && colour.part[1] == most && colour.part[2] == most;
    for (int i = 0; i < 3; i++) {
        const bool strong = 4 * colour.part[i] >= 3 * most;
        const int on_dark = grey ? 0x30 : strong ? 0x5F : 0;
        colour.part[i] = !light ? on_dark : strong && !grey ? 0xFF : 0xD7;
    }
    return colour;
}

static rgb rgb_of(palette scheme, ink colour)
{
    const uint32_t own = inks[unshaded(colour)].rgb[scheme];
    const int way = colour & WASHED;
    const uint32_t goal = way == TOWARDS_WHITE ? 0xFFFFFF : inks[INK_FLOOR].rgb[scheme];
    const int fade = sixteenths_of(colour);
    const int most = tr_max((int)(own >> 16), tr_max((int)(own >> 8 & 0xFF), (int)(own & 0xFF)));
    rgb mixed;
    for (int i = 0; i < 3; i++) {
        const int shift = 16 - 8 * i;
        const int part = (int)(own >> shift & 0xFF);
        /* Taking the same from each part keeps a dark shade rich, where scaling makes it muddy. */
        mixed.part[i] = way == TOWARDS_BLACK
                            ? tr_max(0, part - most * fade / 16)
                            : (part * (16 - fade) + (int)(goal >> shift & 0xFF) * fade) / 16;
    }
    return way == WASHED ? wash(scheme, mixed) : mixed;
}

bool is_grey(ink colour)
{
    const uint32_t own = inks[unshaded(colour)].rgb[PALETTE_DARK];
    return own == (own & 0xFF) * 0x010101;
}

/* xterm has a cube of 6 x 6 x 6 colours from number 16, and 24 greys from number 232. */
static uint8_t nearest_of_256(rgb colour)
{
    const int *part = colour.part;
    const int spread =
        tr_max(part[0], tr_max(part[1], part[2])) - tr_min(part[0], tr_min(part[1], part[2]));
    const int mean = (part[0] + part[1] + part[2]) / 3;
    int cube = 0;
    for (int i = 0; i < 3; i++) {
        cube = cube * 6 + (part[i] < 64 ? 0 : part[i] < 115 ? 1 : (part[i] - 35) / 40);
    }
    const bool grey = (spread < 24 || cube == 0) && mean > 3 && mean < 247;
    return (uint8_t)(grey ? 232 + tr_min((mean - 3) / 10, 23) : 16 + cube);
}

static int32_t number_among_many(rgb colour, int colours)
{
    return colours == 256 ? nearest_of_256(colour)
                          : colour.part[0] << 16 | colour.part[1] << 8 | colour.part[2];
}

int32_t colour_number(palette scheme, ink colour, int colours)
{
    if (colours > 8) {
        return number_among_many(rgb_of(scheme, colour), colours);
    }
    const int32_t number = inks[unshaded(colour)].of_8;
    if (scheme == PALETTE_LIGHT && (number == BLACK || number == WHITE)) {
        return WHITE - number;
    }
    if (scheme == PALETTE_LIGHT && number == YELLOW) {
        return MAGENTA;
    }
    return scheme == PALETTE_COLOUR_BLIND && number == GREEN ? CYAN : number;
}

int32_t contrasting_number(palette scheme, ink background, int colours)
{
    if (colours == 8) {
        const int32_t number = colour_number(scheme, background, colours);
        const bool dark = number == BLACK || number == BLUE || number == RED || number == MAGENTA;
        return dark ? WHITE : BLACK;
    }
    const rgb colour = rgb_of(scheme, background);
    const int brightness = 3 * colour.part[0] + 6 * colour.part[1] + colour.part[2];
    const int level = brightness > 1200 ? 0 : 0xFF;
    return number_among_many((rgb){{level, level, level}}, colours);
}

bool is_dim_on_black(int32_t fore, int32_t back)
{
    return (fore == BLUE || fore == RED) && back == BLACK;
}
