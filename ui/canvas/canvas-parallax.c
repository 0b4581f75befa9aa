/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Converts between the canvas's pixels and those of the playfield that the tool works on, which shifts and
 * repeats. */
#include "core/model/level/parallax.h"
#include "ui/canvas/canvas-private.h"

/* While playfields lie flat, each is like the actors'. */
static const BlPlayfield *
get_playfield_of (BlCanvas *canvas, const BlLayer *layer)
{
  if (bl_level_view_get_camera (BL_LEVEL_VIEW (canvas)) == NULL)
    return &bl_actors_playfield;
  return bl_layer_find_playfield (bl_editor_state_get_level (canvas->state), layer);
}

const BlLayer *
bl_canvas_get_tools_layer (BlCanvas *canvas)
{
  const BlTool *tool = get_tool (canvas);

  if (tool->find_layer != NULL)
    return tool->find_layer (&canvas->context);
  return tool->edits_objects ? NULL : bl_editor_state_get_layer (canvas->state);
}

static const BlPlayfield *
get_playfield (BlCanvas *canvas)
{
  return get_playfield_of (canvas, bl_canvas_get_tools_layer (canvas));
}

static BlPoint
get_camera (BlCanvas *canvas)
{
  const BlPoint *camera = bl_level_view_get_camera (BL_LEVEL_VIEW (canvas));

  return camera != NULL ? *camera : (BlPoint){ 0 };
}

BlPoint
bl_canvas_find_origin (BlCanvas *canvas, BlPoint copy)
{
  BlPoint shift = bl_playfield_find_shift (get_playfield (canvas), get_camera (canvas));

  return (BlPoint){ shift.x + copy.x, shift.y + copy.y };
}

static BlPoint
place_near_view (BlCanvas *canvas, const BlPlayfield *playfield, BlPoint pixel)
{
  BlViewport viewport = bl_level_view_get_viewport (BL_LEVEL_VIEW (canvas));
  BlRect shown = bl_viewport_get_pixels (&viewport);

  return bl_level_place_pixel (bl_editor_state_get_level (canvas->state), playfield, get_camera (canvas),
                               pixel, (BlPoint){ shown.x + shown.width / 2, shown.y + shown.height / 2 });
}

void
bl_canvas_enter_line (BlCanvas *canvas, int y)
{
  const BlPlayfield *playfield = get_playfield (canvas);
  int distance = bl_playfield_find_slide (playfield, get_camera (canvas), y)
                 - bl_playfield_find_slide (playfield, get_camera (canvas), canvas->context.now.pixel.y);

  canvas->copy.x += distance;
  canvas->pointer.x += distance;
}

BlPoint
bl_canvas_place_pixel (BlCanvas *canvas, BlPoint pixel)
{
  BlPoint origin = bl_canvas_find_origin (canvas, canvas->copy);

  /* A stroke stays with its copy. */
  if (canvas->stroke_tool != NULL)
    return (BlPoint){ origin.x + pixel.x, origin.y + pixel.y };
  return place_near_view (canvas, get_playfield (canvas), pixel);
}

void
bl_canvas_centre_on_layer (BlCanvas *canvas, BlPoint pixel)
{
  bl_level_view_centre_on (
      BL_LEVEL_VIEW (canvas),
      place_near_view (canvas, get_playfield_of (canvas, bl_editor_state_get_layer (canvas->state)), pixel));
}

BlPoint
bl_canvas_find_pixel (BlCanvas *canvas, BlPoint place)
{
  BlPoint copy = bl_playfield_find_copy (get_playfield (canvas), get_camera (canvas), place);

  return subtract (place, bl_canvas_find_origin (canvas, copy));
}

void
bl_canvas_follow_screen (BlCanvas *canvas)
{
  BlLevelView *view = BL_LEVEL_VIEW (canvas);
  const BlLevel *level = bl_editor_state_get_level (canvas->state);
  const BlPlayfield *playfield = get_playfield (canvas);
  gboolean was_flat = bl_level_view_get_camera (view) == NULL;
  gboolean is_flat =
      !bl_editor_state_get_option (canvas->state, BL_OPTION_PARALLAX) || !bl_level_has_parallax (level);

  if (canvas->stroke_tool != NULL && (is_flat != was_flat || !bl_playfield_follows_camera (playfield)))
    return;
  if (!is_flat)
    bl_level_view_set_camera (
        view, &canvas->screen,
        bl_level_find_extent (level,
                              bl_layer_find_playfield (level, bl_editor_state_get_layer (canvas->state)),
                              canvas->screen));
  else if (!was_flat)
    bl_level_view_set_camera (view, NULL, (BlRect){ 0 });
}

/* Which copy of a layer is at a place: of its playfield's period, and of what its offset wraps round that. */
typedef struct
{
  BlPoint copy;
  BlPoint wrap;
} Repeat;

static Repeat
find_repeat (BlCanvas *canvas, BlPoint place)
{
  const BlLayer *layer = bl_canvas_get_tools_layer (canvas);
  BlPoint pixel = bl_canvas_find_pixel (canvas, place);
  BlPoint unwrapped =
      layer == NULL ? pixel : bl_layer_unwrap (bl_editor_state_get_level (canvas->state), layer, pixel);

  return (Repeat){ bl_playfield_find_copy (get_playfield (canvas), get_camera (canvas), place),
                   subtract (pixel, unwrapped) };
}

gboolean
bl_canvas_is_in_tools_repeat (BlCanvas *canvas, BlPoint place)
{
  Repeat repeat = find_repeat (canvas, place);

  return memcmp (&repeat, &(Repeat){ canvas->copy, canvas->context.wrap }, sizeof repeat) == 0;
}

void
bl_canvas_enter_repeat (BlCanvas *canvas, BlPoint place)
{
  Repeat repeat = find_repeat (canvas, place);

  canvas->copy = repeat.copy;
  canvas->context.wrap = repeat.wrap;
}
