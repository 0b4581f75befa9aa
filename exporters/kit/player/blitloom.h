/* SPDX-License-Identifier: MIT-0 */
/* All that a game needs of Blitloom's engine, on every target. Later releases only add to this file.
 * The other headers are the engine's own, and change.
 *
 * Positions are pixels of the level, and an int has 32 bits. A function that is given an actor that is gone,
 * or a cell outside the level, does nothing and returns 0. */
#pragma once

#include <stdbool.h>

/* The build defines KIT_AMIGA, KIT_DOS, KIT_HOST or KIT_WEB. On each, a frame is one step of the game. */
#define KIT_FRAMES_PER_SECOND 50

/* 0 is none. It lasts until the actor is removed or the level is left. */
typedef int KitActor;

#define KIT_HERO 1

/* ---- Hooks: the game defines these three, and calls the other functions only from them. ---- */

/* Called before a level fades in. `level` is one of the GAME_LEVEL_ constants. Continuing a saved
 * game counts as a new one, which may start in any level. */
void game_start (int level, bool is_new_game);

/* Called in each frame, after the engine has moved its actors and before it draws. */
void game_frame (void);

/* Called in each frame in which `actor`, the hero or one that is watched, overlaps another. Return true to
 * let a pickup, a hazard or an exit do to the hero what it does in the editor. */
bool game_touch (KitActor actor, KitActor other);

/* ---- Keys ---- */

enum
{
  KIT_LEFT = 1 << 0,
  KIT_RIGHT = 1 << 1,
  KIT_UP = 1 << 2,
  KIT_DOWN = 1 << 3,
  KIT_FIRE = 1 << 4,
  KIT_FIRE2 = 1 << 5,
};

/* Those that are down, and those that have gone down in this frame. */
int kit_keys (void);
int kit_presses (void);

/* ---- Actors: a position is that of the foot, the pixel below the middle of the lower edge. ---- */

/* An animation is a GAME_SPRITE_ or GAME_ANIMATION_ number, perhaps with KIT_MIRRORED, or KIT_INVISIBLE. */
#define KIT_INVISIBLE 0
#define KIT_MIRRORED 0x10000

/* The actor does nothing by itself, whatever its type: a GAME_TYPE_ number, or one of your own below 1000.
 * Returns 0 if there is no room, or if the level lacks the animation. */
KitActor kit_spawn (int type, int animation, int x, int y);

/* The hero cannot be removed. */
void kit_remove (KitActor actor);

/* These three take over an actor that was placed in the editor: it leaves its path, and never sleeps. They
 * return false if there is no room for that. Only kit_move() works on the hero, which it brings to rest. */
bool kit_move (KitActor actor, int x, int y);
bool kit_animate (KitActor actor, int animation); /* does not restart one that is already playing */
bool kit_watch (KitActor actor, bool is_watched); /* whether game_touch() is called for it */

bool kit_exists (KitActor actor);
int kit_type (KitActor actor);
int kit_x (KitActor actor);
int kit_y (KitActor actor);

/* Fills in up to `most` actors, other than the hero, and returns how many. One that was placed in the editor
 * sleeps while it is far from the screen, and then does not exist for any function here. */
int kit_list (KitActor *actors, int most);

/* Adds an actor that looks, moves and follows rules as its GAME_TYPE_ does. It faces, and flies, the way of
 * `across` and `down`, which can have any length; for 0 and 0, its type's way or else to the right. Returns 0
 * if there is no room, or if the level lacks the type: it has those that its property `kit-types` lists, and
 * those that its rules spawn. The actor is removed once it is far from the screen. */
KitActor kit_spawn_type (int type, int x, int y, int across, int down);

/* Takes health from the hero, or an actor that has any, as a rule's `hurt` does. */
void kit_damage (KitActor actor, int amount);

/* KIT_LEFT, KIT_RIGHT, KIT_UP or KIT_DOWN for the hero and for actors that the engine turns, or else 0. */
int kit_facing (KitActor actor);

typedef struct
{
  int x; /* of the top left corner */
  int y;
  int width;
  int height;
} KitBox;

/* The box that collides, and that of the picture. They return false, and an empty box, if there is none. */
bool kit_box (KitActor actor, KitBox *box);
bool kit_picture_box (KitActor actor, KitBox *box);

/* Gives the box from 1 to 1024 pixels a side, whatever the animation. Takes over, as kit_move() does. */
bool kit_set_box (KitActor actor, int width, int height);

/* ---- Data of the game's own on each actor ---- */

/* For another size, put `GAME_CFLAGS += -DKIT_DATA_BYTES=16` in the Makefile. */
#ifndef KIT_DATA_BYTES
#define KIT_DATA_BYTES 32
#endif

/* Returns the actor's block, which is all 0 at first and stays at that address. It is lost when the actor is
 * removed or sleeps, so one that wakes has zeros again. */
void *kit_data (KitActor actor);

/* The same block as a `Type *`. It does not compile if the type is too large. */
#define KIT_DATA(actor, Type)                                                                                \
  ((void) sizeof (char[sizeof (Type) <= KIT_DATA_BYTES ? 1 : -1]), (Type *) kit_data (actor))

/* ---- Velocity and bodies: a velocity is in 65536ths of a pixel a frame, up to 127 pixels. ---- */

#define KIT_ONE 65536

int kit_velocity_x (KitActor actor);
int kit_velocity_y (KitActor actor);

/* The hero, and an actor that moves by itself, take this as a rule's `push`: it overrules the keys or the
 * actor's own way for a fifth of a second, but gravity acts at once, and a flier keeps it. Any other actor is
 * taken over, and moves only by the three functions below. kit_move() brings an actor to rest. */
bool kit_set_velocity (KitActor actor, int x, int y);
bool kit_set_velocity_x (KitActor actor, int x);
bool kit_set_velocity_y (KitActor actor, int y);

/* These take over an actor other than the hero, and move it by its velocity for one frame. The first goes
 * through everything. The others stop at cells and at the level's edges at any speed, and at solid actors at
 * up to 64 pixels a frame. They return the sides that were hit, as KIT_LEFT, KIT_RIGHT, KIT_UP and KIT_DOWN,
 * and set a velocity towards those to 0. */
void kit_move_freely (KitActor actor);

/* As seen from above: only solid cells and solid actors count. */
int kit_move_and_slide (KitActor actor);

/* As seen from the side: it walks on slopes, lands on one-way platforms, and can leave the level by the top
 * and the bottom. In the air it gains `gravity` in each frame, up to `fastest_fall`. KIT_DOWN is set for as
 * long as it stands, and a lift carries it. The first call raises an actor out of any ground that it is in.
 */
int kit_move_and_fall (KitActor actor, int gravity, int fastest_fall);

/* Those two also return this when a solid actor presses the body against a wall or another. It is not hurt.
 */
#define KIT_CRUSHED (1 << 8)

/* Returns a solid actor that lies against one of those sides, such as what a move has just hit, or 0. */
KitActor kit_solid_beside (KitActor actor, int sides);

/* These are for any actor that is seen from the side, the hero too. `side` is KIT_LEFT or KIT_RIGHT. */
bool kit_is_on_ground (KitActor actor);
bool kit_is_at_edge (KitActor actor, int side);

/* ---- Objects: all that was placed on the level's object layers, as it is in the editor. ---- */

/* 0 is none. An object never moves or sleeps, and is there even if no actor stands for it. */
typedef int KitObject;

/* Returns the level's first object with that GAME_OBJECT_ name. */
KitObject kit_find_object (int name);

/* Returns the level's first object for 0, and 0 after its last. */
KitObject kit_next_object (KitObject object);

/* Returns the object that an actor was placed as. */
KitObject kit_object_of (KitActor actor);

/* Both return the actor that stands for an object, unless that has been removed. For one that sleeps, the
 * first returns 0. The second wakes it, and it sleeps again in the next frame unless it is taken over. */
KitActor kit_actor_of (KitObject object);
KitActor kit_wake (KitObject object);

enum
{
  KIT_POINT = 1,
  KIT_RECTANGLE,
  KIT_ELLIPSE,
  KIT_POLYLINE,
  KIT_POLYGON,
};

int kit_object_shape (KitObject object);
int kit_object_type (KitObject object);
int kit_object_x (KitObject object); /* of its foot */
int kit_object_y (KitObject object);

/* The points of a polyline or a polygon, from 0. An actor's path is its property GAME_PROPERTY_PATH. */
int kit_point_count (KitObject path);
int kit_point_x (KitObject path, int index);
int kit_point_y (KitObject path, int index);

/* ---- Properties, names and sizes ---- */

/* A KitActor, a KitObject, or what one of the next four functions returns. An object has the properties of
 * its tile and its type too. An actor stands for its object, or for its type if it was spawned. */
typedef int KitOwner;

KitOwner kit_of_level (int level); /* any GAME_LEVEL_ number */
KitOwner kit_of_type (int type);
KitOwner kit_of_tile (int tile);

/* The tile that kit_tile() gives, or else the topmost with properties that was painted in the cell. */
KitOwner kit_of_cell (int column, int row);

/* `property` is a GAME_PROPERTY_ number. A boolean is 0 or 1, a float loses its fraction, a colour is
 * 0xRRGGBB, and a reference is a KitObject. An actor gives the present value of one that rules can change. */
int kit_property (KitOwner owner, int property);
int kit_property_fixed (KitOwner owner, int property); /* in 65536ths, so KIT_ONE is 1.0 */
bool kit_has_property (KitOwner owner, int property);

/* Does what a rule's `set` does, to health or another value that rules can change. Returns false for any
 * other property. */
bool kit_set_property (KitActor actor, int property, int value);

/* These copy as much UTF-8 as fits in `size` bytes with a final 0, and return its length. */
int kit_property_text (KitOwner owner, int property, char *text, int size);
int kit_name (KitOwner owner, char *text, int size);

bool kit_is_named (KitOwner owner, int name); /* a GAME_OBJECT_ number */

/* An object's outline in the editor; or at 0, 0 the size of a level, a tile, or the box of a type. */
bool kit_bounds (KitOwner owner, KitBox *box);

/* ---- Cells: changes last until the level is left. ---- */

enum
{
  KIT_SOLID = 1 << 1,
  KIT_ONE_WAY = 1 << 2,
  KIT_LADDER = 1 << 3,
  KIT_SLOPE_UP = 1 << 4,
  KIT_SLOPE_DOWN = 1 << 5,
  KIT_PICKUP = 1 << 6,
  KIT_HAZARD = 1 << 7,
};

#define KIT_USER(number) (1 << (7 + (number))) /* 1 to 8 */

int kit_flags (int column, int row);
void kit_set_flags (int column, int row, int flags);

/* A GAME_TILE_ number, or 0 if the cell shows no named tile. */
int kit_tile (int column, int row);

/* Takes the place of the named tile that was painted in the cell, or else of all that the cell shows. 0
 * leaves the place empty. The flags stay. Returns false if the level lacks the tile. */
bool kit_set_tile (int column, int row, int tile);

/* ---- The camera: its position is the view's top left corner, and it stops at the level's edges. ---- */

int kit_camera_x (void);
int kit_camera_y (void);

/* It heads there at its own speed, and stays, whatever the hero and the keys do. */
void kit_scroll_to (int x, int y);

/* The camera cuts there through a fade, and stays, as after kit_scroll_to(). */
void kit_cut_to (int x, int y);

/* It follows the hero again, or the keys in a level without one. */
void kit_release_camera (void);

/* ---- The level and the score ---- */

/* Later releases may add members at the end. */
typedef struct
{
  int number; /* one of the GAME_LEVEL_ constants */
  int columns;
  int rows;
  int cell_width;
  int cell_height;
  int view_width;
  int view_height; /* without the status bar */
} KitLevel;

const KitLevel *kit_level (void);

#define KIT_THE_END (-1)
#define KIT_GAME_OVER (-2)

/* Leaves the level at the end of the frame, for a GAME_LEVEL_ number or one of those two cards. */
void kit_go_to (int number);

/* Costs the hero a life, as a hazard does. */
void kit_hurt (void);

/* Both return the new number. `count` may be 0 or negative, but only kit_hurt() takes the last life. */
int kit_add_lives (int count);
int kit_add_pickups (int count);

/* ---- Counters, signals and checkpoints, which the game shares with the rules ---- */

/* A GAME_COUNTER_ number. A counter goes from -32767 to 32767, and lasts until the next new game. The two
 * that change it do what a rule's `set` and `add` do, and return its new value. */
int kit_counter (int counter);
int kit_set_counter (int counter, int value);
int kit_add_to_counter (int counter, int amount);

/* A GAME_SIGNAL_ number, for all rules or for one actor's. They hear it when the engine next runs them.
 * Returns false if the signal is lost, as in a level without rules. */
bool kit_send (int signal);
bool kit_send_to (int signal, KitActor actor);

/* In game_frame(): whether a rule's signal has come in this frame, whoever it was for. */
bool kit_heard (int signal);

/* The hero's foot starts here after a lost life, until the level is left. False if that is outside it. */
bool kit_set_checkpoint (int x, int y);

/* ---- Random numbers: they come from the rules' `chance`, and are the same on every machine. ---- */

/* Returns one from 0 to `count` - 1. `count` is at most 65535. */
int kit_random (int count);

/* Each new game starts from the same seed, until this sets another. */
void kit_seed_random (int seed);

/* ---- Text and the log ----
 *
 * Text is UTF-8. A format is printf's, with %d, %i, %u, %x, %X, %c, %s and %%, a width or *, and the flags -
 * and 0. A width counts letters, and %c takes any Unicode character. What is too long is cut. */

#define KIT_TEXT_BYTES 512 /* of a message or a line of the log, with its final 0 */
#define KIT_FORMAT(place) __attribute__ ((format (printf, place, (place) + 1)))

/* Writes into the status bar, where it stays until it is written over or the level is left. The bar has
 * view_width / 8 - 2 columns. Returns how many it wrote. The level's property `kit-text` must list `bar`. */
int kit_print (int column, const char *format, ...) KIT_FORMAT (2);

/* Opens the dialogue box. Words wrap, \n starts a line and \f a page. The game stands still until the box is
 * closed. Returns false if one is open already. The level's property `kit-text` must list `box`. */
bool kit_say (const char *format, ...) KIT_FORMAT (1);

/* Writes a line to the Amiga's serial port, to LOG.TXT on DOS, to the terminal, or to a browser's console. */
void kit_log (const char *format, ...) KIT_FORMAT (1);

/* Fills a buffer of `size` bytes, and returns the length of what it holds. */
int kit_format (char *buffer, int size, const char *format, ...) KIT_FORMAT (3);

/* ---- Sound ---- */

/* A GAME_EFFECT_ number. Two play at once; a third cuts off one of no higher priority, or is left out. */
void kit_play_effect (int effect);

/* A GAME_TUNE_ number. One that plays already goes on. Returns false if the level lacks the tune: it has its
 * own, those of its rules, and those that no level or card has chosen. */
bool kit_play_music (int tune);

void kit_stop_music (void);
void kit_fade_music (int frames);
