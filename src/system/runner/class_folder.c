/* Lists the parts of a download, sorts them by student, and makes each run of them a hand-in. */
#include "system/runner/class_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/escape.h"
#include "system/os/language.h"

enum {
    MOST_WRAPPERS = 4
};

/* A file or folder that is one student's. */
typedef struct {
    const char *path, *shown;
    download_name named;
    const char *entry; /* its name, without a file's ending */
} part;

typedef struct {
    part *all;
    int32_t count, capacity;
} part_list;

bool holds_files(const char *path)
{
    return is_folder(path) || is_archive(path);
}

static bool is_same_file(const char *path, const char *other)
{
    struct stat one;
    struct stat two;
    return other != NULL && stat(path, &one) == 0 && stat(other, &two) == 0 &&
           one.st_dev == two.st_dev && one.st_ino == two.st_ino;
}

/* Any other loose file, even a .pdf, is taken for a student's, so that nobody goes missing. */
static bool is_paperwork(const char *name)
{
    static const char *const endings[] = {".txt", ".md", ".csv", ".json", ".xlsx",
                                          ".ods", ".h",  ".log", ".db",   ".ini"};
    const tr_slice stem = stem_of(name);
    return tr_starts_with(stem, "__") ||
           (tr_find_word(tr_slice_of(ending_of(name)), endings, TR_COUNT_OF(endings)) >= 0 &&
            tr_from_first(stem, ".py").length + tr_from_first(stem, ".ipynb").length == 0 &&
            !tr_is_word(tr_from_first(stem, ".c"), ".c"));
}

static part read_part(class_folder *class, part folder, const char *entry)
{
    workspace *space = &class->space;
    entry = keep_string(space, "%s", entry);
    part read = {keep_path(space, folder.path, entry), keep_path(space, folder.shown, entry),
                 read_download_name(space, folder.named.name, entry), entry};
    if (is_folder(read.path)) {
        return read;
    }
    read.entry = keep_string(space, "%.*s", (int)stem_of(entry).length, entry);
    if (has_ending(entry, ".txt") && !is_paperwork(entry)) {
        read.entry = keep_string(space, "%.*s", (int)stem_of(read.entry).length, read.entry);
    }
    if (read.named.giver == NAMED_BY_HAND || read.named.giver == NAMED_BY_CLASSROOM) {
        read.named = (download_name){
            .giver = NAMED_BY_HAND,
            .student = class->rule->loose_files_are_private ? read.entry : entry,
            .name = read.entry,
            .id = "",
            .attempt = "",
            .own = is_archive(read.path) ? "" : entry,
        };
    }
    return read;
}

static bool is_left_out(const part *next)
{
    return next->named.giver == NAMED_BY_HAND && !is_folder(next->path) &&
           is_paperwork(file_name_of(next->path));
}

/* Whether a system has named all the parts from `first` on, of which there are some. */
static bool is_download(const part_list *parts, int32_t first)
{
    bool any = false;
    for (int32_t i = first; i < parts->count; i++) {
        const bool is_by_hand = parts->all[i].named.giver == NAMED_BY_HAND;
        if (is_by_hand && !is_left_out(&parts->all[i])) {
            return false;
        }
        any |= !is_by_hand;
    }
    return any;
}

/* A folder or an archive that holds a download is only its wrapping, and gives way to its parts. */
static bool list_parts(class_folder *class, part folder, int depth, part_list *parts,
                       tr_error *error)
{
    name_list names;
    if (!list_names(folder.path, MAX_CLASS_ENTRIES + 1, &names)) {
        return TR_FAIL(error, 0, _("this folder cannot be opened: %s"), describe_errno(errno));
    }
    for (int32_t i = 0; i < names.count && parts->count <= MAX_CLASS_ENTRIES; i++) {
        part next = read_part(class, folder, names.names[i]);
        if (is_left_by_tools(names.names[i]) || is_same_file(next.path, class->except)) {
            continue;
        }
        tr_error unused;
        const bool is_by_hand = next.named.giver == NAMED_BY_HAND;
        if (is_by_hand && depth == 0 && is_archive(next.path)) {
            const char *unpacked = unpack(&class->space, next.path, &unused);
            next.path = unpacked != NULL ? unpacked : next.path;
        }
        const int32_t before = parts->count;
        if (is_by_hand && depth < MOST_WRAPPERS && is_folder(next.path)) {
            list_parts(class, next, depth + 1, parts, &unused);
        }
        if (!is_download(parts, before)) {
            parts->count = before;
            class->space.failed |= !TR_RESERVE(parts->all, parts->capacity, parts->count + 1);
            if (!class->space.failed) {
                parts->all[parts->count++] = next;
            }
        }
    }
    const bool is_too_much = names.count > MAX_CLASS_ENTRIES || parts->count > MAX_CLASS_ENTRIES;
    name_list_free(&names);
    return !is_too_much ||
           TR_FAIL(error, 0, _("this folder holds too much; the limit is %d files and folders"),
                   MAX_CLASS_ENTRIES);
}

/* By student, and then the latest first. */
static int compare_parts(const void *first, const void *second)
{
    const part *one = first;
    const part *other = second;
    const int by_student = strcmp(one->named.student, other->named.student);
    const int by_attempt = strcmp(other->named.attempt, one->named.attempt);
    return by_student != 0   ? by_student
           : by_attempt != 0 ? by_attempt
                             : strcmp(one->shown, other->shown);
}

static bool has_file(const hand_in *work, const char *own)
{
    bool found = false;
    for (int32_t i = 0; i < work->count; i++) {
        found |= strcmp(work->files[i].own, own) == 0;
    }
    return found;
}

static void add_part(class_folder *class, hand_in *work, const part *next)
{
    workspace *space = &class->space;
    const name_giver giver = next->named.giver;
    const char *own = next->named.own;
    /* If work-2.py has become work.py, then work-1.py may be another part of the same attempt. */
    if (giver == NAMED_BY_CANVAS && !has_file(work, without_copy_number(space, own))) {
        own = without_copy_number(space, own);
    }
    const bool is_receipt = giver == NAMED_BY_BLACKBOARD && own[0] == '\0';
    if (is_receipt) {
        read_receipt(space, next->path, &work->named);
    } else if (giver == NAMED_BY_BLACKBOARD ? strcmp(next->named.attempt, work->named.attempt) != 0
                                            : giver == NAMED_BY_CANVAS && has_file(work, own)) {
        tr_text_printf(&work->note, _("%s is from an earlier attempt, and does not count."),
                       tr_excerpt(tr_slice_of(own)).text);
        tr_text_add(&work->note, " ");
        /* Canvas sends one attempt. Names such as hw_2030_101_work.py only look like its own. */
        work->has_namesakes |= giver == NAMED_BY_CANVAS;
    } else {
        const bool is_loose = !is_folder(next->path) &&
                              (giver != NAMED_BY_HAND || class->rule->loose_files_are_private ||
                               has_ending(own, ".py"));
        work->is_scattered |= is_loose || work->count > 0;
        own = own[0] != '\0' || holds_files(next->path) ? own : file_name_of(next->shown);
        add_to_hand_in(space, work,
                       (work_file){next->path, next->shown, own, .entry = next->entry});
    }
}

static hand_in *add_student(class_folder *class, const part *first)
{
    class->space.failed |= !TR_RESERVE(class->students, class->capacity, class->count + 1);
    if (class->space.failed) {
        return NULL;
    }
    class->students[class->count] =
        (hand_in){.named = first->named, .shown = first->shown, .entry = first->entry};
    return &class->students[class->count++];
}

/* A loose C file may include a header that lies beside it, and a loose bot may read data. */
static void add_shared_files(class_folder *class, hand_in *work, const part_list *parts)
{
    const bool is_c = has_ending(work->named.own, ".c");
    const bool reads_data =
        !class->rule->loose_files_are_private && work->named.giver == NAMED_BY_HAND;
    for (int32_t i = 0; i < parts->count; i++) {
        const part *next = &parts->all[i];
        const bool is_data = has_ending(next->path, ".txt") || has_ending(next->path, ".json") ||
                             has_ending(next->path, ".csv");
        if (((is_c && has_ending(next->path, ".h")) || (reads_data && is_data)) &&
            is_left_out(next)) {
            add_to_hand_in(
                &class->space, work,
                (work_file){next->path, next->shown, next->named.own, .entry = work->entry});
        }
    }
}

/* Returns the last student's last part. */
static part group_parts(class_folder *class, part_list *parts)
{
    part last = {0};
    if (parts->count > 0) {
        qsort(parts->all, (size_t)parts->count, sizeof *parts->all, compare_parts);
    }
    hand_in *work = NULL;
    for (int32_t i = 0; i < parts->count && !class->space.failed; i++) {
        const part *next = &parts->all[i];
        if (is_left_out(next)) {
            class->space.failed |= !name_list_add(&class->left_out, next->shown);
            continue;
        }
        if (work == NULL || strcmp(work->named.student, next->named.student) != 0) {
            work = add_student(class, next);
        }
        if (work != NULL) {
            add_part(class, work, next);
        }
        last = *next;
    }
    for (int32_t i = 0; i < class->count; i++) {
        work = &class->students[i];
        if (work->is_scattered) {
            add_shared_files(class, work, parts);
        }
        settle_hand_in(&class->space, work, class->rule);
    }
    return last;
}

/* Whether the only "student" is a folder of students: by its work, or by having only folders. */
static bool is_whole_class(const hand_in *work)
{
    bool has_two_folders = false;
    const char *first = NULL;
    for (int32_t i = 0; i < work->count; i++) {
        const work_file *file = &work->files[i];
        if (depth_of(file) == 0 && file->score >= 0) {
            return work->seems_several;
        }
        if (depth_of(file) > 0) {
            first = first != NULL ? first : file->own;
            has_two_folders |= strncmp(first, file->own, strcspn(first, "/") + 1) != 0;
        }
    }
    return work->seems_several || has_two_folders;
}

static void forget_students(class_folder *class)
{
    for (int32_t i = 0; i < class->count; i++) {
        free_hand_in(&class->students[i]);
    }
    class->count = 0;
}

static bool scan_folder(class_folder *class, part folder, int depth, tr_error *error)
{
    part_list parts = {0};
    const bool listed = list_parts(class, folder, 0, &parts, error);
    const part last = listed ? group_parts(class, &parts) : (part){0};
    free(parts.all);
    if (last.path != NULL && class->count == 1 && last.named.giver == NAMED_BY_HAND &&
        depth < MOST_WRAPPERS && is_folder(last.path) && is_whole_class(&class->students[0])) {
        forget_students(class);
        return scan_folder(class, last, depth + 1, error);
    }
    return listed && (!class->space.failed || TR_OUT_OF_MEMORY(error));
}

bool scan_class(class_folder *class, const char *path, tr_error *error)
{
    char *absolute = realpath(path, NULL);
    const char *name = keep_string(&class->space, "%s", absolute != NULL ? absolute : path);
    free(absolute);
    const part top = {is_archive(path) ? unpack(&class->space, path, error) : path, path,
                      .named = {.name = file_name_of(name)}};
    return top.path != NULL && scan_folder(class, top, 0, error);
}

bool scan_one_student(class_folder *class, const char *path, tr_error *error)
{
    part whole = {path, path, {NAMED_BY_HAND, path, path, "", "", "", false}, path};
    group_parts(class, &(part_list){&whole, 1, 1});
    return !class->space.failed || TR_OUT_OF_MEMORY(error);
}

void free_class(class_folder *class)
{
    forget_students(class);
    free(class->students);
    name_list_free(&class->left_out);
    free_workspace(&class->space);
    *class = (class_folder){0};
}
