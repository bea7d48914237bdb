/* What `v` shows in the inspector, and what a lesson's `write ... like NAME` shows. */
#include "support/testing.h"
#include "system/os/files.h"
#include "teaching/explain/source.h"
#include "teaching/lessons/lesson.h"
#include "teaching/lessons/write_task.h"

/* What a lesson that says `like name` shows to a student who has passed. End with tr_text_free. */
static tr_text shown_for(tr_slice name)
{
    tr_text file = {0};
    tr_text_add(&file, "tank-royale lesson 2\ntitle T\npage P\nwrite ray_box like ");
    tr_text_add_slice(&file, name);
    tr_text_add(&file, "\nsay S\n");
    tr_error error;
    tr_lesson *lesson = tr_read_lesson(tr_text_slice(&file), &error);
    if (lesson == NULL) {
        fail_msg("%s", error.message);
        return file;
    }
    const tr_task *task = &lesson->pages[0].task;
    if (!tr_check_write_task(task, &error)) {
        fail_msg("%s; give it a successor in source.c", error.message);
    }
    tr_text shown = {0};
    tr_add_our_function(&shown, task);
    tr_lesson_free(lesson);
    tr_text_free(&file);
    return shown;
}

TEST(a_lesson_may_name_any_function_that_a_release_could_show)
{
    tr_text names = {0};
    tr_error error;
    assert_true(
        read_file(TR_SOURCE_DIR "/tests/explain/released_functions.txt", 1 << 20, &names, &error));
    int count = 0;
    for (tr_slice rest = tr_text_slice(&names); rest.length > 0;) {
        for (tr_slice line = tr_take_until(&rest, '\n'); line.length > 0; count++) {
            tr_text shown = shown_for(tr_take_word(&line));
            assert_contains(tr_text_string(&shown), "\n\t{\n");
            tr_text_free(&shown);
        }
    }
    assert_int_equal(count, 415);
    tr_text_free(&names);
}

TEST(a_name_shows_the_code_that_does_its_job)
{
    static const struct {
        const char *name, *code;
    } rows[] = {
        {"tr_point_inside", "wall.x0 < x && x < wall.x1"},
        {"tr_box_overlaps", "swept.x0 < wall.x1 && wall.x0 < swept.x1"},
        {"tr_corners_only", "tr_obstacle_at(arena, corners[i], trace)"},
        {"tr_ray_step", "{sin(radians), cos(radians)}"},
        {"tr_step_along_ray", "point.x += step.x;"},
        {"hull_at", "tr_box_at(tr_point lower_left"},
        {"tr_slab", "low < start && start < high"},
        {"tr_slab_test", "(low - start) * inverse"},
        {"tr_slab_test", "if (enter < exit)"},
    };
    for (int row = 0; row < TR_COUNT_OF(rows); row++) {
        tr_text shown = shown_for(tr_slice_of(rows[row].name));
        assert_contains(tr_text_string(&shown), rows[row].code);
        tr_text_free(&shown);
    }
    assert_null(tr_source_of("teleport").file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_may_name_any_function_that_a_release_could_show),
        cmocka_unit_test(a_name_shows_the_code_that_does_its_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
