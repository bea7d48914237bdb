/* Stars, and the help on missions. */
#include "ui/shared/mission_words.h"

#include "ui/widgets/dialogs.h"

const char *stars_text(int stars)
{
    static const char *const texts[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    return texts[stars];
}

void show_mission_help(void)
{
    show_help(
        _("Missions"),
        _("# Puzzles\n"
          "Destroy every enemy in one turn. They stand still. Drive first: a tank that has fired "
          "cannot move, and each further shot costs 1 more.\n"
          "Par is the fewest credits that can win. Par earns three stars, one credit over earns "
          "two, and any other win earns one.\n"
          "\n"
          "# Battles\n"
          "Win a brawl against the computer. End with more than two thirds of your armour for "
          "three stars, or more than a third for two.\n"
          "\n"
          "# Keys\n"
          "{redo} starts again, and {undo} takes an action back. {hint} gives the idea, and then a "
          "puzzle's first action. {resign} gives up, and shows a puzzle's solution."));
}
