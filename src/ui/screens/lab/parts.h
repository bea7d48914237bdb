/* What the lab's files share: its state, and each one's part in the screen. */
#ifndef TR_UI_SCREENS_LAB_PARTS_H
#define TR_UI_SCREENS_LAB_PARTS_H

#include "base/text.h"
#include "core/game/options.h"
#include "core/maps/workbench.h"
#include "teaching/explain/ray_methods.h"
#include "ui/arena/view.h"
#include "ui/screens/inspector/diagram.h"
#include "ui/screens/play/panel.h"
#include "ui/widgets/widgets.h"

/* The two kinds of crossing in a grid walk. */
#define VERTICAL_INK map_ink(TR_CYAN)
#define HORIZONTAL_INK INK_FIRE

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

/* lab.c */
bool lab_open(lab_state *lab, const tr_map *map, const char *source, const tr_options *options);
void lab_close(lab_state *lab);
void lab_say(lab_state *lab, ink colour, const char *format, ...) TR_PRINTF(3, 4);
void lab_complain(lab_state *lab, const tr_error *error);
void open_tab(lab_state *lab, int tab);

/* Brings the chosen tank, the cursor and the ray up to date with the map. */
void lab_refresh(lab_state *lab);

/* help.c */
extern const char lab_help[];

/* exploring.c */
void explore(lab_state *lab, keypress key);
void place_tank(lab_state *lab, tr_box hull, tr_angle heading);

/* dragging.c: false if `key` is for something else to deal with */
bool use_mouse(lab_state *lab, keypress key);

/* building.c */
void start_building(lab_state *lab);
void build_with(lab_state *lab, keypress key);
void use_tool(lab_state *lab);
tr_box cursor_box(const lab_state *lab);
tr_wall_style wall_style_in_hand(const lab_state *lab);
tr_edit pending_edit(const lab_state *lab); /* what Enter would do, or begin */

/* saving.c */
void suggest_save_name(lab_state *lab, const char *source);
void save_lab_map(lab_state *lab);
void play_lab_map(lab_state *lab);
bool may_leave_lab(lab_state *lab); /* asks, if anything would be lost */
void rescue_lab_map(const lab_state *lab);

/* picture.c */
int tab_of(const lab_state *lab); /* which of the pictures is shown */
painter lab_picture(const lab_state *lab);
int tab_at(int x, int y);                      /* or -1 */
tr_real_point lab_focus(const lab_state *lab); /* what a close view is of */
side_by_side lay_out_lab(const lab_state *lab);
style draw_numbered_row(rect row, int number, const char *name, bool selected);
void draw_lab_pieces(const view *seen);
void draw_lab_message(const lab_state *lab, rect room, const char *otherwise); /* markup */

/* ray_picture.c: the floor, the walls, the ray, and what that method did along it */
void draw_method(const view *seen, const lab_state *lab, tr_method method);

typedef enum {
    READING_CENTRE,
    READING_PHYSICS,
    READING_GAME_ANGLE,
    READING_MATHS_ANGLE,
    READING_DIRECTION,
    READING_MEETS,
    READING_AT,
    READING_IN_CELL,
    READING_DISTANCE,
    READING_POINTS,
    READING_CELLS,
    READING_WALLS,
    READING_TESTS,
    READING_COVERS,
    READING_TANKS,
    READING_COUNT,
} reading;

/*
 * readings.c: each draws at the top of `*room`, and takes the rows that it used. The first returns
 * the column where the value starts.
 */
int draw_reading(rect *room, reading which, const char *format, ...) TR_PRINTF(3, 4);
void draw_heading_reading(rect *room, const lab_state *lab);
void draw_ray_reading(rect *room, const lab_state *lab);
void draw_method_table(rect *room, const lab_state *lab);
void draw_method_legend(rect *room, const lab_state *lab, tr_method method);
void draw_method_verdict(rect *room, const lab_state *lab, tr_method method);
void draw_method_costs(rect *room, const lab_state *lab, tr_method method);

/* A body for the screen each, in comparison.c, first_person.c and build_picture.c. */
void draw_method_comparison(const lab_state *lab);
void draw_first_person(const lab_state *lab);
void draw_builder(const lab_state *lab);

#endif
