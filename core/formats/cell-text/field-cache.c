/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/cell-text/field-cache.h"

#include "core/base/dictionary.h"
#include "core/formats/cell-text/decimal.h"
#include "core/formats/cell-text/delimiter-scan.h"

#define SLOT_BITS 13
#define PIECE 4096 /* characters whose fields are listed at a time */

/* With its separator: a flipped tile of Tiled's has ten digits. */
#define LONGEST_FIELD 11
#define HEAD 7

typedef guint16 Numbers __attribute__ ((vector_size (BL_RUN_SLACK * sizeof (guint16))));

/* A key has one slot, and takes it from any other. */
typedef struct
{
  guint64 head; /* the field's first characters, and the context */
  guint32 tail; /* the rest, which few have */
  guint16 number;
  guint16 count;
} Known;

struct BlFieldCache
{
  Known known[1 << SLOT_BITS];
  char separator;
  const char *end;
  const char *piece;
  gsize piece_length;
  char copy[PIECE + BL_TEXT_BLOCK]; /* of the piece, with room to look past its end */
  guint16 ends[PIECE + BL_TEXT_BLOCK];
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
  cache->piece = text;
  cache->piece_length = MIN (end - text, PIECE);
  memcpy (cache->copy, text, cache->piece_length);
  cache->end_count = bl_scan_delimiters (cache->copy, cache->piece_length, cache->separator, cache->ends);
  cache->next_end = 0;
}

/* Of the first characters, up to and with the one at `last`. */
static inline guint64
load_text (const char *text, gsize last)
{
  static const guint64 masks[HEAD] = {
    0xff, 0xffff, 0xffffff, 0xffffffff, 0xffffffffff, 0xffffffffffff, 0xffffffffffffff,
  };

  return bl_load_text_word (text) & masks[last];
}

/* `last` is the separator's place in the field. */
static inline Known
make_key (const char *field, gsize last, guint64 context)
{
  if (last < HEAD)
    return (Known){ load_text (field, last) | context << 8 * HEAD };
  return (Known){ load_text (field, HEAD - 1) | context << 8 * HEAD, load_text (field + HEAD, last - HEAD) };
}

static inline Known *
find_slot (BlFieldCache *cache, Known key)
{
  return &cache->known[bl_hash_bits (key.head + key.tail, SLOT_BITS)];
}

static inline const Known *
look_up_long (BlFieldCache *cache, gsize field, gsize last, guint8 context)
{
  if (last >= LONGEST_FIELD)
    return NULL;

  Known key = make_key (cache->copy + field, last, context);
  const Known *known = find_slot (cache, key);

  return known->head == key.head && known->tail == key.tail ? known : NULL;
}

/* Or NULL. A head that has the separator in it has no tail to compare. */
static inline const Known *
look_up (BlFieldCache *cache, gsize field, gsize last, guint8 context)
{
  if (BL_UNLIKELY (last >= HEAD))
    return look_up_long (cache, field, last, context);

  Known key = make_key (cache->copy + field, last, context);
  const Known *known = find_slot (cache, key);

  return known->head == key.head ? known : NULL;
}

/* These two go on from `next_end` and from a place in the piece, and return the place where they stopped. */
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
      const Known *known = look_up (cache, field, end - field, 0);

      if (BL_UNLIKELY (known == NULL))
        break;
      out[taken] = known->number;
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
      const Known *known = look_up (cache, field, end - field, progress.context);

      if (BL_UNLIKELY (known == NULL) || BL_UNLIKELY (progress.count + known->count > progress.limit))
        break;

      /* As many as the longest run has, so that no branch depends on the count. */
      Numbers numbers = (Numbers){ 0 } + known->number;
      guint16 *out = progress.numbers + progress.count;

      progress.count += known->count;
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
      const char *piece_end = cache->piece + cache->piece_length;
      gsize place = field - cache->piece;

      while (cache->next_end < cache->end_count && cache->ends[cache->next_end] < place)
        cache->next_end++;
      field = cache->piece + (runs->are_single ? take_singles : take_runs) (cache, place, runs);
      if (piece_end == cache->end || piece_end - field >= LONGEST_FIELD)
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

  Known known = make_key (cache->copy + (field - cache->piece), end - field - 1, runs->context);

  known.number = number;
  known.count = count;
  *find_slot (cache, known) = known;
}
