/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/text/text-bake.h"

#include "core/bake/byte-store.h"
#include "core/bake/text/kit-text.h"
#include "core/base/error.h"
#include "core/engine/game/text/status-bar.h"
#include "core/engine/vga/vga-block.h"
#include "core/model/game/kit-properties.h"

#include <glib/gi18n.h>

#define MAX_MESSAGES 4096

struct BlTextBake
{
  const BlDisplayPlan *plan;
  BlByteStore *messages; /* their texts. The pause comes before them in the pack */
  BlTextSize size;
  guint16 *kit_text;             /* or NULL for a level without text of a game's own */
  guint kit_message;             /* or the pause's */
  const BlProject *game_of_card; /* NULL for a level */
  guint card_message;
  guint menu_message;
};

BlTextBake *
bl_text_bake_new (const BlDisplayPlan *plan)
{
  BlTextBake *bake = g_new (BlTextBake, 1);

  *bake = (BlTextBake){ plan, bl_byte_store_new () };
  return bake;
}

void
bl_text_bake_free (BlTextBake *bake)
{
  if (bake != NULL)
    bl_byte_store_free (bake->messages);
  g_free (bake);
}

guint32
bl_text_bake_add (BlTextBake *bake, const char *text)
{
  guint number = bl_byte_store_add (bake->messages, text, strlen (text) + 1);

  return BL_PAUSE_MESSAGE + 1 + MIN (number, MAX_MESSAGES);
}

/* No rule says an empty text, so that one can hold the place of the game's. */
void
bl_text_bake_serve_kit (BlTextBake *bake, guint16 *record)
{
  if (bl_properties_find (bake->plan->level->properties, BL_KIT_TEXT_PROPERTY) != NULL)
    bake->kit_text = record;
  if (bl_level_has_kit_text (bake->plan->level, BL_KIT_TEXT_BOX))
    bake->kit_message = bl_text_bake_add (bake, "");
}

void
bl_text_bake_add_card (BlTextBake *bake, const BlProject *project, const BlCardText *text)
{
  bake->game_of_card = project;
  if (*text->box != '\0')
    bake->card_message = bl_text_bake_add (bake, text->box);
  if (text->menus[0] == NULL)
    return;
  bake->menu_message = bl_text_bake_add (bake, text->menus[0]);
  bl_text_bake_add (bake, text->menus[1]);
}

BlTextSize
bl_text_bake_get_size (const BlTextBake *bake)
{
  return bake->size;
}

gboolean
bl_text_bake_has_messages (const BlTextBake *bake)
{
  return bl_byte_store_count (bake->messages) > 0;
}

static guint32
add_words (BlPackBuilder *builder, const GArray *words)
{
  return bl_pack_builder_add_grid_records (builder, words->data, words->len * sizeof (guint16));
}

/* A screen from the command line can be smaller than any that the project has. */
static BlBoxSize
choose_box_size (const BlTextBake *bake, BlTypesetter *typesetter)
{
  const BlDisplayPlan *plan = bake->plan;

  if (bake->game_of_card != NULL)
    return bl_card_box_size (&plan->settings);

  BlBoxSize everywhere = bl_project_box_size (plan->project);
  BlBoxSize here =
      bl_box_size_on_screen (plan->project, plan->settings.screen_width, plan->settings.screen_height);

  if (bl_text_bake_has_messages (bake) && (here.columns < everywhere.columns || here.rows < everywhere.rows))
    bl_typesetter_complain (
        typesetter,
        _ ("A screen of %d×%d is smaller than the project’s, so its messages can have more "
           "pages than on other machines. Save it in the project to keep them alike"),
        plan->settings.screen_width, plan->settings.screen_height);
  return (BlBoxSize){ MIN (here.columns, everywhere.columns), MIN (here.rows, everywhere.rows) };
}

static void
add_messages (const BlTextBake *bake, BlTypesetter *typesetter, BlPackBuilder *builder, BlPackText *record)
{
  const char *pause = bl_project_get_text (bake->plan->project)->words[BL_WORDS_PAUSE];
  BlBoxSize size = choose_box_size (bake, typesetter);
  gsize count = 1 + bl_byte_store_count (bake->messages);

  record->box_left = (bake->plan->settings.screen_width / BL_GLYPH_SIZE - size.columns) / 2 * BL_GLYPH_SIZE;
  record->messages = bl_pack_builder_add_grid (builder, 2 * count);
  for (gsize i = 0; i < count; i++)
    {
      gboolean is_pause = i == BL_PAUSE_MESSAGE;
      const char *text = is_pause ? pause : bl_byte_store_get (bake->messages, i - 1, NULL);
      g_autoptr (GArray) words = bake->game_of_card != NULL
                                     ? bl_lay_out_card_box (typesetter, is_pause ? "" : text, size)
                                     : bl_lay_out_message (typesetter, text, size, is_pause);
      guint32 offset = add_words (builder, words);

      bl_pack_set_pair (bl_pack_builder_grid (builder, record->messages) + 2 * i, offset);
      record->box_rows = MAX (record->box_rows, g_array_index (words, guint16, 0));
    }
}

static void
add_status_bar (const BlTextBake *bake, BlTypesetter *typesetter, BlPackBuilder *builder, BlPackText *record)
{
  const BlProject *project = bake->plan->project;
  const char *text = project->has_status_bar ? bl_project_get_text (project)->words[BL_WORDS_STATUS_BAR] : "";
  g_auto (BlStatusLayout) layout =
      bl_lay_out_status_bar (typesetter, text, bake->plan->settings.screen_width);

  record->status_page = add_words (builder, layout.page);
  record->status_fields = add_words (builder, layout.fields);
  record->status_field_count = layout.field_count;
  record->status_columns = layout.columns;
}

static void
add_amiga_glyphs (const BlTypesetter *typesetter, const BlHardware *hardware, BlPackBuilder *builder,
                  BlPackText *record)
{
  record->glyphs = bl_pack_builder_add_grid (builder, (gsize) typesetter->glyphs->len * BL_GLYPH_SIZE);

  guint16 *line = bl_pack_builder_grid (builder, record->glyphs);

  for (int ink = 0; ink < BL_TEXT_INKS; ink++)
    {
      BlColour colour =
          bl_hardware_round_colour (hardware, bl_project_get_text (typesetter->project)->inks[ink]);

      record->inks[ink] = bl_colour_high_half (colour);
      record->inks[BL_TEXT_INKS + ink] = bl_colour_low_half (colour);
    }
  for (guint i = 0; i < typesetter->glyphs->len; i++)
    for (int y = 0; y < BL_GLYPH_SIZE; y++, line++)
      for (int x = 0; x < BL_GLYPH_SIZE; x++)
        {
          int ink = g_array_index (typesetter->glyphs, BlGlyph, i).inks[y][x];

          *line |= ((ink & 1) << 15 | (ink >> 1) << 7) >> x;
        }
}

/* Glyphs are drawn on paper, so only the corners, which cover the ends of the frame's lines, bring their own.
 */
static void
add_vga_glyphs (const BlTypesetter *typesetter, const BlColourPlan *colour_plan, BlPackBuilder *builder,
                BlPackText *record)
{
  for (int ink = 0; ink < BL_TEXT_INKS; ink++)
    record->inks[ink] = colour_plan->banks[0].map.registers[BL_FIRST_INK + ink];
  record->glyphs = builder->graphics->len;
  for (guint i = 0; i < typesetter->glyphs->len; i++)
    {
      const BlGlyph *glyph = &g_array_index (typesetter->glyphs, BlGlyph, i);
      gboolean is_corner = i >= BL_GLYPH_TOP_LEFT && i <= BL_GLYPH_BOTTOM_RIGHT;
      BlVgaBlock block = { 0 };

      for (int y = 0; y < BL_GLYPH_SIZE; y++)
        for (int x = 0; x < BL_GLYPH_SIZE; x++)
          if (is_corner || glyph->inks[y][x] != 0)
            bl_vga_block_set (&block, y * BL_TILE_SIZE + x, record->inks[glyph->inks[y][x]], true);
      g_byte_array_append (builder->graphics, (const guint8 *) &block, sizeof block);
    }
}

gboolean
bl_text_bake_add_to_pack (BlTextBake *bake, const BlColourPlan *colour_plan, BlPackBuilder *builder,
                          BlPackHeader *header, BlTask *task, GError **error)
{
  const BlDisplayPlan *plan = bake->plan;

  if (plan->hero == NULL && !bl_has_status_bar (header) && bake->kit_text == NULL
      && !bl_text_bake_has_messages (bake))
    return TRUE;
  if (bl_byte_store_count (bake->messages) > MAX_MESSAGES)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("It has more than %d different messages"), MAX_MESSAGES);

  g_autoptr (BlTypesetter) typesetter =
      bl_typesetter_new (bake->game_of_card != NULL ? bake->game_of_card : plan->project);
  BlPackText record = { 0 };
  guint words_before = builder->grids->len;

  if (bl_has_status_bar (header))
    add_status_bar (bake, typesetter, builder, &record);
  add_messages (bake, typesetter, builder, &record);
  if (bake->kit_text != NULL)
    *bake->kit_text = bl_pack_add_kit_text (builder, &record, typesetter, plan->level, bake->kit_message,
                                            choose_box_size (bake, typesetter));
  bake->size =
      (BlTextSize){ (builder->grids->len - words_before) * sizeof (guint16), typesetter->glyphs->len };
  if (typesetter->is_full)
    return bl_fail (error, BL_ERROR_LIMIT,
                    _ ("Its text needs more than %d different glyphs. A letter counts once for each ink"),
                    BL_MAX_GLYPHS);
  if (plan->hardware->has_bitplanes)
    add_amiga_glyphs (typesetter, plan->hardware, builder, &record);
  else
    add_vga_glyphs (typesetter, colour_plan, builder, &record);
  header->card_message = bake->card_message;
  header->menu_message = bake->menu_message;
  header->text =
      bl_pack_builder_add_records (builder, &record, 1, sizeof record, offsetof (BlPackText, inks));

  g_autofree char *place = bake->game_of_card != NULL ? g_strdup (plan->level->name)
                                                      : g_strdup_printf (_ ("Level “%s”"), plan->level->name);

  bl_typesetter_warn (typesetter, task, place);
  return TRUE;
}
