/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An auto-tiler is a named list of auto-tile rules, which choose tiles for the materials of a blockout. */
#pragma once

#include "core/model/project/project.h"

#define BL_MAX_MATERIALS 256 /* in a tileset */
#define BL_MAX_AUTO_TILERS 255
#define BL_MAX_AUTO_RULES 256      /* in an auto-tiler */
#define BL_MAX_AUTO_RULE_TILES 256 /* in a rule */
#define BL_MAX_AUTO_PREFAB_SIDE 16 /* cells; a rule leaves out larger variations */
#define BL_ALWAYS 100              /* as a chance */

#define BL_PATTERN_REACH 2
#define BL_PATTERN_SIDE (2 * BL_PATTERN_REACH + 1)
#define BL_PATTERN_PLACES (BL_PATTERN_SIDE * BL_PATTERN_SIDE)

/* What a pattern wants of one cell of the blockout. */
typedef enum
{
  BL_MATCH_ANY,
  BL_MATCH_MATERIAL,
  BL_MATCH_NOT_MATERIAL,
  BL_MATCH_FILLED,
  BL_MATCH_EMPTY,
} BlMatchKind;

typedef struct
{
  guint8 kind;     /* BlMatchKind */
  guint8 material; /* its id; 0 for the kinds that name none */
} BlMatch;

/* What lies outside the level is one of these, or a material's id. */
#define BL_OUTSIDE_NEAREST (-2) /* the level's edge goes on for ever */
#define BL_OUTSIDE_EMPTY (-1)

typedef struct
{
  BlShared shared;
  guint id; /* unique in its auto-tiler, and never 0. Random choices follow it, and not the rule's position */
  gboolean is_enabled;
  BlMatch pattern[BL_PATTERN_PLACES]; /* row by row, around the cell that gets the tile */
  int outside;
  guint flips;     /* BlFlip, horizontal or vertical: the mirrored pattern gives the mirrored result */
  int chance;      /* per cent */
  GArray *tiles;   /* BlCell; one is chosen, by the tiles' probabilities */
  guint prefab;    /* the id of one that is placed instead of a tile, or 0 */
  BlPoint offset;  /* in pixels */
  BlPoint scatter; /* the largest random offset that is added to that, either way */
} BlAutoRule;

typedef struct
{
  BlShared shared;
  guint id; /* unique in its project, and never 0 */
  char *name;
  guint tileset;    /* the id of the blockout tileset whose materials the patterns name */
  GPtrArray *rules; /* BlAutoRule; the first that matches a cell gives its tile */
} BlAutoTiler;

/* It matches every cell, and has no tiles. */
BlAutoRule *bl_auto_rule_new (void);

/* It has no rules yet. */
BlAutoTiler *bl_auto_tiler_new (guint id, const char *name, guint tileset);

/* Returns the index of the rule with that id, or -1. */
int bl_auto_tiler_rule_index (const BlAutoTiler *tiler, guint id);

/* Takes the rule and gives it an id. `index` is -1 for the end. Returns the rule. */
BlAutoRule *bl_auto_tiler_insert_rule (BlAutoTiler *tiler, int index, BlAutoRule *rule);

/* These return the index of the auto-tiler with that id, or -1, and the auto-tiler, or NULL. */
int bl_project_auto_tiler_index (const BlProject *project, guint id);
const BlAutoTiler *bl_project_find_auto_tiler (const BlProject *project, guint id);

/* Whether some rule gives tiles to the cells of that material, or of any. */
gboolean bl_auto_tiler_covers_material (const BlAutoTiler *tiler, guint material);

static inline gboolean
bl_auto_rule_can_place (const BlLevel *variation)
{
  return MAX (variation->width, variation->height) <= BL_MAX_AUTO_PREFAB_SIDE;
}

/* Returns the index in a pattern of the place so far from its middle. */
static inline int
bl_pattern_place (int across, int down)
{
  return (down + BL_PATTERN_REACH) * BL_PATTERN_SIDE + across + BL_PATTERN_REACH;
}

static inline BlPoint
bl_pattern_step (int place)
{
  return (BlPoint){ place % BL_PATTERN_SIDE - BL_PATTERN_REACH, place / BL_PATTERN_SIDE - BL_PATTERN_REACH };
}

static inline gboolean
bl_match_equal (BlMatch a, BlMatch b)
{
  return a.kind == b.kind && a.material == b.material;
}

static inline gboolean
bl_match_names_material (BlMatch match)
{
  return match.kind == BL_MATCH_MATERIAL || match.kind == BL_MATCH_NOT_MATERIAL;
}

static inline BlCell
bl_auto_rule_get_tile (const BlAutoRule *rule, guint index)
{
  return g_array_index (rule->tiles, BlCell, index);
}

static inline const BlAutoRule *
bl_auto_tiler_get_rule (const BlAutoTiler *tiler, guint index)
{
  return tiler->rules->pdata[index];
}

static inline BlAutoRule *
bl_auto_tiler_edit_rule (BlAutoTiler *tiler, guint index)
{
  return bl_shared_edit (&tiler->rules->pdata[index]);
}

static inline const BlAutoTiler *
bl_project_get_auto_tiler (const BlProject *project, guint index)
{
  return project->auto_tilers->pdata[index];
}

static inline BlAutoTiler *
bl_project_edit_auto_tiler (BlProject *project, guint index)
{
  return bl_shared_edit (&project->auto_tilers->pdata[index]);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlAutoRule, bl_shared_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlAutoTiler, bl_shared_unref)
