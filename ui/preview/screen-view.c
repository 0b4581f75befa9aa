/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/preview/screen-view.h"

#include "ui/canvas/level-picture.h"
#include "ui/preview/preview-keys.h"
#include "ui/widgets/colours.h"

#include <glib/gi18n.h>
#include <math.h>

#define OPAQUE 0xff000000u

struct _BlScreenView
{
  GtkWidget parent;
  BlPreview *preview;
  BlEditorState *state;
  int width; /* of the machine's screen as it is shown, unzoomed */
  int height;
  int natural_zoom;
  guint tick;
};

G_DEFINE_FINAL_TYPE (BlScreenView, bl_screen_view, GTK_TYPE_WIDGET)

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  BlScreenView *screen_view = BL_SCREEN_VIEW (widget);

  if (gtk_widget_get_mapped (widget) && bl_preview_is_moving (screen_view->preview))
    bl_preview_keep_sounding (screen_view->preview);
  bl_preview_advance (screen_view->preview, gdk_frame_clock_get_frame_time (clock));
  if (bl_preview_is_moving (screen_view->preview))
    return G_SOURCE_CONTINUE;
  screen_view->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
screen_changed (BlScreenView *screen_view)
{
  const BlHardware *hardware = bl_preview_get_hardware (screen_view->preview);
  BlRect area = bl_preview_get_area (screen_view->preview);

  if (bl_editor_state_get_option (screen_view->state, BL_OPTION_TRUE_ASPECT))
    area.height = (int) lround ((double) area.height * hardware->pixel_height / hardware->pixel_width);
  if (area.width != screen_view->width || area.height != screen_view->height)
    gtk_widget_queue_resize (GTK_WIDGET (screen_view));
  screen_view->width = area.width;
  screen_view->height = area.height;
  if (screen_view->tick == 0 && bl_preview_is_moving (screen_view->preview))
    screen_view->tick = gtk_widget_add_tick_callback (GTK_WIDGET (screen_view), tick, NULL, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (screen_view));
}

static void
state_changed (BlScreenView *screen_view, BlChange what)
{
  if (what & BL_CHANGED_OPTIONS)
    screen_changed (screen_view);
}

static void
take_keyboard (GtkWidget *screen_view)
{
  if (gtk_widget_get_mapped (screen_view))
    gtk_widget_grab_focus (screen_view);
}

/* GTK 4.8 can scale a texture only by blurring it. */
static GdkTexture *
magnify (BlPreviewScreen screen, int factor)
{
  gsize width = (gsize) screen.width * factor;
  guint32 *pixels = g_new (guint32, width * screen.height * factor);
  guint32 *out = pixels;

  for (int y = 0; y < screen.height; y++)
    {
      for (int x = 0; x < screen.width; x++)
        for (int i = 0; i < factor; i++)
          *out++ = OPAQUE | screen.pixels[y * screen.width + x];
      for (int i = 1; i < factor; i++, out += width)
        memcpy (out, out - width, width * sizeof *out);
    }
  return bl_texture_new_take (pixels, (int) width, screen.height * factor);
}

static void
fill_lines (GtkSnapshot *snapshot, const graphene_rect_t *whole, float top, float bottom, BlColour colour)
{
  GdkRGBA rgba = bl_colour_to_rgba (colour);

  gtk_snapshot_append_color (snapshot, &rgba,
                             &GRAPHENE_RECT_INIT (whole->origin.x, top, whole->size.width, bottom - top));
}

/* The border takes all that the picture leaves of the widget, and its padding. */
static void
draw_border (GtkWidget *widget, GtkSnapshot *snapshot, BlPreviewScreen screen, const graphene_rect_t *place)
{
  graphene_rect_t whole;

  if (!gtk_widget_compute_bounds (widget, widget, &whole))
    return;

  float top = whole.origin.y;

  for (int line = 0; screen.pixels != NULL && line <= screen.height; line++)
    if (screen.border[line] != screen.border[line + 1])
      {
        float bottom = place->origin.y + roundf (place->size.height * line / screen.height);

        fill_lines (snapshot, &whole, top, bottom, screen.border[line]);
        top = bottom;
      }
  fill_lines (snapshot, &whole, top, whole.origin.y + whole.size.height,
              screen.pixels == NULL ? 0 : screen.border[screen.height + 1]);
}

static void
bl_screen_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BlScreenView *screen_view = BL_SCREEN_VIEW (widget);
  BlPreviewScreen screen = bl_preview_scan_out (screen_view->preview);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int zoom = MAX (MIN (width / screen_view->width, height / screen_view->height), 1);
  int left = (width - screen_view->width * zoom) / 2;
  int top = (height - screen_view->height * zoom) / 2;
  graphene_rect_t place =
      GRAPHENE_RECT_INIT (left, top, screen_view->width * zoom, screen_view->height * zoom);

  draw_border (widget, snapshot, screen, &place);
  if (screen.pixels == NULL)
    return;

  g_autoptr (GdkTexture) texture = magnify (screen, zoom * gtk_widget_get_scale_factor (widget));

  gtk_snapshot_append_texture (snapshot, texture, &place);
}

static GtkSizeRequestMode
bl_screen_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
bl_screen_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  BlScreenView *screen_view = BL_SCREEN_VIEW (widget);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? screen_view->width : screen_view->height;
  if (screen_view->natural_zoom > 0)
    *natural *= screen_view->natural_zoom;
  else if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural *= MAX (for_size / screen_view->width, 1);
}

static void
bl_screen_view_finalize (GObject *object)
{
  g_object_unref (BL_SCREEN_VIEW (object)->preview);
  g_object_unref (BL_SCREEN_VIEW (object)->state);
  G_OBJECT_CLASS (bl_screen_view_parent_class)->finalize (object);
}

static void
bl_screen_view_class_init (BlScreenViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_screen_view_finalize;
  widget_class->snapshot = bl_screen_view_snapshot;
  widget_class->get_request_mode = bl_screen_view_get_request_mode;
  widget_class->measure = bl_screen_view_measure;
  gtk_widget_class_set_css_name (widget_class, "monitor");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
bl_screen_view_init (BlScreenView *screen_view)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (gtk_widget_grab_focus), screen_view);
  gtk_widget_add_controller (GTK_WIDGET (screen_view), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (GTK_WIDGET (screen_view), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (screen_view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("The machine’s screen"), -1);
}

void
bl_screen_view_set_natural_zoom (BlScreenView *screen_view, int zoom)
{
  screen_view->natural_zoom = zoom;
  gtk_widget_queue_resize (GTK_WIDGET (screen_view));
}

GtkWidget *
bl_screen_view_new (BlPreview *preview, BlEditorState *state)
{
  BlScreenView *screen_view = g_object_new (BL_TYPE_SCREEN_VIEW, NULL);

  screen_view->preview = g_object_ref (preview);
  screen_view->state = g_object_ref (state);
  bl_preview_listen_to (preview, GTK_WIDGET (screen_view));
  g_signal_connect_object (preview, "screen-changed", G_CALLBACK (screen_changed), screen_view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "started", G_CALLBACK (take_keyboard), screen_view, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (screen_view, "unmap", G_CALLBACK (bl_preview_hush), preview);
  bl_editor_state_observe (state, G_CALLBACK (state_changed), screen_view);
  return GTK_WIDGET (screen_view);
}
