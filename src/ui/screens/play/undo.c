/* Asking the people at the keyboard about an undo, and saying what came of it. */
#include "ui/screens/play/undo.h"

#include "core/formats/action_text.h"
#include "system/net/guest.h"
#include "teaching/explain/labels.h"
#include "ui/widgets/dialogs.h"

static void say_only(session *game, const char *message)
{
    tr_text_clear(&game->shown.message);
    board_say(&game->shown, INK_TEXT, "%s", message);
}

static const tr_entry *entry_in_question(const session *game)
{
    return &game->match->history.entries[game->referee.undo_to];
}

void show_undo_result(session *game, tr_undo_result result)
{
    if (result == TR_UNDO_DONE) {
        const tr_entry *entry = entry_in_question(game);
        const bool is_redo = game->match->history.played > game->referee.undo_to;
        board_sync(&game->shown);
        board_say(&game->shown, INK_TEXT,
                  /* TRANSLATORS: a player's name, and an action as it is typed, such as fire 30. */
                  is_redo ? _("Redid %s's \"%s\".") : _("Took back %s's \"%s\"."),
                  tr_player_name(game->match, entry->player).text,
                  tr_write_action(entry->action).text);
        session_save(game);
    } else if (result == TR_UNDO_REFUSED) {
        say_only(game, _("The action stands."));
    } else if (result == TR_UNDO_ASKED) {
        say_only(game, _("The others are being asked about the undo."));
    } else {
        say_only(game, _("There is nothing to undo."));
    }
}

static bool must_answer_here(const session *game, int32_t player)
{
    return game->referee.awaits_consent[player] && game->match->seats[player] == TR_HUMAN;
}

bool ask_for_consent(session *game)
{
    int32_t count = 0;
    int32_t asked = 0;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        count += must_answer_here(game, player) ? 1 : 0;
        asked = must_answer_here(game, player) ? player : asked;
    }
    if (count == 0) {
        return false;
    }
    const tr_phrase owner = tr_player_name(game->match, entry_in_question(game)->player);
    const tr_action_text action = tr_write_action(entry_in_question(game)->action);
    const char *title = C_("title", "Undo");
    const bool agrees =
        count == 1
            ? ask_yes_or_no(game->picture, title,
                            _("%s's \"%s\" would be taken back.\n%s, do you agree?"), owner.text,
                            action.text, tr_player_name(game->match, asked).text)
            : ask_yes_or_no(game->picture, title,
                            _("%s's \"%s\" would be taken back.\nEveryone else, do you agree?"),
                            owner.text, action.text);
    tr_undo_result result = TR_UNDO_ASKED;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (must_answer_here(game, player)) {
            result = tr_referee_consent(&game->referee, player, agrees);
        }
    }
    show_undo_result(game, result);
    return true;
}

void undo(session *game)
{
    const tr_undo_result result = game->referee.is_guest
                                      ? ask_host_for_undo(game->link, &game->referee)
                                      : tr_referee_undo(&game->referee, TR_ANYONE_HERE);
    if (!ask_for_consent(game)) {
        show_undo_result(game, result);
    }
}

void redo(session *game)
{
    if (tr_referee_redo(&game->referee) == TR_UNDO_DONE) {
        show_undo_result(game, TR_UNDO_DONE);
    } else {
        say_only(game, _("There is nothing to redo."));
    }
}
