/* From outcomes to sentences. Each function appends whole sentences, with a space between them. */
#include "teaching/explain/narrate.h"

#include <assert.h>
#include <string.h>

#include "base/number.h"
#include "core/formats/action_text.h"
#include "core/game/rules/lob.h"

/* An outcome being told. */
typedef struct {
    tr_text *text;
    size_t start; /* the text's length before the first sentence */
    const tr_state *state;
    const tr_map *map;
    const tr_outcome *outcome;
    const char *actor; /* "Player 1", or in a team "Player 1's tank 2" */
    const char *end;   /* the point where the action ended */
} narration;

static void say(const narration *told, const char *format, ...) TR_PRINTF(2, 3);

static void say(const narration *told, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    tr_text_add(told->text, told->text->length > told->start ? " " : "");
    tr_text_vprintf(told->text, format, values);
    va_end(values);
}

static const char *format_of(const char *english, const char *arguments) TR_FORMAT_ARGUMENT(2);

/*
 * Translates a table's sentence. The compiler cannot see a table's formats, so it checks the call
 * against `arguments`, such as "%s %d", and this checks the sentence against those.
 */
static const char *format_of(const char *english, const char *arguments)
{
    const char *in_sentence = strchr(english, '%');
    const char *wanted = strchr(arguments, '%');
    while (in_sentence != NULL && wanted != NULL && in_sentence[1] == wanted[1]) {
        in_sentence = strchr(in_sentence + 1, '%');
        wanted = strchr(wanted + 1, '%');
    }
    assert(in_sentence == NULL && wanted == NULL);
    return _(english);
}

/* The numbers by which a tank is known, both from 1. */
typedef struct {
    int player, number;
    bool in_team;
} tank_numbers;

static tank_numbers numbers_of(const tr_map *map, int32_t tank)
{
    const int32_t player = map->tanks[tank].player;
    return (tank_numbers){(int)player + 1, (int)tr_tank_number(map, tank),
                          tr_team_size(map, player) > 1};
}

static void tell_missing_tank(const narration *told)
{
    const tr_outcome *outcome = told->outcome;
    const int team = (int)tr_team_size(told->map, outcome->player);
    if (tr_tank_numbered(told->map, outcome->player, outcome->action.number) >= 0) {
        say(told, _("That tank is destroyed."));
    } else if (team == 1) {
        say(told, _("There is only tank 1."));
    } else {
        say(told, _("The tanks are numbered 1 to %d."), team);
    }
}

static void tell_cost(const narration *told)
{
    const int cost = (int)told->outcome->cost;
    const int left = (int)told->state->credits[told->outcome->player];
    if (told->outcome->met.kind == TR_HULL) {
        say(told,
            P_("A ram costs %d credit, with %d left.", "A ram costs %d credits, with %d left.",
               cost),
            cost, left);
    } else {
        say(told,
            P_("That costs %d credit, with %d left.", "That costs %d credits, with %d left.", cost),
            cost, left);
    }
}

static void tell_reason(const narration *told)
{
    static const char *const reasons[] = {
        [TR_GAME_IS_OVER] = N_("The game is over."),
        [TR_HAS_FIRED] = N_("A tank that has fired stays put until its next turn."),
        [TR_NO_LOB_RULE] = N_("The lob rule is off in this game."),
        [TR_NO_SHELLS] = N_("There are no shells left."),
        [TR_NOTHING_TO_END] = N_("A turn needs a step or a shot."),
        [TR_MUST_ANSWER] = N_("A draw is on offer; answer with draw or decline."),
        [TR_NOTHING_TO_DECLINE] = N_("No draw is on offer."),
        [TR_NO_RETREAT_LEFT] = N_("It has retreated as far as it may this turn."),
        [TR_RAM_IN_RETREAT] = N_("A tank that has fired may retreat, but not ram."),
        [TR_HAS_RETREATED] = N_("A tank that has retreated holds its fire until its next turn."),
    };
    const tr_refusal refusal = told->outcome->refusal;
    if (refusal == TR_TOO_FEW_CREDITS) {
        tell_cost(told);
    } else if (refusal == TR_NO_SUCH_TANK) {
        tell_missing_tank(told);
    } else if (refusal == TR_IS_MID_MOVE) {
        const int steps = (int)told->state->steps_left;
        say(told,
            P_("This move has %d step left; go on, or end the turn.",
               "This move has %d steps left; go on, or end the turn.", steps),
            steps);
    } else if (refusal == TR_BAD_DISTANCE) {
        say(told, _("The distance must be from 0.001 to %s, not %s."),
            tr_write_decimal(tr_longest_lob(told->state), 3, 0).text,
            tr_write_decimal(told->outcome->action.distance, 3, 0).text);
    } else {
        assert((int)refusal < TR_COUNT_OF(reasons) && reasons[refusal] != NULL);
        say(told, "%s", _(reasons[refusal]));
    }
}

static void tell_refusal(const narration *told)
{
    const tr_action action = told->outcome->action;
    if (tr_is_step(action.kind)) {
        /* TRANSLATORS: Here and below, the first %s is "Player 1" or "Player 1's tank 2". */
        say(told, _("%s cannot move."), told->actor);
    } else if (action.kind == TR_CHOOSE) {
        say(told, _("%s cannot choose tank %d."), told->actor, (int)action.number);
    } else if (action.kind == TR_END) {
        say(told, _("%s cannot end the turn."), told->actor);
    } else if (action.kind == TR_LOB) {
        say(told, _("%s cannot lob."), told->actor);
    } else if (action.kind == TR_FIRE) {
        say(told, _("%s cannot fire."), told->actor);
    }
    tell_reason(told);
}

static void tell_blocked_step(const narration *told)
{
    static const char *const sentences[] = {
        /* TRANSLATORS: The second %s is an obstacle's name, such as "wall 3". */
        [TR_UP] = N_("%s cannot move up: %s is in the way."),
        [TR_DOWN] = N_("%s cannot move down: %s is in the way."),
        [TR_LEFT] = N_("%s cannot move left: %s is in the way."),
        [TR_RIGHT] = N_("%s cannot move right: %s is in the way."),
    };
    say(told, format_of(sentences[told->outcome->action.kind], "%s %s"), told->actor,
        tr_name_obstacle(told->map, told->outcome->met).text);
}

static void tell_step(const narration *told)
{
    static const char *const sentences[] = {
        /* TRANSLATORS: The second %s is a point, such as (0.1, 0.25). */
        [TR_UP] = N_("%s moves up to %s."),
        [TR_DOWN] = N_("%s moves down to %s."),
        [TR_LEFT] = N_("%s moves left to %s."),
        [TR_RIGHT] = N_("%s moves right to %s."),
    };
    say(told, format_of(sentences[told->outcome->action.kind], "%s %s"), told->actor, told->end);
}

static void tell_ram(const narration *told)
{
    const tank_numbers tank = numbers_of(told->map, told->outcome->met.index);
    if (tank.in_team) {
        say(told, _("%s rams player %d's tank %d."), told->actor, tank.player, tank.number);
    } else {
        say(told, _("%s rams player %d's tank."), told->actor, tank.player);
    }
}

/* Where a flight ended. The last argument of each is that point. */
typedef struct {
    const char *on_tank, *on_tank_of_team, *on_wall, *on_grid_wall, *on_barrel, *on_edge, *in_open;
} flight_endings;

static const flight_endings shot_endings = {
    .on_tank = N_("The shot hits player %d's tank at %s."),
    .on_tank_of_team = N_("The shot hits player %d's tank %d at %s."),
    .on_wall = N_("The shot ends on wall %d at %s."),
    .on_grid_wall = N_("The shot ends on the wall at column %d, row %d at %s."),
    .on_barrel = N_("The shot ends on a barrel at %s."),
    .on_edge = N_("The shot ends on the arena's edge at %s."),
    .in_open = N_("The shot runs out of range at %s."),
};

static const flight_endings shell_endings = {
    .on_tank = N_("The shell bursts on player %d's tank at %s."),
    .on_tank_of_team = N_("The shell bursts on player %d's tank %d at %s."),
    .on_wall = N_("The shell bursts on wall %d at %s."),
    .on_grid_wall = N_("The shell bursts on the wall at column %d, row %d at %s."),
    .on_barrel = N_("The shell comes down at %s."),
    .on_edge = N_("The shell leaves the arena at %s."),
    .in_open = N_("The shell comes down at %s."),
};

static void tell_ending(const narration *told, const flight_endings *endings)
{
    const tr_obstacle met = told->outcome->met;
    if (met.kind == TR_HULL) {
        const tank_numbers tank = numbers_of(told->map, met.index);
        if (tank.in_team) {
            say(told, format_of(endings->on_tank_of_team, "%d %d %s"), tank.player, tank.number,
                told->end);
        } else {
            say(told, format_of(endings->on_tank, "%d %s"), tank.player, told->end);
        }
    } else if (met.kind == TR_WALL && told->map->is_grid) {
        const tr_grid_place place = tr_grid_place_of(told->map, met.index);
        say(told, format_of(endings->on_grid_wall, "%d %d %s"), place.column, place.row, told->end);
    } else if (met.kind == TR_WALL) {
        say(told, format_of(endings->on_wall, "%d %s"), (int)met.index + 1, told->end);
    } else {
        const char *ending = met.kind == TR_BARREL ? endings->on_barrel
                             : met.kind == TR_EDGE ? endings->on_edge
                                                   : endings->in_open;
        say(told, format_of(ending, "%s"), told->end);
    }
}

static void tell_shot(const narration *told)
{
    const tr_outcome *outcome = told->outcome;
    const int rebounds = (int)outcome->path_count - 2;
    /* TRANSLATORS: The second %s is an angle in degrees, such as -45. */
    say(told, outcome->result == TR_MISS ? _("%s fires at %s and misses.") : _("%s fires at %s."),
        told->actor, tr_write_decimal(outcome->action.angle, 2, 0).text);
    if (rebounds > 0) {
        say(told, P_("There is %d rebound.", "There are %d rebounds.", rebounds), rebounds);
    }
    tell_ending(told, &shot_endings);
}

static void tell_lob(const narration *told)
{
    const tr_outcome *outcome = told->outcome;
    /* TRANSLATORS: The second %s is an angle in degrees, and the third a distance. */
    say(told,
        outcome->result == TR_MISS ? _("%s lobs at %s for %s and misses.")
                                   : _("%s lobs at %s for %s."),
        told->actor, tr_write_decimal(outcome->action.angle, 2, 0).text,
        tr_write_decimal(outcome->action.distance, 3, 0).text);
    tell_ending(told, &shell_endings);
}

static void tell_forfeit(const narration *told)
{
    static const char *const sentences[TR_FORFEIT_REASON_COUNT] = {
        [TR_FORFEIT_TIMEOUT] = N_("%s forfeits by running out of time."),
        [TR_FORFEIT_CRASH] = N_("%s forfeits by crashing."),
        [TR_FORFEIT_ILLEGAL] = N_("%s forfeits by making too many actions that lead nowhere."),
        [TR_FORFEIT_ABSENT] = N_("%s forfeits by leaving the game."),
    };
    say(told, format_of(sentences[told->outcome->action.number], "%s"), told->actor);
}

static void tell_declaration(const narration *told)
{
    const tr_outcome *outcome = told->outcome;
    if (outcome->action.kind == TR_LIMIT) {
        say(told, _("The game has reached its limit of rounds."));
    } else if (outcome->result == TR_FORFEITED) {
        tell_forfeit(told);
    } else if (outcome->result == TR_RESIGNED) {
        say(told, _("%s resigns."), told->actor);
    } else if (outcome->result == TR_DECLINED) {
        say(told, _("%s declines the draw."), told->actor);
    } else {
        const bool answers =
            told->state->draw_is_offered && told->state->offered_by != outcome->player;
        const bool offers = outcome->result == TR_OFFERED && !answers;
        say(told, offers ? _("%s offers a draw.") : _("%s accepts the draw."), told->actor);
    }
}

static void tell_action(const narration *told)
{
    const tr_outcome *outcome = told->outcome;
    switch (outcome->result) {
    case TR_REFUSED:
        tell_refusal(told);
        break;
    case TR_BLOCKED:
        tell_blocked_step(told);
        break;
    case TR_MOVED:
        tell_step(told);
        break;
    case TR_RAMMED:
        tell_ram(told);
        break;
    case TR_CHOSEN:
        say(told, _("%s chooses tank %d, at %s."), told->actor, (int)outcome->action.number,
            told->end);
        break;
    case TR_ENDED:
        say(told, _("%s ends the turn."), told->actor);
        break;
    default:
        if (tr_is_declaration(outcome->action.kind)) {
            tell_declaration(told);
        } else if (outcome->action.kind == TR_LOB) {
            tell_lob(told);
        } else {
            tell_shot(told);
        }
    }
}

static const struct {
    const char *taken, *appeared;
} crate_sentences[TR_CRATE_KIND_COUNT] = {
    [TR_CRATE_SPEED] = {N_("It takes a speed crate."), N_("A speed crate appears at %s.")},
    [TR_CRATE_ARMOUR] = {N_("It takes an armour crate."), N_("An armour crate appears at %s.")},
    [TR_CRATE_RANGE] = {N_("It takes a range crate."), N_("A range crate appears at %s.")},
    [TR_CRATE_REPAIR] = {N_("It takes a repair crate."), N_("A repair crate appears at %s.")},
    [TR_CRATE_SHELLS] = {N_("It takes a shells crate."), N_("A shells crate appears at %s.")},
    [TR_CRATE_CREDITS] = {N_("It takes a credits crate."), N_("A credits crate appears at %s.")},
    [TR_CRATE_RANDOM] = {N_("It takes a random crate."), N_("A random crate appears at %s.")},
};

static void tell_damage(const narration *told, tr_event event)
{
    const tr_phrase tank = tr_tank_as_subject(told->map, event.tank);
    const int armour = (int)event.armour;
    const bool by_burst = event.by_barrel || told->outcome->action.kind == TR_LOB;
    if (!by_burst && event.damage > 1) {
        say(told,
            P_("The bank shot takes %d armour.", "The bank shot takes %d armour.", event.damage),
            (int)event.damage);
    }
    if (event.kind == TR_EVENT_RING_HIT && armour > 0) {
        say(told,
            P_("%s is caught outside the ring and has %d armour left.",
               "%s is caught outside the ring and has %d armour left.", armour),
            tank.text, armour);
    } else if (event.kind == TR_EVENT_RING_HIT) {
        say(told, _("%s is caught outside the ring and is destroyed."), tank.text);
    } else if (by_burst && armour > 0) {
        say(told,
            P_("%s is caught in the burst and has %d armour left.",
               "%s is caught in the burst and has %d armour left.", armour),
            tank.text, armour);
    } else if (by_burst) {
        say(told, _("%s is caught in the burst and is destroyed."), tank.text);
    } else if (armour > 0) {
        say(told, P_("That tank has %d armour left.", "That tank has %d armour left.", armour),
            armour);
    } else {
        say(told, _("That tank is destroyed."));
    }
}

static void tell_strikes(const narration *told)
{
    const int fallen = (int)told->outcome->broken_count;
    if (fallen > 0) {
        say(told, P_("%d square of wall falls.", "%d squares of wall fall.", fallen), fallen);
    } else if (told->outcome->struck.count > 0) {
        say(told, _("The wall cracks."));
    }
}

static void tell_event(const narration *told, tr_event event)
{
    switch (event.kind) {
    case TR_EVENT_CRATE_TAKEN:
        say(told, "%s", _(crate_sentences[event.crate].taken));
        break;
    case TR_EVENT_CRATE_APPEARED:
        say(told, format_of(crate_sentences[event.crate].appeared, "%s"),
            tr_name_real_point(tr_real_point_of(tr_corner(event.box, 0))).text);
        break;
    case TR_EVENT_PUSHED:
        say(told, _("It is thrown to %s."),
            tr_name_real_point(tr_real_point_of(tr_corner(event.box, 0))).text);
        break;
    case TR_EVENT_EXPLODED:
        say(told, _("The barrel at %s goes off."),
            tr_name_real_point(tr_real_point_of(tr_centre(event.box))).text);
        break;
    default:
        tell_damage(told, event);
    }
}

/* A player's only tank needs no mention. */
static tr_phrase name_actor(const tr_map *map, const tr_outcome *outcome)
{
    if (tr_team_size(map, outcome->player) == 1 || outcome->action.kind >= TR_CHOOSE) {
        return tr_phrase_of(_("Player %d"), (int)outcome->player + 1);
    }
    return tr_tank_as_subject(map, outcome->tank);
}

void tr_narrate(tr_text *text, const tr_state *state, const tr_outcome *outcome)
{
    const tr_map *map = state->setup->map;
    const tr_phrase actor = name_actor(map, outcome);
    const tr_phrase end = tr_name_real_point(outcome->end);
    const narration told = {text, text->length, state, map, outcome, actor.text, end.text};
    tell_action(&told);
    for (int32_t i = 0; i < outcome->event_count; i++) {
        tell_event(&told, outcome->events[i]);
    }
    tell_strikes(&told);
}
