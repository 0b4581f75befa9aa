/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/layers/layer-edits.h"

#include "core/base/error.h"
#include "core/base/size-limits.h"
#include "core/edit/capacity.h"
#include "core/edit/objects/object-edits.h"
#include "core/edit/unique-name.h"
#include "core/model/blockout/auto-layer.h"

#include <glib/gi18n.h>

static gboolean
has_layer_named (gconstpointer data, const char *name)
{
  const BlLevel *level = data;

  for (guint i = 0; i < level->layers->len; i++)
    if (g_str_equal (bl_level_get_layer (level, i)->name, name))
      return TRUE;
  return FALSE;
}

guint
bl_level_insert_layer_above (BlLevel *level, guint id, BlLayer *layer)
{
  int below = bl_level_find_layer (level, id);
  g_autofree char *name = bl_make_unique_name (layer->name, has_layer_named, level);

  bl_set_string (&layer->name, name);
  layer->playfield = below < 0 ? level->playfields->len - 1 : bl_level_get_layer (level, below)->playfield;
  return bl_level_insert_layer (level, below < 0 ? -1 : below + 1, layer)->id;
}

guint
bl_project_add_layer (BlProject *project, guint level_index, guint id, BlLayerKind kind, GError **error)
{
  if (!bl_project_has_capacity_for_layer (project, bl_project_get_level (project, level_index), kind, error))
    return 0;

  BlLevel *level = bl_project_edit_level (project, level_index);

  return bl_level_insert_layer_above (level, id,
                                      kind == BL_LAYER_TILES
                                          ? bl_layer_new_tiles (_ ("Tiles"), level->width, level->height)
                                          : bl_layer_new_objects (_ ("Objects")));
}

/* `new_ids` maps old ids to new ones, both as the text that a property holds. */
static void
redirect_references (BlProperties **properties, GHashTable *new_ids)
{
  g_autoptr (BlProperties) before = bl_shared_ref (*properties);

  for (guint i = 0; i < bl_properties_count (before); i++)
    {
      const BlProperty *property = bl_properties_get (before, i);
      const char *id = g_hash_table_lookup (new_ids, property->value);

      if (property->type == BL_PROPERTY_OBJECT && id != NULL)
        bl_properties_set_value (properties, i, id);
    }
}

static void
renumber_objects (BlLayer *layer, guint next_id)
{
  g_autoptr (GHashTable) new_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < layer->objects->len; i++)
    {
      BlObject *object = bl_layer_edit_object (layer, i);
      guint old_id = object->id;

      object->id = next_id++;
      g_hash_table_insert (new_ids, g_strdup_printf ("%u", old_id), g_strdup_printf ("%u", object->id));
    }
  for (guint i = 0; i < layer->objects->len; i++)
    redirect_references (&bl_layer_edit_object (layer, i)->properties, new_ids);
}

guint
bl_project_duplicate_layer (BlProject *project, guint level_index, guint id, GError **error)
{
  const BlLevel *level = bl_project_get_level (project, level_index);
  const BlLayer *original = bl_level_get_layer (level, bl_level_find_layer (level, id));

  if (!bl_project_has_capacity_for_layer (project, level, original->kind, error))
    return 0;

  BlLayer *copy = bl_shared_copy (original);

  if (copy->kind == BL_LAYER_OBJECTS)
    renumber_objects (copy, bl_level_next_object_id (level));
  return bl_level_insert_layer_above (bl_project_edit_level (project, level_index), id, copy);
}

BlLayer *
bl_layer_copy_empty (const BlLayer *layer, const BlLevel *level)
{
  BlLayer *copy = bl_shared_copy (layer);
  g_autoptr (BlGrid) grid = layer->kind == BL_LAYER_TILES ? bl_grid_new (level->width, level->height) : NULL;

  bl_shared_set (&copy->grid, grid);
  if (layer->kind == BL_LAYER_OBJECTS)
    g_ptr_array_set_size (copy->objects, 0);
  if (layer->auto_layer != NULL)
    bl_shared_set (&bl_layer_edit_auto_layer (copy)->by_hand, grid);
  return copy;
}

void
bl_level_remove_layer (BlLevel *level, guint id)
{
  g_autoptr (BlLayer) removed = g_ptr_array_steal_index (level->layers, bl_level_find_layer (level, id));
  int blockout = bl_level_find_layer (level, bl_layer_get_blockout (removed));

  /* A blockout that has lost its last auto layer is drawn again, or the level would be invisible. */
  if (blockout >= 0 && !bl_level_is_auto_tiled_from (level, bl_layer_get_blockout (removed)))
    bl_level_edit_layer (level, blockout)->is_marker = FALSE;
}

/* Returns the index at which a playfield's layers start, or would start if it had any. */
static guint
find_first_layer (const BlLevel *level, guint playfield)
{
  guint index = 0;

  while (index < level->layers->len && bl_level_get_layer (level, index)->playfield < playfield)
    index++;
  return index;
}

/* Returns how many layers of its playfield are under the layer. */
static guint
count_layers_below (const BlLevel *level, guint id)
{
  guint index = bl_level_find_layer (level, id);

  return index - find_first_layer (level, bl_level_get_layer (level, index)->playfield);
}

void
bl_level_move_layer (BlLevel *level, guint id, guint playfield, guint below)
{
  guint from = bl_level_find_layer (level, id);

  bl_level_edit_layer (level, from)->playfield = playfield;

  gpointer layer = g_ptr_array_steal_index (level->layers, from);
  guint first = find_first_layer (level, playfield);
  guint count = find_first_layer (level, playfield + 1) - first;

  g_ptr_array_insert (level->layers, (int) (first + MIN (below, count)), layer);
}

/* Returns the next layer in that direction, or NULL if that is not in the same playfield. */
static const BlLayer *
find_neighbour (const BlLevel *level, int index, int direction)
{
  if (index + direction < 0 || index + direction >= (int) level->layers->len)
    return NULL;

  const BlLayer *neighbour = bl_level_get_layer (level, index + direction);

  return neighbour->playfield == bl_level_get_layer (level, index)->playfield ? neighbour : NULL;
}

gboolean
bl_level_can_step_layer (const BlLevel *level, guint id, int direction)
{
  int index = bl_level_find_layer (level, id);

  return find_neighbour (level, index, direction) != NULL
         || bl_level_get_layer (level, index)->playfield != (direction > 0 ? level->playfields->len - 1 : 0);
}

void
bl_level_step_layer (BlLevel *level, guint id, int direction)
{
  int index = bl_level_find_layer (level, id);
  guint playfield = bl_level_get_layer (level, index)->playfield;

  if (find_neighbour (level, index, direction) != NULL)
    bl_level_move_layer (level, id, playfield, count_layers_below (level, id) + direction);
  else if (bl_level_can_step_layer (level, id, direction))
    bl_level_move_layer (level, id, playfield + direction, direction > 0 ? 0 : G_MAXUINT);
}

gboolean
bl_level_can_merge_down (const BlLevel *level, guint id)
{
  int index = bl_level_find_layer (level, id);
  const BlLayer *lower = find_neighbour (level, index, -1);

  return lower != NULL && lower->kind == bl_level_get_layer (level, index)->kind;
}

/* The layers from `index` up to the end of their playfield go into a copy of it, just in front. */
static void
split_playfield (BlLevel *level, guint index)
{
  guint number = bl_level_get_layer (level, index)->playfield;
  BlPlayfield copy = *bl_level_get_playfield (level, number);

  g_array_insert_val (level->playfields, number, copy);
  for (guint i = index; i < level->layers->len; i++)
    bl_level_edit_layer (level, i)->playfield++;
}

gboolean
bl_level_isolate_layer (BlLevel *level, guint id, GError **error)
{
  int index = bl_level_find_layer (level, id);
  gboolean has_above = find_neighbour (level, index, 1) != NULL;
  gboolean has_below = find_neighbour (level, index, -1) != NULL;

  if (level->playfields->len + has_above + has_below > BL_MAX_LAYERS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("A level can have %d playfields"), BL_MAX_LAYERS);
  if (has_above)
    split_playfield (level, index + 1);
  if (has_below)
    split_playfield (level, index);
  return TRUE;
}

void
bl_level_remove_playfield (BlLevel *level, guint index)
{
  if (level->playfields->len == 1)
    return;
  g_array_remove_index (level->playfields, index);
  for (guint i = find_first_layer (level, MIN (index + 1, level->playfields->len)); i < level->layers->len;
       i++)
    bl_level_edit_layer (level, i)->playfield--;
}

static int
compare_playfields (gconstpointer a, gconstpointer b)
{
  return (int) (*(const BlLayer *const *) a)->playfield - (int) (*(const BlLayer *const *) b)->playfield;
}

void
bl_level_move_playfield (BlLevel *level, guint from, guint to)
{
  BlPlayfield moved = *bl_level_get_playfield (level, from);

  g_array_remove_index (level->playfields, from);
  g_array_insert_val (level->playfields, to, moved);
  for (guint i = 0; i < level->layers->len; i++)
    {
      BlLayer *layer = bl_level_edit_layer (level, i);
      guint without = layer->playfield - (layer->playfield > from);

      layer->playfield = layer->playfield == from ? to : without + (without >= to);
    }
  /* GLib's sort is stable. */
  g_ptr_array_sort (level->layers, compare_playfields);
}

guint
bl_level_choose_paint_layer (const BlLevel *level)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);
      const BlPlayfield *playfield = bl_level_get_playfield (level, layer->playfield);

      if (bl_layer_why_not_paintable (layer) == NULL
          && ((playfield->parallax_x >= 1 && playfield->bands.count == 0)
              || layer->playfield == level->playfields->len - 1))
        return layer->id;
    }
  return level->layers->len > 0 ? bl_level_get_layer (level, 0)->id : 0;
}

const char *
bl_layer_why_not_paintable (const BlLayer *layer)
{
  if (layer == NULL || layer->kind != BL_LAYER_TILES)
    return _ ("Choose a tile layer to paint on");
  if (layer->locked)
    return _ ("This layer is locked: unlock it to paint on it");
  if (!layer->visible)
    return _ ("This layer is hidden: show it to paint on it");
  return NULL;
}
