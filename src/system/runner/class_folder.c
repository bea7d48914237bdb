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
    MOST_LOOKED_AT = 500 /* for one student, who may hand in a whole Python installation */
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
    listing->entries[listing->count++] =
        (folder_entry){.name = copy, .is_folder = is_folder(tr_text_string(&path))};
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
        free(listing->entries[i].work);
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

const work_rule submission_rule = {is_submission_name, count_answered, .depth = 3};

typedef struct {
    const work_rule *rule;
    tr_text *path;
    int best_score, candidates, looked_at;
} search;

static void consider_file(search *found, const char *path)
{
    if (!found->rule->is_candidate(path)) {
        return;
    }
    const int score = found->rule->score(path);
    found->looked_at++;
    if (found->candidates++ == 0 || score > found->best_score) {
        found->best_score = score;
        tr_text_clear(found->path);
        tr_text_add(found->path, path);
    }
}

/* Files come before folders, so of two that are as good, the one nearer the top wins. */
static void search_folder(search *found, const char *folder, int depth)
{
    folder_listing listing = {0};
    tr_error unused;
    tr_text path = {0};
    list_folder(folder, &listing, &unused);
    for (int i = 0; i < listing.count && found->looked_at < MOST_LOOKED_AT; i++) {
        if (!listing.entries[i].is_folder) {
            join_path(&path, folder, listing.entries[i].name);
            consider_file(found, tr_text_string(&path));
        }
    }
    for (int i = 0; i < listing.count && found->looked_at < MOST_LOOKED_AT; i++) {
        if (listing.entries[i].is_folder && depth < found->rule->depth) {
            found->looked_at++;
            join_path(&path, folder, listing.entries[i].name);
            search_folder(found, tr_text_string(&path), depth + 1);
        }
    }
    tr_text_free(&path);
    free_listing(&listing);
}

bool find_work(const char *folder, const work_rule *rule, tr_text *path)
{
    search found = {.rule = rule, .path = path};
    search_folder(&found, folder, 0);
    const bool is_guess = found.candidates > 1 && found.best_score == 0;
    return found.candidates > 0 && !(is_guess && rule->refuses_to_guess);
}

bool scan_class(const char *folder, const work_rule *rule, folder_listing *listing, tr_error *error)
{
    bool scanned = list_folder(folder, listing, error);
    tr_text path = {0};
    tr_text inner = {0};
    for (int i = 0; scanned && i < listing->count; i++) {
        folder_entry *entry = &listing->entries[i];
        join_path(&path, folder, entry->name);
        if (entry->is_folder ? find_work(tr_text_string(&path), rule, &inner)
                             : rule->is_candidate(tr_text_string(&path))) {
            entry->work = strdup(tr_text_string(entry->is_folder ? &inner : &path));
            scanned = entry->work != NULL || TR_OUT_OF_MEMORY(error);
        }
    }
    tr_text_free(&inner);
    tr_text_free(&path);
    return scanned;
}
