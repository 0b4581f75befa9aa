/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/random-scene.h"

#include "tests/support/colour-zones.h"
#include "tests/support/random-project.h"

#define TILES 12
#define ANIMATED_TILE 8 /* and those after it */
#define SPRITES 7
#define SPRITE_SHEET_SIDE 128

typedef struct
{
  BlProject *project;
  BlLevel *level;
  GRand *random;
  BlRandomScene shape;
} Maker;

static int
pick (const Maker *maker, int least, int most)
{
  return g_rand_int_range (maker->random, least, most + 1);
}

/* The colours go from `first` to `last`, and `holes` of every four pixels are transparent. */
static BlImage *
make_noise (const Maker *maker, int width, int height, int first, int last, int holes)
{
  BlImage *image = bl_image_new (width, height);

  for (int i = 0; i < width * height; i++)
    if (pick (maker, 0, 3) >= holes)
      image->pixels[i] = pick (maker, first, last);
  /* The backdrop and entry 1 can have gradients, which their halves would follow. */
  for (int i = 0; maker->shape.has_half_brite && i < width * height; i++)
    if (image->pixels[i] == 32 || image->pixels[i] == 33)
      image->pixels[i] += 8;
  return image;
}

/* Returns the registers of each of two playfields. */
static int
count_dual_colours (const Maker *maker)
{
  return maker->shape.is_aga ? 16 : 8;
}

/* These are the registers that a sprite backdrop has, so that the bake keeps all indices. */
static int
first_sprite_backdrop_colour (const Maker *maker)
{
  return MIN (1 << maker->shape.depth, 240) + 1;
}

static int
last_colour (const Maker *maker, int first)
{
  if (maker->shape.sprite_backdrop_period > 0)
    return first == 1
               ? first_sprite_backdrop_colour (maker) - 2
               : first - 1
                     + (maker->shape.sprite_backdrop_colours > 0 ? maker->shape.sprite_backdrop_colours : 15);
  return maker->shape.playfields > 1 ? first + count_dual_colours (maker) - 2 : (1 << maker->shape.depth) - 1;
}

static guint
add_tileset (const Maker *maker, int first_colour, int holes)
{
  g_autoptr (BlImage) sheet =
      make_noise (maker, TILES * 16, 16, first_colour, last_colour (maker, first_colour), holes);
  BlTileset *tileset = bl_tileset_new ("tiles", sheet, 16, 16);

  bl_tileset_cut (tileset, NULL);
  for (int id = ANIMATED_TILE; id < TILES; id++)
    {
      GArray *frames = bl_tileset_edit_tile (tileset, id)->frames =
          g_array_new (FALSE, FALSE, sizeof (BlTileFrame));

      for (int i = 0; i < (id % 2 == 0 ? 2 : 3); i++)
        g_array_append_vals (
            frames, &(BlTileFrame){ pick (maker, 0, TILES - 1), id < ANIMATED_TILE + 2 ? 100 : 200 }, 1);
    }
  bl_project_append_tileset (maker->project, tileset);
  return maker->project->tilesets->len;
}

static BlGrid *
add_layer (const Maker *maker, const char *name)
{
  BlLayer *layer = bl_level_insert_layer (
      maker->level, -1, bl_layer_new_tiles (name, maker->level->width, maker->level->height));

  layer->playfield = maker->level->playfields->len - 1;
  return layer->grid;
}

static void
scatter (const Maker *maker, BlGrid *grid, guint tileset, int one_in, guint16 flags)
{
  for (int i = 0; i < grid->width * grid->height; i++)
    if (pick (maker, 1, one_in) == 1)
      {
        BlCell cell = { .tileset = tileset, .flags = flags };

        cell.tile = pick (maker, 0, 7) == 0 ? pick (maker, ANIMATED_TILE, TILES - 1)
                                            : pick (maker, 0, ANIMATED_TILE - 1);
        cell.flips = pick (maker, 0, 1) * pick (maker, 0, 7);
        cell.offset_x = pick (maker, 0, 3) == 0 ? pick (maker, -15, 15) : 0;
        cell.offset_y = cell.offset_x != 0 ? pick (maker, -15, 15) : 0;
        bl_grid_set (grid, i % grid->width, i / grid->width, cell);
      }
}

/* Some bands touch, some are a line high, and some run backwards or faster than any ring. */
static void
add_bands (const Maker *maker, BlPlayfield *playfield)
{
  static const int periods[] = { 48, 128, 200, 272 };
  int room = (playfield->repeat_height > 0 ? playfield->repeat_height : MIN (maker->level->height * 16, 256))
             / maker->shape.bands;

  playfield->repeat_width = periods[pick (maker, 0, G_N_ELEMENTS (periods) - 1)];
  for (int i = 0; i < maker->shape.bands; i++)
    {
      BlScrollBand *band = &playfield->bands.bands[playfield->bands.count++];
      int gap = i % 3 == 2 ? pick (maker, 0, room - 1) : 0;

      *band = (BlScrollBand){ i * room + gap, i % 5 == 4 ? 1 : room - gap };
      band->factor = pick (maker, i % 4 == 3 ? -300 : 0, i % 4 == 2 ? 1200 : 150) / 100.0;
      band->last_factor = i % 2 == 1 ? pick (maker, 0, 250) / 100.0 : band->factor;
    }
}

/* Some rows of cells are blank, and some pictures repeat downwards too. */
static void
add_sprite_backdrop (const Maker *maker)
{
  guint holed = add_tileset (maker, first_sprite_backdrop_colour (maker), 1);
  BlPlayfield playfield = { 0.5, pick (maker, 1, 4) / 4.0, maker->shape.sprite_backdrop_period };

  playfield.repeat_height = pick (maker, 0, 1) * 88;
  g_array_append_val (maker->level->playfields, playfield);

  BlGrid *base = add_layer (maker, "Base");

  for (int y = 0; y < base->height; y++)
    for (int x = pick (maker, 0, 3) == 0 && y != 1 ? base->width : 0; x < base->width; x++)
      {
        BlCell cell = { .tileset = holed, .tile = pick (maker, 0, ANIMATED_TILE - 1) };

        cell.flips = pick (maker, 0, 7);
        bl_grid_set (base, x, y, cell);
      }
}

static void
add_playfield (const Maker *maker, int index, gboolean is_ground)
{
  static const BlPlayfield others[] = {
    { 0.5, 0.5, 200, 0 }, { 0.3, 1, 0, 88 }, { 0, 0 }, { 1.25, 0.75, 272, 0 }
  };
  int first_colour = maker->shape.playfields > 1 && index == 0 ? count_dual_colours (maker) + 1 : 1;
  guint solid = add_tileset (maker, first_colour, 0);
  guint holed = add_tileset (maker, first_colour, 2);
  gboolean is_in_front = maker->shape.has_foreground && index == maker->shape.playfields - 1;

  g_array_append_vals (maker->level->playfields,
                       is_ground ? &(BlPlayfield){ 1, 1 } : &others[is_in_front ? 3 : index], 1);
  if (maker->shape.bands > 0
      && (!is_ground
          || (maker->shape.playfields < 2 && maker->shape.actors == 0
              && maker->shape.hero == BL_SCENE_NO_HERO)))
    add_bands (maker, &g_array_index (maker->level->playfields, BlPlayfield, index));

  BlGrid *base = add_layer (maker, "Base");

  for (int i = 0; i < base->width * base->height; i++)
    if (pick (maker, 0, 7) < (index == 0 ? 7 : 2))
      bl_grid_set (base, i % base->width, i / base->width,
                   (BlCell){ .tileset = solid, .tile = pick (maker, 0, ANIMATED_TILE - 1) });
  scatter (maker, add_layer (maker, "Scenery"), holed, 60, 0);
  for (guint i = maker->level->layers->len - 2; !is_ground && i < maker->level->layers->len; i++)
    {
      bl_level_edit_layer (maker->level, i)->offset_x = maker->shape.far_offset;
      bl_level_edit_layer (maker->level, i)->offset_y = -maker->shape.far_offset;
    }
  if (!is_ground)
    return;
  scatter (maker, add_layer (maker, "Close"), holed, 30, BL_FLAG_CLOSE);
  scatter (maker, add_layer (maker, "Closed"), solid, 80, BL_FLAG_CLOSE);
  if (maker->shape.hero == BL_SCENE_NO_HERO)
    return;
  scatter (maker, add_layer (maker, "Pickups"), holed, 40, BL_FLAG_PICKUP);

  BlGrid *flags = add_layer (maker, "Flags");

  for (int i = 0; i < flags->width * flags->height; i++)
    if (i >= flags->width * (flags->height - 1) || pick (maker, 0, 15) == 0)
      bl_grid_set (flags, i % flags->width, i / flags->width,
                   (BlCell){ .flags = i >= flags->width * (flags->height - 1)
                                          ? BL_FLAG_SOLID
                                          : BL_FLAG_SOLID << pick (maker, 0, 4) });
}

static BlSprite *
add_sprite (const Maker *maker, BlPoint size, int first_colour, int last)
{
  static const char *const names[] = { "idle", "walk-right", "walk-up", "jump" };
  BlSprite *sprite = bl_sprite_new ("sprite");
  g_autoptr (BlImage) sheet = make_noise (maker, SPRITE_SHEET_SIDE, SPRITE_SHEET_SIDE, first_colour, last, 1);

  for (gsize j = 0; j < (size.x < 64 ? G_N_ELEMENTS (names) : 1); j++)
    for (GArray *frames = bl_sprite_add_animation (sprite, names[j])->frames; frames->len < 2;)
      {
        BlFrame frame = { bl_project_next_tileset_id (maker->project),
                          { 0, 0, size.x, size.y - (int) frames->len },
                          .has_mask = frames->len == 0 };

        frame.box.x = pick (maker, 0, 63);
        frame.box.y = pick (maker, 0, 63);
        frame.milliseconds = pick (maker, 10, 300);
        frame.mirrored = pick (maker, 0, 1);
        g_array_append_val (frames, frame);
      }
  bl_project_append_tileset (maker->project, bl_tileset_new ("sprites", sheet, 16, 16));
  bl_project_append_sprite (maker->project, sprite);
  return sprite;
}

static void
add_sprites (const Maker *maker, int first_colour)
{
  static const BlPoint sizes[SPRITES] = { { 16, 24 }, { 16, 16 }, { 7, 5 },  { 33, 17 },
                                          { 64, 64 }, { 21, 30 }, { 18, 12 } };

  for (int i = 0; i < SPRITES; i++)
    {
      gboolean is_shallow = i == SPRITES - 1 && !maker->shape.has_sprites;
      BlSprite *sprite = add_sprite (maker, sizes[i], first_colour,
                                     is_shallow ? first_colour : last_colour (maker, first_colour));

      sprite->has_own_masks = i == SPRITES - 2 && !maker->shape.has_sprites;
      sprite->depth = is_shallow;
    }
}

/* The hero has the cycle's four colours and five more. The two kinds in the column have three others. */
static void
add_hardware_sprites (const Maker *maker)
{
  BlPalette *palette = &maker->project->palette;
  gboolean shares = palette->count == 32 || palette->count == BL_MAX_COLOURS;
  int first = shares ? 6 : MAX (palette->count, 6);
  BlPoint hero_size = { pick (maker, 0, 1) ? 16 : 27, 24 };

  for (; palette->count < first + 8; palette->count++)
    palette->colours[palette->count] = (g_rand_int (maker->random) & 0xffff7f) | 0x60;
  add_sprite (maker, hero_size, first - 4, first + 4);

  BlImage *sheet = ((BlTileset *) maker->project->tilesets->pdata[maker->project->tilesets->len - 1])->sheet;

  for (int i = 0; i < sheet->width * sheet->height; i++)
    if (sheet->pixels[i] < first)
      sheet->pixels[i] -= first - 6;
  add_sprite (maker, (BlPoint){ 13, 12 }, first + 5, first + 7);
  add_sprite (maker, (BlPoint){ 20, 9 }, first + 5, first + 7);
}

BlObject *
bl_test_add_object (BlLevel *level, const char *type, guint sprite, BlRect box)
{
  BlLayer *layer = bl_level_edit_layer (level, level->layers->len - 1);
  BlObject *object = bl_object_new (layer->objects->len + 1, BL_SHAPE_RECTANGLE);

  bl_set_string (&object->type, type);
  object->sprite = sprite;
  object->x = box.x;
  object->y = box.y;
  object->width = box.width;
  object->height = box.height;
  g_ptr_array_add (layer->objects, object);
  return object;
}

void
bl_test_tune (BlObject *object, const char *property, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  if (g_str_equal (property, "platformer"))
    bl_properties_set (&object->properties, property, BL_PROPERTY_BOOL, value ? "true" : "false");
  else
    bl_properties_set (&object->properties, property,
                       g_str_equal (property, "path") ? BL_PROPERTY_OBJECT : BL_PROPERTY_INT, text);
}

static void
add_actor (const Maker *maker, int number)
{
  static const char *const types[] = { "scenery", "patrol", "pickup", "patrol",
                                       "",        "pickup", "patrol", "hazard" };
  BlRect box = { 0, 0, 16, 16 };

  box.x = pick (maker, -20, maker->level->width * 16);
  box.y = pick (maker, -10, maker->level->height * 2) * 8;

  /* The largest sprite is rare, to leave a machine time for the rest. */
  BlObject *actor =
      bl_test_add_object (maker->level, types[number % G_N_ELEMENTS (types)],
                          number % SPRITES == 4 && number > SPRITES ? 2 : number % SPRITES + 1, box);

  bl_test_tune (actor, "speed", pick (maker, 10, 200));
  if (number % 3 != 0)
    return;

  BlObject *path = bl_test_add_object (maker->level, "", 0, box);

  path->shape = number % 2 == 0 ? BL_SHAPE_POLYGON : BL_SHAPE_POLYLINE;
  for (int i = 0; i < 3; i++)
    {
      BlPoint point = { pick (maker, -90, 90), 0 };

      point.y = pick (maker, -90, 90);
      g_array_append_val (path->points, point);
    }
  bl_test_tune (actor, "path", (int) path->id);
}

/* Each is one line above the next, which is as near as two can be on one channel, and patrols across. */
static void
add_column (const Maker *maker)
{
  for (int y = 0, i = 0; y < maker->level->height * 16; y += i++ % 3 == 0 ? 10 : 13)
    {
      BlRect box = { maker->level->width * 8 + pick (maker, -90, 10), y, 16, i % 3 == 0 ? 9 : 12 };
      BlObject *actor = bl_test_add_object (maker->level, "patrol", SPRITES + (i % 3 == 0 ? 3 : 2), box);
      BlObject *path = bl_test_add_object (maker->level, "", 0, (BlRect){ box.x + 8, y + box.height });

      path->shape = BL_SHAPE_POLYLINE;
      g_array_append_vals (path->points, (BlPoint[]){ { 0, 0 }, { 90, 0 } }, 2);
      bl_test_tune (actor, "path", (int) path->id);
      bl_test_tune (actor, "speed", pick (maker, 30, 200));
    }
}

static void
add_objects (const Maker *maker)
{
  int speed = maker->shape.hero_speed > 0 ? maker->shape.hero_speed : 150;

  bl_level_insert_layer (maker->level, -1, bl_layer_new_objects ("Actors"))->playfield =
      maker->level->playfields->len - 1;
  for (int i = 0; i <= maker->shape.actors; i++)
    {
      if (i == maker->shape.actors / 2 && maker->shape.hero != BL_SCENE_NO_HERO)
        {
          BlObject *hero =
              bl_test_add_object (maker->level, "hero", maker->shape.has_sprites ? SPRITES + 1 : 1,
                                  (BlRect){ maker->level->width * 8, maker->level->height * 8, 16, 24 });

          bl_test_tune (hero, "platformer", maker->shape.hero == BL_SCENE_PLATFORMER);
          bl_test_tune (hero, "speed", speed);
          bl_test_tune (hero, "jump-height", 70);
          bl_test_tune (hero, "fall-speed", speed);
        }
      if (i < maker->shape.actors)
        add_actor (maker, i);
    }
  if (maker->shape.has_sprites)
    add_column (maker);
}

static void
add_halves (BlPalette *palette)
{
  BlCycle cycle = palette->cycles[0];

  bl_test_give_halves (palette, 32);
  palette->cycles[palette->cycle_count++] =
      (BlCycle){ 32 + cycle.first, 32 + cycle.last, cycle.milliseconds, cycle.reversed };
}

static void
add_colours (const Maker *maker)
{
  BlPalette *palette = &maker->project->palette;

  palette->count = maker->shape.playfields > 1 ? 2 * count_dual_colours (maker) : 1 << maker->shape.depth;
  if (maker->shape.sprite_backdrop_period > 0)
    {
      int first = first_sprite_backdrop_colour (maker);

      palette->count = first + 15;
      palette->cycles[palette->cycle_count++] = (BlCycle){ first + 1, first + 2, 90 };
    }
  /* No colour has the backdrop's blue, or the status bar's, so those keep registers of their own. */
  for (int i = 1; i < palette->count; i++)
    palette->colours[i] = (g_rand_int (maker->random) & 0xffff7f) | 0x60;
  palette->cycles[palette->cycle_count++] =
      (BlCycle){ 2, MIN (5, palette->count - 1), 130, pick (maker, 0, 1) };
  if (maker->shape.has_half_brite)
    add_halves (palette);
  maker->level->backdrop = 0x2244cc;
  for (int i = 0; i < maker->shape.gradients; i++)
    {
      BlGradient *gradient = &maker->level->gradients[maker->level->gradient_count++];

      *gradient = (BlGradient){ i == 0 ? BL_GRADIENT_BACKDROP : 1, i == 0, 6 };
      for (int stop = 0; stop < gradient->stop_count; stop++)
        gradient->stops[stop] = (BlGradientStop){ stop * (i == 0 ? maker->level->height * 3 : 55),
                                                  (g_rand_int (maker->random) & 0xffffff) | 0xc0 };
    }
}

BlProject *
bl_random_scene (guint32 seed, BlRandomScene shape)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Maker maker = { bl_project_new (), bl_level_new ("Scene", shape.width, shape.height, 16, 16), random,
                  shape };
  int ground = MAX (shape.playfields, 1) - 1 - shape.has_foreground;

  maker.project->has_status_bar = shape.has_status_bar;
  maker.project->lives = BL_MAX_LIVES;
  if (shape.is_aga)
    maker.project->settings[BL_MACHINE_AMIGA].chipset = BL_CHIPSET_AGA;
  g_ptr_array_add (maker.project->levels, maker.level);
  g_array_set_size (maker.level->playfields, 0);
  add_colours (&maker);
  for (int i = 0; i < MAX (shape.playfields, 1); i++)
    {
      if (i == 0 && shape.sprite_backdrop_period > 0)
        add_sprite_backdrop (&maker);
      else
        add_playfield (&maker, i, i == ground);
      if (i != ground)
        continue;
      add_sprites (&maker, shape.playfields > 1 && i == 0 ? count_dual_colours (&maker) + 1 : 1);
      if (shape.has_sprites)
        add_hardware_sprites (&maker);
      add_objects (&maker);
    }
  if (shape.colour_zones != BL_ZONES_NONE)
    bl_scene_add_colour_zones (maker.project, shape, random);
  return maker.project;
}

BlProject *
bl_scene_of_meeting_wraps (void)
{
  BlProject *project = bl_random_scene (1, (BlRandomScene){ 28, 28, 4, 2, .actors = 6, .gradients = 2 });
  BlLevel *level = project->levels->pdata[0];

  g_array_index (level->playfields, BlPlayfield, 0).parallax_y = 1;
  for (int i = 0; i < level->gradient_count; i++)
    {
      BlGradient *gradient = &level->gradients[i];

      gradient->follows_level = FALSE;
      gradient->stop_count = 3;
      for (int stop = 0; stop < gradient->stop_count; stop++)
        gradient->stops[stop] =
            (BlGradientStop){ 197 + 15 * stop, (stop + i) % 2 == 0 ? 0x0000cc : 0xffffcc };
    }
  return project;
}

BlProject *
bl_scene_of_meeting_floors (void)
{
  BlProject *project = bl_scene_of_meeting_wraps ();
  BlLevel *level = project->levels->pdata[0];
  BlPlayfield *back = &g_array_index (level->playfields, BlPlayfield, 0);

  back->repeat_width = 704;
  back->repeat_height = 288;
  back->bands = (BlScrollBands){ 3, { { 0, 70, 0.25, -2 }, { 90, 101, 5.5, 5.5 }, { 200, 88, -0.1, 9 } } };
  return project;
}

BlProject *
bl_scene_of_aga_wraps (int playfields)
{
  BlProject *project = bl_random_scene (
      1, (BlRandomScene){ 28, 28, 8, playfields, .actors = 6, .gradients = 2, .is_aga = TRUE });
  BlLevel *level = project->levels->pdata[0];

  g_array_index (level->playfields, BlPlayfield, 0).parallax_y = 1;
  if (playfields == 1)
    level->gradients[1].entry = 200;
  for (BlGradient *gradient = level->gradients; gradient < level->gradients + 2; gradient++)
    {
      gradient->follows_level = FALSE;
      gradient->stop_count = 16;
      for (int stop = 0; stop < gradient->stop_count; stop++)
        gradient->stops[stop] = (BlGradientStop){ 17 * stop, stop % 2 == 0 ? 0x0380c5 : 0xfc07e1 };
    }
  return project;
}

BlProject *
bl_scene_of_busy_sprite_backdrop (int period, int colours, int depth)
{
  static const int lines[] = { 69, 84, 99, 197, 212, 227 };
  BlProject *project =
      bl_random_scene (1, (BlRandomScene){ 50, 32, depth, 2, .gradients = 2, .sprite_backdrop_period = period,
                                           .sprite_backdrop_colours = colours });
  BlLevel *level = project->levels->pdata[0];
  BlGrid *grid = bl_level_edit_layer (level, 0)->grid;

  g_array_index (level->playfields, BlPlayfield, 0) = (BlPlayfield){ 1, 0.5, period, 40 };
  for (int i = 0; i < 3 * grid->width; i++)
    bl_grid_set (grid, i % grid->width, i / grid->width,
                 bl_grid_get (grid, (i + i / grid->width) % grid->width, 1));
  for (int i = 0; i < level->gradient_count; i++)
    {
      level->gradients[i].follows_level = FALSE;
      for (int stop = 0; stop < level->gradients[i].stop_count; stop++)
        level->gradients[i].stops[stop] =
            (BlGradientStop){ lines[stop], (stop + i) % 2 == 0 ? 0x0000cc : 0xffffcc };
    }
  return project;
}

BlProject *
bl_scene_of_crowd (int depth, int bobs)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 70, 60, 1 << depth });
  BlLevel *level = project->levels->pdata[0];
  BlSprite *sprite = bl_sprite_new ("Bob");

  g_array_append_vals (bl_sprite_add_animation (sprite, "idle")->frames,
                       &(BlFrame){ 1, { 0, 0, 16, 16 }, .milliseconds = 100 }, 1);
  bl_project_append_sprite (project, sprite);
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Bobs"));
  for (int i = 0; i < bobs; i++)
    {
      BlRect box = { 5 + i * 37 % 240, 5 + i * 150 / bobs, 16, 16 };
      BlObject *actor = bl_test_add_object (level, "patrol", 1, box);
      BlObject *path = bl_test_add_object (level, "", 0, (BlRect){ box.x + 8, box.y + 16 });

      path->shape = BL_SHAPE_POLYLINE;
      g_array_append_vals (path->points, (BlPoint[]){ { 0, 0 }, { 400, 400 } }, 2);
      bl_test_tune (actor, "path", (int) path->id);
      bl_test_tune (actor, "speed", 283 + i % 7);
    }
  return project;
}
