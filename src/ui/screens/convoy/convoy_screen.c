/* Convoy's picture and its clock. The rules are in core/convoy/convoy.c. */
#include "ui/screens/convoy/convoy_screen.h"

#include "core/convoy/convoy.h"
#include "system/os/clock.h"
#include "system/store/scores.h"
#include "ui/arena/scene.h"
#include "ui/widgets/dialogs.h"

enum {
    AWAY_MS = 1000,   /* a tick this late means that the game was suspended, or out of sight */
    LARGEST_CELL = 3, /* in rows */
};

static const char help[] = N_(
    "Steer the tank on to the crates. Each adds a trailer and 10 points, and every 50 points the "
    "convoy goes faster. The border, a wall or your own trailers end the run. Fill the field to "
    "win.\n"
    "\n"
    "# Keys\n"
    "{steps} or the arrows: turn, though never straight back\n"
    "{pause} pause\n"
    "{Esc} or {leave} leave; the best score is kept");

typedef struct {
    const tr_map *map;
    tr_convoy convoy;
    int32_t best;      /* before this run */
    const char *pause; /* what the screen says while the convoy stands; else NULL */
} convoy_run;

/* Cells are as large and as square as fit. A field that is too large follows the tank. */
static view view_of_field(const convoy_run *run)
{
    const tr_convoy *convoy = &run->convoy;
    rect room = inset(body_area(), 1, 1);
    /* One row short, the frame's foot goes behind the footer. */
    room.height += convoy->rows == room.height + 1 ? 1 : 0;
    const int across = room.width / convoy->columns;
    const int height = tr_clamp(tr_min(room.height / convoy->rows, across), 1, LARGEST_CELL);
    const int width = tr_clamp(across, 1, 2 * height);
    const int columns = tr_min(convoy->columns, room.width / width);
    const int rows = tr_min(convoy->rows, room.height / height);
    const int left =
        tr_clamp(convoy->head % convoy->columns - columns / 2, 0, convoy->columns - columns);
    const int top = tr_clamp(convoy->head / convoy->columns - rows / 2, 0, convoy->rows - rows);
    const rect area = centred(room, columns * width, rows * height);
    view seen =
        view_from(area, run->map, height * CELL_HEIGHT, (tr_real_point){left, convoy->rows - top},
                  (tr_real_point){area.x * CELL_WIDTH, area.y * CELL_HEIGHT});
    seen.squeeze = width * CELL_WIDTH / seen.scale;
    seen.bounds = (tr_real_box){0, 0, convoy->columns, convoy->rows};
    return seen;
}

/* Cells are numbered from the top left. */
static tr_real_box box_of_cell(const tr_convoy *convoy, int32_t cell)
{
    const int32_t column = cell % convoy->columns;
    const int32_t top = convoy->rows - cell / convoy->columns;
    return (tr_real_box){column, top - 1, column + 1, top};
}

static void draw_convoy(const convoy_run *run, const view *seen)
{
    const tr_convoy *convoy = &run->convoy;
    arena_scene picture = {.seen = *seen,
                           .shows = SHOW_FRAME | SHOW_AS_BOXES,
                           .title = run->map != NULL ? run->map->name : NULL};
    for (int32_t cell = convoy->tail; cell != convoy->head; cell = convoy->cells[cell].ahead) {
        add_signs(&picture, LAYER_PIECES, box_of_cell(convoy, cell), on(faded(player_ink(0), 7)),
                  L'□');
    }
    const bool crashed = convoy->status != TR_CONVOY_ROLLING && convoy->crate >= 0;
    add_signs(&picture, LAYER_PIECES, box_of_cell(convoy, convoy->head),
              on(crashed ? INK_BAD : player_ink(0)),
              (uint32_t)(crashed ? L'×' : L"▲◀▼▶"[convoy->heading]));
    if (convoy->crate >= 0) {
        add_goal(&picture, box_of_cell(convoy, convoy->crate), on(map_ink(TR_YELLOW)), '$');
    }
    draw_scene(&picture);
}

/* In the half of the field that the tank is not in, so that the player can see what happened. */
static void draw_ending(const convoy_run *run)
{
    /* TRANSLATORS: the title of a box, in at most 42 columns. */
    static const char *const endings[] = {NULL, N_("You hit the border"), N_("You hit a wall"),
                                          N_("You hit your own convoy"),
                                          N_("You filled the field!")};
    const tr_convoy *convoy = &run->convoy;
    const rect body = body_area();
    rect box = centred(body, 48, 7);
    box.y = convoy->head / convoy->columns <= convoy->rows / 2
                ? body.y + body.height - box.height - 2
                : body.y + 2;
    const rect room = draw_dialog(box, INK_ACCENT, _(endings[convoy->status]));
    canvas_printf(room.x, room.y, plain(INK_TEXT),
                  convoy->score > run->best
                      ? P_("%d point: your best yet!", "%d points: your best yet!", convoy->score)
                      : P_("%d point.", "%d points.", convoy->score),
                  (int)convoy->score);
    draw_hints((rect){room.x, room.y + 2, room.width, 1}, _("{Enter} again  {Esc} leave"));
}

static void draw_run(const void *subject)
{
    const convoy_run *run = subject;
    const tr_convoy *convoy = &run->convoy;
    const view seen = view_of_field(run);
    draw_convoy(run, &seen);
    const rect head = view_cells(&seen, box_of_cell(convoy, convoy->head));
    rest_cursor(head.x, head.y);
    title_printf(_("Convoy"), _("Score %d   Best %d   Length %d"), (int)convoy->score,
                 (int)tr_max(run->best, convoy->score), (int)convoy->length);

    draw_footer(_("{steps} or {↑←↓→} turn  {pause} pause  {help} help  {leave} leave"));
    if (convoy->status != TR_CONVOY_ROLLING) {
        draw_ending(run);
    } else if (run->pause != NULL) {
        /* On the frame, where it hides nothing of the field. */
        const int width = string_width(run->pause) + 2;
        canvas_printf((canvas_area().width - width) / 2, seen.area.y - 1, on(INK_ACCENT), " %s ",
                      run->pause);
    }
}

/* Until the run ends, which gives true, or the player leaves. */
static bool roll(convoy_run *run)
{
    const painter picture = {draw_run, run};
    const char *paused = _("Paused: steer to go on");
    int64_t due = milliseconds_now() + tr_convoy_tick_ms(&run->convoy);
    while (run->convoy.status == TR_CONVOY_ROLLING) {
        const bool was_paused = run->pause != NULL;
        const int64_t left = due - milliseconds_now();
        const keypress key =
            wait_for_key(picture, was_paused ? NO_TIMEOUT : (int)(left > 0 ? left : 0));
        const control meaning = meaning_of(key);
        const int64_t now = milliseconds_now();
        if (closes_screen(key)) {
            return false;
        }
        if (meaning <= CONTROL_RIGHT) {
            tr_convoy_steer(&run->convoy, (tr_action_kind)meaning);
            run->pause = NULL;
        } else if (meaning == CONTROL_PAUSE || meaning == CONTROL_CONFIRM ||
                   key.code == INPUT_SPACE) {
            run->pause = was_paused ? NULL : paused;
        } else if (meaning == CONTROL_HELP) {
            show_help(_("Convoy"), _(help));
            run->pause = paused;
        }
        if (was_paused) {
            due = now + tr_convoy_tick_ms(&run->convoy);
        } else if (now - due > AWAY_MS) {
            run->pause = paused;
        } else if (now >= due && run->pause == NULL) {
            tr_convoy_tick(&run->convoy);
            /* Keep to the beat; but after a hitch, do not race to catch up. */
            const int32_t tick = tr_convoy_tick_ms(&run->convoy);
            due = (now - due < tick / 2 ? due : now) + tick;
        }
    }
    return true;
}

static bool wants_another(const convoy_run *run)
{
    keypress key;
    do {
        key = wait_for_key((painter){draw_run, run}, NO_TIMEOUT);
    } while (!closes_screen(key) && key.code != INPUT_ENTER);
    return key.code == INPUT_ENTER;
}

void ui_convoy(const tr_map *map, uint64_t seed)
{
    convoy_run run = {.map = map};
    tr_error error;
    for (bool again = true; again && tr_convoy_init(&run.convoy, map, seed++, &error);) {
        const uint64_t field = tr_convoy_field_hash(&run.convoy);
        run.best = tr_max(run.best, best_score(field));
        run.pause = _("Ready: steer to go");
        const bool ended = roll(&run);
        if (run.convoy.score > run.best && !keep_score(field, run.convoy.score, &error)) {
            tell((painter){draw_run, &run}, _("Your score could not be kept"), "%s", error.message);
        }
        again = ended && wants_another(&run);
        run.best = tr_max(run.best, run.convoy.score);
        tr_convoy_free(&run.convoy);
    }
}
