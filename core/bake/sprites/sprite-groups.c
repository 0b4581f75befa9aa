/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/sprites/sprite-groups.h"

static const BlRect anywhere = { G_MININT / 4, G_MININT / 4, G_MAXINT / 2, G_MAXINT / 2 };

/* The members are the collected actors, then the hero, then one that stands for all that come in play, and
 * then the animations. */
typedef struct
{
  const BlActorKinds *kinds;
  const BlActorCollector *collector;
  guint hero;
  guint newcomers;
  guint first_animation;
  guint *leaders;
  BlSpriteGroup **groups; /* of each leader */
} Grouper;

static guint
find_leader (const Grouper *grouper, guint member)
{
  guint *leaders = grouper->leaders;

  while (leaders[member] != member)
    member = leaders[member] = leaders[leaders[member]];
  return member;
}

static void
join_users (const Grouper *grouper)
{
  const BlActorCollector *collector = grouper->collector;
  g_autoptr (GHashTable) members = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < collector->actors->len; i++)
    g_hash_table_insert (members, (gpointer) g_array_index (collector->actors, BlCollectedActor, i).object,
                         GUINT_TO_POINTER (i));
  g_hash_table_insert (members, (gpointer) collector->bobs.hero, GUINT_TO_POINTER (grouper->hero));
  g_hash_table_insert (members, NULL, GUINT_TO_POINTER (grouper->newcomers));
  for (guint i = 0; i < collector->bobs.users->len; i++)
    {
      const BlAnimationUser *user = &g_array_index (collector->bobs.users, BlAnimationUser, i);
      gpointer member;

      if (g_hash_table_lookup_extended (members, user->object, NULL, &member))
        {
          guint leader = find_leader (grouper, grouper->first_animation + user->animation);

          grouper->leaders[find_leader (grouper, GPOINTER_TO_UINT (member))] = leader;
        }
    }
}

static void
free_group (gpointer data)
{
  BlSpriteGroup *group = data;

  g_array_unref (group->actors);
  g_array_unref (group->animations);
  g_array_unref (group->pictures);
  g_free (group);
}

/* An actor that shows nothing is its own leader. */
static void
add_actor (const Grouper *grouper, guint member, GPtrArray *groups)
{
  guint leader = find_leader (grouper, member);
  gboolean is_hero = member == grouper->hero;
  BlSpriteGroup **group = &grouper->groups[leader];

  if (leader == member || leader == find_leader (grouper, grouper->newcomers))
    return;
  if (*group == NULL)
    {
      *group = g_new (BlSpriteGroup, 1);
      **group = (BlSpriteGroup){
        .object = is_hero ? grouper->collector->bobs.hero
                          : g_array_index (grouper->collector->actors, BlCollectedActor, member).object,
        .actors = g_array_new (FALSE, FALSE, sizeof (BlGroupedActor)),
        .animations = g_array_new (FALSE, FALSE, sizeof (guint)),
        .pictures = g_array_new (FALSE, FALSE, sizeof (guint)),
      };
      g_ptr_array_add (groups, *group);
    }
  g_array_append_vals ((*group)->actors, &(BlGroupedActor){ is_hero ? BL_GROUPED_HERO : (int) member }, 1);
}

/* Lists the group's pictures, and returns their bounds round the foot. */
static BlRect
survey_pictures (BlSpriteGroup *group, const BlBobStore *store)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  BlRect bounds = { 0, -1, 1, 1 };

  for (guint i = 0; i < group->animations->len; i++)
    {
      BlStoredAnimation animation =
          bl_bob_store_get_animation (store, g_array_index (group->animations, guint, i));

      for (guint step = 0; step < animation.steps; step++)
        {
          guint number = animation.pictures[step];
          const BlPackBob *picture = bl_byte_store_get (store->bobs, number, NULL);
          const BlPixel *pixels = (const BlPixel *) (picture + 1);

          if (!g_hash_table_add (seen, GUINT_TO_POINTER (number)))
            continue;
          g_array_append_val (group->pictures, number);
          group->width = MAX (group->width, picture->width);
          group->height = MAX (group->height, picture->height);
          bounds =
              bl_rect_union (bounds, (BlRect){ picture->x, picture->y, picture->width, picture->height });
          for (int j = 0; j < picture->width * picture->height; j++)
            if (!(pixels[j] & BL_PIXEL_TRANSPARENT))
              group->entries[pixels[j] & BL_PIXEL_INDEX] = TRUE;
        }
    }
  return bounds;
}

/* Only an actor on a route is sure to stay on it, and not even that one in a kit's game. */
static BlRect
find_reach (const Grouper *grouper, int number, BlRect bounds)
{
  if (number == BL_GROUPED_HERO || grouper->kinds->compiler.game->is_kit)
    return anywhere;

  const BlCollectedActor *actor = &g_array_index (grouper->collector->actors, BlCollectedActor, number);
  BlRect feet = { 0 };

  if (actor->record.kind != 0
      && g_array_index (grouper->kinds->kinds, BlPackKind, actor->record.kind - 1).movement
             != BL_MOVEMENT_ROUTE)
    return anywhere;
  for (guint i = 0; i < actor->leg_count; i++)
    {
      const BlCollectedLeg *leg =
          &g_array_index (grouper->collector->legs, BlCollectedLeg, actor->first_leg + i);

      feet = bl_rect_union (feet, bl_rect_union ((BlRect){ leg->from.x, leg->from.y, 1, 1 },
                                                 (BlRect){ leg->to.x, leg->to.y, 1, 1 }));
    }
  return (BlRect){ feet.x + bounds.x, feet.y + bounds.y, feet.width - 1 + bounds.width,
                   feet.height - 1 + bounds.height };
}

static int
compare_groups (gconstpointer first, gconstpointer second)
{
  const BlSpriteGroup *a = *(BlSpriteGroup *const *) first;
  const BlSpriteGroup *b = *(BlSpriteGroup *const *) second;

  if (bl_sprite_group_is_hero (a) || bl_sprite_group_is_hero (b))
    return bl_sprite_group_is_hero (b) - bl_sprite_group_is_hero (a);
  return (int) b->actors->len - (int) a->actors->len;
}

GPtrArray *
bl_sprite_groups_new (const BlActorKinds *kinds)
{
  const BlActorCollector *collector = kinds->compiler.collector;
  guint actors = collector->actors->len;
  guint members = actors + 2 + bl_byte_store_count (collector->bobs.animations);
  g_autofree guint *leaders = g_new (guint, members);
  g_autofree BlSpriteGroup **of_leaders = g_new0 (BlSpriteGroup *, members);
  Grouper grouper = { kinds, collector, actors, actors + 1, actors + 2, leaders, of_leaders };
  GPtrArray *groups = g_ptr_array_new_with_free_func (free_group);

  for (guint i = 0; i < members; i++)
    leaders[i] = i;
  join_users (&grouper);
  for (guint i = 0; i <= grouper.hero; i++)
    add_actor (&grouper, i, groups);
  for (guint i = grouper.first_animation; i < members; i++)
    {
      BlSpriteGroup *group = of_leaders[find_leader (&grouper, i)];

      if (group != NULL)
        g_array_append_vals (group->animations, &(guint){ i - grouper.first_animation }, 1);
    }
  for (guint i = 0; i < groups->len; i++)
    {
      BlSpriteGroup *group = groups->pdata[i];
      BlRect bounds = survey_pictures (group, &collector->bobs);

      for (guint j = 0; j < group->actors->len; j++)
        {
          BlGroupedActor *actor = &g_array_index (group->actors, BlGroupedActor, j);

          actor->reach = find_reach (&grouper, actor->number, bounds);
        }
    }
  g_ptr_array_sort (groups, compare_groups);
  return groups;
}
