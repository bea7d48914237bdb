/* Playing by position on a keyboard whose letters are not Latin. */
#ifndef TR_UI_TERM_OTHER_LAYOUTS_H
#define TR_UI_TERM_OTHER_LAYOUTS_H

#include "ui/term/key_codes.h"

/*
 * What a QWERTY keyboard has where `typed` lies, or INPUT_NONE. Layouts share some characters, so
 * `*layout`, which starts at 0, remembers which one the last letters came from.
 */
key_code qwerty_key_at(key_code typed, int *layout);

#endif
