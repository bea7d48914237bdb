/* Reading the locale's variables. */
#include "system/os/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/slice.h"

/* The first of these that is set decides, as it does for the C library. */
static bool environment_asks_for_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < TR_COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && name[0] != '\0') {
            const char *dot = strchr(name, '.');
            const char *charset = dot != NULL ? dot + 1 : name;
            return strncasecmp(charset, "UTF-8", 5) == 0 || strncasecmp(charset, "UTF8", 4) == 0;
        }
    }
    return false;
}

void use_users_charset(void)
{
    /* Any UTF-8 locale will do for the widths and cases of characters. */
    static const char *const stand_ins[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    bool found = setlocale(LC_CTYPE, "") != NULL || !environment_asks_for_utf8();
    for (int i = 0; i < TR_COUNT_OF(stand_ins) && !found; i++) {
        found = setlocale(LC_CTYPE, stand_ins[i]) != NULL;
    }
}

bool charset_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 || environment_asks_for_utf8();
}
