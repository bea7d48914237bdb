/* Any bytes as a settings file. Every control keeps a key, and saving changes nothing. */
#include "checks.h"

#include <string.h>

#include "ui/settings/settings_file.h"

static void require_every_control_works(const keymap *keys)
{
    for (int32_t player = ANY_PLAYER; player < TR_MAX_PLAYERS; player++) {
        for (int i = 0; i < CONTROL_COUNT; i++) {
            const key_code code = keymap_key(keys, (control)i, player);
            REQUIRE_WITH(keymap_meaning(keys, code, player) == (control)i, control_table[i].name);
        }
    }
}

static void require_round_trip(const settings *chosen, tr_slice old_bytes)
{
    tr_text text = {0};
    tr_text problems = {0};
    settings again;
    write_settings(&text, chosen, old_bytes);
    REQUIRE_WITH(read_settings(tr_text_slice(&text), "saved", &again, &problems) &&
                     problems.length == 0,
                 tr_text_string(&problems));
    REQUIRE(memcmp(again.values, chosen->values, sizeof again.values) == 0);
    REQUIRE_WITH(memcmp(&again.keys, &chosen->keys, sizeof again.keys) == 0, tr_text_string(&text));
    tr_text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    settings chosen;
    tr_text problems = {0};
    const bool readable = read_settings(input_of(bytes, size), "settings", &chosen, &problems);
    REQUIRE(readable || problems.length > 0);
    require_printable(tr_text_slice(&problems));
    require_every_control_works(&chosen.keys);
    if (readable) {
        require_round_trip(&chosen, input_of(bytes, size));
    }
    tr_text_free(&problems);
    return 0;
}
