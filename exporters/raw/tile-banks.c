/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Collects the tiles in banks of one size each, and writes their pictures and masks. */
#include "core/model/level/tile-use.h"
#include "exporters/raw/raw.h"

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
  return (BlTileBank){ width, height, first, g_array_new (FALSE, FALSE, sizeof (BlPixel)),
                       g_array_new (FALSE, TRUE, sizeof (guint)) };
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
}

BlPixel *
bl_tile_bank_add (BlTileBank *bank)
{
  guint start = bank->pixels->len;

  g_array_set_size (bank->uses, bank->uses->len + 1);
  g_array_set_size (bank->pixels, start + bank->width * bank->height);
  bl_pixels_fill (&g_array_index (bank->pixels, BlPixel, start), bank->pixels->len - start,
                  BL_PIXEL_TRANSPARENT);
  return &g_array_index (bank->pixels, BlPixel, start);
}

/* Leaves out a sheet that only sprites use, which would otherwise be both Bobs and tiles. All levels count,
 * so that --level changes no tile's number. */
gboolean
bl_raw_takes_tileset (const BlRaw *raw, guint index)
{
  const BlTileset *tileset = bl_project_get_tileset (raw->project, index);

  /* A material that is drawn is baked as a composite. As authored, a marker's map needs its tiles too. */
  if (tileset->is_blockout)
    return raw->layout.is_as_authored && bl_tileset_is_used (raw->project, index);
  if (bl_tileset_count_sprite_frames (raw->project, index) == 0)
    return tileset->tiles->len > 0;
  return bl_tileset_is_used (raw->project, index);
}

static void
add_animation (BlRaw *raw, guint first, guint id, const GArray *frames)
{
  const GArray *durations = bl_tile_timings_get (raw->timings, frames);
  g_autofree BlRawStep *steps = g_new (BlRawStep, durations->len);
  guint base = first + raw->layout.first_id;

  for (guint i = 0; i < durations->len; i++)
    steps[i] = (BlRawStep){ base + g_array_index (frames, BlTileFrame, i % frames->len).tile,
                            g_array_index (durations, guint, i) };
  bl_raw_animations_add (raw->tile_animations, base + id, steps, durations->len);
}

guint
bl_raw_add_tileset (BlRaw *raw, BlTileBank *bank, const BlTileset *tileset)
{
  guint first = bank->first + bank->uses->len;

  g_hash_table_insert (raw->first_tiles, (gpointer) tileset, GUINT_TO_POINTER (first));
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      const BlTile *tile = bl_tileset_get_tile (tileset, id);
      BlPixel *pixels = bl_tile_bank_add (bank) + (gsize) (bank->height - tile->box.height) * bank->width;
      BlPixel marks = tile->flags & BL_FLAG_CLOSE ? BL_PIXEL_MASKED : 0;

      for (int y = 0; y < tile->box.height; y++)
        for (int x = 0; x < tile->box.width; x++)
          {
            BlPixel pixel = bl_image_row (tileset->sheet, tile->box.y + y)[tile->box.x + x];

            pixels[y * bank->width + x] = pixel & BL_PIXEL_TRANSPARENT ? BL_PIXEL_TRANSPARENT : pixel | marks;
          }
      if (tile->frames != NULL && tile->frames->len > 0)
        add_animation (raw, first, id, tile->frames);
    }
  return first;
}

BlImage *
bl_raw_draw_bank (const BlRaw *raw, const BlTileBank *bank, int columns, int width, int least_height)
{
  int rows = ((int) bank->uses->len + columns - 1) / columns;
  BlImage *image = bl_image_new (width, MAX (rows * bank->height, least_height));
  const BlPixel *pixel = (const BlPixel *) bank->pixels->data;

  bl_pixels_fill (image->pixels, (gsize) image->width * image->height,
                  BL_PIXEL_TRANSPARENT | raw->palette.backdrop);
  for (int tile = 0; tile < (int) bank->uses->len; tile++)
    for (int y = 0; y < bank->height; y++)
      {
        BlPixel *row =
            bl_image_row (image, tile / columns * bank->height + y) + (gsize) (tile % columns) * bank->width;

        for (int x = 0; x < bank->width; x++, pixel++)
          if (!(*pixel & BL_PIXEL_TRANSPARENT))
            row[x] = (*pixel & BL_PIXEL_MASKED) | raw->palette.entries[*pixel & BL_PIXEL_INDEX];
      }
  return image;
}

static void
write_bank (BlRaw *raw, const BlTileBank *bank, const char *name)
{
  static const char *const extensions[] = { "raw", "msk", "cls" };
  const BlRawLayout *layout = &raw->layout;
  int width = layout->arrangement == BL_ARRANGE_SHEET ? MAX (layout->sheet_width, bank->width) : bank->width;
  g_autoptr (BlImage) image = bl_raw_draw_bank (raw, bank, width / bank->width, width, 0);
  int height = layout->arrangement == BL_ARRANGE_TILES ? bank->height : image->height;
  BlBitmapFormat format = { layout->pixels, raw->palette.depth };

  bl_constants_add (raw->constants, bank->first + layout->first_id, "%s_FIRST", name);
  bl_constants_add (raw->constants, bank->uses->len, "%s_COUNT", name);
  bl_constants_add (raw->constants, bank->width, "%s_WIDTH", name);
  bl_constants_add (raw->constants, bank->height, "%s_HEIGHT", name);
  bl_constants_add (raw->constants, width / bank->width, "%s_COLUMNS", name);
  bl_constants_add (raw->constants, height, "%s_PICTURE_HEIGHT", name);
  bl_constants_add (raw->constants, bl_bitmap_row_bytes (&format, width), "%s_ROW_BYTES", name);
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
      g_autofree char *name = bl_raw_bank_name (i);

      write_bank (raw, &g_array_index (raw->banks, BlTileBank, i), name);
    }
}

char *
bl_raw_bank_name (guint index)
{
  return index == 0 ? g_strdup ("tiles") : g_strdup_printf ("tiles%u", index + 1);
}
