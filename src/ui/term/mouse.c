/* The parts of the last frame that answer to the mouse. */
#include "ui/term/mouse.h"

enum {
    MOST_TARGETS = 512,
    DOUBLE_CLICK_MS = 400,
};

typedef enum {
    TARGET_KEY,
    TARGET_ROW,
    TARGET_AREA,
    TARGET_POINTING_AREA,
} target_kind;

typedef struct {
    target_kind kind;
    rect area;
    key_code code;
    int row;
} target;

/* The mouse of the program's one terminal. */
static struct {
    /* Each frame says these anew. */
    target targets[MOST_TARGETS];
    int count;
    int rows, selected_row;
    bool rows_are_buttons, wants_pointing;

    bool is_dragging;
    keypress last_row_click; /* with the code that confirms that row */
} mouse;

static void add_target(target next)
{
    next.area = canvas_visible(next.area);
    if (next.area.width > 0 && next.area.height > 0 && mouse.count < MOST_TARGETS) {
        mouse.targets[mouse.count++] = next;
    }
}

void mouse_key(rect area, key_code code)
{
    add_target((target){.kind = TARGET_KEY, .area = area, .code = code});
}

void mouse_area(rect area)
{
    add_target((target){.kind = TARGET_AREA, .area = area});
}

void mouse_area_with_pointing(rect area)
{
    add_target((target){.kind = TARGET_POINTING_AREA, .area = area});
    mouse.wants_pointing = true;
}

void mouse_row(rect area, bool selected, key_code confirm)
{
    mouse.selected_row = selected ? mouse.rows : mouse.selected_row;
    add_target((target){TARGET_ROW, area, confirm, mouse.rows++});
}

void mouse_rows_are_buttons(void)
{
    mouse.rows_are_buttons = mouse.wants_pointing = true;
}

void mouse_forget_frame(void)
{
    mouse.count = mouse.rows = mouse.selected_row = 0;
    mouse.rows_are_buttons = mouse.wants_pointing = false;
}

bool mouse_wants_pointing(void)
{
    return mouse.wants_pointing;
}

static target target_at(int x, int y)
{
    for (int i = mouse.count - 1; i >= 0; i--) {
        if (holds(mouse.targets[i].area, x, y)) {
            return mouse.targets[i];
        }
    }
    return (target){.kind = TARGET_KEY, .code = INPUT_NONE};
}

static keypress as_key(keypress report, key_code code)
{
    return (keypress){.code = code, .arrived = report.arrived};
}

static keypress select_row(keypress report, target row)
{
    keypress key = as_key(report, row.row == mouse.selected_row ? INPUT_NONE : INPUT_ROW);
    key.rows = row.row - mouse.selected_row;
    return key;
}

static keypress click_row(keypress click, target row)
{
    /* The first click of two may have scrolled another row under the pointer. */
    const keypress first = mouse.last_row_click;
    mouse.last_row_click.code = INPUT_NONE;
    if (first.code != INPUT_NONE && first.y == click.y &&
        click.arrived - first.arrived < DOUBLE_CLICK_MS) {
        return as_key(click, first.code);
    }
    if (row.row == mouse.selected_row) {
        return as_key(click, mouse.rows_are_buttons ? INPUT_ENTER : row.code);
    }
    if (mouse.rows_are_buttons) {
        unread_key(as_key(click, INPUT_ENTER));
    } else {
        mouse.last_row_click = click;
        mouse.last_row_click.code = row.code;
    }
    return select_row(click, row);
}

keypress mouse_interpret(keypress key)
{
    const target hit = target_at(key.x, key.y);
    const bool in_area = hit.kind == TARGET_AREA || hit.kind == TARGET_POINTING_AREA;
    const keypress nothing = as_key(key, INPUT_NONE);
    switch (key.code) {
    case INPUT_CLICK:
        mouse.is_dragging = in_area;
        if (hit.kind == TARGET_ROW) {
            return click_row(key, hit);
        }
        return in_area ? key : as_key(key, hit.code);
    case INPUT_RIGHT_CLICK:
        return in_area ? key : nothing;
    case INPUT_DRAG:
    case INPUT_RELEASE: {
        const bool was_dragging = mouse.is_dragging;
        mouse.is_dragging = mouse.is_dragging && key.code == INPUT_DRAG;
        return was_dragging ? key : nothing;
    }
    case INPUT_POINT:
        if (hit.kind == TARGET_ROW && mouse.rows_are_buttons) {
            return select_row(key, hit);
        }
        return hit.kind == TARGET_POINTING_AREA ? key : nothing;
    default:
        mouse.last_row_click.code =
            key.code < INPUT_TIMEOUT ? INPUT_NONE : mouse.last_row_click.code;
        return key;
    }
}
