/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/sprite-backdrop/pack-sprite-backdrop.h"

#include "core/engine/pack/pack-sprite-backdrop.h"

#define CHANNEL_DEPTH 2
#define SPRITE_COLOUR_BITS 0x0f

/* A pause of fewer lines saves less of the bus than it takes the processor to write. */
#define LEAST_BLANK_ROWS 4

/* Returns the picture as the sprites' values, in whole columns and with a blank row at the end. */
static BlImage *
draw_picture (const BlSpriteBackdropPlan *backdrop, const BlColourPlan *colour_plan)
{
  const BlRepeatingPicture *picture = &backdrop->picture;
  const guint8 *registers = colour_plan->banks[0].map.registers;
  BlImage *image = bl_image_new (bl_sprite_layout_columns (&backdrop->layout) * backdrop->layout.column_width,
                                 picture->end_row - picture->first_row + 1);

  bl_pixels_fill (image->pixels, (gsize) image->width * image->height, 0);
  for (int y = 0; y < image->height - 1; y++)
    for (int x = 0; x < backdrop->layout.width; x++)
      {
        int colour = bl_pixel_source_colour (
            bl_repeating_picture_get (picture, colour_plan->flats[0], x, picture->first_row + y));

        if (colour != BL_BACKDROP || colour_plan->tiles_hold_backdrop)
          bl_image_row (image, y)[x] = registers[colour] & SPRITE_COLOUR_BITS;
      }
  return image;
}

static void
add_image (BlPackBuilder *builder, BlPackBackdrop *record, const BlImage *image)
{
  int width = record->column_width;
  g_autofree BlPixel *pixels = g_new (BlPixel, (gsize) width * image->height);

  record->image = bl_pack_builder_align_graphics (builder);
  record->channel_bytes = image->height * CHANNEL_DEPTH * width / 8;
  for (int channel = 0; channel < record->columns * record->column_channels; channel++)
    {
      int left = channel / record->column_channels * width;
      int shift = channel % record->column_channels * CHANNEL_DEPTH;

      for (int i = 0; i < width * image->height; i++)
        pixels[i] = bl_image_row (image, i / width)[left + i % width] >> shift;
      bl_bitmap_append (builder->graphics,
                        &(BlBitmapFormat){ BL_PIXELS_INTERLEAVED, CHANNEL_DEPTH, BL_BITMAP_PIXELS }, pixels,
                        width, image->height);
    }
}

static gboolean
is_blank (const BlImage *image, int y)
{
  for (int x = 0; x < image->width; x++)
    if (bl_image_row (image, y)[x] != 0)
      return FALSE;
  return TRUE;
}

static void
add_strips (BlPackBuilder *builder, BlPackBackdrop *record, const BlImage *image)
{
  g_autoptr (GArray) strips = g_array_new (FALSE, FALSE, sizeof (BlPackBackdropStrip));

  for (int y = 0; y < image->height; y++)
    {
      BlPackBackdropStrip *last =
          strips->len == 0 ? NULL : &g_array_index (strips, BlPackBackdropStrip, strips->len - 1);

      if (is_blank (image, y))
        continue;
      if (last != NULL && y - last->end < LEAST_BLANK_ROWS)
        last->end = (gint16) (y + 1);
      else
        g_array_append_vals (strips, &(BlPackBackdropStrip){ (gint16) y, (gint16) (y + 1) }, 1);
    }
  record->strip_count = strips->len;
  g_array_append_vals (strips, &(BlPackBackdropStrip){ G_MAXINT16, G_MAXINT16 }, 1);
  record->strips =
      bl_pack_builder_add_records (builder, strips->data, strips->len, sizeof (BlPackBackdropStrip), 0);
}

static void
add_routines (BlPackBuilder *builder, BlPackBackdrop *record, const BlSpriteLayout *layout)
{
  g_autoptr (BlByteStore) routines = bl_byte_store_new ();
  g_autofree guint16 *phases = g_new (guint16, layout->width / 2);

  for (int i = 0; i < layout->width / 2; i++)
    {
      g_autoptr (GArray) words = bl_line_routine_new (layout, 2 * i);

      phases[i] = bl_byte_store_add (routines, words->data, words->len * sizeof (guint16));
      record->routine_words = MAX (record->routine_words, words->len);
    }
  record->phases = bl_pack_builder_add_words (builder, phases, layout->width / 2);
  record->routine_count = bl_byte_store_count (routines);
  record->routines =
      bl_pack_builder_add_grid (builder, (gsize) record->routine_count * record->routine_words);
  for (guint i = 0; i < record->routine_count; i++)
    {
      gsize size;
      gconstpointer words = bl_byte_store_get (routines, i, &size);

      memcpy (bl_pack_builder_grid (builder, record->routines) + (gsize) i * record->routine_words, words,
              size);
    }
}

void
bl_pack_add_sprite_backdrop (BlPackBuilder *builder, BlPackHeader *header,
                             const BlSpriteBackdropPlan *backdrop, const BlColourPlan *colour_plan)
{
  g_autoptr (BlImage) image = draw_picture (backdrop, colour_plan);
  BlPackBackdrop record = {
    .first_row = backdrop->picture.first_row,
    .width = backdrop->layout.width,
    .repeat_height = backdrop->picture.repeat_height,
    .columns = bl_sprite_layout_columns (&backdrop->layout),
    .column_channels = backdrop->layout.column_channels,
    .column_width = backdrop->layout.column_width,
    .first_colour = colour_plan->plan->sprite_backdrop.first_colour,
  };

  add_image (builder, &record, image);
  add_strips (builder, &record, image);
  add_routines (builder, &record, &backdrop->layout);
  header->sprite_backdrop =
      bl_pack_builder_add_records (builder, &record, 1, sizeof record, offsetof (BlPackBackdrop, width));
}
