/*
 * A letter is a square: one column by half a row. A sheet has one size of one subject, with its
 * variants side by side. Whatever can be hit has no gaps, so that it is seen to fill its box.
 */
#include "ui/arena/sprites.h"

enum {
    TALLEST = 12
};

typedef struct {
    int width, height;
    const char *rows[TALLEST];
} sheet;

/* clang-format off */

/*
 * Scout, standard, heavy and artillery, facing up. A hull's box never turns, so a wide one that
 * faces sideways is a long one here. The label covers the middle, and the gun is drawn apart.
 */
static const sheet tanks[] = {
    {8, 8, {"TddhhddT TdhhhhdT TThhhhTT TddhhddT",
            "tdhHHhdt thhhhhht ttHHHHtt tddhhddt",
            "ddhHHhdd ThLHHHhT TLLHHHHT TdLHHHdT",
            "dhHHHHhd thHHHHht tLHHHHht tdHHHHdt",
            "dhHHHHhd ThHHHHhT THHHHHhT ThHHHHhT",
            "ddhHHhdd thHHHHht tHHHHhht hhHHHHhh",
            "TdhhhhdT ThhhhhhT TThhhhTT HhddddhH",
            "tddddddt tdhddhdt ttddddtt LHddddHL"}},
    {8, 4, {"TddhhddT TdhhhhdT TThHHhTT TddhhddT",
            "dhhHHhhd thLHHHht ttHHHHtt tdhHHhdt",
            "dhHHHHhd ThHHHHhT TTHHHHTT HhHHHHhH",
            "TdhHHhdT thhHHhht ttHHHHtt LHdHHdHL"}},
    {4, 8, {"dhhd ThhT TTTT TddT",
            "ThhT thht tHHt tddt",
            "thht THHT THHT ThhT",
            "dHHd tHHt HHHH tHHt",
            "dHHd THHT HHHH THHT",
            "ThhT tHHt tHHt hHHh",
            "thht ThhT THHT HddH",
            "dddd tddt tttt LddL"}},
    {6, 6, {"TdhhdT ThhhhT TThhTT TdhhdT",
            "thHHht thHHht tHHHHt tdHHdt",
            "dhHHhd THHHHT THHHHT ThHHhT",
            "dhHHhd tHHHHt tHHHHt thHHht",
            "ThHHhT ThHHhT THHHHT HhHHhH",
            "tddddt tddddt ttddtt LHddHL"}},
    {6, 3, {"TdHHdT ThHHhT TTHHTT TdHHdT",
            "dhHHhd tHHHHt ttHHtt thHHht",
            "TdHHdT ThHHhT TTHHTT LHHHHL"}},
    {3, 6, {"dhd ThT TTT TdT",
            "ThT tHt tHt tht",
            "dHd THT HHH THT",
            "dHd tHt HHH tHt",
            "ThT ThT tHt HhH",
            "ddd tdt TTT LdL"}},
    {4, 4, {"ThhT THHT TTTT TddT",
            "dHHd tHHt tHHt tHHt",
            "dHHd THHT THHT HHHH",
            "ThhT thht tttt LddL"}},
    {4, 2, {"hHHh hHHh hHHh hHHh",
            "tHHt tHHt tHHt tHHt"}},
    {2, 4, {"Ht Ht Ht Ht",
            "HH HH HH HH",
            "HH HH HH HH",
            "ht ht ht ht"}},
    {0},
};

static const sheet barrels[] = {
    {8, 8, {"drRRRRrd",
            "rLRRyRrd",
            "rLRyyRrd",
            "rLyyyyrd",
            "rLywwyrd",
            "rLRyyRrd",
            "ykykykyk",
            "drrrrrrd"}},
    {6, 6, {"rRRRrd",
            "rLRyrd",
            "rLyyrd",
            "rLywrd",
            "ykykyk",
            "drrrrd"}},
    {4, 4, {"rRRr",
            "rRRr",
            "ykyk",
            "drrd"}},
    {0},
};

/*
 * Speed, armour, range, repair, shells, credits and random. Smaller ones have a sign instead. A
 * word goes over the last two rows.
 */
static const sheet crates[] = {
    {8, 8, {"OooooooO OooooooO OooooooO OooooooO OooooooO OooooooO OooooooO",
            "oc..c..o opp..ppo o...w..o owwggwwo o..ss..o o..yy..o o.wwww.o",
            "occ.cc.o oppppppo o...ww.o owwggwwo o.swss.o o.ywyy.o o....w.o",
            "occcccco oppppppo owwwwwwo oggggggo o.swss.o o.ywyf.o o..ww..o",
            "occ.cc.o o.pppp.o o...ww.o owwggwwo o.fyff.o o.yyyf.o o......o",
            "oc..c..o o..pp..o o...w..o owwggwwo o.fyff.o o..ff..o o..w...o",
            "oooooooo oooooooo oooooooo oooooooo oooooooo oooooooo oooooooo",
            "oooooooo oooooooo oooooooo oooooooo oooooooo oooooooo oooooooo"}},
    {6, 6, {"OooooO OooooO OooooO OooooO OooooO OooooO OooooO",
            "o....o o....o o....o owwwwo o....o o....o o....o",
            "o....o o....o o....o owwwwo o....o o....o o....o",
            "o....o o....o o....o owwwwo o....o o....o o....o",
            "o....o o....o o....o owwwwo o....o o....o o....o",
            "OooooO OooooO OooooO OooooO OooooO OooooO OooooO"}},
    {4, 4, {"O..O O..O O..O OwwO O..O O..O O..O",
            "o..o o..o o..o owwo o..o o..o o..o",
            "oooo oooo oooo oooo oooo oooo oooo",
            "OOOO OOOO OOOO OOOO OOOO OOOO OOOO"}},
    {0},
};

static const sheet cups[] = {
    {12, 12, {"  wyyyyyyY  ",
              "yywyyyyyyYYY",
              "y wyyHHyyY Y",
              "y wyHHHHyY Y",
              " ywyyHHyyYY ",
              "   wyyyyY   ",
              "    yyyY    ",
              "     yY     ",
              "     yY     ",
              "    wyyY    ",
              "  oooooooO  ",
              "  OOOOOOOO  "}},
    {8, 8, {"        ",
            "yywyyYYY",
            "y wHHY Y",
            " ywHHYY ",
            "  wyyY  ",
            "   yY   ",
            "   yY   ",
            "  oooO  "}},
    {0},
};

/* clang-format on */

static const sprite_part cup_parts[] = {{'y', INK_GOLD, MATERIAL_PLAIN},
                                        {'Y', DARKER(INK_GOLD, 3), MATERIAL_PLAIN},
                                        {'w', LIGHTER(INK_GOLD, 10), MATERIAL_PLAIN},
                                        {'H', INK_OWN, MATERIAL_PLAIN},
                                        {'o', INK_BRICK, MATERIAL_PLAIN},
                                        {'O', FADED(INK_BRICK, 5), MATERIAL_PLAIN},
                                        {0}};

static const sprite_part tank_parts[] = {{'L', LIGHTER(INK_OWN, 6), MATERIAL_PLAIN},
                                         {'H', INK_OWN, MATERIAL_PLAIN},
                                         {'h', DARKER(INK_OWN, 4), MATERIAL_PLAIN},
                                         {'d', DARKER(INK_OWN, 7), MATERIAL_PLAIN},
                                         {'T', LIGHTER(INK_TREAD, 7), MATERIAL_PLAIN},
                                         {'t', INK_TREAD, MATERIAL_PLAIN},
                                         {0}};

/* Burnt out, and faint, since a wreck is in nothing's way. */
static const sprite_part wreck_parts[] = {{'L', INK_FLAME, MATERIAL_DEBRIS},
                                          {'H', INK_SOOT, MATERIAL_DEBRIS},
                                          {'h', INK_TREAD, MATERIAL_DEBRIS},
                                          {'d', DARKER(INK_OWN, 9), MATERIAL_DEBRIS},
                                          {'T', LIGHTER(INK_TREAD, 3), MATERIAL_DEBRIS},
                                          {'t', FADED(INK_TREAD, 6), MATERIAL_DEBRIS},
                                          {0}};

static const sprite_part barrel_parts[] = {{'L', LIGHTER(INK_BARREL, 6), MATERIAL_BARREL},
                                           {'R', INK_BARREL, MATERIAL_BARREL},
                                           {'r', DARKER(INK_BARREL, 3), MATERIAL_BARREL},
                                           {'d', DARKER(INK_BARREL, 6), MATERIAL_BARREL},
                                           {'y', INK_GOLD, MATERIAL_BARREL},
                                           {'w', INK_WHITE, MATERIAL_BARREL},
                                           {'k', INK_SOOT, MATERIAL_BARREL},
                                           {0}};

static const sprite_part crate_parts[] = {{'o', INK_WOOD, MATERIAL_CRATE},
                                          {'O', DARKER(INK_WOOD, 4), MATERIAL_CRATE},
                                          {'.', INK_SOOT, MATERIAL_CRATE},
                                          {'w', INK_WHITE, MATERIAL_CRATE},
                                          {'y', INK_GOLD, MATERIAL_CRATE},
                                          {'f', INK_FIRE, MATERIAL_CRATE},
                                          {'s', INK_STEEL, MATERIAL_CRATE},
                                          {'p', INK_OF_MAP + TR_MAGENTA, MATERIAL_CRATE},
                                          {'c', INK_OF_MAP + TR_CYAN, MATERIAL_CRATE},
                                          {'g', INK_FIRST_AID, MATERIAL_CRATE},
                                          {0}};

static const struct {
    const sheet *sheets; /* largest first, and ended by {0} */
    const sprite_part *parts;
} subjects[] = {
    [SPRITE_TANK] = {tanks, tank_parts},       [SPRITE_WRECK] = {tanks, wreck_parts},
    [SPRITE_BARREL] = {barrels, barrel_parts}, [SPRITE_CRATE] = {crates, crate_parts},
    [SPRITE_CUP] = {cups, cup_parts},
};

bool paint_subject(tr_real_box pixels, sprite_subject subject, int variant, sprite_pose pose)
{
    const rect squares = snap_to_grain(pixels, (grain){SQUARE, SQUARE});
    const bool is_sideways = pose.quarter_turns % 2 != 0;
    const int across = (is_sideways ? squares.height : squares.width) / SQUARE;
    const int along = (is_sideways ? squares.width : squares.height) / SQUARE;
    const sheet *size = subjects[subject].sheets;
    while (size->width > across || size->height > along) {
        size++;
    }
    if (size->width == 0 || !canvas_shows_pictures()) {
        return false;
    }
    pose.left = variant * (size->width + 1);
    pose.width = size->width;
    paint_sprite(pixels, &(sprite){size->rows, size->height, subjects[subject].parts}, pose);
    return true;
}
