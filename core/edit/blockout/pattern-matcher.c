/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/blockout/pattern-matcher.h"

#define WORD_BITS 64
#define MIRRORS 4

/* A cell's value is NOTHING, a material's id plus one, or `foreign` for a tile that is no material. Outside
 * the level it is the nearest cell's value plus `outside`. */
#define NOTHING 0

struct BlPatternMatcher
{
  guint tileset; /* its id */
  guint foreign;
  guint outside;
  guint words;
  guint64 *misfits; /* by word, place and value: a bit for each variant that the value rules out */
  BlPatternVariant *variants;
  guint variant_count;
  int places[BL_PATTERN_PLACES]; /* those that some pattern looks at */
  int place_count;

  BlRect area; /* of `values` */
  guint16 *values;
  int steps[BL_PATTERN_PLACES]; /* from a cell's value to that of each of `places` */
};

static guint64 *
find_misfits (const BlPatternMatcher *matcher, gsize word, int place)
{
  return matcher->misfits + (word * BL_PATTERN_PLACES + place) * 2 * matcher->outside;
}

BlPatternMatcher *
bl_pattern_matcher_new (const BlTileset *tileset, guint most_rules)
{
  BlPatternMatcher *matcher = g_new0 (BlPatternMatcher, 1);

  matcher->tileset = tileset->id;
  matcher->foreign = MIN (tileset->tiles->len, BL_MAX_MATERIALS) + 1;
  matcher->outside = matcher->foreign + 1;
  matcher->words = most_rules * MIRRORS / WORD_BITS + 1;
  matcher->misfits = g_new0 (guint64, (gsize) matcher->words * BL_PATTERN_PLACES * 2 * matcher->outside);
  matcher->variants = g_new (BlPatternVariant, (gsize) matcher->words * WORD_BITS);
  return matcher;
}

void
bl_pattern_matcher_free (BlPatternMatcher *matcher)
{
  g_free (matcher->misfits);
  g_free (matcher->variants);
  g_free (matcher->values);
  g_free (matcher);
}

static BlMatch
get_mirrored (const BlAutoRule *rule, int place, guint flips)
{
  BlPoint step = bl_pattern_step (place);

  return rule->pattern[bl_pattern_place (flips & BL_FLIP_HORIZONTAL ? -step.x : step.x,
                                         flips & BL_FLIP_VERTICAL ? -step.y : step.y)];
}

static gboolean
is_symmetric (const BlAutoRule *rule, BlFlip flip)
{
  for (int place = 0; place < BL_PATTERN_PLACES; place++)
    if (!bl_match_equal (rule->pattern[place], get_mirrored (rule, place, flip)))
      return FALSE;
  return TRUE;
}

static gboolean
fits (BlMatch match, guint value)
{
  if (bl_match_names_material (match))
    return (value == match.material + 1u) == (match.kind == BL_MATCH_MATERIAL);
  return (value == NOTHING) == (match.kind == BL_MATCH_EMPTY);
}

static void
look_at (BlPatternMatcher *matcher, int place)
{
  for (int i = 0; i < matcher->place_count; i++)
    if (matcher->places[i] == place)
      return;
  matcher->places[matcher->place_count++] = place;
}

static void
add_variant (BlPatternMatcher *matcher, const BlAutoRule *rule, BlPatternVariant variant)
{
  guint index = matcher->variant_count++;
  guint64 bit = G_GUINT64_CONSTANT (1) << index % WORD_BITS;

  matcher->variants[index] = variant;
  for (int place = 0; place < BL_PATTERN_PLACES; place++)
    {
      BlMatch match = get_mirrored (rule, place, variant.flips);
      guint64 *misfits = find_misfits (matcher, index / WORD_BITS, place);

      if (match.kind == BL_MATCH_ANY)
        continue;
      look_at (matcher, place);
      for (guint value = 0; value < matcher->outside; value++)
        {
          guint beyond = rule->outside == BL_OUTSIDE_NEAREST ? value : (guint) (rule->outside + 1);

          misfits[value] |= fits (match, value) ? 0 : bit;
          misfits[value + matcher->outside] |= fits (match, beyond) ? 0 : bit;
        }
    }
}

guint
bl_pattern_matcher_add (BlPatternMatcher *matcher, const BlAutoRule *rule, guint number)
{
  guint symmetries = (is_symmetric (rule, BL_FLIP_HORIZONTAL) ? BL_FLIP_HORIZONTAL : 0)
                     | (is_symmetric (rule, BL_FLIP_VERTICAL) ? BL_FLIP_VERTICAL : 0);

  for (guint flips = 0; flips < MIRRORS; flips++)
    if ((flips & rule->flips & ~symmetries) == flips)
      add_variant (matcher, rule, (BlPatternVariant){ number, flips });
  return rule->flips & symmetries;
}

static guint
read_value (const BlPatternMatcher *matcher, const BlGrid *blockout, int column, int row)
{
  BlPoint nearest = { CLAMP (column, 0, blockout->width - 1), CLAMP (row, 0, blockout->height - 1) };
  BlCell cell = bl_grid_get (blockout, nearest.x, nearest.y);
  guint value = cell.tileset == matcher->tileset ? MIN (cell.tile + 1u, matcher->foreign) : matcher->foreign;

  return (cell.tileset == 0 ? NOTHING : value)
         + (nearest.x == column && nearest.y == row ? 0 : matcher->outside);
}

void
bl_pattern_matcher_read (BlPatternMatcher *matcher, const BlGrid *blockout, BlRect area)
{
  area = matcher->area = bl_rect_grow (area, BL_PATTERN_REACH);
  matcher->values = g_renew (guint16, matcher->values, (gsize) area.width * area.height);
  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      matcher->values[y * area.width + x] = read_value (matcher, blockout, area.x + x, area.y + y);
  for (int i = 0; i < matcher->place_count; i++)
    matcher->steps[i] =
        bl_pattern_step (matcher->places[i]).y * area.width + bl_pattern_step (matcher->places[i]).x;
}

const BlPatternVariant *
bl_pattern_matcher_find (const BlPatternMatcher *matcher, BlPoint cell, const BlPatternVariant *after)
{
  const guint16 *value = matcher->values + bl_rect_index (matcher->area, cell.x, cell.y);

  for (gsize first = after == NULL ? 0 : after + 1 - matcher->variants; first < matcher->variant_count;
       first += WORD_BITS - first % WORD_BITS)
    {
      guint64 misfits = 0;

      for (int i = 0; i < matcher->place_count; i++)
        misfits |= find_misfits (matcher, first / WORD_BITS, matcher->places[i])[value[matcher->steps[i]]];

      guint64 fitting = ~misfits >> first % WORD_BITS;

      /* The bits past the last variant are never ruled out. */
      if (fitting != 0 && first + __builtin_ctzll (fitting) < matcher->variant_count)
        return &matcher->variants[first + __builtin_ctzll (fitting)];
    }
  return NULL;
}
