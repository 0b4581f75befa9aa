/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/camera/parallax.h"

#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"

bool
bl_has_parallax (const BlPack *pack)
{
  return pack->header->playfield_count != 1 || pack->playfields->parallax_x != BL_PARALLAX_ONE
         || pack->playfields->parallax_y != BL_PARALLAX_ONE;
}

static int32_t
scale (int32_t position, uint16_t parallax)
{
  if (parallax == BL_PARALLAX_ONE)
    return position;
  return (bl_multiply (position >> 16, parallax) << (16 - BL_PARALLAX_SHIFT))
         + (bl_multiply (position, parallax) >> BL_PARALLAX_SHIFT);
}

BL_NOINLINE void
bl_parallax_scroll (const BlPack *pack, const BlCamera *camera, BlScroll *scroll)
{
  const BlPackPlayfield *playfield = pack->playfields;

  for (uint16_t left = pack->header->playfield_count; left > 0; left--, playfield++, scroll++)
    {
      scroll->x = scale (camera->x.position, playfield->parallax_x);
      scroll->y = scale (camera->y.position, playfield->parallax_y);
    }
}
