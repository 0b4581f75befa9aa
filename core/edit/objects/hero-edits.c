/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/objects/hero-edits.h"

#include <glib/gi18n.h>

#define GROUND (BL_FLAG_SOLID | BL_FLAG_ONE_WAY | BL_FLAG_SLOPE_UP | BL_FLAG_SLOPE_DOWN)
#define OBSTACLES (BL_FLAG_SOLID | BL_FLAG_SLOPE_UP | BL_FLAG_SLOPE_DOWN | BL_FLAG_HAZARD)
#define SEARCHED_CELLS 48

/* The parameters' own defaults are those of version 1, whose heroes started and stopped at once. */
static const struct
{
  BlParameter parameter;
  int value;
} new_hero_feel[] = {
  { BL_PARAMETER_ACCELERATION, 900 },
  { BL_PARAMETER_FRICTION, 1200 },
  { BL_PARAMETER_SHORT_JUMP, 14 },
  { BL_PARAMETER_DROPS_THROUGH, TRUE },
};

static gboolean
has_collisions (const BlLevel *level, const BlLayer *layer)
{
  return layer->kind == BL_LAYER_TILES && layer->left_out != BL_ALL_MACHINES
         && bl_playfield_follows_camera (bl_level_get_playfield (level, layer->playfield));
}

guint16
bl_level_get_flags_in (const BlProject *project, const BlLevel *level, BlRect cells)
{
  guint16 flags = 0;

  cells = bl_rect_intersect (cells, (BlRect){ 0, 0, level->width, level->height });
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      for (int row = cells.y; has_collisions (level, layer) && row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
          flags |= bl_project_cell_flags (project, layer, bl_grid_get (layer->grid, column, row));
    }
  return flags;
}

gboolean
bl_level_has_ground (const BlProject *project, const BlLevel *level)
{
  for (int row = level->height - 1; row >= 0; row--)
    if (bl_level_get_flags_in (project, level, (BlRect){ 0, row, level->width, 1 }) & GROUND)
      return TRUE;
  return FALSE;
}

gboolean
bl_level_add_floor (BlLevel *level)
{
  guint index = 0;

  while (index < level->layers->len && !has_collisions (level, bl_level_get_layer (level, index)))
    index++;
  if (index == level->layers->len)
    return FALSE;

  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (level, index));

  for (int column = 0; column < level->width; column++)
    {
      BlCell cell = bl_grid_get (grid, column, level->height - 1);

      cell.flags |= BL_FLAG_SOLID;
      bl_grid_set (grid, column, level->height - 1, cell);
    }
  return TRUE;
}

static gboolean
can_stand (const BlProject *project, const BlLevel *level, const BlObject *hero, BlPoint foot)
{
  BlRect body = { foot.x + hero->x, foot.y + hero->y, hero->width, hero->height };
  BlRect below = { foot.x / level->cell_width, foot.y / level->cell_height, 1, 1 };

  return body.x >= 0 && body.y >= 0 && body.x + body.width <= bl_level_bounds (level).width
         && !(bl_level_get_flags_in (project, level,
                                     bl_rect_to_cells (body, level->cell_width, level->cell_height))
              & OBSTACLES)
         && (!bl_object_parameter (project, hero, BL_PARAMETER_PLATFORMER)
             || bl_level_get_flags_in (project, level, below) & GROUND);
}

static BlPoint
floor_of (const BlLevel *level, int column, int row)
{
  return (BlPoint){ column * level->cell_width + level->cell_width / 2, (row + 1) * level->cell_height };
}

static BlPoint
find_start (const BlProject *project, const BlLevel *level, const BlObject *hero, BlPoint near)
{
  BlPoint cell = { CLAMP (near.x / level->cell_width, 0, level->width - 1),
                   CLAMP (near.y / level->cell_height, 0, level->height - 1) };
  BlPoint best = floor_of (level, cell.x, cell.y);
  int nearest = G_MAXINT;

  for (int row = MAX (cell.y - SEARCHED_CELLS, 0); row < MIN (cell.y + SEARCHED_CELLS, level->height); row++)
    for (int column = MAX (cell.x - SEARCHED_CELLS, 0); column < MIN (cell.x + SEARCHED_CELLS, level->width);
         column++)
      {
        int distance = ABS (column - cell.x) + ABS (row - cell.y);

        if (distance < nearest && can_stand (project, level, hero, floor_of (level, column, row)))
          {
            best = floor_of (level, column, row);
            nearest = distance;
          }
      }
  return best;
}

BlObject *
bl_project_new_hero (const BlProject *project, const BlLevel *level, const BlObject *actor,
                     gboolean is_platformer)
{
  const BlLayer *home;
  const BlObject *old = bl_level_find_hero (project, level, project->machine, &home);
  BlObject *hero = bl_shared_copy (actor);

  if (old != NULL)
    bl_shared_set (&hero->properties, old->properties);
  bl_set_string (&hero->name, _ ("Hero"));
  bl_set_string (&hero->type, bl_behaviour_info (BL_BEHAVIOUR_HERO)->type);
  bl_object_set_parameter (hero, BL_PARAMETER_PLATFORMER, is_platformer);
  for (guint i = 0; old == NULL && i < G_N_ELEMENTS (new_hero_feel); i++)
    {
      BlParameter parameter = new_hero_feel[i].parameter;

      if (bl_object_uses_parameter (project, hero, parameter)
          && bl_object_property (project, hero, bl_parameter_info (parameter)->property) == NULL)
        bl_object_set_parameter (hero, parameter, new_hero_feel[i].value);
    }
  return hero;
}

guint
bl_project_add_hero (BlProject *project, guint level_index, const BlObject *hero, BlPoint near)
{
  BlLevel *level = bl_project_edit_level (project, level_index);
  BlLayer *layer = bl_level_edit_object_layer (level, 0);
  const BlLayer *home;
  const BlObject *old = bl_level_find_hero (project, level, project->machine, &home);

  if (layer == NULL)
    return 0;
  if (old != NULL)
    g_ptr_array_remove (bl_level_edit_layer (level, bl_level_find_layer (level, home->id))->objects,
                        (gpointer) old);
  return bl_level_add_actor (level, layer, hero, find_start (project, level, hero, near))->id;
}

int
bl_hero_outruns_camera (const BlProject *project, const BlObject *hero, BlParameter speed, BlMachine machine)
{
  /* A game is no faster in NTSC than in PAL, which the plainest Amiga has. */
  int most =
      bl_project_hardware (project, machine)->max_speed * bl_machine_hardware (machine)->frames_per_second;

  return bl_object_uses_parameter (project, hero, speed) && bl_object_parameter (project, hero, speed) > most
             ? most
             : 0;
}
