/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the same data again in other programs' formats: pictures, and the files that the presets' engines
 * load. */
#include "core/base/error.h"
#include "core/formats/pictures/ilbm-writer.h"
#include "core/formats/pictures/pcx-writer.h"
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

#define ACE_PALETTE_OCS 0
#define ACE_PALETTE_AGA 1

/* ScrollingTrick reads a sheet of a fixed size, and fails if the file is shorter. */
#define TRICK_SHEET_WIDTH 320
#define TRICK_SHEET_HEIGHT 256
#define TRICK_TILE_SIDE 16

/* `used_height` is what --tiles used would leave. */
static gboolean
check_height (const BlRaw *raw, gint64 height, gint64 used_height, const BlRawFile *file, GError **error)
{
  if (height <= G_MAXUINT16)
    return TRUE;
  bl_fail (error, BL_ERROR_DOES_NOT_FIT, _ ("The tiles are %d lines high, which is more than %s can hold"),
           (int) height, file->name);
  return bl_raw_suggest_used_tiles (raw, used_height <= G_MAXUINT16, error);
}

static gboolean
write_picture (BlRaw *raw, const BlTileBank *bank, const char *name, GError **error)
{
  const BlRawLayout *layout = &raw->layout;
  gboolean is_ilbm = layout->picture == BL_PICTURE_ILBM;
  int width = layout->arrangement == BL_ARRANGE_STRIP ? bank->width : MAX (layout->sheet_width, bank->width);
  int columns = width / bank->width;
  gint64 used_rows = (bank->shown_count + columns - 1) / columns;
  g_autoptr (BlImage) image = bl_raw_draw_bank (raw, bank, columns, width, 1);
  BlRawFile *file = bl_raw_add_third_party_file (raw, g_strconcat (name, is_ilbm ? ".iff" : ".pcx", NULL));
  BlPalette palette = { 1 << raw->depth };

  if (!check_height (raw, image->height, used_rows * bank->height, file, error))
    return FALSE;
  memcpy (palette.colours, bl_raw_palette (raw, bank->palette)->colours, sizeof palette.colours);
  /* The machine keeps only a gun's upper bits, so it must find the chosen level there. */
  for (int i = 0; i < palette.count && !layout->truncates_colours; i++)
    palette.colours[i] = bl_hardware_round_colour (raw->hardware, palette.colours[i]);
  for (BlPixel *pixel = image->pixels; pixel < bl_image_row (image, image->height); pixel++)
    *pixel &= BL_PIXEL_INDEX;

  g_autoptr (GBytes) bytes = !is_ilbm                     ? bl_pcx_from_image (image, &palette)
                             : bl_raw_is_half_brite (raw) ? bl_ilbm_from_half_brite (image, &palette)
                                                          : bl_ilbm_from_image (image, &palette, raw->depth);

  g_byte_array_append (file->bytes, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return TRUE;
}

static BlPixel *
make_blank (const BlRaw *raw, BlPixel *tile, int side)
{
  bl_pixels_fill (tile, (gsize) side * side, BL_PIXEL_TRANSPARENT | bl_raw_palette (raw, 0)->backdrop);
  return tile;
}

/* Returns one bank with a tile for each number from 0, because the engines find a tile by its number in a
 * map. A number with no tile of that size gets a blank. */
static BlTileBank
join_banks (const BlRaw *raw, int side)
{
  BlTileBank joined = bl_tile_bank_new (side, side, 0);
  gsize size = (gsize) side * side;

  for (int i = 0; i < raw->layout.first_id; i++)
    make_blank (raw, bl_tile_bank_add (&joined), side);
  for (guint i = 0; i < raw->banks->len; i++)
    {
      const BlTileBank *bank = &g_array_index (raw->banks, BlTileBank, i);

      for (guint tile = 0; tile < bank->uses->len; tile++)
        {
          BlPixel *pixels = make_blank (raw, bl_tile_bank_add (&joined), side);

          if (bank->width == side && bank->height == side)
            memcpy (pixels, &g_array_index (bank->pixels, BlPixel, tile * size), size * sizeof (BlPixel));
        }
    }
  return joined;
}

static gboolean
write_ace_bitmap (BlRaw *raw, GError **error)
{
  int side = raw->layout.is_as_authored ? bl_raw_level (raw, 1)->cell_width : raw->layout.tile_side;
  gint64 blanks = raw->layout.first_id + raw->layout.is_as_authored;
  BlRawFile *file = bl_raw_add_third_party_file (raw, g_strdup ("tiles.bm"));

  if (!check_height (raw, side * (blanks + bl_raw_count_tiles (raw)), side * (blanks + raw->shown_tiles),
                     file, error))
    return FALSE;

  g_auto (BlTileBank) strip = join_banks (raw, side);
  guint empty = bl_raw_empty_value (raw);

  /* Where there are more tiles than a cell can number, no cell shows the one that has the empty cell's
   * number. */
  if (raw->layout.is_as_authored && empty < strip.uses->len)
    make_blank (raw, &g_array_index (strip.pixels, BlPixel, (gsize) empty * side * side), side);
  else if (raw->layout.is_as_authored)
    make_blank (raw, bl_tile_bank_add (&strip), side);

  g_autoptr (BlImage) image = bl_raw_draw_bank (raw, &strip, 1, side, 1);

  bl_ace_put_bitmap (file, &(BlBitmapFormat){ raw->layout.pixels, raw->depth }, image);
  return TRUE;
}

static void
write_ace_palettes (BlRaw *raw)
{
  for (guint i = 0; i < raw->palettes->len; i++)
    {
      BlRawFile *file = bl_raw_add_third_party_file (raw, bl_raw_palette_file_name (raw, i, "plt"));

      bl_raw_file_put (file, bl_raw_is_aga (raw) ? ACE_PALETTE_AGA : ACE_PALETTE_OCS, 1);
      bl_raw_file_put (file, bl_raw_count_registers (raw), 2);
      bl_raw_put_colours (raw, file, bl_raw_palette (raw, i)->colours, bl_raw_count_registers (raw));
    }
}

static void
write_trick_blocks (BlRaw *raw)
{
  g_auto (BlTileBank) blocks = join_banks (raw, TRICK_TILE_SIDE);
  g_autoptr (BlImage) image = bl_raw_draw_bank (raw, &blocks, TRICK_SHEET_WIDTH / TRICK_TILE_SIDE,
                                                TRICK_SHEET_WIDTH, TRICK_SHEET_HEIGHT);
  BlRawFile *file = bl_raw_add_third_party_file (raw, g_strdup ("blocks.raw"));

  for (int i = 0; i < 1 << raw->depth; i++)
    bl_raw_file_put (file, bl_raw_amiga_colour (raw, bl_raw_palette (raw, 0)->colours[i]), 2);
  bl_bitmap_append (file->bytes, &(BlBitmapFormat){ BL_PIXELS_INTERLEAVED, raw->depth }, image->pixels,
                    image->width, image->height);
}

static void
write_trick_map (BlRaw *raw, guint level)
{
  const BlRawMap *map = &g_array_index (raw->main_maps, BlRawMap, level - 1);
  BlRawFile *file = bl_raw_add_third_party_file (raw, g_strdup_printf ("level%u.raw", level));
  const guint16 layers = 1;

  bl_raw_file_put_words (
      file, (const guint16[]){ map->columns, map->rows, layers, TRICK_TILE_SIDE, TRICK_TILE_SIDE }, 5);
  bl_raw_file_put (file, raw->layout.cell_bytes, 1);
  bl_raw_file_put (file, 0, 1); /* the tile that is transparent in an upper layer */
  g_byte_array_append (file->bytes, map->file->bytes->data, map->file->bytes->len);
}

gboolean
bl_raw_write_third_party_formats (BlRaw *raw, GError **error)
{
  const BlRawLayout *layout = &raw->layout;

  for (guint i = 0; i < raw->banks->len; i++)
    {
      const BlTileBank *bank = &g_array_index (raw->banks, BlTileBank, i);
      g_autofree char *name = bl_raw_bank_name (i);

      if (layout->picture != BL_PICTURE_NONE && !write_picture (raw, bank, name, error))
        return FALSE;
    }
  if (layout->preset == BL_PRESET_ACE)
    {
      write_ace_palettes (raw);
      bl_ace_write_bobs (raw);
      return write_ace_bitmap (raw, error);
    }
  if (layout->preset != BL_PRESET_SCROLLING_TRICK)
    return TRUE;
  write_trick_blocks (raw);
  for (guint level = 1; level <= raw->level_count; level++)
    write_trick_map (raw, level);
  return TRUE;
}
