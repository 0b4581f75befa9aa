/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns tile objects that are only scenery into cells. Maps often have many, and as cells they cost the
 * machines no time and have no limit. */
#include "core/edit/mapping/mapping.h"
#include "core/formats/tiled/convert/redraw.h"
#include "core/model/game/object-pose.h"

#include <glib/gi18n.h>

static BlTiledTileObject *
get_tiled (const BlTiledConverter *converter, const BlObject *object)
{
  return g_hash_table_lookup (converter->notes->tile_objects, GUINT_TO_POINTER (object->id));
}

static gboolean
is_shown (const BlLayer *layer, const BlObject *object)
{
  return !layer->is_marker && object->visible && object->tile.tileset != 0;
}

static gboolean
is_to_stay_as_stated (const BlTiledConverter *converter, const BlLayer *layer)
{
  BlRoles roles;

  return bl_tiled_get_origin (converter, layer)->is_as_stated
         || (bl_mappings_match (converter->options->mappings, layer->name, layer->properties, &roles)
             && roles == 0);
}

/* An object with a name may be meant for the game, so it stays an actor if an actor can show it. */
static void
choose_in_layer (const BlTiledConverter *converter, const BlLayer *layer, GHashTable *scenery)
{
  gboolean has_parallax =
      !bl_playfield_follows_camera (bl_level_get_playfield (converter->level, layer->playfield));
  gboolean has_actors = bl_tiled_names_actors (layer->name);
  gboolean is_as_stated = is_to_stay_as_stated (converter, layer);

  for (guint i = 0; !is_as_stated && i < layer->objects->len; i++)
    {
      const BlObject *object = bl_layer_get_object (layer, i);
      BlTiledTileObject *tiled = get_tiled (converter, object);

      if (tiled != NULL && has_actors)
        tiled->is_anonymous = FALSE;
      if (tiled != NULL && is_shown (layer, object) && !bl_tiled_takes_part (converter, object)
          && bl_properties_parameter (object->properties, BL_PARAMETER_PATH) == 0
          && (tiled->is_anonymous || has_parallax || MAX (object->width, object->height) > BL_MAX_FRAME_SIDE))
        g_hash_table_add (scenery, GUINT_TO_POINTER (object->id));
    }
}

/* An object that a property points at must stay, like one with a name. */
static void
note_references (const BlTiledConverter *converter, const BlProperties *properties)
{
  for (guint i = 0; i < bl_properties_count (properties); i++)
    {
      const BlProperty *property = bl_properties_get (properties, i);
      BlTiledTileObject *target =
          property->type != BL_PROPERTY_OBJECT
              ? NULL
              : g_hash_table_lookup (
                  converter->notes->tile_objects,
                  GINT_TO_POINTER (bl_tiled_get_number (properties, property->name, G_MAXINT)));

      if (target != NULL)
        target->is_anonymous = FALSE;
    }
}

GHashTable *
bl_tiled_choose_scenery (const BlTiledConverter *converter)
{
  const BlLevel *level = converter->level;
  GHashTable *scenery = g_hash_table_new (NULL, NULL);

  note_references (converter, level->properties);
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      note_references (converter, layer->properties);
      for (guint number = 0; layer->kind == BL_LAYER_OBJECTS && number < layer->objects->len; number++)
        note_references (converter, bl_layer_get_object (layer, number)->properties);
    }
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->kind == BL_LAYER_OBJECTS && bl_tiled_get_origin (converter, layer) != NULL)
        choose_in_layer (converter, layer, scenery);
    }
  return scenery;
}

/* Gives each object a cell of its own tile, which stays tied to its tileset. `painted` has a BlPaintedTile
 * for each. Fails if such cells would not look the same. */
static gboolean
place_as_cells (BlTiledConverter *converter, guint index, const GPtrArray *objects, GArray *painted)
{
  BlLayer *tiles = bl_level_edit_layer (converter->level, index);
  const BlLayer *layer = bl_level_get_layer (converter->level, index + 1);
  g_autoptr (BlGrid) grid = bl_grid_new (tiles->grid->width, tiles->grid->height);

  for (guint i = 0; i < objects->len; i++)
    {
      BlPaintedTile *tile = &g_array_index (painted, BlPaintedTile, i);
      BlCell cell;

      if (!bl_tiled_transform_is_plain (converter, &tile->transform)
          || !bl_tiled_find_cell (converter, objects->pdata[i], layer, tiles, &cell, &tile->place)
          || !bl_cell_is_empty (bl_grid_get (grid, tile->place.x, tile->place.y)))
        return FALSE;
      bl_grid_set (grid, tile->place.x, tile->place.y, cell);
    }
  if (bl_tiled_breaks_order (converter, index, painted))
    return FALSE;
  bl_shared_set (&tiles->grid, grid);
  return TRUE;
}

/* An object that is more than a picture, such as one with a name, stays in its layer but is hidden. */
static void
remove_scenery (const BlTiledConverter *converter, BlLayer *layer, GHashTable *scenery)
{
  g_autoptr (GPtrArray) all = layer->objects;

  layer->objects = bl_shared_list_new ();
  for (guint i = 0; i < all->len; i++)
    {
      BlObject *object = bl_shared_edit (&all->pdata[i]);
      gboolean is_scenery = g_hash_table_contains (scenery, GUINT_TO_POINTER (object->id));

      object->visible = object->visible && !is_scenery;
      if (!is_scenery || !get_tiled (converter, object)->is_anonymous)
        g_ptr_array_add (layer->objects, bl_shared_ref (object));
    }
}

void
bl_tiled_convert_scenery (BlTiledConverter *converter, guint index, GHashTable *scenery)
{
  BlLayer *layer = bl_level_edit_layer (converter->level, index);
  g_autoptr (GPtrArray) objects = g_ptr_array_new ();
  g_autoptr (GArray) painted = g_array_new (FALSE, FALSE, sizeof (BlPaintedTile));

  for (guint i = 0; i < layer->objects->len; i++)
    {
      const BlObject *object = bl_layer_get_object (layer, i);

      if (!g_hash_table_contains (scenery, GUINT_TO_POINTER (object->id)))
        continue;

      BlPaintedTile tile = { get_tiled (converter, object)->transform,
                             .flags = bl_project_cell_flags (converter->project, layer, object->tile) };

      tile.transform.is_translucent = bl_tiled_blends_pixels (converter, layer, object->tile);
      tile.bounds = bl_tiled_transform_bounds (converter, &tile.transform);
      if (bl_rect_is_empty (bl_rect_intersect (tile.bounds, bl_level_bounds (converter->level))))
        bl_tiled_note_losses (converter, BL_LOST_OVERHANG, _ ("layer “%s”"), layer->name);
      g_ptr_array_add (objects, (gpointer) object);
      g_array_append_val (painted, tile);
    }
  if (objects->len == 0)
    return;
  if (bl_tiled_add_layer_like (converter, index, BL_LAYER_TILES, index) == NULL)
    {
      bl_tiled_warn_of_layer (converter, layer,
                              _ ("there is no room for a layer of its scenery, which stays actors"), 1);
      return;
    }
  if (!place_as_cells (converter, index, objects, painted)
      && !bl_tiled_redraw_layer (converter, index, painted))
    {
      g_ptr_array_remove_index (converter->level->layers, index);
      return;
    }
  bl_tiled_warn_of_layer (
      converter, layer,
      _ ("tile objects that are scenery became cells; --map layer:NAME=none keeps them actors"),
      objects->len);
  remove_scenery (converter, layer, scenery);
  if (layer->objects->len == 0)
    g_ptr_array_remove_index (converter->level->layers, index + 1);
}
