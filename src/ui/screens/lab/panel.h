/* The parts of the lab's screen: its views of the map, and the words beside them. */
#ifndef TR_UI_SCREENS_LAB_PANEL_H
#define TR_UI_SCREENS_LAB_PANEL_H

#include "ui/inspector/diagram.h"
#include "ui/screens/lab/state.h"

/* The two kinds of crossing in a grid walk. */
#define VERTICAL_INK map_ink(TR_CYAN)
#define HORIZONTAL_INK INK_FIRE

side_by_side lay_out_lab(const lab_state *lab);

/* A row of a list, which that number's key chooses. */
style draw_numbered_row(rect row, int number, const char *name, bool selected);

/* `otherwise` is markup, for when there is no message. */
void draw_lab_message(const lab_state *lab, rect room, const char *otherwise);

enum {
    ROOMY_PANEL = 28 /* rows, for blank lines between the readings */
};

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
 * Each draws at the top of `*room`, and takes the rows that it used. The first returns
 * the column where the value starts.
 */
int draw_reading(rect *room, reading which, const char *format, ...) TR_PRINTF(3, 4);
void draw_heading_reading(rect *room, const lab_state *lab);
void draw_ray_reading(rect *room, const lab_state *lab);
void draw_method_table(rect *room, const lab_state *lab);
void draw_method_legend(rect *room, const lab_state *lab, tr_method method);
void draw_method_verdict(rect *room, const lab_state *lab, tr_method method);
void draw_method_costs(rect *room, const lab_state *lab, tr_method method);

/* The floor, the walls, the ray, and what that method did along it. In ray_picture.c. */
void draw_method(const view *seen, const lab_state *lab, tr_method method);

/* A whole body for the screen each, in first_person.c and build_picture.c. */
void draw_first_person(const lab_state *lab);
void draw_builder(const lab_state *lab);

#endif
