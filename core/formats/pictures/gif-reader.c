/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads GIF pictures and animations. It goes through the file twice, because DGifSlurp() would allocate every
 * frame before a limit could be checked. */
#include "core/formats/pictures/cursor.h"
#include "core/formats/pictures/decoding.h"

#include <gif_lib.h>
#include <glib/gi18n.h>

#define MILLISECONDS_A_TICK 10
#define LEAST_DELAY 2 /* browsers show anything faster at the usual delay, and artists rely on that */
#define USUAL_DELAY 10
#define BEST_LZW_RATIO 2731 /* 4096 pixels in 12 bits */

typedef struct
{
  GifFileType *gif;
  BlCursor cursor;
  GraphicsControlBlock control;
  guint frame_count; /* so far */

  /* The first pass finds these. */
  int width;
  int height;
  BlPalette palette;
  gboolean has_several_palettes;

  BlArt *art;
  BlArt *canvas; /* what the next frame is drawn over */
} Reader;

typedef gboolean (*FrameFunc) (Reader *reader, const BlPalette *palette, GError **error);

static const GraphicsControlBlock no_control = { .TransparentColor = NO_TRANSPARENT_COLOR };

static int
read_bytes (GifFileType *gif, GifByteType *out, int length)
{
  BlCursor bytes = bl_cursor_take (&((Reader *) gif->UserData)->cursor, length);

  memcpy (out, bytes.next, bytes.left);
  return (int) bytes.left;
}

static gboolean
fail (const Reader *reader, int code, GError **error)
{
  return reader->cursor.ran_out
             ? bl_picture_fail_truncated (error)
             : bl_fail (error, BL_ERROR_DAMAGED, _ ("the GIF picture is damaged: %s"), GifErrorString (code));
}

static gboolean
check (const Reader *reader, int status, GError **error)
{
  return status == GIF_OK
         || fail (reader, reader->gif->Error != 0 ? reader->gif->Error : D_GIF_ERR_IMAGE_DEFECT, error);
}

static gboolean
read_extension (Reader *reader, GError **error)
{
  GifByteType *block = NULL;
  int code;
  int status = DGifGetExtension (reader->gif, &code, &block);

  if (status == GIF_OK && code == GRAPHICS_EXT_FUNC_CODE && block != NULL)
    status = DGifExtensionToGCB (block[0], block + 1, &reader->control);
  while (status == GIF_OK && block != NULL)
    status = DGifGetExtensionNext (reader->gif, &block);
  return check (reader, status, error);
}

static gboolean
read_frame (Reader *reader, FrameFunc take_frame, GError **error)
{
  GifFileType *gif = reader->gif;

  if (!check (reader, DGifGetImageDesc (gif), error))
    return FALSE;

  const ColorMapObject *map = gif->Image.ColorMap != NULL ? gif->Image.ColorMap : gif->SColorMap;

  if (map == NULL)
    return fail (reader, D_GIF_ERR_NO_COLOR_MAP, error);

  BlPalette palette = { .count = map->ColorCount };

  for (int i = 0; i < palette.count; i++)
    palette.colours[i] = BL_COLOUR (map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue);
  if (!take_frame (reader, &palette, error))
    return FALSE;
  reader->control = no_control;
  reader->frame_count++;
  return TRUE;
}

static gboolean
walk (Reader *reader, GBytes *file, FrameFunc take_frame, GError **error)
{
  GifRecordType type = UNDEFINED_RECORD_TYPE;
  gboolean is_good = TRUE;
  int code;

  reader->cursor = bl_cursor_new (file);
  reader->control = no_control;
  reader->frame_count = 0;
  reader->gif = DGifOpen (reader, read_bytes, &code);
  if (reader->gif == NULL)
    return fail (reader, D_GIF_ERR_NO_SCRN_DSCR, error);
  /* Some programs leave the trailer out. */
  while (is_good && type != TERMINATE_RECORD_TYPE && reader->cursor.left > 0)
    is_good = check (reader, DGifGetRecordType (reader->gif, &type), error)
              && (type != EXTENSION_RECORD_TYPE || read_extension (reader, error))
              && (type != IMAGE_DESC_RECORD_TYPE || read_frame (reader, take_frame, error));
  DGifCloseFile (reader->gif, &code);
  return is_good && (reader->frame_count > 0 || bl_picture_fail_truncated (error));
}

static gboolean
measure_frame (Reader *reader, const BlPalette *palette, GError **error)
{
  const GifImageDesc *frame = &reader->gif->Image;
  GifByteType *block = NULL;
  gsize left = reader->cursor.left;
  int status;

  reader->width = MAX (MAX (reader->width, reader->gif->SWidth), frame->Left + frame->Width);
  reader->height = MAX (MAX (reader->height, reader->gif->SHeight), frame->Top + frame->Height);
  if (reader->frame_count == 0)
    reader->palette = *palette;
  reader->has_several_palettes |=
      memcmp (palette->colours, reader->palette.colours, palette->count * sizeof (BlColour)) != 0;
  if (!bl_picture_check_size (reader->width, reader->height, error)
      || !bl_picture_check_size (frame->Width, frame->Height, error))
    return FALSE;
  do
    status = DGifGetCodeNext (reader->gif, &block);
  while (status == GIF_OK && block != NULL);
  return check (reader, status, error)
         && bl_picture_check_data ((guint64) frame->Width * frame->Height, left - reader->cursor.left,
                                   BEST_LZW_RATIO, error);
}

static void
copy_box (BlArt *to, int x, int y, const BlArt *from, BlRect box)
{
  for (int row = 0; row < box.height; row++)
    {
      gsize source = (gsize) (box.y + row) * from->image->width + box.x;
      gsize target = (gsize) (y + row) * to->image->width + x;

      memcpy (to->image->pixels + target, from->image->pixels + source, box.width * sizeof (BlPixel));
      if (to->colours != NULL)
        memcpy (to->colours + target, from->colours + source, box.width * sizeof (BlColour));
    }
}

static void
draw_row (const Reader *reader, const GifPixelType *row, const BlPalette *palette, int x, int y)
{
  BlArt *art = reader->art;
  gsize at = (gsize) y * art->image->width + x;

  for (int i = 0; i < reader->gif->Image.Width; i++, at++)
    {
      BlPixel clear = row[i] == reader->control.TransparentColor ? BL_PIXEL_TRANSPARENT : 0;

      if (clear && !(art->image->pixels[at] & BL_PIXEL_TRANSPARENT))
        continue;
      art->image->pixels[at] = clear | (art->colours == NULL ? row[i] : 0);
      if (art->colours != NULL)
        art->colours[at] = palette->colours[row[i]];
    }
}

static gboolean
draw_rows (Reader *reader, const BlPalette *palette, BlRect box, GError **error)
{
  static const int starts[] = { 0, 4, 2, 1 };
  static const int steps[] = { 8, 8, 4, 2 };
  const GifImageDesc *frame = &reader->gif->Image;
  g_autofree GifPixelType *row = g_malloc0 (frame->Width);

  for (guint pass = 0; pass < (frame->Interlace ? G_N_ELEMENTS (starts) : 1); pass++)
    for (int y = starts[pass]; y < frame->Height; y += frame->Interlace ? steps[pass] : 1)
      {
        if (!check (reader, DGifGetLine (reader->gif, row, frame->Width), error))
          return FALSE;
        draw_row (reader, row, palette, box.x + frame->Left, box.y + frame->Top + y);
      }
  return TRUE;
}

static gboolean
draw_frame (Reader *reader, const BlPalette *palette, GError **error)
{
  const GifImageDesc *part = &reader->gif->Image;
  int delay = reader->control.DelayTime < LEAST_DELAY ? USUAL_DELAY : reader->control.DelayTime;
  BlFrame frame = { .box = bl_picture_frame_box (reader->art, reader->frame_count),
                    .milliseconds = MIN (delay * MILLISECONDS_A_TICK, G_MAXUINT16) };

  if (reader->canvas == NULL)
    return draw_rows (reader, palette, frame.box, error);
  copy_box (reader->art, frame.box.x, frame.box.y, reader->canvas,
            (BlRect){ 0, 0, reader->width, reader->height });
  if (!draw_rows (reader, palette, frame.box, error))
    return FALSE;
  g_array_append_val (bl_sprite_edit_animation (reader->art->sprite, 0)->frames, frame);
  if (reader->control.DisposalMode != DISPOSE_PREVIOUS)
    copy_box (reader->canvas, 0, 0, reader->art, frame.box);
  for (int y = 0; reader->control.DisposalMode == DISPOSE_BACKGROUND && y < part->Height; y++)
    bl_pixels_fill (bl_image_row (reader->canvas->image, part->Top + y) + part->Left, part->Width,
                    BL_PIXEL_TRANSPARENT);
  return TRUE;
}

gboolean
bl_gif_recognise (GBytes *head)
{
  BlCursor cursor = bl_cursor_new (head);

  return bl_cursor_match (&cursor, GIF87_STAMP) || bl_cursor_match (&cursor, GIF89_STAMP);
}

BlArt *
bl_gif_read (GBytes *file, const char *name, BlTask *task, GError **error)
{
  Reader reader = { 0 };

  if (!walk (&reader, file, measure_frame, error))
    return NULL;
  reader.art = bl_picture_new_frames (reader.width, reader.height, reader.frame_count,
                                      reader.has_several_palettes, error);
  if (reader.art == NULL)
    return NULL;
  if (!reader.has_several_palettes)
    reader.art->palette = reader.palette;
  if (reader.art->sprite != NULL)
    {
      bl_sprite_add_animation (reader.art->sprite, "idle");
      reader.canvas = bl_art_new (reader.width, reader.height, reader.has_several_palettes);
    }
  if (!walk (&reader, file, draw_frame, error))
    g_clear_pointer (&reader.art, bl_art_free);
  bl_art_free (reader.canvas);
  return reader.art;
}
