/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/wrap-box.h"

#define ACROSS 3
#define DOWN 2

static int
measure_child (GtkWidget *child, GtkOrientation orientation, int most)
{
  int least, natural;

  gtk_widget_measure (child, orientation, -1, &least, &natural, NULL, NULL);
  return MAX (MIN (natural, most), least);
}

/* Returns the size that the children take in that width. All lines are as tall as the tallest child. */
static GtkRequisition
flow (GtkWidget *box, int width, gboolean is_allocating)
{
  GtkAllocation place = { 0 };
  int widest = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    place.height = MAX (place.height, measure_child (child, GTK_ORIENTATION_VERTICAL, G_MAXINT));
  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      place.width = measure_child (child, GTK_ORIENTATION_HORIZONTAL, width);
      if (place.x > 0 && place.width > width - place.x)
        place = (GtkAllocation){ 0, place.y + place.height + DOWN, place.width, place.height };
      if (is_allocating)
        gtk_widget_size_allocate (child, &place, -1);
      widest = MAX (widest, place.x + place.width);
      place.x += place.width + ACROSS;
    }
  return (GtkRequisition){ widest, place.y + place.height };
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *box)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = flow (box, for_size < 0 ? G_MAXINT : for_size, FALSE).height;
  else
    {
      *minimum = flow (box, 0, FALSE).width;
      *natural = flow (box, G_MAXINT, FALSE).width;
    }
}

static void
allocate (GtkWidget *box, int width, int height, int baseline)
{
  flow (box, width, TRUE);
}

GtkBox *
bl_wrap_box_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_set_layout_manager (box, gtk_custom_layout_new (get_request_mode, measure, allocate));
  return GTK_BOX (box);
}
