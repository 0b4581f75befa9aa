/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/blockout/auto-tiler.h"

static void
adopt_rule (gpointer copy)
{
  BlAutoRule *rule = copy;

  rule->tiles = g_array_copy (rule->tiles);
}

static void
clear_rule (gpointer rule)
{
  g_array_unref (((BlAutoRule *) rule)->tiles);
}

BlAutoRule *
bl_auto_rule_new (void)
{
  static const BlSharedClass class = { sizeof (BlAutoRule), adopt_rule, clear_rule };
  BlAutoRule *rule = bl_shared_new (&class);

  rule->is_enabled = TRUE;
  rule->outside = BL_OUTSIDE_NEAREST;
  rule->chance = BL_ALWAYS;
  rule->tiles = g_array_new (FALSE, FALSE, sizeof (BlCell));
  return rule;
}

static void
adopt_tiler (gpointer copy)
{
  BlAutoTiler *tiler = copy;

  tiler->name = g_strdup (tiler->name);
  tiler->rules = bl_shared_list_copy (tiler->rules);
}

static void
clear_tiler (gpointer part)
{
  BlAutoTiler *tiler = part;

  g_free (tiler->name);
  g_ptr_array_unref (tiler->rules);
}

BlAutoTiler *
bl_auto_tiler_new (guint id, const char *name, guint tileset)
{
  static const BlSharedClass class = { sizeof (BlAutoTiler), adopt_tiler, clear_tiler };
  BlAutoTiler *tiler = bl_shared_new (&class);

  tiler->id = id;
  tiler->name = g_strdup (name);
  tiler->tileset = tileset;
  tiler->rules = bl_shared_list_new ();
  return tiler;
}

int
bl_auto_tiler_rule_index (const BlAutoTiler *tiler, guint id)
{
  for (guint i = 0; i < tiler->rules->len; i++)
    if (bl_auto_tiler_get_rule (tiler, i)->id == id)
      return (int) i;
  return -1;
}

BlAutoRule *
bl_auto_tiler_insert_rule (BlAutoTiler *tiler, int index, BlAutoRule *rule)
{
  for (rule->id = 1; bl_auto_tiler_rule_index (tiler, rule->id) >= 0;)
    rule->id++;
  g_ptr_array_insert (tiler->rules, index, rule);
  return rule;
}

gboolean
bl_auto_tiler_covers_material (const BlAutoTiler *tiler, guint material)
{
  for (guint i = 0; i < tiler->rules->len; i++)
    {
      const BlAutoRule *rule = bl_auto_tiler_get_rule (tiler, i);
      BlMatch middle = rule->pattern[bl_pattern_place (0, 0)];

      if (!rule->is_enabled || (rule->prefab == 0 && rule->tiles->len == 0))
        continue;
      if (middle.kind == BL_MATCH_FILLED || bl_match_equal (middle, (BlMatch){ BL_MATCH_MATERIAL, material }))
        return TRUE;
    }
  return FALSE;
}

int
bl_project_auto_tiler_index (const BlProject *project, guint id)
{
  for (guint i = 0; i < project->auto_tilers->len; i++)
    if (bl_project_get_auto_tiler (project, i)->id == id)
      return (int) i;
  return -1;
}

const BlAutoTiler *
bl_project_find_auto_tiler (const BlProject *project, guint id)
{
  int index = bl_project_auto_tiler_index (project, id);

  return index < 0 ? NULL : bl_project_get_auto_tiler (project, index);
}
