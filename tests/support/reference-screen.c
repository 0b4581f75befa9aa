/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws the screen of a level in play from the project alone, for bl_reference_screen(). */
#include "core/model/game/object-pose.h"
#include "tests/support/reference.h"

#include <math.h>

typedef struct
{
  const BlProject *project;
  const BlLevel *level;
  BlMachine machine;
  const BlWorld *world;
  int rate;
  BlRect view;
  BlPixel *pixels;
  gboolean *is_close;
  BlPoint camera;
} Screen;

typedef struct
{
  BlPose pose;
  BlPoint foot;
  BlPoint previous_foot;
} PlacedPose;

static guint
to_frames (const Screen *screen, guint milliseconds)
{
  return MAX (lround (milliseconds * screen->rate / 1000.0), 1);
}

/* Defines a function that finds the frame of an animation that shows at a time. */
#define DEFINE_FIND_SHOWN(name, Type)                                                                        \
  static Type name (const Screen *screen, const GArray *frames, guint time)                                  \
  {                                                                                                          \
    guint period = 0;                                                                                        \
    guint i = 0;                                                                                             \
                                                                                                             \
    for (guint j = 0; j < frames->len; j++)                                                                  \
      period += to_frames (screen, g_array_index (frames, Type, j).milliseconds);                            \
    for (time %= MAX (period, 1); time >= to_frames (screen, g_array_index (frames, Type, i).milliseconds);  \
         i++)                                                                                                \
      time -= to_frames (screen, g_array_index (frames, Type, i).milliseconds);                              \
    return g_array_index (frames, Type, i);                                                                  \
  }

DEFINE_FIND_SHOWN (shown_tile_frame, BlTileFrame)
DEFINE_FIND_SHOWN (shown_pose, BlPose)

static BlPixel
flipped_pixel (const BlImage *sheet, BlRect box, guint flips, int x, int y)
{
  gboolean turned = (flips & BL_FLIP_DIAGONAL) != 0;

  if (flips & BL_FLIP_HORIZONTAL)
    x = (turned ? box.height : box.width) - 1 - x;
  if (flips & BL_FLIP_VERTICAL)
    y = (turned ? box.width : box.height) - 1 - y;
  return bl_image_row (sheet, box.y + (turned ? x : y))[box.x + (turned ? y : x)];
}

static gboolean
was_taken (const Screen *screen, int column, int row)
{
  const BlHero *hero = &screen->world->hero;

  return hero->tuning != NULL
         && !(bl_far_read16 (screen->world->collision.flags
                             + 2 * ((gsize) row * screen->level->width + column))
              & BL_FLAG_PICKUP);
}

/* `origin` is where the level's corner is on the screen, and `clip` is in the level. */
static void
draw_cell (Screen *screen, const BlLayer *layer, BlReferenceCell copy, BlPoint origin, BlRect clip,
           gboolean is_ground)
{
  BlPoint place = copy.cell;
  BlCell cell = bl_grid_get (layer->grid, place.x, place.y);
  const BlTile *tile = bl_project_cell_tile (screen->project, cell);
  guint16 flags = bl_project_cell_flags (screen->project, layer, cell);

  if (tile == NULL || (is_ground && (flags & BL_FLAG_PICKUP) && was_taken (screen, place.x, place.y)))
    return;

  const BlTileset *tileset = bl_project_cell_tileset (screen->project, cell);

  if (tile->frames != NULL)
    tile = bl_tileset_get_tile (tileset, shown_tile_frame (screen, tile->frames, screen->world->frame).tile);

  int width = cell.flips & BL_FLIP_DIAGONAL ? tile->box.height : tile->box.width;
  int height = cell.flips & BL_FLIP_DIAGONAL ? tile->box.width : tile->box.height;
  BlRect bounds = { place.x * screen->level->cell_width + cell.offset_x + layer->offset_x + tileset->offset_x,
                    (place.y + 1) * screen->level->cell_height - height + cell.offset_y + layer->offset_y
                        + tileset->offset_y,
                    width, height };

  bounds.x += copy.shift.x;
  bounds.y += copy.shift.y;

  BlRect shown = bl_rect_intersect (
      (BlRect){ bounds.x, bounds.y,
                copy.cut.x > 0 ? MIN (width, screen->level->cell_width - copy.cut.x) : width,
                height - copy.cut.y },
      clip);

  for (int y = shown.y; y < shown.y + shown.height; y++)
    for (int x = shown.x; x < shown.x + shown.width; x++)
      {
        BlPixel pixel = flipped_pixel (tileset->sheet, tile->box, cell.flips, x - bounds.x, y - bounds.y);
        int i = (origin.y + y) * screen->view.width + origin.x + x;

        if (pixel & BL_PIXEL_TRANSPARENT)
          continue;
        screen->pixels[i] = pixel;
        screen->is_close[i] |= is_ground && (flags & BL_FLAG_CLOSE);
      }
}

static gboolean
is_drawn (const Screen *screen, const BlLayer *layer, BlLayerKind kind)
{
  return layer->kind == kind && !layer->is_marker && bl_layer_is_for (layer, screen->machine);
}

static void
draw_copy (Screen *screen, guint index, BlPoint origin, BlRect period, gboolean is_ground)
{
  const BlPlayfield *playfield = bl_level_get_playfield (screen->level, index);
  BlRect level = bl_level_bounds (screen->level);
  BlRect painted = { 0, 0, playfield->repeat_width > 0 ? period.width : level.width,
                     playfield->repeat_height > 0 ? period.height : level.height };
  BlRect clip =
      bl_rect_intersect (painted, (BlRect){ -origin.x, -origin.y, screen->view.width, screen->view.height });

  for (guint i = 0; i < screen->level->layers->len && !bl_rect_is_empty (clip); i++)
    {
      const BlLayer *layer = bl_level_get_layer (screen->level, i);

      if (layer->playfield != index || !is_drawn (screen, layer, BL_LAYER_TILES))
        continue;

      g_autoptr (GArray) cells = bl_reference_list_cells (screen->level, layer);

      for (guint j = 0; j < cells->len; j++)
        draw_cell (screen, layer, g_array_index (cells, BlReferenceCell, j), origin, clip, is_ground);
    }
}

/* Returns the factor of a line of the period, in 65536ths. */
static gint64
find_line_factor (const BlPlayfield *playfield, int y)
{
  for (const BlScrollBand *band = playfield->bands.bands;
       band < playfield->bands.bands + playfield->bands.count; band++)
    if (y >= band->top && y < band->top + band->height)
      {
        gint64 first = llround (band->factor * 256) * 256;
        gint64 last = llround (band->last_factor * 256) * 256;

        return first + (y - band->top) * ((last - first) / MAX (band->height - 1, 1));
      }
  return llround (playfield->parallax_x * 256) * 256;
}

/* Draws the view's lines of one period, and then looks up each pixel of the screen in that. */
static void
draw_banded_playfield (Screen *screen, guint index, BlRect period, int top)
{
  const BlPlayfield *playfield = bl_level_get_playfield (screen->level, index);
  gsize count = (gsize) period.width * screen->view.height;
  g_autofree BlPixel *pixels = g_new (BlPixel, count);
  g_autofree gboolean *is_close = g_new0 (gboolean, count);
  Screen lines = *screen;

  lines.view.width = period.width;
  lines.pixels = pixels;
  lines.is_close = is_close;
  bl_pixels_fill (pixels, count, BL_PIXEL_TRANSPARENT);
  for (int y = top; y < screen->view.height; y += period.height)
    draw_copy (&lines, index, (BlPoint){ 0, y }, period, FALSE);
  for (int y = 0; y < screen->view.height; y++)
    {
      int left = (int) floor (
          (double) (screen->camera.x * find_line_factor (playfield, (y - top) % period.height)) / 65536);

      for (int x = 0; x < screen->view.width; x++)
        {
          BlPixel pixel = pixels[y * period.width + bl_floor_mod (left + x, period.width)];

          if (!(pixel & BL_PIXEL_TRANSPARENT))
            screen->pixels[y * screen->view.width + x] = pixel;
        }
    }
}

static void
draw_playfield (Screen *screen, guint index, gboolean is_ground)
{
  const BlPlayfield *playfield = bl_level_get_playfield (screen->level, index);
  BlRect period = { 0, 0, playfield->repeat_width > 0 ? playfield->repeat_width : 1 << 28,
                    playfield->repeat_height > 0 ? playfield->repeat_height : 1 << 28 };
  int left = -(int) (screen->camera.x * round (playfield->parallax_x * 256) / 256);
  int top = -(int) (screen->camera.y * round (playfield->parallax_y * 256) / 256);

  if (playfield->bands.count > 0)
    {
      draw_banded_playfield (screen, index, period, top);
      return;
    }
  for (int y = top; y < screen->view.height; y += period.height)
    for (int x = left; x < screen->view.width; x += period.width)
      draw_copy (screen, index, (BlPoint){ x, y }, period, is_ground);
}

static void
add_hero (const Screen *screen, const BlObject *object, GArray *placed_poses)
{
  const BlWorld *world = screen->world;
  const BlActor *hero = world->hero.actor;
  g_autoptr (GArray) poses =
      bl_object_poses (screen->project, object, world->hero.motion, world->hero.facing);
  PlacedPose placed = { g_array_index (poses, BlPose,
                                       (hero->clock.step - hero->animation) / sizeof (BlPackStep)),
                        { hero->body.x, hero->body.y },
                        { hero->body.previous_x, hero->body.previous_y } };

  if (hero->picture != 0)
    g_array_append_val (placed_poses, placed);
}

static int
walked (int from, int to, guint time, guint frames)
{
  gint64 step = (gint64) (to - from) * 65536 / frames;

  return from + (int) floor ((double) step * time / 65536 + 0.5);
}

static PlacedPose
place_actor (const Screen *screen, const BlLayer *layer, const BlObject *object, guint time)
{
  g_autoptr (GArray) route = bl_object_route (screen->project, screen->level, layer, object);
  PlacedPose placed = { .foot = bl_object_foot (layer, object) };
  BlFacing facing = bl_object_facing (screen->project, object);

  for (guint i = 0; route->len > 0; i = (i + 1) % route->len)
    {
      const BlLeg *leg = &g_array_index (route, BlLeg, i);
      guint frames = bl_leg_frames (screen->project, leg, object, screen->rate);

      if (time < frames)
        {
          placed.foot = (BlPoint){ walked (leg->from.x, leg->to.x, time, frames),
                                   walked (leg->from.y, leg->to.y, time, frames) };
          facing = leg->facing;
          break;
        }
      time -= frames;
    }

  g_autoptr (GArray) poses =
      bl_object_poses (screen->project, object, route->len > 0 ? BL_MOTION_WALK : BL_MOTION_IDLE, facing);

  placed.pose = shown_pose (screen, poses, time);
  return placed;
}

static void
add_actor (const Screen *screen, const BlLayer *layer, const BlObject *object, GArray *placed_poses)
{
  guint time = screen->world->frame;
  PlacedPose placed = place_actor (screen, layer, object, time);

  placed.previous_foot =
      screen->world->lag.time == 0 ? placed.foot : place_actor (screen, layer, object, time - 1).foot;
  g_array_append_val (placed_poses, placed);
}

static gboolean
is_gone (const Screen *screen, guint number)
{
  const BlPack *pack = screen->world->pack;

  return screen->world->actors.placed != NULL
         && bl_far_read16 (pack->grids + screen->world->actors.placed->actors + number * sizeof (BlPackActor))
                == BL_ACTOR_GONE;
}

static int
compare_feet (gconstpointer a, gconstpointer b)
{
  return ((const PlacedPose *) a)->foot.y - ((const PlacedPose *) b)->foot.y;
}

static GArray *
find_poses (const Screen *screen)
{
  GArray *placed_poses = g_array_new (FALSE, FALSE, sizeof (PlacedPose));
  guint number = 0;

  for (guint i = 0; i < screen->level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (screen->level, i);

      for (guint j = 0; is_drawn (screen, layer, BL_LAYER_OBJECTS) && j < layer->objects->len; j++)
        {
          const BlObject *object = bl_layer_get_object (layer, j);
          BlBehaviour behaviour = bl_object_behaviour (object);

          if (!bl_object_is_actor (screen->project, object))
            number += screen->world->hero.tuning != NULL && behaviour >= BL_BEHAVIOUR_PICKUP;
          else if (behaviour == BL_BEHAVIOUR_HERO)
            add_hero (screen, object, placed_poses);
          else if (!is_gone (screen, number++))
            add_actor (screen, layer, object, placed_poses);
        }
    }
  g_array_sort (placed_poses, compare_feet);
  return placed_poses;
}

/* Returns where the picture has what went from `previous` to `now` in the last step. */
static int
go_back (const Screen *screen, int now, int previous)
{
  return now - (int) floor ((now - previous) * screen->world->lag.time / 256.0 + 0.5);
}

static void
draw_pose (Screen *screen, const PlacedPose *placed)
{
  const BlPose *pose = &placed->pose;
  BlRect bounds = {
    go_back (screen, placed->foot.x, placed->previous_foot.x) + pose->bounds.x - screen->camera.x,
    go_back (screen, placed->foot.y, placed->previous_foot.y) + pose->bounds.y - screen->camera.y,
    pose->bounds.width, pose->bounds.height
  };
  BlRect shown = bl_rect_intersect (bounds, screen->view);
  BlRect mask = pose->has_own_mask ? pose->mask : pose->box;

  for (int y = shown.y; y < shown.y + shown.height; y++)
    for (int x = shown.x; x < shown.x + shown.width; x++)
      {
        BlPixel pixel = flipped_pixel (pose->sheet, pose->box, pose->flips, x - bounds.x, y - bounds.y);
        BlPixel *under = &screen->pixels[y * screen->view.width + x];

        if (screen->is_close[y * screen->view.width + x])
          continue;
        if (!bl_rect_is_empty (mask)
            && !(flipped_pixel (pose->sheet, mask, pose->flips, x - bounds.x, y - bounds.y)
                 & BL_PIXEL_TRANSPARENT))
          *under = 0;
        if (!(pixel & BL_PIXEL_TRANSPARENT))
          *under |= pixel;
      }
}

static void
draw_view (Screen *screen)
{
  gsize count = (gsize) screen->view.width * screen->view.height;
  guint ground = screen->level->playfields->len - 1;
  g_autoptr (GArray) placed_poses = find_poses (screen);
  g_autofree BlPixel *behind = g_new0 (BlPixel, count);

  for (guint i = 0; i < screen->level->playfields->len; i++)
    if (bl_level_get_playfield (screen->level, i)->parallax_x == 1
        && bl_level_get_playfield (screen->level, i)->parallax_y == 1
        && bl_level_get_playfield (screen->level, i)->bands.count == 0)
      ground = i;
  for (guint i = 0; i < screen->level->playfields->len; i++)
    {
      /* The Amiga's playfields are bitmaps of their own, and a Bob changes only one. */
      if (screen->machine == BL_MACHINE_AMIGA && i == 1)
        {
          memcpy (behind, screen->pixels, count * sizeof *behind);
          memset (screen->pixels, 0, count * sizeof *behind);
        }
      draw_playfield (screen, i, i == ground);
      for (guint j = 0; i == ground && j < placed_poses->len; j++)
        draw_pose (screen, &g_array_index (placed_poses, PlacedPose, j));
    }
  for (gsize i = 0; i < count; i++)
    if (screen->pixels[i] == 0)
      screen->pixels[i] = behind[i];
}

static void
find_colours (const Screen *screen, int line, BlColour *colours)
{
  const BlPalette *palette = &screen->project->palette;

  memcpy (colours, palette->colours, sizeof palette->colours);
  colours[0] = screen->level->backdrop;
  for (const BlCycle *cycle = palette->cycles; cycle < palette->cycles + palette->cycle_count; cycle++)
    {
      int count = cycle->last - cycle->first + 1;
      int steps = (int) (screen->world->frame / to_frames (screen, cycle->milliseconds));

      for (int i = 0; i < count; i++)
        colours[cycle->first + bl_floor_mod (i + (cycle->reversed ? -steps : steps), count)] =
            palette->colours[cycle->first + i];
    }
  for (const BlGradient *gradient = screen->level->gradients;
       gradient < screen->level->gradients + screen->level->gradient_count; gradient++)
    colours[MAX (gradient->entry, 0)] =
        screen->machine == BL_MACHINE_DOS
            ? bl_gradient_middle (gradient)
            : bl_gradient_colour_at (gradient, line + (gradient->follows_level ? screen->camera.y : 0));
}

BlTestPicture *
bl_reference_screen (const BlProject *project, guint level_index, BlMachine machine, const BlWorld *world)
{
  BlTestPicture *picture =
      bl_test_picture_new (world->pack->header->screen_width, world->pack->header->screen_height);
  gboolean has_bar = project->has_status_bar && world->hero.tuning != NULL;
  BlRect view = { 0, 0, picture->width, picture->height - (has_bar ? BL_STATUS_HEIGHT : 0) };
  g_autofree BlPixel *pixels = g_new0 (BlPixel, (gsize) view.width * view.height);
  g_autofree gboolean *is_close = g_new0 (gboolean, (gsize) view.width * view.height);
  Screen screen = { project,
                    bl_project_get_level (project, level_index),
                    machine,
                    world,
                    50,
                    view,
                    pixels,
                    is_close,
                    { world->camera.x.position - world->lag.camera_x,
                      world->camera.y.position - world->lag.camera_y } };
  BlColour colours[BL_MAX_COLOURS];

  draw_view (&screen);
  for (int y = 0; y < view.height; y++)
    {
      find_colours (&screen, y, colours);
      for (int i = y * view.width; i < (y + 1) * view.width; i++)
        picture->pixels[i] = colours[pixels[i]];
    }
  bl_reference_draw_text (picture, view.height, project, machine, world);
  bl_test_picture_round (picture, machine != BL_MACHINE_AMIGA            ? 6
                                  : bl_pack_is_aga (world->pack->header) ? 8
                                                                         : 4);
  return picture;
}
