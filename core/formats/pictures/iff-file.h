/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The chunks of an IFF picture, or of one frame of an animation, before its pixels are unpacked. */
#pragma once

#include "core/formats/pictures/cursor.h"
#include "core/formats/pictures/iff.h"
#include "core/model/art/palette.h"

typedef struct
{
  gboolean is_chunky;
  gboolean has_header;
  gboolean has_mode;
  gboolean has_line_palettes;
  gboolean is_cmap_cut;
  gboolean is_page; /* a whole screen, and not a brush */
  gboolean has_handle;
  gboolean loses_cycles;
  int width;
  int height;
  int planes;
  BlIffMasking masking;
  BlIffCompression compression;
  guint flags;
  guint transparent;
  guint32 mode;
  BlPalette palette;
  BlCursor body;

  BlCursor later_frames;   /* of an animation */
  guint frames_per_second; /* as Deluxe Paint notes it, or 0 */
  guint method;            /* 0 for a frame that has a whole BODY */
  guint interleave;        /* how many frames back the one is that the delta changes */
  guint32 jiffies;         /* sixtieths of a second since the frame before */
  guint32 delta_bits;
  gboolean has_delta;
  BlCursor delta;
} BlIff;

/* Parses a picture, or the first frame of an animation. `iff` must be all zero. */
gboolean bl_iff_parse (BlIff *iff, GBytes *file, GError **error);

/* Goes on to an animation's next frame, which keeps what it does not state itself. Returns FALSE at the end,
 * where `later_frames` has run out if the file is cut short. */
gboolean bl_iff_next_frame (BlIff *iff);

gboolean bl_iff_is_ham (const BlIff *iff);

/* Returns the size in bytes of a row of an unpacked BODY. */
static inline gsize
bl_iff_row_size (const BlIff *iff)
{
  return iff->is_chunky
             ? (iff->width + 1) / 2 * 2
             : bl_iff_plane_bytes (iff->width) * (iff->planes + (iff->masking == BL_IFF_MASK_PLANE));
}
