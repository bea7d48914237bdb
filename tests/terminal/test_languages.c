/*
 * Every screen and every command's help fits 80x24 in each language, with no English left.
 * A screen is judged against the catalogue: whatever message it begins to show, it must finish.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/catalogue.h"
#include "base/escape.h"
#include "cli/dispatch.h"
#include "support/screens.h"
#include "ui/term/glyphs.h"

#define BRAWL "play", "brickyard", "--seed", "1"

enum {
    /* Shorter beginnings are shared by too many messages. */
    BEGINNING_BYTES = 18,
    MOST_PIECES = 20000,
};

/* Those that the other terminal tests do without. Their signs are not used. */
static const screen more_screens[] = {
    {"a brawl", {BRAWL}, NULL, NULL, "", 0},
    {"a brawl's second round", {BRAWL}, NULL, "q270\r& ww ", "", 0},
    {"aiming in a brawl", {BRAWL}, NULL, "q", "", TAKES_TEXT},
    {"lobbing in a brawl", {BRAWL}, NULL, "e", "", TAKES_TEXT},
    {"resigning", {BRAWL}, NULL, "c", "", 0},
    {"four players", {"play", "rumble", "--seed", "1", "--first-to", "3"}, NULL, "s", "", 0},
    {"practice", {"play", YARD, "--practice"}, NULL, "h", "", 0},
    {"the inspector's verdict", {"play", YARD}, NULL, "q30\rij", "", 0},
    {"choosing a file to check", {"--seed", "1"}, SAYS_CHECK_ENTRY, NULL, "", 0},
    {"waiting for a guest", {"host", "--port", "0"}, NULL, NULL, "", 0},
    {"hosting from the menu", {"--seed", "1"}, SAYS_HOST_ENTRY, NULL, "", 0},
    {"the lab's shapes", {"lab", YARD}, NULL, "4", "", 0},
    {"a lesson's question", {"learn", "7"}, NULL, "\r", "", SCROLLS},
};

/* The runs of plain words in each message: what lies between arguments, keys and line ends. */
typedef struct {
    tr_slice all[MOST_PIECES];
    int count;
} piece_list;

static void add_pieces(piece_list *pieces, const char *message)
{
    while (*message != '\0') {
        size_t length = strcspn(message, "%{\n");
        const char *gap = strstr(message, "  ");
        length = gap != NULL && (size_t)(gap - message) < length ? (size_t)(gap - message) : length;
        const tr_slice piece = tr_trim((tr_slice){message, length});
        if (piece.length > BEGINNING_BYTES) {
            assert_true(pieces->count < MOST_PIECES);
            pieces->all[pieces->count++] = piece;
        }
        message += length;
        message += *message == '%'   ? 1 + strspn(message + 1, "0123456789$.*-+l")
                   : *message == '{' ? strcspn(message, "}")
                                     : 0;
        message += *message != '\0' ? 1 : 0;
    }
}

static bool is_part_of(tr_slice part, tr_slice whole)
{
    for (; whole.length >= part.length && whole.length > 0; whole = tr_skip(whole, 1)) {
        if (memcmp(whole.start, part.start, part.length) == 0) {
            return true;
        }
    }
    return false;
}

static bool holds(const char *text, tr_slice part)
{
    char wanted[1024];
    snprintf(wanted, sizeof wanted, "%.*s", (int)part.length, part.start);
    return strstr(text, wanted) != NULL;
}

/* Wrapping may put anything between two words. */
static bool holds_every_word(const char *text, tr_slice piece)
{
    while (piece.length > 0) {
        if (!holds(text, tr_take_word(&piece))) {
            return false;
        }
    }
    return true;
}

static bool is_finished_somehow(const char *text, const piece_list *pieces, tr_slice beginning)
{
    for (int i = 0; i < pieces->count; i++) {
        if (holds(text, (tr_slice){pieces->all[i].start, BEGINNING_BYTES}) &&
            is_part_of(beginning, pieces->all[i]) && holds_every_word(text, pieces->all[i])) {
            return true;
        }
    }
    return false;
}

typedef struct {
    const char *code;
    tr_catalogue catalogue;
    piece_list english, translated;
    int faults;
} language;

static language *open_language(tr_language which)
{
    language *own = calloc(1, sizeof *own);
    assert_non_null(own);
    own->code = tr_language_codes[which];
    assert_true(tr_catalogue_init(&own->catalogue, tr_compiled_catalogues[which]));
    for (uint32_t i = 0; i < own->catalogue.capacity; i++) {
        const tr_translation *entry = &own->catalogue.slots[i];
        if (entry->english != NULL) {
            add_pieces(&own->english, entry->english);
            add_pieces(&own->translated, entry->forms[0]);
            add_pieces(&own->translated, entry->forms[1] != entry->forms[0] ? entry->forms[1] : "");
        }
    }
    assert_true(own->translated.count > 1000);
    return own;
}

/* Returns its faults. */
static int close_language(language *own)
{
    const int faults = own->faults;
    tr_catalogue_free(&own->catalogue);
    free(own);
    return faults;
}

static bool is_also_in(const piece_list *pieces, tr_slice piece)
{
    for (int i = 0; i < pieces->count; i++) {
        if (is_part_of(piece, pieces->all[i])) {
            return true;
        }
    }
    return false;
}

static void judge(language *own, const char *name, const char *text, bool scrolls)
{
    const int before = own->faults;
    for (int i = 0; i < own->translated.count && !scrolls; i++) {
        const tr_slice piece = own->translated.all[i];
        const tr_slice beginning = {piece.start, BEGINNING_BYTES};
        if (holds(text, beginning) && !is_finished_somehow(text, &own->translated, beginning)) {
            print_error("%s, %s: cut off: %.*s\n", own->code, name, (int)piece.length, piece.start);
            own->faults++;
        }
    }
    for (int i = 0; i < own->english.count; i++) {
        const tr_slice piece = own->english.all[i];
        if (holds(text, piece) && !is_also_in(&own->translated, piece)) {
            print_error("%s, %s: English: %.*s\n", own->code, name, (int)piece.length, piece.start);
            own->faults++;
        }
    }
    for (const char *dots = text; (dots = strstr(dots + 1, "…")) != NULL;) {
        if (!is_also_in(&own->translated, (tr_slice){dots - 4, 4 + strlen("…")})) {
            print_error("%s, %s: shortened with an ellipsis\n", own->code, name);
            own->faults++;
        }
    }
    if (own->faults > before) {
        fputs(text, stderr);
    }
}

static void judge_screen(language *own, const screen *shown)
{
    screen translated = *shown;
    char path[160] = "";
    for (tr_slice rest = tr_slice_of(shown->entry != NULL ? shown->entry : ""); rest.length > 0;) {
        const tr_slice part = tr_take_until(&rest, '/');
        char english[80];
        snprintf(english, sizeof english, "%.*s", (int)part.length, part.start);
        const tr_translation *entry = tr_find_translation(&own->catalogue, NULL, english);
        snprintf(path + strlen(path), sizeof path - strlen(path), "%s%s",
                 entry != NULL ? entry->forms[0] : english, rest.length > 0 ? "/" : "");
        translated.entry = path;
    }
    translated.sign = "";
    char asked[16];
    snprintf(asked, sizeof asked, "--lang=%s", own->code);
    terminal *term = open_screen(&translated, (terminal_options){0}, asked);
    judge(own, shown->name, term_text(term), (shown->traits & SCROLLS) != 0);
    term_close(term);
}

TEST(every_screen_fits_in_every_language)
{
    int faults = 0;
    for (int which = TR_ENGLISH + 1; which < TR_LANGUAGE_COUNT; which++) {
        language *own = open_language((tr_language)which);
        for (int i = 0; i < screen_count; i++) {
            judge_screen(own, &screens[i]);
        }
        for (int i = 0; i < TR_COUNT_OF(more_screens); i++) {
            judge_screen(own, &more_screens[i]);
        }
        faults += close_language(own);
    }
    assert_int_equal(faults, 0);
}

static void judge_lines(language *own, const char *name, const char *text)
{
    judge(own, name, text, true);
    for (tr_slice rest = tr_slice_of(text); rest.length > 0;) {
        const tr_slice line = tr_take_until(&rest, '\n');
        int columns = 0;
        for (tr_slice left = line; left.length > 0; columns++) {
            tr_take_character(&left);
        }
        if (columns > 80) {
            print_error("%s, %s: too long: %.*s\n", own->code, name, (int)line.length, line.start);
            own->faults++;
        }
    }
}

TEST(all_help_fits_in_every_language)
{
    int faults = 0;
    for (int which = TR_ENGLISH + 1; which < TR_LANGUAGE_COUNT; which++) {
        language *own = open_language((tr_language)which);
        judge_lines(own, "rules", RUN("", "help", "rules", "--lang", own->code).out);
        for (const command *const *row = command_table; *row != NULL; row++) {
            char words[2][16] = {"", ""};
            const int count = sscanf((*row)->name, "%15s %15s", words[0], words[1]);
            judge_lines(own, (*row)->name,
                        RUN("", "help", "--lang", own->code, count > 0 ? words[0] : NULL,
                            count > 1 ? words[1] : NULL)
                            .out);
        }
        faults += close_language(own);
    }
    assert_int_equal(faults, 0);
}

TEST(in_ascii_no_translation_loses_a_letter)
{
    for (int which = TR_ENGLISH + 1; which < TR_LANGUAGE_COUNT; which++) {
        tr_text plain = {0};
        tr_text_add_without_accents(&plain, tr_compiled_catalogues[which]);
        for (tr_slice rest = tr_text_slice(&plain); rest.length > 0;) {
            const uint32_t character = tr_take_character(&rest);
            if (character != '?' && available_glyph(character, GLYPHS_ASCII) == '?') {
                fail_msg("U+%04X has no ASCII spelling", (unsigned)character);
            }
        }
        tr_text_free(&plain);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(every_screen_fits_in_every_language),
        cmocka_unit_test(all_help_fits_in_every_language),
        cmocka_unit_test(in_ascii_no_translation_loses_a_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
