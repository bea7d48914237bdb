/* The lab's state, and what follows from it. */
#ifndef TR_UI_SCREENS_LAB_STATE_H
#define TR_UI_SCREENS_LAB_STATE_H

#include "base/text.h"
#include "core/game/options.h"
#include "core/maps/workbench.h"
#include "teaching/explain/ray_methods.h"
#include "ui/widgets/widgets.h"

typedef enum {
    MODE_DRIVE,
    MODE_WALK,
    MODE_COMPARE,
    MODE_COUNT,
} lab_mode;

/* The pictures that the top row names: the modes, then these. */
enum {
    TAB_VIEW = MODE_COUNT,
    TAB_BUILD,
    TAB_COUNT,
};

typedef enum {
    TOOL_WALL,
    TOOL_ERASE,
    TOOL_TANK,
    TOOL_CRATE,
    TOOL_SIZE,
    TOOL_BARREL,
    TOOL_COUNT,
} build_tool;

typedef struct {
    build_tool tool;
    int32_t variant[TOOL_COUNT]; /* a wall's colour, a tank's player, a crate's kind */
    tr_length pitch;             /* the cursor's size, and its step */
    tr_point cursor;             /* its lower left */
    bool is_holding;             /* the first corner of a box, or a tank that is being moved */
    tr_point first_corner;
    int32_t held_tank;
} builder;

typedef enum {
    DRAG_NOTHING,
    DRAG_WALL,
    DRAG_TANK,
    DRAG_AIM,
    DRAG_TOOL,
} drag_kind;

typedef struct {
    drag_kind kind;
    int32_t wall;
    tr_box first_box; /* where the wall or the tank was */
    bool has_edited;
    tr_real_point from;  /* where the button went down */
    tr_real_point focus; /* the view stays on this, so that it does not slide beneath the pointer */
} mouse_drag;

typedef struct {
    tr_workbench bench;
    tr_options options;
    text_field save_name; /* what saving offers */
    bool is_built_in;     /* until it is saved */
    bool has_run;

    lab_mode mode;
    bool is_first_person, is_building; /* either covers the mode */
    bool zoomed;
    int32_t tank;     /* whose heading the ray has; -1 if there is none, and then it is building */
    int32_t stride;   /* of fixed steps, in hundredths of a cell */
    tr_method method; /* the one drawn and inspected */
    tr_ray_study study;
    builder build;
    mouse_drag drag;

    tr_text message; /* until the next key */
    ink message_ink;
} lab_state;

static inline const tr_map *lab_map(const lab_state *lab)
{
    return tr_workbench_map(&lab->bench);
}

/* The tank that the ray starts from. There is one unless the lab is building. */
static inline const tr_tank_plan *own_tank(const lab_state *lab)
{
    return &lab_map(lab)->tanks[lab->tank];
}

void lab_say(lab_state *lab, ink colour, const char *format, ...) TR_PRINTF(3, 4);
void lab_say_error(lab_state *lab, const tr_error *error);

/* Brings the chosen tank, the cursor and the ray up to date with the map. */
void lab_refresh(lab_state *lab);

/* Which of the pictures is shown. */
int tab_of(const lab_state *lab);
void open_tab(lab_state *lab, int tab);
void toggle_building(lab_state *lab);

/* What a close view is of. */
tr_real_point lab_focus(const lab_state *lab);

tr_box cursor_box(const lab_state *lab);
tr_wall_style wall_style_in_hand(const lab_state *lab);

/* Of the tool in hand: goes on to its next variant, or with -1, back to the one before. */
void change_variant(builder *build, int direction);

/* What Enter would do, or begin. */
tr_edit pending_edit(const lab_state *lab);

#endif
