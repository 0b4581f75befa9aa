/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/pack/pack.h"

#include "core/engine/pack/pack-cells.h"
#include "core/engine/pack/pack-rules.h"

#define IS_RECORD(Type) (sizeof (Type) % 4 == 0)

_Static_assert(IS_RECORD (BlPackHeader) && IS_RECORD (BlPackPlayfield) && IS_RECORD (BlPackBob)
                   && IS_RECORD (BlPackStep) && IS_RECORD (BlPackCycle) && IS_RECORD (BlPackBand)
                   && IS_RECORD (BlPackGradient) && IS_RECORD (BlPackActorList) && IS_RECORD (BlPackCollision)
                   && IS_RECORD (BlPackHero) && IS_RECORD (BlPackCells) && IS_RECORD (BlPackSwitchList)
                   && IS_RECORD (BlPackRules),
               "records are a multiple of four bytes long");

static BlFeatures
find_display_features (const BlPack *pack)
{
  const BlPackHeader *header = pack->header;
  BlFeatures features = (header->chipset == BL_CHIPSET_AGA ? BL_FEATURE_AGA : 0)
                        | (bl_pack_needs_half_brite (header) ? BL_FEATURE_HALF_BRITE : 0)
                        | (header->sprites != 0 ? BL_FEATURE_SPRITES : 0)
                        | (header->sprite_backdrop != 0 ? BL_FEATURE_SPRITE_BACKDROP : 0);

  for (uint16_t i = 0; i < header->playfield_count; i++)
    features |= (pack->playfields[i].line_scroll != 0 ? BL_FEATURE_LINE_SCROLL : 0)
                | (pack->playfields[i].colour_reloads != 0 ? BL_FEATURE_COLOUR_RELOADS : 0);
  return features;
}

BlFeatures
bl_pack_features (const BlPack *pack)
{
  const BlPackHeader *header = pack->header;
  const BlPackRules *rules = bl_pack_table (pack, header->rules);
  const BlPackHero *hero = bl_pack_table (pack, header->hero);

  return find_display_features (pack) | (header->rules == 0 ? 0 : rules->features)
         | (header->has_effects || header->tunes[0] != 0 ? BL_FEATURE_SOUND : 0)
         | (header->hero == 0     ? 0
            : hero->is_platformer ? BL_FEATURE_PLATFORMER
                                  : BL_FEATURE_TOP_DOWN);
}

bool
bl_pack_open (BlPack *pack, const void *tables, BlFar grids, BlFar graphics)
{
  pack->header = tables;
  if (pack->header->magic != BL_PACK_MAGIC)
    return false;
  pack->playfields = bl_pack_table (pack, pack->header->playfields);
  pack->grids = grids;
  pack->graphics = graphics;
  return (bl_pack_features (pack) & ~BL_FEATURES) == 0;
}
