/* Reading and writing whole files, and finding maps among them. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/formats/map_text.h"
#include "support/program.h"
#include "support/testing.h"
#include "system/os/files.h"
#include "system/store/map_files.h"

static void assert_unreadable(const char *path, size_t limit, const char *cause)
{
    tr_text bytes = {0};
    tr_error error;
    assert_false(read_file(path, limit, &bytes, &error));
    assert_contains(error.message, cause);
    tr_text_free(&bytes);
}

static void assert_loads(const char *name, const char *expected_name)
{
    tr_map map;
    tr_error error;
    assert_true(load_map(name, 5, &map, &error));
    assert_string_equal(map.name, expected_name);
    tr_map_free(&map);
}

static void assert_not_loaded(const char *name, const char *cause)
{
    tr_map map;
    tr_error error;
    assert_false(load_map(name, 0, &map, &error));
    assert_contains(error.message, cause);
}

TEST(a_map_may_be_as_large_as_the_limit_and_no_larger)
{
    tr_text text = {0};
    tr_text_printf(&text, "%-*s", TR_MAX_MAP_BYTES, "1.2");
    assert_loads(write_scratch_bytes("full", tr_text_slice(&text)), "full");
    tr_text_add(&text, " ");
    assert_not_loaded(write_scratch_bytes("over", tr_text_slice(&text)), "limit is 4 MiB");
    tr_text_free(&text);
}

TEST(what_is_not_a_file_is_refused)
{
    assert_unreadable(enter_scratch_folder(), 1024, "this is a folder");
    assert_unreadable("missing", 1024, "No such file");
    assert_unreadable("/dev/zero", 1024, "limit is 1 KiB");
}

TEST(a_pipe_is_read_if_it_ends_and_refused_if_it_does_not)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    tr_text path = {0};
    tr_text_printf(&path, "/dev/fd/%d", ends[0]);
    assert_unreadable(tr_text_string(&path), 1024, "did not end");
    assert_int_equal(write(ends[1], "1.2", 3), 3);
    close(ends[1]);
    tr_text bytes = {0};
    tr_error error;
    assert_true(read_file(tr_text_string(&path), 1024, &bytes, &error));
    assert_string_equal(tr_text_string(&bytes), "1.2");
    close(ends[0]);
    tr_text_free(&bytes);
    tr_text_free(&path);
}

TEST(a_file_is_replaced_only_when_that_is_asked_for)
{
    enter_scratch_folder();
    tr_error error;
    assert_true(make_folders("deep/er", &error));
    assert_true(write_file("deep/er/file", tr_slice_of("one"), KEEP_EXISTING, &error));
    assert_false(write_file("deep/er/file", tr_slice_of("two"), KEEP_EXISTING, &error));
    assert_contains(error.message, "already exists");
    assert_string_equal(read_scratch_file("deep/er/file"), "one");
    assert_true(write_file("deep/er/file", tr_slice_of("three"), REPLACE_EXISTING, &error));
    assert_string_equal(read_scratch_file("deep/er/file"), "three");
    assert_false(make_folders("deep/er/file/below", &error));
    assert_false(write_file("deep", tr_slice_of("four"), REPLACE_EXISTING, &error));
    assert_false(write_file("nowhere/file", tr_slice_of("five"), REPLACE_EXISTING, &error));

    /* No draft is left behind, or the folder could not be removed. */
    assert_int_equal(unlink("deep/er/file"), 0);
    assert_int_equal(rmdir("deep/er"), 0);
}

TEST(replacing_keeps_a_link_and_the_permissions)
{
    assert_int_equal(chmod(write_scratch_file("target", "old"), 0600), 0);
    assert_int_equal(symlink("target", "link"), 0);
    tr_error error;
    assert_true(write_file("link", tr_slice_of("new"), REPLACE_EXISTING, &error));
    assert_string_equal(read_scratch_file("target"), "new");
    struct stat status;
    assert_int_equal(stat("target", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(the_users_folders_follow_xdg)
{
    enter_scratch_folder();
    setenv("XDG_STATE_HOME", "/elsewhere", 1);
    setenv("XDG_CONFIG_HOME", "relative", 1);
    char *state = user_path(STATE_FOLDER, "game");
    char *config = user_path(CONFIG_FOLDER, NULL);
    assert_string_equal(state, "/elsewhere/tank-royale/game");
    assert_contains(config, "/.config/tank-royale");
    free(state);
    free(config);
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_CONFIG_HOME");
}

TEST(maps_are_found_by_name_or_by_path)
{
    write_scratch_file(".local/share/tank-royale/maps/zoo.txt", "1.A.2\n");
    write_scratch_file(".local/share/tank-royale/maps/attic.map", "// name The attic\n1.A.2\n");
    write_scratch_file(".local/share/tank-royale/maps/attic.map~", "");
    write_scratch_file(".local/share/tank-royale/maps/old/cellar.map", "");
    write_scratch_file("classic", "// name Mine\n1.A.2\n");
    assert_loads("Classic", "Classic");
    assert_loads("./classic", "Mine");
    assert_loads("random", "Random 5");
    assert_loads("attic", "The attic");
    assert_loads("zoo.txt", "zoo");
    assert_loads(write_scratch_file("new\nline.map", "1.2\n"), "new\\x0aline");
    assert_not_loaded("clasic", "(did you mean classic?)");
    assert_not_loaded("atic.map", "(did you mean attic?)");
    assert_not_loaded("qqqqqqq", "no such map or file;");

    name_list list = list_maps();
    assert_string_equal(list.names[0], CLASSIC_MAP);
    assert_int_equal(list.count - first_own_map(&list), 2);
    assert_loads(list.names[first_own_map(&list)], "The attic");
    assert_loads(list.names[first_own_map(&list) + 1], "zoo");
    name_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_may_be_as_large_as_the_limit_and_no_larger),
        cmocka_unit_test(what_is_not_a_file_is_refused),
        cmocka_unit_test(a_pipe_is_read_if_it_ends_and_refused_if_it_does_not),
        cmocka_unit_test(a_file_is_replaced_only_when_that_is_asked_for),
        cmocka_unit_test(replacing_keeps_a_link_and_the_permissions),
        cmocka_unit_test(the_users_folders_follow_xdg),
        cmocka_unit_test(maps_are_found_by_name_or_by_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
