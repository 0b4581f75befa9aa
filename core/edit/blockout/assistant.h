/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes the auto-tile rules for a material from example tiles, or from a terrain set. */
#pragma once

#include "core/model/blockout/auto-tiler.h"

/* How a block of example tiles is laid out. */
typedef enum
{
  BL_EXAMPLE_SHAPE,         /* a picture of the material, such as 3×3, a row, or a shape with holes */
  BL_EXAMPLE_INNER_CORNERS, /* 3×3, and right of it or below it 2×2 around a hole; the rest are more middles
                             */
  BL_EXAMPLE_STRIPS,    /* 3×3, with a single column right of it, a single row below it, and a lone cell */
  BL_EXAMPLE_RANDOM,    /* any of the tiles, in every cell */
  BL_EXAMPLE_SPRINKLED, /* any of them, in some cells that are not at an edge */
  BL_EXAMPLE_ON_TOP,    /* any of them, in some of the empty cells above */
  BL_EXAMPLE_BELOW,     /* any of them, in some of the empty cells below */
  BL_EXAMPLE_LAYOUTS,
} BlExampleLayout;

typedef struct
{
  guint material;
  gboolean joins_others; /* it has edges only where it meets an empty cell */
} BlAssistantOptions;

gboolean bl_example_layout_fits (BlExampleLayout layout, const BlGrid *stamp);
BlExampleLayout bl_example_layout_guess (const BlProject *project, const BlGrid *stamp);

/* Whether the layout adds to a material's tiles, and is not those tiles themselves. */
static inline gboolean
bl_example_layout_is_decoration (BlExampleLayout layout)
{
  return layout >= BL_EXAMPLE_SPRINKLED;
}

/* Both return a list of BlAutoRule, which is empty if no tile is of use. Tiles that show nothing count as
 * empty cells. */
GPtrArray *bl_auto_rules_from_example (const BlProject *project, const BlGrid *stamp, BlExampleLayout layout,
                                       BlAssistantOptions options);

/* `number` is the set's in the project. The material is `terrain`, and its edges lead to `beside`, which is 0
 * for none. If the two are the same, it has no edges. */
GPtrArray *bl_auto_rules_from_terrain (const BlProject *project, guint number, guint terrain, guint beside,
                                       BlAssistantOptions options);

/* Returns the `beside` for which the set has most tiles. */
guint bl_terrain_guess_neighbour (const BlProject *project, guint number, guint terrain);

/* Counts the rules that always give a tile to cells of the material, which new ones can replace. */
guint bl_auto_tiler_count_plain_rules (const BlAutoTiler *tiler, guint material);

/* Adds copies of the rules. With `replaces` they come last, and the material's plain rules go. Otherwise they
 * come first. */
gboolean bl_auto_tiler_take_rules (BlAutoTiler *tiler, const GPtrArray *rules, guint material,
                                   gboolean replaces, GError **error);
