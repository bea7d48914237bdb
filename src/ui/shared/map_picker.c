/* The map picker. Only the selected map is ever loaded. */
#include "ui/shared/map_picker.h"

#include <stdio.h>
#include <string.h>

#include "base/escape.h"
#include "base/number.h"
#include "system/os/paths.h"
#include "system/store/map_files.h"
#include "ui/arena/scene.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

enum {
    LIST_WIDTH = 21,
    WORDS_ROWS = 6,
    WIDEST = 130,
    TALLEST = 50,
};

two_columns split_body(int list_width)
{
    const rect whole = inset(body_area(), 1, 0);
    const rect body = centred(whole, tr_min(whole.width, WIDEST), tr_min(whole.height, TALLEST));
    const int x = body.x + list_width + 2;
    const int width = body.width - list_width - 2;
    return (two_columns){{body.x, body.y + 1, list_width, body.height - 2},
                         {x, body.y, width, body.height - WORDS_ROWS},
                         {x, body.y + body.height - WORDS_ROWS, width, WORDS_ROWS}};
}

void draw_preview(rect room, const tr_map *map)
{
    /* Whether a map's crates appear is up to the rules. */
    draw_scene(&(arena_scene){.seen = view_of_whole(room, map),
                              .shows = SHOW_FRAME | SHOW_BARRELS | SHOW_TANKS,
                              .title = map->name});
}

static const char help[] = N_(
    "# Choosing a map\n"
    "{↑↓} choose, {Enter} confirms and {Esc} goes back. On the random map, {←→} make another.\n"
    "\n"
    "# Your own maps\n"
    "Map files in ~/.local/share/tank-royale/maps (or $XDG_DATA_HOME/tank-royale/maps) are listed "
    "after the built-in ones, marked with *. Draw one in the lab, or write one as a wall list, a "
    "grid of characters or two coordinate lists.\n");

typedef struct {
    const char *title;
    name_list list;
    int selected;
    uint64_t seed;
    bool is_loaded;
    tr_map map;
    tr_text words;
} picker;

static bool is_random(const picker *menu)
{
    return tr_is_random_map(menu->list.names[menu->selected]);
}

static void load_selected(picker *menu)
{
    const char *name = menu->list.names[menu->selected];
    const tr_map *map = &menu->map;
    tr_error error;
    tr_map_free(&menu->map);
    tr_text_clear(&menu->words);
    menu->is_loaded = load_map(name, menu->seed, &menu->map, &error);
    if (!menu->is_loaded) {
        menu->map = (tr_map){0};
        add_error_text(&menu->words, tr_excerpt(stem_of(name)).text, &error);
        return;
    }
    tr_text_add(&menu->words, map_description(name, map));
    if (map->note[0] != '\0') {
        tr_text_add(&menu->words, menu->words.length > 0 ? "\n" : "");
        tr_text_printf(&menu->words, _("Note: %s"), map->note);
    }
}

static void draw_map_title(const char *title, const tr_map *map)
{
    const int players = (int)tr_count_players(map);
    title_printf(
        title, "%s, %s, %s × %s",
        tr_phrase_of(P_("%d player", "%d players", players), players).text,
        tr_phrase_of(P_("%d tank", "%d tanks", map->tank_count), (int)map->tank_count).text,
        tr_write_decimal(map->width, 3, 0).text, tr_write_decimal(map->height, 3, 0).text);
}

static void draw_name(const void *subject, list_row row)
{
    const name_list *maps = subject;
    const style look = draw_list_row(row.area, row.is_selected);
    const int end = draw_fitted(row.area.x + 2, row.area.y, row.area.width - 5, look,
                                tr_excerpt(stem_of(maps->names[row.index])).text);
    canvas_text(end, row.area.y, look, row.index >= first_own_map(maps) ? " *" : "");
}

static void draw_picker(const void *subject)
{
    const picker *menu = subject;
    const two_columns layout = split_body(LIST_WIDTH);
    /* The words go under the list, which leaves the map all the height that a game gives it. */
    const int words_rows = menu->is_loaded ? tr_min(layout.list.height / 2, 7) : 0;
    const rect list = {layout.list.x, layout.list.y - 1, LIST_WIDTH,
                       tr_min(menu->list.count, layout.list.height + 1 - words_rows)};
    const rect picture = {layout.picture.x - 1, layout.picture.y, layout.picture.width + 2,
                          layout.picture.height + layout.words.height};
    draw_list(list, (list_view){menu->list.count, menu->selected, draw_name, &menu->list, NULL});
    if (menu->is_loaded) {
        draw_wrapped((rect){list.x, list.y + list.height + 1, list.width,
                            layout.list.height + 1 - list.height},
                     plain(INK_DIM), tr_text_string(&menu->words));
        draw_preview(picture, &menu->map);
        draw_map_title(menu->title, &menu->map);
    } else {
        draw_wrapped(inset(picture, 2, 1), plain(INK_BAD), tr_text_string(&menu->words));
        draw_title(menu->title, "");
    }
    draw_footer(is_random(menu)
                    ? _("{↑↓} choose  {←→} another  {Enter} confirm  {help} help  {Esc} back")
                    : _("{↑↓} choose  {Enter} confirm  {help} help  {Esc} back"));
}

static bool run_picker(picker *menu)
{
    load_selected(menu);
    for (;;) {
        const keypress key = wait_for_key((painter){draw_picker, menu}, NO_TIMEOUT);
        const control meaning = meaning_of(key);
        if (closes_screen(key) || (meaning == CONTROL_CONFIRM && menu->is_loaded)) {
            return meaning == CONTROL_CONFIRM;
        }
        if (move_in_list(key, menu->list.count, &menu->selected)) {
            load_selected(menu);
        } else if ((meaning == CONTROL_LEFT || meaning == CONTROL_RIGHT) && is_random(menu)) {
            menu->seed = meaning == CONTROL_RIGHT ? menu->seed + 1 : menu->seed - 1;
            load_selected(menu);
        } else if (meaning == CONTROL_HELP) {
            show_help(_("Maps"), _(help));
        }
    }
}

bool pick_map(const char *title, map_choice *choice, tr_map *map)
{
    picker menu = {.title = title, .list = list_maps(), .seed = choice->seed};
    for (int i = 0; i < menu.list.count; i++) {
        menu.selected = strcmp(menu.list.names[i], choice->name) == 0 ? i : menu.selected;
    }
    const bool chosen = menu.list.count > 0 && run_picker(&menu);
    if (chosen) {
        snprintf(choice->name, sizeof choice->name, "%s", menu.list.names[menu.selected]);
        choice->seed = menu.seed;
        *map = menu.map;
    } else {
        tr_map_free(&menu.map);
    }
    tr_text_free(&menu.words);
    name_list_free(&menu.list);
    return chosen;
}
