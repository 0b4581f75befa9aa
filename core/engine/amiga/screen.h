/* SPDX-License-Identifier: MIT-0 */
/* Where a screen lies on the Amiga's monitor, and the parts of the copper list that shows it. */
#pragma once

#include "core/engine/amiga/copper.h"
#include "core/engine/amiga/ring.h"
#include "core/engine/base/arithmetic.h"

typedef struct
{
  int16_t left; /* in the beam's pixels and lines */
  int16_t top;
  int16_t view_end; /* the first line below the playfields */
  int16_t width;
  int16_t height;
  int16_t lead;  /* 0 or 8 pixels: fetches start only at every 16th, but a centred screen at every 8th */
  int16_t words; /* fetched for each bitplane of a line */
} BlAmigaScreen;

/* Centres the pack's screen in the standard PAL one. */
void bl_amiga_screen_start (BlAmigaScreen *screen, const BlPackHeader *header);

/* Writes so many instructions for the window, the fetches and the mode, which hold for a whole level. */
#define BL_AMIGA_HEAD_INSTRUCTIONS 8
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
} BlAmigaBand;

/* Ends on the first line of the lower margin, with no bitplanes. */
#define BL_AMIGA_BAND_INSTRUCTIONS 20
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
  int16_t phase = ring->phase_x - screen->lead;
  uint32_t first_slot = bitmap + ring->left;

  /* Without a delay the early word is wholly hidden, so it is the window's left strip. */
  if (phase > 0)
    first_slot += 2;
  return (BlAmigaPointers){ first_slot + bl_multiply (ring->line_bytes, bl_ring_first_line (ring)),
                            first_slot, -phase & (BL_TILE_SIZE - 1) };
}
