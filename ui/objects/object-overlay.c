/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The overlay that shows the level's actors, regions and paths, and which of them act on which. */
#include "core/canvas/actor-picture.h"
#include "core/edit/rules/rule-links.h"
#include "ui/canvas/overlays/overlay.h"
#include "ui/colours/colour-watch.h"
#include "ui/objects/object-drawing.h"
#include "ui/objects/object-editing.h"

#include <glib/gi18n.h>

#define DRAWN_KEY "bl-drawn-objects"

/* The last drawing is kept, because most frames only move the pointer or paint cells. */
typedef struct
{
  GskRenderNode *node; /* NULL if nothing shows */
  BlViewport viewport;
  BlPoint camera;
  BlPalette palette;
  guint recolourings;
  BlProject *project; /* that it is right for; NULL if it must be drawn again */
} Drawn;

static void
free_drawn (gpointer data)
{
  g_clear_pointer (&((Drawn *) data)->node, gsk_render_node_unref);
  bl_shared_unref (((Drawn *) data)->project);
  g_free (data);
}

static void
state_changed (GObject *state, BlChange what)
{
  Drawn *drawn = g_object_get_data (state, DRAWN_KEY);

  if (what & (BL_CHANGED_LEVEL | BL_CHANGED_SELECTION))
    bl_shared_set (&drawn->project, NULL);
}

static void
draw_links (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport, BlIds *selected)
{
  const GArray *geometries = bl_editor_geometries (state);
  const GArray *links = bl_editor_links (state);
  g_autoptr (GHashTable) bounds = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) arrows = g_array_new (FALSE, FALSE, sizeof (BlArrow));

  for (guint i = 0; links->len > 0 && i < geometries->len; i++)
    g_hash_table_insert (bounds,
                         GUINT_TO_POINTER (g_array_index (geometries, BlObjectGeometry, i).object->id),
                         &g_array_index (geometries, BlObjectGeometry, i).bounds);
  for (guint i = 0; i < links->len; i++)
    {
      BlLink link = g_array_index (links, BlLink, i);
      const BlRect *from = g_hash_table_lookup (bounds, GUINT_TO_POINTER (link.from));
      const BlRect *to = g_hash_table_lookup (bounds, GUINT_TO_POINTER (link.to));

      if (from != NULL && to != NULL)
        g_array_append_vals (
            arrows,
            &(BlArrow){ *from, *to, bl_ids_has (selected, link.from) || bl_ids_has (selected, link.to) }, 1);
    }
  bl_draw_arrows (snapshot, viewport, (const BlArrow *) arrows->data, arrows->len);
}

static GskRenderNode *
draw_afresh (BlEditorState *state, const BlViewport *viewport)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  const GArray *geometries = bl_editor_geometries (state);
  g_autoptr (BlIds) selected = bl_editor_selected_ids (state);

  bl_draw_actors (snapshot, viewport, geometries, bl_editor_state_get_project (state),
                  bl_editor_state_get_level (state), bl_canvas_actor_colours (state));
  for (guint i = 0; i < geometries->len; i++)
    {
      const BlObjectGeometry *geometry = &g_array_index (geometries, BlObjectGeometry, i);

      bl_draw_object (snapshot, viewport, geometry, bl_ids_has (selected, geometry->object->id));
    }
  draw_links (state, snapshot, viewport, selected);
  return gtk_snapshot_free_to_node (snapshot);
}

/* The camera counts only if it moves a foreground over the actors. */
static BlPoint
find_camera (BlEditorState *state, const BlViewport *viewport)
{
  if (viewport->camera == NULL || !bl_level_has_foreground (bl_editor_state_get_level (state)))
    return (BlPoint){ G_MININT, G_MININT };
  return *viewport->camera;
}

static void
draw (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const BlProject *project = bl_editor_state_get_project (state);
  Drawn *drawn = g_object_get_data (G_OBJECT (state), DRAWN_KEY);
  BlPoint camera = find_camera (state, viewport);

  if (drawn == NULL)
    {
      drawn = g_new0 (Drawn, 1);
      g_object_set_data_full (G_OBJECT (state), DRAWN_KEY, drawn, free_drawn);
      bl_editor_state_observe (state, G_CALLBACK (state_changed), state);
    }
  if (drawn->project == NULL || memcmp (&drawn->viewport.area, &viewport->area, sizeof viewport->area) != 0
      || drawn->viewport.zoom != viewport->zoom || drawn->viewport.scale != viewport->scale
      || memcmp (&drawn->camera, &camera, sizeof camera) != 0
      || memcmp (&drawn->palette, &project->palette, sizeof drawn->palette) != 0
      || drawn->recolourings != bl_canvas_count_recolourings (state)
      || (project != drawn->project
          && !bl_objects_look_the_same (drawn->project, project, bl_editor_state_get_level_index (state))))
    {
      g_clear_pointer (&drawn->node, gsk_render_node_unref);
      drawn->node = draw_afresh (state, viewport);
      drawn->viewport = *viewport;
      drawn->camera = camera;
      drawn->palette = project->palette;
      drawn->recolourings = bl_canvas_count_recolourings (state);
    }
  bl_shared_set (&drawn->project, project);
  if (drawn->node != NULL)
    gtk_snapshot_append_node (snapshot, drawn->node);
}

const BlOverlay bl_object_overlay = {
  .id = "objects",
  .label = N_ ("O_bjects"),
  .is_shown_at_first = TRUE,
  .plane = BL_OVERLAY_ON_ACTORS,
  .draw = draw,
};
