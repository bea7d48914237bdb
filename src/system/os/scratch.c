/* A subprocess removes the folder when its socket to the game closes. */
#include "system/os/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/escape.h"
#include "system/os/files.h"
#include "system/os/language.h"

/* It never follows a link. */
static void remove_tree(int parent, const char *name)
{
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status.st_mode)) {
        unlinkat(parent, name, 0);
        return;
    }
    fchmodat(parent, name, S_IRWXU, 0);
    const int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    DIR *list = folder < 0 ? NULL : fdopendir(folder);
    if (list != NULL) {
        for (const struct dirent *entry = readdir(list); entry != NULL; entry = readdir(list)) {
            if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
                remove_tree(folder, entry->d_name);
            }
        }
        closedir(list);
    }
    unlinkat(parent, name, AT_REMOVEDIR);
}

bool make_scratch(scratch_folder *folder, tr_error *error)
{
    const char *base = getenv("TMPDIR");
    base = base != NULL && base[0] == '/' ? base : "/tmp";
    tr_text path = {0};
    tr_text_printf(&path, "%s/tank-royale-XXXXXX", base);
    if (path.failed) {
        return TR_OUT_OF_MEMORY(error);
    }
    const bool made = mkdtemp(path.bytes) != NULL;
    if (!made || !fork_subprocess(&folder->remover, NULL, 0)) {
        tr_error_set(error, 0, _("no scratch folder can be made in %s: %s"),
                     tr_excerpt(tr_slice_of(base)).text, describe_errno(errno));
        blame_machine(error);
        if (made) {
            rmdir(path.bytes);
        }
        tr_text_free(&path);
        return false;
    }
    if (folder->remover.id == 0) {
        char byte = 0;
        while (read(folder->remover.socket, &byte, 1) < 0 && errno == EINTR) {
        }
        remove_tree(AT_FDCWD, path.bytes);
        _exit(0);
    }
    folder->path = path;
    return true;
}

bool write_in_scratch(const scratch_folder *folder, const char *name, tr_slice bytes,
                      tr_error *error)
{
    /* Unlike write_file it does not wait for the disk, since nothing here is meant to last. */
    tr_text path = {0};
    tr_text_printf(&path, "%s/%s", tr_text_string(&folder->path), name);
    const int file =
        open(tr_text_string(&path), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600);
    const bool written = file >= 0 && write_all(file, bytes);
    if (!written) {
        const int cause = errno;
        tr_error_set(error, 0, _("the scratch folder cannot be written to: %s"),
                     describe_errno(cause));
        if (is_shortage(cause)) {
            blame_machine(error);
        }
    }
    if (file >= 0) {
        close(file);
    }
    tr_text_free(&path);
    return written;
}

void remove_scratch(scratch_folder *folder)
{
    if (folder->path.length > 0) {
        end_subprocess(&folder->remover);
        tr_text_free(&folder->path);
    }
}
