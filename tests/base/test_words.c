/* Cutting text into words, guessing at misspelt ones, and showing a user's text safely. */
#include <string.h>

#include "base/escape.h"
#include "support/testing.h"

TEST(words_are_parted_by_spaces_and_tabs)
{
    tr_slice rest = tr_slice_of(" \tFire\t -45 ");
    assert_true(tr_is_word(tr_take_word(&rest), "fire"));
    assert_true(tr_is_word(tr_take_word(&rest), "-45"));
    assert_int_equal(tr_take_word(&rest).length, 0);
    assert_false(tr_is_word(tr_slice_of("fir"), "fire"));
    assert_false(tr_is_word(tr_slice_of("fired"), "fire"));
}

TEST(a_separator_is_taken_with_what_precedes_it)
{
    tr_slice rest = tr_slice_of("a==b");
    assert_true(tr_is_word(tr_take_until(&rest, '='), "a"));
    assert_true(tr_is_word(tr_take_until(&rest, '='), ""));
    assert_true(tr_is_word(tr_take_until(&rest, '='), "b"));
    assert_int_equal(rest.length, 0);
}

TEST(a_misspelling_finds_its_word_and_nonsense_finds_none)
{
    static const char *const words[] = {"wall", "tank", "description"};
    assert_int_equal(tr_nearest_word(tr_slice_of("wlal"), words, 3), 0);
    assert_int_equal(tr_nearest_word(tr_slice_of("TANKS"), words, 3), 1);
    assert_int_equal(tr_nearest_word(tr_slice_of("discripton"), words, 3), 2);
    assert_int_equal(tr_nearest_word(tr_slice_of("zebra"), words, 3), -1);
    assert_int_equal(tr_nearest_word(tr_slice_of("bank"), words, 3), 1);
    assert_int_equal(tr_nearest_word(tr_slice_of("back"), words, 3), -1);
}

TEST(what_would_command_a_terminal_is_spelt_out)
{
    const tr_slice raw = tr_slice_of("\x1b[2J \xC3\xA9 \xC2\x9B \xFF \"\\");
    tr_text text = {0};
    tr_text_add_printable(&text, raw);
    assert_string_equal(tr_text_string(&text), "\\x1b[2J \xC3\xA9 \\u009b \\xff \"\\");
    tr_text_clear(&text);
    tr_text_add_json(&text, raw);
    assert_string_equal(tr_text_string(&text), "\"\\u001b[2J \xC3\xA9 \\u009b \\ufffd \\\"\\\\\"");
    tr_text_free(&text);
}

TEST(overlong_surrogate_and_unfinished_sequences_are_not_utf8)
{
    static const char *const texts[] = {"\xC0\xAF", "\xED\xA0\x80", "\xE2\x88", "\xF4\x90\x80\x80"};
    for (int i = 0; i < TR_COUNT_OF(texts); i++) {
        tr_slice rest = tr_slice_of(texts[i]);
        assert_int_equal(tr_take_character(&rest), TR_NOT_UTF8);
        assert_int_equal(rest.length, strlen(texts[i]) - 1);
    }
}

TEST(a_long_excerpt_is_cut_short)
{
    tr_text text = {0};
    tr_text_printf(&text, "%01000d", 7);
    assert_int_equal(text.length, 1000);
    assert_contains(tr_excerpt(tr_text_slice(&text)).text, "000...");
    tr_text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_are_parted_by_spaces_and_tabs),
        cmocka_unit_test(a_separator_is_taken_with_what_precedes_it),
        cmocka_unit_test(a_misspelling_finds_its_word_and_nonsense_finds_none),
        cmocka_unit_test(what_would_command_a_terminal_is_spelt_out),
        cmocka_unit_test(overlong_surrogate_and_unfinished_sequences_are_not_utf8),
        cmocka_unit_test(a_long_excerpt_is_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
