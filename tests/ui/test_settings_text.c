/* The settings file's text. */
#include "support/testing.h"
#include "ui/settings/settings_file.h"

static settings read_expecting(const char *file, const char *expected_problems)
{
    settings chosen;
    tr_text problems = {0};
    assert_true(read_settings(tr_slice_of(file), "f", &chosen, &problems));
    assert_string_equal(tr_text_string(&problems), expected_problems);
    tr_text_free(&problems);
    return chosen;
}

static void assert_same_settings(settings a, settings b)
{
    assert_memory_equal(a.values, b.values, sizeof a.values);
    assert_memory_equal(&a.keys, &b.keys, sizeof a.keys);
}

TEST(an_empty_file_is_the_usual_settings)
{
    assert_same_settings(read_expecting("", ""), usual_settings());
}

/* This text is of the first released format. It must keep reading as it does here. */
TEST(version_1_reads_whole)
{
    const settings chosen = read_expecting("tank-royale settings 1\n"
                                           "palette colour-blind    # a comment\n"
                                           "animation fast\n"
                                           "layout azerty\n"
                                           "key undo Backspace\n"
                                           "key 2 fire l\n",
                                           "");
    assert_int_equal(chosen.values[SETTING_PALETTE], PALETTE_COLOUR_BLIND);
    assert_int_equal(chosen.values[SETTING_ANIMATION], ANIMATION_FAST);
    assert_int_equal(keymap_meaning(&chosen.keys, 'z', 0), CONTROL_UP);
    assert_int_equal(keymap_meaning(&chosen.keys, 'a', 0), CONTROL_FIRE);
    assert_int_equal(keymap_meaning(&chosen.keys, INPUT_BACKSPACE, 0), CONTROL_UNDO);
    assert_int_equal(keymap_meaning(&chosen.keys, 'l', 1), CONTROL_FIRE);
    assert_int_equal(keymap_meaning(&chosen.keys, 'a', 1), CONTROL_NONE);
    assert_int_equal(keymap_meaning(&chosen.keys, 'l', 0), CONTROL_NONE);
}

TEST(a_file_saved_on_windows_reads_like_a_clean_one)
{
    assert_same_settings(read_expecting("\xEF\xBB\xBF\r\n Palette\tLIGHT \r\nKEY Fire K", ""),
                         read_expecting("palette light\nkey fire k\n", ""));
}

TEST(a_bad_line_is_named_and_the_rest_still_count)
{
    const settings chosen = read_expecting(
        "animation quick\nkey 1 frie k\nkey fire Enter\nkey up o\nkey down o\n"
        "key 1 fire u\npalette light\n",
        "f:1: 'quick' is not known here; use off, fast, normal or slow\n"
        "f:2: 'frie' is not known here (did you mean fire?); use up, left, down, right, "
        "fire, lob, next-tank or end-turn\n"
        "f:3: 'Enter' cannot be the key for fire; write one character, or a name "
        "such as Tab\n"
        "f:5: o is already the key for up; choose another\n"
        "f:6: u is needed for something else, so it cannot be the key for fire\n");
    assert_int_equal(chosen.values[SETTING_PALETTE], PALETTE_LIGHT);
    assert_int_equal(chosen.keys.shared[CONTROL_UP], 'o');
    assert_int_equal(chosen.keys.shared[CONTROL_DOWN], 's');
    assert_int_equal(chosen.keys.shared[CONTROL_FIRE], 'q');
}

TEST(a_newer_file_is_not_half_read)
{
    settings chosen;
    tr_text problems = {0};
    assert_false(read_settings(tr_slice_of("palette light\ntank-royale settings 2\n"), "f", &chosen,
                               &problems));
    assert_contains(tr_text_string(&problems),
                    "f:2: this file is in version 2 of the format, which is newer");
    assert_same_settings(chosen, usual_settings());
    tr_text_free(&problems);
}

TEST(saving_keeps_every_choice_and_the_users_own_lines)
{
    settings chosen = {{TR_GERMAN, PALETTE_LIGHT, ANIMATION_OFF, false, true, true},
                       keymap_for(KEYS_AZERTY)};
    keymap_bind(&chosen.keys, CONTROL_HELP, ANY_PLAYER, '#');
    keymap_bind(&chosen.keys, CONTROL_UP, 3, INPUT_DOWN);
    tr_text text = {0};
    write_settings(&text, &chosen, tr_slice_of("# mine\npalette dark # why\npalete x\n"));
    assert_contains(tr_text_string(&text), "# mine\n# why\n# skipped: palete x\n");
    assert_same_settings(read_expecting(tr_text_string(&text), ""), chosen);

    tr_text again = {0};
    write_settings(&again, &chosen, tr_text_slice(&text));
    assert_string_equal(tr_text_string(&again), tr_text_string(&text));
    tr_text_free(&again);
    tr_text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_file_is_the_usual_settings),
        cmocka_unit_test(version_1_reads_whole),
        cmocka_unit_test(a_file_saved_on_windows_reads_like_a_clean_one),
        cmocka_unit_test(a_bad_line_is_named_and_the_rest_still_count),
        cmocka_unit_test(a_newer_file_is_not_half_read),
        cmocka_unit_test(saving_keeps_every_choice_and_the_users_own_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
