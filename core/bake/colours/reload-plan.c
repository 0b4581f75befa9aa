/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/reload-plan.h"

#include "core/bake/colours/register-sharing.h"

#include <glib/gi18n.h>

/* Each reload in view takes the processor's time in every frame, and each takes 16 bytes of the tables. A
 * card has nothing else to do, and AGA's processor is faster. */
#define MOST_IN_VIEW 48
#define MOST_RELOADS 256
#define MOST_AT_LEISURE 384

/* Reloads that leave more of the damage than this are not worth that time. */
#define MOST_DAMAGE_LEFT 0.95

/* A locked colour's damage counts so many times, which is more than all the rest can come to. */
#define LOCKED_WEIGHT 1e12

/* A merged colour tries itself, and then so many nearer leaders. */
#define NEARER_LEADERS_TRIED 2

typedef enum
{
  BORDER_AS_PLANNED,
  BORDER_BLACK,
  BORDER_SHARED,
} Border;

typedef struct
{
  const BlColourPlan *colour_plan;
  int index; /* of the bank, and of its playfield */
  BlColourUse use;
  BlColourLines lines;
  BlReloadTime time;
  BlSharingRules rules;
  BlColourGroups groups;
  int equals; /* entries that share with one of the same colour, so that no reload is spent on them */
  BlRegisterSharing sharing;
} Search;

static const BlColourBank *
get_bank (const Search *search)
{
  return &search->colour_plan->banks[search->index];
}

/* Returns the colour in use that a register shows without reloads, or BL_REGISTER_WITHHELD. */
static int
find_owner (const BlColourBank *bank, int number)
{
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (bank->use.pixels[i] > 0 && bank->map.registers[i] == number
        && bank->use.colours[i] == bank->map.colours[number])
      return i;
  return BL_REGISTER_WITHHELD;
}

static gboolean
is_for_sprites (const BlSpriteRegisters *sprites, int number)
{
  return sprites->first != 0 && number > sprites->first && number < sprites->first + BL_SPRITE_BANK
         && sprites->entries[number - sprites->first] != BL_NO_ENTRY;
}

static gboolean
has_gradient_of_register_0 (const BlColourPlan *colour_plan)
{
  const BlLevel *level = colour_plan->plan->level;

  for (int i = 0; i < level->gradient_count; i++)
    if (bl_colour_plan_find_register (colour_plan, bl_gradient_source_colour (&level->gradients[i])) == 0)
      return TRUE;
  return FALSE;
}

/* Where the back one of two playfields fills its holes with the backdrop, that is one of its colours. */
static gboolean
holds_backdrop (const Search *search)
{
  return search->index == 0 && search->colour_plan->bank_count > 1
         && search->colour_plan->tiles_hold_backdrop;
}

/* Starts again from unmerged colours, and returns whether they fit. */
static gboolean
start_groups (Search *search, Border border)
{
  const BlColourBank *bank = get_bank (search);
  int *owners = search->rules.owners;

  search->use.pixels[BL_BORDER_BLACK] = border == BORDER_AS_PLANNED ? bank->use.pixels[BL_BORDER_BLACK]
                                        : border == BORDER_BLACK    ? G_MAXUINT32
                                                                    : 0;
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    owners[i] = i == 0 || bl_colour_use_is_reserved (&search->use, i)
                        || is_for_sprites (&search->colour_plan->sprite_registers, i)
                    ? find_owner (bank, i)
                    : BL_REGISTER_SHARED;
  if (border != BORDER_AS_PLANNED)
    owners[0] = border == BORDER_BLACK ? BL_BORDER_BLACK : BL_REGISTER_SHARED;
  search->time.sets_border = border == BORDER_SHARED || has_gradient_of_register_0 (search->colour_plan);
  bl_colour_groups_init (&search->groups, &search->use);
  bl_colour_groups_keep_extremes (&search->groups, bank->registers.count);
  for (int i = bank->registers.first; i < bank->registers.first + bank->registers.count; i++)
    if (owners[i] >= 0)
      search->groups.must_lead[search->groups.leaders[owners[i]]] = TRUE;
  if (holds_backdrop (search) && search->use.pixels[BL_BACKDROP] > 0)
    search->groups.must_lead[search->groups.leaders[BL_BACKDROP]] = TRUE;
  search->equals = bl_colour_groups_join_equals (&search->groups);
  return bl_register_sharing_try (&search->sharing, &search->groups);
}

static double
measure_damage (const BlColourUse *use, int colour, BlColour shown)
{
  return (double) use->pixels[colour] * bl_colour_distance (use->colours[colour], shown)
         * (bl_colour_use_is_locked (use, colour) ? LOCKED_WEIGHT : 1);
}

static double
measure_merge (const BlColourGroups *groups, int colour)
{
  int leader = groups->leaders[colour];

  return leader == BL_NO_LEADER ? 0 : measure_damage (groups->use, colour, groups->use->colours[leader]);
}

static gboolean
try_leader (Search *search, int colour, int leader)
{
  BlColourGroups groups = search->groups;

  groups.leaders[colour] = leader;
  groups.leader_count += leader == colour;
  if (!bl_register_sharing_try (&search->sharing, &groups))
    return FALSE;
  search->groups = groups;
  return TRUE;
}

static void
improve_merge (Search *search, int colour)
{
  BlColourGroups untried = search->groups;

  if (try_leader (search, colour, colour))
    return;
  for (int i = 0; i < NEARER_LEADERS_TRIED; i++)
    {
      int leader = bl_colour_groups_find_nearest (&untried, colour);

      if (bl_colour_groups_prefers (&search->groups, colour, leader) && try_leader (search, colour, leader))
        return;
      untried.leaders[leader] = BL_NO_LEADER;
    }
}

/* Later merges can make earlier ones needless, so each is looked at again, the worst first. */
static void
improve_merges (Search *search)
{
  gboolean is_done[BL_SOURCE_COLOURS] = { 0 };

  for (;;)
    {
      double most = 0;
      int worst = 0;

      for (int i = 0; i < BL_SOURCE_COLOURS; i++)
        if (!is_done[i] && measure_merge (&search->groups, i) > most)
          {
            most = measure_merge (&search->groups, i);
            worst = i;
          }
      if (most == 0)
        return;
      is_done[worst] = TRUE;
      improve_merge (search, worst);
    }
}

/* Goes on from a sharing that has failed. */
static gboolean
merge_until_shared (Search *search)
{
  do
    if (bl_colour_groups_merge (&search->groups, bl_register_sharing_find_gain, &search->sharing) < 0
        && bl_colour_groups_merge (&search->groups, NULL, NULL) < 0)
      return FALSE;
  while (!bl_register_sharing_try (&search->sharing, &search->groups));
  improve_merges (search);
  return bl_register_sharing_try (&search->sharing, &search->groups);
}

static gboolean
is_worth_it (const Search *search)
{
  const BlColourBank *bank = get_bank (search);
  double with[2] = { 0 };
  double without[2] = { 0 };

  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    {
      gboolean is_locked = bl_colour_use_is_locked (&bank->use, i);

      with[is_locked] += measure_merge (&search->groups, i);
      without[is_locked] += measure_damage (&bank->use, i, bank->map.colours[bank->map.registers[i]]);
    }
  return search->sharing.reloads->len > 0
         && (with[TRUE] != without[TRUE] ? with[TRUE] < without[TRUE]
                                         : with[FALSE] <= MOST_DAMAGE_LEFT * without[FALSE]);
}

/* Says where the colours did not fit. */
static char *
describe_crowd (const Search *search)
{
  const BlRegisterSharing *sharing = &search->sharing;
  BlLineSpan crowd = bl_register_sharing_find_crowd (sharing);
  int border = bl_colour_groups_is_leader (&search->groups, BL_BORDER_BLACK);

  if (sharing->lacks_time)
    return g_strdup_printf (
        _ ("More colours change from line %d to line %d than there is time to reload. Let "
           "them end and start on different lines, or keep some."),
        crowd.top, crowd.end - 1);
  if (sharing->most_colours <= sharing->register_count)
    return g_strdup_printf (
        _ ("A colour of lines %d to %d finds no register that is free on all the lines where "
           "its tiles or actors can be."),
        crowd.top, crowd.end - 1);
  return g_strdup_printf (
      _ ("Lines %d to %d have too many colours: up to %d can be on one line, with those of the "
         "actors and the cycles, and there are %d registers."),
      crowd.top, crowd.end - 1, sharing->most_colours - border, sharing->register_count - border);
}

/* The border has black if that costs no colour, and gives up register 0 if that saves them all. Returns
 * whether to take the result. */
static gboolean
run_search (Search *search, char **crowd)
{
  gboolean may_move_border =
      get_bank (search)->registers.first == 0 && !bl_colour_use_is_reserved (&search->use, 0);
  gboolean is_ocs = search->colour_plan->plan->hardware->chipset == BL_CHIPSET_OCS;
  Border border = may_move_border && !is_ocs ? BORDER_SHARED : BORDER_AS_PLANNED;

  if (may_move_border && is_ocs
      && (start_groups (search, BORDER_BLACK) || start_groups (search, BORDER_AS_PLANNED)
          || start_groups (search, BORDER_SHARED)))
    return search->sharing.reloads->len > 0;
  if (!start_groups (search, border))
    {
      *crowd = describe_crowd (search);
      if (!merge_until_shared (search))
        return FALSE;
    }
  return is_worth_it (search);
}

static void
take_result (Search *search, BlColourBank *bank)
{
  const BlColourGroups *groups = &search->groups;
  BlRegisterSharing *sharing = &search->sharing;
  BlColourReloads *reloads = bank->reloads = g_new0 (BlColourReloads, 1);

  bank->use = search->use;
  bank->map.wanted -= search->equals;
  bank->map.given = MIN (groups->leader_count, bank->map.wanted);
  bank->map.loses_colours = FALSE;
  for (int i = bank->registers.first; i < bank->registers.first + bank->registers.count; i++)
    if (search->rules.owners[i] != BL_REGISTER_WITHHELD)
      bank->map.colours[i] = sharing->top_colours[i];
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    {
      gboolean is_used = groups->leaders[i] != BL_NO_LEADER;
      int stand_in = is_used ? i : bl_colour_groups_find_nearest (groups, i);

      bank->map.registers[i] = sharing->registers[search->lines.first[stand_in]];
      reloads->shown[i] = search->use.colours[groups->leaders[stand_in]];
      bank->map.loses_colours |= is_used && reloads->shown[i] != search->use.colours[i];
    }
  for (guint i = 0; i < sharing->reloads->len; i++)
    reloads->sets_border |= g_array_index (sharing->reloads, BlPackColourReload, i).target == 0;
  reloads->lines = search->lines;
  reloads->registers = g_steal_pointer (&sharing->registers);
  reloads->records = g_array_ref (sharing->reloads);
  reloads->most_in_view = sharing->most_in_view;
  reloads->wrap_row = search->time.wrap_row;
  search->lines = (BlColourLines){ 0 };
}

static void
add_note (const BlColourPlan *colour_plan, int index, const char *crowd)
{
  const BlDisplayPlan *plan = colour_plan->plan;
  const BlColourBank *bank = &colour_plan->banks[index];
  g_autofree char *layers = bl_display_plan_name_layers (plan, &plan->playfields[index]);
  g_autofree char *start =
      bank->reloads == NULL
          ? g_strdup_printf (
              _ ("In the playfield of %s, colours that are on different lines could share registers."),
              layers)
          : g_strdup_printf (
              _ ("In the playfield of %s, %d colours share %d registers, which the copper reloads "
                 "down the screen."),
              layers, bank->map.given, bank->registers.count);
  gboolean tells_more = crowd != NULL && bank->map.loses_colours;

  if (bank->reloads != NULL || tells_more)
    bl_technique_notes_add (plan->notes, BL_TECHNIQUE_COLOUR_RELOADS, bank->reloads != NULL, "%s%s%s", start,
                            tells_more ? " " : "", tells_more ? crowd : "");
}

static gboolean
may_reload (const BlColourPlan *colour_plan, int index)
{
  const BlDisplayPlan *plan = colour_plan->plan;

  return plan->hardware->has_copper && colour_plan->banks[index].map.loses_colours
         && !bl_colour_plan_is_half_brite (colour_plan)
         && (plan->display != BL_DISPLAY_SPRITE_BACKDROP || index > 0);
}

static void
search_init (Search *search, const BlColourPlan *colour_plan, int index, const BlActorKinds *kinds,
             gboolean is_card)
{
  const BlDisplayPlan *plan = colour_plan->plan;
  gboolean has_leisure = is_card || plan->hardware->chipset == BL_CHIPSET_AGA;

  *search = (Search){ colour_plan, index, colour_plan->banks[index].use };
  if (holds_backdrop (search))
    {
      BlColourUse holes = { 0 };

      bl_colour_use_add_playfield (&holes, colour_plan->flats[0], TRUE);
      search->use.pixels[BL_BACKDROP] = holes.pixels[BL_BACKDROP];
    }
  bl_colour_lines_init (&search->lines, colour_plan->flats[index], &search->use,
                        index == plan->actor_playfield ? kinds->compiler.collector : NULL,
                        kinds->compiler.game->is_kit || bl_actor_kinds_need_all_rules (kinds));
  bl_reload_time_init (&search->time, &search->lines, &search->use, index, colour_plan->depth);
  search->time.sets_border = has_gradient_of_register_0 (colour_plan);
  search->rules = (BlSharingRules){ &search->lines, &search->time, get_bank (search)->registers,
                                    .most_reloads = has_leisure ? MOST_AT_LEISURE : MOST_RELOADS,
                                    .most_in_view = has_leisure ? MOST_AT_LEISURE : MOST_IN_VIEW };
  bl_register_sharing_init (&search->sharing, &search->rules);
}

static void
search_clear (Search *search)
{
  bl_register_sharing_clear (&search->sharing);
  bl_reload_time_clear (&search->time);
  bl_colour_lines_clear (&search->lines);
}

/* The playfield with the actors has the first claim on the copper's time. */
void
bl_colour_plan_choose_reloads (BlColourPlan *colour_plan, const BlActorKinds *kinds,
                               const BlSpriteLayout *backdrop, gboolean is_card)
{
  int first = colour_plan->plan->actor_playfield % colour_plan->bank_count;
  g_autofree Search *searches = g_new0 (Search, colour_plan->bank_count);

  for (int turn = 0; turn < colour_plan->bank_count; turn++)
    {
      int index = first ^ turn;
      g_autofree char *crowd = NULL;

      if (!may_reload (colour_plan, index))
        continue;
      /* A Bob with its own mask can show any register on any line. */
      if (turn == 0 && bl_bob_store_has_own_masks (colour_plan->bobs))
        {
          add_note (colour_plan, index, _ ("A sprite with its own masks prevents that."));
          continue;
        }
      search_init (&searches[turn], colour_plan, index, kinds, is_card);
      if (colour_plan->plan->display == BL_DISPLAY_SPRITE_BACKDROP)
        bl_reload_time_allow_for_backdrop (&searches[turn].time, *backdrop);
      if (turn > 0 && colour_plan->banks[first].reloads != NULL)
        bl_reload_time_allow_for (&searches[turn].time, &searches[0].time,
                                  colour_plan->banks[first].reloads->records);
      if (run_search (&searches[turn], &crowd))
        take_result (&searches[turn], &colour_plan->banks[index]);
      add_note (colour_plan, index, crowd);
    }
  for (int turn = 0; turn < colour_plan->bank_count; turn++)
    search_clear (&searches[turn]);
}
