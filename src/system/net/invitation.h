/*
 * Where a host listens, and its guests' codes. They are kept for `host --resume` in a file of their
 * own that only the user can read, and never in a record.
 */
#ifndef TR_SYSTEM_NET_INVITATION_H
#define TR_SYSTEM_NET_INVITATION_H

#include "core/game/map.h"
#include "system/net/join_line.h"

enum {
    USUAL_PORT = 7265
};

typedef struct {
    tr_endpoint listening;
    bool takes_any_port;           /* if that one is in use */
    tr_code codes[TR_MAX_PLAYERS]; /* "" for a seat that is not a guest's */
} invitation;

/* On this machine alone, with no codes yet. */
invitation usual_invitation(void);

/* From the system's random source. */
bool make_code(tr_code *code, tr_error *error);

/* Each belongs to the record at `record_path`. With none, recalling fails and changes nothing. */
bool keep_invitation(const char *record_path, const invitation *kept, tr_error *error);
bool recall_invitation(const char *record_path, invitation *kept);
void forget_invitation(const char *record_path);

/* The latest record that has one, and is not open in another game; or NULL. The caller frees it. */
char *find_hosted_game(void);

/* The same, among those that are open. */
char *find_game_being_hosted(void);

#endif
