/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/blockout/auto-references.h"

#include "core/model/level/prefab.h"

gboolean
bl_layer_is_auto_tiled (const BlProject *project, const BlLevel *level, const BlLayer *layer)
{
  int index = layer->auto_layer == NULL ? -1 : bl_level_find_layer (level, layer->auto_layer->blockout);

  return index >= 0 && bl_level_get_layer (level, index)->kind == BL_LAYER_TILES
         && bl_level_get_layer (level, index)->auto_layer == NULL
         && bl_project_find_auto_tiler (project, layer->auto_layer->tiler) != NULL;
}

static gboolean
is_material (const BlTileset *tileset, guint id)
{
  return id < tileset->tiles->len && !bl_rect_is_empty (bl_tileset_get_tile (tileset, id)->box);
}

/* `rule` is the address of a reference. Returns FALSE if the rule can no longer match. */
static gboolean
mend_rule (const BlProject *project, const BlTileset *materials, BlAutoRule **rule)
{
  for (int place = 0; place < BL_PATTERN_PLACES; place++)
    {
      BlMatch match = (*rule)->pattern[place];

      if (!bl_match_names_material (match) || is_material (materials, match.material))
        continue;
      if (match.kind == BL_MATCH_MATERIAL)
        return FALSE;
      ((BlAutoRule *) bl_shared_edit (rule))->pattern[place] = (BlMatch){ BL_MATCH_ANY };
    }
  if ((*rule)->outside >= 0 && !is_material (materials, (*rule)->outside))
    ((BlAutoRule *) bl_shared_edit (rule))->outside = BL_OUTSIDE_EMPTY;
  if ((*rule)->prefab != 0 && bl_project_prefab_index (project, (*rule)->prefab) < 0)
    ((BlAutoRule *) bl_shared_edit (rule))->prefab = 0;
  for (guint i = (*rule)->tiles->len; i-- > 0;)
    if (bl_project_cell_tile (project, bl_auto_rule_get_tile (*rule, i)) == NULL)
      g_array_remove_index (((BlAutoRule *) bl_shared_edit (rule))->tiles, i);
  return TRUE;
}

static void
mend_tiler (BlProject **project, guint index)
{
  g_autoptr (BlAutoTiler) tiler = bl_shared_ref (bl_project_get_auto_tiler (*project, index));
  const BlTileset *materials = bl_project_find_tileset (*project, tiler->tileset);

  if (materials == NULL)
    {
      g_ptr_array_remove_index (((BlProject *) bl_shared_edit (project))->auto_tilers, index);
      return;
    }
  for (guint i = tiler->rules->len; i-- > 0;)
    {
      g_autoptr (BlAutoRule) rule = bl_shared_ref (bl_auto_tiler_get_rule (tiler, i));

      if (!mend_rule (*project, materials, &rule))
        g_ptr_array_remove_index (bl_project_edit_auto_tiler (bl_shared_edit (project), index)->rules, i);
      else if (rule != bl_auto_tiler_get_rule (tiler, i))
        bl_shared_set (&bl_project_edit_auto_tiler (bl_shared_edit (project), index)->rules->pdata[i], rule);
    }
}

static BlGrid *
resize_marks (const BlGrid *marks, const BlLevel *level)
{
  BlGrid *resized = bl_grid_new (level->width, level->height);

  for (int row = 0; row < level->height; row++)
    for (int column = 0; column < level->width; column++)
      bl_grid_set (resized, column, row, bl_grid_get (marks, column, row));
  return resized;
}

static void
mend_layer (BlProject **project, guint level_index, guint index)
{
  const BlLevel *level = bl_project_get_level (*project, level_index);
  const BlLayer *layer = bl_level_get_layer (level, index);
  gboolean is_auto_tiled = bl_layer_is_auto_tiled (*project, level, layer);
  const BlGrid *marks = layer->auto_layer->by_hand;

  if (is_auto_tiled && marks->width == level->width && marks->height == level->height)
    return;

  g_autoptr (BlGrid) resized = is_auto_tiled ? resize_marks (marks, level) : NULL;
  BlLayer *mended =
      bl_level_edit_layer (bl_project_edit_level (bl_shared_edit (project), level_index), index);

  if (is_auto_tiled)
    bl_shared_set (&bl_layer_edit_auto_layer (mended)->by_hand, resized);
  else
    bl_shared_set (&mended->auto_layer, NULL);
}

void
bl_project_mend_auto_tiling (BlProject **project)
{
  for (guint i = (*project)->auto_tilers->len; i-- > 0;)
    mend_tiler (project, i);
  for (guint i = 0; i < (*project)->levels->len; i++)
    for (guint j = 0; j < bl_project_get_level (*project, i)->layers->len; j++)
      if (bl_level_get_layer (bl_project_get_level (*project, i), j)->auto_layer != NULL)
        mend_layer (project, i, j);
}

static void
change_tiles (BlProject *project, guint tiler, guint index, BlRuleTileFunc change, gconstpointer data)
{
  g_autoptr (BlAutoRule) rule =
      bl_shared_ref (bl_auto_tiler_get_rule (bl_project_get_auto_tiler (project, tiler), index));

  for (guint i = 0; i < rule->tiles->len; i++)
    {
      BlCell changed = change (bl_auto_rule_get_tile (rule, i), data);

      if (!bl_cell_equal (changed, bl_auto_rule_get_tile (rule, i)))
        g_array_index (bl_auto_tiler_edit_rule (bl_project_edit_auto_tiler (project, tiler), index)->tiles,
                       BlCell, i) = changed;
    }
}

void
bl_project_change_rule_tiles (BlProject *project, BlRuleTileFunc change, gconstpointer data)
{
  for (guint i = 0; i < project->auto_tilers->len; i++)
    for (guint j = 0; j < bl_project_get_auto_tiler (project, i)->rules->len; j++)
      change_tiles (project, i, j, change, data);
}

static gboolean
has_tile (const BlAutoRule *rule, gconstpointer key)
{
  for (guint i = 0; i < rule->tiles->len; i++)
    if (bl_cell_tile_key (bl_auto_rule_get_tile (rule, i)) == key)
      return TRUE;
  return FALSE;
}

gboolean
bl_project_auto_rules_use_tile (const BlProject *project, guint tileset, guint tile)
{
  for (guint i = 0; i < project->auto_tilers->len; i++)
    for (guint j = 0; j < bl_project_get_auto_tiler (project, i)->rules->len; j++)
      if (has_tile (bl_auto_tiler_get_rule (bl_project_get_auto_tiler (project, i), j),
                    bl_tile_key (tileset, tile)))
        return TRUE;
  return FALSE;
}
