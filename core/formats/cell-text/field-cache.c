/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cache for reading: a hash table from a field's text to the run of cells that it stands for. */
#include "core/base/dictionary.h"
#include "core/formats/cell-text/cell-text.h"
#include "core/formats/cell-text/delimiter-scan.h"
#include "core/formats/cell-text/text-word.h"

#define SLOT_BITS 13
#define WINDOW 4096 /* characters whose fields are listed at a time */

/* This includes the separator. A flipped tile of Tiled's has ten digits. */
#define LONGEST_FIELD 11
#define HEAD 7

typedef guint16 Numbers __attribute__ ((vector_size (BL_RUN_SLACK * sizeof (guint16))));

/* A key has only one possible slot, and evicts whatever is there. */
typedef struct
{
  guint64 head; /* the field's first characters, and the context */
  guint32 tail; /* the rest, which few have */
  guint16 number;
  guint16 count;
} Entry;

struct BlFieldCache
{
  Entry entries[1 << SLOT_BITS];
  char separator;
  const char *end;
  const char *window;
  gsize window_length;
  char copy[WINDOW + BL_TEXT_BLOCK]; /* of the window, with padding for reads past its end */
  guint16 ends[WINDOW + BL_TEXT_BLOCK];
  gsize end_count;
  gsize next_end;
};

BlFieldCache *
bl_field_cache_new (char separator)
{
  BlFieldCache *cache = g_new0 (BlFieldCache, 1);

  cache->separator = separator;
  return cache;
}

void
bl_field_cache_start (BlFieldCache *cache, const char *text, const char *end)
{
  cache->end = end;
  cache->window = text;
  cache->window_length = MIN (end - text, WINDOW);
  memcpy (cache->copy, text, cache->window_length);
  cache->end_count = bl_scan_delimiters (cache->copy, cache->window_length, cache->separator, cache->ends);
  cache->next_end = 0;
}

/* Returns the characters up to and including the one at `last`. */
static inline guint64
load_text (const char *text, gsize last)
{
  static const guint64 masks[HEAD] = {
    0xff, 0xffff, 0xffffff, 0xffffffff, 0xffffffffff, 0xffffffffffff, 0xffffffffffffff,
  };

  return bl_load_text_word (text) & masks[last];
}

/* `last` is the separator's place in the field. */
static inline Entry
make_key (const char *field, gsize last, guint64 context)
{
  if (last < HEAD)
    return (Entry){ load_text (field, last) | context << 8 * HEAD };
  return (Entry){ load_text (field, HEAD - 1) | context << 8 * HEAD, load_text (field + HEAD, last - HEAD) };
}

static inline Entry *
find_slot (BlFieldCache *cache, Entry key)
{
  return &cache->entries[bl_hash_bits (key.head + key.tail, SLOT_BITS)];
}

static inline const Entry *
look_up_long (BlFieldCache *cache, gsize field, gsize last, guint8 context)
{
  if (last >= LONGEST_FIELD)
    return NULL;

  Entry key = make_key (cache->copy + field, last, context);
  const Entry *entry = find_slot (cache, key);

  return entry->head == key.head && entry->tail == key.tail ? entry : NULL;
}

/* Returns NULL for an unknown field. A head that includes the separator has no tail to compare. */
static inline const Entry *
look_up (BlFieldCache *cache, gsize field, gsize last, guint8 context)
{
  if (G_UNLIKELY (last >= HEAD))
    return look_up_long (cache, field, last, context);

  Entry key = make_key (cache->copy + field, last, context);
  const Entry *entry = find_slot (cache, key);

  return entry->head == key.head ? entry : NULL;
}

/* These two continue from `next_end` and from an offset in the window. They return the offset where they
 * stopped. */
static G_GNUC_NO_INLINE gsize
take_singles (BlFieldCache *cache, gsize field, BlRuns *runs)
{
  const guint16 *ends = cache->ends + cache->next_end;
  guint16 *out = runs->numbers + runs->count;
  gsize most = MIN (cache->end_count - cache->next_end, runs->limit - runs->count);
  gsize taken = 0;

  for (; taken < most; taken++)
    {
      gsize end = ends[taken];
      const Entry *entry = look_up (cache, field, end - field, 0);

      if (G_UNLIKELY (entry == NULL))
        break;
      out[taken] = entry->number;
      field = end + 1;
    }
  cache->next_end += taken;
  runs->count += taken;
  return field;
}

static G_GNUC_NO_INLINE gsize
take_runs (BlFieldCache *cache, gsize field, BlRuns *runs)
{
  BlRuns progress = *runs;
  gsize end_count = cache->end_count;
  gsize next = cache->next_end;

  for (; next < end_count; next++)
    {
      gsize end = cache->ends[next];
      const Entry *entry = look_up (cache, field, end - field, progress.context);

      if (G_UNLIKELY (entry == NULL) || G_UNLIKELY (progress.count + entry->count > progress.limit))
        break;

      /* Store as many numbers as the longest run has, so that no branch depends on the count. */
      Numbers numbers = (Numbers){ 0 } + entry->number;
      guint16 *out = progress.numbers + progress.count;

      progress.count += entry->count;
      memcpy (out, &numbers, sizeof numbers);
      field = end + 1;
    }
  cache->next_end = next;
  runs->count = progress.count;
  return field;
}

const char *
bl_field_cache_take (BlFieldCache *cache, const char *field, BlRuns *runs)
{
  for (;; bl_field_cache_start (cache, field, cache->end))
    {
      const char *window_end = cache->window + cache->window_length;
      gsize place = field - cache->window;

      while (cache->next_end < cache->end_count && cache->ends[cache->next_end] < place)
        cache->next_end++;
      field = cache->window + (runs->are_single ? take_singles : take_runs) (cache, place, runs);
      if (window_end == cache->end || window_end - field >= LONGEST_FIELD)
        return field;
    }
}

void
bl_field_cache_learn (BlFieldCache *cache, const char *field, const char *end, const BlRuns *runs,
                      guint count)
{
  guint16 number = runs->numbers[runs->count - 1];

  if (end - field > LONGEST_FIELD || memchr (field, cache->separator, end - field) != end - 1
      || count > BL_RUN_SLACK || number == BL_UNNUMBERED)
    return;

  Entry entry = make_key (cache->copy + (field - cache->window), end - field - 1, runs->context);

  entry.number = number;
  entry.count = count;
  *find_slot (cache, entry) = entry;
}
