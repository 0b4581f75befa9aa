/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/layers/level-edits.h"

#include "core/base/error.h"
#include "core/base/size-limits.h"
#include "core/edit/capacity.h"
#include "core/edit/layers/band-edits.h"
#include "core/edit/layers/layer-edits.h"
#include "core/edit/types/rule-names.h"
#include "core/edit/unique-name.h"
#include "core/model/blockout/auto-layer.h"
#include "core/model/game/behaviour.h"
#include "core/model/level/prefab.h"

#include <glib/gi18n.h>
#include <math.h>

char *
bl_project_suggest_level_name (const BlProject *project)
{
  g_autofree char *stem = g_strdup_printf (_ ("Level %u"), project->levels->len + 1);

  return bl_make_unique_level_name (project, stem);
}

void
bl_project_add_first_level (BlProject *project, int width, int height, int cell_width, int cell_height)
{
  BlLevel *level = bl_level_new (_ ("Level 1"), width, height, cell_width, cell_height);

  bl_level_insert_layer (level, -1, bl_layer_new_tiles (_ ("Ground"), width, height));
  g_ptr_array_add (project->levels, level);
}

static gboolean
check_name (const BlProject *project, const char *name, GError **error)
{
  if (*name == '\0')
    return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("A level needs a name"));
  return bl_project_find_level (project, name, NULL) < 0
         || bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("There is already a level “%s”"), name);
}

static gboolean
check_size (int width, int height, GError **error)
{
  return (MIN (width, height) >= 1 && MAX (width, height) <= BL_MAX_LEVEL_SIDE)
         || bl_fail (error, BL_ERROR_LIMIT, _ ("A level has 1 to %d cells on each side"), BL_MAX_LEVEL_SIDE);
}

gboolean
bl_project_add_level (BlProject *project, guint index, const char *name, int width, int height,
                      GError **error)
{
  const BlLevel *before = bl_project_get_level (project, index);

  if (!check_name (project, name, error) || !check_size (width, height, error)
      || !bl_project_has_capacity_for_cells (project, (gint64) width * height, error))
    return FALSE;

  BlLevel *level = bl_level_new (name, width, height, before->cell_width, before->cell_height);

  level->backdrop = before->backdrop;
  g_ptr_array_insert (project->levels, (int) index + 1, level);
  return bl_project_add_layer (project, index + 1, 0, BL_LAYER_TILES, error) != 0;
}

gboolean
bl_project_add_level_like (BlProject *project, guint index, guint model, const char *name, int width,
                           int height, GError **error)
{
  const BlLevel *original = bl_project_get_level (project, model);
  gint64 tile_layers = bl_level_count_cells (original) / original->width / original->height;

  if (!check_name (project, name, error) || !check_size (width, height, error)
      || !bl_project_has_capacity_for_cells (project, tile_layers * width * height, error))
    return FALSE;

  BlLevel *level = bl_shared_copy (original);

  bl_set_string (&level->name, name);
  level->width = width;
  level->height = height;
  level->import_id = level->last_imported_layer = level->last_imported_object = 0;
  bl_properties_remove (&level->properties, BL_RULES_PROPERTY);
  g_ptr_array_set_size (level->layers, 0);
  for (guint i = 0; i < original->layers->len; i++)
    g_ptr_array_add (level->layers, bl_layer_copy_empty (bl_level_get_layer (original, i), level));
  g_ptr_array_insert (project->levels, (int) index + 1, level);
  return TRUE;
}

gboolean
bl_project_duplicate_level (BlProject *project, guint index, GError **error)
{
  const BlLevel *original = bl_project_get_level (project, index);

  if (!bl_project_has_capacity_for_cells (project, bl_level_count_cells (original), error))
    return FALSE;

  BlLevel *copy = bl_shared_copy (original);
  g_autofree char *name = bl_make_unique_level_name (project, original->name);

  bl_set_string (&copy->name, name);
  copy->import_id = copy->last_imported_layer = copy->last_imported_object = 0;
  g_ptr_array_insert (project->levels, (int) index + 1, copy);
  return TRUE;
}

static gboolean
is_exit_to (const BlObject *object, const char *name)
{
  const BlProperty *target =
      bl_properties_find (object->properties, bl_parameter_info (BL_PARAMETER_LEVEL)->property);

  return bl_object_behaviour (object) == BL_BEHAVIOUR_EXIT && target != NULL
         && g_str_equal (target->value, name);
}

/* A `to` of NULL removes the exits' level and entrance. Only what holds such an exit is copied. */
static guint
redirect_layer_exits (BlProject *project, guint level_index, guint layer_index, const char *from,
                      const char *to)
{
  const char *property = bl_parameter_info (BL_PARAMETER_LEVEL)->property;
  g_autoptr (BlLayer) layer =
      bl_shared_ref (bl_level_get_layer (bl_project_get_map (project, level_index), layer_index));
  guint count = 0;

  for (guint i = 0; layer->objects != NULL && i < layer->objects->len; i++)
    if (is_exit_to (bl_layer_get_object (layer, i), from))
      {
        BlObject *exit = bl_layer_edit_object (
            bl_level_edit_layer (bl_project_edit_map (project, level_index), layer_index), i);

        if (to == NULL)
          {
            bl_properties_remove (&exit->properties, property);
            bl_properties_remove (&exit->properties, bl_parameter_info (BL_PARAMETER_ENTRANCE)->property);
          }
        else
          bl_properties_set (&exit->properties, property, BL_PROPERTY_STRING, to);
        count++;
      }
  return count;
}

static guint
redirect_exits (BlProject *project, const char *from, const char *to)
{
  guint count = 0;

  for (guint i = 0; i < bl_project_count_maps (project); i++)
    for (guint j = 0; j < bl_project_get_map (project, i)->layers->len; j++)
      count += redirect_layer_exits (project, i, j, from, to);
  return count;
}

gboolean
bl_project_rename_level (BlProject *project, guint index, const char *name, GError **error)
{
  g_autofree char *old_name = g_strdup (bl_project_get_level (project, index)->name);

  if (g_str_equal (name, old_name))
    return TRUE;
  if (!check_name (project, name, error))
    return FALSE;
  /* A file may have two levels of one name, and exits lead to the first. */
  if (bl_project_find_level (project, old_name, NULL) == (int) index)
    {
      redirect_exits (project, old_name, name);
      bl_project_rename_level_in_rules (project, old_name, name);
      /* A variation is named after the level that it came from. */
      for (guint i = project->levels->len; i < bl_project_count_maps (project); i++)
        if (g_str_equal (bl_project_get_map (project, i)->name, old_name))
          bl_set_string (&bl_project_edit_map (project, i)->name, name);
    }
  bl_set_string (&bl_project_edit_level (project, index)->name, name);
  return TRUE;
}

void
bl_project_move_level (BlProject *project, guint from, guint to)
{
  g_ptr_array_insert (project->levels, (int) to, g_ptr_array_steal_index (project->levels, from));
}

guint
bl_project_remove_level (BlProject *project, guint index)
{
  if (project->levels->len == 1)
    return 0;

  g_autoptr (BlLevel) level = g_ptr_array_steal_index (project->levels, index);

  return bl_project_find_level (project, level->name, NULL) >= 0
             ? 0
             : redirect_exits (project, level->name, NULL);
}

static BlGrid *
move_cells (const BlGrid *grid, int width, int height, BlPoint shift)
{
  BlGrid *moved = bl_grid_new (width, height);
  g_autofree BlCell *cells = g_new (BlCell, width);

  for (int row = MAX (shift.y, 0); row < MIN (height, grid->height + shift.y); row++)
    {
      for (int column = 0; column < width; column++)
        cells[column] = bl_grid_get (grid, column - shift.x, row - shift.y);
      bl_grid_set_row (moved, row, cells, width);
    }
  return moved;
}

static int
move_position (int position, int shift)
{
  return CLAMP (position + shift, -BL_MAX_POSITION, BL_MAX_POSITION);
}

static void
resize_auto_layer (const BlLevel *level, BlAutoLayer *auto_layer, BlPoint shift)
{
  g_autoptr (BlGrid) by_hand = move_cells (auto_layer->by_hand, level->width, level->height, shift);

  bl_shared_set (&auto_layer->by_hand, by_hand);
  auto_layer->origin = (BlPoint){ move_position (auto_layer->origin.x, shift.x),
                                  move_position (auto_layer->origin.y, shift.y) };
}

/* Returns how many cells a playfield moves, so that the screen shows the same of it at the same ground. */
static BlPoint
scale_shift (const BlLevel *level, guint index, BlPoint shift)
{
  const BlPlayfield *playfield = bl_level_get_playfield (level, index);

  return (BlPoint){ playfield->repeat_width > 0 ? 0 : (int) lround (shift.x * playfield->parallax_x),
                    playfield->repeat_height > 0 ? 0 : (int) lround (shift.y * playfield->parallax_y) };
}

static void
resize_layer (const BlLevel *level, BlLayer *layer, BlPoint shift)
{
  if (layer->kind == BL_LAYER_TILES)
    {
      BlPoint scaled = scale_shift (level, layer->playfield, shift);
      g_autoptr (BlGrid) grid = move_cells (layer->grid, level->width, level->height, scaled);

      bl_shared_set (&layer->grid, grid);
      if (layer->auto_layer != NULL)
        resize_auto_layer (level, bl_layer_edit_auto_layer (layer), scaled);
      return;
    }
  for (guint i = 0; i < layer->objects->len; i++)
    {
      BlObject *object = bl_layer_edit_object (layer, i);

      object->x = move_position (object->x, shift.x * level->cell_width);
      object->y = move_position (object->y, shift.y * level->cell_height);
    }
}

gboolean
bl_project_resize_level (BlProject *project, guint index, int width, int height, BlAnchor across,
                         BlAnchor down, GError **error)
{
  const BlLevel *before = bl_project_get_level (project, index);
  gint64 cells = bl_level_count_cells (before);
  gint64 tile_layers = cells / before->width / before->height;

  if (!check_size (width, height, error)
      || !bl_project_has_capacity_for_cells (project, tile_layers * width * height - cells, error))
    return FALSE;

  BlLevel *level = bl_project_edit_level (project, index);
  BlPoint shift = { (width - level->width) * (int) across / BL_ANCHOR_END,
                    (height - level->height) * (int) down / BL_ANCHOR_END };

  level->width = width;
  level->height = height;
  for (guint i = 0; i < level->layers->len; i++)
    resize_layer (level, bl_level_edit_layer (level, i), shift);
  for (guint i = 0; i < level->playfields->len; i++)
    bl_level_shift_bands (level, i, scale_shift (level, i, shift).y * level->cell_height);
  for (BlGradient *gradient = level->gradients; gradient < level->gradients + level->gradient_count;
       gradient++)
    for (int i = 0; gradient->follows_level && i < gradient->stop_count; i++)
      gradient->stops[i].y = move_position (gradient->stops[i].y, shift.y * level->cell_height);
  return TRUE;
}
