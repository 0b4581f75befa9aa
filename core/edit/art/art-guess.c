/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Guesses how a picture was meant to be cut. */
#include "core/edit/art/art-import.h"

#define MAX_GAP 4
#define MAX_STRAY 1 /* lines past the last tile, left by a careless crop */
#define CLEAR G_MAXUINT32
#define SCREEN_WIDTH 320
#define SCREEN_HEIGHT 200
#define SHARPER 1.3      /* how much more must change at a grid's lines than halfway between them */
#define MUCH_SHARPER 1.5 /* replaces SHARPER for small tiles: large ones are often drawn in quarters */

static const int sides[] = { 16, 32, 24, 8, 48, 64 };

/* The columns of a picture, or its rows. */
typedef struct
{
  int length;
  gboolean *is_plain; /* of one colour */
  guint *changes;     /* how many pixels differ from those of the line before */
} Lines;

static guint32
colour_at (const BlArt *art, gsize i)
{
  return art->image->pixels[i] & BL_PIXEL_TRANSPARENT ? CLEAR : bl_art_colour_at (art, i);
}

static void
study_lines (const BlArt *art, Lines *columns, Lines *rows)
{
  for (int x = 0; x < columns->length; x++)
    columns->is_plain[x] = TRUE;
  for (int y = 0; y < rows->length; y++)
    {
      rows->is_plain[y] = TRUE;
      for (int x = 0; x < columns->length; x++)
        {
          gsize i = (gsize) y * columns->length + x;
          gboolean differs_from_left = x > 0 && colour_at (art, i) != colour_at (art, i - 1);
          gboolean differs_from_above = y > 0 && colour_at (art, i) != colour_at (art, i - columns->length);

          columns->changes[x] += differs_from_left;
          columns->is_plain[x] &= !differs_from_above;
          rows->changes[y] += differs_from_above;
          rows->is_plain[y] &= !differs_from_left;
        }
    }
}

/* Whether the grid fills the picture, with every line outside its tiles plain. */
static gboolean
has_gaps (const Lines *lines, int side, int margin, int spacing)
{
  int step = side + spacing;
  int count = (lines->length - margin + spacing) / step;
  int left_over = lines->length - margin + spacing - count * step;

  if (count < 2 || left_over > MAX (margin, spacing))
    return FALSE;
  for (int i = 0; i < lines->length; i++)
    if ((i < margin || (i - margin) % step >= side) && !lines->is_plain[i])
      return FALSE;
  return TRUE;
}

static gboolean
find_gaps (const Lines *columns, const Lines *rows, BlArtOptions *options)
{
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    for (int spacing = 1; spacing <= MAX_GAP; spacing++)
      for (int margin = 0; margin <= MAX_GAP; margin++)
        if (has_gaps (columns, sides[i], margin, spacing) && has_gaps (rows, sides[i], margin, spacing))
          {
            options->tile_width = options->tile_height = sides[i];
            options->margin = margin;
            options->spacing = spacing;
            return TRUE;
          }
  return FALSE;
}

static double
mean_change (const Lines *lines, int first, int step)
{
  double sum = 0;
  int count = 0;

  for (int i = first; i < lines->length; i += step, count++)
    sum += lines->changes[i];
  return count == 0 ? 0 : sum / count;
}

/* Returns the likeliest tile size whose grid lines stand out from those halfway between them, or 0. */
static int
find_side (const Lines *columns, const Lines *rows)
{
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      int side = sides[i];

      if (columns->length % side <= MAX_STRAY && rows->length % side <= MAX_STRAY
          && mean_change (columns, side, side) + mean_change (rows, side, side)
                 > (side < BL_DEFAULT_TILE_SIDE ? MUCH_SHARPER : SHARPER)
                       * (mean_change (columns, side / 2, side) + mean_change (rows, side / 2, side)))
        return side;
    }
  return 0;
}

/* `side` is what the picture alone suggests, or 0. Things that are drawn across several tiles suggest a
 * larger one, so it wins only if it cuts across the cells, and its lines stand out far more than theirs. */
static gboolean
suits_cells (const Lines *columns, const Lines *rows, BlPoint cell, int side)
{
  if (cell.x == 0 || columns->length % cell.x > MAX_STRAY || rows->length % cell.y > MAX_STRAY)
    return FALSE;
  return side == 0 || (side % cell.x == 0 && side % cell.y == 0)
         || mean_change (columns, side, side) + mean_change (rows, side, side)
                <= MUCH_SHARPER
                       * (mean_change (columns, cell.x, cell.x) + mean_change (rows, cell.y, cell.y));
}

/* This is for a sheet whose grid does not show, such as one of characters that are taller than wide. */
static int
find_side_that_fits (int length)
{
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    if (sides[i] >= BL_DEFAULT_TILE_SIDE && length % sides[i] == 0)
      return sides[i];
  return BL_DEFAULT_TILE_SIDE;
}

/* Where a format has no transparency, artists paint it magenta. */
static void
guess_transparency (const BlArt *art, BlArtOptions *options)
{
  for (gsize i = 0; i < (gsize) art->image->width * art->image->height; i++)
    {
      guint32 colour = colour_at (art, i);

      if (colour == CLEAR)
        {
          options->transparency = (BlTransparency){ BL_TRANSPARENT_AS_FILE };
          return;
        }
      if ((colour & 0xf0fff0) == 0xf000f0 && options->transparency.kind == BL_TRANSPARENT_AS_FILE)
        options->transparency = bl_art_transparency_at (art, i % art->image->width, i / art->image->width);
    }
}

BlArtOptions
bl_art_guess_options (const BlArt *art, BlPoint cell)
{
  int width = art->image->width;
  int height = art->image->height;
  BlArtOptions options = { BL_ART_AS_TILESET };
  g_autofree gboolean *is_plain = g_new (gboolean, width + height);
  g_autofree guint *changes = g_new0 (guint, width + height);
  Lines columns = { width, is_plain, changes };
  Lines rows = { height, is_plain + width, changes + width };

  guess_transparency (art, &options);
  if (art->sprite != NULL ? MAX (art->frame_width, art->frame_height) <= BL_MAX_FRAME_SIDE
                          : MAX (width, height) <= BL_MAX_FRAME_SIDE
                                && (width % BL_DEFAULT_TILE_SIDE != 0 || height % BL_DEFAULT_TILE_SIDE != 0))
    {
      options.use = BL_ART_AS_SPRITES;
      options.tile_width = art->sprite != NULL ? art->frame_width : width;
      options.tile_height = art->sprite != NULL ? art->frame_height : height;
      return options;
    }
  study_lines (art, &columns, &rows);
  if (find_gaps (&columns, &rows, &options))
    return options;
  options.tile_width = options.tile_height = find_side (&columns, &rows);
  if (suits_cells (&columns, &rows, cell, options.tile_width))
    {
      options.tile_width = cell.x;
      options.tile_height = cell.y;
    }
  if (art->sprite == NULL && width >= SCREEN_WIDTH && height >= SCREEN_HEIGHT && width != height)
    options.use = BL_ART_AS_LEVEL;
  if (options.tile_width == 0)
    {
      options.tile_width =
          options.use == BL_ART_AS_LEVEL ? BL_DEFAULT_TILE_SIDE : find_side_that_fits (width);
      options.tile_height =
          options.use == BL_ART_AS_LEVEL ? BL_DEFAULT_TILE_SIDE : find_side_that_fits (height);
    }
  return options;
}
