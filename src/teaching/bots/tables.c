/* Standings as a table, as CSV and as JSON. */
#include "teaching/bots/tables.h"

#include <math.h>

#include "base/escape.h"
#include "base/json_writer.h"
#include "base/number.h"
#include "base/utf8.h"
#include "core/formats/action_text.h"

enum {
    NUMBER_COLUMNS = 7
};

typedef struct {
    int values[NUMBER_COLUMNS];
} row_of_numbers;

static const char *const keys[NUMBER_COLUMNS] = {"wins",   "draws", "losses", "forfeits",
                                                 "rating", "low",   "high"};

static const tr_standing *ranked(const tr_standings *standings, int32_t place)
{
    return &standings->entrants[standings->ranking[place]];
}

static row_of_numbers numbers_of(const tr_standing *entrant)
{
    return (row_of_numbers){{(int)entrant->wins, (int)entrant->draws, (int)entrant->losses,
                             (int)tr_count_forfeits(entrant), (int)lround(entrant->rating),
                             (int)floor(entrant->rating - entrant->margin),
                             (int)ceil(entrant->rating + entrant->margin)}};
}

/* The name comes last, so that one of any length or script leaves the columns straight. */
static void write_table(tr_text *text, const tr_standings *standings)
{
    /* TRANSLATORS: Column headings, best kept short. Low and high bound a 95% interval. */
    const char *const headings[NUMBER_COLUMNS] = {C_("column", "wins"),   C_("column", "draws"),
                                                  C_("column", "losses"), C_("column", "forfeits"),
                                                  C_("column", "rating"), C_("column", "low"),
                                                  C_("column", "high")};
    int widths[NUMBER_COLUMNS];
    tr_text_add(text, "   ");
    for (int i = 0; i < NUMBER_COLUMNS; i++) {
        widths[i] = tr_max(5, tr_count_characters(tr_slice_of(headings[i]))) + 2;
        tr_text_printf(text, "%*s%s", widths[i] - tr_count_characters(tr_slice_of(headings[i])), "",
                       headings[i]);
    }
    tr_text_printf(text, "  %s\n", C_("column", "name"));
    for (int32_t place = 0; place < standings->count; place++) {
        const row_of_numbers row = numbers_of(ranked(standings, place));
        tr_text_printf(text, "%3d", (int)place + 1);
        for (int i = 0; i < NUMBER_COLUMNS; i++) {
            tr_text_printf(text, "%*d", widths[i], row.values[i]);
        }
        tr_text_printf(text, "  %s\n", ranked(standings, place)->name.text);
    }
}

static void write_verdict(tr_text *text, const tr_standings *standings)
{
    const tr_standing *first = ranked(standings, 0);
    const tr_standing *second = ranked(standings, 1);
    if (standings->lead_is_significant) {
        tr_text_printf(text, _("%s wins, and its lead over %s is beyond chance.\n"),
                       first->name.text, second->name.text);
    } else if (2 * first->wins + first->draws == 2 * second->wins + second->draws) {
        tr_text_printf(text, _("%s and %s are level, so no lead is beyond chance.\n"),
                       first->name.text, second->name.text);
    } else {
        tr_text_printf(
            text, _("%s wins, but its lead over %s could be chance; more --games would tell.\n"),
            first->name.text, second->name.text);
    }
}

void tr_write_forfeits(tr_text *text, const char *name,
                       const int32_t forfeits[TR_FORFEIT_REASON_COUNT])
{
    const int crashes = (int)forfeits[TR_FORFEIT_CRASH];
    const int timeouts = (int)forfeits[TR_FORFEIT_TIMEOUT];
    const int illegal = (int)forfeits[TR_FORFEIT_ILLEGAL];
    if (crashes > 0) {
        tr_text_printf(text,
                       P_("%s forfeited %d game by a crash.\n",
                          "%s forfeited %d games by a crash.\n", crashes),
                       name, crashes);
    }
    if (timeouts > 0) {
        tr_text_printf(text,
                       P_("%s forfeited %d game by a timeout.\n",
                          "%s forfeited %d games by a timeout.\n", timeouts),
                       name, timeouts);
    }
    if (illegal > 0) {
        tr_text_printf(text,
                       P_("%s forfeited %d game by illegal actions.\n",
                          "%s forfeited %d games by illegal actions.\n", illegal),
                       name, illegal);
    }
}

void tr_write_standings(tr_text *text, const tr_standings *standings)
{
    write_table(text, standings);
    tr_text_add(text, "\n");
    /* xgettext:no-c-format */
    tr_text_add(text, _("Ratings are on the Elo scale. Low and high bound a 95% interval.\n"));
    write_verdict(text, standings);
    for (int32_t place = 0; place < standings->count; place++) {
        tr_write_forfeits(text, ranked(standings, place)->name.text,
                          ranked(standings, place)->forfeits);
    }
}

void tr_write_standings_csv(tr_text *text, const tr_standings *standings)
{
    tr_text_add(text, "name");
    for (int i = 0; i < NUMBER_COLUMNS; i++) {
        tr_text_printf(text, ",%s", keys[i]);
    }
    for (int32_t place = 0; place < standings->count; place++) {
        const row_of_numbers row = numbers_of(ranked(standings, place));
        tr_text_add(text, "\n");
        tr_text_add_csv(text, tr_slice_of(ranked(standings, place)->name.text));
        for (int i = 0; i < NUMBER_COLUMNS; i++) {
            tr_text_printf(text, ",%d", row.values[i]);
        }
    }
    tr_text_add(text, "\n");
}

void tr_write_standings_members(tr_text *text, const tr_standings *standings)
{
    tr_json_begin_array(text, "standings");
    for (int32_t place = 0; place < standings->count; place++) {
        const tr_standing *entrant = ranked(standings, place);
        const row_of_numbers row = numbers_of(entrant);
        tr_json_begin_object(text, NULL);
        tr_json_put_string(text, "name", entrant->name.text);
        for (int i = 0; i < NUMBER_COLUMNS; i++) {
            tr_json_put_int(text, keys[i], row.values[i]);
        }
        tr_json_begin_object(text, "reasons");
        for (int reason = 0; reason <= TR_FORFEIT_ILLEGAL; reason++) {
            tr_json_put_int(text, tr_forfeit_names[reason], entrant->forfeits[reason]);
        }
        tr_json_end_object(text);
        tr_json_end_object(text);
    }
    tr_json_end_array(text);
    tr_json_put_bool(text, "beyond_chance", standings->lead_is_significant);
}

void tr_write_cross_table(tr_text *text, const tr_standings *standings)
{
    tr_text_add(text, "name");
    for (int32_t place = 0; place < standings->count; place++) {
        tr_text_add(text, ",");
        tr_text_add_csv(text, tr_slice_of(ranked(standings, place)->name.text));
    }
    for (int32_t place = 0; place < standings->count; place++) {
        const int32_t *taken =
            &standings->half_points[standings->ranking[place] * standings->count];
        tr_text_add(text, "\n");
        tr_text_add_csv(text, tr_slice_of(ranked(standings, place)->name.text));
        for (int32_t other = 0; other < standings->count; other++) {
            const int64_t tenths = 5 * (int64_t)taken[standings->ranking[other]];
            tr_text_printf(text, ",%s", other == place ? "" : tr_write_decimal(tenths, 1, 0).text);
        }
    }
    tr_text_add(text, "\n");
}
