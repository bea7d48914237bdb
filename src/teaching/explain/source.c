/*
 * Finding a function in the source. This relies on the project's layout of code: a function's name
 * is on a line that is not indented, and each of its two braces has a line to itself.
 */
#include "teaching/explain/source.h"

#include <string.h>

#include "base/embedded.h"

/*
 * Teachers' lessons name functions, so a name that a release has had must keep working. Each row is
 * a function, and the released ones whose jobs it does.
 */
static const struct {
    const char *function, *former_names;
} successors[] = {
    {"drive", "step"},
    {"tr_apply", "act"},
    {"tr_step_obstacle", "tr_step_obstacle_and_box is_enemy"},
    {"tr_exact_step", "tr_corners_then_sweep tr_move_box"},
    {"four_corners", "tr_point_inside tr_point_outside tr_pick_corner"},
    {"sweep_test", "tr_box_overlaps"},

    {"tr_textbook_step", "tr_corners_only tr_pick_real_corner"},
    {"tr_obstacle_at", "tr_textbook_point tr_real_point_inside tr_real_point_outside"},
    {"ray_step", "tr_ray_step"},
    {"tr_cast_in_steps", "tr_step_along_ray"},

    {"tr_fire", "shoot exact_shot nearest_hit"},
    {"tr_cast", "tr_quick_cast plain_cast"},
    {"tr_cast_at_every_wall", "tr_try_wall try_every_wall"},
    {"slab", "tr_slab"},
    {"tr_slab_test", "tr_cross_solid prepare edge_of entry_into exit_from"},
    {"touch_or_miss", "tr_runs_along_face"},
    {"keep_if_nearer", "comes_first mask_of pick"},
    {"begin_walk", "tr_begin_axis"},
    {"tr_cast_through_grid", "walk_on walk_among_walls walk_among_tiles"},
    {"note_slab", "tr_note_slab"},
    {"tr_trace_add", "tr_trace_called_from"},

    {"pixels_at", "squares_at specks_at"},
    {"in_pixel", "solid"},
    {"in_either", "either"},
    {"tr_seam_at", "tr_may_be_first_seam first_seam_of compare_touches lies_left"},
    {"tr_sides_at", "sides_at tr_squares_beside make_seam_table tr_fill_sides_table "
                    "tr_look_up_sides compare_rows progress first_row free_row_from claim_rows"},

    {"build_index", "tr_build_index find_tiles fills_its_cells"},
    {"file_walls", "list_walls"},
    {"tr_list_walls", "tr_shortlist_walls region_of_step region_of_point"},
    {"tr_as_on_map", "tr_number_as_on_map"},
    {"tr_as_on_map_with_box", "tr_meet"},
    {"lower_numbered", "earlier_wall"},

    {"tr_squares_in_burst", "tr_visit_squares_in_burst make_close_up"},
    {"is_shielded", "direction_of in_shelter"},
    {"try_run", "try_square"},
    {"tr_strike_square", "tr_damage_square"},
    {"tr_strike_in_burst", "tr_damage_in_burst"},
    {"strike", "report_blow tr_strikes_of tr_strikes_since"},
    {"tr_strike_walls", "deal add_blow pack unpack"},
    {"keep_damage", "keep_older"},
    {"count_strikes", "seek catch_up"},
    {"square_hash", "square_term blow_term"},
    {"tr_put_square", "put insert with_room note_square"},
    {"tr_squares_of", "list_of"},
    {"tr_struck_squares", "tr_squares_after"},
    {"tr_standing_walls", "tr_walls_after standing_walls find_kept"},
    {"is_repeated_wall", "tr_is_repeated_wall"},

    {"tr_find_reachable", "tr_find_all_reachable share_search find_partner walk_again"},
    {"tr_box_at", "hull_at"},
    {"tr_can_step", "can_step tested_step box_around_walls"},
    {"tr_next_step", "end_of_step"},
    {"tr_add_place", "add_place"},
    {"can_hit", "is_in_plain_view"},
    {"is_useful", "tr_crate_is_useful"},
    {"make_room", "grow"},
    {"count_survivors", "tr_count_survivors"},
    {"pass_turn", "tr_pass_turn"},
};

static const char *successor_of(const char *former)
{
    for (int row = 0; row < TR_COUNT_OF(successors); row++) {
        for (tr_slice names = tr_slice_of(successors[row].former_names); names.length > 0;) {
            if (tr_is_word(tr_take_word(&names), former)) {
                return successors[row].function;
            }
        }
    }
    return NULL;
}

static const char *start_of_line(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n') {
        at--;
    }
    return at;
}

/* The start of the line on which `text` defines `function`, or NULL. */
static const char *find_definition(const char *text, const char *function)
{
    const size_t length = strlen(function);
    for (const char *at = strstr(text, function); at != NULL; at = strstr(at + 1, function)) {
        const char *line = start_of_line(text, at);
        const bool is_whole_name = at > line && strchr(" *", at[-1]) != NULL && at[length] == '(';
        const bool has_body = at[strcspn(at, ";{")] == '{';
        if (is_whole_name && has_body && line[0] >= 'a' && line[0] <= 'z') {
            return line;
        }
    }
    return NULL;
}

/* The functions from `first` to `last`, with the comment above them. */
static tr_slice functions_at(const char *text, const char *first, const char *last)
{
    const char *closing = strstr(last, "\n}");
    const char *end = closing != NULL ? closing + 2 : last + strlen(last);
    while (first - text >= 2 && first[-2] != '\n') {
        first = start_of_line(text, first - 1);
    }
    return (tr_slice){first, (size_t)(end - first)};
}

tr_source tr_source_of(const char *function)
{
    for (const tr_embedded *file = tr_embedded_sources; file->name != NULL; file++) {
        const char *text = file->text.start;
        const char *definition = find_definition(text, function);
        if (definition == NULL) {
            continue;
        }
        /* The slab test's sums, which the inspector shows, are in the function before it. */
        const char *first =
            strcmp(function, "tr_slab_test") == 0 ? find_definition(text, "slab") : definition;
        const bool is_plain = strstr(file->name, "/plain/") != NULL;
        tr_source source = {file->name, 1,
                            is_plain ? file->text : functions_at(text, first, definition)};
        for (const char *at = text; at < source.text.start; at++) {
            source.line += *at == '\n';
        }
        return source;
    }
    const char *successor = successor_of(function);
    return successor != NULL ? tr_source_of(successor) : (tr_source){0};
}
