/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/palette/gradient-entry.h"

#include "core/model/level/placement.h"
#include <glib/gi18n.h>

int
bl_level_suggest_gradient_entry (const BlProject *project, const BlLevel *level, BlRect screen)
{
  g_autoptr (BlImage) image =
      bl_level_draw (project, level, (BlRect){ screen.x, screen.y, screen.width, screen.height / 2 });
  int with_backdrop[1 + BL_MAX_COLOURS] = { 0 };
  int *counts = with_backdrop - BL_GRADIENT_BACKDROP;
  int best = BL_GRADIENT_BACKDROP;

  for (int i = 0; i < image->width * image->height; i++)
    counts[image->pixels[i] & BL_PIXEL_TRANSPARENT ? BL_GRADIENT_BACKDROP
                                                   : image->pixels[i] & BL_PIXEL_INDEX]++;
  for (int i = 0; i < level->gradient_count; i++)
    counts[level->gradients[i].entry] = -1;
  for (int entry = 0; entry < project->palette.count; entry++)
    if (counts[entry] > counts[best])
      best = entry;
  return best;
}

const char *
bl_level_find_gradient_problem (const BlLevel *level)
{
  if (level->gradient_count > 1 && level->gradients[0].entry == level->gradients[1].entry)
    return _ ("Both gradients change the same colour: choose another for one of them");
  return NULL;
}
