/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/screen.h"

#include "core/engine/amiga/bitmaps/text-bitmaps.h"
#include "core/engine/amiga/colours/aga-palette.h"
#include "core/engine/amiga/sprites/sprite-channels.h"
#include "core/engine/base/inlining.h"

static BlWindowRegisters
find_window (const BlAmigaScreen *screen, const BlPackHeader *header)
{
  return bl_display_window_registers_at (screen->top, screen->width, screen->height, bl_fetch_words (header));
}

void
bl_amiga_screen_start (BlAmigaScreen *screen, const BlPackHeader *header)
{
  screen->width = header->screen_width;
  screen->height = header->screen_height;
  screen->left = bl_display_window_left (screen->width);
  screen->top = bl_display_window_top (screen->height, header->picture_rate == BL_NTSC_RATE);
  screen->view_end = screen->top + header->view_height;
  screen->lead = bl_display_window_delay (screen->width);
  screen->words = bl_display_window_words (screen->width, bl_fetch_words (header));
  screen->fetch_mask = bl_fetch_words (header) * BL_WORD_PIXELS - 1;
  screen->fetch_end = find_window (screen, header).ddfstop + BL_FETCH_CLOCKS;
}

void
bl_amiga_screen_write_modulos (const BlAmigaScreen *screen, uint16_t line_bytes, BlCopper *list)
{
  bl_copper_move (list, BL_BPL1MOD, line_bytes - 2 * screen->words);
  bl_copper_move (list, BL_BPL2MOD, line_bytes - 2 * screen->words);
}

void
bl_amiga_screen_write_mode (const BlPackHeader *header, BlCopper *list)
{
  bl_copper_move (list, BL_BPLCON0,
                  bl_bplcon0_depth (header->depth) | BL_BPLCON0_COLOUR
                      | (header->display == BL_DISPLAY_DUAL_PLAYFIELD ? BL_BPLCON0_DUAL : 0)
                      | (header->has_coloured_border ? BL_BPLCON0_USE_BPLCON3 : 0));
}

void
bl_amiga_screen_write_head (const BlAmigaScreen *screen, const BlPackHeader *header, const BlRing *ring,
                            BlCopper *list)
{
  BlWindowRegisters window = find_window (screen, header);

  if (bl_pack_is_aga (header))
    bl_copper_move (list, BL_FMODE, bl_fetch_mode (header->fetch_words));
  bl_copper_move (list, BL_DIWSTRT, window.diwstrt);
  bl_copper_move (list, BL_DIWSTOP, window.diwstop);
  bl_copper_move (list, BL_DDFSTRT, window.ddfstrt);
  bl_copper_move (list, BL_DDFSTOP, window.ddfstop);
  bl_amiga_screen_write_modulos (screen, ring->line_bytes, list);
  bl_amiga_screen_write_mode (header, list);
  bl_copper_move (list, BL_BPLCON2,
                  bl_actor_sprite_priority (header)
                      | (bl_pack_is_aga (header) ? BL_BPLCON2_NO_HALF_BRITE : 0));
}

/* The margins have no bitplanes, which gives the copper time. */
BL_NOINLINE void
bl_amiga_screen_write_band (const BlAmigaScreen *screen, const BlAmigaBand *band, BlCopper *list)
{
  BlCopper at = *list;
  uint16_t delay = bl_amiga_screen_find_delay (screen, 8 * BL_AMIGA_TEXT_LEAD_BYTES);

  bl_copper_wait_blanking (&at, band->top);
  /* Only the first move is in time for the widest fetch. */
  bl_copper_move (&at, BL_BPLCON0, BL_BPLCON0_COLOUR);
  bl_copper_move (&at, BL_COLOR00, band->inks[0]);
  if (BL_HAS (AGA) && band->bplcon3 != 0)
    at.next = bl_aga_palette_write (at.next, band->bplcon3, band->inks, BL_TEXT_INKS);
  else
    for (uint16_t i = 1; i < BL_TEXT_INKS; i++)
      bl_copper_move (&at, BL_COLOR00 + 2 * i, band->inks[i]);
  bl_copper_move (&at, BL_BPLCON1, delay << 4 | delay);
  bl_amiga_screen_write_modulos (screen, BL_AMIGA_TEXT_DEPTH * band->row_bytes, &at);
  bl_copper_reload (&at, &(BlCopperReload){ 0, BL_BPL1PT, BL_POINTER_BYTES, BL_AMIGA_TEXT_DEPTH, band->bitmap,
                                            band->row_bytes });
  for (uint16_t i = 0; BL_HAS (SPRITE_BACKDROP) && i < band->sprites; i++)
    bl_copper_move (&at, BL_SPR0POS + i * BL_SPRITE_REGISTER_BYTES, 0);
  bl_copper_wait_line (&at, band->top + band->margin);
  bl_copper_move (&at, BL_BPLCON0, BL_AMIGA_TEXT_DEPTH << BL_BPLCON0_DEPTH_SHIFT | BL_BPLCON0_COLOUR);
  bl_copper_wait_blanking (&at, band->top + band->margin + band->lines);
  bl_copper_move (&at, BL_BPLCON0, BL_BPLCON0_COLOUR);
  *list = at;
}
