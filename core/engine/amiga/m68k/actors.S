/* SPDX-License-Identifier: MIT-0 */
/* The loops of cast.c that run over every actor in every frame. */
#include "core/engine/amiga/m68k/assembly.h"

#define HALF_PIXEL 0x8000

/* Where a1 is in an actor once it has counted down the leg, and once it has moved. */
#define COUNTED(member) (member - ACTOR_SPEED_X)(%a1)
#define MOVED(member) (member - ACTOR_STEP_FRAMES)(%a1)

	.text

/* As bl_actor_pool_step(). a0 is a BlActorPool. The counters run down even for an actor that has no route or no animation,
 * and only when one runs out does that matter. */
	.globl	bl_amiga_move_actors
bl_amiga_move_actors:
	move.l	POOL_PACK(%a0), %a1
	move.l	PACK_HEADER(%a1), %a3
	move.l	PACK_GRIDS(%a1), %d3
	move.w	#HALF_PIXEL, %d2
	move.w	POOL_COUNT(%a0), %d7
	lea	POOL_AWAKE(%a0), %a0
	bra.s	moved

move_actor:
	move.l	(%a0)+, %a1
	subq.w	#1, (%a1)+
	beq.s	next_leg
	move.l	(%a1)+, %d0
	add.l	%d0, (%a1)+
	move.l	(%a1)+, %d0
	add.l	%d0, (%a1)+
	subq.w	#1, (%a1)
	dbeq	%d7, move_actor
	bne.s	all_moved

	tst.l	MOVED (ACTOR_RECORD)
	beq.s	moved
	move.l	MOVED (ACTOR_STEP), %d0
	beq.s	moved
	move.l	%d0, %a2
	move.w	STEP_NEXT(%a2), %d0
	bra.s	set_step

/* A leg has its members in the actor's order. */
next_leg:
	move.l	COUNTED (ACTOR_NEXT_LEG), %d0
	beq.s	moved
	add.l	%d3, %d0
	move.l	%d0, %a2
	move.w	(%a2)+, COUNTED (ACTOR_LEG_FRAMES)
.rept 2
	move.l	(%a2)+, (%a1)+
	move.w	(%a2)+, (%a1)+
	move.w	%d2, (%a1)+
.endr
	move.l	(%a2)+, MOVED (ACTOR_NEXT_LEG)
	move.w	(%a2), %d0
	beq.s	moved
set_step:
	lea	(%a3,%d0.w), %a2
	move.w	STEP_FRAMES(%a2), (%a1)+
	move.l	%a2, (%a1)
moved:	dbra	%d7, move_actor
all_moved:
	rts

/* As bl_actor_pool_sort(). a0 is a BlActorPool of two actors or more, and d0 the view's y. */
	.globl	bl_amiga_sort_actors
bl_amiga_sort_actors:
	move.w	%d0, %d5
	move.w	POOL_COUNT(%a0), %d3
	subq.w	#2, %d3
	lea	POOL_AWAKE(%a0), %a0
	move.l	%a0, %d6

/* d1 is the lowest foot so far. */
	move.l	(%a0)+, %a1
	move.w	ACTOR_Y(%a1), %d0
	sub.w	%d5, %d0
in_order:
	move.w	%d0, %d1
sort_actor:
	move.l	(%a0)+, %a1
	move.w	ACTOR_Y(%a1), %d0
	sub.w	%d5, %d0
	cmp.w	%d1, %d0
	dble	%d3, in_order
	bgt.s	sorted

	lea	-4(%a0), %a2
	move.l	-(%a2), %a3
	blt.s	2f
tie:	move.l	ACTOR_ORDER(%a1), %d2
	cmp.l	ACTOR_ORDER(%a3), %d2
	bcc.s	3f
2:	move.l	%a3, 4(%a2)
	cmp.l	%a2, %d6
	beq.s	hindmost
	move.l	-(%a2), %a3
	move.w	ACTOR_Y(%a3), %d2
	sub.w	%d5, %d2
	cmp.w	%d2, %d0
	blt.s	2b
	beq.s	tie
3:	move.l	%a1, 4(%a2)
inserted:
	dbra	%d3, sort_actor
sorted:	rts

hindmost:
	move.l	%a1, (%a2)
	bra.s	inserted
