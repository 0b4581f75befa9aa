/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/screen.h"

#include "core/engine/base/inlining.h"

#define STANDARD_LEFT 0x81
#define STANDARD_TOP 0x2c

#define WORD_PIXELS 16
#define WORD_MASK (WORD_PIXELS - 1)

void
bl_amiga_screen_start (BlAmigaScreen *screen, const BlPackHeader *header)
{
  screen->width = header->screen_width;
  screen->height = header->screen_height;
  screen->left = STANDARD_LEFT + (BL_PAL_WIDTH - screen->width) / 2;
  screen->top = STANDARD_TOP + (BL_PAL_HEIGHT - screen->height) / 2;
  screen->view_end = screen->top + header->view_height;
  screen->lead = (screen->left - STANDARD_LEFT) & WORD_MASK;
  /* Fine scrolling delays the picture, so the fetch starts a word early. */
  screen->words = screen->width / WORD_PIXELS + 1 + (screen->lead != 0);
}

/* The hardware supplies the ninth bit of each, rightly for every centred screen. */
static uint16_t
window_corner (int x, int y)
{
  return (y & 0xff) << 8 | (x & 0xff);
}

static inline void
set_modulos (const BlAmigaScreen *screen, uint16_t line_bytes, BlCopper *list)
{
  bl_copper_move (list, BL_BPL1MOD, line_bytes - 2 * screen->words);
  bl_copper_move (list, BL_BPL2MOD, line_bytes - 2 * screen->words);
}

void
bl_amiga_screen_write_head (const BlAmigaScreen *screen, const BlPackHeader *header, const BlRing *ring,
                            BlCopper *list)
{
  int fetch_start = (screen->left - screen->lead - WORD_PIXELS - BL_FETCH_DELAY) / 2;

  bl_copper_move (list, BL_DIWSTRT, window_corner (screen->left, screen->top));
  bl_copper_move (list, BL_DIWSTOP,
                  window_corner (screen->left + screen->width, screen->top + screen->height));
  bl_copper_move (list, BL_DDFSTRT, fetch_start);
  bl_copper_move (list, BL_DDFSTOP, fetch_start + (screen->words - 1) * BL_FETCH_CLOCKS);
  set_modulos (screen, ring->line_bytes, list);
  bl_copper_move (list, BL_BPLCON0,
                  header->depth << BL_BPLCON0_DEPTH_SHIFT | BL_BPLCON0_COLOUR
                      | (header->display == BL_DISPLAY_DUAL_PLAYFIELD ? BL_BPLCON0_DUAL : 0)
                      | (header->has_coloured_border ? BL_BPLCON0_USE_BPLCON3 : 0));
  bl_copper_move (list, BL_BPLCON2, 0);
}

/* Above and below the glyphs there are no bitplanes, which gives the copper time. */
BL_NOINLINE void
bl_amiga_screen_write_status_bar (const BlAmigaScreen *screen, uint32_t bitmap, uint16_t row_bytes,
                                  const uint16_t *colours, BlCopper *list)
{
  BlCopper at = *list;

  bl_copper_wait_line (&at, screen->view_end);
  bl_copper_move (&at, BL_COLOR00, colours[0]);
  bl_copper_move (&at, BL_BPLCON0, BL_BPLCON0_COLOUR);
  for (uint16_t i = 1; i < BL_STATUS_COLOURS; i++)
    bl_copper_move (&at, BL_COLOR00 + 2 * i, colours[i]);
  bl_copper_move (&at, BL_BPLCON1, screen->lead << 4 | screen->lead);
  set_modulos (screen, BL_AMIGA_STATUS_DEPTH * row_bytes, &at);
  bl_copper_reload (
      &at, &(BlCopperReload){ 0, BL_BPL1PT, BL_POINTER_BYTES, BL_AMIGA_STATUS_DEPTH, bitmap, row_bytes });
  bl_copper_wait_line (&at, screen->view_end + BL_STATUS_GLYPH_Y);
  bl_copper_move (&at, BL_BPLCON0, BL_AMIGA_STATUS_DEPTH << BL_BPLCON0_DEPTH_SHIFT | BL_BPLCON0_COLOUR);
  bl_copper_wait_line (&at, screen->view_end + BL_STATUS_GLYPH_Y + BL_STATUS_GLYPH_SIZE);
  bl_copper_move (&at, BL_BPLCON0, BL_BPLCON0_COLOUR);
  *list = at;
}
