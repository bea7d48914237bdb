/* What the widgets must do for text that is not English. */
#include "support/testing.h"
#include "ui/settings/settings.h"
#include "ui/term/display.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

static yes_or_no answer_to(const char *yes, const char *no, const wchar_t *keys)
{
    *settings_in_force() = usual_settings();
    yes_no_prompt prompt = {yes, no, false};
    yes_or_no answer = ANSWER_NONE;
    for (; *keys != 0 && answer == ANSWER_NONE; keys++) {
        answer = take_answer(&prompt, (keypress){.code = (key_code)*keys});
    }
    return answer;
}

TEST(the_translated_word_answers_and_a_step_key_needs_enter)
{
    assert_int_equal(answer_to("yes", "no", L"Y"), ANSWER_YES);
    assert_int_equal(answer_to("yes", "no", L"js\n"), ANSWER_NONE);
    assert_int_equal(answer_to("ja", "nein", L"J"), ANSWER_YES);
    assert_int_equal(answer_to("ja", "nein", L"y"), ANSWER_YES);
    assert_int_equal(answer_to("ja", "nein", L"n"), ANSWER_NO);
    assert_int_equal(answer_to("sí", "no", L"s"), ANSWER_NONE);
    assert_int_equal(answer_to("sí", "no", L"\n"), ANSWER_NONE);
    assert_int_equal(answer_to("sí", "no", L"sd\n"), ANSWER_NONE);
    assert_int_equal(answer_to("sí", "no", L"s\177\n"), ANSWER_NONE);
    assert_int_equal(answer_to("sí", "no", L"s\n"), ANSWER_YES);
    assert_int_equal(answer_to("sí", "no", L"sí\n"), ANSWER_YES);
    assert_int_equal(answer_to("sí", "no", L"SI\n"), ANSWER_YES);
    assert_int_equal(answer_to("sí", "no", L"sn"), ANSWER_NO);
}

TEST(big_text_spells_spanish_and_german)
{
    canvas_begin(80, 5, (abilities){GLYPHS_ALL, 256});
    assert_true(big_text_can_show("¡El pingüino Wenceslao hizo 1234567890 kilómetros!"));
    assert_true(
        big_text_can_show("Zwölf Boxkämpfer jagen Viktor quer über den großen Sylter Deich"));
    assert_false(big_text_can_show("Иван"));
    assert_int_equal(big_text_size("¡Ganó!", 1).width, big_text_size("GANO!", 1).width);
    assert_int_equal(big_text_size("Jörg", 2).width, big_text_size("JOERG", 2).width);
}

TEST(widths_are_in_columns_and_accents_are_spelt_out_in_ascii)
{
    canvas_begin(20, 1, (abilities){GLYPHS_ALL, 256});
    assert_int_equal(text_width(tr_slice_of("¿Größe?")), 7);
    canvas_begin(20, 1, (abilities){GLYPHS_ASCII, 0});
    assert_int_equal(canvas_text(0, 0, plain(INK_TEXT), "¿Größe?"), 8);
    for (int x = 0; x < 8; x++) {
        assert_int_equal(canvas_cell(x, 0).glyph, "Groesse?"[x]);
    }
}

TEST(a_word_keeps_its_number_in_any_language)
{
    canvas_begin(11, 3, (abilities){GLYPHS_ALL, 256});
    assert_int_equal(wrapped_height(11, "trifft Wand 3. Peng"), 3);
    assert_int_equal(wrapped_height(11, "trifft Wand X. Peng"), 2);
}

TEST(a_long_footer_keeps_the_way_out)
{
    *settings_in_force() = usual_settings();
    canvas_begin(24, 1, (abilities){GLYPHS_ALL, 256});
    draw_footer("{undo} rückgängig machen  {Esc} zurück");
    assert_int_equal(canvas_cell(1, 0).glyph, 'E');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_translated_word_answers_and_a_step_key_needs_enter),
        cmocka_unit_test(big_text_spells_spanish_and_german),
        cmocka_unit_test(widths_are_in_columns_and_accents_are_spelt_out_in_ascii),
        cmocka_unit_test(a_word_keeps_its_number_in_any_language),
        cmocka_unit_test(a_long_footer_keeps_the_way_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
