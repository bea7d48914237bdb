/* Playing an action on a copy of the state. */
#include "teaching/explain/trial.h"

#include "core/game/apply.h"

bool tr_try_action(tr_trial *trial, const tr_state *before, tr_action action, tr_physics physics)
{
    *trial = (tr_trial){.setup = *before->setup, .before = *before};
    trial->setup.rules.physics = physics;
    trial->before.setup = &trial->setup;
    tr_state after = trial->before;
    tr_apply(&after, action, &trial->outcome, &trial->trace);
    const tr_scene scene = {
        .map = trial->setup.map, .state = &trial->before, .outcome = &trial->outcome};
    return tr_story_init(&trial->story, scene, &trial->trace);
}

void tr_trial_free(tr_trial *trial)
{
    tr_story_free(&trial->story);
    tr_trace_free(&trial->trace);
}
