/* What the list of missions and the play screen both say. */
#ifndef TR_UI_SHARED_MISSION_WORDS_H
#define TR_UI_SHARED_MISSION_WORDS_H

/* From 0 to 3 of them, in three columns. */
const char *stars_text(int stars);

void show_mission_help(void);

#endif
