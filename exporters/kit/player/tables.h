/* SPDX-License-Identifier: MIT-0 */
/* What the project says about its levels, objects, types and tiles. An export writes this as arrays of the
 * narrowest integers in tables.c. They are not in the packs, so that the link can drop each one that a game's
 * calls never read. */
#pragma once

#include "core/engine/pack/pack-rules.h"

/* A table that ends in _start has one more number than there are lists: where each begins, and the end. */
#define BL_KIT_TABLES(TABLE)                                                                                 \
  /* Owners, in the order of their BlKitGroup. */                                                            \
  TABLE (group_start)                                                                                        \
  TABLE (owner_set)                                                                                          \
  TABLE (owner_name)  /* the first names are the GAME_OBJECT_ ones, and 0 is empty */                        \
  TABLE (owner_type)  /* counted from BL_KIT_NO_TYPE */                                                      \
  TABLE (owner_shape) /* KIT_POINT and the rest */                                                           \
  TABLE (owner_x)                                                                                            \
  TABLE (owner_y)                                                                                            \
  TABLE (owner_width)                                                                                        \
  TABLE (owner_height)                                                                                       \
  TABLE (point_start) /* for each owner */                                                                   \
  TABLE (point_x)                                                                                            \
  TABLE (point_y)                                                                                            \
  /* For each level. Objects count from the level's first here. */                                           \
  TABLE (hero_object)                                                                                        \
  TABLE (actor_start)                                                                                        \
  TABLE (actor_object) /* for each placed actor; it only rises */                                            \
  TABLE (named_start)                                                                                        \
  TABLE (named_object) /* those with names, sorted by owner_name */                                          \
  TABLE (row_start)    /* a level has all its rows, or none */                                               \
  TABLE (run_start)    /* for each row: its runs of cells with the same tile */                              \
  TABLE (run_column)                                                                                         \
  TABLE (run_tile) /* counted from 1 through both groups of tiles, or 0 */                                   \
  /* Each different set of properties, with its entries sorted by property. */                               \
  TABLE (entry_start)                                                                                        \
  TABLE (entry_property)                                                                                     \
  TABLE (entry_whole)                                                                                        \
  TABLE (entry_fraction) /* in 65536ths, with the number's sign */                                           \
  TABLE (entry_text)                                                                                         \
  TABLE (entry_variable) /* 1 plus an actor's variable, as in pack-rules.h; 0 if it never changes */         \
  /* Strings, without a final 0. */                                                                          \
  TABLE (name_start)                                                                                         \
  TABLE (name_byte)                                                                                          \
  TABLE (text_start)                                                                                         \
  TABLE (text_byte)

typedef enum
{
  BL_KIT_GROUP_LEVELS,
  BL_KIT_GROUP_TYPES,
  BL_KIT_GROUP_NAMED_TILES,
  BL_KIT_GROUP_OTHER_TILES,
  BL_KIT_GROUP_OBJECTS, /* each level has these two */
  BL_KIT_GROUP_SPAWNED, /* a type for each kind that can be spawned, since variables differ between levels */
} BlKitGroup;

#define BL_KIT_GROUPS_OF_A_LEVEL 2
#define BL_KIT_NO_TYPE 999

/* The first GAME_PROPERTY_ numbers are health and an actor's four flags, which it has without saying so. */
#define BL_KIT_PROPERTY_HEALTH 1
#define BL_KIT_LAST_BUILT_IN_PROPERTY 5

static inline int16_t
bl_kit_built_in_variable (int32_t property)
{
  return property == BL_KIT_PROPERTY_HEALTH ? BL_VALUE_HEALTH
                                            : BL_ACTOR_VALUES + property - (BL_KIT_PROPERTY_HEALTH + 1);
}

/* An owner's handle is negative, which tells it from an actor's. This also gives a handle's owner. */
#define BL_KIT_FLIP_OWNER(owner) (~(owner))

#define BL_KIT_DECLARE_TABLE(name) int32_t bl_kit_##name (uint32_t index);
BL_KIT_TABLES (BL_KIT_DECLARE_TABLE)

/* The rest is for tables.c. On DOS the arrays lie just below the data segment, and take none of it. */
#ifdef BL_REAL_MODE

#include "core/engine/loader/far-bytes.h"

extern const char far_bytes[];

static inline uint32_t
bl_kit_read_far (const void *array, uint32_t index, uint32_t size)
{
  BlFar address = bl_far_from_near (array) - (uintptr_t) far_bytes + index * size;

  return bl_far_read16 (address) | (size == 4 ? (uint32_t) bl_far_read16 (address + 2) << 16 : 0);
}

#define BL_KIT_FAR(name) __attribute__ ((section (".far." #name)))
#define BL_KIT_READ(array, index) ((__typeof__ (*(array))) bl_kit_read_far (array, index, sizeof *(array)))
#define BL_KIT_IS_DOS true

#else

#define BL_KIT_FAR(name)
#define BL_KIT_READ(array, index) ((array)[index])
#ifdef __m68k__
#define BL_KIT_IS_DOS false
#else
#define BL_KIT_IS_DOS (bl_kit_world->pack->header->display >= BL_DISPLAY_MODE_X)
#endif

#endif
