/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/sprites/pose-view.h"

#include "core/canvas/actor-picture.h"

#include <math.h>

#define PICTURE_KEY "bl-picture"
#define GREY 0.5
#define GROUND_OPACITY 0.35

typedef struct
{
  guint32 *pixels;
  int width;
  int height;
  int longest_side;
} Picture;

static void
free_picture (gpointer data)
{
  g_free (((Picture *) data)->pixels);
  g_free (data);
}

void
bl_paint_pixels (cairo_t *cr, guint32 *pixels, int width, int height, double zoom)
{
  cairo_surface_t *borrowed = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, width, height, width * (int) sizeof *pixels);

  cairo_save (cr);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, borrowed, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), zoom >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_paint (cr);
  cairo_restore (cr);
  /* GTK plays the drawing back later. This has cairo copy the pixels for that. */
  cairo_surface_finish (borrowed);
  cairo_surface_destroy (borrowed);
}

static void
draw (GtkDrawingArea *view, cairo_t *cr, int width, int height, gpointer data)
{
  const Picture *picture = g_object_get_data (G_OBJECT (view), PICTURE_KEY);

  cairo_set_source_rgba (cr, GREY, GREY, GREY, GROUND_OPACITY);
  cairo_paint (cr);
  if (picture == NULL)
    return;

  double fit = (double) MIN (width, height) / picture->longest_side;
  double zoom = fit >= 1 ? floor (fit) : fit;

  cairo_translate (cr, floor ((width - picture->width * zoom) / 2),
                   floor ((height - picture->height * zoom) / 2));
  bl_paint_pixels (cr, picture->pixels, picture->width, picture->height, zoom);
}

GtkWidget *
bl_pose_view_new (int side)
{
  GtkWidget *view = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height", side,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (view), draw, NULL, NULL);
  return view;
}

void
bl_pose_view_show (GtkWidget *view, const BlPose *pose, const BlPalette *palette, int longest_side)
{
  Picture *picture = NULL;

  if (pose != NULL)
    {
      BlRect bounds = pose->bounds;

      picture = g_new (Picture, 1);
      *picture = (Picture){ bl_pose_paint (pose, palette), bounds.width, bounds.height,
                            MAX (longest_side, MAX (bounds.width, bounds.height)) };
    }
  g_object_set_data_full (G_OBJECT (view), PICTURE_KEY, picture, picture == NULL ? NULL : free_picture);
  gtk_widget_queue_draw (view);
}
