/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes the palette. The tiles that the game shows have the first claim to it. */
#include "core/edit/palette/palette-merge.h"
#include "core/formats/tiled/convert/convert.h"
#include "core/model/game/behaviour.h"

/* `shown` has the tiles that are already listed. */
static void
show_tile (const BlTiledConverter *converter, guint8 tileset, guint16 id, GHashTable *shown)
{
  BlArt *art = converter->art->pdata[tileset - 1];

  if (g_hash_table_add (shown, bl_tile_key (tileset, id)))
    g_array_append_vals (
        art->shown, &bl_tileset_get_tile (bl_project_get_tileset (converter->project, tileset - 1), id)->box,
        1);
}

static void
show_cell (const BlTiledConverter *converter, BlCell cell, GHashTable *shown)
{
  const BlTile *tile = bl_project_cell_tile (converter->project, cell);

  if (tile == NULL)
    return;
  if (tile->frames == NULL)
    show_tile (converter, cell.tileset, cell.tile, shown);
  for (guint i = 0; tile->frames != NULL && i < tile->frames->len; i++)
    show_tile (converter, cell.tileset, g_array_index (tile->frames, BlTileFrame, i).tile, shown);
}

static void
show_layer (const BlTiledConverter *converter, const BlLayer *layer, GHashTable *shown)
{
  for (guint i = 0; layer->kind == BL_LAYER_OBJECTS && i < layer->objects->len; i++)
    {
      const BlObject *object = bl_layer_get_object (layer, i);

      if ((object->visible && !layer->is_marker) || bl_object_is_played (converter->project, object))
        show_cell (converter, object->tile, shown);
    }
  if (layer->kind != BL_LAYER_TILES || layer->is_marker)
    return;

  g_autoptr (GArray) cells = bl_tiled_list_cells (layer);

  for (guint i = 0; i < cells->len; i++)
    show_cell (converter, g_array_index (cells, BlCell, i), shown);
}

void
bl_tiled_add_colours (const BlArt *art, BlRect box, GHashTable *colours)
{
  for (int y = box.y; y < box.y + box.height && g_hash_table_size (colours) <= BL_MAX_COLOURS; y++)
    for (gsize i = (gsize) y * art->image->width + box.x, end = i + box.width; i < end; i++)
      if (!(art->image->pixels[i] & BL_PIXEL_TRANSPARENT))
        g_hash_table_add (colours, GUINT_TO_POINTER (bl_art_colour_at (art, i)));
}

/* An indexed sheet that is shown keeps every entry that it uses, those of its unseen tiles too. Returns
 * whether that would leave too few for the other art that is shown. */
static gboolean
do_indices_crowd_out (BlArt *const *art, guint count, gboolean has_drawn_tiles)
{
  g_autoptr (GHashTable) colours = g_hash_table_new (NULL, NULL);
  guint shown = 0;

  for (guint i = 0; i < count; i++)
    shown += art[i]->shown->len > 0;
  for (guint i = 0; shown > 1 && i < count; i++)
    for (guint box = 0; box < art[i]->shown->len; box++)
      bl_tiled_add_colours (art[i], g_array_index (art[i]->shown, BlRect, box), colours);
  if (shown < 2 || g_hash_table_size (colours) > BL_MAX_COLOURS)
    return shown > 1 && has_drawn_tiles;
  for (guint i = 0; i < count; i++)
    if (art[i]->shown->len > 0 && art[i]->colours == NULL)
      bl_tiled_add_colours (art[i], (BlRect){ 0, 0, art[i]->image->width, art[i]->image->height }, colours);
  return g_hash_table_size (colours) > BL_MAX_COLOURS;
}

static void
drop_indices (BlArt *art)
{
  gsize count = (gsize) art->image->width * art->image->height;
  BlColour *colours = g_new (BlColour, count);

  for (gsize i = 0; i < count; i++)
    colours[i] = bl_art_colour_at (art, i);
  art->colours = colours;
}

void
bl_tiled_merge_colours (BlTiledConverter *converter)
{
  BlArt **art = (BlArt **) converter->art->pdata;
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL);

  for (guint index = 0; index < converter->project->levels->len; index++)
    {
      const BlLevel *level = bl_project_get_level (converter->project, index);

      for (guint i = 0; i < level->layers->len; i++)
        show_layer (converter, bl_level_get_layer (level, i), shown);
    }

  gboolean is_crowded = do_indices_crowd_out (art, converter->art->len, converter->has_drawn_tiles);

  for (guint i = 0; is_crowded && i < converter->art->len; i++)
    if (art[i]->colours == NULL)
      drop_indices (art[i]);
  /* Drop the tilesets' references to the sheets, or the merge would have to copy them. */
  for (guint i = 0; i < converter->art->len; i++)
    bl_shared_set (&bl_project_edit_tileset (converter->project, i)->sheet, NULL);
  bl_palette_merge (&converter->project->palette, art, converter->art->len, converter->task);
  for (guint i = 0; i < converter->art->len; i++)
    bl_shared_set (&bl_project_edit_tileset (converter->project, i)->sheet, art[i]->image);
  g_ptr_array_set_size (converter->art, 0);
}
