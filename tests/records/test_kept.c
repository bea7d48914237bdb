/* The games in this folder must replay as they were played, for ever. */
#include <glob.h>

#include "support/testing.h"
#include "system/store/saved_games.h"

static void note_coverage(const tr_rules *rules, bool *physics, bool *alone)
{
    int on = 0;
    int last = 0;
    for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
        on += rules->value[rule] != 0;
        last = rules->value[rule] != 0 ? rule : last;
    }
    physics[rules->physics] = true;
    alone[last] = alone[last] || on == 1;
}

TEST(all_verify_and_together_cover_every_physics_and_rule)
{
    bool physics[TR_PHYSICS_COUNT] = {false};
    bool alone[TR_SWITCH_COUNT] = {false};
    glob_t found;
    assert_int_equal(glob(TR_SOURCE_DIR "/tests/records/*.record", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        tr_error notice;
        tr_error error;
        tr_match *match = load_record(found.gl_pathv[i], &notice, &error);
        if (match == NULL) {
            fail_msg("%s:%d: %s", found.gl_pathv[i], (int)error.line, error.message);
            return;
        }
        assert_string_equal(notice.message, "");
        assert_int_not_equal(match->history.now.winner, TR_STILL_PLAYING);
        note_coverage(&match->setup.rules, physics, alone);
        tr_match_free(match);
    }
    globfree(&found);
    assert_true(physics[TR_EXACT] && physics[TR_TEXTBOOK]);
    for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
        if (!alone[rule]) {
            fail_msg("no record is of the rule %s by itself", tr_rule_table[rule].name);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_verify_and_together_cover_every_physics_and_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
