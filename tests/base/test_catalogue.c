/* Finding translations, and choosing their language. */
#include <stdlib.h>

#include "base/catalogue.h"
#include "support/program.h"
#include "support/testing.h"
#include "system/os/language.h"

TEST(a_catalogue_tells_contexts_and_plurals_apart_and_skips_the_unfinished)
{
    static const char compiled[] = "\0e\0tthe header"
                                   "\0eleft\0tquedan"
                                   "\0cway\0eleft\0tizquierda"
                                   "\0e%d wall\0p%d walls\0"
                                   "0%d muro\0"
                                   "1%d muros"
                                   "\0f\0eunsure\0tdudoso"
                                   "\0enot yet\0t";
    tr_catalogue catalogue;
    assert_true(tr_catalogue_init(&catalogue, (tr_slice){compiled, sizeof compiled}));
    assert_string_equal(tr_find_translation(&catalogue, NULL, "left")->forms[0], "quedan");
    assert_string_equal(tr_find_translation(&catalogue, "way", "left")->forms[0], "izquierda");
    assert_string_equal(tr_find_translation(&catalogue, NULL, "%d wall")->forms[0], "%d muro");
    assert_string_equal(tr_find_translation(&catalogue, NULL, "%d wall")->forms[1], "%d muros");
    assert_null(tr_find_translation(&catalogue, "other", "left"));
    assert_null(tr_find_translation(&catalogue, NULL, "unsure"));
    assert_null(tr_find_translation(&catalogue, NULL, "not yet"));
    assert_null(tr_find_translation(&catalogue, NULL, ""));
    tr_catalogue_free(&catalogue);
}

TEST(accents_fall_back_as_each_language_spells_them)
{
    tr_text text = {0};
    tr_text_add_without_accents(&text, tr_slice_of("¿Cañón? Größe ↑ „Übung“"));
    assert_string_equal(tr_text_string(&text), "Canon? Groesse ↑ \"Uebung\"");
    tr_text_free(&text);
}

static void set_locale_variables(const char *const values[4])
{
    static const char *const names[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < 4; i++) {
        setenv(names[i], values[i], 1);
    }
}

TEST(the_environment_is_read_in_order_whether_or_not_a_locale_is_installed)
{
    static const struct {
        const char *values[4];
        tr_language language;
    } cases[] = {
        {{"", "", "", ""}, TR_ENGLISH},
        {{"", "", "", "es_MX.UTF-8"}, TR_SPANISH},
        {{"", "", "de_AT@euro", "es_ES"}, TR_GERMAN},
        {{"", "es", "de_DE", "de_DE"}, TR_SPANISH},
        {{"", "C", "", "de_DE"}, TR_ENGLISH},
        {{"", "fr_FR", "", "de_DE"}, TR_ENGLISH},
        {{"fr:de:es", "es_ES", "", ""}, TR_GERMAN},
        {{"en_GB:de", "", "", "de_DE"}, TR_ENGLISH},
        {{"de", "C", "", "de_DE"}, TR_ENGLISH},
        {{"de", "", "POSIX", "de_DE"}, TR_ENGLISH},
        {{"de", "", "", ""}, TR_ENGLISH},
        {{"fr", "", "", "es_ES"}, TR_SPANISH},
        {{"", "", "", "est_EE"}, TR_ENGLISH},
    };
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        set_locale_variables(cases[i].values);
        assert_int_equal(language_of_environment(), cases[i].language);
    }
}

TEST(the_flag_comes_before_the_settings_and_they_before_the_environment)
{
    enter_scratch_folder();
    set_locale_variables((const char *const[]){"", "", "", "es_ES.UTF-8"});
    assert_contains(RUN("", "help").out, "Órdenes:");
    assert_contains(RUN("", "help", "--ascii").out, "Ordenes:");
    write_scratch_file(".config/tank-royale/settings", "language de\n");
    assert_contains(RUN("", "help").out, "Befehle:");
    assert_contains(RUN("", "help", "--lang", "en").out, "Commands:");
    assert_contains(RUN("", "--lang=es", "help").out, "Órdenes:");
    assert_contains(RUN("", "help", "--json").out, "Commands:");
    assert_contains(RUN("", "help", "--json", "--lang", "de").out, "Befehle:");
    assert_int_equal(RUN("", "run", "--lang", "fr").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_catalogue_tells_contexts_and_plurals_apart_and_skips_the_unfinished),
        cmocka_unit_test(accents_fall_back_as_each_language_spells_them),
        cmocka_unit_test(the_environment_is_read_in_order_whether_or_not_a_locale_is_installed),
        cmocka_unit_test(the_flag_comes_before_the_settings_and_they_before_the_environment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
