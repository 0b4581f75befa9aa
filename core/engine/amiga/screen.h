/* SPDX-License-Identifier: MIT-0 */
/* Where a screen lies on the Amiga's monitor, and the parts of the copper list that shows it. */
#pragma once

#include "core/engine/amiga/bitmaps/ring.h"
#include "core/engine/amiga/bitplane-fetch.h"
#include "core/engine/amiga/copper.h"
#include "core/engine/amiga/display-window.h"
#include "core/engine/base/arithmetic.h"

typedef struct
{
  int16_t left; /* in the beam's pixels and lines */
  int16_t top;
  int16_t view_end; /* the first line below the playfields */
  int16_t width;
  int16_t height;
  int16_t lead;       /* 0 or 8 pixels: fetches start only at every 16th, but a centred screen at every 8th */
  int16_t words;      /* fetched for each bitplane of a line */
  int16_t fetch_mask; /* one less than the pixels of a fetch */
  int16_t fetch_end;  /* the colour clock of a line from which the copper may write the next one's pointers */
} BlAmigaScreen;

/* Centres the pack's screen in the standard one, which is PAL or NTSC by its `picture_rate`. */
void bl_amiga_screen_start (BlAmigaScreen *screen, const BlPackHeader *header);

static inline int16_t
bl_amiga_screen_fetch_mask (const BlAmigaScreen *screen)
{
  return BL_HAS (AGA) ? screen->fetch_mask : BL_WORD_PIXELS - 1;
}

/* These two bring the pixel `x` of a bitplane's row to the screen's left edge. The row must be aligned for
 * the fetch, and `x` at least 16. The first returns what to add to the row's address for its pointer. */
static inline int32_t
bl_amiga_screen_find_offset (const BlAmigaScreen *screen, int32_t x)
{
  return ((x - screen->lead - 1) & ~bl_amiga_screen_fetch_mask (screen)) >> 3;
}

/* Returns BPLCON1's bits for the odd bitplanes; those for the even ones are four higher. The chips count the
 * delay from the standard screen's left edge, wherever the fetch starts. */
static inline uint16_t
bl_amiga_screen_find_delay (const BlAmigaScreen *screen, int16_t x)
{
  uint16_t delay = (screen->left - BL_STANDARD_LEFT - x) & bl_amiga_screen_fetch_mask (screen);

  return (delay & 0x0f) | (delay & 0x30) << 6;
}

/* Writes up to so many instructions for the window, the fetches and the mode, which hold for a whole level.
 */
#define BL_AMIGA_HEAD_INSTRUCTIONS 9
void bl_amiga_screen_write_head (const BlAmigaScreen *screen, const BlPackHeader *header, const BlRing *ring,
                                 BlCopper *list);

/* A band of the screen that shows text instead of the playfields. */
typedef struct
{
  int16_t top;    /* a raster line */
  int16_t margin; /* the lines of plain paper before the bitmap, and after it */
  int16_t lines;  /* of the bitmap */
  uint16_t row_bytes;
  uint32_t bitmap; /* its address */
  const uint16_t *inks;
  uint16_t bplcon3; /* at rest on AGA, where the inks have two halves; otherwise 0 */
  uint16_t sprites; /* so many channels are moved out of sight */
} BlAmigaBand;

/* Ends on the first line of the lower margin, with no bitplanes. */
#define BL_AMIGA_BAND_INSTRUCTIONS 28
void bl_amiga_screen_write_band (const BlAmigaScreen *screen, const BlAmigaBand *band, BlCopper *list);

/* These two bring the playfields back after a band, as the head set them. */
void bl_amiga_screen_write_modulos (const BlAmigaScreen *screen, uint16_t line_bytes, BlCopper *list);
void bl_amiga_screen_write_mode (const BlPackHeader *header, BlCopper *list);

/* Returns the raster line that shows the ring's first line. It may be below the screen. */
static inline int16_t
bl_amiga_screen_wrap_line (const BlAmigaScreen *screen, const BlRing *ring)
{
  return screen->top + ring->lines - bl_ring_first_line (ring);
}

/* How the bitplanes show a ring. */
typedef struct
{
  uint32_t top;  /* the address of the screen's first line */
  uint32_t wrap; /* the address of the line shown after the ring wraps */
  uint16_t fine_scroll;
} BlAmigaPointers;

/* `bitmap` is the address at which the copper finds the ring's bitmap. */
static inline BlAmigaPointers
bl_amiga_screen_find_pointers (const BlAmigaScreen *screen, const BlRing *ring, uint32_t bitmap)
{
  int32_t x = 8 * ring->left + (int16_t) (BL_TILE_SIZE + ring->phase_x);
  uint32_t first_slot = bitmap + bl_amiga_screen_find_offset (screen, x);

  return (BlAmigaPointers){ first_slot + bl_multiply (ring->line_bytes, bl_ring_first_line (ring)),
                            first_slot, bl_amiga_screen_find_delay (screen, x) };
}
