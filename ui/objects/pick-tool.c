/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/objects/pick-tool.h"

#include "ui/objects/object-drawing.h"
#include "ui/objects/object-editing.h"

#include <glib/gi18n.h>

#define PICK_KEY "bl-pick"

typedef struct
{
  const BlTool *tool; /* to go back to */
  guint level_index;
  BlPickFunc picked;
  gpointer data;
  GDestroyNotify free_data;
} Pick;

static void
free_pick (gpointer pick)
{
  ((Pick *) pick)->free_data (((Pick *) pick)->data);
  g_free (pick);
}

static void
finish (BlEditorState *state, guint id)
{
  Pick *pick = g_object_steal_data (G_OBJECT (state), PICK_KEY);

  bl_editor_state_set_tool (state, pick->tool);
  if (id != 0 && pick->level_index == bl_editor_state_get_level_index (state))
    pick->picked (state, id, pick->data);
  free_pick (pick);
}

static gboolean
press (const BlToolContext *context)
{
  const BlObjectGeometry *geometry = bl_tool_find_object (context);

  finish (context->state, geometry == NULL ? 0 : geometry->object->id);
  return FALSE;
}

static gboolean
key_pressed (const BlToolContext *context, guint key, GdkModifierType modifiers)
{
  if (key == GDK_KEY_Escape)
    finish (context->state, 0);
  return key == GDK_KEY_Escape;
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  bl_tool_note_zoom (context, viewport);

  const BlObjectGeometry *from = bl_editor_sole_geometry (context->state);
  const BlObjectGeometry *hovered = bl_tool_find_object (context);
  BlArrow arrow = { .to = { context->now.pixel.x, context->now.pixel.y }, .is_bright = TRUE };

  if (hovered != NULL)
    {
      arrow.to = hovered->bounds;
      bl_draw_outline (snapshot, viewport, hovered->bounds);
    }
  if (from != NULL)
    {
      arrow.from = from->bounds;
      bl_draw_arrows (snapshot, viewport, &arrow, 1);
    }
}

/* It is not in the table, since only another control can start it. */
static const BlTool pick_tool = {
  .id = "pick-object",
  .label = N_ ("Click the Object to Use"),
  .hint = N_ ("Click an object. Esc gives up."),
  .press = press,
  .draw = draw,
  .key_pressed = key_pressed,
  .overlay = "objects",
  .edits_objects = TRUE,
};

void
bl_window_pick_object (BlWindow *window, BlPickFunc picked, gpointer data, GDestroyNotify free_data)
{
  BlEditorState *state = bl_window_get_state (window);

  if (bl_editor_state_get_tool (state) == &pick_tool)
    finish (state, 0);

  Pick pick = { bl_editor_state_get_tool (state), bl_editor_state_get_level_index (state), picked, data,
                free_data };

  g_object_set_data_full (G_OBJECT (state), PICK_KEY, g_memdup2 (&pick, sizeof pick), free_pick);
  bl_editor_state_set_tool (state, &pick_tool);
  gtk_widget_grab_focus (GTK_WIDGET (bl_window_get_canvas (window)));
}
