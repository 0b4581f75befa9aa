/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/canvas/level-view.h"

#include <math.h>

#define LINE_STEP 32
#define PAGE_STEP 0.9
#define HOME G_MININT /* a scroll position that stands for where the view starts */

/* Zooms are whole numbers or their inverses, so that all of a level's pixels come out the same size. */
static const double zoom_steps[] = { 1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 4.0,
                                     1 / 3.0,   1 / 2.0,  1,        2,        3,       4,
                                     6,         8,        12,       16,       24,      32 };

typedef struct
{
  BlProject *project;
  guint level_index;
  BlLevelPicture *picture;
  BlShownColours *colours; /* or NULL */
  gboolean has_camera;
  BlPoint camera;
  BlRect extent;
  double zoom;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation; their values are in the zoomed level */
} BlLevelViewPrivate;

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (BlLevelView, bl_level_view, GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (BlLevelView)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static guint moved_signal;
static guint zoom_changed_signal;

static BlLevelViewPrivate *
get_private (gpointer view)
{
  return bl_level_view_get_instance_private (view);
}

const BlLevel *
bl_level_view_get_level (BlLevelView *view)
{
  return bl_project_get_level (get_private (view)->project, get_private (view)->level_index);
}

static double
get_scroll (BlLevelView *view, GtkOrientation axis)
{
  return gtk_adjustment_get_value (get_private (view)->adjustments[axis]);
}

BlViewport
bl_level_view_get_viewport (BlLevelView *view)
{
  GtkWidget *widget = GTK_WIDGET (view);
  BlRect area = { (int) lround (get_scroll (view, GTK_ORIENTATION_HORIZONTAL)),
                  (int) lround (get_scroll (view, GTK_ORIENTATION_VERTICAL)), gtk_widget_get_width (widget),
                  gtk_widget_get_height (widget) };

  return (BlViewport){ area, get_private (view)->zoom, gtk_widget_get_scale_factor (widget),
                       .camera = bl_level_view_get_camera (view) };
}

const BlPoint *
bl_level_view_get_camera (BlLevelView *view)
{
  return get_private (view)->has_camera ? &get_private (view)->camera : NULL;
}

BlRect
bl_level_view_get_extent (BlLevelView *view)
{
  return get_private (view)->has_camera ? get_private (view)->extent
                                        : bl_level_bounds (bl_level_view_get_level (view));
}

/* The level alone is centred, so that it holds still while the extent changes. */
static void
scroll_axis (BlLevelView *view, GtkOrientation axis, int level_side, int start, int length, double value)
{
  const BlLevelViewClass *class = BL_LEVEL_VIEW_GET_CLASS (view);
  int page = gtk_widget_get_size (GTK_WIDGET (view), axis);
  double zoom = get_private (view)->zoom;
  double size = ceil (level_side * zoom) + 2 * class->margin;
  double home = -class->margin - (class->is_centred && size < page ? floor ((page - size) / 2) : 0);

  gtk_adjustment_configure (get_private (view)->adjustments[axis], value == HOME ? home : value,
                            MIN (home, floor (start * zoom) - class->margin),
                            MAX (home + page, ceil ((start + length) * zoom) + class->margin), LINE_STEP,
                            page * PAGE_STEP, page);
}

void
bl_level_view_scroll_to (BlLevelView *view, double x, double y)
{
  BlRect bounds = bl_level_bounds (bl_level_view_get_level (view));
  BlRect extent = bl_level_view_get_extent (view);

  scroll_axis (view, GTK_ORIENTATION_HORIZONTAL, bounds.width, extent.x, extent.width, x);
  scroll_axis (view, GTK_ORIENTATION_VERTICAL, bounds.height, extent.y, extent.height, y);
}

static void
update_scroll_range (BlLevelView *view)
{
  bl_level_view_scroll_to (view, get_scroll (view, GTK_ORIENTATION_HORIZONTAL),
                           get_scroll (view, GTK_ORIENTATION_VERTICAL));
}

void
bl_level_view_scroll_home (BlLevelView *view)
{
  bl_level_view_scroll_to (view, HOME, HOME);
}

void
bl_level_view_centre_on (BlLevelView *view, BlPoint pixel)
{
  BlViewport viewport = bl_level_view_get_viewport (view);

  bl_level_view_scroll_to (view, pixel.x * viewport.zoom - viewport.area.width / 2.0,
                           pixel.y * viewport.zoom - viewport.area.height / 2.0);
}

void
bl_level_view_reveal (BlLevelView *view, BlRect pixels)
{
  BlViewport viewport = bl_level_view_get_viewport (view);
  BlRect area = viewport.area;
  BlRect place = bl_viewport_place (&viewport, pixels);

  if (!bl_rect_is_empty (area))
    bl_level_view_scroll_to (view, area.x + MIN (place.x, MAX (place.x + place.width - area.width, 0)),
                             area.y + MIN (place.y, MAX (place.y + place.height - area.height, 0)));
}

static void
view_moved (BlLevelView *view)
{
  gtk_widget_queue_draw (GTK_WIDGET (view));
  g_signal_emit (view, moved_signal, 0);
}

static void
set_zoom_at (BlLevelView *view, double zoom, double x, double y)
{
  double growth = zoom / get_private (view)->zoom;

  get_private (view)->zoom = zoom;
  bl_level_view_scroll_to (view, (get_scroll (view, GTK_ORIENTATION_HORIZONTAL) + x) * growth - x,
                           (get_scroll (view, GTK_ORIENTATION_VERTICAL) + y) * growth - y);
  view_moved (view);
  g_signal_emit (view, zoom_changed_signal, 0);
}

static double
find_zoom_step (double zoom, int steps)
{
  const int last = G_N_ELEMENTS (zoom_steps) - 1;
  int index = 0;

  while (index < last && zoom_steps[index + 1] <= zoom)
    index++;
  if (steps < 0 && zoom_steps[index] < zoom)
    index++;
  return zoom_steps[CLAMP (index + steps, 0, last)];
}

void
bl_level_view_step_zoom_at (BlLevelView *view, int steps, double x, double y)
{
  set_zoom_at (view, find_zoom_step (get_private (view)->zoom, steps), x, y);
}

void
bl_level_view_set_zoom (BlLevelView *view, double zoom)
{
  BlRect area = bl_level_view_get_viewport (view).area;

  set_zoom_at (view, zoom, area.width / 2.0, area.height / 2.0);
}

void
bl_level_view_step_zoom (BlLevelView *view, int steps)
{
  bl_level_view_set_zoom (view, find_zoom_step (get_private (view)->zoom, steps));
}

void
bl_level_view_zoom_to_fit (BlLevelView *view)
{
  BlRect area = bl_level_view_get_viewport (view).area;
  BlRect bounds = bl_level_bounds (bl_level_view_get_level (view));
  int margins = 2 * BL_LEVEL_VIEW_GET_CLASS (view)->margin + 1;
  double zoom =
      MIN ((double) (area.width - margins) / bounds.width, (double) (area.height - margins) / bounds.height);

  bl_level_view_set_zoom (view, zoom >= 1 ? find_zoom_step (zoom, 0) : MAX (zoom, zoom_steps[0]));
}

void
bl_level_view_set_level (BlLevelView *view, const BlProject *project, guint level_index, guint bright_layer)
{
  bl_shared_set (&get_private (view)->project, project);
  get_private (view)->level_index = level_index;
  bl_level_picture_set_level (get_private (view)->picture, project, level_index, bright_layer);
  update_scroll_range (view);
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

void
bl_level_view_set_camera (BlLevelView *view, const BlPoint *camera, BlRect extent)
{
  BlLevelViewPrivate *private = get_private (view);

  if (private->has_camera != (camera != NULL)
      || (camera != NULL && memcmp (camera, &private->camera, sizeof *camera) != 0))
    bl_level_picture_set_camera (private->picture, camera);
  private->has_camera = camera != NULL;
  private->camera = camera != NULL ? *camera : (BlPoint){ 0 };
  private->extent = extent;
  update_scroll_range (view);
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

void
bl_level_view_set_colours (BlLevelView *view, const BlShownColours *colours)
{
  if (colours == get_private (view)->colours)
    return;
  bl_shared_set (&get_private (view)->colours, colours);
  bl_level_picture_set_colours (get_private (view)->picture, colours);
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

BlColour
bl_level_view_get_backdrop (BlLevelView *view)
{
  const BlShownColours *colours = get_private (view)->colours;

  return colours != NULL ? colours->backdrop : bl_level_view_get_level (view)->backdrop;
}

static void
bl_level_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BlLevelView *view = BL_LEVEL_VIEW (widget);
  BlViewport viewport = bl_level_view_get_viewport (view);

  BL_LEVEL_VIEW_GET_CLASS (view)->draw_under (view, snapshot, &viewport);
  bl_level_picture_draw (get_private (view)->picture, snapshot, &viewport, bl_level_view_get_extent (view));
  BL_LEVEL_VIEW_GET_CLASS (view)->draw_over (view, snapshot, &viewport);
}

static void
bl_level_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  update_scroll_range (BL_LEVEL_VIEW (widget));
}

static void
set_adjustment (BlLevelView *view, GtkOrientation axis, GtkAdjustment *adjustment)
{
  GtkAdjustment **slot = &get_private (view)->adjustments[axis];

  if (*slot != NULL)
    g_signal_handlers_disconnect_by_data (*slot, view);
  g_clear_object (slot);
  *slot = g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (*slot, "value-changed", G_CALLBACK (view_moved), view, G_CONNECT_SWAPPED);
}

static void
bl_level_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (BL_LEVEL_VIEW (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
bl_level_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, get_private (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
bl_level_view_finalize (GObject *object)
{
  bl_shared_unref (get_private (object)->project);
  bl_shared_unref (get_private (object)->colours);
  bl_level_picture_free (get_private (object)->picture);
  g_object_unref (get_private (object)->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_object_unref (get_private (object)->adjustments[GTK_ORIENTATION_VERTICAL]);
  G_OBJECT_CLASS (bl_level_view_parent_class)->finalize (object);
}

static void
bl_level_view_class_init (BlLevelViewClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  object_class->set_property = bl_level_view_set_property;
  object_class->get_property = bl_level_view_get_property;
  object_class->finalize = bl_level_view_finalize;
  widget_class->snapshot = bl_level_view_snapshot;
  widget_class->size_allocate = bl_level_view_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "levelview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  moved_signal =
      g_signal_new ("moved", BL_TYPE_LEVEL_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  zoom_changed_signal = g_signal_new ("zoom-changed", BL_TYPE_LEVEL_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 0);
}

static void
bl_level_view_init (BlLevelView *view)
{
  get_private (view)->picture = bl_level_picture_new ();
  get_private (view)->zoom = 1;
  gtk_widget_set_overflow (GTK_WIDGET (view), GTK_OVERFLOW_HIDDEN);
}
