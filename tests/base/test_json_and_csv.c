/* Reading and writing JSON, and writing CSV. */
#include <string.h>

#include "base/escape.h"
#include "base/json.h"
#include "base/json_writer.h"
#include "support/testing.h"

static tr_json json(const char *text)
{
    return tr_read_json(tr_slice_of(text));
}

TEST(members_and_items_are_found)
{
    const tr_json whole = json(" {\"a\": {\"b\": \"]\"}, \"b\" : [1.5e1, -2, [], true] } ");
    assert_true(tr_json_is(tr_json_member(tr_json_member(whole, "a"), "b"), "]"));
    assert_int_equal(tr_json_member(whole, "c").kind, TR_JSON_ABSENT);
    tr_json items = tr_json_member(whole, "b");
    assert_near(tr_json_number(tr_json_take(&items), 0), 15, 0);
    assert_near(tr_json_number(tr_json_take(&items), 0), -2, 0);
    tr_json empty = tr_json_take(&items);
    assert_int_equal(tr_json_take(&empty).kind, TR_JSON_ABSENT);
    assert_int_equal(tr_json_take(&items).kind, TR_JSON_TRUE);
    assert_int_equal(tr_json_take(&items).kind, TR_JSON_ABSENT);
    assert_near(tr_json_number(whole, 7), 7, 0);
}

TEST(what_is_not_json_is_absent)
{
    const char *const bad[] = {"",        "[1,]",      "{\"a\"}",  "01",  "1.",
                               "-",       "[1 2]",     "nul",      "\"",  "{1:2}",
                               "\"\\x\"", "\"\\u12\"", "\"a\nb\"", "1 1", "NaN"};
    for (int i = 0; i < TR_COUNT_OF(bad); i++) {
        assert_int_equal(json(bad[i]).kind, TR_JSON_ABSENT);
    }
    for (size_t depth = TR_JSON_MAX_DEPTH; depth <= TR_JSON_MAX_DEPTH + 1; depth++) {
        char deep[2 * TR_JSON_MAX_DEPTH + 3] = {0};
        memset(deep, '[', depth);
        memset(deep + depth, ']', depth);
        assert_int_equal(json(deep).kind == TR_JSON_ARRAY, depth == TR_JSON_MAX_DEPTH);
    }
}

TEST(escapes_are_read)
{
    tr_text text = {0};
    tr_json_add_string(&text,
                       json("\"a\\n\\\\\\\"\\u00F1\\u20ac\\ud83d\\ude00\\ud83d.\\u0000\\\\\""));
    assert_string_equal(tr_text_string(&text),
                        "a\n\\\"ñ€\xf0\x9f\x98\x80\xef\xbf\xbd.\xef\xbf\xbd\\");
    tr_text_free(&text);
}

TEST(the_writer_puts_in_commas_quotes_and_escapes)
{
    tr_text text = {0};
    tr_json_begin_object(&text, NULL);
    tr_json_put_string(&text, "a\"", "[{\n");
    tr_json_put_string(&text, "none", NULL);
    tr_json_begin_array(&text, "list");
    tr_json_put_written(&text, NULL, tr_slice_of(""));
    tr_json_put_int(&text, NULL, INT64_MIN);
    tr_json_put_decimal(&text, NULL, 550, 3);
    tr_json_begin_object(&text, NULL);
    tr_json_end_object(&text);
    tr_json_put_written(&text, NULL, tr_slice_of("1,2"));
    tr_json_end_array(&text);
    tr_json_put_bool(&text, "b", false);
    tr_json_end_object(&text);
    tr_text_add(&text, "\n");
    tr_json_put_bool(&text, NULL, true);
    assert_string_equal(tr_text_string(&text),
                        "{\"a\\\"\":\"[{\\u000a\",\"none\":null,"
                        "\"list\":[-9223372036854775808,0.55,{},1,2],\"b\":false}\ntrue");
    tr_text_free(&text);
}

TEST(a_field_stays_text)
{
    const char *const pairs[][2] = {
        {"ana", "ana"},        {"", ""},
        {"=1+1", "\"'=1+1\""}, {" @x", "\"' @x\""},
        {"-2", "\"'-2\""},     {"a,\"b\"", "\"a,\"\"b\"\"\""},
        {"a;=b", "\"a;=b\""},  {"\t=1\n", "\\x09=1\\x0a"},
    };
    for (int i = 0; i < TR_COUNT_OF(pairs); i++) {
        tr_text text = {0};
        tr_text_add_csv(&text, tr_slice_of(pairs[i][0]));
        assert_string_equal(tr_text_string(&text), pairs[i][1]);
        tr_text_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(members_and_items_are_found),
        cmocka_unit_test(what_is_not_json_is_absent),
        cmocka_unit_test(escapes_are_read),
        cmocka_unit_test(the_writer_puts_in_commas_quotes_and_escapes),
        cmocka_unit_test(a_field_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
