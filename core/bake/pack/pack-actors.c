/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/pack/pack-actors.h"

#include "core/bake/actors/crowds.h"
#include "core/bake/pack/graphics.h"
#include "core/bake/pack/pack-sprites.h"
#include "core/bake/pack/sector-index.h"

#include <glib/gi18n.h>

static BlPackBob
add_bob (BlPackBuilder *builder, const BlPackBob *stored, const BlColourPlan *colour_plan, BlTask *task)
{
  const BlDisplayPlan *plan = colour_plan->plan;
  BlGraphicsFormat format = { plan->display, plan->actor_playfield, colour_plan->depth };
  BlPackBob bob = *stored;
  gsize count = (gsize) bob.width * bob.height;
  g_autofree BlPixel *pixels = g_new (BlPixel, count);
  guint values = 1;

  bl_colour_plan_apply (colour_plan, plan->actor_playfield, FALSE, (const BlPixel *) (stored + 1), count,
                        pixels);
  for (gsize i = 0; i < count; i++)
    values |= pixels[i] & BL_PIXEL_INDEX;
  if (bob.depth == 0 || bob.depth > format.depth || !plan->hardware->has_bitplanes)
    bob.depth = format.depth;
  if (g_bit_storage (values) > bob.depth)
    bl_task_warn (task, _ ("Level “%s”: a sprite is set to %d bitplanes, and its colours need %u"),
                  plan->level->name, bob.depth, g_bit_storage (values));
  bob.depth = MAX (bob.depth, g_bit_storage (values));
  bl_graphics_encoder (plan->machine)->append_bob (builder->graphics, &format, pixels, &bob);
  return bob;
}

guint16 *
bl_pack_add_bobs (BlPackBuilder *builder, BlPackHeader *header, const BlSpritePlan *sprites,
                  const BlColourPlan *colour_plan, BlTask *task)
{
  const BlBobStore *store = colour_plan->bobs;
  guint count = bl_byte_store_count (store->bobs);
  g_autofree gboolean *is_bob = bl_bob_store_find_bobs (store);
  g_autofree guint16 *offsets = g_new (guint16, count);
  guint16 *animations = g_new (guint16, bl_byte_store_count (store->animations));

  header->bobs = builder->tables->len;
  for (guint i = 0; i < count; i++)
    if (is_bob[i])
      {
        BlPackBob bob = add_bob (builder, bl_byte_store_get (store->bobs, i, NULL), colour_plan, task);

        offsets[i] = bl_pack_builder_add_records (builder, &bob, 1, sizeof bob, offsetof (BlPackBob, x));
        header->bob_count++;
      }
  if (bl_sprite_plan_is_used (sprites))
    bl_pack_add_sprites (builder, header, sprites, colour_plan, animations);
  for (guint i = 0; i < bl_byte_store_count (store->animations); i++)
    if (!bl_bob_store_is_sprite (store, i))
      animations[i] = bl_bob_store_pack_animation (store, i, offsets, builder);
  return animations;
}

static guint32
add_legs (BlPackBuilder *builder, const BlActorCollector *collector, const BlCollectedActor *collected,
          const guint16 *animations)
{
  guint32 first =
      bl_pack_builder_add_grid (builder, collected->leg_count * sizeof (BlPackLeg) / sizeof (guint16));
  BlPackLeg *packed = (BlPackLeg *) bl_pack_builder_grid (builder, first);

  for (guint i = 0; i < collected->leg_count; i++)
    {
      const BlCollectedLeg *leg = &g_array_index (collector->legs, BlCollectedLeg, collected->first_leg + i);

      packed[i].frames = leg->frames;
      packed[i].animation = leg->animation == BL_NO_ANIMATION ? 0 : animations[leg->animation];
      bl_pack_set_pair (packed[i].x, leg->from.x);
      bl_pack_set_pair (packed[i].y, leg->from.y);
      bl_pack_set_pair (packed[i].speed_x, (gint64) (leg->to.x - leg->from.x) * BL_FIXED_ONE / leg->frames);
      bl_pack_set_pair (packed[i].speed_y, (gint64) (leg->to.y - leg->from.y) * BL_FIXED_ONE / leg->frames);
      bl_pack_set_pair (packed[i].next,
                        first
                            + (i + 1 < collected->leg_count ? i + 1 : collected->loop_leg) * sizeof *packed);
    }
  return first;
}

void
bl_pack_add_actors (BlPackBuilder *builder, BlPackHeader *header, const BlDisplayPlan *plan,
                    const BlActorCollector *collector, const guint16 *animations)
{
  g_autoptr (GArray) actors = g_array_new (FALSE, FALSE, sizeof (BlPackActor));
  BlRect world = bl_display_plan_world (plan);
  g_auto (BlSectorIndex) index = { 0 };

  if (collector->actors->len == 0)
    return;
  bl_sector_index_init (&index, world.width, world.height);
  for (guint i = 0; i < collector->actors->len; i++)
    {
      const BlCollectedActor *collected = &g_array_index (collector->actors, BlCollectedActor, i);
      BlPackActor actor = collected->record;

      /* An actor that is far outside is in no sector's list, so it never wakes. */
      actor.reach = bl_sector_index_add (&index, collected->reach, &(guint16){ i },
                                         bl_collected_actor_can_wake (collected, plan));
      bl_pack_set_pair (actor.legs, add_legs (builder, collector, collected, animations));
      g_array_append_val (actors, actor);
    }

  BlPackActorList list = { .actor_count = actors->len,
                           .sector_columns = index.columns,
                           .sector_rows = index.rows };

  list.actors = bl_pack_builder_add_grid_records (builder, actors->data, actors->len * sizeof (BlPackActor));
  list.index = bl_sector_index_add_to_pack (&index, builder);
  header->actor_list =
      bl_pack_builder_add_records (builder, &list, 1, sizeof list, offsetof (BlPackActorList, actor_count));
}
