/* The words of the game's help: first the rules in force, with their values, and then the keys. */
#include "ui/shared/game_help.h"

#include "base/escape.h"
#include "base/text.h"
#include "teaching/explain/labels.h"
#include "teaching/explain/names.h"
#include "ui/arena/pieces.h"
#include "ui/settings/settings.h"
#include "ui/widgets/dialogs.h"

static void begin_section(tr_text *page, const char *heading)
{
    tr_text_printf(page, "%s# %s\n", page->length > 0 ? "\n\n" : "", heading);
}

/* Adds a sentence or two to the paragraph. */
static void TR_PRINTF(2, 3) say(tr_text *page, const char *format, ...)
{
    const bool is_first = page->length == 0 || page->bytes[page->length - 1] == '\n';
    tr_text_add(page, is_first ? "" : " ");
    va_list values;
    va_start(values, format);
    tr_text_vprintf(page, format, values);
    va_end(values);
}

/* Two columns of it, as this terminal shows them. */
static tr_phrase sign_of_material(material kind)
{
    const material_look *look = &material_looks[kind];
    const wchar_t *pattern =
        is_shown_as_sign(kind, canvas_abilities()) ? look->sign : look->texture;
    tr_phrase sign = {{0}};
    const size_t length = tr_encode_character((uint32_t)pattern[0], sign.text);
    tr_encode_character((uint32_t)pattern[pattern[1] != 0], sign.text + length);
    return sign;
}

static void add_turns(tr_text *page, const int32_t *value)
{
    const int income = (int)value[TR_RULE_CREDITS];
    if (income == 0) {
        say(page,
            _("Take turns to move or to fire. A step that is blocked costs nothing: go again."));
        return;
    }
    say(page,
        P_("Each turn you gain %d credit ●, and may keep up to %d.",
           "Each turn you gain %d credits ●, and may keep up to %d.", income),
        income, 2 * income);
    say(page,
        _("A move costs %d, a shot %d and a ram %d, and each further shot by a tank costs 1 more."),
        (int)value[TR_RULE_MOVE_COST], (int)value[TR_RULE_SHOT_COST], (int)value[TR_RULE_RAM_COST]);
    const int retreats = (int)value[TR_RULE_RETREAT];
    if (retreats > 0) {
        say(page,
            P_("A tank that has fired may retreat by %d move, which costs %d.",
               "A tank that has fired may retreat by %d moves, which cost %d each.", retreats),
            retreats, (int)value[TR_RULE_RETREAT_COST]);
    } else {
        say(page, _("A tank that has fired cannot move again that turn."));
    }
    if (value[TR_RULE_OPENING_HANDICAP] > 0) {
        say(page, _("Whoever moves first begins with %d fewer."),
            (int)value[TR_RULE_OPENING_HANDICAP]);
    }
    say(page, _("{end-turn} ends your turn, as does a shot that leaves you nothing to do."));
}

static void add_aim_of_game(tr_text *page, const int32_t *value)
{
    begin_section(page, _("The rules of this game"));
    say(page, _("The last player with a tank wins."));
    say(page, "%s",
        value[TR_RULE_CLASSES] > 0
            ? _("A hit takes armour ♥, and a tank with none left is destroyed.")
            : _("One hit destroys a tank, unless the map gives it armour."));
    say(page, _("A step into an enemy is a ram: it is a hit, and you stay where you are."));
    tr_text_add(page, "\n");
    add_turns(page, value);
}

static void add_brawl(tr_text *page, const int32_t *value)
{
    const int strikes = (int)value[TR_RULE_COVER];
    const int steps = (int)value[TR_RULE_KNOCKBACK];
    if (strikes > 0) {
        begin_section(page, _("Walls"));
        say(page,
            P_("Brick (%s) falls after %d shot.", "Brick (%s) falls after %d shots.", strikes),
            sign_of_material(MATERIAL_BRICK).text, strikes);
        if (strikes > 1) {
            say(page, _("Until then it shows cracks (%s)."),
                sign_of_material(MATERIAL_CRACKED).text);
        }
        say(page,
            _("Steel (%s) and the arena's edge never fall, and only they make a shot rebound."),
            canvas_shows_pictures() ? _("grey plate") : sign_of_material(MATERIAL_STEEL).text);
    }
    if (value[TR_RULE_BARRELS] > 0) {
        begin_section(page, _("Barrels"));
        say(page,
            _("A shot or a burst sets off a barrel (%s). It takes %d armour from each tank near "
              "it, "
              "and sets off other barrels. A wall shields from it."),
            canvas_shows_pictures() ? _("red and yellow") : barrel_sign(),
            (int)value[TR_RULE_BARREL_DAMAGE]);
    }
    if (steps > 0) {
        begin_section(page, _("Knockback"));
        say(page,
            P_("A shot throws a tank %d step out of the line of fire, so aim again.",
               "A shot throws a tank %d steps out of the line of fire, so aim again.", steps),
            steps);
        say(page, _("A ram pushes it straight ahead."));
    }
}

static void add_tactics(tr_text *page, const int32_t *value)
{
    if (value[TR_RULE_RICOCHET] > 0) {
        const int most = (int)value[TR_RULE_RICOCHET];
        begin_section(page, _("Rebounds"));
        say(page,
            P_("A shot rebounds %d time at most, and can then hit its own tank.",
               "A shot rebounds %d times at most, and can then hit its own tank.", most),
            most);
        say(page, _("A corner sends it straight back."));
        if (value[TR_RULE_BANK_BONUS] > 0) {
            say(page, _("A hit on an enemy after a rebound takes %d more armour."),
                (int)value[TR_RULE_BANK_BONUS]);
        }
    }
    if (value[TR_RULE_LOB] > 0) {
        begin_section(page, _("Lobs"));
        say(page, _("{lob} lobs a shell at a crosshair, which {steps} move. It clears walls in "
                    "mid-flight, but not close to the gun or the target, and hits every tank in "
                    "the circle, yours too."));
    }
    if (value[TR_RULE_CLASSES] > 0) {
        begin_section(page, _("Tanks"));
        say(page, _("A move is as many steps as the tank's speed, and its range is counted in "
                    "steps. Worn down to its last armour, a tank loses 1 speed."));
        if (canvas_shows_pictures()) {
            say(page, _("A scout has wheels, a heavy has broad tracks, and artillery a long gun."));
        }
        say(page, _("Where a tank is in letters, they show its class: « » scout, ≡ ≡ standard, "
                    "# # heavy, ! ! artillery."));
    }
    if (value[TR_RULE_PICKUPS] > 0) {
        begin_section(page, _("Crates"));
        say(page, _("Drive onto one to take it. Another appears a few turns later."));
        for (tr_crate_kind kind = 0; kind < TR_CRATE_RANDOM; kind++) {
            tr_text_printf(page, "%s%s\u00A0%s", kind == 0 ? "\n" : ", ", crate_sign(kind),
                           tr_crate_label(kind));
        }
    }
    if (value[TR_RULE_RING] > 0) {
        begin_section(page, _("The ring"));
        say(page,
            _("After round %d the safe area shrinks. As each round ends, tanks wholly on the "
              "marked ground (%s) take a hit. The dotted line is the next round's edge."),
            (int)value[TR_RULE_RING],
            canvas_shows_pictures() ? _("stripes") : sign_of_material(MATERIAL_RING).text);
    }
}

static void add_aiming(tr_text *page)
{
    begin_section(page, _("Aiming"));
    say(page, _("{fire} aims. Turn the cannon by 1° with {left} and {right}, by 10° with {up} and "
                "{down}, and by 0.1° with {earlier} and {later}; or point with the mouse; or type "
                "an angle, such as 22.5. Then {fire}, {Enter} or a click fires, and {leave} or "
                "{Esc} cancels."));
    tr_text_add(page, "\n      45   0   -45\n        ╲  │  ╱\n    90 ─── • ─── -90\n        ╱  │  "
                      "╲\n     135  180  -135\n");
    say(page, _("A shot starts from the middle of the side that the cannon faces."));
}

static void add_keys(tr_text *page, int32_t player, const int32_t *value)
{
    const keymap *keys = &settings_in_force()->keys;
    const bool has_own_steps = player != ANY_PLAYER && keys->own[player][CONTROL_UP] != INPUT_NONE;
    begin_section(page, has_own_steps ? tr_phrase_of(_("Player %d's keys"), (int)player + 1).text
                                      : _("Keys"));
    say(page, "%s",
        has_own_steps ? _("{steps} or a click on the floor drive.")
                      : _("{steps}, the arrows or a click on the floor drive."));
    if (value[TR_RULE_CREDITS] > 0) {
        say(page, _("The marked floor is where you can drive this turn, and from a • you can still "
                    "fire. The dotted circle is your range. Point at anything to see what it is."));
        say(page, _("The circle's dots are closer where no wall is in the way."));
        say(page, _("Unless the aids are off, aiming shows what the shot would do, up to its first "
                    "rebound, and {threats} shades where the enemy can hit you."));
    }
    static const char *const lines[] = {
        N_("{next-tank} or a click chooses a tank in a team."),
        N_("{undo} takes an action back, and {redo} does it again."),
        N_("{resign} resigns, and {draw} offers a draw."),
        N_("{jump} skips to the end once only computers are left."),
        N_("{inspect} inspects the last action, one collision test at a time. {zoom} zooms."),
        N_("{hint} hints and {threats} shades threats, in practice games and in replays."),
        N_("{leave} leaves. The game saves itself after every action."),
    };
    for (int i = 0; i < TR_COUNT_OF(lines); i++) {
        tr_text_printf(page, "\n%s", _(lines[i]));
    }
}

void show_game_help(const tr_rules *rules, int32_t player)
{
    tr_text page = {0};
    add_aim_of_game(&page, rules->value);
    if (rules->physics == TR_TEXTBOOK) {
        begin_section(&page, _("Textbook physics"));
        say(&page,
            _("A step tests only the four corners, and a shot moves in small jumps from the tank's "
              "roof, whatever its angle. Both can go through walls: {inspect} shows why."));
    }
    add_brawl(&page, rules->value);
    add_tactics(&page, rules->value);
    add_aiming(&page);
    add_keys(&page, player, rules->value);
    show_help_for(player, _("How to play"), tr_text_string(&page));
    tr_text_free(&page);
}
