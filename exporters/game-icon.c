/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/game-icon.h"

#include "core/model/game/object-pose.h"
#include "core/model/level/tile-placement.h"

#define SAMPLES_A_SIDE 12

static BlImage *
fit (const BlImage *image)
{
  int side = MAX (image->width, image->height);
  int up = MAX (BL_GAME_ICON_SIDE / side, 1);
  int down = MAX (side / BL_GAME_ICON_SIDE, 1);
  BlImage *fitted = bl_image_new (MAX (image->width * up / down, 1), MAX (image->height * up / down, 1));

  for (int y = 0; y < fitted->height; y++)
    for (int x = 0; x < fitted->width; x++)
      bl_image_row (fitted, y)[x] = bl_image_row (image, y * down / up)[x * down / up];
  return fitted;
}

static int
count_colours (const BlImage *image)
{
  gboolean is_seen[BL_MAX_COLOURS] = { FALSE };
  int count = 0;

  for (const BlPixel *pixel = image->pixels; pixel < bl_image_row (image, image->height); pixel++)
    if (!(*pixel & BL_PIXEL_TRANSPARENT) && !is_seen[*pixel & BL_PIXEL_INDEX]++)
      count++;
  return count;
}

static BlImage *
draw_scenery (const BlProject *project, const BlLevel *level)
{
  BlRect bounds = bl_level_bounds (level);
  BlRect box = { 0, 0, MIN (bounds.width, BL_GAME_ICON_SIDE), MIN (bounds.height, BL_GAME_ICON_SIDE) };
  BlImage *best = NULL;
  int most = -1;

  for (int i = 0; i < SAMPLES_A_SIDE * SAMPLES_A_SIDE; i++)
    {
      box.x = (bounds.width - box.width) * (i % SAMPLES_A_SIDE) / (SAMPLES_A_SIDE - 1);
      box.y = (bounds.height - box.height) * (i / SAMPLES_A_SIDE) / (SAMPLES_A_SIDE - 1);

      g_autoptr (BlImage) image = bl_level_draw (project, level, box);
      int count = count_colours (image);

      if (count > most)
        {
          most = count;
          bl_shared_unref (best);
          best = g_steal_pointer (&image);
        }
    }
  return best;
}

BlImage *
bl_export_draw_icon (const BlExport *export, BlMachine machine)
{
  const BlProject *project = export->project;
  guint first = MAX (export->level, 0);
  guint end = export->level == BL_ALL_LEVELS ? project->levels->len : first + 1;

  for (guint i = first; i < end; i++)
    {
      const BlLayer *layer;
      const BlObject *hero = bl_level_find_hero (project, bl_project_get_level (project, i), machine, &layer);
      BlPose pose;

      if (hero != NULL && bl_object_first_pose (project, hero, &pose))
        {
          g_autoptr (BlImage) image = bl_pose_image (&pose);

          return fit (image);
        }
    }
  return draw_scenery (project, bl_project_get_level (project, first));
}
