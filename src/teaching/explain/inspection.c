/* Trying an action under both physics. */
#include "teaching/explain/inspection.h"

#include <stdlib.h>

#include "core/collision/textbook.h"
#include "teaching/explain/narrate.h"

static const char *why_no_other(const tr_trial *played)
{
    const tr_action_kind kind = played->outcome.action.kind;
    if (played->trace.count == 1) {
        return _("Nothing was tested, so both physics agree.");
    }
    if (kind == TR_LOB) {
        return _("Textbook physics has no lobs to compare this with.");
    }
    if (kind == TR_FIRE && tr_rule_value(&played->setup, TR_RULE_RICOCHET) > 0) {
        return _("Textbook physics has no rebounds, so it cannot fire this shot.");
    }
    if (kind == TR_FIRE && played->before.barrel_count > 0) {
        return _("Textbook physics has no barrels, so it cannot fire this shot.");
    }
    return NULL;
}

static bool fill(tr_inspection *inspection, const tr_state *before, tr_action action)
{
    tr_trial *trials = inspection->trials;
    const tr_physics played = before->setup->rules.physics;
    const tr_physics other = tr_other_physics(played);
    inspection->played = played;
    if (!tr_try_action(&trials[played], before, action, played)) {
        return false;
    }
    inspection->no_other = why_no_other(&trials[played]);
    if (inspection->no_other != NULL) {
        return true;
    }
    if (!tr_try_action(&trials[other], before, action, other)) {
        return false;
    }
    if (trials[played].trace.cut_short || trials[other].trace.cut_short) {
        inspection->no_other =
            _("There were too many tests to keep, or to compare the two physics.");
        return true;
    }
    if (!tr_find_difference(&inspection->difference, &trials[TR_EXACT], &trials[TR_TEXTBOOK])) {
        return false;
    }
    for (int32_t i = 0; i < inspection->difference.cause_count; i++) {
        tr_add_endnote(&trials[played].story, &inspection->difference.pages[i]);
        tr_add_endnote(&trials[other].story, &inspection->difference.pages[i]);
    }
    return true;
}

tr_inspection *tr_inspect(const tr_state *before, tr_action action)
{
    tr_inspection *inspection = calloc(1, sizeof *inspection);
    if (inspection != NULL && fill(inspection, before, action)) {
        return inspection;
    }
    tr_inspection_free(inspection);
    return NULL;
}

/* Of a test that belongs to no action, and so is the same under both physics. */
static tr_inspection *inspect_without_action(tr_scene scene, tr_point point, const tr_shape *shape)
{
    tr_inspection *inspection = calloc(1, sizeof *inspection);
    if (inspection == NULL) {
        return NULL;
    }
    inspection->played = TR_TEXTBOOK;
    tr_trial *trial = &inspection->trials[TR_TEXTBOOK];
    tr_outcome *outcome = &trial->outcome;
    if (scene.state != NULL) {
        trial->before = *scene.state;
    }
    scene = (tr_scene){.map = scene.map, .state = scene.state != NULL ? &trial->before : NULL};
    if (shape != NULL) {
        inspection->no_other = "";
        trial->shape = *shape;
        trial->result = tr_test_shape(&scene.map->arena, *shape, &trial->trace);
        scene.shape = &trial->shape;
        scene.result = &trial->result;
        outcome->met = trial->result.wall;
        outcome->end = trial->result.end;
    } else {
        inspection->no_other = _("Both physics test a lone point in the same way.");
        outcome->end = tr_real_point_of(point);
        outcome->met = tr_obstacle_at(&scene.map->arena, outcome->end, &trial->trace);
    }
    tr_add_verdict(&trial->trace, shape != NULL ? "tr_test_shape" : "tr_obstacle_at", outcome->met,
                   outcome->end);
    if (!tr_story_init(&trial->story, scene, &trial->trace)) {
        tr_inspection_free(inspection);
        return NULL;
    }
    return inspection;
}

tr_inspection *tr_inspect_point(tr_scene scene, tr_point point)
{
    return inspect_without_action(scene, point, NULL);
}

tr_inspection *tr_inspect_shape(tr_scene scene, tr_shape shape)
{
    return inspect_without_action(scene, shape.at, &shape);
}

void tr_inspection_free(tr_inspection *inspection)
{
    if (inspection != NULL) {
        tr_trial_free(&inspection->trials[TR_EXACT]);
        tr_trial_free(&inspection->trials[TR_TEXTBOOK]);
        tr_difference_free(&inspection->difference);
        free(inspection);
    }
}

tr_fault tr_fault_in(const tr_inspection *inspection)
{
    const tr_difference *difference = &inspection->difference;
    if (inspection->played != TR_TEXTBOOK || difference->agree || difference->cause_count == 0) {
        return (tr_fault){0};
    }
    const tr_explanation *page = &difference->pages[0];
    return (tr_fault){true, difference->causes[0],
                      page->has_focus ? page->focus : inspection->trials[TR_TEXTBOOK].outcome.end};
}

tr_fault tr_find_fault(const tr_state *before, tr_action action)
{
    const bool may_differ = before->setup->rules.physics == TR_TEXTBOOK &&
                            (tr_is_step(action.kind) || action.kind == TR_FIRE);
    tr_inspection *inspection = may_differ ? tr_inspect(before, action) : NULL;
    const tr_fault fault = inspection != NULL ? tr_fault_in(inspection) : (tr_fault){0};
    tr_inspection_free(inspection);
    return fault;
}

/* What happens under the other physics. */
static void tell_other(tr_text *text, const tr_trial *other)
{
    const tr_outcome *outcome = &other->outcome;
    const tr_phrase met = tr_name_obstacle(other->setup.map, outcome->met);
    if (outcome->met.kind == TR_NOTHING) {
        tr_text_add(text, outcome->result == TR_MOVED ? _("There, the tank moves.")
                                                      : _("There, the shot falls short."));
    } else if (outcome->result == TR_BLOCKED) {
        /* TRANSLATORS: "There" is the other physics. %s is the subject, such as "wall 3". */
        tr_text_printf(text, _("There, %s blocks the step."), met.text);
    } else if (!tr_is_step(outcome->action.kind)) {
        tr_text_printf(text, _("There, %s stops the shot."), met.text);
    } else {
        tr_text_add(text, outcome->result == TR_RAMMED
                              ? _("There, the tank rams.")
                              : _("There, the tank cannot afford to ram."));
    }
}

void tr_compare_with(tr_text *text, const tr_inspection *inspection, tr_physics shown)
{
    const tr_difference *difference = &inspection->difference;
    const bool exact = shown == TR_EXACT;
    if (inspection->no_other != NULL) {
        tr_text_add(text, inspection->no_other);
        return;
    }
    if (difference->agree) {
        tr_text_add(text, exact ? _("Textbook physics agrees.") : _("Exact physics agrees."));
    } else {
        tr_text_printf(text, "%s ",
                       exact ? _("Textbook physics disagrees.") : _("Exact physics disagrees."));
        tell_other(text, &inspection->trials[tr_other_physics(shown)]);
    }
    if (difference->cause_count > 0) {
        tr_text_printf(text, " %s", _(tr_cause_names[difference->causes[0]].sentence));
    }
}
