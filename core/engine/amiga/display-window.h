/* SPDX-License-Identifier: MIT-0 */
/* Centres a low-resolution screen in the standard PAL or NTSC one, and gives the registers that show it
 * there. */
#pragma once

#include "core/engine/amiga/registers.h"

#define BL_STANDARD_LEFT 0x81
#define BL_STANDARD_TOP 0x2c
#define BL_NTSC_TOP 0x20 /* of the tallest screen, which has the middle of the standard 200 lines */
#define BL_WORD_PIXELS 16

/* These two are in the beam's pixels and lines. */
static inline int
bl_display_window_left (int width)
{
  return BL_STANDARD_LEFT + (BL_PAL_WIDTH - width) / 2;
}

static inline int
bl_display_window_top (int height, bool is_ntsc)
{
  return is_ntsc ? BL_NTSC_TOP + (BL_NTSC_HEIGHT - height) / 2
                 : BL_STANDARD_TOP + (BL_PAL_HEIGHT - height) / 2;
}

/* Returns the 0 or 8 pixels by which the picture must be delayed. Fetches can start only at every 16th pixel,
 * but a centred screen starts at any 8th. */
static inline int
bl_display_window_delay (int width)
{
  return (bl_display_window_left (width) - BL_STANDARD_LEFT) & (BL_WORD_PIXELS - 1);
}

/* Returns the words that are fetched for each bitplane of a line. Fine scrolling delays the picture, so a
 * screen that scrolls starts one fetch early. `early_words` is what that fetch, and so every other, brings:
 * the pack's `fetch_words`. It is 0 for a screen that stands still, which is fetched a word at a time. */
static inline int
bl_display_window_words (int width, int early_words)
{
  int words = width / BL_WORD_PIXELS;

  if (early_words == 0)
    return words;
  return (words + (bl_display_window_delay (width) != 0) + 2 * early_words - 1) & -early_words;
}

typedef struct
{
  uint16_t diwstrt;
  uint16_t diwstop;
  uint16_t ddfstrt;
  uint16_t ddfstop;
} BlWindowRegisters;

/* The hardware supplies the ninth bit of each of the window's corners, rightly for every centred screen. */
static inline BlWindowRegisters
bl_display_window_registers_at (int top, int width, int height, int early_words)
{
  int left = bl_display_window_left (width);
  int fetch = (left - bl_display_window_delay (width) - early_words * BL_WORD_PIXELS - BL_FETCH_DELAY) / 2;
  int last_word = bl_display_window_words (width, early_words) - (early_words == 0 ? 1 : early_words);

  return (BlWindowRegisters){
    .diwstrt = top << 8 | left,
    .diwstop = ((top + height) & 0xff) << 8 | ((left + width) & 0xff),
    .ddfstrt = fetch,
    .ddfstop = fetch + last_word * BL_FETCH_CLOCKS,
  };
}

/* These are for PAL. NTSC has the same fetch. */
static inline BlWindowRegisters
bl_display_window_registers (int width, int height, int early_words)
{
  return bl_display_window_registers_at (bl_display_window_top (height, false), width, height, early_words);
}

/* The sprites' turns on the bus start here, and each channel has this many colour clocks. */
#define BL_FIRST_SPRITE_CLOCK 0x15
#define BL_SPRITE_CLOCKS 4

/* AGA serves one more channel than the count below. It has no partner to attach, so actors are not cast for
 * it, but it lets a lone hero of three colours have the widest fetch. */
#define BL_AGA_SPARE_SPRITE_CHANNELS 1

/* Returns how many sprite channels, from 0 up, have had their whole turn when the bitplanes' fetch starts. */
static inline int
bl_amiga_sprite_channels (BlWindowRegisters window)
{
  int channels = (window.ddfstrt - BL_FIRST_SPRITE_CLOCK) / BL_SPRITE_CLOCKS;

  return channels < BL_SPRITE_CHANNELS ? channels : BL_SPRITE_CHANNELS;
}
