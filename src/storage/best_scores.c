/* After its heading, the file has a line for each field: the field's hash, then the score. */
#include "storage/best_scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "storage/files.h"
#include "text/decode.h"
#include "text/number.h"

#define FILE_NAME "convoy-scores"
#define HEADING "tank-royale convoy 1"

enum {
    MOST_BYTES = 1 << 20
};

/* Finds the field's score, and appends every other line to `others`. */
static bool read_scores(const char *path, uint64_t field, int32_t *best, tr_text *others,
                        tr_error *error)
{
    tr_text bytes = {0};
    tr_text text = {0};
    bool read = access(path, F_OK) != 0 || (read_file(path, MOST_BYTES, "scores", &bytes, error) &&
                                            tr_decode_text(tr_text_slice(&bytes), &text, error));
    tr_slice rest = tr_text_slice(&text);
    if (read && rest.length > 0 && !tr_is_word(tr_trim(tr_take_until(&rest, '\n')), HEADING)) {
        read = TR_FAIL(error, 1, "the file " FILE_NAME " does not begin with '" HEADING "'");
    }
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
    tr_text_free(&bytes);
    return read;
}

int32_t best_score(uint64_t field)
{
    char *path = user_path(STATE_FOLDER, FILE_NAME);
    int32_t best = 0;
    tr_text others = {0};
    tr_error ignored;
    if (path != NULL) {
        read_scores(path, field, &best, &others, &ignored);
    }
    tr_text_free(&others);
    free(path);
    return best;
}

bool keep_score(uint64_t field, int32_t score, tr_error *error)
{
    char *path = user_path(STATE_FOLDER, FILE_NAME);
    int32_t best = 0;
    tr_text text = {0};
    tr_text_add(&text, HEADING "\n");
    bool kept = path != NULL ? read_scores(path, field, &best, &text, error)
                             : TR_FAIL(error, 0, "there is no home folder");
    if (kept && score > best) {
        tr_text_printf(&text, "%" PRIu64 " %d\n", field, (int)score);
        kept = (!text.failed || TR_OUT_OF_MEMORY(error)) &&
               write_user_file(STATE_FOLDER, FILE_NAME, tr_text_slice(&text), error);
    }
    tr_text_free(&text);
    free(path);
    return kept;
}
