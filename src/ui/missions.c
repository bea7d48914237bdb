/* Leading from the list of missions to the play screen, and from one mission to the next. */
#include "system/store/missions.h"
#include "ui/screens/missions/mission_list.h"
#include "ui/screens/play/play.h"
#include "ui/ui.h"
#include "ui/widgets/dialogs.h"

/* After the last built-in mission, and after a daily or random one, come random ones. */
static const char *name_after(const tr_mission *mission)
{
    const int index = tr_find_built_in_mission(tr_slice_of(mission->name));
    return index != TR_NO_MISSION && index + 1 < tr_built_in_mission_count()
               ? tr_built_in_mission_name(index + 1)
               : RANDOM_MISSION;
}

void ui_take_mission(tr_mission *mission, tr_proof *proof)
{
    const bool is_from_file = mission->name[0] == '\0';
    while (mission_screen(mission, proof, !is_from_file)) {
        tr_mission next;
        tr_error error;
        if (!load_mission(name_after(mission), short_seed(), &next, &error)) {
            tell_error(title_alone(_("Missions")), _("No game"), NULL, &error);
            return;
        }
        tr_mission_free(mission);
        *mission = next;
        *proof = (tr_proof){0};
    }
}

void ui_missions(void)
{
    int row = TR_NO_MISSION;
    for (tr_mission mission; pick_mission(&row, &mission); tr_mission_free(&mission)) {
        ui_take_mission(&mission, &(tr_proof){0});
        const int last = tr_find_built_in_mission(tr_slice_of(mission.name));
        row = last != TR_NO_MISSION ? last : row;
    }
}
