/* Scrolling. */
#include "ui/widgets/pager.h"

enum {
    FEW_ROWS = 3,
};

int content_height(page_content content, int width)
{
    /* It is measured above the canvas, where nothing shows and nothing can be clicked. */
    rect room = {0, -ENDLESS_ROWS, width, ENDLESS_ROWS};
    content.put(&room, content.subject);
    return room.y + ENDLESS_ROWS;
}

int hidden_rows(const pager *view)
{
    return tr_max(0, view->rows - view->height);
}

static int first_shown(const pager *view)
{
    return tr_min(view->first_row, hidden_rows(view));
}

void draw_pager(pager *view, rect area, page_content content)
{
    view->height = area.height;
    view->rows = content_height(content, area.width);
    if (hidden_rows(view) > 0 && area.x + area.width >= canvas_area().width) {
        view->rows = content_height(content, --area.width);
    }
    const rect old = canvas_clip(area);
    content.put(&(rect){area.x, area.y - first_shown(view), area.width, ENDLESS_ROWS},
                content.subject);
    canvas_unclip(old);
    area.width++;
    draw_scroll_marks(area, first_shown(view), view->rows);
}

void scroll_by(pager *view, int rows)
{
    view->first_row = tr_clamp(first_shown(view) + rows, 0, hidden_rows(view));
}

bool scroll_pager(pager *view, keypress key)
{
    const control meaning = meaning_of(key);
    const int page = tr_max(1, view->height - 1);
    if (meaning == CONTROL_UP || meaning == CONTROL_DOWN) {
        scroll_by(view, meaning == CONTROL_UP ? -1 : 1);
    } else if (meaning == CONTROL_LESS || key.code == INPUT_WHEEL_UP) {
        scroll_by(view, -FEW_ROWS);
    } else if (meaning == CONTROL_MORE || key.code == INPUT_WHEEL_DOWN) {
        scroll_by(view, FEW_ROWS);
    } else if (key.code == INPUT_PAGE_UP || key.code == INPUT_PAGE_DOWN ||
               key.code == INPUT_SPACE) {
        scroll_by(view, key.code == INPUT_PAGE_UP ? -page : page);
    } else if (key.code == INPUT_HOME || key.code == INPUT_END) {
        scroll_by(view, key.code == INPUT_HOME ? -view->rows : view->rows);
    } else {
        return false;
    }
    return true;
}

typedef struct {
    const char *title, *detail;
    int width;
    page_content content;
    pager *view;
} whole_page;

static void draw_whole_page(const void *subject)
{
    const whole_page *page = subject;
    const rect body = body_area();
    draw_title(page->title, page->detail);
    draw_pager(page->view, centred(body, tr_min(page->width, body.width), body.height),
               page->content);
    draw_footer(hidden_rows(page->view) > 0 ? _("{↑↓} scroll  {Space} next page  {Esc} back")
                                            : _("{Esc} back"));
}

void show_page(const char *title, const char *detail, int width, page_content content,
               control opener)
{
    const whole_page page = {title, detail, width, content, &(pager){0}};
    for (;;) {
        const keypress key = wait_for_key((painter){draw_whole_page, &page}, NO_TIMEOUT);
        const control meaning = meaning_of(key);
        if (closes_screen(key) || meaning == opener || meaning == CONTROL_CONFIRM) {
            return;
        }
        scroll_pager(page.view, key);
    }
}
