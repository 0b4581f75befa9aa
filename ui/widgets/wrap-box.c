/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/wrap-box.h"

#define ACROSS 3
#define DOWN 2
#define NARROWING 8

static int
measure_child (GtkWidget *child, GtkOrientation orientation, int most)
{
  int least, natural;

  gtk_widget_measure (child, orientation, -1, &least, &natural, NULL, NULL);
  return MAX (MIN (natural, most), least);
}

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

typedef struct
{
  GtkWidget *first;
  GtkWidget *end; /* the first child of the next line */
  int width;
  int expanding; /* how many of its children have "hexpand" */
} Line;

/* A label stays on the line of the control that it names. */
static int
measure_labelled (GtkWidget *child, int width)
{
  GtkWidget *control = GTK_IS_LABEL (child) ? gtk_label_get_mnemonic_widget (GTK_LABEL (child)) : NULL;

  return control == NULL ? 0 : ACROSS + measure_child (control, GTK_ORIENTATION_HORIZONTAL, width);
}

static Line
fill_line (GtkWidget *first, int width)
{
  Line line = { first, first, -ACROSS, 0 };

  for (; line.end != NULL; line.end = get_next (line.end))
    {
      int step = ACROSS + measure_child (line.end, GTK_ORIENTATION_HORIZONTAL, width);

      if (line.end != first && step + measure_labelled (line.end, width) > width - line.width)
        break;
      line.width += step;
      line.expanding += gtk_widget_get_hexpand (line.end);
    }
  return line;
}

static void
allocate_line (Line line, GtkAllocation place)
{
  int width = place.width;
  int spare = MAX (width - line.width, 0);

  for (GtkWidget *child = line.first; child != line.end; child = get_next (child))
    {
      int share = gtk_widget_get_hexpand (child) ? spare / line.expanding-- : 0;

      spare -= share;
      place.width = measure_child (child, GTK_ORIENTATION_HORIZONTAL, width) + share;
      gtk_widget_size_allocate (child, &place, -1);
      place.x += place.width + ACROSS;
    }
}

static int
count_lines (GtkWidget *first, int width)
{
  int count = 0;

  for (; first != NULL; first = fill_line (first, width).end)
    count++;
  return count;
}

/* Children that stretch, as tabs do, share the lines evenly, since one alone on the last looks like a
 * heading. */
static int
find_line_width (GtkWidget *first, int width)
{
  int lines = count_lines (first, width);
  int widest = 0;

  for (GtkWidget *child = first; child != NULL; child = get_next (child))
    widest = MAX (widest, measure_child (child, GTK_ORIENTATION_HORIZONTAL, width));
  while (lines > 1 && gtk_widget_get_hexpand (first) && width - NARROWING >= widest
         && count_lines (first, width - NARROWING) == lines)
    width -= NARROWING;
  return width;
}

/* Returns the size that the children take in that width. All lines are as tall as the tallest child. */
static GtkRequisition
flow (GtkWidget *box, int width, gboolean is_allocating)
{
  GtkWidget *first = skip_hidden (gtk_widget_get_first_child (box));
  GtkRequisition size = { 0, -DOWN };
  int line_height = 0;
  int line_width = is_allocating ? find_line_width (first, width) : MIN (width, G_MAXINT - ACROSS);

  for (GtkWidget *child = first; child != NULL; child = get_next (child))
    line_height = MAX (line_height, measure_child (child, GTK_ORIENTATION_VERTICAL, G_MAXINT));
  while (first != NULL)
    {
      Line line = fill_line (first, line_width);

      if (is_allocating)
        allocate_line (line, (GtkAllocation){ 0, size.height + DOWN, width, line_height });
      size.width = MAX (size.width, line.width);
      size.height += DOWN + line_height;
      first = line.end;
    }
  size.height = MAX (size.height, 0);
  return size;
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

GtkLayoutManager *
bl_wrap_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}

GtkBox *
bl_wrap_box_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_set_layout_manager (box, bl_wrap_layout_new ());
  return GTK_BOX (box);
}
