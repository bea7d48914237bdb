/* What keys mean, and rebinding them. */
#include "core/game/random.h"
#include "support/testing.h"
#include "ui/term/controls.h"

TEST(the_usual_keys_are_the_documented_ones_in_either_case)
{
    static const char keys[] = "wasdqe\t uripzhtv?x";
    static const char capitals[] = "WASDQE\t URIPZHTV?X";
    static const control meanings[] = {
        CONTROL_UP,      CONTROL_LEFT,      CONTROL_DOWN,     CONTROL_RIGHT, CONTROL_FIRE,
        CONTROL_LOB,     CONTROL_NEXT_TANK, CONTROL_END_TURN, CONTROL_UNDO,  CONTROL_REDO,
        CONTROL_INSPECT, CONTROL_PHYSICS,   CONTROL_ZOOM,     CONTROL_HINT,  CONTROL_THREATS,
        CONTROL_VIEW,    CONTROL_HELP,      CONTROL_LEAVE};
    const keymap usual = keymap_for(KEYS_QWERTY);
    for (int i = 0; i < TR_COUNT_OF(meanings); i++) {
        assert_int_equal(keymap_meaning(&usual, keys[i], ANY_PLAYER), meanings[i]);
        assert_int_equal(keymap_meaning(&usual, capitals[i], 1), meanings[i]);
    }
    assert_int_equal(keymap_meaning(&usual, INPUT_LEFT, 0), CONTROL_LEFT);
    assert_int_equal(keymap_meaning(&usual, INPUT_ENTER, 0), CONTROL_CONFIRM);
    assert_int_equal(keymap_meaning(&usual, INPUT_ESCAPE, 0), CONTROL_BACK);
    assert_int_equal(keymap_meaning(&usual, '=', 0), CONTROL_MORE);
    assert_int_equal(keymap_meaning(&usual, '%', 0), CONTROL_NONE);
    assert_int_equal(keymap_meaning(&usual, INPUT_NONE, 0), CONTROL_NONE);
}

static void assert_every_control_works(const keymap *keys)
{
    for (int32_t player = ANY_PLAYER; player < TR_MAX_PLAYERS; player++) {
        for (int meaning = 0; meaning < CONTROL_COUNT; meaning++) {
            const key_code code = keymap_key(keys, (control)meaning, player);
            if (keymap_meaning(keys, code, player) != (control)meaning) {
                fail_msg("'%s' is shown for %s, but does not do that for player %d",
                         name_of_key(code).text, control_table[meaning].name, (int)player + 1);
            }
        }
    }
}

TEST(azerty_steps_with_zqsd_and_fires_with_a)
{
    const keymap keys = keymap_for(KEYS_AZERTY);
    for (int meaning = CONTROL_UP; meaning <= CONTROL_FIRE; meaning++) {
        assert_int_equal(keymap_meaning(&keys, "zqsda"[meaning], 0), meaning);
    }
    assert_every_control_works(&keys);
}

TEST(taking_a_key_swaps_the_two)
{
    keymap keys = keymap_for(KEYS_QWERTY);
    keymap_bind(&keys, CONTROL_FIRE, ANY_PLAYER, 'U');
    assert_int_equal(keymap_meaning(&keys, 'u', 0), CONTROL_FIRE);
    assert_int_equal(keymap_meaning(&keys, 'q', 0), CONTROL_UNDO);
}

TEST(a_players_own_key_replaces_the_shared_one_on_their_turn_only)
{
    keymap keys = keymap_for(KEYS_QWERTY);
    keymap_bind(&keys, CONTROL_UP, 1, '8');
    assert_int_equal(keymap_meaning(&keys, '8', 1), CONTROL_UP);
    assert_int_equal(keymap_meaning(&keys, 'w', 1), CONTROL_NONE);
    assert_int_equal(keymap_meaning(&keys, INPUT_UP, 1), CONTROL_NONE);
    assert_int_equal(keymap_meaning(&keys, 'u', 1), CONTROL_UNDO);
    assert_int_equal(keymap_meaning(&keys, '8', 0), CONTROL_NONE);
    assert_int_equal(keymap_meaning(&keys, 'w', 0), CONTROL_UP);
}

TEST(a_player_may_have_the_key_for_resigning_which_then_moves)
{
    keymap keys = keymap_for(KEYS_QWERTY);
    assert_true(keymap_allows(&keys, 1, 'c'));
    keymap_bind(&keys, CONTROL_FIRE, 1, 'c');
    assert_int_equal(keymap_meaning(&keys, 'c', 1), CONTROL_FIRE);
    assert_int_equal(keymap_meaning(&keys, '!', 1), CONTROL_RESIGN);
}

TEST(some_keys_cannot_be_bound)
{
    const keymap keys = keymap_for(KEYS_QWERTY);
    assert_false(keymap_allows(&keys, ANY_PLAYER, INPUT_ENTER));
    assert_false(keymap_allows(&keys, 0, INPUT_ESCAPE));
    assert_false(keymap_allows(&keys, ANY_PLAYER, INPUT_UP));
    assert_false(keymap_allows(&keys, 0, 'X'));
    assert_false(keymap_allows(&keys, 0, INPUT_QUIT));
    assert_true(keymap_allows(&keys, 0, INPUT_UP));
    assert_true(keymap_allows(&keys, ANY_PLAYER, 'x'));
}

TEST(no_run_of_rebindings_leaves_anyone_without_a_control)
{
    static const key_code codes[] = {'w', 'a', 'q', 'u',      'x',      '1',
                                     '2', 'K', 'o', INPUT_UP, INPUT_TAB};
    tr_random random = tr_random_stream(1, 0);
    for (int round = 0; round < 200; round++) {
        keymap keys = keymap_for(KEYS_QWERTY);
        for (int i = 0; i < 20; i++) {
            const int32_t player = tr_random_below(&random, 3) - 1;
            const control meaning = (control)tr_random_below(
                &random, player == ANY_PLAYER ? CONTROL_COUNT : PLAYER_CONTROL_COUNT);
            const key_code code = codes[tr_random_below(&random, TR_COUNT_OF(codes))];
            if (keymap_allows(&keys, player, code)) {
                keymap_bind(&keys, meaning, player, code);
                assert_int_equal(keymap_meaning(&keys, code, player), meaning);
                assert_every_control_works(&keys);
            }
        }
    }
}

TEST(names_of_keys_and_controls_read_back)
{
    static const key_code codes[] = {'w',  '#',    '[',      INPUT_SPACE,    INPUT_TAB,
                                     0xE9, 0x20AC, INPUT_UP, INPUT_BACK_TAB, INPUT_BACKSPACE};
    for (int i = 0; i < TR_COUNT_OF(codes); i++) {
        assert_int_equal(key_named(tr_slice_of(name_of_key(codes[i]).text)), codes[i]);
    }
    assert_int_equal(key_named(tr_slice_of("pgUP")), INPUT_PAGE_UP);
    assert_int_equal(key_named(tr_slice_of("W")), 'w');
    assert_int_equal(key_named(tr_slice_of("ww")), INPUT_NONE);
    assert_int_equal(key_named(tr_slice_of("\001")), INPUT_NONE);
    assert_int_equal(key_named(tr_slice_of("")), INPUT_NONE);
    for (int i = 0; i < CONTROL_COUNT; i++) {
        assert_int_equal(control_named(tr_slice_of(control_table[i].name)), i);
    }
    assert_int_equal(control_named(tr_slice_of("dance")), CONTROL_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_keys_are_the_documented_ones_in_either_case),
        cmocka_unit_test(azerty_steps_with_zqsd_and_fires_with_a),
        cmocka_unit_test(taking_a_key_swaps_the_two),
        cmocka_unit_test(a_players_own_key_replaces_the_shared_one_on_their_turn_only),
        cmocka_unit_test(a_player_may_have_the_key_for_resigning_which_then_moves),
        cmocka_unit_test(some_keys_cannot_be_bound),
        cmocka_unit_test(no_run_of_rebindings_leaves_anyone_without_a_control),
        cmocka_unit_test(names_of_keys_and_controls_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
