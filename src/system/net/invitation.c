/*
 * The file is named after the record's path, in the state folder's "hosted":
 *
 *     tank-royale invitation 1
 *     127.0.0.1:7265
 *     2 482915307664128
 */
#include "system/net/invitation.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/formats/rule_text.h"
#include "core/game/random.h"
#include "system/net/sockets.h"
#include "system/os/files.h"
#include "system/os/language.h"
#include "system/os/lock.h"
#include "system/store/saved_games.h"

#define FOLDER "hosted"
#define HEADING "tank-royale invitation 1"

enum {
    MOST_BYTES = 4096,
    FAIR_BYTES = 250, /* a byte below this gives each digit equally often */
};

invitation usual_invitation(void)
{
    return (invitation){.listening = {THIS_MACHINE, USUAL_PORT}, .takes_any_port = true};
}

bool make_code(tr_code *code, tr_error *error)
{
    *code = (tr_code){{0}};
    const int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    int count = 0;
    unsigned char byte = 0;
    while (source >= 0 && count < TR_CODE_DIGITS && read(source, &byte, 1) == 1) {
        if (byte < FAIR_BYTES) {
            code->text[count++] = (char)('0' + byte % 10);
        }
    }
    const int cause = errno;
    if (source >= 0) {
        close(source);
    }
    return count == TR_CODE_DIGITS ||
           TR_FAIL(error, 0, _("no code can be made, since /dev/urandom cannot be read: %s"),
                   describe_errno(cause));
}

/* NULL if there is no such record, or no state folder. The caller frees it. */
static char *path_for(const char *record_path)
{
    char *whole = realpath(record_path, NULL);
    if (whole == NULL) {
        return NULL;
    }
    uint64_t hash = 0;
    for (size_t i = strlen(whole); i > 0; i--) {
        hash = tr_mix(hash + (unsigned char)whole[i - 1]);
    }
    tr_text name = {0};
    tr_text_printf(&name, FOLDER "/%016" PRIx64, hash);
    char *path = name.failed ? NULL : user_path(STATE_FOLDER, name.bytes);
    tr_text_free(&name);
    free(whole);
    return path;
}

bool keep_invitation(const char *record_path, const invitation *kept, tr_error *error)
{
    tr_text text = {0};
    tr_text_add(&text, HEADING "\n");
    tr_write_endpoint(&text, &kept->listening);
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        if (kept->codes[player].text[0] != '\0') {
            tr_text_printf(&text, "\n%d %s", player + 1, kept->codes[player].text);
        }
    }
    tr_text_add(&text, "\n");
    char *folder = user_path(STATE_FOLDER, FOLDER);
    char *path = path_for(record_path);
    const mode_t usual = umask(S_IRWXG | S_IRWXO);
    const bool written =
        folder != NULL && path != NULL
            ? make_folders(folder, error) &&
                  write_file(path, tr_text_slice(&text), REPLACE_EXISTING, error)
            : TR_FAIL(error, 0, _("there is no folder to save in; set HOME or XDG_STATE_HOME"));
    umask(usual);
    free(path);
    free(folder);
    tr_text_free(&text);
    return written;
}

static bool read_invitation(tr_slice rest, invitation *kept)
{
    tr_error ignored;
    bool is_sound = tr_is_word(tr_take_until(&rest, '\n'), HEADING) &&
                    tr_read_endpoint(tr_take_until(&rest, '\n'), &kept->listening, &ignored);
    while (is_sound && rest.length > 0) {
        tr_slice line = tr_take_until(&rest, '\n');
        int32_t player = 0;
        is_sound = tr_read_player(tr_take_word(&line), &player, &ignored) &&
                   tr_read_code(line, &kept->codes[player], &ignored) &&
                   strlen(kept->codes[player].text) >= TR_CODE_DIGITS;
    }
    return is_sound;
}

bool recall_invitation(const char *record_path, invitation *kept)
{
    char *path = path_for(record_path);
    tr_text text = {0};
    tr_error ignored;
    invitation found = {0};
    const bool read = path != NULL && read_file(path, MOST_BYTES, &text, &ignored) &&
                      read_invitation(tr_text_slice(&text), &found);
    if (read) {
        *kept = found;
    }
    tr_text_free(&text);
    free(path);
    return read;
}

void forget_invitation(const char *record_path)
{
    char *path = path_for(record_path);
    if (path != NULL) {
        unlink(path);
    }
    free(path);
}

static bool is_open_in_a_game(const char *path)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const bool is_open = file >= 0 && is_locked(file);
    if (file >= 0) {
        close(file);
    }
    return is_open;
}

static char *find_latest(bool is_open)
{
    name_list list = list_saved_games();
    char *found = NULL;
    for (int32_t i = 0; found == NULL && i < list.count; i++) {
        invitation kept;
        if (recall_invitation(list.names[i], &kept) &&
            is_open_in_a_game(list.names[i]) == is_open) {
            found = strdup(list.names[i]);
        }
    }
    name_list_free(&list);
    return found;
}

char *find_hosted_game(void)
{
    return find_latest(false);
}

char *find_game_being_hosted(void)
{
    return find_latest(true);
}
