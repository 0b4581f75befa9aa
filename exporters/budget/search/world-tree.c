/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A moment holds the pieces in which the world differs from moment 0, and the writes to the pack's grids that
 * led to it from the moment before. The grids can have megabytes, so they are never copied or compared. */
#include "exporters/budget/search/world-tree.h"

#define PIECE_BYTES 128

typedef struct
{
  guint8 *address;
  guint8 bytes[PIECE_BYTES];
  guint size;
} Piece;

/* Swapping `value` with the word undoes the write, and swapping again redoes it. */
typedef struct
{
  BlFar address;
  guint16 value;
} Write;

/* Its pieces and writes start where those of the moment that was saved before it end. */
typedef struct
{
  guint parent;
  guint pieces_end;
  guint writes_end;
} Moment;

typedef struct
{
  guint8 *bytes;
  guint8 *first; /* as they were at moment 0 */
  gsize size;
} Region;

struct BlWorldTree
{
  Region regions[2];
  GArray *moments;
  GArray *pieces;
  GArray *writes; /* after those of the last moment come those made since `current` */
  guint current;
};

static const Moment *
get_moment (const BlWorldTree *tree, guint number)
{
  return &g_array_index (tree->moments, Moment, number);
}

static void
note_write (gpointer tree, BlFar address)
{
  g_array_append_vals (((BlWorldTree *) tree)->writes, &(Write){ address, bl_far_read16 (address) }, 1);
}

BlWorldTree *
bl_world_tree_new (BlWorld *world, gpointer memory)
{
  BlWorldTree *tree = g_new (BlWorldTree, 1);
  gsize size = bl_world_measure (world->pack);

  *tree = (BlWorldTree){ { { (guint8 *) world, g_memdup2 (world, sizeof *world), sizeof *world },
                           { memory, g_memdup2 (memory, size), size } },
                         g_array_new (FALSE, TRUE, sizeof (Moment)),
                         g_array_new (FALSE, FALSE, sizeof (Piece)),
                         g_array_new (FALSE, FALSE, sizeof (Write)) };
  g_array_set_size (tree->moments, 1);
  bl_tally ()->before_write = note_write;
  bl_tally ()->data = tree;
  return tree;
}

void
bl_world_tree_free (BlWorldTree *tree)
{
  if (tree == NULL)
    return;
  bl_tally ()->before_write = NULL;
  for (guint i = 0; i < G_N_ELEMENTS (tree->regions); i++)
    g_free (tree->regions[i].first);
  g_array_unref (tree->moments);
  g_array_unref (tree->pieces);
  g_array_unref (tree->writes);
  g_free (tree);
}

guint
bl_world_tree_save (BlWorldTree *tree)
{
  for (const Region *region = tree->regions; region != tree->regions + G_N_ELEMENTS (tree->regions); region++)
    for (gsize offset = 0; offset < region->size; offset += PIECE_BYTES)
      {
        guint size = MIN (PIECE_BYTES, region->size - offset);

        if (memcmp (region->bytes + offset, region->first + offset, size) == 0)
          continue;

        Piece piece = { region->bytes + offset, .size = size };

        memcpy (piece.bytes, piece.address, size);
        g_array_append_val (tree->pieces, piece);
      }
  g_array_append_vals (tree->moments, &(Moment){ tree->current, tree->pieces->len, tree->writes->len }, 1);
  return tree->current = tree->moments->len - 1;
}

static void
swap_write (const BlWorldTree *tree, guint index)
{
  Write *write = &g_array_index (tree->writes, Write, index);
  guint16 value = bl_far_read16 (write->address);

  memcpy (write->address, &write->value, sizeof write->value);
  write->value = value;
}

/* A parent's number is below its child's, so the greater of two is never their common ancestor. */
static void
restore_grids (BlWorldTree *tree, guint wanted)
{
  g_autoptr (GArray) way_down = g_array_new (FALSE, FALSE, sizeof (guint));
  guint saved = get_moment (tree, tree->moments->len - 1)->writes_end;

  for (guint i = tree->writes->len; i-- > saved;)
    swap_write (tree, i);
  g_array_set_size (tree->writes, saved);
  for (guint from = tree->current; from != wanted;)
    {
      guint *later = from > wanted ? &from : &wanted;
      const Moment *moment = get_moment (tree, *later);

      for (guint i = moment->writes_end; later == &from && i-- > moment[-1].writes_end;)
        swap_write (tree, i);
      if (later == &wanted && moment->writes_end != moment[-1].writes_end)
        g_array_append_val (way_down, wanted);
      *later = moment->parent;
    }
  for (guint left = way_down->len; left-- > 0;)
    {
      const Moment *moment = get_moment (tree, g_array_index (way_down, guint, left));

      for (guint i = moment[-1].writes_end; i < moment->writes_end; i++)
        swap_write (tree, i);
    }
}

void
bl_world_tree_restore (BlWorldTree *tree, guint moment)
{
  restore_grids (tree, moment);
  tree->current = moment;
  for (guint i = 0; i < G_N_ELEMENTS (tree->regions); i++)
    memcpy (tree->regions[i].bytes, tree->regions[i].first, tree->regions[i].size);
  for (guint i = moment == 0 ? 0 : get_moment (tree, moment - 1)->pieces_end;
       i < get_moment (tree, moment)->pieces_end; i++)
    {
      const Piece *piece = &g_array_index (tree->pieces, Piece, i);

      memcpy (piece->address, piece->bytes, piece->size);
    }
}
