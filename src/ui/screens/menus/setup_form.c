/* Describing and drawing the rows of the set-up screen. */
#include "ui/screens/menus/setup_form.h"

#include <string.h>

#include "core/formats/rule_text.h"
#include "system/store/map_files.h"
#include "teaching/explain/labels.h"
#include "ui/shared/map_picker.h"
#include "ui/widgets/widgets.h"

enum {
    VALUE_WIDTH = 15,
    WIDEST_LABELS = 24,
};

tr_preset matching_preset(const setup_form *game)
{
    int preset = 0;
    while (preset < TR_PRESET_COUNT &&
           memcmp(tr_rules_of((tr_preset)preset, TR_EXACT).value, game->options.changes.value,
                  TR_SWITCH_COUNT * sizeof(int32_t)) != 0) {
        preset++;
    }
    return (tr_preset)preset;
}

/* A switch goes by the name that --rule takes. */
static form_row describe_switch(const setup_form *game, tr_rule rule)
{
    const int32_t value = game->options.changes.value[rule];
    const bool is_on_or_off = value == 0 || tr_rule_table[rule].most == 1;
    return form_row_of(tr_rule_table[rule].name,
                       is_on_or_off ? tr_on_off_label(value != 0)
                                    : tr_write_rule_value(rule, value).text,
                       _(tr_rule_table[rule].meaning));
}

static form_row describe_kind(const setup_form *game, setup_row row)
{
    const tr_options *options = &game->options;
    switch (row.kind) {
    case ROW_START:
        return form_row_of(_("Start the game"), "", map_description(game->choice.name, &game->map));
    case ROW_OPEN_TO:
        /* TRANSLATORS: who may join a hosted game. The two values have room for 11 columns. */
        return form_row_of(
            _("Open to"),
            game->is_on_network ? C_("open to", "network") : C_("open to", "local only"),
            game->is_on_network
                ? _("Anyone on your network who has the line can join. The link is not encrypted.")
                : _("Only people who are logged in to this machine can join."));
    case ROW_MAP:
        /* TRANSLATORS: on the set-up screen a label has room for 21 columns, and a value for 11. */
        return form_row_of(_("Map"), game->map.name,
                           _("Built-in, generated or your own. Enter shows them all."));
    case ROW_PRESET:
        return form_row_of(
            _("Rules"),
            matching_preset(game) < TR_PRESET_COUNT ? tr_preset_label(matching_preset(game))
                                                    : C_("rules", "custom"),
            _("Classic is one action a turn, and one hit. Tactics and brawl turn on the "
              "switches that are listed below."));
    case ROW_SEAT:
        return form_row_of(tr_phrase_of(_("Player %d"), (int)row.index + 1).text,
                           tr_seat_label(options->seats[row.index]),
                           tr_level_explanation(options->seats[row.index]));
    case ROW_NAME:
        return form_row_of(
            tr_phrase_of("  %s", _("Name")).text,
            options->names[row.index].text[0] != '\0' ? options->names[row.index].text : "-",
            _("Enter changes it. Players with names keep a tally of all their games together."));
    case ROW_FIRST_TO:
        return form_row_of(
            _("Match"),
            options->series.first_to > 0
                ? tr_phrase_of(_("first to %d"), (int)options->series.first_to).text
                : C_("match", "no limit"),
            _("The games that a player must win. The score is saved, so a match can go "
              "on another day."));
    case ROW_NEW_MAPS:
        return form_row_of(_("New maps"), tr_on_off_label(options->series.new_maps),
                           _("Play each game after the first on another map."));
    case ROW_FIRST:
        return form_row_of(
            _("First move"),
            tr_phrase_of(C_("first move", "player %d"), (int)options->first_player + 1).text,
            _("Who starts. A rematch passes it on."));
    case ROW_PRACTICE:
        return form_row_of(
            _("Practice"), tr_on_off_label(options->practice),
            _("See each shot before you fire it, get hints, and undo without asking."));
    case ROW_AIDS:
        return form_row_of(_("Aids"), tr_on_off_label(!options->no_aids),
                           _("In games with credits, everyone sees what a shot would do, and can "
                             "shade where they can be hit."));
    case ROW_PHYSICS:
        return form_row_of(
            _("Physics"), tr_physics_label(options->physics),
            _("Exact never errs. Textbook tests four corners and steps its rays, faults and all."));
    default:
        return describe_switch(game, (tr_rule)row.index);
    }
}

/* A blank line follows the first row, and another comes before the switches. */
static form_row describe_row(const void *subject, int index)
{
    const setup_form *game = subject;
    const setup_row row = game->rows[index];
    form_row described = describe_kind(game, row);
    described.starts_group = index == 1 || (row.kind == ROW_SWITCH && row.index == 0);
    return described;
}

void draw_setup_form(const void *subject)
{
    const setup_form *game = subject;
    const setup_row chosen = game->rows[game->selected];
    const form_view form = {game->row_count, game->selected, describe_row, game};
    const int column = value_column(form, WIDEST_LABELS);
    const two_columns layout = split_body(column + VALUE_WIDTH);
    draw_form(layout.list, column, form);
    draw_preview(layout.picture, &game->map);
    rect words = layout.words;
    const int used = draw_wrapped(words, plain(INK_TEXT), describe_kind(game, chosen).explanation);
    words = without_top(words, used);
    if (game->is_checked) {
        draw_wrapped(words, plain(game->is_playable ? INK_ACCENT : INK_BAD),
                     tr_text_string(&game->warnings));
    }
    draw_title(game->is_hosted ? _("Host a game") : _("Set up a game"), "");
    draw_footer(chosen.kind == ROW_MAP
                    ? _("{↑↓} choose  {Enter} see the maps  {help} help  {Esc} back")
                : chosen.kind == ROW_NAME
                    ? _("{↑↓} choose  {Enter} type a name  {help} help  {Esc} back")
                    : _("{↑↓} choose  {←→} change  {Enter} start  {help} help  {Esc} back"));
}
