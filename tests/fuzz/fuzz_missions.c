/* Any bytes as a mission. A puzzle that loads is searched briefly, and any solution must win. */
#include "checks.h"

#include "core/missions/par.h"

static bool goes_on_briefly(void *questions, int32_t percent)
{
    REQUIRE(percent >= 0 && percent < 100);
    return ++*(int *)questions < 100;
}

static void require_win_at_par(const tr_mission *puzzle, const tr_proof *proof)
{
    tr_error error;
    tr_match *match = tr_start_mission(puzzle, &error);
    REQUIRE(match != NULL);
    for (int32_t i = 0; i < proof->count; i++) {
        play_checked(match, proof->actions[i]);
    }
    REQUIRE(tr_stars_earned(puzzle, &match->history) == TR_MOST_STARS);
    REQUIRE(tr_credits_spent(&match->history) == proof->par);
    tr_match_free(match);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const tr_slice input = input_of(bytes, size);
    tr_mission mission;
    tr_error error;
    if (!tr_read_mission(input, &mission, &error)) {
        require_good_error(&error, input);
        return 0;
    }
    tr_proof proof;
    int questions = 0;
    if (mission.kind == TR_PUZZLE &&
        tr_prove_puzzle(&mission, (tr_patience){goes_on_briefly, &questions}, &proof, &error)) {
        require_win_at_par(&mission, &proof);
    }
    tr_mission_free(&mission);
    return 0;
}
