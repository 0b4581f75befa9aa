/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/type-order.h"

#include "core/model/game/actor-type.h"

static void
add_name (GPtrArray *names, const char *name)
{
  if (*name != '\0' && !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, (gpointer) name);
}

static void
add_placed_types (GPtrArray *names, const BlProject *project, const BlLevel *level)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      for (guint j = 0; layer->kind == BL_LAYER_OBJECTS && j < layer->objects->len; j++)
        {
          const BlObject *object = bl_layer_get_object (layer, j);
          int own = bl_project_type_index (project, object->type);

          add_name (names, own < 0 ? object->type : bl_project_get_type (project, own)->name);
        }
    }
}

static GPtrArray *
list_placed_types (const BlProject *project)
{
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < project->levels->len; i++)
    add_placed_types (names, project, bl_project_get_level (project, i));
  return names;
}

GPtrArray *
bl_project_list_type_names (const BlProject *project)
{
  g_autoptr (GPtrArray) all = list_placed_types (project);
  GPtrArray *names = g_ptr_array_new ();
  guint index;

  for (guint i = 0; i < project->types->len; i++)
    add_name (all, bl_project_get_type (project, i)->name);
  for (guint i = 0; project->type_order != NULL && i < project->type_order->len; i++)
    if (g_ptr_array_find_with_equal_func (all, project->type_order->pdata[i], g_str_equal, &index))
      g_ptr_array_add (names, g_ptr_array_steal_index (all, index));
  g_ptr_array_extend (names, all, NULL, NULL);
  return names;
}

void
bl_project_keep_type_order (BlProject *project)
{
  g_autoptr (GPtrArray) placed = list_placed_types (project);
  g_autoptr (GPtrArray) names = bl_project_list_type_names (project);

  /* Types that objects have come first anyway. */
  if (project->type_order == NULL && names->len == placed->len)
    return;
  g_clear_pointer (&project->type_order, g_ptr_array_unref);
  project->type_order = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < names->len; i++)
    g_ptr_array_add (project->type_order, g_strdup (names->pdata[i]));
}
