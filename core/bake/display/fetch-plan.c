/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/display/fetch-plan.h"

#include "core/engine/amiga/bitplane-fetch.h"
#include "core/engine/amiga/display-window.h"

int
bl_choose_fetch_words (const BlHardware *hardware, int screen_width, int sprite_channels)
{
  BlWindowRegisters widest = bl_display_window_registers (screen_width, BL_PAL_HEIGHT, BL_WIDEST_FETCH_WORDS);

  if (hardware->chipset != BL_CHIPSET_AGA)
    return 1;
  return bl_amiga_sprite_channels (widest) + BL_AGA_SPARE_SPRITE_CHANNELS >= sprite_channels
             ? BL_WIDEST_FETCH_WORDS
             : 2;
}
