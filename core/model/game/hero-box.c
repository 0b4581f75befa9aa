/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/hero-box.h"

/* Arms and hair may overlap a wall, and a top-down hero's head may overlap what is behind it. */
#define BOX_INSET 2
#define TOP_DOWN_BOX_HEIGHT 8

BlPoint
bl_hero_box_size (const BlProject *project, const BlObject *hero)
{
  g_autoptr (GArray) poses = bl_object_poses (project, hero, BL_MOTION_IDLE, BL_FACING_RIGHT);
  int width = bl_object_parameter (project, hero, BL_PARAMETER_BOX_WIDTH);
  int height = bl_object_parameter (project, hero, BL_PARAMETER_BOX_HEIGHT);
  BlRect picture = { 0 };

  for (guint i = 0; i < poses->len; i++)
    picture = bl_rect_union (picture, g_array_index (poses, BlPose, i).bounds);
  if (width == 0)
    width = picture.width - 2 * BOX_INSET;
  if (height == 0)
    height = bl_object_parameter (project, hero, BL_PARAMETER_PLATFORMER)
                 ? picture.height - BOX_INSET
                 : MIN (picture.height, TOP_DOWN_BOX_HEIGHT);
  return (BlPoint){ width, height };
}
