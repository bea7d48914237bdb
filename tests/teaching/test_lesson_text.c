/* Reading lessons, as teachers save them and as they get them wrong. */
#include <stdlib.h>

#include "support/testing.h"
#include "teaching/lessons/lesson.h"
#include "teaching/lessons/probe_text.h"

/* Seven lines. */
#define OPENING                                                                                    \
    "tank-royale lesson 1\ntitle T\npage One\nscene\ntank 1 0.1 0.1\ntank 2 0.8 0.8\nend scene\n"

static tr_lesson *read_lesson(const char *text)
{
    tr_error error;
    tr_lesson *lesson = tr_read_lesson(tr_slice_of(text), &error);
    if (lesson == NULL) {
        fail_msg("line %d: %s", (int)error.line, error.message);
        abort(); /* never reached, but a static analyser cannot know that */
    }
    return lesson;
}

static void assert_refused(const char *text, int32_t line, const char *part)
{
    tr_error error;
    assert_null(tr_read_lesson(tr_slice_of(text), &error));
    assert_contains(error.message, part);
    assert_int_equal(error.line, line);
}

TEST(lines_join_into_paragraphs_and_pages_inherit)
{
    tr_lesson *lesson = read_lesson(OPENING "physics textbook\nsay a\nsay b\n\nsay c\nshow x  y\n"
                                            "say d\nask e\npredict dx of fire -30 within 0.1\n"
                                            "then f\nshow g\npage Two\nask h\n"
                                            "achieve not moves by step\n");
    const tr_lesson_page *page = lesson->pages;
    assert_string_equal(tr_text_string(&page->passages[TR_PASSAGE_TEXT]), "a b\nc\n\tx  y\nd");
    assert_string_equal(tr_text_string(&page->passages[TR_PASSAGE_AFTERWORD]), "f\n\tg");
    assert_int_equal(page->task.fact, TR_FACT_DX);
    assert_int_equal(page->task.probe.action.angle, -3000);
    assert_int_equal(page->task.tolerance, 100);
    assert_int_equal(page[1].scene, 0);
    assert_int_equal(page[1].physics, TR_TEXTBOOK);
    assert_int_equal(page[1].task.probe.means, TR_BY_STEP);
    assert_true(page[1].task.wanted == 0);
    tr_lesson_free(lesson);
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one)
{
    tr_lesson *lesson = read_lesson(
        "\xEF\xBB\xBF\r\n# Week 3\r\nTank-Royale Lesson 1 \r\nTITLE\tCaf\xE9 \x1b[2J\r\n"
        "Page One\r\n\tScene\r\n\t\ttank 1 0,1 .1\r\n\t\ttank 2 0.8 0.8\r\n\tEnd  Scene\r\n"
        "\tAsk Is it #1?\r\n\tPredict\xC2\xA0Inside OF point (0.5, 0.25)");
    assert_string_equal(tr_text_string(&lesson->title), "Caf\xC3\xA9 \\x1b[2J");
    assert_string_equal(tr_text_string(&lesson->pages[0].passages[TR_PASSAGE_QUESTION]),
                        "Is it #1?");
    assert_int_equal(lesson->pages[0].task.probe.point.y, 250);
    tr_lesson_free(lesson);
}

TEST(a_point_may_be_typed_in_any_usual_way)
{
    static const char *const spellings[] = {"0.5 0.25",       "0.5,0.25",  "0.5, 0.25",
                                            "(0.5, 0.25)",    " .5  .25 ", "0,5 0,25",
                                            "( 0.5 , 0.25 )", "1/2 1/4",   "(1 - 1/2, 0.2 + 0.05)"};
    tr_probe probe;
    tr_error error;
    for (int i = 0; i < TR_COUNT_OF(spellings); i++) {
        assert_true(tr_read_probe_by(TR_BY_POINT, tr_slice_of(spellings[i]), &probe, &error));
        assert_int_equal(probe.point.x, 500);
        assert_int_equal(probe.point.y, 250);
    }
    assert_false(tr_read_probe_by(TR_BY_POINT, tr_slice_of("0.5"), &probe, &error));
    assert_contains(error.message, "needs an x and a y");
}

TEST(each_mistake_is_named_with_its_line)
{
    assert_refused("", 0, "this is not a lesson");
    assert_refused("\ntank-royale map 1\n", 2, "this is not a lesson");
    assert_refused("tank-royale lesson 3\n", 1, "update Tank Royale");
    assert_refused("tank-royale lesson 1\ntitle T\n", 0, "at least one 'page'");
    assert_refused("tank-royale lesson 1\nsay hello\n", 2, "put 'page HEADING' before it");
    assert_refused("tank-royale lesson 1\ntitle T\npage One\nask Q\npredict x of up\n", 3,
                   "has no scene");
    assert_refused(OPENING "predcit x of up\n", 8, "did you mean predict?");
    assert_refused(OPENING "Once upon a time\n", 8, "begin each line with");
    assert_refused(OPENING "say\n", 8, "needs something after it");
    assert_refused(OPENING "physics quantum\n", 8, "use exact or textbook");
    assert_refused(OPENING "scene\n", 8, "already has a scene");
    assert_refused(OPENING "page Two\nscene classic\n", 9, "stands alone");
    assert_refused(OPENING "page Two\nscene\ntank 1 0 0\n", 9, "never ends");
    assert_refused(OPENING "page Two\nscene\ntank 1 0 0\nwall 1 x 2 2\nend scene\n", 11, "'x'");
    assert_refused(OPENING "predict x of up\n", 8, "no question");
    assert_refused(OPENING "hint h\n", 3, "has 'hint' but no task");
    assert_refused(OPENING "predict x of up\npredict y of up\n", 9, "already has a task");
    assert_refused(OPENING "predict colour of up\n", 8, "use one of inside, moves");
    assert_refused(OPENING "predict x up\n", 8, "'of' is missing");
    assert_refused(OPENING "predict x of end\n", 8, "nothing that the engine can try");
    assert_refused(OPENING "predict x of fire\n", 8, "the angle is missing");
    assert_refused(OPENING "predict hits of fire 3 within 1\n", 8, "leave out 'within'");
    assert_refused(OPENING "achieve x by fire\n", 8, "cannot be asked for here");
    assert_refused(OPENING "achieve hits\n", 8, "by point, by step or by fire");
}

/* Five lines. */
#define OPENING_2 "tank-royale lesson 2\ntitle T\npage One\nask Q\n# no scene\n"

TEST(shown_lines_keep_their_indentation_from_version_2)
{
#define CODE "show def f():\nshow     if x:\nshow\nshow \t\treturn\t1\n"
    tr_lesson *lesson = read_lesson("tank-royale lesson 2\ntitle T\npage One\n  " CODE);
    assert_string_equal(lesson->pages[0].passages[TR_PASSAGE_TEXT].bytes,
                        "\tdef f():\n\t    if x:\n\t\n\t\t\treturn\t1");
    tr_lesson_free(lesson);
    lesson = read_lesson(OPENING "show    x  y\n");
    assert_string_equal(lesson->pages[0].passages[TR_PASSAGE_TEXT].bytes, "\tx  y");
    tr_lesson_free(lesson);
}

TEST(choices_have_an_answer_and_replies_and_a_scene_needs_no_tanks)
{
    tr_lesson *lesson = read_lesson(
        OPENING_2
        "choice a\nreply one\nreply two\nchoice b\nchoice c\nreply three\nshow x\nanswer 2\n"
        "page Two\nscene\nwall 0 0 1 1\nend scene\ntry circle 1 2 3\npage Three\nwrite "
        "ray_box\npage Four\npage Five\nscene none\n");
    const tr_lesson_page *page = lesson->pages;
    assert_int_equal(page->task.form, TR_AS_CHOICE);
    assert_int_equal(page->choice_count, 3);
    assert_string_equal(page->replies[0].text.bytes, "one two");
    assert_string_equal(page->replies[1].text.bytes, "three\n\tx");
    assert_true(page->task.wanted == 2 && page->replies[1].low == 3);
    assert_int_equal(page[1].task.probe.shape.size.x, 3000);
    static const int scenes[] = {TR_NO_SCENE, 0, TR_NO_SCENE, 0, TR_NO_SCENE};
    for (int i = 0; i < TR_COUNT_OF(scenes); i++) {
        assert_int_equal(page[i].scene, scenes[i]);
    }
    tr_lesson_free(lesson);
}

TEST(each_mistake_in_what_version_2_adds_is_named_with_its_line)
{
    assert_refused(OPENING "choice a\n", 8, "tank-royale lesson 2");
    assert_refused(OPENING_2 "choice a\nchoice b\n", 3, "'answer 1' to 'answer 2'");
    assert_refused(OPENING_2 "choice a\nanswer 2\n", 7, "'answer 1' to 'answer 1'");
    assert_refused(OPENING_2 "answer blue\n", 6, "'blue'");
    assert_refused(OPENING_2 "wrong 1\n", 6, "'wrong' belongs after");
    assert_refused(OPENING_2 "answer 1\nreply r\n", 7, "'reply' belongs after");
    assert_refused(OPENING_2 "answer 1\nwrong 2\n", 7, "needs a 'reply'");
    assert_refused(OPENING_2 "answer yes\nwrong 2\n", 7, "yes or no");
    assert_refused(OPENING_2 "answer 1\nwrong 3 to 2\n", 7, "backwards");
    assert_refused(OPENING_2 "try up\npredict x of up\n", 7, "one 'try'");
    assert_refused(OPENING_2 "try circle 1 2\n", 6, "circle X Y RADIUS");
    assert_refused(OPENING_2 "try box 1 1 0 2\n", 6, "no area");
    assert_refused(OPENING_2 "draw tree\n", 6, "point, circle, line, arrow and box");
    assert_refused(OPENING_2 "draw point 1 1 here\n", 6, "point X Y");
    assert_refused(OPENING_2 "draw point 1 1 \"a\" b\n", 6, "ends its line");
    assert_refused(OPENING_2 "draw label 1 1 \"12345678901234567890123456789012\"\n", 6,
                   "31 bytes");
    assert_refused(OPENING_2 "draw dots 0 0 1 1 0\n", 6, "from 1 to 200");
    assert_refused(OPENING_2 "draw dots 0 0 1 1 2.5\n", 6, "whole number");
    assert_refused(OPENING_2 "draw shadows 0 0\n", 6, "not an axis");
    assert_refused(OPENING_2 "answer 1\nscene\nsize 1 1\nend scene\ndraw shadows 1 0\n", 3,
                   "'turned'");
    assert_refused(OPENING_2 "write a b\n", 6, "name of a function");
}

static void assert_too_many(const char *line, int count, int32_t at, const char *part)
{
    tr_text text = {0};
    tr_text_add(&text, OPENING);
    for (int i = 0; i < count; i++) {
        tr_text_add(&text, line);
    }
    assert_refused(tr_text_string(&text), at, part);
    tr_text_free(&text);
}

TEST(limits_are_named)
{
    assert_too_many("page Another\n", 64, 71, "limit of 64 pages");
    assert_too_many("say 123456789\n", 500, 408, "limit of 4000 bytes");
    assert_too_many("# 4567890123456\n", 1 << 16, 0, "limit of 1 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_join_into_paragraphs_and_pages_inherit),
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(a_point_may_be_typed_in_any_usual_way),
        cmocka_unit_test(each_mistake_is_named_with_its_line),
        cmocka_unit_test(shown_lines_keep_their_indentation_from_version_2),
        cmocka_unit_test(choices_have_an_answer_and_replies_and_a_scene_needs_no_tanks),
        cmocka_unit_test(each_mistake_in_what_version_2_adds_is_named_with_its_line),
        cmocka_unit_test(limits_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
