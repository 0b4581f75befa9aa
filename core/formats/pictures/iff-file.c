/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/pictures/iff-file.h"

#include "core/formats/palettes/readers.h"
#include "core/formats/pictures/decoding.h"

#include <glib/gi18n.h>
#include <math.h>

#define CHUNK_HEADER_SIZE 8
#define MODE_HAM 0x800
#define MODE_EXTENDED 0x1000
#define HALF_BRITE_PLANES 6
#define HALF_BRITE_COLOURS 32
#define HAM6_COLOURS 16
#define HAM_CONTROL_BITS 2
#define SMALLEST_PAGE_WIDTH 320
#define SMALLEST_PAGE_HEIGHT 200
#define USUAL_INTERLEAVE 2 /* for a player with two screens */

static void
read_header (BlIff *iff, BlCursor chunk)
{
  iff->width = (int) bl_cursor_be (&chunk, 2);
  iff->height = (int) bl_cursor_be (&chunk, 2);
  bl_cursor_skip (&chunk, 4); /* the position */
  iff->planes = bl_cursor_byte (&chunk);
  iff->masking = bl_cursor_byte (&chunk);
  iff->compression = bl_cursor_byte (&chunk);
  iff->flags = bl_cursor_byte (&chunk);
  iff->transparent = bl_cursor_be (&chunk, 2);
  bl_cursor_skip (&chunk, 2); /* the pixels' shape */

  int page_width = (int) bl_cursor_be (&chunk, 2);
  int page_height = (int) bl_cursor_be (&chunk, 2);

  iff->is_page = iff->width >= MAX (page_width, SMALLEST_PAGE_WIDTH)
                 && iff->height >= MAX (page_height, SMALLEST_PAGE_HEIGHT);
  iff->has_header = !chunk.ran_out;
}

static void
read_colours (BlIff *iff, BlCursor chunk)
{
  for (iff->palette.count = 0; chunk.left >= 3 && iff->palette.count < BL_MAX_COLOURS;)
    iff->palette.colours[iff->palette.count++] = bl_cursor_be (&chunk, 3);
}

/* Early programs left rubbish here, which shows as high bits without the flag that announces them. */
static void
read_mode (BlIff *iff, BlCursor chunk)
{
  guint32 mode = bl_cursor_be (&chunk, 4);

  iff->has_mode = mode <= G_MAXUINT16 || mode & MODE_EXTENDED;
  iff->mode = iff->has_mode ? mode : 0;
}

/* Deluxe Paint IV saves a range both as CRNG and as DRNG if it can. */
static void
add_cycle (BlIff *iff, BlCycle cycle)
{
  BlPalette *palette = &iff->palette;

  if (cycle.first >= cycle.last)
    return;
  for (int i = 0; i < palette->cycle_count; i++)
    if (palette->cycles[i].first == cycle.first && palette->cycles[i].last == cycle.last)
      return;
  if (palette->cycle_count == BL_MAX_CYCLES)
    iff->loses_cycles = TRUE;
  else
    palette->cycles[palette->cycle_count++] = cycle;
}

/* Returns the time of a step, or 0 for a range that does not run. */
static int
read_rate (BlCursor *chunk, guint *flags)
{
  int rate = (gint16) bl_cursor_be (chunk, 2);

  *flags = bl_cursor_be (chunk, 2);
  return *flags & BL_IFF_CYCLE_ACTIVE && rate > BL_IFF_NO_RATE ? (int) lround (BL_IFF_RATE_TIME / rate) : 0;
}

static void
read_cycle (BlIff *iff, BlCursor chunk)
{
  guint flags;

  bl_cursor_skip (&chunk, 2);

  int milliseconds = read_rate (&chunk, &flags);
  int first = bl_cursor_byte (&chunk);
  int last = bl_cursor_byte (&chunk);

  if (milliseconds > 0)
    add_cycle (iff, (BlCycle){ first, last, milliseconds, (flags & BL_IFF_CYCLE_REVERSED) != 0 });
}

/* A DRNG range holds any palette entries in any order, or true colours. It is a cycle only if it holds
 * consecutive entries. */
static void
read_cell_range (BlIff *iff, BlCursor chunk)
{
  int first_cell = bl_cursor_byte (&chunk);
  int last_cell = bl_cursor_byte (&chunk);
  guint flags;
  int milliseconds = read_rate (&chunk, &flags);
  int true_colours = bl_cursor_byte (&chunk);
  int count = bl_cursor_byte (&chunk);
  gboolean is_plain = true_colours == 0 && count == last_cell - first_cell + 1;
  int entries[BL_MAX_COLOURS] = { 0 };

  if (milliseconds == 0 || count == 0 || count + true_colours < 2)
    return;
  for (int i = 0; i < count && is_plain; i++)
    {
      is_plain = bl_cursor_byte (&chunk) == first_cell + i;
      entries[i] = bl_cursor_byte (&chunk);
    }

  int step = entries[1] < entries[0] ? -1 : 1;

  for (int i = 1; i < count; i++)
    is_plain = is_plain && entries[i] == entries[0] + i * step;
  if (is_plain && !chunk.ran_out)
    add_cycle (iff, (BlCycle){ MIN (entries[0], entries[count - 1]), MAX (entries[0], entries[count - 1]),
                               milliseconds, step < 0 });
  else
    iff->loses_cycles = TRUE;
}

static void
note_line_palettes (BlIff *iff, BlCursor chunk)
{
  iff->has_line_palettes = TRUE;
}

static void
note_handle (BlIff *iff, BlCursor chunk)
{
  iff->has_handle = TRUE;
}

static void
note_body (BlIff *iff, BlCursor chunk)
{
  iff->body = chunk;
}

static void
read_frame_header (BlIff *iff, BlCursor chunk)
{
  iff->method = bl_cursor_byte (&chunk);
  bl_cursor_skip (&chunk, 13); /* the area of an XORed BODY, and a time that nothing uses */
  iff->jiffies = bl_cursor_be (&chunk, 4);
  iff->interleave = bl_cursor_byte (&chunk);
  if (iff->interleave == 0)
    iff->interleave = USUAL_INTERLEAVE;
  bl_cursor_skip (&chunk, 1);
  iff->delta_bits = bl_cursor_be (&chunk, 4);
}

static void
read_frame_rate (BlIff *iff, BlCursor chunk)
{
  bl_cursor_skip (&chunk, 4); /* a version, and the number of frames */
  iff->frames_per_second = bl_cursor_byte (&chunk);
}

static void
note_delta (BlIff *iff, BlCursor chunk)
{
  iff->has_delta = TRUE;
  iff->delta = chunk;
}

static const struct
{
  const char *id;
  void (*read) (BlIff *iff, BlCursor chunk);
} chunks[] = {
  { "BMHD", read_header },        { "CMAP", read_colours },       { "CAMG", read_mode },
  { "CRNG", read_cycle },         { "BODY", note_body },          { "SHAM", note_line_palettes },
  { "CTBL", note_line_palettes }, { "PCHG", note_line_palettes }, { "GRAB", note_handle },
  { "DRNG", read_cell_range },    { "ANHD", read_frame_header },  { "DPAN", read_frame_rate },
  { "DLTA", note_delta },
};

/* An odd chunk is padded with a zero, which some programs forget. */
static void
skip_padding (BlCursor *rest, guint32 size)
{
  if (size % 2 == 1 && rest->left > 0 && !g_ascii_isupper (*rest->next))
    bl_cursor_skip (rest, 1);
}

static void
read_chunks (BlIff *iff, BlCursor form)
{
  while (form.left >= CHUNK_HEADER_SIZE)
    {
      BlCursor id = bl_cursor_take (&form, BL_IFF_ID_SIZE);
      guint32 size = bl_cursor_be (&form, 4);
      BlCursor chunk = bl_cursor_take (&form, size);

      iff->is_cmap_cut |= form.ran_out && memcmp (id.next, "CMAP", BL_IFF_ID_SIZE) == 0;
      for (guint i = 0; i < G_N_ELEMENTS (chunks); i++)
        if (bl_cursor_match (&id, chunks[i].id))
          chunks[i].read (iff, chunk);
      skip_padding (&form, size);
    }
}

gboolean
bl_iff_is_ham (const BlIff *iff)
{
  if (iff->is_chunky || iff->planes < 5 || iff->planes > 8)
    return FALSE;
  return iff->has_mode ? (iff->mode & MODE_HAM) != 0 : iff->planes == 6 && iff->palette.count == HAM6_COLOURS;
}

static gboolean
is_half_brite (const BlIff *iff)
{
  return iff->planes == HALF_BRITE_PLANES && !bl_iff_is_ham (iff)
         && (iff->has_mode ? (iff->mode & BL_IFF_MODE_HALF_BRITE) != 0
                           : iff->palette.count == HALF_BRITE_COLOURS);
}

/* The halves of cycled colours cycle with them. */
static void
add_half_brite_cycles (BlIff *iff)
{
  BlPalette *palette = &iff->palette;

  for (int i = 0, count = palette->cycle_count; i < count && palette->cycle_count < BL_MAX_CYCLES; i++)
    {
      BlCycle cycle = palette->cycles[i];

      if (cycle.last >= HALF_BRITE_COLOURS)
        continue;
      cycle.first += HALF_BRITE_COLOURS;
      cycle.last += HALF_BRITE_COLOURS;
      palette->cycles[palette->cycle_count++] = cycle;
    }
}

static void
complete_palette (BlIff *iff)
{
  BlPalette *palette = &iff->palette;
  BlColour all = 0;
  int kept = 0;

  /* Before AGA a gun had four bits, and files hold them in the high nibble. */
  for (int i = 0; i < palette->count; i++)
    all |= palette->colours[i];
  for (int i = 0; i < palette->count && (all & 0x0f0f0f) == 0 && !(iff->flags & BL_IFF_FULL_GUNS); i++)
    palette->colours[i] |= palette->colours[i] >> 4;

  if (is_half_brite (iff))
    {
      for (int i = 0; i < HALF_BRITE_COLOURS; i++)
        palette->colours[HALF_BRITE_COLOURS + i] = palette->colours[i] >> 1 & 0x7f7f7f;
      palette->count = MAX (palette->count, 2 * HALF_BRITE_COLOURS);
      add_half_brite_cycles (iff);
    }
  for (int i = 0; i < palette->cycle_count; i++)
    if (palette->cycles[i].last < palette->count)
      palette->cycles[kept++] = palette->cycles[i];
  iff->loses_cycles |= kept < palette->cycle_count;
  palette->cycle_count = kept;
}

gboolean
bl_iff_parse (BlIff *iff, GBytes *file, GError **error)
{
  BlCursor form = bl_cursor_new (file);

  /* Files often misstate the FORM's size, so it counts only where other frames follow. */
  bl_cursor_skip (&form, CHUNK_HEADER_SIZE);
  if (bl_cursor_match (&form, "ANIMFORM"))
    {
      guint32 size = bl_cursor_be (&form, 4);

      iff->later_frames = form;
      form = bl_cursor_take (&iff->later_frames, size);
      skip_padding (&iff->later_frames, size);
    }
  iff->is_chunky = bl_cursor_match (&form, "PBM ");
  if (!iff->is_chunky && !bl_cursor_match (&form, "ILBM"))
    {
      g_autofree char *type = g_utf8_make_valid ((const char *) form.next, MIN (form.left, BL_IFF_ID_SIZE));

      return bl_fail (error, BL_ERROR_UNSUPPORTED,
                      _ ("this IFF file is of type “%s”; Blitloom reads ILBM, PBM and ANIM"), type);
    }
  read_chunks (iff, form);
  if (iff->is_cmap_cut)
    return bl_picture_fail_truncated (error);
  if (iff->palette.count == 0 && iff->planes >= 1 && iff->planes <= 8 && iff->body.left > 0)
    bl_palette_make_grey (&iff->palette, 1 << (iff->planes - (bl_iff_is_ham (iff) ? HAM_CONTROL_BITS : 0)));
  complete_palette (iff);
  return TRUE;
}

gboolean
bl_iff_next_frame (BlIff *iff)
{
  BlCursor *rest = &iff->later_frames;

  while (rest->left >= CHUNK_HEADER_SIZE)
    {
      BlCursor id = bl_cursor_take (rest, BL_IFF_ID_SIZE);
      gboolean is_form = bl_cursor_match (&id, "FORM");
      guint32 size = bl_cursor_be (rest, 4);

      /* Transfer programs padded files to whole blocks. */
      if (!is_form && size > rest->left)
        return FALSE;

      BlCursor form = bl_cursor_take (rest, size);
      const BlPalette before = iff->palette;

      if (rest->ran_out)
        return FALSE;
      skip_padding (rest, size);
      if (!is_form || !bl_cursor_match (&form, iff->is_chunky ? "PBM " : "ILBM"))
        continue;
      iff->method = 0;
      iff->has_delta = FALSE;
      iff->body = (BlCursor){ 0 };
      read_chunks (iff, form);
      complete_palette (iff);
      iff->palette.count = MAX (iff->palette.count, before.count);
      return TRUE;
    }
  return FALSE;
}

gboolean
bl_iff_recognise (GBytes *head)
{
  BlCursor cursor = bl_cursor_new (head);

  /* A size starts with a byte that text does not have. */
  return bl_cursor_match (&cursor, "FORM") && cursor.left >= CHUNK_HEADER_SIZE && *cursor.next < ' ';
}

gboolean
bl_iff_palette_recognise (GBytes *file)
{
  BlIff iff = { 0 };

  return bl_iff_recognise (file) && bl_iff_parse (&iff, file, NULL) && iff.palette.count > 0;
}

gboolean
bl_iff_palette_read (GBytes *file, BlPalette *palette, GError **error)
{
  BlIff iff = { 0 };
  gboolean is_read = bl_iff_parse (&iff, file, error);

  *palette = iff.palette;
  return is_read;
}
