/* One function's mark, on a screen. */
#include "ui/shared/grade_panel.h"

enum {
    AXIS_WIDTH = 8, /* of the numbers to the left of a picture */
};

static void add_words(rect *room, style look, tr_text *words)
{
    if (words->length > 0) {
        room->y += draw_wrapped(*room, look, tr_text_string(words));
    }
    tr_text_clear(words);
}

static void add_value(rect *room, int indent, const char *label, style look, const char *value)
{
    if (value[0] != '\0') {
        canvas_text(room->x, room->y, plain(INK_DIM), label);
        room->y += draw_wrapped(
            (rect){room->x + indent, room->y, room->width - indent, room->height}, look, value);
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

static void add_picture(rect *room, const tr_case_picture *picture)
{
    tr_text text = {0};
    tr_write_case_picture(&text, picture, "");
    tr_slice rest = tr_text_slice(&text);
    for (int row = 0; rest.length > 0; row++, room->y++) {
        const tr_slice line = tr_take_until(&rest, '\n');
        for (size_t i = 0; i < line.length; i++) {
            const ink colour =
                row < picture->grid.rows && i >= AXIS_WIDTH ? ink_of(line.start[i]) : INK_DIM;
            canvas_put(room->x + (int)i, room->y,
                       colour == INK_DIM || colour == INK_WALL ? plain(colour) : bold(colour),
                       (unsigned char)line.start[i]);
        }
    }
    tr_text_clear(&text);
    tr_write_case_key(&text, picture);
    add_words(room, plain(INK_DIM), &text);
    tr_text_free(&text);
}

static void add_answers(rect *room, const tr_grade *grade)
{
    const char *const labels[] = {C_("answer", "expected"), C_("answer", "got")};
    const int indent = widest_of(labels, 2) + 1;

    add_value(room, indent, labels[0], plain(INK_GOOD), grade->expected);
    add_value(room, indent, labels[1], plain(INK_BAD), grade->got);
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
        tr_write_brief_call(&words, &grade->call, grade->language);
        add_words(room, bold(INK_TEXT), &words);
        add_answers(room, grade);
    } else {
        put_wrapped(room, plain(INK_DIM), "%s", _(tr_exercises[grade->id].task));
        room->y++;
    }
    tr_comment_on_grade(&words, grade, "", INT16_MAX);
    tr_text_shorten(&words, words.length > 0 ? words.length - 1 : 0);
    add_words(room, plain(INK_TEXT), &words);
    if (grade->verdict == TR_GRADE_WRONG && grade->picture.grid.rows > 0) {
        /* The blank row goes first if room is short. */
        room->y += room->y + grade->picture.grid.rows + 3 <= bottom;
        add_picture(room, &grade->picture);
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
