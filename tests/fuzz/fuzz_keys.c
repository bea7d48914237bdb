/* Any bytes from a terminal. They must give the same keys however they are cut up on the way. */
#include "checks.h"

#include "base/escape.h"
#include "ui/term/controls.h"

static void require_same_in_pieces(tr_slice bytes, decoded_key whole)
{
    for (size_t length = 1; length <= whole.length; length++) {
        const decoded_key part = decode_key((tr_slice){bytes.start, length});
        REQUIRE(part.length == 0 || (part.length == whole.length && part.code == whole.code &&
                                     part.shifted == whole.shifted));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const keymap keys = keymap_for(KEYS_QWERTY);
    for (tr_slice rest = input_of(bytes, size); rest.length > 0;) {
        const decoded_key key = decode_key(rest);
        if (key.length == 0) {
            break;
        }
        REQUIRE(key.length <= rest.length && key.code >= 0 && key.code < INPUT_TIMEOUT);
        const bool is_character = key.code >= ' ' && key.code < INPUT_UP;
        const bool is_from_keypad = tr_starts_with(rest, "\033O") && key.code <= '9';
        REQUIRE(!is_character || rest.start[0] != INPUT_ESCAPE || is_from_keypad);
        require_same_in_pieces(rest, key);
        if (keymap_allows(&keys, 0, key.code)) {
            const key_name name = name_of_key(key.code);
            require_printable(tr_slice_of(name.text));
            REQUIRE_WITH(keymap_meaning(&keys, key_named(tr_slice_of(name.text)), ANY_PLAYER) ==
                             keymap_meaning(&keys, key.code, ANY_PLAYER),
                         name.text);
        }
        rest = (tr_slice){rest.start + key.length, rest.length - key.length};
    }
    return 0;
}
