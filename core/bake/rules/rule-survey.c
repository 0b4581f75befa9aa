/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/rules/rule-survey.h"

#include "core/bake/kit-names.h"
#include "core/bake/rules/signal-check.h"
#include "core/base/error.h"
#include "core/model/game/object-pose.h"
#include "core/model/game/rules/rule-check.h"
#include "core/model/game/stock-types.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  BlRuleSurvey *survey;
  GArray *mistakes;
  BlSignalCheck *signals;
  GHashTable *ruled_tiles; /* by bl_cell_tile_key(): those that have rules and have yet to be met */
} Surveyor;

const GArray *
bl_rule_survey_get_rules (const BlRuleSurvey *survey, const BlRuleOwner *owner)
{
  const char *text = bl_rule_owner_text (owner);
  GArray *rules = g_hash_table_lookup (survey->parsed, text);

  if (rules == NULL)
    g_hash_table_insert (survey->parsed, g_strdup (text), rules = bl_rules_parse (text));
  return rules;
}

const BlActorType *
bl_rule_survey_find_who (const BlRuleSurvey *survey, const BlRuleOwner *owner, const BlArgument *argument,
                         BlWho *who)
{
  int keyword = bl_argument_keyword (argument, BL_SLOT_WHO);
  const char *own = owner->type != NULL     ? owner->type->name
                    : owner->object != NULL ? owner->object->type
                                            : "";
  const BlActorType *type = bl_project_find_type (
      survey->project, keyword == BL_KEYWORD_WHO_SAME ? own : bl_rule_owner_read_name (owner, argument));

  G_STATIC_ASSERT ((int) BL_KEYWORD_WHO_ENEMY == (int) BL_WHO_ENEMY
                   && (int) BL_KEYWORD_WHO_ANY == (int) BL_WHO_ANY);
  *who = keyword == BL_NO_KEYWORD || keyword == BL_KEYWORD_WHO_SAME ? BL_FIRST_FAMILY : (BlWho) keyword;
  if (*who == BL_FIRST_FAMILY && type != NULL
      && bl_properties_parameter (type->properties, BL_PARAMETER_MOVEMENT) == BL_MOVES_PLAYED)
    *who = BL_WHO_HERO;
  return *who == BL_FIRST_FAMILY ? type : NULL;
}

guint
bl_rule_survey_find_events (const BlRuleSurvey *survey, const BlRuleOwner *owner, const BlClause *when)
{
  static const guint events[] = {
    [BL_WHEN_STARTS] = BL_EVENT_START,  [BL_WHEN_HIT] = BL_EVENT_HIT,     [BL_WHEN_BEATEN] = BL_EVENT_BEATEN,
    [BL_WHEN_WALL] = BL_EVENT_WALL,     [BL_WHEN_EDGE] = BL_EVENT_EDGE,   [BL_WHEN_PRESSED] = BL_EVENT_PRESS,
    [BL_WHEN_HELD] = BL_EVENT_STEP,     [BL_WHEN_TIMER] = BL_EVENT_TIMER, [BL_WHEN_EVERY] = BL_EVENT_STEP,
    [BL_WHEN_SIGNAL] = BL_EVENT_SIGNAL,
  };
  BlWho who;

  if (events[when->verb] != 0)
    return events[when->verb];
  bl_rule_survey_find_who (survey, owner, when->arguments, &who);
  return (who != BL_WHO_HERO ? BL_EVENT_ACTOR_TOUCH : 0)
         | (who <= BL_WHO_ANY && survey->hero != NULL ? BL_EVENT_HERO_TOUCH : 0);
}

static void
note_sought (BlRuleSurvey *survey, const BlRuleOwner *owner, const BlArgument *argument, gboolean is_touch)
{
  BlSought *sought = is_touch && owner->tile.tileset != 0 ? &survey->by_tiles : &survey->by_actors;
  BlWho who;
  const BlActorType *type = bl_rule_survey_find_who (survey, owner, argument, &who);

  sought->any |= who == BL_WHO_ANY;
  sought->enemies |= who == BL_WHO_ENEMY;
  if (type != NULL)
    g_hash_table_add (sought->types, (gpointer) type);
}

static void
note_variable (BlRuleSurvey *survey, const BlArgument *argument, BlSlot slot)
{
  BlActorKeyword whose;
  const char *name = bl_variable_split (argument->text, &whose);

  survey->changes_others |= whose == BL_KEYWORD_OTHER && slot == BL_SLOT_VARIABLE;
  if (whose != BL_NO_KEYWORD && bl_built_in_variable_find (name) < 0
      && bl_variable_find_hero_setting (argument->text) == BL_PARAMETER_COUNT
      && !g_ptr_array_find_with_equal_func (survey->shared_values, name, g_str_equal, NULL))
    g_ptr_array_add (survey->shared_values, g_strdup (name));
}

static void
meet_tile (Surveyor *surveyor, BlCell cell)
{
  if (g_hash_table_remove (surveyor->ruled_tiles, bl_cell_tile_key (cell)))
    g_array_append_vals (surveyor->survey->tiles, &(BlCell){ cell.tile, cell.tileset }, 1);
}

static void
note_argument (Surveyor *surveyor, const BlRuleOwner *owner, const BlClause *clause, int index)
{
  BlRuleSurvey *survey = surveyor->survey;
  const BlArgument *argument = &clause->arguments[index];
  BlSlot slot = bl_verb_info (clause->verb)->slots[index];
  const BlLayer *layer;
  gconstpointer found = NULL;

  if (slot == BL_SLOT_WHO)
    note_sought (survey, owner, argument, clause->verb != BL_IF_NEAR);
  else if (slot == BL_SLOT_VARIABLE || slot == BL_SLOT_VALUE)
    note_variable (survey, argument, slot);
  else if (slot == BL_SLOT_TILE)
    meet_tile (surveyor,
               bl_project_find_tile_named (survey->project, bl_rule_owner_read_name (owner, argument)));
  else if (slot == BL_SLOT_TYPE)
    {
      found = bl_project_find_type (survey->project, bl_rule_owner_read_name (owner, argument));
      if (!g_ptr_array_find (survey->spawned, found, NULL))
        g_ptr_array_add (survey->spawned, (gpointer) found);
    }
  else if ((slot == BL_SLOT_ACTOR || slot == BL_SLOT_RECEIVER)
           && bl_argument_keyword (argument, slot) == BL_NO_KEYWORD
           && (found = bl_rule_owner_read_object (owner, argument, &layer)) != NULL)
    g_hash_table_add (survey->named, (gpointer) found);
}

static void
note_clause (Surveyor *surveyor, const BlRuleOwner *owner, const BlClause *clause)
{
  BlRuleSurvey *survey = surveyor->survey;
  double speed = 0;

  for (int i = 0; i < BL_MAX_ARGUMENTS; i++)
    note_argument (surveyor, owner, clause, i);
  bl_signal_check_add (surveyor->signals, owner, clause);
  survey->shakes |= clause->verb == BL_DO_SHAKE;
  survey->hurries_camera |=
      clause->verb == BL_DO_SHAKE || clause->verb == BL_DO_SCROLL || clause->verb == BL_DO_PUSH;
  if (clause->verb == BL_DO_PUSH && bl_rule_owner_read_number (owner, &clause->arguments[2], &speed))
    survey->fastest_push = MAX (survey->fastest_push, (int) ceil (speed));
  if (clause->verb == BL_DO_SCROLL && bl_rule_owner_read_number (owner, &clause->arguments[0], &speed))
    survey->fastest_scroll.x = MAX (survey->fastest_scroll.x, (int) ceil (fabs (speed)));
  if (clause->verb == BL_DO_SCROLL && bl_rule_owner_read_number (owner, &clause->arguments[1], &speed))
    survey->fastest_scroll.y = MAX (survey->fastest_scroll.y, (int) ceil (fabs (speed)));
}

static void
survey_owner (const BlRuleOwner *owner, gpointer data)
{
  Surveyor *surveyor = data;
  BlRuleSurvey *survey = surveyor->survey;
  BlRuleOwner indexed = *owner;

  indexed.objects = survey->objects;
  if (surveyor->mistakes->len > 0
      || (owner->layer != NULL && !bl_layer_is_for (owner->layer, survey->machine)))
    return;

  const GArray *rules = bl_rule_survey_get_rules (survey, owner);

  bl_rules_check (&indexed, rules, survey->counters, surveyor->mistakes);
  for (guint i = 0; i < rules->len && surveyor->mistakes->len == 0; i++)
    for (guint j = 0; j < g_array_index (rules, BlRule, i).clauses->len; j++)
      note_clause (surveyor, &indexed, bl_rule_get_clause (&g_array_index (rules, BlRule, i), j));
}

static void
note_ruled_tile (const BlRuleOwner *owner, gpointer ruled_tiles)
{
  if (owner->tile.tileset != 0)
    g_hash_table_add (ruled_tiles, bl_cell_tile_key (owner->tile));
}

static void
survey_layer (Surveyor *surveyor, const BlLayer *layer)
{
  BlRuleSurvey *survey = surveyor->survey;
  const BlLevel *level = survey->level;

  for (guint i = 0; layer->kind == BL_LAYER_OBJECTS && i < layer->objects->len; i++)
    survey->hurries_camera |=
        bl_object_parameter (survey->project, bl_layer_get_object (layer, i), BL_PARAMETER_LOCKS_CAMERA);
  if (layer->kind != BL_LAYER_TILES
      || !bl_playfield_follows_camera (bl_level_get_playfield (level, layer->playfield)))
    return;
  for (int row = 0; row < level->height && g_hash_table_size (surveyor->ruled_tiles) > 0; row++)
    for (int column = 0; column < level->width; column++)
      meet_tile (surveyor, bl_grid_get (layer->grid, column, row));
}

static gboolean
refuse (const BlRuleMistake *mistake, BlTask *task, GError **error)
{
  g_autofree char *text = bl_rule_mistake_describe (mistake);

  bl_task_point_at_owner (task, &mistake->owner);
  return bl_fail (error, BL_ERROR_DAMAGED, "%s", text);
}

gboolean
bl_rule_survey_init (BlRuleSurvey *survey, const BlProject *project, const BlLevel *level, BlMachine machine,
                     gboolean is_kit, BlTask *task, GError **error)
{
  g_autoptr (GArray) mistakes = bl_rule_mistakes_new ();
  g_autoptr (GHashTable) ruled_tiles = g_hash_table_new (NULL, NULL);
  g_autoptr (BlSignalCheck) signals = bl_signal_check_new ();
  Surveyor surveyor = { survey, mistakes, signals, ruled_tiles };
  const BlLayer *layer;

  *survey = (BlRuleSurvey){
    .project = bl_shared_ref (project),
    .level = level,
    .machine = machine,
    .hero = bl_level_find_hero (project, level, machine, &layer),
    .objects = bl_object_index_new (),
    .parsed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref),
    .counters = bl_project_list_counters (project),
    .named = g_hash_table_new (NULL, NULL),
    .spawned = g_ptr_array_new (),
    .tiles = g_array_new (FALSE, FALSE, sizeof (BlCell)),
    .shared_values = g_ptr_array_new_with_free_func (g_free),
    .by_actors.types = g_hash_table_new (NULL, NULL),
    .by_tiles.types = g_hash_table_new (NULL, NULL),
    .fastest_scroll = { abs (bl_properties_parameter (level->properties, BL_PARAMETER_SCROLL_X)),
                        abs (bl_properties_parameter (level->properties, BL_PARAMETER_SCROLL_Y)) },
  };
  survey->hurries_camera = survey->fastest_scroll.x != 0 || survey->fastest_scroll.y != 0;
  bl_project_foreach_rule_owner (project, note_ruled_tile, ruled_tiles);
  for (guint i = 0; i < level->layers->len; i++)
    if (bl_layer_is_for (bl_level_get_layer (level, i), machine))
      survey_layer (&surveyor, bl_level_get_layer (level, i));
  bl_level_foreach_rule_owner (project, level, survey_owner, &surveyor);
  if (is_kit)
    bl_kit_add_listed_types (survey->spawned, project, level, task);
  /* Each of these can bring in more of both. */
  for (guint type = 0, tile = 0; type < survey->spawned->len || tile < survey->tiles->len;)
    survey_owner (
        type < survey->spawned->len
            ? &(BlRuleOwner){ project, level, .type = survey->spawned->pdata[type++] }
            : &(BlRuleOwner){ project, level, .tile = g_array_index (survey->tiles, BlCell, tile++) },
        &surveyor);
  if (mistakes->len > 0)
    return refuse (&g_array_index (mistakes, BlRuleMistake, 0), task, error);
  bl_signal_check_warn (signals, is_kit, task);
  return TRUE;
}

void
bl_rule_survey_clear (BlRuleSurvey *survey)
{
  if (survey->project == NULL)
    return;
  bl_object_index_free (survey->objects);
  g_hash_table_unref (survey->parsed);
  g_ptr_array_unref (survey->counters);
  g_hash_table_unref (survey->named);
  g_ptr_array_unref (survey->spawned);
  g_array_unref (survey->tiles);
  g_ptr_array_unref (survey->shared_values);
  g_hash_table_unref (survey->by_actors.types);
  g_hash_table_unref (survey->by_tiles.types);
  bl_shared_unref (survey->project);
}

guint
bl_rule_survey_list_owners (const BlRuleSurvey *survey, const BlLayer *layer, const BlObject *object,
                            BlRuleOwner owners[2])
{
  const BlActorType *type = bl_project_find_type (survey->project, object->type);
  guint count = 0;

  /* Its own come first, because a type's rule often removes it. */
  if (layer != NULL)
    owners[count++] =
        (BlRuleOwner){ survey->project, survey->level, layer, object, .objects = survey->objects };
  if (type != NULL)
    owners[count++] =
        (BlRuleOwner){ survey->project,           survey->level, layer, layer == NULL ? NULL : object, type,
                       .objects = survey->objects };
  return count;
}

/* Returns whether the clause leaves something for the owner to keep. */
static gboolean
add_needs_of_action (BlActorNeeds *needs, const BlRuleOwner *owner, const BlClause *clause)
{
  const BlVerbInfo *info = bl_verb_info (clause->verb);
  gboolean is_on_self = info->slots[0] == BL_SLOT_ACTOR
                        && bl_argument_keyword (clause->arguments, BL_SLOT_ACTOR) == BL_KEYWORD_SELF;

  needs->can_turn |= is_on_self && clause->verb == BL_DO_TURN;
  needs->can_move |= is_on_self && clause->verb == BL_DO_PUSH;
  needs->can_vanish |= is_on_self && clause->verb == BL_DO_REMOVE;
  for (int i = 0; i < BL_MAX_ARGUMENTS; i++)
    if (info->slots[i] == BL_SLOT_VARIABLE && bl_rule_owner_has_variable (owner, clause->arguments[i].text))
      return TRUE;
  return info->slots[0] == BL_SLOT_ANIMATION || clause->verb == BL_DO_START_TIMER;
}

static void
add_needs_of_rules (const BlRuleSurvey *survey, const BlRuleOwner *owner, BlActorNeeds *needs)
{
  const GArray *rules = bl_rule_survey_get_rules (survey, owner);

  for (guint i = 0; i < rules->len; i++)
    {
      const BlRule *rule = &g_array_index (rules, BlRule, i);
      guint events = bl_rule_survey_find_events (survey, owner, bl_rule_get_clause (rule, 0));

      needs->events |= events;
      needs->is_remembered |= events == BL_EVENT_START;
      for (guint j = 1; j < rule->clauses->len && events != 0; j++)
        if (add_needs_of_action (needs, owner, bl_rule_get_clause (rule, j)))
          needs->is_remembered |= events != BL_EVENT_BEATEN;
    }
}

static gboolean
is_among (const BlSought *sought, const BlActorType *type, gboolean takes_part, int health)
{
  return (sought->any && takes_part) || (sought->enemies && health > 0)
         || g_hash_table_contains (sought->types, type);
}

BlActorNeeds
bl_rule_survey_find_needs (const BlRuleSurvey *survey, const BlLayer *layer, const BlObject *object)
{
  const BlProject *project = survey->project;
  const BlActorType *type = bl_project_find_type (project, object->type);
  BlMoves movement = bl_object_parameter (project, object, BL_PARAMETER_MOVEMENT);
  gboolean is_hero = object == survey->hero;
  gboolean is_named = g_hash_table_contains (survey->named, object);
  int health = bl_object_parameter (project, object, BL_PARAMETER_HEALTH);
  BlActorNeeds needs = { .can_move = movement > BL_MOVES_PATH };
  BlRuleOwner owners[2];

  /* A second hero only stands there. */
  if (movement == BL_MOVES_PLAYED && !is_hero)
    return (BlActorNeeds){ 0 };
  for (guint i = 0, count = bl_rule_survey_list_owners (survey, layer, object, owners); i < count; i++)
    add_needs_of_rules (survey, &owners[i], &needs);
  if (is_hero)
    return (BlActorNeeds){ (needs.events & ~BL_EVENT_HERO_TOUCH) | (needs.events == 0 ? 0 : BL_ROLE_LIVELY),
                           TRUE, .can_turn = TRUE, .can_move = TRUE };

  gboolean is_lively = layer == NULL || is_named || health > 0 || needs.can_move || needs.can_turn
                       || needs.is_remembered || (needs.events & ~BL_EVENT_HERO_TOUCH)
                       || bl_object_parameter (project, object, BL_PARAMETER_SOLID)
                       || bl_object_parameter (project, object, BL_PARAMETER_ONE_WAY)
                       || !bl_object_parameter (project, object, BL_PARAMETER_MOVING);

  needs.takes_part =
      is_lively || needs.events != 0
      || (survey->hero != NULL && bl_object_parameter (project, object, BL_PARAMETER_LOCKS_CAMERA));
  needs.events |= (is_among (&survey->by_actors, type, needs.takes_part, health) ? BL_ROLE_SOUGHT : 0)
                  | (is_among (&survey->by_tiles, type, needs.takes_part, health) ? BL_ROLE_TILES : 0);

  gboolean is_met = (needs.events & (BL_ROLE_SOUGHT | BL_ROLE_TILES)) != 0;

  needs.takes_part |= is_met;
  needs.events |= is_lively || is_met ? BL_ROLE_LIVELY : 0;
  needs.is_remembered |= is_named || (is_met && survey->changes_others);
  needs.can_turn |= needs.can_move || layer == NULL;
  needs.can_vanish |= is_named || is_met || health > 0;
  return needs;
}

gboolean
bl_rule_survey_is_plain (const BlRuleSurvey *survey, const BlLayer *layer, const BlObject *object,
                         const char *type)
{
  BlRuleOwner stock = { survey->project, .type = bl_built_in_type_find (type) };
  BlRuleOwner owners[2];

  return bl_rule_survey_list_owners (survey, layer, object, owners) == 2
         && g_str_equal (bl_rule_owner_text (&owners[1]), bl_rule_owner_text (&stock))
         && *bl_rule_owner_text (&owners[0]) == '\0'
         && bl_rule_survey_find_needs (survey, layer, object).events == BL_EVENT_HERO_TOUCH
         && !bl_object_parameter (survey->project, object, BL_PARAMETER_LOCKS_CAMERA);
}
