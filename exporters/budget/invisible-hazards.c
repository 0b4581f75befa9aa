/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/budget/invisible-hazards.h"

#include "core/model/game/object-pose.h"

#include <glib/gi18n.h>

typedef struct
{
  const BlDisplayPlan *plan;
  const BlLayer *layer; /* that is being searched */
  guint count;
  BlTaskPlace first;
} Search;

static void
count_hazard (Search *search, BlRect pixels)
{
  if (search->count++ == 0)
    search->first = (BlTaskPlace){ search->plan->level, search->layer->id, pixels };
}

/* In a touch by the hero, `other` is the hero. */
static gboolean
hurts_hero (const BlClause *clause)
{
  const BlArgument *arguments = clause->arguments;
  BlActorKeyword whose = BL_NO_KEYWORD;

  if (clause->verb == BL_DO_HURT || clause->verb == BL_DO_REMOVE)
    whose = bl_argument_keyword (arguments, BL_SLOT_ACTOR);
  else if (clause->verb == BL_DO_SUBTRACT || clause->verb == BL_DO_SET)
    {
      gboolean sets = clause->verb == BL_DO_SET;
      const char *name = bl_variable_split (arguments[!sets].text, &whose);

      if (sets && !g_str_equal (arguments[1].text, "0"))
        return FALSE;
      if (!g_str_equal (name, "health"))
        return whose == BL_NO_KEYWORD && g_str_equal (name, "lives");
    }
  return whose == BL_KEYWORD_OTHER || whose == BL_KEYWORD_HERO;
}

static gboolean
hurts_by_touch (const BlRuleSurvey *survey, const BlRuleOwner *owner)
{
  const GArray *rules = bl_rule_survey_get_rules (survey, owner);

  for (guint i = 0; i < rules->len; i++)
    {
      const BlRule *rule = &g_array_index (rules, BlRule, i);

      for (guint j = 1; j < rule->clauses->len; j++)
        if (hurts_hero (bl_rule_get_clause (rule, j))
            && (bl_rule_survey_find_events (survey, owner, bl_rule_get_clause (rule, 0))
                & BL_EVENT_HERO_TOUCH))
          return TRUE;
    }
  return FALSE;
}

static void
look_at_cell (int column, int row, BlCell nothing, BlCell cell, gpointer data)
{
  Search *search = data;
  const BlLevel *level = search->plan->level;
  BlRuleOwner tile = { search->plan->project, level, .tile = cell };

  if ((bl_project_cell_flags (search->plan->project, search->layer, cell) & BL_FLAG_HAZARD)
      || (cell.tileset != 0 && hurts_by_touch (search->plan->survey, &tile)))
    count_hazard (search, (BlRect){ column * level->cell_width, row * level->cell_height, level->cell_width,
                                    level->cell_height });
}

/* A plain region on an ordinary layer was never meant to be seen: it lies over spikes, or under a pit. */
static void
look_at_object (Search *search, const BlObject *object)
{
  const BlLayer *layer = search->layer;
  const BlRuleSurvey *survey = search->plan->survey;
  BlRuleOwner owners[2];
  gboolean hurts = FALSE;

  if (!layer->is_marker && (object->visible || !bl_object_is_actor (search->plan->project, object)))
    return;
  for (guint i = bl_rule_survey_list_owners (survey, layer, object, owners); i-- > 0;)
    hurts |= hurts_by_touch (survey, &owners[i]);
  if (hurts)
    count_hazard (search, (BlRect){ object->x + layer->offset_x, object->y + layer->offset_y,
                                    MAX (object->width, 1), MAX (object->height, 1) });
}

static void
look_at_layer (Search *search, const BlLayer *layer)
{
  const BlLevel *level = search->plan->level;

  search->layer = layer;
  if (!bl_layer_is_for (layer, search->plan->machine)
      || !bl_playfield_follows_camera (bl_level_get_playfield (level, layer->playfield)))
    return;
  for (guint i = 0; layer->kind == BL_LAYER_OBJECTS && i < layer->objects->len; i++)
    look_at_object (search, bl_layer_get_object (layer, i));
  if (layer->kind == BL_LAYER_TILES && layer->is_marker)
    {
      g_autoptr (BlGrid) empty = bl_grid_new (level->width, level->height);

      bl_grid_foreach_change (empty, layer->grid, look_at_cell, search);
    }
}

void
bl_warn_of_invisible_hazards (const BlDisplayPlan *plan, BlTask *task)
{
  const BlLevel *level = plan->level;
  Search search = { plan };

  for (guint i = 0; plan->hero != NULL && i < level->layers->len; i++)
    look_at_layer (&search, bl_level_get_layer (level, i));
  if (search.count == 0)
    return;
  bl_task_point_at (task, search.first);
  bl_task_warn (
      task,
      _ ("Level “%s” has hazards that hurt but cannot be seen, because they are hidden or on a marker "
         "layer (count: %u; the first is on layer “%s”, at cell %d, %d)"),
      level->name, search.count,
      bl_level_get_layer (level, bl_level_find_layer (level, search.first.layer_id))->name,
      search.first.pixels.x / level->cell_width, search.first.pixels.y / level->cell_height);
}
