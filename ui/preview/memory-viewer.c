/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/preview/memory-viewer.h"

#include "ui/preview/preview-keys.h"

#include <glib/gi18n.h>

#define COLUMNS 3
#define SPACING 12
#define SAMPLE_SIDE 16
#define TINT_OPACITY 0.3
#define DARK_WIDTH 3

#define BL_TYPE_MEMORY_VIEWER (bl_memory_viewer_get_type ())
G_DECLARE_FINAL_TYPE (BlMemoryViewer, bl_memory_viewer, BL, MEMORY_VIEWER, GtkBox)

struct _BlMemoryViewer
{
  GtkBox parent;
  BlMemoryView *view;
  GtkGrid *grid; /* each buffer's picture, under its name */
};

G_DEFINE_FINAL_TYPE (BlMemoryViewer, bl_memory_viewer, GTK_TYPE_BOX)

/* The kinds of mark differ in line and tint too, so that none is known by its colour alone. */
static const struct
{
  const char *label;
  GdkRGBA colour;
  gboolean is_tinted;
  double dash;
} styles[BL_MARK_COUNT] = {
  [BL_MARK_SCREEN] = { N_ ("On the screen"), { 1, 1, 1, 1 } },
  [BL_MARK_DRAWN] = { N_ ("Drawn in this frame"), { 1, 0.9f, 0, 1 }, TRUE },
  [BL_MARK_COPIED] = { N_ ("Copied in this frame"), { 0, 0.9f, 1, 1 }, TRUE, 2 },
  [BL_MARK_WRAP] = { N_ ("Where the memory wraps"), { 1, 0.3f, 1, 1 }, FALSE, 6 },
};

static void
draw_mark (cairo_t *cairo, BlMarkKind kind, BlRect area)
{
  const GdkRGBA *colour = &styles[kind].colour;

  if (kind == BL_MARK_WRAP)
    {
      cairo_move_to (cairo, area.x, area.y + 0.5);
      cairo_rel_line_to (cairo, area.width, 0);
    }
  else
    cairo_rectangle (cairo, area.x + 0.5, area.y + 0.5, area.width - 1, area.height - 1);
  cairo_set_source_rgba (cairo, colour->red, colour->green, colour->blue,
                         styles[kind].is_tinted ? TINT_OPACITY : 0);
  cairo_fill_preserve (cairo);
  cairo_set_dash (cairo, NULL, 0, 0);
  cairo_set_line_width (cairo, DARK_WIDTH);
  cairo_set_source_rgb (cairo, 0, 0, 0);
  cairo_stroke_preserve (cairo);
  cairo_set_dash (cairo, &styles[kind].dash, styles[kind].dash > 0, 0);
  cairo_set_line_width (cairo, kind == BL_MARK_WRAP ? DARK_WIDTH : 1);
  gdk_cairo_set_source_rgba (cairo, colour);
  cairo_stroke (cairo);
}

static void
draw_buffer (GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
  const BlMemoryViewer *viewer = data;
  int column, row;

  gtk_grid_query_child (viewer->grid, GTK_WIDGET (area), &column, &row, NULL, NULL);

  const BlBufferView *buffer = viewer->view->pdata[row / 2 * COLUMNS + column];
  int zoom = MAX (MIN (width / buffer->width, height / buffer->height), 1);
  int left = (width - buffer->width * zoom) / 2;
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data ((guchar *) buffer->pixels, CAIRO_FORMAT_RGB24, buffer->width,
                                           buffer->height, buffer->width * (int) sizeof *buffer->pixels);

  cairo_translate (cairo, left, 0);
  cairo_save (cairo);
  cairo_scale (cairo, zoom, zoom);
  cairo_set_source_surface (cairo, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cairo), CAIRO_FILTER_NEAREST);
  cairo_paint (cairo);
  cairo_restore (cairo);
  /* GTK only records the drawing. This makes the record copy the pixels, which it would outlive. */
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  /* The marks are drawn kind by kind, so that the wrap line lies on top. */
  for (BlMarkKind kind = 0; kind < BL_MARK_COUNT; kind++)
    for (guint i = 0; i < buffer->marks->len; i++)
      {
        BlMark mark = g_array_index (buffer->marks, BlMark, i);

        if (mark.kind == kind && !bl_rect_is_empty (mark.area))
          draw_mark (cairo, mark.kind,
                     (BlRect){ mark.area.x * zoom, mark.area.y * zoom, mark.area.width * zoom,
                               mark.area.height * zoom });
      }
}

static void
show_buffer (BlMemoryViewer *viewer, int index)
{
  const BlBufferView *buffer = index < (int) viewer->view->len ? viewer->view->pdata[index] : NULL;
  int column = index % COLUMNS;
  int row = index / COLUMNS * 2;
  GtkWidget *name = gtk_grid_get_child_at (viewer->grid, column, row);
  GtkWidget *picture = gtk_grid_get_child_at (viewer->grid, column, row + 1);

  if (name == NULL)
    {
      name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
      picture = g_object_new (GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, NULL);
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_buffer, viewer, NULL);
      gtk_accessible_update_relation (GTK_ACCESSIBLE (picture), GTK_ACCESSIBLE_RELATION_LABELLED_BY, name,
                                      NULL, -1);
      gtk_grid_attach (viewer->grid, name, column, row, 1, 1);
      gtk_grid_attach (viewer->grid, picture, column, row + 1, 1, 1);
    }
  gtk_widget_set_visible (name, buffer != NULL);
  gtk_widget_set_visible (picture, buffer != NULL);
  if (buffer == NULL)
    return;

  g_autofree char *caption = g_strdup_printf ("%s (%d×%d)", buffer->name, buffer->width, buffer->height);

  if (!g_str_equal (caption, gtk_label_get_label (GTK_LABEL (name))))
    gtk_label_set_label (GTK_LABEL (name), caption);
  gtk_widget_set_size_request (picture, buffer->width, buffer->height);
  gtk_widget_queue_draw (picture);
}

static void
screen_changed (BlMemoryViewer *viewer, BlPreview *preview)
{
  g_autoptr (BlMemoryView) old = viewer->view;

  viewer->view = bl_preview_view_memory (preview);
  for (guint i = 0; i < MAX (old->len, viewer->view->len); i++)
    show_buffer (viewer, (int) i);
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
  BlMarkKind kind = GPOINTER_TO_INT (data);

  draw_mark (cairo, kind, (BlRect){ 1, kind == BL_MARK_WRAP ? height / 2 : 1, width - 2, height - 2 });
}

static GtkWidget *
make_legend (void)
{
  GtkWidget *legend = g_object_new (GTK_TYPE_BOX, "spacing", SPACING / 2, "halign", GTK_ALIGN_CENTER,
                                    "margin-start", SPACING, NULL);

  for (int kind = 0; kind < BL_MARK_COUNT; kind++)
    {
      GtkWidget *sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SAMPLE_SIDE, "content-height",
                                        SAMPLE_SIDE, "valign", GTK_ALIGN_CENTER, NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_sample, GINT_TO_POINTER (kind), NULL);
      gtk_box_append (GTK_BOX (legend), sample);
      gtk_box_append (GTK_BOX (legend), g_object_new (GTK_TYPE_LABEL, "label", _ (styles[kind].label),
                                                      "margin-end", SPACING, NULL));
    }
  return legend;
}

static void
bl_memory_viewer_finalize (GObject *object)
{
  g_ptr_array_unref (BL_MEMORY_VIEWER (object)->view);
  G_OBJECT_CLASS (bl_memory_viewer_parent_class)->finalize (object);
}

static void
bl_memory_viewer_class_init (BlMemoryViewerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = bl_memory_viewer_finalize;
}

static void
bl_memory_viewer_init (BlMemoryViewer *viewer)
{
  viewer->view = bl_memory_view_new ();
  viewer->grid = g_object_new (GTK_TYPE_GRID, "row-spacing", SPACING / 2, "column-spacing", SPACING,
                               "margin-start", SPACING, "margin-end", SPACING, NULL);
  gtk_box_append (GTK_BOX (viewer),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewer->grid, "vexpand", TRUE,
                                "propagate-natural-width", TRUE, "propagate-natural-height", TRUE, NULL));
  gtk_box_append (GTK_BOX (viewer), make_legend ());
}

GtkWidget *
bl_memory_viewer_new (BlPreview *preview)
{
  BlMemoryViewer *viewer =
      g_object_new (BL_TYPE_MEMORY_VIEWER, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, NULL);

  gtk_widget_set_focusable (GTK_WIDGET (viewer), TRUE);
  bl_preview_listen_to (preview, GTK_WIDGET (viewer));
  g_signal_connect_object (preview, "screen-changed", G_CALLBACK (screen_changed), viewer, G_CONNECT_SWAPPED);
  screen_changed (viewer, preview);
  return GTK_WIDGET (viewer);
}
