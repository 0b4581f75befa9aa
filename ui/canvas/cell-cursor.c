/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/canvas/cell-cursor.h"

#include "ui/tools/tool.h"

#define CURSOR_KEY "bl-cell-cursor"
#define LEAP 8

typedef struct
{
  BlCanvas *canvas;
  BlEditorState *state;
  gboolean is_on;
  gboolean is_dragging;
  BlPoint cell;
} Cursor;

static void
go_to (Cursor *cursor, BlPoint cell)
{
  const BlLevel *level = bl_editor_state_get_level (cursor->state);
  BlRect box = bl_editor_state_get_first_cell (cursor->state);

  cursor->cell = (BlPoint){ CLAMP (cell.x, 0, level->width - 1), CLAMP (cell.y, 0, level->height - 1) };
  box.x += cursor->cell.x * box.width;
  box.y += cursor->cell.y * box.height;

  BlPoint place = bl_canvas_place_pixel (cursor->canvas, (BlPoint){ box.x, box.y });

  bl_level_view_reveal (BL_LEVEL_VIEW (cursor->canvas), (BlRect){ place.x, place.y, box.width, box.height });
  bl_canvas_point_at (cursor->canvas, (BlPoint){ box.x + box.width / 2, box.y + box.height / 2 }, 0);
}

static void
end_drag (Cursor *cursor)
{
  if (cursor->is_dragging)
    bl_canvas_finish_stroke (cursor->canvas);
  cursor->is_dragging = FALSE;
}

static gboolean
key_pressed (Cursor *cursor, guint key, guint code, GdkModifierType modifiers)
{
  BlPoint way = bl_arrow_key_direction (key);
  int distance = modifiers & GDK_CONTROL_MASK ? LEAP : 1;
  gboolean is_click = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (!cursor->is_on || modifiers & GDK_ALT_MASK || (way.x == 0 && way.y == 0 && !is_click))
    return GDK_EVENT_PROPAGATE;

  gboolean drags = is_click || modifiers & GDK_SHIFT_MASK;

  if (!drags)
    end_drag (cursor);
  else if (!cursor->is_dragging)
    {
      go_to (cursor, cursor->cell);
      bl_canvas_begin_stroke (cursor->canvas, is_click && modifiers & GDK_CONTROL_MASK ? GDK_BUTTON_SECONDARY
                                                                                       : GDK_BUTTON_PRIMARY);
      cursor->is_dragging = TRUE;
    }
  if (is_click)
    end_drag (cursor);
  else
    go_to (cursor, (BlPoint){ cursor->cell.x + way.x * distance, cursor->cell.y + way.y * distance });
  return GDK_EVENT_STOP;
}

static void
key_released (Cursor *cursor, guint key)
{
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    end_drag (cursor);
}

/* The cursor starts under the pointer, or else in the middle of the view. */
static void
state_changed (BlCanvas *canvas, BlChange what)
{
  Cursor *cursor = g_object_get_data (G_OBJECT (canvas), CURSOR_KEY);

  if (cursor->is_on == bl_editor_state_get_option (cursor->state, BL_OPTION_KEYBOARD))
    return;
  cursor->is_on = !cursor->is_on;
  end_drag (cursor);
  if (!cursor->is_on)
    {
      BL_LEVEL_VIEW_GET_CLASS (canvas)->leave (BL_LEVEL_VIEW (canvas));
      return;
    }

  const BlPoint *pointer = bl_editor_state_get_pointer (cursor->state);
  BlViewport viewport = bl_level_view_get_viewport (BL_LEVEL_VIEW (canvas));
  BlRect shown = bl_viewport_get_pixels (&viewport);
  BlPoint middle =
      bl_canvas_find_pixel (canvas, (BlPoint){ shown.x + shown.width / 2, shown.y + shown.height / 2 });
  BlRect first = bl_editor_state_get_first_cell (cursor->state);

  gtk_widget_grab_focus (GTK_WIDGET (canvas));
  go_to (cursor, pointer != NULL ? *pointer
                                 : (BlPoint){ bl_floor_div (middle.x - first.x, first.width),
                                              bl_floor_div (middle.y - first.y, first.height) });
}

void
bl_cell_cursor_attach (BlCanvas *canvas, BlEditorState *state)
{
  Cursor *cursor = g_memdup2 (&(Cursor){ canvas, state }, sizeof *cursor);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_object_set_data_full (G_OBJECT (canvas), CURSOR_KEY, cursor, g_free);

  /* The cursor must get the arrow keys before the tool and the preview do. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), cursor);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released), cursor);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (end_drag), cursor);
  gtk_widget_add_controller (GTK_WIDGET (canvas), keys);
  gtk_widget_add_controller (GTK_WIDGET (canvas), focus);
  bl_editor_state_observe (state, G_CALLBACK (state_changed), canvas);
}
