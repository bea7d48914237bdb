/* The built-in missions by chapter, then the daily and a random puzzle; and the chosen board. */
#include "ui/screens/missions/mission_list.h"

#include "system/store/missions.h"
#include "ui/shared/map_picker.h"
#include "ui/shared/mission_words.h"
#include "ui/widgets/dialogs.h"

enum {
    MOST_ROWS = 48,
    LIST_WIDTH = 31,
};

/* The rows after the built-in ones. Their boards are made only when they are chosen. */
static const struct {
    const char *name, *title, *words;
} endless[] = {
    {DAILY_MISSION, N_("Daily puzzle"),
     N_("A new puzzle each day, the same for everyone. A win gives you a line to send to "
        "friends.")},
    {RANDOM_MISSION, N_("Random puzzle"), N_("A new puzzle each time, with a proven par.")},
};

typedef struct {
    int built_in, count, selected;
    int next; /* the first with no star */
    tr_phrase titles[MOST_ROWS];
    int stars[MOST_ROWS];
    tr_mission shown; /* the selected one, if it is built in */
} mission_list;

static const char *name_at(const mission_list *list, int row)
{
    return row < list->built_in ? tr_built_in_mission_name(row)
                                : endless[row - list->built_in].name;
}

static bool starts_group(const void *subject, int row)
{
    const mission_list *list = subject;
    return row == list->built_in || (row > 0 && row < list->built_in && tr_begins_chapter(row));
}

static void draw_row(const void *subject, list_row row)
{
    const mission_list *list = subject;
    /* The first row in sight has a heading too, on the line above the list. */
    if (starts_group(list, row.index) || row.area.y == split_body(LIST_WIDTH).list.y) {
        draw_heading((rect){row.area.x, row.area.y - 1, row.area.width - 2, 1},
                     row.index < list->built_in ? tr_chapter_of_mission(row.index) : _("Endless"));
    }
    const style look = draw_list_row(row.area, row.is_selected);
    const int right = row.area.x + row.area.width - TR_MOST_STARS - 2;
    const int end = draw_fitted(row.area.x + 2, row.area.y, right - row.area.x - 3, look,
                                list->titles[row.index].text);
    const char *next = C_("mission", "next");
    if (row.index == list->next && end + string_width(next) + 1 < right) {
        canvas_text(right - string_width(next) - 1, row.area.y,
                    row.is_selected ? look : plain(INK_GOOD), next);
    }
    if (row.index < list->count - 1) {
        canvas_text(right, row.area.y,
                    row.is_selected ? look
                                    : plain(list->stars[row.index] > 0 ? INK_ACCENT : INK_LINE),
                    stars_text(list->stars[row.index]));
    }
}

static void draw_missions(const void *subject)
{
    const mission_list *list = subject;
    const bool is_built_in = list->selected < list->built_in;
    const two_columns columns = split_body(LIST_WIDTH);
    int stars = 0;
    for (int row = 0; row < list->built_in; row++) {
        stars += list->stars[row];
    }
    title_printf(_("Missions"), "★ %d/%d", stars, TR_MOST_STARS * list->built_in);
    draw_list(columns.list, (list_view){list->count, list->selected, draw_row, list, starts_group});
    if (is_built_in) {
        draw_preview(columns.picture, &list->shown.map);
        draw_wrapped(columns.words, plain(INK_TEXT), list->shown.brief);
    } else {
        draw_wrapped(centred(columns.picture, columns.picture.width - 4, 4), plain(INK_TEXT),
                     _(endless[list->selected - list->built_in].words));
    }
    draw_footer(_("{↑↓} choose  {Enter} begin  {Esc} back  {help} help"));
}

static bool load_row(mission_list *list, int row, tr_mission *mission)
{
    tr_error error;
    const bool is_loaded = load_mission(name_at(list, row), short_seed(), mission, &error);
    if (!is_loaded) {
        tell_error(title_alone(_("Missions")), _("No game"), name_at(list, row), &error);
    }
    return is_loaded;
}

static bool fill_list(mission_list *list)
{
    list->built_in = tr_min(tr_built_in_mission_count(), MOST_ROWS - TR_COUNT_OF(endless));
    list->count = list->built_in + TR_COUNT_OF(endless);
    for (int row = list->count - 1; row >= 0; row--) {
        tr_mission mission = {0};
        if (row < list->built_in && !load_row(list, row, &mission)) {
            return false;
        }
        list->titles[row] = tr_phrase_of(
            "%s", row < list->built_in ? mission.map.name : _(endless[row - list->built_in].title));
        list->stars[row] =
            best_stars(row == list->built_in ? name_of_daily_puzzle().text : name_at(list, row));
        list->next = list->stars[row] == 0 ? row : list->next;
        tr_mission_free(&mission);
    }
    return true;
}

bool pick_mission(int *row, tr_mission *mission)
{
    mission_list list = {0};
    bool is_open = fill_list(&list);
    list.selected = *row == TR_NO_MISSION ? list.next : *row;
    while (is_open &&
           (list.selected >= list.built_in || load_row(&list, list.selected, &list.shown))) {
        const keypress key = wait_for_key((painter){draw_missions, &list}, NO_TIMEOUT);
        tr_mission_free(&list.shown);
        is_open = !closes_screen(key);
        if (meaning_of(key) == CONTROL_CONFIRM) {
            *row = list.selected;
            return load_row(&list, list.selected, mission);
        }
        if (meaning_of(key) == CONTROL_HELP) {
            show_mission_help();
        } else {
            move_in_list(key, list.count, &list.selected);
        }
    }
    return false;
}
