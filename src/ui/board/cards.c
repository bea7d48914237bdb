/* The cards come in five sizes. The largest that leaves room for the rest of the panel is used. */
#include "ui/board/cards.h"

#include "base/number.h"
#include "core/computer/sights.h"
#include "teaching/explain/labels.h"
#include "ui/arena/armour.h"
#include "ui/arena/tank_sprite.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/widgets.h"

typedef enum {
    CARD_HUGE,    /* a lone tank's hearts and credits are pictures; a team's rows are spaced */
    CARD_LARGE,   /* only the hearts are pictures */
    CARD_PADDED,  /* a row for the player and one for each tank, between two margins */
    CARD_TIGHT,   /* the same without the margins */
    CARD_CROWDED, /* only the player to move has rows for tanks; the arena shows all armour */
} card_size;

enum {
    NO_ROW = -1, /* drawing there only measures */
    AFTER_BADGE = 5,
    PICTURE_ROWS = 3,
    ROOMY_WIDTH = 30, /* of a panel whose cards have margins at their sides */
    ROWS_BELOW_MARGINS = 12,
    ROWS_BELOW_HUGE = 16,
    ICON_HEIGHT = 4,
};

/* A character is a pixel wide and two high. */
typedef struct {
    int pitch; /* in columns */
    const char *rows[ICON_HEIGHT];
} icon;

static const icon wide_heart = {6, {" ###  ### ", "##########", " ######## ", "   ####   "}};
static const icon heart = {4, {" ## ## ", "#######", " ##### ", "   #   "}};
static const icon coin = {4, {" #### ", "######", " #### ", ""}};

int length_in_steps(const board *shown, int32_t tank, tr_length length)
{
    return tr_max(1, length / shown->match->map.tanks[tank].step);
}

tr_phrase range_in_words(const board *shown, int32_t tank)
{
    const tr_length range = shown->state.tanks[tank].range;
    if (range == TR_UNLIMITED_RANGE) {
        return (tr_phrase){""};
    }
    /* TRANSLATORS: how far a tank shoots, counted in its steps; 10 columns. */
    return tr_phrase_of(_("range %d"), length_in_steps(shown, tank, range));
}

bool is_slowed(const tr_state *state, int32_t tank)
{
    return tr_speed_of(state, tank) < state->tanks[tank].speed;
}

/* False in the classic duel, where a tank has nothing to tell but its place. */
static bool tanks_have_values(const board *shown)
{
    bool have = board_rule(shown, TR_RULE_CLASSES) != 0 || any_tank_has_armour(&shown->state);
    for (int32_t i = 0; i < tr_tank_count(&shown->state); i++) {
        have = have || shown->state.tanks[i].range != TR_UNLIMITED_RANGE;
    }
    return have;
}

static bool shows_positions(const board *shown)
{
    return shown->match->practice || shown->match->setup.rules.physics == TR_TEXTBOOK;
}

/* One tank each, all of a class, which then needs no name. */
static bool is_duel(const board *shown)
{
    const tr_setup *setup = &shown->match->setup;
    bool alike = setup->map->tank_count == tr_count_players(setup->map);
    for (int32_t tank = 1; tank < setup->map->tank_count; tank++) {
        alike = alike && tr_class_of(setup, tank) == tr_class_of(setup, 0);
    }
    return alike;
}

static tr_phrase position_of(const tr_tank *tank)
{
    const int decimals = tank->hull.x1 - tank->hull.x0 >= 500 ? 0 : 2;
    return tr_phrase_of("(%s, %s)", tr_write_decimal(tank->hull.x0, 3, decimals).text,
                        tr_write_decimal(tank->hull.y0, 3, decimals).text);
}

/* At the right of `*row`, which then ends a column before it. Text that is too wide is left out. */
static bool put_at_right(rect *row, style look, const char *text)
{
    const int width = string_width(text);
    if (width == 0 || width > row->width) {
        return false;
    }
    draw_right_aligned(*row, look, text);
    row->width -= width + 1;
    return true;
}

/* Credits and armour */

typedef struct {
    int held, most;
    int going; /* of those held: what the action in view would take */
    ink colour;
} gauge;

static ink ink_in_gauge(gauge level, int index)
{
    return index >= level.held                 ? faded(INK_LINE, 6)
           : index >= level.held - level.going ? INK_TEXT
                                               : level.colour;
}

static gauge credits_of(const board *shown, int32_t player)
{
    const bool is_to_move = player == shown->state.player;
    const int32_t cost = shown->aimed != NULL       ? shown->aimed->cost
                         : shown->pointed.place > 0 ? shown->range.places[shown->pointed.place].cost
                                                    : 0;
    return (gauge){(int)shown->state.credits[player], (int)(2 * board_rule(shown, TR_RULE_CREDITS)),
                   is_to_move ? (int)cost : 0, is_to_move ? INK_ACCENT : INK_DIM};
}

static gauge armour_of(const board *shown, int32_t tank)
{
    const tr_tank *own = &shown->state.tanks[tank];
    return (gauge){(int)own->armour, (int)own->full_armour,
                   shown->foretells ? (int)tr_damage_to(shown->aimed, tank) : 0,
                   sprite_in_game(&shown->state, tank).colour};
}

/* A pip for each, spaced if `width` allows; or else numbers. Returns the next column. */
static int draw_credits(int x, int y, int width, gauge credits)
{
    if (credits.most > width) {
        return canvas_printf(x, y, plain(credits.colour), "● %d/%d", credits.held, credits.most);
    }
    const int pitch = 2 * credits.most <= width ? 2 : 1;
    for (int i = 0; i < credits.most; i++) {
        canvas_put(x + i * pitch, y, plain(i < credits.held ? credits.colour : INK_LINE),
                   i >= credits.held                   ? L'·'
                   : i >= credits.held - credits.going ? L'○'
                                                       : L'●');
    }
    return x + tr_max(0, (credits.most - 1) * pitch + 1);
}

/* As draw_armour does. */
static int draw_hearts(int x, int y, int width, const board *shown, int32_t tank)
{
    const gauge armour = armour_of(shown, tank);
    const tank_sprite sprite = {.armour = armour.held, .full_armour = armour.most};
    const int end = draw_armour(x, y, width, plain(armour.colour), &sprite);
    if (armour.most <= width && best_spelling("♥♡", "")[0] != '\0') {
        canvas_fill((rect){x + armour.held - armour.going, y, armour.going, 1}, bold(INK_TEXT),
                    L'♥');
    }
    return end;
}

static bool has_fine_grain(void)
{
    return canvas_grain().height < CELL_HEIGHT;
}

static void paint_icon(tr_real_point corner, const icon *shape, ink colour)
{
    for (int row = 0; row < ICON_HEIGHT; row++) {
        for (int column = 0; shape->rows[row][column] != '\0'; column++) {
            const tr_real_point at = {corner.x + column, corner.y + 2 * row};
            if (shape->rows[row][column] == '#') {
                canvas_paint((tr_real_box){at.x, at.y, at.x + 1, at.y + 2},
                             (paint){colour, MATERIAL_PLAIN, false});
            }
        }
    }
}

/* From half a row down in `area`. False, with nothing drawn, if they cannot be shown there. */
static bool paint_icons(rect area, const icon *shape, gauge level)
{
    if (!has_fine_grain() || level.most * shape->pitch > area.width + 1) {
        return false;
    }
    for (int i = 0; i < level.most; i++) {
        paint_icon(
            (tr_real_point){(area.x + i * shape->pitch) * CELL_WIDTH, (area.y + 0.5) * CELL_HEIGHT},
            shape, ink_in_gauge(level, i));
    }
    return true;
}

static void draw_large_armour(rect area, const board *shown, int32_t tank)
{
    const gauge armour = armour_of(shown, tank);
    if (paint_icons(area, &wide_heart, armour) || paint_icons(area, &heart, armour)) {
        return;
    }
    const int pitch = tr_min(heart.pitch, (area.width + 1) / armour.most);
    for (int i = 0; i < armour.most && pitch > 1; i++) {
        canvas_fill((rect){area.x + i * pitch, area.y + 1, pitch - 1, 1},
                    bold(ink_in_gauge(armour, i)), i < armour.held ? L'█' : L'·');
    }
    if (pitch <= 1) {
        const int x = canvas_text(area.x, area.y + 1, plain(INK_DIM), _("armour")) + 1;
        draw_hearts(x, area.y + 1, area.x + area.width - x, shown, tank);
    }
}

/* The rows of a card */

static const char *slowed_label(void)
{
    /* TRANSLATORS: a damaged tank that has lost speed; 9 columns. */
    return _("slowed");
}

/* In a team's row, the range is a bare number under a heading. */
static void draw_tank_values(rect row, const board *shown, int32_t tank)
{
    const tank_sprite sprite = sprite_in_game(&shown->state, tank);
    const style look = plain(sprite.is_chosen ? INK_TEXT : INK_DIM);
    const bool slowed = is_slowed(&shown->state, tank);
    const tr_phrase range = range_in_words(shown, tank);
    if (is_duel(shown)) {
        const int end =
            draw_hearts(row.x, row.y, row.width - string_width(range.text) - 1, shown, tank);
        row = (rect){end + 1, row.y, row.x + row.width - end - 1, 1};
        put_at_right(&row, bold(INK_BAD), slowed ? slowed_label() : "");
        put_at_right(&row, plain(INK_DIM), range.text);
        return;
    }
    const tr_length reach = shown->state.tanks[tank].range;
    const int steps = length_in_steps(shown, tank, reach);
    put_at_right(&row, look, reach == TR_UNLIMITED_RANGE ? " -" : tr_phrase_of("%2d", steps).text);
    const int most = tr_max(5, row.width - 16);
    const int armour = draw_hearts(0, NO_ROW, most, shown, tank);
    draw_hearts(row.x + row.width - armour, row.y, most, shown, tank);
    row.width -= armour + 1;
    const char *name = sprite.shows_class ? tr_class_label(sprite.class) : _("tank");
    if (!put_at_right(&row, bold(INK_BAD), slowed ? slowed_label() : "") ||
        string_width(name) <= row.width) {
        draw_fitted(row.x, row.y, row.width, look, name);
    }
}

static void draw_badge(int x, int y, const board *shown, int32_t tank)
{
    const tank_sprite sprite = sprite_in_game(&shown->state, tank);
    if (tr_is_alive(&shown->state, tank)) {
        draw_tank_badge(x, y, &sprite);
    } else {
        canvas_text(x, y, plain(faded(sprite.colour, 5)), "××××");
    }
}

static rect after_badge(rect row)
{
    return (rect){row.x + AFTER_BADGE, row.y, row.width - AFTER_BADGE, 1};
}

static void draw_tank_row(rect row, const board *shown, int32_t tank)
{
    const rect rest = after_badge(row);
    draw_badge(row.x, row.y, shown, tank);
    if (!tr_is_alive(&shown->state, tank)) {
        draw_fitted(rest.x, rest.y, rest.width, plain(INK_DIM), _("destroyed"));
    } else if (tanks_have_values(shown)) {
        draw_tank_values(rest, shown, tank);
    } else if (shows_positions(shown)) {
        canvas_text(rest.x, rest.y, plain(INK_TEXT), position_of(&shown->state.tanks[tank]).text);
    }
}

static int count_living(const board *shown, int32_t player)
{
    int living = 0;
    for (int32_t tank = 0; tank < tr_tank_count(&shown->state); tank++) {
        living +=
            tr_player_of(&shown->state, tank) == player && tr_is_alive(&shown->state, tank) ? 1 : 0;
    }
    return living;
}

static void draw_name(rect row, const board *shown, int32_t player, bool counts_tanks)
{
    const tr_match *match = shown->match;
    tr_phrase detail = {""};
    if (match->seats[player] != TR_HUMAN) {
        detail = tr_phrase_of(" %s", tr_seat_label(match->seats[player]));
    }
    if (counts_tanks) {
        detail = tr_phrase_of("%s ×%d", detail.text, count_living(shown, player));
    }
    const int width = tr_max(2, row.width - string_width(detail.text));
    const tr_phrase name = tr_player_name(match, player);
    const int x = draw_fitted(
        row.x, row.y, width, bold(side_ink(&match->map, player)),
        string_width(name.text) <= width ? name.text : tr_short_player_name(match, player).text);
    draw_fitted(x, row.y, row.x + row.width - x, plain(INK_DIM), detail.text);
}

/* Whole cards */

static bool has_rows_for_tanks(const board *shown, int32_t player, card_size size)
{
    return (size != CARD_CROWDED || player == shown->state.player) &&
           (!is_duel(shown) || tanks_have_values(shown) || shows_positions(shown));
}

static void fill_small_card(rect room, const board *shown, int32_t player, card_size size)
{
    const tr_map *map = &shown->match->map;
    const bool lists_tanks = has_rows_for_tanks(shown, player, size);
    rect row = take_rows(&room, 1);
    const int most = row.width - (row.width < ROOMY_WIDTH ? 12 : 19);
    const int credits = draw_credits(0, NO_ROW, most, credits_of(shown, player));
    draw_credits(row.x + row.width - credits, row.y, most, credits_of(shown, player));
    row.width -= credits > 0 ? credits + 1 : 0;
    if (!lists_tanks && is_duel(shown)) {
        draw_badge(row.x, row.y, shown, shown->state.chosen[player]);
        row = after_badge(row);
    }
    draw_name(row, shown, player, !lists_tanks && !is_duel(shown));
    for (int32_t tank = 0; lists_tanks && tank < map->tank_count; tank++) {
        if (map->tanks[tank].player == player) {
            take_rows(&room, size == CARD_HUGE ? 1 : 0);
            draw_tank_row(take_rows(&room, 1), shown, tank);
        }
    }
}

/* Where one hit wins, the games won take the place of armour. */
static void draw_wins(rect area, int32_t wins, ink colour)
{
    const tr_phrase number = tr_phrase_of("%d", (int)wins);
    const rect size = big_text_size(number.text, 1);
    if (size.height <= area.height) {
        draw_big_text(area.x, area.y + area.height - size.height, 1, colour, number.text);
        canvas_text(area.x + size.width + 2, area.y + area.height - 2, plain(INK_DIM),
                    P_("game won", "games won", wins));
    }
}

static void fill_large_card(rect room, const board *shown, int32_t player, const int32_t *score)
{
    const int32_t tank = shown->state.chosen[player];
    const tr_tank *own = &shown->state.tanks[tank];
    rect top = take_rows(&room, 1);
    draw_badge(top.x, top.y, shown, tank);
    put_at_right(&top, bold(INK_BAD),
                 own->armour == 0                 ? _("destroyed")
                 : is_slowed(&shown->state, tank) ? slowed_label()
                                                  : "");
    put_at_right(&top, plain(INK_TEXT),
                 shows_positions(shown) && own->armour > 0 ? position_of(own).text : "");
    draw_name(after_badge(top), shown, player, false);
    if (!tanks_have_values(shown) && score != NULL) {
        const int rows = board_rule(shown, TR_RULE_CREDITS) > 0 ? PICTURE_ROWS : room.height;
        draw_wins(take_rows(&room, rows), score[player], side_ink(&shown->match->map, player));
    } else {
        draw_large_armour(take_rows(&room, PICTURE_ROWS), shown, tank);
    }
    if (own->armour == 0) {
        return;
    }
    const gauge credits = credits_of(shown, player);
    const bool has_coins =
        room.height > 1 && paint_icons(take_rows(&room, room.height - 1), &coin, credits);
    const int end = has_coins ? canvas_text(room.x, room.y, plain(INK_DIM), _("credits"))
                              : draw_credits(room.x, room.y, room.width - 11, credits);
    rect rest = {end + 1, room.y, room.x + room.width - end - 1, 1};
    const int shells = (int)own->shells;
    rest.width -= put_at_right(&rest, plain(INK_DIM), range_in_words(shown, tank).text) ? 1 : 0;
    put_at_right(&rest, plain(INK_DIM),
                 shells > 0 ? tr_phrase_of(P_("%d lob", "%d lobs", shells), shells).text : "");
}

static int card_height(const board *shown, int32_t player, card_size size)
{
    const int team = (int)tr_team_size(&shown->match->map, player);
    if (team == 0) {
        return 0;
    }
    if (size <= CARD_LARGE && is_duel(shown)) {
        const bool has_coins =
            size == CARD_HUGE && has_fine_grain() && board_rule(shown, TR_RULE_CREDITS) > 0;
        return 4 + PICTURE_ROWS + (has_coins ? 2 : 0);
    }
    const int tank_rows = has_rows_for_tanks(shown, player, size) ? team : 0;
    return (size <= CARD_PADDED ? 3 : 1) + tank_rows * (size == CARD_HUGE ? 2 : 1);
}

static int rows_left_by(rect room, const board *shown, card_size size)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        room.height -= card_height(shown, player, size);
    }
    return room.height;
}

static card_size size_to_fit(rect room, const board *shown, const int32_t *score)
{
    const bool can_grow = room.width >= ROOMY_WIDTH - 2 && room.height > 24 &&
                          (tanks_have_values(shown) || (is_duel(shown) && score != NULL));
    if (can_grow && rows_left_by(room, shown, CARD_HUGE) >= ROWS_BELOW_HUGE) {
        return CARD_HUGE;
    }
    if (can_grow && rows_left_by(room, shown, CARD_LARGE) >= ROWS_BELOW_MARGINS) {
        return CARD_LARGE;
    }
    if (rows_left_by(room, shown, CARD_PADDED) >= ROWS_BELOW_MARGINS) {
        return CARD_PADDED;
    }
    return rows_left_by(room, shown, CARD_TIGHT) >= ROWS_BELOW_CARDS ? CARD_TIGHT : CARD_CROWDED;
}

/* A margin is half card and half gap. The card of the player to move is lit. Gives its inside. */
static rect paint_card(rect area, const board *shown, int32_t player, card_size size)
{
    const ink colour = side_ink(&shown->match->map, player);
    /* Small cards stay lit, so that a step sends few bytes over a slow link. */
    const bool is_dark = player != shown->state.player && size <= CARD_LARGE;
    const bool has_margins = size <= CARD_PADDED;
    const bool is_roomy = area.width >= ROOMY_WIDTH;
    const rect inside = inset(area, 0, has_margins ? 1 : 0);
    tr_real_box card = pixels_of(inside);
    if (has_margins && has_fine_grain()) {
        card.y0 -= CELL_HEIGHT / 2.0;
        card.y1 += CELL_HEIGHT / 2.0;
    }
    canvas_paint((tr_real_box){card.x0 + CELL_WIDTH, card.y0, card.x1, card.y1},
                 (paint){faded(INK_RAISED, is_dark ? 9 : 0), MATERIAL_SHADE, false});
    card.x1 = card.x0 + (is_roomy ? CELL_WIDTH : 1);
    canvas_paint(card, (paint){faded(colour, is_dark ? 7 : 0), MATERIAL_PLAIN, false});
    return (rect){area.x + (is_roomy ? 2 : 1), inside.y, area.width - (is_roomy ? 3 : 1),
                  inside.height};
}

void draw_cards(rect *room, const board *shown, const int32_t *score)
{
    const card_size size = size_to_fit(*room, shown, score);
    if (tanks_have_values(shown) && !is_duel(shown) &&
        rows_left_by(*room, shown, size) != ROWS_BELOW_CARDS) {
        const rect row = inset(take_rows(room, 1), room->width >= ROOMY_WIDTH ? 1 : 0, 0);
        /* TRANSLATORS: the headings of two columns, which together have at most 23 characters. */
        draw_right_aligned(row, plain(INK_DIM), _("armour range"));
    }
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const int height = card_height(shown, player, size);
        if (height == 0) {
            continue;
        }
        const rect inside = paint_card(take_rows(room, height), shown, player, size);
        if (size <= CARD_LARGE && is_duel(shown)) {
            fill_large_card(inside, shown, player, score);
        } else {
            fill_small_card(inside, shown, player, size);
        }
    }
}
