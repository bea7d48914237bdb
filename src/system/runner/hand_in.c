/* A folder that is fit to run as it is stays where it is. Anything else is copied. */
#include "system/runner/hand_in.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/escape.h"
#include "system/os/files.h"
#include "system/os/language.h"

enum {
    MOST_LOOKED_AT = 2000, /* a student may hand in a whole Python installation */
    ARCHIVE_COST = 50,     /* in files, so that few are unpacked */
    MOST_COPIED_BYTES = 32 << 20,
};

int depth_of(const work_file *file)
{
    int depth = 0;
    for (const char *next = file->own; *next != '\0'; next++) {
        depth += *next == '/';
    }
    return depth;
}

bool is_beside_or_below(const work_file *file, const work_file *other)
{
    return strncmp(file->own, other->own, (size_t)(file_name_of(other->own) - other->own)) == 0;
}

static void note_unopened(hand_in *work, const work_file *file, const char *why)
{
    tr_text_add_printable(&work->note, tr_slice_of(file_name_of(file->shown)));
    tr_text_printf(&work->note, ": %s. ", why);
}

static void add_file(workspace *space, hand_in *work, work_file file)
{
    /* Windows hides an ending, and its editor then adds another. */
    const char *bare =
        has_ending(file.own, ".txt")
            ? keep_string(space, "%.*s", (int)(strlen(file.own) - strlen(".txt")), file.own)
            : "";
    if (has_ending(bare, ".py") || has_ending(bare, ".ipynb") || has_ending(bare, ".c") ||
        has_ending(bare, ".h")) {
        file.own = bare;
        work->is_scattered = true;
    }
    space->failed |= !TR_RESERVE(work->files, work->capacity, work->count + 1);
    if (!space->failed) {
        work->files[work->count++] = file;
    }
}

/* Files come before folders, so that the limit cuts off what lies deepest. */
static void add_folder(workspace *space, hand_in *work, work_file folder)
{
    name_list names;
    tr_error error;
    if (!list_names(folder.path, MOST_LOOKED_AT + 1, &names)) {
        tr_error_set(&error, 0, _("this folder cannot be opened: %s"), describe_errno(errno));
        note_unopened(work, &folder, error.message);
    }
    for (int32_t i = 0; i < 2 * names.count && work->looked_at <= MOST_LOOKED_AT; i++) {
        const char *name = names.names[i % names.count];
        const char *path = keep_path(space, folder.path, name);
        if (is_folder(path) == (i >= names.count) && !is_left_by_tools(name)) {
            add_to_hand_in(space, work,
                           (work_file){path, keep_path(space, folder.shown, name),
                                       keep_path(space, folder.own, name), .entry = folder.entry});
        }
    }
    name_list_free(&names);
}

void add_to_hand_in(workspace *space, hand_in *work, work_file added)
{
    const bool is_packed = is_archive(added.path);
    tr_error error;
    work->looked_at += is_packed ? ARCHIVE_COST : 1;
    if (work->looked_at > MOST_LOOKED_AT) {
        note_unopened(work, &added, _("there are too many files, so the search stopped here"));
    } else if (!is_packed && !is_folder(added.path)) {
        add_file(space, work, added);
    } else if (depth_of(&added) >= MOST_HAND_IN_DEPTH) {
        note_unopened(work, &added, _("this lies too deep to be opened"));
    } else if (is_packed && (added.path = unpack(space, added.path, &error)) == NULL) {
        note_unopened(work, &added, error.message);
    } else {
        work->is_scattered |= is_packed;
        add_folder(space, work, added);
    }
}

/* A file that cannot be copied stays where it is, and whoever reads it there says why. */
static void copy_into(workspace *space, const char *folder, work_file *file)
{
    tr_text bytes = {0};
    tr_error unused;
    const char *path = keep_path(space, folder, file->own);
    if (is_file(path)) {
        /* As with work.py and work.py.txt. */
        path = keep_string(space, "%s~%s", path, ending_of(path));
    }
    const char *parent = keep_string(space, "%.*s", (int)(file_name_of(path) - path), path);
    if (!space->failed && is_file(file->path) &&
        read_file(file->path, MOST_COPIED_BYTES, &bytes, &unused) &&
        make_folders(parent, &unused) &&
        write_in_scratch(&space->scratch, path + space->scratch.path.length + 1,
                         tr_text_slice(&bytes), &unused)) {
        if (access(file->path, X_OK) == 0) {
            chmod(path, S_IRWXU);
        }
        file->path = path;
    }
    tr_text_free(&bytes);
}

static int compare_files(const void *first, const void *second)
{
    const work_file *one = first;
    const work_file *other = second;
    return one->score != other->score         ? other->score - one->score
           : depth_of(one) != depth_of(other) ? depth_of(one) - depth_of(other)
                                              : strcmp(one->shown, other->shown);
}

void settle_hand_in(workspace *space, hand_in *work, const work_rule *rule)
{
    tr_error error;
    const char *folder = work->is_scattered ? new_folder(space, &error) : NULL;
    for (int32_t i = 0; i < work->count; i++) {
        if (folder != NULL) {
            copy_into(space, folder, &work->files[i]);
        }
        rule->rate(&work->files[i]);
    }
    if (work->count > 0) {
        qsort(work->files, (size_t)work->count, sizeof *work->files, compare_files);
    }
    for (int32_t i = 1; i < work->count && work->files[i].score >= 0; i++) {
        work->seems_several |= rule->are_two_peoples(&work->files[0], &work->files[i]);
    }
}

void free_hand_in(hand_in *work)
{
    free(work->files);
    tr_text_free(&work->note);
    *work = (hand_in){0};
}
