/* Reading and writing a tournament's files. docs/bots.md lists them. */
#include "system/playing/tournament.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/utf8.h"
#include "core/formats/record.h"
#include "core/formats/rule_text.h"
#include "system/os/files.h"
#include "system/os/language.h"
#include "system/os/paths.h"
#include "system/runner/bot_seat.h"
#include "system/store/saved_games.h"
#include "teaching/bots/tables.h"

#define PLAN_FILE "tournament.txt"

enum {
    MOST_PLAN_BYTES = 1 << 20,
};

static const struct {
    const char *file;
    void (*write)(tr_text *text, const tr_standings *standings);
} tables[] = {
    {"standings.txt", tr_write_standings},
    {"standings.csv", tr_write_standings_csv},
    {"cross-table.csv", tr_write_cross_table},
};

static const char *path_of(tr_text *path, const tournament *event, const char *name)
{
    tr_text_clear(path);
    tr_text_printf(path, "%s/%s", event->folder, name);
    return tr_text_string(path);
}

static const char *path_of_record(tr_text *path, const tournament *event, int64_t number)
{
    const tr_fixture fixture = tr_fixture_numbered(event->entrants.count, number);
    path_of(path, event, "records");
    tr_text_printf(path, "/%04" PRId64 "-", number + 1);
    add_as_file_name(path, event->entrants.all[fixture.entrants[0]].name.text);
    tr_text_add(path, "-v-");
    add_as_file_name(path, event->entrants.all[fixture.entrants[1]].name.text);
    tr_text_add(path, RECORD_ENDING);
    return tr_text_string(path);
}

/* All that the games depend on. Their number is left out, so that more can be added. */
static void write_plan(tr_text *plan, const tournament *event)
{
    const tr_options *options = &event->options;
    tr_text_printf(plan, "tank-royale tournament 1\nseed %" PRIu64 "\nphysics %s\nrules %s\n",
                   options->seed, tr_physics_names[options->physics],
                   tr_preset_names[options->preset]);
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        if (options->changes.given[rule]) {
            tr_text_printf(plan, "rule %s=%s\n", tr_rule_table[rule].name,
                           tr_write_rule_value((tr_rule)rule, options->changes.value[rule]).text);
        }
    }
    for (int32_t i = 0; i < event->map_count; i++) {
        tr_text_add(plan, "map ");
        tr_text_add_printable(plan, tr_slice_of(event->map_names[i]));
        tr_text_add(plan, "\n");
    }
    for (int32_t i = 0; i < event->entrants.count; i++) {
        tr_text_printf(plan, "entrant %s\n", event->entrants.all[i].name.text);
    }
}

static bool compare_plans(tr_slice kept, tr_slice wanted, tr_error *error)
{
    while (kept.length > 0 || wanted.length > 0) {
        const tr_slice had = tr_trim(tr_take_until(&kept, '\n'));
        const tr_slice has = tr_take_until(&wanted, '\n');
        if (had.length != has.length || memcmp(had.start, has.start, has.length) != 0) {
            return TR_FAIL(error, 0,
                           _("this folder holds another tournament (it has '%s' where this one has "
                             "'%s'); repeat that one's command, or choose another folder"),
                           tr_excerpt(had).text, tr_excerpt(has).text);
        }
    }
    return true;
}

static bool go_on_from_plan(tournament *event, const char *path, bool adopts_seed, tr_error *error)
{
    tr_text bytes = {0};
    tr_text kept = {0};
    tr_text wanted = {0};
    bool agrees = read_file(path, MOST_PLAN_BYTES, &bytes, error) &&
                  tr_decode_text(tr_text_slice(&bytes), &kept, error);
    if (agrees) {
        tr_slice seed = tr_skip(tr_from_first(tr_text_slice(&kept), "\nseed "), strlen("\nseed "));
        if (adopts_seed) {
            tr_read_whole(tr_take_until(&seed, '\n'), &event->options.seed);
        }
        write_plan(&wanted, event);
        agrees = compare_plans(tr_text_slice(&kept), tr_text_slice(&wanted), error);
    }
    tr_text_free(&bytes);
    tr_text_free(&kept);
    tr_text_free(&wanted);
    return agrees;
}

static bool write_and_free(const char *path, tr_text *text, tr_error *error)
{
    const bool written = text->failed
                             ? TR_OUT_OF_MEMORY(error)
                             : write_file(path, tr_text_slice(text), REPLACE_EXISTING, error);
    tr_text_free(text);
    return written;
}

static bool begin_plan(const tournament *event, tr_text *path, tr_error *error)
{
    for (int i = 0; i <= TR_COUNT_OF(tables); i++) {
        const char *name = i < TR_COUNT_OF(tables) ? tables[i].file : "records";
        if (access(path_of(path, event, name), F_OK) == 0) {
            return TR_FAIL(error, 0,
                           _("this folder has a %s that is not from a tournament; choose another"),
                           name);
        }
    }
    tr_text plan = {0};
    if (!make_output_folders(event->folder, error)) {
        return false;
    }
    write_plan(&plan, event);
    return write_and_free(path_of(path, event, PLAN_FILE), &plan, error);
}

bool open_tournament_folder(tournament *event, bool adopts_seed, tr_error *error)
{
    tr_text path = {0};
    const bool is_begun = access(path_of(&path, event, PLAN_FILE), F_OK) == 0;
    const bool opened =
        (is_begun ? go_on_from_plan(event, tr_text_string(&path), adopts_seed, error)
                  : begin_plan(event, &path, error)) &&
        make_output_folders(path_of(&path, event, "records"), error) &&
        make_output_folders(path_of(&path, event, "logs"), error);
    tr_text_free(&path);
    return opened;
}

tr_match *load_kept_game(const tournament *event, int64_t number)
{
    if (event->folder == NULL) {
        return NULL;
    }
    tr_text path = {0};
    tr_error notice;
    tr_error error;
    tr_match *match = load_record(path_of_record(&path, event, number), &notice, &error);
    tr_text_free(&path);
    if (match != NULL && match->history.now.winner == TR_STILL_PLAYING) {
        tr_match_free(match);
        return NULL;
    }
    return match;
}

/* One write for a game, so that games played at the same time do not mix. */
static bool add_to_log(const tournament *event, const char *record, const tr_name *name,
                       const tr_bot_log *log, tr_error *error)
{
    tr_text path = {0};
    tr_text lines = {0};
    path_of(&path, event, "logs/");
    add_as_file_name(&path, name->text);
    tr_text_add(&path, ".log");
    if (log->text.length > 0) {
        tr_text_printf(&lines, "== %s\n", file_name_of(record));
        tr_write_log(&lines, log, name->text);
    }
    const int file = open(tr_text_string(&path), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    errno = file >= 0 ? ENOSPC : errno;
    const bool added =
        (file >= 0 && write(file, tr_text_string(&lines), lines.length) == (ssize_t)lines.length) ||
        TR_FAIL(error, 0, _("a bot's log cannot be written: %s"), describe_errno(errno));
    if (file >= 0) {
        close(file);
    }
    tr_text_free(&path);
    tr_text_free(&lines);
    return added;
}

bool keep_game(const tournament *event, int64_t number, const tr_match *match,
               tr_seat *const seats[TR_MAX_PLAYERS], tr_error *error)
{
    if (event->folder == NULL) {
        return true;
    }
    tr_text path = {0};
    const char *record = path_of_record(&path, event, number);
    bool kept = true;
    for (int32_t player = 0; player < TR_MAX_PLAYERS && kept; player++) {
        let_bot_finish(seats[player]);
        const tr_bot_log *log = log_of_bot(seats[player]);
        kept = log == NULL || add_to_log(event, record, &match->names[player], log, error);
    }
    if (kept) {
        tr_text text = {0};
        tr_write_record(&text, match);
        kept = write_and_free(record, &text, error);
    }
    tr_text_free(&path);
    return kept;
}

bool keep_standings(const tournament *event, const tr_standings *standings, tr_error *error)
{
    tr_text path = {0};
    bool kept = true;
    for (int i = 0; i < TR_COUNT_OF(tables) && kept; i++) {
        tr_text text = {0};
        tables[i].write(&text, standings);
        kept = write_and_free(path_of(&path, event, tables[i].file), &text, error);
    }
    tr_text_free(&path);
    return kept;
}
