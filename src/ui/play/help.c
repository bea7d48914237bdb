/* The words of the game's help. */
#include "ui/play/help.h"

#include "text/text.h"
#include "ui/base/dialogs.h"
#include "ui/base/settings.h"

static const char basics[] =
    "# The game\n"
    "Take turns to step or to fire. One hit destroys a plain tank, and the last player with a tank "
    "wins. A step that is blocked costs nothing: go again.\n"
    "Ramming: a step into an enemy is a hit, and you stay where you are. Merely touching does "
    "nothing, so mind who has the next move.\n";

static const char angles[] =
    "\n# Angles\n"
    "      45   0   -45       Degrees go anticlockwise from straight up,\n"
    "        ╲  │  ╱          so 90 is left, and 270 or -90 is right.\n"
    "    90 ─── • ─── -90     A shot starts from the middle of the side\n"
    "        ╱  │  ╲          that the cannon faces. Type 22.5 or 22,5, or\n"
    "     135  180  -135      turn by {←→} 1°, {↑↓} 10°, {Shift} {←→} 0.1°.\n";

static const char other_keys[] =
    "{fire} aims; then {Enter} fires and {Esc} cancels.\n"
    "{undo} takes an action back and {redo} redoes it.  {next-tank} chooses a tank in a team.\n"
    "{inspect} inspects the last action, one collision test at a time.  {zoom} zooms.\n"
    "{hint} hints and {threats} shades threats, in practice games and in replays.\n"
    "{leave} leaves. The game saves itself after every action.\n";

static void add_tactics(tr_text *page, const int32_t *value)
{
    if (value[TR_RULE_CREDITS] > 0) {
        tr_text_printf(page,
                       "\n# Credits\nYou gain %d a turn and may keep %d. A move costs %d, a shot "
                       "%d, a ram %d and a lob %d. A tank that has fired cannot move again that "
                       "turn, and each further shot by it costs 1 more. Only {end-turn} ends "
                       "your turn.\n",
                       (int)value[TR_RULE_CREDITS], 2 * (int)value[TR_RULE_CREDITS],
                       (int)value[TR_RULE_MOVE_COST], (int)value[TR_RULE_SHOT_COST],
                       (int)value[TR_RULE_RAM_COST], (int)value[TR_RULE_LOB_COST]);
    }
    if (value[TR_RULE_CLASSES] > 0) {
        tr_text_add(page, "\n# Classes\nTracks show the class: « » scout, ≡ ≡ standard, "
                          "# # heavy, ! ! artillery. Armour is the hits that a tank takes, range "
                          "the length of its shot, and a move is up to as many steps as its "
                          "speed. Worn down to its last armour, it loses 1 speed.\n");
    }
    if (value[TR_RULE_PICKUPS] > 0) {
        tr_text_add(page,
                    "\n# Crates\nDrive onto one to take it: s speed, a armour, r range, "
                    "h repair, m lob shells, c credits. Another appears a few turns later.\n");
    }
    if (value[TR_RULE_RICOCHET] > 0) {
        tr_text_printf(page,
                       "\n# Ricochets\nA shot rebounds from walls and the edge (at most: %d), and "
                       "can then hit its own tank. A corner sends it straight back.\n",
                       (int)value[TR_RULE_RICOCHET]);
    }
    if (value[TR_RULE_LOB] > 0) {
        tr_text_add(page, "\n# Lobs\n{lob} aims a shell by angle and distance. It clears walls in "
                          "mid-flight, but not close to the gun or the target, and hits every tank "
                          "near its burst, friends too.\n");
    }
    if (value[TR_RULE_RING] > 0) {
        tr_text_printf(page,
                       "\n# The ring\nAfter round %d the safe area shrinks. As each round ends, "
                       "tanks wholly on the shaded ground take a hit. The dotted line is the next "
                       "round's edge.\n",
                       (int)value[TR_RULE_RING]);
    }
}

static void add_keys(tr_text *page, int32_t player)
{
    const keymap *keys = &settings_in_force()->keys;
    const bool has_own_steps = player != ANY_PLAYER && keys->own[player][CONTROL_UP] != INPUT_NONE;
    if (has_own_steps) {
        tr_text_printf(page, "\n# Player %d's keys\n{steps} step.  ", (int)player + 1);
    } else {
        tr_text_add(page, "\n# Keys\n{steps} or the arrows step.  ");
    }
    tr_text_add(page, other_keys);
}

void show_game_help(const tr_rules *rules, int32_t player)
{
    tr_text page = {0};
    tr_text_add(&page, basics);
    if (rules->physics == TR_TEXTBOOK) {
        tr_text_add(&page, "\n# Textbook physics\nA step tests only the four corners, and a shot "
                           "moves in small jumps from the tank's roof, whatever its angle. Both "
                           "can go through walls: {inspect} shows why.\n");
    }
    add_tactics(&page, rules->value);
    tr_text_add(&page, angles);
    add_keys(&page, player);
    show_help_for(player, "How to play", tr_text_string(&page));
    tr_text_free(&page);
}
