/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/colours/merge-row.h"

#include "core/bake/colours/merge-messages.h"
#include "ui/colours/colour-watch.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* How far the painted colour's point reaches into the shown one. */
#define POINT_LENGTH 7

struct _BlMergeRow
{
  GtkListBoxRow parent;
  BlColourMerge merge;
  GtkDrawingArea *swatch;
  GtkLabel *entries;
  GtkLabel *pixels;
  GtkButton *protect;
};

G_DEFINE_FINAL_TYPE (BlMergeRow, bl_merge_row, GTK_TYPE_LIST_BOX_ROW)

/* The two colours touch, as that shows a small difference best. */
static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const BlColourMerge *merge = &BL_MERGE_ROW (data)->merge;
  double shoulder = (width - POINT_LENGTH) / 2.0;

  bl_cairo_set_colour (cr, merge->shown, 1);
  cairo_paint (cr);
  if (merge->into != merge->colour)
    {
      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, shoulder, 0);
      cairo_line_to (cr, shoulder + POINT_LENGTH, height / 2.0);
      cairo_line_to (cr, shoulder, height);
      cairo_line_to (cr, 0, height);
      bl_cairo_set_colour (cr, merge->painted, 1);
      cairo_fill (cr);
    }
  cairo_rectangle (cr, 0, 0, width, height);
  bl_cairo_set_colour (cr, 0, 0.5);
  cairo_stroke (cr);
}

static char *
name_briefly (int colour)
{
  if (colour < BL_MAX_COLOURS)
    return g_strdup_printf ("%d", colour);
  return g_strdup (colour == BL_BACKDROP       ? _ ("Backdrop")
                   : colour == BL_BORDER_BLACK ? _ ("Border")
                                               : _ ("Text"));
}

static char *
count_pixels (const BlColourMerge *merge)
{
  if (merge->into == merge->colour)
    return g_strdup (_ ("protected"));
  if (merge->is_rounded)
    return g_strdup (_ ("rounded"));
  return g_strdup_printf (_ ("%lu px"), (gulong) MIN (merge->tile_pixels + merge->actor_pixels, G_MAXULONG));
}

static char *
describe (const BlColourMerge *merge)
{
  if (merge->into == merge->colour)
    return merge->colour == BL_BACKDROP
               ? g_strdup (_ ("The backdrop"))
               : g_strdup_printf (_ ("Entry %d is locked, so it keeps its register"), merge->colour);

  g_autofree char *sentence = bl_colour_merge_describe (merge);
  const char *remark = merge->is_rounded
                           ? _ ("The machine has only one colour for the two, so change one of them")
                       : merge->actor_pixels > 0 ? _ ("Actors have this colour")
                                                 : NULL;

  return g_strjoin (".\n", sentence, remark, NULL);
}

static char *
describe_padlock (int colour, gboolean is_locked)
{
  if (colour == BL_BACKDROP)
    return g_strdup (is_locked ? _ ("Stop protecting the backdrop") : _ ("Protect the backdrop"));
  return g_strdup_printf (is_locked ? _ ("Stop protecting entry %d") : _ ("Protect entry %d"), colour);
}

void
bl_merge_row_show (BlMergeRow *row, const BlColourMerge *merge, gboolean is_locked)
{
  g_autofree char *from = name_briefly (merge->colour);
  g_autofree char *to = name_briefly (merge->into);
  g_autofree char *entries = g_strjoin (" → ", from, merge->into == merge->colour ? NULL : to, NULL);
  g_autofree char *pixels = count_pixels (merge);
  g_autofree char *description = describe (merge);
  g_autofree char *button = describe_padlock (merge->colour, is_locked);

  row->merge = *merge;
  gtk_label_set_text (row->entries, entries);
  gtk_label_set_text (row->pixels, pixels);
  bl_widget_describe (row, description);
  bl_widget_describe (row->protect, button);
  gtk_button_set_icon_name (row->protect, is_locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
  bl_widget_set_css_class (row->protect, "faint", !is_locked);
  gtk_widget_set_child_visible (GTK_WIDGET (row->protect), is_locked || !merge->is_rounded);
  gtk_widget_queue_draw (GTK_WIDGET (row->swatch));
}

static void
toggle_protection (BlMergeRow *row)
{
  bl_colour_watch_toggle_protection (bl_colour_watch_get (BL_WINDOW (gtk_widget_get_root (GTK_WIDGET (row)))),
                                     row->merge.colour);
}

static void
bl_merge_row_class_init (BlMergeRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("merge-row"));
  gtk_widget_class_bind_template_child (widget_class, BlMergeRow, swatch);
  gtk_widget_class_bind_template_child (widget_class, BlMergeRow, entries);
  gtk_widget_class_bind_template_child (widget_class, BlMergeRow, pixels);
  gtk_widget_class_bind_template_child (widget_class, BlMergeRow, protect);
  gtk_widget_class_bind_template_callback (widget_class, toggle_protection);
}

static void
bl_merge_row_init (BlMergeRow *row)
{
  gtk_widget_init_template (GTK_WIDGET (row));
  gtk_drawing_area_set_draw_func (row->swatch, draw_swatch, row, NULL);
}

GtkWidget *
bl_merge_row_new (void)
{
  return g_object_new (BL_TYPE_MERGE_ROW, NULL);
}
