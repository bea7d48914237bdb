/* Finding a guest's earlier record. Nothing that the host sends has any part in a file's name. */
#include "system/net/guest_record.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "core/formats/record_heading.h"
#include "system/store/saved_games.h"
#include "system/store/state_file.h"

enum {
    MOST_RECORDS_SEARCHED = 50
};

/* Without what may differ between two copies of one game. */
static void write_identity(tr_text *text, const tr_match *match)
{
    tr_match plain = *match;
    plain.undo_used = plain.no_aids = false;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        plain.seats[player] = tr_is_person(plain.seats[player]) ? TR_HUMAN : plain.seats[player];
    }
    tr_write_heading(text, &plain);
}

int32_t count_shared_actions(const tr_match *one, const tr_match *other)
{
    tr_text first = {0};
    tr_text second = {0};
    write_identity(&first, one);
    write_identity(&second, other);
    const bool is_same = !first.failed && strcmp(first.bytes, tr_text_string(&second)) == 0;
    tr_text_free(&first);
    tr_text_free(&second);
    int32_t count = is_same ? tr_min(one->history.played, other->history.played) : -1;
    while (count > 0 &&
           one->history.entries[count - 1].chain != other->history.entries[count - 1].chain) {
        count--;
    }
    return count;
}

/* A line for each open undo: the game's key, its last action's chain, and how many would stay. */
static const state_file agreed_undos = {"agreed-undos", "tank-royale agreed-undos 1", NULL};

static uint64_t last_chain(const tr_match *match)
{
    return match->history.played > 0 ? match->history.entries[match->history.played - 1].chain : 0;
}

void note_agreed_undo(const tr_match *match, int32_t undo_to)
{
    const game_key key = key_of_game(match);
    char line[128];
    snprintf(line, sizeof line, "%s %" PRIu64 " %d\n", key.text, last_chain(match), (int)undo_to);
    /* If this fails, the worst that follows is a spare copy of the record. */
    tr_error ignored;
    set_state_line(&agreed_undos, key.text, line, &ignored);
}

void forget_agreed_undo(const tr_match *match)
{
    const game_key key = key_of_game(match);
    tr_text line = {0};
    if (read_state_line(&agreed_undos, key.text, &line) && line.length > 0) {
        tr_error ignored;
        set_state_line(&agreed_undos, key.text, "", &ignored);
    }
    tr_text_free(&line);
}

bool would_lose_actions(const tr_match *kept, int32_t shared)
{
    if (shared < 0 || shared == kept->history.played) {
        return false;
    }
    tr_text line = {0};
    read_state_line(&agreed_undos, key_of_game(kept).text, &line);
    tr_slice rest = tr_text_slice(&line);
    tr_take_word(&rest);
    uint64_t chain = 0;
    uint64_t undo_to = 0;
    const bool was_agreed = tr_read_whole(tr_take_word(&rest), &chain) &&
                            tr_read_whole(tr_take_word(&rest), &undo_to) &&
                            chain == last_chain(kept) && undo_to <= (uint64_t)shared;
    tr_text_free(&line);
    return !was_agreed;
}

/* NULL unless the record is of the same game. */
static journal *reopen(const char *path, const tr_match *match)
{
    tr_record_summary summary;
    if (!summarise_record(path, &summary) || summary.seed != match->setup.seed ||
        summary.started != match->started) {
        return NULL;
    }
    tr_match *kept = NULL;
    tr_error notice;
    tr_error error;
    journal *log = journal_resume(path, &kept, &notice, &error);
    const int32_t shared = log != NULL ? count_shared_actions(kept, match) : -1;
    if (shared < 0) {
        journal_close(log);
        log = NULL;
    } else if (would_lose_actions(kept, shared)) {
        journal_keep_longer(log);
    }
    tr_match_free(kept);
    return log;
}

journal *open_guest_journal(const char *path, const tr_match *match, tr_error *error)
{
    journal *log = NULL;
    if (path != NULL) {
        log = reopen(path, match);
        log = log != NULL ? log : journal_create(path, error);
    }
    name_list list = list_saved_games();
    for (int32_t i = 0; log == NULL && i < tr_min(list.count, MOST_RECORDS_SEARCHED); i++) {
        log = reopen(list.names[i], match);
    }
    name_list_free(&list);
    return log != NULL ? log : journal_create(NULL, error);
}
