/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/sprites/sprite-notes.h"

#include <glib/gi18n.h>

/* No wider screen leaves all channels when it scrolls. */
#define WIDTH_WITH_ALL_CHANNELS 288

static const char *
name_group (const BlSpriteGroup *group, const BlProject *project)
{
  const BlSprite *sprite = bl_project_find_sprite (project, bl_object_sprite (project, group->object));

  if (sprite != NULL && *sprite->name != '\0')
    return sprite->name;
  if (*group->object->name != '\0')
    return group->object->name;
  return *group->object->type != '\0' ? group->object->type : _ ("Object");
}

void
bl_note_sprites (const BlSpriteCast *cast)
{
  g_autoptr (GString) others = g_string_new (NULL);

  for (guint i = 0; i < cast->groups->len; i++)
    {
      const BlCastGroup *member = &g_array_index (cast->groups, BlCastGroup, i);
      guint actors = member->group->actors->len;

      if (bl_sprite_group_is_hero (member->group))
        {
          bl_technique_notes_add (cast->plan->notes, BL_TECHNIQUE_SPRITES, TRUE,
                                  ngettext ("The hero is a hardware sprite in %d colour of its own.",
                                            "The hero is a hardware sprite in %d colours of its own.",
                                            member->colour_count),
                                  member->colour_count);
          continue;
        }
      g_string_append (others, others->len > 0 ? "; " : "");
      g_string_append_printf (
          others, ngettext ("%u of “%s”, in %d colour", "%u of “%s”, in %d colours", member->colour_count),
          actors, name_group (member->group, cast->plan->project), member->colour_count);
    }
  if (others->len > 0)
    bl_technique_notes_add (cast->plan->notes, BL_TECHNIQUE_SPRITES, TRUE,
                            _ ("These actors are hardware sprites: %s."), others->str);
}

static char *
explain_width (const BlSpriteCast *cast, const BlSpriteGroup *group)
{
  int most_in_3 = bl_sprite_cast_most_width (cast, BL_SPRITE_PAIR_REGISTERS - 1);
  int most_in_15 = bl_sprite_cast_most_width (cast, BL_SPRITE_BANK - 1);
  g_autofree char *text = g_strdup_printf (_ ("It is %d pixels wide, and this screen’s sprites can show %d "
                                              "in 15 colours, or %d in 3 that do not cycle."),
                                           group->width, most_in_15, most_in_3);
  g_autofree char *hint = g_strdup_printf (_ ("A screen of at most %d pixels across leaves more of them."),
                                           WIDTH_WITH_ALL_CHANNELS);

  return g_strjoin (" ", text, cast->plan->settings.screen_width > WIDTH_WITH_ALL_CHANNELS ? hint : NULL,
                    NULL);
}

static char *
explain (const BlSpriteCast *cast, const BlSpriteGroup *group, BlSpriteObstacle obstacle)
{
  switch (obstacle)
    {
    case BL_SPRITES_HAVE_TOO_MANY_COLOURS:
      return g_strdup_printf (_ ("It has %d colours, counting the whole of each cycle, and a sprite has 15."),
                              bl_sprite_cast_count_colours (cast, group));
    case BL_SPRITES_HAVE_GRADIENT:
      return g_strdup (_ ("A gradient changes one of its colours. Paint it with another entry."));
    case BL_SPRITES_ARE_TOO_MANY:
      return g_strdup (_ ("Too few sprite channels or colours are left for all that look like it. Paint it "
                          "in the scenery’s colours, or have fewer actors that can be on the same lines."));
    case BL_SPRITES_MEET_BACKDROP:
      return g_strdup (_ ("The backdrop takes all the sprites."));
    case BL_SPRITES_MEET_OWN_MASKS:
      return g_strdup (_ ("An actor has masks of its own, and can mix its colours only with Bobs."));
    case BL_SPRITES_MEET_RESERVED_ENTRIES:
      return g_strdup (_ ("Sprites need the registers of palette entries 17 to 31, and some are reserved."));
    case BL_SPRITES_MEET_BITPLANES:
      return g_strdup (_ ("The bitplanes take the sprites’ colour registers too, and have none to spare. Use "
                          "fewer colours in the scenery and the other actors."));
    case BL_SPRITES_LACK_MEMORY:
      return g_strdup (_ ("The game leaves no memory for the code that shows sprites."));
    default:
      return explain_width (cast, group);
    }
}

void
bl_note_bobs (const BlSpriteCast *cast, const BlSpriteGroup *group, BlSpriteObstacle obstacle)
{
  g_autofree char *reason = explain (cast, group, obstacle);

  if (bl_sprite_group_is_hero (group))
    bl_technique_notes_add (cast->plan->notes, BL_TECHNIQUE_SPRITES, FALSE,
                            _ ("The hero is a Bob, not a hardware sprite with colours of its own. %s"),
                            reason);
  else
    bl_technique_notes_add (cast->plan->notes, BL_TECHNIQUE_SPRITES, FALSE,
                            _ ("“%s” is a Bob, not a hardware sprite with colours of its own. %s"),
                            name_group (group, cast->plan->project), reason);
}
