/* In place of libFuzzer, for any compiler: hands a target each file in the folders named. */
#include "checks.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

/* In memory of just its size, so that a sanitizer sees a read past its end. */
static void replay_file(const char *path, size_t size)
{
    FILE *file = fopen(path, "rb");
    uint8_t *bytes = malloc(size > 0 ? size : 1);
    REQUIRE_WITH(file != NULL && bytes != NULL && fread(bytes, 1, size, file) == size, path);
    fclose(file);
    fprintf(stderr, "%s\n", path);
    LLVMFuzzerTestOneInput(bytes, size);
    free(bytes);
}

static int replay_folder(const char *name)
{
    DIR *folder = opendir(name);
    REQUIRE_WITH(folder != NULL, name);
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        char path[4096];
        struct stat status;
        snprintf(path, sizeof path, "%s/%s", name, entry->d_name);
        if (stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
            replay_file(path, (size_t)status.st_size);
            count++;
        }
    }
    closedir(folder);
    return count;
}

int main(int count, char **folders)
{
    for (int i = 1; i < count; i++) {
        REQUIRE_WITH(replay_folder(folders[i]) > 0, folders[i]);
    }
    return count > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
