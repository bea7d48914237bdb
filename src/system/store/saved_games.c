/* Finding and loading saved games. */
#include "system/store/saved_games.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "core/formats/record.h"
#include "core/game/random.h"
#include "system/os/files.h"
#include "system/os/lock.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

#define LINK_PREFIX "elsewhere-"

tr_match *load_record(const char *path, tr_error *notice, tr_error *error)
{
    tr_text bytes = {0};
    tr_match *match = NULL;
    *notice = (tr_error){0};
    if (read_file(path, TR_MAX_RECORD_BYTES, &bytes, error)) {
        match = tr_read_record(tr_text_slice(&bytes), NULL, notice, error);
    }
    tr_text_free(&bytes);
    return match;
}

static bool skim_winner(int file, int32_t *winner)
{
    char tail[TR_RECORD_TAIL_BYTES];
    const off_t start = lseek(file, 0, SEEK_END) - (off_t)sizeof tail;
    return start >= 0 && pread(file, tail, sizeof tail, start) == (ssize_t)sizeof tail &&
           tr_skim_winner((tr_slice){tail, sizeof tail}, winner);
}

bool summarise_record(const char *path, tr_record_summary *summary)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    char head[TR_RECORD_HEAD_BYTES];
    const ssize_t length = pread(file, head, sizeof head, 0);
    const bool skimmed = length > 0 && tr_skim_heading((tr_slice){head, (size_t)length}, summary) &&
                         skim_winner(file, &summary->winner);
    close(file);
    tr_error notice;
    tr_error error;
    tr_match *match = skimmed ? NULL : load_record(path, &notice, &error);
    if (match == NULL) {
        return skimmed;
    }
    *summary = tr_summarise(match);
    tr_match_free(match);
    return true;
}

game_key key_of_game(const tr_match *match)
{
    game_key key;
    snprintf(key.text, sizeof key.text, "%" PRIu64 "@%" PRId64, match->setup.seed, match->started);
    return key;
}

static bool is_directly_in(const char *path, const char *folder)
{
    const size_t length = (size_t)(strrchr(path, '/') - path);
    return length == strlen(folder) && memcmp(path, folder, length) == 0;
}

static bool has_record_ending(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot != NULL && strcmp(dot, RECORD_ENDING) == 0;
}

/* The link is named after its target, so a record is never listed twice. */
bool remember_game(const char *path)
{
    tr_error ignored;
    char *target = realpath(path, NULL);
    char *wanted = user_path(STATE_FOLDER, NULL);
    char *folder = wanted != NULL && make_folders(wanted, &ignored) ? realpath(wanted, NULL) : NULL;
    bool listed = target != NULL && folder != NULL;
    if (listed && !(is_directly_in(target, folder) && has_record_ending(target))) {
        uint64_t hash = 0;
        for (const char *at = target; *at != '\0'; at++) {
            hash = tr_mix(hash + (unsigned char)*at);
        }
        tr_text link = {0};
        tr_text_printf(&link, "%s/" LINK_PREFIX "%016" PRIx64 RECORD_ENDING, folder, hash);
        listed = symlink(target, tr_text_string(&link)) == 0 || errno == EEXIST;
        tr_text_free(&link);
    }
    free(folder);
    free(wanted);
    free(target);
    return listed;
}

typedef struct {
    char *path;
    struct timespec changed;
} saved_game;

static int latest_first(const void *one, const void *other)
{
    const saved_game *a = one;
    const saved_game *b = other;
    if (a->changed.tv_sec != b->changed.tv_sec) {
        return a->changed.tv_sec > b->changed.tv_sec ? -1 : 1;
    }
    if (a->changed.tv_nsec != b->changed.tv_nsec) {
        return a->changed.tv_nsec > b->changed.tv_nsec ? -1 : 1;
    }
    return strcmp(b->path, a->path);
}

/* The path is NULL if this is no record. */
static saved_game look_at(DIR *folder, const char *folder_path, const char *name)
{
    struct stat status;
    if (!has_record_ending(name) || fstatat(dirfd(folder), name, &status, 0) != 0 ||
        !S_ISREG(status.st_mode)) {
        return (saved_game){0};
    }
    tr_text path = {0};
    tr_text_printf(&path, "%s/%s", folder_path, name);
    saved_game game = {path.bytes, status.st_mtim};
    if (game.path != NULL && strncmp(name, LINK_PREFIX, strlen(LINK_PREFIX)) == 0) {
        game.path = realpath(path.bytes, NULL);
        tr_text_free(&path);
    }
    return game;
}

/* Those that there is no memory for are left out. */
static saved_game *find_games(DIR *folder, const char *folder_path, size_t *count)
{
    saved_game *games = NULL;
    int32_t capacity = 0;
    for (const struct dirent *entry = NULL; (entry = readdir(folder)) != NULL;) {
        if (!TR_RESERVE(games, capacity, (int32_t)*count + 1)) {
            break;
        }
        const saved_game game = look_at(folder, folder_path, entry->d_name);
        if (game.path != NULL) {
            games[(*count)++] = game;
        }
    }
    return games;
}

name_list list_saved_games(void)
{
    char *folder_path = user_path(STATE_FOLDER, NULL);
    DIR *folder = folder_path != NULL ? opendir(folder_path) : NULL;
    size_t count = 0;
    saved_game *games = folder != NULL ? find_games(folder, folder_path, &count) : NULL;
    name_list list = {0};
    if (count > 0) {
        qsort(games, count, sizeof *games, latest_first);
    }
    for (size_t i = 0; i < count; i++) {
        name_list_add(&list, games[i].path);
        free(games[i].path);
    }
    if (folder != NULL) {
        closedir(folder);
    }
    free(games);
    free(folder_path);
    return list;
}

/* If it is not, `why` is left empty for a finished game. */
static bool can_be_resumed(const char *path, tr_error *why)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    int32_t winner = TR_STILL_PLAYING;
    const bool finished = file >= 0 && skim_winner(file, &winner) && winner != TR_STILL_PLAYING;
    const bool locked = file >= 0 && !finished && is_locked(file);
    if (file >= 0) {
        close(file);
    }
    *why = (tr_error){0};
    if (finished || locked) {
        return finished ? false : TR_FAIL(why, 0, _("another game has this record open"));
    }
    tr_error notice;
    tr_match *match = load_record(path, &notice, why);
    const bool unfinished = match != NULL && match->history.now.winner == TR_STILL_PLAYING;
    bool has_guest = false;
    for (int player = 0; unfinished && player < TR_MAX_PLAYERS; player++) {
        has_guest = has_guest || match->seats[player] == TR_REMOTE;
    }
    tr_match_free(match);
    return has_guest ? TR_FAIL(why, 0,
                               _("this game is between terminals; the host goes on with "
                                 "'tank-royale host --resume', and a guest joins again"))
                     : unfinished;
}

char *search_for_unfinished_game(char **skipped, tr_error *why)
{
    name_list list = list_saved_games();
    char *found = NULL;
    *skipped = NULL;
    for (int32_t i = 0; found == NULL && i < list.count; i++) {
        tr_error cause;
        if (can_be_resumed(list.names[i], &cause)) {
            found = strdup(list.names[i]);
        } else if (*skipped == NULL && cause.message[0] != '\0') {
            *skipped = strdup(list.names[i]);
            *why = cause;
        }
    }
    name_list_free(&list);
    return found;
}

char *find_unfinished_game(void)
{
    char *skipped = NULL;
    tr_error why;
    char *found = search_for_unfinished_game(&skipped, &why);
    free(skipped);
    return found;
}
