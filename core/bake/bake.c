/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/bake.h"

#include "core/bake/actors/crowds.h"
#include "core/bake/actors/still-actors.h"
#include "core/bake/bands/line-scroll.h"
#include "core/bake/colours/colour-merges.h"
#include "core/bake/colours/merge-messages.h"
#include "core/bake/colours/register-order.h"
#include "core/bake/colours/reload-plan.h"
#include "core/bake/display/display-notes.h"
#include "core/bake/display/scroll-speeds.h"
#include "core/bake/display/video-standard.h"
#include "core/bake/pack/pack-actors.h"
#include "core/bake/pack/pack-cells.h"
#include "core/bake/pack/pack-collision.h"
#include "core/bake/pack/pack-hero.h"
#include "core/bake/pack/pack-kit.h"
#include "core/bake/pack/pack-rules.h"
#include "core/bake/sound/pack-sounds.h"
#include "core/bake/sprite-backdrop/pack-sprite-backdrop.h"
#include "core/bake/text/text-bake.h"
#include "core/bake/title-cards.h"
#include "core/base/error.h"
#include "core/model/level/parallax.h"
#include "core/model/project/damage.h"

#include <glib/gi18n.h>

/* More blocks than this take longer than a frame to bake again. */
#define MAX_UPDATED_BLOCKS 4096

/* Repainted tiles are patched in this many pixels round the screen, for it to scroll on to. */
#define SCREEN_MARGIN 32

struct BlBake
{
  BlDisplayPlan plan; /* holds a reference to the project */
  guint level_index;
  gboolean spares_code;
  BlByteStore *clocks;
  BlTileTimings *timings;
  BlFlatPlayfield *flats[BL_MAX_PLAYFIELDS];
  BlCellChanges cell_changes;
  BlBakedCells cells;
  BlRuleSurvey survey;
  BlActorCollector collector;
  BlActorKinds kinds;
  BlKitBake kit; /* all zero, but for a level of a kit */
  BlTextBake *text;
  BlSoundUse sounds;
  BlSpritePlan sprites;
  BlSpriteBackdropPlan sprite_backdrop;
  BlColourPlan colour_plan;
  BlPackedPlayfield playfields[BL_MAX_PLAYFIELDS];
  BlPackBuilder builder;
  BlPack pack;
  gboolean outgrew_reloads;
};

static BlPackHeader
start_header (const BlDisplayPlan *plan, const BlGame *game, guint number)
{
  return (BlPackHeader){
    .magic = BL_PACK_MAGIC,
    .camera_max_x = plan->camera_max_x,
    .camera_max_y = plan->camera_max_y,
    .screen_width = plan->settings.screen_width,
    .screen_height = plan->settings.screen_height,
    .view_height = plan->view_height,
    .display = plan->display,
    .camera_speed_x = plan->camera_speed.x,
    .camera_speed_y = plan->camera_speed.y,
    .picture_rate = bl_shown_hardware (&plan->settings, plan->machine)->frames_per_second,
    .playfield_count = plan->playfield_count,
    .actor_playfield = plan->actor_playfield,
    .number = number,
    .is_card = number >= game->level_count,
    .next_pack = bl_game_next_pack (game, number),
    .game_over_pack = MAX (game->game_over, 0),
    .first_pack = bl_game_first_pack (game, FALSE),
    .lives = plan->project->lives,
    .has_test_keys = game->has_test_keys,
    .chipset = plan->hardware->chipset,
    .fetch_words = plan->fetch_words,
    .score_counter = bl_project_find_score_counter (game->project) + 1,
    .keeps_progress = game->project->keeps_progress,
  };
}

static void
add_clocks (BlBake *bake, BlPackHeader *header)
{
  guint16 rings[BL_MAX_CLOCKS];

  header->clock_count = bl_byte_store_count (bake->clocks);
  for (guint i = 0; i < header->clock_count; i++)
    {
      gsize size;
      const guint16 *durations = bl_byte_store_get (bake->clocks, i, &size);

      rings[i] = bl_pack_builder_add_steps (&bake->builder, durations, NULL, size / sizeof *durations);
    }
  header->clocks = bl_pack_builder_add_words (&bake->builder, rings, header->clock_count);
}

/* Copies the playfields' records into the tables, and opens the pack on the sections as they now are. */
static void
open_pack (BlBake *bake)
{
  BlPackPlayfield *records =
      (gpointer) (bake->builder.tables->data + bl_pack_builder_header (&bake->builder)->playfields);

  for (int i = 0; i < bake->plan.playfield_count; i++)
    records[i] = bake->playfields[i].record;
  bl_pack_builder_finish (&bake->builder, &bake->pack);
}

static void
move_start (BlPackBuilder *builder, BlPackHeader *header, BlPoint start)
{
  const BlPackPoint corner = { start.x, start.y };

  if (header->hero != 0)
    {
      BlPackHero *hero = (gpointer) (builder->tables->data + header->hero);

      hero->x = start.x;
      hero->y = start.y;
    }
  else
    header->camera_start = bl_pack_builder_add_records (builder, &corner, 1, sizeof corner, sizeof corner);
}

static gboolean
add_playfield (BlBake *bake, int index, BlPackHeader *header, GError **error)
{
  BlPackedPlayfield *packed = &bake->playfields[index];
  const BlColourReloads *reloads = bake->colour_plan.banks[index % bake->colour_plan.bank_count].reloads;

  bl_packed_playfield_init (packed, bake->flats[index], &bake->colour_plan, index);
  if (reloads != NULL)
    packed->record.colour_reloads = bl_colour_reloads_add_to_pack (reloads, &bake->builder);
  if (index == 0 && bake->plan.display == BL_DISPLAY_SPRITE_BACKDROP)
    {
      bl_pack_add_sprite_backdrop (&bake->builder, header, &bake->sprite_backdrop, &bake->colour_plan);
      return TRUE;
    }
  if (bake->plan.playfields[index].bands.count > 0)
    return bl_line_scroll_add_to_pack (packed, &bake->builder, header, error);
  return bl_packed_playfield_add_map (
      packed, &bake->builder,
      index == header->actor_playfield && (header->bob_count > 0 || header->sprites != 0), error);
}

static gboolean
build_pack (BlBake *bake, const BlGame *game, guint number, BlTask *task, GError **error)
{
  const BlDisplayPlan *plan = &bake->plan;
  const BlPackPlayfield blank[BL_MAX_PLAYFIELDS] = { 0 };
  BlPackBuilder *builder = &bake->builder;
  BlPackHeader header = start_header (plan, game, number);

  header.playfields = bl_pack_builder_add_records (builder, blank, plan->playfield_count, sizeof blank[0],
                                                   offsetof (BlPackPlayfield, columns));
  bl_colour_plan_add_to_pack (&bake->colour_plan, builder, &header);
  add_clocks (bake, &header);
  if (!bl_text_bake_add_to_pack (bake->text, &bake->colour_plan, builder, &header, task, error))
    return FALSE;

  g_autofree guint16 *animations =
      bl_pack_add_bobs (builder, &header, &bake->sprites, &bake->colour_plan, task);

  for (int i = 0; i < plan->playfield_count; i++)
    if (!add_playfield (bake, i, &header, error))
      return FALSE;
  bl_pack_add_actors (builder, &header, plan, &bake->collector, animations);
  if (bl_actor_kinds_are_needed (&bake->kinds) || bake->kit.animations != NULL
      || bl_baked_cells_are_needed (&bake->cells))
    bl_pack_add_collision (builder, &header, plan);
  if (plan->hero != NULL)
    bl_pack_add_hero (builder, &header, plan, &bake->collector, animations);
  if (game->start != NULL && number == 0)
    move_start (builder, &header, *game->start);
  if (bake->kit.animations != NULL)
    bl_pack_add_kit (builder, &header, &bake->kit, animations);
  if (bl_baked_cells_are_needed (&bake->cells)
      && !bl_pack_add_cells (builder, &header, &bake->cells, &bake->playfields[plan->actor_playfield], error))
    return FALSE;
  if (bl_actor_kinds_are_needed (&bake->kinds)
      && !bl_pack_add_rules (builder, &header, &bake->kinds, animations, error))
    return FALSE;
  if (!bl_pack_add_sounds (builder, &header, game, &bake->sounds, task, error))
    return FALSE;

  guint most_bytes = bl_pack_is_aga (&header) ? BL_MAX_AGA_TABLES_SIZE : BL_MAX_TABLES_SIZE;

  if (builder->tables->len > most_bytes)
    return bl_fail (
        error, BL_ERROR_LIMIT,
        _ ("The tables of its actors’ frames, animations and gradients take %u bytes, and the engine has %d"),
        builder->tables->len, most_bytes);
  *bl_pack_builder_header (builder) = header;
  open_pack (bake);
  return TRUE;
}

static gboolean
gather_tiles_and_actors (BlBake *bake, const BlGame *game, guint number, BlTask *task, GError **error)
{
  bl_line_scroll_provide_ground (&bake->plan, game->is_kit);
  bl_display_plan_choose_still_actors (&bake->plan, game, number, task);
  bl_cell_changes_init (&bake->cell_changes, &bake->plan);
  if (!bl_actor_collector_gather (&bake->collector, &bake->plan, game, number, task, error)
      || !bl_display_plan_choose_speeds (&bake->plan, task, error)
      || !bl_check_crowds (&bake->plan, &bake->collector, task, error)
      || !bl_actor_kinds_init (&bake->kinds,
                               (BlRuleCompiler){ &bake->plan, &bake->survey, game, number, &bake->collector,
                                                 &bake->cell_changes, bake->text, &bake->sounds },
                               error))
    return FALSE;
  for (int i = 0; i < bake->plan.playfield_count; i++)
    {
      bake->flats[i] = bl_flat_playfield_new (&bake->plan, i, bake->clocks, bake->timings, task, error);
      if (bake->flats[i] == NULL)
        return FALSE;
    }
  if (game->is_kit && number < game->level_count)
    {
      bl_kit_bake_gather (&bake->kit, &bake->plan, &bake->collector, game, number, task);
      bl_text_bake_serve_kit (bake->text, &bake->kit.record.text);
    }
  return bl_baked_cells_init (&bake->cells, &bake->cell_changes, bake->flats[bake->plan.actor_playfield],
                              bake->kit.wanted_tiles, task, error);
}

/* Forgets any earlier result. */
static gboolean
plan_sprites_and_colours (BlBake *bake, const BlGame *game, gboolean is_card, GError **error)
{
  bl_colour_plan_clear (&bake->colour_plan);
  bl_sprite_plan_clear (&bake->sprites);
  bake->sprites = (BlSpritePlan){ 0 };
  bl_technique_notes_remove (bake->plan.notes, BL_TECHNIQUE_SPRITES);
  bl_technique_notes_remove (bake->plan.notes, BL_TECHNIQUE_COLOUR_RELOADS);
  if (!bl_sprite_plan_init (&bake->sprites, &bake->colour_plan, &bake->kinds, bake->flats, error))
    return FALSE;
  if (!game->spares_code)
    bl_colour_plan_choose_reloads (&bake->colour_plan, &bake->kinds, &bake->sprite_backdrop.layout, is_card);
  return TRUE;
}

/* Dual playfield can have actors' sprites and colour reloads, and leaves more time. So a sprite backdrop that
 * suits is taken only if it loses less. */
static gboolean
choose_display_and_colours (BlBake *bake, const BlGame *game, gboolean is_card, GError **error)
{
  BlDisplayPlan dual = bake->plan;

  if (game->spares_code
      || !bl_sprite_backdrop_plan_init (&bake->sprite_backdrop, &bake->plan, bake->flats,
                                        &bake->collector.bobs))
    return plan_sprites_and_colours (bake, game, is_card, error);

  double loss = plan_sprites_and_colours (bake, game, is_card, NULL)
                    ? bl_colour_plan_weigh_merges (&bake->colour_plan)
                    : G_MAXDOUBLE;

  if (loss == 0)
    return TRUE;
  bl_sprite_backdrop_take (&bake->sprite_backdrop, &bake->plan);
  if (plan_sprites_and_colours (bake, game, is_card, NULL)
      && bl_colour_plan_weigh_merges (&bake->colour_plan) < loss)
    return TRUE;
  bake->plan = dual;
  return plan_sprites_and_colours (bake, game, is_card, error);
}

static void
follow_earlier_levels (BlBake *bake, const GPtrArray *earlier)
{
  g_autofree const BlColourPlan **plans = g_new (const BlColourPlan *, earlier->len);

  for (guint i = 0; i < earlier->len; i++)
    plans[i] = &((const BlBake *) earlier->pdata[i])->colour_plan;
  bl_colour_plan_follow (&bake->colour_plan, plans, earlier->len);
}

/* Takes ownership of `timings`. If they need adjusting, it bakes a second time. */
static BlBake *
bake_with_timings (const BlGame *game, guint number, const BlSettings *settings, BlTileTimings *timings,
                   const GPtrArray *earlier, BlTask *task, GError **error)
{
  gboolean is_card = number >= game->level_count;
  g_autoptr (BlBake) bake = g_new0 (BlBake, 1);

  bake->level_index = is_card ? 0 : game->first_level + number;
  bake->spares_code = game->spares_code;
  bake->clocks = bl_byte_store_new ();
  bake->timings = timings;
  bake->text = bl_text_bake_new (&bake->plan);
  bl_actor_collector_init (&bake->collector);
  bl_pack_builder_init (&bake->builder);

  const BlProject *project = bake->plan.project =
      is_card ? bl_title_card_project (game, number, settings, task) : bl_shared_ref (game->project);
  const BlLevel *level = bl_project_get_level (project, bake->level_index);
  gboolean is_gathered =
      bl_rule_survey_init (&bake->survey, project, level, game->machine, game->is_kit, task, error)
      && bl_display_plan_init (&bake->plan, project, bake->level_index, game->hardware, settings,
                               &bake->survey, error)
      && gather_tiles_and_actors (bake, game, number, task, error);

  if (is_gathered && bl_tile_timings_adjust (timings, bake->plan.level, task))
    return bake_with_timings (game, number, settings, g_steal_pointer (&bake->timings), earlier, task, error);
  if (is_card)
    bl_title_card_add_box (game, number, bake->text);
  bake->plan.has_messages = bl_text_bake_has_messages (bake->text);
  if (is_gathered && choose_display_and_colours (bake, game, is_card, error))
    {
      /* The hero may not need all the channels that were kept for it. */
      if (game->machine == BL_MACHINE_AMIGA && bake->plan.display != BL_DISPLAY_SPRITE_BACKDROP)
        bake->plan.fetch_words = bl_sprite_cast_choose_fetch (&bake->sprites.cast);
      bl_sprite_plan_note_bobs (&bake->sprites, &bake->colour_plan);
      bl_note_video_standard (&bake->plan);
      bl_sprite_backdrop_note (&bake->sprite_backdrop, &bake->colour_plan);
      bl_colour_plan_warn (&bake->colour_plan, is_card, task);
      bl_note_display (&bake->colour_plan);
      if (earlier != NULL && !is_card)
        follow_earlier_levels (bake, earlier);
      if (build_pack (bake, game, number, task, error))
        return g_steal_pointer (&bake);
    }
  g_prefix_error (error, _ ("Level “%s”: "), level->name);
  return NULL;
}

BlBake *
bl_bake_new_after (const BlGame *game, guint number, const GPtrArray *earlier, BlTask *task, GError **error)
{
  BlSettings settings = game->overrides;

  if (!bl_settings_resolve (&settings, &game->project->settings[game->machine], game->machine, error))
    return NULL;
  if (number >= game->level_count)
    settings.depth = 0;
  else
    bl_task_set_level (task, bl_game_pack_name (game, number));

  BlBake *bake = bake_with_timings (game, number, &settings, bl_tile_timings_new (BL_STEPS_A_SECOND), earlier,
                                    task, error);

  gsize count = 0;
  const guint8 *savers = game->memory_savers == NULL ? NULL : g_bytes_get_data (game->memory_savers, &count);

  if (bake != NULL && number < count && savers[number])
    bl_bake_save_memory (bake);
  bl_task_set_level (task, NULL);
  return bake;
}

BlBake *
bl_bake_new_for_game (const BlGame *game, guint number, BlTask *task, GError **error)
{
  return bl_bake_new_after (game, number, NULL, task, error);
}

BlBake *
bl_bake_new (const BlProject *project, guint level_index, BlMachine machine, const BlSettings *overrides,
             BlTask *task, GError **error)
{
  BlGame game;

  bl_game_init (&game, project, BL_ALL_LEVELS, machine, overrides);
  return bl_bake_new_for_game (&game, level_index, task, error);
}

void
bl_bake_free (BlBake *bake)
{
  if (bake == NULL)
    return;
  for (int i = 0; i < BL_MAX_PLAYFIELDS; i++)
    {
      bl_packed_playfield_clear (&bake->playfields[i]);
      bl_flat_playfield_free (bake->flats[i]);
    }
  bl_pack_builder_clear (&bake->builder);
  bl_colour_plan_clear (&bake->colour_plan);
  bl_text_bake_free (bake->text);
  bl_sprite_plan_clear (&bake->sprites);
  bl_sprite_backdrop_plan_clear (&bake->sprite_backdrop);
  bl_kit_bake_clear (&bake->kit);
  bl_baked_cells_clear (&bake->cells);
  bl_cell_changes_clear (&bake->cell_changes);
  bl_actor_kinds_clear (&bake->kinds);
  bl_actor_collector_clear (&bake->collector);
  bl_rule_survey_clear (&bake->survey);
  bl_byte_store_free (bake->clocks);
  bl_tile_timings_free (bake->timings);
  g_clear_pointer (&bake->plan.still_actors, g_ptr_array_unref);
  g_clear_pointer (&bake->plan.still_objects, g_hash_table_unref);
  g_clear_pointer (&bake->plan.notes, g_array_unref);
  bl_shared_unref (bake->plan.project);
  g_free (bake);
}

const char *
bl_bake_get_name (const BlBake *bake)
{
  return bake->plan.level->name;
}

const char *
bl_bake_name_actor (const BlBake *bake, const BlActor *actor)
{
  const BlActorType *type =
      actor->kind == 0 ? NULL : bake->kinds.compiler.families->pdata[actor->family - BL_FIRST_FAMILY];

  if (actor->record != 0)
    return g_array_index (bake->collector.actors, BlCollectedActor, actor->id / 2).object->type;
  return type == NULL ? "" : type->name;
}

const BlObject *
bl_bake_get_placed_object (const BlBake *bake, guint number)
{
  const GArray *actors = bake->collector.actors;

  return number < actors->len ? g_array_index (actors, BlCollectedActor, number).object : NULL;
}

const GPtrArray *
bl_bake_find_actor_values (const BlBake *bake, gconstpointer object_or_type)
{
  return g_hash_table_lookup (bake->kinds.values, object_or_type);
}

GPtrArray *
bl_bake_list_hardware_sprites (const BlBake *bake)
{
  return bl_sprite_plan_list_objects (&bake->sprites, &bake->collector);
}

const BlPack *
bl_bake_get_pack (const BlBake *bake)
{
  return &bake->pack;
}

const BlDisplayPlan *
bl_bake_get_display_plan (const BlBake *bake)
{
  return &bake->plan;
}

const BlFlatPlayfield *
bl_bake_get_flat (const BlBake *bake, int playfield)
{
  return bake->flats[playfield];
}

const BlColourPlan *
bl_bake_get_colour_plan (const BlBake *bake)
{
  return &bake->colour_plan;
}

const BlRuleSource *
bl_bake_find_rule (const BlBake *bake, guint number)
{
  const BlByteStore *sources = bake->kinds.compiler.sources;

  return number < bl_byte_store_count (sources) ? bl_byte_store_get (sources, number, NULL) : NULL;
}

const GPtrArray *
bl_bake_get_counters (const BlBake *bake)
{
  return bake->survey.counters;
}

const BlActorKinds *
bl_bake_get_actor_kinds (const BlBake *bake)
{
  return &bake->kinds;
}

BlTextSize
bl_bake_get_text_size (const BlBake *bake)
{
  return bl_text_bake_get_size (bake->text);
}

void
bl_bake_add_sound_use (const BlBake *bake, BlSoundUse *use)
{
  for (gsize i = 0; i < G_N_ELEMENTS (use->tunes); i++)
    {
      use->effects[i] |= bake->sounds.effects[i];
      use->tunes[i] |= bake->sounds.tunes[i];
    }
}

gboolean
bl_bake_spares_code (const BlBake *bake)
{
  return bake->spares_code;
}

void
bl_bake_save_memory (BlBake *bake)
{
  bl_pack_builder_header (&bake->builder)->lacks_spare_memory = TRUE;
}

GBytes *
bl_bakes_list_memory_savers (const GPtrArray *bakes)
{
  g_autofree guint8 *savers = g_malloc (bakes->len);
  gboolean has_any = FALSE;

  for (guint i = 0; i < bakes->len; i++)
    has_any |= savers[i] = bl_bake_get_pack (bakes->pdata[i])->header->lacks_spare_memory;
  return has_any ? g_bytes_new (savers, bakes->len) : NULL;
}

void
bl_bake_set_save_ids (BlBake *bake, guint32 game_id, const GByteArray *ids)
{
  BlPackHeader *header = bl_pack_builder_header (&bake->builder);

  header->game_id = game_id;
  if (header->keeps_progress)
    header->save_ids = bl_pack_builder_add_grid_records (&bake->builder, ids->data, ids->len);
  open_pack (bake);
}

GBytes *
bl_bake_to_bytes (const BlBake *bake)
{
  return bl_bake_to_bytes_in_order (bake, bake->plan.hardware);
}

GBytes *
bl_bake_to_bytes_in_order (const BlBake *bake, const BlHardware *hardware)
{
  return bl_pack_builder_to_bytes (&bake->builder, hardware);
}

/* Returns the blocks of a playfield that the damage reaches, as one rectangle for each time that the
 * playfield repeats. Adds their number to `total`. */
static GArray *
find_damaged_blocks (const BlFlatPlayfield *flat, const GArray *damage, gint64 *total)
{
  const BlPlannedPlayfield *playfield = flat->playfield;
  BlRect period = { 0, 0,
                    playfield->repeat_width > 0 ? playfield->repeat_width : flat->columns * BL_TILE_SIZE,
                    playfield->repeat_height > 0 ? playfield->repeat_height : flat->rows * BL_TILE_SIZE };
  GArray *areas = g_array_new (FALSE, FALSE, sizeof (BlRect));

  for (guint i = 0; i < damage->len; i++)
    {
      const BlDamage *each = &g_array_index (damage, BlDamage, i);
      BlRect first = bl_rect_intersect (each->area, period);

      if (each->playfield < playfield->first || each->playfield > playfield->last || bl_rect_is_empty (first))
        continue;
      for (int y = first.y; y < playfield->height && *total <= MAX_UPDATED_BLOCKS; y += period.height)
        for (int x = first.x; x < playfield->width; x += period.width)
          {
            BlRect area = bl_rect_intersect (
                bl_rect_to_cells ((BlRect){ x, y, first.width, first.height }, BL_TILE_SIZE, BL_TILE_SIZE),
                (BlRect){ 0, 0, flat->columns, flat->rows });

            *total += (gint64) area.width * area.height;
            g_array_append_val (areas, area);
          }
    }
  return areas;
}

typedef struct
{
  const BlLevel *level;
  BlRect screen;
} View;

static BlRect
find_view_of_playfield (guint index, gconstpointer data)
{
  const View *view = data;
  const BlPlayfield *playfield = bl_level_get_playfield (view->level, index);
  BlPoint corner = bl_playfield_find_screen (playfield, (BlPoint){ view->screen.x, view->screen.y });

  return (BlRect){
    playfield->repeat_width > 0 ? 0 : corner.x - SCREEN_MARGIN,
    playfield->repeat_height > 0 ? 0 : corner.y - SCREEN_MARGIN,
    playfield->repeat_width > 0 ? playfield->repeat_width : view->screen.width + 2 * SCREEN_MARGIN,
    playfield->repeat_height > 0 ? playfield->repeat_height : view->screen.height + 2 * SCREEN_MARGIN
  };
}

gboolean
bl_bake_update (BlBake *bake, const BlProject *project, BlRect screen)
{
  g_autoptr (GArray) damage =
      bl_level_find_damage_in_view (bake->plan.project, project, bake->level_index, find_view_of_playfield,
                                    &(View){ bake->plan.level, screen });
  g_autoptr (GPtrArray) areas = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  gint64 blocks = 0;

  if (damage == NULL || project->text != bake->plan.project->text || bake->plan.still_actors != NULL)
    return FALSE;
  for (int i = 0; i < bake->plan.playfield_count; i++)
    {
      g_ptr_array_add (areas, find_damaged_blocks (bake->flats[i], damage, &blocks));
      /* A stroke can change how a playfield with bands is cut into strips, or how a sprite backdrop repeats.
       */
      if (blocks > MAX_UPDATED_BLOCKS
          || ((bake->plan.playfields[i].bands.count > 0
               || (i == 0 && bake->plan.display == BL_DISPLAY_SPRITE_BACKDROP))
              && ((GArray *) areas->pdata[i])->len > 0)
          || bl_byte_store_count (bake->flats[i]->baked.tiles) + blocks > BL_MAX_BAKED_TILES)
        return FALSE;
    }
  bl_shared_set (&bake->plan.project, project);
  bake->plan.level = bl_project_get_level (project, bake->level_index);
  bake->plan.hero =
      bl_level_find_hero (project, bake->plan.level, bake->plan.machine, &bake->plan.hero_layer);
  for (int i = 0; i < bake->plan.playfield_count; i++)
    for (guint j = 0; j < ((GArray *) areas->pdata[i])->len; j++)
      {
        BlRect area = g_array_index ((GArray *) areas->pdata[i], BlRect, j);

        bl_flat_playfield_update (bake->flats[i], area);
        bl_packed_playfield_update (&bake->playfields[i], &bake->builder, area);
        bake->outgrew_reloads |= !bl_colour_plan_reloads_suit (&bake->colour_plan, i, area);
      }
  open_pack (bake);
  return TRUE;
}

gboolean
bl_bake_outgrew_reloads (const BlBake *bake)
{
  return bake->outgrew_reloads;
}
