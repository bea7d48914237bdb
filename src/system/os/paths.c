/* Taking paths apart, and listing folders. */
#include "system/os/paths.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/utf8.h"

enum {
    MOST_NAME_BYTES = 100 /* two such must fit a file's name */
};

const char *file_name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

tr_slice stem_of(const char *path)
{
    const char *name = file_name_of(path);
    return (tr_slice){name, (size_t)(ending_of(name) - name)};
}

const char *ending_of(const char *path)
{
    const char *name = file_name_of(path);
    const char *dot = strrchr(name, '.');
    return dot != NULL && dot != name ? dot : name + strlen(name);
}

bool has_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && tr_is_word(tr_slice_of(dot), ending);
}

void join_path(tr_text *path, const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    tr_text_clear(path);
    tr_text_printf(path, "%s%s%s", folder, length > 0 && folder[length - 1] == '/' ? "" : "/",
                   name);
}

void add_expanded_path(tr_text *path, tr_slice typed)
{
    const char *home = getenv("HOME");
    if (home != NULL && tr_starts_with(typed, "~/")) {
        tr_text_add(path, home);
        typed = tr_skip(typed, 1);
    }
    tr_text_add_slice(path, typed);
}

void add_as_file_name(tr_text *path, const char *name)
{
    tr_slice rest = tr_slice_of(name);
    while (rest.length > 0 && rest.start - name < MOST_NAME_BYTES) {
        const char *start = rest.start;
        tr_take_character(&rest);
        const bool is_awkward = strchr("/\\:*?\"<>|", *start) != NULL;
        tr_text_add_slice(path, is_awkward ? tr_slice_of("_")
                                           : (tr_slice){start, (size_t)(rest.start - start)});
    }
}

bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool name_list_add(name_list *list, const char *name)
{
    if (!TR_RESERVE(list->names, list->capacity, list->count + 1)) {
        return false;
    }
    char *copy = strdup(name);
    if (copy != NULL) {
        list->names[list->count++] = copy;
    }
    return copy != NULL;
}

static int compare_names(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

bool list_names(const char *folder, int32_t most, name_list *list)
{
    *list = (name_list){0};
    DIR *entries = opendir(folder);
    if (entries == NULL) {
        return false;
    }
    bool listed = true;
    for (const struct dirent *entry;
         listed && list->count < most && (entry = readdir(entries)) != NULL;) {
        /* A register may give "." as the first name of someone who has only one. */
        const bool is_hidden = entry->d_name[0] == '.' && entry->d_name[1] != ' ';
        listed = is_hidden || name_list_add(list, entry->d_name);
    }
    closedir(entries);
    if (!listed) {
        name_list_free(list);
        errno = ENOMEM;
    } else if (list->count > 0) {
        qsort(list->names, (size_t)list->count, sizeof *list->names, compare_names);
    }
    return listed;
}

void name_list_free(name_list *list)
{
    for (int32_t i = 0; i < list->count; i++) {
        free(list->names[i]);
    }
    free(list->names);
    *list = (name_list){0};
}
