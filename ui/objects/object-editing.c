/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/objects/object-editing.h"

#include "core/edit/rules/rule-links.h"
#include "ui/tools/tool-options.h"

#include <glib/gi18n.h>
#include <math.h>

#define GEOMETRIES_KEY "bl-object-geometries"
#define REACH_KEY "bl-reach"
#define OPTION_SNAP "snap-objects"
#define REACH 5 /* how near the pointer must be, in monitor pixels */

typedef struct
{
  BlProject *project;
  guint level_index;
  GArray *geometries;
  GArray *links; /* NULL until they are needed */
} Geometries;

static void
free_geometries (gpointer data)
{
  Geometries *known = data;

  bl_shared_unref (known->project);
  g_array_unref (known->geometries);
  g_clear_pointer (&known->links, g_array_unref);
  g_free (known);
}

static Geometries *
get_geometries (BlEditorState *state)
{
  const BlProject *project = bl_editor_state_get_project (state);
  Geometries *known = g_object_get_data (G_OBJECT (state), GEOMETRIES_KEY);

  if (known == NULL || known->project != project
      || known->level_index != bl_editor_state_get_level_index (state))
    {
      known = g_new (Geometries, 1);
      *known = (Geometries){ bl_shared_ref (project), bl_editor_state_get_level_index (state),
                             bl_level_object_geometries (project, bl_editor_state_get_level (state)) };
      g_object_set_data_full (G_OBJECT (state), GEOMETRIES_KEY, known, free_geometries);
    }
  return known;
}

const GArray *
bl_editor_geometries (BlEditorState *state)
{
  return get_geometries (state)->geometries;
}

const GArray *
bl_editor_links (BlEditorState *state)
{
  Geometries *known = get_geometries (state);

  if (known->links == NULL)
    known->links = bl_level_list_links (known->project, bl_editor_state_get_level (state));
  return known->links;
}

const BlObjectGeometry *
bl_editor_sole_geometry (BlEditorState *state)
{
  const GArray *selected = bl_editor_state_get_selected_objects (state);
  const GArray *geometries = bl_editor_geometries (state);

  for (guint i = 0; selected->len == 1 && i < geometries->len; i++)
    {
      const BlObjectGeometry *geometry = &g_array_index (geometries, BlObjectGeometry, i);

      if (geometry->object->id == g_array_index (selected, guint, 0) && !geometry->layer->locked)
        return geometry;
    }
  return NULL;
}

BlIds *
bl_editor_selected_ids (BlEditorState *state)
{
  const GArray *selected = bl_editor_state_get_selected_objects (state);
  BlIds *ids = bl_ids_new (0);

  for (guint i = 0; i < selected->len; i++)
    bl_ids_add (ids, g_array_index (selected, guint, i));
  return ids;
}

void
bl_editor_select_ids (BlEditorState *state, BlIds *ids)
{
  const GArray *geometries = bl_editor_geometries (state);
  g_autoptr (GArray) selected = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < geometries->len; i++)
    if (bl_ids_has (ids, g_array_index (geometries, BlObjectGeometry, i).object->id))
      g_array_append_vals (selected, &g_array_index (geometries, BlObjectGeometry, i).object->id, 1);
  bl_editor_state_select_objects (state, (const guint *) selected->data, selected->len);
}

BlLayer *
bl_editor_edit_object_layer (BlEditorState *state)
{
  return bl_level_edit_object_layer (bl_editor_state_edit_level (state),
                                     bl_editor_state_get_layer_id (state));
}

GtkBox *
bl_object_options_new (BlEditorState *state)
{
  GtkBox *options = bl_options_new ();

  bl_editor_state_set_option (state, OPTION_SNAP, TRUE);
  bl_options_add_switch (options, state, OPTION_SNAP, _ ("Snap"),
                         _ ("Keep to the grid. Hold Ctrl for the opposite."));
  return options;
}

gboolean
bl_tool_snaps_objects (const BlToolContext *context)
{
  return bl_editor_state_get_option (context->state, OPTION_SNAP)
         != ((context->modifiers & GDK_CONTROL_MASK) != 0);
}

BlPoint
bl_tool_snap (const BlToolContext *context, BlPoint pixel, gboolean is_foot)
{
  return bl_tool_snaps_objects (context)
             ? bl_level_snap (bl_editor_state_get_level (context->state), pixel, is_foot)
             : pixel;
}

int
bl_tool_reach (const BlToolContext *context)
{
  return MAX (GPOINTER_TO_INT (g_object_get_data (G_OBJECT (context->state), REACH_KEY)), 1);
}

void
bl_tool_note_zoom (const BlToolContext *context, const BlViewport *viewport)
{
  g_object_set_data (G_OBJECT (context->state), REACH_KEY,
                     GINT_TO_POINTER ((int) ceil (REACH / viewport->zoom)));
}

gboolean
bl_tool_is_at (const BlToolContext *context, BlPoint pixel)
{
  return MAX (ABS (context->now.pixel.x - pixel.x), ABS (context->now.pixel.y - pixel.y))
         <= bl_tool_reach (context);
}

const BlObjectGeometry *
bl_tool_find_object (const BlToolContext *context)
{
  return bl_object_geometries_pick (bl_editor_geometries (context->state), context->now.pixel,
                                    bl_tool_reach (context));
}

BlRect
bl_tool_find_region (const BlToolContext *context)
{
  const BlLevel *level = bl_editor_state_get_level (context->state);
  BlPoint to = context->now.pixel;
  BlPoint from = context->is_dragging ? context->start.pixel : to;
  BlRect box = { MIN (from.x, to.x), MIN (from.y, to.y), ABS (to.x - from.x) + 1, ABS (to.y - from.y) + 1 };
  BlRect cells = bl_rect_to_cells (box, level->cell_width, level->cell_height);

  if (!bl_tool_snaps_objects (context))
    return box;
  return (BlRect){ cells.x * level->cell_width, cells.y * level->cell_height, cells.width * level->cell_width,
                   cells.height * level->cell_height };
}
