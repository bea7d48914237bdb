/*
 * The lab's page for --code. A tank that passes through walls is moved about, and where it stands
 * and where it aims get three verdicts: exact, textbook and the student's.
 */
#include <math.h>
#include <stdlib.h>

#include "base/number.h"
#include "core/collision/cast.h"
#include "core/collision/collide.h"
#include "teaching/check/game_calls.h"
#include "teaching/explain/names.h"
#include "ui/arena/scene.h"
#include "ui/screens/check/own_code.h"
#include "ui/screens/inspector/diagram.h"
#include "ui/widgets/dialogs.h"

enum {
    STEPS_EACH_WAY = 22, /* enough to cover a usual map */
    SIDE = 2 * STEPS_EACH_WAY + 1,
    POLL_MS = 400,
};

static const char help[] =
    N_("# Your code in the lab\n"
       "{steps} move the tank, through walls too. {earlier} and {later} turn its ray. The panel "
       "gives the verdicts of exact physics, of textbook physics and of your code.\n"
       "\n"
       "Your code has been asked whether the tank may stand at each place. A cross marks each "
       "place where its answer is wrong. A ring marks one where it differs from exact physics only "
       "as the textbook does. {next-tank} goes to the next cross, and {Enter} shows the call.\n"
       "\n"
       "Save the file, and the marks follow. {Esc} opens the rest of the lab, and from there "
       "{Enter} comes back here.\n");

typedef enum {
    UNASKED,
    SAYS_FREE,
    SAYS_BLOCKED,
    SAYS_NOTHING,
} own_verdict;

typedef struct {
    own_verdict verdict;
    bool is_wrong, is_inexact;
} place;

typedef struct {
    const tr_map *map;
    tr_box hull;
    tr_length step;
    tr_angle heading;
    bool zoomed;

    uint64_t stamp;
    int place_function, ray_function; /* each a tr_exercise_id, or -1 */
    tr_box middle;                    /* the hull at the middle of `places` */
    place places[SIDE * SIDE];
    int wrong_count;

    bool has_ray, has_own_ray, ray_is_wrong;
    tr_real_point ends[3]; /* exact, textbook, own */
    bool has_grade;
    tr_grade grade; /* a wrong answer about this place, or else this ray */
    tr_call_walls walls[2];
} page;

static int first_written(const tr_exercise_id *ids, int count)
{
    for (int i = 0; i < count; i++) {
        if (own_code_has(ids[i])) {
            return (int)ids[i];
        }
    }
    return -1;
}

static tr_box hull_at(const page *shown, int index)
{
    return tr_shifted(shown->middle, (tr_point){(index % SIDE - STEPS_EACH_WAY) * shown->step,
                                                (index / SIDE - STEPS_EACH_WAY) * shown->step});
}

/* -1 if the tank has left the places that were tried. */
static int index_here(const page *shown)
{
    const int column = (shown->hull.x0 - shown->middle.x0) / shown->step + STEPS_EACH_WAY;
    const int row = (shown->hull.y0 - shown->middle.y0) / shown->step + STEPS_EACH_WAY;
    return column >= 0 && column < SIDE && row >= 0 && row < SIDE ? row * SIDE + column : -1;
}

/* One step beyond the edge is worth trying too. */
static bool is_near_arena(const page *shown, tr_box hull)
{
    const tr_box room = tr_grown(shown->map->arena.bounds, shown->step);
    return tr_inside_or_on(tr_corner(hull, 0), room) && tr_inside_or_on(tr_corner(hull, 3), room);
}

static place judge_place(const page *shown, tr_box hull, const tr_conversation *talk, int first,
                         int end)
{
    const tr_obstacle_kind exact = tr_obstacle_in(&shown->map->arena, hull).kind;
    const bool true_is_free = shown->place_function == TR_EX_VALIDATE_MOV ||
                              shown->place_function == TR_EX_VALIDATE_COORD;
    /* The other functions know nothing of the arena's edge. */
    place judged = {!true_is_free && exact == TR_EDGE ? SAYS_BLOCKED : SAYS_FREE, false, false};
    for (int i = first; i < end; i++) {
        if (talk == NULL || i >= talk->answer_count) {
            return (place){judged.is_wrong ? SAYS_NOTHING : UNASKED, judged.is_wrong, false};
        }
        const tr_answer *answer = &talk->answers[i];
        judged.is_wrong |= !tr_is_right(&talk->calls[i], answer);
        if (!answer->is_proper) {
            judged.verdict = SAYS_NOTHING;
        } else if (answer->truth != true_is_free && judged.verdict == SAYS_FREE) {
            judged.verdict = SAYS_BLOCKED;
        }
    }
    judged.is_inexact = (judged.verdict == SAYS_FREE) != (exact == TR_NOTHING);
    return judged;
}

static void try_places(page *shown)
{
    int starts[SIDE * SIDE + 1] = {0};
    tr_calls calls = {0};
    tr_call_walls *walls = calloc(SIDE * SIDE, sizeof *walls);
    const bool can_ask = walls != NULL && shown->place_function >= 0;
    shown->middle = shown->hull;
    for (int i = 0; i < SIDE * SIDE && can_ask; i++) {
        if (is_near_arena(shown, hull_at(shown, i))) {
            tr_add_place_calls(&calls, &walls[i], (tr_exercise_id)shown->place_function,
                               &shown->map->arena, hull_at(shown, i));
        }
        starts[i + 1] = calls.count;
    }
    const tr_conversation *talk = ask_own_code(&calls);
    shown->wrong_count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const tr_box hull = hull_at(shown, i);
        shown->places[i] = can_ask && is_near_arena(shown, hull)
                               ? judge_place(shown, hull, talk, starts[i], starts[i + 1])
                               : (place){0};
        shown->wrong_count += shown->places[i].is_wrong;
    }
    tr_calls_free(&calls);
    free(walls);
}

/* True if any answer is wrong. The first such is kept, unless there is one already. */
static bool keep_wrong_answer(page *shown, const tr_conversation *talk)
{
    for (int i = 0; talk != NULL && i < talk->answer_count; i++) {
        if (!tr_is_right(&talk->calls[i], &talk->answers[i])) {
            if (!shown->has_grade) {
                tr_grade_call(&shown->grade, &talk->calls[i], &talk->answers[i],
                              talk->contents.language);
            }
            shown->has_grade = true;
            return true;
        }
    }
    return false;
}

static void read_own_end(page *shown, const tr_conversation *talk, tr_real_point to_edge)
{
    const tr_real_point start = tr_real_point_of(tr_centre(shown->hull));
    const double scale = tr_in_units(tr_longer_side(&shown->map->arena));
    shown->ends[2] = to_edge;
    shown->has_own_ray = talk != NULL;
    for (int i = 0; talk != NULL && i < talk->answer_count; i++) {
        const tr_answer *answer = &talk->answers[i];
        const double *n = talk->calls[i].numbers;
        const double t = answer->pair.x / TR_UNIT;
        const tr_real_point met = {start.x + t * n[2], start.y + t * n[3]};
        shown->has_own_ray &= answer->is_proper;
        if (shown->ray_function == TR_EX_SHOOT) {
            const tr_real_point *last =
                answer->point_count > 0 ? &answer->points[answer->point_count - 1] : NULL;
            shown->ends[2] =
                last != NULL ? (tr_real_point){last->x * scale, last->y * scale} : start;
        } else if (answer->pair.x != TR_NO_HIT &&
                   tr_distance_between(start, met) < tr_distance_between(start, shown->ends[2])) {
            shown->ends[2] = met;
        }
    }
    shown->has_own_ray &= tr_distance_between(start, shown->ends[2]) < 10 * scale;
}

static void try_ray(page *shown)
{
    const tr_arena *arena = &shown->map->arena;
    const tr_point start = tr_centre(shown->hull);
    shown->has_ray = tr_strictly_inside(start, arena->bounds) && !tr_is_walled_in(arena, start);
    shown->has_own_ray = shown->ray_is_wrong = false;
    if (!shown->has_ray) {
        return;
    }
    const tr_ray ray = tr_ray_from(start, tr_direction(shown->heading));
    const tr_stepped_ray stepped = {tr_real_point_of(start), shown->heading,
                                    tr_in_units(tr_longer_side(arena)) / 100, .most_steps = 200};
    shown->ends[0] = tr_real_point_at(&ray, tr_cast(arena, &ray, NULL).time);
    shown->ends[1] = tr_cast_in_steps(arena, &stepped, NULL).point;
    if (shown->ray_function >= 0) {
        /* A tank of no size fires from the centre, and its enemy is out of the way. */
        const tr_box far_off =
            tr_box_at((tr_point){-2 * arena->bounds.x1, 0}, shown->step, shown->step);
        const tr_asked_shot shot = {
            0, tr_box_at(start, 0, 0), far_off, stepped.start, shown->ends[0], shown->heading};
        tr_calls calls = {0};
        tr_add_shot_calls(&calls, &shown->walls[1], (tr_exercise_id)shown->ray_function, arena,
                          &shot);
        const tr_conversation *talk = ask_own_code(&calls);
        shown->ray_is_wrong = keep_wrong_answer(shown, talk);
        read_own_end(shown, talk, tr_real_point_at(&ray, tr_hit_on_edge(arena, &ray, NULL).time));
        tr_calls_free(&calls);
    }
}

static void ask_again(page *shown)
{
    static const tr_exercise_id for_places[] = {TR_EX_VALIDATE_MOV, TR_EX_VALIDATE_COORD,
                                                TR_EX_IMPACT_FOUND, TR_EX_BOXES_OVERLAP,
                                                TR_EX_POINT_IN_BOX};
    static const tr_exercise_id for_rays[] = {TR_EX_SHOOT, TR_EX_RAY_BOX};
    const uint64_t stamp = refresh_own_code();
    shown->place_function = first_written(for_places, TR_COUNT_OF(for_places));
    shown->ray_function = first_written(for_rays, TR_COUNT_OF(for_rays));
    if (stamp != shown->stamp || index_here(shown) < 0) {
        shown->stamp = stamp;
        try_places(shown);
    }
    shown->has_grade = false;
    if (shown->places[index_here(shown)].is_wrong) {
        tr_calls calls = {0};
        tr_add_place_calls(&calls, &shown->walls[0], (tr_exercise_id)shown->place_function,
                           &shown->map->arena, shown->hull);
        keep_wrong_answer(shown, ask_own_code(&calls));
        tr_calls_free(&calls);
    }
    try_ray(shown);
}

static void draw_arena(const view *seen, const page *shown)
{
    const tr_real_box bounds = tr_real_box_of(shown->map->arena.bounds);
    const tr_real_point centre = tr_real_point_of(tr_centre(shown->hull));
    draw_floor(seen, NULL);
    draw_walls(seen);
    view_fill(seen, tr_real_box_of(shown->hull), player_ink(0), '#');
    if (shown->has_own_ray) {
        view_line(seen, centre, shown->ends[2], shown->ray_is_wrong ? INK_BAD : INK_GOOD, 1);
    }
    if (shown->has_ray) {
        view_line(seen, centre, shown->ends[0], INK_SHELL, 3);
    }
    for (int wrong = 0; wrong < 2; wrong++) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            const tr_real_point at = tr_real_point_of(tr_centre(hull_at(shown, i)));
            if (wrong ? shown->places[i].is_wrong : shown->places[i].is_inexact) {
                view_mark(
                    seen,
                    (tr_real_point){fmax(0, fmin(at.x, bounds.x1)), fmax(0, fmin(at.y, bounds.y1))},
                    bold(wrong ? INK_BAD : INK_SHELL), wrong ? 'x' : 'o');
            }
        }
    }
    label_axes(seen);
}

static void draw_verdicts(rect *room, const char *heading, const char *const values[3], ink own)
{
    const char *const labels[] = {C_("physics", "exact"), C_("physics", "textbook"),
                                  _("your code")};
    const int indent = widest_of(labels, 3) + 1;
    draw_heading(*room, heading);
    for (int i = 0; i < 3; i++) {
        canvas_text(room->x, room->y + 1 + i, plain(INK_DIM), labels[i]);
        draw_fitted(room->x + indent, room->y + 1 + i, room->width - indent,
                    i == 2 ? bold(own) : plain(INK_TEXT), values[i]);
    }
    take_rows(room, 5);
}

static void draw_panel(rect room, const page *shown)
{
    const tr_arena *arena = &shown->map->arena;
    const place here = shown->places[index_here(shown)];
    const char *const words[] = {"-", C_("a place", "free"), C_("a place", "blocked"),
                                 _("no answer")};
    const bool is_blocked[] = {tr_obstacle_in(arena, shown->hull).kind != TR_NOTHING,
                               tr_textbook_step(arena, shown->hull, (tr_point){0, 0}, NULL).kind !=
                                   TR_NOTHING};
    tr_text text = {0};
    tr_text_printf(&text, _("A tank at %s"),
                   tr_name_real_point(tr_real_point_of(tr_corner(shown->hull, 0))).text);
    draw_verdicts(&room, tr_text_string(&text),
                  (const char *const[]){words[SAYS_FREE + is_blocked[0]],
                                        words[SAYS_FREE + is_blocked[1]], words[here.verdict]},
                  here.is_wrong ? INK_BAD : INK_GOOD);

    const tr_phrase ends[] = {tr_name_real_point(shown->ends[0]),
                              tr_name_real_point(shown->ends[1]),
                              tr_name_real_point(shown->ends[2])};
    tr_text_clear(&text);
    tr_text_printf(&text, _("A ray at %s° ends at"), tr_write_decimal(shown->heading, 2, 0).text);
    draw_verdicts(&room, tr_text_string(&text),
                  (const char *const[]){
                      shown->has_ray ? ends[0].text : "-", shown->has_ray ? ends[1].text : "-",
                      shown->has_own_ray ? ends[2].text
                                         : words[shown->ray_is_wrong ? SAYS_NOTHING : UNASKED]},
                  shown->ray_is_wrong ? INK_BAD : INK_GOOD);

    tr_text_clear(&text);
    if (shown->place_function < 0) {
        tr_text_add(&text, _("Write validate_mov or boxes_overlap to have every place tried."));
    } else {
        /* TRANSLATORS: x is a mark on the map, and %s a function's name. */
        tr_text_printf(
            &text,
            P_("x  %s is wrong at %d place.", "x  %s is wrong at %d places.", shown->wrong_count),
            tr_exercises[shown->place_function].name, shown->wrong_count);
    }
    take_rows(&room, draw_wrapped(room, shown->wrong_count > 0 ? bold(INK_BAD) : plain(INK_TEXT),
                                  tr_text_string(&text)));
    draw_wrapped(room, plain(INK_SHELL),
                 shown->place_function < 0 ? "" : _("o  It has a fault of the textbook's here."));
    tr_text_free(&text);
}

static void draw_page(const void *subject)
{
    const page *shown = subject;
    const side_by_side layout =
        lay_out_beside(shown->map, shown->zoomed, tr_real_point_of(tr_centre(shown->hull)));
    draw_title(_("Your code in the lab"), own_code_path());
    draw_arena(&layout.seen, shown);
    draw_panel(layout.panel, shown);
    draw_footer(shown->has_grade ? _("{Enter} show the call  {steps} move  {next-tank} next x  "
                                     "{Esc} the lab  {help} help  {leave} leave")
                                 : _("{steps} move  {earlier}{later} turn  {next-tank} next x  "
                                     "{Esc} the lab  {help} help  {leave} leave"));
}

static void go_to_next_wrong(page *shown)
{
    const int here = index_here(shown);
    for (int later = 1; later <= SIDE * SIDE; later++) {
        if (shown->places[(here + later) % (SIDE * SIDE)].is_wrong) {
            shown->hull = hull_at(shown, (here + later) % (SIDE * SIDE));
            return;
        }
    }
}

static void obey(page *shown, keypress key)
{
    const control meaning = meaning_of(key);
    if (meaning <= CONTROL_RIGHT) {
        const tr_box moved =
            tr_shifted(shown->hull, tr_step_shift((tr_action_kind)meaning, shown->step));
        shown->hull = is_near_arena(shown, moved) ? moved : shown->hull;
    } else if (meaning == CONTROL_EARLIER || meaning == CONTROL_LATER) {
        shown->heading =
            tr_reduced(shown->heading + (meaning == CONTROL_EARLIER ? 5 : -5) * TR_DEGREE);
    } else if (meaning == CONTROL_NEXT_TANK) {
        go_to_next_wrong(shown);
    } else if (meaning == CONTROL_ZOOM) {
        shown->zoomed = !shown->zoomed;
    } else if (meaning == CONTROL_HELP) {
        show_help(_("Your code in the lab"), _(help));
    } else if (meaning == CONTROL_CONFIRM && shown->has_grade) {
        show_disagreement((painter){draw_page, shown}, &shown->grade, false);
    }
}

bool ui_own_code_page(const tr_map *map, const tr_tank_plan *plan)
{
    page shown = {map, plan->hull, plan->step, tr_reduced(plan->cannon), .stamp = 0};
    const painter picture = {draw_page, &shown};
    keypress key = {0};
    while (!closes_screen(key)) {
        if (key.code < INPUT_TIMEOUT || refresh_own_code() != shown.stamp) {
            ask_again(&shown);
            complain_of_own_code(picture);
        }
        key = wait_for_key(picture, POLL_MS);
        obey(&shown, key);
    }
    return meaning_of(key) == CONTROL_BACK;
}
