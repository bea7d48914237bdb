/* Listing folders, and choosing among a student's files. */
#include "system/runner/class_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "system/os/files.h"
#include "system/os/language.h"
#include "system/os/paths.h"
#include "system/runner/submission.h"
#include "teaching/check/c_program.h"

enum {
    DEEPEST = 3,
    MOST_LOOKED_AT = 500, /* for one student, who may hand in a whole Python installation */
};

static bool add_entry(folder_listing *listing, const char *folder, const char *name,
                      tr_error *error)
{
    if (strcmp(name, "__MACOSX") == 0 || strcmp(name, "__pycache__") == 0) {
        return true;
    }
    if (listing->count == MAX_CLASS_ENTRIES) {
        return TR_FAIL(error, 0, _("this folder holds too much; the limit is %d files and folders"),
                       MAX_CLASS_ENTRIES);
    }
    char *copy = strdup(name);
    if (copy == NULL) {
        return TR_OUT_OF_MEMORY(error);
    }
    tr_text path = {0};
    join_path(&path, folder, name);
    listing->entries[listing->count++] = (folder_entry){copy, is_folder(tr_text_string(&path))};
    tr_text_free(&path);
    return true;
}

bool list_folder(const char *path, folder_listing *listing, tr_error *error)
{
    name_list found;
    /* Enough to pass the limit, even if the two folders that tools leave are among them. */
    if (!list_names(path, MAX_CLASS_ENTRIES + 3, &found)) {
        return TR_FAIL(error, 0, _("this folder cannot be opened: %s"), describe_errno(errno));
    }
    *listing = (folder_listing){calloc(MAX_CLASS_ENTRIES, sizeof *listing->entries), 0};
    bool listed = listing->entries != NULL || TR_OUT_OF_MEMORY(error);
    for (int32_t i = 0; listed && i < found.count; i++) {
        listed = add_entry(listing, path, found.names[i], error);
    }
    name_list_free(&found);
    return listed;
}

void free_listing(folder_listing *listing)
{
    for (int i = 0; i < listing->count; i++) {
        free(listing->entries[i].name);
    }
    free(listing->entries);
    *listing = (folder_listing){0};
}

/* How many exercises the file seems to answer, so that it beats a copy of the starter. */
static int count_answered(const char *path)
{
    tr_text bytes = {0};
    tr_text definition = {0};
    tr_error unused;
    tr_contents in_c = {0};
    const bool is_c = has_ending(path, ".c");
    if (read_file(path, is_c ? TR_MAX_C_BYTES : 32 << 20, &bytes, &unused) && is_c) {
        tr_read_c_contents(&in_c, tr_text_slice(&bytes));
    }
    int answered = 0;
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        tr_text_clear(&definition);
        tr_text_printf(&definition, "def %s(", tr_exercises[id].name);
        const char *start = strstr(tr_text_string(&bytes), tr_text_string(&definition));
        const char *next = start == NULL ? NULL : strstr(start + 1, "def ");
        const char *stub = start == NULL ? NULL : strstr(start, "NotImplementedError");
        answered += start != NULL && (stub == NULL || (next != NULL && next < stub));
        answered += in_c.functions[id] >= TR_BROKEN;
    }
    tr_text_free(&definition);
    tr_text_free(&bytes);
    return answered;
}

typedef struct {
    tr_text *path;
    int answered, looked_at;
} search;

static void search_folder(search *best, const char *folder, int depth)
{
    folder_listing listing = {0};
    tr_error unused;
    tr_text path = {0};
    list_folder(folder, &listing, &unused);
    for (int folders = 0; folders < 2; folders++) {
        for (int i = 0; i < listing.count && best->looked_at < MOST_LOOKED_AT; i++) {
            const folder_entry *entry = &listing.entries[i];
            join_path(&path, folder, entry->name);
            if (folders && entry->is_folder && depth < DEEPEST) {
                best->looked_at++;
                search_folder(best, tr_text_string(&path), depth + 1);
            } else if (!folders && !entry->is_folder && is_submission_name(entry->name)) {
                const int answered = count_answered(tr_text_string(&path));
                best->looked_at++;
                if (answered > best->answered) {
                    best->answered = answered;
                    join_path(best->path, folder, entry->name);
                }
            }
        }
    }
    tr_text_free(&path);
    free_listing(&listing);
}

bool find_submission(const char *folder, tr_text *path)
{
    search best = {path, -1, 0};
    search_folder(&best, folder, 0);
    return best.answered >= 0;
}
