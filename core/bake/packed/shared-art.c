/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/packed/shared-art.h"

#include "core/bake/byte-store.h"
#include "core/bake/packed/packed-blocks.h"

/* A smaller group would save less of the disk than its records take of memory. */
#define LEAST_BLOCK_BYTES 64

#define FORMS 2

typedef struct
{
  guint level;
  guint32 offset;
} Use;

/* A picture that one level has twice is two of these, so that each has one place in a level. */
typedef struct Picture
{
  guint32 bytes;
  GArray *uses; /* Use, by level */
  struct Picture *twin;
} Picture;

static Picture *
add_picture (GPtrArray *pictures, guint32 bytes)
{
  Picture *picture = g_new (Picture, 1);

  *picture = (Picture){ bytes, g_array_new (FALSE, FALSE, sizeof (Use)) };
  g_ptr_array_add (pictures, picture);
  return picture;
}

static void
free_picture (gpointer picture)
{
  g_array_unref (((Picture *) picture)->uses);
  g_free (picture);
}

static const Use *
get_use (const Picture *picture, guint index)
{
  return &g_array_index (picture->uses, Use, index);
}

static const guint8 *
locate (const GPtrArray *levels, Use use)
{
  const BlLevelParts *parts = levels->pdata[use.level];

  return (const guint8 *) g_bytes_get_data (parts->graphics, NULL) + use.offset;
}

/* The pictures of one content: the first, and the one that the current level has taken last. */
typedef struct
{
  Picture *first;
  Picture *taken;
} Twins;

static void
add_use (GPtrArray *pictures, Twins *twins, Use use, guint32 bytes)
{
  Picture *taken = twins->taken;
  gboolean has_one = taken != NULL && get_use (taken, taken->uses->len - 1)->level == use.level;
  Picture **next = has_one ? &taken->twin : &twins->first;

  if (*next == NULL)
    *next = add_picture (pictures, bytes);
  twins->taken = *next;
  g_array_append_val (twins->taken->uses, use);
}

static GPtrArray *
list_pictures (const GPtrArray *levels, guint most_bytes)
{
  GPtrArray *pictures = g_ptr_array_new_with_free_func (free_picture);
  g_autoptr (BlByteStore) contents = bl_byte_store_new ();
  g_autoptr (GArray) twins = g_array_new (FALSE, TRUE, sizeof (Twins));

  for (guint level = 0; level < levels->len; level++)
    {
      const BlLevelParts *parts = levels->pdata[level];

      for (guint i = 0; i < parts->units->len && !parts->header->is_card; i++)
        {
          BlArtUnit unit = g_array_index (parts->units, BlArtUnit, i);

          for (guint32 done = 0; done < unit.bytes; done += most_bytes)
            {
              Use use = { level, unit.offset + done };
              guint32 bytes = MIN (unit.bytes - done, most_bytes);
              guint number = bl_byte_store_add (contents, locate (levels, use), bytes) * FORMS + parts->form;

              g_array_set_size (twins, bl_byte_store_count (contents) * FORMS);
              add_use (pictures, &g_array_index (twins, Twins, number), use, bytes);
            }
        }
    }
  return pictures;
}

/* Those that the first levels need come first, so that a game starts with the start of the file. */
static int
compare_users (const Picture *a, const Picture *b)
{
  for (guint i = 0; i < a->uses->len && i < b->uses->len; i++)
    if (get_use (a, i)->level != get_use (b, i)->level)
      return (int) get_use (a, i)->level - (int) get_use (b, i)->level;
  return (int) b->uses->len - (int) a->uses->len;
}

static int
compare_pictures (gconstpointer first, gconstpointer second)
{
  const Picture *a = *(Picture *const *) first;
  const Picture *b = *(Picture *const *) second;
  int order = compare_users (a, b);

  return order != 0 ? order : (a->bytes % BL_ART_ALIGNMENT != 0) - (b->bytes % BL_ART_ALIGNMENT != 0);
}

static void
clear_user (gpointer user)
{
  g_array_unref (((BlGroupUser *) user)->units);
}

static void
clear_group (gpointer data)
{
  BlSharedGroup *group = data;

  g_byte_array_unref (group->block);
  g_array_unref (group->users);
}

static BlSharedGroup
make_group (const GPtrArray *levels, Picture *const *pictures, guint count, gboolean is_big_endian)
{
  static const guint8 zeros[BL_ART_ALIGNMENT];
  g_autoptr (GByteArray) data = g_byte_array_new ();
  BlSharedGroup group = { 0, g_byte_array_new (), g_array_new (FALSE, FALSE, sizeof (BlGroupUser)) };

  for (guint i = 0; i < count; i++)
    g_byte_array_append (data, locate (levels, *get_use (pictures[i], 0)), pictures[i]->bytes);
  g_byte_array_append (data, zeros, -data->len % BL_ART_ALIGNMENT);
  group.bytes = data->len;
  bl_append_section (group.block, data->data, data->len, is_big_endian);
  g_array_set_clear_func (group.users, clear_user);
  for (guint use = 0; use < pictures[0]->uses->len; use++)
    {
      BlGroupUser user = { get_use (pictures[0], use)->level,
                           g_array_new (FALSE, FALSE, sizeof (BlArtUnit)) };

      for (guint i = 0; i < count; i++)
        g_array_append_vals (user.units,
                             &(BlArtUnit){ get_use (pictures[i], use)->offset, pictures[i]->bytes }, 1);
      g_array_append_val (group.users, user);
    }
  return group;
}

GArray *
bl_find_shared_art (const GPtrArray *levels, guint most_bytes, gboolean is_big_endian)
{
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (BlSharedGroup));

  g_array_set_clear_func (groups, clear_group);
  most_bytes -= most_bytes % BL_ART_ALIGNMENT;
  if (most_bytes == 0)
    return groups;

  g_autoptr (GPtrArray) list = list_pictures (levels, most_bytes);
  Picture *const *pictures = (Picture *const *) list->pdata;

  /* The sort is stable, so neighbours in a level stay neighbours, and make one run. */
  g_ptr_array_sort (list, compare_pictures);
  for (guint first = 0, end; first < list->len; first = end)
    {
      guint bytes = 0;

      for (end = first; end < list->len && compare_users (pictures[first], pictures[end]) == 0
                        && bytes + pictures[end]->bytes <= most_bytes;
           end++)
        bytes += pictures[end]->bytes;
      if (pictures[first]->uses->len == 1)
        continue;

      BlSharedGroup group = make_group (levels, pictures + first, end - first, is_big_endian);

      if (group.block->len >= LEAST_BLOCK_BYTES)
        g_array_append_val (groups, group);
      else
        clear_group (&group);
    }
  return groups;
}
