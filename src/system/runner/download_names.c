/*
 *   Moodle      NAME_ID_assignsubmission_file_/OWN    or with no folder, ..._file_OWN
 *   Blackboard  TASK_ID_attempt_DATE-TIME_OWN         "attempt" is in the teacher's language
 *   Canvas      NAME_LATE_ID_SERIAL_OWN               LATE only if it is
 *   Classroom   TASK-submissions/TASK-ID/OWN
 */
#include "system/runner/download_names.h"

#include <regex.h>
#include <string.h>

#include "base/utf8.h"
#include "system/os/files.h"

enum {
    GROUPS = 9,
    NONE = GROUPS - 1, /* no pattern has so many, so this group is empty */
    MOST_RECEIPT_BYTES = 1 << 20,
};

/* The numbers are those of the pattern's groups. */
static const struct {
    name_giver giver;
    const char *pattern;
    int student, name, id, attempt, own, late;
} systems[] = {
    {NAMED_BY_MOODLE, "^((.*)_([0-9]+))_assignsubmission_[a-z]+_?(.*)$", 1, 2, 3, NONE, 4, NONE},
    {NAMED_BY_BLACKBOARD, "^(.*_([^_]+))_[^_]+_([0-9]{4}(-[0-9]{2}){5})(\\.txt|_(.+))$", 1, 2, 2, 3,
     6, NONE},
    {NAMED_BY_CANVAS, "^([^_]+)(_LATE|_late)?_([0-9]{3,})_([0-9]{3,})_(.+)$", NONE, 1, 3, 4, 5, 2},
    {NAMED_BY_CANVAS, "^([^_]+)(_LATE|_late)?_([0-9]+)_((text|link)\\.html)$", NONE, 1, 3, NONE, 4,
     2},
};

static bool matches(workspace *space, const char *pattern, const char *text,
                    const char *groups[GROUPS])
{
    regex_t compiled;
    regmatch_t found[GROUPS];
    if (regcomp(&compiled, pattern, REG_EXTENDED) != 0) {
        space->failed = true;
        return false;
    }
    const bool matched = regexec(&compiled, text, GROUPS, found, 0) == 0;
    regfree(&compiled);
    for (int i = 0; matched && i < GROUPS; i++) {
        const int length = (int)(found[i].rm_eo - found[i].rm_so);
        groups[i] = length > 0 ? keep_string(space, "%.*s", length, text + found[i].rm_so) : "";
    }
    return matched;
}

download_name read_download_name(workspace *space, const char *parent, const char *entry)
{
    const char *groups[GROUPS];
    for (int i = 0; i < TR_COUNT_OF(systems); i++) {
        if (matches(space, systems[i].pattern, entry, groups)) {
            const char *name = groups[systems[i].name];
            const char *id = groups[systems[i].id];
            return (download_name){systems[i].giver,
                                   systems[i].student != NONE
                                       ? groups[systems[i].student]
                                       : keep_string(space, "%s_%s", name, id),
                                   name,
                                   id,
                                   keep_string(space, "%20s", groups[systems[i].attempt]),
                                   groups[systems[i].own],
                                   groups[systems[i].late][0] != '\0'};
        }
    }
    tr_slice login = tr_slice_of(entry);
    if (strstr(parent, "-submissions") != NULL &&
        matches(space, "^(.*-)submissions", parent, groups) && tr_take_prefix(&login, groups[1])) {
        return (download_name){NAMED_BY_CLASSROOM, entry, login.start, login.start, "", "", false};
    }
    return (download_name){NAMED_BY_HAND, entry, entry, "", "", "", false};
}

void read_receipt(workspace *space, const char *path, download_name *named)
{
    tr_text bytes = {0};
    tr_text text = {0};
    tr_error unused;
    const char *groups[GROUPS];
    if (read_file(path, MOST_RECEIPT_BYTES, &bytes, &unused) &&
        tr_decode_text(tr_text_slice(&bytes), &text, &unused) &&
        matches(space, "^[^:\n]+: *([^\n]*[^ \n]) +\\(([^\n]+)\\)", tr_text_string(&text),
                groups)) {
        named->name = groups[1];
        named->id = groups[2];
    }
    tr_text_free(&bytes);
    tr_text_free(&text);
}

const char *without_copy_number(workspace *space, const char *own)
{
    const char *groups[GROUPS];
    return matches(space, "^(.+)-[0-9]{1,2}((\\.[^.]+)+)$", own, groups)
               ? keep_string(space, "%s%s", groups[1], groups[2])
               : own;
}
