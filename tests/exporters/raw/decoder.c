/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/exporters/raw/decoder.h"

typedef struct
{
  GBytes *file;
  gsize start;
  int height;
  int depth;
  int row_bytes;
  int row_step; /* more than row_bytes where a mask is interleaved */
} Picture;

static gboolean
has (const BlDecoder *decoder, const char *flag)
{
  return strstr (decoder->flags, flag) != NULL;
}

GBytes *
bl_decoder_file (const BlDecoder *decoder, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *name = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  for (guint i = 0; i < decoder->files->len; i++)
    if (g_str_equal (g_array_index (decoder->files, BlOutputFile, i).name, name))
      return g_array_index (decoder->files, BlOutputFile, i).contents;
  ck_abort_msg ("there is no %s", name);
}

int
bl_decoder_constant (const BlDecoder *decoder, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *name = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *upper = g_strdelimit (g_ascii_strup (name, -1), "-", '_');
  g_autofree char *line = g_strdup_printf ("\nBL_%s equ ", upper);
  GBytes *file = bl_decoder_file (decoder, "assets.i");
  const char *at = g_strstr_len (g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file), line);

  ck_assert_msg (at != NULL, "there is no constant %s", upper);
  return (int) g_ascii_strtoll (at + strlen (line), NULL, 10);
}

static guint8
byte_at (GBytes *file, gsize offset)
{
  if (offset >= g_bytes_get_size (file))
    ck_abort_msg ("a file ends before byte %zu", offset);
  return ((const guint8 *) g_bytes_get_data (file, NULL))[offset];
}

guint32
bl_decoder_number (const BlDecoder *decoder, GBytes *file, gsize offset, int bytes)
{
  gboolean is_big = decoder->is_dos ? has (decoder, "byte-order=big") : !has (decoder, "byte-order=little");
  guint32 value = 0;

  for (int i = 0; i < bytes; i++)
    value = value << 8 | byte_at (file, offset + (is_big ? i : bytes - 1 - i));
  return value;
}

static gsize
cell_index (const BlDecoder *decoder, int column, int row, int columns, int rows)
{
  return has (decoder, "map-order=columns") ? column * rows + row : row * columns + column;
}

guint
bl_decoder_cell (const BlDecoder *decoder, GBytes *file, int column, int row, int columns, int rows)
{
  int bytes = (int) g_bytes_get_size (file) / (columns * rows);

  return bl_decoder_number (decoder, file, bytes * cell_index (decoder, column, row, columns, rows), bytes);
}

guint32
bl_decoder_colour (const BlDecoder *decoder, int entry)
{
  return bl_decoder_colour_in (decoder, "palette.raw", entry);
}

/* `palette` is 0 for the shared one. */
static guint32
colour_in_palette (const BlDecoder *decoder, guint palette, int entry)
{
  char name[32];

  if (palette == 0)
    return bl_decoder_colour (decoder, entry);
  g_snprintf (name, sizeof name, "palette%u.raw", palette);
  return bl_decoder_colour_in (decoder, name, entry);
}

guint32
bl_decoder_colour_in (const BlDecoder *decoder, const char *name, int entry)
{
  GBytes *file = bl_decoder_file (decoder, "%s", name);
  gboolean is_aga = has (decoder, "chipset=aga");
  guint32 colour = 0;

  for (int gun = 0; gun < 3; gun++)
    if (decoder->is_dos)
      colour = colour << 8 | byte_at (file, 3 * entry + gun) << 2 | byte_at (file, 3 * entry + gun) >> 4;
    else if (is_aga)
      colour = colour << 8 | byte_at (file, 4 * entry + 1 + gun);
    else
      colour = colour << 8 | 17 * (byte_at (file, 2 * entry + (gun > 0)) >> (gun == 1 ? 4 : 0) & 15);
  return BL_TEST_OPAQUE | colour;
}

guint32
bl_decoder_list_colour (const BlDecoder *decoder, int entry)
{
  GBytes *list = bl_decoder_file (decoder, "level1.cop");
  gboolean is_aga = has (decoder, "chipset=aga");
  gsize place = (is_aga ? 132 * (entry / 32) : 0) + 4 * (entry % 32);
  guint32 high =
      bl_decoder_number (decoder, list, bl_decoder_constant (decoder, "LEVEL1_COP_COLOURS") + place, 2);
  guint32 low;

  if (!is_aga && entry >= 32)
    high = high >> 1 & 0x777;
  low = is_aga ? bl_decoder_number (decoder, list,
                                    bl_decoder_constant (decoder, "LEVEL1_COP_COLOURS_LOW") + place, 2)
               : high;

  guint32 colour = 0;

  for (int shift = 8; shift >= 0; shift -= 4)
    colour = colour << 8 | (high >> shift & 15) << 4 | (low >> shift & 15);
  return BL_TEST_OPAQUE | colour;
}

static int
count_planes (const BlDecoder *decoder, const Picture *picture)
{
  return !decoder->is_dos ? picture->depth : has (decoder, "pixels=mode-x") ? 4 : 1;
}

static int
read_pixel (const BlDecoder *decoder, const Picture *picture, int x, int y)
{
  int planes = count_planes (decoder, picture);
  int value = 0;

  if (decoder->is_dos)
    return byte_at (picture->file,
                    picture->start + (x % planes * picture->height + y) * picture->row_step + x / planes);
  for (int plane = 0; plane < planes; plane++)
    {
      int row = has (decoder, "pixels=planar") ? plane * picture->height + y : y * planes + plane;

      value |= (byte_at (picture->file, picture->start + row * picture->row_step + x / 8) >> (7 - x % 8) & 1)
               << plane;
    }
  return value;
}

static gboolean
read_mask (const BlDecoder *decoder, const Picture *picture, int x, int y)
{
  int value = read_pixel (decoder, picture, x, y);

  if (value != 0 && value != (decoder->is_dos ? 0xff : (1 << picture->depth) - 1))
    ck_abort_msg ("a mask has the value %d", value);
  return value != 0;
}

static guint
animate (const BlDecoder *decoder, guint tile, guint frame)
{
  GBytes *file = bl_decoder_file (decoder, "tiles.ani");
  guint count = bl_decoder_number (decoder, file, 0, 2);

  for (guint i = 0; i < count; i++)
    {
      guint first = 2 + 6 * count + 4 * bl_decoder_number (decoder, file, 4 + 6 * i, 2);
      guint steps = bl_decoder_number (decoder, file, 6 + 6 * i, 2);

      for (guint step = 0; bl_decoder_number (decoder, file, 2 + 6 * i, 2) == tile; step = (step + 1) % steps)
        {
          guint frames = bl_decoder_number (decoder, file, first + 4 * step + 2, 2);

          if (frame < frames)
            return bl_decoder_number (decoder, file, first + 4 * step, 2);
          frame -= frames;
        }
    }
  return tile;
}

/* `bank` gets the name of the tile's bank. */
static BlTestPicture *
read_tile (const BlDecoder *decoder, int number, const char *mask_extension, char bank[16])
{
  g_strlcpy (bank, "tiles", 16);
  for (int i = 2; number >= bl_decoder_constant (decoder, "%s_FIRST", bank)
                                + bl_decoder_constant (decoder, "%s_COUNT", bank);
       i++)
    g_snprintf (bank, 16, "tiles%d", i);

  int index = number - bl_decoder_constant (decoder, "%s_FIRST", bank);
  int width = bl_decoder_constant (decoder, "%s_WIDTH", bank);
  int height = bl_decoder_constant (decoder, "%s_HEIGHT", bank);
  int columns = bl_decoder_constant (decoder, "%s_COLUMNS", bank);
  int row_bytes = bl_decoder_constant (decoder, "%s_ROW_BYTES", bank);
  Picture pixels = {
    bl_decoder_file (decoder, "%s.raw", bank),
    0,
    bl_decoder_constant (decoder, "%s_PICTURE_HEIGHT", bank),
    bl_decoder_constant (decoder, "DEPTH"),
    row_bytes,
    row_bytes,
  };
  Picture mask = pixels;
  int left = index % columns * width;
  int top = index / columns * height;
  int palette = has (decoder, "palettes=") ? bl_decoder_constant (decoder, "%s_PALETTE", bank) : 0;

  mask.file = bl_decoder_file (decoder, "%s.%s", bank, mask_extension);
  mask.depth = has (decoder, "mask=repeated") ? pixels.depth : 1;
  if (!has (decoder, "arrange=s"))
    {
      pixels.start = (gsize) index * count_planes (decoder, &pixels) * height * row_bytes;
      mask.start = (gsize) index * count_planes (decoder, &mask) * height * row_bytes;
      top = 0;
    }
  if (has (decoder, "mode=authored"))
    {
      GBytes *sizes = bl_decoder_file (decoder, "%s.siz", bank);

      top += height;
      width = (int) bl_decoder_number (decoder, sizes, 4 * (gsize) index, 2);
      height = (int) bl_decoder_number (decoder, sizes, 4 * (gsize) index + 2, 2);
      top -= height;
    }

  BlTestPicture *tile = bl_test_picture_new (width, height);

  for (int i = 0; i < width * height; i++)
    if (read_mask (decoder, &mask, left + i % width, top + i / width))
      tile->pixels[i] = colour_in_palette (decoder, palette,
                                           read_pixel (decoder, &pixels, left + i % width, top + i / width));
  return tile;
}

/* `bottom` is the row below the tile. */
static void
draw_tile (BlTestPicture *level, const BlTestPicture *tile, guint flips, int left, int bottom)
{
  int width = flips & 4 ? tile->height : tile->width;
  int height = flips & 4 ? tile->width : tile->height;

  for (int y = MAX (height - bottom, 0); y < height && bottom - height + y < level->height; y++)
    for (int x = MAX (-left, 0); x < width && left + x < level->width; x++)
      {
        int u = flips & 1 ? width - 1 - x : x;
        int v = flips & 2 ? height - 1 - y : y;
        guint32 pixel = tile->pixels[flips & 4 ? u * tile->width + v : v * tile->width + u];

        if (pixel != 0)
          level->pixels[(bottom - height + y) * level->width + left + x] = pixel;
      }
}

static void
draw_playfield (const BlDecoder *decoder, BlTestPicture *level, const char *name, guint frame, gboolean close)
{
  int columns = bl_decoder_constant (decoder, "%s_MAP_COLUMNS", name);
  int rows = bl_decoder_constant (decoder, "%s_MAP_ROWS", name);
  int side = bl_decoder_constant (decoder, "TILES_WIDTH");
  g_autoptr (GHashTable) tiles =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) bl_test_picture_free);
  char bank[16];

  for (int row = 0; row * side < level->height; row++)
    for (int column = 0; column * side < level->width; column++)
      {
        guint number = bl_decoder_cell (decoder, bl_decoder_file (decoder, "%s.map", name), column % columns,
                                        row % rows, columns, rows);
        BlTestPicture *tile = g_hash_table_lookup (tiles, GUINT_TO_POINTER (number));

        if (tile == NULL)
          g_hash_table_insert (tiles, GUINT_TO_POINTER (number),
                               tile = read_tile (decoder, (int) animate (decoder, number, frame),
                                                 close ? "cls" : "msk", bank));
        draw_tile (level, tile, 0, column * side, (row + 1) * side);
      }
}

static void
draw_layer (const BlDecoder *decoder, BlTestPicture *level, const char *name, guint frame, gboolean close)
{
  int columns = bl_decoder_constant (decoder, "LEVEL%d_COLUMNS", decoder->levels_skipped + 1);
  int rows = bl_decoder_constant (decoder, "LEVEL%d_ROWS", decoder->levels_skipped + 1);
  guint empty = bl_decoder_constant (decoder, "EMPTY");
  GBytes *offsets = bl_decoder_file (decoder, "%s.ofs", name);
  char bank[16];

  for (int i = 0; i < columns * rows; i++)
    {
      int column = i % columns;
      int row = i / columns;
      guint number =
          bl_decoder_cell (decoder, bl_decoder_file (decoder, "%s.map", name), column, row, columns, rows);
      guint flips =
          bl_decoder_cell (decoder, bl_decoder_file (decoder, "%s.flp", name), column, row, columns, rows);
      gsize at = 2 * cell_index (decoder, column, row, columns, rows);

      if (number == empty || (close && !(flips & 8)))
        continue;

      g_autoptr (BlTestPicture) tile =
          read_tile (decoder, (int) animate (decoder, number, frame), "msk", bank);

      draw_tile (
          level, tile, flips,
          column * level->width / columns + (gint8) byte_at (offsets, at)
              + bl_decoder_constant (decoder, "%s_X", name) + bl_decoder_constant (decoder, "%s_X", bank),
          (row + 1) * level->height / rows + (gint8) byte_at (offsets, at + 1)
              + bl_decoder_constant (decoder, "%s_Y", name) + bl_decoder_constant (decoder, "%s_Y", bank));
    }
}

BlTestPicture *
bl_decoder_level (const BlDecoder *decoder, guint frame, gboolean close)
{
  int number = decoder->levels_skipped + 1;
  g_autofree char *own = g_strdup_printf ("level%d", number);
  BlTestPicture *level = bl_test_picture_new (
      bl_decoder_constant (decoder, "%s_COLUMNS", own) * bl_decoder_constant (decoder, "%s_CELL_WIDTH", own),
      bl_decoder_constant (decoder, "%s_ROWS", own) * bl_decoder_constant (decoder, "%s_CELL_HEIGHT", own));
  gboolean is_baked = !has (decoder, "mode=authored");

  for (int i = 1; i <= bl_decoder_constant (decoder, is_baked ? "%s_PLAYFIELDS" : "%s_LAYERS", own); i++)
    {
      g_autofree char *name = g_strdup_printf (is_baked ? "l%d-p%d" : "l%d-%d", number, i);

      if (is_baked)
        draw_playfield (decoder, level,
                        i == bl_decoder_constant (decoder, "%s_MAIN_PLAYFIELD", own) ? own : name, frame,
                        close);
      else if (bl_decoder_constant (decoder, "%s_VISIBLE", name))
        draw_layer (decoder, level, name, frame, close);
    }
  return level;
}

BlTestPicture *
bl_decoder_bob (const BlDecoder *decoder, guint number)
{
  GBytes *table = bl_decoder_file (decoder, "bobs.tab");
  gsize at = 24 * (gsize) number;
  gboolean is_interleaved = has (decoder, "mask=interleaved");
  int row_bytes = (int) bl_decoder_number (decoder, table, at + 16, 2);
  Picture pixels = {
    bl_decoder_file (decoder, "bobs.raw"),
    bl_decoder_number (decoder, table, at, 4),
    (int) bl_decoder_number (decoder, table, at + 10, 2),
    (int) bl_decoder_number (decoder, table, at + 18, 2),
    row_bytes,
    is_interleaved ? 2 * row_bytes : row_bytes,
  };
  Picture mask = pixels;
  BlTestPicture *bob =
      bl_test_picture_new ((int) bl_decoder_number (decoder, table, at + 8, 2), pixels.height);

  mask.start = bl_decoder_number (decoder, table, at + 4, 4);
  if (!is_interleaved)
    mask.file = bl_decoder_file (decoder, "bobs.msk");
  if (!is_interleaved && !has (decoder, "mask=repeated"))
    mask.depth = 1;
  if (!decoder->is_dos)
    ck_assert_int_eq (row_bytes, (bob->width + 15) / 16 * 2 + (has (decoder, "bob-padding=word") ? 2 : 0));
  for (int i = 0; i < bob->width * bob->height; i++)
    if (read_mask (decoder, &mask, i % bob->width, i / bob->width))
      bob->pixels[i] = colour_in_palette (decoder, bl_decoder_number (decoder, table, at + 22, 2),
                                          read_pixel (decoder, &pixels, i % bob->width, i / bob->width));
  return bob;
}

BlDecodedEffect
bl_decoder_effect (const BlDecoder *decoder, guint number)
{
  GBytes *table = bl_decoder_file (decoder, "effects.tab");
  GBytes *bytes = bl_decoder_file (decoder, "effects.raw");
  gboolean is_unsigned =
      decoder->is_dos ? !has (decoder, "effects=signed") : has (decoder, "effects=unsigned");
  gsize record = 16 * (gsize) number;
  guint start = bl_decoder_number (decoder, table, record, 4);
  guint length = bl_decoder_number (decoder, table, record + 4, 4);
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = start; i < start + length; i++)
    {
      int byte = (int) bl_decoder_number (decoder, bytes, i, 1);
      int sample = is_unsigned ? byte - 128 : byte - (byte > 127) * 256;

      g_array_append_val (samples, sample);
    }
  return (BlDecodedEffect){ samples, bl_decoder_number (decoder, table, record + 8, 2),
                            bl_decoder_number (decoder, table, record + 10, 2),
                            bl_decoder_number (decoder, table, record + 12, 2) };
}
