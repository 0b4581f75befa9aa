/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/preview/screen-frame.h"

#include "core/model/level/parallax.h"
#include "core/model/project/hardware-names.h"
#include "ui/canvas/overlays/overlay.h"

#include <glib/gi18n.h>
#include <math.h>

#define OVERLAY_ID "screen"
#define FRAME_KEY "bl-screen-frame"
#define LINE_WIDTH 2
#define TAB_PADDING 6

typedef struct
{
  BlEditorState *state;
  BlLevelView *canvas;
  BlPreview *preview;
  BlRect tab; /* in the canvas, as last drawn */
  gboolean is_over_tab;
  BlRect area_at_press;
} Frame;

/* While playfields lie flat, the frame is over what the screen shows of the current layer's. */
static const BlPlayfield *
get_playfield (const Frame *frame)
{
  return bl_level_view_get_camera (frame->canvas) != NULL
             ? &bl_actors_playfield
             : bl_layer_find_playfield (bl_editor_state_get_level (frame->state),
                                        bl_editor_state_get_layer (frame->state));
}

static gboolean
is_shown (const Frame *frame)
{
  return bl_editor_state_get_option (frame->state, OVERLAY_ID)
         && bl_preview_get_elsewhere (frame->preview) == NULL;
}

/* The tab stays in view for as long as any of the frame is. */
static void
draw_tab (Frame *frame, GtkSnapshot *snapshot, BlRect shown, gboolean is_shifted)
{
  const char *name = bl_hardware_get_name (bl_editor_state_get_hardware (frame->state));
  g_autofree char *text =
      g_strdup_printf (is_shifted ? _ ("↔ %s screen, over this layer") : _ ("↔ %s screen"), name);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (frame->canvas), text);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  frame->tab = (BlRect){ shown.x, MAX (shown.y - height, 0), width + 2 * TAB_PADDING, height };
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (frame->tab.x + TAB_PADDING, frame->tab.y));
  gtk_snapshot_append_color (snapshot, &bl_accent_colour,
                             &GRAPHENE_RECT_INIT (-TAB_PADDING, 0, frame->tab.width, height));
  gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ 1, 1, 1, 1 });
  gtk_snapshot_restore (snapshot);
}

static void
draw (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  Frame *frame = g_object_get_data (G_OBJECT (state), FRAME_KEY);
  BlRect area = bl_preview_get_area (frame->preview);
  const BlPoint *camera = bl_level_view_get_camera (frame->canvas);
  BlPoint corner = camera != NULL
                       ? *camera
                       : bl_playfield_find_screen (get_playfield (frame), (BlPoint){ area.x, area.y });
  BlRect place = bl_viewport_place (viewport, (BlRect){ corner.x, corner.y, area.width, area.height });
  BlRect outer = { place.x - LINE_WIDTH, place.y - LINE_WIDTH, place.width + 2 * LINE_WIDTH,
                   place.height + 2 * LINE_WIDTH };
  BlViewport unzoomed = { { 0, 0, viewport->area.width, viewport->area.height }, 1, viewport->scale };
  BlRect shown = bl_rect_intersect (outer, unzoomed.area);
  const BlRect sides[] = {
    { outer.x, outer.y, outer.width, LINE_WIDTH },
    { outer.x, place.y + place.height, outer.width, LINE_WIDTH },
    { outer.x, outer.y, LINE_WIDTH, outer.height },
    { place.x + place.width, outer.y, LINE_WIDTH, outer.height },
  };

  frame->tab = (BlRect){ 0 };
  if (!is_shown (frame) || bl_rect_is_empty (shown))
    return;
  bl_draw_outline (snapshot, &unzoomed,
                   (BlRect){ outer.x - 1, outer.y - 1, outer.width + 2, outer.height + 2 });
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    bl_draw_fill (snapshot, &unzoomed, sides[i], &bl_accent_colour);
  draw_tab (frame, snapshot, shown, camera == NULL && (corner.x != area.x || corner.y != area.y));
}

static gboolean
is_on_tab (const Frame *frame, double x, double y)
{
  return is_shown (frame) && bl_rect_contains (frame->tab, (int) x, (int) y);
}

static void
hovered (GtkEventController *motion, double x, double y, Frame *frame)
{
  if (frame->is_over_tab == is_on_tab (frame, x, y)
      || gtk_event_controller_get_current_event_state (motion) & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK))
    return;
  frame->is_over_tab = !frame->is_over_tab;
  gtk_widget_set_cursor_from_name (gtk_event_controller_get_widget (motion),
                                   frame->is_over_tab ? "move" : NULL);
}

static void
drag_began (GtkGesture *gesture, double x, double y, Frame *frame)
{
  frame->area_at_press = bl_preview_get_area (frame->preview);
  gtk_gesture_set_state (gesture,
                         is_on_tab (frame, x, y) ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
}

static void
dragged (Frame *frame, double across, double down)
{
  double zoom = bl_level_view_get_viewport (frame->canvas).zoom;
  BlPoint way = bl_playfield_unscale (get_playfield (frame),
                                      (BlPoint){ (int) lround (across / zoom), (int) lround (down / zoom) });
  BlRect from = frame->area_at_press;

  bl_preview_centre_on (frame->preview,
                        (BlPoint){ from.x + from.width / 2 + way.x, from.y + from.height / 2 + way.y });
}

static void
preview_moved (GtkWidget *canvas)
{
  const Frame *frame = g_object_get_data (G_OBJECT (canvas), FRAME_KEY);

  if (bl_editor_state_get_option (frame->state, OVERLAY_ID))
    gtk_widget_queue_draw (canvas);
}

void
bl_screen_frame_attach (BlEditorState *state, BlLevelView *view, BlPreview *preview)
{
  Frame *frame = g_memdup2 (&(Frame){ state, view, preview }, sizeof *frame);
  GtkWidget *canvas = GTK_WIDGET (view);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  g_object_set_data_full (G_OBJECT (state), FRAME_KEY, frame, g_free);
  g_object_set_data (G_OBJECT (canvas), FRAME_KEY, frame);
  g_signal_connect (motion, "motion", G_CALLBACK (hovered), frame);
  gtk_widget_add_controller (canvas, motion);
  /* The tab must get a drag before the tool does. */
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (drag_began), frame);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged), frame);
  gtk_widget_add_controller (canvas, drag);
  g_signal_connect_object (preview, "moved", G_CALLBACK (preview_moved), canvas, G_CONNECT_SWAPPED);
}

const BlOverlay bl_screen_overlay = {
  .id = OVERLAY_ID,
  .label = N_ ("The _Machine’s Screen"),
  .is_shown_at_first = TRUE,
  .plane = BL_OVERLAY_ON_ACTORS,
  .draw = draw,
};
