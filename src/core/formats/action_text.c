/* Reading and writing actions. */
#include "core/formats/action_text.h"

#include <stdio.h>
#include <string.h>

#include "base/escape.h"
#include "base/keywords.h"
#include "base/number.h"

/* Both in the order of tr_action_kind. */
const char *const tr_action_words[TR_LIMIT + 1] = {"up",      "left",    "down", "right",  "fire",
                                                   "lob",     "tank",    "end",  "resign", "draw",
                                                   "decline", "forfeit", "limit"};
static const char *const keys[] = {"w", "a", "s", "d", "q"};

const char *const tr_forfeit_names[TR_FORFEIT_REASON_COUNT] = {"timeout", "crash", "illegal",
                                                               "absent"};

bool tr_read_angle(tr_slice text, tr_angle *angle, tr_error *error)
{
    static const char degree_sign[] = "\xC2\xB0";
    tr_slice number = tr_trim(text);
    if (number.length > 2 && memcmp(number.start + number.length - 2, degree_sign, 2) == 0) {
        number.length -= 2;
    }
    int64_t value = 0;
    if (number.length == 0) {
        return TR_FAIL(error, 0,
                       _("the angle is missing; give it in degrees, such as -45 or 22.5"));
    }
    if (!tr_read_decimal(number, 2, &value)) {
        return TR_FAIL(error, 0, _("'%s' is not an angle; give degrees, such as -45 or 22.5"),
                       tr_excerpt(number).text);
    }
    if (value < -TR_MAX_ANGLE || value > TR_MAX_ANGLE) {
        return TR_FAIL(error, 0, _("%s is too large an angle; keep it from -3600 to 3600"),
                       tr_excerpt(number).text);
    }
    *angle = (tr_angle)value;
    return true;
}

bool tr_read_distance(tr_slice text, tr_length *distance, tr_error *error)
{
    int64_t value = 0;
    if (text.length == 0) {
        return TR_FAIL(error, 0,
                       _("the distance is missing; give it in the map's units, such as 0.4"));
    }
    if (!tr_read_decimal(tr_trim(text), 3, &value) || value <= 0 || value > TR_MAX_COORDINATE) {
        return TR_FAIL(error, 0, _("'%s' is not a distance; give a number from 0.001 to 2000"),
                       tr_excerpt(text).text);
    }
    *distance = (tr_length)value;
    return true;
}

bool tr_read_coordinate(tr_slice word, tr_length *coordinate, tr_error *error)
{
    int64_t value = 0;
    if (!tr_read_decimal(word, 3, &value)) {
        const bool has_comma = tr_holds(word, ',');
        return TR_FAIL(error, 0,
                       has_comma ? _("'%s' is not a number; put spaces between numbers, not commas")
                                 : _("'%s' is not a number; write one such as 0.25"),
                       tr_excerpt(word).text);
    }
    if (value < -TR_MAX_COORDINATE || value > TR_MAX_COORDINATE) {
        return TR_FAIL(error, 0, _("%s is beyond the limit; coordinates lie within -2000 to 2000"),
                       tr_excerpt(word).text);
    }
    *coordinate = (tr_length)value;
    return true;
}

static bool read_tank_number(tr_slice text, int32_t *number, tr_error *error)
{
    uint64_t value = 0;
    if (!tr_read_whole(text, &value) || value > INT32_MAX) {
        return TR_FAIL(error, 0,
                       _("'tank' needs the number of one of your tanks, such as 'tank 2'"));
    }
    *number = (int32_t)value;
    return true;
}

/* Only the first `verb_count` of tr_action_words are allowed. */
static bool read_action(tr_slice text, int verb_count, tr_action *action, tr_error *error)
{
    const tr_slice verb = tr_take_word(&text);
    const int kind = tr_max(tr_find_word(verb, tr_action_words, verb_count),
                            tr_find_word(verb, keys, TR_COUNT_OF(keys)));
    if (kind < 0) {
        return TR_FAIL(error, 0,
                       _("'%s' is not an action%s; use up, down, left, right, fire ANGLE, "
                         "lob ANGLE DISTANCE, tank N, end, resign, draw or decline"),
                       tr_excerpt(verb).text,
                       tr_did_you_mean(verb, tr_action_words, TR_FORFEIT).text);
    }
    *action = (tr_action){.kind = (tr_action_kind)kind};
    if ((kind == TR_FIRE || kind == TR_LOB) &&
        !tr_read_angle(tr_take_word(&text), &action->angle, error)) {
        return false;
    }
    if (kind == TR_LOB && !tr_read_distance(tr_take_word(&text), &action->distance, error)) {
        return false;
    }
    if (kind == TR_CHOOSE && !read_tank_number(tr_take_word(&text), &action->number, error)) {
        return false;
    }
    if (kind == TR_FORFEIT) {
        int reason = 0;
        if (!tr_read_choice(tr_take_word(&text), tr_forfeit_names, TR_FORFEIT_REASON_COUNT, &reason,
                            error)) {
            return false;
        }
        action->number = reason;
    }
    if (tr_trim(text).length > 0) {
        return TR_FAIL(error, 0, _("'%s' is left over after '%s'; give one action a line"),
                       tr_excerpt(tr_trim(text)).text, tr_write_action(*action).text);
    }
    return true;
}

bool tr_read_action(tr_slice text, tr_action *action, tr_error *error)
{
    return read_action(text, TR_FORFEIT, action, error);
}

bool tr_read_recorded_action(tr_slice text, tr_action *action, tr_error *error)
{
    return read_action(text, TR_COUNT_OF(tr_action_words), action, error);
}

tr_action_text tr_write_action(tr_action action)
{
    tr_action_text written;
    const char *verb = tr_action_words[action.kind];
    const tr_digits angle = tr_write_decimal(action.angle, 2, 0);
    if (action.kind == TR_FIRE) {
        snprintf(written.text, sizeof written.text, "%s %.12s", verb, angle.text);
    } else if (action.kind == TR_LOB) {
        snprintf(written.text, sizeof written.text, "%s %.12s %.12s", verb, angle.text,
                 tr_write_decimal(action.distance, 3, 0).text);
    } else if (action.kind == TR_CHOOSE) {
        snprintf(written.text, sizeof written.text, "%s %d", verb, (int)action.number);
    } else if (action.kind == TR_FORFEIT) {
        snprintf(written.text, sizeof written.text, "%s %s", verb, tr_forfeit_names[action.number]);
    } else {
        snprintf(written.text, sizeof written.text, "%s", verb);
    }
    return written;
}
