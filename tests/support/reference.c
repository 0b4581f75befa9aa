/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/reference.h"

#include "core/model/blockout/auto-layer.h"

/* Returns how many copies of the period, on each side, can reach into it by a tile's size and its offsets. */
static int
count_copies (int repeat, int offset)
{
  return repeat == 0 ? 0 : (ABS (offset) + 64) / repeat + 1;
}

GArray *
bl_reference_list_cells (const BlLevel *level, const BlLayer *layer)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (BlReferenceCell));
  const BlPlayfield *playfield = bl_level_get_playfield (level, layer->playfield);
  int width = playfield->repeat_width > 0 ? playfield->repeat_width : bl_level_bounds (level).width;
  int height = playfield->repeat_height > 0 ? playfield->repeat_height : bl_level_bounds (level).height;
  BlPoint copies = { count_copies (playfield->repeat_width, layer->offset_x),
                     count_copies (playfield->repeat_height, layer->offset_y) };

  for (int down = -copies.y; down <= copies.y; down++)
    for (int row = 0; row < level->height && row * level->cell_height < height; row++)
      for (int across = -copies.x; across <= copies.x; across++)
        for (int column = 0; column < level->width && column * level->cell_width < width; column++)
          g_array_append_vals (cells,
                               &(BlReferenceCell){ { column, row },
                                                   { across * width, down * height },
                                                   { MAX ((column + 1) * level->cell_width - width, 0),
                                                     MAX ((row + 1) * level->cell_height - height, 0) } },
                               1);
  return cells;
}

/* Draws only inside the playfield's period, or only outside it. */
static void
draw_cell (BlTestPicture *picture, const BlProject *project, const BlLevel *level, const BlLayer *layer,
           BlReferenceCell copy, gboolean is_in_period)
{
  const BlPlayfield *playfield = bl_level_get_playfield (level, layer->playfield);
  BlRect period = { 0, 0, playfield->repeat_width > 0 ? playfield->repeat_width : picture->width,
                    playfield->repeat_height > 0 ? playfield->repeat_height : picture->height };
  int column = copy.cell.x;
  int row = copy.cell.y;
  BlCell cell = bl_grid_get (layer->grid, column, row);
  const BlTile *tile = bl_project_cell_tile (project, cell);

  if (tile == NULL)
    return;

  const BlTileset *tileset = bl_project_cell_tileset (project, cell);

  if (tile->frames != NULL && tile->frames->len > 0)
    tile = bl_tileset_get_tile (tileset, g_array_index (tile->frames, BlTileFrame, 0).tile);

  gboolean turned = (cell.flips & BL_FLIP_DIAGONAL) != 0;
  int width = turned ? tile->box.height : tile->box.width;
  int height = turned ? tile->box.width : tile->box.height;

  for (int v = 0; v < tile->box.height; v++)
    for (int u = 0; u < tile->box.width; u++)
      {
        BlPixel pixel = bl_image_row (tileset->sheet, tile->box.y + v)[tile->box.x + u];
        int x = turned ? v : u;
        int y = turned ? u : v;

        if (cell.flips & BL_FLIP_HORIZONTAL)
          x = width - 1 - x;
        if (cell.flips & BL_FLIP_VERTICAL)
          y = height - 1 - y;
        if ((copy.cut.x > 0 && x >= level->cell_width - copy.cut.x) || y >= height - copy.cut.y)
          continue;
        x += copy.shift.x + column * level->cell_width + cell.offset_x + layer->offset_x + tileset->offset_x;
        y += copy.shift.y + (row + 1) * level->cell_height - height + cell.offset_y + layer->offset_y
             + tileset->offset_y;
        if (!(pixel & BL_PIXEL_TRANSPARENT) && bl_rect_contains (bl_level_bounds (level), x, y)
            && bl_rect_contains (period, x, y) == is_in_period)
          picture->pixels[(gsize) y * picture->width + x] = BL_TEST_OPAQUE | project->palette.colours[pixel];
      }
}

static void
draw_layers (BlTestPicture *picture, const BlProject *project, const BlLevel *level, guint left_out,
             gboolean is_canvas)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->kind != BL_LAYER_TILES
          || (is_canvas ? !bl_level_shows_layer (level, layer) : layer->is_marker)
          || (layer->left_out & left_out))
        continue;

      const BlPlayfield *playfield = bl_level_get_playfield (level, layer->playfield);
      gboolean repeats = playfield->repeat_width > 0 || playfield->repeat_height > 0;
      g_autoptr (GArray) cells = bl_reference_list_cells (level, layer);

      for (guint j = 0; j < cells->len; j++)
        draw_cell (picture, project, level, layer, g_array_index (cells, BlReferenceCell, j), TRUE);
      for (int j = 0; repeats && j < level->width * level->height; j++)
        draw_cell (picture, project, level, layer,
                   (BlReferenceCell){ { j % level->width, j / level->width } }, FALSE);
    }
}

static BlTestPicture *
draw_level (const BlProject *project, guint level_index, gboolean is_canvas)
{
  const BlLevel *level = bl_project_get_level (project, level_index);
  BlTestPicture *picture =
      bl_test_picture_new (bl_level_bounds (level).width, bl_level_bounds (level).height);

  draw_layers (picture, project, level, 0, is_canvas);
  return picture;
}

BlTestPicture *
bl_reference_level (const BlProject *project, guint level_index)
{
  return draw_level (project, level_index, FALSE);
}

BlTestPicture *
bl_reference_canvas (const BlProject *project, guint level_index)
{
  return draw_level (project, level_index, TRUE);
}

BlTestPicture *
bl_reference_machine (const BlProject *project, guint level_index, BlMachine machine, int screen_width,
                      int screen_height)
{
  const BlLevel *level = bl_project_get_level (project, level_index);
  BlRect bounds = bl_level_bounds (level);
  BlTestPicture *picture =
      bl_test_picture_new (MAX (bounds.width, screen_width), MAX (bounds.height, screen_height));

  for (gsize i = 0; i < (gsize) picture->width * picture->height; i++)
    picture->pixels[i] = level->backdrop;
  draw_layers (picture, project, level, 1u << machine, FALSE);
  bl_test_picture_round (picture, machine == BL_MACHINE_AMIGA ? 4 : 6);
  return picture;
}
