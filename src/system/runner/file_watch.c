/* A file is known by its time, its size, its bytes and the files that it imports. */
#include "system/runner/file_watch.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "base/utf8.h"
#include "core/game/random.h"
#include "system/os/files.h"
#include "system/os/paths.h"

enum {
    SETTLE_MS = 40,
    MOST_BYTES_READ = 4 << 20, /* a notebook holds its plots */
    MOST_FOLLOWED = 64,
    MOST_LISTED = 1000,
};

/* Whether `name` stands as a word in the text. */
static bool is_named_in(const char *text, tr_slice name)
{
    for (const char *at = text; *at != '\0'; at++) {
        if (strncmp(at, name.start, name.length) == 0 && !isalnum((unsigned char)at[name.length]) &&
            (at == text || !isalnum((unsigned char)at[-1]))) {
            return true;
        }
    }
    return false;
}

/* Adds each source file in the folder, or in a package there, that `imports` names. */
static void add_imported(name_list *files, const char *folder, const char *imports, int depth)
{
    static const char *const endings[] = {".py", ".ipynb", ".c", ".h"};
    name_list names;
    tr_text path = {0};
    list_names(folder[0] != '\0' ? folder : ".", MOST_LISTED, &names);
    for (int32_t i = 0; i < names.count && files->count < MOST_FOLLOWED; i++) {
        const char *name = names.names[i];
        tr_text_clear(&path);
        tr_text_printf(&path, "%s%s", folder, name);
        bool is_new = is_named_in(imports, stem_of(name)) || strcmp(name, "__init__.py") == 0;
        for (int32_t known = 0; known < files->count && is_new; known++) {
            is_new = strcmp(files->names[known], tr_text_string(&path)) != 0;
        }
        if (is_new && depth < 3 && is_folder(tr_text_string(&path))) {
            tr_text_add(&path, "/");
            add_imported(files, tr_text_string(&path), imports, depth + 1);
        } else if (is_new &&
                   tr_find_word(tr_slice_of(ending_of(name)), endings, TR_COUNT_OF(endings)) >= 0) {
            name_list_add(files, tr_text_string(&path));
        }
    }
    tr_text_free(&path);
    name_list_free(&names);
}

/* Any word on a line that imports will do: a file too many costs only a needless check. */
static void follow_imports(name_list *files, const char *path, tr_slice bytes)
{
    tr_text text = {0};
    tr_text imports = {0};
    tr_error unused;
    tr_decode_text(bytes, &text, &unused);
    for (tr_slice rest = tr_text_slice(&text); rest.length > 0;) {
        const tr_slice line = tr_take_until(&rest, '\n');
        const tr_slice start = tr_first_characters(line, 200);
        if (tr_from_first(start, "import ").length > 0 ||
            tr_from_first(start, "include").length > 0 || tr_from_first(start, "%run").length > 0) {
            tr_text_printf(&imports, "%.*s\n", (int)start.length, start.start);
        }
    }
    tr_text_clear(&text);
    tr_text_add_slice(&text, (tr_slice){path, (size_t)(file_name_of(path) - path)});
    if (imports.length > 0) {
        add_imported(files, tr_text_string(&text), tr_text_string(&imports), 0);
    }
    tr_text_free(&text);
    tr_text_free(&imports);
}

/* 0 only if the file is not there. */
static uint64_t fingerprint_of(const char *path)
{
    name_list files = {0};
    name_list_add(&files, path);
    uint64_t hash = 0;
    struct stat status;
    for (int32_t file = 0; file < files.count && stat(files.names[file], &status) == 0; file++) {
        hash = tr_mix(tr_mix(hash ^ (uint64_t)status.st_mtime) ^ (uint64_t)status.st_size);
        /* Two saves can come within a second, so the bytes count too. */
        tr_text bytes = {0};
        tr_error unused;
        if (S_ISREG(status.st_mode) &&
            read_file(files.names[file], MOST_BYTES_READ, &bytes, &unused)) {
            for (size_t i = 0; i < bytes.length; i++) {
                hash = hash * 31 + (unsigned char)bytes.bytes[i];
            }
            follow_imports(&files, files.names[file], tr_text_slice(&bytes));
        }
        tr_text_free(&bytes);
        hash |= 1U;
    }
    name_list_free(&files);
    return hash;
}

file_watch watch_file(const char *path)
{
    return (file_watch){path, fingerprint_of(path)};
}

bool was_saved(file_watch *watch)
{
    const uint64_t now = watch->path != NULL ? fingerprint_of(watch->path) : 0;
    if (now == 0 || now == watch->fingerprint) {
        return false;
    }
    /* The second look comes within this call, since a game asks only once an action. */
    nanosleep(&(struct timespec){.tv_nsec = SETTLE_MS * 1000000L}, NULL);
    if (fingerprint_of(watch->path) != now) {
        return false;
    }
    watch->fingerprint = now;
    return true;
}
