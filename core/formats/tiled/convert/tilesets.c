/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Converts the map's tilesets, with their tiles' properties, animations and terrains. */
#include "core/edit/art/terrain-flags.h"
#include "core/edit/palette/source-colours.h"
#include "core/formats/tiled/convert/convert.h"

#include <glib/gi18n.h>

/* The width in tiles of the blank sheet that stands in for a missing one. */
#define BLANK_COLUMNS 64

/* A frame too long for 16 bits becomes several. */
static guint
convert_frames (const BlTiledTile *tiled, BlTile *tile, guint tile_count)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (BlTileFrame));
  guint losses = 0;

  for (guint i = 0; i < tiled->frames->len; i++)
    {
      BlTiledFrame frame = g_array_index (tiled->frames, BlTiledFrame, i);

      if (frame.tile >= tile_count)
        {
          losses = BL_LOST_FRAMES;
          continue;
        }
      do
        {
          BlTileFrame part = { frame.tile, MIN (frame.milliseconds, G_MAXUINT16) };

          g_array_append_val (frames, part);
          frame.milliseconds -= part.milliseconds;
        }
      while (frame.milliseconds > 0);
    }
  g_clear_pointer (&tile->frames, g_array_unref);
  if (frames->len > 0)
    tile->frames = g_steal_pointer (&frames);
  return losses;
}

static void
convert_tiles (const BlTiledConverter *converter, const BlTiledTileset *tiled, BlTileset *tileset)
{
  for (guint i = 0; i < tiled->tiles->len; i++)
    {
      const BlTiledTile *from = tiled->tiles->pdata[i];

      if (from->id >= tileset->tiles->len)
        continue;

      BlTile *tile = bl_tileset_edit_tile (tileset, from->id);

      bl_tiled_take_properties (&from->part, &tile->properties, &tile->flags);
      tile->probability = from->probability;
      bl_tiled_note_losses (converter, from->part.losses | convert_frames (from, tile, tileset->tiles->len),
                            _ ("tileset “%s”"), tileset->name);
    }
}

/* Tiled numbers tiles across the picture as it is now, so a wider one shifts the ids. The map's cells mean
 * the tiles as they were when it was saved. */
static void
keep_saved_ids (const BlTiledConverter *converter, const BlTiledTileset *tiled, BlTileset *tileset)
{
  int step_x = tiled->tile_width + tiled->spacing;
  int step_y = tiled->tile_height + tiled->spacing;
  int border = tiled->margin - tiled->spacing;
  int saved = (CLAMP (tiled->image.width, 0, BL_MAX_PICTURE_SIDE) - border) / step_x;
  int columns = (tileset->sheet->width - border) / step_x;
  int rows = (tileset->sheet->height - border) / step_y;

  if (tiled->image.width <= 0 || saved <= 0 || saved == columns)
    return;
  bl_tiled_warn (converter->map->warnings, _ ("the tiles keep the ids that they had"), 1,
                 _ ("tileset “%s” was saved with %d columns, but its picture now has %d"), tileset->name,
                 saved, columns);
  for (int id = 0; id < MIN (saved * rows, BL_MAX_TILES); id++)
    bl_tileset_add_tile (tileset, id % saved >= columns ? (BlRect){ 0 }
                                                        : (BlRect){ tiled->margin + id % saved * step_x,
                                                                    tiled->margin + id / saved * step_y,
                                                                    tiled->tile_width, tiled->tile_height });
}

static gboolean
cut_sheet (const BlTiledConverter *converter, const BlTiledTileset *tiled, const BlArt *art,
           BlTileset *tileset, GError **error)
{
  if (tiled->image.source != NULL)
    {
      tileset->source = g_strdup (art->source);
      tileset->source_digest = g_strdup (art->source_digest);
    }
  if (converter->options->notes_source_colours && tileset->source_digest != NULL)
    tileset->source_colours = bl_source_colours_new (art);
  tileset->transparency = bl_tiled_choose_transparency (converter, &tiled->image, art);
  tileset->margin = tiled->margin;
  tileset->spacing = tiled->spacing;
  keep_saved_ids (converter, tiled, tileset);
  if (bl_tileset_cut (tileset, error))
    return TRUE;
  g_prefix_error (error, "%s: ", tiled->path);
  return FALSE;
}

/* The ids of tiles that were removed stay free. */
static void
list_collection (const BlTiledTileset *tiled, BlTileset *tileset)
{
  for (guint i = 0; i < tiled->tiles->len; i++)
    {
      const BlTiledTile *tile = tiled->tiles->pdata[i];

      if (!tiled->is_blockout && !bl_tiled_has_image (&tile->image))
        continue;
      while (tileset->tiles->len <= tile->id)
        bl_tileset_add_tile (tileset, (BlRect){ 0 });
      bl_tileset_edit_tile (tileset, tile->id)->box = tile->box;
      tileset->tile_width = MAX (tileset->tile_width, tile->box.width);
      tileset->tile_height = MAX (tileset->tile_height, tile->box.height);
    }
}

static void
take_wang_sets (const BlTiledTileset *tiled, BlTileset *tileset)
{
  for (guint i = 0; i < tiled->wang_sets->len; i++)
    {
      BlWangSet *set = tiled->wang_sets->pdata[i];

      g_array_set_size (set->ids, MIN (set->ids->len, tileset->tiles->len));
      g_ptr_array_add (tileset->wang_sets, bl_shared_ref (set));
    }
}

/* Returns the size of a blank sheet that has all the tiles that the map uses. */
static BlPoint
measure_blank_sheet (const BlTiledTilesetEntry *set)
{
  const BlTiledTileset *tiled = set->tiled;
  int columns = MIN ((int) set->last_id + 1, BLANK_COLUMNS);

  return (BlPoint){ tiled->margin + columns * (tiled->tile_width + tiled->spacing),
                    tiled->margin
                        + ((int) set->last_id / columns + 1) * (tiled->tile_height + tiled->spacing) };
}

static gboolean
convert_tileset (BlTiledConverter *converter, BlTiledTilesetEntry *set, GError **error)
{
  BlTiledTileset *tiled = set->tiled;
  gboolean is_sheet = set->is_missing || tiled->is_blank || bl_tiled_has_image (&tiled->image);
  BlArt *art =
      is_sheet ? bl_tiled_load_art (converter, &tiled->image, tiled->path, measure_blank_sheet (set), error)
      : tiled->is_blockout ? bl_tiled_draw_materials (tiled, error)
                           : bl_tiled_pack_collection (converter, tiled, error);

  if (art == NULL)
    return FALSE;

  BlTileset *tileset = bl_tiled_add_sheet (converter, tiled->part.name, art, MAX (tiled->tile_width, 1),
                                           MAX (tiled->tile_height, 1));

  set->tileset = tileset;
  set->number = converter->project->tilesets->len;
  converter->numbered_sets[set->number] = set;
  tileset->is_blockout = tiled->is_blockout;
  tileset->offset_x = tiled->offset_x;
  tileset->offset_y = tiled->offset_y;
  if (!is_sheet)
    list_collection (tiled, tileset);
  else if (!cut_sheet (converter, tiled, art, tileset, error))
    return FALSE;
  take_wang_sets (tiled, tileset);
  bl_tileset_follow_terrain_flags (tileset, NULL);
  bl_tiled_take_properties (&tiled->part, &tileset->properties, NULL);
  bl_tiled_note_losses (converter, tiled->part.losses, _ ("tileset “%s”"), tileset->name);
  bl_tiled_take_types (converter, set);
  convert_tiles (converter, tiled, tileset);
  return TRUE;
}

/* A missing tileset gets blank tiles, so that the map's cells keep their ids. */
static void
stand_in_for_missing (const BlTiledMap *map, BlTiledTilesetEntry *set)
{
  BlTiledTileset *tiled = set->tiled;

  set->is_missing = TRUE;
  bl_set_string (&tiled->part.name, tiled->source);
  tiled->tile_width = map->tile_width;
  tiled->tile_height = map->tile_height;
}

static gboolean
read_tileset (BlTiledConverter *converter, BlTiledTilesetEntry *set, GError **error)
{
  BlTiledMap *map = converter->map;
  BlTiledTileset *tiled = set->tiled;
  GError *problem = NULL;

  if (tiled->source != NULL && !bl_tiled_read_tileset (tiled, converter->task, &problem))
    {
      if (!bl_tiled_go_on_without (converter, problem, _ ("the tileset"), error))
        return FALSE;
      stand_in_for_missing (map, set);
    }
  bl_tiled_complete_properties (map, &tiled->part, "tileset");
  for (guint i = 0; i < tiled->tiles->len; i++)
    bl_tiled_complete_properties (map, tiled->tiles->pdata[i], "tile");
  return TRUE;
}

gboolean
bl_tiled_read_tilesets (BlTiledConverter *converter, GError **error)
{
  for (guint i = 0; i < converter->set_count; i++)
    if (converter->sets[i].uses != BL_USE_SKIPPED && !read_tileset (converter, &converter->sets[i], error))
      return FALSE;
  return TRUE;
}

gboolean
bl_tiled_convert_tilesets (BlTiledConverter *converter, GError **error)
{
  for (guint i = 0; i < converter->set_count; i++)
    if (converter->sets[i].uses != BL_USE_SKIPPED && !convert_tileset (converter, &converter->sets[i], error))
      return FALSE;
  return TRUE;
}
