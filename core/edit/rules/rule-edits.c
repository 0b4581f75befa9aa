/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/rules/rule-edits.h"

#include "core/edit/types/rule-names.h"
#include "core/edit/types/stock-types.h"

gboolean
bl_owner_to_rule_owner (BlOwner owner, const BlProject *project, guint level_index, BlRuleOwner *rule_owner)
{
  if (owner.kind == BL_OWNER_LAYER || owner.kind == BL_OWNER_TILESET
      || bl_owner_get_properties (owner, project) == NULL)
    return FALSE;
  *rule_owner = (BlRuleOwner){ project, bl_project_get_level (project, level_index) };
  if (owner.kind == BL_OWNER_OBJECT)
    rule_owner->object = bl_level_find_object (rule_owner->level, owner.id, &rule_owner->layer);
  else if (owner.kind == BL_OWNER_TYPE)
    rule_owner->type = bl_owner_get_type (owner, project);
  else if (owner.kind == BL_OWNER_TILE)
    rule_owner->tile = (BlCell){ owner.id, bl_project_get_tileset (project, owner.index)->id };
  return TRUE;
}

BlOwner
bl_owner_from_rule_owner (const BlRuleOwner *owner)
{
  guint level = 0;

  g_ptr_array_find (owner->project->levels, owner->level, &level);
  if (owner->object != NULL)
    return (BlOwner){ BL_OWNER_OBJECT, level, owner->object->id };
  if (owner->type != NULL)
    return bl_owner_of_type (owner->type->name);
  if (owner->tile.tileset != 0)
    return (BlOwner){ BL_OWNER_TILE, bl_project_tileset_index (owner->project, owner->tile.tileset),
                      owner->tile.tile };
  return (BlOwner){ BL_OWNER_LEVEL, level };
}

static void
add_named_stock_types (BlOwner owner, BlProject *project)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  gboolean is_in_level = owner.kind == BL_OWNER_OBJECT || owner.kind == BL_OWNER_LEVEL;
  BlRuleOwner rule_owner;

  if (bl_owner_to_rule_owner (owner, project, is_in_level ? owner.index : 0, &rule_owner))
    bl_rule_owner_list_types (&rule_owner, names);
  for (guint i = 0; i < names->len; i++)
    if (bl_project_can_add_stock_type (project, names->pdata[i]))
      bl_project_add_stock_type (project, names->pdata[i], NULL);
}

void
bl_owner_set_rules (BlOwner owner, BlProject *project, const char *text)
{
  BlProperties **properties = bl_owner_edit_properties (owner, project);

  if (properties != NULL && *text == '\0')
    bl_properties_remove (properties, BL_RULES_PROPERTY);
  else if (properties != NULL)
    bl_properties_set (properties, BL_RULES_PROPERTY, BL_PROPERTY_STRING, text);
  add_named_stock_types (owner, project);
}
