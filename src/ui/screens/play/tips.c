/* A tip follows from the state alone, so undo and resume need no care. */
#include "ui/screens/play/tips.h"

#include "core/game/rules/ring.h"
#include "system/store/state_file.h"
#include "ui/board/board_drawing.h"
#include "ui/widgets/widgets.h"

static const state_file tips_seen = {"tips-seen", "tank-royale tips-seen 1", NULL};

enum {
    /* Tips on the keys come in these first rounds. */
    FIRST_ROUNDS = 3
};

bool wants_tips(const tr_match *match)
{
    const tr_setup *setup = &match->setup;
    if (tr_rule_value(setup, TR_RULE_COVER) == 0 || tr_rule_value(setup, TR_RULE_CREDITS) == 0) {
        return false;
    }
    tr_text lines = {0};
    const bool seen = read_state_line(&tips_seen, "brawl", &lines) && lines.length > 0;
    tr_text_free(&lines);
    bool has_person = false;
    for (int32_t tank = 0; tank < match->map.tank_count; tank++) {
        has_person = has_person || match->seats[match->map.tanks[tank].player] == TR_HUMAN;
    }
    return has_person && !seen;
}

void note_tips_seen(const tr_state *state)
{
    if (state->round > FIRST_ROUNDS && state->winner != TR_STILL_PLAYING) {
        tr_error ignored;
        set_state_line(&tips_seen, "brawl", "brawl\n", &ignored);
    }
}

/* One for each round after the first, of those that apply. */
static const char *tip_on_a_rule(const tr_state *state)
{
    /* TRANSLATORS: each tip is best within 60 columns, and must be within 78. */
    static const struct {
        tr_rule rule;
        const char *tip;
    } tips[] = {
        {TR_RULE_COVER, N_("Shots crack brick, then break it. Steel sends them back.")},
        {TR_RULE_BARRELS, N_("Shoot a barrel when an enemy is near it, and you are not.")},
        {TR_RULE_LOB, N_("Enemy behind a wall? {lob} lobs a shell over it.")},
        {TR_RULE_BANK_BONUS, N_("A hit off steel or off the edge takes more armour.")},
        {TR_RULE_KNOCKBACK, N_("A hit throws a tank aside, so aim again before you fire.")},
        {TR_RULE_PICKUPS, N_("Drive onto a crate to take it. The legend is below.")},
    };
    int32_t round = 1;
    for (int i = 0; i < TR_COUNT_OF(tips); i++) {
        if (tr_rule_value(state->setup, tips[i].rule) > 0 && ++round == state->round) {
            const bool lacks_shells =
                tips[i].rule == TR_RULE_LOB && state->tanks[tr_active_tank(state)].shells == 0;
            return lacks_shells ? "" : _(tips[i].tip);
        }
    }
    return "";
}

static bool is_allowed(const tr_state *state, tr_action_kind kind)
{
    return tr_refusal_of(state, (tr_action){.kind = kind}) == TR_ALLOWED;
}

const char *current_tip(const board *shown)
{
    const tr_state *state = &shown->state;
    if (!shown->gives_tips || state->winner != TR_STILL_PLAYING || shown->moving.outcome != NULL ||
        shown->match->seats[state->player] != TR_HUMAN) {
        return "";
    }
    const tr_tank *tank = &state->tanks[tr_active_tank(state)];
    const bool can_drive = is_allowed(state, TR_UP);
    if (can_drive && tr_rule_value(state->setup, TR_RULE_RING) > 0 &&
        !tr_is_safe(tr_safe_area(state->setup, state->round), tank->hull)) {
        return _("Get off the red ground: it hits you as the round ends.");
    }
    if (tank->shots_this_turn > 0 && can_drive && state->round <= FIRST_ROUNDS) {
        return _("You may still retreat with {steps}. {end-turn} ends your turn.");
    }
    if (!is_allowed(state, TR_FIRE)) {
        return state->round <= FIRST_ROUNDS
                   ? _("{end-turn} ends your turn. Credits ● that you save carry over.")
                   : _("{end-turn} ends your turn.");
    }
    if (state->round > 1) {
        return tip_on_a_rule(state);
    }
    const bool has_begun =
        shown->played > 0 && shown->match->history.entries[shown->played - 1].turn == state->turn;
    return has_begun ? _("{fire} aims. Take all of the enemy's armour ♥ to win.")
                     : _("Drive with {steps}. The marked floor is how far you can get.");
}

void draw_tip(const board *shown, const char *markup)
{
    if (markup[0] == '\0') {
        return;
    }
    const rect all = canvas_area();
    const int x = turn_block_width(shown) + 1;
    rect row = {x, 0, all.width - x, 1};
    if (draw_markup_for(shown->state.player, (rect){.width = row.width}, plain(INK_TEXT), markup) >
        1) {
        row = (rect){1, all.height - 1, all.width - 1, 1};
        mouse_key(row, INPUT_NONE);
    }
    canvas_fill(inset(row, -1, 0), on(INK_RAISED), ' ');
    draw_markup_for(shown->state.player, row, bold(INK_GOOD), markup);
}
