/* From flags and settings to a language. */
#include "cli/choose_language.h"

#include <string.h>
#include <unistd.h>

#include "base/escape.h"
#include "system/os/charset.h"
#include "system/os/language.h"
#include "ui/term/settings_file.h"

static const char *find_language_flag(int count, char **values)
{
    static const char joined[] = "--lang=";
    const char *found = "";
    for (int i = 1; i < count && strcmp(values[i], "--") != 0; i++) {
        if (strcmp(values[i], "--lang") == 0 && i + 1 < count) {
            found = values[++i];
        } else if (strncmp(values[i], joined, strlen(joined)) == 0) {
            found = values[i] + strlen(joined);
        }
    }
    return found;
}

void guess_language(int count, char **values)
{
    /* Files and pipes get UTF-8 whatever the locale; only a terminal may be unable to show it. */
    if (isatty(STDOUT_FILENO) && !charset_is_utf8()) {
        drop_accents();
    }
    tr_language language = TR_ENGLISH;
    if (!tr_language_of_locale(tr_slice_of(find_language_flag(count, values)), &language)) {
        language = language_of_settings(peek_at_settings());
    }
    use_language(language);
}

bool settle_language(const arguments *line, tr_error *error)
{
    if (has_flag(line, FLAG_ASCII)) {
        drop_accents();
    }
    const char *asked = flag_value(line, FLAG_LANG);
    tr_language language = TR_ENGLISH;
    if (asked != NULL && !tr_language_of_locale(tr_slice_of(asked), &language)) {
        return TR_FAIL(error, 0, _("--lang: '%s' is unknown here; use en, es or de"),
                       tr_excerpt(tr_slice_of(asked)).text);
    }
    /* A script must get the same JSON on every machine. */
    if (asked != NULL || has_flag(line, FLAG_JSON | FLAG_GRADESCOPE)) {
        use_language(language);
    }
    return true;
}
