/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/canvas/random-pixel-edits.h"

#include "core/edit/pixels/merge-tiles.h"
#include "core/edit/pixels/new-tiles.h"
#include "core/edit/pixels/pixel-brush.h"

#define REACH 12

void
bl_random_pixel_edit (GRand *dice, BlProject *project, guint layer)
{
  BlRect bounds = bl_level_bounds (bl_project_get_level (project, 0));
  BlPoint from = { g_rand_int_range (dice, -2, bounds.width + 2),
                   g_rand_int_range (dice, -2, bounds.height + 2) };
  BlPoint to = { from.x + g_rand_int_range (dice, -REACH, REACH),
                 from.y + g_rand_int_range (dice, -REACH, REACH) };
  guint index = g_rand_int_range (dice, 0, (int) project->tilesets->len);
  g_autoptr (BlTileSharing) sharing = g_rand_boolean (dice) ? bl_tile_sharing_new () : NULL;
  int ink = g_rand_int_range (dice, -3, project->palette.count);
  BlPixelBrush brush = {
    { 0, layer }, ink < 0 ? BL_PIXEL_TRANSPARENT : ink, g_rand_int_range (dice, 1, 3), sharing
  };
  int kind = g_rand_int_range (dice, 0, 12);

  if (kind < 2 && bl_project_get_tileset (project, index)->is_blockout)
    return;
  if (kind == 0)
    bl_tileset_add_blank_tile (bl_project_edit_tileset (project, index), NULL);
  else if (kind == 1)
    bl_project_merge_equal_tiles (project, index);
  else if (kind < 5)
    bl_pixel_brush_fill (&brush, project, from,
                         (BlRect){ from.x - REACH, from.y - REACH, 2 * REACH, 2 * REACH }, NULL);
  else
    bl_pixel_brush_line (&brush, project, from, kind < 8 ? from : to, NULL);
}
