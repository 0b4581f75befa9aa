/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Narrows a mapped hero's box to its level's ladder shafts, since a map's marker is seldom a collision box.
 */
#include "core/edit/mapping/mapper.h"
#include "core/edit/objects/hero-edits.h"
#include "core/model/game/hero-box.h"

#include <glib/gi18n.h>

/* A shaft is a gap with a ladder between two solid cells of a row. Returns the width in pixels of the
 * narrowest that has at least `least`, or G_MAXINT. */
static int
find_narrowest_shaft (const BlProject *project, const BlLevel *level, int least)
{
  int narrowest = G_MAXINT;

  for (int row = 0; row < level->height; row++)
    {
      int last_wall = -1;
      gboolean has_ladder = FALSE;

      for (int column = 0; column < level->width; column++)
        {
          guint16 flags = bl_level_get_flags_in (project, level, (BlRect){ column, row, 1, 1 });
          int width = (column - last_wall - 1) * level->cell_width;

          if (!(flags & BL_FLAG_SOLID))
            {
              has_ladder |= (flags & BL_FLAG_LADDER) != 0;
              continue;
            }
          if (has_ladder && last_wall >= 0 && width >= least)
            narrowest = MIN (narrowest, width);
          last_wall = column;
          has_ladder = FALSE;
        }
    }
  return narrowest;
}

void
bl_hero_fit_ladder_shafts (const BlProject *project, const BlLevel *level, BlObject *hero, BlTask *task)
{
  int width = bl_hero_box_size (project, hero).x;

  if (!bl_object_parameter (project, hero, BL_PARAMETER_PLATFORMER) || width <= level->cell_width
      || bl_object_parameter (project, hero, BL_PARAMETER_BOX_WIDTH) != 0
      || bl_properties_count (hero->properties) == BL_MAX_PROPERTIES)
    return;

  /* A shaft of less than half the hero's width was not meant for it. */
  int shaft = find_narrowest_shaft (project, level, width / 2);

  if (shaft >= width)
    return;

  g_autofree char *text = g_strdup_printf ("%d", shaft);

  bl_properties_set (&hero->properties, bl_parameter_info (BL_PARAMETER_BOX_WIDTH)->property, BL_PROPERTY_INT,
                     text);
  bl_task_warn (task,
                _ ("level “%s”: the hero is wider than a ladder’s shaft, so it got a “box-width” of %d"),
                level->name, shaft);
}
