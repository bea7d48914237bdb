/* Curses's own alloc_pair would take back a pair that the frame in hand is still using. */
#include "ui/term/colour_pairs.h"

#include <curses.h>
#include <limits.h>

#include "core/collision/box.h"

static int pair_count(void)
{
    return tr_min(COLOR_PAIRS, MOST_PAIRS) - 1;
}

void begin_frame_of_pairs(colour_pairs *pairs)
{
    pairs->frame++;
    pairs->taken = 0;
}

/* Going round in order takes the pair that was defined longest ago. */
static int define_pair(colour_pairs *pairs, int fore, int back)
{
    do {
        pairs->last_defined = pairs->last_defined % pair_count() + 1;
    } while (pairs->last_used[pairs->last_defined] == pairs->frame);
    init_extended_pair(pairs->last_defined, fore, back);
    return pairs->last_defined;
}

/* Part 0 is blue, 1 green and 2 red. After 16 colours, xterm has a cube of 216, then 24 greys. */
static int part_of(int colour, int part)
{
    static const int strides[] = {1, 6, 36};
    if (COLORS > 256) {
        return colour >> (8 * part) & 0xFF;
    }
    if (colour < 16) {
        return (colour >> (2 - part) & 1) * 205;
    }
    if (colour >= 232) {
        return 8 + 10 * (colour - 232);
    }
    const int level = (colour - 16) / strides[part] % 6;
    return level == 0 ? 0 : 55 + 40 * level;
}

static int distance(int a, int b)
{
    int sum = 0;
    for (int part = 0; part < 3; part++) {
        const int difference = part_of(a, part) - part_of(b, part);
        sum += difference * difference;
    }
    return sum;
}

static int nearest_pair(int fore, int back)
{
    int nearest = 0;
    int least = INT_MAX;
    for (int pair = 1; pair <= pair_count(); pair++) {
        int its_fore = 0;
        int its_back = 0;
        extended_pair_content(pair, &its_fore, &its_back);
        const int apart = distance(fore, its_fore) + distance(back, its_back);
        if (apart < least) {
            nearest = pair;
            least = apart;
        }
    }
    return nearest;
}

short pair_for(colour_pairs *pairs, int32_t fore, int32_t back)
{
    int pair = find_pair(fore, back);
    if (pair <= 0 && pairs->taken >= pair_count()) {
        return (short)nearest_pair(fore, back);
    }
    if (pair <= 0) {
        pair = define_pair(pairs, fore, back);
    }
    if (pairs->last_used[pair] != pairs->frame) {
        pairs->last_used[pair] = pairs->frame;
        pairs->taken++;
    }
    return (short)pair;
}
