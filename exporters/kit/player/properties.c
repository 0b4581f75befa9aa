/* SPDX-License-Identifier: MIT-0 */
/* The properties, names and sizes of all owners. */
#include "core/engine/game/rules/operands.h"
#include "core/engine/game/score.h"
#include "exporters/kit/player/actors.h"
#include "exporters/kit/player/owners.h"

#define NO_ENTRY (-1)
#define NO_VARIABLE (-1)

typedef struct
{
  BlActor *actor;
  int32_t entry;
  int16_t variable; /* of the actor, which holds the present value */
} Property;

static int32_t
find_entry (int32_t owner, int property)
{
  if (owner == BL_KIT_NO_OWNER)
    return NO_ENTRY;

  uint32_t set = bl_kit_owner_set (owner);
  uint32_t end = bl_kit_entry_start (set + 1);
  uint32_t entry = bl_kit_search (bl_kit_entry_property, bl_kit_entry_start (set), end, property);

  return entry != end && bl_kit_entry_property (entry) == property ? (int32_t) entry : NO_ENTRY;
}

/* Only a lively actor can be beaten or stopped. The hero has health in any case, and never has flags. */
static int16_t
find_variable (const BlActor *actor, int32_t entry, int property)
{
  if (actor == NULL || actor->kind == 0 || property < BL_KIT_PROPERTY_HEALTH)
    return NO_VARIABLE;
  if (property <= BL_KIT_LAST_BUILT_IN_PROPERTY
      && !(actor->movement == BL_MOVEMENT_HERO ? property == BL_KIT_PROPERTY_HEALTH
                                               : bl_actor_is_lively (actor)))
    return NO_VARIABLE;
  if (entry != NO_ENTRY)
    return bl_kit_entry_variable (entry) - 1;
  return property > BL_KIT_LAST_BUILT_IN_PROPERTY ? NO_VARIABLE : bl_kit_built_in_variable (property);
}

static void
find_property (Property *found, KitOwner owner, int property)
{
  BlActor *actor = owner > 0 ? bl_kit_find_actor (owner) : NULL;

  found->actor = actor;
  found->entry =
      find_entry (actor != NULL ? bl_kit_find_actor_owner (actor) : bl_kit_find_owner (owner), property);
  found->variable = find_variable (actor, found->entry, property);
}

static int32_t
read_whole (const Property *found)
{
  if (found->variable != NO_VARIABLE)
    return bl_actor_get_variable (found->actor, found->variable);
  return found->entry == NO_ENTRY ? 0 : bl_kit_entry_whole (found->entry);
}

int
kit_property (KitOwner owner, int property)
{
  Property found;

  find_property (&found, owner, property);
  return read_whole (&found);
}

int
kit_property_fixed (KitOwner owner, int property)
{
  Property found;

  find_property (&found, owner, property);
  return bl_clamp (read_whole (&found), -INT16_MAX, INT16_MAX) * KIT_ONE
         + (found.variable != NO_VARIABLE || found.entry == NO_ENTRY ? 0
                                                                     : bl_kit_entry_fraction (found.entry));
}

bool
kit_has_property (KitOwner owner, int property)
{
  return find_entry (bl_kit_find_owner (owner), property) != NO_ENTRY;
}

/* An engine without rules has no code that sets an actor's variable, but its hero has health. */
bool
kit_set_property (KitActor actor, int property, int value)
{
  Property found;

  find_property (&found, actor, property);
  if (found.variable == BL_VALUE_HEALTH)
    bl_world_set_health (bl_kit_world, found.actor, bl_clamp (value, 0, INT16_MAX));
  else if (BL_HAS (RULES) && found.variable != NO_VARIABLE)
    bl_call_set_variable (&(BlRuleCall){ .world = bl_kit_world, .self = found.actor },
                          BL_ACTOR_SELF << 8 | found.variable, value);
  else
    return false;
  return true;
}

static inline bool
is_inside_letter (int32_t byte)
{
  return (byte & 0xc0) == 0x80;
}

static int
copy_string (int32_t (*bytes) (uint32_t index), uint32_t start, uint32_t end, char *text, int size)
{
  if (text == NULL || size <= 0)
    return 0;

  int length = end - start;

  if (length >= size)
    for (length = size - 1; length > 0 && is_inside_letter (bytes (start + length));)
      length--;
  for (int i = 0; i < length; i++)
    text[i] = (char) bytes (start + i);
  text[length] = '\0';
  return length;
}

int
kit_property_text (KitOwner owner, int property, char *text, int size)
{
  int32_t entry = find_entry (bl_kit_find_owner (owner), property);
  uint32_t number = entry == NO_ENTRY ? 0 : bl_kit_entry_text (entry);

  return copy_string (bl_kit_text_byte, bl_kit_text_start (number), bl_kit_text_start (number + 1), text,
                      size);
}

static int32_t
find_name (KitOwner handle)
{
  int32_t owner = bl_kit_find_owner (handle);

  return owner == BL_KIT_NO_OWNER ? 0 : bl_kit_owner_name (owner);
}

int
kit_name (KitOwner owner, char *text, int size)
{
  uint32_t number = find_name (owner);

  return copy_string (bl_kit_name_byte, bl_kit_name_start (number), bl_kit_name_start (number + 1), text,
                      size);
}

bool
kit_is_named (KitOwner owner, int name)
{
  return name != 0 && find_name (owner) == name;
}

bool
kit_bounds (KitOwner owner, KitBox *box)
{
  int32_t found = bl_kit_find_owner (owner);

  if (found == BL_KIT_NO_OWNER)
    return bl_kit_give_no_box (box);
  return bl_kit_give_box (box, bl_kit_owner_x (found), bl_kit_owner_y (found), bl_kit_owner_width (found),
                          bl_kit_owner_height (found));
}
