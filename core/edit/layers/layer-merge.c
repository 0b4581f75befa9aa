/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Merge Down: makes one layer of two. Cells are merged in cell-merge.c. */
#include "core/base/error.h"
#include "core/base/size-limits.h"
#include "core/edit/layers/cell-merge.h"
#include "core/edit/layers/layer-edits.h"
#include "core/edit/types/rule-names.h"
#include "core/edit/unique-name.h"
#include "core/model/blockout/auto-layer.h"

#include <glib/gi18n.h>

/* The objects of a marker are not drawn, so in a layer that is, each is hidden. */
static gboolean
add_objects (BlLayer *merged, const BlLayer *layer, GError **error)
{
  for (guint i = 0; i < layer->objects->len; i++)
    {
      BlObject *object = bl_shared_copy (bl_layer_get_object (layer, i));

      object->x += layer->offset_x - merged->offset_x;
      object->y += layer->offset_y - merged->offset_y;
      object->visible = object->visible && layer->is_marker == merged->is_marker;
      g_ptr_array_add (merged->objects, object);
      if (MAX (ABS (object->x), ABS (object->y)) > BL_MAX_POSITION)
        return bl_fail (
            error, BL_ERROR_UNSUPPORTED,
            _ ("Not all of “%s” could keep its place in “%s”: give the two layers the same offset first"),
            layer->name, merged->name);
    }
  return TRUE;
}

static gboolean
merge_objects (const BlLayer *lower, const BlLayer *upper, BlLayer *merged, GError **error)
{
  g_ptr_array_set_size (merged->objects, 0);
  return add_objects (merged, lower, error) && add_objects (merged, upper, error);
}

static void
add_missing_properties (BlProperties **properties, const BlProperties *more)
{
  for (guint i = 0; i < bl_properties_count (more); i++)
    {
      const BlProperty *property = bl_properties_get (more, i);

      if (bl_properties_find (*properties, property->name) != NULL)
        continue;
      bl_properties_set_default (properties, property->name, property->type, property->value);
      if (property->is_inert)
        bl_properties_make_inert (properties, property->name);
    }
}

static gboolean
check_layers (const BlLayer *lower, const BlLayer *upper, GError **error)
{
  if (lower->locked)
    return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("“%s” is locked: unlock it to merge into it"),
                    lower->name);
  if (lower->left_out != upper->left_out)
    return bl_fail (
        error, BL_ERROR_UNSUPPORTED,
        _ ("“%s” and “%s” are not exported to the same machines, so one layer cannot stand for both"),
        upper->name, lower->name);
  return TRUE;
}

static gboolean
check_unswitched (const BlProject *project, const BlLevel *level, const BlLayer *layer, const BlLayer *other,
                  GError **error)
{
  if (layer->kind != BL_LAYER_TILES)
    return TRUE;
  if (bl_project_rules_name_layer (project, level, layer->name))
    return bl_fail (error, BL_ERROR_UNSUPPORTED,
                    _ ("A rule shows or hides “%s”, so it must stay apart from “%s”"), layer->name,
                    other->name);
  return !bl_layer_starts_hidden (layer) || bl_layer_starts_hidden (other)
         || bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("“%s” starts hidden, and “%s” does not"), layer->name,
                     other->name);
}

gboolean
bl_project_merge_down (BlProject *project, guint level_index, guint id, guint *new_tiles, GError **error)
{
  const BlLevel *level = bl_project_get_level (project, level_index);
  int index = bl_level_find_layer (level, id);
  const BlLayer *upper = bl_level_get_layer (level, index);

  if (!bl_level_can_merge_down (level, id))
    return bl_fail (error, BL_ERROR_UNSUPPORTED,
                    _ ("There is no layer of its kind just below “%s” in its playfield"), upper->name);

  const BlLayer *lower = bl_level_get_layer (level, index - 1);
  g_autoptr (BlLayer) merged = bl_shared_copy (lower);
  BlTileset *tileset = NULL;

  merged->is_marker = lower->is_marker && upper->is_marker;
  merged->visible = lower->visible || upper->visible;
  add_missing_properties (&merged->properties, upper->properties);
  if (bl_layer_has_blockout_property (lower) != bl_layer_has_blockout_property (upper))
    bl_properties_remove (&merged->properties, BL_BLOCKOUT_PROPERTY);
  if (!check_layers (lower, upper, error) || !check_unswitched (project, level, upper, lower, error)
      || !check_unswitched (project, level, lower, upper, error)
      || !(upper->kind == BL_LAYER_TILES
               ? bl_layer_merge_cells (project, level, lower, upper, merged, &tileset, error)
               : merge_objects (lower, upper, merged, error)))
    return FALSE;

  BlLevel *edited = bl_project_edit_level (project, level_index);

  bl_shared_set (&edited->layers->pdata[index - 1], merged);
  g_ptr_array_remove_index (edited->layers, index);
  /* A blockout that has taken in art is a blockout no longer. */
  if (!merged->is_marker)
    bl_level_detach_auto_layers (edited, merged->id);
  *new_tiles = tileset == NULL ? 0 : tileset->tiles->len;
  if (tileset != NULL)
    {
      g_autofree char *name = bl_make_unique_tileset_name (project, _ ("Merged tiles"));

      bl_set_string (&tileset->name, name);
      bl_project_append_tileset (project, tileset);
    }
  return TRUE;
}
