/* The user's language and character set. This defines base/message.h's two functions. */
#ifndef TR_SYSTEM_OS_LANGUAGE_H
#define TR_SYSTEM_OS_LANGUAGE_H

#include "base/catalogue.h"

/* Follows the locale for characters only. Numbers must not, or files would differ between users. */
void use_users_charset(void);

/* True too if the locale asks for UTF-8 but is not installed here, as often over ssh. */
bool charset_is_utf8(void);

/* From LANGUAGE, LC_ALL, LC_MESSAGES or LANG, whether or not that locale is installed. */
tr_language language_of_environment(void);

/* English until this is called. What was translated before stays valid, in its old language. */
void use_language(tr_language language);

/* From now on, translations are spelt in ASCII. */
void drop_accents(void);

/* Like strerror, which translates only where a locale is installed. */
const char *describe_errno(int number);

#endif
