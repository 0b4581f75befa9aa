/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads IFF ILBM, its animations, and the PBM of Deluxe Paint for DOS, which has a byte for each pixel. */
#include "core/formats/pictures/decoding.h"
#include "core/formats/pictures/iff-delta.h"
#include "core/model/art/transparency.h"

#include <glib/gi18n.h>

#define RGB_PLANES 24
#define RGBA_PLANES 32
#define MAX_FRAMES 10000
#define JIFFIES_PER_SECOND 60
#define USUAL_MILLISECONDS 100

/* A still picture is one frame. */
typedef struct
{
  BlIff iff;
  guint8 *rows; /* unpacked */
} Frame;

static gboolean
check_kind (const BlIff *iff, GError **error)
{
  gboolean is_deep = !iff->is_chunky && (iff->planes == RGB_PLANES || iff->planes == RGBA_PLANES);

  if (iff->palette.count > 0 && (iff->width == 0 || iff->planes == 0))
    return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("this IFF file holds a palette, but no picture"));
  if (!iff->has_header || iff->masking > BL_IFF_MASK_LASSO
      || (iff->is_chunky && iff->masking == BL_IFF_MASK_PLANE))
    return bl_picture_fail_header ("IFF", error);
  if (iff->planes < 1 || (iff->planes > 8 && !is_deep))
    return bl_fail (error, BL_ERROR_UNSUPPORTED,
                    _ ("the picture has %d bitplanes; Blitloom reads 1 to 8, 24 and 32"), iff->planes);
  if (iff->compression > BL_IFF_BYTE_RUN)
    return bl_fail (error, BL_ERROR_UNSUPPORTED,
                    _ ("the picture has compression %u; Blitloom reads ByteRun1 and none"), iff->compression);
  if (iff->has_line_palettes)
    return bl_fail (error, BL_ERROR_UNSUPPORTED,
                    _ ("the picture changes its palette from line to line; save it with one palette"));
  return bl_picture_check_size (iff->width, iff->height, error);
}

/* Unpacks the whole body as one stream, because some programs let a run cross from one row into the next. */
static gboolean
unpack_byte_runs (BlCursor body, guint8 *out, gsize size)
{
  for (gsize done = 0; done < size && !body.ran_out;)
    {
      int code = bl_cursor_byte (&body);

      if (code < BL_IFF_LONGEST_RUN)
        {
          BlCursor literal = bl_cursor_take (&body, MIN ((gsize) code + 1, size - done));

          memcpy (out + done, literal.next, literal.left);
          done += literal.left;
        }
      else if (code > BL_IFF_LONGEST_RUN)
        {
          gsize length = MIN ((gsize) 257 - code, size - done);

          memset (out + done, bl_cursor_byte (&body), length);
          done += length;
        }
    }
  return !body.ran_out;
}

/* Hold and modify: the top two bits choose an entry, or one gun of the pixel to the left to replace. */
static BlColour
modify (const BlIff *iff, BlColour held, guint value)
{
  static const int shifts[] = { [1] = 0, [2] = 16, [3] = 8 };
  int bits = iff->planes <= 6 ? 4 : 6;
  guint data = value & ((1u << bits) - 1);
  int shift = shifts[value >> bits];

  if (value >> bits == 0)
    return iff->palette.colours[data];
  /* HAM8 leaves the gun's two low bits as they were. */
  return bits == 4 ? (held & ~(0xffu << shift)) | data * 0x11 << shift
                   : (held & ~(0xfcu << shift)) | data << 2 << shift;
}

static void
clear_frame (gpointer frame)
{
  g_free (((Frame *) frame)->rows);
}

static Frame *
get_frame (const GArray *frames, guint index)
{
  return &g_array_index (frames, Frame, index);
}

static gsize
get_size (const BlIff *iff)
{
  return bl_iff_row_size (iff) * iff->height;
}

static gboolean
can_follow (const BlIff *next, const BlIff *first)
{
  return next->width == first->width && next->height == first->height && next->planes == first->planes
         && get_size (next) == get_size (first) && check_kind (next, NULL)
         && (next->method == 0 || bl_iff_delta_is_known (next) || (!next->has_delta && next->body.left == 0));
}

/* Stops, with a warning, at a frame that is stored in a way that is not read. */
static gboolean
list_frames (GArray *frames, BlIff iff, const char *name, BlTask *task, GError **error)
{
  g_array_append_vals (frames, &(Frame){ iff }, 1);
  while (bl_iff_next_frame (&iff))
    {
      if (frames->len == MAX_FRAMES)
        return bl_fail (error, BL_ERROR_LIMIT, _ ("the animation has more than %d frames"), MAX_FRAMES);
      if (!can_follow (&iff, &get_frame (frames, 0)->iff))
        {
          bl_task_warn (task,
                        _ ("%s: frame %u and those after it were left out, as it has another size or a "
                           "method (%u) that is not read; save the animation as ANIM 5"),
                        name, frames->len + 1, iff.method);
          break;
        }
      g_array_append_vals (frames, &(Frame){ iff }, 1);
    }
  if (iff.later_frames.ran_out)
    return bl_picture_fail_truncated (error);
  return bl_picture_check_frames (get_frame (frames, 0)->iff.width, get_frame (frames, 0)->iff.height,
                                  frames->len, error);
}

static gboolean
unpack_body (Frame *frame, GError **error)
{
  const BlIff *iff = &frame->iff;
  gsize size = get_size (iff);
  gboolean is_packed = iff->compression == BL_IFF_BYTE_RUN;

  if (!bl_picture_check_data (size, iff->body.left, is_packed ? BL_IFF_LONGEST_RUN / 2 : 1, error))
    return FALSE;
  frame->rows = is_packed ? g_malloc (size) : g_memdup2 (iff->body.next, size);
  return !is_packed || unpack_byte_runs (iff->body, frame->rows, size) || bl_picture_fail_truncated (error);
}

static gboolean
unpack_frames (GArray *frames, GError **error)
{
  for (guint i = 0; i < frames->len; i++)
    {
      Frame *frame = get_frame (frames, i);
      const BlIff *iff = &frame->iff;

      if (i == 0 || (iff->method == 0 && iff->body.left > 0))
        {
          if (!unpack_body (frame, error))
            return FALSE;
          continue;
        }
      frame->rows = g_memdup2 (get_frame (frames, i - CLAMP (iff->interleave, 1, i))->rows, get_size (iff));
      if (bl_iff_delta_is_known (iff) && !bl_iff_delta_apply (iff, frame->rows))
        return bl_fail (error, BL_ERROR_DAMAGED, _ ("frame %u of the animation is damaged"), i + 1);
    }
  return TRUE;
}

static gboolean
have_same_colours (const Frame *a, const Frame *b)
{
  return memcmp (a->iff.palette.colours, b->iff.palette.colours, sizeof a->iff.palette.colours) == 0;
}

/* To loop, a player needs deltas that lead back to the start, so the file ends with its first frames again.
 * Returns the number of frames without those. */
static guint
count_own_frames (const GArray *frames)
{
  guint copies = get_frame (frames, frames->len - 1)->iff.interleave;

  if (frames->len < 2 * copies)
    return frames->len;
  for (guint i = 0; i < copies; i++)
    {
      const Frame *first = get_frame (frames, i);
      const Frame *again = get_frame (frames, frames->len - copies + i);

      if (memcmp (first->rows, again->rows, get_size (&first->iff)) != 0 || !have_same_colours (first, again))
        return frames->len;
    }
  return frames->len - copies;
}

/* A frame states how long the one before it lasts. A brush has no speed of its own. */
static guint
find_milliseconds (const GArray *frames, guint index)
{
  const BlIff *next = &get_frame (frames, MIN (index + 1, frames->len - 1))->iff;

  if (next->jiffies > 0 && !(next->jiffies == 1 && bl_iff_delta_is_of_brush (next)))
    return MIN (((guint64) next->jiffies * 1000 + JIFFIES_PER_SECOND / 2) / JIFFIES_PER_SECOND, G_MAXUINT16);
  return next->frames_per_second > 0 ? 1000 / next->frames_per_second : USUAL_MILLISECONDS;
}

/* `start` is the index of the row's first pixel in the art. */
static void
decode_row (const BlIff *iff, const guint8 *row, BlArt *art, gsize start, gboolean *has_partial_alpha)
{
  gsize stride = bl_iff_plane_bytes (iff->width);
  BlPixel *pixels = art->image->pixels + start;
  BlColour colour = iff->palette.colours[0];
  gboolean is_ham = bl_iff_is_ham (iff);

  for (int x = 0; x < iff->width; x++)
    {
      guint32 value = iff->is_chunky ? row[x] : bl_planar_pixel (row, x, 1, iff->planes, stride);
      gboolean is_clear = iff->masking == BL_IFF_MASK_PLANE
                              ? !bl_packed_pixel (row + iff->planes * stride, x, 1)
                              : iff->masking != BL_IFF_MASK_NONE && value == iff->transparent;

      pixels[x] = (is_clear ? BL_PIXEL_TRANSPARENT : 0) | (art->colours == NULL ? value : 0);
      if (art->colours == NULL)
        continue;
      if (is_ham)
        colour = modify (iff, colour, value);
      else
        colour = iff->planes > 8 ? bl_colour_from_rgba (value) : iff->palette.colours[value];
      art->colours[start + x] = colour;
      if (iff->planes == RGBA_PLANES)
        pixels[x] |= bl_picture_transparency (value >> RGB_PLANES, has_partial_alpha);
    }
}

static BlArt *
decode (const GArray *frames, gboolean *has_partial_alpha, GError **error)
{
  const BlIff *iff = &get_frame (frames, 0)->iff;
  guint count = count_own_frames (frames);
  gboolean is_true_colour = iff->planes > 8 || bl_iff_is_ham (iff);

  for (guint i = 1; i < count; i++)
    is_true_colour = is_true_colour || !have_same_colours (get_frame (frames, 0), get_frame (frames, i));

  BlArt *art = bl_picture_new_frames (iff->width, iff->height, count, is_true_colour, error);

  if (art == NULL)
    return NULL;

  BlAnimation *animation = art->sprite == NULL ? NULL : bl_sprite_add_animation (art->sprite, "idle");

  for (guint i = 0; i < count; i++)
    {
      const Frame *frame = get_frame (frames, i);
      BlRect box = bl_picture_frame_box (art, i);

      for (int y = 0; y < box.height; y++)
        decode_row (&frame->iff, frame->rows + y * bl_iff_row_size (iff), art,
                    (gsize) (box.y + y) * art->image->width + box.x, has_partial_alpha);
      if (animation != NULL)
        g_array_append_vals (animation->frames,
                             &(BlFrame){ .box = box, .milliseconds = find_milliseconds (frames, i) }, 1);
    }
  if (art->colours == NULL)
    art->palette = iff->palette;
  if (iff->masking >= BL_IFF_MASK_COLOUR && iff->transparent < BL_MAX_COLOURS)
    art->backdrop = iff->palette.colours[iff->transparent];
  return art;
}

static gboolean
hides_several_colours (const BlArt *art)
{
  gint64 hidden = -1;

  for (gsize i = 0; i < (gsize) art->image->width * art->image->height; i++)
    if (art->image->pixels[i] & BL_PIXEL_TRANSPARENT)
      {
        if (hidden >= 0 && hidden != bl_art_colour_at (art, i))
          return TRUE;
        hidden = bl_art_colour_at (art, i);
      }
  return FALSE;
}

/* Deluxe Paint and Brilliance save a page's stencil, which only guards pixels against painting, in the same
 * way as a mask. Taken as one, it would hide the art. */
static gboolean
has_stencil (const BlIff *iff, const BlArt *art)
{
  return iff->masking == BL_IFF_MASK_PLANE && iff->is_page && !iff->has_handle && hides_several_colours (art);
}

BlArt *
bl_iff_read (GBytes *file, const char *name, BlTask *task, GError **error)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  gboolean has_partial_alpha = FALSE;
  BlIff iff = { 0 };

  g_array_set_clear_func (frames, clear_frame);
  if (!bl_iff_parse (&iff, file, error) || !check_kind (&iff, error)
      || !list_frames (frames, iff, name, task, error) || !unpack_frames (frames, error))
    return NULL;

  BlArt *art = decode (frames, &has_partial_alpha, error);

  if (art == NULL)
    return NULL;
  if (iff.masking == BL_IFF_MASK_LASSO)
    bl_task_warn (task, _ ("%s: the lasso’s colour is transparent inside the shapes too"), name);
  if (has_stencil (&iff, art))
    {
      bl_task_warn (task,
                    _ ("%s: its mask would hide several colours, so it was taken for a stencil and ignored"),
                    name);
      bl_art_apply_transparency (art, (BlTransparency){ BL_TRANSPARENT_NONE });
    }
  if (iff.loses_cycles)
    bl_task_warn (task,
                  _ ("%s: some colour ranges will not cycle; a palette has up to %d cycles, each of "
                     "neighbouring entries"),
                  name, BL_MAX_CYCLES);
  if (has_partial_alpha)
    bl_picture_warn_of_partial_alpha (name, task);
  return art;
}
