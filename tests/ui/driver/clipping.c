/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding what is cut off in a window. */
#include "tests/ui/driver/private.h"

/* The theme draws some parts, such as a slider's knob, a little outside their parents. */
#define OVERHANG 1

static void
note (GtkWidget *widget, const char *fault, GString *faults)
{
  g_string_append_printf (faults, "%s: %s", fault, G_OBJECT_TYPE_NAME (widget));
  if (GTK_IS_LABEL (widget))
    g_string_append_printf (faults, " “%s”", gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *outer = gtk_widget_get_parent (widget); outer != NULL;
       outer = gtk_widget_get_parent (outer))
    if (g_str_has_prefix (G_OBJECT_TYPE_NAME (outer), "Bl"))
      g_string_append_printf (faults, " in %s", G_OBJECT_TYPE_NAME (outer));
  g_string_append_printf (faults, " of “%s”\n",
                          gtk_window_get_title (GTK_WINDOW (gtk_widget_get_root (widget))));
}

/* Returns the part of the window in which the widget's children can be seen. A list may be scrolled down, and
 * a strip of pictures sideways, but no row of controls may need that. */
static graphene_rect_t
narrow_view (GtkWidget *widget, graphene_rect_t bounds, graphene_rect_t view)
{
  if (gtk_widget_get_overflow (widget) == GTK_OVERFLOW_HIDDEN
      || GTK_IS_PANED (gtk_widget_get_parent (widget)))
    graphene_rect_intersection (&view, &bounds, &view);
  if (GTK_IS_SCROLLABLE (widget))
    {
      GtkScrolledWindow *scroller =
          GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW));
      GtkPolicyType down = GTK_POLICY_NEVER;

      if (scroller != NULL)
        gtk_scrolled_window_get_policy (scroller, NULL, &down);
      if (down != GTK_POLICY_NEVER)
        graphene_rect_inset (&view, 0, -G_MAXINT16);
    }
  if (gtk_widget_has_css_class (widget, "frames"))
    graphene_rect_init (&view, bounds.origin.x, view.origin.y, bounds.size.width, view.size.height);
  return view;
}

static void
check (GtkWidget *widget, graphene_rect_t view, GString *faults)
{
  graphene_rect_t bounds;
  graphene_rect_t allowed;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_POPOVER (widget)
      || !gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &bounds))
    return;
  graphene_rect_inset_r (&view, -OVERHANG, -OVERHANG, &allowed);
  if ((GTK_IS_LABEL (widget) || GTK_IS_IMAGE (widget) || GTK_IS_BUTTON (widget) || GTK_IS_EDITABLE (widget)
       || g_str_equal (G_OBJECT_TYPE_NAME (widget), "BlScreenView"))
      && !graphene_rect_contains_rect (&allowed, &bounds))
    note (widget, "out of view", faults);
  else if (GTK_IS_LABEL (widget) && pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget)))
           && !gtk_widget_has_css_class (widget, "excerpt"))
    note (widget, "shortened", faults);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      check (child, narrow_view (widget, bounds, view), faults);
}

void
bl_ui_note_clipping (GtkWindow *window, GString *faults)
{
  GtkWidget *widget = GTK_WIDGET (window);

  bl_ui_sync ();
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check (child, GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)),
           faults);
}

void
bl_ui_assert_no_faults (const GString *faults)
{
  if (faults->len > 0)
    g_printerr ("%s", faults->str);
  ck_assert_msg (faults->len == 0, "%.1000s", faults->str);
}
