/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/colour-plan.h"

#include "core/bake/colours/amiga-border.h"
#include "core/bake/colours/half-brite.h"
#include "core/bake/colours/spare-bitplane.h"
#include "core/model/game/object-pose.h"

G_STATIC_ASSERT (BL_MAX_PACK_CYCLES >= 2 * BL_MAX_CYCLES);
G_STATIC_ASSERT (BL_MAX_PACK_GRADIENTS == BL_MAX_GRADIENTS);

static gboolean
has_sprite_backdrop (const BlDisplayPlan *plan)
{
  return plan->display == BL_DISPLAY_SPRITE_BACKDROP;
}

/* Returns whether each of two playfields has registers of its own. */
static gboolean
is_dual (const BlDisplayPlan *plan)
{
  return plan->display == BL_DISPLAY_DUAL_PLAYFIELD || has_sprite_backdrop (plan);
}

/* Returns how many times the bank's colours are in the registers, one pair of sprite channels apart. */
static int
count_copies (const BlColourPlan *colour_plan, const BlColourBank *bank)
{
  return has_sprite_backdrop (colour_plan->plan) && bank == colour_plan->banks
             ? BL_SPRITE_BANK / (bank->registers.count + 1)
             : 1;
}

/* Returns whether the inks would take no register that the level could miss. A sprite with its own mask ORs
 * pixels, which can reach any register. */
static gboolean
has_registers_to_spare (const BlColourUse *use, const BlProject *project)
{
  int taken = 0;

  for (guint i = 0; i < project->sprites->len; i++)
    if (bl_project_get_sprite (project, i)->has_own_masks)
      return FALSE;
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    taken += use->pixels[i] > 0 || (i < BL_MAX_COLOURS && (use->palette->flags[i] & BL_ENTRY_RESERVED));
  return taken + BL_TEXT_INKS <= BL_MAX_COLOURS;
}

/* A VGA needs registers for text, and for the black round a small screen. The Amiga needs neither:
 * its copper gives text colours of its own, and its border is no part of the screen. */
static void
add_vga_extras (BlColourUse *use, const BlDisplayPlan *plan)
{
  const BlHardware *hardware = plan->hardware;
  const guint64 weight = G_MAXUINT32;

  if (plan->settings.screen_width < hardware->screen_width
      || plan->settings.screen_height < hardware->screen_height)
    use->pixels[BL_BORDER_BLACK] = weight;
  /* The pause alone makes do with the level's nearest colours, rather than spoil any. */
  if (plan->view_height < plan->settings.screen_height || plan->has_messages
      || (plan->hero != NULL && has_registers_to_spare (use, plan->project)))
    for (int i = 0; i < BL_TEXT_INKS; i++)
      use->pixels[BL_FIRST_INK + i] = weight;
}

/* Goes on to the sixth bitplane, if the colours have the form for that and the level has the room. */
static void
choose_half_brite (BlColourPlan *colour_plan, const BlActorCollector *collector)
{
  const BlDisplayPlan *plan = colour_plan->plan;

  colour_plan->suits_half_brite = plan->hardware->chipset == BL_CHIPSET_OCS
                                  && plan->display == BL_DISPLAY_SINGLE_PLAYFIELD
                                  && bl_half_brite_suits (&colour_plan->banks[0].use);
  if (colour_plan->suits_half_brite && plan->settings.depth == 0
      && bl_can_afford_half_brite (colour_plan->flats[0], collector))
    colour_plan->depth = BL_HALF_BRITE_DEPTH;
  if (bl_colour_plan_is_half_brite (colour_plan))
    bl_half_brite_prepare (&colour_plan->banks[0].use);
}

gboolean
bl_colour_plan_init (BlColourPlan *colour_plan, const BlDisplayPlan *plan, BlFlatPlayfield *const *flats,
                     const BlActorCollector *collector, gboolean runs_own_code, GError **error)
{
  const BlHardware *hardware = plan->hardware;
  BlColourBank *banks = colour_plan->banks;

  colour_plan->plan = plan;
  colour_plan->flats = flats;
  colour_plan->bobs = &collector->bobs;
  colour_plan->bank_count = is_dual (plan) ? 2 : 1;
  for (int i = 0; i < colour_plan->bank_count; i++)
    bl_colour_use_init (&banks[i].use, plan);
  for (int i = 0; i < plan->playfield_count; i++)
    bl_colour_use_add_playfield (&banks[i % colour_plan->bank_count].use, flats[i],
                                 i == 0 && !is_dual (plan));
  bl_bob_store_add_colours (&collector->bobs, &banks[plan->actor_playfield % colour_plan->bank_count].use);
  for (int i = 0; i < colour_plan->bank_count; i++)
    bl_colour_use_add_changes (&banks[i].use, plan);
  if (!hardware->has_copper)
    add_vga_extras (&banks[0].use, plan);

  if (!hardware->has_bitplanes)
    colour_plan->depth = hardware->max_depth;
  else if (has_sprite_backdrop (plan))
    colour_plan->depth = plan->sprite_backdrop.front_depth;
  else if (is_dual (plan))
    colour_plan->depth = hardware->dual_depth;
  else
    colour_plan->depth = plan->settings.depth > 0
                             ? plan->settings.depth
                             : bl_colour_depth_needed (&banks[0].use, hardware->max_depth);
  choose_half_brite (colour_plan, collector);

  for (int i = 0; i < colour_plan->bank_count; i++)
    {
      int count = 1 << colour_plan->depth;

      /* In dual playfield a pixel of 0 is a hole, through which the other playfield or register 0 shows. */
      banks[i].registers = is_dual (plan)
                               ? (BlRegisterBank){ (1 - i) * count + 1, count - 1 }
                               : (BlRegisterBank){ 0, count, bl_colour_plan_is_half_brite (colour_plan) };
      if (has_sprite_backdrop (plan))
        banks[i].registers =
            i == 0 ? (BlRegisterBank){ plan->sprite_backdrop.first_colour + 1, plan->sprite_backdrop.colours }
                   : (BlRegisterBank){ 1, plan->sprite_backdrop.front_colours };
      if (!bl_colour_map_init (&banks[i].map, &banks[i].use, banks[i].registers, error))
        return FALSE;
    }
  colour_plan->tiles_hold_backdrop = !is_dual (plan);
  /* Nobody knows what time and memory a game's own code needs. */
  if (hardware->chipset == BL_CHIPSET_OCS)
    bl_amiga_border_blacken (colour_plan, flats[0], collector, plan->settings.depth == 0 && !runs_own_code);
  return TRUE;
}

void
bl_colour_plan_clear (BlColourPlan *colour_plan)
{
  for (int i = 0; i < colour_plan->bank_count; i++)
    g_clear_pointer (&colour_plan->banks[i].reloads, bl_colour_reloads_free);
}

void
bl_colour_plan_apply (const BlColourPlan *colour_plan, int playfield, gboolean is_tile, const BlPixel *pixels,
                      gsize count, BlPixel *out)
{
  const guint8 *registers = colour_plan->banks[playfield % colour_plan->bank_count].map.registers;
  guint bits = (1 << colour_plan->depth) - 1;
  guint hole =
      is_tile && playfield == 0 && colour_plan->tiles_hold_backdrop ? registers[BL_BACKDROP] & bits : 0;

  for (gsize i = 0; i < count; i++)
    out[i] = (pixels[i] & ~BL_PIXEL_INDEX)
             | (pixels[i] & BL_PIXEL_TRANSPARENT ? hole : registers[pixels[i] & BL_PIXEL_INDEX] & bits);
}

/* Returns the register of a pixel of a tile in that row of the map, or -1 if it has none there. */
static int
find_reloaded_register (const BlColourBank *bank, const BlPixel *tile, int pixel, int row)
{
  int colour = bl_pixel_source_colour (tile[pixel]);

  return row < 0 || bank->use.pixels[colour] == 0
             ? -1
             : bl_colour_reloads_find_register (bank->reloads, colour,
                                                row * BL_TILE_SIZE + pixel / BL_TILE_SIZE);
}

void
bl_colour_plan_apply_to_tile (const BlColourPlan *colour_plan, int playfield, guint tile, BlPixel *out)
{
  const BlColourBank *bank = &colour_plan->banks[playfield % colour_plan->bank_count];
  const BlPixel *pixels = bl_baked_tiles_get_pixels (&colour_plan->flats[playfield]->baked, tile);

  bl_colour_plan_apply (colour_plan, playfield, TRUE, pixels, BL_TILE_PIXELS, out);
  if (bank->reloads == NULL || tile >= bank->reloads->lines.tile_count)
    return;
  for (int i = 0; i < BL_TILE_PIXELS; i++)
    {
      int number = find_reloaded_register (bank, pixels, i, bank->reloads->lines.tile_rows[tile]);

      if (number >= 0)
        out[i] = (out[i] & ~BL_PIXEL_INDEX) | (number & ((1 << colour_plan->depth) - 1));
    }
}

static gboolean
reloads_suit_tile (const BlColourPlan *colour_plan, int playfield, guint tile, int row)
{
  const BlFlatPlayfield *flat = colour_plan->flats[playfield];
  const BlPixel *pixels = bl_baked_tiles_get_pixels (&flat->baked, tile);
  int count = MIN (flat->playfield->height - row * BL_TILE_SIZE, BL_TILE_SIZE) * BL_TILE_SIZE;
  BlPixel baked[BL_TILE_PIXELS];

  bl_colour_plan_apply_to_tile (colour_plan, playfield, tile, baked);
  for (int i = 0; i < count; i++)
    {
      int number = find_reloaded_register (&colour_plan->banks[playfield], pixels, i, row);
      gboolean is_hole =
          (pixels[i] & BL_PIXEL_TRANSPARENT) && (playfield > 0 || !colour_plan->tiles_hold_backdrop);

      if (!is_hole
          && (number < 0 || (number & ((1 << colour_plan->depth) - 1)) != (baked[i] & BL_PIXEL_INDEX)))
        return FALSE;
    }
  return TRUE;
}

gboolean
bl_colour_plan_reloads_suit (const BlColourPlan *colour_plan, int playfield, BlRect blocks)
{
  const BlFlatPlayfield *flat = colour_plan->flats[playfield];

  if (colour_plan->banks[playfield % colour_plan->bank_count].reloads == NULL)
    return TRUE;
  for (int row = blocks.y; row < blocks.y + blocks.height; row++)
    for (int column = blocks.x; column < blocks.x + blocks.width; column++)
      if (!reloads_suit_tile (colour_plan, playfield, flat->map[(gsize) row * flat->columns + column], row))
        return FALSE;
  return TRUE;
}

static void
add_palette (const BlColourPlan *colour_plan, BlPackBuilder *builder, BlPackHeader *header)
{
  BlColour colours[BL_MAX_COLOURS] = { colour_plan->tiles_hold_backdrop
                                           ? 0
                                           : colour_plan->banks[0].use.colours[BL_BACKDROP] };
  guint16 words[2 * BL_MAX_COLOURS];
  guint8 guns[BL_MAX_COLOURS][3];

  for (const BlColourBank *bank = colour_plan->banks; bank < colour_plan->banks + colour_plan->bank_count;
       bank++)
    for (int copy = 0; copy < count_copies (colour_plan, bank); copy++)
      memcpy (&colours[bank->registers.first + copy * BL_SPRITE_PAIR_REGISTERS],
              &bank->map.colours[bank->registers.first], bank->registers.count * sizeof colours[0]);
  bl_sprite_registers_show (&colour_plan->sprite_registers, &colour_plan->banks[0].use, colours);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      guns[i][0] = bl_hardware_round_gun (colour_plan->plan->hardware, BL_RED (colours[i]));
      guns[i][1] = bl_hardware_round_gun (colour_plan->plan->hardware, BL_GREEN (colours[i]));
      guns[i][2] = bl_hardware_round_gun (colour_plan->plan->hardware, BL_BLUE (colours[i]));
    }
  header->colour_count = bl_colour_plan_is_half_brite (colour_plan)
                             ? BL_HALF_BRITE_REGISTERS
                             : colour_plan->bank_count << colour_plan->depth;
  if (has_sprite_backdrop (colour_plan->plan))
    header->colour_count = colour_plan->plan->sprite_backdrop.first_colour + BL_SPRITE_BANK;
  header->colour_count = MAX (header->colour_count, bl_sprite_registers_end (&colour_plan->sprite_registers));
  for (int i = 0; i < header->colour_count; i++)
    {
      words[i] = bl_colour_high_half (colours[i]);
      words[header->colour_count + i] = bl_colour_low_half (colours[i]);
    }
  header->palette =
      colour_plan->plan->machine == BL_MACHINE_AMIGA
          ? bl_pack_builder_add_words (builder, words, header->colour_count << bl_pack_is_aga (header))
          : bl_pack_builder_add_bytes (builder, guns[0], sizeof guns);
  header->black_register = colour_plan->banks[0].map.registers[BL_BORDER_BLACK];
}

static BlPackCycle
add_cycle (const BlDisplayPlan *plan, const guint8 *of_entries, int copy, BlCycle cycle,
           BlPackBuilder *builder)
{
  int count = cycle.last - cycle.first + 1;
  guint16 registers[BL_MAX_COLOURS];
  guint16 durations[BL_MAX_COLOURS];

  for (int i = 0; i < count; i++)
    {
      registers[i] =
          of_entries[cycle.reversed ? cycle.last - i : cycle.first + i] + copy * BL_SPRITE_PAIR_REGISTERS;
      durations[i] = MIN (bl_frames_from_milliseconds (cycle.milliseconds, BL_STEPS_A_SECOND),
                          (guint) (G_MAXUINT16 / count));
    }

  BlPackCycle packed = { .registers = bl_pack_builder_add_words (builder, registers, count), .count = count };

  packed.steps = bl_pack_builder_add_steps (builder, durations, NULL, count);
  return packed;
}

static void
add_cycles (const BlColourPlan *colour_plan, BlPackBuilder *builder, BlPackHeader *header)
{
  const BlPalette *palette = &colour_plan->plan->project->palette;
  BlPackCycle cycles[BL_MAX_PACK_CYCLES];

  for (const BlColourBank *bank = colour_plan->banks; bank < colour_plan->banks + colour_plan->bank_count;
       bank++)
    for (int i = 0; i < palette->cycle_count; i++)
      if (bl_display_plan_runs_cycle (colour_plan->plan, i) && bank->use.changes[palette->cycles[i].first]
          && bank->map.registers[palette->cycles[i].first] < header->colour_count)
        for (int copy = 0; copy < count_copies (colour_plan, bank); copy++)
          cycles[header->cycle_count++] =
              add_cycle (colour_plan->plan, bank->map.registers, copy, palette->cycles[i], builder);

  guint8 of_sprites[BL_MAX_COLOURS] = { 0 };

  bl_sprite_registers_list (&colour_plan->sprite_registers, of_sprites);
  for (int i = 0; i < palette->cycle_count; i++)
    if (bl_display_plan_runs_cycle (colour_plan->plan, i) && of_sprites[palette->cycles[i].first] != 0)
      cycles[header->cycle_count++] =
          add_cycle (colour_plan->plan, of_sprites, 0, palette->cycles[i], builder);
  header->cycles = bl_pack_builder_add_records (builder, cycles, header->cycle_count, sizeof cycles[0], 0);
}

static BlPackGradient
add_gradient (const BlDisplayPlan *plan, const BlGradient *gradient, int target, BlPackBuilder *builder)
{
  g_autoptr (GArray) bands = g_array_new (FALSE, FALSE, sizeof (BlPackBand));
  int height = plan->view_height + (gradient->follows_level ? plan->camera_max_y : 0);
  BlPackBand band = { 0 };

  for (int y = 0; y < height; y++)
    {
      BlColour colour = bl_hardware_round_colour (plan->hardware, bl_gradient_colour_at (gradient, y));

      if (y > 0 && colour == bl_colour_from_halves (band.colour, band.low))
        continue;
      band = (BlPackBand){ y, bl_colour_high_half (colour), bl_colour_low_half (colour) };
      g_array_append_val (bands, band);
    }
  band.y = G_MAXINT32;
  g_array_append_val (bands, band);
  return (BlPackGradient){
    .bands = bl_pack_builder_add_records (builder, bands->data, bands->len, sizeof band,
                                          offsetof (BlPackBand, colour)),
    .band_count = bands->len - 1,
    .target = target,
    .follows_camera = gradient->follows_level,
  };
}

int
bl_colour_plan_find_register (const BlColourPlan *colour_plan, int colour)
{
  if (!colour_plan->tiles_hold_backdrop && colour == BL_BACKDROP)
    return 0;
  for (int i = 0; i < colour_plan->bank_count; i++)
    if (colour_plan->banks[i].use.pixels[colour] > 0)
      return colour_plan->banks[i].map.registers[colour];
  return -1;
}

static void
add_gradients (const BlColourPlan *colour_plan, BlPackBuilder *builder, BlPackHeader *header)
{
  const BlLevel *level = colour_plan->plan->level;
  BlPackGradient gradients[BL_MAX_PACK_GRADIENTS] = { 0 };

  for (int i = 0; colour_plan->plan->hardware->has_copper && i < level->gradient_count; i++)
    {
      int target =
          bl_colour_plan_find_register (colour_plan, bl_gradient_source_colour (&level->gradients[i]));

      /* If two gradients change one colour, the later one wins. */
      if (header->gradient_count > 0 && gradients[0].target == target)
        header->gradient_count = 0;
      if (target >= 0)
        gradients[header->gradient_count++] =
            add_gradient (colour_plan->plan, &level->gradients[i], target, builder);
    }
  /* The engine keeps the border black above and below a gradient of register 0, so the backdrop becomes a
   * gradient of one stop. */
  if (header->has_coloured_border && !bl_pack_is_aga (header) && is_dual (colour_plan->plan)
      && header->gradient_count < BL_MAX_PACK_GRADIENTS
      && (header->gradient_count == 0 || gradients[0].target != 0))
    gradients[header->gradient_count++] = add_gradient (
        colour_plan->plan, &(BlGradient){ .stop_count = 1, .stops[0].colour = level->backdrop }, 0, builder);
  header->gradients =
      bl_pack_builder_add_records (builder, gradients, header->gradient_count, sizeof gradients[0], 0);
}

void
bl_colour_plan_add_to_pack (const BlColourPlan *colour_plan, BlPackBuilder *builder, BlPackHeader *header)
{
  header->depth = colour_plan->depth * (colour_plan->bank_count - has_sprite_backdrop (colour_plan->plan));
  header->has_coloured_border =
      colour_plan->plan->machine == BL_MACHINE_AMIGA && !bl_amiga_border_is_black (colour_plan);
  add_palette (colour_plan, builder, header);
  add_cycles (colour_plan, builder, header);
  add_gradients (colour_plan, builder, header);
}
