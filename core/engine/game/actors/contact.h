/* SPDX-License-Identifier: MIT-0 */
/* Whether two bodies have touched in this step, and how. Their whole ways count, so no speed skips a touch.
 */
#pragma once

#include "core/engine/game/actors/actor.h"

/* A way is tested at points that are at most so many pixels apart. */
#define BL_SWEEP_STRIDE 5

/* Returns where the foot of `other`, counted from that of `body`, makes their boxes overlap. */
static inline BlBox
bl_contact_zone (const BlBody *body, const BlBody *other)
{
  int32_t right = (other->width >> 1) - (body->width >> 1) + body->width - 1;

  return (BlBox){ right + 2 - body->width - other->width, 1 - body->height, right, other->height - 1 };
}

/* Returns the box round all that the body has covered in this step. */
static inline BlBox
bl_body_swept_box (const BlBody *body)
{
  BlBox box = bl_body_box (body);
  int32_t back = body->previous_x - body->x;
  int32_t up = body->previous_y - body->y;

  return (BlBox){ back < 0 ? box.left + back : box.left, up < 0 ? box.top + up : box.top,
                  back > 0 ? box.right + back : box.right, up > 0 ? box.bottom + up : box.bottom };
}

static inline BlBox
bl_box_grow (const BlBox *box, int32_t margin)
{
  return (BlBox){ box->left - margin, box->top - margin, box->right + margin, box->bottom + margin };
}

/* Returns the power of two by which to divide a way, so that no part is longer than `stride` or
 * BL_SWEEP_STRIDE. */
uint16_t bl_sweep_shift (int32_t across, int32_t down, uint16_t stride);

/* Returns the BlContact bits for `actor`, or 0. A solid actor is touched by what is beside it too. */
uint16_t bl_contact_find (const BlActor *actor, const BlActor *other);
