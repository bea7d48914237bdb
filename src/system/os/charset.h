/* The characters that the user's terminal speaks. */
#ifndef TR_SYSTEM_OS_CHARSET_H
#define TR_SYSTEM_OS_CHARSET_H

#include <stdbool.h>

/* Follows the locale for characters only. Numbers must not, or files would differ between users. */
void use_users_charset(void);

/* True too if the locale asks for UTF-8 but is not installed here, as often over ssh. */
bool charset_is_utf8(void);

#endif
