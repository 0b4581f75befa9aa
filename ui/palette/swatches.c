/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/palette/swatches.h"

#include "core/edit/palette/palette-edits.h"
#include "ui/widgets/colours.h"

#include <glib/gi18n.h>

#define NARROWEST_SWATCH 13
#define CYCLE_BAR 3

struct _BlSwatches
{
  GtkWidget parent;
  BlPalette palette;
  gboolean is_new[BL_MAX_COLOURS];
  const BlHardware *hardware;
  int entry; /* or -1 */
  int other_end;
  int dragged; /* or -1 */
  int target;
};

G_DEFINE_FINAL_TYPE (BlSwatches, bl_swatches, GTK_TYPE_WIDGET)

static guint chosen_signal;
static guint moved_signal;
static guint activated_signal;

static GdkRectangle
place_entry (BlSwatches *swatches, int entry)
{
  int width = gtk_widget_get_width (GTK_WIDGET (swatches));
  int column = entry % BL_SWATCH_COLUMNS;
  int left = column * width / BL_SWATCH_COLUMNS;

  return (GdkRectangle){ left, entry / BL_SWATCH_COLUMNS * BL_SWATCH_HEIGHT,
                         (column + 1) * width / BL_SWATCH_COLUMNS - left, BL_SWATCH_HEIGHT };
}

/* Returns the entry at a point, which may be past the palette's end. */
static int
find_entry (BlSwatches *swatches, double x, double y)
{
  int column = (int) x * BL_SWATCH_COLUMNS / MAX (gtk_widget_get_width (GTK_WIDGET (swatches)), 1);

  return MAX ((int) y, 0) / BL_SWATCH_HEIGHT * BL_SWATCH_COLUMNS + CLAMP (column, 0, BL_SWATCH_COLUMNS - 1);
}

/* Strokes the path in white edged with black, to show on any colour. */
static void
finish_mark (cairo_t *cairo, double width)
{
  cairo_set_source_rgb (cairo, 0, 0, 0);
  cairo_set_line_width (cairo, width + 2);
  cairo_stroke_preserve (cairo);
  cairo_set_source_rgb (cairo, 1, 1, 1);
  cairo_set_line_width (cairo, width);
  cairo_stroke (cairo);
}

static void
draw_marks (BlSwatches *swatches, cairo_t *cairo, int entry, GdkRectangle place)
{
  const BlPalette *palette = &swatches->palette;
  int cycle = bl_palette_find_cycle (palette, entry);
  double right = place.x + place.width;
  double bottom = place.y + place.height;

  if (palette->flags[entry] & BL_ENTRY_LOCKED)
    cairo_rectangle (cairo, place.x + 5, place.y + 5, 2, 2);
  if (palette->flags[entry] & BL_ENTRY_RESERVED)
    {
      cairo_move_to (cairo, place.x, bottom);
      cairo_line_to (cairo, right, place.y);
    }
  if (cycle >= 0)
    {
      cairo_move_to (cairo, place.x + (palette->cycles[cycle].first == entry) * CYCLE_BAR,
                     bottom - CYCLE_BAR);
      cairo_line_to (cairo, right - (palette->cycles[cycle].last == entry) * CYCLE_BAR, bottom - CYCLE_BAR);
    }
  if (swatches->is_new[entry])
    {
      cairo_new_sub_path (cairo);
      cairo_arc (cairo, place.x + place.width / 2.0, place.y + place.height / 2.0, 1, 0, 2 * G_PI);
    }
  finish_mark (cairo, 2);
}

static void
draw_entry (BlSwatches *swatches, cairo_t *cairo, int entry)
{
  BlColour colour = bl_hardware_round_colour (swatches->hardware, swatches->palette.colours[entry]);
  GdkRectangle place = place_entry (swatches, entry);
  gboolean is_selected = entry >= MIN (swatches->entry, swatches->other_end)
                         && entry <= MAX (swatches->entry, swatches->other_end);

  cairo_save (cairo);
  gdk_cairo_rectangle (cairo, &place);
  cairo_clip (cairo);
  cairo_set_source_rgba (cairo, 0.5, 0.5, 0.5, 0.4);
  cairo_paint (cairo);
  bl_cairo_set_colour (cairo, colour, 1);
  cairo_rectangle (cairo, place.x, place.y, place.width - 1, place.height - 1);
  cairo_fill (cairo);
  draw_marks (swatches, cairo, entry, place);
  if (is_selected)
    cairo_rectangle (cairo, place.x + 2, place.y + 2, place.width - 4, place.height - 4);
  finish_mark (cairo, 2);
  if (swatches->dragged >= 0 && entry == swatches->target && entry != swatches->dragged)
    {
      cairo_move_to (cairo, place.x + (entry > swatches->dragged ? place.width - CYCLE_BAR : CYCLE_BAR),
                     place.y);
      cairo_rel_line_to (cairo, 0, place.height);
      finish_mark (cairo, 4);
    }
  cairo_restore (cairo);
}

static void
bl_swatches_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  cairo_t *cairo = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  for (int entry = 0; entry < BL_SWATCHES (widget)->palette.count; entry++)
    draw_entry (BL_SWATCHES (widget), cairo, entry);
  cairo_destroy (cairo);
}

static void
bl_swatches_measure (GtkWidget *widget, GtkOrientation orientation, int other, int *least, int *natural,
                     int *least_baseline, int *natural_baseline)
{
  int rows = (MAX (BL_SWATCHES (widget)->palette.count, 1) - 1) / BL_SWATCH_COLUMNS + 1;

  *least = *natural = orientation == GTK_ORIENTATION_VERTICAL ? rows * BL_SWATCH_HEIGHT
                                                              : BL_SWATCH_COLUMNS * NARROWEST_SWATCH;
}

static gboolean
bl_swatches_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const BlPalette *palette = &BL_SWATCHES (widget)->palette;
  int entry = find_entry (BL_SWATCHES (widget), x, y);

  if (entry >= palette->count)
    return FALSE;

  g_autofree char *text = g_strdup_printf (_ ("Entry %d: #%06x%s%s%s"), entry, palette->colours[entry],
                                           palette->flags[entry] & BL_ENTRY_LOCKED ? _ (", locked") : "",
                                           palette->flags[entry] & BL_ENTRY_RESERVED ? _ (", reserved") : "",
                                           bl_palette_find_cycle (palette, entry) >= 0 ? _ (", cycled") : "");

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
choose (BlSwatches *swatches, int entry, GdkModifierType modifiers)
{
  g_signal_emit (swatches, chosen_signal, 0, entry, modifiers & GDK_SHIFT_MASK ? swatches->other_end : entry);
}

static void
pressed (BlSwatches *swatches, int count, double x, double y, GtkEventController *click)
{
  int entry = find_entry (swatches, x, y);

  if (entry >= swatches->palette.count)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (swatches));
  choose (swatches, entry, gtk_event_controller_get_current_event_state (click));
  if (count == 2)
    g_signal_emit (swatches, activated_signal, 0);
}

static void
dragged (BlSwatches *swatches, double across, double down, GtkGestureDrag *drag)
{
  double x, y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  if (find_entry (swatches, x, y) >= swatches->palette.count
      || !gtk_drag_check_threshold (GTK_WIDGET (swatches), 0, 0, (int) across, (int) down))
    {
      swatches->dragged = -1;
    }
  else
    {
      swatches->dragged = find_entry (swatches, x, y);
      swatches->target = MIN (find_entry (swatches, x + across, y + down), swatches->palette.count - 1);
    }
  gtk_widget_queue_draw (GTK_WIDGET (swatches));
}

static void
dropped (BlSwatches *swatches)
{
  int from = swatches->dragged;

  swatches->dragged = -1;
  if (from >= 0 && from != swatches->target)
    g_signal_emit (swatches, moved_signal, 0, from, swatches->target);
  gtk_widget_queue_draw (GTK_WIDGET (swatches));
}

static gboolean
key_pressed (BlSwatches *swatches, guint key, guint code, GdkModifierType modifiers)
{
  int step = (key == GDK_KEY_Right) - (key == GDK_KEY_Left)
             + BL_SWATCH_COLUMNS * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up));
  int next = swatches->entry + step;

  if (key == GDK_KEY_Return)
    g_signal_emit (swatches, activated_signal, 0);
  if (step == 0 || next < 0 || next >= swatches->palette.count)
    return step != 0 || key == GDK_KEY_Return;
  if (modifiers & GDK_CONTROL_MASK)
    g_signal_emit (swatches, moved_signal, 0, swatches->entry, next);
  else
    choose (swatches, next, modifiers);
  return TRUE;
}

static void
bl_swatches_class_init (BlSwatchesClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->snapshot = bl_swatches_snapshot;
  widget_class->measure = bl_swatches_measure;
  widget_class->query_tooltip = bl_swatches_query_tooltip;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  chosen_signal = g_signal_new ("chosen", BL_TYPE_SWATCHES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  moved_signal = g_signal_new ("moved", BL_TYPE_SWATCHES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                               2, G_TYPE_INT, G_TYPE_INT);
  activated_signal =
      g_signal_new ("activated", BL_TYPE_SWATCHES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bl_swatches_init (BlSwatches *swatches)
{
  swatches->entry = swatches->other_end = swatches->dragged = -1;
  gtk_widget_set_has_tooltip (GTK_WIDGET (swatches), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (swatches), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Colours"),
                                  -1);
}

BlSwatches *
bl_swatches_new (gboolean is_editable)
{
  GtkWidget *swatches = g_object_new (BL_TYPE_SWATCHES, "focusable", is_editable, NULL);

  if (is_editable)
    {
      GtkGesture *click = gtk_gesture_click_new ();
      GtkGesture *drag = gtk_gesture_drag_new ();
      GtkEventController *keys = gtk_event_controller_key_new ();

      g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed), swatches);
      g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged), swatches);
      g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (dropped), swatches);
      g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), swatches);
      gtk_widget_add_controller (swatches, GTK_EVENT_CONTROLLER (click));
      gtk_widget_add_controller (swatches, GTK_EVENT_CONTROLLER (drag));
      gtk_widget_add_controller (swatches, keys);
    }
  return BL_SWATCHES (swatches);
}

void
bl_swatches_show (BlSwatches *swatches, const BlPalette *palette, const BlPalette *before,
                  const BlHardware *hardware)
{
  swatches->palette = *palette;
  swatches->hardware = hardware;
  for (int i = 0; i < palette->count; i++)
    swatches->is_new[i] = before != NULL && (i >= before->count || before->colours[i] != palette->colours[i]);
  gtk_widget_queue_resize (GTK_WIDGET (swatches));
}

void
bl_swatches_select (BlSwatches *swatches, int entry, int other_end)
{
  swatches->entry = entry;
  swatches->other_end = other_end;
  gtk_widget_queue_draw (GTK_WIDGET (swatches));
}
