/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/blockout/pattern-drawing.h"

#include "core/edit/tools/stamp.h"
#include "core/model/level/tile-placement.h"
#include "ui/canvas/overlays/flag-symbols.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/thumbnail.h"

#include <glib/gi18n.h>

#define SWATCH_SIDE 20
#define FILLED_COLOUR 0xeeeeee
#define PAPER_COLOUR 0x222222
#define ANY_COLOUR 0x888888
#define ANY_OPACITY 0.2

typedef struct
{
  int side;
  BlMatchKind kinds[BL_PATTERN_PLACES];
  BlColour colours[BL_PATTERN_PLACES];
} Pattern;

static GtkWidget *
new_square (int pixels)
{
  return g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", pixels, "content-height", pixels, "halign",
                       GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static void
draw_swatch (GtkDrawingArea *swatch, cairo_t *cr, int width, int height, gpointer data)
{
  const BlMaterial *material = data;

  bl_cairo_set_colour (cr, material->colour, 1);
  cairo_paint (cr);
  cairo_scale (cr, width, height);
  bl_draw_flags (cr, material->flags, (BlSlopePart){ 1, 0 });
}

GtkWidget *
bl_swatch_new (void)
{
  return new_square (SWATCH_SIDE);
}

void
bl_swatch_show (GtkWidget *swatch, BlMaterial material)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch,
                                  g_memdup2 (&material, sizeof material), g_free);
}

/* What must be there is a full square, and what must not is a cross, so that colour alone tells nothing. */
static void
draw_place (cairo_t *cr, BlMatchKind kind, BlColour colour)
{
  const double gap = 0.06;
  const double inset = 0.24;
  gboolean is_crossed = kind == BL_MATCH_NOT_MATERIAL || kind == BL_MATCH_EMPTY;

  cairo_rectangle (cr, gap, gap, 1 - 2 * gap, 1 - 2 * gap);
  if (kind == BL_MATCH_ANY)
    bl_cairo_set_colour (cr, ANY_COLOUR, ANY_OPACITY);
  else
    bl_cairo_set_colour (cr, is_crossed ? PAPER_COLOUR : colour, 1);
  cairo_fill (cr);
  if (kind == BL_MATCH_FILLED)
    cairo_arc (cr, 0.5, 0.5, inset, 0, 2 * G_PI);
  for (int i = 0; is_crossed && i < 2; i++)
    {
      cairo_move_to (cr, inset, i == 0 ? inset : 1 - inset);
      cairo_line_to (cr, 1 - inset, i == 0 ? 1 - inset : inset);
    }
  bl_cairo_set_colour (cr, is_crossed ? colour : PAPER_COLOUR, 1);
  cairo_set_line_width (cr, inset * 2 / 3);
  cairo_stroke (cr);
}

static void
draw_pattern (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer data)
{
  const Pattern *pattern = data;

  cairo_scale (cr, (double) width / pattern->side, (double) height / pattern->side);
  for (int y = 0, i = 0; y < pattern->side; y++)
    for (int x = 0; x < pattern->side; x++, i++)
      {
        cairo_save (cr);
        cairo_translate (cr, x, y);
        draw_place (cr, pattern->kinds[i], pattern->colours[i]);
        cairo_restore (cr);
      }
}

GtkWidget *
bl_pattern_picture_new (int pixels)
{
  return new_square (pixels);
}

static BlMaterial
get_material (const BlProject *project, guint tileset, BlMatch match)
{
  BlMaterial material = { "", FILLED_COLOUR };

  if (bl_match_names_material (match))
    bl_project_get_material (project, bl_project_tileset_index (project, tileset), match.material, &material);
  return material;
}

void
bl_pattern_picture_show (GtkWidget *picture, const BlProject *project, guint tileset, const BlMatch *places,
                         int side)
{
  Pattern *pattern = g_new (Pattern, 1);

  pattern->side = side;
  for (int i = 0; i < side * side; i++)
    {
      pattern->kinds[i] = places[i].kind;
      pattern->colours[i] = get_material (project, tileset, places[i]).colour;
    }
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_pattern, pattern, g_free);
}

char *
bl_describe_match (const BlProject *project, guint tileset, BlMatch match)
{
  const char *name = get_material (project, tileset, match).name;

  if (match.kind == BL_MATCH_NOT_MATERIAL)
    return g_strdup_printf (_ ("not %s"), name);
  return g_strdup (match.kind == BL_MATCH_MATERIAL ? name
                   : match.kind == BL_MATCH_FILLED ? _ ("any material")
                   : match.kind == BL_MATCH_EMPTY  ? _ ("empty")
                                                   : _ ("does not matter"));
}

GdkTexture *
bl_level_thumbnail_new (const BlProject *project, const BlLevel *level, int side)
{
  g_autoptr (BlImage) image = bl_level_draw (project, level, bl_level_bounds (level));

  return bl_thumbnail_new (image, bl_image_bounds (image), &project->palette, side);
}

GdkTexture *
bl_tile_picture_new (const BlProject *project, BlCell cell, int side)
{
  const BlTileset *tileset = bl_project_cell_tileset (project, cell);
  int longer = MIN (MAX (tileset->tile_width, tileset->tile_height), BL_MAX_CELL_SIDE);
  g_autoptr (BlGrid) stamp = bl_grid_new (1, 1);

  bl_grid_set (stamp, 0, 0, (BlCell){ cell.tile, cell.tileset, cell.flips });

  g_autoptr (BlProject) alone = bl_stamp_to_project (stamp, project, longer, longer,
                                                     (BlPoint){ -tileset->offset_x, -tileset->offset_y });

  return bl_level_thumbnail_new (alone, bl_project_get_level (alone, 0), side);
}
