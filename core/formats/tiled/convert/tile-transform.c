/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where Tiled draws a tile that is scaled, flipped or turned. */
#include "core/formats/tiled/convert/tile-painter.h"

#include <math.h>

/* Keeps an edge that rounding has moved a hair past a pixel from claiming the next one. */
#define SLACK 1e-6

/* Exact for quarter turns, whose pixels must land on pixels. */
static cairo_matrix_t
make_turn (double degrees)
{
  double sine = sin (degrees * G_PI / 180);
  double cosine = cos (degrees * G_PI / 180);

  if (fmod (degrees, 90) == 0)
    {
      sine = round (sine);
      cosine = round (cosine);
    }
  return (cairo_matrix_t){ cosine, sine, -sine, cosine, 0, 0 };
}

BlTiledPoint
bl_tiled_turn (BlTiledPoint point, double degrees)
{
  cairo_matrix_t turn = make_turn (degrees);

  cairo_matrix_transform_point (&turn, &point.x, &point.y);
  return point;
}

cairo_matrix_t
bl_tiled_transform_matrix (const BlTiledConverter *converter, const BlTiledTransform *pose, BlRect box)
{
  const BlTileset *tileset = bl_project_cell_tileset (converter->project, pose->cell);
  const BlTiledSet *set = converter->numbered_sets[pose->cell.tileset];
  BlTiledPoint scale = { pose->width / box.width, pose->height / box.height };
  guint flips = pose->cell.flips;

  if (set != NULL && set->tiled->keeps_aspect)
    scale.x = scale.y = MIN (scale.x, scale.y);

  /* A tile that is flipped diagonally still stands on the box's corner. */
  gboolean is_swapped = (flips & BL_FLIP_DIAGONAL) != 0;
  BlTiledPoint middle = { (is_swapped ? pose->height : pose->width) / 2 + tileset->offset_x * scale.x,
                          -(is_swapped ? pose->width : pose->height) / 2 + tileset->offset_y * scale.y };
  cairo_matrix_t matrix = make_turn (pose->rotation);

  matrix.x0 = pose->x + pose->pivot.x;
  matrix.y0 = pose->y + pose->pivot.y;
  cairo_matrix_translate (&matrix, middle.x - pose->pivot.x, middle.y - pose->pivot.y);
  cairo_matrix_scale (&matrix, flips & BL_FLIP_HORIZONTAL ? -1 : 1, flips & BL_FLIP_VERTICAL ? -1 : 1);
  if (is_swapped)
    cairo_matrix_multiply (&matrix, &(cairo_matrix_t){ .yx = 1, .xy = 1 }, &matrix);
  cairo_matrix_scale (&matrix, scale.x, scale.y);
  cairo_matrix_translate (&matrix, -box.width / 2.0, -box.height / 2.0);
  return matrix;
}

static int
to_pixel (double position)
{
  return (int) CLAMP (position, -BL_MAX_POSITION, BL_MAX_POSITION);
}

BlRect
bl_tiled_transform_bounds (const BlTiledConverter *converter, const BlTiledTransform *pose)
{
  BlRect box = bl_project_cell_tile (converter->project, pose->cell)->box;
  cairo_matrix_t matrix = bl_tiled_transform_matrix (converter, pose, box);
  BlTiledPoint middle = { box.width / 2.0, box.height / 2.0 };
  BlTiledPoint reach = { fabs (matrix.xx) * middle.x + fabs (matrix.xy) * middle.y - SLACK,
                         fabs (matrix.yx) * middle.x + fabs (matrix.yy) * middle.y - SLACK };

  cairo_matrix_transform_point (&matrix, &middle.x, &middle.y);

  int left = to_pixel (floor (middle.x - reach.x));
  int top = to_pixel (floor (middle.y - reach.y));

  return (BlRect){ left, top, to_pixel (ceil (middle.x + reach.x)) - left,
                   to_pixel (ceil (middle.y + reach.y)) - top };
}

static gboolean
has_size (const BlTile *tile, const BlTiledTransform *pose)
{
  return tile->box.width == pose->width && tile->box.height == pose->height;
}

gboolean
bl_tiled_transform_is_upright (const BlTiledConverter *converter, const BlTiledTransform *pose)
{
  const BlTileset *tileset = bl_project_cell_tileset (converter->project, pose->cell);
  const BlTile *tile = bl_tileset_get_tile (tileset, pose->cell.tile);

  for (guint i = 0; tile->frames != NULL && i < tile->frames->len; i++)
    {
      const BlTile *frame = bl_tileset_get_tile (tileset, g_array_index (tile->frames, BlTileFrame, i).tile);

      if (!bl_rect_is_empty (frame->box) && !has_size (frame, pose))
        return FALSE;
    }
  return pose->rotation == 0 && has_size (tile, pose);
}

gboolean
bl_tiled_transform_is_plain (const BlTiledConverter *converter, const BlTiledTransform *pose)
{
  return !bl_tiled_transform_is_blended (pose) && pose->style.tint == BL_TILED_NO_TINT
         && bl_tiled_transform_is_upright (converter, pose);
}
