/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/art/title-import.h"

#include "core/edit/palette/palette-merge.h"
#include "core/model/project/machine.h"

BlTitle *
bl_title_from_art (BlArt *art)
{
  const BlHardware *hardware = bl_machine_hardware (BL_MACHINE_AMIGA);
  BlPalette palette = { 0 };

  bl_art_keep_first_frame (art);

  int width = MIN (art->image->width, hardware->screen_width);
  int height = MIN (art->image->height, hardware->screen_height);

  bl_art_crop (art,
               (BlRect){ (art->image->width - width) / 2, (art->image->height - height) / 2, width, height });
  bl_palette_merge (&palette, &art, 1, NULL);
  return bl_title_new (art->image, &palette);
}
