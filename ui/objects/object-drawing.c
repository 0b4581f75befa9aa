/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/objects/object-drawing.h"

#include <math.h>

#define LINE_WIDTH 2
#define POINT_RADIUS 4
#define HANDLE_RADIUS 4
#define ARROW_HEAD 9
#define ARROW_ANGLE 0.45
#define ELLIPSE_SIDES 48
#define TINT_OPACITY 0.18f
#define LABEL_FONT "Sans 8"
#define LABEL_WIDTH 160
#define LABEL_PADDING 3

static const GdkRGBA shade = { 0, 0, 0, 0.7f };
static const GdkRGBA white = { 1, 1, 1, 1 };

static const GdkRGBA link_colour = { 0.4f, 0.9f, 0.95f, 1 };
static const GdkRGBA behaviour_colours[BL_BEHAVIOUR_COUNT] = {
  [BL_BEHAVIOUR_SCENERY] = { 0.86f, 0.54f, 0.87f, 1 }, [BL_BEHAVIOUR_HERO] = { 0.6f, 0.76f, 0.95f, 1 },
  [BL_BEHAVIOUR_PATROL] = { 1, 0.64f, 0.28f, 1 },      [BL_BEHAVIOUR_PICKUP] = { 0.97f, 0.89f, 0.36f, 1 },
  [BL_BEHAVIOUR_HAZARD] = { 0.96f, 0.38f, 0.32f, 1 },  [BL_BEHAVIOUR_EXIT] = { 0.34f, 0.89f, 0.54f, 1 },
};

/* Whatever is played has the hero's colour, and whatever else moves a patrol's. */
static const GdkRGBA *
find_colour (const BlObjectGeometry *geometry)
{
  BlMoves movement = bl_object_parameter (geometry->project, geometry->object, BL_PARAMETER_MOVEMENT);
  BlBehaviour behaviour = bl_object_behaviour (geometry->object);

  if (movement != BL_MOVES_STILL)
    behaviour = movement == BL_MOVES_PLAYED ? BL_BEHAVIOUR_HERO : BL_BEHAVIOUR_PATROL;
  else if (behaviour == BL_BEHAVIOUR_HERO || behaviour == BL_BEHAVIOUR_PATROL)
    behaviour = BL_BEHAVIOUR_SCENERY;
  return &behaviour_colours[behaviour];
}

static BlRect
grow (BlRect rect, int by)
{
  return (BlRect){ rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by };
}

static BlRect
clip (const BlViewport *viewport, BlRect place)
{
  return bl_rect_intersect (place, (BlRect){ 0, 0, viewport->area.width, viewport->area.height });
}

static graphene_rect_t
to_graphene (BlRect place)
{
  return GRAPHENE_RECT_INIT (place.x, place.y, place.width, place.height);
}

static BlRect
place_point (const BlViewport *viewport, BlPoint pixel)
{
  BlRect place = bl_viewport_place (viewport, (BlRect){ pixel.x, pixel.y });

  return (BlRect){ place.x, place.y, 1, 1 };
}

void
bl_draw_actors (GtkSnapshot *snapshot, const BlViewport *viewport, const GArray *geometries,
                const BlProject *project, const BlLevel *level, const BlActorColours *colours)
{
  BlRect place = { 0 };
  int scale = viewport->scale;

  for (guint i = 0; i < geometries->len && g_array_index (geometries, BlObjectGeometry, i).is_actor; i++)
    place = bl_rect_union (
        place, clip (viewport,
                     bl_viewport_place (viewport, g_array_index (geometries, BlObjectGeometry, i).bounds)));
  if (bl_rect_is_empty (place))
    return;

  BlRect view = { (viewport->area.x + place.x) * scale, (viewport->area.y + place.y) * scale,
                  place.width * scale, place.height * scale };
  guint32 *pixels = g_new0 (guint32, (gsize) view.width * view.height);
  graphene_rect_t bounds = to_graphene (place);

  bl_actors_compose (geometries, project, level, colours, view, viewport->zoom * scale, pixels);
  if (viewport->camera != NULL)
    bl_actors_fade_behind_foreground (project, level, *viewport->camera, view, viewport->zoom * scale,
                                      pixels);

  g_autoptr (GdkTexture) texture = bl_texture_new_take (pixels, view.width, view.height);

  gtk_snapshot_append_texture (snapshot, texture, &bounds);
}

static void
stroke_with_rim (cairo_t *cr, const GdkRGBA *colour)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  gdk_cairo_set_source_rgba (cr, &shade);
  cairo_set_line_width (cr, 2 * LINE_WIDTH);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, colour);
  cairo_set_line_width (cr, LINE_WIDTH);
  cairo_stroke (cr);
}

/* Returns where a line from the box's middle, at that angle, leaves it. */
static graphene_point_t
find_edge (BlRect box, double angle)
{
  double reach = fmin (box.width / 2.0 / fmax (fabs (cos (angle)), G_MINFLOAT),
                       box.height / 2.0 / fmax (fabs (sin (angle)), G_MINFLOAT));

  return GRAPHENE_POINT_INIT (box.x + box.width / 2.0 + reach * cos (angle),
                              box.y + box.height / 2.0 + reach * sin (angle));
}

static void
trace_arrow (cairo_t *cr, BlRect from, BlRect to)
{
  double angle =
      atan2 (to.y - from.y + (to.height - from.height) / 2.0, to.x - from.x + (to.width - from.width) / 2.0);
  graphene_point_t start = find_edge (from, angle), end = find_edge (to, angle + G_PI);

  cairo_move_to (cr, start.x, start.y);
  cairo_line_to (cr, end.x, end.y);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, end.x, end.y);
      cairo_rel_line_to (cr, -ARROW_HEAD * cos (angle + side * ARROW_ANGLE),
                         -ARROW_HEAD * sin (angle + side * ARROW_ANGLE));
    }
}

static BlRect
place_arrow (const BlViewport *viewport, const BlArrow *arrow)
{
  return clip (viewport, bl_rect_union (grow (bl_viewport_place (viewport, arrow->from), ARROW_HEAD),
                                        grow (bl_viewport_place (viewport, arrow->to), ARROW_HEAD)));
}

void
bl_draw_arrows (GtkSnapshot *snapshot, const BlViewport *viewport, const BlArrow *arrows, guint count)
{
  BlRect place = { 0 };

  for (guint i = 0; i < count; i++)
    place = bl_rect_union (place, place_arrow (viewport, &arrows[i]));
  if (bl_rect_is_empty (place))
    return;

  graphene_rect_t bounds = to_graphene (place);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  for (guint i = 0; i < count; i++)
    if (!bl_rect_is_empty (place_arrow (viewport, &arrows[i])))
      {
        trace_arrow (cr, bl_viewport_place (viewport, arrows[i].from),
                     bl_viewport_place (viewport, arrows[i].to));
        stroke_with_rim (cr, arrows[i].is_bright ? &white : &link_colour);
      }
  cairo_destroy (cr);
}

void
bl_draw_line (GtkSnapshot *snapshot, const BlViewport *viewport, const GArray *points, const GdkRGBA *colour)
{
  BlRect place = { 0 };

  for (guint i = 0; i < points->len; i++)
    place = bl_rect_union (place, place_point (viewport, g_array_index (points, BlPoint, i)));
  place = clip (viewport, grow (place, 2 * POINT_RADIUS));
  if (bl_rect_is_empty (place))
    return;

  graphene_rect_t bounds = to_graphene (place);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  for (guint i = 0; i < points->len; i++)
    {
      BlRect point = place_point (viewport, g_array_index (points, BlPoint, i));

      if (points->len == 1)
        cairo_arc (cr, point.x, point.y, POINT_RADIUS, 0, 2 * G_PI);
      else
        cairo_line_to (cr, point.x, point.y);
    }
  stroke_with_rim (cr, colour);
  cairo_destroy (cr);
}

void
bl_draw_handle (GtkSnapshot *snapshot, const BlViewport *viewport, BlPoint pixel, gboolean is_small)
{
  BlRect place = grow (place_point (viewport, pixel), is_small ? HANDLE_RADIUS - 1 : HANDLE_RADIUS);
  graphene_rect_t outer = to_graphene (place);
  graphene_rect_t inner = to_graphene (grow (place, -1));

  gtk_snapshot_append_color (snapshot, &shade, &outer);
  gtk_snapshot_append_color (snapshot, is_small ? &bl_accent_colour : &white, &inner);
}

static void
draw_label (GtkSnapshot *snapshot, const BlViewport *viewport, BlPoint pixel, const char *text,
            const GdkRGBA *colour)
{
  BlRect place = place_point (viewport, pixel);

  if (text[0] == '\0' || viewport->zoom < 1 || bl_rect_is_empty (clip (viewport, grow (place, LABEL_WIDTH))))
    return;

  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (LABEL_FONT);

  g_object_unref (context);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, LABEL_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &place.width, &place.height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (place.x + LABEL_PADDING, place.y - place.height - 2 * LABEL_PADDING));
  gtk_snapshot_append_color (
      snapshot, &shade,
      &GRAPHENE_RECT_INIT (-LABEL_PADDING, 0, place.width + 2 * LABEL_PADDING, place.height));
  gtk_snapshot_append_layout (snapshot, layout, colour);
  gtk_snapshot_restore (snapshot);
}

static void
add_point (GArray *points, int x, int y)
{
  g_array_append_vals (points, &(BlPoint){ x, y }, 1);
}

static GArray *
trace (const BlObjectGeometry *geometry)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (BlPoint));
  const BlObject *object = geometry->object;
  BlRect box = geometry->bounds;

  for (guint i = 0; object->points->len > 0 && i < object->points->len + (object->shape == BL_SHAPE_POLYGON);
       i++)
    {
      BlPoint point = bl_object_point (geometry->layer, object, i % object->points->len);

      add_point (points, point.x, point.y);
    }
  for (int i = 0; object->shape == BL_SHAPE_ELLIPSE && i <= ELLIPSE_SIDES; i++)
    add_point (points, box.x + (int) lround (box.width * (1 + sin (2 * G_PI * i / ELLIPSE_SIDES)) / 2),
               box.y + (int) lround (box.height * (1 - cos (2 * G_PI * i / ELLIPSE_SIDES)) / 2));
  for (int i = 0; object->shape == BL_SHAPE_RECTANGLE && i <= 4; i++)
    add_point (points, box.x + (i == 1 || i == 2 ? box.width : 0),
               box.y + (i == 2 || i == 3 ? box.height : 0));
  if (points->len == 0)
    add_point (points, box.x, box.y);
  return points;
}

static void
fill_place (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect place, const GdkRGBA *colour)
{
  BlRect shown = clip (viewport, place);
  graphene_rect_t bounds = to_graphene (shown);

  if (!bl_rect_is_empty (shown))
    gtk_snapshot_append_color (snapshot, colour, &bounds);
}

/* Draws the line that an actor patrols. It avoids cairo, since there may be a thousand such lines and each
 * cairo drawing needs a surface of its own. */
static void
draw_patrol_line (GtkSnapshot *snapshot, const BlViewport *viewport, const BlObjectGeometry *geometry,
                  const GdkRGBA *colour)
{
  BlPoint foot = bl_object_foot (geometry->layer, geometry->object);
  int distance = bl_object_parameter (geometry->project, geometry->object, BL_PARAMETER_DISTANCE);
  BlRect line =
      bl_viewport_place (viewport, (BlRect){ foot.x + MIN (distance, 0), foot.y, ABS (distance), 0 });

  fill_place (snapshot, viewport, grow (line, LINE_WIDTH), &shade);
  fill_place (snapshot, viewport, grow (line, LINE_WIDTH / 2), colour);
}

void
bl_draw_object (GtkSnapshot *snapshot, const BlViewport *viewport, const BlObjectGeometry *geometry,
                gboolean is_selected)
{
  const BlObject *object = geometry->object;
  const GdkRGBA *colour = find_colour (geometry);

  if (bl_object_uses_parameter (geometry->project, object, BL_PARAMETER_DISTANCE))
    draw_patrol_line (snapshot, viewport, geometry, colour);
  if (geometry->is_actor)
    {
      if (is_selected)
        bl_draw_highlight (snapshot, viewport, geometry->bounds, &bl_accent_colour);
      return;
    }

  g_autoptr (GArray) points = trace (geometry);

  if (object->shape == BL_SHAPE_RECTANGLE)
    bl_draw_fill (snapshot, viewport, geometry->bounds,
                  &(GdkRGBA){ colour->red, colour->green, colour->blue, TINT_OPACITY });
  bl_draw_line (snapshot, viewport, points, is_selected ? &white : colour);
  /* At a path's start, its name would lie over the actor that follows it. */
  if (object->points->len == 0 || is_selected)
    draw_label (snapshot, viewport, g_array_index (points, BlPoint, object->points->len > 1 ? 1 : 0),
                object->name[0] != '\0' ? object->name : object->type, colour);
}
