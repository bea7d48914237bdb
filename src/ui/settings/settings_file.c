/* Loading and saving the settings. */
#include "ui/settings/settings_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/escape.h"
#include "system/os/files.h"
#include "ui/settings/settings_text.h"

#define FILE_NAME "settings"

static tr_text problems, notice;

/* No file is as good as an empty one. */
static bool read_old_file(const char *path, tr_text *bytes, tr_error *error)
{
    return path == NULL || access(path, F_OK) != 0 ||
           read_file(path, MAX_SETTINGS_BYTES, bytes, error);
}

static settings read_settings_file(tr_text *faults)
{
    char *path = user_path(CONFIG_FOLDER, FILE_NAME);
    tr_text bytes = {0};
    tr_error error;
    settings chosen = usual_settings();
    if (read_old_file(path, &bytes, &error)) {
        read_settings(tr_text_slice(&bytes), FILE_NAME, &chosen, faults);
    } else {
        tr_text_printf(faults, FILE_NAME ": %s\n", error.message);
    }
    tr_text_free(&bytes);
    free(path);
    return chosen;
}

settings peek_at_settings(void)
{
    tr_text faults = {0};
    const settings chosen = read_settings_file(&faults);
    tr_text_free(&faults);
    return chosen;
}

void load_settings(void)
{
    *settings_in_force() = read_settings_file(&problems);
    tr_slice rest = tr_text_slice(&problems);
    const tr_slice first = tr_take_until(&rest, '\n');
    if (first.length > 0) {
        tr_text_printf(&notice,
                       rest.length > 0 ? _("Some settings were skipped. The first: %.*s")
                                       : _("A setting was skipped: %.*s"),
                       (int)first.length, first.start);
    }
}

const char *settings_notice(void)
{
    return tr_text_string(&notice);
}

void report_settings_problems(void)
{
    char *folder = user_path(CONFIG_FOLDER, NULL);
    tr_text shown = {0};
    tr_text_add_printable(&shown, tr_slice_of(folder != NULL ? folder : ""));
    for (tr_slice rest = tr_text_slice(&problems); rest.length > 0;) {
        const tr_slice line = tr_take_until(&rest, '\n');
        fprintf(stderr, "%s/%.*s\n", tr_text_string(&shown), (int)line.length, line.start);
    }
    tr_text_free(&shown);
    tr_text_free(&problems);
    tr_text_free(&notice);
    free(folder);
}

static bool may_replace(tr_slice old_bytes, tr_error *error)
{
    settings unused;
    tr_text faults = {0};
    const bool readable = read_settings(old_bytes, FILE_NAME, &unused, &faults);
    tr_text_free(&faults);
    return readable ||
           TR_FAIL(error, 0,
                   _("the settings file is not one that this version can read, so it stays"));
}

bool save_settings(tr_error *error)
{
    char *path = user_path(CONFIG_FOLDER, FILE_NAME);
    tr_text old = {0};
    tr_text text = {0};
    bool saved = read_old_file(path, &old, error) && may_replace(tr_text_slice(&old), error);
    if (saved) {
        write_settings(&text, settings_in_force(), tr_text_slice(&old));
        saved = text.failed
                    ? TR_OUT_OF_MEMORY(error)
                    : write_user_file(CONFIG_FOLDER, FILE_NAME, tr_text_slice(&text), error);
    }
    if (saved) {
        tr_text_clear(&notice);
        tr_text_clear(&problems);
    }
    tr_text_free(&text);
    tr_text_free(&old);
    free(path);
    return saved;
}
