/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/art/sheet-view.h"

#include "core/edit/tools/stamp.h"
#include "ui/canvas/overlays/drawing.h"
#include "ui/canvas/view-input.h"

#include <glib/gi18n.h>

#define MARGIN 8
#define CHEQUER 8
#define CLOSEST_LINES 4

struct _BlSheetView
{
  BlLevelView parent;
  BlRect bounds;
  BlSheetGrid grid;
  gboolean needs_fitting;
};

G_DEFINE_FINAL_TYPE (BlSheetView, bl_sheet_view, BL_TYPE_LEVEL_VIEW)

static guint picked_signal;

static void
fill (GtkSnapshot *snapshot, BlRect place, GdkRGBA colour)
{
  gtk_snapshot_append_color (snapshot, &colour,
                             &GRAPHENE_RECT_INIT (place.x, place.y, place.width, place.height));
}

static BlRect
find_shown (BlLevelView *view, const BlViewport *viewport)
{
  return bl_rect_intersect (bl_viewport_place (viewport, BL_SHEET_VIEW (view)->bounds),
                            (BlRect){ 0, 0, viewport->area.width, viewport->area.height });
}

static void
bl_sheet_view_draw_under (BlLevelView *view, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  static const GdkRGBA light = { 0.75f, 0.75f, 0.75f, 1 };
  static const GdkRGBA dark = { 0.55f, 0.55f, 0.55f, 1 };
  BlRect shown = find_shown (view, viewport);

  fill (snapshot, shown, light);
  for (int y = 0; y < shown.height; y += CHEQUER)
    for (int x = y % (2 * CHEQUER); x < shown.width; x += 2 * CHEQUER)
      fill (snapshot, bl_rect_intersect (shown, (BlRect){ shown.x + x, shown.y + y, CHEQUER, CHEQUER }),
            dark);
}

static BlRect
make_band (gboolean is_column, int start, int length, BlRect across)
{
  return is_column ? (BlRect){ start, across.y, length, across.height }
                   : (BlRect){ across.x, start, across.width, length };
}

/* Shades what lies between the tiles, and rules their edges. */
static void
draw_gaps (BlSheetView *view, GtkSnapshot *snapshot, const BlViewport *viewport, gboolean is_column)
{
  static const GdkRGBA shade = { 0, 0, 0, 0.55f };
  static const GdkRGBA line = { 1, 1, 1, 0.5f };
  int side = is_column ? view->grid.tile_width : view->grid.tile_height;
  int length = is_column ? view->bounds.width : view->bounds.height;
  BlRect shown = find_shown (BL_LEVEL_VIEW (view), viewport);

  if (side * viewport->zoom < CLOSEST_LINES)
    return;
  for (int start = 0, tile = view->grid.margin; start < length;
       start = tile + side, tile = start + view->grid.spacing)
    {
      gboolean fits = tile + side <= length;
      BlRect gap = bl_viewport_place (
          viewport, make_band (is_column, start, (fits ? tile : length) - start, view->bounds));
      int edge = is_column ? gap.x : gap.y;
      int width = is_column ? gap.width : gap.height;

      fill (snapshot, bl_rect_intersect (shown, make_band (is_column, edge, MAX (width, 1), shown)), shade);
      fill (snapshot, bl_rect_intersect (shown, make_band (is_column, edge - 1, 1, shown)), line);
      if (fits && width > 0)
        fill (snapshot, bl_rect_intersect (shown, make_band (is_column, edge + width, 1, shown)), line);
    }
}

static void
bl_sheet_view_draw_over (BlLevelView *view, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  draw_gaps (BL_SHEET_VIEW (view), snapshot, viewport, TRUE);
  draw_gaps (BL_SHEET_VIEW (view), snapshot, viewport, FALSE);
}

static void
bl_sheet_view_press (BlLevelView *view, BlPoint pixel, guint button)
{
  if (button == GDK_BUTTON_PRIMARY && bl_rect_contains (BL_SHEET_VIEW (view)->bounds, pixel.x, pixel.y))
    g_signal_emit (view, picked_signal, 0, pixel.x, pixel.y);
}

static void
bl_sheet_view_move (BlLevelView *view, BlPoint pixel)
{
}

static void
bl_sheet_view_release (BlLevelView *view)
{
}

static void
bl_sheet_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BlLevelView *view = BL_LEVEL_VIEW (widget);

  GTK_WIDGET_CLASS (bl_sheet_view_parent_class)->size_allocate (widget, width, height, baseline);
  if (!BL_SHEET_VIEW (widget)->needs_fitting)
    return;
  BL_SHEET_VIEW (widget)->needs_fitting = FALSE;
  bl_level_view_zoom_to_fit (view);
  /* A grid cannot be judged on a shrunken picture. */
  bl_level_view_set_zoom (view, MAX (bl_level_view_get_viewport (view).zoom, 1));
  bl_level_view_scroll_home (view);
}

static void
bl_sheet_view_class_init (BlSheetViewClass *class)
{
  BlLevelViewClass *view_class = BL_LEVEL_VIEW_CLASS (class);

  GTK_WIDGET_CLASS (class)->size_allocate = bl_sheet_view_size_allocate;
  view_class->margin = MARGIN;
  view_class->is_centred = TRUE;
  view_class->draw_under = bl_sheet_view_draw_under;
  view_class->draw_over = bl_sheet_view_draw_over;
  view_class->press = bl_sheet_view_press;
  view_class->move = bl_sheet_view_move;
  view_class->release = bl_sheet_view_release;
  picked_signal = g_signal_new ("picked", BL_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
bl_sheet_view_init (BlSheetView *view)
{
  bl_view_input_attach (BL_LEVEL_VIEW (view));
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Picture"), -1);
}

BlSheetView *
bl_sheet_view_new (void)
{
  BlSheetView *view = g_object_new (BL_TYPE_SHEET_VIEW, NULL);
  g_autoptr (BlImage) nothing = bl_image_new (1, 1);

  bl_sheet_view_set_picture (view, nothing, &(BlPalette){ 0 });
  view->bounds = (BlRect){ 0 };
  return view;
}

void
bl_level_view_show_picture (BlLevelView *view, const BlImage *image, const BlPalette *palette)
{
  g_autoptr (BlProject) art = bl_project_new ();
  g_autoptr (BlGrid) cell = bl_grid_new (1, 1);
  BlTileset *tileset = bl_tileset_new ("", image, image->width, image->height);

  bl_grid_set (
      cell, 0, 0,
      (BlCell){ .tileset = 1,
                .tile = bl_tileset_add_tile (tileset, (BlRect){ 0, 0, image->width, image->height }) });
  bl_project_append_tileset (art, tileset);
  art->palette = *palette;

  g_autoptr (BlProject) picture =
      bl_stamp_to_project (cell, art, image->width, image->height, (BlPoint){ 0 });

  bl_level_view_set_level (view, picture, 0, 0);
}

void
bl_sheet_view_set_picture (BlSheetView *view, const BlImage *image, const BlPalette *palette)
{
  view->needs_fitting |= image->width != view->bounds.width || image->height != view->bounds.height;
  view->bounds = (BlRect){ 0, 0, image->width, image->height };
  bl_level_view_show_picture (BL_LEVEL_VIEW (view), image, palette);
  gtk_widget_queue_allocate (GTK_WIDGET (view));
}

void
bl_sheet_view_set_grid (BlSheetView *view, BlSheetGrid grid)
{
  view->grid = grid;
  gtk_widget_queue_draw (GTK_WIDGET (view));
}
