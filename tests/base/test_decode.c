/* Encodings and line ends. */
#include "base/utf8.h"
#include "support/testing.h"

#define BYTES(literal) ((tr_slice){literal, sizeof(literal) - 1})

static void assert_decodes(tr_slice bytes, const char *expected)
{
    tr_text text = {0};
    tr_error error;
    assert_true(tr_decode_text(bytes, &text, &error));
    assert_string_equal(tr_text_string(&text), expected);
    tr_text_free(&text);
}

TEST(every_line_end_becomes_one_newline)
{
    assert_decodes(BYTES("a\r\nb\rc\nd\r\r\ne\r\rf\r"), "a\nb\nc\nd\ne\n\nf\n");
    assert_decodes(BYTES(""), "");
}

TEST(invisible_marks_go)
{
    assert_decodes(BYTES("\xEF\xBB\xBFup\xE2\x80\x8B\n\x1A"), "up\n");
    assert_decodes(BYTES("x\xC2\xA0y\xE2\x80\xAFz\xA0"), "x y z ");
}

TEST(utf16_reads_in_either_order_with_or_without_a_mark)
{
    assert_decodes(BYTES("\xFF\xFEx\0\r\0\n\0\xE9\0"), "x\n\xC3\xA9");
    assert_decodes(BYTES("\xFE\xFF\0x\0\r\0\n\0\xE9"), "x\n\xC3\xA9");
    assert_decodes(BYTES("x\0y\0"), "xy");
    assert_decodes(BYTES("\0x\0y"), "xy");
    assert_decodes(BYTES("\xFF\xFE\x3D\xD8\xA5\xDC"), "\xF0\x9F\x92\xA5");
}

TEST(broken_utf16_is_marked)
{
    assert_decodes(BYTES("\xFF\xFE\x3D\xD8x\0y"), "\xEF\xBF\xBDx\xEF\xBF\xBD");
}

TEST(a_stray_byte_is_latin_1)
{
    assert_decodes(BYTES("Caf\xE9 \xC3\xA9"), "Caf\xC3\xA9 \xC3\xA9");
}

TEST(a_binary_file_is_refused)
{
    const tr_slice files[] = {BYTES("\x89PNG\r\n\x1A\n\0\0\0\r"), BYTES("\0\0\0\0"),
                              BYTES("size\0")};
    for (int i = 0; i < TR_COUNT_OF(files); i++) {
        tr_text text = {0};
        tr_error error;
        assert_false(tr_decode_text(files[i], &text, &error));
        assert_contains(error.message, "binary");
        tr_text_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_becomes_one_newline),
        cmocka_unit_test(invisible_marks_go),
        cmocka_unit_test(utf16_reads_in_either_order_with_or_without_a_mark),
        cmocka_unit_test(broken_utf16_is_marked),
        cmocka_unit_test(a_stray_byte_is_latin_1),
        cmocka_unit_test(a_binary_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
