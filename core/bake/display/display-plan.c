/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/display/display-plan.h"

#include "core/bake/bands/band-lines.h"
#include "core/bake/display/fetch-plan.h"
#include "core/base/error.h"
#include "core/engine/game/text/status-bar.h"
#include "core/model/game/kit-properties.h"
#include "core/model/game/object-pose.h"

#include <glib/gi18n.h>
#include <math.h>

/* This playfield follows the camera, and has no layers. */
static const BlPlannedPlayfield plain_ground = {
  .first = 1, .last = 0, .parallax_x = BL_PARALLAX_ONE, .parallax_y = BL_PARALLAX_ONE, .follows_camera = TRUE
};

gboolean
bl_display_plan_draws_layer (const BlDisplayPlan *plan, const BlPlannedPlayfield *playfield,
                             const BlLayer *layer)
{
  return layer->kind == BL_LAYER_TILES && !layer->is_marker && bl_layer_is_for (layer, plan->machine)
         && layer->playfield >= playfield->first && layer->playfield <= playfield->last;
}

char *
bl_display_plan_name_layers (const BlDisplayPlan *plan, const BlPlannedPlayfield *playfield)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < plan->level->layers->len; i++)
    if (bl_display_plan_draws_layer (plan, playfield, bl_level_get_layer (plan->level, i)))
      g_string_append_printf (names, "%s“%s”", names->len > 0 ? ", " : "",
                              bl_level_get_layer (plan->level, i)->name);
  if (names->len == 0)
    g_string_append (names, _ ("the actors"));
  return g_string_free (names, FALSE);
}

static gboolean
scroll_alike (const BlPlannedPlayfield *a, const BlPlannedPlayfield *b)
{
  return a->parallax_x == b->parallax_x && a->parallax_y == b->parallax_y
         && a->repeat_width == b->repeat_width && a->repeat_height == b->repeat_height
         && bl_scroll_bands_equal (&a->bands, &b->bands);
}

gboolean
bl_planned_playfield_is_plain (const BlPlannedPlayfield *playfield)
{
  return scroll_alike (playfield, &plain_ground);
}

gboolean
bl_display_plan_tile_fills_cell (const BlDisplayPlan *plan, BlCell cell)
{
  const BlTileset *tileset = bl_project_cell_tileset (plan->project, cell);
  BlRect box = bl_project_cell_tile (plan->project, cell)->box;

  return box.width == plan->level->cell_width && box.height == plan->level->cell_height
         && tileset->offset_x == 0 && tileset->offset_y == 0;
}

BlPlannedPlayfield
bl_plan_playfield (const BlLevel *level, guint index)
{
  const BlPlayfield *authored = bl_level_get_playfield (level, index);
  BlPlannedPlayfield playfield = {
    .first = index,
    .last = index,
    .parallax_x = (int) lround (authored->parallax_x * BL_PARALLAX_ONE),
    .parallax_y = (int) lround (authored->parallax_y * BL_PARALLAX_ONE),
    .repeat_width = authored->repeat_width,
    .repeat_height = authored->repeat_height,
    .bands = authored->bands,
  };

  playfield.follows_camera = playfield.parallax_x == BL_PARALLAX_ONE
                             && playfield.parallax_y == BL_PARALLAX_ONE && playfield.bands.count == 0;
  return playfield;
}

int
bl_choose_ground (const BlPlannedPlayfield *playfields, int count)
{
  for (int i = count - 1; i >= 0; i--)
    if (playfields[i].follows_camera)
      return i;
  return count - 1;
}

/* Joins neighbouring playfields that scroll alike. Those with nothing to draw on this machine are left out.
 */
static GArray *
group_playfields (const BlDisplayPlan *plan)
{
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (BlPlannedPlayfield));

  for (guint i = 0; i < plan->level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (plan->level, i);
      BlPlannedPlayfield *last =
          groups->len == 0 ? NULL : &g_array_index (groups, BlPlannedPlayfield, groups->len - 1);
      BlPlannedPlayfield group = bl_plan_playfield (plan->level, layer->playfield);

      if (!bl_display_plan_draws_layer (plan, &group, layer))
        continue;
      if (last != NULL && scroll_alike (last, &group))
        last->last = group.last;
      else
        g_array_append_val (groups, group);
    }
  if (groups->len == 0)
    g_array_append_vals (groups,
                         &(BlPlannedPlayfield){ .parallax_x = BL_PARALLAX_ONE,
                                                .parallax_y = BL_PARALLAX_ONE,
                                                .follows_camera = TRUE },
                         1);
  return groups;
}

static gboolean
choose_playfields (BlDisplayPlan *plan, GError **error)
{
  g_autoptr (GArray) groups = group_playfields (plan);
  guint most = plan->hardware->max_playfields;
  const char *machine = bl_machine_info (plan->machine)->name;

  if (groups->len > most)
    {
      g_autoptr (GString) list = g_string_new (NULL);

      for (guint i = 0; i < groups->len; i++)
        {
          g_autofree char *names =
              bl_display_plan_name_layers (plan, &g_array_index (groups, BlPlannedPlayfield, i));

          g_string_append_printf (list, "%s%s", i > 0 ? "; " : "", names);
        }
      return bl_fail (
          error, BL_ERROR_DOES_NOT_FIT,
          _ ("It has %u playfields (%s), and the %s player scrolls %u. Move layers into one playfield, or "
             "leave some out of %s"),
          groups->len, list->str, machine, most, machine);
    }
  plan->playfield_count = (int) groups->len;
  memcpy (plan->playfields, groups->data, groups->len * sizeof (BlPlannedPlayfield));
  return TRUE;
}

static BlDisplayKind
choose_display (const BlDisplayPlan *plan)
{
  const BlHardware *hardware = plan->hardware;

  if (plan->machine == BL_MACHINE_AMIGA)
    return plan->playfield_count > 1 ? BL_DISPLAY_DUAL_PLAYFIELD : BL_DISPLAY_SINGLE_PLAYFIELD;
  if (plan->playfield_count > 1 || plan->playfields[0].bands.count > 0
      || plan->settings.screen_width != hardware->screen_width
      || plan->settings.screen_height != hardware->screen_height)
    return BL_DISPLAY_COMPOSITE;
  return BL_DISPLAY_MODE_X;
}

static void
arrange_playfields (BlDisplayPlan *plan)
{
  plan->actor_playfield = bl_choose_ground (plan->playfields, plan->playfield_count);
  plan->display = choose_display (plan);
  plan->fetch_words = bl_choose_fetch_words (plan->hardware, plan->settings.screen_width,
                                             plan->hero != NULL ? BL_HERO_SPRITE_CHANNELS : 0);
  for (int i = 0; i < plan->playfield_count; i++)
    {
      BlPlannedPlayfield *playfield = &plan->playfields[i];

      playfield->width = (int) ((gint64) plan->camera_max_x * playfield->parallax_x / BL_PARALLAX_ONE)
                         + plan->settings.screen_width;
      playfield->height =
          (int) ((gint64) plan->camera_max_y * playfield->parallax_y / BL_PARALLAX_ONE) + plan->view_height;
      if (playfield->bands.count > 0)
        playfield->width = bl_banded_playfield_width (playfield, plan);
    }

  BlPlannedPlayfield *ground = &plan->playfields[plan->actor_playfield];

  ground->has_pickups = plan->hero != NULL && bl_planned_playfield_is_plain (ground);
}

gboolean
bl_display_plan_init (BlDisplayPlan *plan, const BlProject *project, guint level_index,
                      const BlHardware *hardware, const BlSettings *settings, const BlRuleSurvey *survey,
                      GError **error)
{
  *plan = (BlDisplayPlan){ project,           bl_project_get_level (project, level_index),
                           hardware->machine, hardware,
                           *settings,         .fetch_words = 1,
                           .survey = survey,  .notes = bl_technique_notes_new () };
  plan->hero = bl_level_find_hero (project, plan->level, plan->machine, &plan->hero_layer);
  plan->view_height = plan->settings.screen_height;
  if ((plan->hero != NULL && project->has_status_bar) || bl_level_has_kit_text (plan->level, BL_KIT_TEXT_BAR))
    plan->view_height -= BL_STATUS_HEIGHT;
  plan->camera_max_x = MAX (bl_level_bounds (plan->level).width - plan->settings.screen_width, 0);
  plan->camera_max_y = MAX (bl_level_bounds (plan->level).height - plan->view_height, 0);
  /* The screen can shake only as far as it can scroll. */
  if (survey != NULL && survey->shakes && MAX (plan->camera_max_x, plan->camera_max_y) < BL_SHAKE_PIXELS)
    plan->camera_max_y = BL_SHAKE_PIXELS;
  if (!choose_playfields (plan, error))
    return FALSE;
  arrange_playfields (plan);
  return TRUE;
}

gboolean
bl_display_plan_provide_ground (BlDisplayPlan *plan)
{
  if (bl_planned_playfield_is_plain (&plan->playfields[plan->actor_playfield]))
    return TRUE;
  if (plan->playfield_count == plan->hardware->max_playfields)
    return FALSE;
  plan->playfields[plan->playfield_count++] = plain_ground;
  arrange_playfields (plan);
  return TRUE;
}
