/* The keyword reader, on a small format of its own. */
#include "base/keywords.h"
#include "support/testing.h"

typedef struct {
    tr_text title, notes;
} document;

static bool read_text(tr_keyword_reader *reader, void *text)
{
    tr_text_add_slice(text, reader->values);
    return !tr_holds(reader->values, '!') || TR_FAIL(reader->error, 0, "too loud");
}

static const tr_keyword rows[] = {
    {"title", read_text, TR_ONCE | TR_REQUIRED | TR_NEEDS_VALUE, offsetof(document, title)},
    {"note", read_text, TR_FREE_TEXT, offsetof(document, notes)},
};

/* What was read, or else the error. */
static void assert_gives(const char *text, tr_comment_style comments, const char *expected)
{
    document found = {0};
    tr_error error;
    tr_keyword_table table = {.rows = rows, .count = TR_COUNT_OF(rows), .target = &found};
    tr_keyword_reader reader = {
        .unread = tr_slice_of(text), .comments = comments, .table = &table, .error = &error};
    tr_text result = {0};
    if (!tr_read_keyword_lines(&reader)) {
        tr_text_printf(&result, "%d: %s", (int)error.line, error.message);
    } else if (tr_missing_keyword(&table) != NULL) {
        tr_text_printf(&result, "no %s", tr_missing_keyword(&table));
    } else {
        tr_text_printf(&result, "%s|%s", tr_text_string(&found.title),
                       tr_text_string(&found.notes));
    }
    assert_string_equal(tr_text_string(&result), expected);
    tr_text_free(&result);
    tr_text_free(&found.title);
    tr_text_free(&found.notes);
}

TEST(comments_follow_the_format_and_the_row)
{
    const char *text = " # first\n\n\tTITLE a \\# b # c\nnote #1\nnote\t#2";
    assert_gives(text, TR_HASH_ANYWHERE, " a \\| #1\t#2");
    assert_gives(text, TR_HASH_UNLESS_ESCAPED, " a \\# b| #1\t#2");
    assert_gives(text, TR_HASH_AT_LINE_START, " a \\# b # c| #1\t#2");
}

TEST(each_error_has_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"\ntitel a",
         "2: 'titel' is not a keyword (did you mean title?); begin each line with title or note"},
        {"\033c", "1: '\\x1bc' is not a keyword; begin each line with title or note"},
        {"title a\n\ntitle b", "3: 'title' was already given on line 1; keep one"},
        {"title # none", "1: 'title' needs something after it"},
        {"title a\nnote b!", "2: too loud"},
        {"note a", "no title"},
    };
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        assert_gives(cases[i][0], TR_HASH_ANYWHERE, cases[i][1]);
    }
}

TEST(a_wrong_choice_lists_the_right_ones_and_changes_nothing)
{
    static const char *const words[] = {"off", "fast", "slow"};
    tr_error error;
    int choice = 0;
    assert_true(tr_read_choice(tr_slice_of("Slow"), words, 3, &choice, &error));
    assert_false(tr_read_choice(tr_slice_of("fsat"), words, 3, &choice, &error));
    assert_string_equal(error.message,
                        "'fsat' is not known here (did you mean fast?); use off, fast or slow");
    assert_int_equal(choice, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_follow_the_format_and_the_row),
        cmocka_unit_test(each_error_has_its_line_and_cause),
        cmocka_unit_test(a_wrong_choice_lists_the_right_ones_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
