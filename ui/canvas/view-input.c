/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/canvas/view-input.h"

#include "ui/preview/preview-keys.h"

#include <math.h>

#define INPUT_KEY "bl-view-input"

/* A touchpad scrolls in pixels, and this many count as one notch of a wheel. */
#define PIXELS_A_NOTCH 40

/* GTK converts positions as floats, so a whole one can arrive a little too small. */
#define ROUNDING_SLACK 1e-3

typedef enum
{
  DRAG_NONE,
  DRAG_PAN,
  DRAG_CLASS,
} Drag;

typedef struct
{
  BlLevelView *view;
  GtkEventController *window_keys;
  gboolean is_hovered;
  gboolean is_space_down;
  GdkModifierType modifiers;
  double x;
  double y;
  Drag drag;
  BlRect area_at_press;
  double notches;
} Input;

static BlPoint
get_pixel (const Input *input)
{
  BlViewport viewport = bl_level_view_get_viewport (input->view);

  return (BlPoint){ (int) floor ((viewport.area.x + input->x + ROUNDING_SLACK) / viewport.zoom),
                    (int) floor ((viewport.area.y + input->y + ROUNDING_SLACK) / viewport.zoom) };
}

static void
report_pointer (Input *input)
{
  const BlLevelViewClass *class = BL_LEVEL_VIEW_GET_CLASS (input->view);

  if (input->drag == DRAG_CLASS || (input->is_hovered && input->drag == DRAG_NONE && !input->is_space_down))
    class->move (input->view, get_pixel (input));
  else if (class->leave != NULL)
    class->leave (input->view);
}

static void
update_cursor (Input *input)
{
  const char *name = input->drag == DRAG_PAN ? "grabbing" : input->is_space_down ? "grab" : NULL;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (input->view), name);
  report_pointer (input);
}

static void
note_position (Input *input, gpointer controller, double x, double y)
{
  input->x = x;
  input->y = y;
  input->modifiers = gtk_event_controller_get_current_event_state (controller);
}

static void
hovered (GtkEventControllerMotion *motion, double x, double y, Input *input)
{
  input->is_hovered = TRUE;
  if (input->drag != DRAG_NONE)
    return;
  note_position (input, motion, x, y);
  report_pointer (input);
}

static void
left (Input *input)
{
  input->is_hovered = FALSE;
  if (input->drag != DRAG_NONE)
    return;
  /* Space may be let go where this window cannot see it. */
  input->is_space_down = FALSE;
  update_cursor (input);
}

static void
drag_began (GtkGestureDrag *gesture, double x, double y, Input *input)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (input->view));
  note_position (input, gesture, x, y);
  input->area_at_press = bl_level_view_get_viewport (input->view).area;
  input->drag = button == GDK_BUTTON_MIDDLE || input->is_space_down ? DRAG_PAN : DRAG_CLASS;
  if (input->drag == DRAG_PAN)
    update_cursor (input);
  else
    BL_LEVEL_VIEW_GET_CLASS (input->view)->press (input->view, get_pixel (input), button);
}

/* GTK merges the motions of one frame. A fast curve would become a straight line without them. */
static void
replay_merged_motions (Input *input, GdkEvent *event)
{
  double last_x, last_y;
  guint count = 0;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY
      || !gdk_event_get_position (event, &last_x, &last_y))
    return;

  g_autofree GdkTimeCoord *history = gdk_event_get_history (event, &count);
  Input earlier = *input;

  for (guint i = 0; i < count; i++)
    {
      earlier.x = input->x + history[i].axes[GDK_AXIS_X] - last_x;
      earlier.y = input->y + history[i].axes[GDK_AXIS_Y] - last_y;
      report_pointer (&earlier);
    }
}

static void
dragged (GtkGestureDrag *gesture, double across, double down, Input *input)
{
  double start_x, start_y;

  gtk_gesture_drag_get_start_point (gesture, &start_x, &start_y);
  note_position (input, gesture, start_x + across, start_y + down);
  if (input->drag == DRAG_PAN)
    {
      bl_level_view_scroll_to (input->view, input->area_at_press.x - across, input->area_at_press.y - down);
      return;
    }
  replay_merged_motions (input, gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)));
  report_pointer (input);
}

static void
drag_ended (GtkGestureDrag *gesture, double across, double down, Input *input)
{
  Drag drag = input->drag;

  input->drag = DRAG_NONE;
  if (drag == DRAG_CLASS)
    BL_LEVEL_VIEW_GET_CLASS (input->view)->release (input->view);
  update_cursor (input);
}

static gboolean
scrolled (GtkEventControllerScroll *wheel, double across, double down, Input *input)
{
  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (wheel)) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  input->notches -=
      gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_WHEEL ? down : down / PIXELS_A_NOTCH;

  int steps = (int) input->notches;

  input->notches -= steps;
  if (steps != 0)
    bl_level_view_step_zoom_at (input->view, steps, input->x, input->y);
  return GDK_EVENT_STOP;
}

static gboolean
key_pressed (Input *input, guint key)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (input->view)));

  if (key != GDK_KEY_space || !input->is_hovered || GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus))
    return GDK_EVENT_PROPAGATE;
  input->is_space_down = TRUE;
  update_cursor (input);
  /* Space must not press a button that has the focus, but it is also the preview's fire. */
  return focus != NULL && bl_preview_listens_to (focus) ? GDK_EVENT_PROPAGATE : GDK_EVENT_STOP;
}

static void
key_released (Input *input, guint key)
{
  if (key != GDK_KEY_space)
    return;
  input->is_space_down = FALSE;
  update_cursor (input);
}

/* Space pans the view that the pointer is over, whichever widget has the keyboard. */
static void
watch_window_keys (Input *input)
{
  input->window_keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (input->window_keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (input->window_keys, "key-pressed", G_CALLBACK (key_pressed), input);
  g_signal_connect_swapped (input->window_keys, "key-released", G_CALLBACK (key_released), input);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (input->view))), input->window_keys);
}

static void
root_changed (Input *input)
{
  if (input->window_keys != NULL)
    gtk_widget_remove_controller (gtk_event_controller_get_widget (input->window_keys), input->window_keys);
  input->window_keys = NULL;
  input->is_hovered = FALSE;
  if (gtk_widget_get_root (GTK_WIDGET (input->view)) != NULL)
    watch_window_keys (input);
}

static void
view_moved (Input *input)
{
  if (input->is_hovered)
    report_pointer (input);
}

GdkModifierType
bl_view_input_get_modifiers (BlLevelView *view)
{
  const Input *input = g_object_get_data (G_OBJECT (view), INPUT_KEY);

  return input->modifiers;
}

void
bl_view_input_attach (BlLevelView *view)
{
  Input *input = g_new0 (Input, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *wheel = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *drag = gtk_gesture_drag_new ();

  input->view = view;
  g_object_set_data_full (G_OBJECT (view), INPUT_KEY, input, g_free);
  g_signal_connect_swapped (view, "notify::root", G_CALLBACK (root_changed), input);
  g_signal_connect_swapped (view, "moved", G_CALLBACK (view_moved), input);
  g_signal_connect (motion, "enter", G_CALLBACK (hovered), input);
  g_signal_connect (motion, "motion", G_CALLBACK (hovered), input);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (left), input);
  g_signal_connect (wheel, "scroll", G_CALLBACK (scrolled), input);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (drag_began), input);
  g_signal_connect (drag, "drag-update", G_CALLBACK (dragged), input);
  g_signal_connect (drag, "drag-end", G_CALLBACK (drag_ended), input);
  gtk_widget_add_controller (GTK_WIDGET (view), motion);
  gtk_widget_add_controller (GTK_WIDGET (view), wheel);
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (drag));
}
