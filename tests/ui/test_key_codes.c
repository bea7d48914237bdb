/* Telling keys from the bytes that terminals send. */
#include <string.h>

#include "support/testing.h"
#include "ui/term/key_codes.h"

/* With a letter after it, which must be left for the next key. */
static decoded_key decode_whole(const char *bytes)
{
    char followed[64] = {0};
    const size_t length = strlen(bytes);
    memcpy(followed, bytes, length + 1);
    followed[length] = 'w';
    const decoded_key key = decode_key(tr_slice_of(followed));
    if (key.length != length) {
        fail_msg("%d of the %d bytes that end in \"%s\" were taken", (int)key.length, (int)length,
                 bytes + 1);
    }
    return key;
}

TEST(each_spelling_of_a_key_gives_that_key)
{
    static const struct {
        key_code code;
        const char *spellings[5];
    } keys[] = {
        {'w', {"w"}},
        {'W', {"W"}},
        {0xE9, {"é"}},
        {0x20AC, {"€"}},
        {0x1F642, {"🙂"}},
        {'0', {"0", "\033Op"}},
        {'9', {"9", "\033Oy"}},
        {'-', {"-", "\033Om"}},
        {'.', {".", "\033On"}},
        {INPUT_TAB, {"\t"}},
        {INPUT_SPACE, {" "}},
        {INPUT_ENTER, {"\r", "\n", "\033OM"}},
        {INPUT_BACKSPACE, {"\b", "\177"}},
        {INPUT_UP, {"\033[A", "\033OA"}},
        {INPUT_DOWN, {"\033[B", "\033OB"}},
        {INPUT_RIGHT, {"\033[C", "\033OC"}},
        {INPUT_LEFT, {"\033[D", "\033OD"}},
        {INPUT_HOME, {"\033[H", "\033OH", "\033[1~", "\033[7~"}},
        {INPUT_END, {"\033[F", "\033OF", "\033[4~", "\033[8~"}},
        {INPUT_DELETE, {"\033[3~"}},
        {INPUT_PAGE_UP, {"\033[5~"}},
        {INPUT_PAGE_DOWN, {"\033[6~"}},
        {INPUT_BACK_TAB, {"\033[Z", "\033\t"}},
        {INPUT_PASTE_BEGINS, {"\033[200~"}},
        {INPUT_PASTE_ENDS, {"\033[201~"}},
    };
    for (int i = 0; i < TR_COUNT_OF(keys); i++) {
        for (const char *const *spelling = keys[i].spellings; *spelling != NULL; spelling++) {
            assert_int_equal(decode_whole(*spelling).code, keys[i].code);
            assert_false(decode_whole(*spelling).shifted);
        }
    }
}

TEST(an_arrow_with_a_modifier_is_still_that_arrow)
{
    static const char *const lefts[] = {"\033[1;2D", "\033[1;3D",  "\033[1;5D", "\033[d",
                                        "\033Od",    "\033\033[D", "\033\033OD"};
    for (int i = 0; i < TR_COUNT_OF(lefts); i++) {
        assert_int_equal(decode_whole(lefts[i]).code, INPUT_LEFT);
        assert_true(decode_whole(lefts[i]).shifted);
    }
}

TEST(a_mouse_report_gives_its_kind_and_its_cell)
{
    static const struct {
        key_code code;
        const char *bytes;
    } reports[] = {
        {INPUT_CLICK, "\033[<0;12;5M"},       {INPUT_CLICK, "\033[M ,%"},
        {INPUT_RELEASE, "\033[<0;12;5m"},     {INPUT_RELEASE, "\033[M#,%"},
        {INPUT_DRAG, "\033[<32;12;5M"},       {INPUT_POINT, "\033[<35;12;5M"},
        {INPUT_RIGHT_CLICK, "\033[<2;12;5M"}, {INPUT_WHEEL_UP, "\033[<64;12;5M"},
        {INPUT_WHEEL_DOWN, "\033[<81;12;5M"},
    };
    for (int i = 0; i < TR_COUNT_OF(reports); i++) {
        const decoded_key key = decode_whole(reports[i].bytes);
        assert_int_equal(key.code, reports[i].code);
        assert_int_equal(key.x, 11);
        assert_int_equal(key.y, 4);
    }
}

TEST(what_is_unknown_is_swallowed_whole)
{
    static const char *const unknown[] = {
        "\033OS",                           /* F4 */
        "\033[15~",                         /* F5 */
        "\033[[A",                          /* F1 on the Linux console */
        "\033[3$",                          /* Shift-Delete in rxvt */
        "\033[M!wd",                        /* the middle button, in the old way */
        "\033[<1;12;5M",                    /* and in the new */
        "\033[<0;0;5M",                     /* a click on no cell */
        "\033[<66;12;5M",                   /* the wheel, sideways */
        "\033[I",                           /* the window has the focus */
        "\033[12;40R",                      /* where the cursor is */
        "\033[?1;2c",                       /* what the terminal is */
        "\033[99999999999999999999999A",    /* more than 64 bits hold */
        "\033]11;rgb:dada/adad/aaaa\a",     /* its background */
        "\033]11;rgb:dada/adad/aaaa\033\\", /* likewise */
        "\033P>|xterm\033\\",               /* its name */
        "\033\033[15~",                     /* Alt-F5 in PuTTY */
        "\033w",                            /* Alt-w */
        "\033é",                            /* Alt-é */
        "\001",
        "\xC2\x9B",
        "\xFF",
        "\xC3",
    };
    for (int i = 0; i < TR_COUNT_OF(unknown); i++) {
        assert_int_equal(decode_whole(unknown[i]).code, INPUT_NONE);
    }
}

TEST(the_start_of_a_key_waits_for_the_rest)
{
    static const char *const keys[] = {"\033[1;5D", "\033OA",           "\033[M wd", "\033[[A",
                                       "\033é",     "\033]0;was\033\\", "🙂"};
    for (int i = 0; i < TR_COUNT_OF(keys); i++) {
        for (size_t length = 1; length < strlen(keys[i]); length++) {
            assert_int_equal(decode_key((tr_slice){keys[i], length}).length, 0);
        }
    }
}

TEST(escape_before_another_special_key_is_escape)
{
    static const char *const pairs[] = {"\033\033\033", "\033\033w", "\033\033[<0;1;1M", "\033\r"};
    for (int i = 0; i < TR_COUNT_OF(pairs); i++) {
        const decoded_key key = decode_key(tr_slice_of(pairs[i]));
        assert_int_equal(key.code, INPUT_ESCAPE);
        assert_int_equal(key.length, 1);
    }
}

TEST(a_sequence_that_is_broken_off_does_not_swallow_the_next)
{
    const decoded_key key = decode_key(tr_slice_of("\033[1;\033[A"));
    assert_int_equal(key.code, INPUT_NONE);
    assert_int_equal(key.length, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spelling_of_a_key_gives_that_key),
        cmocka_unit_test(an_arrow_with_a_modifier_is_still_that_arrow),
        cmocka_unit_test(a_mouse_report_gives_its_kind_and_its_cell),
        cmocka_unit_test(what_is_unknown_is_swallowed_whole),
        cmocka_unit_test(the_start_of_a_key_waits_for_the_rest),
        cmocka_unit_test(escape_before_another_special_key_is_escape),
        cmocka_unit_test(a_sequence_that_is_broken_off_does_not_swallow_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
