/* The table of exercises, and the starter files that are made from it. */
#include "teaching/check/exercises.h"

#include <string.h>

#include "base/utf8.h"

enum {
    STARTER_WIDTH = 79
};

const char *const tr_set_names[3] = {"", "course", "geometry"};

/* TRANSLATORS: the tasks become comments in a program. Names in code stay as they are. */
const tr_exercise tr_exercises[TR_EXERCISE_COUNT] = {
    {"format_coord", TR_COURSE_SET, false, "XY", "obstacles_x obstacles_y", TR_GIVES_SHAPES, 1,
     N_("Return a list with [(x, y), width, height] for each wall, where (x, y) is the wall's "
        "lower-left corner.")},
    {"move_tank", TR_COURSE_SET, false, "nnnk", "x y units direction", TR_GIVES_PAIR, 2,
     N_("Return the new (x, y) after a step of `units`, rounded to two decimals. The direction is "
        "\"w\" (up), \"a\" (left), \"s\" (down) or \"d\" (right).")},
    {"shoot_rays", TR_COURSE_SET, false, "nnn", "x y angle", TR_GIVES_RAY, 5,
     N_("Return two lists, the xs and the ys of a ray: its start, then 200 steps of 0.01. The "
        "angle is in degrees: 0 is up and 90 is left.")},
    {"impact_found", TR_COURSE_SET, false, "nnXY", "x y obstacles_x obstacles_y", TR_GIVES_TRUTH, 1,
     N_("Return whether the point is strictly inside a wall.")},
    {"out_of_bounds", TR_COURSE_SET, false, "nn", "x y", TR_GIVES_TRUTH, 1,
     N_("Return whether the point is outside the arena. 0 and 1 are inside.")},
    {"validate_coord", TR_COURSE_SET, false, "nnXY", "x y obstacles_x obstacles_y", TR_GIVES_TRUTH,
     1, N_("Return whether the point is free: in the arena, and not inside a wall.")},
    {"validate_mov", TR_COURSE_SET, false, "nnpTXY",
     "new_x new_y player tank_parameters obstacles_x obstacles_y", TR_GIVES_TRUTH, 3,
     N_("Return whether all four corners of that player's tank would be free, with its lower-left "
        "corner at (new_x, new_y). Ignore the other tank.")},
    {"shoot", TR_COURSE_SET, false, "pTnXY", "player tank_parameters angle obstacles_x obstacles_y",
     TR_GIVES_SHOT, 6,
     N_("Store the angle as that player's tank_angle, and follow a ray from the middle of the "
        "tank's roof up to the first wall, edge or enemy. Return (hit, xs, ys): whether the enemy "
        "was hit, and the path.")},

    {"point_in_box", TR_GEOMETRY_SET, false, "nnb", "x y box", TR_GIVES_TRUTH, 1,
     N_("Return whether the point is strictly inside the box.")},
    {"boxes_overlap", TR_GEOMETRY_SET, false, "bb", "a b", TR_GIVES_TRUTH, 4,
     N_("Return whether the two boxes share any area.")},
    {"circle_box", TR_GEOMETRY_SET, false, "nnnb", "x y radius box", TR_GIVES_TRUTH, 10,
     N_("Return whether the circle around (x, y) shares any area with the box.")},
    {"ray_box", TR_GEOMETRY_SET, false, "nnnnb", "x y dx dy box", TR_GIVES_TIME, 7,
     N_("Return the least t >= 0 at which (x + t * dx, y + t * dy) enters the box: 0 from inside, "
        "and None (in C, -1) for a miss. To graze a corner or slide along a face is to miss.")},
    {"sweep_box", TR_GEOMETRY_SET, false, "bnnb", "moving dx dy box", TR_GIVES_TIME, 11,
     N_("The first box moves by (dx, dy). Return the share of that move, at least 0 and less than "
        "1, after which the boxes first overlap. Return None (in C, -1) if they never do.")},

    {"grid_walk", TR_GEOMETRY_SET, true, "nnnni", "x y dx dy steps", TR_GIVES_PAIR, 8,
     N_("A ray leaves (x, y) in the direction (dx, dy), over a grid of 1 x 1 cells. Return the "
        "(column, row) of its cell after it has crossed `steps` grid lines. Cell (0, 0) runs from "
        "(0, 0) to (1, 1).")},
    {"rebound", TR_GEOMETRY_SET, true, "nnnn", "dx dy nx ny", TR_GIVES_PAIR, 9,
     N_("Return the direction (dx, dy) after a rebound from a face whose normal (nx, ny) has "
        "length 1.")},
    {"push_out", TR_GEOMETRY_SET, true, "bb", "moving box", TR_GIVES_PAIR, 12,
     N_("Return the shortest move (dx, dy) along one axis that takes the first box out of the "
        "second, or (0, 0) if they do not overlap.")},
    {"turned_box", TR_GEOMETRY_SET, true, "nnnnnb", "x y width height angle box", TR_GIVES_TRUTH,
     13,
     N_("A box of that width and height is centred on (x, y), and turned anticlockwise by `angle` "
        "degrees. Return whether it shares any area with the other box.")},
    {"cells_covered", TR_GEOMETRY_SET, true, "b", "box", TR_GIVES_NUMBER, 14,
     N_("Return how many cells of a grid of 1 x 1 cells the box shares area with.")},
};

int tr_find_exercise(tr_slice name)
{
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        if (strlen(tr_exercises[id].name) == name.length &&
            memcmp(tr_exercises[id].name, name.start, name.length) == 0) {
            return id;
        }
    }
    return -1;
}

int tr_misspelt_exercise(tr_slice name)
{
    const char *names[TR_EXERCISE_COUNT];
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        names[id] = tr_exercises[id].name;
    }
    return tr_find_exercise(name) < 0 ? tr_nearest_word(name, names, TR_EXERCISE_COUNT) : -1;
}

void tr_write_signature(tr_text *text, tr_exercise_id id, tr_code_language language)
{
    const tr_exercise *exercise = &tr_exercises[id];
    const bool in_c = language == TR_IN_C;
    tr_text_printf(text, "%s %s(",
                   !in_c                               ? "def"
                   : exercise->gives == TR_GIVES_TRUTH ? "bool"
                   : exercise->gives == TR_GIVES_PAIR  ? "point"
                                                       : "double",
                   exercise->name);
    tr_slice names = tr_slice_of(exercise->parameters);
    for (const char *kind = exercise->kinds; *kind != '\0'; kind++) {
        const tr_slice name = tr_take_word(&names);
        tr_text_add(text, !in_c ? "" : *kind == 'b' ? "box " : *kind == 'i' ? "int " : "double ");
        /* In C a parameter called box would hide the type. */
        tr_text_add_slice(text, in_c && tr_is_word(name, "box") ? tr_slice_of("b") : name);
        tr_text_add(text, kind[1] != '\0' ? ", " : in_c ? ")" : "):");
    }
}

static void add_comment(tr_text *text, tr_code_language language, const char *words)
{
    tr_text_add_paragraph(text, language == TR_IN_C ? "// " : "# ", STARTER_WIDTH, words);
}

static void add_introduction(tr_text *text, tr_exercise_set set, tr_code_language language)
{
    add_comment(text, language,
                _("Fill in the functions, in any order. To see how you are doing, run: tank-royale "
                  "check FILE"));
    add_comment(
        text, language,
        set == TR_COURSE_SET
            ? _("A function must not change its arguments, apart from the angle that shoot stores, "
                "nor keep anything between calls. There may be no walls. Touching is not "
                "colliding.")
            : _("A function must not change its arguments, nor keep anything between calls."));
    tr_text_add(text, language == TR_IN_C ? "//\n" : "#\n");
    if (set == TR_COURSE_SET) {
        add_comment(text, language,
                    _("The arena is 1 x 1, with x to the right and y up. obstacles_x and "
                      "obstacles_y are lists of [low, high], with one pair for each wall. "
                      "tank_parameters[1] and tank_parameters[2] are dicts with tank_coord_x and "
                      "tank_coord_y (the lower-left corner), tank_width, tank_height, tank_angle, "
                      "tank_units (the step), canon_width, canon_height and color."));
    } else if (language == TR_IN_PYTHON) {
        add_comment(text, language,
                    _("A box is (x0, y0, x1, y1): its lower-left corner, then its upper-right one. "
                      "Touching is not colliding."));
    } else {
        add_comment(text, language,
                    _("A box runs from (x0, y0) at its lower left to (x1, y1) at its upper right. "
                      "Touching is not colliding. You may add a main."));
    }
    tr_text_add(text, language == TR_IN_PYTHON
                          ? "import math\n"
                          : "#include <math.h>\n#include <stdbool.h>\n#include <stdlib.h>\n\n"
                            "typedef struct { double x0, y0, x1, y1; } box;\n"
                            "typedef struct { double x, y; } point;\n");
}

void tr_write_starter(tr_text *text, tr_exercise_set set, tr_code_language language)
{
    const char *gap = language == TR_IN_C ? "\n" : "\n\n";
    add_introduction(text, set, language);
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        const tr_exercise *exercise = &tr_exercises[id];
        if (exercise->set != set) {
            continue;
        }
        if (exercise->is_extra && !tr_exercises[id - 1].is_extra) {
            tr_text_add(text, gap);
            add_comment(text, language,
                        _("The rest are extras. They are checked once you write them, and do not "
                          "count towards the mark."));
        }
        tr_text_add(text, gap);
        add_comment(text, language, _(exercise->task));
        tr_text help = {0};
        tr_text_printf(&help, _("For help, run: tank-royale learn %d"), exercise->lesson);
        add_comment(text, language, tr_text_string(&help));
        tr_text_free(&help);
        tr_write_signature(text, (tr_exercise_id)id, language);
        tr_text_printf(text,
                       language == TR_IN_C ? "\n{\n    abort(); // %s\n}\n"
                                           : "\n    raise NotImplementedError  # %s\n",
                       _("Replace this line."));
    }
}
