/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The whole level, small, with the part that the canvas shows and the machine's screen. */
#include "ui/canvas/overlays/drawing.h"
#include "ui/shell/panel.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_HEIGHT 160

#define BL_TYPE_MINIMAP (bl_minimap_get_type ())
G_DECLARE_FINAL_TYPE (BlMinimap, bl_minimap, BL, MINIMAP, GtkWidget)

struct _BlMinimap
{
  GtkWidget parent;
  BlWindow *window;
  BlLevelPicture *picture;
};

G_DEFINE_FINAL_TYPE (BlMinimap, bl_minimap, GTK_TYPE_WIDGET)

static BlViewport
get_viewport (BlMinimap *minimap)
{
  BlRect bounds = bl_level_bounds (bl_editor_state_get_level (bl_window_get_state (minimap->window)));
  int width = gtk_widget_get_width (GTK_WIDGET (minimap));
  int height = gtk_widget_get_height (GTK_WIDGET (minimap));
  double zoom = fmin (fmin ((double) width / bounds.width, (double) height / bounds.height), 1);
  BlRect area = { (int) ((bounds.width * zoom - width) / 2), (int) ((bounds.height * zoom - height) / 2),
                  width, height };

  return (BlViewport){ area, zoom, gtk_widget_get_scale_factor (GTK_WIDGET (minimap)) };
}

/* The picture learns of edits only here, so that they cost nothing while another tab is in front. */
static void
bl_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BlMinimap *minimap = BL_MINIMAP (widget);
  BlEditorState *state = bl_window_get_state (minimap->window);
  BlPreview *preview = bl_window_get_preview (minimap->window);
  const BlLevel *level = bl_editor_state_get_level (state);
  BlRect bounds = bl_level_bounds (level);
  BlViewport viewport = get_viewport (minimap);
  BlViewport canvas = bl_level_view_get_viewport (bl_window_get_canvas (minimap->window));
  GdkRGBA backdrop = bl_colour_to_rgba (level->backdrop);

  bl_draw_fill (snapshot, &viewport, bounds, &backdrop);
  bl_level_picture_set_level (minimap->picture, bl_editor_state_get_project (state),
                              bl_editor_state_get_level_index (state), 0);
  bl_level_picture_draw (minimap->picture, snapshot, &viewport, bounds);
  if (bl_preview_get_elsewhere (preview) == NULL)
    bl_draw_highlight (snapshot, &viewport, bl_rect_intersect (bl_preview_get_area (preview), bounds),
                       &bl_accent_colour);
  bl_draw_outline (snapshot, &viewport, bl_rect_intersect (bl_viewport_get_pixels (&canvas), bounds));
}

static void
follow_pointer (GtkGesture *gesture, double unused_x, double unused_y, BlMinimap *minimap)
{
  BlViewport viewport = get_viewport (minimap);
  double x, y;

  gtk_gesture_get_point (gesture, NULL, &x, &y);

  BlPoint pixel = { (int) ((viewport.area.x + x) / viewport.zoom),
                    (int) ((viewport.area.y + y) / viewport.zoom) };

  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_SECONDARY)
    bl_preview_centre_on (bl_window_get_preview (minimap->window), pixel);
  else
    bl_level_view_centre_on (bl_window_get_canvas (minimap->window), pixel);
}

static void
bl_minimap_finalize (GObject *object)
{
  bl_level_picture_free (BL_MINIMAP (object)->picture);
  G_OBJECT_CLASS (bl_minimap_parent_class)->finalize (object);
}

static void
bl_minimap_class_init (BlMinimapClass *class)
{
  G_OBJECT_CLASS (class)->finalize = bl_minimap_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = bl_minimap_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "minimap");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
bl_minimap_init (BlMinimap *minimap)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  minimap->picture = bl_level_picture_new ();
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (follow_pointer), minimap);
  g_signal_connect (drag, "drag-update", G_CALLBACK (follow_pointer), minimap);
  gtk_widget_add_controller (GTK_WIDGET (minimap), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_size_request (GTK_WIDGET (minimap), -1, LEAST_HEIGHT);
  bl_widget_describe (minimap, _ ("Drag to move the canvas. Right-drag to move the machine’s screen."));
}

static void
redraw_on (BlMinimap *minimap, gpointer source, const char *signal)
{
  g_signal_connect_object (source, signal, G_CALLBACK (gtk_widget_queue_draw), minimap, G_CONNECT_SWAPPED);
}

static GtkWidget *
create (BlWindow *window)
{
  BlMinimap *minimap = g_object_new (BL_TYPE_MINIMAP, NULL);
  GtkScrollable *canvas = GTK_SCROLLABLE (bl_window_get_canvas (window));

  minimap->window = window;
  redraw_on (minimap, bl_window_get_state (window), "changed");
  redraw_on (minimap, bl_window_get_preview (window), "moved");
  redraw_on (minimap, gtk_scrollable_get_hadjustment (canvas), "notify");
  redraw_on (minimap, gtk_scrollable_get_vadjustment (canvas), "notify");
  return GTK_WIDGET (minimap);
}

const BlPanel bl_minimap_panel = { N_ ("Minimap"), BL_DOCK_TOP_RIGHT, create };
