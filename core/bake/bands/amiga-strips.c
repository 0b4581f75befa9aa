/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/bands/amiga-strips.h"

#include "core/bake/bands/band-lines.h"
#include "core/engine/amiga/line-scroll.h"

/* A strip takes two raster lines of each frame, so it must save this many bytes to be worth it. */
#define STRIP_PRICE 1024

/* Strips are chosen among this many lines at a time. */
#define BATCH_LINES 512

/* A line that the copper scrolls has a wait, a delay and a modulo, or two without dual playfield. */
#define LINE_INSTRUCTIONS 3

typedef struct
{
  BlTileSlices *slices;
  const BlFlatPlayfield *flat;
  BlAmigaScreen screen;
  int fetch_pixels;
  int depth;
  GArray *strips;
  GByteArray *planes[BL_AGA_MAX_DEPTH];
  BlByteStore *known_rows; /* those of the still strips */
  GArray *known_offsets;   /* guint: where each of them is in a bitplane */
  GArray *animated_tiles;  /* BlPackStripTile */
} Cutter;

/* The best way to cut the lines above one, by its last strip. */
typedef struct
{
  gint64 bytes;
  int height;
  int period;
  gboolean are_equal; /* its lines */
} Cut;

static int
find_reach (const Cutter *cutter, const BlBandLines *lines)
{
  return bl_band_lines_reach (lines, cutter->flat->playfield, cutter->flat->plan->camera_max_x);
}

static int
measure_row (const Cutter *cutter, const BlBandLines *lines, int period)
{
  int last = MIN (find_reach (cutter, lines), period) - 1 + bl_line_scroll_bias (&cutter->screen);

  return (last - last % cutter->fetch_pixels) / 8 + 2 * cutter->screen.words;
}

/* Returns the lines as their values in the bitmap, with animations at their start. */
static BlImage *
draw_lines (const Cutter *cutter, const BlBandLines *lines)
{
  const BlFlatPlayfield *flat = cutter->flat;
  const BlPackedPlayfield *packed = cutter->slices->packed;
  BlImage *image = bl_image_new (flat->columns * BL_TILE_SIZE, lines->height);

  for (int y = 0; y < image->height; y++)
    {
      BlPixel *row = bl_image_row (image, y);

      for (int column = 0; column < flat->columns; column++)
        {
          guint count;
          const guint16 *tiles = bl_baked_tiles_get_tiles (
              &flat->baked, bl_flat_playfield_word_at (flat, column, lines->top + y), &count);

          bl_colour_plan_apply (packed->colour_plan, packed->index, TRUE,
                                bl_flat_playfield_tile_line (flat, tiles[0], lines->top + y), BL_TILE_SIZE,
                                row + (gsize) column * BL_TILE_SIZE);
        }
      for (int x = 0; x < image->width; x++)
        row[x] &= BL_PIXEL_INDEX;
    }
  return image;
}

/* Returns the shortest part of the playfield's period after which `count` items repeat. Each is `pixels`
 * wide. */
static int
find_true_period (const Cutter *cutter, const guint16 *items, int count, int pixels)
{
  int period = cutter->flat->playfield->repeat_width;

  for (int shift = 1; shift * pixels < period; shift++)
    if (period % (shift * pixels) == 0
        && (shift >= count || memcmp (items, items + shift, (count - shift) * sizeof *items) == 0))
      return shift * pixels;
  return period;
}

static int
find_shown_width (const Cutter *cutter, const BlBandLines *lines)
{
  return find_reach (cutter, lines) - 1 + cutter->screen.width;
}

/* Returns `count` lines of the image as rows of `pitch` bytes, bitplane by bitplane. */
static GByteArray *
encode_rows (const Cutter *cutter, const BlImage *image, int top, int count, int pitch)
{
  int width = pitch * 8;
  g_autofree BlPixel *pixels = g_new0 (BlPixel, (gsize) width * count);
  GByteArray *bytes = g_byte_array_new ();

  for (int y = 0; y < count; y++)
    memcpy (pixels + (gsize) y * width + cutter->fetch_pixels, bl_image_row (image, top + y),
            MIN (width - cutter->fetch_pixels, image->width) * sizeof *pixels);
  bl_bitmap_append (bytes, &(BlBitmapFormat){ BL_PIXELS_PLANAR, cutter->depth, BL_BITMAP_PIXELS }, pixels,
                    width, count);
  return bytes;
}

/* Returns their offset in a bitplane. */
static guint
append_rows (Cutter *cutter, const GByteArray *rows)
{
  guint offset = cutter->planes[0]->len;
  guint bytes = rows->len / cutter->depth;

  for (int i = 0; i < cutter->depth; i++)
    g_byte_array_append (cutter->planes[i], rows->data + (gsize) i * bytes, bytes);
  return offset;
}

static guint
share_rows (Cutter *cutter, const GByteArray *rows)
{
  guint number = bl_byte_store_add (cutter->known_rows, rows->data, rows->len);

  if (number == cutter->known_offsets->len)
    g_array_append_vals (cutter->known_offsets, &(guint){ append_rows (cutter, rows) }, 1);
  return g_array_index (cutter->known_offsets, guint, number);
}

/* One blank stretch may run through several bands. */
static void
append_strip (Cutter *cutter, BlPackStrip strip)
{
  BlPackStrip *last =
      cutter->strips->len == 0 ? NULL : &g_array_index (cutter->strips, BlPackStrip, cutter->strips->len - 1);

  if (last != NULL && last->period == 1 && strip.period == 1 && last->pitch == 0 && strip.pitch == 0
      && last->rows == strip.rows && last->height + strip.height <= BL_MAX_STRIP_HEIGHT)
    last->height += strip.height;
  else
    g_array_append_val (cutter->strips, strip);
}

/* Returns a Cut for each number of lines. Short periods and equal lines save bytes, and strips cost time. */
static Cut *
choose_cuts (const Cutter *cutter, const BlBandLines *lines, const BlImage *image)
{
  Cut *cuts = g_new0 (Cut, lines->height + 1);
  g_autofree int *periods = g_new (int, lines->height);
  int first_equal = 0;

  for (int y = 0; y < lines->height; y++)
    {
      BlBandLines line = bl_band_lines_cut (lines, lines->top + y, 1);
      int period = 1;

      periods[y] = find_true_period (cutter, bl_image_row (image, y), find_shown_width (cutter, &line), 1);
      if (memcmp (bl_image_row (image, y), bl_image_row (image, first_equal), image->width * sizeof (BlPixel))
          != 0)
        first_equal = y;
      cuts[y + 1].bytes = G_MAXINT64;
      for (int top = y; top >= 0; top--)
        {
          BlBandLines strip = bl_band_lines_cut (lines, lines->top + top, y + 1 - top);
          gboolean are_equal = top >= first_equal;

          period *= periods[top] / (int) bl_greatest_common_divisor (period, periods[top]);

          gint64 bytes = cuts[top].bytes + STRIP_PRICE
                         + (gint64) measure_row (cutter, &strip, period) * cutter->depth
                               * (are_equal ? 1 : strip.height);

          if (bytes <= cuts[y + 1].bytes)
            cuts[y + 1] = (Cut){ bytes, strip.height, period, are_equal };
        }
    }
  return cuts;
}

static void
add_still_lines (Cutter *cutter, const BlBandLines *lines)
{
  g_autoptr (BlImage) image = draw_lines (cutter, lines);
  g_autofree Cut *cuts = choose_cuts (cutter, lines, image);
  g_autofree Cut *from_top = g_new0 (Cut, lines->height);

  for (int end = lines->height; end > 0; end -= cuts[end].height)
    from_top[end - cuts[end].height] = cuts[end];
  for (int top = 0; top < lines->height; top += from_top[top].height)
    {
      const Cut *cut = &from_top[top];
      BlBandLines part = bl_band_lines_cut (lines, lines->top + top, cut->height);
      BlPackStrip strip = bl_band_lines_to_strip (&part, cut->period);
      int pitch = measure_row (cutter, &part, cut->period);
      g_autoptr (GByteArray) rows = encode_rows (cutter, image, top, cut->are_equal ? 1 : cut->height, pitch);

      strip.pitch = cut->are_equal ? 0 : pitch;
      strip.rows = share_rows (cutter, rows);
      append_strip (cutter, strip);
    }
}

static int
count_columns (int pixels)
{
  return (pixels + BL_TILE_SIZE - 1) / BL_TILE_SIZE;
}

static void
add_animated_lines (Cutter *cutter, const BlBandLines *lines)
{
  const BlFlatPlayfield *flat = cutter->flat;
  int period = find_true_period (cutter, bl_flat_playfield_word_at (flat, 0, lines->top),
                                 count_columns (find_shown_width (cutter, lines)), BL_TILE_SIZE);
  int columns = count_columns (MIN (find_reach (cutter, lines), period) - 1 + cutter->screen.width);
  BlPackStrip strip = bl_band_lines_to_strip (lines, period);

  strip.pitch = measure_row (cutter, lines, period);

  g_autoptr (BlImage) image = draw_lines (cutter, lines);
  g_autoptr (GByteArray) rows = encode_rows (cutter, image, 0, lines->height, strip.pitch);

  strip.rows = append_rows (cutter, rows);
  strip.twin = append_rows (cutter, rows) - strip.rows;
  g_array_append_val (cutter->strips, strip);
  for (int column = 0; column < columns; column++)
    if (bl_tile_slice_is_animated (flat, column, lines->top, lines->height))
      {
        BlPackStripTile tile = { .word =
                                     bl_tile_slices_add (cutter->slices, column, lines->top, lines->height),
                                 .pitch = strip.pitch,
                                 .height = strip.height,
                                 .twin = strip.twin };

        bl_pack_set_pair (tile.offset, strip.rows + (cutter->fetch_pixels + column * BL_TILE_SIZE) / 8);
        g_array_append_val (cutter->animated_tiles, tile);
      }
}

/* Returns those of the lines that are in the same row of the map as `top`, and from there on. */
static BlBandLines
find_slice (const BlBandLines *lines, int top)
{
  return bl_band_lines_cut (lines, top,
                            MIN (BL_TILE_SIZE - top % BL_TILE_SIZE, lines->top + lines->height - top));
}

static gboolean
is_animated (const Cutter *cutter, const BlBandLines *slice)
{
  for (int column = 0; column < count_columns (find_shown_width (cutter, slice)); column++)
    if (bl_tile_slice_is_animated (cutter->flat, column, slice->top, slice->height))
      return TRUE;
  return FALSE;
}

/* Adds the first slice of the lines if it is animated, or else all above one that is. Returns their number.
 */
static int
add_lines (Cutter *cutter, const BlBandLines *lines)
{
  BlBandLines still = bl_band_lines_cut (lines, lines->top, 0);
  BlBandLines slice = find_slice (lines, lines->top);

  for (; slice.height > 0 && !is_animated (cutter, &slice);
       slice = find_slice (lines, slice.top + slice.height))
    still.height += slice.height;
  if (still.height == 0)
    {
      add_animated_lines (cutter, &slice);
      return slice.height;
    }
  add_still_lines (cutter, &still);
  return still.height;
}

/* Counts for the screen that has the most. Its first line may be any, and so needs instructions of its own.
 */
static int
count_instructions (const Cutter *cutter, const BlPackHeader *header, int height)
{
  int each = LINE_INSTRUCTIONS + (header->display != BL_DISPLAY_DUAL_PLAYFIELD);
  int high_words = cutter->planes[0]->len > G_MAXINT16 ? cutter->depth : 0;
  g_autofree int *counts = g_new0 (int, height);
  int sum = 0;
  int most = 0;

  for (guint i = 0, top = 0; i < cutter->strips->len; i++)
    {
      const BlPackStrip *strip = &g_array_index (cutter->strips, BlPackStrip, i);

      for (int y = 0; y < strip->height; y++)
        counts[top + y] = strip->factor_step != 0 || y == 0 || y == strip->height - 1 ? each : 0;
      counts[top] += high_words;
      top += strip->height;
    }
  for (int y = 0; y < height + header->view_height; y++)
    {
      sum += counts[y % height] - (y >= header->view_height ? counts[(y - header->view_height) % height] : 0);
      most = MAX (most, sum);
    }
  return most + each;
}

gboolean
bl_amiga_strips_cut (BlTileSlices *slices, const BlPackHeader *header, gsize most_bytes,
                     BlPackBuilder *builder, GArray *strips, BlPackLineScroll *layout)
{
  const BlFlatPlayfield *flat = slices->packed->flat;
  g_autoptr (BlByteStore) known_rows = bl_byte_store_new ();
  g_autoptr (GArray) known_offsets = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) animated_tiles = g_array_new (FALSE, FALSE, sizeof (BlPackStripTile));
  Cutter cutter = { .slices = slices,
                    .flat = flat,
                    .fetch_pixels = header->fetch_words * BL_TILE_SIZE,
                    .depth = slices->packed->record.depth,
                    .strips = strips,
                    .known_rows = known_rows,
                    .known_offsets = known_offsets,
                    .animated_tiles = animated_tiles };
  int height = (int) layout->height;
  gboolean fits = TRUE;

  bl_amiga_screen_start (&cutter.screen, header);
  for (int i = 0; i < cutter.depth; i++)
    cutter.planes[i] = g_byte_array_new ();
  for (int top = 0; top < height && fits;)
    {
      BlBandLines lines = bl_band_lines_find (flat->playfield, top, MIN (top + BATCH_LINES, height));

      top += add_lines (&cutter, &lines);
      fits = (gsize) cutter.planes[0]->len * cutter.depth <= most_bytes && animated_tiles->len <= G_MAXUINT16;
    }
  layout->bitmap = bl_pack_builder_align_graphics (builder);
  layout->plane_bytes = cutter.planes[0]->len;
  layout->most_instructions = count_instructions (&cutter, header, height);
  layout->animated_tile_count = animated_tiles->len;
  layout->animated_tiles = bl_pack_builder_add_grid_records (builder, animated_tiles->data,
                                                             animated_tiles->len * sizeof (BlPackStripTile));
  for (int i = 0; i < cutter.depth; i++)
    {
      g_byte_array_append (builder->graphics, cutter.planes[i]->data, cutter.planes[i]->len);
      g_byte_array_unref (cutter.planes[i]);
    }
  return fits;
}
