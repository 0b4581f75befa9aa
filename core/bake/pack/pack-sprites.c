/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/pack/pack-sprites.h"

#include "core/bake/bitplanes.h"

#define CHANNEL_DEPTH 2

static void
append_column (GByteArray *graphics, const BlPackBob *stored, const guint8 *values, int left, int first_plane)
{
  const BlPixel *pixels = (const BlPixel *) (stored + 1);
  g_autofree BlPixel *column = g_new0 (BlPixel, (gsize) BL_SPRITE_COLUMN_PIXELS * stored->height);

  for (int y = 0; y < stored->height; y++)
    for (int x = left; x < MIN (left + BL_SPRITE_COLUMN_PIXELS, stored->width); x++)
      if (!(pixels[y * stored->width + x] & BL_PIXEL_TRANSPARENT))
        column[y * BL_SPRITE_COLUMN_PIXELS + x - left] =
            values[pixels[y * stored->width + x] & BL_PIXEL_INDEX] >> first_plane
            & ((1 << CHANNEL_DEPTH) - 1);
  bl_bitmap_append (graphics, &(BlBitmapFormat){ BL_PIXELS_INTERLEAVED, CHANNEL_DEPTH, BL_BITMAP_PIXELS },
                    column, BL_SPRITE_COLUMN_PIXELS, stored->height);
}

static void
add_picture (BlPackBuilder *builder, const BlPackBob *stored, const BlCastGroup *member)
{
  BlPackBob picture = *stored;

  picture.depth = CHANNEL_DEPTH << member->is_attached;
  picture.image = bl_pack_builder_align_graphics (builder);
  for (int left = 0; left < picture.width; left += BL_SPRITE_COLUMN_PIXELS)
    for (int plane = 0; plane < picture.depth; plane += CHANNEL_DEPTH)
      append_column (builder->graphics, stored, member->values, left, plane);
  picture.mask = builder->graphics->len;
  bl_bitmap_append (builder->graphics, &(BlBitmapFormat){ BL_PIXELS_INTERLEAVED, 1, BL_BITMAP_OPAQUE },
                    (const BlPixel *) (stored + 1), picture.width, picture.height);
  bl_pack_builder_add_records (builder, &picture, 1, sizeof picture, offsetof (BlPackBob, x));
}

static void
add_pictures_and_steps (BlPackBuilder *builder, BlPackSprites *record, const GArray *members,
                        const BlBobStore *store, guint16 *animations)
{
  g_autofree guint16 *offsets = g_new (guint16, bl_byte_store_count (store->bobs));
  guint offset = record->pictures = builder->tables->len;

  for (guint i = 0; i < members->len; i++)
    {
      const BlCastGroup *member = &g_array_index (members, BlCastGroup, i);
      const GArray *pictures = member->group->pictures;

      for (guint j = 0; j < pictures->len; j++, record->picture_count++)
        add_picture (builder, bl_byte_store_get (store->bobs, g_array_index (pictures, guint, j), NULL),
                     member);
    }
  for (guint i = 0; i < members->len; i++)
    {
      const BlSpriteGroup *group = g_array_index (members, BlCastGroup, i).group;

      for (guint j = 0; j < group->pictures->len; j++, offset += sizeof (BlPackBob))
        offsets[g_array_index (group->pictures, guint, j)] = offset;
      for (guint j = 0; j < group->animations->len; j++)
        {
          guint number = g_array_index (group->animations, guint, j);

          animations[number] = bl_bob_store_pack_animation (store, number, offsets, builder);
        }
    }
}

static void
find_reach (BlPackSprites *record, const BlBobStore *store)
{
  for (guint i = 0; i < bl_byte_store_count (store->bobs); i++)
    {
      const BlPackBob *picture = bl_byte_store_get (store->bobs, i, NULL);

      record->reach_across = MAX (record->reach_across, MAX (-picture->x, picture->x + picture->width));
      record->reach_up = MAX (record->reach_up, -picture->y);
    }
}

static gboolean
has_channel (const BlChannelClaim *claim, int channel)
{
  return channel >= claim->first_channel && channel < claim->first_channel + claim->channel_count;
}

/* Makes room for all the actors that can be in view together on the channel. Each takes a line more than it
 * shows, for its control words, and so does the chain's end. */
static void
size_chain (BlPackSprites *record, const BlSpriteCast *cast, int channel)
{
  const BlChannelClaim *first = (gconstpointer) cast->claims->data;
  const BlChannelClaim *end = first + cast->claims->len;
  int view_height = cast->plan->view_height;
  int most_lines = 0;
  int most_strips = 0;

  for (const BlChannelClaim *claim = first; claim != end; claim++)
    {
      int lines = 0;
      int strips = 0;

      for (const BlChannelClaim *other = first; has_channel (claim, channel) && other != end; other++)
        if (has_channel (other, channel) && bl_channel_claims_meet (claim, other, cast->plan, view_height))
          {
            lines += other->height + 1;
            strips++;
          }
      most_lines = MAX (most_lines, lines);
      most_strips = MAX (most_strips, strips);
    }
  record->chains[channel + 1] =
      record->chains[channel]
      + ((MIN (most_lines, view_height + 1) + 1) * BL_SPRITE_COLUMN_BYTES << cast->width_shift);
  record->most_strips += most_strips;
  if (most_strips > 0)
    record->channel_count = channel + 1;
}

static guint32
add_channels (BlPackBuilder *builder, const GArray *claims)
{
  int count = 0;

  for (guint i = 0; i < claims->len; i++)
    count = MAX (count, g_array_index (claims, BlChannelClaim, i).actor->number + 1);

  guint32 channels = bl_pack_builder_add_grid (builder, count);

  for (guint i = 0; i < claims->len; i++)
    {
      const BlChannelClaim *claim = &g_array_index (claims, BlChannelClaim, i);

      if (claim->actor->number != BL_GROUPED_HERO)
        bl_pack_builder_grid (builder, channels)[claim->actor->number] = claim->first_channel;
    }
  return channels;
}

void
bl_pack_add_sprites (BlPackBuilder *builder, BlPackHeader *header, const BlSpritePlan *sprites,
                     const BlColourPlan *colour_plan, guint16 *animations)
{
  const BlSpriteCast *cast = &sprites->cast;
  BlPackSprites record = { .channels = add_channels (builder, cast->claims),
                           .width_shift = cast->width_shift,
                           .colour_bank = colour_plan->sprite_registers.first / BL_SPRITE_BANK };

  add_pictures_and_steps (builder, &record, cast->groups, colour_plan->bobs, animations);
  find_reach (&record, colour_plan->bobs);
  for (int channel = 0; channel < BL_SPRITE_CHANNELS_IN_PACK; channel++)
    size_chain (&record, cast, channel);
  header->sprites =
      bl_pack_builder_add_records (builder, &record, 1, sizeof record, offsetof (BlPackSprites, pictures));
}
