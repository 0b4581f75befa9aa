/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/rules/rule-owner.h"

#include "core/model/game/kit-properties.h"
#include "core/model/game/object-pose.h"
#include "core/model/game/stock-types.h"

#include <glib/gi18n.h>

static const BlProperties *
find_own_properties (const BlRuleOwner *owner)
{
  if (owner->type != NULL)
    return owner->type->properties;
  if (owner->object != NULL)
    return owner->object->properties;
  return owner->tile.tileset != 0 ? bl_project_cell_tile (owner->project, owner->tile)->properties
                                  : owner->level->properties;
}

const char *
bl_rule_owner_text (const BlRuleOwner *owner)
{
  const BlProperty *property = bl_properties_find_active (find_own_properties (owner), BL_RULES_PROPERTY);

  return property == NULL ? "" : property->value;
}

char *
bl_rule_owner_name (const BlRuleOwner *owner)
{
  if (owner->type != NULL && owner->object != NULL)
    return g_strdup_printf (_ ("type “%s” of object %u"), owner->type->name, owner->object->id);
  if (owner->type != NULL)
    return g_strdup_printf (_ ("type “%s”"), owner->type->name);
  if (owner->object != NULL)
    return g_strdup_printf (_ ("object %u “%s”"), owner->object->id, owner->object->name);
  if (owner->tile.tileset != 0)
    return g_strdup_printf (_ ("tile %u of “%s”"), owner->tile.tile,
                            bl_project_cell_tileset (owner->project, owner->tile)->name);
  return g_strdup (_ ("the level itself"));
}

const BlProperty *
bl_rule_owner_property (const BlRuleOwner *owner, const char *name)
{
  return owner->object != NULL ? bl_object_property (owner->project, owner->object, name)
                               : bl_properties_find_active (find_own_properties (owner), name);
}

int
bl_built_in_variable_find (const char *name)
{
  static const char *const names[] = { BL_BUILT_IN_VARIABLES };

  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    if (g_str_equal (names[i], name))
      return i;
  return -1;
}

gboolean
bl_rule_owner_has_variable (const BlRuleOwner *owner, const char *name)
{
  return bl_built_in_variable_find (name) >= 0 || bl_rule_owner_property (owner, name) != NULL;
}

static const BlProperty *
find_named_property (const BlRuleOwner *owner, const BlArgument *argument)
{
  return argument->is_quoted || argument->column == 0 ? NULL : bl_rule_owner_property (owner, argument->text);
}

const char *
bl_rule_owner_read_name (const BlRuleOwner *owner, const BlArgument *argument)
{
  const BlProperty *property = find_named_property (owner, argument);
  const BlActorType *type = property == NULL || owner->object == NULL
                                ? NULL
                                : bl_project_find_type (owner->project, owner->object->type);
  const BlProperty *declared = type == NULL ? NULL : bl_properties_find (type->properties, property->name);

  /* The switch has a number "on", and an animation of that name. But an exit's number can name a level. */
  return property != NULL
                 && (property->type == BL_PROPERTY_STRING
                     || (declared != NULL && declared->type == BL_PROPERTY_STRING))
             ? property->value
             : argument->text;
}

gboolean
bl_rule_owner_read_number (const BlRuleOwner *owner, const BlArgument *argument, double *number)
{
  if (bl_argument_number (argument, number))
    return TRUE;

  const BlProperty *property = bl_rule_owner_property (owner, argument->text);

  return property != NULL && bl_property_to_number (property, number);
}

const BlObject *
bl_rule_owner_read_object (const BlRuleOwner *owner, const BlArgument *argument, const BlLayer **layer)
{
  const BlProperty *property = find_named_property (owner, argument);
  double id = 0;

  if (owner->level == NULL)
    return NULL;
  if (property != NULL && bl_property_to_number (property, &id))
    return id < 1 || id > G_MAXINT ? NULL
                                   : bl_object_index_find (owner->objects, owner->level, (guint) id, layer);
  return bl_object_index_find_named (owner->objects, owner->level, bl_rule_owner_read_name (owner, argument),
                                     layer);
}

const char *
bl_variable_split (const char *text, BlActorKeyword *whose)
{
  *whose = g_str_has_prefix (text, "other.")  ? BL_KEYWORD_OTHER
           : g_str_has_prefix (text, "hero.") ? BL_KEYWORD_HERO
                                              : BL_NO_KEYWORD;
  return *whose == BL_NO_KEYWORD ? text : strchr (text, '.') + 1;
}

static void
visit_if_ruled (BlRuleOwner owner, BlRuleOwnerFunc visit, gpointer data)
{
  if (*bl_rule_owner_text (&owner) != '\0')
    visit (&owner, data);
}

static void
visit_level (const BlProject *project, const BlLevel *level, gboolean with_types, BlRuleOwnerFunc visit,
             gpointer data)
{
  visit_if_ruled ((BlRuleOwner){ project, level }, visit, data);
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      for (guint j = 0; layer->kind == BL_LAYER_OBJECTS && j < layer->objects->len; j++)
        {
          const BlObject *object = bl_layer_get_object (layer, j);
          const BlActorType *type = with_types ? bl_project_find_type (project, object->type) : NULL;

          if (type != NULL)
            visit_if_ruled ((BlRuleOwner){ project, level, layer, object, type }, visit, data);
          visit_if_ruled ((BlRuleOwner){ project, level, layer, object }, visit, data);
        }
    }
}

void
bl_level_foreach_rule_owner (const BlProject *project, const BlLevel *level, BlRuleOwnerFunc visit,
                             gpointer data)
{
  visit_level (project, level, TRUE, visit, data);
}

void
bl_project_foreach_rule_owner (const BlProject *project, BlRuleOwnerFunc visit, gpointer data)
{
  for (guint i = 0; i < BL_BEHAVIOUR_COUNT; i++)
    {
      const BlActorType *type = bl_stock_types ()->pdata[i];

      if (bl_project_type_index (project, type->name) < 0)
        visit_if_ruled ((BlRuleOwner){ project, .type = type }, visit, data);
    }
  for (guint i = 0; i < project->types->len; i++)
    visit_if_ruled ((BlRuleOwner){ project, .type = bl_project_get_type (project, i) }, visit, data);
  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);

      for (guint id = 0; id < tileset->tiles->len; id++)
        if (bl_tileset_get_tile (tileset, id)->properties != NULL)
          visit_if_ruled ((BlRuleOwner){ project, .tile = { id, tileset->id } }, visit, data);
    }
  for (guint i = 0; i < project->levels->len; i++)
    visit_level (project, bl_project_get_level (project, i), FALSE, visit, data);
}

static void
add_name (GPtrArray *names, const char *name)
{
  if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, g_strdup (name));
}

static void
add_counters_of_rule (const BlRuleOwner *owner, const BlRule *rule, GPtrArray *names)
{
  /* One more than the limit is enough to tell that it has been passed. */
  for (guint i = 0; i < rule->clauses->len * BL_MAX_ARGUMENTS && names->len <= BL_MAX_PROJECT_COUNTERS; i++)
    {
      const BlClause *clause = bl_rule_get_clause (rule, i / BL_MAX_ARGUMENTS);
      const BlArgument *argument = &clause->arguments[i % BL_MAX_ARGUMENTS];
      BlActorKeyword whose;
      double number;

      if (bl_verb_info (clause->verb)->slots[i % BL_MAX_ARGUMENTS] != BL_SLOT_VARIABLE)
        continue;
      bl_variable_split (argument->text, &whose);
      if (whose == BL_NO_KEYWORD && !bl_argument_number (argument, &number)
          && !bl_rule_owner_has_variable (owner, argument->text))
        add_name (names, argument->text);
    }
}

static void
add_counters (const BlRuleOwner *owner, gpointer names)
{
  g_autoptr (GArray) rules = bl_rules_parse (bl_rule_owner_text (owner));

  for (guint i = 0; i < rules->len; i++)
    add_counters_of_rule (owner, &g_array_index (rules, BlRule, i), names);
}

GPtrArray *
bl_project_list_counters (const BlProject *project)
{
  static const char *const built_in[] = { BL_BUILT_IN_COUNTERS };
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < G_N_ELEMENTS (built_in); i++)
    g_ptr_array_add (names, g_strdup (built_in[i]));
  if (project->best_score_counter != NULL)
    g_ptr_array_add (names, g_strdup (BL_BEST_SCORE_COUNTER));
  bl_project_foreach_rule_owner (project, add_counters, names);
  for (guint i = 0; i < project->levels->len; i++)
    {
      g_auto (GStrv) listed =
          bl_level_read_list (bl_project_get_level (project, i), BL_KIT_COUNTERS_PROPERTY);

      for (GStrv name = listed; name != NULL && *name != NULL && names->len <= BL_MAX_PROJECT_COUNTERS;
           name++)
        add_name (names, *name);
    }
  return names;
}

static void
add_signals (const BlRuleOwner *owner, gpointer names)
{
  g_autoptr (GArray) rules = bl_rules_parse (bl_rule_owner_text (owner));

  for (guint i = 0; i < rules->len; i++)
    for (guint j = 0; j < g_array_index (rules, BlRule, i).clauses->len; j++)
      {
        const BlClause *clause = bl_rule_get_clause (&g_array_index (rules, BlRule, i), j);

        if (bl_verb_info (clause->verb)->slots[0] == BL_SLOT_SIGNAL
            && *bl_rule_owner_read_name (owner, clause->arguments) != '\0')
          add_name (names, bl_rule_owner_read_name (owner, clause->arguments));
      }
}

/* A type's rule can take the name from a property, which each object may override. */
GPtrArray *
bl_project_list_signals (const BlProject *project)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  bl_project_foreach_rule_owner (project, add_signals, names);
  for (guint i = 0; i < project->levels->len; i++)
    bl_level_foreach_rule_owner (project, bl_project_get_level (project, i), add_signals, names);
  return names;
}

void
bl_project_set_best_score_counter (BlProject *project, const char *name)
{
  bl_set_string (&project->best_score_counter, name == NULL || *name == '\0' ? NULL : name);
}

int
bl_project_find_score_counter (const BlProject *project)
{
  if (project->best_score_counter == NULL)
    return -1;

  g_autoptr (GPtrArray) names = bl_project_list_counters (project);
  guint index;

  return g_ptr_array_find_with_equal_func (names, project->best_score_counter, g_str_equal, &index)
                 && index < BL_MAX_PROJECT_COUNTERS
             ? (int) index
             : -1;
}

BlCell
bl_project_find_tile_named (const BlProject *project, const char *name)
{
  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);

      for (guint id = 0; id < tileset->tiles->len; id++)
        {
          const BlProperty *property =
              bl_properties_find (bl_tileset_get_tile (tileset, id)->properties, "name");

          if (property != NULL && g_str_equal (property->value, name))
            return (BlCell){ id, tileset->id };
        }
    }
  return (BlCell){ 0 };
}

int
bl_level_find_tile_layer_named (const BlLevel *level, const char *name)
{
  return bl_level_find_layer_named (level, BL_LAYER_TILES, name, 0);
}
