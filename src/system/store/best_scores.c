/* After its heading, the file has a line for each field: the field's hash, then the score. */
#include "system/store/best_scores.h"

#include <inttypes.h>

#include "base/number.h"
#include "system/store/state_files.h"

#define FILE_NAME "convoy-scores"
#define HEADING "tank-royale convoy 1"

/* Finds the field's score, and appends every other line to `others`. */
static bool read_scores(uint64_t field, int32_t *best, tr_text *others, tr_error *error)
{
    tr_text text = {0};
    const bool read = read_state_file(FILE_NAME, HEADING, &text, error);
    tr_slice rest = tr_text_slice(&text);
    while (read && rest.length > 0) {
        const tr_slice line = tr_take_until(&rest, '\n');
        tr_slice words = line;
        uint64_t hash = 0;
        uint64_t score = 0;
        if (tr_read_whole(tr_take_word(&words), &hash) && hash == field &&
            tr_read_whole(tr_trim(words), &score) && score <= INT32_MAX) {
            *best = (int32_t)score;
        } else {
            tr_text_add_slice(others, line);
            tr_text_add(others, "\n");
        }
    }
    tr_text_free(&text);
    return read;
}

int32_t best_score(uint64_t field)
{
    int32_t best = 0;
    tr_text others = {0};
    tr_error ignored;
    read_scores(field, &best, &others, &ignored);
    tr_text_free(&others);
    return best;
}

bool keep_score(uint64_t field, int32_t score, tr_error *error)
{
    int32_t best = 0;
    tr_text text = {0};
    tr_text_add(&text, HEADING "\n");
    bool kept = read_scores(field, &best, &text, error);
    if (kept && score > best) {
        tr_text_printf(&text, "%" PRIu64 " %d\n", field, (int)score);
        kept = write_state_file(FILE_NAME, HEADING, &text, error);
    }
    tr_text_free(&text);
    return kept;
}
