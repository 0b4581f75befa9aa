/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/list-input.h"

#include "ui/widgets/widgets.h"

#include <math.h>

#define DRAG_THRESHOLD 8
#define NO_GAP (-1)

typedef struct
{
  GtkListBox *list;
  BlRowDropFunc dropped;
  gpointer data;
  int from;
  int gap;
} Drag;

static int
find_gap (GtkListBox *list, double y)
{
  int gap = 0;
  graphene_rect_t bounds;

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, gap)) != NULL; gap++)
    if (gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (list), &bounds)
        && y < bounds.origin.y + bounds.size.height / 2)
      break;
  return gap;
}

static void
show_gap (Drag *drag, int gap)
{
  GtkListBoxRow *row;

  drag->gap = gap;
  for (int i = 0; (row = gtk_list_box_get_row_at_index (drag->list, i)) != NULL; i++)
    {
      bl_widget_set_css_class (row, "drop-above", i == gap);
      bl_widget_set_css_class (row, "drop-below", i + 1 == gap);
    }
}

static void
drag_began (GtkGesture *gesture, double x, double y, Drag *drag)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (drag->list, (int) y);

  if (row != NULL && gtk_list_box_row_get_selectable (row))
    drag->from = gtk_list_box_row_get_index (row);
  else
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
}

static void
dragged (GtkGesture *gesture, double across, double down, Drag *drag)
{
  double y;

  if (drag->gap == NO_GAP && fabs (down) < DRAG_THRESHOLD)
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (gesture), NULL, &y);
  show_gap (drag, find_gap (drag->list, y + down));
}

static void
drag_ended (Drag *drag)
{
  int gap = drag->gap;

  show_gap (drag, NO_GAP);
  if (gap != NO_GAP && gap != drag->from && gap != drag->from + 1
      && gtk_list_box_get_row_at_index (drag->list, drag->from) != NULL)
    drag->dropped (drag->data, drag->from, gap);
}

void
bl_list_allow_dragging (GtkListBox *list, BlRowDropFunc dropped, gpointer data)
{
  Drag *drag = g_memdup2 (&(Drag){ list, dropped, data, .gap = NO_GAP }, sizeof *drag);
  GtkGesture *gesture = gtk_gesture_drag_new ();

  g_object_set_data_full (G_OBJECT (gesture), "bl-drag", drag, g_free);
  g_signal_connect (gesture, "drag-begin", G_CALLBACK (drag_began), drag);
  g_signal_connect (gesture, "drag-update", G_CALLBACK (dragged), drag);
  g_signal_connect_swapped (gesture, "drag-end", G_CALLBACK (drag_ended), drag);
  gtk_widget_add_controller (GTK_WIDGET (list), GTK_EVENT_CONTROLLER (gesture));
}

static void
open_menu (GtkEventController *click, int count, double x, double y, GtkWidget *popover)
{
  GtkWidget *list = gtk_event_controller_get_widget (click);
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (GTK_LIST_BOX (list), (int) y);
  graphene_point_t at;

  if (row == NULL || !gtk_list_box_row_get_selectable (row)
      || !gtk_widget_compute_point (list, gtk_widget_get_parent (popover), &GRAPHENE_POINT_INIT (x, y), &at))
    return;
  gtk_list_box_select_row (GTK_LIST_BOX (list), row);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &(GdkRectangle){ (int) at.x, (int) at.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (popover));
}

void
bl_list_add_menu (GtkListBox *list, GtkBox *owner, GMenuModel *menu)
{
  GtkWidget *popover = gtk_popover_menu_new_from_model (menu);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_popover_set_has_arrow (GTK_POPOVER (popover), FALSE);
  gtk_box_append (owner, popover);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect (click, "pressed", G_CALLBACK (open_menu), popover);
  gtk_widget_add_controller (GTK_WIDGET (list), GTK_EVENT_CONTROLLER (click));
}

static gboolean
reveal_selected (GtkWidget *list, GdkFrameClock *clock, gpointer unused)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (GTK_LIST_BOX (list)));
  graphene_rect_t bounds;

  if (row == NULL || !gtk_widget_compute_bounds (row, list, &bounds))
    return G_SOURCE_REMOVE;
  /* A new row has no place until this frame's layout. */
  if (gtk_widget_get_height (row) == 0)
    return gtk_widget_get_mapped (row);
  gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (GTK_LIST_BOX (list)), bounds.origin.y,
                             bounds.origin.y + bounds.size.height);
  return G_SOURCE_REMOVE;
}

void
bl_list_select (GtkListBox *list, GtkListBoxRow *row)
{
  if (row == gtk_list_box_get_selected_row (list))
    return;
  gtk_list_box_select_row (list, row);
  gtk_widget_add_tick_callback (GTK_WIDGET (list), reveal_selected, NULL, NULL);
}

void
bl_list_set_length (GtkListBox *list, int count, GtkWidget *(*make_row) (void) )
{
  while (gtk_list_box_get_row_at_index (list, count) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (gtk_list_box_get_row_at_index (list, count)));
  while (count > 0 && gtk_list_box_get_row_at_index (list, count - 1) == NULL)
    gtk_list_box_append (list, make_row ());
}
