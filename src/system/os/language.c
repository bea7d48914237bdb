/* Choosing a language, and translating into it. */
#include "system/os/language.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/catalogue.h"

typedef struct {
    tr_catalogue catalogue;
    tr_text spelt_in_ascii; /* what the catalogue borrows, if not the compiled one itself */
} open_catalogue;

/* By language, then with accents and without. They are opened when first used, and never closed. */
static open_catalogue opened[TR_LANGUAGE_COUNT][2];
static tr_language in_use;
static bool is_ascii;

tr_language language_of_environment(void)
{
    tr_language language = TR_ENGLISH;
    const char *preferred = getenv("LANGUAGE");
    for (tr_slice rest = tr_slice_of(preferred != NULL ? preferred : ""); rest.length > 0;) {
        if (tr_language_of_locale(tr_take_until(&rest, ':'), &language)) {
            return language;
        }
    }
    /* The first of these that is set decides, even if it names a language that we lack. */
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < TR_COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale != NULL && locale[0] != '\0') {
            return tr_language_of_locale(tr_slice_of(locale), &language) ? language : TR_ENGLISH;
        }
    }
    return TR_ENGLISH;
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
