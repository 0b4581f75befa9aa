/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes auto-tilers, and what makes a layer an auto layer. */
#include "core/edit/blockout/auto-references.h"
#include "core/formats/project/parts.h"
#include "core/model/level/prefab.h"

#include <glib/gi18n.h>

#define ROW_END '/'
#define NOT '!'

static const char *const flips[] = { "horizontal", "vertical", "diagonal", NULL };
static const char *const mirrors[] = { "horizontal", "vertical", NULL };
static const char signs[] = { [BL_MATCH_ANY] = '?', [BL_MATCH_FILLED] = '#', [BL_MATCH_EMPTY] = '.' };

static void
write_pattern (BlXmlWriter *out, const BlMatch *pattern)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int place = 0; place < BL_PATTERN_PLACES; place++)
    {
      if (place > 0)
        g_string_append_c (text, place % BL_PATTERN_SIDE == 0 ? ROW_END : ' ');
      if (pattern[place].kind == BL_MATCH_NOT_MATERIAL)
        g_string_append_c (text, NOT);
      if (bl_match_names_material (pattern[place]))
        g_string_append_printf (text, "%u", pattern[place].material);
      else
        g_string_append_c (text, signs[pattern[place].kind]);
    }
  bl_xml_put_string (out, "pattern", text->str);
}

static gboolean
parse_match (const char *word, int last_material, BlMatch *match)
{
  const char *sign = strlen (word) == 1 ? memchr (signs, *word, sizeof signs) : NULL;
  gint64 material = 0;

  if (sign == NULL
      && (last_material < 0
          || !g_ascii_string_to_signed (word + (*word == NOT), 10, 0, last_material, &material, NULL)))
    return FALSE;
  match->kind = sign != NULL ? sign - signs : *word == NOT ? BL_MATCH_NOT_MATERIAL : BL_MATCH_MATERIAL;
  match->material = material;
  return TRUE;
}

static gboolean
parse_pattern (const char *text, int last_material, BlMatch *pattern)
{
  g_auto (GStrv) words = g_strsplit_set (text, (const char[]){ ' ', ROW_END, '\0' }, BL_PATTERN_PLACES + 1);

  if (g_strv_length (words) != BL_PATTERN_PLACES)
    return FALSE;
  for (int place = 0; place < BL_PATTERN_PLACES; place++)
    if (!parse_match (words[place], last_material, &pattern[place]))
      return FALSE;
  return TRUE;
}

static void
write_offset (BlXmlWriter *out, BlPoint offset)
{
  bl_xml_put_int_or (out, "offset-x", offset.x, 0);
  bl_xml_put_int_or (out, "offset-y", offset.y, 0);
}

static BlPoint
read_offset (BlXml *xml)
{
  return (BlPoint){ bl_xml_int_or (xml, "offset-x", -BL_MAX_CELL_OFFSET, BL_MAX_CELL_OFFSET, 0),
                    bl_xml_int_or (xml, "offset-y", -BL_MAX_CELL_OFFSET, BL_MAX_CELL_OFFSET, 0) };
}

static void
write_choice (BlXmlWriter *out, BlCell cell)
{
  bl_xml_open (out, "choice");
  bl_xml_put_int (out, "tileset", cell.tileset);
  bl_xml_put_int (out, "tile", cell.tile);
  bl_xml_put_set (out, "flips", cell.flips, flips);
  write_offset (out, (BlPoint){ cell.offset_x, cell.offset_y });
  bl_write_flags (out, cell.flags);
  bl_xml_put_bool_or (out, "only-own-flags", cell.ignores_defaults, FALSE);
  bl_xml_close (out);
}

static gpointer
read_choice (BlXml *xml, gpointer parent)
{
  BlAutoRule *rule = parent;
  const BlTileset *tileset = bl_read_tileset_reference (xml);
  BlPoint offset = read_offset (xml);

  if (rule->tiles->len == BL_MAX_AUTO_RULE_TILES)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("an auto-tile rule has more than %d tiles"), BL_MAX_AUTO_RULE_TILES);
  if (tileset == NULL)
    return NULL;

  BlCell cell = { .tileset = tileset->id, .offset_x = (gint8) offset.x, .offset_y = (gint8) offset.y };

  cell.tile = bl_xml_int (xml, "tile", 0, (int) tileset->tiles->len - 1);
  cell.flips = bl_xml_set (xml, "flips", flips);
  cell.flags = bl_read_flags (xml);
  cell.ignores_defaults = bl_xml_bool_or (xml, "only-own-flags", FALSE);
  g_array_append_val (rule->tiles, cell);
  return NULL;
}

static void
write_rule (BlXmlWriter *out, const BlAutoRule *rule)
{
  bl_xml_open (out, "auto-rule");
  bl_xml_put_int (out, "id", rule->id);
  bl_xml_put_bool_or (out, "enabled", rule->is_enabled, TRUE);
  write_pattern (out, rule->pattern);
  bl_xml_put_int_or (out, "outside", rule->outside, BL_OUTSIDE_NEAREST);
  bl_xml_put_set (out, "flips", rule->flips, mirrors);
  bl_xml_put_int_or (out, "chance", rule->chance, BL_ALWAYS);
  bl_xml_put_int_or (out, "prefab", rule->prefab, 0);
  write_offset (out, rule->offset);
  bl_xml_put_int_or (out, "scatter-x", rule->scatter.x, 0);
  bl_xml_put_int_or (out, "scatter-y", rule->scatter.y, 0);
  for (guint i = 0; i < rule->tiles->len; i++)
    write_choice (out, bl_auto_rule_get_tile (rule, i));
  bl_xml_close (out);
}

static gpointer
read_rule (BlXml *xml, gpointer parent)
{
  const BlProject *project = bl_reader_project (xml);
  BlAutoTiler *tiler = parent;
  int last_material =
      (int) MIN (bl_project_find_tileset (project, tiler->tileset)->tiles->len, BL_MAX_MATERIALS) - 1;
  BlAutoRule *rule = bl_auto_rule_new ();

  rule->id = bl_xml_int (xml, "id", 1, BL_MAX_ID);
  if (bl_auto_tiler_rule_index (tiler, rule->id) >= 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("two rules of auto-tiler “%s” have the id %u"), tiler->name,
                 rule->id);
  if (tiler->rules->len == BL_MAX_AUTO_RULES)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("auto-tiler “%s” has more than %d rules"), tiler->name,
                 BL_MAX_AUTO_RULES);
  g_ptr_array_add (tiler->rules, rule);
  rule->is_enabled = bl_xml_bool_or (xml, "enabled", TRUE);
  if (!parse_pattern (bl_xml_string (xml, "pattern", ""), last_material, rule->pattern))
    bl_xml_fail (xml, BL_ERROR_DAMAGED,
                 _ ("the pattern of auto-tile rule %u is not 5×5, or names a material that does not exist"),
                 rule->id);
  rule->outside = (int) bl_xml_int_or (xml, "outside", BL_OUTSIDE_NEAREST, last_material, BL_OUTSIDE_NEAREST);
  rule->flips = bl_xml_set (xml, "flips", mirrors);
  rule->chance = (int) bl_xml_int_or (xml, "chance", 0, BL_ALWAYS, BL_ALWAYS);
  rule->prefab = bl_xml_int_or (xml, "prefab", 1, BL_MAX_ID, 0);
  if (rule->prefab != 0 && bl_project_prefab_index (project, rule->prefab) < 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("there is no prefab with the id %u"), rule->prefab);
  rule->offset = read_offset (xml);
  rule->scatter = (BlPoint){ bl_xml_int_or (xml, "scatter-x", 0, BL_MAX_CELL_OFFSET, 0),
                             bl_xml_int_or (xml, "scatter-y", 0, BL_MAX_CELL_OFFSET, 0) };
  return rule;
}

void
bl_write_auto_tilers (BlXmlWriter *out, const BlProject *project)
{
  for (guint i = 0; i < project->auto_tilers->len; i++)
    {
      const BlAutoTiler *tiler = bl_project_get_auto_tiler (project, i);

      bl_xml_open (out, "auto-tiler");
      bl_xml_put_int (out, "id", tiler->id);
      bl_write_text (out, "name", tiler->name);
      bl_xml_put_int (out, "tileset", tiler->tileset);
      for (guint j = 0; j < tiler->rules->len; j++)
        write_rule (out, bl_auto_tiler_get_rule (tiler, j));
      bl_xml_close (out);
    }
}

gpointer
bl_read_auto_tiler (BlXml *xml, gpointer parent)
{
  BlProject *project = parent;
  guint id = bl_xml_int (xml, "id", 1, BL_MAX_ID);
  const BlTileset *tileset = bl_read_tileset_reference (xml);

  if (project->auto_tilers->len == BL_MAX_AUTO_TILERS)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("there are more than %d auto-tilers"), BL_MAX_AUTO_TILERS);
  else if (bl_project_find_auto_tiler (project, id) != NULL)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("two auto-tilers have the id %u"), id);
  if (bl_xml_failed (xml))
    return NULL;

  BlAutoTiler *tiler = bl_auto_tiler_new (id, "", tileset->id);

  g_ptr_array_add (project->auto_tilers, tiler);
  bl_read_text (xml, "name", &tiler->name);
  return tiler;
}

static void
write_handwork (BlXmlWriter *out, const BlAutoLayer *auto_layer, int row)
{
  for (int column = 0, length; column < auto_layer->by_hand->width; column += MAX (length, 1))
    {
      if (bl_grid_span (auto_layer->by_hand, column, row, &length).cells == NULL)
        continue;
      for (length = 0; bl_auto_layer_is_by_hand (auto_layer, column + length, row);)
        length++;
      if (length == 0)
        continue;
      bl_xml_open (out, "by-hand");
      bl_xml_put_int (out, "x", column);
      bl_xml_put_int (out, "y", row);
      bl_xml_put_int_or (out, "width", length, 1);
      bl_xml_close (out);
    }
}

static gpointer
read_handwork (BlXml *xml, gpointer parent)
{
  BlGrid *marks = ((BlAutoLayer *) parent)->by_hand;
  int column = bl_xml_int (xml, "x", 0, marks->width - 1);
  int row = bl_xml_int (xml, "y", 0, marks->height - 1);

  for (int i = (int) bl_xml_int_or (xml, "width", 1, marks->width - column, 1); i-- > 0;)
    bl_grid_set (marks, column + i, row, BL_BY_HAND);
  return NULL;
}

void
bl_write_auto_layer (BlXmlWriter *out, const BlProject *project, const BlLevel *level, const BlLayer *layer)
{
  const BlAutoLayer *auto_layer = layer->auto_layer;

  /* A prefab's layers are never auto-tiled. */
  if (auto_layer == NULL || !g_ptr_array_find (project->levels, level, NULL))
    return;
  bl_xml_open (out, "auto-layer");
  bl_xml_put_int (out, "blockout", auto_layer->blockout);
  bl_xml_put_int (out, "auto-tiler", auto_layer->tiler);
  bl_xml_put_int_or (out, "seed", auto_layer->seed, 0);
  bl_xml_put_int_or (out, "origin-x", auto_layer->origin.x, 0);
  bl_xml_put_int_or (out, "origin-y", auto_layer->origin.y, 0);
  for (int row = 0; row < level->height; row++)
    write_handwork (out, auto_layer, row);
  bl_xml_close (out);
}

gpointer
bl_read_auto_layer (BlXml *xml, gpointer parent)
{
  BlLayer *layer = parent;
  guint blockout = bl_xml_int (xml, "blockout", 1, G_MAXINT);

  bl_shared_unref (layer->auto_layer);
  layer->auto_layer =
      bl_auto_layer_new (bl_reader_level (xml), blockout, bl_xml_int (xml, "auto-tiler", 1, BL_MAX_ID));
  layer->auto_layer->seed = bl_xml_int_or (xml, "seed", 0, BL_MAX_AUTO_SEED, 0);
  layer->auto_layer->origin =
      (BlPoint){ bl_read_position (xml, "origin-x"), bl_read_position (xml, "origin-y") };
  return layer->auto_layer;
}

/* The file lists the cells that are done by hand before it says which of them are empty. */
static void
mark_erased (int column, int row, BlCell nothing, BlCell mark, gpointer data)
{
  const BlLayer *layer = data;

  bl_grid_set (layer->auto_layer->by_hand, column, row,
               bl_handwork_mark (bl_grid_get (layer->grid, column, row)));
}

void
bl_check_auto_layers (BlXml *xml, const BlLevel *level)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->auto_layer == NULL)
        continue;

      g_autoptr (BlGrid) empty = bl_grid_new (level->width, level->height);
      g_autoptr (BlGrid) marks = bl_shared_copy (layer->auto_layer->by_hand);

      bl_grid_foreach_change (empty, marks, mark_erased, (gpointer) layer);
      if (!bl_layer_is_auto_tiled (bl_reader_project (xml), level, layer))
        bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("the blockout or the auto-tiler of layer “%s” does not exist"),
                     layer->name);
    }
}

static const BlXmlElement rule_children[] = {
  { "choice", read_choice },
  { 0 },
};

const BlXmlElement bl_auto_tiler_children[] = {
  { "auto-rule", read_rule, rule_children },
  { 0 },
};

const BlXmlElement bl_auto_layer_children[] = {
  { "by-hand", read_handwork },
  { 0 },
};
