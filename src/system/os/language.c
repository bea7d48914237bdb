/* Following the locale, and translating. */
#include "system/os/language.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/catalogue.h"

typedef struct {
    tr_catalogue catalogue;
    tr_text spelt_in_ascii; /* what the catalogue borrows, if not the compiled one itself */
} open_catalogue;

/* By language, then with accents and without. They are opened when first used, and never closed. */
static open_catalogue opened[TR_LANGUAGE_COUNT][2];
static tr_language in_use;
static bool is_ascii;

/* The first of these that is set decides, as it does for the C library. "" if none is. */
static const char *locale_named_for(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < TR_COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && name[0] != '\0') {
            return name;
        }
    }
    return "";
}

static bool environment_asks_for_utf8(void)
{
    const char *name = locale_named_for("LC_CTYPE");
    const char *dot = strchr(name, '.');
    const char *charset = dot != NULL ? dot + 1 : name;
    return strncasecmp(charset, "UTF-8", 5) == 0 || strncasecmp(charset, "UTF8", 4) == 0;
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

tr_language language_of_environment(void)
{
    const tr_slice locale = tr_slice_of(locale_named_for("LC_MESSAGES"));
    /* As in gettext, so that a script that sets LC_ALL=C gets English. */
    if (locale.length == 0 || tr_is_word(locale, "C") || tr_is_word(locale, "POSIX")) {
        return TR_ENGLISH;
    }
    tr_language language = TR_ENGLISH;
    const char *preferred = getenv("LANGUAGE");
    for (tr_slice rest = tr_slice_of(preferred != NULL ? preferred : ""); rest.length > 0;) {
        if (tr_language_of_locale(tr_take_until(&rest, ':'), &language)) {
            return language;
        }
    }
    return tr_language_of_locale(locale, &language) ? language : TR_ENGLISH;
}

void use_language(tr_language language)
{
    in_use = language;
    open_catalogue *own = &opened[language][is_ascii];
    if (language == TR_ENGLISH || own->catalogue.slots != NULL) {
        return;
    }
    tr_slice compiled = tr_compiled_catalogues[language];
    if (is_ascii) {
        tr_text_add_without_accents(&own->spelt_in_ascii, compiled);
        compiled = own->spelt_in_ascii.failed ? compiled : tr_text_slice(&own->spelt_in_ascii);
    }
    /* Without the memory, it speaks English. */
    (void)tr_catalogue_init(&own->catalogue, compiled);
}

void drop_accents(void)
{
    is_ascii = true;
    use_language(in_use);
}

static const tr_translation *find(const char *context, const char *english)
{
    return tr_find_translation(&opened[in_use][is_ascii].catalogue, context, english);
}

const char *tr_translate(const char *context, const char *english)
{
    const tr_translation *found = find(context, english);
    return found != NULL ? found->forms[0] : english;
}

/* Spanish and German, like English, have one form for 1 and another for every other count. */
const char *tr_translate_plural(const char *one, const char *many, int64_t count)
{
    const tr_translation *found = find(NULL, one);
    if (found != NULL) {
        return found->forms[count != 1];
    }
    return count == 1 ? one : many;
}

const char *describe_errno(int number)
{
    static const struct {
        int number;
        const char *text;
    } common[] = {
        {EACCES, N_("Permission denied")},
        {EPERM, N_("Operation not permitted")},
        {ENOENT, N_("No such file or directory")},
        {EEXIST, N_("File exists")},
        {EISDIR, N_("Is a directory")},
        {ENOTDIR, N_("Not a directory")},
        {ENAMETOOLONG, N_("File name too long")},
        {ELOOP, N_("Too many levels of symbolic links")},
        {ENOSPC, N_("No space left on device")},
        {EDQUOT, N_("Disk quota exceeded")},
        {EFBIG, N_("File too large")},
        {EROFS, N_("Read-only file system")},
        {EIO, N_("Input/output error")},
        {EMFILE, N_("Too many open files")},
        {EAGAIN, N_("Resource temporarily unavailable")},
        {ENOMEM, N_("Cannot allocate memory")},
        {ENOEXEC, N_("Exec format error")},
        {EPIPE, N_("Broken pipe")},
        {EADDRINUSE, N_("Address already in use")},
        {EADDRNOTAVAIL, N_("Cannot assign requested address")},
        {ECONNREFUSED, N_("Connection refused")},
        {ECONNRESET, N_("Connection reset by peer")},
        {ETIMEDOUT, N_("Connection timed out")},
        {EHOSTUNREACH, N_("No route to host")},
        {ENETUNREACH, N_("Network is unreachable")},
    };
    for (int i = 0; i < TR_COUNT_OF(common); i++) {
        if (common[i].number == number) {
            return _(common[i].text);
        }
    }
    return strerror(number);
}
