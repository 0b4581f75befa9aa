/* SPDX-License-Identifier: MIT-0 */
/* Which actors a display can see, and where on its screen they are. */
#pragma once

#include "core/engine/base/view-lag.h"
#include "core/engine/game/world.h"

typedef struct
{
  const uint8_t *tables;
  int32_t x; /* of its top left corner in the level */
  int32_t y;
  int16_t width;
  int16_t height;
  int16_t lag; /* as the time of a BlLag */
} BlView;

/* An actor's picture, with its top left corner on the screen. */
typedef struct
{
  const BlPackBob *picture;
  int16_t x;
  int16_t y;
} BlBob;

static inline BlView
bl_world_view (const BlWorld *world)
{
  const BlPackHeader *header = world->pack->header;
  BlLag lag = BL_VIEWS_HAVE_LAG && !world->lag.is_applied ? world->lag : (BlLag){ 0 };

  return (BlView){ (const uint8_t *) header,
                   world->camera.x.position - lag.camera_x,
                   world->camera.y.position - lag.camera_y,
                   header->screen_width,
                   header->view_height,
                   lag.time };
}

/* Returns false if no part of the actor shows in the view. */
static inline bool
bl_view_find_bob (const BlView *view, const BlActor *actor, BlBob *bob)
{
  int32_t x = actor->body.x - view->x;
  int32_t y = actor->body.y - view->y;

  if (BL_VIEWS_HAVE_LAG)
    {
      x -= bl_lag_pixels (actor->body.x - actor->body.previous_x, view->lag);
      y -= bl_lag_pixels (actor->body.y - actor->body.previous_y, view->lag);
    }
  /* A 68000 is quicker with 16 bits, which do for whatever is near. */
  if (actor->picture == 0 || x != (int16_t) x || y != (int16_t) y)
    return false;
  bob->picture = (const void *) (view->tables + (int16_t) actor->picture);
  bob->x = (int16_t) x + bob->picture->x;
  if (bob->x >= view->width || bob->x <= (int16_t) -bob->picture->width)
    return false;
  bob->y = (int16_t) y + bob->picture->y;
  return bob->y < view->height && bob->y > (int16_t) -bob->picture->height;
}

static inline uint16_t
bl_world_count_bobs (const BlWorld *world)
{
  BlView view = bl_world_view (world);
  uint16_t count = 0;
  BlBob bob;

  for (uint16_t i = 0; i < world->actors.count; i++)
    count += bl_view_find_bob (&view, world->actors.awake[i], &bob);
  return count;
}
