/* One list of marks, drawn in characters and as SVG. */
#include "core/formats/map_text.h"
#include "support/testing.h"
#include "teaching/explain/picture.h"
#include "teaching/explain/svg.h"

TEST(sorting_goes_by_kind_and_keeps_the_order_within_one)
{
    tr_marks marks = {0};
    for (int i = 0; i < 40; i++) {
        tr_mark_point(&marks, i % 2 == 0 ? TR_MARK_POINT : TR_MARK_SAMPLE, (tr_real_point){i, 0});
    }
    tr_sort_marks(&marks);
    assert_int_equal(marks.count, 40);
    for (int i = 0; i < 40; i++) {
        assert_int_equal(marks.items[i].kind, i < 20 ? TR_MARK_SAMPLE : TR_MARK_POINT);
        assert_near(marks.items[i].at.x0, i < 20 ? 2 * i + 1 : 2 * (i - 20), 0);
    }
    tr_marks_free(&marks);
}

TEST(a_long_label_is_cut_between_characters)
{
    tr_marks marks = {0};
    tr_mark_point(&marks, TR_MARK_POINT, (tr_real_point){0, 0});
    tr_label_mark(&marks, "ääääääääää");
    assert_string_equal(marks.items[0].label, "äääääää");
    tr_marks_free(&marks);
}

TEST(what_is_off_a_graph_is_left_out)
{
    const tr_picture_grid grid = {.columns = 5, .rows = 2, .row_height = 1, .is_graph = true};
    char cells[] = "          ";
    tr_marks marks = {0};
    tr_mark_line(&marks, TR_MARK_PATH, (tr_real_point){-9, 1}, (tr_real_point){9, 1});
    tr_mark_box(&marks, TR_MARK_MOVING, (tr_real_box){1.5, -1e300, 1e300, 0});
    tr_mark_point(&marks, TR_MARK_POINT, (tr_real_point){0.5, 0});
    tr_mark_point(&marks, TR_MARK_POINT, (tr_real_point){-1, 0});
    tr_paint_marks(&grid, &marks, cells);
    assert_string_equal(cells, " @ ==.....");
    tr_marks_free(&marks);
}

TEST(characters_and_svg_show_the_same_scene_and_label)
{
    tr_map map;
    tr_error error;
    assert_true(tr_read_map(tr_slice_of("#####\n#1.2#\n#...#\n#####\n"), &map, &error));
    tr_marks more = {0};
    tr_mark_point(&more, TR_MARK_POINT, (tr_real_point){1.25, 1.5});
    tr_label_mark(&more, "a<b");
    const tr_drawing drawing = {.scene.map = &map, .more = &more};

    tr_text text = {0};
    tr_write_picture(&text, &drawing);
    assert_contains(tr_text_string(&text), "|##. . . ##|\n|##a<b . ##|\n|##########|\n");
    tr_text_clear(&text);
    tr_write_svg(&text, &drawing, 500, tr_slice_of("title"), tr_slice_of(""));
    assert_contains(tr_text_string(&text), "<circle cx=\"125\" cy=\"250\"");
    assert_contains(tr_text_string(&text), ">a&#60;b</text>");
    tr_text_free(&text);
    tr_marks_free(&more);
    tr_map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sorting_goes_by_kind_and_keeps_the_order_within_one),
        cmocka_unit_test(a_long_label_is_cut_between_characters),
        cmocka_unit_test(what_is_off_a_graph_is_left_out),
        cmocka_unit_test(characters_and_svg_show_the_same_scene_and_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
