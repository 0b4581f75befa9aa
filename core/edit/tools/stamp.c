/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/tools/stamp.h"

#include "core/model/level/tile-placement.h"

#include <math.h>

BlGrid *
bl_stamp_pick (const BlGrid *grid, BlRect cells)
{
  BlRect inside = bl_rect_intersect (cells, (BlRect){ 0, 0, grid->width, grid->height });
  g_autoptr (BlGrid) stamp = bl_grid_new (inside.width, inside.height);
  gboolean is_empty = TRUE;

  for (int row = 0; row < inside.height; row++)
    for (int column = 0; column < inside.width; column++)
      {
        BlCell cell = bl_grid_get (grid, inside.x + column, inside.y + row);

        is_empty = is_empty && bl_cell_is_empty (cell);
        bl_grid_set (stamp, column, row, cell);
      }
  return is_empty ? NULL : g_steal_pointer (&stamp);
}

/* Returns FALSE for a box that is not one of the sheet's grid. */
static gboolean
find_place_on_sheet (const BlTileset *tileset, BlRect box, BlPoint *place)
{
  int across = tileset->tile_width + tileset->spacing;
  int down = tileset->tile_height + tileset->spacing;
  int x = box.x - tileset->margin;
  int y = box.y - tileset->margin;

  *place = (BlPoint){ x / across, y / down };
  return x >= 0 && y >= 0 && x % across == 0 && y % down == 0;
}

static BlGrid *
arrange_as_on_sheet (const BlTileset *tileset)
{
  BlRect places = { 0, 0, 1, 1 };
  BlPoint place;

  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlRect box = bl_tileset_get_tile (tileset, id)->box;

      if (bl_rect_is_empty (box))
        continue;
      if (!find_place_on_sheet (tileset, box, &place))
        return NULL;
      places = bl_rect_union (places, (BlRect){ place.x, place.y, 1, 1 });
    }

  g_autoptr (BlGrid) stamp = bl_grid_new (places.width, places.height);

  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlRect box = bl_tileset_get_tile (tileset, id)->box;

      if (bl_rect_is_empty (box))
        continue;
      find_place_on_sheet (tileset, box, &place);
      if (!bl_cell_is_empty (bl_grid_get (stamp, place.x, place.y)))
        return NULL;
      bl_grid_set (stamp, place.x, place.y, (BlCell){ .tileset = tileset->id, .tile = id });
    }
  return g_steal_pointer (&stamp);
}

static BlGrid *
arrange_by_id (const BlTileset *tileset)
{
  int count = (int) tileset->tiles->len;
  int columns = (int) ceil (sqrt (count));
  BlGrid *stamp = bl_grid_new (columns, (count + columns - 1) / columns);

  for (int id = 0; id < count; id++)
    if (!bl_rect_is_empty (bl_tileset_get_tile (tileset, id)->box))
      bl_grid_set (stamp, id % columns, id / columns, (BlCell){ .tileset = tileset->id, .tile = id });
  return stamp;
}

BlGrid *
bl_stamp_from_tileset (const BlProject *project, guint tileset_index)
{
  const BlTileset *tileset = bl_project_get_tileset (project, tileset_index);
  BlGrid *stamp = arrange_as_on_sheet (tileset);

  return stamp != NULL ? stamp : arrange_by_id (tileset);
}

BlCell
bl_cell_flip (BlCell cell, BlFlip flip)
{
  const guint mirrors = BL_FLIP_HORIZONTAL | BL_FLIP_VERTICAL;
  guint mirrored = cell.flips & mirrors;
  const guint slopes = BL_FLAG_SLOPE_UP | BL_FLAG_SLOPE_DOWN;
  BlCell flipped = cell;

  if (flip == BL_FLIP_HORIZONTAL && (cell.flags & slopes) != 0 && (cell.flags & slopes) != slopes)
    flipped.flags ^= slopes;
  if (cell.tileset == 0)
    return flipped;
  flipped.flips ^= flip;
  if (flip == BL_FLIP_HORIZONTAL)
    flipped.offset_x = -cell.offset_x;
  else if (flip == BL_FLIP_VERTICAL)
    flipped.offset_y = -cell.offset_y;
  else
    {
      /* A cell's diagonal flip comes first, so the mirrors that it already has change axes. */
      if (mirrored != 0 && mirrored != mirrors)
        flipped.flips ^= mirrors;
      flipped.offset_x = cell.offset_y;
      flipped.offset_y = cell.offset_x;
    }
  return flipped;
}

/* Returns the pixels that the cell's tile would cover without its offset, from the cell's top left corner. */
static BlRect
find_home (const BlProject *project, const BlLevel *level, BlCell cell)
{
  BlPlacement placement = { 0 };

  cell.offset_x = cell.offset_y = 0;
  bl_placement_init (&placement, project, level, &(BlLayer){ 0 }, cell, 0, 0);
  return placement.bounds;
}

BlCell
bl_cell_flip_about_middle (const BlProject *project, const BlLevel *level, BlCell cell, BlFlip flip)
{
  BlCell flipped = bl_cell_flip (cell, flip);
  BlRect before = find_home (project, level, cell);

  if (bl_rect_is_empty (before) || (flip == BL_FLIP_DIAGONAL && level->cell_width != level->cell_height))
    return flipped;

  BlRect after = find_home (project, level, flipped);
  BlPoint wanted =
      flip == BL_FLIP_HORIZONTAL ? (BlPoint){ level->cell_width - before.x - before.width, before.y }
      : flip == BL_FLIP_VERTICAL ? (BlPoint){ before.x, level->cell_height - before.y - before.height }
                                 : (BlPoint){ before.y, before.x };
  BlPoint by = { wanted.x - after.x, wanted.y - after.y };
  int limit = bl_offset_limit (bl_project_cell_tileset (project, cell), level);

  /* Going only part of the way would keep a second flip from bringing the tile back. */
  if (MAX (ABS (by.x), ABS (by.y)) > limit)
    return flipped;
  flipped.offset_x = (gint8) CLAMP (flipped.offset_x + by.x, -limit, limit);
  flipped.offset_y = (gint8) CLAMP (flipped.offset_y + by.y, -limit, limit);
  return flipped;
}

BlGrid *
bl_stamp_flip (const BlProject *project, const BlLevel *level, const BlGrid *stamp, BlFlip flip)
{
  gboolean turned = flip == BL_FLIP_DIAGONAL;
  BlGrid *flipped =
      bl_grid_new (turned ? stamp->height : stamp->width, turned ? stamp->width : stamp->height);

  for (int row = 0; row < stamp->height; row++)
    for (int column = 0; column < stamp->width; column++)
      {
        int x = flip == BL_FLIP_HORIZONTAL ? stamp->width - 1 - column : column;
        int y = flip == BL_FLIP_VERTICAL ? stamp->height - 1 - row : row;

        bl_grid_set (flipped, turned ? y : x, turned ? x : y,
                     bl_cell_flip_about_middle (project, level, bl_grid_get (stamp, column, row), flip));
      }
  return flipped;
}

BlGrid *
bl_stamp_rotate (const BlProject *project, const BlLevel *level, const BlGrid *stamp, gboolean clockwise)
{
  g_autoptr (BlGrid) turned = bl_stamp_flip (project, level, stamp, BL_FLIP_DIAGONAL);

  return bl_stamp_flip (project, level, turned, clockwise ? BL_FLIP_HORIZONTAL : BL_FLIP_VERTICAL);
}

BlProject *
bl_stamp_to_project (const BlGrid *stamp, const BlProject *art, int cell_width, int cell_height,
                     BlPoint offset)
{
  BlProject *project = bl_shared_copy (art);
  BlLevel *level = bl_level_new ("", stamp->width, stamp->height, cell_width, cell_height);
  BlLayer *layer = bl_level_insert_layer (level, -1, bl_layer_new_tiles ("", 1, 1));

  bl_shared_set (&layer->grid, stamp);
  layer->offset_x = offset.x;
  layer->offset_y = offset.y;
  g_ptr_array_set_size (project->levels, 0);
  g_ptr_array_add (project->levels, level);
  return project;
}

BlCell
bl_stamp_find_first_tile (const BlGrid *stamp)
{
  for (int row = 0; stamp != NULL && row < stamp->height; row++)
    for (int column = 0; column < stamp->width; column++)
      if (bl_grid_get (stamp, column, row).tileset != 0)
        return bl_grid_get (stamp, column, row);
  return (BlCell){ 0 };
}

gboolean
bl_stamp_has_missing_tiles (const BlGrid *stamp, const BlProject *project)
{
  for (int row = 0; row < stamp->height; row++)
    for (int column = 0; column < stamp->width; column++)
      {
        BlCell cell = bl_grid_get (stamp, column, row);

        if (cell.tileset != 0 && bl_project_cell_tile (project, cell) == NULL)
          return TRUE;
      }
  return FALSE;
}

BlGrid *
bl_stamp_of_next_tile (const BlProject *project, BlCell cell, int direction)
{
  int count = (int) project->tilesets->len;
  int index = MAX (bl_project_tileset_index (project, cell.tileset), 0);
  int id = cell.tileset == 0 ? 0 : cell.tile + direction;

  for (int tried = 0; count > 0 && tried <= count; tried++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, bl_floor_mod (index, count));

      if (tried > 0)
        id = direction > 0 ? 0 : (int) tileset->tiles->len - 1;
      for (; id >= 0 && id < (int) tileset->tiles->len; id += direction)
        if (!bl_rect_is_empty (bl_tileset_get_tile (tileset, id)->box))
          {
            BlGrid *stamp = bl_grid_new (1, 1);

            bl_grid_set (stamp, 0, 0, (BlCell){ .tileset = tileset->id, .tile = id });
            return stamp;
          }
      index += direction;
    }
  return NULL;
}
