/* Any bytes as a record. What loads is written and read back, undone, and played on. */
#include "checks.h"

#include "core/formats/record.h"
#include "core/formats/record_summary.h"

/* The text that a resumed game goes on saving must always be a record of that game. */
static void require_kept_in_step(tr_record *kept, const tr_match *match)
{
    tr_error notice;
    tr_error error;
    tr_update_record(kept, match);
    tr_match *again = tr_read_record(tr_text_slice(&kept->text), NULL, &notice, &error);
    REQUIRE_WITH(again != NULL, error.message);
    REQUIRE_WITH(notice.message[0] == '\0', notice.message);
    REQUIRE(again->history.played == match->history.played && again->undo_used == match->undo_used);
    REQUIRE(tr_state_hash(&again->history.now) == tr_state_hash(&match->history.now));
    tr_match_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const tr_slice input = input_of(bytes, size);
    tr_record kept = {0};
    tr_error notice;
    tr_error error;
    tr_record_summary summary;
    tr_skim_heading(input, &summary);
    tr_skim_winner(input, &summary.winner);
    tr_match *match = tr_read_record(input, &kept, &notice, &error);
    if (match == NULL) {
        require_good_error(&error, input);
        return 0;
    }
    if (notice.message[0] != '\0') {
        require_good_error(&notice, input);
    }
    require_record_round_trip(match);

    const uint64_t choice = hash_of(input);
    if (choice % 2 == 0) {
        tr_history_seek(&match->history, match->history.played / 2);
        match->undo_used = choice % 4 == 0;
    }
    play_at_random(match, choice, 4);
    require_kept_in_step(&kept, match);
    tr_record_free(&kept);
    tr_match_free(match);
    return 0;
}
