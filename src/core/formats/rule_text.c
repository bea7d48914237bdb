/* Reading and writing NAME=VALUE. */
#include "core/formats/rule_text.h"

#include <string.h>

#include "base/escape.h"

static bool fail_on_name(tr_slice name, const char *const *names, tr_error *error)
{
    tr_text list = {0};
    tr_text_add_list(&list, names, TR_RULE_FIRST_CLASS_VALUE);
    tr_error_set(error, 0,
                 _("there is no rule '%s'%s; the rules are %s, and CLASS-armour, CLASS-speed, "
                   "CLASS-range"),
                 tr_excerpt(name).text, tr_did_you_mean(name, names, TR_RULE_COUNT).text,
                 tr_text_string(&list));
    tr_text_free(&list);
    return false;
}

static bool read_value(tr_rule rule, tr_slice text, int64_t *value)
{
    const tr_rule_info *info = &tr_rule_table[rule];
    if (rule < TR_SWITCH_COUNT && (tr_is_word(text, "on") || tr_is_word(text, "off"))) {
        *value = tr_is_word(text, "on") ? info->usual : 0;
        return true;
    }
    if (info->type == TR_SHARE) {
        return tr_read_decimal(text, 3, value);
    }
    uint64_t whole = 0;
    const bool read = tr_read_whole(text, &whole) && whole <= INT32_MAX;
    *value = read ? (int64_t)whole : 0;
    return read;
}

bool tr_read_rule(tr_slice text, tr_rule_changes *changes, tr_error *error)
{
    const char *names[TR_RULE_COUNT];
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        names[rule] = tr_rule_table[rule].name;
    }
    const tr_slice name = tr_trim(tr_take_until(&text, '='));
    const int found = tr_find_word(name, names, TR_RULE_COUNT);
    if (found < 0) {
        return fail_on_name(name, names, error);
    }
    const tr_rule rule = (tr_rule)found;
    const tr_rule_info *info = &tr_rule_table[rule];
    int64_t value = 0;
    if (read_value(rule, tr_trim(text), &value) && value >= info->least && value <= info->most) {
        changes->given[rule] = true;
        changes->value[rule] = (int32_t)value;
        return true;
    }
    const tr_excerpted given = tr_excerpt(tr_trim(text));
    if (info->type == TR_ON_OFF) {
        return TR_FAIL(error, 0, _("%s cannot be '%s'; write %s=on or %s=off"), info->name,
                       given.text, info->name, info->name);
    }
    return TR_FAIL(
        error, 0,
        info->type == TR_SHARE
            ? _("%s cannot be '%s'; write %s=VALUE, with a share of the longer side from %s to %s")
        : rule < TR_SWITCH_COUNT
            ? _("%s cannot be '%s'; write %s=VALUE, with a whole number from %s to %s, or on or "
                "off")
            : _("%s cannot be '%s'; write %s=VALUE, with a whole number from %s to %s"),
        info->name, given.text, info->name, tr_write_rule_value(rule, info->least).text,
        tr_write_rule_value(rule, info->most).text);
}

bool tr_read_rule_line(tr_slice text, tr_rule_changes *changes, tr_error *error)
{
    const tr_rule_changes before = *changes;
    if (!tr_read_rule(text, changes, error)) {
        return false;
    }
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        if (before.given[rule] && before.value[rule] != changes->value[rule]) {
            return TR_FAIL(error, 0, _("an earlier line has %s=%s; keep one of them"),
                           tr_rule_table[rule].name,
                           tr_write_rule_value((tr_rule)rule, before.value[rule]).text);
        }
    }
    return true;
}

tr_digits tr_write_rule_value(tr_rule rule, int32_t value)
{
    if (tr_rule_table[rule].type == TR_ON_OFF) {
        return value != 0 ? (tr_digits){"on"} : (tr_digits){"off"};
    }
    return tr_write_decimal(value, tr_rule_table[rule].type == TR_SHARE ? 3 : 0, 0);
}

bool tr_read_seed(tr_slice text, uint64_t *seed, tr_error *error)
{
    return tr_read_whole(text, seed) ||
           TR_FAIL(error, 0,
                   _("'%s' is not a seed; give a whole number from 0 to 18446744073709551615"),
                   tr_excerpt(text).text);
}

bool tr_read_player(tr_slice text, int32_t *player, tr_error *error)
{
    uint64_t number = 0;
    if (!tr_read_whole(text, &number) || number < 1 || number > TR_MAX_PLAYERS) {
        return TR_FAIL(error, 0, _("'%s' is not a player; they are numbered from 1 to %d"),
                       tr_excerpt(text).text, TR_MAX_PLAYERS);
    }
    *player = (int32_t)number - 1;
    return true;
}

bool tr_read_physics(tr_slice text, tr_physics *physics, tr_error *error)
{
    int choice = 0;
    const bool read = tr_read_choice(text, tr_physics_names, TR_PHYSICS_COUNT, &choice, error);
    *physics = (tr_physics)choice;
    return read;
}

bool tr_read_level(tr_slice text, tr_level *seat, tr_error *error)
{
    int level = 0;
    const bool read = tr_read_choice(text, tr_level_names, TR_LEVEL_COUNT, &level, error);
    *seat = (tr_level)level;
    return read;
}

bool tr_read_first_to(tr_slice text, int32_t *wins, tr_error *error)
{
    static const char *const lengths[] = {"1", "3", "5"};
    int choice = 0;
    const bool read = tr_read_choice(text, lengths, TR_COUNT_OF(lengths), &choice, error);
    *wins = read ? 2 * choice + 1 : *wins;
    return read;
}

bool tr_read_name(tr_slice text, tr_name *name, tr_error *error)
{
    text = tr_trim(text);
    tr_slice rest = text;
    for (int count = 0; rest.length > 0; count++) {
        if (count == TR_MAX_NAME_CHARACTERS) {
            return TR_FAIL(error, 0, _("'%s' is too long for a name; the limit is %d characters"),
                           tr_excerpt(text).text, TR_MAX_NAME_CHARACTERS);
        }
        if (!tr_is_printable(tr_take_character(&rest))) {
            return TR_FAIL(error, 0,
                           _("'%s' will not do as a name; use printable characters, in UTF-8"),
                           tr_excerpt(text).text);
        }
    }
    *name = (tr_name){{0}};
    memcpy(name->text, text.start, text.length);
    return true;
}

bool tr_read_preset(tr_slice text, tr_options *options, tr_error *error)
{
    int choice = 0;
    options->has_preset = tr_read_choice(text, tr_preset_names, TR_PRESET_COUNT, &choice, error);
    options->preset = (tr_preset)choice;
    return options->has_preset;
}
