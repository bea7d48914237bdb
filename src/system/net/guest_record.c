/* Finding a guest's earlier record. Nothing that the host sends has any part in a file's name. */
#include "system/net/guest_record.h"

#include <string.h>

#include "core/formats/record_heading.h"
#include "system/store/saved_games.h"

enum {
    MOST_RECORDS_SEARCHED = 50
};

/* Without what may differ between two copies of one game. */
static void write_identity(tr_text *text, const tr_match *match)
{
    tr_match plain = *match;
    plain.undo_used = false;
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

/* NULL unless `match` has all that the record has, so that going on with it loses nothing. */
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
    if (log != NULL && count_shared_actions(kept, match) != kept->history.played) {
        journal_close(log);
        log = NULL;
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
