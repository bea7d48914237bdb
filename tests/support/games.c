/* Building maps and games through the real readers. */
#include "support/games.h"

#include <string.h>

#include "formats/action_text.h"
#include "formats/map_text.h"
#include "formats/rule_text.h"
#include "storage/map_files.h"
#include "support/testing.h"

tr_map make_map(const char *map)
{
    tr_map made;
    tr_error error;
    if (!(strchr(map, '\n') != NULL ? tr_read_map(tr_slice_of(map), &made, &error)
                                    : load_map(map, 0, &made, &error))) {
        fail_msg("line %d: %s, in:\n%s", (int)error.line, error.message, map);
    }
    return made;
}

static void read_option(tr_slice word, tr_options *options)
{
    const int physics = tr_find_word(word, tr_physics_names, TR_PHYSICS_COUNT);
    const int preset = tr_find_word(word, tr_preset_names, TR_PRESET_COUNT);
    tr_slice value = word;
    const tr_slice name = tr_take_until(&value, '=');
    uint64_t number = 0;
    tr_error error;
    if (physics >= 0) {
        options->physics = (tr_physics)physics;
    } else if (preset >= 0) {
        options->has_preset = true;
        options->preset = (tr_preset)preset;
    } else if (tr_is_word(name, "seed") && tr_read_whole(value, &number)) {
        options->seed = number;
    } else if (tr_is_word(name, "first") && tr_read_whole(value, &number)) {
        options->first_player = (int32_t)number - 1;
    } else if (!tr_read_rule(word, &options->changes, &error)) {
        fail_msg("%s", error.message);
    }
}

tr_options make_options(const char *rules)
{
    tr_options options = {0};
    tr_slice rest = tr_slice_of(rules != NULL ? rules : "");
    for (tr_slice word = tr_take_word(&rest); word.length > 0; word = tr_take_word(&rest)) {
        read_option(word, &options);
    }
    return options;
}

tr_match *make_match(const char *map, const char *rules)
{
    tr_map made = make_map(map);
    const tr_options options = make_options(rules);
    tr_error error;
    tr_match *match = tr_match_new(&made, &options, &error);
    tr_map_free(&made);
    if (match == NULL) {
        fail_msg("%s", error.message);
    }
    return match;
}

tr_outcome play_actions(tr_match *match, const char *actions)
{
    tr_outcome outcome = {0};
    for (const char *at = actions; *at != '\0'; at += strspn(at, ";\n ")) {
        const tr_slice text = {at, strcspn(at, ";\n")};
        at += text.length;
        tr_action action;
        tr_error error;
        if (!tr_read_action(text, &action, &error)) {
            fail_msg("%s", error.message);
        }
        assert_true(tr_history_play(&match->history, action, &outcome, NULL));
    }
    return outcome;
}
