/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/preview/play-history.h"

#define MOST_MOMENTS (BL_HISTORY_SECONDS * BL_STEPS_A_SECOND / BL_STEPS_BETWEEN_MOMENTS + 1)

/* A large level has megabytes of grids, of which play changes a few words. So they are copied once, and a
 * moment keeps only the pages that have changed. */
#define PAGE_BYTES 1024

typedef struct
{
  gsize offset;
  gsize size;
  guint8 bytes[PAGE_BYTES];
} Page;

typedef struct
{
  guint step;
  BlSession session;
  gpointer world_memory;
  GArray *earlier_pages; /* Page: what the grids held at the moment before, where that differs */
} Moment;

struct BlPlayHistory
{
  GQueue moments;
  guint8 *grids; /* as they were at the last moment */
};

static void
free_moment (gpointer data)
{
  Moment *moment = data;

  g_free (moment->world_memory);
  g_array_unref (moment->earlier_pages);
  g_free (moment);
}

BlPlayHistory *
bl_play_history_new (void)
{
  return g_new0 (BlPlayHistory, 1);
}

void
bl_play_history_forget (BlPlayHistory *history)
{
  g_queue_clear_full (&history->moments, free_moment);
}

void
bl_play_history_free (BlPlayHistory *history)
{
  if (history == NULL)
    return;
  bl_play_history_forget (history);
  g_free (history->grids);
  g_free (history);
}

/* Brings the copy of the grids up to date, and returns the pages that it held before. */
static GArray *
update_grids (BlPlayHistory *history, const BlPack *pack)
{
  GArray *pages = g_array_new (FALSE, FALSE, sizeof (Page));
  gsize size = pack->header->grids_size;

  /* Each dab starts the history again, so the copy's memory is kept. */
  if (g_queue_is_empty (&history->moments))
    {
      history->grids = memcpy (g_realloc (history->grids, MAX (size, 1)), pack->grids, size);
      return pages;
    }
  for (gsize offset = 0; offset < size; offset += PAGE_BYTES)
    if (memcmp (history->grids + offset, pack->grids + offset, MIN (PAGE_BYTES, size - offset)) != 0)
      {
        Page page = { offset, MIN (PAGE_BYTES, size - offset) };

        memcpy (page.bytes, history->grids + offset, page.size);
        memcpy (history->grids + offset, pack->grids + offset, page.size);
        g_array_append_val (pages, page);
      }
  return pages;
}

/* The world's clock stands still under a box and in the pause, so that time uses none of the history up. */
static guint
find_age (const Moment *moment, const BlSession *now)
{
  return now->world.frame - moment->session.world.frame;
}

void
bl_play_history_note (BlPlayHistory *history, const BlSession *session, gconstpointer world_memory,
                      guint step)
{
  const Moment *last = g_queue_peek_tail (&history->moments);
  const BlPack *pack = session->world.pack;

  if (last != NULL && find_age (last, session) < BL_STEPS_BETWEEN_MOMENTS)
    return;

  Moment moment = { step, *session, g_memdup2 (world_memory, bl_world_measure (pack)),
                    update_grids (history, pack) };

  g_queue_push_tail (&history->moments, g_memdup2 (&moment, sizeof moment));
  if (history->moments.length > MOST_MOMENTS)
    free_moment (g_queue_pop_head (&history->moments));
}

static void
drop_last_moment (BlPlayHistory *history)
{
  Moment *moment = g_queue_pop_tail (&history->moments);

  for (guint i = 0; i < moment->earlier_pages->len; i++)
    {
      const Page *page = &g_array_index (moment->earlier_pages, Page, i);

      memcpy (history->grids + page->offset, page->bytes, page->size);
    }
  free_moment (moment);
}

gboolean
bl_play_history_restore (BlPlayHistory *history, guint age, BlSession *session, gpointer world_memory,
                         guint *step)
{
  const BlPack *pack = session->world.pack;

  while (history->moments.length > 1 && find_age (g_queue_peek_tail (&history->moments), session) < age)
    drop_last_moment (history);

  const Moment *moment = g_queue_peek_tail (&history->moments);

  if (moment == NULL)
    return FALSE;
  *step = moment->step;
  *session = moment->session;
  memcpy (world_memory, moment->world_memory, bl_world_measure (pack));
  memcpy (pack->grids, history->grids, pack->header->grids_size);
  return TRUE;
}
