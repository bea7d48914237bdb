/* Reading a driver's lines. The student's code runs in the driver, so they are not trusted. */
#include "teaching/check/protocol.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "teaching/check/models.h"

enum {
    MOST_WALLS = 1000
};

tr_exercise_set tr_set_of(const tr_contents *contents)
{
    int lead = 0;
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        if (contents->functions[id] != TR_ABSENT) {
            lead += tr_exercises[id].set == TR_COURSE_SET ? 1 : -1;
        }
    }
    return lead >= 0 && contents->language == TR_IN_PYTHON ? TR_COURSE_SET : TR_GEOMETRY_SET;
}

bool tr_can_be_replaced(tr_exercise_id id, tr_code_language language)
{
    const tr_exercise *exercise = &tr_exercises[id];
    return strchr(exercise->kinds, 'T') == NULL &&
           (language == TR_IN_PYTHON || exercise->gives != TR_GIVES_PAIR);
}

/* From 0 to limit - 1, or else -1. */
static int index_of(tr_json object, const char *name, int limit)
{
    const double number = tr_json_number(tr_json_member(object, name), -1);
    return number >= 0 && number < limit ? (int)number : -1;
}

static void copy_string(char *to, size_t size, tr_json object, const char *name)
{
    tr_text text = {0};
    tr_json_add_string(&text, tr_json_member(object, name));
    tr_copy_printable(to, size, tr_text_slice(&text));
    tr_text_free(&text);
}

static tr_trouble read_trouble(tr_json message)
{
    const int line = index_of(message, "line", INT32_MAX);
    const int cell = index_of(message, "cell", INT32_MAX);
    tr_trouble trouble = {.line = line > 0 ? line : 0, .cell = cell > 0 ? cell : 0};
    const tr_json code = tr_json_member(message, "problem");
    for (int kind = 1; kind < TR_TROUBLE_COUNT; kind++) {
        trouble.kind =
            tr_json_is(code, tr_trouble_codes[kind]) ? (tr_trouble_kind)kind : trouble.kind;
    }
    copy_string(trouble.text, sizeof trouble.text, message, "text");
    copy_string(trouble.source, sizeof trouble.source, message, "source");
    return trouble;
}

static bool read_number(tr_json value, double *number)
{
    *number = tr_json_number(value, (double)NAN);
    return isfinite(*number);
}

static bool read_truth(tr_json value, bool *truth)
{
    const double number = value.kind == TR_JSON_TRUE    ? 1
                          : value.kind == TR_JSON_FALSE ? 0
                                                        : tr_json_number(value, -1);
    *truth = number == 1;
    return number == 0 || number == 1;
}

static bool take_pair(tr_json *items, tr_real_point *pair)
{
    return read_number(tr_json_take(items), &pair->x) && read_number(tr_json_take(items), &pair->y);
}

static bool is_spent(tr_json items)
{
    return items.kind == TR_JSON_ARRAY && tr_json_take(&items).kind == TR_JSON_ABSENT;
}

static bool read_pair(tr_json value, tr_real_point *pair)
{
    return take_pair(&value, pair) && is_spent(value);
}

static bool add_point(tr_answer *answer, tr_real_point point)
{
    if (answer->points == NULL) {
        answer->points = malloc(TR_MOST_PATH_POINTS * sizeof *answer->points);
    }
    if (answer->points == NULL || answer->point_count == TR_MOST_PATH_POINTS) {
        return false;
    }
    answer->points[answer->point_count++] = point;
    return true;
}

static bool read_shapes(tr_json walls, tr_answer *answer)
{
    while (!is_spent(walls)) {
        tr_json wall = tr_json_take(&walls);
        tr_json after_corner = wall;
        tr_real_point corner;
        tr_real_point size;
        if (read_pair(tr_json_take(&after_corner), &corner)) {
            wall = after_corner;
        } else if (!take_pair(&wall, &corner)) {
            return false;
        }
        if (!read_pair(wall, &size) || !add_point(answer, corner) || !add_point(answer, size)) {
            return false;
        }
    }
    return true;
}

static bool read_path(tr_json lists, tr_answer *answer)
{
    tr_json xs = tr_json_take(&lists);
    tr_json ys = tr_json_take(&lists);
    for (tr_real_point point; !is_spent(xs) && is_spent(lists);) {
        if (!read_number(tr_json_take(&xs), &point.x) ||
            !read_number(tr_json_take(&ys), &point.y) || !add_point(answer, point)) {
            return false;
        }
    }
    return is_spent(lists) && is_spent(ys);
}

static bool read_pairs(tr_json pairs, tr_answer *answer)
{
    answer->point_count = 0;
    for (tr_real_point point; !is_spent(pairs);) {
        if (!read_pair(tr_json_take(&pairs), &point) || !add_point(answer, point)) {
            return false;
        }
    }
    return true;
}

static bool read_value(tr_json value, tr_answer_kind gives, tr_answer *answer)
{
    switch (gives) {
    case TR_GIVES_TRUTH:
        return read_truth(value, &answer->truth);
    case TR_GIVES_PAIR:
        return read_pair(value, &answer->pair);
    case TR_GIVES_SHAPES:
        return read_shapes(value, answer);
    case TR_GIVES_RAY:
        if (read_path(value, answer)) {
            return true;
        }
        answer->is_in_pairs = read_pairs(value, answer);
        return false;
    case TR_GIVES_SHOT:
        return read_truth(tr_json_take(&value), &answer->truth) && read_path(value, answer);
    default:
        answer->pair.x = TR_NO_HIT;
        return (gives == TR_GIVES_TIME && answer->is_none) || read_number(value, &answer->pair.x);
    }
}

static void read_answer(tr_json message, tr_json value, tr_answer_kind gives, tr_answer *answer)
{
    answer->is_none = value.kind == TR_JSON_NULL;
    answer->is_text = value.kind == TR_JSON_STRING;
    answer->is_proper = read_value(value, gives, answer);
    answer->printed = tr_json_member(message, "printed").kind == TR_JSON_TRUE;
    tr_json angles = tr_json_member(message, "angles");
    read_number(tr_json_take(&angles), &answer->angles[0]);
    read_number(tr_json_take(&angles), &answer->angles[1]);
    copy_string(answer->shown, sizeof answer->shown, message, "shown");
    if (answer->shown[0] == '\0' && !answer->is_proper) {
        /* From C, the only improper number is one that is not finite. */
        copy_string(answer->shown, sizeof answer->shown,
                    value.kind == TR_JSON_ARRAY ? tr_json_take(&value) : value, "object");
    }
}

static void read_change(tr_json message, const tr_exercise *exercise, tr_answer *answer)
{
    const int changed = index_of(message, "changed", (int)strlen(exercise->kinds));
    tr_slice names = tr_slice_of(exercise->parameters);
    tr_slice name = {"", 0};
    for (int i = 0; i <= changed; i++) {
        name = tr_take_word(&names);
    }
    for (int i = 0; i < 2 && changed >= 0; i++) {
        tr_text text = {0};
        tr_text_add_slice(&text, name);
        tr_json_add_string(&text, tr_json_member(message, i == 0 ? "before" : "after"));
        tr_copy_printable(i == 0 ? answer->before : answer->after, sizeof answer->after,
                          tr_text_slice(&text));
        tr_text_free(&text);
    }
}

/* C sends a box's four numbers loose, and Python as an array. */
static bool take_box(tr_json *arguments, double *numbers)
{
    tr_json rest = *arguments;
    tr_json inner = tr_json_take(&rest);
    const bool is_nested = inner.kind == TR_JSON_ARRAY;
    bool read = true;
    for (int i = 0; i < 4; i++) {
        read &= read_number(tr_json_take(is_nested ? &inner : arguments), &numbers[i]);
    }
    *arguments = is_nested ? rest : *arguments;
    return read && (!is_nested || is_spent(inner));
}

static bool take_walls(tr_json *arguments, tr_call *call, tr_real_box walls[MOST_WALLS])
{
    tr_json xs = tr_json_take(arguments);
    tr_json ys = tr_json_take(arguments);
    call->walls = walls;
    for (tr_real_point x, y; !is_spent(xs);) {
        if (call->wall_count == MOST_WALLS || !read_pair(tr_json_take(&xs), &x) ||
            !read_pair(tr_json_take(&ys), &y)) {
            return false;
        }
        walls[call->wall_count++] = (tr_real_box){x.x, y.x, x.y, y.y};
    }
    return is_spent(ys);
}

static bool read_arguments(tr_json arguments, tr_call *call, tr_real_box walls[MOST_WALLS])
{
    double *next = call->numbers;
    bool read = true;
    for (const char *kind = tr_exercises[call->id].kinds; read && *kind != '\0'; kind++) {
        if (*kind == 'b') {
            read = take_box(&arguments, next);
            next += 4;
        } else if (*kind == 'X') {
            read = take_walls(&arguments, call, walls);
        } else if (*kind == 'k') {
            const tr_json key = tr_json_take(&arguments);
            read = key.kind == TR_JSON_STRING;
            call->key = (char)(read ? key.text.start[1] : 0);
        } else if (*kind != 'Y') {
            read =
                read_number(tr_json_take(&arguments), next) && (*kind != 'i' || fabs(*next) <= 1e5);
            next++;
        }
    }
    return read && is_spent(arguments);
}

static void add_json_number(tr_text *text, const char *before, double number)
{
    tr_text_add(text, before);
    tr_write_exactly(text, fmax(-1e300, fmin(number, 1e300)));
}

static void add_json_value(tr_text *text, tr_answer_kind gives, const tr_answer *answer)
{
    const tr_real_point *points = answer->points;
    if (gives == TR_GIVES_TRUTH) {
        tr_text_add(text, answer->truth ? "true" : "false");
    } else if (gives == TR_GIVES_PAIR) {
        add_json_number(text, "[", answer->pair.x);
        add_json_number(text, ",", answer->pair.y);
        tr_text_add(text, "]");
    } else if (gives == TR_GIVES_SHAPES) {
        tr_text_add(text, "[");
        for (int i = 0; i < answer->point_count; i++) {
            add_json_number(text, i % 2 == 1 ? "," : i == 0 ? "[[" : ",[[", points[i].x);
            add_json_number(text, ",", points[i].y);
            tr_text_add(text, "]");
        }
        tr_text_add(text, "]");
    } else if (gives == TR_GIVES_RAY) {
        for (int i = 0; i < 2 * answer->point_count; i++) {
            const int at = i % answer->point_count;
            add_json_number(text,
                            i == 0    ? "[["
                            : at == 0 ? "],["
                                      : ",",
                            i == at ? points[at].x : points[at].y);
        }
        tr_text_add(text, "]]");
    } else if (gives == TR_GIVES_TIME && answer->pair.x == TR_NO_HIT) {
        tr_text_add(text, "null");
    } else {
        add_json_number(text, "", answer->pair.x);
    }
}

static void stand_in(tr_conversation *talk, tr_json message, tr_text *reply)
{
    const int id = index_of(message, "ask", TR_EXERCISE_COUNT);
    tr_real_box walls[MOST_WALLS];
    tr_call call = {.id = (tr_exercise_id)id};
    tr_answer answer = {0};
    if (id >= 0 && call.id != talk->calls[0].id &&
        tr_can_be_replaced(call.id, talk->contents.language) &&
        read_arguments(tr_json_member(message, "arguments"), &call, walls) &&
        tr_right_answer(&call, &answer)) {
        add_json_value(reply, tr_exercises[id].gives, &answer);
    } else {
        tr_text_add(reply, "\"refused\"");
    }
    tr_text_add(reply, "\n");
    talk->used_right_helpers |= id >= 0 ? TR_EXERCISE_BIT(id) : 0;
    tr_answer_free(&answer);
}

static void hear_of_file(tr_conversation *talk, tr_json message)
{
    tr_contents *contents = &talk->contents;
    const int id = index_of(message, "function", TR_EXERCISE_COUNT);
    const tr_json ready = tr_json_member(message, "ready");
    if (id >= 0) {
        contents->places[id] = read_trouble(message);
        contents->uses[id] = (tr_exercise_bits)index_of(message, "uses", INT32_MAX);
        contents->functions[id] = contents->places[id].kind != TR_NO_TROUBLE ? TR_BROKEN
                                  : tr_json_member(message, "stub").kind == TR_JSON_TRUE
                                      ? TR_STUB
                                      : TR_WRITTEN;
    } else if (tr_json_member(message, "skipped").kind == TR_JSON_TRUE &&
               contents->skipped_count < TR_MOST_SKIPPED) {
        contents->skipped[contents->skipped_count++] = read_trouble(message);
    }
    talk->is_ready = ready.kind == TR_JSON_TRUE;
    talk->is_unreadable |= ready.kind == TR_JSON_FALSE;
}

void tr_cut_run_short(tr_conversation *talk, const tr_trouble *why)
{
    const tr_trouble_kind last =
        talk->answer_count > 0 ? talk->answers[talk->answer_count - 1].trouble.kind : TR_NO_TROUBLE;
    const bool is_explained = last == TR_TROUBLE_ENDLESS || last == TR_TROUBLE_MEMORY ||
                              last == TR_TROUBLE_COMPILE || last == TR_TROUBLE_BRACES ||
                              last == TR_TROUBLE_NO_RETURN;
    if (talk->is_running && talk->answer_count < talk->call_count && !is_explained) {
        tr_trouble *trouble = &talk->answers[talk->answer_count++].trouble;
        *trouble = *why;
        trouble->kind = why->kind == TR_NO_TROUBLE ? TR_TROUBLE_EXIT : why->kind;
    }
    talk->is_running = false;
}

static void hear_of_run(tr_conversation *talk, tr_json message, tr_text *reply)
{
    const tr_json value = tr_json_member(message, "value");
    const bool has_room = talk->answer_count < talk->call_count;
    if (has_room) {
        talk->answers[talk->answer_count].used_stand_in =
            tr_json_member(message, "stand_in").kind == TR_JSON_TRUE;
    }
    if (value.kind != TR_JSON_ABSENT && has_room) {
        const tr_exercise *exercise = &tr_exercises[talk->calls[0].id];
        tr_answer *answer = &talk->answers[talk->answer_count++];
        read_answer(message, value, exercise->gives, answer);
        read_change(message, exercise, answer);
    } else if (tr_json_member(message, "ask").kind != TR_JSON_ABSENT) {
        stand_in(talk, message, reply);
    } else {
        const int reached = index_of(message, "reached", talk->contents.skipped_count);
        const tr_trouble trouble =
            reached >= 0 ? talk->contents.skipped[reached] : read_trouble(message);
        if (tr_json_member(message, "end").kind == TR_JSON_TRUE) {
            tr_cut_run_short(talk, &trouble);
        } else if (trouble.kind != TR_NO_TROUBLE && has_room) {
            talk->answers[talk->answer_count++].trouble = trouble;
        }
    }
}

void tr_hear(tr_conversation *talk, tr_slice line, tr_text *reply)
{
    const tr_json message = tr_read_json(line);
    if (message.kind == TR_JSON_OBJECT && !talk->is_ready) {
        hear_of_file(talk, message);
    } else if (message.kind == TR_JSON_OBJECT && talk->is_running) {
        hear_of_run(talk, message, reply);
    }
}

bool tr_begin_run(tr_conversation *talk, const tr_call *calls, int count, tr_exercise_bits replaced,
                  tr_text *request)
{
    tr_end_run(talk);
    talk->answers = calloc((size_t)count, sizeof *talk->answers);
    talk->calls = calls;
    talk->call_count = count;
    talk->used_right_helpers = 0;
    tr_text_printf(request, "run %d %lu %d\n", (int)calls[0].id, (unsigned long)replaced, count);
    for (int i = 0; i < count; i++) {
        tr_write_arguments(request, &calls[i]);
        tr_text_add(request, "\n");
    }
    talk->is_running = talk->answers != NULL && !request->failed;
    return talk->is_running;
}

void tr_end_run(tr_conversation *talk)
{
    for (int i = 0; i < talk->answer_count; i++) {
        tr_answer_free(&talk->answers[i]);
    }
    free(talk->answers);
    talk->answers = NULL;
    talk->answer_count = 0;
    talk->is_running = false;
}
