/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pixels/pixel-view.h"

#include "ui/art/sheet-view.h"
#include "ui/canvas/overlays/drawing.h"
#include "ui/canvas/view-input.h"
#include "ui/pixels/pixel-grid.h"
#include "ui/pixels/pixel-stroke.h"

#include <glib/gi18n.h>

#define COPIES 3   /* across, and down */
#define CHEQUERS 4 /* across one copy */

struct _BlPixelView
{
  BlLevelView parent;
  BlPixelStroke stroke;
  int tile;
  gboolean is_painting;
  gboolean has_changed; /* in this stroke */
  gboolean has_pointer;
  BlPoint pointer;
  guint done; /* strokes that can be undone */
  guint undone;
};

G_DEFINE_FINAL_TYPE (BlPixelView, bl_pixel_view, BL_TYPE_LEVEL_VIEW)

static void
show_copies (BlPixelView *view)
{
  const BlProject *project = bl_document_get_project (view->stroke.document);
  const BlTileset *tileset = bl_project_find_tileset (project, view->stroke.surface.tileset);
  const BlTile *tile = tileset == NULL ? NULL : bl_tileset_get_tile (tileset, view->tile);

  if (tile != NULL && !bl_rect_is_empty (tile->box))
    view->stroke.surface.box = tile->box;

  BlRect box = view->stroke.surface.box;
  g_autoptr (BlImage) copies = bl_image_new (COPIES * box.width, COPIES * box.height);

  for (int i = 0; tileset != NULL && i < COPIES * COPIES; i++)
    bl_image_copy_box (copies, i % COPIES * box.width, i / COPIES * box.height, tileset->sheet,
                       bl_rect_intersect (box, bl_image_bounds (tileset->sheet)));
  view->stroke.view = bl_image_bounds (copies);
  bl_level_view_show_picture (BL_LEVEL_VIEW (view), copies, &project->palette);
}

static void
note_change (BlPixelView *view, gboolean has_changed)
{
  view->has_changed |= has_changed;
  if (has_changed)
    bl_document_show (view->stroke.document);
}

static void
bl_pixel_view_press (BlLevelView *parent, BlPoint pixel, guint button)
{
  BlPixelView *view = BL_PIXEL_VIEW (parent);

  if (!bl_rect_contains (view->stroke.view, pixel.x, pixel.y))
    return;
  view->is_painting = TRUE;
  view->has_changed = FALSE;
  bl_document_begin (view->stroke.document, _ ("Paint Pixels"));
  note_change (view, bl_pixel_stroke_press (&view->stroke, pixel, button == GDK_BUTTON_SECONDARY,
                                            bl_view_input_get_modifiers (parent)));
}

static void
bl_pixel_view_move (BlLevelView *parent, BlPoint pixel)
{
  BlPixelView *view = BL_PIXEL_VIEW (parent);

  view->has_pointer = bl_rect_contains (view->stroke.view, pixel.x, pixel.y);
  view->pointer = pixel;
  if (view->is_painting)
    note_change (view, bl_pixel_stroke_drag (&view->stroke, pixel));
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

static void
bl_pixel_view_release (BlLevelView *parent)
{
  BlPixelView *view = BL_PIXEL_VIEW (parent);

  if (!view->is_painting)
    return;
  view->is_painting = FALSE;
  bl_pixel_stroke_release (&view->stroke);
  if (!view->has_changed)
    {
      bl_document_cancel (view->stroke.document);
      return;
    }
  bl_document_commit (view->stroke.document);
  view->done++;
  view->undone = 0;
}

static void
bl_pixel_view_leave (BlLevelView *view)
{
  BL_PIXEL_VIEW (view)->has_pointer = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

void
bl_pixel_view_undo (BlPixelView *view)
{
  if (view->done == 0 || view->is_painting)
    return;
  view->done--;
  view->undone++;
  bl_document_undo (view->stroke.document);
}

void
bl_pixel_view_redo (BlPixelView *view)
{
  if (view->undone == 0 || view->is_painting)
    return;
  view->undone--;
  view->done++;
  bl_document_redo (view->stroke.document);
}

/* The chequers line up with the pixels, and are faint, so that they do not hide the grid. */
static void
bl_pixel_view_draw_under (BlLevelView *view, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  static const GdkRGBA light = { 0.80f, 0.80f, 0.80f, 1 };
  static const GdkRGBA dark = { 0.73f, 0.73f, 0.73f, 1 };
  BlRect bounds = BL_PIXEL_VIEW (view)->stroke.view;
  int side = MAX (MAX (bounds.width, bounds.height) / (COPIES * CHEQUERS), 1);

  bl_draw_fill (snapshot, viewport, bounds, &light);
  for (int y = 0; y < bounds.height; y += side)
    for (int x = y % (2 * side); x < bounds.width; x += 2 * side)
      bl_draw_fill (snapshot, viewport, bl_rect_intersect (bounds, (BlRect){ x, y, side, side }), &dark);
}

static void
bl_pixel_view_draw_over (BlLevelView *parent, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  BlPixelView *view = BL_PIXEL_VIEW (parent);
  BlRect box = view->stroke.surface.box;
  BlRect middle = { box.width, box.height, box.width, box.height };

  bl_draw_pixel_grid (snapshot, viewport, middle);
  bl_draw_outline (snapshot, viewport, middle);
  if (view->has_pointer)
    bl_pixel_stroke_draw_pointer (&view->stroke, view->pointer, snapshot, viewport);
}

/* Esc can close the dialog in the middle of a stroke. */
static void
bl_pixel_view_unmap (GtkWidget *widget)
{
  bl_pixel_view_release (BL_LEVEL_VIEW (widget));
  GTK_WIDGET_CLASS (bl_pixel_view_parent_class)->unmap (widget);
}

static void
bl_pixel_view_finalize (GObject *object)
{
  BlPixelStroke *stroke = &BL_PIXEL_VIEW (object)->stroke;

  bl_pixel_stroke_clear (stroke);
  g_object_unref (stroke->document);
  g_object_unref (stroke->state);
  G_OBJECT_CLASS (bl_pixel_view_parent_class)->finalize (object);
}

static void
bl_pixel_view_class_init (BlPixelViewClass *class)
{
  BlLevelViewClass *view_class = BL_LEVEL_VIEW_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_pixel_view_finalize;
  GTK_WIDGET_CLASS (class)->unmap = bl_pixel_view_unmap;
  view_class->is_centred = TRUE;
  view_class->draw_under = bl_pixel_view_draw_under;
  view_class->draw_over = bl_pixel_view_draw_over;
  view_class->press = bl_pixel_view_press;
  view_class->move = bl_pixel_view_move;
  view_class->release = bl_pixel_view_release;
  view_class->leave = bl_pixel_view_leave;
}

static void
bl_pixel_view_init (BlPixelView *view)
{
  bl_view_input_attach (BL_LEVEL_VIEW (view));
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Pixels"), -1);
}

BlPixelView *
bl_pixel_view_new (BlEditorState *state, BlDocument *document, BlPixelSurface surface, int tile)
{
  BlPixelView *view = g_object_new (BL_TYPE_PIXEL_VIEW, NULL);

  view->stroke = (BlPixelStroke){ g_object_ref (state), g_object_ref (document), surface };
  view->tile = tile;
  g_signal_connect_object (document, "changed", G_CALLBACK (show_copies), view, G_CONNECT_SWAPPED);
  show_copies (view);
  return view;
}
