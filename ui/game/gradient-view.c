/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/game/gradient-view.h"

#include "core/edit/palette/gradient-edits.h"
#include "ui/canvas/overlays/drawing.h"
#include "ui/sprites/pose-view.h"
#include "ui/widgets/colours.h"

#include <glib/gi18n.h>

#define PICTURE_WIDTH 480
#define HEIGHT 384
#define GAP 8
#define BAR_WIDTH 36
#define BAR_END (PICTURE_WIDTH + GAP + BAR_WIDTH)
#define HANDLE_WIDTH 30
#define HANDLE_RADIUS 8
#define OPAQUE 0xff000000u

typedef struct
{
  BlGradientDraft *draft;
  BlImage *picture; /* of the level, PICTURE_WIDTH by HEIGHT */
  int lines;        /* how many of the level's lines `picture` shows */
  gboolean is_dragging;
  int grabbed_line;
} View;

static void
free_view (gpointer data)
{
  bl_shared_unref (((View *) data)->picture);
  g_free (data);
}

BlGradient *
bl_gradient_draft_get (const BlGradientDraft *draft)
{
  return draft->index < draft->level->gradient_count ? &draft->level->gradients[draft->index] : NULL;
}

static gboolean
follows_level (const BlGradientDraft *draft)
{
  return bl_gradient_draft_get (draft) != NULL && bl_gradient_draft_get (draft)->follows_level;
}

int
bl_gradient_draft_count_lines (const BlGradientDraft *draft)
{
  return follows_level (draft) ? bl_level_bounds (draft->level).height : draft->screen.height;
}

static int
line_of_row (const View *view, int row)
{
  return CLAMP (row, 0, HEIGHT - 1) * view->lines / HEIGHT;
}

static double
place_of_line (const View *view, int line)
{
  return HANDLE_RADIUS + (CLAMP (line, 0, view->lines - 1) + 0.5) * HEIGHT / view->lines;
}

static void
draw_level (View *view)
{
  const BlGradientDraft *draft = view->draft;
  BlRect line = { draft->screen.x, 0, draft->screen.width, 1 };

  view->lines = bl_gradient_draft_count_lines (draft);
  for (int row = 0; row < HEIGHT; row++)
    {
      line.y = line_of_row (view, row) + (follows_level (draft) ? 0 : draft->screen.y);

      g_autoptr (BlImage) pixels = bl_cache_map_compose_entries (draft->map, line);

      for (int x = 0; x < PICTURE_WIDTH; x++)
        bl_image_row (view->picture, row)[x] = pixels->pixels[x * line.width / PICTURE_WIDTH];
    }
}

static int
entry_of (BlPixel pixel)
{
  return pixel & BL_PIXEL_TRANSPARENT ? BL_GRADIENT_BACKDROP : pixel & BL_PIXEL_INDEX;
}

static void
colour_row (const View *view, int row, guint32 *pixels)
{
  const BlGradientDraft *draft = view->draft;
  int level_line = line_of_row (view, row) + (follows_level (draft) ? 0 : draft->screen.y);
  int screen_line = follows_level (draft) ? row * draft->screen.height / HEIGHT : line_of_row (view, row);
  BlColour with_backdrop[1 + BL_MAX_COLOURS] = { draft->level->backdrop };
  BlColour *colours = with_backdrop - BL_GRADIENT_BACKDROP;

  memcpy (colours, draft->project->palette.colours, sizeof draft->project->palette.colours);
  for (int i = 0; i < draft->level->gradient_count; i++)
    {
      const BlGradient *gradient = &draft->level->gradients[i];

      colours[gradient->entry] = bl_hardware_round_colour (
          bl_project_hardware (draft->project, BL_MACHINE_AMIGA),
          bl_gradient_colour_at (gradient, gradient->follows_level ? level_line : screen_line));
    }
  for (int x = 0; x < PICTURE_WIDTH; x++)
    pixels[x] = OPAQUE | colours[entry_of (bl_image_row (view->picture, row)[x])];
  for (int x = PICTURE_WIDTH + GAP; bl_gradient_draft_get (draft) != NULL && x < BAR_END; x++)
    pixels[x] = OPAQUE | colours[bl_gradient_draft_get (draft)->entry];
}

static void
draw_handle (const View *view, cairo_t *cr, int index)
{
  BlGradientStop stop = bl_gradient_draft_get (view->draft)->stops[index];
  gboolean is_chosen = index == view->draft->stop;

  cairo_move_to (cr, BAR_END, place_of_line (view, stop.y));
  cairo_rel_line_to (cr, HANDLE_RADIUS, 2 - HANDLE_RADIUS);
  cairo_rel_line_to (cr, HANDLE_WIDTH - HANDLE_RADIUS - 2, 0);
  cairo_rel_line_to (cr, 0, 2 * HANDLE_RADIUS - 4);
  cairo_rel_line_to (cr, HANDLE_RADIUS + 2 - HANDLE_WIDTH, 0);
  cairo_close_path (cr);
  gdk_cairo_set_source_rgba (cr, is_chosen ? &bl_accent_colour : &(GdkRGBA){ 0.5f, 0.5f, 0.5f, 1 });
  cairo_set_line_width (cr, is_chosen ? 5 : 2);
  cairo_stroke_preserve (cr);
  bl_cairo_set_colour (cr, stop.colour, 1);
  cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  View *view = data;
  const BlGradient *gradient = bl_gradient_draft_get (view->draft);
  g_autofree guint32 *pixels = g_new0 (guint32, (gsize) BAR_END * (HANDLE_RADIUS + HEIGHT));

  if (view->lines != bl_gradient_draft_count_lines (view->draft))
    draw_level (view);
  for (int row = 0; row < HEIGHT; row++)
    colour_row (view, row, pixels + (gsize) (HANDLE_RADIUS + row) * BAR_END);
  bl_paint_pixels (cr, pixels, BAR_END, HANDLE_RADIUS + HEIGHT, 1);
  for (int i = 0; gradient != NULL && i < gradient->stop_count; i++)
    draw_handle (view, cr, i);
}

/* Returns the stop whose handle is at that height, or else adds one there. Returns -1 if there is no room for
 * it. */
static int
take_stop (const View *view, BlGradient *gradient, double y)
{
  int nearest = -1;
  double least = HANDLE_RADIUS;

  for (int i = 0; i < gradient->stop_count; i++)
    if (ABS (place_of_line (view, gradient->stops[i].y) - y) <= least)
      {
        nearest = i;
        least = ABS (place_of_line (view, gradient->stops[i].y) - y);
      }
  return nearest >= 0 ? nearest
                      : bl_gradient_add_stop (gradient, line_of_row (view, (int) y - HANDLE_RADIUS),
                                              bl_project_hardware (view->draft->project, BL_MACHINE_AMIGA));
}

static void
pressed (View *view, double x, double y)
{
  BlGradientDraft *draft = view->draft;
  BlGradient *gradient = bl_gradient_draft_get (draft);
  int stop = gradient == NULL || x < PICTURE_WIDTH ? -1 : take_stop (view, gradient, y);

  view->is_dragging = stop >= 0;
  if (gradient == NULL)
    return;
  if (x < PICTURE_WIDTH)
    gradient->entry = entry_of (
        bl_image_row (view->picture, CLAMP ((int) y - HANDLE_RADIUS, 0, HEIGHT - 1))[MAX ((int) x, 0)]);
  if (view->is_dragging)
    {
      draft->stop = stop;
      view->grabbed_line = gradient->stops[stop].y;
    }
  draft->changed (draft->owner);
}

static void
dragged (View *view, double across, double down)
{
  BlGradientDraft *draft = view->draft;
  int line = view->grabbed_line + (int) (down * view->lines / HEIGHT);

  if (!view->is_dragging)
    return;
  draft->stop =
      bl_gradient_move_stop (bl_gradient_draft_get (draft), draft->stop, CLAMP (line, 0, view->lines - 1));
  draft->changed (draft->owner);
}

GtkWidget *
bl_gradient_view_new (BlGradientDraft *draft)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", BAR_END + HANDLE_WIDTH + 2,
                                  "content-height", HEIGHT + 2 * HANDLE_RADIUS, "name", "gradient-view",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();
  View *view = g_new (View, 1);

  *view = (View){ draft, bl_image_new (PICTURE_WIDTH, HEIGHT) };
  draw_level (view);
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("The level with its gradients"), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, view, free_view);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (pressed), view);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged), view);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (drag));
  return area;
}
