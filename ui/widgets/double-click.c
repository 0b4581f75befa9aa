/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/double-click.h"

#include <math.h>

typedef struct
{
  void (*clicked) (gpointer data);
  gpointer data;
  int presses; /* close together so far */
  guint32 time;
  double x;
  double y;
  guint idle;
} Clicks;

static void
count_press (Clicks *clicks, GdkEvent *event)
{
  guint32 time = gdk_event_get_time (event);
  int most_time, most_distance;
  double x, y;

  g_object_get (gtk_settings_get_for_display (gdk_event_get_display (event)), "gtk-double-click-time",
                &most_time, "gtk-double-click-distance", &most_distance, NULL);
  gdk_event_get_position (event, &x, &y);
  if (time - clicks->time > (guint32) most_time
      || MAX (fabs (x - clicks->x), fabs (y - clicks->y)) > most_distance)
    clicks->presses = 0;
  clicks->presses++;
  clicks->time = time;
  clicks->x = x;
  clicks->y = y;
}

static void
call_back (gpointer data)
{
  Clicks *clicks = data;

  clicks->idle = 0;
  clicks->clicked (clicks->data);
}

static gboolean
watch_event (Clicks *clicks, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS && gdk_button_event_get_button (event) == GDK_BUTTON_PRIMARY)
    count_press (clicks, event);
  else if (type == GDK_BUTTON_RELEASE && clicks->presses == 2 && clicks->idle == 0)
    {
      clicks->presses = 0;
      clicks->idle = g_idle_add_once (call_back, clicks);
    }
  return GDK_EVENT_PROPAGATE;
}

static void
forget_presses (Clicks *clicks)
{
  clicks->presses = 0;
}

static void
free_clicks (gpointer clicks)
{
  g_clear_handle_id (&((Clicks *) clicks)->idle, g_source_remove);
  g_free (clicks);
}

void
bl_widget_on_double_click (gpointer widget, void (*clicked) (gpointer data), gpointer data)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  Clicks *clicks = g_memdup2 (&(Clicks){ clicked, data }, sizeof (Clicks));

  g_object_set_data_full (widget, "bl-double-click", clicks, free_clicks);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (watch_event), clicks);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (forget_presses), clicks);
  gtk_widget_add_controller (widget, events);
  gtk_widget_add_controller (widget, motion);
}
