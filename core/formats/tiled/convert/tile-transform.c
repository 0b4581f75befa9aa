/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/tiled/convert/tile-transform.h"

#include <math.h>

/* Keeps an edge that rounding has moved a hair past a pixel from claiming the next one. */
#define SLACK 1e-6

/* The matrix is exact for quarter turns, whose pixels must land on pixels. */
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
bl_tiled_transform_matrix (const BlTiledConverter *converter, const BlTiledTransform *transform, BlRect box)
{
  const BlTileset *tileset = bl_project_cell_tileset (converter->project, transform->cell);
  const BlTiledTilesetEntry *set = converter->numbered_sets[transform->cell.tileset];
  BlTiledPoint scale = { transform->width / box.width, transform->height / box.height };
  guint flips = transform->cell.flips;

  if (set != NULL && set->tiled->keeps_aspect)
    scale.x = scale.y = MIN (scale.x, scale.y);

  /* A tile that is flipped diagonally still stands on the box's corner. */
  gboolean is_swapped = (flips & BL_FLIP_DIAGONAL) != 0;
  BlTiledPoint middle = {
    (is_swapped ? transform->height : transform->width) / 2 + tileset->offset_x * scale.x,
    -(is_swapped ? transform->width : transform->height) / 2 + tileset->offset_y * scale.y
  };
  cairo_matrix_t matrix = make_turn (transform->rotation);

  matrix.x0 = transform->x + transform->pivot.x;
  matrix.y0 = transform->y + transform->pivot.y;
  cairo_matrix_translate (&matrix, middle.x - transform->pivot.x, middle.y - transform->pivot.y);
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
bl_tiled_transform_bounds (const BlTiledConverter *converter, const BlTiledTransform *transform)
{
  BlRect box = bl_project_cell_tile (converter->project, transform->cell)->box;
  cairo_matrix_t matrix = bl_tiled_transform_matrix (converter, transform, box);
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
has_size (const BlTile *tile, const BlTiledTransform *transform)
{
  return tile->box.width == transform->width && tile->box.height == transform->height;
}

gboolean
bl_tiled_transform_is_upright (const BlTiledConverter *converter, const BlTiledTransform *transform)
{
  const BlTileset *tileset = bl_project_cell_tileset (converter->project, transform->cell);
  const BlTile *tile = bl_tileset_get_tile (tileset, transform->cell.tile);

  for (guint i = 0; tile->frames != NULL && i < tile->frames->len; i++)
    {
      const BlTile *frame = bl_tileset_get_tile (tileset, g_array_index (tile->frames, BlTileFrame, i).tile);

      if (!bl_rect_is_empty (frame->box) && !has_size (frame, transform))
        return FALSE;
    }
  return transform->rotation == 0 && has_size (tile, transform);
}

gboolean
bl_tiled_transform_is_plain (const BlTiledConverter *converter, const BlTiledTransform *transform)
{
  return !bl_tiled_transform_is_blended (transform) && transform->style.tint == BL_TILED_NO_TINT
         && bl_tiled_transform_is_upright (converter, transform);
}
