/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/pixels/new-tiles.h"

#include "core/base/error.h"
#include "core/edit/art/art-slicing.h"
#include "core/edit/unique-name.h"
#include "core/model/art/sheet-edits.h"

#include <glib/gi18n.h>

#define NEW_SHEET_COLUMNS 8

/* Returns the box to the right of the last tile that was added, or an empty one if that is not free. */
static BlRect
find_box_in_last_row (const BlTileset *tileset, int width, int height)
{
  BlRect last = { 0 };

  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlRect box = bl_tileset_get_tile (tileset, id)->box;

      if (bl_tileset_box_is_added (tileset, box) && (box.y > last.y || (box.y == last.y && box.x >= last.x)))
        last = box;
    }

  BlRect box = { last.x + last.width + tileset->spacing, last.y, width, height };
  gboolean fits = !bl_rect_is_empty (last) && box.x + width <= tileset->sheet->width
                  && box.y + height <= tileset->sheet->height;

  return fits && bl_image_box_is_clear (tileset->sheet, box) ? box : (BlRect){ 0 };
}

/* Returns the first box of the new row, or an empty one if the sheet cannot grow. */
static BlRect
add_row (BlTileset *tileset, int width, int height)
{
  const BlImage *old = tileset->sheet;
  int pitch = tileset->tile_height + tileset->spacing;
  BlRect box = { tileset->margin,
                 tileset->margin + (MAX (old->height - tileset->margin, 0) + pitch - 1) / pitch * pitch,
                 width, height };

  if (box.y + tileset->tile_height > BL_MAX_PICTURE_SIDE || box.x + width > BL_MAX_PICTURE_SIDE)
    return (BlRect){ 0 };

  bl_sheet_pages_grow (&bl_tileset_edit_edits (tileset)->pages, &tileset->sheet,
                       MAX (old->width, box.x + width), box.y + tileset->tile_height);
  return box;
}

static int
add_clear_tile (BlTileset *tileset, int width, int height, GError **error)
{
  gboolean has_id = tileset->tiles->len < BL_MAX_TILES;
  BlRect box = has_id ? find_box_in_last_row (tileset, width, height) : (BlRect){ 0 };

  if (has_id && bl_rect_is_empty (box))
    box = add_row (tileset, width, height);
  if (!bl_rect_is_empty (box))
    return (int) bl_tileset_add_tile (tileset, box);
  bl_fail (error, BL_ERROR_LIMIT, _ ("Tileset “%s” is full: it can have %d tiles, on a sheet %d pixels high"),
           tileset->name, BL_MAX_TILES, BL_MAX_PICTURE_SIDE);
  return -1;
}

int
bl_tileset_add_blank_tile (BlTileset *tileset, GError **error)
{
  return add_clear_tile (tileset, tileset->tile_width, tileset->tile_height, error);
}

int
bl_tileset_add_picture_tile (BlTileset *tileset, const BlImage *picture, BlRect box, GError **error)
{
  int id = add_clear_tile (tileset, box.width, box.height, error);

  if (id < 0)
    return -1;

  BlRect place = bl_tileset_get_tile (tileset, id)->box;

  bl_image_copy_box (bl_tileset_edit_pixels (tileset, place), place.x, place.y, picture, box);
  return id;
}

static void
copy_terrains (BlTileset *tileset, guint from, guint to)
{
  for (guint i = 0; i < tileset->wang_sets->len; i++)
    {
      BlWangId marks = bl_wang_set_get_id (tileset->wang_sets->pdata[i], from);

      if (bl_wang_id_is_empty (marks))
        continue;
      bl_wang_set_put_id (bl_shared_edit (&tileset->wang_sets->pdata[i]), to, marks);
      bl_tileset_edit_tile (tileset, to)->probability = 0;
    }
}

int
bl_tileset_add_tile_copy (BlTileset *tileset, guint id, guint drawn, GError **error)
{
  BlRect box = bl_tileset_get_tile (tileset, drawn)->box;
  g_autoptr (BlImage) picture = bl_image_new (box.width, box.height);

  bl_image_copy_box (picture, 0, 0, tileset->sheet, box);

  int new_id = bl_tileset_add_picture_tile (tileset, picture, bl_image_bounds (picture), error);

  if (new_id < 0)
    return -1;

  const BlTile *tile = bl_tileset_get_tile (tileset, id);
  BlTile *copy = bl_tileset_edit_tile (tileset, new_id);

  copy->flags = tile->flags;
  copy->properties = bl_shared_ref (tile->properties);
  bl_properties_remove (&copy->properties, "name");
  copy->frames = tile->frames == NULL ? NULL : g_array_copy (tile->frames);
  for (guint i = 0; copy->frames != NULL && i < copy->frames->len; i++)
    if (g_array_index (copy->frames, BlTileFrame, i).tile == drawn)
      g_array_index (copy->frames, BlTileFrame, i).tile = new_id;
  copy_terrains (tileset, id, new_id);
  return new_id;
}

static gboolean
fits_cells (const BlTileset *tileset, const BlLevel *level)
{
  return tileset != NULL && !tileset->is_blockout && tileset->tile_width == level->cell_width
         && tileset->tile_height == level->cell_height && tileset->offset_x == 0 && tileset->offset_y == 0;
}

/* Returns an index, or -1. */
static int
find_tileset_for_cells (BlProject *project, const BlLevel *level, guint preferred, GError **error)
{
  if (fits_cells (bl_project_find_tileset (project, preferred), level))
    return bl_project_tileset_index (project, preferred);
  for (guint i = 0; i < project->tilesets->len; i++)
    if (fits_cells (bl_project_get_tileset (project, i), level))
      return (int) i;
  if (project->tilesets->len == BL_MAX_TILESETS)
    {
      bl_fail (error, BL_ERROR_LIMIT,
               _ ("No tileset has tiles of the cells’ size, and there is no room for one"));
      return -1;
    }

  g_autofree char *name = bl_make_unique_tileset_name (project, _ ("Painted tiles"));
  g_autoptr (BlImage) sheet = bl_image_new (NEW_SHEET_COLUMNS * level->cell_width, 0);

  return bl_project_tileset_index (
      project, bl_project_append_tileset (
                   project, bl_tileset_new (name, sheet, level->cell_width, level->cell_height)));
}

BlCell
bl_project_add_tile_for_cell (BlProject *project, const BlLevel *level, guint preferred, GError **error)
{
  int index = find_tileset_for_cells (project, level, preferred, error);
  int id = index < 0 ? -1 : bl_tileset_add_blank_tile (bl_project_edit_tileset (project, index), error);

  return id < 0 ? (BlCell){ 0 }
                : (BlCell){ .tile = id, .tileset = bl_project_get_tileset (project, index)->id };
}
