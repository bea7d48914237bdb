/* One function's mark, on a screen. */
#include "ui/inspector/grade_panel.h"

enum {
    LEAST_KEY_WIDTH = 34,
};

static void add_words(rect *room, style look, tr_text *words)
{
    if (words->length > 0) {
        take_rows(room, draw_wrapped(*room, look, tr_text_string(words)));
    }
    tr_text_clear(words);
}

static void add_value(rect *room, int indent, const char *label, style look, const char *value)
{
    if (value[0] != '\0') {
        canvas_text(room->x, room->y, plain(INK_DIM), label);
        take_rows(room, draw_wrapped(
                            (rect){room->x + indent, room->y, room->width - indent, room->height},
                            look, value));
    }
}

static ink ink_of(char drawn)
{
    static const struct {
        tr_mark_kind kind;
        ink colour;
    } inks[] = {
        {TR_MARK_POINT, INK_ACCENT},      {TR_MARK_MOVING, INK_ACCENT},    {TR_MARK_WALL, INK_WALL},
        {TR_MARK_RIGHT_ANSWER, INK_GOOD}, {TR_MARK_GIVEN_ANSWER, INK_BAD},
    };
    for (int i = 0; i < TR_COUNT_OF(inks); i++) {
        if (drawn == tr_mark_character(inks[i].kind)) {
            return inks[i].colour;
        }
    }
    return drawn == '1' || drawn == '2' ? player_ink(drawn - '1') : INK_DIM;
}

/* Draws it unless `at` is NULL, and returns its size. A close-up has a heading. */
static rect place_graph(const rect *at, const tr_case_picture *picture, bool close_up)
{
    const tr_picture_grid *grid = close_up ? &picture->close_grid : &picture->grid;
    tr_text text = {0};
    const int axis = tr_write_graph(&text, grid, close_up ? picture->close_cells : picture->cells);
    rect size = {0, 0, 0, close_up && grid->rows > 0};
    if (size.height > 0 && at != NULL) {
        canvas_text(at->x + 2, at->y, plain(INK_DIM), _("Close up:"));
    }
    tr_slice rest = tr_text_slice(&text);
    for (int row = 0; rest.length > 0 && grid->rows > 0; row++, size.height++) {
        const tr_slice line = tr_take_until(&rest, '\n');
        size.width = tr_max(size.width, (int)line.length);
        for (int i = 0; i < (int)line.length && at != NULL; i++) {
            const ink colour = row < grid->rows && i >= axis ? ink_of(line.start[i]) : INK_DIM;
            canvas_put(at->x + i, at->y + size.height,
                       colour == INK_DIM || colour == INK_WALL ? plain(colour) : bold(colour),
                       (unsigned char)line.start[i]);
        }
    }
    tr_text_free(&text);
    return size;
}

/* Likewise, and returns its rows. A row ends only between its items. */
static int place_key(const rect *at, const tr_case_picture *picture, int width)
{
    tr_text key = {0};
    tr_write_case_key(&key, picture);
    int row = 0;
    int used = 0;
    for (tr_slice rest = tr_text_slice(&key); rest.length > 0;) {
        const tr_slice item = tr_trim(tr_take_until(&rest, ','));
        if (used > 0 && used + text_width(item) > width) {
            row++;
            used = 0;
        }
        if (at != NULL) {
            canvas_slice(at->x + used, at->y + row, plain(INK_DIM), item);
        }
        used += text_width(item) + 2;
    }
    tr_text_free(&key);
    return row + (used > 0);
}

static bool fit_side_by_side(const tr_case_picture *picture, int width)
{
    return place_graph(NULL, picture, false).width + place_graph(NULL, picture, true).width < width;
}

rect case_size(const tr_case_picture *picture, int width)
{
    const rect whole = place_graph(NULL, picture, false);
    const rect close = place_graph(NULL, picture, true);
    const int graphs = fit_side_by_side(picture, width) ? whole.width + 1 + close.width
                                                        : tr_max(whole.width, close.width);
    rect size = {0, 0, tr_min(width, tr_max(graphs, LEAST_KEY_WIDTH)), 0};
    size.height = tr_max(whole.height, close.height) + place_key(NULL, picture, size.width);
    return size;
}

void draw_case(rect area, const tr_case_picture *picture, bool prefers_close_up)
{
    const rect old = canvas_clip(area);
    const rect close = place_graph(NULL, picture, true);
    const bool is_beside = fit_side_by_side(picture, area.width);
    const bool is_below = area.height > place_graph(NULL, picture, false).height + close.height;
    const bool close_up_alone = prefers_close_up && close.height > 0 && !is_beside && !is_below;
    const rect first = place_graph(&area, picture, close_up_alone);
    if (is_beside) {
        place_graph(&(rect){area.x + first.width + 1, area.y, 0, 0}, picture, true);
    }
    take_rows(&area, tr_max(first.height, is_beside ? close.height : 0));
    if (is_below && !is_beside) {
        take_rows(&area, place_graph(&area, picture, true).height);
    }
    place_key(&area, picture, area.width);
    canvas_unclip(old);
}

void put_call(rect *room, const tr_grade *grade)
{
    const char *const labels[] = {C_("answer", "expected"), C_("answer", "got")};
    tr_text words = {0};
    tr_write_brief_call(&words, &grade->call, grade->language);
    add_words(room, bold(INK_TEXT), &words);
    tr_text_free(&words);

    const int first = string_width(labels[0]) + string_width(grade->expected) + 4;
    const int second = string_width(labels[1]) + 1;
    if (first + second + string_width(grade->got) <= room->width) {
        add_value(&(rect){room->x + first, room->y, room->width - first, 1}, second, labels[1],
                  plain(INK_BAD), grade->got);
        add_value(room, string_width(labels[0]) + 1, labels[0], plain(INK_GOOD), grade->expected);
    } else {
        add_value(room, widest_of(labels, 2) + 1, labels[0], plain(INK_GOOD), grade->expected);
        add_value(room, widest_of(labels, 2) + 1, labels[1], plain(INK_BAD), grade->got);
    }
}

typedef struct {
    const tr_grade *grade;
    int height; /* that it should fit in */
} grade_page;

static void put_grade(rect *room, const void *subject)
{
    const grade_page *page = subject;
    const tr_grade *grade = page->grade;
    const int bottom = room->y + page->height;
    tr_text words = {0};
    if (grade->has_call) {
        put_call(room, grade);
    } else {
        put_wrapped(room, plain(INK_DIM), "%s", _(tr_exercises[grade->id].task));
        room->y++;
    }
    tr_comment_on_grade(&words, grade, "", INT16_MAX);
    tr_text_shorten(&words, words.length > 0 ? words.length - 1 : 0);
    add_words(room, plain(INK_TEXT), &words);
    if (grade->verdict == TR_GRADE_WRONG && grade->picture.grid.rows > 0) {
        const tr_case_picture *picture = &grade->picture;
        const rect whole = place_graph(NULL, picture, false);
        const rect close = place_graph(NULL, picture, true);
        const int rows =
            case_size(picture, room->width).height +
            (fit_side_by_side(picture, room->width) ? 0 : tr_min(whole.height, close.height));
        /* The blank row goes first if room is short. */
        room->y += room->y + rows < bottom;
        draw_case(take_rows(room, rows), picture, false);
    }
    tr_text_free(&words);
}

void draw_grade(rect area, const tr_grade *grade, pager *scroll)
{
    draw_pager(scroll, area, (page_content){put_grade, &(grade_page){grade, area.height}});
}

int grade_height(const tr_grade *grade, int width)
{
    return content_height((page_content){put_grade, &(grade_page){grade, 0}}, width);
}
