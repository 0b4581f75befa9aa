/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A whole sheet, with the chosen animation's boxes. A click or a drag takes more. */
#include "ui/art/sheet-view.h"
#include "ui/canvas/overlays/drawing.h"
#include "ui/canvas/view-input.h"
#include "ui/sprites/sprite-parts.h"

#include <glib/gi18n.h>

#define MARGIN 8
#define FIRST_ZOOM 3

#define BL_TYPE_BOX_VIEW (bl_box_view_get_type ())
G_DECLARE_FINAL_TYPE (BlBoxView, bl_box_view, BL, BOX_VIEW, BlLevelView)

struct _BlBoxView
{
  BlLevelView parent;
  guint sheet;
  gboolean has_pointer;
  gboolean is_dragging;
  BlPoint start;
  BlPoint pointer;
};

G_DEFINE_FINAL_TYPE (BlBoxView, bl_box_view, BL_TYPE_LEVEL_VIEW)

static GArray *
find_boxes (BlBoxView *view)
{
  return bl_sprite_draft_find_boxes (bl_sprite_draft_of (view),
                                     view->is_dragging ? view->start : view->pointer, view->pointer);
}

static void
bl_box_view_move (BlLevelView *parent, BlPoint pixel)
{
  BL_BOX_VIEW (parent)->has_pointer = TRUE;
  BL_BOX_VIEW (parent)->pointer = pixel;
  gtk_widget_queue_draw (GTK_WIDGET (parent));
}

static void
bl_box_view_leave (BlLevelView *parent)
{
  BL_BOX_VIEW (parent)->has_pointer = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (parent));
}

static void
bl_box_view_press (BlLevelView *parent, BlPoint pixel, guint button)
{
  BL_BOX_VIEW (parent)->is_dragging = button == GDK_BUTTON_PRIMARY;
  BL_BOX_VIEW (parent)->start = pixel;
  bl_box_view_move (parent, pixel);
}

static void
bl_box_view_release (BlLevelView *parent)
{
  BlBoxView *view = BL_BOX_VIEW (parent);
  g_autoptr (GArray) boxes = find_boxes (view);

  if (view->is_dragging)
    bl_sprite_draft_take_boxes (bl_sprite_draft_of (view), boxes);
  view->is_dragging = FALSE;
}

static void
bl_box_view_draw_under (BlLevelView *view, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  bl_draw_fill (snapshot, viewport, bl_level_bounds (bl_level_view_get_level (view)),
                &(GdkRGBA){ 0.5f, 0.5f, 0.5f, 0.35f });
}

static void
bl_box_view_draw_over (BlLevelView *parent, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  BlBoxView *view = BL_BOX_VIEW (parent);
  BlSpriteDraft *draft = bl_sprite_draft_of (view);
  const GArray *frames = bl_sprite_draft_get_animation (draft)->frames;
  const BlFrame *chosen = bl_sprite_draft_get_frame (draft);
  g_autoptr (GArray) boxes = find_boxes (view);

  for (guint i = 0; i < frames->len; i++)
    if (g_array_index (frames, BlFrame, i).tileset == view->sheet)
      bl_draw_outline (snapshot, viewport, g_array_index (frames, BlFrame, i).box);
  if (chosen != NULL && chosen->tileset == view->sheet)
    {
      bl_draw_highlight (snapshot, viewport, chosen->box, &bl_accent_colour);
      if (chosen->has_mask && bl_sprite_draft_get_sprite (draft)->has_own_masks)
        bl_draw_highlight (snapshot, viewport,
                           (BlRect){ chosen->mask_x, chosen->mask_y, chosen->box.width, chosen->box.height },
                           &bl_danger_colour);
    }
  for (guint i = 0; view->has_pointer && i < boxes->len; i++)
    bl_draw_highlight (snapshot, viewport, g_array_index (boxes, BlRect, i),
                       draft->is_taking_mask ? &bl_danger_colour : &bl_accent_colour);
}

static void
draft_changed (BlBoxView *view)
{
  BlSpriteDraft *draft = bl_sprite_draft_of (view);
  const BlProject *art = bl_sprite_draft_get_art (draft);

  bl_level_view_show_picture (BL_LEVEL_VIEW (view), bl_project_find_tileset (art, draft->sheet)->sheet,
                              &art->palette);
  if (view->sheet != draft->sheet)
    bl_level_view_scroll_home (BL_LEVEL_VIEW (view));
  view->sheet = draft->sheet;
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

static void
bl_box_view_class_init (BlBoxViewClass *class)
{
  BlLevelViewClass *view_class = BL_LEVEL_VIEW_CLASS (class);

  view_class->margin = MARGIN;
  view_class->draw_under = bl_box_view_draw_under;
  view_class->draw_over = bl_box_view_draw_over;
  view_class->press = bl_box_view_press;
  view_class->move = bl_box_view_move;
  view_class->leave = bl_box_view_leave;
  view_class->release = bl_box_view_release;
}

static void
bl_box_view_init (BlBoxView *view)
{
  bl_view_input_attach (BL_LEVEL_VIEW (view));
  view->sheet = G_MAXUINT;
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Sheet"), -1);
}

GtkWidget *
bl_box_view_new (BlSpriteDraft *draft)
{
  gpointer view = g_object_new (BL_TYPE_BOX_VIEW, NULL);

  bl_sprite_draft_observe (draft, G_CALLBACK (draft_changed), view);
  bl_level_view_set_zoom (view, FIRST_ZOOM);
  bl_level_view_scroll_home (view);
  return view;
}
