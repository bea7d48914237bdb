/*
 * Lines of actions, as `run` reads them, on a small map full of seams and corners. A line that is
 * a rule instead sets that rule for a new game.
 */
#include "checks.h"

#include "core/formats/action_text.h"
#include "core/formats/map_text.h"
#include "core/formats/rule_text.h"
#include "teaching/explain/inspection.h"

enum {
    MOST_GAMES = 3
};

static const char map_text[] = "wall 0.3 0.3 0.4 0.4\n"
                               "wall 0.4 0.4 0.5 0.5 height=0.3\n"
                               "wall 0.5 0.4 0.7 0.45\n"
                               "wall 0 0.6 0.2 0.65 solid=on\n"
                               "barrel 0.25 0.45\n"
                               "barrel 0.3 0.5\n"
                               "crate speed 0.2 0.1\n"
                               "tank 1 0.1 0.1\n"
                               "tank 1 0.1 0.25 class=heavy\n"
                               "tank 2 0.4 0.25 angle=180\n"
                               "tank 2 0.7 0.8\n"
                               "tank 3 0.1 0.7\n";

static void require_round_trip(tr_action action)
{
    tr_action again;
    tr_error error;
    REQUIRE_WITH(tr_read_action(tr_slice_of(tr_write_action(action).text), &again, &error),
                 error.message);
    REQUIRE(again.kind == action.kind && again.angle == action.angle &&
            again.distance == action.distance && again.number == action.number);
}

static void explain(const tr_state *before, tr_action action)
{
    tr_inspection *inspection = tr_inspect(before, action);
    REQUIRE(inspection != NULL);
    tr_text text = {0};
    tr_write_inspection(&text, inspection);
    require_printable(tr_text_slice(&text));
    tr_text_free(&text);
    tr_inspection_free(inspection);
}

static void start_again(tr_match **match, const tr_map *map, const tr_options *options)
{
    tr_error error;
    tr_match *next = tr_match_new(map, options, &error);
    if (next == NULL) {
        require_good_error(&error, tr_slice_of(""));
        return;
    }
    tr_match_free(*match);
    *match = next;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static tr_map map;
    tr_error error;
    REQUIRE(map.tank_count > 0 || tr_read_map(tr_slice_of(map_text), &map, &error));
    const uint64_t choice = hash_of(input_of(bytes, size));
    tr_options options = {.physics = choice % 4 == 0 ? TR_TEXTBOOK : TR_EXACT};
    tr_match *match = NULL;
    start_again(&match, &map, &options);
    REQUIRE(match != NULL);
    int games = 1;
    bool rules_changed = false;
    for (tr_slice rest = input_of(bytes, size); rest.length > 0;) {
        const tr_slice line = tr_without_comment(tr_take_until(&rest, '\n'));
        tr_action action;
        if (tr_read_action(line, &action, &error)) {
            require_round_trip(action);
            if (rules_changed && games++ < MOST_GAMES) {
                start_again(&match, &map, &options);
            }
            rules_changed = false;
            /* Explaining is slow, so it is kept for the last line, and for some inputs only. */
            if (rest.length == 0 && choice / 4 % 8 == 0) {
                explain(&match->history.now, action);
            }
            play_checked(match, action);
            continue;
        }
        require_good_error(&error, line);
        if (tr_read_rule(line, &options.changes, &error)) {
            rules_changed = true;
        } else {
            require_good_error(&error, line);
        }
    }
    tr_match_free(match);
    return 0;
}
