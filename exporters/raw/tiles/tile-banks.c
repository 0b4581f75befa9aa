/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Collects the tiles in banks of one size each, and writes their pictures and masks. */
#include "core/base/error.h"
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

guint
bl_raw_count_tiles (const BlRaw *raw)
{
  const BlTileBank *last =
      raw->banks->len == 0 ? NULL : &g_array_index (raw->banks, BlTileBank, raw->banks->len - 1);

  return last == NULL ? 0 : last->first + last->uses->len;
}

BlTileBank
bl_tile_bank_new (int width, int height, guint first)
{
  return (BlTileBank){ width,
                       height,
                       first,
                       g_array_new (FALSE, FALSE, sizeof (BlPixel)),
                       g_array_new (FALSE, TRUE, sizeof (guint)),
                       g_array_new (FALSE, FALSE, sizeof (BlTilesetRun)),
                       g_array_new (FALSE, FALSE, sizeof (guint)) };
}

BlTileBank *
bl_raw_add_bank (BlRaw *raw, int width, int height)
{
  BlTileBank bank = bl_tile_bank_new (width, height, bl_raw_count_tiles (raw));

  g_array_append_val (raw->banks, bank);
  return &g_array_index (raw->banks, BlTileBank, raw->banks->len - 1);
}

void
bl_tile_bank_clear (gpointer bank)
{
  g_array_unref (((BlTileBank *) bank)->pixels);
  g_array_unref (((BlTileBank *) bank)->uses);
  g_array_unref (((BlTileBank *) bank)->runs);
  g_array_unref (((BlTileBank *) bank)->ids);
}

BlPixel *
bl_tile_bank_add (BlTileBank *bank)
{
  guint start = bank->pixels->len;

  g_array_set_size (bank->uses, bank->uses->len + 1);
  g_array_set_size (bank->pixels, start + bank->width * bank->height);
  return &g_array_index (bank->pixels, BlPixel, start);
}

void
bl_raw_name_tileset (BlRaw *raw, guint palette, const BlTileset *tileset, guint first)
{
  bl_constants_add_named (raw->constants, first + raw->layout.first_id, "%sTILESET_%s",
                          bl_raw_palette (raw, palette)->prefix, tileset->name);
}

void
bl_raw_name_tiles (BlRaw *raw)
{
  const BlTileBank *bank = &g_array_index (raw->banks, BlTileBank, raw->banks->len - 1);

  for (guint i = 0; i < bank->runs->len; i++)
    {
      BlTilesetRun run = g_array_index (bank->runs, BlTilesetRun, i);

      bl_raw_name_tileset (raw, bank->palette, run.tileset, bank->first + run.start);
      for (guint tile = run.start; raw->layout.has_used_tiles_only && tile < run.start + run.count; tile++)
        {
          const char *name =
              bl_raw_tile_name (bl_tileset_get_tile (run.tileset, g_array_index (bank->ids, guint, tile)));

          if (name != NULL)
            bl_constants_add_named (raw->constants, bank->first + tile + raw->layout.first_id, "%sTILE_%s",
                                    bl_raw_palette (raw, bank->palette)->prefix, name);
        }
    }
}

gboolean
bl_raw_suggest_used_tiles (const BlRaw *raw, gboolean would_fit, GError **error)
{
  if (!would_fit || raw->layout.has_used_tiles_only || error == NULL)
    return FALSE;

  g_autoptr (GError) plain = g_steal_pointer (error);

  return bl_fail (error, plain->code,
                  _ ("%s. It fits with --tiles used, which leaves out the tiles that nothing shows"),
                  plain->message);
}

BlImage *
bl_raw_draw_bank (const BlRaw *raw, const BlTileBank *bank, int columns, int width, int least_height)
{
  int rows = ((int) bank->uses->len + columns - 1) / columns;
  BlImage *image = bl_image_new (width, MAX (rows * bank->height, least_height));
  const BlPixel *row = (const BlPixel *) bank->pixels->data;

  bl_pixels_fill (image->pixels, (gsize) image->width * image->height,
                  BL_PIXEL_TRANSPARENT | bl_raw_palette (raw, bank->palette)->backdrop);
  for (int tile = 0; tile < (int) bank->uses->len; tile++)
    for (int y = 0; y < bank->height; y++, row += bank->width)
      memcpy (bl_image_row (image, tile / columns * bank->height + y)
                  + (gsize) (tile % columns) * bank->width,
              row, bank->width * sizeof *row);
  return image;
}

static void
recolour (const BlRaw *raw, BlTileBank *bank)
{
  const BlRawPalette *palette = bl_raw_palette (raw, bank->palette);
  BlPixel *pixels = (BlPixel *) bank->pixels->data;

  for (guint i = 0; i < bank->pixels->len; i++)
    pixels[i] = pixels[i] & BL_PIXEL_TRANSPARENT
                    ? BL_PIXEL_TRANSPARENT | palette->backdrop
                    : (pixels[i] & BL_PIXEL_MASKED) | palette->entries[pixels[i] & BL_PIXEL_INDEX];
}

static void
write_ids (BlRaw *raw, const BlTileBank *bank, const char *name)
{
  BlRawFile *file = bl_raw_add_file (raw, g_strconcat (name, ".ids", NULL));

  for (guint i = 0; i < bank->uses->len; i++)
    bl_raw_file_put (file, i < bank->ids->len ? g_array_index (bank->ids, guint, i) : BL_RAW_NONE, 2);
}

static void
write_bank (BlRaw *raw, const BlTileBank *bank, const char *name)
{
  static const char *const extensions[] = { "raw", "msk", "cls" };
  const BlRawLayout *layout = &raw->layout;
  int width = layout->arrangement == BL_ARRANGE_SHEET ? MAX (layout->sheet_width, bank->width) : bank->width;
  g_autoptr (BlImage) image = bl_raw_draw_bank (raw, bank, width / bank->width, width, 0);
  int height = layout->arrangement == BL_ARRANGE_TILES ? bank->height : image->height;
  BlBitmapFormat format = { layout->pixels, raw->depth, .has_byte_rows = layout->has_byte_rows };

  bl_constants_add (raw->constants, bank->first + layout->first_id, "%s_FIRST", name);
  bl_constants_add (raw->constants, bank->uses->len, "%s_COUNT", name);
  bl_constants_add (raw->constants, bank->width, "%s_WIDTH", name);
  bl_constants_add (raw->constants, bank->height, "%s_HEIGHT", name);
  bl_constants_add (raw->constants, width / bank->width, "%s_COLUMNS", name);
  bl_constants_add (raw->constants, height, "%s_PICTURE_HEIGHT", name);
  bl_constants_add (raw->constants, bl_bitmap_row_bytes (&format, width), "%s_ROW_BYTES", name);
  bl_raw_name_palette (raw, name, bank->palette);
  for (; format.content <= BL_BITMAP_MASKED; format.content++)
    {
      BlRawFile *file = bl_raw_add_chip_file (raw, g_strconcat (name, ".", extensions[format.content], NULL));

      for (int top = 0; top < image->height; top += height)
        bl_bitmap_append (file->bytes, &format, bl_image_row (image, top), image->width, height);
      if (layout->mask != BL_MASK_REPEATED)
        format.depth = 1;
    }
}

void
bl_raw_write_banks (BlRaw *raw)
{
  bl_constants_add (raw->constants, raw->banks->len, "BANKS");
  for (guint i = 0; i < raw->banks->len; i++)
    {
      BlTileBank *bank = &g_array_index (raw->banks, BlTileBank, i);
      g_autofree char *name = bl_raw_bank_name (i);

      recolour (raw, bank);
      write_bank (raw, bank, name);
      if (raw->layout.has_used_tiles_only)
        write_ids (raw, bank, name);
    }
}

char *
bl_raw_bank_name (guint index)
{
  return index == 0 ? g_strdup ("tiles") : g_strdup_printf ("tiles%u", index + 1);
}
