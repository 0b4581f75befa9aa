/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Parses the chunks of an Aseprite file. */
#include "core/formats/pictures/aseprite-file.h"

#include "core/formats/pictures/cursor.h"
#include "core/formats/pictures/decoding.h"

#include <glib/gi18n.h>
#include <zlib.h>

#define HEADER_SIZE 128
#define FILE_MAGIC 0xa5e0
#define FRAME_MAGIC 0xf1fa
#define CHUNK_HEADER_SIZE 6
#define MAX_LAYERS 1024

#define HAS_LAYER_OPACITY 1
#define HAS_GROUP_OPACITY 2
#define LAYER_VISIBLE 1
#define LAYER_BACKGROUND 8
#define LAYER_REFERENCE 64
#define ENTRY_HAS_NAME 1
#define TILESET_IS_LINKED 1
#define TILESET_HAS_PIXELS 2
#define TAG_REVERSED 1
#define TAG_BOUNCES 2

enum
{
  CHUNK_OLD_PALETTE = 0x0004,
  CHUNK_VGA_PALETTE = 0x0011,
  CHUNK_LAYER = 0x2004,
  CHUNK_CEL = 0x2005,
  CHUNK_TAGS = 0x2018,
  CHUNK_PALETTE = 0x2019,
  CHUNK_SLICE = 0x2022,
  CHUNK_TILESET = 0x2023,
};

enum
{
  LAYER_IMAGE,
  LAYER_GROUP,
  LAYER_TILEMAP,
};

enum
{
  CEL_RAW,
  CEL_LINKED,
  CEL_COMPRESSED,
  CEL_TILEMAP,
};

typedef struct
{
  BlAseFile *file;
  guint32 flags;
  guint frame_count;
  gboolean has_new_palette;
  guint depth;               /* how many entries of `parents` are set */
  guint parents[MAX_LAYERS]; /* the last layer at each depth of nesting */
} Parser;

static gboolean
fail_damaged (GError **error)
{
  return bl_fail (error, BL_ERROR_DAMAGED, _ ("the Aseprite file is damaged"));
}

static char *
read_string (BlCursor *chunk)
{
  guint length = bl_cursor_le (chunk, 2);
  BlCursor text = bl_cursor_take (chunk, length);

  return g_utf8_make_valid ((const char *) text.next, (gssize) text.left);
}

static GBytes *
read_pixels (BlCursor *chunk, guint64 size, gboolean is_compressed, GError **error)
{
  if (!bl_picture_check_data (size, chunk->left, is_compressed ? BL_BEST_DEFLATE_RATIO : 1, error))
    return NULL;
  if (!is_compressed)
    return g_bytes_new (chunk->next, size);

  g_autofree guint8 *pixels = g_malloc (size + 1);
  uLongf length = size;

  if (uncompress (pixels, &length, chunk->next, chunk->left) == Z_OK && length == size)
    return g_bytes_new_take (g_steal_pointer (&pixels), size);
  bl_fail (error, BL_ERROR_DAMAGED, _ ("the compressed pixels are damaged, or not of their declared size"));
  return NULL;
}

static void
set_entry (BlAseFile *file, guint64 index, BlColour colour, guint8 alpha)
{
  if (index >= BL_MAX_COLOURS)
    return;
  if (file->frames->len > 1 && index < (guint) file->palette.count)
    {
      file->palette_changes |= file->palette.colours[index] != colour;
      return;
    }
  file->palette.colours[index] = colour;
  file->palette.count = MAX (file->palette.count, (int) index + 1);
  file->palette_size = MAX (file->palette_size, index + 1);
  file->alphas[index] = alpha;
}

static void
read_old_palette (BlAseFile *file, BlCursor *chunk, gboolean is_six_bit)
{
  guint index = 0;

  for (guint packets = bl_cursor_le (chunk, 2); packets > 0 && !chunk->ran_out; packets--)
    {
      index += bl_cursor_byte (chunk);

      guint count = bl_cursor_byte (chunk);

      for (count = count == 0 ? BL_MAX_COLOURS : count; count > 0; count--)
        {
          BlColour colour = bl_cursor_be (chunk, 3);

          set_entry (file, index++, is_six_bit ? (colour & 0x3f3f3f) << 2 | (colour >> 4 & 0x030303) : colour,
                     BL_OPAQUE);
        }
    }
}

static void
read_palette (BlAseFile *file, BlCursor *chunk)
{
  guint32 size = bl_cursor_le (chunk, 4);
  guint64 index = bl_cursor_le (chunk, 4);
  guint32 last = bl_cursor_le (chunk, 4);

  file->palette_size = file->frames->len > 1 ? MAX (file->palette_size, size) : size;
  for (bl_cursor_skip (chunk, 8); index <= last && !chunk->ran_out; index++)
    {
      guint flags = bl_cursor_le (chunk, 2);
      BlColour colour = bl_cursor_be (chunk, 3);

      set_entry (file, index, colour, bl_cursor_byte (chunk));
      if (flags & ENTRY_HAS_NAME)
        bl_cursor_skip (chunk, bl_cursor_le (chunk, 2));
    }
}

static gboolean
read_layer (Parser *parser, BlCursor *chunk, GError **error)
{
  GArray *layers = parser->file->layers;
  guint flags = bl_cursor_le (chunk, 2);
  guint type = bl_cursor_le (chunk, 2);
  guint depth = bl_cursor_le (chunk, 2);

  if (layers->len == MAX_LAYERS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("the picture has more than %d layers"), MAX_LAYERS);
  if (depth > parser->depth)
    return fail_damaged (error);
  bl_cursor_skip (chunk, 4); /* a size that nothing uses */

  gboolean has_opacity = (parser->flags & (type == LAYER_GROUP ? HAS_GROUP_OPACITY : HAS_LAYER_OPACITY)) != 0;
  BlAseLayer layer = { .is_shown = (flags & (LAYER_VISIBLE | LAYER_REFERENCE)) == LAYER_VISIBLE,
                       .is_background = (flags & LAYER_BACKGROUND) != 0,
                       .is_tilemap = type == LAYER_TILEMAP,
                       .group = BL_ASE_NO_GROUP,
                       .place = (int) layers->len };
  guint mode = bl_cursor_le (chunk, 2);

  layer.mode = mode > BL_BLEND_DIVIDE || layer.is_background ? BL_BLEND_NORMAL : mode;
  layer.opacity = bl_cursor_byte (chunk);
  if (!has_opacity || layer.is_background)
    layer.opacity = BL_OPAQUE;
  bl_cursor_skip (chunk, 3);
  layer.name = read_string (chunk);
  layer.tileset_id = layer.is_tilemap ? bl_cursor_le (chunk, 4) : 0;
  if (depth > 0)
    layer.is_shown &= g_array_index (layers, BlAseLayer, parser->parents[depth - 1]).is_shown;
  if (parser->flags & HAS_GROUP_OPACITY)
    {
      layer.group = depth > 0 ? (int) parser->parents[depth - 1] : BL_ASE_NO_GROUP;
      layer.place =
          depth < parser->depth ? g_array_index (layers, BlAseLayer, parser->parents[depth]).place + 1 : 0;
    }
  parser->parents[depth] = layers->len;
  parser->depth = depth + 1;
  g_array_append_val (layers, layer);
  return TRUE;
}

static const BlAseCel *
find_cel (const BlAseFile *file, guint frame, guint layer)
{
  const GArray *cels =
      frame < file->frames->len ? g_array_index (file->frames, BlAseFrame, frame).cels : NULL;

  for (guint i = 0; cels != NULL && i < cels->len; i++)
    if (g_array_index (cels, BlAseCel, i).layer == layer)
      return &g_array_index (cels, BlAseCel, i);
  return NULL;
}

static gboolean
read_cel_data (const BlAseFile *file, BlCursor *chunk, guint type, BlAseCel *cel, GError **error)
{
  if (type == CEL_LINKED)
    {
      const BlAseCel *original = find_cel (file, bl_cursor_le (chunk, 2), cel->layer);
      BlAseCel own = *cel;

      if (original == NULL)
        return fail_damaged (error);
      *cel = *original;
      cel->box.x = own.box.x;
      cel->box.y = own.box.y;
      cel->opacity = own.opacity;
      cel->z_index = own.z_index;
      g_bytes_ref (cel->data);
      return TRUE;
    }
  cel->box.width = (int) bl_cursor_le (chunk, 2);
  cel->box.height = (int) bl_cursor_le (chunk, 2);
  cel->is_tilemap = type == CEL_TILEMAP;
  if (type > CEL_TILEMAP || (cel->is_tilemap && bl_cursor_le (chunk, 2) != 32))
    return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("the Aseprite file has a kind of cel that is not known"));
  if (cel->is_tilemap)
    {
      cel->id_mask = bl_cursor_le (chunk, 4);
      cel->x_flip_mask = bl_cursor_le (chunk, 4);
      cel->y_flip_mask = bl_cursor_le (chunk, 4);
      cel->diagonal_flip_mask = bl_cursor_le (chunk, 4);
      bl_cursor_skip (chunk, 10);
    }
  if (!bl_picture_check_size (MAX (cel->box.width, 1), MAX (cel->box.height, 1), error))
    return FALSE;

  guint64 size = (guint64) cel->box.width * cel->box.height * (cel->is_tilemap ? 4 : file->mode);

  cel->data = size == 0 ? g_bytes_new (NULL, 0) : read_pixels (chunk, size, type != CEL_RAW, error);
  return cel->data != NULL;
}

static gboolean
read_cel (BlAseFile *file, BlCursor *chunk, GError **error)
{
  guint frame = file->frames->len - 1;
  BlAseCel cel = { .layer = bl_cursor_le (chunk, 2) };

  if (cel.layer >= file->layers->len || find_cel (file, frame, cel.layer) != NULL)
    return fail_damaged (error);
  if (!g_array_index (file->layers, BlAseLayer, cel.layer).is_shown)
    return TRUE;
  cel.box.x = (gint16) bl_cursor_le (chunk, 2);
  cel.box.y = (gint16) bl_cursor_le (chunk, 2);
  cel.opacity = bl_cursor_byte (chunk);

  guint type = bl_cursor_le (chunk, 2);

  cel.z_index = (gint16) bl_cursor_le (chunk, 2);
  bl_cursor_skip (chunk, 5);
  if (!read_cel_data (file, chunk, type, &cel, error))
    return FALSE;
  g_array_append_val (g_array_index (file->frames, BlAseFrame, frame).cels, cel);
  return TRUE;
}

static void
read_tags (Parser *parser, BlCursor *chunk)
{
  guint count = bl_cursor_le (chunk, 2);

  for (bl_cursor_skip (chunk, 8); count > 0 && !chunk->ran_out; count--)
    {
      BlAseTag tag = { .first = bl_cursor_le (chunk, 2) };
      guint last = bl_cursor_le (chunk, 2);
      guint direction = bl_cursor_byte (chunk);

      tag.last = MIN (last, parser->frame_count - 1);
      tag.is_reversed = (direction & TAG_REVERSED) != 0;
      tag.bounces = (direction & TAG_BOUNCES) != 0;
      tag.repeat = bl_cursor_le (chunk, 2);
      bl_cursor_skip (chunk, 10); /* its colour */
      tag.name = read_string (chunk);
      if (tag.first <= tag.last)
        g_array_append_val (parser->file->tags, tag);
      else
        g_free (tag.name);
    }
}

static gboolean
read_tileset (BlAseFile *file, BlCursor *chunk, GError **error)
{
  BlAseTileset tileset = { .id = bl_cursor_le (chunk, 4) };
  guint32 flags = bl_cursor_le (chunk, 4);

  tileset.count = bl_cursor_le (chunk, 4);
  tileset.width = (int) bl_cursor_le (chunk, 2);
  tileset.height = (int) bl_cursor_le (chunk, 2);
  bl_cursor_skip (chunk, 16);
  bl_cursor_skip (chunk, bl_cursor_le (chunk, 2)); /* its name */
  bl_cursor_skip (chunk, flags & TILESET_IS_LINKED ? 8 : 0);
  if (!(flags & TILESET_HAS_PIXELS) || tileset.count == 0)
    return TRUE;
  bl_cursor_skip (chunk, 4); /* the pixels' compressed size */
  if (tileset.count > BL_MAX_TILES || file->tilesets->len == BL_MAX_TILESETS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("the limit is %d tilesets of %d tiles"), BL_MAX_TILESETS,
                    BL_MAX_TILES);
  if (!bl_picture_check_size (tileset.width, tileset.height, error))
    return FALSE;
  tileset.pixels =
      read_pixels (chunk, (guint64) tileset.width * tileset.height * tileset.count * file->mode, TRUE, error);
  if (tileset.pixels != NULL)
    g_array_append_val (file->tilesets, tileset);
  return tileset.pixels != NULL;
}

static gboolean
read_chunk (Parser *parser, guint type, BlCursor *chunk, GError **error)
{
  switch (type)
    {
    case CHUNK_OLD_PALETTE:
    case CHUNK_VGA_PALETTE:
      if (!parser->has_new_palette)
        read_old_palette (parser->file, chunk, type == CHUNK_VGA_PALETTE);
      return TRUE;
    case CHUNK_PALETTE:
      parser->has_new_palette = TRUE;
      read_palette (parser->file, chunk);
      return TRUE;
    case CHUNK_TAGS:
      read_tags (parser, chunk);
      return TRUE;
    case CHUNK_SLICE:
      parser->file->has_slices = TRUE;
      return TRUE;
    case CHUNK_LAYER:
      return read_layer (parser, chunk, error);
    case CHUNK_CEL:
      return read_cel (parser->file, chunk, error);
    case CHUNK_TILESET:
      return read_tileset (parser->file, chunk, error);
    default:
      return TRUE;
    }
}

static void
clear_cel (gpointer cel)
{
  g_bytes_unref (((BlAseCel *) cel)->data);
}

static void
clear_frame (gpointer frame)
{
  g_array_unref (((BlAseFrame *) frame)->cels);
}

static void
clear_tileset (gpointer tileset)
{
  g_bytes_unref (((BlAseTileset *) tileset)->pixels);
}

/* Clears any of the structures that start with their name. */
static void
clear_name (gpointer named)
{
  g_free (*(char **) named);
}

static GArray *
new_array (guint element_size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, FALSE, element_size);

  g_array_set_clear_func (array, clear);
  return array;
}

static gboolean
read_frame (Parser *parser, BlCursor *rest, guint usual_milliseconds, GError **error)
{
  guint32 size = bl_cursor_le (rest, 4);
  BlCursor data = bl_cursor_take (rest, MAX (size, 4) - 4);

  if (rest->ran_out)
    return bl_picture_fail_truncated (error);
  if (bl_cursor_le (&data, 2) != FRAME_MAGIC)
    return fail_damaged (error);
  bl_cursor_skip (&data, 2); /* the chunk count, which the header's last field repeats */

  guint milliseconds = bl_cursor_le (&data, 2);
  BlAseFrame frame = { MAX (milliseconds != 0 ? milliseconds : usual_milliseconds, 1),
                       new_array (sizeof (BlAseCel), clear_cel) };

  g_array_append_val (parser->file->frames, frame);
  for (bl_cursor_skip (&data, 6); data.left > 0;)
    {
      guint32 chunk_size = bl_cursor_le (&data, 4);
      guint type = bl_cursor_le (&data, 2);
      BlCursor chunk = bl_cursor_take (&data, (gsize) chunk_size - CHUNK_HEADER_SIZE);

      if (data.ran_out)
        return fail_damaged (error);
      if (!read_chunk (parser, type, &chunk, error))
        return FALSE;
      if (chunk.ran_out)
        return fail_damaged (error);
    }
  return TRUE;
}

gboolean
bl_aseprite_recognise (GBytes *head)
{
  BlCursor cursor = bl_cursor_new (head);

  bl_cursor_skip (&cursor, 4); /* the file's size */
  return bl_cursor_le (&cursor, 2) == FILE_MAGIC;
}

gboolean
bl_ase_file_parse (BlAseFile *file, GBytes *bytes, GError **error)
{
  BlCursor rest = bl_cursor_new (bytes);
  BlCursor header = bl_cursor_take (&rest, HEADER_SIZE);
  Parser parser = { file };

  *file = (BlAseFile){ .tilesets = new_array (sizeof (BlAseTileset), clear_tileset),
                       .layers = new_array (sizeof (BlAseLayer), clear_name),
                       .frames = new_array (sizeof (BlAseFrame), clear_frame),
                       .tags = new_array (sizeof (BlAseTag), clear_name) };
  memset (file->alphas, BL_OPAQUE, sizeof file->alphas);
  bl_cursor_skip (&header, 6);
  parser.frame_count = bl_cursor_le (&header, 2);
  file->width = (int) bl_cursor_le (&header, 2);
  file->height = (int) bl_cursor_le (&header, 2);

  guint bits = bl_cursor_le (&header, 2);

  file->mode = bits / 8;
  parser.flags = bl_cursor_le (&header, 4);

  guint milliseconds = bl_cursor_le (&header, 2);

  bl_cursor_skip (&header, 8);
  file->transparent = bl_cursor_byte (&header);
  bl_cursor_skip (&header, 3);
  file->palette_size = bl_cursor_le (&header, 2);
  if (file->palette_size == 0)
    file->palette_size = BL_MAX_COLOURS;
  if (rest.ran_out)
    return bl_picture_fail_truncated (error);
  if (parser.frame_count == 0 || (bits != 8 && bits != 16 && bits != 32))
    return bl_picture_fail_header ("Aseprite", error);
  if (!bl_picture_check_size (file->width, file->height, error))
    return FALSE;
  while (file->frames->len < parser.frame_count)
    if (!read_frame (&parser, &rest, milliseconds, error))
      return FALSE;
  return TRUE;
}

void
bl_ase_file_clear (BlAseFile *file)
{
  g_clear_pointer (&file->tilesets, g_array_unref);
  g_clear_pointer (&file->layers, g_array_unref);
  g_clear_pointer (&file->frames, g_array_unref);
  g_clear_pointer (&file->tags, g_array_unref);
}
